"""The scenes of recursion by levels."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from queens_gui.errors import InputError
from queens_gui.i18n import tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Columns
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.solvers import levels
from queens_gui.search.solvers.levels import LevelsState
from queens_gui.search.work import Progress
from queens_gui.tutor.listing import LANGUAGES
from queens_gui.tutor.methods import row_by_row
from queens_gui.tutor.methods.levels_words import EXPLANATIONS, WORDS
from queens_gui.tutor.methods.method import Method, failed
from queens_gui.tutor.scene import Board, Call, Counter, LineMark, Scene, Shelf, Variable
from queens_gui.tutor.story import DisplayOptions
from queens_gui.tutor.wording import fields, list_of_boards, worded_scene

SHELF_WIDTH = 10

LEGEND: row_by_row.Legend = (
    # Translators: In the board's legend: this column already has a queen. Short.
    ("shade", tr("column covered")),
    row_by_row.CROSS_LEGEND,
    # Translators: In the board's legend: the board made with this square was kept. Short.
    ("ring", tr("kept")),
)

NEAREST_MARKED = {
    "base-test": "call",
    "shelf": "take",
    **dict.fromkeys(("loop", "covered", "check", "check-loop"), "try"),
    "safe": "place",
}


class Levels(Method):
    """The method whose calls go all the way down, and build longer boards on the way back."""

    name = "levels"
    # Translators: The name of a method of solving the puzzle.
    title = tr("Level by level")
    summary = tr("Builds every safe board from the safe boards with one row fewer.")
    sizes = range(1, 11)
    answer_sizes = range(1, 15)
    languages = tuple(language for language in LANGUAGES if language != "C")
    explanations = EXPLANATIONS
    nearest_marked = NEAREST_MARKED
    moves = frozenset({"call", "take", "place", "solution", "return"})

    @classmethod
    def answers(cls, run: Run) -> Iterator[Columns | Progress]:
        return cls.shelf(run, run.size)

    @classmethod
    def shelf(cls, run: Run, rows: int) -> Iterator[Columns | Progress]:
        """The safe boards that have only so many rows."""
        cls.check(run, cls.answer_sizes)
        if not 1 <= rows <= run.size:
            raise InputError(
                tr(
                    "--rows must be from 1 to the size, {size}, not {rows}.",
                    size=run.size,
                    rows=rows,
                )
            )
        return levels.shelf(rows, run.size)

    def events(self) -> Iterator[Event]:
        return levels.solve(self.run.size, self.run.size)

    def boards_held(self, state: Hashable) -> int:
        assert isinstance(state, LevelsState)
        smaller = len(state.shelves[state.row - 1]) if state.row else 0
        return smaller + (state.kept if state.row < self.run.size - 1 else 0)

    def running(self, moment: Moment, event: Event) -> tuple[LineMark, ...]:
        if event.kind == "reject":
            return failed("try", "diagonal")
        if event.row == 0 and event.kind != "call":
            return (LineMark("base", "running"),)
        return (LineMark("place" if event.kind == "solution" else event.kind, "running"),)

    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        state = (
            moment.state if isinstance(moment.state, LevelsState) else LevelsState(0, 0, 0, [[]])
        )
        named = fields(moment, options.labels) | level_fields(moment, state)
        titles = (f"boards(m={frame.row + 1}, n={moment.size})" for frame in moment.frames)
        on_shelves = sum(map(len, state.shelves[: state.row])) + state.kept
        return worded_scene(moment, WORDS[situation(moment, state)], named)._replace(
            board=board(moment, options.labels),
            calls=calls(moment, titles, state.kept, moment.event.col if moment.event else None),
            variables=variables(moment, state),
            shelves=shelves(moment, state),
            counters=(
                Counter("calls", moment.calls),
                Counter("squares tried", moment.tries),
                Counter("boards made", on_shelves),
                Counter("solutions", moment.solutions, good=True),
            ),
        )


def shelf_of(
    title: str, boards: Sequence[Columns], total: int, active: int | None, row: int | None = None
) -> Shelf:
    """A shelf of the first `total` boards, showing those around the active one, or the newest."""
    end = total if active is None else min(total, max(SHELF_WIDTH, active + SHELF_WIDTH // 2))
    first = max(0, end - SHELF_WIDTH)
    shown = tuple(frozenset(enumerate(board)) for board in boards[first:end])
    return Shelf(title, total, shown, None if active is None else active - first, row)


def situation(moment: Moment, state: LevelsState) -> str:
    """The key in WORDS for a moment."""
    event, size = moment.event, moment.size
    if event is None:
        return "start"
    if moment.finished:
        return "finished-alone" if size == 1 else "finished" if state.kept else "finished-empty"
    match event.kind:
        case "call" if moment.step == 1:
            return "only-call" if size == 1 else "first-call"
        case "call" | "place" if event.row == 0:
            return f"base-{event.kind}"
    return event.kind


def level_fields(moment: Moment, state: LevelsState) -> dict[str, object]:
    m, n = moment.frames[-1].row + 1 if moment.frames else moment.size, moment.size
    return {
        "this": f"boards({m}, {n})",
        "caller": f"boards({m + 1}, {n})",
        "rows": m,
        "fewer_rows": m - 1,
        "more_rows": m + 1,
        "taken": state.taken,
        "smaller": len(state.shelves[state.row - 1]),
        "kept": state.kept,
        "list": str(list(moment.columns)),
    }


def board(moment: Moment, labels: Labels) -> Board:
    """The board being extended, with what became of each column so far."""
    shown = row_by_row.board(moment, labels)._replace(crosses=frozenset(), legend=LEGEND)
    if not moment.event or moment.kind in ("call", "return"):
        return shown
    row, col = moment.event.row, moment.event.col
    smaller = tuple(c for _, c in moment.queens[:row])
    decided = {(row, c) for c in range((col or 0) + (moment.kind == "reject")) if c not in smaller}
    crosses = frozenset(sq for sq in decided if levels.diagonal_attacker(smaller, sq[1]))
    return shown._replace(
        shaded=frozenset((row, c) for c in smaller),
        crosses=crosses,
        rings=frozenset(decided - crosses),
    )


def calls(
    moment: Moment, titles: Iterable[str], returned: int, col: int | None = None
) -> tuple[Call, ...]:
    """The stack of calls that each return a list of boards."""
    stack = [Call(title, "", "waiting") for title in titles]
    if moment.kind == "return":
        boards = trn("{count:,} board", "{count:,} boards", returned)
        stack[-1] = stack[-1]._replace(state="returning", result=boards)
    elif stack:
        stack[-1] = Call(stack[-1].title, "" if col is None else f"col = {col}", "running")
    return tuple(stack)


def variables(moment: Moment, state: LevelsState) -> tuple[Variable, ...]:
    """The running call's lists. The base case and the calls on the way down have none."""
    if state.row == 0:
        return (Variable("m", str(moment.frames[-1].row + 1)),) if moment.frames else ()
    smaller, kept = state.shelves[state.row - 1 : state.row + 1]
    return (
        Variable("smaller", list_of_boards(smaller, len(smaller))),
        Variable("board", tuple(map(str, smaller[state.taken - 1]))),
        Variable("kept", list_of_boards(kept, state.kept)),
    )


def shelves(moment: Moment, state: LevelsState) -> tuple[Shelf, ...]:
    def shelf(row: int) -> Shelf:
        boards = state.shelves[row] if row <= state.row else []
        total = state.kept if row == state.row else len(boards)
        active = None
        if row == state.row - 1 and moment.kind != "return":
            active = state.taken - 1
        elif row == state.row and moment.kind in ("place", "solution"):
            active = total - 1
        title = trn("{count:,} row", "{count:,} rows", row + 1)
        return shelf_of(title, boards, total, active, row)

    return tuple(map(shelf, range(moment.size)))
