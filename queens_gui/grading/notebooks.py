"""Turning a Jupyter notebook into a program, as Run All would run it."""

import ast
import json
import re
import warnings

from queens_gui.errors import InputError
from queens_gui.i18n import defer

_WRAPS_PYTHON = re.compile(r"%%(time|timeit|capture|prun|writefile|file|python3?)\b")
_TIMED = re.compile(r"(\s*)%(?:time|timeit|prun)(?:\s+-[nrp]\s*\d+|\s+-[a-z]\b)*\s+(.+)")
_NOT_PYTHON = re.compile(
    r"""(\s*)(
        (?: \w+ \s* = \s* )? (?: %%?[A-Za-z] | !(?!=) ) .*    # a magic, or a line for the shell
      | \?{1,2} [\w.]+ | [\w.]+ \?{1,2}                     # a request for help
      | (?: pip3? | conda ) \s+ install \s .*
    )\s*""",
    re.VERBOSE,
)
_FUTURE_IMPORT = re.compile(r"^from __future__ import [^(\n]*\n", re.MULTILINE)


def notebook_source(text: str, name: str) -> str:
    """The code cells, one after another, with what only Jupyter understands made into comments."""
    try:
        notebook = json.loads(text)
        kernel = notebook.get("metadata", {}).get("kernelspec", {})
        language = str(kernel.get("language") or "python")
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        sources = [
            "".join(cell.get("source") or cell.get("input") or "")
            for cell in cells
            if cell["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(
            defer("{name} is damaged, or is no notebook. Save it again.", name=name)
        ) from error
    if not language.lower().startswith("python"):
        raise InputError(
            defer(
                "{name} is a notebook in {language}. Only Python 3 can be run here.",
                name=name,
                language=language[:20],
            )
        )
    program = "\n".join(
        f"# Cell {number}\n{_as_python(source)}\n"
        for number, source in enumerate(sources, 1)
        if source.strip()
    )
    if re.search(r"(?<![\w.])display\(", program) and not re.search(r"\bdef display\b", program):
        program = f"display = print  # Jupyter supplies it\n\n{program}"
    # Any cell may begin with such an import, but a file must have them all at its top.
    return "".join(_FUTURE_IMPORT.findall(program)) + _FUTURE_IMPORT.sub("", program)


def _as_python(cell: str) -> str:
    cell = re.sub(r"\r\n?", "\n", cell).strip("\n")
    if _parses(cell):  # then a line that starts with % or ! goes on from the line before
        return cell
    first, *rest = lines = cell.split("\n")
    if not first.startswith("%%"):
        return "\n".join(map(_line_as_python, lines))
    if _WRAPS_PYTHON.match(first):
        return "\n".join([f"# {first}", *map(_line_as_python, rest)])
    return "\n".join(f"# {line}" for line in lines)


def _line_as_python(line: str) -> str:
    if timed := _TIMED.fullmatch(line):
        return timed[1] + timed[2]
    if other := _NOT_PYTHON.fullmatch(line):
        return f"{other[1]}pass  # {other[2]}" if other[1] else f"# {other[2]}"
    return line


def _parses(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
