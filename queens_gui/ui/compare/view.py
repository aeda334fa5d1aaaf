"""The Compare view: two methods race on one clock, over a table and a chart of their costs."""

from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from queens_gui.drawing.chart import Chart
from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.search.run import Run
from queens_gui.tutor.compare.costs import Cost, measure_cost
from queens_gui.tutor.compare.race import Race, racing_runs
from queens_gui.tutor.compare.scoreboard import Growth, column_of
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.methods import METHODS
from queens_gui.tutor.story import Detail
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.common.widgets import (
    CommandButton,
    MenuButton,
    column,
    frame,
    row,
    shrinking_label,
)
from queens_gui.ui.compare.panes import ChartPane, Lane, TablePane
from queens_gui.ui.compare.sides import SIDES
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.view import Printout, View
from queens_gui.ui.stage.controls import Controls
from queens_gui.ui.stage.player import Player, PlayerHook

_LANES_SIDE_BY_SIDE = 1.6
"""With the view to themselves, lanes have larger boards side by side from this width to height."""
_CHARTED = 16
"""The chart goes up to this size, or to that of the race if it is larger."""


class FirstSolutionHook(PlayerHook):
    """Halts the race at each method's first solution, which would otherwise flash by."""

    def __init__(self, view: "CompareView") -> None:
        self._view = view

    def halts_at(self, moment: Moment) -> bool:
        return self._view.race.is_milestone(moment)

    def may_halt_in(self, steps: range) -> bool:
        return any(ticks and ticks[0] in steps for ticks in self._view.race.timeline.solution_ticks)


