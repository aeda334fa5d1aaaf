"""A board as a list: the column of each row's queen."""

from collections.abc import Sequence

from queens_gui.errors import InputError
from queens_gui.i18n import fill, joined, tr, trn
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.reading.cells import BLANKS, filled, is_number
from queens_gui.puzzle.reading.margins import is_column_header
from queens_gui.puzzle.reading.model import BoardCandidate, Clarity, Found, Row
from queens_gui.puzzle.reading.numbering import (
    SIZE_GUESSED,
    Conventions,
    counts_by_ones,
    is_permutation,
)
from queens_gui.puzzle.rules import MAX_SIZE


def without_padding(row: Row) -> Row:
    """The row without the blank cells that come of a frame, a last comma or a spreadsheet."""
    if "" not in row.cells:
        return row
    cells = filled(row.cells)
    is_whole = all(map(is_number, cells)) and is_permutation(list(map(int, cells)))
    is_framed = all(row.cells[1:-1]) and not row.cells[-1]
    return row._replace(cells=cells) if is_whole or is_framed else row


def list_in(row: Row, size: int | None) -> BoardCandidate | None:
    """A row as a candidate. With one cell that is no number it has no numbers, and is refused."""
    row = without_padding(row)
    length, count = len(row.cells), sum(map(is_number, row.cells))
    if not all(is_number(cell) or cell in BLANKS for cell in row.cells):
        is_nearly_one = count == length - 1 > 2
        return BoardCandidate("list", [row], Clarity.WEAK, length) if is_nearly_one else None
    if not (count or (row.style == "bracketed" and length)):
        return None
    if row.words.startswith(("row", "index")) and row.style != "worded" and is_column_header(row):
        return None  # the first line of a table that has the columns in its second
    numbers = tuple(-1 if cell in BLANKS else int(cell) for cell in row.cells)
    return BoardCandidate("list", [row], _clarity(row, numbers, size), length, numbers)


def _clarity(row: Row, numbers: Sequence[int], size: int | None) -> Clarity:
    if row.style == "worded" and (counts_by_ones(numbers) or not is_permutation(numbers)):
        is_log = counts_by_ones(numbers) or max(numbers) > len(numbers) or len(numbers) > MAX_SIZE
        return Clarity.BY_PATTERN if is_log else Clarity.WEAK
    if is_permutation(numbers):
        return Clarity.FAIR if row.style == "compact" and row.words else Clarity.CLEAR
    if row.style == "compact":  # a string of digits may well be a total
        shortest = 7 if row.words else 2 if size else 4
        fits = not row.words or 0 <= min(numbers) <= max(numbers) <= len(numbers)
        return Clarity.WEAK if len(numbers) >= shortest and fits else Clarity.BY_PATTERN
    if len(numbers) < 3:
        return Clarity.BY_PATTERN if row.words and not size else Clarity.WEAK
    return Clarity.WEAK if row.words and row.style == "plain" else Clarity.FAIR


def read_list(candidate: BoardCandidate, conventions: Conventions) -> Found:
    columns, line, doubts = candidate.numbers, candidate.line, []
    if not columns:
        odd = next(cell for cell in candidate.rows[0].cells if not is_number(cell))
        message = tr("Line {line}: {text} is not a column. Use whole numbers.")
        raise InputError(fill(message, line=line, text=repr(odd[:12])))
    if conventions.numbered and len(columns) > 4:
        doubts.append(tr("The first number could be a column; it was taken as a serial number."))
        columns = columns[1:]
    hint = candidate.rows[0].stated_size or conventions.seen_size
    known = conventions.size or (None if is_permutation(columns) else hint)
    if len(columns) - 1 == known and is_permutation(columns[1:]):
        doubts.append(tr("The list has one entry too many; the first was taken as no part of it."))
        columns = columns[1:]
    length, top = len(columns), max(columns)
    if length > (limit := conventions.size or MAX_SIZE):
        raise InputError(
            trn(
                "Line {line}: the list has {count} entry, but the board has at most {limit} rows.",
                "Line {line}: the list has {count} entries, but the board has at most {limit} "
                "rows.",
                length,
                line=line,
                limit=limit,
            )
        )

    size, usual = length, conventions.usual_size
    if known and (conventions.size or known >= max(length, top)):
        size = known
    elif length < usual and length + (0 not in columns or length > 3) <= top <= usual:
        size = usual  # the queens do not fit a board as long as the list
        doubts.append(fill(SIZE_GUESSED, n=size))
    if length == 2 and -1 not in columns:
        doubts.append(
            tr("The two numbers could be one queen's square; they were taken as two rows.")
        )
    placed = length - columns.count(0)
    if top == size and placed < length and 0 not in columns[:placed] and -1 not in columns:
        doubts.append(
            tr("0 could be a column; it was taken as an empty row, since the rest count from 1.")
        )
        columns = columns[:placed]
    base, doubt = conventions.base_of([col for col in columns if col != -1], size, line)
    # Translators: How a typed board was read: "It was read as…". {base} is 0 or 1.
    reading = tr(
        "Read as the column of each row's queen, from the top row down, counted from {base}.",
        base=base,
    )
    position = Position.of_columns(columns, size, base)
    return Found(position, line, "list", reading, joined(*doubts, doubt))
