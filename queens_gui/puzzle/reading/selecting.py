"""Selecting a text's boards from among its other numbers and marks.

The clearest boards set the pattern. Whatever is written like them counts too, right or wrong.
"""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import chain

from queens_gui.errors import InputError
from queens_gui.i18n import joined, tr
from queens_gui.puzzle.reading.grids import read_grid
from queens_gui.puzzle.reading.grouping import candidates_in
from queens_gui.puzzle.reading.left_out import LineAccount
from queens_gui.puzzle.reading.lists import read_list
from queens_gui.puzzle.reading.model import BoardCandidate, Clarity, Found, PassedOver, Pause
from queens_gui.puzzle.reading.numbering import Conventions, is_permutation
from queens_gui.puzzle.reading.scanning import scan
from queens_gui.puzzle.reading.squares import read_squares
from queens_gui.puzzle.reading.tables import without_index

_READERS = {"grid": read_grid, "list": read_list, "pairs": read_squares, "chess": read_squares}
_SAMPLE_SIZE = 400  # so many candidates are looked at before the first is read


def read_boards(
    text: str,
    size: int | None = None,
    usual_size: int = 8,
    on_misfit: Callable[[InputError], None] | None = None,
) -> Iterator[Found | PassedOver | Pause]:
    """The boards in a text, or an InputError that names the line and the cause.

    `size` is binding; `usual_size` serves where nothing else tells. With `on_misfit`, that hears
    of a board that cannot be one, and reading goes on.
    """
    lines = LineAccount(text)
    candidates = candidates_in(without_index(scan(text, lines.left_out)), size)
    sample: list[BoardCandidate] = []
    for candidate in candidates:
        if isinstance(candidate, Pause):
            yield candidate
        else:
            sample.append(candidate)
        if len(sample) == _SAMPLE_SIZE:
            break
    best = _best_clarity(sample)
    conventions = _conventions(sample, best, size, usual_size)
    patterns = {trait for each in sample if each.clarity == best for trait in _traits(each)}

    def boards() -> Iterator[Found | Pause]:
        for candidate in chain(sample, candidates):
            if isinstance(candidate, Pause):
                yield candidate
                continue
            yield candidate.line
            span = range(candidate.line, candidate.rows[-1].line + 1)
            if candidate.clarity >= best or _follows(candidate, patterns, conventions):
                lines.add_board(span)
                try:
                    yield _READERS[candidate.form](candidate, conventions)
                except InputError as error:
                    if on_misfit is None:
                        raise
                    on_misfit(error)
            elif candidate.clarity >= Clarity.FAIR:
                lines.left_out.update(span)

    yield from _without_repeats(boards())
    if not lines.board_starts:
        raise _no_position(text)
    yield from lines.passed_over()


def _best_clarity(sample: Sequence[BoardCandidate]) -> Clarity:
    """How clear the boards of this text are. A lone mark is one only if it is all that there is."""
    if any((each.form, each.length) != ("grid", 1) for each in sample):
        return max([Clarity.WEAK, *(each.clarity for each in sample)])
    if len(sample) > 1:
        raise InputError(
            tr("Line {line}: mark the empty squares too, with dots.", line=sample[0].line)
        )
    return Clarity.BY_PATTERN


def _traits(candidate: BoardCandidate) -> tuple[object, object]:
    """The two ways to be written like a candidate: as long, or with the same words."""
    kind, words = (candidate.form, candidate.rows[0].style), candidate.rows[0].words
    return (kind, candidate.length), (kind, "" if candidate.form == "grid" else words)


def _follows(
    candidate: BoardCandidate, patterns: Container[object], conventions: Conventions
) -> bool:
    """Whether a less clear candidate follows the pattern, or is a plain board in another form."""
    row, (as_long, same_words) = candidate.rows[0], _traits(candidate)
    may_be_notes = row.words or (candidate.form, row.style) == ("list", "plain")
    may_be_total = row.style == "compact" and candidate.length < 4
    is_fair = candidate.clarity is Clarity.FAIR
    return (
        as_long in patterns
        or (same_words in patterns and candidate.clarity >= Clarity.WEAK and not may_be_total)
        or (is_fair and candidate.length == conventions.seen_size and not may_be_notes)
    )


def _conventions(
    sample: Sequence[BoardCandidate], best: Clarity, size: int | None, usual_size: int
) -> Conventions:
    numbered = _are_numbered([c for c in sample if c.form == "list" and len(c.numbers) > 4])
    clearest = [c for c in sample if c.clarity == best]
    sizes = {c.length - (numbered and c.form == "list") for c in clearest if best is Clarity.CLEAR}
    counted = [c.numbers[numbered:] for c in clearest if c.numbers and c.form in ("list", "pairs")]
    base = None
    if len(counted) > 1 or sizes:
        from_zero = any(0 in numbers for numbers in counted)
        from_one = any(max(each, default=0) in (size, len(each), *sizes) for each in counted)
        base = 0 if from_zero else 1 if from_one else None
    return Conventions(size, usual_size, sizes.pop() if len(sizes) == 1 else None, base, numbered)


def _are_numbered(lists: Sequence[BoardCandidate]) -> bool:
    """Whether the first entries count 1, 2, 3 down the text, and the boards start after them."""
    if len(lists) == 1 and not (lists[0].rows[0].words and lists[0].rows[0].style == "plain"):
        return False
    serials = {each.numbers[0] - place for place, each in enumerate(lists)}
    gained = sum(is_permutation(each.numbers[1:]) - is_permutation(each.numbers) for each in lists)
    return serials in ({0}, {1}) and gained > 0


def _without_repeats(items: Iterator[Found | Pause]) -> Iterator[Found | Pause]:
    """Of a board printed twice running in two forms, such as a list above its grid, keep one."""
    held: Found | None = None
    for item in items:
        if isinstance(item, Pause):
            yield item
        elif held and _are_same_board(held, item):
            yield item if item.form == "grid" else held
            held = None
        else:
            if held:
                yield held
            held = item
    if held:
        yield held


def _are_same_board(first: Found, second: Found) -> bool:
    if first.form == second.form or first.position.size != second.position.size:
        return False
    turned = {(col, row) for row, col in first.position.queens}
    return second.position.queens in (first.position.queens, turned)


def _no_position(text: str) -> InputError:
    start = text[:1000]
    if words := start.lstrip():
        line, quoted = start.removesuffix(words).count("\n") + 1, repr(words.splitlines()[0][:40])
        # Translators: A position is a board with queens on it. {text} is quoted from the file.
        cause = tr("Line {line}: {text} is no position, and none follows.", line=line, text=quoted)
    else:
        cause = tr("There is no position here: the text is empty.")
    advice = tr(
        "Write the column of each row, like [1, 3, 0, 2], or draw the board with Q and dots."
    )
    return InputError(joined(cause, advice))
