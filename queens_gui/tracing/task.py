"""What to run, and within which limits."""

import re
from pathlib import PurePath
from typing import Literal, NamedTuple

DEFAULT_SIZE = 8
REPEATS = 200_000
"""A `while` loop that only repeats itself for so many steps is taken to be endless."""


class Limits(NamedTuple):
    seconds: float = 30
    """Of processor time."""
    steps: int = 1_000_000
    """So many are recorded. After them, the program goes on at full speed."""
    memory: int = 1 << 30
    """In bytes."""
    output: int = 1_000_000
    """In characters."""
    edited_lines: int = 5_000_000
    """The lines that may be run in trying edits, all together."""
    readings: int = 4
    """The most ways to read its board that are kept."""


class Task(NamedTuple):
    """A program and what it is given. Whatever is left as None is supplied if it is needed."""

    source: str
    name: str = "program.py"
    size: int | None = None
    """The N for a program that asks for one or has no driver."""
    stdin: str | None = None
    args: tuple[str, ...] | None = None
    call: str | None = None
    """An expression to work out, and print, once the file has run. "" makes no call."""
    expect: Literal["all", "first"] | None = None
    folder: str | None = None
    """Where the file lies, so that it can import the modules beside it."""
    limits: Limits = Limits()
    presses_enter: bool = False
    """Whether questions get empty lines once the input has run out."""
    sizes: tuple[int, ...] = ()
    """The sizes to run it at, each in place of one that is fixed in its text."""
    altered: bool = False
    """Whether this is our own variant of a program, which may touch nothing outside itself."""
    exercise: str | None = None
    """The name of the exercise that it answers. That decides the calls, and it gets no input."""

    @property
    def file_name(self) -> str:
        """Its name, made safe for any file system."""
        return re.sub(r"[^\w.-]", "_", PurePath(self.name).name).strip(".")[-60:] or "program.py"

    @property
    def must_solve(self) -> bool:
        """Whether the program is known to be meant to solve the puzzle."""
        return bool(self.expect or self.sizes)

    @property
    def given_numbers(self) -> list[int]:
        """The numbers in its input, arguments and call."""
        given = " ".join([self.stdin or "", *(self.args or ()), self.call or ""])
        return list(map(int, re.findall(r"\b\d{1,2}\b", given)))
