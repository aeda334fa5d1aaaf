"""Where the search tree's nodes and edges go.

The outermost live call whose leaves all have room is unfolded over the whole width, future
included, so nothing in it moves as it grows. The calls above it stand in one upright line, with
their finished branches folded on their left. Nodes and words keep to their rows, and edges to the
gaps between rows, so no edge crosses a label.
"""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from queens_gui.drawing.canvas import Point
from queens_gui.drawing.rows import HEAD, Rows
from queens_gui.puzzle.rules import Square
from queens_gui.search.moment import Node
from queens_gui.tutor.scene import Tree

MARGIN = 8
TOTALS_WIDTH = 80
"""The room, left of the folded branches, for the words that sum them up."""
LEAST_LABELLED = 7
"""The least radius of a node that can hold its label."""

_PROBE_WIDTH = 14  # kept free on the right, for the square being tried
_LARGEST_RADIUS = 10.5
_ROOT_RADIUS = 4.5
_NARROWEST_LEAF = 10
_WIDEST_LEAF = 64
_NARROWEST_FOLD = 10
_WIDEST_FOLD = 17
_FOLDS_IN_A_ROW = 8  # more than these have to move up
_MOST_LEVELS = 40  # of a deeper path, only the end is drawn


class PlacedNode(NamedTuple):
    """A node with its place, the edge from its parent, and the queens on the board at its call."""

    node: Node
    at: QPointF
    radius: float
    edge: QLineF
    queens: tuple[Square, ...]


class TreeLayout(NamedTuple):
    """The places of all the nodes that are drawn."""

    path: list[PlacedNode]
    """The live calls. Those above the unfolded one have no totals yet: their `calls` is 0."""
    folded: list[PlacedNode]
    unfolded: tuple[PlacedNode, ...]
    """Past and future alike."""
    level: float
    leaf: float
    """The room for one level, and for one unfolded leaf."""
    radius: float
    """Half the height that nodes and words may take in a row."""


class SubtreeShape(NamedTuple):
    """The number of a subtree's leaves, and of the levels under its top."""

    leaves: int
    height: int


def lay_out(rect: QRectF, tree: Tree, queens: frozenset[Square]) -> TreeLayout:
    """Place the nodes of a tree in a rectangle.

    `queens` lets the path reach a queen just placed, whose call comes with the next step.
    """
    calls = _live_calls(tree, queens)
    firsts = [call.first for call in calls]
    room = rect.adjusted(MARGIN, 0, -MARGIN - _PROBE_WIDTH, 0)
    top, top_depth = _call_to_unfold(tree, firsts, room.width())
    deepest = max(len(calls) - 1, top_depth + shape_of(top).height if top else 0)
    skipped = max(0, min(top_depth, len(calls) - 1 - _MOST_LEVELS))
    level = Rows(rect, max(tree.size, deepest - skipped, 1)).height
    radius = min(_LARGEST_RADIUS, level * 0.38)

    def row_y(depth: int) -> float:
        return rect.y() + HEAD + (depth - skipped - 0.5) * level

    slots = min(tree.size or _FOLDS_IN_A_ROW, _FOLDS_IN_A_ROW)
    folds_width = min(slots * _WIDEST_FOLD, rect.width() - 2 * MARGIN - TOTALS_WIDTH - 2 * radius)
    line_x = room.center().x()
    if top_depth > 0:
        line_x = max(line_x, room.x() + TOTALS_WIDTH + folds_width + radius + 2)
    folds_left = line_x - radius - 2 - folds_width

    root = QPointF(line_x, rect.y() + HEAD - 10)
    above = tuple(call.via for call in calls[: skipped + 1] if call.via)
    path = [PlacedNode(calls[skipped], root, _ROOT_RADIUS, QLineF(root, root), above)]
    folded: list[PlacedNode] = []
    for depth in range(skipped, top_depth):
        parent, y = path[-1], row_y(depth + 1)
        branches = tree.path[depth].branches if depth < len(tree.path) else ()
        pitch = min(max(_NARROWEST_FOLD, folds_width / slots), folds_width / max(1, len(branches)))
        for number, branch in enumerate(branches):
            at = QPointF(folds_left + (number + 0.5) * pitch, y)
            folded.append(_below(parent, branch, at, min(radius, max(2.5, pitch / 2 - 1))))
        if depth + 1 < len(calls):
            path.append(_below(parent, calls[depth + 1], QPointF(line_x, y), radius))
    if top is None:
        return TreeLayout(path, folded, (), level, 0, radius)

    leaves = shape_of(top).leaves
    leaf = min(_WIDEST_LEAF, room.width() / leaves)
    left = min(max(room.x(), line_x - leaf * leaves / 2), room.right() - leaf * leaves)
    head = path.pop()._replace(node=top)
    spread = _Spread(left, leaf, row_y(top_depth + 1), level, _node_radius(leaf, radius))
    unfolded = (head, *_descendants(top, (line_x, head.at.y() + head.radius), head.queens, spread))
    live = set(firsts)
    path += [head, *(placed for placed in unfolded[1:] if placed.node.first in live)]
    return TreeLayout(path, folded, unfolded, level, leaf, radius)


