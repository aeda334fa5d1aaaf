"""The page that plays the program of a lesson's stop. The editor is left as it is."""

from typing import Any

from PySide6.QtCore import Qt

from queens_gui.i18n import joined, tr
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.stops import task_of
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.ui.common.widgets import label
from queens_gui.ui.my_code.playback import Playback
from queens_gui.ui.my_code.run_bar import RunBar
from queens_gui.ui.my_code.run_page import RunPage, story_in
from queens_gui.ui.my_code.verdict import brief
from queens_gui.ui.shell.session import Session
from queens_gui.ui.stage.player import PlayerHook


class StopPage(RunPage):
    """A stop's run or, while there is none, the reason. Stops of one program share a run."""

    def __init__(self, session: Session, run_bar: RunBar) -> None:
        self.words = label(look="lead", wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        super().__init__(session, run_bar, self.words)
        self.stop = Stop()
        self._hook = PlayerHook()

    def show_stop(self, stop: Stop) -> None:
        """Run a stop's program, which the user has allowed, unless its whole run is here."""
        story = self.story
        whole = story is not None and story.timeline.recording.ending.how != "asked"
        is_here = whole and self.plays(stop)
        self.stop = stop
        self.run_bar.program.cancel()
        self._show(story if is_here else None)
        if not is_here:
            self.words.setText("")
            self._start(task_of(stop))

    def plays(self, stop: Stop) -> bool:
        return _program_of(stop) == _program_of(self.stop)

    def set_hook(self, hook: PlayerHook) -> None:
        before, self._hook = self._hook, hook
        if self._playback:
            self._playback.player.replace_hook(before, hook)

    def capture(self, stop: Stop) -> Stop:
        return stop._replace(line=self.stop.line, **_program_of(self.stop))

    def arrange(self) -> None:
        self.words.setVisible(self.story is None)
        if self._playback:
            self._playback.arrange(self.story is not None, beside_editor=False)
        if self.playback:
            self.playback.verdict.follow()
            self.playback.verdict.show_name(self.playback.player.story.title)

    def _ran(self, outcome: Outcome) -> None:
        refusal = tr("{name} cannot be played.", name=outcome.task.name)
        self.words.setText(joined(refusal, brief(outcome.report.summary)))
        self._show(story_in(outcome))

    def _show(self, story: ProgramStory | None, step: int = 0) -> None:
        if story and self._playback:
            self._playback.predict.switch(False)  # a lesson asks its own questions
            self._playback.stage.fill_with_tree(self.stop.whole_tree)
        super()._show(story, step)

    def _add(self, playback: Playback) -> None:
        super()._add(playback)
        playback.verdict.again.hide()
        self.set_hook(self._hook)


def _program_of(stop: Stop) -> dict[str, Any]:
    """The fields of a stop that say what is run."""
    return {"example": stop.example, "program": stop.program, "exercise": stop.exercise}
