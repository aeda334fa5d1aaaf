"""Packing an outcome for the pipe from the supervisor to its caller."""

import json
from array import array
from collections.abc import Iterator
from dataclasses import fields
from typing import IO, Any

from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.recording.recording import Recording
from queens_gui.tracing.typed_json import restored

_COLUMN = "<column>"


def pack(outcome: Outcome) -> Iterator[bytes]:
    """A line of JSON, and then the columns that it refers to, as they lie in memory."""
    columns: dict[int, array[int]] = {}

    def refer(value: Any) -> Any:
        if isinstance(value, Recording):
            return [getattr(value, part.name) for part in fields(value) if part.name[0] != "_"]
        columns[id(value)] = value
        return {_COLUMN: (id(value), value.typecode, len(value) * value.itemsize)}

    line = json.dumps({"outcome": outcome}, default=refer, ensure_ascii=False)  # escapes are slow
    yield f"{line}\n".encode(errors="surrogatepass")
    yield from map(bytes, columns.values())


def unpack(line: bytes, pipe: IO[bytes]) -> Outcome:
    """The reverse of `pack`. Columns are not copied or parsed, so this is quick at any length."""
    columns: dict[int, Any] = {}

    def resolve(found: dict[str, Any]) -> Any:
        if _COLUMN not in found:
            return found
        key, code, size = found[_COLUMN]
        if key not in columns:
            if len(data := pipe.read(size)) < size:
                raise EOFError
            columns[key] = memoryview(data).cast(code)
        return columns[key]

    outcome: Outcome = restored(Outcome, json.loads(line, object_hook=resolve)["outcome"])
    return outcome
