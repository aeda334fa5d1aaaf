"""The bar above a program's run: its verdict, and the ways to what is wrong."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from queens_gui.i18n import joined, tr, trc
from queens_gui.tracing.report import Report
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.wording import cut_middle
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.common.widgets import Button, CommandButton, MenuButton, label, row
from queens_gui.ui.my_code.verdict import Badge, brief
from queens_gui.ui.stage.player import Player

_LONGEST_NAME = 32
_EARLIER_RUN = tr("The run on show is the one before.")


class VerdictBar(QFrame):
    """Says how a run went, and takes the player to each line or step that is at fault."""

    pointed = Signal(int)
    """The user has asked for a line that is at fault, in the text as it now stands."""
    story: ProgramStory

    def __init__(self, context: Context, player: Player, read: Callable[[int], object]) -> None:
        """`read` takes up another reading of the board."""
        super().__init__()
        self._context, self._player, self._read = context, player, read
        self._current = True
        self.explains = False
        """Whether to explain the first finding, since no sentence pane does."""
        self.setProperty("look", "top")
        self.name, self.badge, self.words = label(look="name"), Badge(), label(wrap=True)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.suspect = Button(context, "", self._go_to_suspect, "strong")
        self.faults = MenuButton(context, tr("Go to the fault"), "flat")
        self.reading = MenuButton(context, tr("How the board was read"), "flat")
        self.reading.setText(tr("Board"))
        self.to_class = CommandButton(
            context, "class-table", trc("of students", "Class"), "flat", "previous"
        )
        self.edit = CommandButton(context, "edit-program", trc("button: edit the program", "Edit"))
        self.again = CommandButton(context, "run-program", tr("Run again"))
        self.go_on = CommandButton(context, "next-exercise", None, "strong", "next").trailing()
        self._buttons = QWidget()
        self._buttons.setLayout(
            row(self.suspect, self.faults, self.reading, self.go_on, self.edit, self.again)
        )
        parts = self.to_class, self.name, self.badge, (self.words, 1), self._buttons
        self.setLayout(row(*parts, margins=(12, 5), gap=10))

    def show_name(self, name: str) -> None:
        self.name.setText(cut_middle(name, _LONGEST_NAME))
        self.name.setVisible(bool(name))

    def show_story(self, story: ProgramStory) -> None:
        self.story = story
        self._offer_faults()
        self._offer_readings()
        self.follow(self._current)
        announce(self.words, f"{self.badge.text()}. {self.words.text()}")

    def follow(self, current: bool = True, obstacle: Report | None = None) -> None:
        """Word the verdict, if it speaks of the text as it now stands, or why that cannot run."""
        self._current = current
        self._buttons.setHidden(self._context.look.presenting)
        self.badge.show_report(obstacle or self.story.report)
        self.badge.setVisible(current or obstacle is not None)
        if obstacle:
            self.words.setText(joined(brief(obstacle.summary), _EARLIER_RUN))
        elif current:
            self.words.setText(joined(*self._sentences()))
        else:
            self.words.setText(tr("You have edited the program since this run."))

    def next_finding(self) -> None:
        steps = list(dict.fromkeys(finding.step for finding in self.story.report.findings))
        step = self._player.moment.step
        self._player.seek(steps[(steps.index(step) + 1) % len(steps) if step in steps else 0])

    def _go_to_suspect(self) -> None:
        """Go to where the likeliest line runs or, from there, back to what went wrong."""
        (line, step), findings = self._places[0], self.story.report.findings
        self._go(line, findings[0].step if findings and step == self._player.moment.step else step)

    def _go(self, line: int, step: int) -> None:
        self._player.seek(step)
        if self._current:
            self.pointed.emit(line)

    @property
    def _places(self) -> list[tuple[int, int]]:
        """The lines at fault, each with a step at which it shows."""
        report = self.story.report
        steps = report.suspect_steps or (finding.step for finding in report.findings)
        return list(zip(report.lines_at_fault, steps, strict=False))

    def _offer_faults(self) -> None:
        report, places, menu = self.story.report, self._places, self.faults.menu()
        self.suspect.setVisible(bool(places))
        menu.clear()
        if places:
            self.suspect.setText(tr("Look at line {line}", line=places[0][0]))
        for line, step in places[1:]:
            menu.addAction(tr("Or look at line {line}", line=line), partial(self._go, line, step))
        for finding in report.findings:
            go = partial(self._player.seek, finding.step)
            menu.addAction(tr("Step {step:,}: {title}", step=finding.step, title=finding.title), go)
        self.faults.setVisible(len(menu.actions()) > bool(places))

    def _offer_readings(self) -> None:
        story, menu = self.story, self.reading.menu()
        outcome = story.outcome
        self.reading.setToolTip(story.reading.description)
        self.reading.setVisible(
            outcome.reading_in_doubt or story.reading is not outcome.readings[0]
        )
        menu.clear()
        for number, reading in enumerate(outcome.readings):
            action = menu.addAction(reading.description, partial(self._read, number))
            action.setCheckable(True)
            action.setChecked(reading is story.reading)

    def _sentences(self) -> list[str]:
        report, labels = self.story.report, self.story.labels(self._context.settings.labels)
        if report.verdict != "wrong" or not report.findings:
            return [brief(report.summary), *report.unknown]
        first = report.findings[0]
        # Translators: The title of a finding, such as "A copy is missing", as a sentence.
        why = brief(first.told(labels)) if self.explains else tr("{title}.", title=first.title)
        return [why, *report.unknown]
