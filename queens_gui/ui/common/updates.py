"""Bringing widgets up to date once before the next painting, however much has changed."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt

Update = Callable[[], None]

_BEFORE_LAYOUT = Qt.EventPriority.HighEventPriority.value


class Updates(QObject):
    """The updates that are due.

    One command may change the settings, the run, the step and the view. To follow each change at
    once would be to make scenes and layouts that nobody sees.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._due: list[Update] = []

    def request(self, update: Update, first: bool = False) -> None:
        if update not in self._due:
            self._due.insert(0 if first else len(self._due), update)
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User), _BEFORE_LAYOUT)

    def flush(self) -> None:
        """Do all that is due, and whatever follows from it, down to the layouts."""
        while self._due:
            self._due.pop(0)()
            if not self._due:
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def customEvent(self, event: QEvent) -> None:
        self.flush()
