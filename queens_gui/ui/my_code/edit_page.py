"""The page for writing: the editor, and beside it Run and whatever stands in its way."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from queens_gui.i18n import tr, trc
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.needs import Needs, needs_of
from queens_gui.tracing.report import Report
from queens_gui.tracing.task import Task
from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.common.widgets import (
    CommandButton,
    column,
    label,
    notes_card,
    row,
    shrinking_label,
)
from queens_gui.ui.my_code.editor import CodeEditor
from queens_gui.ui.my_code.exercise_box import ExerciseBox
from queens_gui.ui.my_code.inputs import ProgramInputs
from queens_gui.ui.my_code.verdict import NO_SANDBOX, Badge, brief
from queens_gui.ui.shell.session import Session
from queens_gui.ui.stage.panes.variables import OutputPane, VariablesPane
from queens_gui.ui.stage.player import Player

_PAUSE_MS = 400
_MOST_PARSED = 12_000
"""Parsing more characters would hold up a frame. What they need shows after the first run."""
# Translators: Beside a verdict that is about an earlier text of the program.
_STALE = tr("before your edit")
_WELCOME = tr(
    "Run plays your program step by step, with its calls and its variables. "
    "It does not have to print anything."
)
_CHECKS = tr("Run tries your function on many inputs. If one fails, it opens the call at fault.")


class EditPage(QWidget):
    """The editor, with the program's inputs and its last verdict beside it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.editor, self.inputs = CodeEditor(session), ProgramInputs()
        self.exercise = ExerciseBox(session)
        self._session, self._task = session, Task("")
        self.title = shrinking_label("name")
        self.examples = CommandButton(
            session, "open-example", tr("Examples and exercises"), "flat", "open"
        ).trailing()
        self.to_class = CommandButton(
            session, "class-table", trc("of students", "Class"), "flat", "previous"
        )
        self.to_run = CommandButton(session, "watch-program", look="flat")
        self.badge, self.words = Badge(), label(_WELCOME, wrap=True)
        self._when = label(look="quiet")
        self._heading = QWidget()
        self._heading.setLayout(row(self.badge, self._when, None, gap=10))
        self._file_buttons = QWidget()
        self._file_buttons.setLayout(
            row(
                CommandButton(session, "new-program", trc("button: a new program", "New"), "flat"),
                CommandButton(session, "open", tr("Open…"), "flat"),
                CommandButton(session, "save", look="flat"),
                gap=2,
            )
        )
        buttons = self.examples, self._file_buttons, self.to_run
        tools = row(self.to_class, (self.title, 1), *buttons, gap=2)
        self._notes = QWidget()
        self._notes.setLayout(
            column(
                CommandButton(
                    session, "run-program", trc("button: run the program", "Run"), "main", "play"
                ),
                notes_card(
                    tr("What the program needs, and its verdict"), self._heading, self.words
                ),
                label(NO_SANDBOX, "quiet", wrap=True),
                gap=8,
            )
        )
        self.variables = VariablesPane(session, tr("Variables"))
        self.output = OutputPane(session, tr("Output"))
        self._state = QWidget()
        self._state.setLayout(row((self.variables, 1), (self.output, 1), gap=8))
        self._side = column((self._notes, 1), (self._state, 1), self.inputs, gap=8)
        self._halves = row(
            (column(tools, self.exercise, (self.editor, 1)), 3),
            (self._side, 1),
            margins=(12, 8),
            gap=12,
        )
        self.setLayout(self._halves)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read_needs)
        self.editor.edited.connect(self._edited)

    def begin(self, task: Task, afresh: bool = True) -> None:
        """Start on another program: offer what it needs, or say why it cannot run."""
        self._task = task
        self.exercise.show_exercise(EXERCISES.get(task.exercise or ""))
        self.inputs.offer(Needs(), afresh)
        obstacle = self._read_needs().obstacle
        if any(given is not None for given in (task.stdin, task.args, task.call)):
            self.inputs.fill_in(task)
        if obstacle and self.editor.text.strip():
            self.show_report(Report("cannot-run", (obstacle.message,), line=obstacle.line))
        else:
            self._heading.hide()
            self.words.setText(_CHECKS if task.exercise else _WELCOME)
            self.editor.mark(None)

    def set_beside_run(self, beside: bool) -> None:
        """Beside a run, whose bar has the verdict, leave out the notes and most buttons."""
        session = self._session
        self.examples.setHidden(session.minimal or session.look.presenting)
        self._notes.setHidden(beside)
        self.to_run.setVisible(beside and not session.minimal)
        self._file_buttons.setHidden(beside or session.look.presenting)
        way = QBoxLayout.Direction
        self._halves.setDirection(way.TopToBottom if beside else way.LeftToRight)

    def show_state(self, player: Player | None) -> None:
        """Show the variables and the output of the run beside it, while it has any."""
        if player is None:
            self._state.hide()
            return
        scene = player.scene
        self.variables.show_scene(scene)
        self.output.show_scene(scene)
        if scene.variables or not player.playing:  # fast playback leaves them out
            self.variables.setVisible(bool(scene.variables))
        self.output.setVisible(bool(scene.output))
        self._state.setHidden(self.variables.isHidden() and self.output.isHidden())

    def with_inputs(self, task: Task) -> Task:
        if self._read_needs().obstacle:  # the offers are for some earlier text
            self.inputs.offer(Needs())
        return self.inputs.applied_to(task)

    def show_inputs(self, task: Task) -> None:
        """Show what a run was really given."""
        if len(task.source) > _MOST_PARSED and not task.exercise:
            self.inputs.offer(Needs(None, task.stdin, (), task.args, task.call))
        elif not self.inputs.args.isHidden() and task.args is None:
            self.inputs.args.offer("")

    def show_report(self, report: Report, current: bool = True) -> None:
        """Show a verdict. `current` is whether it speaks of the text as it now stands."""
        self.badge.show_report(report)
        self._heading.show()
        self._when.setText("" if current else _STALE)
        self.words.setText("\n\n".join([brief(report.summary), *report.unknown]))
        if current:
            self.editor.mark(next(iter(report.lines_at_fault), None))
        if self.isVisible():
            announce(self.words, self.words.text())

    def _edited(self) -> None:
        self._when.setText(_STALE)
        self.editor.mark(None)
        self._pause.start()

    def _read_needs(self) -> Needs:
        """Offer what the text needs. A line that is half typed changes nothing here."""
        self._pause.stop()
        if len(self.editor.text) > _MOST_PARSED:
            return Needs()
        needs = needs_of(self.editor.text, self._task.name, self._task.size)
        if not (needs.obstacle or self._task.exercise):  # an exercise makes its own calls
            self.inputs.offer(needs)
        return needs
