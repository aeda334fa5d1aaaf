"""Splitting drawn rows into boards: which rows make a grid, and where each grid ends."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, filterfalse, groupby
from math import isqrt
from statistics import mode

from queens_gui.puzzle.reading.cells import BLANKS, EMPTY, QUEEN, filled, is_number
from queens_gui.puzzle.reading.margins import is_column_header, without_margins
from queens_gui.puzzle.reading.model import Row, Style


@lru_cache(maxsize=1024)
def may_be_grid_row(cells: tuple[str, ...], style: Style) -> bool:
    """Marks may. Numbers may if one value fills nearly the whole row, or if they head columns."""
    if style in ("chess", "named", "worded"):
        return False
    if len(cells) < 3:
        return not any(map(is_number, cells)) or any(map(QUEEN.fullmatch, cells))
    if not BLANKS.issuperset(filterfalse(is_number, cells)) or is_column_header(Row(cells, style)):
        return True
    if "-1" in cells:
        return set(cells) == {"-1", "1"}
    cells = filled(cells) if cells.count("") < 4 else cells
    marks = [cell for cell in cells[len(cells) > 4 :] if cell not in EMPTY]  # after any label
    return len(marks) < 2 or set(marks) == {"1"} or cells.count("1") == len(cells) - 1 > 2


def usual_width(rows: Iterable[Row]) -> int:
    return mode(len(row.cells) for row in rows)


def split_boards(rows: Sequence[Row]) -> list[list[Row]]:
    """The rows of each board, without headings and dividers."""
    parts: list[list[Row]] = []
    for block in _blocks(_with_breaks(rows)):
        for part in _blocks(_without_dividers(block)):
            if parts and _are_one_board(parts[-1], part):
                parts[-1] += part
            else:
                parts.append(part)
    return [board for part in parts for board in _unstacked(_board_by_board(part))]


def _with_breaks(rows: Iterable[Row]) -> Iterator[Row | None]:
    """The rows, with None for each gap and each heading."""
    for row in rows:
        if row.gap:
            yield None
        yield None if is_column_header(row) else row


def _blocks(rows: Iterable[Row | None]) -> Iterator[list[Row]]:
    """Cut at each None, but not between rows that each stand alone, as in a frame."""
    blocks = [list(filter(None, block)) for drawn, block in groupby(rows, bool) if drawn]
    for alone, group in groupby(blocks, _is_one_row):
        alike = list(group)
        yield from [list(chain(*alike))] if alone else alike


def _is_one_row(block: Sequence[Row]) -> bool:
    """Whether a block is one row, perhaps under a rule."""
    first, last = block[0].cells, block[-1].cells
    return len(block) == 1 or (len(block) == 2 and len(set(first)) == 1 and len(first) != len(last))


def _without_dividers(rows: Sequence[Row]) -> Iterator[Row | None]:
    """The rows, with None for those, such as ---- or 100, that only stand between boards."""
    mixed = [row for row in rows if len(set(row.cells) - {""}) > 1]
    if not mixed:
        yield from rows
        return
    width, style = mode((len(row.cells), row.style) for row in mixed)
    inner = slice(1, -1) if width > 4 else slice(None)  # a frame's mark stands at the sides only
    marks = {cell for row in mixed if len(row.cells) == width for cell in row.cells[inner]}
    has_spare_rows = len(mixed) % width == 0 and len(rows) % width != 0
    kept = 0
    for row in rows:
        mark, misfit, between = row.cells[0], abs(len(row.cells) - width), kept % width == 0
        is_unlike = marks.isdisjoint(row.cells) or row.style != style or bool(row.words)
        is_foreign = misfit > 0 and is_unlike
        if len(set(row.cells)) > 1:
            divides = is_foreign and between
        elif is_foreign or misfit > 2 or not (mark in {*marks, ".", "0"} or QUEEN.fullmatch(mark)):
            divides = True
        else:  # empty squares; beside a board that stands alone, they are one row too many
            may_divide = len(mixed) > width or mark not in marks & {".", "0"}
            divides = between and (misfit > 0 or (has_spare_rows and may_divide))
        kept += not divides
        yield None if divides else row


def _are_one_board(upper: list[Row], lower: list[Row]) -> bool:
    """Whether two parts are one square board, with a stray gap in it."""
    height = len(upper) + len(lower)
    may_fit = height <= len(lower[0].cells)
    return may_fit and all(len(row.cells) == height for row in without_margins(upper + lower))


def _board_by_board(rows: list[Row]) -> list[Row]:
    """The rows in the order of their boards, if several boards are drawn side by side."""
    height = len({row.line for row in rows})
    across, spare = divmod(len(rows), height)
    if spare or height < 3 or across == height or height != len(rows[0].cells):
        return rows
    return [row for place in range(across) for row in rows[place::across]]


def _unstacked(rows: list[Row]) -> list[list[Row]]:
    """Cut apart boards that follow each other with nothing between."""
    cells = rows[0].cells
    side = isqrt(len(cells))
    is_flat = side > 3 and {len(row.cells) for row in rows} == {side * side}
    if is_flat and len(rows) != len(cells) and side in Counter(cells).values():  # a board to a line
        starts = range(0, len(cells), side)
        return [[row._replace(cells=row.cells[at : at + side]) for at in starts] for row in rows]
    width = usual_width(without_margins(rows))
    are_zeros = all(set(row.cells) == {"0"} for row in rows)  # lists, all stored as one and reset
    if len(rows) < 2 * width - 1 or are_zeros:
        return [rows]
    return [rows[start : start + width] for start in range(0, len(rows), width)]
