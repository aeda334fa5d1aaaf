"""The values that pass between the stages of reading."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from queens_gui.puzzle.position import Position

Form = Literal["grid", "list", "pairs", "chess"]
Style = Literal["plain", "bracketed", "compact", "fen", "chess", "named", "worded"]

Pause = int
"""The line reached. Each stage passes these on at once, so that reading can be done in slices."""


class Gap(IntEnum):
    """What stands between two rows, from the weakest break to the strongest."""

    NONE = 0
    SPACE = 1  # a blank line, a line of a frame, or a bracket around other brackets
    PROSE = 2


class Row(NamedTuple):
    """A run of numbers or marks: a whole list, one row of a grid, or one queen's square."""

    cells: tuple[str, ...]
    style: Style = "plain"
    words: str = ""  # those around it, without their numbers
    label: int | None = None  # a number in front, which may say which row of the board it is
    line: int = 0
    gap: Gap = Gap.NONE  # since the row before
    nested: bool = False  # inside a bracket around other brackets
    stated_size: int | None = None  # the latest that the text gives, as in "N = 6"


class Clarity(IntEnum):
    """How surely something is meant as a board."""

    BY_PATTERN = 0  # only if it is written as other boards in the text are
    WEAK = 1
    FAIR = 2
    CLEAR = 3


class BoardCandidate(NamedTuple):
    """A possible board. Its numbers get their meaning only once the rest of the text is known."""

    form: Form
    rows: Sequence[Row]
    clarity: Clarity
    length: int
    numbers: tuple[int, ...] = ()  # a list's entries; each queen's row and column; a grid's heading

    @property
    def line(self) -> int:
        return self.rows[0].line


class Found(NamedTuple):
    """A board that was read, with the line where it starts."""

    position: Position
    line: int
    form: Form
    reading: str  # a sentence on how it was read
    doubt: str = ""  # a sentence on what else it could mean


class PassedOver(NamedTuple):
    """A line that might be a board, but is damaged, or not written as the others are."""

    line: int