@lru_cache(maxsize=64)
def shape_of(top: Node) -> SubtreeShape:
    leaves, height, level = 0, -1, [top]
    while level:
        leaves += sum(not node.children for node in level)
        height, level = height + 1, [child for node in level for child in node.children]
    return SubtreeShape(leaves, height)


def _live_calls(tree: Tree, queens: frozenset[Square]) -> list[Node]:
    """The calls on the path, with no totals. Before the first call, a root stands in for it."""
    calls = [Node(frame.via, frame.first, 0, 0, 0) for frame in tree.path]
    if tree.path and (newest := tree.path[-1].square) and newest in queens:
        branches = tree.path[-1].branches
        if not (branches and branches[-1].via == newest):
            calls.append(Node(newest, tree.step + 1, 0, 0, 0))
    return calls or [Node(None, 1, 0, 0, 0)]


def _call_to_unfold(tree: Tree, firsts: list[int], width: float) -> tuple[Node | None, int]:
    """The outermost live call whose leaves have room, and its depth; else the path's length.

    A whole tree is unfolded however crowded it is, and so is a search that is over.
    """
    top = tree.unfolded
    if top is None:
        return None, len(firsts)
    depth = firsts.index(top.first) if top.first in firsts else 0
    if tree.whole or (depth == 0 and top.last <= tree.step):
        return top, depth
    while top and shape_of(top).leaves * _NARROWEST_LEAF > width:
        depth += 1
        top = next((c for c in top.children if c.first in firsts[depth : depth + 1]), None)
    return top, depth


def _node_radius(leaf: float, most: float) -> float:
    """The radius of unfolded nodes: enough for a label if there is room, or a small ring, or 0."""
    radius = min(most, leaf / 2 - 0.5)
    if radius >= LEAST_LABELLED:
        return radius
    return min(radius, 2.75) if leaf > 6 else 0


def _below(parent: PlacedNode, node: Node, at: QPointF, radius: float) -> PlacedNode:
    """A node, with an edge from the bottom of its parent to its own top."""
    edge = QLineF(parent.at + QPointF(0, parent.radius), at - QPointF(0, radius))
    queens = (*parent.queens, node.via) if node.via else parent.queens
    return PlacedNode(node, at, radius, edge, queens)


class _Spread(NamedTuple):
    """The measures of an unfolded call: where its leaves and rows begin, and the room for each."""

    left: float
    leaf: float
    first_y: float
    level: float
    radius: float


@lru_cache(maxsize=4)
def _descendants(
    top: Node, bottom: Point, queens: tuple[Square, ...], spread: _Spread
) -> tuple[PlacedNode, ...]:
    """All under a node, in the order of their calls, each midway over its children."""
    # A stack of our own, since a learner's tree can be deeper than Python's.
    calls: list[tuple[Node, Node]] = []
    pending = [(child, top) for child in reversed(top.children)]
    while pending:
        calls.append(pending.pop())
        node = calls[-1][0]
        pending += [(child, node) for child in reversed(node.children)]

    leaves = (node for node, _ in calls if not node.children)
    xs = {node.first: spread.left + (n + 0.5) * spread.leaf for n, node in enumerate(leaves)}
    for node, _ in reversed(calls):
        if node.children:
            xs[node.first] = (xs[node.children[0].first] + xs[node.children[-1].first]) / 2

    placed = {top.first: PlacedNode(top, QPointF(*bottom), 0, QLineF(), queens)}
    for node, caller in calls:
        parent = placed[caller.first]
        y = spread.first_y if caller is top else parent.at.y() + spread.level
        placed[node.first] = _below(parent, node, QPointF(xs[node.first], y), spread.radius)
    return tuple(placed.values())[1:]
