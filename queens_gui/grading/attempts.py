"""Choosing which of a student's programs counts: the latest, and not a helper or a test."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

from queens_gui.grading.handed_file import HandedFile, natural_order
from queens_gui.grading.programs import stem_of
from queens_gui.grading.students import own_name, platform_name

_MAX_CHOICES = 4
_SAME_MOMENT = 4
"""Seconds within which files were copied or zipped together, so that only their names tell."""

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\S+)[ \t]+import|import[ \t]+([\w., \t]+))", re.M)
_FUNCTION = re.compile(r"^[ \t]*def (\w+)", re.MULTILINE)
_TEST_NAME = re.compile(r"tests?(_.*)?|.*_tests?|conftest|setup|__init__", re.IGNORECASE)
_FUNCTION_OR_LOOP = re.compile(r"^[ \t]*(?:def|while|for|class)\b|\bfor\b.+\bin\b", re.MULTILINE)
_EARLY = re.compile(r"(?<![a-z])(?:old|draft|backup|bak)(?![a-z])")
_LATE = re.compile(r"final|fixed|latest|(?<![a-z])new(?![a-z])")
_VERSION_MARK = re.compile(rf"{_EARLY.pattern}|{_LATE.pattern}|copy|v(?=\d)|version|[\W\d_]")


class Program(NamedTuple):
    """A program, with what a glance at its text shows."""

    file: HandedFile
    module: str
    """The name under which its author would import it."""
    imports: frozenset[str]
    functions: frozenset[str]
    is_test: bool
    is_trivial: bool
    """Whether it was read, and has neither a function nor a loop."""

    @classmethod
    def of(cls, file: HandedFile, source: str | None) -> "Program":
        """`source` is None if the file cannot be read."""
        module, text = stem_of(own_name(file)), source or ""
        imports = {name for found in _IMPORT.findall(text) for name in _names_in(found)}
        functions = frozenset(_FUNCTION.findall(text))
        tests = [name.startswith(("test", "setUp", "tearDown")) for name in functions]
        is_test = bool(_TEST_NAME.fullmatch(module) or (tests and all(tests)))
        is_trivial = source is not None and not _FUNCTION_OR_LOOP.search(source)
        return cls(file, module, frozenset(imports - {module}), functions, is_test, is_trivial)

    @property
    def names(self) -> set[str]:
        """Its own name, and that of the package in which it may lie."""
        return {self.module, PurePath(*self.file.parts).parent.name}


def helpers_among(programs: Sequence[Program]) -> list[Program]:
    """The programs that another imports. What only a test imports is no helper."""
    imported = {name for program in programs if not program.is_test for name in program.imports}
    return [program for program in programs if program.names & imported]


def _latest_attempts(programs: Iterable[Program]) -> list[Program]:
    """Of each set of programs whose names differ only as versions do, the latest."""
    versions = defaultdict(list)
    for program in programs:
        versions[_VERSION_MARK.sub("", program.module.lower())].append(program)
    return [_latest(group) for group in versions.values()]


def in_order_of_choice(programs: Sequence[Program]) -> list[Program]:
    """The first few of the latest attempts: main programs, latest first, and then the rest."""
    left, helpers = _latest_attempts(programs), set(helpers_among(programs))
    helper_names = {name for helper in helpers for name in helper.names}

    def rank(program: Program) -> tuple[bool, ...]:
        does_nothing = program.is_trivial and not program.imports & helper_names
        return does_nothing, program.is_test, program in helpers

    ordered: list[Program] = []
    while left and len(ordered) < _MAX_CHOICES:
        best = min(map(rank, left))
        ordered.append(_latest([program for program in left if rank(program) == best]))
        left.remove(ordered[-1])
    return ordered


def _latest(programs: Sequence[Program]) -> Program:
    """The latest by Canvas's number, then by the time it was saved, and then by its name."""
    uploads = [named.upload if (named := platform_name(p.file)) else 0 for p in programs]
    last = max(uploads)
    programs = [p for p, upload in zip(programs, uploads, strict=True) if upload == last]
    newest = max(program.file.modified for program in programs)
    return max((p for p in programs if p.file.modified > newest - _SAME_MOMENT), key=_name_order)


def _name_order(program: Program) -> tuple[int, list[int], str]:
    name = "/".join(program.file.parts).lower()
    numbers = [int(number) for number in re.findall(r"\d{1,18}", name)]
    return len(_LATE.findall(name)) - len(_EARLY.findall(name)), numbers, natural_order(name)


def _names_in(statement: tuple[str, str]) -> list[str]:
    return re.findall(r"\w+", re.sub(r"\bas\s+\w+", "", " ".join(statement)))
