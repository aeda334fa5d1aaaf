"""A page of the worksheet: its frame, and the boards and questions that go on it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from queens_gui.drawing.board import GUTTER, paint_board
from queens_gui.drawing.canvas import Canvas, text_height, text_width
from queens_gui.drawing.rows import FOOT, HEAD
from queens_gui.drawing.theme import TextStyle
from queens_gui.export.pages import Page
from queens_gui.export.paper import A4, LETTER, PRINT, paint_foot, paint_title
from queens_gui.export.request import ExportRequest
from queens_gui.i18n import tr, trc
from queens_gui.tutor.scene import Board, Scene

BODY = QRectF(52, 112, 690, 870)
"""The room between the heading and the foot, in the part of a sheet that A4 and Letter share."""
LEGEND = tr("A cross marks an unsafe square, and a ring a queen taken back.")
LAST_QUESTION = QRectF(BODY.x(), BODY.bottom() - 56, BODY.width(), 56)
"""The room for a question at the end of a page."""


class Section(NamedTuple):
    """One page of the worksheet."""

    title: str
    task: str
    paint: Callable[[Canvas, bool], None]
    """Takes whether this is the key. It runs in a worker thread, so it must not use the story."""


def title_of(request: ExportRequest, key: bool) -> str:
    if key:
        return tr("Answer key: {title}", title=request.story.full_title)
    return tr("Worksheet: {title}", title=request.story.full_title)


def pages_of(request: ExportRequest, sections: list[Section], key: bool) -> list[Page]:
    """The sheets for the class, or the key's. Sections with one title share a number."""
    sheet, foot = LETTER if request.paper == "letter" else A4, title_of(request, key)
    margin = (sheet - A4.boundedTo(LETTER)) / 2  # so that either paper also prints on the other
    titles = list(dict.fromkeys(section.title for section in sections))

    def paint(page: int, section: Section, canvas: Canvas) -> None:
        title = f"{titles.index(section.title) + 1}. {section.title}"
        with canvas.saved():
            canvas.painter.translate(margin.width(), margin.height())
            paint_title(canvas, BODY, title, section.task)
            paint_foot(canvas, BODY, foot, page, len(sections))
            _paint_corner(canvas, key)
            section.paint(canvas, key)

    return [Page(sheet, PRINT, [partial(paint, n, each)]) for n, each in enumerate(sections, 1)]


def _paint_corner(canvas: Canvas, key: bool) -> None:
    """Mark a page as the key's, or else leave a line for a name."""
    corner = QRectF(BODY.right() - 270, BODY.y() - 68, 270, 28)
    if key:
        canvas.text(corner, tr("Answer key"), PRINT.text, TextStyle(18, bold=True), "right")
    else:
        name = trc("a worksheet's place for the pupil's name", "Name")
        canvas.text(corner, name, PRINT.quiet, TextStyle(13))
        _paint_answer_line(canvas, corner.adjusted(text_width(name, TextStyle(13)) + 8, 0, 0, -7))


def paint_small_board(canvas: Canvas, x: float, y: float, side: float, board: Board) -> None:
    pane = QRectF(x, y, GUTTER + side + 2, HEAD + side + FOOT)
    paint_board(canvas, pane, Scene(0, "", board=board._replace(legend=(), solved=False)))


def paint_question(canvas: Canvas, room: QRectF, question: str, answer: str, how: str = "") -> None:
    """Paint a question with its answer or, if that is "", with a line to write on."""
    style = TextStyle(13, bold=True)
    canvas.paragraph(room, question, PRINT.text, style)
    room = room.adjusted(0, text_height(question, style, room.width()) + 3, 0, 0)
    canvas.paragraph(room, answer or how, PRINT.text if answer else PRINT.quiet, TextStyle(12))
    if not answer:
        _paint_answer_line(canvas, room.adjusted(0, 0, 0, -8))


def _paint_answer_line(canvas: Canvas, rect: QRectF) -> None:
    canvas.lines([QLineF(rect.bottomLeft(), rect.bottomRight())], PRINT.faint, 0.6)
