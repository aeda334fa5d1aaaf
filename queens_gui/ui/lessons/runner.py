"""A lesson being given: which stop is open, and what a clicker's two keys do there."""

from itertools import pairwise
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from queens_gui.i18n import tr
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.progress import LessonRecord, ProgressFile
from queens_gui.tutor.lessons.shipped_lessons import shipped
from queens_gui.tutor.lessons.stop_keys import KEYS, settings_of
from queens_gui.ui.lessons.visit import StopVisit
from queens_gui.ui.shell.session import Session
from queens_gui.ui.stage.player import PlayerHook

Coming = Literal["answer", "return", "wait", "step", "stop", "recap", "end"]

_OWNER = "lesson"
_PLAYED_STEP_MS = 1600
"""How long each step of a right answer stays on show, at a speed of 1."""


class LessonRunner(QObject):
    """Takes the window through a lesson.

    A stop opens with its question; then come the answer, its steps, and the next stop. After
    the last comes the recap, whose `number` is that of the stops.
    """

    changed = Signal()
    opened = Signal(int)
    finished = Signal()
    """The user has gone on from the recap."""
    visit: StopVisit

    def __init__(self, session: Session, progress: ProgressFile, lesson: Lesson) -> None:
        super().__init__(session)
        self._session, self._progress, self._run_before = session, progress, session.run
        self.lesson, self.number, self.record = lesson, 0, LessonRecord()
        self._visits: dict[int, StopVisit] = {}
        self._exploring = self._opening = False
        self.visit = self._visit_to(0)
        self._played = 0
        """The step that the playing of a right answer has come to."""
        self._playing = QTimer(self, singleShot=True)
        self._playing.timeout.connect(self._play_on)
        session.changed.connect(self._refresh)
        session.begin_lesson(self._turn_page)

    @property
    def at_recap(self) -> bool:
        return self.number == len(self.lesson.stops)

    @property
    def next_lesson(self) -> Lesson | None:
        return dict(pairwise(shipped().values())).get(self.lesson)

    @property
    def is_predicting(self) -> bool:
        """Whether Predict's own question is on show."""
        visit = self.visit
        return visit.stop.predict and visit.step == visit.shown.step and not visit.strayed

    @property
    def coming(self) -> Coming:
        """What PageDown will bring. After exploring, it skips nothing and repeats nothing."""
        visit, span, strayed = self.visit, self.visit.span, self.visit.strayed
        if self.at_recap:
            return "end"
        if strayed and (visit.pending or not visit.end_seen):
            return "return"
        if not strayed and visit.stop.view == "watch" and not visit.reached:
            return "wait" if self._session.jobs.foremost else "return"
        if not strayed and visit.view.preparing and visit.stop.plays_program:
            return "wait"
        if visit.pending:
            return "answer"
        if span and not strayed and visit.step < span.last:
            return "step"
        return "stop" if self.number + 1 < len(self.lesson.stops) else "recap"

    def begin(self, lesson: Lesson, number: int) -> None:
        """Open a stop of a lesson. From the first stop, its score starts afresh."""
        record = self._progress.of(lesson)
        self.record = record if number else LessonRecord(finished=record.finished)
        self.lesson, self.number, self._visits = lesson, number, {}
        self._opening = True
        self._enter(self._visit_to(number))
        self.open(number)

    def open(self, number: int, at_end: bool = False) -> None:
        """Open a stop at its start or, coming back from the next one, at its end."""
        recap = number == len(self.lesson.stops)
        before, visit = self.visit, self._visit_to(number - recap)
        self._playing.stop()
        self._opening, self._exploring = True, False
        try:
            if self._show(visit, at_end or recap):
                self.number = number
                finished = self.record.finished or recap
                self._save(self.record._replace(stop=0 if recap else number, finished=finished))
                self.opened.emit(number - recap)
            else:
                self._enter(before)
        finally:
            self._opening = False
        self._refresh()

    def explore(self) -> None:
        self._exploring = True
        self._playing.stop()
        self._refresh()

    def go_on(self) -> None:
        self._playing.stop()
        match self.coming:
            case "answer":
                self.visit.show_answer()
            case "return":
                self.open(self.number)
            case "step":
                self._step()
            case "stop" | "recap":
                self.open(self.number + 1)
            case "end":
                self.finished.emit()

    def go_back(self) -> None:
        visit, span, player = self.visit, self.visit.span, self.visit.view.player
        self._playing.stop()
        if self.at_recap:
            self.open(self.number - 1, at_end=True)
        elif visit.strayed:
            self.open(self.number)
        elif span and player and visit.step > span.first:
            player.go(span.backward(player.moment, self._session.settings.detail))
        elif not visit.pending and (visit.question or visit.stop.answer):
            visit.ask_again()
            self.open(self.number)  # by hand, the answer has changed the board
        elif self.number:
            self.open(self.number - 1, at_end=True)
        else:
            self._session.notify(tr("This is the start of the lesson."))

    def follow(self, lesson: Lesson) -> None:
        """Go on with an edited lesson, at the same stop if it is still there."""
        if lesson is not self.lesson:
            same = (number for number, stop in enumerate(lesson.stops) if stop is self.visit.stop)
            self.number = next(same, min(self.number, len(lesson.stops) - 1))
            unchanged = lesson.stops[self.number] is self.visit.stop
            self.lesson, self._visits = lesson, {self.number: self.visit} if unchanged else {}
            self.record = self._progress.of(lesson)
            self._enter(self._visit_to(self.number))
            self._refresh()

    def end(self) -> None:
        """Give back the search and the settings that the user had before."""
        session = self._session
        self._playing.stop()
        session.changed.disconnect(self._refresh)
        self.visit.view.set_hook(PlayerHook())
        session.set_minimal(False)
        session.end_lesson()
        session.open(self._run_before)
        if stage := session.views["watch"].stage:
            stage.fill_with_tree(False)
        session.preferences.override(_OWNER)
        self.deleteLater()

    def _visit_to(self, number: int) -> StopVisit:
        if number not in self._visits:
            stop = self.lesson.stops[number]
            self._visits[number] = StopVisit(self._session, stop, self._settled)
        return self._visits[number]

    def _enter(self, visit: StopVisit) -> None:
        before, self.visit = self.visit, visit
        if before.view is not visit.view:
            before.view.set_hook(PlayerHook())
        visit.view.set_hook(visit)

    def _show(self, visit: StopVisit, at_end: bool) -> bool:
        """Put a stop's run and settings in force, and have its view show the rest."""
        session, stop = self._session, visit.stop
        self.visit.view.set_hook(PlayerHook())
        session.set_minimal(True)
        if visit.view.player:
            visit.view.player.pause()
        if "size" in KEYS[stop.view] and session.run != stop.run:
            session.open(stop.run)
        session.views.open(stop.view)
        session.preferences.override(_OWNER, **settings_of(stop))  # last, so ahead of the view's
        self._enter(visit)
        return visit.open(at_end)

    def _step(self) -> None:
        span, player = self.visit.span, self.visit.view.player
        if span and player:
            player.go(span.onward(player.moment, self._session.settings.detail), stepping=True)

    def _settled(self, visit: StopVisit) -> None:
        if visit.outcome in ("right", "wrong"):
            self._save(self.record.answering(self.number, visit.outcome == "right"))
        if visit.outcome == "right":
            self._play_soon()
        self._refresh()

    def _play_soon(self) -> None:
        player, self._played = self.visit.view.player, self.visit.step
        delay = player.passage.delay if player and player.passage else 0
        self._playing.start(round(_PLAYED_STEP_MS * (1 + delay) / self._session.settings.speed))

    def _play_on(self) -> None:
        """Take the next of the steps that follow a right answer, until the user takes over."""
        player = self.visit.view.player
        if self.visit.step < self._played or (player and player.playing):
            return
        if (coming := self.coming) == "step" and not self._session.jobs.foremost:
            self._step()
        if coming in ("step", "wait"):
            self._play_soon()

    def _save(self, record: LessonRecord) -> None:
        self.record = record
        self._progress.put(self.lesson, record)

    def _refresh(self) -> None:
        if not self._opening:
            self._opening = True  # what follows from this is no further change
            self.visit.find_place()
            self._session.set_minimal(not (self._exploring or self.visit.strayed))
            self.changed.emit()
            self._opening = False

    def _turn_page(self, by: int) -> None:
        player = self._session.views.current.player
        if by < 0:
            self.go_back()
        elif not (player and player.reveal()):  # Predict may be asking, while the user explores
            self.go_on()
