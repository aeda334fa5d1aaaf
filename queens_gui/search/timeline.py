"""The interface for moving through a search. Whatever may take long is `Work`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from queens_gui.puzzle.rules import Square
from queens_gui.search.moment import Moment, Node
from queens_gui.search.work import Progress, Work, ready

MomentTest = Callable[[Moment], bool]

_STEPS_BETWEEN_PAUSES = 128
"""Steps looked at between two chances to pause."""


class Totals(NamedTuple):
    """The number of steps and of solutions in a search, or in a subtree."""

    steps: int
    solutions: int


class Timeline(ABC):
    """A whole search. A question whose answer lies outside it is answered with None."""

    start: Moment
    totals: Totals | None = None
    """Known once `count_steps` is done, if the search is small enough to know."""
    limit: int | None = None
    """Set to the last step if the timeline stops there, before the search does."""
    solution_steps: Sequence[int] = ()
    """The step of each solution so far, unless there may be too many to keep."""
    counts_in_thread = False
    """Whether `count_steps` is NumPy work, which may run beside all the other methods."""
    counts_quickly = False
    """Whether `count_steps` takes so little time that it is worth waiting for."""

    @abstractmethod
    def count_steps(self) -> Work[None]:
        """Learn the totals, and make every jump quick. Nothing else has to wait for it."""

    @abstractmethod
    def after(self, moment: Moment) -> Iterator[Moment]:
        """The moments that follow, one by one."""

    @abstractmethod
    def seek(self, step: int) -> Work[Moment | None]:
        """The moment at a step."""

    @abstractmethod
    def solution(self, number: int) -> Work[Moment | None]:
        """The moment at which a solution is found. The first is number 1."""

    @abstractmethod
    def unfold(self, moment: Moment, limit: int) -> Node | None:
        """The whole subtree, past and future, of the outermost call within `limit` calls.

        Only the calls in `moment.frames` are considered, or at step 0 the first call.
        This is asked at every frame of playback, so it has to be quick.
        """

    def prepare_unfold(self, moment: Moment, limit: int) -> Work[None]:
        """Do whatever `unfold` needs to give its full answer, at this moment and before it."""
        return ready(None)

    def solution_density(self, bins: int) -> list[int]:
        """The number of solutions in each of `bins` equal spans of steps, once counted."""
        density = [0] * bins
        if self.totals:
            for step in self.solution_steps:
                density[step * bins // (self.totals.steps + 1)] += 1
        return density

    def call_end(self, moment: Moment, depth: int) -> Work[Moment | None]:
        """The moment at which `moment.frames[depth]` returns."""

        def returns(m: Moment) -> bool:
            return m.kind == "return" and len(m.frames) == depth + 1

        return moment if returns(moment) else (yield from self.find_after(moment, returns))

    def next_placing(self, moment: Moment, square: Square) -> Work[Moment | None]:
        """The next moment at which a queen arrives on a square."""
        stood = square in moment.queens

        def arrives(m: Moment) -> bool:
            nonlocal stood
            before, stood = stood, square in m.queens
            return stood and not before

        return self.find_after(moment, arrives)

    def find_after(self, moment: Moment, wanted: MomentTest) -> Work[Moment | None]:
        """The nearest wanted moment after this one, by looking at each."""
        for later in self.after(moment):
            if wanted(later):
                return later
            if (later.step - moment.step) % _STEPS_BETWEEN_PAUSES == 0:
                yield Progress(later.step, self.totals.steps if self.totals else None)
        return None

    def find_before(self, moment: Moment, wanted: MomentTest) -> Work[Moment | None]:
        """The nearest wanted moment before this one, by replaying a few steps at a time."""
        for end in range(moment.step, 0, -_STEPS_BETWEEN_PAUSES):
            first = yield from self.seek(max(0, end - _STEPS_BETWEEN_PAUSES))
            assert first is not None
            replayed = [first, *islice(self.after(first), end - first.step - 1)]
            if earlier := next(filter(wanted, reversed(replayed)), None):
                return earlier
            yield Progress(moment.step - first.step, moment.step)
        return None
