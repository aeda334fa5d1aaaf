from PySide6.QtCore import QRectF

from queens_gui.drawing import changes
from queens_gui.tutor.scene import Board, Scene


def test_the_crosses_of_earlier_rows_are_repainted_when_no_row_is_being_worked_on(qapp):
    board = Board(8, crosses=frozenset({(1, 0), (6, 2)}), row=6)
    before, after = (Scene(1, "", board=board._replace(row=row)) for row in (6, None))
    pane = QRectF(0, 0, 500, 500)
    assert changes.in_board(pane, before, after) == [pane]
