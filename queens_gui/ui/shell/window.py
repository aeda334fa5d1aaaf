"""The main window: the menus, the top bar, and the view in front."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QChildEvent, QEvent, QRect, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QBoxLayout, QDialog, QMainWindow, QWidget

from queens_gui.ui.common import dialogs
from queens_gui.ui.common.language import SYSTEM
from queens_gui.ui.common.widgets import column, file_in, frame, row
from queens_gui.ui.shell import unsaved_work
from queens_gui.ui.shell.actions import Actions
from queens_gui.ui.shell.blank_screen import BlankScreen
from queens_gui.ui.shell.command import Menu
from queens_gui.ui.shell.feature import Feature
from queens_gui.ui.shell.notices import Notices
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.styler import USUAL_SIZE, Styler
from queens_gui.ui.shell.top_bar import TopBar
from queens_gui.ui.shell.view import View

if TYPE_CHECKING:
    from queens_gui.ui.shell.manual import Manual

_VIEW_FOR = {".toml": "lessons"} | dict.fromkeys((".py", ".pyw", ".ipynb", ".zip"), "my-code")
_STATE_SETTLES_MS = 250
"""On its way to another screen, a window may be out of full screen for a moment."""


class Window(QMainWindow):
    """The window of Queens Tutor. It is handed its features, and imports none of them."""

    def __init__(
        self,
        settings_file: Path,
        recovery_folder: Path,
        features: Sequence[Feature[Any]],
        menus: Sequence[Menu["Window"]],
    ) -> None:
        super().__init__()
        self.setWindowTitle(dialogs.TITLE)
        self.setAcceptDrops(True)
        session = self.session = Session(self, settings_file, recovery_folder)
        views = self.views = session.views
        self.language_choice = SYSTEM
        self.place_to_return_to = ""
        """Where the user was, if it is closed to come back in another language."""
        self._restore_geometry()
        self._state_before = Qt.WindowState.WindowNoState
        self._place_before: QRect | None = None
        """Where the window was, while it presents on another screen."""
        self._styler = Styler(session)
        self._actions = Actions(session, self, self.menuBar(), menus)
        self.top_bar = TopBar(session, [feature.name for feature in features])
        self._body = row((views, 1), gap=0)
        self.setCentralWidget(frame(column(self.top_bar, (self._body, 1), gap=0), look=""))
        self.notices, self.blank_screen = Notices(session), BlankScreen(self)

        # Queued, since a question asked in mid-drop would hold up the file's sender.
        session.file_dropped.connect(self._open_dropped, Qt.ConnectionType.QueuedConnection)
        session.panel_placed.connect(self._place_panel)
        session.jobs.refused.connect(partial(dialogs.show_error, self))
        session.changed.connect(self._actions.refresh)
        for feature in features:
            views.add(feature.name, partial(feature.create_view, session))
        views.open(features[0].name)

    @property
    def view(self) -> View:
        return self.views.current

    @cached_property
    def manual(self) -> "Manual":
        from queens_gui.ui.shell.manual import Manual  # its widgets would slow the launch

        return Manual(self)

    def show_manual(self, page: str) -> None:
        self.manual.open_page(page)

    def open_chosen(self, path: Path) -> None:
        """Open a file that the user has picked or dropped, in the view in front if it will."""
        (self.view if self.view.takes_file(path) else self).open_file(path)

    def open_file(self, path: Path) -> None:
        """Open a lesson, a program, a class's folder or zip, or a position. Nothing is run."""
        name = "my-code" if path.is_dir() else _VIEW_FOR.get(path.suffix.lower(), "by-hand")
        self.views[name].open_file(path)

    def turn_page(self, by: int) -> None:
        """Answer one of a clicker's two buttons."""
        if self.blank_screen.isVisible():
            self.blank_screen.hide()
        else:
            self.session.turn_page(by)

    def present(self, presenting: bool) -> None:
        """Fill the projector, or else this screen, in large type; or come back."""
        if presenting == self.session.look.presenting:
            return
        self.blank_screen.hide()
        if presenting:
            self._go_to_projector()
        else:
            self._come_back()

    def escape(self) -> None:
        """Leave the innermost thing that can be left. It never quits, and never resets."""
        session, stage, player = self.session, self.view.stage, self.view.player
        if session.look.presenting:
            self.present(False)
        elif session.jobs.foremost:
            session.cancel_foremost()
        elif stage and stage.tree.whole:
            stage.fill_with_tree(False)
        elif self.focusWidget() not in (self.view, None):
            self.view.setFocus()
        elif player:
            player.count_job.cancel()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange and event.spontaneous():
            QTimer.singleShot(_STATE_SETTLES_MS, self, self._follow_state)

    def childEvent(self, event: QChildEvent) -> None:
        super().childEvent(event)
        if event.polished() and isinstance(dialog := event.child(), QDialog):
            dialogs.strip_icons(dialog)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._actions.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.blank_screen.resize(event.size())
        self._styler.refit()
        self.session.report_resize()
        if self.isVisible():  # Qt may paint it at once; until it is shown, it would drop a layout
            self.session.updates.flush()

    def closeEvent(self, event: QCloseEvent) -> None:
        comes_back = bool(self.place_to_return_to)
        if not unsaved_work.may_quit(self.session, keep_copies=comes_back):
            event.ignore()
            return
        unsaved_work.end(self.session, keep_copies=comes_back)
        if not self.session.look.presenting:
            self.session.preferences.geometry = self.saveGeometry()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(file_in(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := file_in(event.mimeData()):
            self.session.drop_file(path)

    def _go_to_projector(self) -> None:
        preferences = self.session.preferences
        screens = {screen.name(): screen for screen in QGuiApplication.screens()}
        projector = screens.get(preferences.projector, self.screen())
        self.menuBar().hide()
        self.top_bar.hide()
        self.view.setFocus()  # or an editor would take the clicker's keys
        preferences.geometry = self.saveGeometry()
        self._state_before = self.windowState()
        self._place_before = None if projector is self.screen() else self.normalGeometry()
        self._styler.set_presenting(True)
        if self._place_before:
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.setScreen(projector)
            self.move(projector.geometry().topLeft())
        self.showFullScreen()

    def _come_back(self) -> None:
        self._styler.set_presenting(False)
        self.menuBar().show()
        self.top_bar.show()
        if self._place_before:
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.setGeometry(self._place_before)
        self.setWindowState(self._state_before & ~Qt.WindowState.WindowFullScreen)

    def _follow_state(self) -> None:
        """The system can end full screen by itself, as a Mac's green button does."""
        if not (self.isFullScreen() or self.isMinimized()):
            self.present(False)

    def _restore_geometry(self) -> None:
        self.setMinimumSize(760, 480)
        if not self.restoreGeometry(self.session.preferences.geometry):
            screen = self.screen().availableSize()
            self.resize(USUAL_SIZE.expandedTo(screen * 0.75).boundedTo(screen * 0.94))
            if self.height() < USUAL_SIZE.height():
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _place_panel(self, panel: QWidget, above: bool) -> None:
        way = QBoxLayout.Direction
        self._body.setDirection(way.TopToBottom if above else way.LeftToRight)
        if self._body.indexOf(panel) < 0:
            self._body.insertWidget(0, panel)

    def _open_dropped(self, path: Path) -> None:
        with dialogs.showing_errors(self):
            self.open_chosen(path)
