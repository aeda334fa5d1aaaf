"""The variables of a call, as the pane shows them."""

from typing import Any

from queens_gui.i18n import tr
from queens_gui.tracing.playback.values import (
    MOST_CELLS,
    cells_of,
    last_changed_cells,
    names_in_reach,
    row_of_cells,
)
from queens_gui.tracing.recording.recording import Recording, Word, is_object
from queens_gui.tracing.recording.snapshots import has_attributes, kind_of
from queens_gui.tracing.recording.value_text import show
from queens_gui.tutor.scene import Table, Variable

_MOST_VARIABLES = 24
_MOST_ROWS = 12
_MOST_LINKS = 12
_MOST_KEYS = 4


def variables_of(
    recording: Recording, call: int, step: int, drawn: Word | None = None
) -> tuple[Variable, ...]:
    """All that a call can reach: a list that lacks a copy first; grids, then CONSTANTS, last.

    A grid that is `drawn` elsewhere is only named.
    """
    words = list(names_in_reach(recording, call, step).items())[:_MOST_VARIABLES]
    first_names = {word: name for name, word in reversed(words) if is_object(word)}
    found = []
    for name, word in words:
        if (first := first_names.get(word, name)) != name:
            same = tr("the same object as {name}", name=first)
            if recording.shallow(word, step).kind == "list":
                same = tr("the same list as {name}", name=first)
            found.append(Variable(name, "", note=same))
        elif word == drawn:
            found.append(Variable(name, tr("the grid in the picture")))
        elif lists := _lists_by_key(recording, word, step):
            found += [_variable(recording, f"{name}[{key}]", lists[key], step) for key in lists]
        else:
            note = _sharing(recording, recording.shallow(word, step), first_names)
            found.append(_variable(recording, name, word, step)._replace(note=note))
    return tuple(sorted(found, key=_place))


def _place(variable: Variable) -> tuple[bool, bool, bool]:
    name, value = variable.name, variable.value
    is_constant = name.isupper() and isinstance(value, str)
    return not (value and variable.note), is_constant, isinstance(value, Table)


def _variable(recording: Recording, name: str, word: Word, step: int) -> Variable:
    value = recording.value(word, step, most=MOST_CELLS)
    if not is_object(word):
        return Variable(name, show(value, 120))
    if (cells := row_of_cells(value)) is not None:
        marked = tuple(col for _, col in last_changed_cells(recording, word, step))
        return Variable(name, cells, marked, _padding(recording, word))
    if (rows := cells_of(recording, word, step)) and 1 < len(rows) <= _MOST_ROWS:
        return Variable(name, Table(rows, last_changed_cells(recording, word, step)))
    return Variable(name, _chain(recording, word, step) or show(value, 120))


def _lists_by_key(recording: Recording, word: Word, step: int) -> dict[str, Word]:
    """The lists of a small dict that holds nothing else, such as the pegs of Hanoi."""
    value = recording.shallow(word, step)
    if kind_of(value) != "dict" or value.length > _MOST_KEYS:
        return {}
    if any(row_of_cells(recording.value(held, step, 1)) is None for held in value.members):
        return {}
    return {show(recording.value(key, step), 8): held for key, held in value.pairs}


def _sharing(recording: Recording, value: Any, names: dict[Word, str]) -> str:
    """A note on a list that holds just one list, however often, where copies may be meant."""
    held = [word for word in value.items if is_object(word)] if kind_of(value) == "list" else []
    if len(set(held)) != 1:
        return ""
    if held[0] in names and len(recording.contents(held[0])) > 1:
        return tr("holds {name} itself, not a copy", name=names[held[0]])
    return tr("its rows are one and the same list") if len(held) > 1 else ""


def _padding(recording: Recording, word: Word) -> str | None:
    """The value with which a list was first filled, such as -1, which stands for nothing."""
    start = recording.value(word, recording.contents(word)[0].step, most=MOST_CELLS).items
    return show(start[0]) if len(start) > 1 == len(set(start)) and start[0] != 0 else None


def _chain(recording: Recording, word: Word, step: int) -> str:
    """A linked list as "1 → 2 → None", or "" if this is not one."""
    texts: dict[Word, str] = {}
    while has_attributes(node := recording.shallow(word, step)):
        if word in texts:
            return " → ".join(texts.values()) + f" ↩ {texts[word]}"
        if len(texts) == _MOST_LINKS:
            return " → ".join([*texts.values(), "…"])
        held = [(member, recording.shallow(member, step)) for member in node.members]
        links = [m for m, v in held if v is None or (has_attributes(v) and v.kind == node.kind)]
        if len(held) != 2 or len(links) != 1:
            return ""
        (own,) = (member for member, _ in held if member != links[0])
        texts[word], word = show(recording.value(own, step, 1), 12), links[0]
    return " → ".join([*texts.values(), "None"]) if texts else ""
