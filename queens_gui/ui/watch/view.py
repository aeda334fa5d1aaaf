"""The Watch view: the search, step by step."""

from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.search.work import Work
from queens_gui.tutor import navigation
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.predict.questions import Question, due_question
from queens_gui.ui.common.settings import Settings
from queens_gui.ui.common.widgets import CommandButton, column
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.view import Printout, View
from queens_gui.ui.stage.controls import Controls, more_button
from queens_gui.ui.stage.player import Player
from queens_gui.ui.stage.predict import Predict
from queens_gui.ui.stage.predict_bar import PredictBar
from queens_gui.ui.stage.stage import Stage
from queens_gui.ui.watch.computer import Computer
from queens_gui.ui.watch.computer_bar import ComputerBar
from queens_gui.ui.watch.welcome import Welcome

_SHELVES = "shelves"
_LONG_WAIT = range(100, 180)
"""The steps at which Play, still with no solution, points out the quicker ways."""
_QUICKER = tr("A solution can take minutes at this speed. Turn up Speed, or press Next solution.")


class WatchView(View):
    """The stage and the controls of the session's own player, with Predict and the welcome."""

    fields = frozenset({"size", "method"})
    player: Player
    stage: Stage
    predict: Predict[Question]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.player = session, session.player
        self._unpin = CommandButton(session, "unpin", look="switch")
        predict = CommandButton(session, "predict", look="switch")
        self.stage = Stage(session, self.player, self._unpin, predict)
        self._show_all = CommandButton(session, "show-all", tr("Show all"), "strong")
        solutions = CommandButton(session, "next-solution"), self._show_all
        self.controls = Controls(session, self.player, more_button(session), None, *solutions)
        self.predict = Predict(self.player, due_question)
        self._be_computer = CommandButton(session, "computer")
        self.predict_bar = PredictBar(session, self.predict, self._be_computer)
        self.computer = Computer(session)
        self.computer_bar = ComputerBar(session, self.computer, self.stage.board)
        bars = self.predict_bar, self.controls, self.computer_bar
        self.setLayout(column(self.stage, *bars, gap=0))
        self.welcome = Welcome(session)
        self.stage.set_cover(self.welcome)
        self._panes_at_launch, self._told_quicker = session.settings.panes, False
        for signal in (self.player.changed, session.mode_changed):
            signal.connect(self._follow)
        session.run_changed.connect(self._follow_run)
        self._follow_run()

    @property
    def printout(self) -> Printout:
        return self.stage if self.welcome.isHidden() else self.welcome.board.board

    @property
    def why_not_predict(self) -> str:
        run = self.session.run
        if run.pinned:
            return tr("Predict starts from an empty board. Lift the pins first.")
        return (
            "" if run.is_plain else tr("Predict asks only about Backtracking. Choose that method.")
        )

    @property
    def predicting(self) -> bool:
        return self.predict.on or self.computer.on

    def dismiss_welcome(self) -> None:
        if not self.welcome.isHidden():
            self.stage.set_cover(None)

    def toggle_predict(self) -> None:
        if self.computer.on:
            self.computer.stop()
        else:
            super().toggle_predict()

    def toggle_computer(self) -> None:
        if self.computer.on:
            self.computer.stop()
        else:
            self.predict.switch(False)
            self.stage.fill_with_tree(False)
            self.computer.start()

    def activate(self) -> None:
        self.computer.set_in_front(True)

    def deactivate(self) -> None:
        super().deactivate()
        self.computer.set_in_front(False)

    def turn_page(self, by: int) -> None:
        if self.computer.on and by < 0:
            self.computer.take_back()
        else:
            super().turn_page(by)

    def capture(self, stop: Stop) -> Stop:
        return stop._replace(
            step=self.player.moment.step,
            whole_tree=self.stage.tree.whole,
            predict=self.predict.question is not None,
        )

    def restore(self, stop: Stop) -> bool:
        self.computer.stop()
        self.dismiss_welcome()
        self.predict.switch(False)  # a lesson asks its own questions, and keeps its own score
        self.stage.fill_with_tree(stop.whole_tree)
        self.player.go(self._seek(stop.step))
        return True

    def _seek(self, step: int) -> Work[Moment | None]:
        timeline = self.player.timeline
        if moment := (yield from timeline.seek(step)):
            return moment
        self.session.notify(tr("This search has no step {step:,}, so here is its last.", step=step))
        return (yield from navigation.last(timeline))

    def _follow_run(self) -> None:
        """Offer to lift any pins, and show the shelves of a method whose words speak of them."""
        if self.predict.on and self.why_not_predict:
            self.predict.switch(False)
            self.session.notify(self.why_not_predict)
        self._unpin.setVisible(bool(self.session.run.pinned))
        self._show_all.setHidden(bool(self.session.run.pinned))  # it would ignore them
        self.session.preferences.override(_SHELVES)
        if not self.session.in_lesson and self.player.scene.tree is None:
            self.session.preferences.override(
                _SHELVES, panes=self.session.settings.panes | {"tree"}
            )

    def _follow(self) -> None:
        session, player = self.session, self.player
        begun = player.moment.step or player.playing or self.predict.on or self.stage.tree.whole
        chosen = session.settings.panes != self._panes_at_launch or not session.run.is_plain
        if begun or chosen or session.look.presenting:
            self.dismiss_welcome()
        totals = player.timeline.totals if session.run.is_plain else None
        several = totals is not None and totals.solutions > 1
        self._show_all.setText(
            tr("Show all {solutions:,}", solutions=totals.solutions)
            if totals and several
            else tr("Show all")
        )
        self._place_bars()
        self._pass_focus()
        if player.playing and player.moment.step in _LONG_WAIT and not player.moment.solutions:
            self._tell_quicker()

    def _tell_quicker(self) -> None:
        """Say it once, and only to someone who has the controls and has not found the slider."""
        session = self.session
        guided = session.in_lesson or session.look.presenting or self.predict.on
        if not (self._told_quicker or guided) and session.settings.speed <= Settings().speed:
            self._told_quicker = True
            session.notify(_QUICKER)

    def _pass_focus(self) -> None:
        """Give the keys to the board while the learner makes the moves, and then take them back."""
        board = self.stage.board if self.computer.on else None
        if board is not self.focusProxy():
            self.setFocusProxy(board)  # type: ignore[arg-type]
            if self.isVisible():
                self.setFocus()

    def _place_bars(self) -> None:
        """Be the computer takes the scrubber's place: its marks would tell what is to come."""
        session, replaced = self.session, self.predict_bar.replaces(self.controls)
        self._be_computer.setHidden(session.look.presenting or session.in_lesson)
        self.controls.setHidden(replaced or self.computer.on or session.minimal)
