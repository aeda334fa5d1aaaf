"""What every widget is given: the settings, the look, the running jobs and the actions."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from queens_gui.drawing.theme import LIGHT, Theme
from queens_gui.ui.common.jobs import Jobs
from queens_gui.ui.common.settings import Preferences, Settings
from queens_gui.ui.common.updates import Updates


class Look(NamedTuple):
    """The colours and sizes in which the window is drawn."""

    theme: Theme = LIGHT
    scale: float = 1
    """Pixels to one unit of the painters, from the window's size and the user's zoom."""
    bar_scale: float = 1
    """The scale of Qt's own widgets, which stops where the bars would no longer fit."""
    presenting: bool = False


class Context(QObject):
    """The services of one window. `Session` adds what the features share."""

    look_changed = Signal()
    resized = Signal()
    """The window has another size, or a new look has reached some of its widgets."""
    mode_changed = Signal()
    """Presenting or `minimal` has begun or ended, which changes what is shown."""
    notified = Signal(str)

    def __init__(self, window: QWidget, settings_file: Path, recovery_folder: Path) -> None:
        super().__init__(window)
        self.window, self.recovery_folder = window, recovery_folder
        self.settings_folder = settings_file.parent
        self.preferences = Preferences(settings_file, self)
        self.jobs, self.updates = Jobs(self), Updates(self)
        self.actions: dict[str, QAction] = {}
        """Qt's action for each command, by the command's name."""
        self.look = Look()
        self.minimal = False
        """Whether the views leave out the controls that a lesson's stop does not need."""

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    def set_look(self, look: Look) -> None:
        before, self.look = self.look, look
        if look != before:
            self.look_changed.emit()
        if look.presenting != before.presenting:
            self.mode_changed.emit()

    def report_resize(self) -> None:
        self.resized.emit()

    def set_minimal(self, minimal: bool) -> None:
        if minimal != self.minimal:
            self.minimal = minimal
            self.mode_changed.emit()

    def notify(self, notice: str) -> None:
        """Show a sentence that goes away by itself."""
        self.notified.emit(notice)
