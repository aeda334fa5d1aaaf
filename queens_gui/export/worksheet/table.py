"""A table that the class fills in, over as many pages as it takes."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from PySide6.QtCore import QRectF

from queens_gui.drawing.canvas import Canvas, Draw, fitted, inset
from queens_gui.drawing.theme import TextStyle
from queens_gui.export.paper import PRINT
from queens_gui.export.worksheet.sheet import BODY, Section

MOST_ROWS = 200
_PITCH = 27
_EXAMPLES = 2
"""So many rows are filled in already."""


class FillInTable(NamedTuple):
    """A table as the key has it. The last head spans all the columns that are left."""

    widths: Sequence[float]
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]
    given: int
    """How many cells of an example the class is given."""

    def sections(
        self, title: str, task: str, above: Draw | None = None, top: float = 0
    ) -> list[Section]:
        """Its pages. On the first it begins `top` down, under what `above` paints."""

        def paint(first: int, canvas: Canvas, key: bool) -> None:
            y = 0 if first else top
            if above and not first:
                above(canvas)
            last = len(self.heads) - 1
            spans = [*self.widths[:last], sum(self.widths[last:])]
            _paint_row(canvas, y, spans, self.heads, head=True)
            for number, row in enumerate(self.rows[first : first + rows_under(y)], first):
                y += _PITCH
                shown = row if key else row[: self.given] if number < _EXAMPLES else ()
                _paint_row(canvas, y, self.widths, shown)

        firsts = (0, *range(rows_under(top), len(self.rows), rows_under(0)))
        return [Section(title, task, partial(paint, first)) for first in firsts]


def rows_under(top: float) -> int:
    return int((BODY.height() - top) / _PITCH) - 1


def _paint_row(
    canvas: Canvas, top: float, widths: Sequence[float], texts: Sequence[str], head: bool = False
) -> None:
    x = BODY.x()
    for width, text in zip(widths, chain(texts, repeat("")), strict=False):
        cell = QRectF(x, BODY.y() + top, width, _PITCH)
        canvas.box(inset(cell, -0.3), PRINT.accent_soft if head else None, PRINT.edge, 0, 0.6)
        style = fitted(text, TextStyle(12, head), width - 4)
        canvas.text(inset(cell, 1, 0), text, PRINT.text, style, "center")
        x += width
