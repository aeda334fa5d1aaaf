"""A painted widget whose parts can be pointed at and chosen, by mouse or keyboard."""

from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from queens_gui.drawing.canvas import Canvas, Layers, inset
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import ENTER_KEYS, claims, plain_tip

Spot = TypeVar("Spot", bound=Hashable)

ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class PaintedWidget(QWidget, Generic[Spot]):
    """A widget that painters draw on, with *spots*: parts to point at and choose.

    Subclasses work in the painters' units. Tab reaches it; then arrows point and Enter chooses.
    """

    chosen = Signal(object)
    eager_tips = False
    """Whether a tip shows at once, rather than when the mouse has rested."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.context = context
        self.fixed_scale: float | None = None
        self.pointed: Spot | None = None
        self._layers: Layers = {}
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        context.look_changed.connect(self._restyle)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        raise NotImplementedError

    def spots(self) -> Mapping[Spot, QRectF]:
        """The parts that can be pointed at."""
        return {}

    def tip(self, spot: Spot) -> str:
        """What to say of a spot, as plain text."""
        return ""

    def rich_tip(self, spot: Spot) -> str:
        return plain_tip(text) if (text := self.tip(spot)) else ""

    @property
    def scale(self) -> float:
        return self.fixed_scale or self.context.look.scale

    @property
    def area(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.scale, self.height() / self.scale)

    def spot_at(self, position: QPointF) -> Spot | None:
        at = position / self.scale
        under = {spot: rect for spot, rect in self.spots().items() if rect.contains(at)}
        return min(under, key=lambda s: (under[s].center() - at).manhattanLength(), default=None)

    def point_at(self, spot: Spot | None) -> None:
        if spot == self.pointed:
            return
        self.pointed = spot
        self.update()
        rect = None if spot is None else self.spots().get(spot)
        if spot is None or rect is None:
            self.unsetCursor()
            QToolTip.hideText()
            return
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        announce(self, self.tip(spot))
        if self.eager_tips or self.hasFocus() or QToolTip.isVisible():
            self._show_tip()

    def _restyle(self) -> None:
        self._layers.clear()  # or a hidden widget would keep its pictures of every old look
        self.updateGeometry()
        self.update()

    def _show_tip(self) -> None:
        if self.pointed is not None and (rect := self.spots().get(self.pointed)):
            corner = QPointF(min(rect.right(), rect.x() + 80), rect.bottom() - 10) * self.scale
            QToolTip.showText(self.mapToGlobal(corner).toPoint(), self.rich_tip(self.pointed), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.scale, self.scale)
            canvas = Canvas(painter, self.context.look.theme, self._layers)
            if top := event.rect().top():
                canvas.top = top / self.scale
            canvas.fill(inset(self.area, -1), canvas.theme.window)
            self.draw(canvas, self.area)
            if self.hasFocus():
                canvas.box(inset(self.area, 1), None, canvas.theme.text, width=1.5, dashed=True)
            if self.pointed is not None and (rect := self.spots().get(self.pointed)):
                canvas.box(rect, None, canvas.theme.text, radius=4, width=1.5)

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.ShortcutOverride if self.spots() and claims(event, ARROWS):
                return True
            case QEvent.Type.ToolTip if not self.toolTip():
                self._show_tip()
                return True
            case QEvent.Type.Leave | QEvent.Type.FocusOut | QEvent.Type.Hide:
                self.point_at(None)
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(self.spot_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = self.spot_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and spot is not None:
            self.point_at(None)
            self.chosen.emit(spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        spots = self.spots()
        if event.key() in ARROWS and spots:
            self.point_at(self._neighbour(spots, ARROWS[event.key()]))
        elif event.key() in ENTER_KEYS and self.pointed in spots:
            QToolTip.hideText()
            self.chosen.emit(self.pointed)
        else:
            super().keyPressEvent(event)

    def _neighbour(self, spots: Mapping[Spot, QRectF], way: QPointF) -> Spot:
        """The nearest spot in a direction, with a liking for those straight ahead."""
        if self.pointed is None or self.pointed not in spots:
            return next(iter(spots))
        here, distances = spots[self.pointed].center(), {}
        for spot, rect in spots.items():
            offset = rect.center() - here
            if (ahead := QPointF.dotProduct(offset, way)) > 0.5:
                distances[spot] = ahead + 2 * (offset - way * ahead).manhattanLength()
        return min(distances, key=distances.__getitem__, default=self.pointed)
