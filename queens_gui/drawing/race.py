"""One lane of a race between two methods, and the table of what each costs."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF

from queens_gui.drawing.board import paint_position
from queens_gui.drawing.canvas import Canvas, around, fitted, inset, text_height, text_width
from queens_gui.drawing.chart import paint_marker
from queens_gui.drawing.shapes import paint_icon
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import number
from queens_gui.tutor.compare.scoreboard import FIGURES, Column
from queens_gui.tutor.scene import Scene

_LEAST_FOR_WORDS = 150


def paint_lane(canvas: Canvas, rect: QRectF, scene: Scene) -> None:
    """Paint one method's board, and beside it the counters and the sentences."""
    theme = canvas.theme
    canvas.fill(inset(rect, -1), theme.card)
    room = inset(rect, 6, 4)
    if scene.board is None:
        middle = room.center()
        canvas.dot(middle - QPointF(0, 42), 18, theme.back_soft)
        paint_icon(canvas, around(middle - QPointF(0, 42), 19), "warning", theme.back)
        line, style = around(middle, room.width(), 24), TextStyle(16, bold=True)
        style = fitted(scene.sentence, style, room.width())
        canvas.text(line, scene.sentence, theme.text, style, "center")
        canvas.text(line.translated(0, 25), scene.remark, theme.quiet, align="center")
        return
    side = max(1, min(room.height(), room.width() - _LEAST_FOR_WORDS - 16))
    paint_position(canvas, QRectF(room.x(), room.y(), side, side), scene.board)
    room.setLeft(room.left() + side + 16)
    _paint_counters(canvas, room, scene)
    room.setTop(room.top() + 60)
    _paint_words(canvas, room, scene)


def _paint_counters(canvas: Canvas, room: QRectF, scene: Scene) -> None:
    theme, x = canvas.theme, room.x()
    nouns = "".join(counter.plural for counter in scene.counters)
    small = fitted(nouns, TextStyle(12), room.width() - 16)
    for counter, share in zip(scene.counters, (0.64, 0.36), strict=True):
        cell, value = QRectF(x, room.y(), room.width() * share, 30), number(counter.value)
        ink = theme.good if counter.good and counter.value else theme.text
        canvas.text(cell, value, ink, fitted(value, TextStyle(26, bold=True), cell.width() * 0.78))
        canvas.text(QRectF(x, cell.bottom(), cell.width(), 18), counter.noun, theme.quiet, small)
        x += cell.width()


def _paint_words(canvas: Canvas, room: QRectF, scene: Scene) -> None:
    """Paint the sentences as large as they fit. The remark is the first to be left out."""
    theme = canvas.theme
    parts = [
        (scene.sentence, theme.good if scene.tone == "success" else theme.text, 3, True),
        (scene.caution, theme.back, -1, True),
        (scene.remark, theme.quiet, 0, False),
    ]
    for size in (14, 13, 12):
        styles = [TextStyle(size + more, bold) for _, _, more, bold in parts]
        heights = [text_height(p[0], s, room.width()) for p, s in zip(parts, styles, strict=True)]
        if sum(heights) + 12 <= room.height():
            break
    for (text, ink, _, _), style, height in zip(parts, styles, heights, strict=True):
        if text and height <= room.height():
            canvas.paragraph(room, text, ink, style)
            room = room.adjusted(0, height + 6, 0, 0)


def paint_costs(canvas: Canvas, rect: QRectF, title: str, columns: Sequence[Column]) -> None:
    theme = canvas.theme
    canvas.card(rect)
    room = inset(rect, 14, 8)
    pitch = room.height() / (len(FIGURES) + 1)
    for size in (14, 13, 12, 11, 10):
        plain, bold = TextStyle(size), TextStyle(size, bold=True)
        needs = [
            max(text_width(column.title, bold) + 16, *(text_width(c, plain) for c in column.cells))
            for column in columns
        ]
        names = max(text_width(figure, plain) for figure in FIGURES)
        if (spare := room.width() - names - sum(needs)) >= 12 * len(columns):
            break

    def cell(number: int, left: float, width: float) -> QRectF:
        return QRectF(left, room.y() + number * pitch, width, pitch)

    canvas.text(cell(0, room.x(), names), title, theme.quiet, TextStyle(min(13, size), bold=True))
    for place, figure in enumerate(FIGURES, 1):
        line = cell(place, room.x(), room.width())
        canvas.lines([QLineF(line.topLeft(), line.topRight())], theme.edge, canvas.hairline)
        canvas.text(line, figure, theme.quiet, plain)
    left = room.x() + names
    for lane, (column, need) in enumerate(zip(columns, needs, strict=True)):
        width = need + spare / len(columns)
        head = cell(0, left, width)
        canvas.text(head, column.title, theme.text, bold, "right")
        marker = QPointF(head.right() - text_width(column.title, bold) - 11, head.center().y())
        paint_marker(canvas, marker, lane)
        for place, words in enumerate(column.cells, 1):
            ink = theme.text if words[0].isdigit() else theme.quiet
            canvas.text(cell(place, left, width), words, ink, plain, "right")
        left += width
