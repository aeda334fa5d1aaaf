"""The page that offers the shipped lessons."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from queens_gui.drawing.board import paint_position
from queens_gui.drawing.canvas import Canvas, around, inset
from queens_gui.i18n import tr, trc, trn
from queens_gui.search.work import finish
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.progress import LessonRecord, ProgressFile
from queens_gui.tutor.lessons.shipped_lessons import numbered, shipped
from queens_gui.tutor.lessons.stop_scenes import scenes_of
from queens_gui.tutor.scene import Board
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.painted_widget import PaintedWidget
from queens_gui.ui.common.widgets import (
    Button,
    CommandButton,
    MenuButton,
    column,
    label,
    row,
    set_look,
)

Give = Callable[[Lesson, int], object]

_QUEENS = range(1, 9)
_PARTS = {
    tr("Optional, before the queens"): range(_QUEENS.start),
    tr("The queens"): _QUEENS,
    tr("After the queens"): range(_QUEENS.stop, 100),
}
"""The headings of the list, and the numbers of the lessons under each."""
_START, _AGAIN = trc("button: begin a lesson", "Start"), trc("button: take a lesson again", "Again")
_NEAR = 2000
"""A step further than this into a search is not worth reaching for a picture."""


@cache
def thumbnail_board(lesson: Lesson) -> Board | None:
    """The first of a lesson's boards that has a few queens on it."""
    for stop in lesson.stops:
        if stop.view == "by-hand" or (stop.view == "watch" and 0 < stop.last < _NEAR):
            plain = stop.at_end._replace(shading=False, whole_tree=False)
            board = finish(scenes_of(plain))[0].board
            if board and len(board.queens) > 1:
                return board._replace(row=None)
    return None


class LessonThumbnail(PaintedWidget[None]):
    """A small board that stands for a lesson, or a tree of calls if it has no queens."""

    def __init__(self, context: Context, board: Board | None) -> None:
        super().__init__(context, tr("A board from the lesson") if board else tr("A tree of calls"))
        self._board = board
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def scale(self) -> float:
        return self.context.look.bar_scale  # as its size is, by the style sheet

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.layer("all", None, inset(rect, -1), partial(self._paint, rect))

    def _paint(self, rect: QRectF, canvas: Canvas) -> None:
        canvas.fill(inset(rect, -1), canvas.theme.card)
        square = around(rect.center(), rect.width() - 4)
        if self._board:
            paint_position(canvas, square, self._board)
        else:
            _paint_calls(canvas, square)


