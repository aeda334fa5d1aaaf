"""The button for one lesson in the list: its picture, what it is about, and how far it has come."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from queens_gui.drawing.board import paint_position
from queens_gui.drawing.canvas import Canvas, Layers, around, inset, text_width
from queens_gui.drawing.shapes import paint_icon
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import tr, trc, trn
from queens_gui.search.work import finish
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.progress import LessonRecord
from queens_gui.tutor.lessons.stop_scenes import scenes_of
from queens_gui.tutor.scene import Board
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import Button

Give = Callable[[Lesson, int], object]

QUEENS = range(1, 9)
"""The numbers of the lessons that are about the queens."""
_NEAR = 2000
"""A step further than this into a search is not worth reaching for a picture."""
_PICTURE, _LINE = 68, 20
_TITLE, _PLAIN, _BOLD = TextStyle(16, bold=True), TextStyle(13), TextStyle(13, bold=True)


class LessonCard(Button):
    """Gives a lesson from where it was left. It is painted, as labels would be slow to lay out."""

    def __init__(self, context: Context, number: int, lesson: Lesson, give: Give) -> None:
        super().__init__(context, "", lambda: give(lesson, self.record.stop))
        self.number, self.lesson, self.record = number, lesson, LessonRecord()
        self.title = f"{number}. {lesson.title}"
        self._board = _board_of(lesson) if number in QUEENS else None
        self._layers: Layers = {}
        self.setAccessibleName(tr("Start the lesson {title}", title=lesson.title))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_record(self, record: LessonRecord) -> None:
        self.record = record
        self.setAccessibleDescription(" ".join([self.lesson.about, *self.progress]))
        self.update()

    @property
    def progress(self) -> tuple[str, str, str]:
        """The words for what a click does, for how far the lesson has come, and for its tick."""
        record, stops = self.record, len(self.lesson.stops)
        tick = tr("✓ Finished") if record.finished else ""
        if record.stop:
            place = tr("At stop {number} of {count}", number=record.stop + 1, count=stops)
            return tr("Go on"), place, tick
        length = trn("{count:,} stop", "{count:,} stops", stops)
        if record.finished:
            return trc("button: take a lesson again", "Again"), record.score or length, tick
        return trc("button: begin a lesson", "Start"), length, tick

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look = self._context.look
        rect = inset(QRectF(QPointF(), self.size().toSizeF() / look.bar_scale), 12, 6)
        picture = around(QPointF(rect.x() + _PICTURE / 2, rect.center().y()), _PICTURE)
        with QPainter(self) as painter:
            painter.scale(look.bar_scale, look.bar_scale)
            canvas = Canvas(painter, look.theme, self._layers)
            canvas.stamp("picture", inset(picture, -2), self._paint_picture)
            self._paint_words(canvas, rect.adjusted(_PICTURE + 14, 0, 0, 0))

    def _paint_picture(self, canvas: Canvas, rect: QRectF) -> None:
        if self._board:
            paint_position(canvas, inset(rect, 2), self._board)
        else:
            _paint_calls(canvas, inset(rect, 2))

    def _paint_words(self, canvas: Canvas, rect: QRectF) -> None:
        theme, (action, state, tick) = canvas.theme, self.progress
        line = QRectF(rect.x(), rect.y(), rect.width(), _LINE)
        canvas.text(line, tick, theme.good, _BOLD, "right")
        title = line.adjusted(0, 0, -text_width(f" {tick}", _BOLD), 0)
        canvas.text(title, self.title, theme.text, _TITLE)
        canvas.paragraph(inset(rect, 0, _LINE), self.lesson.about, theme.quiet, _PLAIN)
        line.moveBottom(rect.bottom())
        paint_icon(
            canvas, around(QPointF(line.x() + 6, line.center().y()), 12), "play", theme.accent
        )
        line.setLeft(line.x() + 17)
        canvas.text(line, action, theme.accent, _BOLD)
        line.setLeft(line.x() + text_width(action, _BOLD) + 12)
        canvas.text(line, state, theme.quiet, _PLAIN)


@cache
def _board_of(lesson: Lesson) -> Board | None:
    """The first of a lesson's boards that has a few queens on it."""
    for stop in lesson.stops:
        if stop.view == "by-hand" or (stop.view == "watch" and 0 < stop.last < _NEAR):
            plain = stop.at_end._replace(shading=False, whole_tree=False)
            board = finish(scenes_of(plain))[0].board
            if board and len(board.queens) > 1:
                return Board(board.size, board.queens, solved=board.solved)
    return None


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
