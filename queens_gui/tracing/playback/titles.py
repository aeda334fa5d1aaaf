"""The name of each call, made of the arguments that differ between calls of its function."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from queens_gui.i18n import tr
from queens_gui.tracing.playback.values import (
    cells_of,
    last_changed_cells,
    names_in_reach,
    row_of_cells,
    short_text,
)
from queens_gui.tracing.recording.recording import Recording, Word, is_object
from queens_gui.tracing.recording.snapshots import has_attributes
from queens_gui.tracing.recording.value_text import show

_LONGEST = 28
"""The characters of one argument."""
_SCANNED, _SAMPLED = 4000, 24
"""Among so many calls, the first few of a function and as many more are compared."""


class Title(NamedTuple):
    """A call's function, and the name and text of each argument that is shown."""

    function: str
    arguments: tuple[tuple[str, str], ...] = ()
    beside: str = ""
    """What tells it from other calls and is no argument: a list in reach, or a changed cell."""

    def __str__(self) -> str:
        return self._call(text for _, text in self.arguments)

    @property
    def named(self) -> str:
        return self._call(f"{name}={text}" for name, text in self.arguments)

    @property
    def compact(self) -> str:
        return _squeezed(str(self))

    @property
    def brief(self) -> str:
        texts = [text for _, text in self.arguments] + ([self.beside] if self.beside else [])
        return " ".join(map(_squeezed, texts)) or self.function

    def _call(self, arguments: Iterable[str]) -> str:
        call = f"{self.function}({', '.join(arguments)})"
        return tr("{call} with {list}", call=call, list=self.beside) if self.beside else call


class Signature(NamedTuple):
    """What the titles of one function's calls are made of."""

    parameters: tuple[str, ...]
    outer_list: str = ""
    """A list that is changed in place, and is not passed."""
    outer_cell: str = ""
    """A grid or a long list, whose latest change is shown."""
    hides_state: bool = False
    """Whether calls with equal titles may still find different things around them."""


class Titles:
    """The titles of a recording's calls. With a `board` in the picture, lists are left to that."""

    def __init__(self, recording: Recording, board: bool) -> None:
        self._recording, self._board = recording, board
        self.title = lru_cache(maxsize=8192)(self._title)
        self._signature = cache(self._signature_of)

    def signature(self, call: int) -> Signature:
        return self._signature(self._recording.codes[call])

    def arguments(self, call: int) -> dict[str, Word]:
        """The word of each argument."""
        scope = self._recording.scopes[call]
        return self._recording.named_variables(scope, self._recording.firsts[scope])

    def _title(self, call: int) -> Title:
        recording, given, signature = self._recording, self.arguments(call), self.signature(call)
        step = recording.firsts[recording.scopes[call]]
        arguments = tuple(
            (name, short_text(recording, given.get(name), step, _LONGEST))
            for name in signature.parameters
        )
        beside, outer = "", signature.outer_list or signature.outer_cell
        if outer and (word := names_in_reach(recording, call, step).get(outer)):
            whole = signature.outer_list and short_text(recording, word, step, _LONGEST)
            beside = whole or self._changed_cell(word, step)
        return Title(recording.function(call).name, arguments, beside)

    def _changed_cell(self, word: Word, step: int) -> str:
        if not (changed := last_changed_cells(self._recording, word, step)):
            return ""
        row, col = changed[0]
        if cells := cells_of(self._recording, word, step):
            return f"[{row}][{col}]={cells[row][col]}"
        return f"[{col}]={show(self._recording.value(word, step, 1).items[col])}"

    @cached_property
    def _codes(self) -> list[int]:
        return list(self._recording.codes)

    def _signature_of(self, code: int) -> Signature:
        recording, start = self._recording, self._codes.index(code)
        scanned = enumerate(self._codes[start : start + _SCANNED], start)
        calls = [call for call, its in scanned if its == code and recording.scopes[call] == call]
        calls = sorted({*calls[:_SAMPLED], *calls[:: len(calls) // _SAMPLED + 1]})
        recursive = code in recording.recursive
        seen = self._values_at_calls(calls, in_reach=recursive)
        parameters = recording.functions[code].parameters
        shared = [name for name, values in seen.items() if _is_changed_in_place(values)]
        differing = [
            name
            for name in parameters
            if name not in shared and len({value for _, value in seen.get(name, ())}) > 1
        ]
        plain = [
            n for n in parameters if n in seen and n not in shared and _is_short(seen[n][0][1])
        ]
        lists = {name: seen[name] for name in shared}
        if self._board:  # only a list that is all there is to tell the calls apart
            lists = {name: seen[name] for name in shared if name in parameters and not differing}
        listed = _shortest_list(lists)
        if listed in parameters:
            shown = tuple(name for name in parameters if name in (*differing, listed))
            return Signature(shown, hides_state=len(shared) > 1)
        alike = recursive and not self._tells_apart(calls, [seen[n] for n in differing])
        if lists and not listed and alike:
            return Signature(tuple(differing), outer_cell=next(iter(lists)), hides_state=True)
        return Signature(tuple(differing or plain), listed, hides_state=bool(shared))

    def _values_at_calls(self, calls: list[int], in_reach: bool) -> dict[str, list[Any]]:
        """For each name that all the calls have, its word and its value as each of them begins."""
        recording = self._recording
        seen: dict[str, list[Any]] = {}
        for call in calls:
            step, words = recording.firsts[call], self.arguments(call)
            if in_reach:
                words = names_in_reach(recording, call, step) | words
            for name, word in words.items():
                value = recording.value(word, step, depth=2, most=_LONGEST)
                seen.setdefault(name, []).append((word, value))
        return {name: values for name, values in seen.items() if len(values) == len(calls)}

    def _tells_apart(self, calls: list[int], arguments: list[list[Any]]) -> bool:
        """Whether there are arguments, and no caller gives two of its calls the same ones."""
        callers = [self._recording.callers[call] for call in calls]
        return bool(arguments) and len(set(zip(callers, *arguments, strict=True))) == len(calls)


def _squeezed(text: str) -> str:
    """A text without the quotes around a word, and the space after a comma."""
    return re.sub(r"'([\w()]+)'", r"\1", text).replace(", ", ",")


def _is_changed_in_place(values: list[Any]) -> bool:
    """Whether one and the same list, set or dict holds different things at different calls."""
    held = {(word, v) for word, v in values if is_object(word) and not has_attributes(v)}
    return len(held) > len({word for word, _ in held})


def _shortest_list(lists: dict[str, list[Any]]) -> str:
    """The name of the list that best fits in a label at every call, if any does."""
    widths = {
        name: max(len(show(value, 200)) for _, value in values)
        for name, values in lists.items()
        if all(row_of_cells(value) is not None for _, value in values)
    }
    return min((n for n in widths if widths[n] <= _LONGEST), key=widths.__getitem__, default="")


def _is_short(value: Any) -> bool:
    return len(show(value, 200)) <= _LONGEST and not has_attributes(value)
