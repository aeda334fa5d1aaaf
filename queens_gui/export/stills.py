"""One moment as a picture: its board, or its whole view."""

from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.board import GUTTER, paint_board
from queens_gui.drawing.canvas import Draw
from queens_gui.drawing.caption import CAUTION_HEIGHT, paint_caution
from queens_gui.drawing.rows import FOOT, HEAD
from queens_gui.drawing.table import paint_table
from queens_gui.drawing.theme import LIGHT
from queens_gui.errors import InputError
from queens_gui.export.moments import first_solution, moment_at
from queens_gui.export.pages import Page, write_picture
from queens_gui.export.request import ExportRequest
from queens_gui.export.view_page import view_page
from queens_gui.i18n import tr
from queens_gui.search.work import Work
from queens_gui.tutor.scene import Scene

_MARGIN = 14


def write_board(request: ExportRequest, ending: str, file: BinaryIO) -> Work[None]:
    scene = yield from _scene(request, tree_calls=0)
    if scene.board:
        side = max(520, 24 * scene.board.size)
    elif scene.table:
        side = min(520, 64 * max(len(scene.table.rows), len(scene.table.rows[0])))
    else:
        raise InputError(tr("There is no board at this step. The whole view can be exported."))
    top = (CAUTION_HEIGHT + _MARGIN) * bool(scene.caution)
    pane = QRectF(0, top, GUTTER + side + 2, HEAD + side + FOOT)
    size = QSizeF(pane.width() + GUTTER - 2, pane.bottom() + 4)
    parts: list[Draw] = [lambda canvas: paint_board(canvas, pane, scene)]
    if scene.table:
        parts = [partial(paint_table, rect=pane, table=scene.table)]
    if scene.caution:
        band = QRectF(_MARGIN, _MARGIN, size.width() - 2 * _MARGIN, CAUTION_HEIGHT)
        parts.append(lambda canvas: paint_caution(canvas, band, scene))
    theme = request.theme or LIGHT
    page = Page(size, theme._replace(window=theme.card), parts)
    yield from write_picture(request, page, ending, file)


def write_view(request: ExportRequest, ending: str, file: BinaryIO) -> Work[None]:
    scene = yield from _scene(request, request.options.tree_limit)
    yield from write_picture(request, view_page(request, scene), ending, file)


def _scene(request: ExportRequest, tree_calls: int) -> Work[Scene]:
    if request.scene:
        return request.scene
    timeline, step = request.story.timeline, request.step
    moment = yield from (first_solution(timeline) if step is None else moment_at(timeline, step))
    yield from timeline.prepare_unfold(moment, tree_calls)
    return request.story.scene(moment, request.options)
