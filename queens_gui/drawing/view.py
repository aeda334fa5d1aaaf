"""The whole Watch view: which pane goes where, and all of them painted at once."""

from collections.abc import Callable, Set

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.board import GUTTER, paint_board
from queens_gui.drawing.calls import paint_calls
from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.caption import CAPTION_HEIGHT, CAUTION_HEIGHT, paint_caption, paint_caution
from queens_gui.drawing.code import code_width, paint_code
from queens_gui.drawing.recursion import paint_recursion
from queens_gui.drawing.rows import FOOT, HEAD
from queens_gui.drawing.shelves import paint_gallery, paint_shelves
from queens_gui.drawing.table import paint_table
from queens_gui.drawing.tree import paint_tree
from queens_gui.drawing.tree_textbook import paint_textbook_tree
from queens_gui.drawing.variables import (
    output_height,
    paint_output,
    paint_variables,
    variables_height,
)
from queens_gui.tutor.scene import PANES, Scene

_MARGIN = 12
_GAP = 8
_CODE_LINE = 15
_PROJECTED_SHARE = 0.42
"""The most of the width that projected code takes before the board has its own."""
_NO_CORNER = QSizeF(0, 0)
_LEAST_WIDTH = {"board": 270, "calls": 150, "tree": 150, "code": 340}
"""The width under which a pane stops being of use."""
_TEXTBOOK_WIDTH = 380
"""The width at which the textbook's tree of 4 × 4 needs no folding."""


def paint_search(canvas: Canvas, rect: QRectF, scene: Scene, sheet: QRectF | None = None) -> None:
    """Paint the tree, or whatever takes its place. A whole tree may be spread over a `sheet`."""
    if scene.gallery and sheet is None:
        paint_gallery(canvas, rect, scene.gallery)
    elif scene.shelves and sheet is None:
        paint_shelves(canvas, rect, scene)
    elif scene.recursion:
        paint_recursion(canvas, rect, scene, sheet)
    elif scene.tree and scene.tree.textbook:
        paint_textbook_tree(canvas, rect, scene, sheet)
    else:
        paint_tree(canvas, rect, scene, sheet)


def _paint_board_or_table(canvas: Canvas, rect: QRectF, scene: Scene) -> None:
    if scene.table:
        paint_table(canvas, rect, scene.table)
    else:
        paint_board(canvas, rect, scene)


_PAINTERS: dict[str, Callable[[Canvas, QRectF, Scene], None]] = {
    "caution": paint_caution,
    "board": _paint_board_or_table,
    "calls": paint_calls,
    "tree": paint_search,
    "code": paint_code,
    "variables": paint_variables,
    "output": paint_output,
    "sentence": paint_caption,
}


def paint_view(
    canvas: Canvas,
    rect: QRectF,
    scene: Scene,
    panes: Set[str] = frozenset(PANES),
    variables_room: float = 0,
) -> None:
    """Paint every pane. `rect` should be at least `least_size(panes)`; 1280 x 640 suits all."""
    canvas.fill(rect, canvas.theme.window)
    for name, place in arrange(rect, scene, panes, variables_room).items():
        _PAINTERS[name](canvas, place, scene)


def least_size(panes: Set[str]) -> QSizeF:
    width = sum(_LEAST_WIDTH.get(name, 0) for name in _columns(panes))
    return QSizeF(max(520, width + 2 * _MARGIN + _GAP), 360)


