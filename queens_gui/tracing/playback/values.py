"""A recording's values as a learner reads them: by name, in brief, and cell by cell."""

from itertools import zip_longest
from typing import Any

from queens_gui.puzzle.rules import Square
from queens_gui.tracing.recording.recording import Recording, Word, is_object
from queens_gui.tracing.recording.snapshots import (
    ContainerSnapshot,
    Other,
    has_attributes,
    is_collection,
    is_sequence,
)
from queens_gui.tracing.recording.value_text import brief, show
from queens_gui.tutor.scene import Cells
from queens_gui.tutor.wording import cut_middle

MOST_CELLS = 40
"""Of a row that is drawn, and also the most rows."""
_WIDEST_CELL = 7
_ENCLOSING = 20
"""The outermost calls, among which the functions around an inner one are looked for."""


def names_in_reach(recording: Recording, call: int, step: int) -> dict[str, Word]:
    """A call's own variables, then those of the functions around it and of the file.

    An object that holds lists gives way to its attributes, as `self.board`.
    """
    inner, scopes = recording.function(call).qualified, [recording.scopes[call]]
    if "<locals>" in inner:
        for outer in reversed(recording.stack(call)[:_ENCLOSING]):
            if inner.startswith(recording.function(outer).qualified + "."):
                scopes.append(recording.scopes[outer])
    words: dict[str, Word] = {}
    for scope in dict.fromkeys([*scopes, 0]):
        for name, word in recording.named_variables(scope, step).items():
            words.setdefault(name, word)
    found: dict[str, Word] = {}
    parameters = {n: words[n] for n in recording.function(call).parameters if n in words}
    for label, word in (parameters | words).items():
        value = recording.shallow(word, step)
        if _is_holder(recording, value, step):
            found |= {f"{label}.{recording.shallow(k, step)}": v for k, v in value.pairs}
        elif value != Other(""):
            found[label] = word
    return found


def short_text(recording: Recording, word: Word | None, step: int, room: int) -> str:
    """A value for a label. A long one keeps both its ends, since either may be what differs."""
    value = recording.value(word, step, depth=2, most=room)
    text = brief(value) if has_attributes(value) else show(value, 10 * room)
    if len(text) <= room:
        return text
    whole = recording.shallow(word, step)
    if is_sequence(whole) and 2 < whole.length == len(whole.items):
        ends = (whole.items[0], whole.items[-1])
        head, tail = (short_text(recording, end, step, max(4, room // 2 - 3)) for end in ends)
        return f"{text[0]}{head}, …, {tail}{']' if whole.kind == 'list' else ')'}"
    return cut_middle(text, room)


def row_of_cells(value: Any) -> tuple[str, ...] | None:
    """The cells of a list of plain values, if it is one that can be drawn."""
    if not is_sequence(value) or value.length > min(MOST_CELLS, len(value.items)):
        return None
    if any(type(item) is ContainerSnapshot for item in value.items):
        return None
    cells = tuple(show(item, _WIDEST_CELL + 1) for item in value.items)
    return cells if all(len(cell) <= _WIDEST_CELL for cell in cells) else None


def cells_of(recording: Recording, word: Word, step: int) -> Cells | None:
    """The rows of a list of lists, or of a picture that is made of strings."""
    value = recording.value(word, step, depth=2, most=MOST_CELLS)
    if not is_sequence(value) or not 0 < value.length <= MOST_CELLS:
        return None
    if all(type(row) is str for row in value.items):
        widths = set(map(len, value.items))
        drawn = len(widths) == 1 and 2 < min(widths) <= MOST_CELLS and value.length > 2
        is_picture = drawn and not all(row.isalpha() for row in value.items)
        return tuple(tuple(map(repr, row)) for row in value.items) if is_picture else None
    if all(row.kind == "tuple" and row.length < 3 for row in value.items if is_sequence(row)):
        return None  # pairs are squares or moves, and no rows
    rows = [row for item in value.items if (row := row_of_cells(item)) is not None]
    return tuple(rows) if len(rows) == value.length else None


def _last_edit(recording: Recording, word: Word, step: int) -> int:
    """The step at which a list, or a list inside it, was last changed, or else 0."""
    value = recording.shallow(word, step)
    words = filter(is_object, (word, *(value.items[:MOST_CELLS] if is_sequence(value) else ())))
    histories = (recording.contents(part, 0, step) for part in words)
    return max((history[-1].step for history in histories if len(history) > 1), default=0)


def last_changed_cells(recording: Recording, word: Word, step: int) -> tuple[Square, ...]:
    """The cells that a list's latest change filled or altered. A flat list is row 0."""
    if not (edited := _last_edit(recording, word, step)):
        return ()
    before, after = (_rows(recording, word, at) for at in (edited - 1, edited))
    return tuple(
        (row, col)
        for row, (old, new) in enumerate(zip_longest(before, after, fillvalue=()))
        for col, cell in enumerate(new)
        if len(new) >= len(old) and old[col : col + 1] != (cell,)
    )


def _rows(recording: Recording, word: Word, step: int) -> Cells:
    flat = row_of_cells(recording.value(word, step, depth=1, most=MOST_CELLS))
    return cells_of(recording, word, step) or (flat or (),)


def _is_holder(recording: Recording, value: Any, step: int) -> bool:
    if not has_attributes(value):
        return False
    held = (recording.shallow(word, step) for word in value.members)
    return any(map(is_collection, held)) or value.kind == "class"
