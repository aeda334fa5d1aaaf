"""A canvas that notes what is painted on it, so that a test can read it as a person would."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from queens_gui.drawing.canvas import BODY, Canvas, around, line_style, text_width
from queens_gui.drawing.theme import LIGHT

_LARGEST_MARK = 10


class Mark(NamedTuple):
    shape: str
    hollow: bool
    rect: QRectF


class Transcript(Canvas):
    def __init__(self, painter):
        super().__init__(painter, LIGHT)
        self.words, self.cut_short, self.marks, self.strokes = [], [], [], []

    def text(self, rect, text, ink, style=BODY, align="left"):
        style = line_style(text, style, rect.width())
        width = text_width(text, style)
        if width > rect.width() + 0.5:
            self.cut_short.append(text)
        left = rect.x() + (rect.width() - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        top = rect.center().y() - style.size / 2
        self.words.append((text, QRectF(left, top, width, style.size)))

    def dot(self, at, radius, fill, edge=None, width=1):
        self.marks.append(Mark("disc", fill != edge, around(at, 2 * radius)))

    def box(self, rect, fill, edge=None, radius=7, width=1, dashed=False):
        if rect.height() <= _LARGEST_MARK:
            self.marks.append(Mark("square", fill != edge, rect))

    def lines(self, lines, ink, width=1, dashed=False):
        self.strokes += [(line, dashed) for line in lines]

    def place_of(self, text):
        """Where some words stand. Of several alike, the last that was painted."""
        return dict(self.words)[text]

    def shape_before(self, text):
        """The shape of the mark that stands just before some words."""
        words = self.place_of(text)
        before = QRectF(words.x() - 16, words.y(), 16, words.height())
        (shape,) = (mark.shape for mark in self.marks if before.intersects(mark.rect))
        return shape

    def misplaced(self, card):
        """The words that are cut short, leave the card, or run into others."""
        return self.cut_short + [
            text
            for text, rect in self.words
            if not card.contains(rect) or sum(rect.intersects(each) for _, each in self.words) > 1
        ]


def transcribe(paint, rect, *shown):
    image = QImage(rect.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint(transcript := Transcript(painter), rect, *shown)
    return transcript
