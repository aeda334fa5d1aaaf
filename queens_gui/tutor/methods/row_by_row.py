"""The board, calls, variables and words of a search in which each call fills one row."""

from typing import Literal

from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Square
from queens_gui.search.moment import Moment
from queens_gui.tutor.scene import Board, Call, Scene, Symbol, Variable
from queens_gui.tutor.wording import StepTemplates, fields, more_boards, worded_scene

Legend = tuple[tuple[Symbol, str], ...]

# Translators: In the board's legend, of a square. Short.
CROSS_LEGEND: tuple[Symbol, str] = ("cross", tr("not safe"))
# Translators: In the board's legend: a queen stood here, and the search took it back. Short.
RING_LEGEND: tuple[Symbol, str] = ("ring", tr("queen taken back"))


def situation(moment: Moment) -> str:
    """The key in a method's words for a moment, which the method may refine."""
    if moment.event is None:
        return "start"
    if moment.finished:
        return "finished" if moment.solutions else "finished-empty"
    if moment.kind in ("call", "return") and moment.event.row == moment.size:
        return f"base-{moment.kind}"
    return "first-call" if moment.step == 1 else moment.kind


def scene(moment: Moment, labels: Labels, words: StepTemplates, **named: object) -> Scene:
    """All but the tree. `named` are fields for the words, besides the usual ones."""
    last_call = f"solve({moment.size})"
    return worded_scene(moment, words, fields(moment, labels) | named)._replace(
        board=board(moment, labels),
        calls=calls(moment),
        # Translators: In a narrow box of the call stack. {call} is code, such as solve(8).
        base_case=tr("{call}: base case", call=last_call),
        variables=variables(moment),
    )


def square_of(moment: Moment) -> Square | None:
    """The square that a step is about, if it has one."""
    event = moment.event
    return (event.row, event.col) if event and event.col is not None else None


def board(moment: Moment, labels: Labels) -> Board:
    """The queens, each call's crosses and rings, and the check in progress."""
    event, square = moment.event, square_of(moment)
    return Board(
        moment.size,
        frozenset(moment.queens),
        labels,
        row=event.row if event else None,
        col=event.col if event else None,
        probe=square if moment.kind in ("try", "reject") else None,
        attacks=((event.by, square),) if event and event.by and square else (),
        crosses=frozenset(cross for frame in moment.frames for cross in frame.crosses),
        rings=frozenset(ring for frame in moment.frames for ring in frame.rings),
        solved=moment.kind == "solution",
        legend=(CROSS_LEGEND, RING_LEGEND),
    )


def calls(moment: Moment) -> tuple[Call, ...]:
    """The call stack, with the values that the listing really holds."""
    innermost: Literal["returning", "running"] = (
        "returning" if moment.kind == "return" else "running"
    )
    return tuple(
        Call(
            f"solve(row={frame.row})",
            f"col = {frame.square[1]}" if frame.square else "",
            innermost if frame is moment.frames[-1] else "waiting",
            frame.row,
        )
        for frame in moment.frames
    )


def variables(moment: Moment) -> tuple[Variable, ...]:
    """The listing's two lists, as it really holds them."""
    columns = dict(moment.queens)
    cells = tuple(str(columns.get(row, -1)) for row in range(moment.size))
    found = [str(list(solution)) for solution in moment.found]
    if earlier := moment.solutions - len(found):
        found.insert(0, more_boards(earlier))
    return (
        Variable("queens", cells, (moment.event.row,) if moment.event else (), empty="-1"),
        Variable("found", f"[{', '.join(found)}]"),
    )
