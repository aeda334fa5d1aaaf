"""Our own vector art, each piece drawn in the unit square: the queen, and the icons."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QTransform

from queens_gui.drawing.canvas import Canvas, Point, around, inset, text_width
from queens_gui.drawing.theme import TextStyle

Points = tuple[Point, ...]

_SOLID: dict[str, tuple[Points, ...]] = {
    "play": (((0.26, 0.14), (0.86, 0.5), (0.26, 0.86)),),
    "pause": (
        ((0.24, 0.16), (0.38, 0.16), (0.38, 0.84), (0.24, 0.84)),
        ((0.62, 0.16), (0.76, 0.16), (0.76, 0.84), (0.62, 0.84)),
    ),
    "fold": (((0.5, 0), (1, 1), (0, 1)),),
}
_STROKED: dict[str, tuple[Points, ...]] = {
    "cross": (((0, 0), (1, 1)), ((1, 0), (0, 1))),
    "start": (((0.24, 0.2), (0.24, 0.8)), ((0.76, 0.2), (0.46, 0.5), (0.76, 0.8))),
    "previous": (((0.64, 0.2), (0.34, 0.5), (0.64, 0.8)),),
    "next": (((0.36, 0.2), (0.66, 0.5), (0.36, 0.8)),),
    "open": (((0.24, 0.38), (0.5, 0.64), (0.76, 0.38)),),
    "minus": (((0.22, 0.5), (0.78, 0.5)),),
    "plus": (((0.22, 0.5), (0.78, 0.5)), ((0.5, 0.22), (0.5, 0.78))),
    "expand": (
        ((0.56, 0.16), (0.84, 0.16), (0.84, 0.44)),
        ((0.44, 0.84), (0.16, 0.84), (0.16, 0.56)),
    ),
    # One for each tone of a scene.
    "info": (((0.5, 0.44), (0.5, 0.82)), ((0.5, 0.18), (0.5, 0.19))),
    "warning": (((0.5, 0.16), (0.5, 0.56)), ((0.5, 0.82), (0.5, 0.83))),
    "unsafe": (((0.2, 0.2), (0.8, 0.8)), ((0.8, 0.2), (0.2, 0.8))),
    "success": (((0.16, 0.54), (0.4, 0.78), (0.85, 0.26)),),
    "down": (((0.5, 0.14), (0.5, 0.86)), ((0.2, 0.56), (0.5, 0.86), (0.8, 0.56))),
    "back": (((0.5, 0.86), (0.5, 0.14)), ((0.2, 0.44), (0.5, 0.14), (0.8, 0.44))),
}


def paint_icon(canvas: Canvas, rect: QRectF, name: str, ink: str) -> None:
    if name == "place":
        canvas.shape(queen(), rect.adjusted(-3, -3, 3, 3), ink)
    elif name in _SOLID:
        canvas.shape(_outline(name), rect, ink, ink, rect.width() * 0.08)
    else:
        canvas.shape(_outline(name), rect, None, ink, rect.width() * 0.14)


def paint_marks(
    canvas: Canvas,
    name: str,
    centres: Sequence[Point],
    side: float,
    fill: str | None,
    edge: str | None = None,
    width: float = 0,
) -> None:
    """Paint one small shape in many places."""
    canvas.stamps(
        (name, round(side, 1), fill, edge, width),
        side + width,
        centres,
        lambda stamp, rect: stamp.shape(_outline(name), inset(rect, width / 2), fill, edge, width),
    )


def paint_thumb(canvas: Canvas, card: QRectF, in_sight: range, count: int) -> None:
    """Paint a scroll bar's thumb on a card's right edge, unless all its lines are in sight."""
    if len(in_sight) < count:
        track = inset(card, 3, 7)
        share = track.height() / count
        top, height = track.y() + in_sight.start * share, len(in_sight) * share
        canvas.box(QRectF(track.right() - 3, top, 3, height), canvas.theme.faint, radius=1.5)


def paint_badge(canvas: Canvas, at: QPointF, text: str, fill: str, height: float) -> None:
    """Paint a word or a number on a rounded patch of colour."""
    style = TextStyle(min(12, int(height * 0.75)), bold=True)

    def paint(stamp: Canvas, rect: QRectF) -> None:
        stamp.box(rect, fill, radius=height / 2)
        stamp.text(rect, text, stamp.theme.on_accent, style, "center")

    width = max(height, text_width(text, style) + height * 0.5)
    canvas.stamp((text, fill), around(at, width, height), paint)


@cache
def queen(outlined: bool = False) -> QPainterPath:
    """A crown of five points, each with a pearl, on a band and a foot."""
    tips = ((0.15, 0.29), (0.315, 0.2), (0.5, 0.16), (0.685, 0.2), (0.85, 0.29))
    notches = ((0.325, 0.52), (0.44, 0.49), (0.56, 0.49), (0.675, 0.52))
    crown = QPainterPath(QPointF(0.275, 0.7))
    for (x, y), notch in zip(tips, (*notches, (0.725, 0.7)), strict=True):
        crown.lineTo(x - 0.008, y)
        crown.lineTo(x + 0.008, y)
        crown.lineTo(*notch)
    crown.quadTo(0.5, 0.665, 0.275, 0.7)
    rest = QPainterPath()
    for tip in tips:
        rest.addEllipse(QPointF(*tip), 0.05, 0.05)
    rest.moveTo(0.28, 0.735)
    rest.quadTo(0.5, 0.7, 0.72, 0.735)
    rest.quadTo(0.71, 0.78, 0.765, 0.805)
    rest.quadTo(0.81, 0.865, 0.745, 0.87)
    rest.lineTo(0.255, 0.87)
    rest.quadTo(0.19, 0.865, 0.235, 0.805)
    rest.quadTo(0.29, 0.78, 0.28, 0.735)
    if not outlined:  # a few curves, where their union has hundreds of points
        crown.addPath(rest)
        crown.setFillRule(Qt.FillRule.WindingFill)
        return crown
    # Uniting flattens curves to a fixed tolerance, so do it at a large size.
    large = QTransform.fromScale(400, 400)
    return large.inverted()[0].map(large.map(crown).united(large.map(rest)))


@cache
def _outline(name: str) -> QPainterPath:
    path = QPainterPath()
    if name == "ring":
        path.addEllipse(0, 0, 1, 1)
        return path
    if name == "check":  # a question mark
        path.arcMoveTo(0.29, 0.1, 0.42, 0.4, 170)
        path.arcTo(0.29, 0.1, 0.42, 0.4, 170, -235)
        path.quadTo(0.5, 0.52, 0.5, 0.62)
        path.moveTo(0.5, 0.86)
        path.lineTo(0.5, 0.87)
        return path
    for first, *rest in (_SOLID | _STROKED)[name]:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if name in _SOLID:
            path.closeSubpath()
    return path


def paint_ghost(canvas: Canvas, square: QRectF, stroke: float) -> None:
    """Paint a queen that is not on the board, but should have been."""
    with canvas.saved(opacity=0.55):
        canvas.shape(queen(outlined=True), square, None, canvas.theme.queen, stroke)
