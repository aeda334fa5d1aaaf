"""The widgets that play a program's run."""

from collections.abc import Callable

from queens_gui.tracing.questions import due_question
from queens_gui.tracing.story import ProgramStory
from queens_gui.ui.common.widgets import CommandButton
from queens_gui.ui.my_code.verdict_bar import VerdictBar
from queens_gui.ui.shell.session import Session
from queens_gui.ui.stage.controls import Controls, more_button
from queens_gui.ui.stage.predict import Predict
from queens_gui.ui.stage.predict_bar import PredictBar
from queens_gui.ui.stage.stage import Stage


class Playback:
    """A player, with its verdict, stage, Predict and controls. A `RunPage` lays them out."""

    def __init__(self, session: Session, story: ProgramStory, read: Callable[[int], None]) -> None:
        self._session, self._is_bare = session, False
        self.player = session.new_player(story)
        self.predict = Predict(self.player, due_question)
        self.verdict = VerdictBar(session, self.player, read)
        self.stage = Stage(session, self.player, CommandButton(session, "predict", look="switch"))
        self.predict_bar = PredictBar(session, self.predict)
        self._solution = CommandButton(session, "next-solution")
        self.controls = Controls(session, self.player, more_button(session), None, self._solution)
        for widget in (self.verdict, self.stage, self.predict_bar, self.controls):
            widget.hide()
        self.player.changed.connect(self._place_controls)

    def show_story(self, story: ProgramStory, step: int) -> None:
        self.verdict.show_story(story)
        self.player.load(story)
        self.player.seek(step)
        if not story.timeline.recording.recursive:
            self.stage.fill_with_tree(False)
        self._solution.setVisible(story.reading.track is not None)

    def arrange(self, shown: bool, beside_editor: bool) -> None:
        """Show or hide the widgets. A stop that plays a program has only the stage."""
        self._is_bare = self._session.minimal and not beside_editor
        projected = self._session.look.presenting and not beside_editor
        self.verdict.setVisible(shown and not (self._is_bare or projected))
        self.verdict.edit.setHidden(beside_editor)
        self.stage.set_narrow(beside_editor)
        self.verdict.explains = not (beside_editor or "sentence" in self._session.settings.panes)
        self.stage.setVisible(shown)
        self._place_controls()

    def _place_controls(self) -> None:
        replaced = self.predict_bar.replaces(self.controls)
        self.controls.setHidden(self.stage.isHidden() or self._is_bare or replaced)

    @property
    def running_line(self) -> int | None:
        code = self.player.scene.code
        lines = (mark.anchor for mark in (code.marks if code else ()) if mark.style != "waiting")
        return next(map(int, lines), None)
