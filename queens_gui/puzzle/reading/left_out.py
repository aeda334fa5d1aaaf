"""Finding the lines that are laid out like a board's, but of which no board was made.

This looks at the raw text, so it does not matter at which stage of reading a line was dropped.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from queens_gui.puzzle.reading.cells import is_number
from queens_gui.puzzle.reading.model import PassedOver, Pause
from queens_gui.puzzle.reading.numbering import counts_by_ones

_LINE = re.compile(r"([^\r\n]{0,500})[^\r\n]*(?:\r\n?|\n|\Z)")
_SEPARATOR = re.compile(r"""([\s,;:|=()\[\]{}"']+)""")
_MODELS = 20  # so many boards show what a board's line looks like


class LineAccount:
    """The lines of a text, and what has become of them."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._in_board = bytearray(text.count("\n") + text.count("\r") + 3)
        self.board_starts: list[int] = []  # of the first few
        self.left_out: set[int] = set()

    def add_board(self, span: range) -> None:
        self._in_board[span.start : span.stop] = b"\1" * len(span)
        if len(self.board_starts) < _MODELS:
            self.board_starts.append(span.start)

    def passed_over(self) -> Iterator[PassedOver | Pause]:
        """The lines left out, and the others that look like a board's."""
        models, last, end = set(), max(self.board_starts), self._text.count("\n") + 1
        for number, line in enumerate(islice(_LINE.finditer(self._text), last), 1):
            if number in self.board_starts:
                models.add(tuple(None if is_number(part) else part for part in _parts(line[1])))
            yield end
        for number, line in enumerate(_LINE.finditer(self._text), 1):
            parts = [] if self._in_board[number] else _parts(line[1])
            if number in self.left_out or (parts and any(_fits(parts, model) for model in models)):
                yield PassedOver(number)
            elif parts or number % 100 == 0:
                yield end


def _parts(line: str) -> list[str]:
    """Cells and separators in turn."""
    return [part.strip() for part in _SEPARATOR.split(line.strip(" "))]


def _fits(parts: Sequence[str], model: Sequence[str | None]) -> bool:
    """Whether a line has the model's words and separators, and most of its numbers (None)."""
    pairs = list(zip(parts, model, strict=False))
    if len(parts) != len(model) or any(fixed not in (None, part) for part, fixed in pairs):
        return False
    slots = [part for part, fixed in pairs if fixed is None]
    numbers = [int(part) for part in slots if is_number(part)]
    if any(word and len(word) > 1 and word.isalpha() for word in model):
        return bool(slots)
    if len(slots) < 2 or (len(numbers) > 2 and counts_by_ones(numbers) and numbers[0] < 2):
        return False  # a total, or a heading that numbers the columns
    # With only spaces to go by, a word and a number are a title or a total.
    return 2 * len(numbers) >= len(slots) + (not any(model[1::2]))
