"""The place and size of each line of a listing in the code pane."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

from queens_gui.drawing.code_lines import LinePiece, letter_width, shown, wrap
from queens_gui.drawing.theme import TextStyle
from queens_gui.tutor.blocks import indent_of, main_block, side_block
from queens_gui.tutor.listing import Listing
from queens_gui.tutor.scene import Code

_TITLE = 24
"""The room above the cards, for their heading."""

_PADDING = 7
_GAP = 6
_MAIN_SHARE = 0.7
"""The most of the height that a projected function takes, when another block needs room."""
_ROOM_FOR_TWO = 200
"""In less height, the second card could show only a line or two."""


class Sizes(NamedTuple):
    """The sizes of type that a card may use."""

    usual: int
    most: int
    scrolling: int
    """The size of lines that are too many to show at once, and so need not be tiny."""


_WHOLE, _MAIN, _SIDE = Sizes(12, 17, 13), Sizes(20, 30, 16), Sizes(12, 16, 13)
_SMALLEST = 11


class CodeCard(NamedTuple):
    """A card with some lines of a listing, and the places of those that are in sight."""

    rect: QRectF
    listing: Listing
    span: range
    lines: range
    """The part of `span` that is in sight."""
    pitch: float
    style: TextStyle
    gutter: float
    indent: int
    """The indentation that all its lines share, which is left out."""
    pieces: list[list[LinePiece]]
    """Of each line in sight."""

    def strip(self, line: float) -> QRectF:
        """All the rows of a line. A fraction gives a place on the way to the next."""
        place = int(line) - self.lines.start
        rows = len(self.pieces[place])
        above = sum(map(len, self.pieces[:place])) + line % 1 * rows
        top = self.rect.y() + _PADDING + above * self.pitch
        return QRectF(self.rect.x() + 1, top, self.rect.width() - 2, rows * self.pitch)

    def rows(self, line: int) -> list[tuple[LinePiece, QRectF]]:
        row = self.strip(line)
        row.setHeight(self.pitch)
        pieces = enumerate(self.pieces[line - self.lines.start])
        return [(piece, row.translated(0, number * self.pitch)) for number, piece in pieces]

    def column(self, characters: int) -> float:
        left = self.rect.x() + self.gutter
        return left + (characters - self.indent) * letter_width(self.style.size)


def code_cards(rect: QRectF, code: Code, scroll: int = 0) -> list[CodeCard]:
    """One card with the whole listing or, if it is projected, a large one above a small one."""
    listing, room = _as_shown(code), rect.adjusted(0, _TITLE, 0, 0)
    active = code.lines_marked("running", "failed", "answer")
    watched = active + code.lines_marked("waiting")  # at speed, no line is marked as running
    if not code.projected:
        return [_card(room, listing, range(len(listing.lines)), _WHOLE, watched, scroll)]
    main = main_block(listing, watched)
    side = side_block(listing, main, active)
    if side is None or room.height() < _ROOM_FOR_TWO:
        return [_card(room, listing, main.lines, _MAIN, watched, scroll)]
    upper = QRectF(room.x(), room.y(), room.width(), room.height() * _MAIN_SHARE)
    large = _card(upper, listing, main.lines, _MAIN, watched, scroll)
    large.rect.setHeight(sum(map(len, large.pieces)) * large.pitch + 2 * _PADDING)
    room.setTop(large.rect.bottom() + _GAP)
    sizes = _SIDE._replace(most=min(_SIDE.most, int(large.style.size)))
    return [large, _card(room, listing, side.lines, sizes, active, 0)]


def usual_width(code: Code) -> float:
    """The width of the longest line of the first card, in type of the usual size."""
    listing = _as_shown(code)
    span = main_block(listing).lines if code.projected else range(len(listing.lines))
    return letter_width((_MAIN if code.projected else _WHOLE).usual) * _extent(listing, span)[1]


def _card(
    rect: QRectF, listing: Listing, span: range, sizes: Sizes, active: list[int], scroll: int
) -> CodeCard:
    """Fit some lines to a card. If they are too many, keep the first active one in sight."""
    count, height = max(1, len(span)), rect.height() - 2 * _PADDING
    gutter = 18 + 7 * max(2, len(str(len(listing.lines))))
    indent, longest = _extent(listing, span)
    across = int((rect.width() - gutter - 6) / letter_width(100) * 100 / longest)
    down = int(height / count / 1.12)
    if down < sizes.scrolling - 2:  # slightly smaller type is better than scrolling
        down = sizes.scrolling
    size = max(_SMALLEST, min(sizes.most, across, down))
    pieces, tops = _wrapped(listing, span, size, rect.width() - gutter - 4)
    pitch = min(size * 1.75, max(size * 1.12, height / max(1, tops[-1])))
    room = _lines_in(max(1, int(height / pitch + 0.01)), tops)
    line = next((span.index(line) for line in active if line in span), 0)
    # Move by half pages, so that the text stands still while a loop runs.
    half = max(1, room // 2)
    first = max(0, min((line - half // 2) // half * half, count - room))
    first = max(0, min(first + scroll, count - room))
    style, seen = TextStyle(size, mono=True), slice(first, first + room)
    return CodeCard(rect, listing, span, span[seen], pitch, style, gutter, indent, pieces[seen])


@lru_cache(maxsize=8)
def _wrapped(
    listing: Listing, span: range, size: int, width: float
) -> tuple[list[list[LinePiece]], tuple[int, ...]]:
    """The pieces of some lines, and the number of rows above each line and above their end."""
    columns = int(width / letter_width(size)) + _extent(listing, span)[0]
    pieces = [wrap(shown(listing.lines[line]).rstrip(), columns, size) for line in span]
    return pieces, (0, *accumulate(map(len, pieces)))


@lru_cache(maxsize=8)
def _lines_in(rows: int, tops: tuple[int, ...]) -> int:
    """How many lines have room in some rows, whichever of them is the first."""
    full = ((line, top + rows) for line, top in enumerate(tops) if top + rows < tops[-1])
    return max(1, min((bisect(tops, end) - 1 - line for line, end in full), default=len(tops)))


def _as_shown(code: Code) -> Listing:
    return _narrowed(code.listing) if code.projected else code.listing


@lru_cache(maxsize=8)
def _narrowed(listing: Listing) -> Listing:
    """A listing with wide indentation halved, since width is what limits the size of type."""
    indents = {indent_of(line) for line in listing.lines if line.strip()} - {0}
    if min(indents, default=0) < 4:
        return listing
    return listing._replace(lines=tuple(line[indent_of(line) // 2 :] for line in listing.lines))


@lru_cache(maxsize=32)
def _extent(listing: Listing, span: range) -> tuple[int, int]:
    """The indentation that some lines share, and the length of the longest without it."""
    written = [shown(listing.lines[line]) for line in span if listing.lines[line].strip()]
    indent = min(map(indent_of, written), default=0)
    return indent, max(1, max(map(len, written), default=0) - indent)
