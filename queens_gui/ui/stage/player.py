"""The player: the one owner of the current step and the clock."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from queens_gui.drawing.calm import FASTEST_DETAILED, FASTEST_FOLLOWED, Calmer
from queens_gui.drawing.passage import FASTEST_TOLD, Passage, passage_between
from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.search.work import Work, ready
from queens_gui.tutor import navigation
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.story import Detail, DisplayOptions, Story
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.jobs import Job

_FRAME_MS = 16
_TIME_TO_PAINT = 0.002
"""Seconds after a step within which its painting begins. No further step is taken meanwhile."""
_COUNT_DELAY_MS = 120
"""Time for a new board to be painted, or passed over for the next size, before it is counted."""
_TOO_FAR = tr("The end of this search is too far away to reach. Step, or go to the next solution.")


class PlayerHook:
    """Lets Predict, a lesson or a race halt the player, or change what it shows."""

    def halts_at(self, moment: Moment) -> bool:
        """Whether going forward has to stop here, at any level of detail but Solutions."""
        return False

    def may_halt_in(self, steps: range) -> bool:
        """Whether `halts_at` may hold at any of these steps, which fast playback would skip."""
        return False

    def arrived(self, halted: bool) -> None:
        """Called at each new moment. `halted` is whether a hook stopped the player there."""

    def reveal(self) -> bool:
        """Show the answer to an open question. False if none was open."""
        return False

    def adjust_scene(self, scene: Scene) -> Scene:
        return scene

    def takes_click(self, pane: str, spot: object) -> bool:
        """Whether a click in a pane was meant for the hook."""
        return False


class Player(QObject):
    """Moves through a story, and gives the scene of the moment that it has come to."""

    changed = Signal()
    """Anything: the story, the moment, its scene, playing or not, the totals."""
    counting_began = Signal()

    def __init__(self, story: Story, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.hooks: list[PlayerHook] = []
        self.count_job, self._move_job = Job(context.jobs), Job(context.jobs)
        self._tree_limit = DisplayOptions().tree_limit
        self._scene: Scene | None = None
        self._calmer = Calmer()
        self.passage: Passage | None = None
        """The way by which it came to this moment, if that was a step that can be shown."""
        self._stops_due = self._ticked_at = self._shown_at = 0.0
        self._clock = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self.tick)
        self._count_timer = QTimer(self, singleShot=True, interval=_COUNT_DELAY_MS)
        self._count_timer.timeout.connect(self.start_counting)
        context.preferences.changed.connect(self.refresh_scene)
        context.mode_changed.connect(self.refresh_scene)
        self.load(story)

    def load(self, story: Story) -> None:
        """Start another story, and drop all work on the one before."""
        self.stop()
        self.story, self.timeline = story, story.timeline
        self.counted = story.timeline.totals is not None
        self.count_soon()
        self.moment = story.timeline.start
        self._arrive(self.moment)

    def stop(self) -> None:
        """Stop all that goes on by itself."""
        self._clock.stop()
        self._count_timer.stop()
        self.count_job.cancel()
        self._move_job.cancel()

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            now = self._context.settings
            options = now.options._replace(tree_limit=self._tree_limit)
            if self.pace > FASTEST_DETAILED:
                options = options._replace(unseen=frozenset({"sentence", "states"}))
            if self.pace > FASTEST_FOLLOWED and self._tree_limit == DisplayOptions().tree_limit:
                options = options._replace(tree_limit=1, unseen=options.unseen | {"variables"})
            scene = self._scene_of(self.moment, options)
            if self.playing:
                scene = self._calmer.calmed(scene, now.speed, time.perf_counter())
            for hook in self.hooks:
                scene = hook.adjust_scene(scene)
            self._scene = scene
        return self._scene

    @property
    def pace(self) -> float:
        """The speed at which moves are shown. A single step is never too fast to follow."""
        speed = self._context.settings.speed
        return speed if self.playing else min(speed, FASTEST_TOLD)

    def refresh_scene(self) -> None:
        """Make the scene again, for the same moment."""
        self._scene = None
        self.changed.emit()

    def replace_hook(self, old: PlayerHook, new: PlayerHook) -> None:
        """Put a hook ahead of the others, in place of one that may not be there."""
        self.hooks = [new, *(hook for hook in self.hooks if hook is not old)]
        self.refresh_scene()

    def set_tree_limit(self, calls: int) -> None:
        self._tree_limit = calls
        self.refresh_scene()

    @property
    def at_end(self) -> bool:
        totals = self.timeline.totals
        return totals is not None and self.moment.step >= totals.steps

    @property
    def counting(self) -> bool:
        return self.count_job.running or self._count_timer.isActive()

    def count_soon(self) -> None:
        self._count_timer.start()

    def delay_counting(self) -> None:
        """Give a board that is only now being shown its time to be painted."""
        if self._count_timer.isActive():
            self.count_soon()

    def start_counting(self) -> None:
        self._count_timer.stop()
        if not self.count_job.running:
            in_thread = self.timeline.counts_in_thread
            self.count_job.start(
                self.timeline.count_steps(), self._finish_counting, in_thread=in_thread
            )
        self.counting_began.emit()

    def _finish_counting(self, _: None) -> None:
        self.counted = True
        self.refresh_scene()

    @property
    def playing(self) -> bool:
        return self._clock.isActive()

    def play(self) -> None:
        if self.reveal():
            return
        self._move_job.cancel()
        if self.at_end:
            self.restart()
        self._stops_due, self._ticked_at, self._shown_at = 1, time.perf_counter(), 0
        self._clock.start()
        self.tick()
        self.changed.emit()

    def pause(self) -> None:
        self._move_job.cancel()
        if self.playing:
            self._clock.stop()
            self.refresh_scene()

    def tick(self) -> None:
        """Go on by as many stops as are due. Only the last is drawn."""
        settings, now = self._context.settings, time.perf_counter()
        due = self._stops_due + settings.speed * max(now - self._ticked_at, 1e-6)
        self._stops_due = min(due, 1 + settings.speed / 10, navigation.LONGEST_LEAP)
        self._ticked_at = now
        if self._stops_due < 1 or self._move_job.running or now < self._shown_at + _TIME_TO_PAINT:
            return
        stops, self._stops_due = divmod(self._stops_due, 1)
        at_solutions = settings.pause_at_solutions and settings.detail is not Detail.SOLUTIONS

        def pauses_at(moment: Moment) -> bool:
            return self._halts_at(moment) or (at_solutions and moment.kind == "solution")

        def may_pause(start: Moment, end: Moment) -> bool:
            steps = range(start.step + 1, end.step + 1)
            solves = at_solutions and end.solutions > start.solutions
            return solves or any(hook.may_halt_in(steps) for hook in self.hooks)

        def arrive(moment: Moment | None) -> None:
            if moment is None or moment.step == self.moment.step or pauses_at(moment):
                self._clock.stop()
            self._arrive(moment or self.moment, stepping=True)
            self._stops_due -= self.passage.delay if self.passage else 0
            self._shown_at = time.perf_counter()

        work = navigation.play_on(
            self.story, self.moment, settings.detail, int(stops), pauses_at, may_pause
        )
        self._move_job.start(work, arrive, tr("Searching"))

    def go(
        self,
        work: Work[Moment | None],
        otherwise: str = "",
        then: Callable[[], object] | None = None,
        stepping: bool = False,
    ) -> None:
        """Pause, and go to the moment that some work finds, or say that there is none."""

        def arrive(moment: Moment | None) -> None:
            if moment is None:
                self._context.notify(otherwise)
                return
            self._arrive(moment, stepping)
            if then:
                then()

        self.pause()
        self._move_job.start(work, arrive, tr("Searching"))

    def step(self) -> None:
        detail = self._context.settings.detail

        def enough(moment: Moment) -> bool:
            return self.story.stops_at(moment, detail) or self._halts_at(moment)

        if not self.reveal():
            self.go(navigation.forward(self.story, self.moment, detail, enough), stepping=True)

    def back(self) -> None:
        self.go(navigation.backward(self.story, self.moment, self._context.settings.detail))

    def restart(self) -> None:
        self.go(ready(self.timeline.start))

    def end(self) -> None:
        self.go(self._end(), _TOO_FAR)

    def over(self) -> None:
        self.go(navigation.over(self.story, self.moment, self._context.settings.detail))

    def out(self) -> None:
        self.go(navigation.out(self.timeline, self.moment))

    def seek(self, step: int, then: Callable[[], object] | None = None) -> None:
        self.go(self.timeline.seek(step), tr("This search has no step {step:,}.", step=step), then)

    def slide(self, share: float) -> None:
        """Move by a share of the whole search."""
        if totals := self.timeline.totals:
            steps = round(totals.steps * share) or (1 if share > 0 else -1)
            self.seek(max(0, min(totals.steps, self.moment.step + steps)))

    def solution(self, number: int) -> None:
        self.go(
            self.timeline.solution(number),
            tr("This search has no solution number {number:,}.", number=number),
        )

    def next_solution(self) -> None:
        work = self.timeline.solution(self.moment.solutions + 1)
        self.go(work, tr("There is no solution after this step."))

    def previous_solution(self) -> None:
        work = navigation.previous_solution(self.timeline, self.moment)
        self.go(work, tr("There is no solution before this step."))

    def reveal(self) -> bool:
        """Show the answer to an open question, which comes before going on. False if none was."""
        return any(hook.reveal() for hook in self.hooks)

    def _end(self) -> Work[Moment | None]:
        self.start_counting()
        while self.count_job.running and self.count_job.in_thread:
            time.sleep(0.002)  # leave the interpreter to the thread that counts
            yield self.count_job.progress
        return (yield from navigation.last(self.timeline))

    def _halts_at(self, moment: Moment) -> bool:
        for hook in self.hooks:  # noqa: SIM110 (asked at every step, and any() is slower)
            if hook.halts_at(moment):
                return True
        return False

    def _arrive(self, moment: Moment, stepping: bool = False) -> None:
        halted = stepping and self._halts_at(moment)
        start, self.moment = self.moment, moment
        if self.at_end:
            self._clock.stop()
        for hook in self.hooks:
            hook.arrived(halted)
        self._scene = None
        is_opening = start.step == 0 and not stepping  # at a lesson's stop, or at a fault
        self.passage = None if is_opening else self._passage_from(start)
        self.changed.emit()

    def _scene_of(self, moment: Moment, options: DisplayOptions) -> Scene:
        context, scene = self._context, self.story.scene(moment, options)
        return scene.suited_to(context.settings.panes, context.look.presenting)

    def _passage_from(self, start: Moment) -> Passage | None:
        if self._context.settings.reduced_motion:
            return None
        options = self._context.settings.options
        in_passing = options._replace(tree_limit=1, unseen=frozenset({"sentence", "variables"}))

        def scene_of(moment: Moment) -> Scene:
            scene = self.scene if moment is self.moment else self._scene_of(moment, in_passing)
            if self.scene.asking and scene.board:  # shade would show which squares are safe
                return scene._replace(board=scene.board._replace(shaded=frozenset()))
            return scene

        return passage_between(self.story, start, self.moment, scene_of, self.pace)
