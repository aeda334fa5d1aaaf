"""Grouping the rows of a text into candidates for boards."""

from collections.abc import Iterable, Iterator
from itertools import chain

from queens_gui.puzzle.reading.grid_splitting import may_be_grid_row, split_boards
from queens_gui.puzzle.reading.grids import grid_in
from queens_gui.puzzle.reading.lists import list_in, without_padding
from queens_gui.puzzle.reading.margins import is_column_header
from queens_gui.puzzle.reading.model import BoardCandidate, Gap, Pause, Row
from queens_gui.puzzle.reading.squares import is_square, squares_in, starts_new_board
from queens_gui.puzzle.rules import MAX_SIZE

_MAX_DRAWN = 3 * MAX_SIZE  # enough rows to tell where the largest boards start and end
_END = Row((), gap=Gap.PROSE)


def candidates_in(
    items: Iterable[Row | Pause], size: int | None
) -> Iterator[BoardCandidate | Pause]:
    """Candidates in the order of the text. Drawn rows and squares wait until their board ends."""
    drawn: list[Row] = []
    squares: list[Row] = []
    for row in chain(items, [_END]):
        if isinstance(row, Pause):
            yield row
            continue
        is_drawn = may_be_grid_row(row.cells, row.style)
        row = row if is_drawn else without_padding(row)
        if squares and (is_drawn or starts_new_board(squares, row)):
            yield from filter(None, [squares_in(squares, size)])
            squares = []
        if drawn and (not is_drawn or _starts_new_drawing(drawn[-1], row)):
            yield from _grids(drawn, split_boards(drawn), size)
            drawn = []
        elif len(drawn) >= _MAX_DRAWN and _may_cut(drawn, row):
            boards, cut = _finished_boards(drawn)
            yield from _grids(drawn[:cut], boards, size)
            drawn = drawn[cut:]
        if is_drawn:
            drawn.append(row)
        elif is_square(row):
            squares.append(row)
        elif len(row.cells) > 2:
            yield from filter(None, [list_in(row, size)])


def _starts_new_drawing(last: Row, row: Row) -> bool:
    is_next_fen = row.style == "fen" and row.line != last.line
    return row.gap is Gap.PROSE or is_next_fen or len(last.cells) > 2 * MAX_SIZE


def _may_cut(drawn: list[Row], row: Row) -> bool:
    """Whether to read a long drawing so far, before this row: at a break, if one comes soon."""
    at_break = row.gap or is_column_header(drawn[-1]) or len(drawn) >= 2 * _MAX_DRAWN
    return bool(at_break) and not is_column_header(row)


def _finished_boards(drawn: list[Row]) -> tuple[list[list[Row]], int]:
    """The boards of a long drawing so far, and how many of its rows they use up."""
    boards = split_boards(drawn)
    if boards and len(boards[-1]) < len(boards[0]):  # the last may go on in rows to come
        for place, row in enumerate(drawn):
            if row is boards[-1][0]:  # never so for a whole board on one line
                return boards[:-1], place
    return boards, len(drawn)


def _grids(drawn: list[Row], boards: list[list[Row]], size: int | None) -> Iterator[BoardCandidate]:
    """Each board as a grid or, if it is none, each of its rows as a list."""
    grids = [grid_in(board, drawn[0]) for board in boards]
    if not any(grids):  # then what looked like the heads of columns are lists too
        boards, grids = [drawn], [None]
    for board, grid in zip(boards, grids, strict=True):
        yield from [grid] if grid else filter(None, (list_in(row, size) for row in board))
