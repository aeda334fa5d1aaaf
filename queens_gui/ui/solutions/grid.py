"""The grid of solutions."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar

from queens_gui.drawing.canvas import Canvas, fitted, inset
from queens_gui.drawing.theme import TextStyle
from queens_gui.drawing.thumbnails import paint_thumbnails
from queens_gui.i18n import number, tr, trc
from queens_gui.puzzle.symmetry import family
from queens_gui.search.catalogue import Catalogue, Entry
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.painted_widget import PaintedWidget

_GAP = 14
_LABEL = 18
_FEW = 12
_LARGEST = 280
_STEPS_A_LINE = 8
"""The scroll bar counts in eighths of a line, which keeps millions of lines within its 32 bits."""


class SolutionGrid(PaintedWidget[int]):
    """A scrolling grid of solutions, which fetches and draws only those in sight.

    A spot is a place in the catalogue.
    """

    fetched = Signal()
    opened = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context, trc("a tab", "Solutions"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.catalogue: Catalogue | None = None
        self.entries: dict[int, Entry] = {}
        self.place = 0
        """The chosen one."""
        self.bar = QScrollBar(Qt.Orientation.Vertical)
        self.bar.setAccessibleName(tr("Scroll the solutions"))
        self.bar.setSingleStep(2)
        self.bar.valueChanged.connect(self.refresh)
        self._fetch = Job(context.jobs)
        context.look_changed.connect(self.refresh)

    def show_catalogue(self, catalogue: Catalogue) -> None:
        self.catalogue, self.entries, self.place = catalogue, {}, 0
        self._fetch.cancel()  # second, since cancelling may start the next fetch
        self.bar.setValue(0)
        self.refresh()

    @property
    def known(self) -> int:
        return self.catalogue.known if self.catalogue else 0

    @property
    def across(self) -> int:
        size = self.catalogue.size if self.catalogue else 8
        width, height = self.area.width(), self.area.height()
        if self.catalogue and self.catalogue.complete and self.known <= _FEW:
            for across in range(1 + int(width / _LARGEST), 7):  # all in sight, if they fit
                if ceil(self.known / across) * (width / across + _LABEL) <= height:
                    return across
        return max(1, int(width / (min(200, max(112, size * 8)) + _GAP)))

    @property
    def in_sight(self) -> range:
        first = self.bar.value() // _STEPS_A_LINE
        lines = ceil(self.area.height() / self._line_height) + 1
        return range(first * self.across, min(self.known, (first + lines) * self.across))

    def choose(self, place: int) -> None:
        """Choose a solution, and bring it into sight."""
        self.place = max(0, min(place, self.known - 1))
        top = self.place // self.across * _STEPS_A_LINE
        self.bar.setValue(
            max(min(self.bar.value(), top), top + _STEPS_A_LINE - self.bar.pageStep())
        )
        self.refresh()
        self.fetched.emit()

    def refresh(self) -> None:
        """Follow the catalogue as it grows, and the window as it changes."""
        page = max(_STEPS_A_LINE, int(self.area.height() / self._line_height * _STEPS_A_LINE))
        self.bar.setPageStep(page)
        self.bar.setMaximum(max(0, ceil(self.known / self.across) * _STEPS_A_LINE - page))
        self.bar.setEnabled(self.bar.maximum() > 0)
        wanted = self.in_sight
        if self.catalogue and not self._fetch.running and not set(wanted) <= set(self.entries):
            work = self.catalogue.page(wanted.start, len(wanted))
            self._fetch.start(work, lambda page: self._take(wanted.start, page))
        self.update()

    def spots(self) -> Mapping[int, QRectF]:
        across, pitch, height = self.across, self._pitch, self._line_height
        top = _GAP / 2 - self.bar.value() / _STEPS_A_LINE * height
        return {
            place: QRectF(
                _GAP / 2 + place % across * pitch,
                top + place // across * height,
                pitch - _GAP,
                pitch - _GAP,
            )
            for place in self.in_sight
        }

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        theme, tiles = canvas.theme, self.spots()
        ready = {place: entry for place in tiles if (entry := self.entries.get(place))}
        if tile := tiles.get(self.place):
            canvas.box(
                inset(tile, -5).adjusted(0, 0, 0, _LABEL - 2),
                theme.accent_soft,
                theme.accent,
                width=2,
            )
        paint_thumbnails(canvas, [(tiles[place], entry.columns) for place, entry in ready.items()])
        for place, tile in tiles.items():
            if place not in ready:
                canvas.box(tile, theme.light_square, radius=2)
            words = number(place + 1)
            if self.catalogue and self.catalogue.fundamental and place in ready:
                members = len(family(ready[place].columns))
                # Translators: Under a small board: its number, and how many boards its family has.
                words = tr("{number:,}: family of {members}", number=place + 1, members=members)
            under = QRectF(tile.x(), tile.bottom() + 1, tile.width(), _LABEL)
            style = fitted(words, TextStyle(12, place == self.place), under.width())
            canvas.text(under, words, theme.quiet, style, "center")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
        self.choose(self.place)

    def hideEvent(self, event: QHideEvent) -> None:
        self._fetch.cancel()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.bar, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.spot_at(event.position()) == self.place:
            self.opened.emit()

    @property
    def _pitch(self) -> float:
        return max(2 * _GAP, self.area.width() / self.across)

    @property
    def _line_height(self) -> float:
        return self._pitch + _LABEL - 4

    def _take(self, first: int, page: list[Entry]) -> None:
        kept = {place: entry for place, entry in self.entries.items() if place == self.place}
        self.entries = kept | dict(enumerate(page, first))
        self.fetched.emit()
        self.refresh()
