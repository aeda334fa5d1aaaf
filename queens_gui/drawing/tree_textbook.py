"""The search tree as textbooks print it: refused squares crossed, and the nodes numbered."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from queens_gui.drawing.board import paint_position
from queens_gui.drawing.canvas import Canvas, Point, around, fitted, inset, text_width
from queens_gui.drawing.rows import paint_band
from queens_gui.drawing.shapes import paint_icon, paint_marks
from queens_gui.drawing.theme import TextStyle, Theme
from queens_gui.drawing.tree_marks import LEGEND_HEIGHT, paint_heading_and_legend, paint_tick
from queens_gui.drawing.tree_textbook_layout import (
    LABEL_HEIGHT,
    PlacedVisit,
    TextbookLayout,
    number_style,
    textbook_layout,
)
from queens_gui.puzzle.labels import Labels
from queens_gui.tutor.scene import Board, Scene
from queens_gui.tutor.state_space import Visit

_SMALLEST_NUMBER = 8
_BADGE = 20
"""The height of the number beside a node that is drawn as its board."""


def paint_textbook_tree(
    canvas: Canvas, rect: QRectF, scene: Scene, sheet: QRectF | None = None, still: bool = False
) -> None:
    """Paint the tree and its legend. With a `sheet`, it is spread over that and seen in `rect`."""
    if sheet is None:
        paint_band(canvas, rect, scene)
    paint_heading_and_legend(canvas, rect, scene, future=False)
    layout, near = textbook_layout(sheet or rect, scene, still), inset(rect, -64)
    in_sight = [
        placed
        for placed in layout.placed
        if near.intersects(placed.rect.united(around(placed.edge.p1(), 1)))
    ]
    with canvas.saved(clip=rect.adjusted(0, 0, 0, 6 - LEGEND_HEIGHT)):
        paint_visits(canvas, in_sight, layout, scene)


def paint_visits(
    canvas: Canvas, visits: Sequence[PlacedVisit], layout: TextbookLayout, scene: Scene
) -> None:
    """Paint some of a layout's nodes and crosses, with the edges that lead to them."""
    theme, board = canvas.theme, scene.board
    assert board is not None
    live_ink = theme.good if board.solved else theme.accent
    below_root = [placed for placed in visits if placed.visit.square]
    canvas.lines([p.edge for p in below_root if p.visit.state != "live"], theme.faint)
    canvas.lines([p.edge for p in below_root if p.visit.state == "live"], live_ink, 2.2)
    if layout.labelled:
        _paint_columns(canvas, below_root, board.labels, TextStyle(12 if layout.side > 20 else 11))
    _paint_leaves(canvas, [placed for placed in visits if placed.visit.number is None])
    for placed in (placed for placed in visits if placed.visit.number is not None):
        visit, rect = placed.visit, placed.rect
        inks = _inks(visit, live_ink, theme)
        if layout.boards:
            paint_position(canvas, rect, Board(board.size, frozenset(placed.queens)))
            canvas.box(inset(rect, -1), None, inks[1], radius=1, width=1.5)
            rect = around(rect.topRight() + QPointF(_BADGE * 0.2, -_BADGE * 0.3), _BADGE)
        look = visit.number, inks, round(rect.width())
        canvas.stamp(look, rect, partial(_paint_number, str(visit.number), inks))
        _paint_ending(canvas, placed, board.size)


def _inks(visit: Visit, live_ink: str, theme: Theme) -> tuple[str, str, str]:
    """The colours of a node's inside, edge and number."""
    if visit.state == "live":
        return live_ink, live_ink, theme.on_accent
    if visit.solutions:
        return theme.good_soft, theme.good, theme.good
    return theme.card, theme.quiet, theme.text


def _paint_number(number: str, inks: tuple[str, str, str], canvas: Canvas, rect: QRectF) -> None:
    """Paint a node, with its number if that can be read."""
    fill, edge, ink = inks
    canvas.box(rect, fill, edge, radius=min(rect.width(), rect.height()) / 2)
    style = fitted(number, number_style(rect.height()), rect.width() - 2, _SMALLEST_NUMBER)
    if style.size >= _SMALLEST_NUMBER and text_width(number, style) <= rect.width():
        canvas.text(rect, number, ink, style, "center")


def _paint_columns(
    canvas: Canvas, visits: list[PlacedVisit], labels: Labels, style: TextStyle
) -> None:
    """Write its column above each node and cross that is wide enough."""
    places = defaultdict[str, list[Point]](list)
    for placed in visits:
        label, rect = labels.col(placed.queens[-1][1]), placed.rect
        if text_width(label, style) <= rect.width() + 4:
            places[label].append((rect.center().x(), rect.top() - LABEL_HEIGHT / 2))

    def write(label: str, stamp: Canvas, rect: QRectF) -> None:
        stamp.text(rect, label, stamp.theme.quiet, style, "center")

    for label, centres in places.items():
        canvas.stamps((label, style), 2 * style.size, centres, partial(write, label))


def _paint_leaves(canvas: Canvas, leaves: list[PlacedVisit]) -> None:
    """Paint a cross for each refused square, and a question mark for one being tried."""
    crosses = defaultdict[float, list[Point]](list)
    for visit, rect, _, _ in leaves:
        side = min(rect.width(), rect.height())
        at = rect.center().x(), rect.top() + min(rect.height() / 2, side)
        if visit.state == "trying":
            paint_icon(canvas, around(QPointF(*at), side * 1.3), "check", canvas.theme.accent)
        else:
            crosses[round(side * 0.7, 1)].append(at)
    for side, centres in crosses.items():
        paint_marks(canvas, "cross", centres, side, None, canvas.theme.danger, 1.6)


def _paint_ending(canvas: Canvas, placed: PlacedVisit, size: int) -> None:
    """Paint a triangle under a folded node, or a tick under a solution."""
    visit, rect, theme = placed.visit, placed.rect, canvas.theme
    side = min(13, rect.height() * 0.55)
    under = [(rect.center().x(), rect.bottom() + side / 2 + 1)]
    if visit.state == "folded":
        paint_marks(canvas, "fold", under, side, theme.good if visit.solutions else theme.faint)
    elif visit.solutions and len(placed.queens) == size:
        canvas.stamps("tick", side, under, paint_tick)
