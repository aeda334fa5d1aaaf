"""The scenes of backtracking from pinned queens."""

from collections.abc import Iterator
from functools import partial

from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import conflicts
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.solvers import pinned
from queens_gui.tutor.listing import Listing, load_listing
from queens_gui.tutor.methods import backtracking, row_by_row
from queens_gui.tutor.methods.method import Method, waiting_on
from queens_gui.tutor.methods.pinned_words import EXPLANATIONS, WORDS
from queens_gui.tutor.scene import LineMark, Scene
from queens_gui.tutor.story import DisplayOptions

# Translators: Of a queen that was put on the board beforehand and never moves. One short word.
_PINNED = tr("pinned")
LEGEND: row_by_row.Legend = (("pin", _PINNED), row_by_row.CROSS_LEGEND, row_by_row.RING_LEGEND)

NEAREST_MARKED = {
    "base-test": "call",
    **dict.fromkeys(("loop", "check", "check-loop"), "try"),
    "safe": "place",
    "pinned": "set-up",
}


class PinnedBacktracking(Method):
    """Backtracking in which a call skips its row if that has a pinned queen."""

    name = backtracking.Backtracking.name
    # Translators: The name of a method of solving the puzzle.
    title = tr("Backtracking from pinned queens")
    summary = tr("Fills the empty rows around queens that stay where they are.")
    takes_pins = True
    finds_all = False
    explanations = EXPLANATIONS
    nearest_marked = NEAREST_MARKED
    moves = Method.moves | {"skip"}

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        check_pins(run)
        self._pins = dict(sorted(run.pinned))

    def events(self) -> Iterator[Event]:
        return pinned.solve(self.run.size, self.run.pinned)

    def listing(self, language: str) -> Listing:
        return load_listing("pinned", "Python", self.run.size).assigning("pinned", self._pins)

    def running(self, moment: Moment, event: Event) -> tuple[LineMark, ...]:
        if event.kind == "return" and event.row in self._pins:
            return (LineMark("skip-return", "running"),)
        return super().running(moment, event)

    def waiting(self, moment: Moment) -> tuple[LineMark, ...]:
        callers = moment.frames[:-1]
        skipping = sum(frame.row in self._pins for frame in callers)
        return waiting_on("hand-on", skipping) + waiting_on("recurse", len(callers) - skipping)

    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        words, pins = WORDS[self._situation(moment)], self._pins
        scene = row_by_row.scene(moment, options.labels, words, pins=len(pins))
        return scene._replace(
            board=scene.board
            and scene.board._replace(pinned=frozenset(pins.items()), legend=LEGEND),
            calls=tuple(
                call._replace(variables=_PINNED) if call.row in pins else call
                for call in scene.calls
            ),
            tree=self.tree(moment, options),
        )

    def _situation(self, moment: Moment) -> str:
        if moment.event is None:
            return "start-full" if len(self._pins) == moment.size else "start"
        usual = backtracking.situation(moment)
        if moment.event.row in self._pins and not moment.finished:
            return {"call": f"pinned-{usual}", "return": "skip-return"}.get(moment.kind, usual)
        return "try" if usual == "first-try" else usual


def check_pins(run: Run) -> None:
    """Refuse queens from which no search can start."""
    where = partial(Labels.FROM_ZERO.square, size=run.size)
    for number, queen in enumerate(run.pinned):
        if not all(0 <= part < run.size for part in queen):
            raise InputError(
                tr(
                    "The pinned queen in {square} is off the board: "
                    "rows and columns go from 0 to {last}.",
                    square=where(queen),
                    last=run.size - 1,
                )
            )
        if queen in run.pinned[:number]:
            raise InputError(
                # Translators: "(from 0)" says that rows and columns are counted from 0.
                tr("Two queens are pinned in {square} (from 0). Remove one.", square=where(queen))
            )
    for first, second in conflicts(run.pinned):
        raise InputError(
            # Translators: "(from 0)" says that rows and columns are counted from 0.
            tr(
                "The pinned queens in {square} and {other} (from 0) attack each other. "
                "Move or remove one.",
                square=where(first),
                other=where(second),
            )
        )