def _paint_calls(canvas: Canvas, square: QRectF) -> None:
    """A tree of seven calls, numbered as in a heap, of which those down to one leaf are live."""

    def centre(call: int) -> QPointF:
        level = call.bit_length() - 1
        across = (call - 2**level + 0.5) / 2**level
        return square.topLeft() + QPointF(across, 0.15 + 0.35 * level) * square.width()

    for call in range(7, 0, -1):
        ink = canvas.theme.accent if call in (1, 2, 5) else canvas.theme.faint
        canvas.lines([QLineF(centre(call), centre(max(call // 2, 1)))], ink, 2)
        canvas.dot(centre(call), square.width() / 11, ink)


class LessonCard(QFrame):
    """One lesson in the list, with how far it has come. A click anywhere on it goes on."""

    def __init__(self, context: Context, number: int, lesson: Lesson, give: Give) -> None:
        super().__init__()
        self.number, self.lesson, self.record = number, lesson, LessonRecord()
        self.title = f"{number}. {lesson.title}"
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.start = Button(context, "", lambda: give(lesson, self.record.stop), "strong", "play")
        self.start.setAccessibleName(tr("Start the lesson {title}", title=lesson.title))
        self.start.setProperty("slim", True)
        self.state, self.tick = label(look="quiet", wrap=True), label(tr("✓ Finished"), "finished")
        words = column(
            row((label(self.title, "name", wrap=True), 1), self.tick),
            label(lesson.about, "quiet", wrap=True),
            None,
            row(self.start, (self.state, 1), gap=10),
            gap=3,
        )
        board = thumbnail_board(lesson) if number in _QUEENS else None
        self.setLayout(row(LessonThumbnail(context, board), words, margins=(10, 6), gap=12))

    def show_record(self, record: LessonRecord) -> None:
        self.record, stops = record, len(self.lesson.stops)
        self.tick.setVisible(record.finished)
        if record.stop:
            self.start.setText(tr("Go on"))
            self.state.setText(
                tr("At stop {number} of {count}", number=record.stop + 1, count=stops)
            )
        else:
            self.start.setText(_AGAIN if record.finished else _START)
            self.state.setText(record.score or trn("{count:,} stop", "{count:,} stops", stops))
        self.start.setAccessibleDescription(self.state.text())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside and event.button() == Qt.MouseButton.LeftButton:
            self.start.click()


class LessonList(QScrollArea):
    """A card for each shipped lesson, under the buttons for one's own."""

    def __init__(
        self, context: Context, progress: ProgressFile, give: Give, copy: Callable[[Path], object]
    ) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._context, self._progress = context, progress
        self.begun = False
        """Whether there is any progress to reset."""
        self.cards = [LessonCard(context, n, lesson, give) for n, lesson in numbered().items()]
        copies = MenuButton(context, tr("Edit a copy"), "")
        for path, card in zip(shipped(), self.cards, strict=True):
            copies.menu().addAction(card.title, partial(copy, path))
        self.to_editor = CommandButton(context, "edit-lesson", tr("Edit my lesson"), "strong")
        self.advice = label(look="quiet", wrap=True)
        self._reset = CommandButton(context, "reset-progress", tr("Reset…"), "flat")
        new = CommandButton(context, "new-lesson", tr("Make your own"), "", "plus")
        self._tools = QWidget()
        self._tools.setLayout(row(self._reset, self.to_editor, copies, new, gap=10))
        opener = CommandButton(context, "open", tr("Open a file…"))
        head = row(label(tr("Lessons"), "title"), (self.advice, 1), self._tools, opener, gap=10)
        parts = column(head, margins=(14, 10), gap=6)
        for title, numbers in _PARTS.items():
            if cards := [(card, 1) for card in self.cards if card.number in numbers]:
                parts.addWidget(label(title, "heading"))
            for first in range(0, len(cards), 2):
                parts.addLayout(row(*cards[first : first + 2], gap=8), 1)
        page = QWidget()
        page.setLayout(parts)
        self.setWidget(page)
        context.mode_changed.connect(self._show_tools)
        self._show_tools()
        self.refresh()

    @property
    def next_card(self) -> LessonCard | None:
        """Where to go on: the last lesson that is under way, or else the first unfinished."""
        unfinished = [card for card in self.cards if not card.record.finished]
        under_way = [card for card in reversed(unfinished) if card.record.stop]
        unfinished.sort(key=lambda card: card.number < _QUEENS.start)  # the optional one last
        return next(iter(under_way + unfinished), None)

    def refresh(self) -> None:
        for card in self.cards:
            card.show_record(self._progress.of(card.lesson))
        self.begun, upcoming = not self._progress.empty, self.next_card
        self._reset.setVisible(self.begun)
        for card in self.cards:
            set_look(card, "next-card" if card is upcoming else "card")
        if not self.begun:
            self.advice.setText(tr("Alone or with a class. PageDown takes you through."))
        elif upcoming:
            self.advice.setText(
                tr("PageDown goes on with lesson {number}.", number=upcoming.number)
            )
        else:
            self.advice.setText(tr("You have finished them all."))

    def _show_tools(self) -> None:
        """A class has no use for them, and large type leaves no room."""
        self._tools.setHidden(self._context.look.presenting)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()
        if upcoming := self.next_card:
            self.ensureWidgetVisible(upcoming)
