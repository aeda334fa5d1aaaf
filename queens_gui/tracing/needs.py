"""What a program needs in order to run, from its text alone."""

import ast
import re
import warnings
from pathlib import PurePath
from typing import NamedTuple

from queens_gui.i18n import Message, defer
from queens_gui.tracing.source import LARGEST
from queens_gui.tracing.syntax.driver import guess_call
from queens_gui.tracing.syntax.nodes import last_name
from queens_gui.tracing.task import DEFAULT_SIZE

_LANGUAGES = (
    ("C/C++", r"^\s*#include\s*[<\"]|^using namespace |^\s*(int|void|bool) \w+\(|^public:"),
    ("Java/C#", r"^\s*(public|private|static) (static |final )?[\w<>\[\]]+ \w+|System\.out"),
    ("JavaScript", r"^\s*(function\b.*\{|(const|let|var) \w+ *=)|console\.log"),
    ("Perl", r"^\s*(use strict|my [$@%]|sub \w+ *\{)"),
    ("Go", r"^package \w+$|^func \w+\("),
    ("Rust", r"^\s*(pub )?fn \w+\("),
)
_PYTHON_2 = re.compile(r"\bprint +[^ (=]|\bexcept [\w.]+, *\w+:|<>|\braise \w+,|\bexec +['\"]")


class Obstacle(NamedTuple):
    """Why a program cannot be run."""

    message: Message
    line: int | None = None


class Needs(NamedTuple):
    obstacle: Obstacle | None = None
    stdin: str | None = None
    """If it reads input: the text that is offered, which is the board size."""
    prompts: tuple[str, ...] = ()
    """What it asks, as far as the text shows."""
    args: tuple[str, ...] | None = None
    """If it reads its arguments: the ones that are offered."""
    call: str | None = None
    """If nothing in it calls its functions: a guess at the call."""


def needs_of(source: str, name: str = "program.py", size: int | None = None) -> Needs:
    """Look at a program without running it. `size` is the N to offer."""
    size = size or DEFAULT_SIZE
    if len(source) > LARGEST:
        message = defer("The program is too long: the limit is {most:,} characters.", most=LARGEST)
        return Needs(Obstacle(message))
    if PurePath(name).suffix == ".ipynb":
        message = defer("This is a notebook. Export it as a .py file, or paste its code.")
        return Needs(Obstacle(message))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            compile(tree, "program", "exec", dont_inherit=True)
        if not tree.body:
            return Needs(Obstacle(defer("There is no code here yet.")))
        return _needs(tree, size)
    except SyntaxError as error:
        line = error.lineno or 1
        return Needs(Obstacle(_why_unreadable(source, line, with_stop(error.msg)), line))
    except (ValueError, RecursionError, MemoryError):
        return Needs(Obstacle(defer("Python cannot read this text as a program.")))


def call_obstacle(call: str | None) -> Obstacle | None:
    try:
        ast.parse((call or "0").strip(), mode="eval")
    except (SyntaxError, ValueError):
        return Obstacle(
            defer("Python cannot read the call {call!r}. Write it like solve(8).", call=call)
        )
    return None


def with_stop(words: str) -> str:
    """Python's own words as the end of a sentence. They may be a question already."""
    return words if words.endswith((".", "?", "!")) else f"{words}."


def _needs(tree: ast.Module, size: int) -> Needs:
    nodes = list(ast.walk(tree))
    used = set(map(last_name, nodes))
    calls = sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda call: call.lineno)
    prompts = tuple(
        str(call.args[0].value).strip()
        for call in calls
        if getattr(call.func, "id", "") == "input" and call.args
        if isinstance(call.args[0], ast.Constant)
    )
    opens_input = any(ast.unparse(c) == "open(0)" for c in calls if last_name(c.func) == "open")
    stdin = f"{size}\n" if opens_input or used & {"input", "stdin", "fileinput"} else None
    args = _declared_argument(calls, size) or ((str(size),) if "argv" in used else None)
    return Needs(None, stdin, prompts, args, guess_call(tree, size))


def _declared_argument(calls: list[ast.Call], size: int) -> tuple[str, ...] | None:
    """The size, for the first whole number that the program asks `argparse` for."""
    for call in calls:
        if last_name(call.func) == "add_argument" and "type=int" in ast.unparse(call):
            flag = str(getattr(call.args[0], "value", "")) if call.args else ""
            return (flag, str(size)) if flag.startswith("-") else (str(size),)
    return None


def _why_unreadable(source: str, line: int, cause: str) -> Message:
    for language, sign in _LANGUAGES:
        if re.search(sign, source, re.MULTILINE) and not re.search(r"\bdef \w+\(", source):
            return defer("This looks like {name}. Only Python 3 can be run here.", name=language)
    if _PYTHON_2.search("".join(source.split("\n")[line - 1 : line])):
        return defer(
            "Line {line} is Python 2. Only Python 3 can be run here: print(x), not print x.",
            line=line,
        )
    # Translators: {cause} is Python's own message, in English, and ends with its own stop.
    return defer("Python cannot read line {line}: {cause}", line=line, cause=cause)
