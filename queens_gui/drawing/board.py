"""The chessboard: squares, queens, and the marks that a search leaves."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from queens_gui.drawing.canvas import Canvas, Point, Transition, around, inset, text_width
from queens_gui.drawing.legend import paint_board_legend
from queens_gui.drawing.movement import Movement, Piece, Strike, movement_on
from queens_gui.drawing.rows import FOOT, HEAD, paint_band
from queens_gui.drawing.shapes import paint_badge, paint_ghost, paint_marks, queen
from queens_gui.drawing.theme import TextStyle
from queens_gui.puzzle.rules import Square, conflicts
from queens_gui.tutor.scene import Board, Scene

GUTTER = 30
"""The room left of the board, for the rows' labels."""


class Grid(NamedTuple):
    """The places of a board's squares within a rectangle."""

    rect: QRectF
    size: int

    @classmethod
    def of_pane(cls, pane: QRectF, size: int) -> "Grid":
        room = pane.adjusted(GUTTER, HEAD, -2, -FOOT)
        side = max(1, min(room.width(), room.height()))
        return cls(QRectF(room.center().x() - side / 2, room.y(), side, side), size)

    @property
    def side(self) -> float:
        return self.rect.width() / self.size

    @property
    def stroke(self) -> float:
        """The width of the lines that mark squares."""
        return min(3.0, max(1.2, self.side * 0.045))

    def square(self, square: Square) -> QRectF:
        side = self.side
        return QRectF(
            self.rect.x() + square[1] * side, self.rect.y() + square[0] * side, side, side
        )

    def centre(self, square: Square) -> QPointF:
        return QPointF(*self.centres([square])[0])

    def centres(self, squares: Iterable[Square]) -> list[Point]:
        x, y, side = self.rect.x(), self.rect.y(), self.side
        return [(x + (col + 0.5) * side, y + (row + 0.5) * side) for row, col in squares]


def paint_board(
    canvas: Canvas, rect: QRectF, scene: Scene, transition: Transition | None = None
) -> None:
    """Paint the board's pane: the board, with its labels and its legend."""
    scene = transition.current if transition else scene
    if (board := scene.board) is None:
        return
    grid = Grid.of_pane(rect, board.size)
    if not board.by_column:
        paint_band(canvas, rect, scene)
    _paint_labels(canvas, grid, board)
    paint_position(canvas, grid.rect, board, transition)
    foot = QRectF(grid.rect.x(), grid.rect.bottom() + 5, grid.rect.width(), FOOT - 5)
    paint_board_legend(canvas, foot, board)


def paint_position(
    canvas: Canvas, rect: QRectF, board: Board, transition: Transition | None = None
) -> None:
    """Paint the squares and all that is on them, filling a square `rect` of any size."""
    theme, grid = canvas.theme, Grid(rect, board.size)
    stroke, movement = grid.stroke, movement_on(board, transition)
    if board.shaded and len(board.queens) == board.size and not conflicts(board.queens):
        board = board._replace(shaded=frozenset())  # no square is left to choose
    _paint_squares(canvas, grid, board)
    if (level := board.level) is not None and 0 <= level < board.size:
        ends = ((end, level) if board.by_column else (level, end) for end in (0, board.size - 1))
        line = QRectF.united(*map(grid.square, ends))
        canvas.box(line, None, theme.accent, radius=2, width=min(2, stroke))
    if board.inner:
        inner = grid.square((0, 0)).united(grid.square((board.inner - 1, board.inner - 1)))
        canvas.box(inner, None, theme.accent, radius=1, width=stroke, dashed=True)

    for square in board.boxed:
        _paint_box(canvas, grid, square, theme.back, theme.back_soft)
    with canvas.saved(opacity=0.55):
        canvas.lines([_attack_line(grid, *ray) for ray in _rays(board)], theme.danger, stroke)
    _paint_annotations(canvas, grid, board)
    _paint_strikes(canvas, grid, movement.strikes)
    for square in board.ghosts:
        paint_ghost(canvas, grid.square(square), stroke * 0.6)
    _paint_pieces(canvas, grid, board, movement)
    if board.solved:
        canvas.box(inset(rect, -stroke / 2), None, theme.good, radius=2, width=stroke * 1.3)


