"""Keeps the window's widgets in the theme, and at a scale that suits the window's size."""

from typing import cast
from weakref import WeakSet

from PySide6.QtCore import QChildEvent, QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from queens_gui.ui.common import style
from queens_gui.ui.common.context import Context, Look

USUAL_SIZE = QSize(1360, 780)
"""Up to this size of window, one unit of the painters is one pixel."""
_PRESENTED_SIZE = QSize(800, 600)
_BARS_WIDTH = 1180
_SCALE_STEPS = 20
"""Scales go in twentieths, or dragging the window's edge would restyle it at every pixel."""
_SHOWN_ANEW = QEvent.Type.User
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class Styler(QObject):
    """Works out the window's `Look`, and applies it to the widgets that are registered.

    Restyling a widget restyles all that is in it, which is slow, so a hidden one waits until shown.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._registered: WeakSet[QWidget] = WeakSet()
        context.look = self._look(presenting=False)
        style.set_palette(context.look.theme)
        context.preferences.changed.connect(self.refit)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.refit)

    def register(self, *widgets: QWidget) -> None:
        """Style some widgets from now on. None may lie inside another."""
        for widget in widgets:
            widget.installEventFilter(self)
            if widget.property(style.BY_PARTS):
                self.register(*widget.findChildren(QWidget, options=_DIRECT))
            elif widget not in self._registered:
                self._registered.add(widget)
                if self._context.window.isVisible() or not widget.isHidden():  # or launch is slower
                    self._apply(widget, self._context.look)

    def refit(self) -> None:
        """Follow a change of the window's size, the settings or the system's colours."""
        self.set_presenting(self._context.look.presenting)

    def set_presenting(self, presenting: bool) -> None:
        if (look := self._look(presenting)) != self._context.look:
            self._restyle(look)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QChildEvent) and event.polished() and watched.property(style.BY_PARTS):
            self.register(cast(QWidget, event.child()))
        shown = isinstance(event, QShowEvent) and watched in self._registered
        if shown and self._apply(cast(QWidget, watched), self._context.look):
            QCoreApplication.postEvent(self, QEvent(_SHOWN_ANEW))
        return False

    def customEvent(self, event: QEvent) -> None:
        """Have the widgets that were just shown measure themselves again, once for them all."""
        QCoreApplication.removePostedEvents(self, _SHOWN_ANEW)
        self._context.restyle(self._context.look)

    def _look(self, presenting: bool) -> Look:
        settings, size = self._context.settings, self._context.window.size()
        usual = _PRESENTED_SIZE if presenting else USUAL_SIZE
        fit = min(size.width() / usual.width(), size.height() / usual.height())
        scale = _rounded(max(1, fit)) * settings.zoom
        bars_fit = size.width() / (usual.width() if presenting else _BARS_WIDTH)
        return Look(
            style.theme_named(settings.theme), scale, _rounded(min(scale, bars_fit)), presenting
        )

    def _restyle(self, look: Look) -> None:
        if look.theme != self._context.look.theme:
            style.set_palette(look.theme)
        for widget in list(self._registered):
            if isValid(widget) and widget.isVisible():
                self._apply(widget, look)
        self._context.restyle(look)

    @staticmethod
    def _apply(widget: QWidget, look: Look) -> bool:
        return style.apply(widget, look.theme, look.bar_scale)


def _rounded(scale: float) -> float:
    return int(scale * _SCALE_STEPS) / _SCALE_STEPS
