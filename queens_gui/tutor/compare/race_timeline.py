"""A fair clock for racing methods: one tick is one square tried."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, cast

from queens_gui.search.events import Event
from queens_gui.search.moment import Moment, Node
from queens_gui.search.timeline import MomentTest, Timeline, Totals
from queens_gui.search.work import Progress, Work, finish
from queens_gui.tutor.compare.costs import BUDGET
from queens_gui.tutor.methods.method import Method

_SCANNED_AT_ONCE = 128
_VERDICTS = ("reject", "place", "remove")
_SOLUTION = Event("solution", 0)


class RacerState(NamedTuple):
    """One racer's moments at the end of a tick."""

    tried: Moment
    """The latest square that it tried, with the verdict if there was one."""
    settled: Moment
    """After all that needs no further try."""


class RaceTimeline(Timeline):
    """A timeline of ticks, whose moments hold each racer's `RacerState` as their state.

    It ends after `budget` ticks. Its "solutions" are the ticks at which either racer finds one.
    """

    def __init__(self, size: int, racers: Sequence[Method], budget: int = BUDGET) -> None:
        self._timelines = [racer.timeline for racer in racers]
        states = tuple(RacerState(timeline.start, timeline.start) for timeline in self._timelines)
        self.start = Moment(size, state=states)
        self.solution_ticks: list[list[int]] = [[] for _ in racers]
        """For each racer, the ticks of its solutions, as far as the race has been scanned."""
        self._tries = [array("I") for _ in racers]
        """For each racer, the step at which it tries each tick's square."""
        self.solution_steps: list[int] = []
        self._budget, self._scanned = budget, 0
        self._scanners = [_ticks(racer.events()) for racer in racers]

    def count_steps(self) -> Work[None]:
        while self._scan_ahead():
            yield Progress(self._scanned, unit="squares")

    def after(self, moment: Moment) -> Iterator[Moment]:
        while moment.step < self._scanned or self._scan_ahead():
            moment = finish(self._at(moment.step + 1))
            yield moment

    def seek(self, step: int) -> Work[Moment | None]:
        while step > self._scanned and self._scan_ahead():
            yield Progress(self._scanned, step, "squares")
        if not 0 <= step <= self._scanned:
            return None
        return (yield from self._at(step))

    def solution(self, number: int) -> Work[Moment | None]:
        while number > len(self.solution_steps) and self._scan_ahead():
            yield Progress(self._scanned, unit="squares")
        if not 1 <= number <= len(self.solution_steps):
            return None
        return (yield from self.seek(self.solution_steps[number - 1]))

    def find_before(self, moment: Moment, wanted: MomentTest) -> Work[Moment | None]:
        for tick in reversed(range(moment.step)):
            moment = yield from self._at(tick)
            if wanted(moment):
                return moment
        return None

    def unfold(self, moment: Moment, limit: int) -> Node | None:
        return None

    def _at(self, tick: int) -> Work[Moment]:
        if tick == 0:
            return self.start
        states = []
        for timeline, tries in zip(self._timelines, self._tries, strict=True):
            states.append((yield from _racer_state(timeline, tries[min(tick, len(tries)) - 1])))
        found = bisect_right(self.solution_steps, tick)
        event = _SOLUTION if found and self.solution_steps[found - 1] == tick else None
        return Moment(self.start.size, tick, event, solutions=found, state=tuple(states))

    def _scan_ahead(self) -> bool:
        """Run a little further ahead, to learn where solutions and the end lie. False if over."""
        if self.totals:
            return False
        before, ahead = self._scanned, min(_SCANNED_AT_ONCE, self._budget - self._scanned)
        new_ticks = set()
        for racer, scanner in enumerate(self._scanners):
            for tick, (tried_at, found) in enumerate(islice(scanner, ahead), before + 1):
                self._tries[racer].append(tried_at)
                self._scanned = max(self._scanned, tick)
                if found:
                    self.solution_ticks[racer].append(tick)
                    new_ticks.add(tick)
        self.solution_steps += sorted(new_ticks)
        if self._scanned < before + _SCANNED_AT_ONCE:
            self.totals = Totals(self._scanned, len(self.solution_steps))
            if any(next(scanner, None) is not None for scanner in self._scanners):
                self.limit = self._scanned
        return self._scanned > before


def racer_states(moment: Moment) -> tuple[RacerState, ...]:
    return cast("tuple[RacerState, ...]", moment.state)


def _racer_state(timeline: Timeline, tried_at: int) -> Work[RacerState]:
    """A racer's moments from the step of one try up to the next."""
    tried = settled = yield from timeline.seek(tried_at)
    assert tried and settled
    for later in timeline.after(tried):
        if later.kind == "try":
            break
        if settled.kind == "try" and later.kind in _VERDICTS:
            tried = later
        settled = later
    return RacerState(tried, settled)


def _ticks(events: Iterator[Event]) -> Iterator[tuple[int, bool]]:
    """For each tick, the step of its try, and whether it brings a solution.

    A run that tries nothing still takes one.
    """
    tried_at, found = 0, False
    for step, event in enumerate(events, 1):
        if event.kind == "try":
            if tried_at:
                yield tried_at, found
                found = False
            tried_at = step
        elif event.kind == "solution":
            found = True
    yield tried_at, found
