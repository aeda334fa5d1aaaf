"""A finished recording, in which any call, variable or output can be looked up at any step."""

import json
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from queens_gui.tracing.recorder.log import (
    BACK,
    CALL,
    CONTENT,
    ENTRY,
    NUMBER,
    OBJECT,
    STEP_MASK,
    TOUCH,
)
from queens_gui.tracing.recording.snapshots import ContainerSnapshot, Other

Column = Sequence[int]
Word = int
"""Stands for a value. Equal words are equal plain values, or one and the same object."""
_MOST_VALUES = 1_000_000
"""The most values of one snapshot: enough for a thousand boards of 30 × 30."""
_LONGEST_FLAT = 32
_DECODER = json.JSONDecoder()
END = STEP_MASK
"""A step after the last of any recording."""


class Function(NamedTuple):
    qualified: str
    parameters: list[str]

    @property
    def name(self) -> str:
        return self.qualified.rpartition(".")[2]


class Ending(NamedTuple):
    how: str
    """done, error, died, window (it only waits for one), asked (by Stop), or a limit."""
    error: str = ""
    detail: str = ""
    line: int = 0

    @property
    def at_limit(self) -> bool:
        return self.how in ("seconds", "steps", "memory", "output", "loop", "waiting")


class Conduct(NamedTuple):
    """What is known of a run, apart from its steps and its ending."""

    cut_at: int = 0
    """The step from which it went on unrecorded but for its output, or 0."""
    reaches_outside: bool = False
    """Whether it touched files, processes or the network."""
    window_line: int = 0
    """The line on which it first used a library of windows, or 0."""


class Assignment(NamedTuple):
    step: int
    word: Word


class Assignments:
    """The assignments to one variable or object, in order. Nothing is read until it is wanted."""

    def __init__(self, recording: "Recording", rows: range) -> None:
        self._keys, self._words, self._rows = recording.keys, recording.words, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Assignment:
        row = self._rows[index]
        return Assignment(self._keys[row] & STEP_MASK, self._words[row])

    def __iter__(self) -> Iterator[Assignment]:
        return map(self.__getitem__, range(len(self)))


