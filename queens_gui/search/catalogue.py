"""Every solution by its place in the list, for a gallery that fetches only what is in sight."""

import sys
from array import array
from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.puzzle.rules import Columns, conflicts
from queens_gui.search.answers import batch_with, batches, fundamentals, unpack
from queens_gui.search.backtracking_timeline import BacktrackingTimeline
from queens_gui.search.shared_work import SharedWork
from queens_gui.search.subtree_counts import INDEX_LIMIT
from queens_gui.search.work import Progress, Work

FUNDAMENTAL_LIMIT = 16
"""The largest board whose solutions are grouped by symmetry."""
SOLUTION_CAP = 100_000
"""How many solutions are listed for a board too large to index."""


class Entry(NamedTuple):
    """One solution in a catalogue."""

    number: int
    """Its number among all the solutions, from 1, as `Timeline.solution` takes it."""
    columns: Columns


class Catalogue:
    """All solutions, or the smallest of each family. `fill` may run beside the other methods.

    Where the timeline has an index, boards are worked out when they are asked for.
    The fundamental ones, and those of larger boards, are kept as they are found.
    """

    def __init__(self, timeline: BacktrackingTimeline, fundamental: bool = False) -> None:
        if fundamental and timeline.size > FUNDAMENTAL_LIMIT:
            raise InputError(
                tr(
                    "Solutions are grouped by symmetry up to size {limit}, not {size}.",
                    limit=FUNDAMENTAL_LIMIT,
                    size=timeline.size,
                )
            )
        self.size = timeline.size
        self.fundamental = fundamental
        self._timeline = timeline
        self._subtree_counts = timeline.subtree_counts
        self._indexed = not fundamental and self.size <= INDEX_LIMIT
        self._boards = bytearray()
        self._numbers = array("I")  # grows after the boards, so it never promises too many
        self._collected = False
        self._collecting = SharedWork(self._collect())

    @property
    def known(self) -> int:
        """The number of entries that can be fetched so far."""
        return self._subtree_counts.solutions_indexed if self._indexed else len(self._numbers)

    @property
    def complete(self) -> bool:
        """Whether `known` is all that there are."""
        return self._timeline.totals is not None if self._indexed else self._collected

    def fill(self) -> Work[None]:
        """Make `known` grow. It can be dropped, and goes on from there when started again."""
        return self._timeline.count_steps() if self._indexed else self._collecting.join()

    def page(self, first: int, count: int) -> Work[list[Entry]]:
        """The known entries among `count` from place `first`, which counts from 0."""
        size = self.size
        first, end = max(0, first), max(0, min(first + count, self.known))
        if not self._indexed:
            boards = unpack(size, self._boards[first * size : end * size])
            return list(map(Entry, self._numbers[first:end], boards))
        entries: list[Entry] = []
        while (place := first + len(entries)) < end:
            batch = yield from batch_with(self._subtree_counts, place + 1)
            assert batch is not None
            skipped = batch.numbers.index(place + 1)
            boards = unpack(size, batch.packed[skipped * size :])
            entries += map(Entry, range(place + 1, end + 1), boards)
        return entries

    def number_of(self, columns: Columns) -> Work[int | None]:
        """A board's number among all the solutions, or None if it is not one of them."""
        if sorted(columns) != list(range(self.size)) or conflicts(enumerate(columns)):
            return None
        return (yield from self._subtree_counts.before(tuple(columns))).solutions + 1

    def _collect(self) -> Work[None]:
        source, unit = (fundamentals, "families") if self.fundamental else (batches, "solutions")
        cap = sys.maxsize if self.fundamental else SOLUTION_CAP
        for batch in source(self._subtree_counts):
            if not isinstance(batch, Progress):
                room = cap - self.known
                self._boards += batch.packed[: room * self.size]
                self._numbers.extend(batch.numbers[:room])
                if self.known == cap:
                    return
            yield Progress(self.known, unit=unit)
        self._collected = True
