"""Backtracking's solutions, listed and counted without generating events."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.i18n import fill, tr
from queens_gui.puzzle.rules import Columns
from queens_gui.puzzle.symmetry import family, fundamental
from queens_gui.search.masks import left_half, open_rows, prefixes
from queens_gui.search.subtree_counts import SMALL, SubtreeCounts
from queens_gui.search.work import Progress, Work

COUNT_LIMIT = 18
"""The largest board whose solutions are counted. Each size takes seven times the one before."""


class SolutionBatch(NamedTuple):
    """Some solutions, in the order in which the search finds them."""

    numbers: Sequence[int]
    """The number of each among all the solutions, from 1."""
    packed: bytes
    """One byte for each column, one board after another."""


def unpack(size: int, packed: bytes | bytearray) -> Iterator[Columns]:
    return zip(*[iter(packed)] * size, strict=True)


def batch_with(subtree_counts: SubtreeCounts, number: int) -> Work[SolutionBatch | None]:
    """The batch that holds a solution, small enough to list at once. None past the last."""
    size = subtree_counts.size
    located = yield from subtree_counts.locate(
        number, subtree_counts.block_depth + 1 if size > SMALL else size
    )
    if located is None:
        return None
    top, before = located
    if len(top) == size:
        packed = bytes(top)
    else:
        from queens_gui.search.sweep import list_solutions

        packed = yield from list_solutions(size, top, Progress(before, unit="solutions"))
    return SolutionBatch(range(before + 1, before + 1 + len(packed) // size), packed)


def batches(subtree_counts: SubtreeCounts) -> Iterator[SolutionBatch | Progress]:
    """All the solutions in batches, in the order found, with `Progress` between them."""
    found = 0
    while batch := (yield from batch_with(subtree_counts, found + 1)):
        found += len(batch.numbers)
        yield batch


def fundamentals(subtree_counts: SubtreeCounts) -> Iterator[SolutionBatch | Progress]:
    """The same batches, with only the smallest member of each family."""
    from queens_gui.search.sweep import fundamental_places

    size = subtree_counts.size
    for batch in batches(subtree_counts):
        if isinstance(batch, Progress):
            yield batch
            continue
        numbers, packed = batch
        if packed[0] > (size - 1) // 2:
            return  # from here on, each solution's mirror image has come earlier
        places = fundamental_places(size, packed)
        boards = b"".join([packed[place * size : (place + 1) * size] for place in places])
        yield SolutionBatch([numbers[place] for place in places], boards)


def solutions(size: int, fundamental: bool = False) -> Iterator[Columns | Progress]:
    """Each solution in the order found, with `Progress` between them."""
    for item in (fundamentals if fundamental else batches)(SubtreeCounts(size)):
        if isinstance(item, Progress):
            yield item
        else:
            yield from unpack(size, item.packed)


def one_of_each_family(found: Iterable[Columns | Progress]) -> Iterator[Columns | Progress]:
    """The smallest member of each family, as soon as any search meets one of its members."""
    seen = set()
    for answer in found:
        if isinstance(answer, Progress):
            yield answer
        elif (smallest := fundamental(answer)) not in seen:
            seen.add(smallest)
            yield smallest


def check_countable(size: int, limit: int = COUNT_LIMIT) -> None:
    """Refuse a size whose solutions would take too long to count."""
    if size <= limit:
        return
    if limit < COUNT_LIMIT:
        refusal = tr(
            "Counting goes up to size {limit} with this method, and {most} with backtracking; size "
            "{size} would take far too long."
        )
    else:
        refusal = tr("Counting goes up to size {limit}; size {size} would take far too long.")
    raise InputError(fill(refusal, limit=limit, most=COUNT_LIMIT, size=size))


def count_solutions(size: int) -> Work[int]:
    check_countable(size)
    if size <= SMALL:
        return len(prefixes(size, size))
    from queens_gui.search.sweep import count_boards

    tops, half = left_half(size), 0
    for done, top in enumerate(tops):
        progress = Progress(done, len(tops), "branches")
        half += yield from count_boards(size, top, open_rows(size), progress)
    return 2 * half


def count_families(size: int) -> Work[int]:
    """Count the families of solutions under rotation and reflection.

    A family has eight members, unless they are symmetric: those few make up the shortfall.
    """
    eighths = yield from count_solutions(size)
    for seen, board in enumerate(_half_turn_boards(size)):
        if len(board) == size:
            eighths += 8 // len(family(board)) - 1
        elif seen % 256 == 0:
            yield Progress(seen, unit="symmetric boards")
    return eighths // 8


def _half_turn_boards(size: int, top: Columns = (), lines: int = 0) -> Iterator[Columns]:
    """The solutions that a half turn leaves as they are, and the top halves tried on the way.

    A solution with any symmetry has this one. `lines` has a bit for each column and diagonal taken.
    """
    row, last = len(top), size - 1
    if 2 * row >= size:
        yield *top, *(last - col for col in reversed(top[: size // 2]))
        return
    if top:
        yield top
    for col in range(size):
        here, opposite = (
            _lines_through(size, row, col),
            _lines_through(size, last - row, last - col),
        )
        fits = here == opposite if 2 * row == last else not here & opposite
        if fits and not lines & (here | opposite):
            yield from _half_turn_boards(size, (*top, col), lines | here | opposite)


@cache
def _lines_through(size: int, row: int, col: int) -> int:
    return 1 << col | 1 << (size + row + col) | 1 << (4 * size + row - col)
