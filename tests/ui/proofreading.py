"""Finding words that are cut short, or are still English in the made-up language."""

import contextlib
import html
import re
from unittest import mock

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTableView,
    QWidget,
)

from queens_gui.drawing.canvas import (
    BODY,
    Canvas,
    line_style,
    paragraph_style,
    text_height,
    text_width,
)
from queens_gui.files import ASSETS
from queens_gui.i18n import current_language
from queens_gui.ui.common.painted_widget import PaintedWidget
from tests.ui.made_up_language import is_made_up

NAMES = """Queens Tutor Python Pseudocode Java Perl PDF JSON CSV English Español Chinese
    Ctrl Shift Space Left Right Up Down Home End PgUp PgDown Enter Esc OK Cancel"""
"""Proper names, and the keys and buttons that Qt names itself."""
NOT_WORDS = re.compile(
    r"<(head|style|script|code|pre|svg)\b.*?</\1>|<span[^>]*(?:Mono|monospace).*?</span>|<[^<>]+>"
    r"|[\w./-]+\.(?:py|toml|txt|pdf|png|gif|html|zip|csv)\b|\s\#\s[a-z(): -]+",
    re.S,
)
"""Code, markup, the names of files, and comments in a quoted line."""
COMMENTS = re.compile(r'""".*?"""|(?:#|//)[^\n]*', re.S)


def words_in(text):
    return set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", text))


class Proofreader:
    def __init__(self):
        self.faults = {}
        """Where each was first seen."""
        self.place = ""
        self.read = set()
        self.is_made_up = current_language().name == "Made-up"
        self._names = words_in(NAMES)
        self.code = ""
        """The program on show, whose own words may be quoted."""
        for listing in (ASSETS / "listings").rglob("*.py"):
            code = listing.read_text(encoding="utf-8")
            self._names |= words_in(COMMENTS.sub("", code))

    def read_text(self, text):
        if text not in self.read and self.is_made_up:
            plain = html.unescape(NOT_WORDS.sub(" ", text)).replace("&", "")
            english = words_in(plain) - self._names
            if english and (english := english - words_in(self.code)):
                self._note(f"unmarked {sorted(english)[:6]}", " ".join(plain.split()))
        self.read.add(text)

    def read_window(self, window):
        """All that a window says: its widgets, what they paint, their tips and its menus."""
        window.grab()
        self.read_text(window.windowTitle())
        for action in window.findChildren(QAction):
            for text in (action.text(), action.toolTip()):
                self.read_text(text)
        for widget in window.findChildren(QWidget):
            if widget.isVisible() and widget.window() is window:
                for text in texts_of(widget):
                    self.read_text(text)
                if isinstance(widget, QLabel | QAbstractButton) and is_cut(widget):
                    self._cut(widget.text())

    @contextlib.contextmanager
    def reading_paint(self):
        line, paragraph = Canvas.text, Canvas.paragraph

        def read_line(canvas, rect, text, ink, style=BODY, align="left"):
            width = text_width(text, line_style(text, style, rect.width()))
            self._read_painted(text, style, width > rect.width() + 0.5)
            line(canvas, rect, text, ink, style, align)

        def read_paragraph(canvas, rect, text, ink, style=BODY, align="left"):
            height = text_height(text, paragraph_style(text, style, rect), rect.width())
            self._read_painted(text, style, height > rect.height() + 1)
            paragraph(canvas, rect, text, ink, style, align)

        with mock.patch.multiple(Canvas, text=read_line, paragraph=read_paragraph):
            yield

    def _read_painted(self, text, style, cut):
        if not style.mono:
            self.read_text(text)
        if cut and (self.is_made_up or not style.mono):  # else it cannot be told from code
            self._cut(text)

    def _cut(self, text):
        """Code and the user's own texts can be of any length, so only our words count."""
        if is_made_up(text) or not self.is_made_up:
            self._note("cut short", " ".join(NOT_WORDS.sub(" ", text).split()))

    def _note(self, fault, text):
        self.faults.setdefault(f"{fault}: {text[:150]}", self.place)


def texts_of(widget):
    yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTableView):
        model = widget.model()
        for column in range(model.columnCount()):
            yield str(model.headerData(column, widget.horizontalHeader().orientation()) or "")
            yield from (str(model.index(r, column).data() or "") for r in range(model.rowCount()))
    elif isinstance(widget, PaintedWidget):
        spots = list(widget.spots())
        yield from map(widget.tip, spots[:1] + spots[-1:])


def is_cut(widget):
    """Whether it is too small for its text, or reaches out of something that does not scroll."""
    if isinstance(widget, QLabel) and widget.wordWrap():
        too_small = widget.height() < widget.heightForWidth(widget.width())
    else:
        too_small = widget.width() < widget.sizeHint().width()
    place, parent = widget.rect(), widget
    while not (too_small or parent.isWindow()):
        place = QRect(parent.mapToParent(QPoint()) + place.topLeft(), place.size())
        parent = parent.parentWidget()
        if isinstance(parent.parentWidget(), QScrollArea):
            return place.right() > parent.width()
        too_small = not parent.rect().contains(place)
    return too_small
