"""The page on which a small recursion's tree is filled in, or drawn."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.recursion_layout import whole_size
from queens_gui.drawing.view import paint_search
from queens_gui.export.moments import moment_at
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.sheet import BODY, Section
from queens_gui.i18n import tr
from queens_gui.search.work import Work
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.story import WHOLE_TREE_CALLS

MOST_NODES = 32
_LONGEST_IN_A_BOX = 5
"""The characters of a result that can be written by hand in its box."""
_LEAST_SCALE = 0.75
_TALLER = 1.4
"""Paper has more height to spare than a screen."""


def tree_sections(story: ProgramStory, request: ExportRequest) -> Work[list[Section]]:
    tree, timeline = story.outcome.branches, story.timeline
    if not (tree and tree.scopes and 1 < tree.sizes[0] <= MOST_NODES):
        return []
    end = yield from moment_at(timeline, min(tree.lasts[0] + 1, timeline.recording.last_step))
    scene = story.scene(end, request.options._replace(tree_limit=WHOLE_TREE_CALLS))
    given, size = None, QSizeF(BODY.width(), 600)
    task = tr("Draw one node for each queen that is placed, under the queen before it.")
    if recursion := scene.recursion:
        task = tr("Draw one node for each recursive call, with the calls that it makes under it.")
        recursion = recursion._replace(root=0, path=(), levels=tree.heights[0] + 1)
        scene, least = scene._replace(recursion=recursion), whole_size(recursion)
        size = QSizeF(max(least.width(), BODY.width()), least.height() * _TALLER)
        longest = max(len(recursion.source.node(number).result) for number in range(tree.sizes[0]))
        if 0 < longest <= _LONGEST_IN_A_BOX:
            given = scene._replace(recursion=recursion._replace(blanks=True))
            task = tr("Write in each empty box what that call returns. Begin at the bottom left.")
        elif longest:
            task = tr(
                "Draw each recursive call with its result, and the calls that it makes under it."
            )

    def paint(canvas: Canvas, key: bool) -> None:
        if shown := scene if key else given:
            _paint_tree(canvas, shown, size)

    return [Section(tr("The tree of calls") if recursion else tr("Draw the tree"), task, paint)]


def _paint_tree(canvas: Canvas, scene: Scene, size: QSizeF) -> None:
    """Paint a tree as large as it fits. One wider than the page is high lies on its side."""
    sideways = size.width() > BODY.height()
    paper = BODY.size().transposed() if sideways else BODY.size()
    scale = max(_LEAST_SCALE, min(paper.width() / size.width(), paper.height() / size.height()))
    room = QRectF(QPointF(), size.boundedTo(paper / scale))
    with canvas.saved():
        canvas.painter.translate(BODY.bottomLeft() if sideways else BODY.topLeft())
        canvas.painter.rotate(-90 * sideways)
        canvas.painter.scale(scale, scale)
        paint_search(canvas, room, scene, room)
