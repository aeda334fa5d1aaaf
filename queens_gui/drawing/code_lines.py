"""A line of code as it is shown: cut short if it is very long, and wrapped to a card's width."""

from typing import NamedTuple

from queens_gui.drawing.canvas import text_width
from queens_gui.drawing.theme import TextStyle
from queens_gui.tutor.blocks import indent_of

_LONGEST = 240
"""The most characters of a line that are shown."""
_HANG = 2
"""The characters by which the rest of a wrapped line is set in."""
_LEAST_COLUMNS = 12


class LinePiece(NamedTuple):
    """The part of a line that is on one row of a card."""

    start: int
    """Its place in the line."""
    text: str
    column: int = 0


def shown(line: str) -> str:
    return line[:_LONGEST].expandtabs(4) + "…" * (len(line) > _LONGEST)


def wrap(line: str, columns: int, size: int) -> list[LinePiece]:
    """Break a line so that it fits, after a space if one is near."""
    pieces, start, column = list[LinePiece](), 0, 0
    while start < len(line) or not pieces:
        free = max(_LEAST_COLUMNS, columns - column)
        text = line[start : start + free]
        while text[1:] and not text.isascii() and _width(text, size) > free * letter_width(size):
            text = text[:-1]  # it has wide letters
        if start + len(text) < len(line) and (space := text.rfind(" ")) > len(text) / 2:
            text = text[: space + 1]
        pieces.append(LinePiece(start, text, column))
        start, column = start + len(text), indent_of(line) + _HANG
    return pieces


def letter_width(size: float) -> float:
    return _width("0", size)


def _width(text: str, size: float) -> float:
    return text_width(text, TextStyle(size, mono=True))
