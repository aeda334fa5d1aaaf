"""The scenes of backtracking, in which one row is one call."""

from collections.abc import Iterator

from queens_gui.i18n import tr
from queens_gui.puzzle.rules import Columns
from queens_gui.search.answers import COUNT_LIMIT, solutions
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.solvers import backtracking
from queens_gui.search.timeline import Timeline
from queens_gui.search.work import Progress, Work, ready
from queens_gui.tutor.listing import LANGUAGES
from queens_gui.tutor.methods import row_by_row
from queens_gui.tutor.methods.backtracking_words import EXPLANATIONS, WORDS
from queens_gui.tutor.methods.method import OPENING_LINES, Method
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.story import DisplayOptions

NEAREST_MARKED = {"base-test": "call"}

_AS_MARKED = {"call", "base-test", "place", "recurse", "backtrack", "return", *OPENING_LINES}
"""The lines that are looked for by their marks, as in any method."""


class Backtracking(Method):
    """Plain backtracking from an empty board."""

    name = "backtracking"
    # Translators: The name of a method of solving the puzzle.
    title = tr("Backtracking")
    summary = tr("One queen to a row; back a row when no column is safe.")
    count_limit = COUNT_LIMIT
    languages = tuple(LANGUAGES)
    explanations = EXPLANATIONS
    nearest_marked = NEAREST_MARKED

    @classmethod
    def answers(cls, run: Run) -> Iterator[Columns | Progress]:
        return solutions(run.size)

    @classmethod
    def fundamental_answers(cls, run: Run) -> Iterator[Columns | Progress]:
        cls.check(run, cls.answer_sizes)
        return solutions(run.size, fundamental=True)

    def open_timeline(self) -> Timeline:
        return self.backtracking_timeline

    def events(self) -> Iterator[Event]:
        return backtracking.solve(self.run.size)

    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        scene = row_by_row.scene(moment, options.labels, WORDS[situation(moment)])
        tree = self.tree(moment, options)._replace(textbook=options.textbook_tree)
        return scene._replace(tree=tree)

    def next_run_of(self, moment: Moment, anchor: str) -> Work[Moment | None]:
        """The next moment at which a line runs.

        Rare lines are reached by a jump, since the next solution may be hours of steps away.
        The loop and every line of the safety function lead to the next check.
        """
        if moment.finished:
            return ready(None)
        if anchor == "solution":
            return self.timeline.solution(moment.solutions + 1)
        if anchor == "base-return":
            return self._after_next_solution(moment)
        if anchor == "print":
            in_call = moment if moment.frames else next(self.timeline.after(moment))
            return self.timeline.call_end(in_call, 0)
        if anchor in _AS_MARKED:
            return super().next_run_of(moment, anchor)
        return self.timeline.find_after(moment, lambda later: later.kind == "try")

    def _after_next_solution(self, moment: Moment) -> Work[Moment | None]:
        number = moment.solutions + (moment.kind != "solution")
        solution = yield from self.timeline.solution(number)
        return solution and next(self.timeline.after(solution))


def situation(moment: Moment) -> str:
    """The key in WORDS for a moment."""
    usual, size = row_by_row.situation(moment), moment.size
    match usual:
        case "start" if size == 1:
            return "start-alone"
        case "try" if len(moment.frames) == 1:
            return "first-try"
        case "reject" | "backtrack" if moment.event and moment.event.col == size - 1:
            return f"last-{usual}"
        case "place" if len(moment.queens) == size:
            return "last-place"
        case "return" if not moment.frames[-1].rings:
            return "dead-end"
    return usual
