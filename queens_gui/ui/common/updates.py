"""Bringing widgets up to date once before the next painting, however much has changed."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

Update = Callable[[], None]

_BEFORE_LAYOUT = Qt.EventPriority.HighEventPriority.value


class Updates(QObject):
    """The updates that are due.

    One command may change the settings, the run, the step and the view. To follow each change at
    once would be to make scenes and layouts that nobody sees.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._due: dict[Update, QWidget | None] = {}
        """Each update, with the widget that has to be in sight before it is worth doing."""

    def request(self, update: Update, seen: QWidget | None = None, first: bool = False) -> None:
        self._due = {update: seen} | self._due if first else self._due | {update: seen}
        if seen is None or seen.isVisible():
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User), _BEFORE_LAYOUT)

    def slot(self, widget: QWidget, update: Update) -> Update:
        """A slot that asks for an update of a widget. While that is hidden, the update waits."""
        return lambda: self.request(update, widget)

    def flush(self) -> None:
        """Do all that is due, and whatever follows from it, down to the layouts."""
        QCoreApplication.removePostedEvents(self)
        while update := self._next():
            del self._due[update]
            update()
            if self._next() is None:
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def customEvent(self, event: QEvent) -> None:
        self.flush()

    def _next(self) -> Update | None:
        due = self._due.items()
        return next((update for update, seen in due if seen is None or seen.isVisible()), None)
