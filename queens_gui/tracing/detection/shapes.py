"""The ways in which a value can stand for a board.

A shape turns samples into raw boards. Its squares are still in the program's own numbers, which
may count from 1, and stand in the order of their placing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import isqrt
from operator import eq, ne
from typing import Any, NamedTuple

from queens_gui.i18n import Message, defer
from queens_gui.puzzle.rules import MAX_SIZE, Square
from queens_gui.tracing.answer.truth import Queens
from queens_gui.tracing.detection.places import Sample
from queens_gui.tracing.recording.snapshots import (
    ContainerSnapshot,
    is_collection,
    is_sequence,
    kind_of,
)

_FAR = 2 * MAX_SIZE
"""A larger number is no row or column."""


class RawBoard(NamedTuple):
    """The queens that a value holds at a step, in the program's own numbers."""

    step: int
    queens: Queens
    width: int | None = None
    """The length of the container, if that is fixed."""


class GridCells(NamedTuple):
    cells: dict[Square, Any]
    width: int | None = None


class Shape(NamedTuple):
    family: str
    """grid, pairs, list or columns. A list that is pieced together is "calls"."""
    words: Message
    read: Callable[[Iterable[Sample]], Iterator[RawBoard]]
    doubtful: bool = False
    """Whether so many values can be read this way that it needs more proof."""

    @property
    def names_rows(self) -> bool:
        """Whether the value itself says which way round the board lies."""
        return self.family in ("grid", "pairs")


def shapes(first: Sequence[Sample], line_at: Callable[[int], int]) -> Iterator[Shape]:
    """The shapes that fit a place's first samples, the plainest first."""

    def fitting(decode: Callable[[Any], Any]) -> list[Any]:
        found = [it for sample in first if (it := decode(sample.value)) is not None]
        return found if len(found) >= 0.6 * len(first) and any(found) else []

    if grids := fitting(grid_of):
        yield from _grid_shapes([grid.cells for grid in grids])
    if fitting(squares_of):
        # Translators: In this file, "it" is the variable from which the board was read.
        yield Shape("pairs", defer("It holds the row and column of each queen."), _read_pairs)
    if lists := fitting(_cells):
        yield from _list_shapes(first, lists, line_at)
    if sets := fitting(_columns):
        yield from _column_shapes(first, *sets[0])


def _grid_shapes(grids: list[dict[Square, Any]]) -> Iterator[Shape]:
    start = next(filter(None, grids), {})
    blank = Counter(start.values()).most_common(1)[0][0] if len(start) > 1 else None
    marks = Counter(mark for cells in grids for mark in cells.values() if mark != blank)
    for mark, _ in marks.most_common()[::-1][:4]:
        read = partial(_read_grid, partial(eq, mark))
        words = defer("It is a grid in which {mark} is a queen.", mark=repr(mark))
        yield Shape("grid", words, read, doubtful=len(marks) > 2)
    if len(marks) > 1:
        read = partial(_read_grid, partial(ne, blank))
        words = defer("It is a grid in which all but {mark} is a queen.", mark=repr(blank))
        yield Shape("pairs", words, read)


def _column_shapes(
    first: Sequence[Sample], start: frozenset[int], width: int | None
) -> Iterator[Shape]:
    listed = any(_is_list_of_numbers(sample.value) for sample in first)
    if not listed and len(start) <= max(1, (width or 0) / 2):
        words = defer("It holds the columns that are taken.")
        yield Shape("columns", words, partial(_read_columns, False), True)
    if len(start) > 1 or (start and not listed):
        words = defer("It holds the columns that are free.")
        yield Shape("columns", words, partial(_read_columns, True), True)


def _is_list_of_numbers(value: Any) -> bool:
    return is_sequence(value) and any(type(item) is int and item > 1 for item in value.items)


def _list_shapes(
    first: Sequence[Sample], lists: list[dict[int, Any]], line_at: Callable[[int], int]
) -> Iterator[Shape]:
    start = next(cells for cells in lists if cells)
    fill = next(iter(start.values())) if len(set(start.values())) == 1 else None
    writes = [
        (line_at(step), index, cells[index])
        for step, value, index in first
        if index is not None and index in (cells := _cells(value) or {})
    ]
    if writes:
        placing = {line for line, _, cell in writes if cell != fill}
        undoing = {line for line, _, _ in writes} - placing if placing else set()
        given = _given_rows(start, [(row, col) for line, row, col in writes if line not in undoing])
        read = partial(_read_written, given, lambda step: line_at(step) in undoing)
        words = defer("It holds the column of each row's queen, up to the row last written.")
        yield Shape("list", words, read)
    grows = sum(len(a) != len(b) for a, b in pairwise(lists)) > len(lists) / 2
    if _is_column(fill) and len(start) > 1:
        words = defer("It holds the column of each row's queen, or {mark} for none.", mark=fill)
        yield Shape("list", words, partial(_read_list, fill, True))
    words = defer("It holds the column of each row's queen.")
    yield Shape("list", words, partial(_read_list, None, not grows))


def _given_rows(start: dict[int, Any], placed: list[tuple[int, Any]]) -> list[int]:
    """The rows above the first that is ever written.

    A 0 in row 0 is a queen if row 1 goes round it, or begins at 0. Or else the list counts from 1.
    """
    rows, cols = zip(*placed, strict=True)
    from_one = rows[0] == 1 and not start.get(0) and cols[0] not in (0, 2)
    return [] if from_one or min(rows) < rows[0] else list(range(rows[0]))


def _is_column(cell: Any) -> bool:
    return type(cell) is int and 0 <= cell <= _FAR


