"""A timeline for any solver: it keeps the events, and a moment every so often."""

from array import array
from collections.abc import Hashable, Iterable, Iterator, MutableSequence
from itertools import islice
from typing import Any

from queens_gui.search.events import Event
from queens_gui.search.moment import Moment, Node, advance, returning_call
from queens_gui.search.timeline import Timeline, Totals
from queens_gui.search.work import Progress, Work

STEP_LIMIT = 5_000_000
_SNAPSHOT_EVERY = 384
_UNFINISHED = (0,) * 6
"""The entry of a call whose return has not been recorded."""
_STEPS_A_SQUARE = 10
"""A call takes fewer steps than this for each square of its row."""


class _EventList:
    """A list of events, as numbers that stand for plain tuples.

    The garbage collector skips both. Given millions of objects, it would stop the window.
    """

    def __init__(self) -> None:
        self._codes = array("I")  # two for each event: one for its state, one for the rest
        self._parts: list[Any] = []
        self._code_of: dict[Hashable, int] = {}

    def __len__(self) -> int:
        return len(self._codes) // 2

    def __getitem__(self, index: int) -> Event:
        rest, state = self._codes[2 * index], self._codes[2 * index + 1]
        return Event._make((*self._parts[rest], self._parts[state]))

    def append(self, event: Event) -> None:
        for part in (event[:-1], event.state):
            code = self._code_of.setdefault(part, len(self._parts))
            if code == len(self._parts):
                self._parts.append(part)
            self._codes.append(code)


class RecordedTimeline(Timeline):
    """A timeline that records a solver as far as it is asked about, up to `limit` steps."""

    def __init__(self, start: Moment, events: Iterable[Event], limit: int = STEP_LIMIT) -> None:
        self.start = self._latest = self._sought = start
        self._source = iter(events)
        self._step_limit = limit
        self._events = _EventList()
        self._snapshots = [start]
        self.solution_steps: MutableSequence[int] = array("I")
        self._calls = array("i")  # six numbers for each, in the order of their start

    def count_steps(self) -> Work[None]:
        while self._record():
            yield Progress(self._latest.step)

    def after(self, moment: Moment) -> Iterator[Moment]:
        while moment.step < len(self._events) or self._record():
            moment = advance(moment, self._events[moment.step])
            yield moment

    def seek(self, step: int) -> Work[Moment | None]:
        while step > len(self._events) and self._record():
            yield Progress(self._latest.step, step)
        if not 0 <= step <= len(self._events):
            return None
        moment = self._snapshots[step // _SNAPSHOT_EVERY]
        if moment.step < (sought := self._sought).step <= step:
            moment = sought
        while moment.step < step:
            moment = advance(moment, self._events[moment.step])
        self._sought = moment
        return moment

    def solution(self, number: int) -> Work[Moment | None]:
        while number > len(self.solution_steps) and self._record():
            yield Progress(self._latest.step)
        if not 1 <= number <= len(self.solution_steps):
            return None
        return (yield from self.seek(self.solution_steps[number - 1]))

    def unfold(self, moment: Moment, limit: int) -> Node | None:
        for number in [frame.calls_before for frame in moment.frames] or [0]:
            node = self._call(number)
            if node and node.calls <= limit:
                return self._subtree(number)
        return None

    def prepare_unfold(self, moment: Moment, limit: int) -> Work[None]:
        """Record ahead, since a call can be unfolded only once its return is recorded."""
        yield from self.seek(moment.step + limit * _STEPS_A_SQUARE * moment.size)

    def _call(self, number: int) -> Node | None:
        """A call, folded, if its return has been recorded."""
        row, col, first, last, calls, solutions = (
            self._calls[6 * number : 6 * number + 6] or _UNFINISHED
        )
        return (
            Node(None if row < 0 else (row, col), first, last, calls, solutions) if last else None
        )

    def _subtree(self, number: int) -> Node:
        node = self._call(number)
        assert node is not None
        children: list[Node] = []
        child = number + 1
        while child < number + node.calls:
            children.append(self._subtree(child))
            child += children[-1].calls
        return node._replace(children=tuple(children))

    def _record(self) -> bool:
        """Record up to the next snapshot. False if nothing was left."""
        if self.totals:
            return False
        before = len(self._events)
        moment = self._latest
        for event in islice(self._source, min(_SNAPSHOT_EVERY, self._step_limit - before)):
            self._events.append(event)
            moment = advance(moment, event)
            if event.kind == "solution":
                self.solution_steps.append(moment.step)
            elif event.kind == "call":
                self._calls.extend(_UNFINISHED)
            elif event.kind == "return":
                node, at = returning_call(moment), 6 * moment.frames[-1].calls_before
                self._calls[at : at + 6] = array("i", (*(node.via or (-1, -1)), *node[1:5]))
        self._latest = moment
        if moment.step == before + _SNAPSHOT_EVERY:
            self._snapshots.append(moment)
        else:
            self.totals = Totals(moment.step, moment.solutions)
            self.limit = moment.step if next(self._source, None) else None
        return moment.step > before
