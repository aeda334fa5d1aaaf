"""The page for the user's own program: the editor, its run, or the two side by side."""

from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QTextCursor

from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.tracing.exercises.ladder import exercise_in
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.report import Report
from queens_gui.tracing.stops import stop_playing, task_of
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.task import Task
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.ui.my_code.document import ProgramDocument, shipped_file
from queens_gui.ui.my_code.edit_page import EditPage
from queens_gui.ui.my_code.playback import Playback
from queens_gui.ui.my_code.run_bar import RunBar
from queens_gui.ui.my_code.run_page import RunPage, story_in
from queens_gui.ui.shell.session import Session


class ProgramPage(RunPage):
    """Opens, runs and plays the program in the editor. Only `run` runs it."""

    opened = Signal()
    """Another program is in the editor."""

    def __init__(self, session: Session, run_bar: RunBar) -> None:
        self.edit_page = EditPage(session)
        super().__init__(session, run_bar, self.edit_page)
        self.editor = self.edit_page.editor
        self.document = ProgramDocument(session, self.editor)
        self.editing = True
        """Whether the editor is on show."""
        self.student = ""
        """Whose program it is, if it came from a class."""
        self._refusal: Outcome | None = None
        """The latest run, if it could not start. The one before it stays on show."""
        self._set_by: tuple[str, str] | None = None
        """The example and the exercise of the lesson's stop that opened this program."""
        self.document.changed.connect(self._refresh)
        session.mode_changed.connect(self._follow_mode)
        self.begin()

    @property
    def current(self) -> bool:
        """Whether the run is of the text as it now stands."""
        return self.story is not None and self.story.outcome.task.source == self.editor.text

    def open(self, path: Path | None, task: Task | None = None) -> bool:
        """Open a file, or else a copy of a task's program, or nothing. False if declined."""
        copy = task.source if task and not path else None
        if opened := self.document.open(path) if copy is None else self.document.open_copy(copy):
            self.begin(task)
        return opened

    def open_stop(self, stop: Stop) -> bool:
        """Open what a lesson's stop plays or sets, in place of the user's own program."""
        return self.open(shipped_file(stop), task_of(stop))

    def set_writing(self, stop: Stop) -> bool:
        """Hand over the editor for a stop. What was typed at a stop like it stays."""
        source = self.document.source
        is_edited_copy = source and source == shipped_file(stop) and self.document.edited
        if self._set_by != (stop.example, stop.exercise) and not is_edited_copy:
            if not self.open_stop(stop):
                return False
            self._set_by = stop.example, stop.exercise
        self.show_editor(True)
        self.editor.go_to_line(stop.line)
        return True

    def paste(self) -> None:
        if self.open(None):
            self.editor.paste()
            self.editor.document().clearUndoRedoStacks()  # it is opened, rather than being written
            self.editor.moveCursor(QTextCursor.MoveOperation.Start)
            self.begin()

    def reload(self) -> None:
        if self.document.reload():
            self.begin(self.document.settings, afresh=False)

    def begin(self, settings: Task | None = None, afresh: bool = True) -> None:
        """Start on what the document has just taken up."""
        self.run_bar.program.cancel()
        settings = settings or Task("")
        exercise = settings.exercise or exercise_in(self.editor.text)
        self.document.settings = settings._replace(exercise=exercise)
        self.editing, self._refusal, self._set_by = True, None, None
        self.student = "" if afresh else self.student
        self.edit_page.begin(self.document.task, afresh)
        self._show(None)
        self.opened.emit()

    def name_student(self, name: str) -> None:
        is_the_files = name in (self.document.name, Path(self.document.name).stem)
        self.student = "" if is_the_files else name
        self.arrange()

    def run(self) -> None:
        self.document.look_at_disk()
        self._start(self.edit_page.with_inputs(self.document.task))

    def show_editor(self, editing: bool) -> None:
        if self.playback and editing:
            self.playback.player.pause()
        self.editing = editing
        self._refresh()

    def capture(self, stop: Stop) -> Stop:
        """A stop that names the program, if it is ours, or else carries it."""
        document = self.document
        if document.is_untouched:
            exercise = document.settings.exercise or ""
            return stop._replace(example=document.example or "", exercise=exercise)
        if not (self.story and self.current):
            raise InputError(tr("Run the program first, and go to the step that you want to show."))
        return stop_playing(stop, self.story.outcome.task)

    def arrange(self) -> None:
        playback, editing = self.playback, self.editing
        if self._playback:
            self._playback.arrange(playback is not None, editing)
        if playback:
            playback.verdict.follow(self.current, self._obstacle)
            playback.verdict.show_name(self.student or ("" if editing else self.document.name))
        if self.edit_page.isVisible() and not editing:
            self.session.views.current.setFocus()  # or hiding it would focus some button
        self.edit_page.setVisible(editing)
        self.edit_page.set_beside_run(playback is not None)
        student = "" if playback else self.student  # or the verdict's bar has it
        self.edit_page.title.setText(" · ".join(filter(None, (student, self.document.title))))
        self.session.updates.request(self._follow_run, self.edit_page)

    def _follow_run(self) -> None:
        playback = self.playback
        self.editor.show_running(playback.running_line if playback and self.current else None)
        self.edit_page.show_state(playback.player if playback else None)

    @property
    def _obstacle(self) -> Report | None:
        """Why the text, as it now stands, cannot run."""
        refusal = self._refusal
        return refusal.report if refusal and refusal.task.source == self.editor.text else None

    def _ran(self, outcome: Outcome) -> None:
        story, current = story_in(outcome), outcome.task.source == self.editor.text
        was_beside = self.editing and self.story is not None
        self._refusal = None if story else outcome
        self.edit_page.show_inputs(outcome.task)
        self.edit_page.show_report(outcome.report, current)
        if story is None:
            self.show_editor(True)
            if self.isVisible():
                self.editor.setFocus()
            return
        # Someone who is writing, or has gone back to the class, is left in peace.
        writing = was_beside or self.session.minimal or self.editor.document().isUndoAvailable()
        self.editing &= writing or self.isHidden() or not current
        self._show(story, _opening_step(story, self.editing and writing))
        if self.editing and not was_beside and self.isVisible():
            self.editor.setFocus()
            QTimer.singleShot(0, self, self.editor.centerCursor)  # once it has made room

    def _read(self, number: int) -> None:
        super()._read(number)
        assert self.story
        self.edit_page.show_report(self.story.report, self.current)

    def _add(self, playback: Playback) -> None:
        super()._add(playback)
        playback.verdict.pointed.connect(self.editor.mark)
        playback.player.changed.connect(self.session.updates.slot(self.edit_page, self._follow_run))

    def _follow_mode(self) -> None:
        presenting = self.session.look.presenting and not self.session.minimal
        if presenting and self.editing and self.current:
            self.show_editor(False)  # a class sees the run, and not the editor


def _opening_step(story: ProgramStory, writing: bool) -> int:
    """A run's first fault. If it has none, a reader sees its start, and one who solves its end."""
    if findings := story.report.findings:
        return findings[0].step
    result = next(iter(story.timeline.solution_steps), story.outcome.steps)
    return result if writing or story.outcome.task.exercise else 0
