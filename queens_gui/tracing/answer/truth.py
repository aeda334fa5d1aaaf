"""The true solutions, and how many there are."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from queens_gui.puzzle.rules import Square
from queens_gui.search.masks import descendants, open_rows

Board = frozenset[Square]
Queens = tuple[Square, ...]
"""In the order of their placing."""

SMALLEST = 4
"""A smaller board proves nothing: nearly any program gets it right."""
_TOTALS = (1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512)
_FAMILIES = (1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955)
"""For each size from 1, as far as a Python program can count within the limits."""
_LARGEST_LISTED = 10
_LARGEST_SOLVED = 17


@lru_cache(maxsize=1 << 17)
def is_safe(queens: Queens | Board) -> bool:
    lines = zip(*((row, col, row + col, row - col) for row, col in queens), strict=True)
    return all(len(set(line)) == len(queens) for line in lines)


def is_solution(board: Board, size: int) -> bool:
    return len(board) == size and is_safe(board)


def has_gaps(board: Board) -> bool:
    """Whether its queens stand neither in rows that follow each other, nor in such columns."""
    axes = [set(axis) for axis in zip(*board, strict=True)]
    return bool(board) and all(max(axis) - min(axis) >= len(axis) for axis in axes)


def solutions(size: int) -> Iterator[Queens]:
    """In the order in which backtracking finds them. NumPy's search would take longer to load."""
    prefixes = descendants(open_rows(size)) if size <= _LARGEST_SOLVED else ()
    return (tuple(enumerate(prefix)) for prefix in prefixes if len(prefix) == size)


@cache
def every_solution(size: int) -> frozenset[Board] | None:
    return frozenset(map(frozenset, solutions(size))) if size <= _LARGEST_LISTED else None


def total(size: int) -> int | None:
    return _TOTALS[size - 1] if size <= len(_TOTALS) else None


def families(size: int) -> int | None:
    """How many solutions there are, if rotations and reflections count as one."""
    return _FAMILIES[size - 1] if size <= len(_FAMILIES) else None


def both_ways(boards: Iterable[Board]) -> set[Board]:
    """The boards, and each with its rows and columns changed over."""
    return {way for board in boards for way in (board, frozenset((c, r) for r, c in board))}
