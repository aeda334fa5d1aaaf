"""A run of a search, with the size and numbering of its board worked out."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from queens_gui.puzzle.rules import MAX_SIZE, Square
from queens_gui.tracing.answer.truth import Queens
from queens_gui.tracing.detection.places import Place
from queens_gui.tracing.detection.shapes import RawBoard, grid_of
from queens_gui.tracing.detection.stretches import Stretch, stretches
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import Word, number_word
from queens_gui.tracing.recording.snapshots import has_attributes
from queens_gui.tracing.report import transposed


class BoardInterval(NamedTuple):
    """The steps through which one board stands."""

    first: int
    end: int
    queens: Queens


@dataclass
class Search:
    """One run of a search. Its boards count from 0, and are filled row by row if in any order."""

    first: int
    end: int
    """One past its last step."""
    roots: list[int]
    """As in its stretch."""
    size: int
    base: int
    """The program's number for the first column."""
    numbers: set[int]
    """The numbers that the program had at hand as it began."""
    held: set[int]
    """Those of them that stood in variables."""
    at_hand: list[Word]
    """All the values that it could see then."""
    boards: list[tuple[int, Queens]]
    """Each board, with the step from which it stands."""

    @property
    def opening(self) -> tuple[int, Queens]:
        """The first board that has a queen, and its step."""
        return next((board for board in self.boards if board[1]), (self.first, ()))

    @property
    def rows(self) -> range:
        """The rows, in the order in which they are filled."""
        _, queens = self.opening
        return range(self.size)[:: -1 if queens and queens[0][0] == self.size - 1 else 1]

    @property
    def stepwise(self) -> bool:
        """Whether queens are seen to arrive one by one."""
        return self.size > 1 and any(len(queens) == 1 for _, queens in self.boards[:50])

    def board_at(self, step: int) -> Queens:
        at = bisect_right(self.boards, step, key=lambda board: board[0])
        return self.boards[at - 1][1] if at else ()

    def intervals(self, count: int) -> Iterator[BoardInterval]:
        """The interval of each board with `count` queens."""
        for at, (step, queens) in enumerate(self.boards):
            if len(queens) == count:
                end = self.boards[at + 1][0] if at + 1 < len(self.boards) else self.end
                yield BoardInterval(step, max(end, step + 1), queens)


def goes_by_column(raw_boards: list[RawBoard]) -> bool:
    """Whether each new queen is in the next column, rather than the next row."""
    moves = [(q[-1][0] - q[-2][0], q[-1][1] - q[-2][1]) for _, q, _ in raw_boards[:500] if q[1:]]
    return sum(abs(col) == 1 for _, col in moves) > sum(abs(row) == 1 for row, _ in moves)


def searches(activity: Activity, place: Place, raw_boards: list[RawBoard]) -> list[Search]:
    found = (_search(activity, stretch) for stretch in stretches(activity, place, raw_boards))
    return [search for search in found if search]


def choice_variable(activity: Activity, search: Search) -> int | None:
    """The variable with which a recursive call goes along its row: it names each new queen."""
    recording = activity.recording
    names: list[int] | None = None
    before: Queens = ()
    for step, queens in search.boards[:200]:
        if len(queens) == len(before) + 1 and (scope := activity.placer(step)) >= 0:
            word = number_word(queens[-1][1] + search.base)
            given = recording.arguments(scope)
            held = recording.variables(scope, step)
            fit = [name for name in held if held[name] == word and name not in given]
            names = [name for name in (fit if names is None else names) if name in fit]
        before = queens
    return names[0] if names else None


def surroundings(activity: Activity, search: Search) -> Iterator[list[Any]]:
    """Each value that a search has at hand: at its start, in the thick of it, and at its end."""
    busy, _ = _busiest(search)
    steps = search.first, busy, search.end - 1
    for word in search.at_hand:
        yield [activity.recording.value(word, step, depth=2) for step in steps]


def lies_on_its_side(activity: Activity, search: Search) -> bool:
    """Whether a grid at hand has the search's queens with rows and columns changed over."""
    step, queens = _busiest(search)
    marks = (_marks(activity, search, grid, step, False) for grid in search.at_hand)
    return any(marked <= set(transposed(queens)) and marked - set(queens) for marked in marks)


def with_queens_left(activity: Activity, search: Search) -> list[tuple[int, Queens]]:
    """A search's boards, with the old queens that its grid still holds, if it has one."""
    (first, opening), (busy, queens) = search.opening, _busiest(search)
    for grid in search.at_hand:
        turned = not _marks(activity, search, grid, busy, False).issuperset(queens)
        marks = partial(_marks, activity, search, grid, turned=turned)
        if marks(first) == set(opening) and marks(busy) >= set(queens):
            return [(step, (*marks(step).difference(own), *own)) for step, own in search.boards]
    return search.boards


