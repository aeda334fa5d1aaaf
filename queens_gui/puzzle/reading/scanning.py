"""Cutting a text into rows, at its line ends and brackets, a little at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from queens_gui.puzzle.reading.cells import has_failed_cell, rows_of, worded, words_of
from queens_gui.puzzle.reading.model import Gap, Pause, Row
from queens_gui.puzzle.reading.normalizing import normalize
from queens_gui.puzzle.reading.tables import SquareTable, table_headed_by
from queens_gui.puzzle.rules import MAX_SIZE

_CHUNK = 4_000  # holds the largest board on one line, and is read within a frame
_OPEN, _CLOSE = "[({", "])}"
# Groups are atomic, never possessive: Python before 3.11.5 can end a possessive one too late.
_PIECE = re.compile(
    r"""
      (?P<bare> [^\[\](){}\n]+ )
    | \n (?>(?: \ *+ \n )*)
    | [\[({] (?P<inside>
          # An innermost bracket goes on over line ends only where a printer would wrap it.
          [\d\s,.-]*+
        | (?>(?: [^\[\](){}\n]++ | (?<=[,\[({])\n | \n(?=\s{0,99}[\])}]) )*)
      ) [\])}]
    | .
    """,
    re.VERBOSE,
)
_FRAME_LINE = re.compile(r"(?=[\s|:+=─-╿-]+$).*?(?:[=─-╿]|\+-+\+|--[|:]|[|:] ?--|^ *--- --- )")
_LAST_COMMA = re.compile(r"^((?:\s*+[^,]++,)*[^,]++),$")  # after cells that are all filled
_SIZE = re.compile(
    r"""\b(?:size|n)["']?\ {0,2}[:=]?\ {0,2}(\d{1,2})\b(?![\ \t,;]{1,3}[-\d.Q_])
      | \b(\d{1,2})\ ?[x×]\ ?\2\b""",
    re.IGNORECASE | re.VERBOSE,
)


def scan(text: str, left_out: set[int]) -> Iterator[Row | Pause]:
    """The rows of a text. Damaged lines are added to `left_out`."""
    scanner = _Scanner(left_out)
    for chunk in _chunks(text):
        for piece in _PIECE.finditer(normalize(chunk)):
            yield from scanner.read(*piece.group(0, "inside", "bare"))
            yield scanner.line


@dataclass
class _Scanner:
    """Turns pieces of text into rows, and marks each with what came before it."""

    left_out: set[int]
    line: int = 1
    depth: int = 0  # of brackets around other brackets
    gap: Gap = Gap.PROSE
    stated_size: int | None = None
    table: SquareTable | None = None
    # Of the line so far:
    text: str = ""
    words: str = ""
    has_rows: bool = False

    def read(self, piece: str, inside: str | None, bare: str | None) -> Iterator[Row]:
        if piece[0] == "\n":
            yield from self._end_line(blank_follows=len(piece) > 1)
        elif has_failed_cell(piece):
            self._leave_out()
        elif inside is not None:
            self.text = self.text or "[]"
            for row in rows_of(_LAST_COMMA.sub(r"\1", inside.strip())):
                yield self._placed(row, bracketed=True)
        elif bare is None:  # a bracket around other brackets
            self.depth = self.depth + 1 if piece in _OPEN else max(0, self.depth - 1)
            self.gap = max(self.gap, Gap.SPACE)
        elif bare.strip(" ,;\t\"'") and not _FRAME_LINE.match(bare):
            yield from map(self._placed, self._bare_rows(bare))
        elif len(bare) > 2 and not (self.text or self.depth or bare.strip(",;\t")):
            yield self._placed(Row(("",) * (len(bare[:99]) + 1)))  # a spreadsheet's empty cells
        self.line += piece.count("\n")

    def _bare_rows(self, text: str) -> Sequence[Row]:
        if (size := _SIZE.search(text)) and 1 <= int(size[1] or size[2]) <= MAX_SIZE:
            self.stated_size, self.gap = int(size[1] or size[2]), Gap.PROSE
            text = f"{text[: size.start()]} size {text[size.end() :]}"
        self.text, self.words = text, words_of(text) or self.words
        if table := table_headed_by(text):
            self.table = table
            return []
        rows = self.table.read(text) if self.table else rows_of(text)
        if rows is None:
            self._leave_out()
        return rows or []

    def _end_line(self, blank_follows: bool) -> Iterator[Row]:
        if not self.has_rows:
            yield from map(self._placed, worded(self.text, (1,)))
        if self.text and not self.has_rows:
            self.gap = Gap.PROSE
        elif blank_follows or not self.has_rows:
            self.gap, self.depth = max(self.gap, Gap.SPACE), 0
        self.text, self.words, self.has_rows = "", "", False

    def _placed(self, row: Row, bracketed: bool = False) -> Row:
        style = "bracketed" if bracketed and row.style == "plain" else row.style
        words = self.words if bracketed and not row.words else row.words
        gap, self.gap, self.has_rows = self.gap, Gap.NONE, True
        nested = self.depth > 0
        return Row(row.cells, style, words, row.label, self.line, gap, nested, self.stated_size)

    def _leave_out(self) -> None:
        self.left_out.add(self.line)
        self.has_rows = True  # so that the board goes on past it


def _chunks(text: str) -> Iterator[str]:
    """Slices that end at a line end if they can, and never inside an innermost bracket."""
    start = 0
    while len(text) - start > _CHUNK:
        chunk = text[start : start + _CHUNK]
        ends = (chunk.rfind(mark) + 1 for mark in "\n])};, ")
        chunk = chunk[: next(filter(None, ends), _CHUNK)]
        opened, closed = (max(map(chunk.rfind, marks)) for marks in (_OPEN, _CLOSE))
        if opened > max(closed, 0):
            chunk = chunk[:opened]
        yield chunk
        start += len(chunk)
    yield text[start:] + "\n"
