"""Syntax colours for the editor, worked out a few lines at a time between frames."""

from pygments.lexers import get_lexer_by_name
from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QTextBlock, QTextDocument, QTextLayout

from queens_gui.drawing.code import ink_of
from queens_gui.drawing.theme import Theme
from queens_gui.search.work import Progress, Work

_MOST_CHARACTERS = 100_000
_WIDEST = 500

Span = tuple[int, int, str]
"""A start and a length, in Qt's units, and a colour."""


def highlight(document: QTextDocument, text: str, theme: Theme) -> Work[None]:
    """Colour a document. All of it is read, since one quote mark can change all that follows."""
    block, at = document.firstBlock(), 0
    spans: list[Span] = []
    tokens = get_lexer_by_name("Python").get_tokens_unprocessed(text[:_MOST_CHARACTERS] + "\n")
    for _, token, word in tokens:
        ink = ink_of(token)
        for number, part in enumerate(word.split("\n")):
            if number:
                _paint(document, block, spans)
                block, at, spans = block.next(), 0, []
            length = len(part.encode("utf-16-le", "replace")) // 2
            if ink != "text" and length and at < _WIDEST:
                spans.append((at, length, getattr(theme, ink)))
            at += length
            yield Progress(0)


def _paint(document: QTextDocument, block: QTextBlock, spans: list[Span]) -> None:
    mark = hash((block.text(), *spans)) % 2**31
    if block.userState() == mark and bool(block.layout().formats()) == bool(spans):
        return
    ranges = [QTextLayout.FormatRange() for _ in spans]
    for made, (start, length, ink) in zip(ranges, spans, strict=True):
        made.start, made.length = start, length
        made.format.setForeground(QColor(ink))
    block.setUserState(mark)
    block.layout().setFormats(ranges)
    with QSignalBlocker(document):  # or colouring would count as an edit
        document.markContentsDirty(block.position(), block.length())
