"""The search tree: the current path bold, dead ends quiet, the ways to solutions marked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF

from queens_gui.drawing.canvas import Canvas, Point, around
from queens_gui.drawing.rows import paint_band
from queens_gui.drawing.shapes import paint_icon, paint_marks
from queens_gui.drawing.tree_layout import LEAST_LABELLED, PlacedNode, TreeLayout, lay_out
from queens_gui.drawing.tree_marks import (
    FUTURE_OPACITY,
    LEGEND_HEIGHT,
    paint_heading_and_legend,
    paint_live,
    paint_past,
    paint_tick,
)
from queens_gui.drawing.tree_words import folded_totals
from queens_gui.tutor.scene import Scene, Tree

_FRESH_STEPS = 4096
_MANY_NODES = 400
"""With more than these, it pays to leave out those that are not in sight."""
_HEADING_HEIGHT = 22


def layout_of(rect: QRectF, scene: Scene, whole: bool = False) -> TreeLayout | None:
    """The layout of a scene's tree. If `whole`, nothing is folded for want of room."""
    if scene.tree is None:
        return None
    queens = scene.board.queens if scene.board else frozenset()
    return lay_out(rect, scene.tree._replace(whole=True) if whole else scene.tree, queens)


def paint_tree(canvas: Canvas, rect: QRectF, scene: Scene, sheet: QRectF | None = None) -> None:
    """Paint the search tree, with its legend.

    With a `sheet`, the whole tree is spread over that, seen through `rect`, and its future shows.
    """
    tree, whole = scene.tree, sheet is not None
    layout = layout_of(sheet or rect, scene, whole)
    if tree is None or layout is None:
        return
    future = whole and tree.unfolded is not None and tree.unfolded.last > tree.step
    paint_heading_and_legend(canvas, rect, scene, future)
    with canvas.saved(clip=rect.adjusted(0, _HEADING_HEIGHT, 0, -LEGEND_HEIGHT)):
        if not whole and scene.board and len(tree.path) - 1 == scene.board.level:
            paint_band(canvas, rect, scene)
        # Thousands of edges are too many for a frame, so all but the newest are kept as a layer.
        settled = tree.step - tree.step % _FRESH_STEPS if whole else 0
        if sheet is not None:
            _paint_layers(canvas, rect, sheet, layout, tree, settled)
        fresh = [placed for placed in layout.unfolded if settled <= placed.node.last < tree.step]
        _paint_unfolded(canvas, rect, fresh, layout, tree)
        _paint_folded(canvas, layout.folded)
        _paint_path(canvas, layout, tree, scene)
        _paint_probe(canvas, layout, scene)
        for words in folded_totals(layout):
            ink = canvas.theme.good if words.good else canvas.theme.quiet
            canvas.text(words.rect, words.text, ink, words.style)


def _paint_layers(
    canvas: Canvas, rect: QRectF, sheet: QRectF, layout: TreeLayout, tree: Tree, settled: int
) -> None:
    """Paint the future faintly, and over it the calls that ended before the step `settled`."""

    def future(layer: Canvas) -> None:
        with layer.saved(opacity=FUTURE_OPACITY):
            _paint_unfolded(layer, rect, layout.unfolded, layout, tree, future=True)

    def past(layer: Canvas) -> None:
        nodes = [placed for placed in layout.unfolded if placed.node.last < settled]
        _paint_unfolded(layer, rect, nodes, layout, tree)

    key = tree.unfolded, tree.labels, sheet.getRect()
    if tree.unfolded and tree.unfolded.last > tree.step:
        canvas.layer("future", key, rect, future)
    canvas.layer("past", (key, settled), rect, past)


def _paint_edges(canvas: Canvas, nodes: Sequence[PlacedNode], future: bool = False) -> None:
    theme = canvas.theme
    quiet = [placed.edge for placed in nodes if future or not placed.node.solutions]
    canvas.lines(quiet, theme.faint, canvas.hairline)
    good = [placed.edge for placed in nodes if placed.node.solutions and not future]
    canvas.lines(good, theme.good, 1.5)


