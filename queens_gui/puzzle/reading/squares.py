"""A board told a queen at a time: as (row, column) pairs, chess squares, or a column to a line."""

from collections.abc import Sequence

from queens_gui.errors import InputError
from queens_gui.i18n import fill, joined, tr
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.reading.cells import is_number
from queens_gui.puzzle.reading.lists import list_in
from queens_gui.puzzle.reading.model import BoardCandidate, Clarity, Form, Found, Gap, Row
from queens_gui.puzzle.reading.numbering import (
    SIZE_GUESSED,
    Conventions,
    counts_by_ones,
    is_permutation,
)
from queens_gui.puzzle.rules import MAX_SIZE


def is_square(row: Row) -> bool:
    return row.style == "chess" or (len(row.cells) in (1, 2) and all(map(is_number, row.cells)))


def starts_new_board(squares: Sequence[Row], row: Row) -> bool:
    """Whether a row is no part of the board so far: it is written differently, or starts again."""
    first, last = squares[0], squares[-1]
    if row.gap is Gap.PROSE or len(row.cells) > 2 or len(squares) > MAX_SIZE**2:
        return True
    if len(squares) > 1 and squares[-2].line == last.line != row.line and not row.nested:
        return True  # a board to a line
    if not is_square(row):
        return False  # a damaged square
    has_other_words = row.style == "worded" and first.words != row.words
    if has_other_words or (first.style, len(first.cells)) != (row.style, len(row.cells)):
        return True
    if row.gap:  # a stray gap, if the rows go on counting
        is_pair = len(row.cells) == 2 and row.style != "bracketed"
        return not (is_pair and _pair(row)[0] == _pair(last)[0] + 1)
    return len(squares) <= MAX_SIZE and _starts_again(squares, row)


def _starts_again(squares: Sequence[Row], row: Row) -> bool:
    """Whether a row or a column comes again, after each has had its queen."""
    if len(row.cells) == 1:
        columns = [int(square.cells[0]) for square in squares]
        return row.style == "worded" and int(row.cells[0]) in columns and is_permutation(columns)
    for axis in (0, 1):
        if _pair(row)[axis] == _pair(squares[0])[axis] and squares[-1].line != squares[0].line:
            counted = [_pair(square)[axis] for square in squares]
            if is_permutation(counted) and counts_by_ones(counted):
                return True
    return False


def _pair(row: Row) -> tuple[int, int]:
    """Row and column as written. A chess square gives its rank, and its file counted from 1."""
    first, second = row.cells
    if row.style == "chess":
        return int(second), ord(first[-1]) - ord("a") + 1 + 26 * (len(first) - 1)
    return int(first), int(second)


def squares_in(squares: Sequence[Row], size: int | None) -> BoardCandidate | None:
    """One board's squares as a candidate, if they may be a board."""
    first, count = squares[0], len(squares)
    if len(first.cells) == 1:
        return _vertical_list(squares, size)
    is_set_apart = first.nested or first.gap is Gap.SPACE
    if count == 1 and first.style in ("plain", "bracketed") and not is_set_apart:
        return list_in(first, size)
    if first.style == "worded" and count < 3:
        return None
    numbers = tuple(number for square in squares for number in _pair(square))
    if size == 2 == count and first.style == "plain" and {0, 1}.issuperset(numbers):
        return BoardCandidate("grid", squares, Clarity.FAIR, 2)
    clarity = _clarity(first, numbers[::2], numbers[1::2])
    form: Form = "chess" if first.style == "chess" else "pairs"
    return BoardCandidate(form, squares, clarity, count, numbers)


def _vertical_list(rows: Sequence[Row], size: int | None) -> BoardCandidate | None:
    first, numbers = rows[0], tuple(int(row.cells[0]) for row in rows)
    if first.style == "plain" and numbers[0] == len(numbers) - 1 and is_permutation(numbers[1:]):
        numbers = numbers[1:]  # the size came first
    if len(numbers) < 4 and (len(numbers), first.style, first.words) != (1, "bracketed", ""):
        return None
    candidate = list_in(first._replace(cells=tuple(map(str, numbers))), size)
    return candidate and candidate._replace(rows=rows)


def _clarity(first: Row, rows: Sequence[int], cols: Sequence[int]) -> Clarity:
    if is_permutation(rows) and is_permutation(cols):
        return Clarity.CLEAR
    if first.style == "worded":  # any line of a log may have two numbers
        fits = is_permutation(rows) and max(cols) <= len(rows) + 3
        return Clarity.WEAK if fits else Clarity.BY_PATTERN
    if first.style == "chess" and len(set(cols)) == 1:  # x1, x2, x3 are more likely names
        return Clarity.BY_PATTERN if first.words or cols[0] > 8 else Clarity.WEAK
    return Clarity.FAIR if len(rows) > 1 else Clarity.WEAK


def read_squares(candidate: BoardCandidate, conventions: Conventions) -> Found:
    numbers, line = candidate.numbers, candidate.line
    rows, cols = numbers[::2], numbers[1::2]
    size, doubts = _size(candidate, conventions)
    top, left = min(rows), min(cols)
    if candidate.form == "chess":
        rows, top, left = tuple(size - rank for rank in rows), 0, 1
        # Translators: How a typed board was read. a{size} is a chess square, such as a8.
        reading = tr("Read as chess squares, with a{size} at the top left.", size=size)
    elif top != left and is_permutation(rows) and is_permutation(cols):
        size, doubts = conventions.size or min(len(rows), MAX_SIZE), []
        # Translators: How a typed board was read. {top} and {left} are 0 or 1.
        reading = tr(
            "Read as (row, column) pairs, with rows counted from {top}, columns from {left}."
        )
        reading = fill(reading, top=top, left=left)
    else:
        top, doubt = conventions.base_of(numbers, size, line)
        left, doubts = top, [*doubts, doubt]
        # Translators: How a typed board was read. {base} is 0 or 1.
        reading = tr("Read as (row, column) pairs, counted from {base}.", base=top)
    queens = frozenset((row - top, col - left) for row, col in zip(rows, cols, strict=True))
    if not all(0 <= part < size for queen in queens for part in queen):
        raise InputError(
            tr("Line {line}: a square lies off the {n} × {n} board.", line=line, n=size)
        )
    if len(queens) < len(rows):
        doubts.append(tr("A square is named twice; it was taken as one queen."))
    return Found(Position(size, queens), line, candidate.form, reading, joined(*doubts))


def _size(candidate: BoardCandidate, conventions: Conventions) -> tuple[int, list[str]]:
    """The first size that fits: as given, as stated, as filled, as seen elsewhere, or a guess."""
    if conventions.size:
        return conventions.size, []
    reach = max(1, max(candidate.numbers) + (0 in candidate.numbers))
    full = reach if candidate.length >= max(4, reach) else None
    for size in (candidate.rows[0].stated_size, full, conventions.seen_size):
        if size and reach <= size <= MAX_SIZE:
            return size, []
    guess = min(max(reach, conventions.usual_size), MAX_SIZE)
    return guess, [fill(SIZE_GUESSED, n=guess)]