@dataclass
class Recording:
    """See `recorder.log` for steps, keys and words. Calls are numbered as they start."""

    names: list[str]
    functions: dict[int, Function]
    """By the number of their code."""
    recursive: list[int]
    """The codes that were ever waiting for themselves."""
    ending: Ending
    conduct: Conduct
    output: str
    steps: Column
    codes: Column
    callers: Column
    scopes: Column
    """A generator is called anew each time it goes on, in the scope of its first call."""
    sites: Column
    """The `log.site` from which each call is made."""
    firsts: Column
    lasts: Column
    """The step at which each call leaves, or one past the end."""
    keys: Column
    """Sorted, so that each variable's history is one stretch."""
    words: Column
    edits: Column
    """The keys that give an object its content, in the order of time."""
    entries: Column
    entry_ends: Column
    output_steps: Column
    output_ends: Column
    output_kinds: Column
    _decoded: dict[int, Any] = field(default_factory=dict)
    _flat: dict[ContainerSnapshot, ContainerSnapshot] = field(default_factory=dict)
    """The values of short containers with none inside, such as the rows of a grid."""

    @property
    def last_step(self) -> int:
        return len(self.steps) - 1

    @property
    def ran_whole_file(self) -> bool:
        """Whether it got past its last line, to a call that it was given."""
        return BACK in self.steps

    def call_at(self, step: int) -> int:
        return self.steps[step] >> 24

    def scope_at(self, step: int) -> int:
        return self.scopes[self.call_at(step)]

    def line_at(self, step: int) -> int:
        return (self.steps[step] & STEP_MASK) >> 3

    def kind_at(self, step: int) -> int:
        return self.steps[step] & 7

    def lines(self, first: int = 0, end: int = END) -> list[int]:
        """The line of each step between two."""
        return [(word & STEP_MASK) >> 3 for word in self.steps[first:end]]

    def stack(self, call: int) -> list[int]:
        """A call and all that wait for it, outermost first."""
        calls = []
        while call >= 0:
            calls.append(call)
            call = self.callers[call]
        return calls[::-1]

    def function(self, call: int) -> Function:
        return self.functions[self.codes[call]]

    def calling_line(self, call: int) -> int:
        """The line on which a call's caller waits for it."""
        step = self.firsts[call] - 1
        while step > 0 and (other := self.call_at(step)) != self.callers[call]:
            step = self.firsts[other] - 1
        return self.line_at(max(step, 0))

    def is_recursive(self, call: int) -> bool:
        return self.codes[call] in self.recursive

    def last_step_of(self, call: int) -> int:
        """The step at which a call leaves, or else the recording's last."""
        return min(self.lasts[call], self.last_step)

    def last_kind(self, call: int) -> int | None:
        """The kind of the step at which a call leaves, if the recording goes that far."""
        last = self.lasts[call]
        return self.kind_at(last) if last <= self.last_step else None

    def is_cache_hit(self, call: int) -> bool:
        """Whether `functools.cache` answered a call, which then runs no line."""
        first, last = self.firsts[call], self.lasts[call]
        return last == first + 1 <= self.last_step and self.kind_at(first) == CALL and call > 0

    def cause_line(self, step: int) -> int:
        """The line to point at for a step: for the start of a call, the line that makes it."""
        call = self.call_at(step)
        return (self.firsts[call] == step and self.calling_line(call)) or self.line_at(step)

    def word(self, owner: int, name: int, step: int) -> Word | None:
        key = owner << 40 | name << 24
        at = bisect_right(self.keys, key | step) - 1
        return self.words[at] if at >= 0 and self.keys[at] >= key else None

    def history(self, owner: int, name: int, first: int = 0, last: int = END) -> Assignments:
        """The changes between two steps. An owner is a scope or an object; see `owner_of`."""
        key = owner << 40 | name << 24
        start, end = bisect_left(self.keys, key | first), bisect_right(self.keys, key | last)
        return Assignments(self, range(start, end))

    def birth(self, owner: int) -> int:
        """The step at which an object is first seen, or a scope begins."""
        if owner & 1:
            return self.history(owner, CONTENT)[0].step
        return self.firsts[owner >> 1]

    def variable(self, scope: int, name: int, step: int) -> Word | None:
        return self.word(scope * 2, name, step)

    def assignments(self, scope: int, name: int, first: int = 0, last: int = END) -> Assignments:
        """The history of a variable."""
        return self.history(scope * 2, name, first, last)

    def arguments(self, scope: int) -> dict[int, Word]:
        return self.variables(scope, self.firsts[scope])

    def variables(self, scope: int, step: int) -> dict[int, Word]:
        """The word of each name that a scope has by a step."""
        found = {}
        at = bisect_left(self.keys, scope << 41 | 2 << 24)  # past the reserved names
        while at < len(self.keys) and self.keys[at] >> 40 == scope * 2:
            name = self.keys[at] >> 24 & 0xFFFF
            if (word := self.variable(scope, name, step)) is not None:
                found[name] = word
            at = bisect_right(self.keys, self.keys[at] | STEP_MASK, at)
        return found

    def named_variables(self, scope: int, step: int) -> dict[str, Word]:
        """The same, by the text of each name."""
        return {self.names[name]: word for name, word in self.variables(scope, step).items()}

    def result(self, call: int) -> Word | None:
        """The word that a call returned or yielded."""
        last = self.lasts[call]
        return self.variable(self.scopes[call], CONTENT, last) if last < len(self.steps) else None

    def shallow(self, word: Word | None, step: int) -> Any:
        """A plain value, or a snapshot of words."""
        if word is not None and word & 3 == OBJECT:
            word = self.word(owner_of(word), CONTENT, step)
        if word is None:
            return None
        return word >> 2 if word & 3 == NUMBER else self._entry(word)

    def value(
        self,
        word: Word | None,
        step: int,
        depth: int = 3,
        most: int = 1000,
        room: int = _MOST_VALUES,
    ) -> Any:
        """A plain value, or a snapshot `depth` containers deep, of at most `most` values in each.

        Its parts share `room`, or lists that hold each other would be unfolded without end.
        """
        found = self.shallow(word, step)
        if type(found) is not ContainerSnapshot:
            return found
        if not (depth and room):
            return Other("…")
        most = min(most, room)
        if found.length <= most and (flat := self._flat.get(found)):
            return flat
        words = found.items[: most * 2 if found.keyed else most]
        items = [
            self.value(word, step, depth - 1, most, room // len(words)) if word & 3 else word >> 2
            for word in words
        ]
        whole = ContainerSnapshot(found.kind, tuple(items), found.length)
        is_short = found.length <= min(most, _LONGEST_FLAT)
        if is_short and {ContainerSnapshot, Other}.isdisjoint(map(type, items)):
            self._flat[found] = whole
        return whole

    def held(self, owner: int, name: int, step: int, depth: int = 3) -> Any:
        """The value of a variable, or with CONTENT of an object."""
        return self.value(self.word(owner, name, step), step, depth)

    def written_index(self, word: Word | None, step: int) -> int | None:
        """The index of a list or dict that is assigned to at a step, if any is."""
        if word is None or word & 3 != OBJECT:
            return None
        key, keys = owner_of(word) << 40 | TOUCH << 24 | step, self.keys
        at = bisect_left(keys, key)
        if at == len(keys) or keys[at] != key:
            return None
        return min(self.words[at : bisect_right(keys, key, at)]) >> 2

    def changed_objects(self, step: int) -> list[Word]:
        """The objects that were there before a step, and that it changes."""
        start = bisect_left(self.edits, step, key=STEP_MASK.__and__)
        end = bisect_right(self.edits, step, start, key=STEP_MASK.__and__)
        owners = dict.fromkeys(key >> 40 for key in self.edits[start:end])
        return [owner >> 1 << 2 | OBJECT for owner in owners if self.birth(owner) < step]

    def contents(self, word: Word, first: int = 0, last: int = END) -> Assignments:
        """The history of an object."""
        return self.history(owner_of(word), CONTENT, first, last)

    def results(self, scope: int, last: int = END) -> Assignments:
        """What a call has returned by a step, or all that a generator has yielded."""
        return self.assignments(scope, CONTENT, 0, last)

    def next_change(self, word: Word, step: int) -> int:
        """The next step at which an object changes or is assigned to, or END."""
        soonest, keys, owner = END, self.keys, owner_of(word) << 40
        for key in (owner | CONTENT << 24, owner | TOUCH << 24):
            at = bisect_right(keys, key | step)
            if at < len(keys) and keys[at] <= key | STEP_MASK:
                soonest = min(soonest, keys[at] - key)
        return soonest

    def printed_at(self, step: int) -> str:
        return self.output[self.output_until(step - 1) : self.output_until(step)]

    def output_until(self, step: int) -> int:
        """How much had been printed by the end of a step."""
        count = bisect_right(self.output_steps, step)
        return self.output_ends[count - 1] if count else 0

    def _entry(self, word: int) -> Any:
        decoded = self._decoded  # never cleared in place, as an export's thread may be reading it
        if word not in decoded:
            if len(decoded) > 100_000:
                decoded = self._decoded = {}
                self._flat.clear()
            kind, *rest = self._parse(word)
            if kind in ("is", "other"):
                decoded[word] = rest[0] if kind == "is" else Other(rest[0])
            else:
                length, base, items = rest
                while base is not None and base not in decoded:
                    _, _, base, earlier = self._parse(base)
                    items = earlier + items
                known = () if base is None else decoded[base].items
                decoded[word] = ContainerSnapshot(kind, (*known, *items), length)
        return decoded[word]

    def _parse(self, word: int) -> Any:
        assert word & 3 == ENTRY
        start, end = self.entry_ends[word >> 2], self.entry_ends[(word >> 2) + 1]
        return _DECODER.raw_decode(bytes(self.entries[start:end]).decode())[0]


def number_word(number: int) -> Word:
    return number << 2 | NUMBER


def number_in(word: Word | None) -> int | None:
    """The whole number that a word stands for, if it stands for one."""
    return word >> 2 if word is not None and word & 3 == NUMBER else None


def is_object(word: Word) -> bool:
    """Whether a word stands for a list, or something else that can change."""
    return word & 3 == OBJECT


def owner_of(word: Word) -> int:
    """The owner, in a history, of the object that a word stands for."""
    return word >> 2 << 1 | 1


def column(numbers: Any = ()) -> "array[int]":
    return array("q", numbers)
