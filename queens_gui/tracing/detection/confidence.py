"""How much a series of boards behaves like a search for queens.

A list of small numbers that grows and shrinks could be many things. What marks out queens is
that squares are passed over, or boards turned down, because of a diagonal.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import IntEnum
from itertools import pairwise, product

from queens_gui.puzzle.rules import MAX_SIZE, line_between
from queens_gui.tracing.answer.truth import SMALLEST, Queens
from queens_gui.tracing.detection.acceptance import FullBoards
from queens_gui.tracing.detection.searches import Search, surroundings
from queens_gui.tracing.detection.shapes import Shape
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.snapshots import ContainerSnapshot

_SAMPLED = 600
_SLOPES = (-1, 0, 1)
"""A column, between the two diagonals."""


class Confidence(IntEnum):
    """How surely a reading is the board."""

    NONE = 0
    FAINT = 1
    """Nothing speaks against it, but the search was too short or too lax to show more."""
    CLEAR = 2


def confidence(
    activity: Activity, search: Search, full: FullBoards, shape: Shape, fixed: bool
) -> Confidence:
    """`fixed` says that the value has a cell for each row from the start."""
    is_grid = shape.family == "grid"
    size, scans = search.size, bool(activity.loop_counters)
    boards = dict.fromkeys(queens for _, queens in search.boards)
    order = {queens: at for at, queens in enumerate(boards) if len(dict(queens)) == len(queens)}
    tidy = len(order) == len(boards)  # no row ever has two queens
    grown = [q for q in order if len(q) < 2 or order.get(q[:-1], len(boards)) < order[q]]
    parents = dict.fromkeys(queens[:-1] for queens in (order if len(order) > 50 else grown))
    extended = [queens for queens in parents if queens in order]
    recursive = _grows_with_recursion(activity, search)
    skips = size > 3 and _skips_are_attacks(grown)

    if shape.doubtful and not (skips and full.safe and len(extended) > 10):
        searches = scans or len(boards) > size + 2 or size < 4
        if not (recursive and searches and _one_for_each_call(activity, search)):
            return Confidence.NONE

    # Queens need no data. A graph, or the like, may be all that steers a search that has some.
    steered = not (is_grid or activity.is_about_queens) and _has_graph(activity, search)
    # A short walk through a graph may miss the diagonals by luck.
    short = search.roots[0] in activity.recursion and len(boards) < 5 * size
    lucky = short and not (scans or fixed)
    lucky = lucky or (steered and len(boards) < 12 * size)
    avoids = skips or (tidy and _avoids_diagonals(extended, size)) or _selects_safe(full, size)
    singled_out = full.safe and not full.accepted and _was_sought(search, full)
    if size > 3 and (singled_out or (avoids and not lucky)):
        return Confidence.CLEAR

    # Anything less needs the program's own word, or a grid that it goes along.
    if not (tidy and (activity.is_about_queens or (is_grid and scans))):
        return Confidence.NONE
    begun = recursive or _stays_in_first_row(search)
    larger = any(SMALLEST <= number <= MAX_SIZE for number in search.held)
    sized = size in search.numbers if size >= SMALLEST else size in search.held and not larger
    return Confidence.FAINT if (begun and sized) or (size > 3 and full.safe) else Confidence.NONE


def _has_graph(activity: Activity, search: Search) -> bool:
    """Whether a search has a table of data at hand, made of collections, that never changes."""
    for table, *later in surroundings(activity, search):
        rows = table.members if type(table) is ContainerSnapshot else ()
        varied = len(set(rows)) > 1 and type(rows[0]) is ContainerSnapshot
        if varied and len(rows) >= search.size and later == [table] * 2:
            return True
    return False


def _selects_safe(full: FullBoards, size: int) -> bool:
    """Whether the full boards that are taken for solutions avoid the diagonals."""
    taken = _spread([interval.queens for interval in (*full.safe, *full.accepted)])
    prefixes = {queens[:count]: None for queens in taken for count in range(2, size + 1)}
    return len(full.safe) > 1 and _avoids_diagonals(prefixes, size)


def _stays_in_first_row(search: Search) -> bool:
    """Whether a queen visits each square of the first row, and no second one ever joins it."""
    boards = [queens for _, queens in search.boards if queens]
    return boards == [((0, col),) for col in range(search.size)]


def _was_sought(search: Search, full: FullBoards) -> bool:
    """Whether safe boards are worked towards. A list to be sorted may be a solution by chance."""
    if len({interval.queens for interval in full.safe}) > 1:
        return True
    first, _, queens = full.safe[0]
    earlier = {board for step, board in search.boards if step < first}
    built = all(queens[:count] in earlier for count in range(2, search.size))
    tried = len(full.unsafe) > 1 or len(earlier) > 2 * search.size
    return built or (tried and all(interval.first < first for interval in full.unsafe))


def _spread(boards: list[Queens]) -> list[Queens]:
    return boards[:: len(boards) // _SAMPLED + 1]


def _skips_are_attacks(boards: list[Queens]) -> bool:
    """Whether the squares passed over are attacked ones, and some only along a diagonal."""
    placed: defaultdict[tuple[Queens, int], set[int]] = defaultdict(set)
    for queens in boards:
        if len(queens) > 1 and abs(queens[-1][0] - queens[-2][0]) == 1:
            placed[queens[:-1], queens[-1][0]].add(queens[-1][1])
    known = set(boards)
    first = min((col for queens in boards for _, col in queens), default=0)
    first = min(first, 1)  # a faulty loop may leave out column 0
    skips = unexplained = diagonal = 0
    for (above, row), cols in list(placed.items())[:_SAMPLED]:
        for col in set(range(first, max(cols))) - cols if above in known else ():
            lines = {line_between(queen, (row, col)) for queen in above} - {None}
            skips += 1
            unexplained += not lines
            diagonal += lines == {"diagonal"}
    return skips > 2 and unexplained <= 0.05 * skips < diagonal and diagonal > 3 * unexplained


def _avoids_diagonals(boards: Iterable[Queens], size: int) -> bool:
    """Whether each newest queen meets the others along a diagonal far less than by chance.

    A faulty test may look along only some lines, or at only some pairs of rows.
    """
    chance: defaultdict[object, float] = defaultdict(float)
    met: Counter[object] = Counter()
    rises = set()
    for *above, (row, col) in _spread([queens for queens in boards if len(queens) > 1]):
        rises.add(col > above[-1][1] if col != above[-1][1] else None)
        for (r, c), slope in product(above, _SLOPES):
            for group in (slope, (r, row)) if slope else (slope,):
                chance[group] += (0 <= c + slope * (row - r) < size) / size
                met[group] += c + slope * (row - r) == col
    lines = sum(chance[slope] >= 2 and met[slope] <= 0.1 * chance[slope] for slope in _SLOPES)
    pairs = sum(chance[rows] >= 4 and not met[rows] for rows in chance if rows not in _SLOPES)
    return (lines >= 2 or pairs >= 2) and rises >= {True, False}


def _grows_with_recursion(activity: Activity, search: Search) -> bool:
    """Whether queens come one at a time, one for each level of a recursion that goes deeper."""
    if search.roots[0] not in activity.recursion or len(activity.recursion) < 2:
        return False
    offsets = set()
    for (_, before), (step, queens) in pairwise([(0, ()), *search.boards[:_SAMPLED]]):
        if len(queens) > len(before):
            offsets.add(len(queens) - activity.depths[activity.recursion_at(step)])
            if len(queens) > len(before) + 1:
                return False
    return len(offsets) == 1


def _one_for_each_call(activity: Activity, search: Search) -> bool:
    """Whether every recursive call begins with one queen more than its caller did."""
    calls = activity.recursive_calls(search.first, min(search.end, search.boards[-1][0] + 1))
    firsts = activity.recording.firsts
    offsets = {len(search.board_at(firsts[c])) - activity.depths[c] for c in calls[:_SAMPLED]}
    return len(offsets) == 1 and min(offsets) < 3
