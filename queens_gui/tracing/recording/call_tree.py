"""The tree of a recording's recursive calls."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from queens_gui.tracing.recording.recording import Column


class CallTree(NamedTuple):
    """The tree of recursive calls, one row for each, in the order of their start."""

    scopes: Column
    lasts: Column
    sizes: Column
    heights: Column
    """The number of levels under each."""
    children: Column
    """The first call that each makes, or -1."""
    siblings: Column
    """The next call that its caller makes, or -1."""

    def row_of(self, scope: int) -> int | None:
        row = bisect_left(self.scopes, scope)
        return row if row < len(self.scopes) and self.scopes[row] == scope else None

    def children_of(self, row: int) -> Iterator[int]:
        child = self.children[row]
        while child >= 0:
            yield child
            child = self.siblings[child]

    def first_child(self, scope: int) -> int | None:
        """The first recursive call that a call makes, if it is a recursive one itself."""
        row = self.row_of(scope)
        return None if row is None or self.children[row] < 0 else self.scopes[self.children[row]]
