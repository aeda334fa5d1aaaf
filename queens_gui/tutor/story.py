"""The interface that the player plays: a timeline, and a scene for each of its moments."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import StrEnum
from itertools import count
from typing import ClassVar, Literal, NamedTuple

from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.rules import Columns, columns_of
from queens_gui.search.answers import one_of_each_family
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.timeline import Timeline
from queens_gui.search.work import Progress, Work
from queens_gui.tutor.scene import Scene, Tree, Variable

WHOLE_TREE_CALLS = 2500
"""The most calls that are drawn one by one when the tree has all the room."""


class Detail(StrEnum):
    """The level of detail, which chooses the steps to stop at. It never renumbers them."""

    CHECKS = "checks"
    MOVES = "moves"
    SOLUTIONS = "solutions"


class DisplayOptions(NamedTuple):
    """The viewer's choices of how a moment is shown."""

    labels: Labels = Labels.FROM_ZERO
    language: str = "Python"
    shading: bool = False
    tree_limit: int = 320
    """The most calls to draw one by one; larger subtrees are folded."""
    textbook_tree: bool = False
    """Whether plain backtracking's tree takes the form that textbooks print."""
    unseen: frozenset[Literal["sentence", "variables", "states"]] = frozenset()
    """The parts that nobody will have time to read. A story may leave them out."""


class Story(ABC):
    """Something that can be played: a method's run, a race, or a learner's program."""

    timeline: Timeline
    title: str
    run: Run | None = None
    """The search that it plays, if it is a run of one of our methods."""
    languages: tuple[str, ...] = ("Python",)
    caution: ClassVar[str] = ""
    """A warning, shown wherever a flawed method appears."""
    finds_all: ClassVar[bool] = False
    """Whether it is sure to find every solution of its board."""

    @property
    def full_title(self) -> str:
        """The title, with whatever else tells this run from others: "Backtracking, 8 × 8"."""
        return self.title

    @abstractmethod
    def scene(self, moment: Moment, options: DisplayOptions) -> Scene:
        """What to show at a moment."""

    @abstractmethod
    def is_move(self, moment: Moment) -> bool:
        """Whether the Moves level of detail stops here."""

    @abstractmethod
    def next_run_of(self, moment: Moment, anchor: str) -> Work[Moment | None]:
        """The next moment at which a line of the listing runs."""

    def variables_of(self, moment: Moment, depth: int) -> tuple[Variable, ...]:
        """All the variables of one of a moment's frames, if its card does not say them all."""
        return ()

    def stops_at(self, moment: Moment, detail: Detail) -> bool:
        if detail is Detail.MOVES:
            return self.is_move(moment)
        return detail is Detail.CHECKS or moment.kind == "solution"

    def tree(self, moment: Moment, options: DisplayOptions) -> Tree:
        unfolded = self.timeline.unfold(moment, options.tree_limit)
        whole = options.tree_limit >= WHOLE_TREE_CALLS
        return Tree(moment.size, moment.step, moment.frames, unfolded, options.labels, whole=whole)

    def solutions(self, fundamental: bool = False) -> Iterator[Columns | Progress]:
        """The solutions that it reaches, or the smallest of each of their families."""
        found = _solutions_reached(self.timeline)
        return one_of_each_family(found) if fundamental else found


def _solutions_reached(timeline: Timeline) -> Iterator[Columns | Progress]:
    """The solutions on a counted timeline. If they are of several sizes, those of the last."""
    last = timeline.totals and (yield from timeline.solution(timeline.totals.solutions))
    for number in count(1):
        moment = yield from timeline.solution(number)
        if moment is None or last is None:
            return
        if Position(last.size, frozenset(moment.queens)).status == "solution":
            yield columns_of(moment.queens)
        yield Progress(number)
