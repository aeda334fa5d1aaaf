"""The program's variables, and what it has printed."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from queens_gui.drawing.canvas import Canvas, fitted, inset, text_width
from queens_gui.drawing.shapes import paint_thumb
from queens_gui.drawing.table import cell_text
from queens_gui.drawing.theme import TextStyle
from queens_gui.drawing.value_lines import fit_lines
from queens_gui.tutor.scene import Scene, Table, Variable

_MONO = TextStyle(12, mono=True)
_PADDING = 7
_CELL_LINE = 25
_TEXT_LINE = 17
_GRID_LINE = 18
_NARROWEST_CELL = 21
_OUTPUT_LINE, _OUTPUT_PADDING = 15, 4


def variables_height(scene: Scene, width: float) -> float:
    """The height at which all of the variables are seen."""
    room = _value_width(scene, width)
    return 2 * _PADDING + sum(_height(scene, variable, room) for variable in scene.variables)


def variable_strips(rect: QRectF, scene: Scene, scroll: int = 0) -> dict[int, QRectF]:
    """The rectangle of each variable in sight, by its index in the scene."""
    strips: dict[int, QRectF] = {}
    top, width = rect.y() + _PADDING, _value_width(scene, rect.width())
    for number in range(scroll, len(scene.variables)):
        height = _height(scene, scene.variables[number], width)
        if strips and top + min(height, _CELL_LINE) > rect.bottom():
            break
        strips[number] = QRectF(rect.x() + 4, top, rect.width() - 8, height)
        top += height
    return strips


def paint_variables(canvas: Canvas, rect: QRectF, scene: Scene, scroll: int = 0) -> None:
    canvas.card(rect)
    width = _value_width(scene, rect.width())
    strips = variable_strips(rect, scene, scroll)
    whole = sum(strip.bottom() <= rect.bottom() for strip in strips.values())
    paint_thumb(canvas, rect, range(scroll, scroll + max(1, whole)), len(scene.variables))
    with canvas.saved(clip=inset(rect, 2)):
        for number, strip in strips.items():
            variable = scene.variables[number]
            room = QRectF(strip.right() - 6 - width, strip.y(), width, strip.height())
            name = QRectF(
                strip.x() + 8, strip.y(), room.x() - strip.x() - 12, min(strip.height(), _CELL_LINE)
            )
            canvas.text(name, variable.name, canvas.theme.text, _MONO)
            if variable.note:
                note = QRectF(room.x(), room.bottom() - _TEXT_LINE - 2, width + 4, _TEXT_LINE + 2)
                style = fitted(variable.note, TextStyle(12), width)
                canvas.text(note, variable.note, canvas.theme.back, style)
                room.setBottom(note.top())
            if isinstance(variable.value, str):
                _paint_text(canvas, room, variable.value)
            elif isinstance(variable.value, Table):
                _paint_grid(canvas, room, variable.value)
            else:
                _paint_cells(canvas, room, variable.value, variable)


def output_height(lines: int) -> float:
    """The height at which so many lines of output are seen."""
    return 2 * _OUTPUT_PADDING + _OUTPUT_LINE * (lines + 1)


def paint_output(canvas: Canvas, rect: QRectF, scene: Scene, scroll: int = 0) -> None:
    """Paint a title, and under it the last lines printed. `scroll` counts up from the end."""
    canvas.card(rect)
    strip = QRectF(rect.x() + 12, rect.y() + _OUTPUT_PADDING, rect.width() - 24, _OUTPUT_LINE)
    canvas.text(strip, scene.output_title, canvas.theme.quiet, TextStyle(11, bold=True))
    count = max(1, int((rect.height() - output_height(0)) / _OUTPUT_LINE + 0.01))
    lines = (scene.output or "").removesuffix("\n").rsplit("\n", count + scroll)[-count - scroll :]
    for line in lines[:count]:
        strip.translate(0, _OUTPUT_LINE)
        canvas.text(strip, line[:200].expandtabs(), canvas.theme.text, _MONO)


def _value_width(scene: Scene, width: float) -> float:
    names = max((text_width(variable.name, _MONO) for variable in scene.variables), default=0)
    return max(_NARROWEST_CELL, width - min(names, width / 3) - 34)


def _narrowest(cells: tuple[str, ...]) -> float:
    """The least width of a cell, at which each of these can be read."""
    return max(_NARROWEST_CELL, 6.5 * max(map(len, cells), default=0) + 6)


def _cells_across(cells: tuple[str, ...], width: float) -> int:
    """The cells to a line that give as few lines as will do, of equal length."""
    lines = ceil(len(cells) / max(1, width // _narrowest(cells)))
    return ceil(len(cells) / lines) if lines else 1


def _height(scene: Scene, variable: Variable, width: float) -> float:
    """A variable's height. It ignores a text's length, so panes stand still as values change."""
    value, note = variable.value, (_TEXT_LINE + 2) * bool(variable.note)
    if isinstance(value, Table):
        return _GRID_LINE * len(value.rows) + 4 + note
    if not isinstance(value, str):
        return _CELL_LINE * max(1, ceil(len(value) / _cells_across(value, width))) + note
    if not value:
        return note
    return (_CELL_LINE + _TEXT_LINE if len(scene.variables) <= 2 else _TEXT_LINE + 2) + note


def _paint_cells(canvas: Canvas, room: QRectF, cells: tuple[str, ...], variable: Variable) -> None:
    across = _cells_across(cells, room.width())
    pitch = min(max(44, _narrowest(cells)), room.width() / across)
    if not cells:
        _paint_text(canvas, room, "[]")
    for index, value in enumerate(cells):
        line, place = divmod(index, across)
        cell = QRectF(
            room.x() + place * pitch, room.y() + line * _CELL_LINE + 1, pitch - 2, _CELL_LINE - 2
        )
        look = value, value == variable.empty, index in variable.marked
        canvas.stamp(look, cell, partial(_paint_cell, *look))


def _paint_grid(canvas: Canvas, room: QRectF, table: Table) -> None:
    rows = [tuple(map(cell_text, row)) for row in table.rows]
    pitch = min(max(26, *map(_narrowest, rows)), room.width() / max(1, *map(len, rows)))
    for row, cells in enumerate(rows):
        top = room.y() + 2 + row * _GRID_LINE
        if not cells:
            _paint_text(canvas, QRectF(room.x(), top, room.width(), _GRID_LINE), "[]")
        for col, value in enumerate(cells):
            cell = QRectF(room.x() + col * pitch, top, pitch - 1, _GRID_LINE - 1)
            look = value, False, (row, col) in table.changed
            canvas.stamp((look, "in a grid"), cell, partial(_paint_cell, *look))


def _paint_cell(value: str, empty: bool, active: bool, canvas: Canvas, cell: QRectF) -> None:
    theme = canvas.theme
    fill = theme.card if empty else theme.accent_soft if active else theme.window
    canvas.box(cell, fill, theme.accent if active else theme.edge, 4, 1.5 if active else 1)
    style = fitted(value, _MONO, cell.width() - 3, 8)
    canvas.text(cell, value, theme.quiet if empty else theme.text, style, "center")


def _paint_text(canvas: Canvas, room: QRectF, text: str) -> None:
    across = max(4, int(room.width() / text_width("0", _MONO)))
    strip = QRectF(room.x(), room.y(), room.width() + 4, min(room.height(), _CELL_LINE))
    for line in fit_lines(text, across, 1 + (room.height() > _CELL_LINE)):
        canvas.text(strip, line, canvas.theme.text, _MONO)
        strip.translate(0, _TEXT_LINE)
