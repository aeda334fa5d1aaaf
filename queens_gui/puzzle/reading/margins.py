"""What stands around a drawn board: the names of its rows and columns, and its frame."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from queens_gui.puzzle.reading.cells import QUEEN, is_number
from queens_gui.puzzle.reading.model import Row
from queens_gui.puzzle.rules import MAX_SIZE

_MAX_LAYERS = 3  # of frames and labels, at each side
_COLUMN_HEADERS = {
    tuple(map(str, names[:length]))
    for names in (range(MAX_SIZE), range(1, MAX_SIZE + 1), ascii_lowercase)
    for length in range(3, MAX_SIZE + 1)
}


def is_column_header(row: Row) -> bool:
    """Whether the row holds the names of the columns, and nothing else."""
    return row.style != "bracketed" and tuple(filter(str.isalnum, row.cells)) in _COLUMN_HEADERS


def without_margins(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows without the frame at their sides, and with their labels apart from their cells."""
    for edge, rest in ((0, slice(1, None)), (-1, slice(-1))) * _MAX_LAYERS:
        if min(len(row.cells) for row in rows) < 2 or all(len(r.cells) == len(rows) for r in rows):
            break
        column = [row.cells[edge] for row in rows]
        if not any(column) or _is_border(column, rows):
            rows = [row._replace(cells=row.cells[rest]) for row in rows]
        elif _are_labels(column, rows):
            rows = [
                row._replace(cells=row.cells[rest], label=int(name) if is_number(name) else None)
                for row, name in zip(rows, column, strict=True)
            ]
    return rows


def _is_border(column: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether a column is all one sign, which no square has."""
    mark = column[0]
    is_sign = len(set(column)) == 1 and not (mark.isalnum() or QUEEN.fullmatch(mark))
    return is_sign and len(rows) > 2 and not any(mark in row.cells[1:-1] for row in rows)


def _are_labels(column: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether a column counts, for the most part. One or two names must not be marks too."""
    if all(map(is_number, column)):
        values = list(map(int, column))
    elif all(len(name) == 1 and name.isalpha() for name in column):
        values = list(map(ord, column))
    else:
        return False
    are_apart = len(set(values)) == len(values) and all(
        set(column).isdisjoint(row.cells[1:-1]) for row in rows
    )
    steps = sum(abs(a - b) == 1 for a, b in pairwise(values))
    return (len(set(values)) > 2 or are_apart) and 2 * steps >= len(values) - 1
