"""The bar under the stage: the scrubber, and the buttons that drive the player."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QSlider, QWidget

from queens_gui.i18n import tr, trc
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.progress_line import ProgressLine
from queens_gui.ui.common.settings import SPEEDS
from queens_gui.ui.common.widgets import (
    Button,
    CommandButton,
    MenuButton,
    Part,
    column,
    label,
    row,
)
from queens_gui.ui.stage.player import Player
from queens_gui.ui.stage.scrubber import Scrubber

_MORE = (
    ("detail:checks", "detail:moves", "detail:solutions", "pause-at-solutions"),
    ("over", "out", "previous-solution"),
    ("go-to-step", "go-to-solution", "end"),
)
"""The commands under More, in groups."""


class SpeedDial(QWidget):
    """The slider for the speed."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(SPEEDS) - 1)
        self.slider.setPageStep(1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName(tr("Speed"))
        self.slider.setToolTip(tr("Speed (S is slower, F is faster)"))
        self.slider.valueChanged.connect(lambda place: context.preferences.set(speed=SPEEDS[place]))
        self.setLayout(row(label(tr("Speed"), "quiet"), self.slider, margins=(16, 0), gap=10))
        context.preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.slider.setValue(SPEEDS.index(self._context.settings.speed))


def more_button(context: Context) -> MenuButton:
    """The button that drops the player's less usual commands."""
    button = MenuButton(context, tr("More"), "flat")
    button.menu().addAction(tr("Stop at")).setEnabled(False)
    for group in _MORE:
        button.menu().addActions([context.actions[name] for name in group])
        button.menu().addSeparator()
    return button


class Controls(QFrame):
    """The scrubber and the usual buttons for one player, and then the view's own `parts`."""

    def __init__(
        self, context: Context, player: Player, *parts: Part, in_ticks: bool = False
    ) -> None:
        super().__init__()
        self._context, self._player = context, player
        self.setProperty("look", "bottom")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.scrubber = Scrubber(context, player, in_ticks)
        self.counting = ProgressLine(context, player.count_job.cancel)
        self.count = Button(context, tr("Count all the steps"), player.start_counting, "small")
        self.play = CommandButton(context, "play", tr("Play"), "main", "play")
        self._buttons = QWidget()
        self._buttons.setLayout(
            row(
                CommandButton(context, "restart", "", symbol="start"),
                CommandButton(
                    context, "back", trc("button: go one step back", "Back"), symbol="previous"
                ),
                self.play,
                CommandButton(
                    context, "step", trc("button: go one step on", "Step"), "strong", "next"
                ).trailing(),
                SpeedDial(context),
                *parts,
            )
        )
        upper = row((self.counting, 2), self.count, (self.scrubber, 1))
        self.setLayout(column(upper, self._buttons, margins=(14, 6), gap=3))
        for signal in (player.changed, context.jobs.changed):
            signal.connect(context.updates.slot(self, self._follow))
        context.mode_changed.connect(self._follow)  # even hidden, as Predict's bar takes its height
        self._follow()

    def _follow(self) -> None:
        player, count_job = self._player, self._player.count_job
        if self.play.text().strip() != (text := tr("Pause") if player.playing else tr("Play")):
            self.play.setText(text)
            self.play.show_symbol("pause" if player.playing else "play")
        presenting = self._context.look.presenting
        uncounted = not (player.counted or player.timeline.totals or presenting)
        self.counting.setVisible(uncounted and count_job.slow)
        self.count.setVisible(uncounted and not player.counting)
        if count_job.running:
            self.counting.report(tr("Counting the steps"), count_job.progress)
        self._buttons.setHidden(presenting)
