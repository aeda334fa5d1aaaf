"""The scenes of looking ahead."""

from collections.abc import Iterator
from functools import lru_cache

from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Columns, Square, line_between
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.search.solvers import look_ahead
from queens_gui.search.work import Progress
from queens_gui.tutor.methods import row_by_row
from queens_gui.tutor.methods.look_ahead_words import EXPLANATIONS, WORDS
from queens_gui.tutor.methods.method import Method
from queens_gui.tutor.scene import Board, Call, LineMark, Scene, Variable
from queens_gui.tutor.story import DisplayOptions
from queens_gui.tutor.wording import fields, worded_scene

NEAREST_MARKED = {
    "base-test": "call",
    **dict.fromkeys(("loop", "narrow", "check", "copy"), "place"),
    **dict.fromkeys(("rows", "squares"), "try"),
    **dict.fromkeys(("hope", "left"), "recurse"),
    "empty": "dead-end",
}

LOOKING = ("try", "remove", "dead-end")

LEGEND: row_by_row.Legend = (
    # Translators: In the board's legend, of a square that the newest queen attacks. Short.
    ("cross", tr("just removed")),
    # Translators: In the board's legend, of a square that an earlier queen attacks. Short.
    ("shade", tr("removed before")),
    # Translators: In the board's legend, of a queen. Short.
    ("ring", tr("taken back")),
)
# Translators: On a call's card. "solve" is the function's name in the code.
BASE_CASE = tr("solve: base case")


class LookAhead(Method):
    """The method in which each queen removes squares, so that dead ends are seen from afar."""

    name = "look-ahead"
    # Translators: The name of a method of solving the puzzle.
    title = tr("Look ahead")
    summary = tr("Each queen removes the squares it attacks; the row with the fewest goes next.")
    count_limit = 15
    explanations = EXPLANATIONS
    nearest_marked = NEAREST_MARKED
    moves = Method.moves | {"call", "dead-end"}

    @classmethod
    def answers(cls, run: Run) -> Iterator[Columns | Progress]:
        cls.check(run, cls.answer_sizes)
        return look_ahead.solutions(run.size)

    def events(self) -> Iterator[Event]:
        return look_ahead.solve(self.run.size)

    def running(self, moment: Moment, event: Event) -> tuple[LineMark, ...]:
        marks = super().running(moment, event)
        if event.kind == "dead-end":
            marks += (LineMark("narrow", "failed", "None"),)
        elif event.kind == "call" and event.row < moment.size:
            marks += (LineMark("choose", "running"),)
        return marks

    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        size, labels, event = moment.size, options.labels, moment.event
        # A call's own square is that of its queen, not the one that it looked at last.
        placed = [f._replace(square=q) for f, q in zip(moment.frames, moment.queens, strict=False)]
        moment = moment._replace(frames=(*placed, *moment.frames[len(placed) :]))
        shown = board(moment, labels)
        row = event.row if event else 0
        gone = shown.shaded | shown.crosses
        left = [col for col in range(size) if (row, col) not in gone]
        named = fields(moment, labels) | {"removed": len(shown.crosses), "left": len(left)}
        if moment.queens:
            queen_row, queen_col = moment.queens[-1]
            named["own_row"] = named["waiting_row"] = labels.row(queen_row, size)
            named["waiting_col"] = labels.col(queen_col)
        variables = row_by_row.variables(moment)
        if moment.kind in LOOKING:
            variables += (Variable(f"left[{row}]", str(left)),)
        elif event and row < size:
            variables += (Variable(f"safe[{row}]", str(left)),)
        return worded_scene(moment, WORDS[situation(moment)], named)._replace(
            board=shown,
            calls=calls(moment),
            variables=variables,
            tree=self.tree(moment, options),
        )


def situation(moment: Moment) -> str:
    """The key in WORDS for a moment."""
    if moment.kind == "place" and len(moment.queens) == moment.size:
        return "last-place"
    if moment.event and moment.kind == "remove":
        return "remove-column" if moment.event.col == moment.queens[-1][1] else "remove-diagonal"
    return row_by_row.situation(moment)


@lru_cache(maxsize=128)
def safe_squares(size: int, queens: tuple[Square, ...]) -> frozenset[Square]:
    """The squares that no queen attacks or stands on."""
    if not queens:
        return frozenset((row, col) for row in range(size) for col in range(size))
    before, newest = safe_squares(size, queens[:-1]), queens[-1]
    return frozenset(square for square in before if not line_between(square, newest)) - {newest}


def board(moment: Moment, labels: Labels) -> Board:
    """The board, with crosses on what the newest queen removes, and shade for earlier ones."""
    size, event, queens = moment.size, moment.event, moment.queens
    shown = row_by_row.board(moment, labels)
    crosses: frozenset[Square] = frozenset()
    earlier = queens
    if event and queens and moment.kind in ("place", "call", *LOOKING):
        earlier = queens[:-1]
        if moment.kind != "place":
            removed = safe_squares(size, earlier) - safe_squares(size, queens)
            reached = (event.row, size if event.col is None else event.col + (event.by is not None))
            crosses = frozenset(
                square
                for square in removed
                if square[0] != queens[-1][0] and (moment.kind == "call" or square < reached)
            )
    filled = {row for row, _ in (earlier if moment.kind == "place" else queens)}
    unsafe = safe_squares(size, ()) - safe_squares(size, earlier)
    return shown._replace(
        probe=row_by_row.square_of(moment) if moment.kind in LOOKING else None,
        crosses=crosses,
        crosses_fade=False,
        shaded=frozenset(square for square in unsafe if square[0] not in filled),
        legend=LEGEND,
    )


def calls(moment: Moment) -> tuple[Call, ...]:
    """The call stack. It takes the rows in any order, so it does not line up with the board."""
    return tuple(
        call._replace(
            title=f"solve: row = {frame.row}" if frame.row < moment.size else BASE_CASE,
            row=None,
        )
        for call, frame in zip(row_by_row.calls(moment), moment.frames, strict=True)
    )
