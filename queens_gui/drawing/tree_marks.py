"""The marks from which the search tree is made, and the legend that explains them."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF

from queens_gui.drawing.canvas import Canvas, inset
from queens_gui.drawing.legend import Entry, paint_legend
from queens_gui.drawing.rows import FOOT
from queens_gui.drawing.shapes import paint_icon
from queens_gui.drawing.theme import TextStyle, Theme
from queens_gui.i18n import tr, trc
from queens_gui.tutor.scene import Scene, Tree

FUTURE_OPACITY = 0.45
LEGEND_HEIGHT = FOOT - 4


def paint_live(label: str, fill: str, canvas: Canvas, rect: QRectF) -> None:
    """Paint a node of the current path."""
    canvas.dot(rect.center(), rect.width() / 2, fill)
    _paint_label(canvas, rect, label, canvas.theme.on_accent, bold=True)


def paint_past(label: str, good: bool, canvas: Canvas, rect: QRectF) -> None:
    """Paint the node of a call that has returned. A `good` one led to a solution."""
    theme = canvas.theme
    fill, edge = (theme.good_soft, theme.good) if good else (theme.card, theme.faint)
    canvas.dot(rect.center(), rect.width() / 2 - 0.5, fill, edge)
    _paint_label(canvas, rect, label, theme.good if good else theme.quiet, bold=good)


def paint_tick(canvas: Canvas, rect: QRectF) -> None:
    canvas.dot(rect.center(), rect.width() / 2, canvas.theme.good)
    paint_icon(canvas, inset(rect, rect.width() * 0.2), "success", canvas.theme.on_accent)


def paint_heading_and_legend(canvas: Canvas, pane: QRectF, scene: Scene, future: bool) -> None:
    """The legend lists all the marks that a run may show, so that it stands still."""
    assert scene.tree
    canvas.heading(pane.adjusted(8, 0, -34, 0), tr("Search tree"))  # clear of a button
    entries = _entries(scene.tree, canvas.theme)
    if future:
        entries.append((_paint_future, tr("still to come")))
    foot = QRectF(pane.x(), pane.bottom() - LEGEND_HEIGHT, pane.width(), LEGEND_HEIGHT)
    paint_legend(canvas, inset(foot, 8, 0), entries, scene.tree.labels)


def _entries(tree: Tree, theme: Theme) -> list[Entry]:
    """The legend's entries, the most needed first."""
    fold = partial(_paint_icon, "fold", theme.faint)
    cross = partial(_paint_icon, "unsafe", theme.danger)
    if tree.textbook:
        return [
            # Translators: this and the next few are in the tree's legend, where room is short.
            (partial(paint_past, "1", False), tr("order visited")),
            (cross, tr("refused")),
            (partial(_paint_column, tree.labels.col(0)), tr("column")),
            (paint_tick, trc("in a legend", "solution")),
            (partial(paint_live, "", theme.accent), tr("open call")),
            (fold, tr("folded")),
        ]
    queen = tr("queen's row") if tree.by_column else tr("queen's column")
    return [
        (partial(paint_live, tree.label(1), theme.accent), queen),
        (paint_tick, trc("in a legend", "solution")),
        (fold, tr("finished branch")),
        (partial(paint_past, "", False), tr("taken back")),
        (partial(_paint_icon, "check", theme.accent), tr("being tried")),
        (cross, tr("not safe")),
    ]


def _paint_icon(name: str, ink: str, canvas: Canvas, rect: QRectF) -> None:
    paint_icon(canvas, inset(rect, 0.5), name, ink)


def _paint_column(label: str, canvas: Canvas, rect: QRectF) -> None:
    canvas.text(rect, label, canvas.theme.quiet, TextStyle(11), "center")


def _paint_future(canvas: Canvas, rect: QRectF) -> None:
    with canvas.saved(opacity=FUTURE_OPACITY):
        canvas.lines([QLineF(rect.topRight(), rect.bottomLeft())], canvas.theme.faint)


def _paint_label(canvas: Canvas, rect: QRectF, label: str, ink: str, bold: bool) -> None:
    size = min(12, round(rect.height() * (0.7 if len(label) < 2 else 0.6)))
    canvas.text(inset(rect, -4), label, ink, TextStyle(size, bold), "center")
