"""Safe columns as the bits of a number, for searches that generate no events.

A *prefix* is a safe board with queens in its top rows. It names one call of backtracking,
and sorting prefixes puts them in the order in which the calls are made.
"""

from collections.abc import Iterator, Sequence

from queens_gui.puzzle.rules import Columns

Attacks = tuple[int, int, int]
"""The columns of one row that are attacked from straight above, from the left and the right."""


def attacks_below(prefix: Columns) -> Attacks:
    """The attacks on the first empty row."""
    straight = from_left = from_right = 0
    for col in prefix:
        bit = 1 << col
        straight |= bit
        from_left, from_right = (from_left | bit) << 1, (from_right | bit) >> 1
    return straight, from_left, from_right


def safe_columns(allowed: int, attacks: Attacks) -> Iterator[tuple[int, Attacks]]:
    """Each allowed column that is safe, from the left, with the attacks on the row below it."""
    straight, from_left, from_right = attacks
    free = allowed & ~(straight | from_left | from_right)
    while free:
        bit = free & -free
        free ^= bit
        below = straight | bit, (from_left | bit) << 1, (from_right | bit) >> 1
        yield bit.bit_length() - 1, below


def open_rows(size: int) -> list[int]:
    """For each row of a board, a mask that allows all of its columns."""
    return [(1 << size) - 1] * size


def children(size: int, prefix: Columns) -> list[Columns]:
    """The prefixes with one more queen."""
    return [(*prefix, col) for col, _ in safe_columns((1 << size) - 1, attacks_below(prefix))]


def descendants(rows: Sequence[int], top: Columns = (), start: Columns = ()) -> Iterator[Columns]:
    """`top` and every prefix below it that keeps to the masks in `rows`, in the search's order.

    Subtrees that lie wholly before `start` are left out.
    """
    stack = [(top, attacks_below(top))]
    while stack:
        prefix, attacks = stack.pop()
        if prefix >= start[: len(prefix)]:
            yield prefix
            if len(prefix) < len(rows):
                end = len(stack)
                for col, below in safe_columns(rows[len(prefix)], attacks):
                    stack.insert(end, ((*prefix, col), below))  # the leftmost ends up on top


def prefixes(size: int, depth: int) -> list[Columns]:
    """The prefixes of `depth` queens."""
    return [prefix for prefix in descendants(open_rows(size)[:depth]) if len(prefix) == depth]


def left_half(size: int) -> list[Columns]:
    """One of each mirrored pair of two-queen prefixes. Below the other lies the same, mirrored."""
    return [(a, b) for a, b in prefixes(size, 2) if (a, b) < (size - 1 - a, size - 1 - b)]
