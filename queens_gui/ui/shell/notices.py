"""The floating box for notices, and for the progress of slow work."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QFrame, QLineEdit, QWidget

from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.common.progress_line import ProgressLine
from queens_gui.ui.common.widgets import label, row
from queens_gui.ui.shell.session import Session

_GAP = 6


class Notices(QFrame):
    """The foremost job's progress, or else the latest notice, floating clear of the controls."""

    def __init__(self, session: Session) -> None:
        window, views = session.window, session.views
        super().__init__(window)
        self._session, self._window, self._views = session, window, views
        views.installEventFilter(self)
        self.setProperty("look", "notice")
        self.words = label()
        self.progress = ProgressLine(session, session.cancel_foremost)
        self.setLayout(row(self.words, self.progress, margins=(16, 9), gap=16))
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self._request)
        session.notified.connect(self._show_notice)
        session.jobs.changed.connect(self._follow_jobs)
        session.resized.connect(self._request)
        views.switched.connect(self._drop_if_old)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._request()
        return False

    def _show_notice(self, text: str) -> None:
        if text:
            self.words.setText(text)
            self._expiry.start(2000 + 45 * len(text.encode()))  # a Chinese character says more
            announce(self, text)
            self._request()

    def _drop_if_old(self) -> None:
        """End a notice with its view, unless it came with the change of view."""
        if self._expiry.remainingTime() < self._expiry.interval() - 500:
            self._expiry.stop()
            self._request()

    def _follow_jobs(self) -> None:
        job = self._session.jobs.foremost
        if (job and job.slow) or self.progress.isVisible():
            self._request()

    def _request(self) -> None:
        self._session.updates.request(self._refresh)

    def _refresh(self) -> None:
        job = self._session.jobs.foremost
        busy = job is not None and job.slow
        if job and busy:
            self.progress.report(job.title, job.progress)
        speaking = self._expiry.isActive() and not busy
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not busy)
        self.progress.setVisible(busy)
        self.words.setVisible(speaking)
        self.setVisible(busy or speaking)
        if busy or speaking:
            self._fit(speaking)
            self.move(self._free_place().topLeft())
            self.raise_()

    def _fit(self, speaking: bool) -> None:
        room = self._window.width() - 40
        self.words.setWordWrap(False)
        self.words.setWordWrap(self.words.sizeHint().width() > room - 60)
        width = room if speaking and self.words.wordWrap() else self.sizeHint().width()
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def _free_place(self) -> QRect:
        """The highest place in the middle of the view at which it covers no control."""
        window, views = self._window, self._views
        place = self.rect().translated(views.mapTo(window, QPoint(0, _GAP)))
        place.moveLeft((window.width() - self.width()) // 2)
        controls = [
            QRect(control.mapTo(window, QPoint()), control.size())
            for control in _controls_in(views.current)
        ]
        for control in sorted(controls, key=QRect.top):
            if control.intersects(place):
                place.moveTop(control.bottom() + _GAP)
        return place


def _controls_in(widget: QWidget) -> Iterator[QWidget]:
    """The buttons and fields in sight. Most of a view is hidden, and is not looked into."""
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible():
            is_control = isinstance(child, QAbstractButton | QLineEdit)
            yield from [child] if is_control else _controls_in(child)
