"""The canvas on which exported pages are painted."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPaintEngine, QPainter

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.theme import TextStyle, Theme, font
from queens_gui.export.threads import Monitor

_LINES_AT_ONCE = 8
"""Qt holds the interpreter's lock as it draws: half a second for all the edges of a large tree."""
_STRIP_HEIGHT = 50


class PageCanvas(Canvas):
    """A canvas for a worker thread: it never holds up the window, and stops when cancelled."""

    def __init__(self, painter: QPainter, theme: Theme, monitor: Monitor) -> None:
        super().__init__(painter, theme)
        self._monitor, self.signals_lock = monitor, monitor.signals_lock

    def fill_background(self, size: QSizeF) -> None:
        """Fill the page. An image is filled in strips, since fresh memory is slow to touch."""
        height = round(size.height()) + 1
        raster = self.painter.paintEngine().type() == QPaintEngine.Type.Raster
        strip = _STRIP_HEIGHT if raster else height
        for top in range(0, height, strip):
            self._monitor.checkpoint()
            self.fill(QRectF(0, top, size.width() + 1, strip), self.theme.window)

    def set_colours(
        self, fill: str | None, edge: str | None, width: float = 1, dashed: bool = False
    ) -> None:
        self._monitor.checkpoint()  # every shape begins here
        super().set_colours(fill, edge, width, dashed)

    def set_font(self, style: TextStyle) -> None:
        """In a PDF, use plain letters and signs: a font's variants cannot be searched or copied."""
        chosen = QFont(font(style))
        if self.painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            chosen.clearFeatures()
            for variant in ("calt", "liga"):
                chosen.setFeature(QFont.Tag(variant), 0)
        self.painter.setFont(chosen)

    def lines(
        self, lines: Sequence[QLineF], ink: str, width: float = 1, dashed: bool = False
    ) -> None:
        for first in range(0, len(lines), _LINES_AT_ONCE):
            self._monitor.checkpoint()
            super().lines(lines[first : first + _LINES_AT_ONCE], ink, width, dashed)
