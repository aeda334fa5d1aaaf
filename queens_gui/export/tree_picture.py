"""The tree of calls as a picture, on a page that is as large as it needs."""

from typing import BinaryIO

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.caption import CAPTION_HEIGHT, CAUTION_HEIGHT, paint_caption, paint_caution
from queens_gui.drawing.recursion_layout import whole_size
from queens_gui.drawing.rows import FOOT, HEAD
from queens_gui.drawing.theme import LIGHT
from queens_gui.drawing.tree import paint_tree
from queens_gui.drawing.tree_layout import shape_of
from queens_gui.drawing.tree_textbook import paint_textbook_tree
from queens_gui.drawing.view import paint_search
from queens_gui.errors import InputError
from queens_gui.export.moments import first_solution, moment_at
from queens_gui.export.pages import Page, write_picture
from queens_gui.export.request import ExportRequest
from queens_gui.export.view_page import STAGE, heading_of
from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tutor.scene import Scene, Tree
from queens_gui.tutor.story import WHOLE_TREE_CALLS

_MARGIN = 14
_TEXTBOOK_WIDTHS = {3: 1100, 4: 1100, 5: 1300, 6: 1400}
"""The width of a page for the textbook's tree, by the size of a small board."""


def write_tree(request: ExportRequest, ending: str, file: BinaryIO) -> Work[None]:
    """Write the tree, or the boards that a method shows in its place.

    Unless a step is given: the finished search if it all fits, or else its first solution.
    The textbook's tree ends at the first solution, as textbooks print it.
    """
    timeline, run = request.story.timeline, request.story.run
    if request.step is None:
        textbook = request.options.textbook_tree and run and run.is_plain
        moment = None if textbook else (yield from _end_of_small_search(request))
        moment = moment or (yield from first_solution(timeline))
    else:
        moment = yield from moment_at(timeline, request.step)
    yield from timeline.prepare_unfold(moment, WHOLE_TREE_CALLS)
    scene = request.story.scene(moment, request.options._replace(tree_limit=WHOLE_TREE_CALLS))
    if not (scene.has_tree or scene.shelves or scene.gallery):
        if run is None:
            raise InputError(
                tr(
                    "{program} makes no recursive call, so it has no tree.",
                    program=request.story.title,
                )
            )
        raise InputError(
            tr("There is no tree at step {step:,}. Choose a later step.", step=scene.step)
        )
    if moment.finished and scene.board:  # no row is being worked on
        scene = scene._replace(board=scene.board._replace(row=None))
    yield from write_picture(request, _tree_page(request, scene), ending, file)


def _end_of_small_search(request: ExportRequest) -> Work[Moment | None]:
    """The last moment, or None if the tree has too many calls to draw in full."""
    timeline = request.story.timeline
    moment = timeline.start
    for moment in timeline.after(timeline.start):
        if moment.calls > WHOLE_TREE_CALLS:
            return None
        if moment.step % 128 == 0:
            yield Progress(moment.step)
    return moment


def _tree_page(request: ExportRequest, scene: Scene) -> Page:
    tree = None if scene.shelves or scene.gallery else scene.tree
    size = _size_of(scene, tree)
    width = size.width()
    band = QRectF(_MARGIN, STAGE.top() + 6, width - 2 * _MARGIN, CAUTION_HEIGHT)
    top = band.bottom() + 6 if scene.caution else band.top()
    pane = QRectF(_MARGIN, top, band.width(), size.height())
    caption = QRectF(_MARGIN, pane.bottom() + 6, band.width(), CAPTION_HEIGHT)

    def paint_words(canvas: Canvas) -> None:
        paint_caption(canvas, caption, scene)
        if scene.caution:
            paint_caution(canvas, band, scene)

    def paint(canvas: Canvas) -> None:
        if tree and tree.textbook:
            paint_textbook_tree(canvas, pane, scene, sheet=pane, still=True)
        elif tree and tree.unfolded:
            paint_tree(canvas, pane, scene, sheet=pane)  # with what is still to come, faintly
        else:
            paint_search(canvas, pane, scene)

    size = QSizeF(width, round(caption.bottom() + _MARGIN))
    return Page(
        size, request.theme or LIGHT, [heading_of(request, scene, width), paint_words, paint]
    )


def _size_of(scene: Scene, tree: Tree | None) -> QSizeF:
    """As wide as the tree's leaves need, up to the width at which its words still read."""
    if scene.recursion:
        return (whole_size(scene.recursion) + QSizeF(2 * _MARGIN, 0)).expandedTo(QSizeF(900, 0))
    rows = max(3, scene.board.size) if scene.board else 8
    leaves = shape_of(tree.unfolded).leaves if tree and tree.unfolded else 0
    width = max(1100, 44 * rows, min(26 * leaves, 1800))
    level = min(width / 30 + 20 if tree else 92, 1500 / rows)
    if tree and tree.textbook:
        width, level = _TEXTBOOK_WIDTHS.get(rows, 1800), max(level, 560 / rows)
    return QSizeF(width, 320 if scene.gallery else HEAD + round(level * rows) + FOOT)
