"""Puzzles that differ from the plain one: given queens, extra rules, or fewer rows."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from queens_gui.puzzle.rules import Square
from queens_gui.tracing.answer import truth
from queens_gui.tracing.answer.truth import Board, Queens, every_solution, is_safe
from queens_gui.tracing.detection.searches import Search, choice_variable, surroundings
from queens_gui.tracing.detection.shapes import GridCells, grid_of, squares_of
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.syntax.barred_squares import tests_squares


class Rules(NamedTuple):
    """What a program asks of a solution, beyond the plain puzzle."""

    pinned: Queens = ()
    """Queens that it is given, and never moves."""
    marked: Board = frozenset()
    """Squares that it keeps off because its data says so."""
    barred: Board = frozenset()
    """Squares that it keeps off because a test in its code says so."""
    knights: bool = False
    """Whether queens also attack as knights do."""

    def allow(self, board: Board) -> bool:
        if self.knights and any(_is_knights_move(*pair) for pair in combinations(board, 2)):
            return False
        return board.issuperset(self.pinned) and board.isdisjoint(self.marked | self.barred)

    @lru_cache(maxsize=256)  # noqa: B019
    def total(self, size: int) -> int | None:
        """How many solutions they allow, if the board is small enough to know."""
        if not any(self):
            return truth.total(size)
        solutions = every_solution(size)
        return None if solutions is None else sum(map(self.allow, solutions))


def given_queens(search: Search) -> Queens:
    """Queens that a search starts with, never moves, and keeps the others clear of."""
    start = search.board_at(search.first)
    if len(search.roots) > 1 or not 0 < len(start) < search.size:
        return ()
    boards = {queens for _, queens in search.boards}
    extended = {queens[:-1] for queens in boards}
    stays = all(set(start) <= set(queens) for queens in boards)
    tests_others = all(is_safe(queens[len(start) :]) for queens in extended)
    is_ignored = tests_others and is_safe(start) and not all(map(is_safe, extended))
    return start if stays and not is_ignored else ()


def marked_squares(activity: Activity, search: Search) -> Board:
    """Squares that are marked or listed from start to end, and that never get a queen."""
    used = {square for _, queens in search.boards for square in queens}
    for start, *later in surroundings(activity, search):
        for marked in _marked(start, later, search):
            for squares in (marked, {(col, row) for row, col in marked}):
                if not squares & used:
                    return frozenset(squares)
    return frozenset()


def _marked(start: object, later: list[object], search: Search) -> Iterator[set[Square]]:
    size = search.size
    cells, width = grid_of(start) or GridCells({})
    marks = Counter(cells.values()).most_common()
    if width == size and len(cells) == size * size and len(marks) == 2:
        marked = {square: cell for square, cell in cells.items() if cell == marks[1][0]}
        if all(marked.items() <= (grid_of(now) or GridCells({})).cells.items() for now in later):
            yield set(marked)
    elif type(start) is ContainerSnapshot and all(now == start for now in later):
        listed = squares_of(start) or []
        for base in (0, 1) if len(listed) == start.length > 0 else ():
            squares = {(row - base, col - base) for row, col in listed}
            if all(0 <= at < size for square in squares for at in square):
                yield squares


def with_coded_rule(activity: Activity, search: Search, rules: Rules) -> Rules:
    """The rules, with one more if that explains every safe square that a whole search refuses.

    A slip can also keep off the same squares every time. So they must leave a row only one square
    that variables name, or lie on the long diagonals, or the code must test the square alone.
    """
    taken = _taken_boards(activity, search)
    used = {square for queens in taken for square in queens}
    refusals = [(queens, s) for queens, s in _refusals(search, taken) if s not in rules.marked]
    by_knights = all(any(_is_knights_move(q, s) for q in queens) for queens, s in refusals)
    if refusals and by_knights and all(Rules(knights=True).allow(frozenset(q)) for q in taken):
        return rules._replace(knights=True)
    barred = frozenset(square for _, square in refusals)
    if barred & used or not barred:
        return rules
    left = tuple(square for square in used if square[0] in dict(barred))
    if len(left) == len(dict(barred)) == 1 and _is_named(left[0], search):
        return rules._replace(pinned=rules.pinned + left)
    choice, recording = choice_variable(activity, search), activity.recording
    if choice is None or _is_cut_short(search.size, barred, used):
        return rules
    diagonal = len(barred) > 2 and all(col in (row, search.size - 1 - row) for row, col in barred)
    names = recording.function(search.roots[0]).name, recording.names[choice]
    is_meant = diagonal or tests_squares(activity.tree, *names)
    return rules._replace(barred=barred) if is_meant else rules


def _is_named(square: Square, search: Search) -> bool:
    return any({at + base for at in square} <= search.held | {0} for base in (0, 1))


def _taken_boards(activity: Activity, search: Search) -> set[Queens]:
    """The safe boards from which a search goes on. It may place a queen first, and test it then."""
    boards = {queens for _, queens in search.boards}
    if not all(map(is_safe, boards)):
        full = list(search.intervals(search.size))
        handed_on = [interval for interval in full if activity.recursive_calls(*interval[:2])]
        boards = {q[:-1] for q in boards} | {interval.queens for interval in handed_on or full}
    return set(filter(is_safe, boards))


def _refusals(search: Search, taken: set[Queens]) -> Iterator[tuple[Queens, Square]]:
    """Each board, with each safe square of its next row that does not get a queen."""
    rows, given = search.rows, len(search.board_at(search.first))
    for queens in taken | {()}:
        for col in range(search.size) if given <= len(queens) < search.size else ():
            longer = (*queens, (rows[len(queens)], col))
            if longer not in taken and is_safe(longer):
                yield queens, longer[-1]


def _is_knights_move(a: Square, b: Square) -> bool:
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def _is_cut_short(size: int, barred: Board, used: set[Square]) -> bool:
    """Whether a column or a row is left out, or the mirror half of the first row. No rule does."""
    rows, cols = {row for row, _ in used}, {col for _, col in used}
    in_empty_rows = sum(row not in rows for row, _ in barred)
    halves = [{(0, col) for col in range(half, size)} for half in (size // 2, (size + 1) // 2)]
    return len(cols) < size or in_empty_rows > 2 or barred in halves


def fewer_rows(search: Search) -> int | None:
    """The number of rows, if a variable holds it and the search fills just those, in many ways."""
    rows = max(len(queens) for _, queens in search.boards)
    if not 1 < rows < search.size or rows not in search.held:
        return None
    filled = {interval.queens for interval in search.intervals(rows) if is_safe(interval.queens)}
    openings = {queens[0] for queens in filled}
    return rows if len(openings) > search.size / 2 else None
