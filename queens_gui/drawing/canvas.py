"""A painter that knows its theme, with the few shapes from which every pane is made."""

import contextlib
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from math import ceil, inf
from typing import Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QStaticText,
    QTextLayout,
    QTransform,
)

from queens_gui.drawing.theme import TextStyle, Theme, font
from queens_gui.tutor.scene import Scene

Align = Literal["left", "center", "right"]
Layers = dict[Hashable, tuple[Hashable, QPixmap]]
Point = tuple[float, float]
Draw = Callable[["Canvas"], None]
DrawIn = Callable[["Canvas", QRectF], None]

_MOST_LAYERS = 256
_THIN = 3
"""A thinner line has square ends. Round ones would not be seen, and are many times slower."""
_MOST_SHRINKING, _SMALLEST_TYPE = 0.75, 8
"""How far words may shrink to fit, as a longer language's often must."""

BODY = TextStyle()
_HEADING = TextStyle(13, bold=True)
_ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "center": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}
_SLACK = {"left": 0, "center": 0.5, "right": 1}
_SMOOTH = QPainter.RenderHint.Antialiasing
_WRAP = Qt.TextFlag.TextWordWrap.value
_UNBREAKABLE_SPACE = re.compile(r"(?<=[^\W\d]|×) (?=\d)|(?<=\d) (?=×)")


class Transition(NamedTuple):
    """The movement from one scene to another, and how far it has come, from 0 to 1."""

    previous: Scene
    current: Scene
    fraction: float

    @classmethod
    def still(cls, scene: Scene) -> "Transition":
        return cls(scene, scene, 1)

    def phase(self, start: float = 0, end: float = 1) -> float:
        """How far one part of the movement has come, from 0 to 1. It starts and ends gently."""
        share = min(1, max(0, (self.fraction - start) / (end - start)))
        return share * share * (3 - 2 * share)


