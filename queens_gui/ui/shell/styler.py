"""Keeps the window's widgets in the theme, and at a scale that suits the window's size."""

from functools import partial
from weakref import WeakSet

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QBoxLayout, QDialog, QMenu, QWidget
from shiboken6 import isValid

from queens_gui.ui.common import style
from queens_gui.ui.common.context import Context, Look
from queens_gui.ui.common.painted_widget import PaintedWidget

USUAL_SIZE = QSize(1360, 780)
"""Up to this size of window, one unit of the painters is one pixel."""
_PRESENTED_SIZE = QSize(800, 600)
_BARS_WIDTH = 1180
_SCALE_STEPS = 20
"""Scales go in twentieths, or dragging the window's edge would restyle it at every pixel."""
_ONCE = Qt.ConnectionType.SingleShotConnection


class Styler(QObject):
    """Works out the window's `Look`, and applies it.

    Restyling is slow, and most widgets are hidden, so each of those waits until it is shown.
    A `PaintedWidget` needs none.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._menus: WeakSet[QWidget] = WeakSet()
        """Those that wait to be opened."""
        self._shown: dict[QWidget, None] = {}
        """The other widgets that waited, and have been shown since the last painting."""
        context.look = self._look(presenting=False)
        style.apply(context.look.theme, context.look.bar_scale)
        context.look_changed.connect(self._request)
        context.preferences.changed.connect(self.refit)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.refit)

    def refit(self) -> None:
        """Follow a change of the window's size, the settings or the system's colours."""
        self.set_presenting(self._context.look.presenting)

    def set_presenting(self, presenting: bool) -> None:
        self._context.set_look(self._look(presenting))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            if isinstance(watched, QDialog):
                self._restyle_now(watched)
            elif isinstance(watched, QWidget):  # not at once, since the command may hide it again
                self._shown[watched] = None
                self._request()
        return False

    def _request(self) -> None:
        self._context.updates.request(self._apply, first=True)  # the others measure widgets

    def _apply(self) -> None:
        if style.apply(self._context.look.theme, self._context.look.bar_scale):
            self._restyle_children(self._context.window)  # which itself needs only the palette
        while self._shown:
            widget, _ = self._shown.popitem()  # a parent is shown after its children
            if isValid(widget) and widget.isVisible():
                self._restyle_now(widget)
        self._context.report_resize()

    def _look(self, presenting: bool) -> Look:
        settings, size = self._context.settings, self._context.window.size()
        usual = _PRESENTED_SIZE if presenting else USUAL_SIZE
        fit = min(size.width() / usual.width(), size.height() / usual.height())
        scale = _rounded(max(1, fit)) * settings.zoom
        bars_fit = size.width() / (usual.width() if presenting else _BARS_WIDTH)
        return Look(
            style.theme_named(settings.theme), scale, _rounded(min(scale, bars_fit)), presenting
        )

    def _restyle(self, widget: QWidget) -> None:
        """Restyle a widget and all in it, now or when it is shown. A popup is sized unseen."""
        if isinstance(widget, QMenu) and widget.isHidden():
            if widget not in self._menus:
                self._menus.add(widget)
                widget.aboutToShow.connect(partial(self._restyle_now, widget), _ONCE)
        elif widget.isHidden() and widget.windowType() != Qt.WindowType.Popup:
            widget.installEventFilter(self)
        else:
            self._restyle_now(widget)

    def _restyle_now(self, widget: QWidget) -> None:
        self._menus.discard(widget)
        self._shown.pop(widget, None)
        widget.removeEventFilter(self)
        widget.style().polish(widget)
        self._restyle_children(widget)
        # Last, since some widgets answer it by measuring their children.
        QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))

    def _restyle_children(self, widget: QWidget) -> None:
        for child in widget.children():
            if isinstance(child, QWidget) and not isinstance(child, PaintedWidget):
                self._restyle(child)
            elif isinstance(child, QBoxLayout):
                for layout in (child, *child.findChildren(QBoxLayout)):
                    style.scale_spacing(layout)


def _rounded(scale: float) -> float:
    return int(scale * _SCALE_STEPS) / _SCALE_STEPS
