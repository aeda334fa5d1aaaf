"""The pane of the chessboard."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QRectF

from queens_gui.drawing import changes
from queens_gui.drawing.board import Grid, paint_board
from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.table import cell_text, paint_table
from queens_gui.i18n import fill, in_series, tr
from queens_gui.puzzle.rules import Square, attackers, line_of_attack
from queens_gui.tutor.scene import Board, Scene
from queens_gui.tutor.wording import about_board, about_square
from queens_gui.ui.stage.panes.pane import Pane

_BY_ROW = {
    "several": tr("Attacked by the queens in rows {others} and {last}."),
    "row": tr("Attacked by the queen in row {last}, in the same row."),
    "column": tr("Attacked by the queen in row {last}, in the same column."),
    "diagonal": tr("Attacked by the queen in row {last}, on the same diagonal."),
}
_BY_COLUMN = {
    "several": tr("Attacked by the queens in columns {others} and {last}."),
    "row": tr("Attacked by the queen in column {last}, in the same row."),
    "column": tr("Attacked by the queen in column {last}, in the same column."),
    "diagonal": tr("Attacked by the queen in column {last}, on the same diagonal."),
}


class BoardPane(Pane[Square]):
    """Shows the board. Pointing at a square shows who attacks it, unless that is being asked."""

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        scene, square = self.scene, self.pointed
        if scene.table:
            paint_table(canvas, rect, scene.table)
        if (board := scene.board) and square and not scene.asking and max(square) < board.size:
            lines = tuple((queen, square) for queen in attackers(square, board.queens))
            note = attack_note(board, square)
            scene = scene._replace(board=board._replace(attacks=board.attacks + lines, note=note))
        paint_board(canvas, rect, scene, self.transition)

    def changes(self, before: Scene, after: Scene) -> list[QRectF]:
        return changes.in_board(self.area, before, after)

    def spots(self) -> Mapping[Square, QRectF]:
        if (board := self.scene.board) is None:
            return {}
        return _squares(self.area.getRect(), board.size)

    def tip(self, spot: Square) -> str:
        board = self.scene.board
        assert board is not None
        if self.scene.asking:
            return board.labels.square_title(spot, board.size)
        return about_square(board, spot)

    def rich_tip(self, spot: Square) -> str:
        return ""  # a tooltip would hide the squares; the note under the board says it

    def spoken(self) -> str:
        if table := self.scene.table:
            return ". ".join([table.name, *(" ".join(map(cell_text, row)) for row in table.rows)])
        return about_board(self.scene.board) if self.scene.board else ""


def attack_note(board: Board, square: Square) -> str:
    """Who attacks a square, in few enough words to fit under the board."""
    queens, labels = attackers(square, board.queens), board.labels
    if not queens and square in board.queens:
        return tr("No other queen attacks this one.")
    if not queens:
        return tr("No queen attacks this square.")
    names = (labels.col(c) if board.by_column else labels.row(r, board.size) for r, c in queens)
    *others, last = names
    notes = _BY_COLUMN if board.by_column else _BY_ROW
    note = notes["several" if others else line_of_attack(queens[0], square)]
    return fill(note, others=in_series(others), last=last)


@lru_cache(maxsize=4)
def _squares(pane: tuple[float, float, float, float], size: int) -> dict[Square, QRectF]:
    grid = Grid.of_pane(QRectF(*pane), size)
    return {square: grid.square(square) for square in product(range(size), range(size))}
