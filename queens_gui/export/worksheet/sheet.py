"""A page of the worksheet: its frame, and the boards and questions that go on it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from queens_gui.drawing.board import GUTTER, paint_board
from queens_gui.drawing.canvas import Canvas, Draw, text_height, text_width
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
MOST_ROWS = 200
"""In a table that is filled in."""


class Section(NamedTuple):
    """One page of the worksheet."""

    title: str
    task: str
    parts: Callable[[bool], Iterator[Draw]]
    """With the answers, or without."""


def title_of(request: ExportRequest, key: bool) -> str:
    if key:
        return tr("Answer key: {title}", title=request.story.full_title)
    return tr("Worksheet: {title}", title=request.story.full_title)


def pages_of(request: ExportRequest, sections: list[Section], key: bool) -> list[Page]:
    """The sheets for the class, or the key's. Sections with one title share a number."""
    titles = list(dict.fromkeys(section.title for section in sections))
    numbered = [s._replace(title=f"{titles.index(s.title) + 1}. {s.title}") for s in sections]
    return [_page(request, numbered, number, key) for number in range(len(sections))]


def _page(request: ExportRequest, sections: list[Section], number: int, key: bool) -> Page:
    """A section on a sheet. It lies in the middle, so either paper also prints on the other."""
    sheet = LETTER if request.paper == "letter" else A4
    margin = (sheet - A4.boundedTo(LETTER)) / 2
    section = sections[number]
    name = trc("a worksheet's place for the pupil's name", "Name")

    def paint_frame(canvas: Canvas) -> None:
        paint_title(canvas, BODY, section.title, section.task)
        paint_foot(canvas, BODY, title_of(request, key), number + 1, len(sections))
        corner = QRectF(BODY.right() - 270, BODY.y() - 68, 270, 28)
        if key:
            canvas.text(corner, tr("Answer key"), PRINT.text, TextStyle(18, bold=True), "right")
        else:
            canvas.text(corner, name, PRINT.quiet, TextStyle(13))
            _paint_answer_line(
                canvas, corner.adjusted(text_width(name, TextStyle(13)) + 8, 0, 0, -7)
            )

    parts = [paint_frame, *section.parts(key)]

    def paint(canvas: Canvas) -> None:
        with canvas.saved():
            canvas.painter.translate(margin.width(), margin.height())
            for part in parts:
                part(canvas)

    return Page(sheet, PRINT, [paint])


def paint_small_board(x: float, y: float, side: float, board: Board, canvas: Canvas) -> None:
    pane = QRectF(x, y, GUTTER + side + 2, HEAD + side + FOOT)
    paint_board(canvas, pane, Scene(0, "", board=board._replace(legend=(), solved=False)))


def paint_question(room: QRectF, question: str, how: str, answer: str, canvas: Canvas) -> None:
    style = TextStyle(13, bold=True)
    canvas.paragraph(room, question, PRINT.text, style)
    room = room.adjusted(0, text_height(question, style, room.width()) + 3, 0, 0)
    canvas.paragraph(room, answer or how, PRINT.text if answer else PRINT.quiet, TextStyle(12))
    if not answer:
        _paint_answer_line(canvas, room.adjusted(0, 0, 0, -8))


def _paint_answer_line(canvas: Canvas, rect: QRectF) -> None:
    """Draw a line to write on."""
    canvas.lines([QLineF(rect.bottomLeft(), rect.bottomRight())], PRINT.faint, 0.6)
