"""A drawn board: which mark is the queen, and where the rows belong."""

from collections import Counter
from collections.abc import Sequence

from queens_gui.errors import InputError
from queens_gui.i18n import fill, tr, trn
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.reading.cells import EMPTY, QUEEN, is_number
from queens_gui.puzzle.reading.grid_splitting import usual_width
from queens_gui.puzzle.reading.margins import is_column_header, without_margins
from queens_gui.puzzle.reading.model import BoardCandidate, Clarity, Found, Row
from queens_gui.puzzle.reading.numbering import Conventions
from queens_gui.puzzle.rules import MAX_SIZE


def grid_in(rows: Sequence[Row], above: Row) -> BoardCandidate | None:
    """One board's rows as a candidate, if they are a grid. `above` may number its columns."""
    rows = without_margins(rows)
    marks = Counter(cell for row in rows for cell in row.cells)
    height, width = len(rows), usual_width(rows)
    named = sum(1 for mark in marks if QUEEN.fullmatch(mark))
    if len(marks) > max(named + 3, height + 1):
        return None
    is_empty_board = height == width and (height > 1 or "." in marks)
    if not (named or is_empty_board) and (height == 1 or len(marks) == 1):
        return None
    count = sum(marks[mark] for mark in _queen_marks(marks, height)[0])
    if height < width and count != height and all(map(is_number, marks)):
        return None
    if width == 1:
        clarity = Clarity.BY_PATTERN
    elif height == 1 or marks.keys() == {""}:  # a spreadsheet may end in blank rows
        clarity = Clarity.WEAK
    elif width > 2 and (named or count == height >= max(4, width - 1)):
        clarity = Clarity.CLEAR
    else:
        clarity = Clarity.FAIR if 2 * count <= height * width + 1 else Clarity.WEAK
    heading = map(int, filter(is_number, above.cells)) if is_column_header(above) else ()
    return BoardCandidate("grid", rows, clarity, width, tuple(heading))


def read_grid(candidate: BoardCandidate, conventions: Conventions) -> Found:
    rows, width = candidate.rows, candidate.length
    _check_shape(rows, width, conventions.size)
    marks = Counter(cell for row in rows for cell in row.cells)
    queen_marks, doubt = _queen_marks(marks, len(rows))
    queens = frozenset(
        (r, c)
        for r, row in enumerate(rows, _top_row(candidate))
        for c, cell in enumerate(row.cells)
        if cell in queen_marks
    )
    others = marks.keys() - queen_marks
    commonest = max(others, key=lambda mark: (marks[mark], mark), default="")
    if not doubt and (strange := others - EMPTY - {commonest}):
        doubt = tr("The mark {mark} might be a queen too; it was taken as empty.")
        doubt = fill(doubt, mark=_quoted(min(strange)))
    if not doubt and len(rows) < width and rows[0].label is None:
        doubt = trn(
            "Only {count} of the {n} rows is drawn; it was taken as the top one.",
            "Only {count} of the {n} rows are drawn; they were taken as the top ones.",
            len(rows),
            n=width,
        )
    reading = _reading(rows[0], queen_marks)
    return Found(Position(width, queens), candidate.line, "grid", reading, doubt)


def _reading(row: Row, queen_marks: set[str]) -> str:
    """A sentence on how a grid was read."""
    if row.style == "fen":
        # Translators: How a typed board was read. FEN is a notation for chess positions.
        return tr("Read as FEN, from the top row down.")
    if len(queen_marks) == 1:
        # Translators: How a typed board was read. {mark} is a sign, such as 'Q'.
        return tr("Read as a grid, with {mark} for a queen.", mark=_quoted(min(queen_marks)))
    if queen_marks:
        return tr("Read as a grid with numbered queens.")
    return tr("Read as a grid with no queens.")


def _queen_marks(marks: Counter[str], height: int) -> tuple[set[str], str]:
    """The marks that stand for queens, and a sentence on any doubt.

    Without a Q, the queen is the mark that is not usual for an empty square; of two, the rarer.
    """
    if named := set(filter(QUEEN.fullmatch, marks)):
        return named, ""
    unusual = [mark for mark in marks if mark not in EMPTY]
    if len(marks) == 1:
        return marks.keys() & {"1", "true"}, ""
    if len(unusual) > 1 and all(map(is_number, unusual)):
        # Each queen has a number of her own, or else one number is the queen and the rest attacks.
        once_a_row = {mark for mark in unusual if marks[mark] == height}
        return once_a_row if len(once_a_row) == 1 else set(unusual), ""
    rarest = min(filter(None, marks), key=lambda m: (marks[m] != height, marks[m], m in EMPTY, m))
    if len(unusual) < 2 and marks[rarest] != height:
        return set(unusual), ""
    rivals = sorted(m for m in unusual if m != rarest and marks[m] <= marks[rarest] + 1)
    # Translators: The fields are signs in a drawn board, such as 'X'. "Taken" means "assumed".
    doubt = tr("Either {taken} or {other} could be the queen; {taken} was taken.")
    return {rarest}, fill(doubt, taken=_quoted(rarest), other=_quoted(rivals[0])) if rivals else ""


def _check_shape(rows: Sequence[Row], width: int, size: int | None) -> None:
    for index, row in enumerate(rows, 1):
        if len(row.cells) != width:
            uneven = trn(
                "Line {line}: row {row} of the grid has {count} square, and others have {width}. "
                "Give every row the same number, and mark the empty ones.",
                "Line {line}: row {row} of the grid has {count} squares, and others have {width}. "
                "Give every row the same number, and mark the empty ones.",
                len(row.cells),
                line=row.line,
                row=index,
                width=width,
            )
            raise InputError(uneven)
    if rows[0].style == "fen" and any(set(row.cells) - set(".q") for row in rows):
        fault = tr("Line {line}: this FEN has other pieces. Use only Q and numbers.")
    elif width > MAX_SIZE:
        fault = tr("Line {line}: the grid is too wide. The largest board is {n} × {n}.")
    elif len(rows) > width:
        fault = tr("Line {line}: the grid is {rows} × {width}. A board must be square.")
    elif size and size != width:
        fault = tr("Line {line}: the grid is {width} wide, not {size}. Give its size, or none.")
    else:
        return
    raise InputError(
        fill(fault, line=rows[0].line, n=MAX_SIZE, rows=len(rows), width=width, size=size)
    )


def _top_row(grid: BoardCandidate) -> int:
    """Where on the board the drawn rows start, going by their labels."""
    first, last, height = grid.rows[0].label, grid.rows[-1].label, len(grid.rows)
    if first is None or last is None or abs(last - first) != height - 1:
        return 0
    top = grid.length - first if last < first else first - (0 not in (first, *grid.numbers))
    return top if 0 <= top <= grid.length - height else 0


def _quoted(mark: str) -> str:
    return repr(mark.upper() if len(mark) == 1 else mark[:12])
