"""The base of the two pages that run a program and play it: the user's own, and a lesson's."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.task import Task
from queens_gui.ui.common.widgets import column, row
from queens_gui.ui.my_code.playback import Playback
from queens_gui.ui.my_code.run_bar import RunBar
from queens_gui.ui.shell.session import Session


class RunPage(QWidget):
    """A run between its verdict and its controls, with one more widget beside the stage."""

    changed = Signal()
    """A run has come or gone, or the page is laid out another way."""

    def __init__(self, session: Session, run_bar: RunBar, beside: QWidget) -> None:
        super().__init__()
        self.session, self.run_bar = session, run_bar
        self.story: ProgramStory | None = None
        self._playback: Playback | None = None
        """Built for the first run, and kept."""
        self._middle = row((beside, 1), gap=0)
        self._rows = column((self._middle, 1), gap=0)
        self.setLayout(self._rows)
        for signal in (session.mode_changed, session.preferences.changed):
            signal.connect(session.updates.slot(self, self.arrange))

    @property
    def playback(self) -> Playback | None:
        """The widgets of the run, while there is one."""
        return self._playback if self.story else None

    def arrange(self) -> None:
        """Show and hide the page's parts, to suit its state and the window's."""
        raise NotImplementedError

    def next_reading(self) -> None:
        assert self.story
        readings = self.story.outcome.readings
        taken = next(n for n, reading in enumerate(readings) if reading is self.story.reading)
        self._read((taken + 1) % len(readings))

    def _start(self, task: Task) -> None:
        if self._playback:
            self._playback.player.pause()
        self.run_bar.run(task, self._prepare, self._ran)

    def _ran(self, outcome: Outcome) -> None:
        raise NotImplementedError

    def _show(self, story: ProgramStory | None, step: int = 0) -> None:
        self.story = story
        if self._playback and story:
            self._playback.show_story(story, step)
        elif self._playback:
            self._playback.player.pause()
            self._playback.predict.switch(False)
        self._refresh()

    def _refresh(self) -> None:
        self.arrange()
        self.changed.emit()

    def _read(self, number: int) -> None:
        assert self.story and self._playback
        self._show(ProgramStory(self.story.outcome, number), self._playback.player.moment.step)

    def _prepare(self, outcome: Outcome) -> None:
        if outcome.recording and self._playback is None:
            self._add(Playback(self.session, ProgramStory(outcome), self._read))

    def _add(self, playback: Playback) -> None:
        self._playback = playback
        self._rows.insertWidget(0, playback.verdict)
        self._middle.insertWidget(0, playback.stage, 1)
        self._rows.addWidget(playback.predict_bar)
        self._rows.addWidget(playback.controls)


def story_in(outcome: Outcome) -> ProgramStory | None:
    """An outcome's run, if there is anything in it to play."""
    playable = outcome.recording and outcome.report.verdict != "cannot-run"
    return ProgramStory(outcome) if playable else None
