"""The worksheet's table, in which the moves of the search are traced.

Plain backtracking is given in words: its code is what learners write for homework.
"""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QRectF

from queens_gui.drawing.board import GUTTER
from queens_gui.drawing.canvas import Canvas, Draw
from queens_gui.drawing.rows import HEAD
from queens_gui.drawing.theme import TextStyle
from queens_gui.export.paper import PRINT
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.sheet import BODY, LEGEND, Section, paint_small_board
from queens_gui.export.worksheet.table import FillInTable, rows_under
from queens_gui.i18n import joined, tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Square
from queens_gui.search.moment import Moment
from queens_gui.tutor.scene import Scene

LARGEST = 16
"""Beyond this, the squares are too small to draw in."""
ABOVE_TABLE = 300
FIRST_ROWS = rows_under(ABOVE_TABLE)
_BOARD_SIDE = 196
_WIDTHS = (150, 140, 64)
_CALL_HEADS = tr("Running call"), tr("What it does")
_QUEEN_HEADS = {
    False: (tr("Column"), tr("Then the column of each row's queen")),
    True: (tr("Row"), tr("Then the row of each column's queen")),
}
"""For a search that goes by row, and one that goes by column."""
MOVES = {
    # Translators: This and the next three say in a narrow column of a table what a call does.
    "place": tr("places a queen"),
    "backtrack": tr("takes it back"),
    "return": tr("returns"),
    "solution": tr("stores a solution"),
}
_RULES = tr(
    "Each row has a call of its own, and solve(0) has the top row. "
    "A call tries the squares of its row from left to right.\n\n"
    "On a safe square it places a queen, and waits for the next row's call. "
    "When that returns, it takes the queen back and goes on.\n\n"
    "A call with no square left returns. "
    "The call after the last row stores a solution, and then returns.\n\n"
    "An unsafe square is passed over, and gets no line in the table."
)


def trace_sections(request: ExportRequest, start: Moment, moves: list[Moment]) -> list[Section]:
    """The pages on which plain backtracking is traced."""
    scene = request.story.scene(start, request.options)
    assert scene.board is not None
    rules = joined(_RULES, scene.board.labels.counting_note(scene.board.size))
    calls = [f"solve({move.event.row})" for move in moves if move.event]
    table = table_of_moves(zip(calls, moves, strict=True), request.size, scene.board.labels)
    task = tr(
        "Write each move: a call places a queen, takes it back, stores a solution or returns."
    )
    return table.sections(tr("Trace the search"), task, introduction(rules, scene), ABOVE_TABLE)


def introduction(rules: str, start: Scene) -> Draw:
    """What stands above the table: the rules, and the board to start from."""
    board = start.board
    assert board is not None
    where = (
        joined(tr("Start here."), start.sentence, LEGEND)
        if start.step
        else tr("Start from the empty board.")
    )
    left = BODY.right() - GUTTER - _BOARD_SIDE - 2

    def paint(canvas: Canvas) -> None:
        room = QRectF(BODY.x(), BODY.y() + 8, left - BODY.x() - 30, ABOVE_TABLE - 16)
        head = QRectF(room.x(), room.y(), room.width(), 20)
        canvas.text(head, tr("How the search moves"), PRINT.text, TextStyle(14, bold=True))
        canvas.paragraph(room.adjusted(0, 28, 0, 0), rules, PRINT.text, TextStyle(13))
        under = QRectF(left - 20, BODY.y() + HEAD + _BOARD_SIDE - 10, BODY.right() - left + 20, 72)
        canvas.paragraph(under, where, PRINT.quiet, TextStyle(11), "right")
        paint_small_board(canvas, left, BODY.y() - 16, _BOARD_SIDE, board)

    return paint


def table_of_moves(
    moves: Iterable[tuple[str, Moment]],
    size: int,
    labels: Labels,
    by_column: bool = False,
    words: Mapping[str, str] = MOVES,
) -> FillInTable:
    """A row for each move, which comes with the call that makes it."""

    def choice(square: Square) -> str:
        return labels.row(square[0], size) if by_column else labels.col(square[1])

    def row_of(call: str, move: Moment) -> list[str]:
        event = move.event
        assert event is not None
        chosen = {queen[by_column]: choice(queen) for queen in move.queens}
        square = "–" if event.col is None else choice((event.row, event.col))
        return [call, words[event.kind], square, *(chosen.get(line, "–") for line in range(size))]

    widths = [*_WIDTHS, *[(BODY.width() - sum(_WIDTHS)) / size] * size]
    heads = _CALL_HEADS + _QUEEN_HEADS[by_column]
    return FillInTable(widths, heads, [row_of(*move) for move in moves], given=len(widths))