def _paint_squares(canvas: Canvas, grid: Grid, board: Board) -> None:
    theme, size = canvas.theme, board.size
    canvas.fill(grid.rect, theme.light_square)
    with canvas.saved():
        # Whole pixels keep the edges crisp, and leave no seams.
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        canvas.painter.translate(grid.rect.topLeft())
        canvas.painter.scale(grid.side, grid.side)
        canvas.set_colours(theme.dark_square, None)
        canvas.painter.drawRects(_dark_squares(size))
        for odd, fill in enumerate((theme.light_shaded, theme.dark_shaded)):
            if shaded := [QRectF(c, r, 1, 1) for r, c in board.shaded if (r + c) % 2 == odd]:
                canvas.set_colours(fill, None)
                canvas.painter.drawRects(shaded)
    canvas.frame(grid.rect, theme.edge)


def _paint_box(canvas: Canvas, grid: Grid, square: Square, edge: str, fill: str) -> None:
    canvas.box(inset(grid.square(square), 0.5), fill, edge, grid.side * 0.1, grid.stroke)


@lru_cache(maxsize=8)
def _dark_squares(size: int) -> list[QRectF]:
    return [QRectF(c, r, 1, 1) for r in range(size) for c in range((r + 1) % 2, size, 2)]


def _paint_annotations(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Paint the crosses, rings and numbers, and a dot so that shade is more than a colour."""
    theme, stroke = canvas.theme, grid.stroke
    covered = board.queens | {board.probe}
    crosses = board.crosses - covered
    level = board.level if board.crosses_fade else None
    current = {square for square in crosses if level in (None, square[board.by_column])}
    faint, bold = (min(reach * 130, max(4, grid.side * reach)) for reach in (0.18, 0.3))
    ring = min(40, max(5, grid.side * 0.32))
    for shape, squares, side, ink, width in (
        ("cross", crosses - current, faint, theme.quiet, min(1, stroke * 0.6)),
        ("cross", current, bold, theme.danger, stroke),
        ("ring", board.rings - covered, ring, theme.quiet, stroke * 0.7),
    ):
        paint_marks(canvas, shape, grid.centres(squares), side, None, ink, width)
    dotted = board.shaded - covered - crosses - board.rings
    paint_marks(canvas, "ring", grid.centres(dotted), max(2.5, grid.side * 0.1), theme.danger)
    if grid.side >= 12:
        for square, number in board.numbers:
            cell = grid.square(square)
            style = TextStyle(min(22, max(9, grid.side * 0.32)), bold=True)
            if square in covered:  # in the corner, clear of the queen
                style = TextStyle(max(8, style.size * 0.6), bold=True)
                cell = QRectF(
                    cell.x(), cell.bottom() - style.size * 1.3, style.size, style.size * 1.3
                )
            canvas.text(cell, str(number), theme.text, style, "center")


def _rays(board: Board) -> Iterator[tuple[Square, Square]]:
    """Each queen that has rays, with the last square that she attacks in each direction."""
    lines = range(board.size)
    for (row, col), down, right in product(board.rays, (-1, 0, 1), (-1, 0, 1)):
        ray = [(row + down * far, col + right * far) for far in lines]
        last = [(r, c) for r, c in ray if r in lines and c in lines][-1]
        if last != (row, col):
            yield (row, col), last


def _attack_line(grid: Grid, attacker: Square, target: Square) -> QLineF:
    """The line from the edge of the attacker's box to the middle of its target."""
    line = QLineF(grid.centre(attacker), grid.centre(target))
    squares = max(1, abs(attacker[0] - target[0]), abs(attacker[1] - target[1]))
    return QLineF(line.pointAt(0.48 / squares), line.p2())


def paint_queens(canvas: Canvas, centres: Sequence[Point], side: float, ink: str) -> None:
    def paint(stamp: Canvas, square: QRectF) -> None:
        if square.width() < 9:  # too small for a crown to be seen
            stamp.dot(square.center(), square.width() * 0.44, ink)
        else:
            stamp.shape(queen(), square, ink)

    canvas.stamps(("queen", ink), side, centres, paint)


def _paint_strikes(canvas: Canvas, grid: Grid, strikes: list[Strike]) -> None:
    """Paint each attacker's box, and then the lines, so that no box hides one."""
    theme = canvas.theme
    for attacker, _, reach, opacity in strikes:
        with canvas.saved(opacity=min(opacity, reach * 3)):
            _paint_box(canvas, grid, attacker, theme.danger, theme.danger_soft)
    for attacker, target, reach, opacity in strikes:
        line = _attack_line(grid, attacker, target)
        with canvas.saved(opacity=opacity if reach else 0):
            canvas.lines([QLineF(line.p1(), line.pointAt(reach))], theme.danger, grid.stroke * 1.2)


def _paint_pieces(canvas: Canvas, grid: Grid, board: Board, movement: Movement) -> None:
    theme = canvas.theme
    for square in board.pinned:
        canvas.dot(grid.centre(square), grid.side * 0.46, theme.accent_soft, theme.accent)
    ink = theme.good if board.solved else theme.queen
    paint_queens(canvas, grid.centres(movement.standing - board.faint), grid.side, ink)
    if board.faint:
        with canvas.saved(opacity=0.25):
            paint_queens(canvas, grid.centres(board.faint), grid.side, ink)
    for piece in movement.pieces:
        with canvas.saved(opacity=piece.opacity):
            _paint_piece(canvas, grid, piece, ink)


def _paint_piece(canvas: Canvas, grid: Grid, piece: Piece, ink: str) -> None:
    lift = min(grid.side * 0.45, 34) * piece.lift
    cell = inset(grid.square((0, 0)), -lift * 0.15)
    cell.translate(piece.col * grid.side, piece.row * grid.side - lift)
    paint = partial(_paint_loose_queen, piece.kind, ink, grid.stroke * 0.7)
    if lift:  # her size changes from frame to frame, so a stamp would not be used again
        paint(canvas, cell)
    else:
        canvas.stamp(("piece", piece.kind, ink), cell, paint)


def _paint_loose_queen(kind: str, ink: str, stroke: float, canvas: Canvas, cell: QRectF) -> None:
    if kind in ("probe", "refused"):
        strong, soft = canvas.theme.of_tone("unsafe" if kind == "refused" else "check")
        canvas.shape(queen(outlined=True), cell, soft, strong, stroke)
    else:
        canvas.shape(queen(), cell, canvas.theme.back if kind == "taken" else ink)


def _paint_labels(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Paint the names of rows and columns, with a badge on those being worked on."""
    theme, labels, lines = canvas.theme, board.labels, range(board.size)
    style = TextStyle(min(14, max(9, int(grid.side * 0.62))))
    crowded = text_width("00", style) + 3 > grid.side
    left = QRectF(grid.rect.x() - GUTTER, grid.rect.y(), GUTTER, grid.rect.height())
    top = QRectF(grid.rect.x() - 4, grid.rect.y() - 24, grid.rect.width() + 8, 22)

    def of_row(row: int) -> tuple[QPointF, str]:
        return QPointF(left.center().x(), grid.centre((row, 0)).y()), labels.row(row, board.size)

    def of_col(col: int) -> tuple[QPointF, str]:
        return QPointF(grid.centre((0, col)).x(), top.center().y()), labels.col(col)

    def write(places: Iterable[tuple[QPointF, str]], layer: Canvas) -> None:
        for at, text in places:
            layer.text(around(at, GUTTER), text, theme.quiet, style, "center")

    cols = (col for col in lines if not (crowded and col % 2 and len(labels.col(col)) > 1))
    canvas.layer("rows", (labels, board.size), left, partial(write, map(of_row, lines)))
    canvas.layer("columns", (labels, board.size), top, partial(write, map(of_col, cols)))
    for place, line in ((of_row, board.row), (of_col, board.col)):
        if line is not None and line in lines:
            paint_badge(canvas, *place(line), theme.accent, min(21, style.size * 1.5))
