"""The timeline of backtracking. It stores no steps: it restarts the search, and skips subtrees."""

import time
from bisect import bisect_right
from collections.abc import Iterator
from importlib import import_module
from itertools import islice, pairwise

from queens_gui.puzzle.rules import Columns, Square
from queens_gui.search.events import Event
from queens_gui.search.masks import children
from queens_gui.search.moment import FOUND_KEPT, Moment, Node, advance
from queens_gui.search.placing import next_prefix_through
from queens_gui.search.shared_work import SharedWork
from queens_gui.search.solvers.backtracking import solve
from queens_gui.search.subtree import outermost_subtree
from queens_gui.search.subtree_counts import INDEX_LIMIT, SMALL, SubtreeCounts, calls_of
from queens_gui.search.timeline import Timeline, Totals
from queens_gui.search.work import Progress, Work

_GRAPH_SEGMENTS = 1024
"""On a large board, solutions are placed on the scrubber to within this part of the search."""
_LARGEST_QUICKLY_COUNTED = 12
_NEAR = 100_000
"""So many steps are quicker to go on by than to reach from the start."""


class BacktrackingTimeline(Timeline):
    """Reaches any step of backtracking by counting the steps of the subtrees before it."""

    counts_in_thread = True

    def __init__(self, size: int) -> None:
        self.size = size
        self.counts_quickly = size <= _LARGEST_QUICKLY_COUNTED
        self.start = self._sought = Moment(size)
        self.subtree_counts = SubtreeCounts(size)
        self._counting = SharedWork(self._index())
        self._solution_graph = [(0, 0)]  # (step, solutions before it) at each corner of that graph
        self._unfolded: dict[int, Node] = {}  # the latest for each limit

    def count_steps(self) -> Work[None]:
        if self.size <= INDEX_LIMIT:
            yield from self._counting.join()
        else:  # no index, but loading NumPy here spares the first jump a pause
            import_module("queens_gui.search.sweep")

    def after(self, moment: Moment) -> Iterator[Moment]:
        for event in events_after(moment):
            moment = advance(moment, event)
            yield moment

    def seek(self, step: int) -> Work[Moment | None]:
        if step < 0 or (self.totals and step > self.totals.steps):
            return None
        sought = self._sought  # playback goes a little further on each time
        origin = sought if 0 <= step - sought.step <= _NEAR else self.start
        moment, events = origin, events_after(origin)
        while moment.step < step:
            if moment.kind == "place":
                progress, room = Progress(moment.step, step), step - moment.step - 1
                totals = yield from self.subtree_counts.count_within(moment.columns, progress, room)
                if totals:
                    moment = _past_subtree(moment, totals)
                    events = events_after(moment)
                    continue
                yield progress
            if (event := next(events, None)) is None:
                return None
            moment = advance(moment, event)
        found = list(origin.found)
        for number in range(origin.solutions + 1, moment.solutions + 1)[-FOUND_KEPT:]:
            located = yield from self.subtree_counts.locate(number, self.size)
            assert located is not None
            found.append(located[0])
        self._sought = moment = moment._replace(found=tuple(found[-FOUND_KEPT:]))
        return moment

    def solution(self, number: int) -> Work[Moment | None]:
        located = yield from self.subtree_counts.locate(number, self.size)
        if located is None:
            return None
        before = yield from self.subtree_counts.before(located[0])
        return (yield from self.seek(before.steps + 2))

    def call_end(self, moment: Moment, depth: int) -> Work[Moment | None]:
        if not 0 <= depth < len(moment.frames):
            return None
        first = moment.frames[depth].first
        totals = yield from self.subtree_counts.count(moment.columns[:depth], Progress(first))
        return (yield from self.seek(first + totals.steps - 1))

    def next_placing(self, moment: Moment, square: Square) -> Work[Moment | None]:
        prefix = yield from next_prefix_through(self.subtree_counts, moment, square)
        if prefix is None:
            return None
        before = yield from self.subtree_counts.before(prefix)
        return (yield from self.seek(before.steps))

    def unfold(self, moment: Moment, limit: int) -> Node | None:
        node = self._unfolded.get(limit)
        if node and node.first <= max(1, moment.step) <= node.last:
            return node
        if node := outermost_subtree(moment, limit):
            self._unfolded = dict([*self._unfolded.items()][-2:]) | {limit: node}
        return node

    def solution_density(self, bins: int) -> list[int]:
        if self.totals is None:
            return [0] * bins
        span = self.totals.steps + 1
        edges = [self._solutions_before(-(-span * edge // bins)) for edge in range(bins + 1)]
        return [after - before for before, after in pairwise(edges)]

    def _solutions_before(self, step: int) -> int:
        """The solutions before a step, read off their graph, which is straight between corners."""
        corner = bisect_right(self._solution_graph, (step + 1, -1))
        if corner == len(self._solution_graph):
            return self._solution_graph[-1][1]
        (left, low), (right, high) = self._solution_graph[corner - 1 : corner + 1]
        return low + (high - low) * (step - left) // (right - left)

    def _index(self) -> Work[None]:
        yield from self.subtree_counts.index()
        totals = yield from self.subtree_counts.count(())
        yield from self._plot(
            (), 1, totals, totals.steps // _GRAPH_SEGMENTS if self.size > SMALL else 0
        )
        self.totals = totals

    def _plot(self, prefix: Columns, first: int, totals: Totals, resolution: int) -> Work[None]:
        """Add a subtree to the graph: as one segment if it is within `resolution` steps."""
        found = self._solution_graph[-1][1]
        if len(prefix) == self.size:
            self._solution_graph += (first + 1, found), (first + 2, found + 1)
        elif totals.steps <= resolution:
            self._solution_graph += (first, found), (first + totals.steps, found + totals.solutions)
        else:
            steps_below = 0
            for child in children(self.size, prefix):
                below = yield from self.subtree_counts.count(child)
                if below.solutions:
                    start = first + 2 * (child[-1] + 1) + steps_below + 1
                    yield from self._plot(child, start, below, resolution)
                steps_below += below.steps + 1
            if len(prefix) <= 3:
                time.sleep(0)  # this is not NumPy work, so hand the interpreter to the window
                yield Progress(1, 1, "branches")


def events_after(moment: Moment) -> Iterator[Event]:
    """The rest of a search. Generators cannot be copied, so each waiting call starts anew."""
    size, event, columns = moment.size, moment.event, moment.columns
    if event is None:
        yield from solve(size)
        return
    above, col = columns[: event.row], event.col or 0
    if event.kind == "backtrack":
        yield from islice(solve(size, above, col + 1), 1, None)
    elif event.kind != "return":
        already_yielded = {"call": 1, "solution": 2, "try": 2, "reject": 3, "place": 3}[event.kind]
        yield from islice(solve(size, above, col), already_yielded, None)
    for row in reversed(range(event.row)):
        yield Event("backtrack", row, columns[row])
        yield from islice(solve(size, columns[:row], columns[row] + 1), 1, None)


def _past_subtree(placed: Moment, totals: Totals) -> Moment:
    """Jump from the placing of a queen to its taking back. `found` is left as it was."""
    queen, caller = placed.queens[-1], placed.frames[-1]
    calls, last = calls_of(placed.size, totals), placed.step + totals.steps
    branch = Node(queen, placed.step + 1, last, calls, totals.solutions)
    returned = placed._replace(
        step=last,
        frames=(*placed.frames[:-1], caller._replace(branches=(*caller.branches, branch))),
        calls=placed.calls + calls,
        tries=placed.tries + placed.size * (calls - totals.solutions),
        backtracks=placed.backtracks + calls - 1,
        solutions=placed.solutions + totals.solutions,
    )
    return advance(returned, Event("backtrack", *queen))
