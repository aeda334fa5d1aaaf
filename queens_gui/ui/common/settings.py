"""The settings, which are remembered from one launch to the next."""

from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from queens_gui.drawing.theme import THEMES
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.search.run import Run
from queens_gui.tutor.listing import LANGUAGES
from queens_gui.tutor.scene import PANES
from queens_gui.tutor.story import Detail, DisplayOptions
from queens_gui.ui.common import language

FORMAT = 1
FASTEST = float("inf")
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, FASTEST)
"""Stops a second."""
ZOOMS = (0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5)


class Settings(NamedTuple):
    """The user's choices of how things look and play."""

    speed: float = 1
    detail: Detail = Detail.MOVES
    pause_at_solutions: bool = True
    theme: str = "system"
    zoom: float = 1
    reduced_motion: bool = False
    labels: Labels = Labels.FROM_ZERO
    language: str = "Python"
    shading: bool = False
    panes: frozenset[str] = frozenset({"board", "calls", "code", "sentence"})
    textbook_tree: bool = False

    @property
    def options(self) -> DisplayOptions:
        return DisplayOptions(
            self.labels, self.language, self.shading, textbook_tree=self.textbook_tree
        )


_ALLOWED: dict[str, Iterable[object]] = {
    "speed": SPEEDS,
    "detail": Detail,
    "theme": ("system", *THEMES),
    "zoom": ZOOMS,
    "labels": Labels,
    "language": LANGUAGES,
    "panes": [frozenset(c) for n in range(1, len(PANES) + 1) for c in combinations(PANES, n)],
}


class Preferences(QObject):
    """The settings in force. A value that is missing or damaged falls back to its default."""

    changed = Signal()

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        stored: dict[str, Any] = {}
        for name in Settings._fields:
            allowed = {_written(each).lower(): each for each in _ALLOWED.get(name, (False, True))}
            if (text := str(self._file.value(name)).lower()) in allowed:
                stored[name] = allowed[text]
        if self._file.contains("format") and not self._file.contains("panes"):
            stored["panes"] = frozenset(PANES)  # which is what such a file has always meant
        self._chosen = Settings(**stored)
        self._overrides: dict[str, dict[str, Any]] = {}
        self.now = self._chosen

    def set(self, **changes: Any) -> None:
        """Change settings and remember them. One that is overridden changes only meanwhile."""
        for name, value in changes.items():
            overrides = [override for override in self._overrides.values() if name in override]
            for override in overrides:
                override[name] = value
            if not overrides:
                self._chosen = self._chosen._replace(**{name: value})
                self._store(name, _written(value))
        self._apply()

    def override(self, owner: str, **changes: Any) -> None:
        """Change settings for a while, as a lesson does. With no changes, the override ends."""
        self._overrides.pop(owner, None)
        self._overrides[owner] = changes
        self._apply()

    def override_of(self, owner: str) -> dict[str, Any]:
        """An override as it now stands, with whatever the user has changed meanwhile."""
        return self._overrides[owner]

    @property
    def last_size(self) -> int:
        """The size of board to open with. While the window is open, its session has the size."""
        sizes = {str(size): size for size in range(1, MAX_SIZE + 1)}
        return sizes.get(str(self._file.value("size")), Run().size)

    @last_size.setter
    def last_size(self, size: int) -> None:
        self._store("size", str(size))

    @property
    def last_folder(self) -> str:
        """Where the user last chose a file."""
        return str(self._file.value("folder", ""))

    @last_folder.setter
    def last_folder(self, folder: str) -> None:
        self._store("folder", folder)

    @property
    def projector(self) -> str:
        """The name of the screen to present on, if the user has chosen one."""
        return str(self._file.value("projector"))

    @projector.setter
    def projector(self, name: str) -> None:
        self._store("projector", name)

    @property
    def locale(self) -> str:
        """The language that the user has chosen for the window."""
        return str(self._file.value(language.SETTING, language.SYSTEM))

    @locale.setter
    def locale(self, choice: str) -> None:
        self._store(language.SETTING, choice)
        self._file.sync()

    @property
    def last_credit(self) -> str:
        """What the user was last told of who made the translation."""
        return str(self._file.value("credit", ""))

    @last_credit.setter
    def last_credit(self, credit: str) -> None:
        self._store("credit", credit)

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(str(self._file.value("geometry")).encode("ascii", "ignore"))

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store("geometry", bytes(geometry.data()).hex())
        self._file.sync()

    def _store(self, name: str, text: str) -> None:
        self._file.setValue("format", FORMAT)
        if not self._file.contains("panes"):
            self._file.setValue("panes", _written(self._chosen.panes))
        self._file.setValue(name, text)

    def _apply(self) -> None:
        before, self.now = self.now, self._chosen
        for override in self._overrides.values():
            self.now = self.now._replace(**override)
        if self.now != before:
            self.changed.emit()


def _written(value: object) -> str:
    return " ".join(sorted(value)) if isinstance(value, frozenset) else str(value)
