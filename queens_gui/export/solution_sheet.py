"""All the solutions as small boards: in one picture, or on the pages of a PDF."""

from functools import partial
from math import ceil, sqrt
from typing import BinaryIO

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.board import paint_position
from queens_gui.drawing.canvas import Canvas, Draw, fitted
from queens_gui.drawing.theme import LIGHT, TextStyle
from queens_gui.export.pages import Page, write_pdf, write_picture
from queens_gui.export.paper import A4, paint_foot, paint_title
from queens_gui.export.request import ExportRequest
from queens_gui.export.solutions import collect_solutions
from queens_gui.i18n import fill, tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Columns
from queens_gui.search.work import Work
from queens_gui.tutor.scene import Board

MOST_IN_A_PICTURE = 1000
MOST_IN_A_PDF = 3000

_BODY = QRectF(52, 112, 690, 940)
"""The room between the heading and the foot."""
_GAP = 18
_LABEL = 18


def write_solutions(request: ExportRequest, ending: str, file: BinaryIO) -> Work[None]:
    most = MOST_IN_A_PDF if ending == "pdf" else MOST_IN_A_PICTURE
    boards = yield from collect_solutions(
        request, most, tr("Choose a smaller board. CSV takes sizes to 14.")
    )
    size, theme = request.size or len(boards[0]), request.theme or LIGHT
    theme = theme._replace(window=theme.card)
    title = _title(len(boards), request.fundamental)
    remark = f"{request.story.full_title}. {request.story.caution}".strip()

    def parts(body: QRectF, across: int, numbers: range) -> list[Draw]:
        side = (body.width() + _GAP) / across - _GAP
        made: list[Draw] = [partial(paint_title, body=body, title=title, remark=remark)]
        for place, number in enumerate(numbers):
            line, column = divmod(place, across)
            x, y = body.x() + column * (side + _GAP), body.y() + line * (side + _LABEL + _GAP)
            tile = QRectF(x, y, side, side)
            made.append(
                partial(_paint_tile, tile, number + 1, boards[number], request.options.labels)
            )
        return made

    if ending != "pdf":
        ideal = ceil(sqrt(len(boards) * 1.5))  # or one either way, if that leaves fewer gaps
        across = min(range(max(1, ideal - 1), ideal + 2), key=lambda n: (-len(boards) % n, -n))
        side = max(12 * size, (_BODY.width() + _GAP) // across - _GAP, 104)
        height = ceil(len(boards) / across) * (side + _LABEL + _GAP)
        body = QRectF(32, 92, across * (side + _GAP) - _GAP, height)
        paper = QSizeF(body.right() + 32, body.bottom() + 8)
        page = Page(paper, theme, parts(body, across, range(len(boards))))
        yield from write_picture(request, page, ending, file)
        return

    across = next((n for n in (2, 3, 4) if len(boards) <= _on_a_page(n)), 6 if size <= 12 else 4)
    each = _on_a_page(across)
    count = max(1, ceil(len(boards) / each))

    def page_of(number: int) -> Page:
        numbers = range(len(boards))[number * each : (number + 1) * each]
        foot = partial(paint_foot, body=_BODY, words="Queens Tutor", page=number + 1, pages=count)
        return Page(A4, theme, [*parts(_BODY, across, numbers), foot])

    yield from write_pdf(map(page_of, range(count)), request.story.full_title, file)


def _title(count: int, fundamental: bool) -> str:
    if not count:
        return tr("No solution found")
    if fundamental:
        return trn(
            "{count:,} fundamental solution found", "{count:,} fundamental solutions found", count
        )
    return trn("{count:,} solution found", "{count:,} solutions found", count)


def _on_a_page(across: int) -> int:
    return across * int((_BODY.height() + _GAP) / ((_BODY.width() + _GAP) / across + _LABEL))


def _paint_tile(tile: QRectF, number: int, board: Columns, labels: Labels, canvas: Canvas) -> None:
    paint_position(canvas, tile, Board(len(board), frozenset(enumerate(board))))
    line = QRectF(tile.x(), tile.bottom() + 3, tile.width(), _LABEL - 3)
    size = 10 if tile.width() < 150 else 13
    canvas.text(
        line, fill("{number:,}", number=number), canvas.theme.text, TextStyle(size, bold=True)
    )
    columns, room = " ".join(map(labels.col, board)), line.adjusted(size * 2.9, 0, 0, 0)
    canvas.text(
        room,
        columns,
        canvas.theme.quiet,
        fitted(columns, TextStyle(size), room.width(), 5),
        "right",
    )
