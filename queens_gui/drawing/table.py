"""A program's grid in the board's place: a maze, a Sudoku, a table of results."""

from collections import defaultdict
from functools import partial
from math import isqrt

from PySide6.QtCore import QLineF, QPointF, QRectF

from queens_gui.drawing.canvas import Canvas, Point, around, fitted, inset
from queens_gui.drawing.legend import Entry, paint_legend
from queens_gui.drawing.rows import FOOT, HEAD
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import tr
from queens_gui.puzzle.rules import Square
from queens_gui.tutor.scene import Table

_GUTTER = 24
_LARGEST_CELL = 64
_WALLS = {"#", "█", "■"}
_NOTHING = {"0", ".", "_", "-", "False"}


def cell_text(value: str) -> str:
    """A cell's value, with no quotes round a single character."""
    return value[1] if len(value) == 3 and value[0] == value[2] in "'\"" else value


def paint_table(canvas: Canvas, rect: QRectF, table: Table) -> None:
    theme, height, width = canvas.theme, len(table.rows), len(table.rows[0])
    room = rect.adjusted(_GUTTER, HEAD + 4, -8, -FOOT)
    side = max(1, min(_LARGEST_CELL, room.width() / width, room.height() / height))
    grid = QRectF(room.center().x() - side * width / 2, room.y(), side * width, side * height)

    def centre(square: Square) -> QPointF:
        return grid.topLeft() + QPointF(square[1] + 0.5, square[0] + 0.5) * side

    canvas.heading(inset(rect, 8, 0), table.name)
    alike = defaultdict[tuple[str, bool], list[Point]](list)
    for row, cells in enumerate(table.rows):
        for col, cell in enumerate(cells):
            at = centre((row, col))
            alike[cell_text(cell), (row, col) in table.filled].append((at.x(), at.y()))
    for look, centres in alike.items():
        canvas.stamps(look, side, centres, partial(_paint_cell, *look))
    _paint_lines(canvas, grid, table, side)
    _paint_indexes(canvas, grid, height, width)

    steps = zip(table.trail, table.trail[1:], strict=False)
    if all(abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 1 for a, b in steps) and not _is_sudoku(table):
        with canvas.saved(opacity=0.35):
            points = list(map(centre, table.trail))
            canvas.lines(list(map(QLineF, points, points[1:])), theme.accent, side * 0.14)
    for square in table.changed:
        _paint_frame(theme.back, canvas, around(centre(square), side))
    if table.here:
        _paint_frame(theme.accent, canvas, around(centre(table.here), side * 0.82))
    legend: list[Entry] = []
    if table.changed:
        legend.append((partial(_paint_frame, theme.back), tr("last change")))
    if table.trail:
        legend.append((partial(_paint_frame, theme.accent), tr("this call")))
    paint_legend(canvas, QRectF(grid.x(), grid.bottom() + 6, rect.right() - grid.x(), 20), legend)


def _paint_cell(text: str, filled: bool, canvas: Canvas, cell: QRectF) -> None:
    theme = canvas.theme
    if text in _WALLS:
        canvas.fill(inset(cell, -0.4), theme.faint)
        return
    canvas.fill(inset(cell, -0.4), theme.accent_soft if filled else theme.card)
    text = "" if text == "None" else text
    ink = theme.accent if filled else theme.quiet if text in _NOTHING else theme.text
    size = min(22, cell.height() * (0.36 if text in _NOTHING and not filled else 0.56))
    style = fitted(text, TextStyle(max(7, int(size)), bold=filled), cell.width() - 3, 7)
    canvas.text(cell, text, ink, style, "center")


def _paint_frame(ink: str, canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, None, ink, radius=3, width=min(2.5, max(1.5, rect.width() * 0.07)))


def _is_sudoku(table: Table) -> bool:
    """Whether it is a square of squares, with a number above 1 in it and none above its side."""
    side, texts = len(table.rows), {cell_text(cell) for row in table.rows for cell in row}
    numbers = {str(number) for number in range(1, side + 1)}
    square = side == len(table.rows[0]) == isqrt(side) ** 2
    return square and len(texts & numbers) > 2 and len(texts - numbers) <= 1


def _paint_lines(canvas: Canvas, grid: QRectF, table: Table, side: float) -> None:
    height, width = len(table.rows), len(table.rows[0])
    ys = [grid.y() + row * side for row in range(height + 1)]
    xs = [grid.x() + col * side for col in range(width + 1)]
    across = [QLineF(grid.x(), y, grid.right(), y) for y in ys]
    down = [QLineF(x, grid.y(), x, grid.bottom()) for x in xs]
    canvas.lines(across + down, canvas.theme.edge, 1)
    if _is_sudoku(table):
        canvas.lines(across[:: isqrt(height)] + down[:: isqrt(width)], canvas.theme.quiet, 1.6)


def _paint_indexes(canvas: Canvas, grid: QRectF, height: int, width: int) -> None:
    side, style = grid.width() / width, TextStyle(11)
    every = 1 if side >= 15 else 5
    for row in range(0, height, every):
        at = QPointF(grid.x() - _GUTTER / 2, grid.y() + (row + 0.5) * side)
        canvas.text(around(at, _GUTTER), str(row), canvas.theme.quiet, style, "center")
    for col in range(0, width, every):
        at = QPointF(grid.x() + (col + 0.5) * side, grid.y() - 10)
        canvas.text(around(at, _GUTTER), str(col), canvas.theme.quiet, style, "center")