def _marks(activity: Activity, search: Search, grid: Word, step: int, turned: bool) -> set[Square]:
    """The squares that have changed since the search began, if a value is a grid."""
    before, now = (grid_of(activity.recording.value(grid, s, 2)) for s in (search.first, step))
    changed = now.cells.items() - before.cells.items() if before and now else ()
    return {(col, row) if turned else (row, col) for (row, col), _ in changed}


def _busiest(search: Search) -> tuple[int, Queens]:
    return max(search.boards[:200], key=lambda board: len(board[1]))


def _search(activity: Activity, stretch: Stretch) -> Search | None:
    roots, first, end, raw_boards = stretch
    # What stands at the start may be left over from an earlier run, of another size.
    options = raw_boards[len(raw_boards) > 1 and len(raw_boards[0].queens) > 2 :]
    squares = {square for queens in {p.queens for p in options} for square in queens}
    if not squares:
        return None
    rows = {row for row, _ in squares}
    begun = next(raw for raw in options if raw.queens)
    start = first if roots[0] in activity.recursion else begun.step
    held = _numbers(activity, roots[0], start, end)
    size, base = _fit(squares, held, activity.literals, begun.width)
    top = int(min(rows) == 1 and (base == 1 or max(rows) == size))
    if not 1 <= size <= MAX_SIZE:
        return None
    moved = {
        (row, col): (row - top, col - base)
        for row, col in squares.union(raw_boards[0].queens)
        if 0 <= row - top < size and 0 <= col - base < size
    }
    boards: list[tuple[int, Queens]] = []
    for step, raw, _ in raw_boards:
        queens = tuple([moved[square] for square in raw if square in moved])
        if not boards or queens != boards[-1][1]:
            boards.append((step, queens))
    at_hand = activity.at_hand(roots[0], first)
    return Search(first, end, roots, size, base, held | activity.literals, held, at_hand, boards)


def _numbers(activity: Activity, root: int, step: int, end: int) -> set[int]:
    """The numbers that could be the size: those in variables that stay as they are."""
    recording = activity.recording
    child = activity.branches.first_child(root)
    held = set()
    call = root if root in activity.recursion else recording.call_at(step)
    for scope, name, word in activity.visible(call, step):
        if scope == root and child is not None:
            if recording.variable(child, name, recording.firsts[child]) not in (word, None):
                continue
        elif scope == root and len(recording.assignments(scope, name, step, end - 1)) > 2:
            continue
        value = recording.value(word, step, depth=1, most=MAX_SIZE)
        numbers = value.members if has_attributes(value) else [value]
        held |= {number for number in numbers if type(number) is int and number > 0}
    return held


def _fit(
    squares: set[Square], held: set[int], mentioned: set[int], width: int | None
) -> tuple[int, int]:
    """The size of the board, and the number of its first column.

    A faulty search may never reach the edge, so the program's own numbers have the last word.
    """
    rows, cols = map(set, zip(*squares, strict=True))
    height = max(rows) - min(rows) + 1
    height = height if height <= max(cols) + 2 else 0  # a list that is never shortened
    bases = (0,) if min(cols) == 0 else (1,) if min(rows) == 1 else (0, 1)
    reach = [(max(max(cols) + 1 - base, height), base) for base in bases]
    if len(reach) > 1 and reach[1][0] == height and reach[0][0] not in {*held, width}:
        reach.reverse()
    top = int(min(rows) == 1)
    overshoots = max(cols) == height + top and len(cols) > height
    if overshoots and height > 3 and height in held and height + 1 not in held:
        return height, top  # a loop that keeps its column in the list runs past the edge
    for size, base in reach:
        if size in held and (size > 3 or (width or 0) <= size + 1):
            return size, base
    for size, base in reach:
        named = size in mentioned or width in (size, size + base)
        if named and size > 3 and size + 1 not in held:
            return size, base
    size, base = reach[0]
    if width and width >= size:
        smaller = [n for n in held if max(size, 4) <= n <= width]
        return (width if width in held else max(smaller, default=width - base)), base
    # The first five queens of any larger board are also a solution of the 5 × 5 board.
    stunted = size < 4 or height < size or len(squares) == height
    return _meant_size(size, held, mentioned, stunted), base


def _meant_size(reached: int, held: set[int], mentioned: set[int], stunted: bool) -> int:
    """The size, if none of the program's numbers is just as far as its queens have reached."""
    if reached > 4 and reached - 1 in held and reached not in mentioned:
        return reached - 1  # it goes one square past the edge
    for numbers in (held, mentioned):
        if larger := [n for n in numbers if max(reached, 4) <= n <= MAX_SIZE]:
            return min(larger) if stunted or min(larger) == reached + 1 else reached
    return reached