def arrange(
    rect: QRectF,
    scene: Scene,
    panes: Set[str],
    variables_room: float = 0,
    corner: QSizeF = _NO_CORNER,
) -> dict[str, QRectF]:
    """The place of each pane that is both wanted and has something to show.

    `corner` is kept free at the top right: above the code if it fits there, or else above all.
    """
    has = {
        "board": scene.board or scene.table,
        "tree": scene.has_tree or scene.shelves or scene.gallery,
        "code": scene.code,
        "variables": scene.variables or variables_room,
    }
    shown = {name for name in panes if has.get(name, True)}
    places: dict[str, QRectF] = {}
    room = rect.adjusted(_MARGIN, _GAP, -_MARGIN, -_GAP)
    if scene.caution:
        places["caution"] = QRectF(room.x(), room.y(), room.width(), CAUTION_HEIGHT)
        room.setTop(room.top() + CAUTION_HEIGHT + _GAP / 2)
    if "sentence" in shown:
        height: float = CAPTION_HEIGHT + 14 * (rect.width() < 1100)
        places["sentence"] = QRectF(room.x(), room.bottom() - height, room.width(), height)
        room.setBottom(room.bottom() - height - _GAP)

    widths = _widths(room, _columns(shown), scene)
    x = room.center().x() - (sum(widths.values()) + _GAP * ("code" in widths)) / 2
    height = room.height()
    if "board" in widths and scene.board:
        # The three panes that share rows are as high as the board allows.
        height = min(height, widths["board"] - GUTTER - 2 + HEAD + FOOT)
    for name, width in widths.items():
        if name == "code":
            column = QRectF(x + _GAP, room.y(), width, room.height())
            column.setTop(column.top() + corner.height())
            places |= _code_column(column, scene, shown, variables_room)
        else:
            places[name] = QRectF(x, room.center().y() - height / 2, width, height)
        x += width
    free = QRectF(room.right() - corner.width(), rect.y() + _GAP, corner.width(), corner.height())
    if any(place.intersects(free) for place in places.values()):
        return arrange(rect.adjusted(0, corner.height(), 0, 0), scene, panes, variables_room)
    return places


def _columns(panes: Set[str]) -> set[str]:
    return {"code" if name == "variables" else name for name in panes}


def _widths(room: QRectF, shown: Set[str], scene: Scene) -> dict[str, float]:
    """The width of each column: its least, and then a share of the spare room by priority."""
    widths = {name: float(least) for name, least in _LEAST_WIDTH.items() if name in shown}
    full_board = room.height() - HEAD - FOOT + GUTTER + 2
    if "board" in widths:
        widths["board"] = min(widths["board"], full_board)
    spare = room.width() - _GAP - sum(widths.values())
    code = scene.code
    for_code = code_width(code) if code else 0
    priorities = (
        ("tree", _TEXTBOOK_WIDTH if scene.tree and scene.tree.textbook else 0),
        ("code", min(for_code, room.width() * _PROJECTED_SHARE) if code and code.projected else 0),
        ("tree", 300 if scene.recursion else 0),
        ("board", min(full_board, 330 if scene.table else 380)),
        ("code", min(380, for_code) if scene.recursion else 380),
        ("calls", 176),
        ("tree", 200),
        ("tree", 480 if scene.recursion else 0),
        ("board", full_board),
        ("calls", 176 if "board" in widths else 210 if "tree" in widths else 320),
        ("code", min(520, for_code)),
        ("tree", 340),
        ("code", 0 if scene.recursion else 430),
        ("calls", 200),
        ("tree", room.width()),
        ("code", 620),
        ("calls", 280),
    )
    for name, wanted in priorities:
        if name in widths:
            given = max(0, min(wanted - widths[name], spare))
            widths[name] += given
            spare -= given
    return widths


def _code_column(
    column: QRectF, scene: Scene, shown: Set[str], variables_room: float
) -> dict[str, QRectF]:
    """The places of the code, the variables and the output, one under another."""
    heights = {}
    if "variables" in shown:
        most = column.height() * 0.7
        if scene.code and "code" in shown:  # they get more of it if the code is short
            spare = column.height() - _CODE_LINE * (len(scene.code.listing.lines) + 3)
            most = min(max(spare, column.height() * (0.3 if scene.board else 0.36)), most * 0.75)
        heights["variables"] = min(
            most, max(variables_room, variables_height(scene, column.width()))
        )
    if scene.output is not None:
        rest = column.height() - sum(heights.values()) - 6
        printed = min(output_height(scene.output.count("\n")), column.height() * 0.25)
        least = max(column.height() * 0.15, output_height(1))
        heights["output"] = max(least, printed) if "code" in shown else rest
    if "code" in shown:
        heights = {"code": column.height() - sum(heights.values()) - 6 * len(heights)} | heights
    places, y = {}, column.y()
    for name, height in heights.items():
        places[name] = QRectF(column.x(), y, column.width(), height)
        y += height + 6
    return places
