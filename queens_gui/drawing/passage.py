"""The way from one stop to the next, told by the scenes of the steps that are passed over.

Time is counted in stops, so a passage suits any speed.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from queens_gui.drawing.calm import FASTEST_DETAILED
from queens_gui.drawing.canvas import Transition
from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.tutor.scene import Board, LineMark, Scene
from queens_gui.tutor.story import Story

FASTEST_TOLD = 2
"""Stops a second. Any faster, and the steps passed over would only flicker."""

_QUICK, _REFUSAL, _CALL, _QUEEN, _RETURN, _DIRECT = 0.2, 0.32, 0.36, 0.4, 0.6, 0.8
"""The time of each kind of transition."""
_LONGEST = 4
"""The time into which a passage is squeezed, on a board with long rows."""
_MOST_STEPS = 2000
_MOST_SCENES = 72
"""More of either would hold up a key press."""


class Passage(NamedTuple):
    """A few scenes in a row, and the time that it takes to get from each to the next."""

    scenes: tuple[Scene, ...]
    times: tuple[float, ...]

    @property
    def length(self) -> float:
        return sum(self.times)

    @property
    def delay(self) -> float:
        """How much longer its stop lasts than one with nothing to tell."""
        return sum(self.times[:-1])

    def at(self, time: float) -> Transition | None:
        """What to draw some time after it began. None once it is over."""
        for (old, new), length in zip(pairwise(self.scenes), self.times, strict=True):
            if time < length:
                return Transition(old, new, time / length)
            time -= length
        return None


def passage_between(
    story: Story, start: Moment, end: Moment, scene_of: Callable[[Moment], Scene], speed: float
) -> Passage | None:
    """The passage of one step forward. There is none at high speed, for a jump, or going back."""
    if speed > FASTEST_DETAILED or (passed := _passed_over(story, start, end)) is None:
        return None
    first, last = scene_of(start), scene_of(end)
    if speed > FASTEST_TOLD:
        return Passage((first, last), (_DIRECT,))
    if last.board is None:  # then only calls and returns are worth a scene
        pairs = pairwise([start, *passed])
        passed = [new for old, new in pairs if len(new.frames) != len(old.frames)]
    sampled = passed[::-1][:: ceil(len(passed) / _MOST_SCENES) or 1][::-1]
    scenes = [first]
    for scene in (*_worth_showing(first, [scene_of(moment) for moment in sampled]), last):
        scenes += (*_at_waiting_line(scenes[-1], scene), scene)
    times = [_time(old, new) for old, new in pairwise(scenes)]
    squeeze = min(1, _LONGEST / sum(times))
    return Passage(tuple(scenes), tuple(time * squeeze for time in times))


def _passed_over(story: Story, start: Moment, end: Moment) -> list[Moment] | None:
    """The moments between two, outside helper functions. None if a move is among them."""
    if not 0 < end.step - start.step <= _MOST_STEPS:
        return None
    passed, depth = [], max(len(start.frames), len(end.frames))
    for moment in story.timeline.after(start):
        if moment.step == end.step:
            break
        if story.is_move(moment):
            return None
        if len(moment.frames) <= depth:
            passed.append(moment)
    return passed


def _worth_showing(first: Scene, passed: list[Scene]) -> Iterator[Scene]:
    """Each call and return, each refusal once, and the square that is tried last."""
    shown = first
    for scene in passed:
        board, seen = scene.board, shown.board
        refusal = board and seen and board.attacks and board.attacks != seen.attacks
        last_try = scene is passed[-1] and board and seen and board.probe not in (None, seen.probe)
        if len(scene.calls) != len(shown.calls) or refusal or last_try:
            yield (shown := scene)


def _at_waiting_line(old: Scene, new: Scene) -> Iterator[Scene]:
    """The caller on the line that waits: just before a call, or just after a return.

    The methods have no step for that, though it is the heart of recursion.
    """
    outer, inner = sorted((old, new), key=lambda scene: len(scene.calls))
    if len(outer.calls) == len(inner.calls) or not (outer.code and inner.code):
        return
    others = tuple(mark for mark in outer.code.marks if mark.style == "waiting")
    running = {mark.anchor for mark in outer.code.marks if mark.style == "running"}
    for mark in inner.code.marks:
        if mark.style == "waiting" and mark not in others and mark.anchor not in running:
            line = LineMark(mark.anchor, "running", tr("back here") if outer is new else "")
            board = old.board and outer.board and _on_level_of(old.board, outer.board)
            yield outer._replace(board=board, code=outer.code._replace(marks=(line, *others)))
            return


def _on_level_of(board: Board, other: Board) -> Board:
    return board._replace(col=other.col) if board.by_column else board._replace(row=other.row)


def _time(old: Scene, new: Scene) -> float:
    if len(new.calls) != len(old.calls):
        return _CALL if len(new.calls) > len(old.calls) else _RETURN
    if old.board and new.board and old.board.queens != new.board.queens:
        return _QUEEN
    return _REFUSAL if new.board and new.board.attacks else _QUICK