def _cells(value: Any) -> dict[int, Any] | None:
    """A flat list, a string of digits, or a dict with numbers as keys."""
    if type(value) is str:
        digits = len(value) < 10 and value.isascii() and (value.isdigit() or not value)
        return dict(enumerate(map(int, value))) if digits else None
    if kind_of(value) not in ("list", "tuple", "dict"):
        return None
    if value.length > _FAR or ContainerSnapshot in map(type, value.items):
        return None
    cells = dict(value.numbered)
    return cells if not value.keyed or all(map(_is_column, cells)) else None


def _read_list(fill: int | None, fixed: bool, samples: Iterable[Sample]) -> Iterator[RawBoard]:
    queens: Queens = ()
    for step, value, _ in samples:
        if (cells := _cells(value)) is not None:
            now = [(row, col) for row, col in cells.items() if _is_column(col) and col != fill]
            is_new = len(now) == len(cells) > len(queens) + 1
            queens = _in_order(() if is_new else queens, now)
            yield RawBoard(step, queens, len(cells) if fixed and len(cells) > 1 else None)


def _read_written(
    given: list[int], undoes: Callable[[int], bool], samples: Iterable[Sample]
) -> Iterator[RawBoard]:
    """Cells written after the one now written are stale: such a list needs no undo."""
    rows: list[int] = []
    before: dict[int, Any] = {}
    for step, value, index in samples:
        if (cells := _cells(value)) is None:
            continue
        if index is None and sum(before.get(row) != cell for row, cell in cells.items()) > 1:
            filled = [row for row, cell in cells.items() if _is_column(cell)]
            rows = filled if filled == [0] else given  # another list, perhaps with a first queen
        if index is not None and index in cells:
            del rows[rows.index(index) if index in rows else len(rows) :]
            rows += [index] if not undoes(step) else []
        before = cells
        rows = [row for row in rows if _is_column(cells.get(row))]
        width = None if getattr(value, "keyed", True) else len(cells)
        yield RawBoard(step, tuple([(row, cells[row]) for row in rows]), width)


def grid_of(value: Any) -> GridCells | None:
    """The grid in a list of rows, in one long list or string, or in a dict keyed by squares."""
    kind = kind_of(value)
    if kind not in ("list", "tuple", "dict") and type(value) is not str:
        return None
    if kind == "dict" and value.items and all(squares := list(map(_square, value.items[::2]))):
        return GridCells(dict(zip(filter(None, squares), value.members, strict=True)))
    members = value if type(value) is str else value.members
    rows = [row.members if type(row) is ContainerSnapshot else row for row in members]
    side = isqrt(len(rows))
    if side > 3 and side * side == len(rows) and len(str(rows[0])) < 6:
        rows = [members[at : at + side] for at in range(0, len(rows), side)]
    if not all(type(row) in (tuple, str) and len(row) == len(rows[0]) for row in rows):
        return None
    if rows and not (min(len(rows), 2) <= len(rows[0]) <= _FAR and len(rows) <= len(rows[0]) + 2):
        return None
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    return GridCells(cells, len(rows[0]) if rows else None)


def _read_grid(is_queen: Callable[[Any], bool], samples: Iterable[Sample]) -> Iterator[RawBoard]:
    queens: Queens = ()
    for step, value, _ in samples:
        if grid := grid_of(value):
            queens = _in_order(queens, [square for square, c in grid.cells.items() if is_queen(c)])
            yield RawBoard(step, queens, grid.width)


def _square(item: Any) -> Square | None:
    if type(item) is not ContainerSnapshot or not 2 <= item.length <= 3:
        return None
    numbers = [member for member in item.members if _is_column(member)]
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None


def squares_of(value: Any) -> list[Square] | None:
    if not is_collection(value):
        return None
    items = [item for item in value.members if type(item) is ContainerSnapshot]
    squares = [square for item in items if (square := _square(item))]
    return squares if squares or set(value.members) <= {None} else None


def _read_pairs(samples: Iterable[Sample]) -> Iterator[RawBoard]:
    queens: Queens = ()
    for step, value, _ in samples:
        if (squares := squares_of(value)) is not None:
            yield RawBoard(step, queens := _in_order(queens, squares))


def _columns(value: Any) -> tuple[frozenset[int], int | None] | None:
    """The members and width of a set, a list of flags, or the bits of a number."""
    if type(value) is int and 0 <= value < 1 << _FAR:
        return frozenset(at for at in range(value.bit_length()) if value >> at & 1), None
    if not is_collection(value):
        return None
    cells = _cells(value)
    if cells and all(cell in (0, 1) for cell in cells.values()) and (len(cells) > 2 or value.keyed):
        flags = frozenset(at for at, cell in cells.items() if cell)
        return flags, None if value.keyed else len(cells)
    members = value.items[::2] if value.keyed else value.items
    return (frozenset(members), None) if all(map(_is_column, members)) else None


def _read_columns(free: bool, samples: Iterable[Sample]) -> Iterator[RawBoard]:
    """Columns are taken one at a time, so the order of their taking gives the rows."""
    order: list[int] = []
    every: frozenset[int] = frozenset()
    for step, value, _ in samples:
        if (found := _columns(value)) is None:
            continue
        taken, width = found
        if free:
            whole = bool(taken) and min(taken) <= 1 and max(taken) - min(taken) < len(taken)
            every = taken if whole and not taken <= every else every
            taken = every - taken
        order = [col for col in order if col in taken]
        order += sorted(taken.difference(order))
        yield RawBoard(step, tuple(enumerate(order)), width)


def _in_order(before: Queens, now: list[Square]) -> Queens:
    return (*[s for s in before if s in now], *[s for s in dict.fromkeys(now) if s not in before])
