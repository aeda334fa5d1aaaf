"""Standard output and error that take any text, in any encoding, and cope with being closed."""

import codecs
import contextlib
import io
import os
import re
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

_CLAUSE = re.compile(r".+?(?:[\u3002\uff01\uff0c\uff1a\uff1b\uff1f]+|[.,:] |$)", re.DOTALL)
_CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")
_IN_ASCII = {"×": "x", "−": "-", "–": "-", "…": "...", "“": '"', "”": '"'}


def printable(text: str) -> str:
    """A text without the codes that steer a terminal, which a file's name or contents may hold."""
    return _CONTROLS.sub("?", text)


def width_of(text: str) -> int:
    """How many of a terminal's cells a text takes. A Chinese character takes two."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def padded(text: str, cells: int) -> str:
    return text + " " * (cells - width_of(text))


def wrap(text: str, cells: int) -> list[str]:
    """A text in lines for a terminal. Chinese has no spaces between words, so goes by clauses."""
    if width_of(text) == len(text):
        return textwrap.wrap(text, cells)
    lines = [""]
    for clause in _CLAUSE.findall(text):
        if lines[-1] and width_of(lines[-1] + clause.rstrip()) > cells:
            lines.append("")
        lines[-1] += clause
    return [line.rstrip() for line in lines]


class _PrintableStream:
    """A stream that writes everything as `printable` gives it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="queens-ascii")

    def write(self, text: str) -> int:
        return self._stream.write(printable(text))

    def writelines(self, lines: Iterable[str]) -> None:
        self._stream.writelines(map(printable, lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def guarded() -> Iterator[None]:
    """Make both streams safe to print any text to."""
    codecs.register_error("queens-ascii", _in_ascii)
    output: Any = sys.stdout and _PrintableStream(sys.stdout)
    # Without standard error, `print` would fall back on standard output, and spoil it.
    errors: Any = _PrintableStream(sys.stderr or io.StringIO())
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        yield


def use_utf8_if_redirected() -> None:
    """Write a file or a pipe as UTF-8. Windows would use a code page, and lose foreign names."""
    if hasattr(sys.stdout, "reconfigure") and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def drop(stream: TextIO) -> None:
    """Point a failed stream at the null device, since Python flushes once more as it exits."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """Substitute ASCII for characters that the stream's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(character, "?") for character in lacking), error.end
