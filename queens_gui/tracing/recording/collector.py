"""Collecting a recorder's batches, and sorting them into a recording."""

import json
import sys
from array import array
from bisect import bisect_left
from itertools import accumulate, compress, count
from typing import BinaryIO

from queens_gui.tracing.recorder.log import CONTENT, HEADER, RAISE, RETURN, STEP_MASK
from queens_gui.tracing.recording.recording import Conduct, Ending, Function, Recording, column

_LEAVES = bytes(RETURN <= low & 7 <= RAISE for low in range(256))
"""Whether a step ends a call, by its lowest byte."""


class Collector:
    """Reads the file that a recorder is writing."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._unread = bytearray()
        self.size = 0
        self.steps, self._calls = column([0]), column()
        self.keys, self.words = array("Q"), column()
        """The changes, in the order in which they happened."""
        self._entries = bytearray()
        self._names: list[str] = []
        self._functions: dict[int, Function] = {}
        self._output: list[tuple[int, str, int]] = []
        self.ending: Ending | None = None
        self.conduct = Conduct()

    def collect(self) -> None:
        """Take in the whole batches that have been written."""
        data = self._file.read()
        self.size += len(data)
        self._unread += data
        while len(self._unread) >= HEADER.size:
            ends = list(accumulate(HEADER.unpack_from(self._unread), initial=HEADER.size))
            if ends[-1] > len(self._unread):
                return
            *numbers, entries, notes = (self._unread[ends[i] : ends[i + 1]] for i in range(6))
            del self._unread[: ends[-1]]
            columns = self.steps, self._calls, self.keys, self.words
            for target, part in zip(columns, numbers, strict=True):
                target.frombytes(part)
            self._entries += entries
            for note in json.loads(notes):
                match note:
                    case "output", step, text, kind:
                        self._output.append((step, text, kind))
                    case "name", text:
                        self._names.append(text)
                    case "code", number, qualified, parameters:
                        self._functions[number] = Function(qualified, parameters)
                    case "conduct", facts:
                        self.conduct = self.conduct._replace(**facts)
                    case "ending", *parts:
                        self.ending = self.ending or Ending(*parts)

    def repeating_line(self, latest: int, same_values: bool) -> int | None:
        """If the latest steps only go round and round the same lines: the top line of the loop."""
        steps = self.steps[-latest:]
        first = bisect_left(self.keys, len(self.steps) - latest, key=STEP_MASK.__and__)
        if len(steps) < latest or (same_values and not _is_periodic(self.words[first:])):
            return None
        if not _is_periodic(column(map(STEP_MASK.__and__, steps))):
            return None
        return (min(steps) & STEP_MASK) >> 3

    def recording(self, ending: Ending) -> Recording:
        steps, keys = self.steps, self.keys
        while keys and keys[-1] & STEP_MASK >= len(steps):  # cut off in mid-step
            keys.pop()
            self.words.pop()
        while self._calls and self._calls[-1] >= len(steps):
            del self._calls[-5:]
        codes, callers, scopes, sites, firsts = (self._calls[part::5] for part in range(5))
        lasts = column([len(steps)]) * len(codes)
        low_bytes = bytes(steps)[0 if sys.byteorder == "little" else 7 :: 8]
        for step in compress(count(), low_bytes.translate(_LEAVES)):
            lasts[steps[step] >> 24] = step
        listed, words = keys.tolist(), self.words  # a list makes each number only once
        order = sorted(range(len(keys)), key=listed.__getitem__)
        output = [piece for piece in self._output if piece[0] < len(steps)]
        lengths = map(len, self._entries.splitlines(keepends=True))
        return Recording(
            names=self._names,
            functions=self._functions,
            recursive=_recursive_codes(codes, callers),
            ending=ending,
            conduct=self.conduct,
            output="".join(text for _, text, _ in output),
            steps=steps,
            codes=codes,
            callers=callers,
            scopes=scopes,
            sites=sites,
            firsts=firsts,
            lasts=lasts,
            keys=array("Q", [listed[at] for at in order]),
            words=column([words[at] for at in order]),
            edits=array("Q", [key for key in listed if key >> 24 & 0x1FFFF == 0x10000 | CONTENT]),
            entries=array("B", self._entries),
            entry_ends=column(accumulate(lengths, initial=0)),
            output_steps=column(step for step, _, _ in output),
            output_ends=column(accumulate(len(text) for _, text, _ in output)),
            output_kinds=column(kind for _, _, kind in output),
        )


def _is_periodic(numbers: "array[int]") -> bool:
    """Whether a stretch is repeated at least four times, and there is nothing else."""
    data = bytes(numbers)
    period = data.find(data[: len(data) * 3 // 4], 1)
    return not data or (period > 0 and data[period:] == data[:-period])


def _recursive_codes(codes: "array[int]", callers: "array[int]") -> list[int]:
    waiting: list[int] = []  # for each call, the codes on the stack, a bit each
    recursive = 0
    bits = {code: 1 << place for place, code in enumerate(set(codes))}
    for code, caller in zip(codes, callers, strict=True):
        above = waiting[caller] if caller >= 0 else 0
        recursive |= above & bits[code]
        waiting.append(above | bits[code])
    return sorted(code for code, bit in bits.items() if recursive & bit)
