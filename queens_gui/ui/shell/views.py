"""The stack of views, of which one is in front."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from queens_gui.ui.shell.view import View


class Views(QWidget):
    """The one owner of which view is in front. A view is built when it is first needed.

    Qt's own stack would measure every hidden view whenever anything in one of them changed.
    """

    switched = Signal()
    """Another view is in front."""
    changed = Signal()
    """Another view is in front, or a view's own state has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._factories: dict[str, Callable[[], View]] = {}
        self.built: dict[str, View] = {}
        self.current_name = self.previous_name = ""
        """The view in front, and the one that was there before it."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def add(self, name: str, create: Callable[[], View]) -> None:
        self._factories[name] = create

    def __contains__(self, name: str) -> bool:
        return name in self._factories

    def __getitem__(self, name: str) -> View:
        if name not in self.built:
            view = self.built[name] = self._factories[name]()
            view.setObjectName(name)
            view.changed.connect(self.changed)
            view.setParent(self)
            view.hide()
        return self.built[name]

    @property
    def current(self) -> View:
        return self.built[self.current_name]

    def open(self, name: str) -> None:
        """Bring a view to the front."""
        view, leaving = self[name], self.built.get(self.current_name)
        if view is not leaving:
            self.previous_name, self.current_name = self.current_name, name
            view.resize(self.size())
            view.show()
            view.setFocus()  # or hiding the other would focus some button
            self.switched.emit()
            if leaving:
                leaving.hide()
                leaving.deactivate()
                view.activate()
        view.setFocus()
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.current.resize(event.size())
