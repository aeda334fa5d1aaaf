"""A recording seen in the order of time: what was done between two steps, and by which call."""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from queens_gui.tracing.recorder.log import ANSWER, CONTENT, OBJECT, REPLY, STEP_MASK, TOUCH
from queens_gui.tracing.recording.call_tree import CallTree
from queens_gui.tracing.recording.recording import END, Column, Recording, Word, column, number_in
from queens_gui.tracing.recording.snapshots import ContainerSnapshot, has_attributes
from queens_gui.tracing.syntax.nodes import every
from queens_gui.tracing.syntax.topics import is_about_queens

GLANCE = 4000
"""How many changes or calls to look at, where the first few thousand tell as much as all."""

_ENOUGH = 30_000
"""The characters that are read of an output without end."""

Effect = tuple[int, str | int]
"""A line and what it did: printed, changed an object or set the variable named. For a result,
0 and the function's code with "yes" or "no", since it is all one which line returns it."""


class Change(NamedTuple):
    """A variable is set, a call gives its result, or an object changes or is assigned to."""

    step: int
    owner: int
    name: int
    word: Word

    @property
    def scope(self) -> int:
        """The scope whose variable or result is set, or -1 for a change to an object."""
        return -1 if self.owner & 1 else self.owner >> 1

    @property
    def is_variable(self) -> bool:
        return not self.owner & 1 and self.name != CONTENT

    @property
    def is_result(self) -> bool:
        return not self.owner & 1 and self.name == CONTENT

    @property
    def is_content(self) -> bool:
        return bool(self.owner & 1) and self.name == CONTENT

    @property
    def container(self) -> Word:
        """The object that is changed."""
        return self.owner >> 1 << 2 | OBJECT


