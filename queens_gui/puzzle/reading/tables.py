"""Tables under a heading: with a queen to a line, or with a board to a line beside an index."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from operator import not_

from queens_gui.puzzle.reading.cells import TOKEN, filled, is_number, rows_of, words_of
from queens_gui.puzzle.reading.grid_splitting import may_be_grid_row
from queens_gui.puzzle.reading.margins import is_column_header
from queens_gui.puzzle.reading.model import Gap, Pause, Row

_HEADING = re.compile(r'[ \t,;|"]*+(?:[A-Za-z]++[ \t,;|"]*+){2,4}')
_ROW, _COLUMN = {"row", "y"}, {"col", "column", "x"}


@dataclass
class SquareTable:
    """A table with a queen to a line, whose heading, such as "queen,row,col", has been read."""

    names: Sequence[str]
    separator: str | None  # None for spaces
    begun: bool = False  # until it has had a good line, its heading may be only a prompt

    def read(self, text: str) -> Sequence[Row] | None:
        """The rows on a line. None if it is the table's, with a blank or a word for a number."""
        cells, names = _cells(text, self.separator), filled(self.names)
        # Its lines need not be laid out as its heading is.
        if square := _square(self.names, cells) or _square(names, TOKEN.findall(text)):
            self.begun = True
            return [square]
        if (rows := rows_of(text)) and rows[0].style in ("named", "chess"):
            return rows
        may_fit = len(filled(cells)) <= len(self.names) and any(map(is_number, cells))
        if self.separator:
            is_damaged = may_fit or len(filled(cells)) == len(names)
        else:  # with only spaces to go by, a line that begins with a word is a title or a total
            is_damaged = may_fit and (self.begun or len(names) == 2) and not words_of(cells[0])
        return None if is_damaged else rows


def table_headed_by(text: str) -> SquareTable | None:
    """The table that a line heads, if it names a row and a column."""
    names = tuple(TOKEN.findall(text.lower())) if _HEADING.fullmatch(text) else ()
    if _ROW.isdisjoint(names) or _COLUMN.isdisjoint(names):
        return None
    for separator in ",;\t|":
        if filled(cells := _cells(text.lower(), separator)) == names:
            return SquareTable(cells, separator)
    return SquareTable(names, None)


def _square(names: Sequence[str], cells: Sequence[str]) -> Row | None:
    """The numbers under the names of the row and the column."""
    if len(cells) != len(names):
        return None
    under = list(zip(names, cells, strict=True))
    square = tuple(next(cell for name, cell in under if name in axis) for axis in (_ROW, _COLUMN))
    return Row(square, "named") if all(map(is_number, square)) else None


def _cells(text: str, separator: str | None) -> list[str]:
    return [cell.strip(' \t"') for cell in text.split(separator)]


def without_index(items: Iterable[Row | Pause]) -> Iterator[Row | Pause]:
    """The same rows, without the heading (",0,1,2,3") and the index of any data frame.

    Such a heading looks like a board with its queens on the diagonal, so the next row decides.
    """
    heading: Row | None = None
    width = 0
    for row in items:
        if isinstance(row, Pause):
            yield row
            continue
        if row.gap is Gap.PROSE:
            width = 0
        elif heading and _is_indexed(row, heading):
            width, row = len(filled(heading.cells)), row._replace(gap=heading.gap)
            heading = None
        if heading:
            yield heading
        # Within a table, only its blank corner tells a new heading from a row.
        heading = row if _is_heading(row) and not (width and row.cells[0]) else None
        if not heading:
            yield _after_index(row, width) if width else row
    if heading:
        yield heading


def _is_heading(row: Row) -> bool:
    is_short = not row.cells[0] and filled(row.cells) in (("0", "1"), ("1", "2"))
    return is_short or (row.style == "plain" and is_column_header(row) and "a" not in row.cells)


def _is_indexed(row: Row, heading: Row) -> bool:
    """Whether a row is a list with a name in front. A grid keeps its labels, which place it."""
    if list(map(bool, row.cells)) == list(map(bool, heading.cells)):
        return False  # it is laid out just like the heading
    width = len(filled(heading.cells))
    board = _after_index(row, width)
    is_named = board != row or bool(row.words and not heading.cells[0])  # a word is no cell
    return is_named and len(board.cells) == width and not may_be_grid_row(board.cells, board.style)


def _after_index(row: Row, width: int) -> Row:
    """The cells after the first that is filled, if they are a row of the table."""
    cells = tuple(dropwhile(not_, row.cells))[1:]
    fits = len(cells) >= width and not any(cells[width:]) and not row.words
    return row._replace(cells=cells[:width]) if fits else row