def _paint_unfolded(
    canvas: Canvas,
    rect: QRectF,
    nodes: Sequence[PlacedNode],
    layout: TreeLayout,
    tree: Tree,
    future: bool = False,
) -> None:
    """Paint unfolded nodes, with their edges and the ticks of their solutions."""
    if len(nodes) > _MANY_NODES:
        left, right = rect.left() - 20, rect.right() + 20
        nodes = [
            placed
            for placed in nodes
            if max(placed.edge.x1(), placed.edge.x2()) > left
            and min(placed.edge.x1(), placed.edge.x2()) < right
        ]
    _paint_edges(canvas, nodes, future)
    alike = defaultdict[tuple[str, bool, float], list[PlacedNode]](list)
    for placed in nodes:
        if placed.radius:
            good = bool(placed.node.solutions) and not future
            alike[_label(placed, placed.radius, tree), good, placed.radius].append(placed)
    for (label, good, radius), group in alike.items():
        look = "past", label, good, radius
        canvas.stamps(look, 2 * radius, _places(group), partial(paint_past, label, good))
    if not future:
        _paint_ticks(canvas, [p for p in nodes if p.node.solutions and not p.node.children], layout)


def _paint_ticks(canvas: Canvas, solutions: list[PlacedNode], layout: TreeLayout) -> None:
    """Paint a tick under each solution's label, or in its place if the row is too low for both."""
    if solutions:
        side, radius = min(13, max(8, layout.leaf * 4)), solutions[0].radius
        drop = radius + side / 2
        if radius < LEAST_LABELLED or drop + side / 2 > layout.level / 2 + 4:
            side, drop = max(2 * radius, min(side, layout.level)), 0
        canvas.stamps("tick", side, [(x, y + drop) for x, y in _places(solutions)], paint_tick)


def _paint_folded(canvas: Canvas, folded: list[PlacedNode]) -> None:
    """Paint a triangle for each finished branch, green if it holds a solution."""
    _paint_edges(canvas, folded)
    for (good, radius), group in groupby(folded, lambda p: (p.node.solutions > 0, p.radius)):
        ink = canvas.theme.good if good else canvas.theme.faint
        paint_marks(canvas, "fold", _places(group), 2 * radius, ink)


def _paint_path(canvas: Canvas, layout: TreeLayout, tree: Tree, scene: Scene) -> None:
    """Paint the live calls. The last has the colour of the way back while it returns."""
    theme, path = canvas.theme, layout.path
    ink = theme.good if scene.board and scene.board.solved else theme.accent
    last_ink = theme.back if scene.calls and scene.calls[-1].state == "returning" else ink
    edges = [placed.edge for placed in path[1:]]
    canvas.lines(edges[:-1], ink, 2.6)
    canvas.lines(edges[-1:], last_ink, 2.6)
    for placed in path:
        fill = last_ink if placed is path[-1] else ink
        # A live node keeps its label where the finished ones are too crowded for theirs.
        least = min(layout.level / 2 - 0.5, 8 if placed.node.via else 4.5)
        radius = max(2, placed.radius, 0 if placed is path[0] else least)
        label = _label(placed, radius + 1, tree)
        look = "live", label, fill, radius
        canvas.stamp(look, around(placed.at, 2 * radius), partial(paint_live, label, fill))


def _paint_probe(canvas: Canvas, layout: TreeLayout, scene: Scene) -> None:
    """Paint the square being tried: under the running call, and right of its finished branches."""
    board, tree, tip = scene.board, scene.tree, layout.path[-1]
    if not (board and board.probe and tree and tree.path):
        return
    y = tip.at.y() + (layout.level if len(layout.path) > 1 else layout.level / 2 + 10)
    side = min(15, 2 * layout.radius)
    branches = {branch.first for branch in tree.path[-1].branches}
    finished = [placed for placed in layout.unfolded if placed.node.first in branches]
    x = finished[-1].at.x() + finished[-1].radius + side / 2 + 3 if finished else tip.at.x()
    tone = "unsafe" if board.attacks else "check"
    ink = canvas.theme.danger if board.attacks else canvas.theme.accent
    start = tip.at + QPointF(0, max(tip.radius, min(layout.radius, 8) * bool(tip.node.via)))
    canvas.lines([QLineF(start, QPointF(x, y - side * 0.6))], ink, 1.5, dashed=True)
    paint_icon(canvas, around(QPointF(x, y), side), tone, ink)


def _label(placed: PlacedNode, radius: float, tree: Tree) -> str:
    """The column of a node's queen, if it has one and a circle of this radius can hold it."""
    via = placed.node.via
    return tree.label(via[1]) if via and radius >= LEAST_LABELLED else ""


def _places(nodes: Iterable[PlacedNode]) -> list[Point]:
    return [(placed.at.x(), placed.at.y()) for placed in nodes]
