"""The movement from one of a player's scenes to the next."""

import time
from collections.abc import Iterable, Mapping
from itertools import cycle
from math import inf
from typing import Any, cast

from PySide6.QtCore import QObject, QTimer, QVariantAnimation
from PySide6.QtWidgets import QWidget

from queens_gui.drawing.calm import FASTEST_DETAILED
from queens_gui.drawing.canvas import Transition
from queens_gui.drawing.passage import Passage
from queens_gui.tutor.scene import Scene
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.stage.panes.pane import Pane, TextPane
from queens_gui.ui.stage.player import Player

_MOVING = ("board", "calls", "code")
_IN_TURN = ("code", "variables", "output", "sentence")
_BLUR = 60
"""Stops a second. From this speed no text can be read, so one pane of text is drawn in a frame."""
_LULL_MS = 100
"""With no new scene for this long, the panes that take turns all catch up."""
_HURRIED = 0.3
"""Seconds. Someone who steps again sooner than this wants the next stop, not the way to it."""


class Animator(QObject):
    """Hands each of a player's scenes to the panes, and animates the way to it."""

    def __init__(
        self, stage: QWidget, context: Context, player: Player, panes: Mapping[str, Pane[Any]]
    ) -> None:
        super().__init__(stage)
        self._context, self._player, self._panes = context, player, panes
        self._scene, self._stepped_at = player.scene, -inf
        self._passage: Passage | None = None
        self._left = player.scene
        """The stop from which the passage set out."""
        self._motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._motion.valueChanged.connect(self._move)
        self._turns = cycle(_IN_TURN)
        self._lull = QTimer(self, singleShot=True, interval=_LULL_MS)
        self._lull.timeout.connect(lambda: self._show_in(_IN_TURN))

    def show_scene(self, animated: bool = True) -> None:
        """Show the player's present scene."""
        player, before = self._player, self._scene
        scene = self._scene = player.scene
        if _moving_parts(scene) != _moving_parts(before) or self._context.settings.reduced_motion:
            self._motion.stop()
            self._passage = None
        if animated and scene.step != before.step:
            self._start(before)
        if player.pace < _BLUR:
            self._show_in(self._panes)
        else:
            self._show_in([*self._panes.keys() - _IN_TURN, next(self._turns)])
            self._lull.start()
        if animated and self._readable and scene.sentence != before.sentence:
            announce(self._panes["sentence"], scene.sentence)

    @property
    def _readable(self) -> bool:
        return self._player.pace <= FASTEST_DETAILED

    def _start(self, before: Scene) -> None:
        player, now = self._player, time.perf_counter()
        hurried, self._stepped_at = not player.playing and now < self._stepped_at + _HURRIED, now
        if player.passage and not hurried:
            self._motion.setDuration(round(1000 * player.passage.length / player.pace))
            self._motion.start()
            self._passage, self._left = player.passage, before

    def _move(self, share: float) -> None:
        if self._passage and share < 1:
            self._show_in(_MOVING)
        elif self._passage:
            self._passage = None
            self._show_in(self._panes)

    def _show_in(self, names: Iterable[str]) -> None:
        """Panes that do not move keep the last stop until the next is reached, so none is ahead."""
        passage = self._passage
        transition = passage and passage.at(self._motion.currentValue() * passage.length)
        for name in names:
            pane = self._panes[name]
            if name in _MOVING:
                pane.show_scene(self._scene, transition)
            else:
                pane.show_scene(self._left if passage else self._scene)
            if self._readable and names is not _MOVING:
                pane.setAccessibleDescription(pane.spoken())
        self._fade_sentence(transition)

    def _fade_sentence(self, transition: Transition | None) -> None:
        """The last stop's "is safe" must not be read of a square that is refused on the way."""
        pane = cast(TextPane, self._panes["sentence"])
        board = transition and transition.current is not self._scene and transition.current.board
        pane.set_faded(transition is not None and (pane.faded or bool(board and board.attacks)))


def _moving_parts(scene: Scene) -> object:
    """What an animation leads to. It goes on through other changes, such as a pause."""
    return scene.step, scene.board, scene.calls, scene.code
