"""The sentence for a step, the counters beside it, and the warning on a flawed method."""

from PySide6.QtCore import QPointF, QRectF

from queens_gui.drawing.canvas import Canvas, around, fitted, inset, text_height, text_width
from queens_gui.drawing.shapes import paint_icon
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import number
from queens_gui.tutor.scene import Counter, Scene

CAPTION_HEIGHT = 78
CAUTION_HEIGHT = 26

_NAME = TextStyle(12)
_PITCH = 17


def paint_caption(canvas: Canvas, rect: QRectF, scene: Scene) -> None:
    theme = canvas.theme
    strong, soft = theme.of_tone(scene.tone)
    canvas.card(rect)
    badge = QPointF(rect.x() + 34, rect.center().y())
    canvas.dot(badge, 18, soft)
    paint_icon(canvas, around(badge, 19), scene.tone, strong)

    room = rect.adjusted(66, 5, -12, -5)
    room.setRight(_paint_counters(canvas, room, scene) - 12)
    for size in (20, 18, 16, 14, 12, 11, 10):
        styles = TextStyle(size, bold=True), TextStyle(max(min(size - 1, 11), size * 0.72))
        upper = text_height(scene.sentence, styles[0], room.width())
        lower = text_height(scene.remark, styles[1], room.width())
        if upper + lower + 2 <= room.height():
            break
    room.setTop(room.top() + max(0, room.height() - upper - lower - 2) / 2)
    canvas.paragraph(room, scene.sentence, theme.text, styles[0])
    canvas.paragraph(room.adjusted(0, upper + 2, 0, 0), scene.remark, theme.quiet, styles[1])


def paint_caution(canvas: Canvas, rect: QRectF, scene: Scene) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.back_soft, theme.back)
    paint_icon(canvas, around(QPointF(rect.x() + 16, rect.center().y()), 15), "warning", theme.back)
    room = inset(rect, 8, 0).adjusted(22, 0, 0, 0)
    canvas.text(
        room, scene.caution, theme.back, fitted(scene.caution, TextStyle(13, True), room.width())
    )


def _paint_counters(canvas: Canvas, room: QRectF, scene: Scene) -> float:
    """Paint the good counter large and the others quietly, and return their left edge."""
    theme, left = canvas.theme, room.right()
    for counter in (counter for counter in scene.counters if counter.good):
        value, large = number(counter.value), TextStyle(20, bold=True)
        width = max(text_width(counter.plural, _NAME), text_width(value, large)) + 20
        left -= width
        cell = QRectF(left, room.center().y() - 22, width, 24)
        canvas.text(cell, value, theme.good if counter.value else theme.quiet, large, "center")
        canvas.text(cell.translated(0, 23), counter.noun, theme.quiet, _NAME, "center")
    others = [counter for counter in scene.counters if scene.all_counters and not counter.good]
    return _paint_list(canvas, QRectF(room.topLeft(), QPointF(left, room.bottom())), others)


def _paint_list(canvas: Canvas, room: QRectF, counters: list[Counter]) -> float:
    """Paint counters one above another at the right of `room`, and return their left edge."""
    if not counters:
        return room.right()
    quiet, values = canvas.theme.quiet, [number(counter.value) for counter in counters]
    names = max(text_width(counter.plural, _NAME) for counter in counters) + 12
    numbers = max(40, *(text_width(value, _NAME) for value in values))
    y, left = room.center().y() - _PITCH * len(counters) / 2, room.right() - names - numbers
    for counter, value in zip(counters, values, strict=True):
        canvas.text(QRectF(left, y, numbers, _PITCH), value, quiet, _NAME, "right")
        canvas.text(QRectF(left + numbers + 5, y, names, _PITCH), counter.noun, quiet, _NAME)
        y += _PITCH
    return left
