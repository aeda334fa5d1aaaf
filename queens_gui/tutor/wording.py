"""The pieces from which sentences about a moment are made."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from queens_gui.i18n import fill, joined, number, tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Columns, Line, Square, attackers, line_of_attack
from queens_gui.search.moment import Moment
from queens_gui.tutor.scene import Board, Scene, Tone

Words = tuple[Tone, str, str]
"""The tone of a step, what happened, and why or what comes next."""

Fields = Mapping[str, Any]
Template = str | Callable[[Fields], str]
"""A translated sentence with named fields. One whose form depends on a field is a function."""
StepTemplates = tuple[Tone, Template, Template]
"""`Words` before their fields are filled."""

NOT_SAFE: dict[Line, str] = {
    # Translators: {by} is the number of the attacking queen's row.
    "column": tr(
        "Row {row}, column {col} is not safe: the queen in row {by} is in the same column."
    ),
    # Translators: {by} is the number of the attacking queen's row.
    "diagonal": tr(
        "Row {row}, column {col} is not safe: the queen in row {by} is on the same diagonal."
    ),
}
"""Why a square of an empty row is refused."""

_ATTACKER: dict[Line, str] = {
    "row": tr("The queen in {square} is in the same row."),
    "column": tr("The queen in {square} is in the same column."),
    "diagonal": tr("The queen in {square} is on the same diagonal."),
}

_LIST_WIDTH = 38


def cut_middle(text: str, room: int) -> str:
    """A text in at most so many characters, with both its ends."""
    return text if len(text) <= room else f"{text[: room // 2]}…{text[-((room - 1) // 2) :]}"


def fields(moment: Moment, labels: Labels) -> dict[str, Any]:
    """The named fields that a sentence about this moment may use.

    Rows and columns go by the board's labels. Calls are code, so they hold the code's values.
    """
    size = moment.size
    named: dict[str, Any] = {
        "n": size,
        "top": labels.row(0, size),
        "solutions": moment.solutions,
        "number": number(moment.solutions),
    }
    if event := moment.event:
        named |= {"row": labels.row(event.row, size), "above": labels.row(event.row - 1, size)}
        named |= calls_around(event.row)
        if event.col is not None:
            named |= {"col": labels.col(event.col), "next_col": labels.col(event.col + 1)}
            if event.by:
                named["by"] = labels.row(event.by[0], size)
                named["line"] = line_of_attack(event.by, (event.row, event.col))
    if len(moment.frames) > 1 and (square := moment.frames[-2].square):
        named["waiting_col"] = labels.col(square[1])
    return named


def calls_around(row: int) -> dict[str, str]:
    """The fields for a row's call, for its caller and for the call that it makes."""
    return {"caller": f"solve({row - 1})", "this": f"solve({row})", "callee": f"solve({row + 1})"}


def worded_scene(moment: Moment, templates: StepTemplates, named: Fields) -> Scene:
    """A scene with only its words."""
    tone, sentence, remark = templates
    return Scene(moment.step, _filled(sentence, named), _filled(remark, named), tone)


def _filled(template: Template, named: Fields) -> str:
    return fill(template, **named) if isinstance(template, str) else template(named)


def more_boards(count: int) -> str:
    """What stands in a list for the boards that are not shown."""
    # Translators: Stands for the boards left out of a list: [[0, 2], …5 more, [3, 1]]. Very short.
    return trn("…{count:,} more", "…{count:,} more", count)


def list_of_boards(boards: Sequence[Columns], count: int) -> str:
    """The first `count` boards as a program prints them: the last, and others as they fit."""
    for first in (2, 1, 0):
        shown = [*range(min(first, count - 1)), count - 1] if count else []
        parts = [str(list(boards[i])) for i in shown]
        if count > len(parts):
            parts.insert(-1, more_boards(count - len(parts)))
        if len(text := f"[{', '.join(parts)}]") <= _LIST_WIDTH:
            break
    return text


def about_board(board: Board) -> str:
    """A board's size and queens, for a screen reader."""
    queens = "; ".join(board.labels.square(queen, board.size) for queen in sorted(board.queens))
    if not queens:
        return tr("An empty board, {size} by {size}.", size=board.size)
    return tr("A board of {size} by {size}. Queens: {queens}.", size=board.size, queens=queens)


def about_square(board: Board, square: Square) -> str:
    """A sentence on which queens attack a square, for someone pointing at it."""
    labels, size = board.labels, board.size
    if queens := attackers(square, board.queens):
        reasons = (
            fill(_ATTACKER[line_of_attack(queen, square)], square=labels.square(queen, size))
            for queen in queens
        )
        # Translators: {square} is "Row 2, column 3". A sentence on each attacker follows.
        attacked = tr("{square} is attacked.", square=labels.square_title(square, size))
        return joined(attacked, *reasons)
    here = labels.square(square, size)
    if square in board.queens:
        return tr("A queen stands in {square}. No other queen attacks it.", square=here)
    return tr("No queen attacks {square}.", square=here)
