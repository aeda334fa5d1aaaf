"""The My code view: write or open a program, run it, and see where it first goes wrong."""

from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication

from queens_gui.errors import InputError
from queens_gui.grading.handed_file import HandedFile
from queens_gui.grading.programs import is_notebook, read_program, stem_of
from queens_gui.i18n import tr
from queens_gui.tracing.bookmarks import bookmark_at
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.task import Task
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.reload_bar import ReloadBar
from queens_gui.ui.common.widgets import claims, column, file_in
from queens_gui.ui.my_code.class_page import ClassPage
from queens_gui.ui.my_code.document import ProgramDocument, example_file
from queens_gui.ui.my_code.examples import examples_menu
from queens_gui.ui.my_code.playback import Playback
from queens_gui.ui.my_code.program_page import ProgramPage
from queens_gui.ui.my_code.run_bar import RunBar
from queens_gui.ui.my_code.stop_page import StopPage
from queens_gui.ui.shell.command import need
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.view import Printout, View
from queens_gui.ui.stage.player import PlayerHook

Page = ProgramPage | StopPage | ClassPage


class MyCodeView(View):
    """One of three pages: the user's own program, that of a lesson's stop, or a class.

    It has a player, a stage and Predict while the page in front has a run.
    """

    fields = frozenset()
    takes_paste = True
    document: ProgramDocument

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.class_page = session, ClassPage(session)
        self.run_bar = RunBar(session, self.class_page.checking)
        own = self.program_page = ProgramPage(session, self.run_bar)
        self.stop_page = StopPage(session, self.run_bar)
        self.document, self.edit_page, self.editor = own.document, own.edit_page, own.editor
        self.page: Page = own
        self._pages: tuple[Page, ...] = own, self.stop_page, self.class_page
        pages = ((page, 1) for page in self._pages)
        self.setLayout(column(ReloadBar(self.document, own.reload), *pages, self.run_bar, gap=0))

        own.opened.connect(lambda: self.show_page(own))
        self.class_page.chosen.connect(self._open_checked)
        for part in (own, self.stop_page, self.run_bar):
            part.changed.connect(self._follow)
        self.class_page.model.dataChanged.connect(self._follow)
        self._follow()

    @property
    def playback(self) -> Playback | None:
        return None if isinstance(self.page, ClassPage) else self.page.playback

    @property
    def story(self) -> ProgramStory | None:
        return None if isinstance(self.page, ClassPage) else self.page.story

    @property
    def example(self) -> str | None:
        """The shipped example that is on show."""
        if self.page is self.stop_page:
            return self.stop_page.stop.example or None
        return self.document.example if self.page is self.program_page else None

    @property
    def has_queens(self) -> bool:
        return self.story is not None and self.story.reading.track is not None

    @property
    def next_exercise(self) -> str | None:
        """The exercise after the one that has just been solved. A lesson has its own way on."""
        own = self.program_page
        if self.page is not own or self.session.in_lesson or own.student:
            return None
        if not (own.story and own.current):
            return None
        solved = own.story.report.verdict == "correct" and own.story.outcome.task.exercise
        return next((after for name, after in pairwise(EXERCISES) if name == solved), None)

    @property
    def editing(self) -> bool:
        return self.page is self.program_page and self.program_page.editing

    @property
    def running(self) -> bool:
        return self.run_bar.running

    @property
    def preparing(self) -> bool:
        return self.session.in_lesson and self.run_bar.program.running

    @property
    def why_not_run(self) -> str:
        if self.running if self.page is self.class_page else self.run_bar.program.running:
            return tr("It is running already.")
        if self.page is self.stop_page:
            return tr(
                "This is the lesson's program. To change it and run it, choose Edit the code."
            )
        return need(
            self.page is self.class_page or not self.document.empty,
            tr("Type or open a program first."),
        )

    @property
    def can_save(self) -> bool:
        if self.page is self.class_page:
            return bool(self.class_page.model.checked)
        return self.page is self.program_page and super().can_save

    @property
    def can_undo(self) -> bool:
        return self.editor.isVisible() and self.editor.document().isUndoAvailable()

    @property
    def can_redo(self) -> bool:
        return self.editor.isVisible() and self.editor.document().isRedoAvailable()

    @property
    def printout(self) -> Printout:
        if self.page is self.class_page:
            return self.class_page.table
        return self.editor.text if self.editing else self.stage or self

    def undo(self) -> None:
        self.editor.undo()

    def redo(self) -> None:
        self.editor.redo()

    def save(self) -> None:
        self.class_page.save() if self.page is self.class_page else self.document.save()

    def save_as(self) -> None:
        self.class_page.save() if self.page is self.class_page else self.document.save_as()

    def may_close(self) -> bool:
        return self.class_page.may_discard()

    def show_document(self) -> None:
        self.program_page.begin()

    def capture(self, stop: Stop) -> Stop:
        if isinstance(self.page, ClassPage):
            raise InputError(
                tr("A lesson cannot show a class. Open one of its programs, and add that.")
            )
        stop = self.page.capture(stop)
        if self.editing:
            stop = stop._replace(line=self.editor.textCursor().blockNumber() + 1)
        if self.story and self.playback and stop.plays_program:
            asking, whole = self.playback.predict.question, self.playback.stage.tree.whole
            at = bookmark_at(self.story, self.playback.player.moment.step)
            return stop._replace(at=at, line=1, predict=asking is not None, whole_tree=whole)
        return stop

    def restore(self, stop: Stop) -> bool:
        if stop.plays_program:
            self.show_page(self.stop_page)
            self.stop_page.show_stop(stop)
            return True
        if is_set := self.program_page.set_writing(stop):
            self.show_page(self.program_page)
        return is_set

    def shows(self, stop: Stop) -> bool:
        if stop.plays_program:
            return self.page is self.stop_page and self.stop_page.plays(stop)
        return self.page is self.program_page

    def set_hook(self, hook: PlayerHook) -> None:
        self.hook = hook
        self.stop_page.set_hook(hook)

    def activate(self) -> None:
        if self.page is self.stop_page and not self.session.in_lesson:
            self.show_page(self.program_page)
        self._follow()

    def takes_file(self, path: Path) -> bool:
        return path.suffix.lower() != ".toml"  # learners save programs as .txt, too

    def open_file(self, path: Path) -> None:
        if path.is_dir() or path.suffix.lower() == ".zip":
            self.class_page.open(path, lambda: self.show_page(self.class_page))
        elif is_notebook(path.name):
            source, name = read_program(HandedFile(path, path=path)), f"{stem_of(path.name)}.py"
            self.program_page.open(None, Task(source, name, folder=str(path.parent)))
        else:
            self.program_page.open(path)

    def open_example(self, name: str) -> None:
        self.program_page.open(example_file(name))

    def open_exercise(self, name: str) -> None:
        if self.program_page.open_stop(Stop("my-code", exercise=name)):
            self.editor.setFocus()

    def offer_examples(self) -> None:
        self.program_page.show_editor(True)
        self.show_page(self.program_page)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # which places the button
        button = self.edit_page.examples
        menu = examples_menu(self, self.open_example, self.open_exercise)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def new(self) -> None:
        if self.program_page.open(None):
            self.editor.setFocus()

    def paste(self) -> None:
        """Take what is pasted outside the editor as a whole new program."""
        data = QGuiApplication.clipboard().mimeData()
        if data and (path := file_in(data)):
            self.session.drop_file(path)
        elif QGuiApplication.clipboard().text().strip():
            self.program_page.paste()

    def run(self) -> None:
        self.class_page.check() if self.page is self.class_page else self.program_page.run()

    def edit(self) -> None:
        """Show the editor. From a lesson's stop, that is with a copy of its program."""
        if self.page is not self.stop_page or self.program_page.open_stop(self.stop_page.stop):
            self.program_page.show_editor(True)
            self.show_page(self.program_page)
            self.editor.setFocus()

    def turn_page(self, by: int) -> None:
        if self.page is self.program_page and not (self.story or self.running):
            self.session.notify(tr("Press Run first."))
        super().turn_page(by)

    def next_finding(self) -> None:
        assert self.playback
        self.playback.verdict.next_finding()

    def next_reading(self) -> None:
        assert not isinstance(self.page, ClassPage)
        self.page.next_reading()

    def show_page(self, page: Page) -> None:
        """Come to the front with a page."""
        if self.player and page is not self.page:
            self.player.pause()
        self.page = page
        self.session.views.open("my-code")  # first, or hiding a page would focus some button
        self._follow()
        if page is self.class_page:
            self.class_page.table.setFocus()

    def event(self, event: QEvent) -> bool:
        stops = event.type() == QEvent.Type.ShortcutOverride and self.running
        return (stops and claims(event, [Qt.Key.Key_Escape])) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Esc stop a run, ahead of the window's own use for it."""
        if event.key() == Qt.Key.Key_Escape and self.running:
            self.run_bar.stop()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Hand the focus on, since a click on a button must not end the typing or choosing."""
        if self.page is self.class_page:
            self.class_page.table.setFocus()
        elif self.editing and event.reason() == Qt.FocusReason.MouseFocusReason:
            self.editor.setFocus()

    def _open_checked(self, student: str, task: Task, path: Path | None, run: bool) -> None:
        with dialogs.showing_errors(self):
            if self.program_page.open(path, task):
                self.program_page.name_student(student)
                if run and not self.why_not_run:
                    self.run()

    def _follow(self) -> None:
        playback, has_class = self.playback, self.class_page.root is not None
        self.player = playback.player if playback else None
        self.stage = playback.stage if playback else None
        self.predict = playback.predict if playback else None
        for page in sorted(self._pages, key=lambda page: page is self.page):  # hide, then show
            page.setVisible(page is self.page)
        self.edit_page.to_class.setVisible(has_class and not playback)
        if playback:
            playback.verdict.to_class.setVisible(has_class)
            playback.verdict.go_on.setVisible(self.next_exercise is not None)
        self.changed.emit()
