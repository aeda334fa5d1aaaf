"""The parts of a pane that differ between two scenes. Most steps leave the upper rows alone."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from queens_gui.drawing.code_layout import code_cards
from queens_gui.drawing.rows import HEAD, Rows, lined_up
from queens_gui.tutor.scene import Board, Scene

_OVERHANG = 14
"""How far a badge or an outline may reach beyond its row."""


def in_board(rect: QRectF, before: Scene, after: Scene) -> list[QRectF]:
    """The rectangles of the board's pane that need repainting."""
    old, new = before.board, after.board
    if after.table:
        return [rect] * (before.table != after.table)
    if not (
        old
        and new
        and not new.by_column
        and _fixed_parts(old) == _fixed_parts(new)
        and lined_up(before) == lined_up(after)
    ):
        return [rect]
    squares = {*(old.queens ^ new.queens), *(old.crosses ^ new.crosses), *(old.rings ^ new.rings)}
    squares |= old.faint ^ new.faint
    for board in (old, new):
        squares.update(end for attack in board.attacks for end in attack)
        squares.update([(_band_row(board), 0), board.probe or (board.size, 0)])
    labels = QRectF(rect.x(), rect.y(), rect.width(), HEAD)
    return [labels, _from_row(rect, new.size, min(squares)[0])]


def in_calls(rect: QRectF, before: Scene, after: Scene) -> list[QRectF]:
    """The rectangles of the call stack that need repainting."""
    if not _share_rows(before, after) or before.base_case != after.base_case:
        return [rect]
    same = _in_common(before.calls, after.calls)
    return _below(rect, before, after, same)


def in_tree(rect: QRectF, before: Scene, after: Scene) -> list[QRectF]:
    """The rectangles of the tree that need repainting: all under the last call that is shared."""
    old, new = before.tree, after.tree
    if not (old and new and _share_rows(before, after) and old.labels == new.labels):
        return [rect]
    if old.textbook or new.textbook:
        return [rect]  # a new node may fold branches anywhere
    if max(len(old.path), len(new.path)) > new.size + 1 or after.output is not None:
        return [rect]  # a learner's tree may be deeper than the board, and so on other levels
    same = _in_common(*([frame.first for frame in tree.path] for tree in (old, new)))
    if old.unfolded != new.unfolded and before.step == after.step:
        return [rect]
    firsts = {tree.unfolded and tree.unfolded.first for tree in (old, new)}
    if len(firsts) > 1 and firsts & {frame.first for frame in new.path[:same]}:
        return [rect]  # a call that both share has been folded or unfolded
    return _below(rect, before, after, same - 3)


def in_code(rect: QRectF, before: Scene, after: Scene) -> list[QRectF]:
    """The rectangles of the listing that need repainting."""
    old, new = before.code, after.code
    if not (old and new and old.listing == new.listing):
        return [rect]
    if (cards := code_cards(rect, new)) != code_cards(rect, old) or cards[0].lines != cards[0].span:
        return [rect]  # it shows other lines, or may have been scrolled
    anchors = {mark.anchor for mark in {*old.marks} ^ {*new.marks}}
    strips = [c.strip(n) for c in cards for n in c.lines if new.listing.anchors[n] in anchors]
    return [strips[0].united(strips[-1])] if strips else []  # a highlight may glide between them


def _in_common(some: Sequence[object], others: Sequence[object]) -> int:
    """The number of equal items with which two sequences begin."""
    pairs = enumerate(zip(some, others, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(some), len(others)))


def _fixed_parts(board: Board) -> Board:
    """A board without the parts that move from step to step."""
    nothing = frozenset[tuple[int, int]]()
    return board._replace(
        queens=nothing,
        faint=nothing,
        crosses=nothing,
        rings=nothing,
        attacks=(),
        row=None if board.row is None else 0,  # with none, no cross is faded
        col=0,
        probe=None,
    )


def _band_row(board: Board) -> int:
    """The row being worked on, or else one below them all."""
    return board.size if board.level is None else board.level


def _share_rows(before: Scene, after: Scene) -> bool:
    old, new = before.board, after.board
    alike = old and new and (old.size, old.solved) == (new.size, new.solved)
    return bool(alike) and lined_up(before) and lined_up(after)


def _below(rect: QRectF, before: Scene, after: Scene, row: int) -> list[QRectF]:
    """The pane from a row down, or from the band of either scene if that is higher."""
    assert before.board and after.board
    row = min(row, _band_row(before.board), _band_row(after.board))
    return [_from_row(rect, after.board.size, row)]


def _from_row(rect: QRectF, size: int, row: int) -> QRectF:
    top = Rows(rect, size).strip(row).top() - _OVERHANG if row > 0 else rect.top()
    return QRectF(rect.x(), top, rect.width(), rect.bottom() - top)