class CompareView(View):
    """Two lanes, the table and the chart, and a player of their own."""

    player: Player

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.race = Race(self._runs("backtracking", "look-ahead"))
        self.player = session.new_player(self.race)
        self.player.hooks.append(FirstSolutionHook(self))
        # A tick is much less than a step of the Watch view, so the race has a pace of its own.
        self._pace: dict[str, Any] = {
            "speed": 60,
            "detail": Detail.CHECKS,
            "pause_at_solutions": False,
        }
        self._costs: dict[Run, Cost] = {}
        self._growths: dict[tuple[str, int], Growth] = {}
        self._jobs = [Job(session.jobs) for _ in SIDES]
        self.player.counting_began.connect(self._count)

        self.pickers = [
            MenuButton(session, name, "name", f"{side}-method", METHODS)
            for side, name in SIDES.items()
        ]
        self.lanes = [
            Lane(session, tr("The left method's board")),
            Lane(session, tr("The right method's board")),
        ]
        self.table, self.chart = TablePane(session), ChartPane(session)
        self.controls = Controls(
            session,
            self.player,
            # Translators: A tick is one beat of the clock that two methods race on.
            (shrinking_label("quiet", tr("At each tick, each method tries one square.")), 1),
            CommandButton(session, "next-solution"),
            CommandButton(session, "end"),
            in_ticks=True,
        )
        left, right = (
            frame(column(row(picker, None), (lane, 1), margins=(8, 6), gap=2))
            for picker, lane in zip(self.pickers, self.lanes, strict=True)
        )
        self._race_box = row((left, 1), (right, 1), gap=10)
        self._costs_box = frame(row((self.table, 1), (self.chart, 1), gap=10), look="")
        panes = column((self._race_box, 11), (self._costs_box, 9), margins=(14, 10), gap=10)
        self.setLayout(column((panes, 1), self.controls, gap=0))
        self.player.changed.connect(session.updates.slot(self, self._show_lanes))
        session.run_changed.connect(self._follow_run)
        session.jobs.changed.connect(session.updates.slot(self, self._show_chart))
        session.mode_changed.connect(self._arrange)
        self._arrange()
        self._begin(self.race)

    @property
    def methods(self) -> tuple[str, str]:
        left, right = self.race.runs
        return left.method, right.method

    @property
    def tick(self) -> int:
        return self.player.moment.step

    @property
    def printout(self) -> Printout:
        return self

    def set_methods(self, left: str, right: str) -> None:
        """Start a race between two methods. Raises InputError if either is unknown."""
        self._begin(Race(self._runs(left, right)))

    def set_method(self, lane: int, name: str) -> None:
        left, right = self.methods
        self.set_methods(*((left, name) if lane else (name, right)))

    def go_to_tick(self, tick: int) -> None:
        self.player.go(
            self.race.timeline.seek(tick), tr("This race has no tick {tick:,}.", tick=tick)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def activate(self) -> None:
        self.session.preferences.override("compare", **self._pace)
        self._recount()

    def deactivate(self) -> None:
        super().deactivate()
        self._pace = self.session.preferences.override_of("compare")
        self.session.preferences.override("compare")
        self._recount()

    def capture(self, stop: Stop) -> Stop:
        return stop._replace(methods=self.methods, tick=self.tick)

    def restore(self, stop: Stop) -> bool:
        self.set_methods(*stop.methods)
        self.go_to_tick(stop.tick)
        return True

    @property
    def _in_front(self) -> bool:
        return self.session.views.current is self

    def _arrange(self) -> None:
        for part in (self._costs_box, self.controls):
            part.setHidden(self.session.minimal)
        tall, way = self.width() < self.height() * _LANES_SIDE_BY_SIDE, QBoxLayout.Direction
        stacked = self.session.minimal and tall
        self._race_box.setDirection(way.TopToBottom if stacked else way.LeftToRight)

    def _runs(self, *names: str) -> tuple[Run, ...]:
        return racing_runs(names, self.session.run)

    def _begin(self, race: Race) -> None:
        self.race = race
        for picker, method in zip(self.pickers, race.methods, strict=True):
            picker.setText(method.title)
            picker.setAccessibleDescription(method.title)
        self.chart.point_at(None)
        self.player.load(race)
        self._recount()

    def _follow_run(self) -> None:
        if self._runs(*self.methods) != self.race.runs:
            self.set_methods(*self.methods)

    def _recount(self) -> None:
        """Show what is known. The rest is counted once that is painted, if anyone can see it."""
        for job in self._jobs:
            job.cancel()
        if self._in_front:
            self.player.count_soon()
            self._show_table()
            self._show_chart()
        else:
            self.player.stop()

    def _count(self) -> None:
        for lane, job in enumerate(self._jobs):
            if not job.running:
                self._count_lane(lane)

    def _count_lane(self, lane: int) -> None:
        run = self.race.runs[lane]
        if run in self._costs or run.size not in self.race.methods[lane].sizes:
            self._jobs[lane].start(self._growth(run).count_to(self._largest), self._show_chart)
        else:
            self._jobs[lane].start(measure_cost(run), partial(self._counted, lane))

    def _counted(self, lane: int, cost: Cost) -> None:
        self._costs[self.race.runs[lane]] = cost
        self._show_table()
        self._count_lane(lane)

    def _growth(self, run: Run) -> Growth:
        if (key := (run.method, run.seed)) not in self._growths:
            self._growths[key] = Growth(*key)
        return self._growths[key]

    @property
    def _largest(self) -> int:
        reach = max(method.sizes[-1] for method in self.race.methods)
        return max(min(reach, _CHARTED), self.race.runs[0].size)

    def _show_lanes(self) -> None:
        scenes, news = self.race.lanes(self.player.moment, self.session.settings.options), []
        for lane, scene, method in zip(self.lanes, scenes, self.race.methods, strict=True):
            if scene.sentence != lane.scene.sentence:
                news.append(f"{method.title}: {scene.sentence}")
            elif scene.step != lane.scene.step and not self.player.playing:
                news.append(f"{method.title}: {scene.remark}")
            lane.show_scene(scene)
        if news:
            announce(self, " ".join(news))

    def _show_table(self) -> None:
        columns = [column_of(run, self._costs.get(run)) for run in self.race.runs]
        self.table.show_columns(self.race.runs[0].size, columns)

    def _show_chart(self, _: None = None) -> None:
        series = tuple(self._growth(run).series for run in self.race.runs)
        self.chart.show_chart(Chart(series, self._largest, self.race.runs[0].size))
