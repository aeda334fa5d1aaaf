"""The scenes of brute force."""

from collections.abc import Iterator
from math import factorial

from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Columns, conflicts
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.solvers import brute_force
from queens_gui.search.work import Progress
from queens_gui.tutor.methods import row_by_row
from queens_gui.tutor.methods.brute_force_words import EXPLANATIONS, WORDS
from queens_gui.tutor.methods.method import Method, failed
from queens_gui.tutor.scene import Board, LineMark, Scene
from queens_gui.tutor.story import DisplayOptions

NEAREST_MARKED = {
    "base-test": "call",
    **dict.fromkeys(("loop", "free"), "place"),
    **dict.fromkeys(("check", "check-loop"), "try"),
    "safe": "solution",
}


class BruteForce(Method):
    """The method that fills the whole board before it looks at a diagonal."""

    name = "brute-force"
    # Translators: The name of a method of solving the puzzle.
    title = tr("Brute force")
    summary = tr("One queen to each row and column; diagonals are checked only on the full board.")
    sizes = answer_sizes = range(1, 9)
    explanations = EXPLANATIONS
    nearest_marked = NEAREST_MARKED
    moves = Method.moves | {"reject"}

    @classmethod
    def answers(cls, run: Run) -> Iterator[Columns | Progress]:
        cls.check(run, cls.answer_sizes)
        return brute_force.solutions(run.size)

    def events(self) -> Iterator[Event]:
        return brute_force.solve(self.run.size)

    def running(self, moment: Moment, event: Event) -> tuple[LineMark, ...]:
        if event.kind == "reject":
            return failed("judge", "diagonal")
        return super().running(moment, event)

    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        size, labels = moment.size, options.labels
        if len(moment.frames) > size:  # the base case tries squares, but has none of its own
            base_case = moment.frames[-1]._replace(square=None, crosses=())
            moment = moment._replace(frames=(*moment.frames[:-1], base_case))
        scene = row_by_row.scene(moment, labels, WORDS[situation(moment)], boards=factorial(size))
        return scene._replace(board=board(moment, labels), tree=self.tree(moment, options))


def situation(moment: Moment) -> str:
    """The key in WORDS for a moment."""
    usual, row = row_by_row.situation(moment), moment.event and moment.event.row
    match usual:
        case "try" if row == 0:
            return "first-try"
        case "reject" if row == moment.size - 1:
            return "last-reject"
        case "place" if conflicts(moment.queens):
            return "doomed-place"
    return usual


def board(moment: Moment, labels: Labels) -> Board:
    """The board, with a box on the square being tried, since that already has its queen."""
    shown = row_by_row.board(moment, labels)
    return shown._replace(
        probe=None,
        boxed=frozenset({shown.probe} if shown.probe else ()),
        # Translators: In the board's legend, of the square being checked. Short.
        legend=(("box", tr("being tried")), row_by_row.RING_LEGEND),
    )
