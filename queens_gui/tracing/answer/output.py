"""Reading the boards and the counts out of what a program prints."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.puzzle.reading import Found, read_boards
from queens_gui.tracing.answer.truth import Board, is_solution

_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_NUMBER = re.compile(r"(?<![\d.a-z_-])-?\d{1,12}(?=(?:\.0)?(?![\da-z]|[.:]\d))", re.I)
_THOUSANDS = re.compile(r"(?<![\d,])(\d{1,3}),(\d{3})\b")
_SIZE = (
    r"\b{0} ?[x×*] ?{0}\b|\b{0}\W?(?:queen|皇后)|\b(?:n|size|for|with)\W{{0,3}}{0}\b"
    r"|\b(?:n ?= ?|size )\d+"  # what is called the size is no count, even if it is not the size
)
_SOLUTIONS = re.compile(
    r"solutions|solution count|\bways|soluciones|soluções|lösungen|个解|种", re.I
)
_OTHER_AMOUNT = re.compile(
    r"\b(?:call|step|tri|try|attempt|check|test|explor|visit|generat|evaluat|consider|candidat"
    r"|partial|node|iterat|move|time|sec|ms|more|first|last|show|display|remain|limit|max)",
    re.I,
)
_CLAUSE_END = re.compile(r"[,;|(]|\. | in | after | out of ")
_BARE = re.compile(r"\W*(?:(?:total|count|answer|result|output)\W*)?[\W\d]*", re.I)
_DENIAL = re.compile(r"\bno (?:valid )?solution|solutions? (?:does ?n.t|not) (?:exist|found)", re.I)
_DATA = re.compile(r"[\[{<]|(?:\S.*\n\s*){3}\S")


class Answer(NamedTuple):
    """What a text says of the puzzle at one size."""

    size: int
    boards: list[Board]
    """In order: full or not, right or wrong."""
    drawn: bool
    """Whether any of them is a picture."""
    stated: set[int]
    """The numbers that it calls a number of solutions."""
    counts: set[int]
    """Those, and a bare number that is all that it says."""
    numbers: set[int]
    """Those, and any other number that could be the count."""
    denies: bool
    """Whether it ends by saying that there is no solution."""
    damaged: bool
    """Whether something in it is written like a board, but cannot be one of this size."""
    unread: bool
    """Whether it has no board, but more than a few words: perhaps boards in an unknown form."""

    @property
    def full(self) -> list[Board]:
        return [board for board in self.boards if len(board) >= self.size]

    @property
    def solutions(self) -> set[Board]:
        return {board for board in set(self.boards) if is_solution(board, self.size)}


@lru_cache(maxsize=4)  # a long output is asked about with a board, and without
def read_answer(text: str, size: int) -> Answer:
    text = _COLOUR.sub("", text)
    found, damaged = boards_in(text, size)
    stated, bare, numbers = set(), set(), set()
    for line in _lone_lines(text, size if not found else None):
        amounts = _amounts(line, size)
        numbers |= amounts
        if _SOLUTIONS.search(line):
            stated |= amounts
        elif _BARE.fullmatch(line):
            bare |= amounts
    unread = not found and bool(_DATA.search(text))
    last_line = text.rstrip().rpartition("\n")[2]
    return Answer(
        size,
        [board.position.queens for board in found],
        any(board.form == "grid" for board in found),
        stated,
        stated or (set() if found or unread else bare),
        numbers,
        bool(_DENIAL.search(last_line)) and not _amounts(last_line, size),
        damaged,
        unread,
    )


def boards_in(text: str, size: int | None) -> tuple[list[Found], bool]:
    """The boards of a size, or of any, that `verify` would read, and whether any does not fit."""
    lines, found = ["" if _is_count(line, size) else line for line in text.split("\n")], []
    misfits: list[InputError] = []
    with contextlib.suppress(InputError):  # there is none
        for read in read_boards("\n".join(lines), size, on_misfit=misfits.append):
            if isinstance(read, Found) and _is_meant(read, lines[min(read.line, len(lines)) - 1]):
                found.append(read)
    return found, bool(misfits)


def _is_count(line: str, size: int | None) -> bool:
    """Whether a line is one number: too large for a column, and too short for a board's digits."""
    digits = line.strip()
    return bool(size and digits.isdecimal() and len(digits) < size < int(digits))


def _is_meant(found: Found, line: str) -> bool:
    """A few numbers on a line could be a few queens, but in a program's output they seldom are."""
    size, queens = found.position
    if found.form == "grid":
        return not found.doubt or is_solution(queens, size)
    return len(queens) >= max(size - 1, 3) or ("[" in line and line.count(",") >= max(size - 1, 2))


def _lone_lines(text: str, size: int | None) -> Iterator[str]:
    """The short lines with numbers, but not those of a log, which come again with other numbers.

    In a table of counts, the one line that names `size` is a line of its own.
    """
    alike = defaultdict(list)
    for line in _THOUSANDS.sub(r"\1\2", text).splitlines():
        if len(line) < 200 and 0 < len(_NUMBER.findall(line)) <= 3:
            alike[re.sub(r"[\d\s.-]+", " ", line)].append(line)
    for lines in alike.values():
        if len(set(lines)) > 1:
            lines = [line for line in lines if str(size) in _NUMBER.findall(line)[:-1]]
        if len(set(lines)) == 1:
            yield lines[0]


def _amounts(line: str, size: int) -> set[int]:
    """The numbers of a line, without the size and without amounts of work or time."""
    clauses = _CLAUSE_END.split(re.sub(_SIZE.format(size), "", line.lower()))
    kept = " ".join(clause for clause in clauses if not _OTHER_AMOUNT.search(clause))
    numbers = list(map(int, _NUMBER.findall(kept)))
    return set(numbers[1:] if numbers[1:] and numbers[0] == size else numbers)
