"""The scenes of min-conflicts."""

from collections.abc import Iterator
from functools import lru_cache

from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Columns, Square, attackers, conflicts
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.solvers import min_conflicts
from queens_gui.search.solvers.min_conflicts import STARTS, MinConflictsState
from queens_gui.search.work import Progress
from queens_gui.tutor.listing import Listing
from queens_gui.tutor.methods.method import Method
from queens_gui.tutor.methods.min_conflicts_words import EXPLANATIONS, WORDS
from queens_gui.tutor.methods.row_by_row import Legend, square_of
from queens_gui.tutor.scene import Board, Call, Counter, Gallery, LineMark, Scene, Variable
from queens_gui.tutor.story import DisplayOptions
from queens_gui.tutor.wording import fields, worded_scene

LEGEND: Legend = (
    # Translators: In the board's legend, of the number on a square. Short.
    ("number", tr("how many queens attack it")),
    # Translators: In the board's legend: the square that a queen has just left. Short.
    ("ring", tr("moved from")),
)

NEAREST_MARKED = {
    "starts": "scatter",
    **dict.fromkeys(("loop", "base-test", "check", "count"), "survey"),
    **dict.fromkeys(("patience", "chance"), "pick"),
    "best": "move",
    "seed": "set-up",
}


class MinConflicts(Method):
    """The method that repairs a full board, one queen at a time."""

    name = "min-conflicts"
    # Translators: The name of a method of solving the puzzle.
    title = tr("Min-conflicts")
    summary = tr(
        "Scatters the queens, then moves attacked ones to better squares; finds one solution."
    )
    answer_sizes = range(1, 50_001)
    finds_all = False
    seeded = True
    explanations = EXPLANATIONS
    nearest_marked = NEAREST_MARKED
    moves = frozenset({"scatter", "pick", "move", "stuck", "solution", "return"})

    @classmethod
    def answers(cls, run: Run) -> Iterator[Columns | Progress]:
        cls.check(run, cls.answer_sizes)
        return min_conflicts.solution(run.size, run.seed)

    def events(self) -> Iterator[Event]:
        return min_conflicts.solve(self.run.size, self.run.seed)

    def listing(self, language: str) -> Listing:
        return super().listing(language).assigning("seed", self.run.seed)

    def running(self, moment: Moment, event: Event) -> tuple[LineMark, ...]:
        if situation(moment) == "survey":
            return (LineMark("survey", "running"),)
        return (LineMark("solution" if moment.solutions else moment.kind, "running"),)

    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        labels, state, now = options.labels, state_of(moment), situation(moment)
        pairs = len(attacking_pairs(state.boards[-1]))
        named = fields(moment, labels) | {
            "seed": self.run.seed,
            "start": state.start,
            "moves": state.moves,
            "pairs": pairs,
        }
        if square := square_of(moment):
            named["attackers"] = min_conflicts.conflicts(state.boards[-1], square)
        recent = tuple(with_conflicts(board, labels) for board in state.boards if board)
        return worded_scene(moment, WORDS[now], named)._replace(
            board=board(moment, state, now, labels),
            calls=calls(moment, state),
            variables=variables(moment, state),
            gallery=Gallery(tr("Latest boards"), recent),
            counters=(
                Counter("starts", state.start),
                Counter("squares tried", moment.tries),
                Counter("conflicts", pairs),
                Counter("solutions", moment.solutions, good=True),
            ),
        )


def state_of(moment: Moment) -> MinConflictsState:
    """The solver's state, which has an empty board before the first start."""
    state = moment.state
    return state if isinstance(state, MinConflictsState) else MinConflictsState(0, 0, ((),))


def situation(moment: Moment) -> str:
    """The key in WORDS for a moment."""
    state = state_of(moment)
    match moment.kind:
        case "try" if state.row is None:
            return "survey"
        case "move" if state.boards[-1] == state.boards[-2]:
            return "stay"
        case "stuck" if state.start == STARTS:
            return "last-stuck"
        case "return" if moment.solutions:
            return "finished"
        case "return":
            return "impossible" if moment.size in (2, 3) else "gave-up"
    return moment.kind


@lru_cache(maxsize=16)
def attacking_pairs(columns: Columns) -> tuple[tuple[Square, Square], ...]:
    return tuple(conflicts(enumerate(columns)))


def with_conflicts(columns: Columns, labels: Labels) -> Board:
    pairs = attacking_pairs(columns)
    queens = frozenset(enumerate(columns))
    return Board(len(columns), queens, labels, attacks=pairs, solved=bool(columns) and not pairs)


def board(moment: Moment, state: MinConflictsState, now: str, labels: Labels) -> Board:
    """The board with every conflict or, while one square is in question, only with its own."""
    square, columns = square_of(moment), state.boards[-1]
    shown = with_conflicts(columns, labels)._replace(
        size=moment.size,
        solved=bool(moment.solutions),
        legend=LEGEND,
    )
    if square is None:
        return shown
    row, col = square
    others = [queen for queen in moment.queens if queen[0] != row]
    numbered = [square] if now == "survey" else [(row, c) for c in range(moment.size)]
    return shown._replace(
        row=row,
        col=col,
        probe=None if square in shown.queens else square,
        attacks=tuple((queen, square) for queen in attackers(square, others)),
        rings=frozenset({(row, state.boards[-2][row])} if now == "move" else ()),
        numbers=tuple((each, min_conflicts.conflicts(columns, each)) for each in numbered),
    )


def calls(moment: Moment, state: MinConflictsState) -> tuple[Call, ...]:
    if moment.finished:
        return (Call("solve()", "", "returning", result="queens" if moment.solutions else "None"),)
    start = f"start = {state.start}" if state.start else ""
    return (Call("solve()", start, "running"),) if moment.frames else ()


def variables(moment: Moment, state: MinConflictsState) -> tuple[Variable, ...]:
    if not state.start:
        return ()
    square = square_of(moment)
    return (
        Variable("queens", tuple(map(str, state.boards[-1])), (square[0],) if square else ()),
        Variable("moves", str(state.moves)),
    )