class Activity:
    """A recording with its source, its recursive calls, and its changes in the order of time."""

    def __init__(self, recording: Recording, keys: Column, words: Column, source: str) -> None:
        """`keys` and `words` are the recording's changes, in the order in which they happened."""
        self.recording, self._keys, self._words = recording, keys, words
        self.source, self.tree = source, ast.parse(source)
        self.parents: dict[int, int] = {}
        """For the scope of each recursive call, that of the recursive call above it, or -1."""
        self.depths: dict[int, int] = {-1: -1}
        self.ends: dict[int, int] = {}
        """The last step of each of them, which for a generator is that of its last turn."""
        self.recursion = self.parents.keys()
        """The scopes of all the recursive calls, in the order of their start."""
        recursive = set(recording.recursive)
        self._within = column()
        """For each call, the scope of the innermost recursive call that it is part of, or -1."""
        for call, (code, caller) in enumerate(zip(recording.codes, recording.callers, strict=True)):
            scope = self._within[caller] if caller >= 0 else -1
            if code in recursive:
                above, scope = scope, recording.scopes[call]
                if scope == call:
                    self.parents[scope], self.depths[scope] = above, self.depths[above] + 1
                self.ends[scope] = recording.last_step_of(call)
            self._within.append(scope)
        self.roots = [scope for scope, parent in self.parents.items() if parent < 0]

    @property
    def out_of_input(self) -> bool:
        return self.recording.ending.error == "EOFError"

    @property
    def interrupted(self) -> bool:
        """Whether it ends for want of a reply, or of a real window."""
        return self.out_of_input or self.recording.ending.how == "window"

    @property
    def ended_well(self) -> bool:
        """Running out of input, as at "Press Enter to close", is no fault of the program."""
        return self.recording.ending.how == "done" or self.interrupted

    @cached_property
    def lines(self) -> list[int]:
        return self.recording.lines()

    @cached_property
    def literals(self) -> set[int]:
        constants = (node.value for node in every(ast.Constant, self.tree))
        return {value for value in constants if type(value) is int}

    @cached_property
    def is_about_queens(self) -> bool:
        return is_about_queens(self.source, self.tree)

    @cached_property
    def loop_counters(self) -> set[tuple[int, int]]:
        """The code and name of each variable of a recursion that counts, or goes bit by bit."""
        recording = self.recording
        moves: defaultdict[tuple[int, int], list[bool]] = defaultdict(list)
        for scope in islice(self.recursion, 100):
            for name in recording.variables(scope, END):
                turns = islice(recording.assignments(scope, name), 100)
                values = [n for n, _ in groupby(number_in(t.word) for t in turns) if n is not None]
                moves[recording.codes[scope], name] += [
                    abs(a - b) == 1 or a.bit_count() == b.bit_count() == 1
                    for a, b in pairwise(values)
                ]
        return {key for key, even in moves.items() if len(even) > 2 and sum(even) > 0.9 * len(even)}

    @cached_property
    def branches(self) -> CallTree:
        scopes = list(self.recursion)
        rows = {scope: row for row, scope in enumerate(scopes)}
        sizes, lasts = column([1]) * len(scopes), column(map(self.ends.__getitem__, scopes))
        children, siblings = column([-1]) * len(scopes), column([-1]) * len(scopes)
        heights = column([0]) * len(scopes)
        for row in reversed(range(len(scopes))):
            if (parent := rows.get(self.parents[scopes[row]])) is not None:
                sizes[parent] += sizes[row]
                heights[parent] = max(heights[parent], heights[row] + 1)
                siblings[row], children[parent] = children[parent], row
        return CallTree(column(scopes), lasts, sizes, heights, children, siblings)

    def recursive_calls(self, first: int, end: int) -> Column:
        """The scopes of the recursive calls that begin between two steps."""
        scopes, key = self.branches.scopes, self.recording.firsts.__getitem__
        return scopes[bisect_left(scopes, first, key=key) : bisect_left(scopes, end, key=key)]

    def recursion_at(self, step: int) -> int:
        """The scope of the innermost recursive call at a step, or -1."""
        return self._within[self.recording.call_at(step)] if self._within else -1

    def placer(self, step: int) -> int:
        """The recursive call that chose the queen that arrives at a step."""
        scope = self.recursion_at(step)
        return self.parents[scope] if scope >= 0 and self.recording.firsts[scope] == step else scope

    def changes(self, first: int, end: int) -> Iterator[Change]:
        """The changes from the step `first`, and before the step `end`."""
        start = bisect_left(self._keys, first, key=STEP_MASK.__and__)
        for at in range(start, len(self._keys)):
            key = self._keys[at]
            if key & STEP_MASK >= end:
                return
            yield Change(key & STEP_MASK, key >> 40, key >> 24 & 0xFFFF, self._words[at])

    def bindings(self) -> dict[tuple[int, int], Column]:
        """For the code and name of each variable and result, its changes."""
        found: defaultdict[int, list[int]] = defaultdict(list)
        by_scope = [code << 16 for code in self.recording.codes]
        for at, key in enumerate(self._keys):
            if not (variable := key >> 24) & 0x10000:
                found[by_scope[variable >> 17] | variable & 0xFFFF].append(at)
        return {divmod(variable, 0x10000): changes for variable, changes in found.items()}

    def bound(self, bindings: Iterable[int]) -> Iterator[tuple[int, int, Word]]:
        """The step, scope and word of each of a variable's `bindings`."""
        keys, words = self._keys, self._words
        return ((keys[at] & STEP_MASK, keys[at] >> 41, words[at]) for at in bindings)

    def writes(self, first: int, end: int) -> Iterator[tuple[int, str]]:
        """The pieces of output between two steps, without prompts and warnings."""
        recording = self.recording
        steps, ends = recording.output_steps, recording.output_ends
        for at in range(bisect_left(steps, first), bisect_left(steps, end)):
            if recording.output_kinds[at] == ANSWER:
                yield steps[at], recording.output[ends[at - 1] if at else 0 : ends[at]]

    def is_answered(self, first: int = 0, end: int = END) -> bool:
        """Whether a question gets its reply between two steps."""
        steps, kinds = self.recording.output_steps, self.recording.output_kinds
        return REPLY in kinds[bisect_left(steps, first) : bisect_left(steps, end)]

    def prints(self, first: int, end: int = END) -> bool:
        return any(text.strip() for _, text in self.writes(first, end))

    def printed(self, first: int = 0, end: int = END, most: int | None = None) -> str:
        """What is printed between two steps, or the whole lines among its `most` characters."""
        text = "".join(text for _, text in islice(self.writes(first, end), most))
        return text if most is None or len(text) <= most else text[:most].rpartition("\n")[0]

    def answer_text(self, first: int = 0, end: int = END) -> str:
        """What is printed between two steps, or the beginning of an output without end."""
        return self.printed(first, end, _ENOUGH if self.recording.ending.how == "output" else None)

    def answer_step(self, end: int = END) -> int:
        """The step of the last output before `end`, or else the last step."""
        written = (step for step, text in self.writes(0, end) if text.strip())
        return max(written, default=min(end - 1, self.recording.last_step))

    def effects(self, first: int, end: int) -> dict[Effect, int]:
        """What was done between two steps that could outlast them, and when it first was."""
        recording, lines = self.recording, self.lines
        found: dict[Effect, int] = {}
        for step, owner, name, word in self.changes(first, end):
            if owner & 1:
                if name != TOUCH:
                    found.setdefault((lines[step], "object"), step)
            elif name == CONTENT:
                code = recording.codes[owner >> 1]
                found.setdefault((0, f"{code} {'yes' if self.truthy(word, step) else 'no'}"), step)
            elif (
                recording.firsts[owner >> 1] < first
                and recording.word(owner, name, step - 1) != word
            ):
                found.setdefault((lines[step], name), step)
        for step, _ in self.writes(first, end):
            found.setdefault((lines[step], "output"), step)
        return found

    def truthy(self, word: int | None, step: int) -> bool:
        value = self.recording.shallow(word, step)
        return bool(value.length if isinstance(value, ContainerSnapshot) else value)

    def visible(self, call: int, step: int) -> Iterator[tuple[int, int, int]]:
        """The scope, name and word of each variable of a call and of those that wait for it."""
        stack = self.recording.stack(call)
        for scope in (self.recording.scopes[live] for live in stack[:8] + stack[8:][-2:]):
            for name, word in self.recording.variables(scope, step).items():
                yield scope, name, word

    def at_hand(self, call: int, step: int) -> list[int]:
        """The words of all that a call can see, with the attributes of objects in their place."""
        found: list[int] = []
        for _, _, word in self.visible(call, step):
            value = self.recording.shallow(word, step)
            found += value.members if has_attributes(value) else [word]
        return list(dict.fromkeys(found))
