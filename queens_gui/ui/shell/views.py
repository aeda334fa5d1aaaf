"""The stack of views, of which one is in front."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from queens_gui.ui.shell.view import View


class Views(QStackedWidget):
    """The one owner of which view is in front. A view is built when it is first needed."""

    changed = Signal()
    """Another view is in front, or a view's own state has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._factories: dict[str, Callable[[], View]] = {}
        self.built: dict[str, View] = {}
        self.previous_name = ""
        """The view that was in front before this one."""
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
            self.addWidget(view)
        return self.built[name]

    @property
    def current(self) -> View:
        return cast(View, self.currentWidget())

    @property
    def current_name(self) -> str:
        return self.current.objectName()

    def open(self, name: str) -> None:
        """Bring a view to the front."""
        view = self[name]
        if view is not (leaving := self.current):
            self.previous_name = self.current_name
            self.setCurrentWidget(view)
            leaving.deactivate()
            view.activate()
        view.setFocus()
        self.changed.emit()
