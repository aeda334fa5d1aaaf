"""The panel beside the views while a lesson is given: its words, and the ways on and back."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QWidget

from queens_gui.drawing.view import least_size
from queens_gui.i18n import tr, trc
from queens_gui.tutor.lessons.shipped_lessons import number_of
from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.common.widgets import (
    Button,
    CommandButton,
    column,
    frame,
    row,
    set_look,
    shrinking_label,
)
from queens_gui.ui.lessons.note import MarkdownLabel
from queens_gui.ui.lessons.question_box import QuestionBox
from queens_gui.ui.lessons.runner import Coming, LessonRunner
from queens_gui.ui.lessons.stop_meter import StopMeter
from queens_gui.ui.lessons.visit import StopVisit
from queens_gui.ui.shell.session import Session

_FORWARD: dict[Coming, str] = {
    "answer": tr("Show me"),
    "return": tr("Back to the lesson"),
    "wait": tr("One moment…"),
    "step": tr("Step on"),
    "stop": trc("button: open the next stop", "Next"),
    "recap": tr("Finish"),
    "end": tr("All lessons"),
}
_THE_END = tr("**That is the lesson.**")
_NARROW = 1.45
"""A window less wide than this, for its height, has the panel above the view."""
_ROOM_FOR_EDITOR = 1400
"""So has one narrower than this, while the learner writes code."""
_SIDE_SHARE = 0.32
_MOST_SHARE = 0.45
"""The most of the window's height that the panel takes above the view."""
_VERDICT_LINES = 5
"""The room that is kept for a verdict: three lines, and the space around them."""