class Canvas:
    """Draws shapes and text on a QPainter, in the colours of a theme.

    Given `layers`, it keeps slow parts as pixmaps. Without, all stays vector art.
    """

    def __init__(self, painter: QPainter, theme: Theme, layers: Layers | None = None) -> None:
        self.painter = painter
        self.theme = theme
        self._layers = layers
        self.top = -inf
        """All above this is already on screen, so text and stamps there are skipped."""
        self._ratio = painter.device().devicePixelRatioF()
        painter.setRenderHint(_SMOOTH)
        raster = layers is not None or painter.paintEngine().type() == QPaintEngine.Type.Raster
        self.hairline = 0 if raster and painter.deviceTransform().m11() < 1.6 else 0.8
        """A width for very many thin lines. 0 is one pixel, which is much the quickest."""

    @contextlib.contextmanager
    def saved(self, clip: QRectF | None = None, opacity: float = 1) -> Iterator[None]:
        self.painter.save()
        try:
            if clip is not None:
                self.painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
            self.painter.setOpacity(self.painter.opacity() * opacity)
            yield
        finally:
            self.painter.restore()

    def layer(self, name: str, key: Hashable, rect: QRectF, draw: Draw) -> None:
        """Draw something large that stays the same for as long as `key` does."""
        corner = rect.x(), rect.y()
        self._reuse(name, (key, corner), rect, [corner], lambda canvas, _: draw(canvas))

    def stamp(self, key: Hashable, rect: QRectF, draw: DrawIn) -> None:
        """Draw something small, which `key` describes in full."""
        self._reuse(key, None, rect, [(rect.x(), rect.y())], draw)

    def stamps(self, key: Hashable, side: float, centres: Sequence[Point], draw: DrawIn) -> None:
        """Draw one small square thing in many places."""
        if corners := [(x - side / 2, y - side / 2) for x, y in centres]:
            self._reuse(key, None, QRectF(*corners[0], side, side), corners, draw)

    def _reuse(
        self, slot: Hashable, key: Hashable, first: QRectF, corners: list[Point], draw: DrawIn
    ) -> None:
        """Draw at each corner, from the pixmap in `slot` if that was made for the same `key`."""
        layers, painter, ratio = self._layers, self.painter, self._ratio
        width, height = first.width(), first.height()
        if layers is None:
            for x, y in corners:
                draw(self, QRectF(x, y, width, height))
            return
        if not (corners := [(x, y) for x, y in corners if y + height + 2 > self.top]):
            return
        transform = painter.worldTransform()
        scale = transform.m11() * ratio
        key = key, self.theme, scale, ratio, round(width, 2), round(height, 2)
        kept = layers.pop(slot, None)
        if kept is None or kept[0] != key:
            pixmap = QPixmap(ceil(abs(width) * scale) + 2, ceil(abs(height) * scale) + 2)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as inner:
                x, y = 1 - first.x() * scale, 1 - first.y() * scale
                inner.setTransform(QTransform(scale, 0, 0, scale, x, y))
                draw(Canvas(inner, self.theme), first)
            pixmap.setDevicePixelRatio(ratio)
            kept = key, pixmap
        layers[slot] = kept
        if len(layers) > _MOST_LAYERS:
            del layers[next(iter(layers))]  # the one unused for longest
        left, top = transform.dx() * ratio - 1, transform.dy() * ratio - 1
        painter.setWorldMatrixEnabled(False)
        for x, y in corners:  # at whole pixels, so that it stays sharp
            at = QPointF(round(left + x * scale) / ratio, round(top + y * scale) / ratio)
            painter.drawPixmap(at, kept[1])
        painter.setWorldMatrixEnabled(True)

    def set_colours(
        self, fill: str | None, edge: str | None, width: float = 1, dashed: bool = False
    ) -> None:
        """Set the brush and the pen. None leaves one out."""
        self.painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.setPen(_pen(edge, width, dashed) if edge else Qt.PenStyle.NoPen)

    def set_font(self, style: TextStyle) -> None:
        self.painter.setFont(font(style))

    def box(
        self,
        rect: QRectF,
        fill: str | None,
        edge: str | None = None,
        radius: float = 7,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self.set_colours(fill, edge, width, dashed)
        self.painter.drawRoundedRect(inset(rect, width / 2) if edge else rect, radius, radius)

    def card(self, rect: QRectF) -> None:
        self.box(rect, self.theme.card, self.theme.edge, radius=8)

    def fill(self, rect: QRectF, fill: str) -> None:
        """Fill a rectangle on whole pixels: crisp, quick, and with no seam beside the next."""
        self.painter.setRenderHint(_SMOOTH, False)
        self.painter.fillRect(rect, colour(fill))
        self.painter.setRenderHint(_SMOOTH)

    def frame(self, rect: QRectF, edge: str) -> None:
        """Draw a thin outline. Smoothing a large one would take a twentieth of a frame."""
        self.painter.setRenderHint(_SMOOTH, self.hairline > 0)
        self.set_colours(None, edge, self.hairline)
        self.painter.drawRect(rect)
        self.painter.setRenderHint(_SMOOTH)

    def dot(
        self,
        at: QPointF,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 1,
    ) -> None:
        self.set_colours(fill, edge, width)
        self.painter.drawEllipse(at, radius, radius)

    def lines(
        self, lines: Sequence[QLineF], ink: str, width: float = 1, dashed: bool = False
    ) -> None:
        if lines:
            self.painter.setPen(_pen(ink, width, dashed, rounded=width >= _THIN))
            self.painter.drawLines(lines)

    def shape(
        self,
        path: QPainterPath,
        rect: QRectF,
        fill: str | None,
        edge: str | None = None,
        width: float = 0,
    ) -> None:
        """Draw a path from the unit square, stretched over `rect`."""
        self.set_colours(fill, edge, width)
        stretch = QTransform(rect.width(), 0, 0, rect.height(), rect.x(), rect.y())
        self.painter.drawPath(stretch.map(path))

    def text(
        self, rect: QRectF, text: str, ink: str, style: TextStyle = BODY, align: Align = "left"
    ) -> None:
        """Draw one line, centred from top to bottom. A long one shrinks, and then ends in "…"."""
        if rect.bottom() + style.size < self.top:
            return
        room, width = rect.width(), text_width(text, style)
        if width > room + 0.5:
            style = line_style(text, style, room)
            text = _metrics(style).elidedText(text, Qt.TextElideMode.ElideRight, room + 0.5)
            width = text_width(text, style)
        slack = (room - width) * _SLACK[align]
        self.set_font(style)
        self.painter.setPen(colour(ink))
        x, middle = rect.x() + slack, rect.y() + rect.height() / 2
        if self._layers is None:
            self.painter.drawText(QPointF(x, middle + _metrics(style).capHeight() / 2), text)
        else:
            laid_out, rise = _laid_out(text, style)
            self.painter.drawStaticText(QPointF(x, middle - rise), laid_out)

    def paragraph(
        self, rect: QRectF, text: str, ink: str, style: TextStyle = BODY, align: Align = "left"
    ) -> None:
        """Draw wrapped text, from the top of `rect`. A long one shrinks."""
        style = paragraph_style(text, style, rect)
        self.set_font(style)
        self.painter.setPen(colour(ink))
        self.painter.drawText(
            rect, _ALIGN[align].value | _WRAP, _wrappable(text, style, rect.width())
        )

    def heading(self, rect: QRectF, text: str) -> None:
        self.text(QRectF(rect.x(), rect.y(), rect.width(), 22), text, self.theme.quiet, _HEADING)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def between(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share


@lru_cache(maxsize=2048)
def text_width(text: str, style: TextStyle) -> float:
    return _metrics(style).horizontalAdvance(text)


@lru_cache(maxsize=512)
def text_height(text: str, style: TextStyle, width: float) -> float:
    """The height of wrapped text."""
    if not text:
        return 0
    room = QRectF(0, 0, width, 1e5)
    return _metrics(style).boundingRect(room, _WRAP, _wrappable(text, style, width)).height()


def fitted(text: str, style: TextStyle, width: float, least: float = 9) -> TextStyle:
    """The style, made smaller if need be, so that a line fits."""
    size = style.size * width / max(1, text_width(text, style))
    return style if size >= style.size else style._replace(size=max(least, int(size)))


def line_style(text: str, style: TextStyle, width: float) -> TextStyle:
    """The style in which a line is drawn. Code keeps its size, so that its columns line up."""
    return style if style.mono else fitted(text, style, width, _least_size(style))


def paragraph_style(text: str, style: TextStyle, rect: QRectF) -> TextStyle:
    least = _least_size(style)
    while style.size >= least + 1 and text_height(text, style, rect.width()) > rect.height() + 1:
        style = style._replace(size=style.size - 1)
    return style


def _least_size(style: TextStyle) -> float:
    return min(style.size, max(_SMALLEST_TYPE, int(style.size * _MOST_SHRINKING)))


@lru_cache(maxsize=256)
def colour(name: str) -> QColor:
    return QColor(name)


def _wrappable(text: str, style: TextStyle, width: float) -> str:
    """The text, kept from breaking inside "row 3" or "4 × 4". One that fits is unchanged."""
    return (
        _UNBREAKABLE_SPACE.sub("\N{NO-BREAK SPACE}", text)
        if text_width(text, style) > width
        else text
    )


@lru_cache(maxsize=256)
def _metrics(style: TextStyle) -> QFontMetricsF:
    return QFontMetricsF(font(style))


@lru_cache(maxsize=1024)
def _laid_out(text: str, style: TextStyle) -> tuple[QStaticText, float]:
    """Text laid out once, since that takes several times as long as drawing it.

    With it comes the distance from the middle of a capital letter to the top of its line.
    """
    laid_out = QStaticText(text)
    laid_out.setTextFormat(Qt.TextFormat.PlainText)
    return laid_out, _ascent(text, style) - _metrics(style).capHeight() / 2


def _ascent(text: str, style: TextStyle) -> float:
    """Letters that come from another font, as Chinese ones do, may make their line taller."""
    if text.isascii():
        return _metrics(style).ascent()
    layout = QTextLayout(text, font(style))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return line.ascent()


@lru_cache(maxsize=256)
def _pen(ink: str, width: float, dashed: bool, rounded: bool = True) -> QPen:
    ends = Qt.PenCapStyle.RoundCap if rounded else Qt.PenCapStyle.SquareCap
    pen = QPen(colour(ink), width, c=ends, j=Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([2, 3])
    return pen
