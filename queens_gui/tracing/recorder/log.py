"""The format of a recording, and the writing of it in batches.

A *step* is `call << 24 | line << 3 | kind`. What a line changes belongs to the step of that line.
A *change* is a key, `owner << 40 | name << 24 | step`, and a word. An even owner is a scope (the
variables of one call), an odd one a list or other object that can change.
A *word* is a whole number, an object's identity or an entry of the value table, by its low bits.
"""

import json
import struct
from _thread import allocate_lock
from array import array
from typing import Any, BinaryIO

LINE, CALL, RETURN, YIELD, RAISE, BACK, RESUME = range(7)
"""The kinds of step. BACK is the rest of a line, after a call that it made."""

NUMBER, OBJECT, ENTRY = range(3)
"""The kinds of word."""

CONTENT, TOUCH = range(2)
"""The reserved names: an object's content or a scope's result, and the index just assigned to."""

STEP_MASK = (1 << 24) - 1
HEADER = struct.Struct("<6Q")

ANSWER, ASIDE, REPLY = range(3)
"""Kinds of output. Only the first counts as the answer; prompts and warnings are asides."""


class Log:
    """Columns that grow, and are moved to a file by `flush` from any thread."""

    def __init__(self, file: BinaryIO) -> None:
        self.step = 0
        self.steps = array("q")
        self.calls = array("q")
        """For each call: its code, its caller, its scope, its `site` and its first step."""
        self.keys = array("Q")
        self.words = array("q")
        self.entries: list[Any] = []
        self.notes: list[Any] = []
        """Everything rare: names, codes, output and the ending."""
        self._names: dict[str, int] = {}
        self._file = file
        self._lock = allocate_lock()
        for reserved in ("<content>", "<touch>"):
            self.name(reserved)

    def name(self, text: str) -> int:
        """The part of a key that stands for a variable's name."""
        if text not in self._names:
            self._names[text] = len(self._names)
            self.notes.append(("name", text))
        return self._names[text] << 24

    def flush(self) -> None:
        with self._lock:
            # Whatever is referred to is taken after what refers to it, so no batch dangles.
            steps = _take(self.steps, len(self.steps))
            words = _take(self.words, len(self.words))
            keys = _take(self.keys, len(words))
            calls = _take(self.calls, len(self.calls))
            entries = "".join(f"{json.dumps(e)}\n" for e in _take(self.entries, len(self.entries)))
            notes = json.dumps(_take(self.notes, len(self.notes)))
            parts = [*map(bytes, (steps, calls, keys, words)), entries.encode(), notes.encode()]
            self._file.write(HEADER.pack(*map(len, parts)) + b"".join(parts))
            self._file.flush()


def site(end_line: int | None, end_column: int | None) -> int:
    """The place from which a call is made, known by where its expression ends."""
    return (end_line or 0) << 24 | (end_column or 0)


def _take(column: Any, count: int) -> Any:
    taken = column[:count]
    del column[:count]
    return taken