class LessonPanel(QFrame):
    """Shows the open stop's note, question and verdict, or the recap, and one button forward."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._runner: LessonRunner | None = None
        self._shown: object = None
        self.setAccessibleName(tr("Lesson"))
        self.title, self.meter = shrinking_label("quiet"), StopMeter(session)
        self.note, self.verdict = MarkdownLabel("note"), MarkdownLabel("shown")
        self.question = QuestionBox(session)
        self._first = column(self.note, None, gap=8)
        self._second = column(self.question, self.verdict, None, gap=8)
        self._words = column(self._first, (self._second, 1), gap=14)
        self._page = frame(self._words, "page")
        self._page.installEventFilter(self)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidget(self._page)
        self.scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_news)

        on, back = session.actions["on"], session.actions["earlier"]
        self.forward = Button(session, "", on.trigger, "main", "next").trailing()
        self.forward.setToolTip(on.toolTip())
        self.back = Button(
            session, trc("button: go one step back", "Back"), back.trigger, "", "previous"
        )
        self.back.setToolTip(back.toolTip())
        self._explore = CommandButton(session, "explore", look="flat")
        self._return = CommandButton(session, "this-stop", look="flat")
        leave = CommandButton(
            session, "leave-lesson", trc("button: leave the lesson", "Leave"), "flat"
        )
        self._heading = column(row((self.title, 1), leave), self.meter, gap=2)
        self._buttons = row(self.back, (self.forward, 1))
        self._ways = column(row(None, self._explore, self._return), self._buttons, gap=2)
        self._head = column((self._heading, 1), gap=14)
        self._layout = column(self._head, (self.scroller, 1), margins=(16, 8), gap=12)
        self._layout.addLayout(self._ways)
        self.setLayout(self._layout)
        self._above = False
        self._kept = 0
        """Room for a question and its verdict, so that an answer does not move the board."""
        self.hide()
        session.place_panel(self, above=False)
        session.resized.connect(self._request)

    def follow(self, runner: LessonRunner | None) -> None:
        """Show where a lesson has come to. With none, the panel is hidden."""
        self._runner = runner
        if runner is None:
            self._shown = None
            self.hide()
            return
        visit, coming, minimal = runner.visit, runner.coming, self._session.minimal
        goes_on = coming == "end" and runner.next_lesson
        self.forward.setText(tr("Next lesson") if goes_on else _FORWARD[coming])
        self._explore.setVisible(minimal)
        self._return.setVisible(not minimal and coming != "return")
        state = runner.lesson, runner.number, visit, bool(visit.question), visit.outcome
        if (shown := (*state, len(visit.wrong), visit.view.preparing)) != self._shown:
            self._shown = shown
            self._show_words(runner)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return False

    def _request(self) -> None:
        self._session.updates.request(self._arrange)

    def _show_words(self, runner: LessonRunner) -> None:
        lesson, visit = runner.lesson, runner.visit
        number = number_of(lesson)
        self.title.setText(
            lesson.name
            if number is None
            else tr("Lesson {number} · {name}", number=number, name=lesson.name)
        )
        self.meter.show_place(runner.number, len(lesson.stops))
        answering = self.question.isAncestorOf(self._session.window.focusWidget() or self)
        if answering and visit.outcome != "wrong":
            self._session.views.current.setFocus()  # or hiding it would focus some other button
        if runner.at_recap:
            self.note.set_markdown(f"{_THE_END}\n\n{lesson.recap}")
            self.question.hide()
            self._show_verdict("shown", _way_on(runner))
        else:
            self.note.set_markdown(visit.stop.note)
            self.question.follow(visit)
            self._show_verdict(visit.outcome, _verdict_on(visit))
        self.show()  # only now, since Qt lays out a visible panel again for each part that is shown
        if visit.outcome == "pending":
            self.question.offer_typing()
        self._request()
        self._scroll_to_news()
        opening = f"{self.note.plain_text} {self.question.words.plain_text}"
        answered = visit.outcome != "pending" and not runner.at_recap
        announce(self, self.verdict.plain_text if answered else opening)

    def _show_verdict(self, look: str, words: str) -> None:
        self.verdict.set_markdown(words)
        set_look(self.verdict, look)

    def _scroll_to_news(self) -> None:
        bar, runner = self.scroller.verticalScrollBar(), self._runner
        answered = runner and not runner.at_recap and not self.verdict.isHidden()
        bar.setValue(bar.maximum() if answered else 0)
        policy = Qt.FocusPolicy.TabFocus if bar.maximum() else Qt.FocusPolicy.NoFocus
        self.scroller.setFocusPolicy(policy)

    def _arrange(self) -> None:
        """Stand beside the view or above it, and take the room that this needs."""
        if self._runner is None:
            return
        session, size = self._session, self._session.window.size()
        cramped = size.width() < _ROOM_FOR_EDITOR * session.look.bar_scale
        stop = self._runner.visit.stop
        writing, beside = stop.is_for_writing, size.width() * (1 - _SIDE_SHARE)
        squeezed = (
            stop.plays_program and least_size(stop.panes).width() * session.look.scale > beside
        )
        above = size.width() < size.height() * _NARROW or (writing and cramped)
        above |= squeezed and session.look.presenting
        if above != self._above:
            self._turn(above)
        set_look(self, "top" if above else "side")
        self._share_columns()
        if not above:
            self.setMinimumHeight(0)
            self.setMaximumHeight(size.height())
            self.setFixedWidth(round(size.width() * _SIDE_SHARE))
            return
        margins = self._layout.contentsMargins()
        bar = self.scroller.verticalScrollBar().sizeHint().width()  # or it would make itself needed
        words = self._page.heightForWidth(size.width() - 2 * margins.left() - bar)
        around = self._head.sizeHint().height() + self._layout.spacing() + 2 * margins.top() + 2
        if self.question.isHidden() or writing:
            self._kept = 0
        elif self.verdict.isHidden():
            verdict = _VERDICT_LINES * self.verdict.fontMetrics().lineSpacing()
            self._kept = max(words, self._height_of(self._over_verdict) + verdict)
        height = min(around + max(words, self._kept), size.height() * _MOST_SHARE)
        self.setFixedSize(size.width(), round(height))

    def _height_of(self, part: QWidget) -> int:
        half = self._session.window.width() // 2 - 2 * self._layout.contentsMargins().left()
        return part.heightForWidth(half)

    @property
    def _over_verdict(self) -> QWidget:
        """The question, unless its ways to answer leave more room under the note beside it."""
        is_checked = self._runner and self._runner.visit.question and not self.question.isHidden()
        if self._above and is_checked:
            return min(self.question, self.note, key=self._height_of)
        return self.question

    def _share_columns(self) -> None:
        under_note = self._over_verdict is self.note
        place, other = (self._first, self._second) if under_note else (self._second, self._first)
        if place.indexOf(self.verdict) < 0:
            other.removeWidget(self.verdict)
            place.insertWidget(1, self.verdict)
        alone = self.question.isHidden() and self.verdict.isHidden()
        self._words.setStretch(0, 1 if self._above else 0)
        self._words.setStretch(1, 0 if self._above and alone else 1)

    def _turn(self, above: bool) -> None:
        self._above = above
        way = QBoxLayout.Direction.LeftToRight if above else QBoxLayout.Direction.TopToBottom
        for layout in (self._head, self._words, self._ways):
            layout.setDirection(way)
        set_look(self.note, "large" if above else "note")
        leaving, joining = (self._layout, self._head) if above else (self._head, self._layout)
        leaving.removeItem(self._ways)
        self._ways.setParent(None)
        joining.addLayout(self._ways)
        self._session.place_panel(self, above)


def _verdict_on(visit: StopVisit) -> str:
    question = visit.question
    answer = question.answer_text if question else visit.stop.answer
    if visit.outcome == "wrong" and question:
        return tr("**Not quite.** {reason} Try again.", reason=question.reason(visit.wrong[-1]))
    if visit.outcome == "right":
        return tr("**Right.** {answer}", answer=answer)
    return tr("**Answer:** {answer}", answer=answer) if answer and visit.outcome == "shown" else ""


def _way_on(runner: LessonRunner) -> str:
    record, upcoming = runner.record, runner.next_lesson
    score = tr(
        "You had {right} of {count} right at the first try.",
        right=len(record.right),
        count=record.answered,
    )
    lines = [score] if record.answered else []
    return "\n\n".join(
        [*lines, tr("Next: **{title}**", title=upcoming.title)] if upcoming else lines
    )
