"""One page of the manual, with pictures that fit it and the matches of a search highlighted."""

import re
from collections.abc import Container
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QImageReader,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from queens_gui.i18n import tr
from queens_gui.ui.shell.manual_format import blocks, format_page, spans

_LONGEST_LINE = 50
"""In heights of a line: longer lines are hard to read."""
_MARGIN = 18
_NEW_LOOK = QEvent.Type.StyleChange, QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange


class ManualPage(QTextBrowser):
    """Shows a page of Markdown from a folder. Only links to `pages`, or to the web, stay links."""

    def __init__(self, folder: Path, pages: Container[str]) -> None:
        self._folder, self._pages = folder, pages
        self._markdown, self._words, self._number = "", "", 0
        self._rendered_in: object = None
        super().__init__(openLinks=False)
        # A bar that came and went would change the pictures' width, and so the need for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_markdown(self, title: str, markdown: str) -> None:
        self.setAccessibleName(tr("Page: {title}", title=title))
        self._markdown = markdown
        self._render()

    def scroll_to_section(self, section: str) -> None:
        """Scroll to the heading that a link such as `#at-the-projector` means, or to the top."""
        self._follow_look()
        top = 0.0
        for block in blocks(self.document()):
            name = re.sub(r"[^\w-]", "", block.text().lower().replace(" ", "-"))
            if block.blockFormat().headingLevel() and name == section:
                self.setTextCursor(QTextCursor(block))
                top = self.document().documentLayout().blockBoundingRect(block).top() - _MARGIN
                break
        self.verticalScrollBar().setValue(round(top))

    def highlight(self, words: str, number: int) -> None:
        """Mark every match of some words, and bring the one with this number to the middle."""
        self._words, self._number = words, number
        palette, matches = QGuiApplication.palette(), matches_in(self.document(), words)
        tint = palette.highlight().color()
        tint.setAlphaF(0.3)
        marks = [QTextEdit.ExtraSelection() for _ in matches]
        for at, (mark, match) in enumerate(zip(marks, matches, strict=True)):
            mark.cursor = match
            mark.format.setBackground(palette.highlight() if at == number else tint)
            if at == number:
                mark.format.setForeground(palette.highlightedText())
        self.setExtraSelections(marks)
        if matches:
            cursor = self.textCursor()
            cursor.setPosition(matches[number].selectionStart())
            self.setTextCursor(cursor)
            bar, middle = self.verticalScrollBar(), self.viewport().height() // 2
            bar.setValue(bar.value() + self.cursorRect().center().y() - middle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._look == self._rendered_in:
            self._fit(self.document())

    def event(self, event: QEvent) -> bool:
        if event.type() in _NEW_LOOK:  # later, since another page may be shown first
            QTimer.singleShot(0, self, self._follow_look)
        return super().event(event)

    def _follow_look(self) -> None:
        if self._markdown and self._look != self._rendered_in:
            scrolled = self.verticalScrollBar().value()
            self._render()
            self.verticalScrollBar().setValue(scrolled)
            self.highlight(self._words, self._number)

    @property
    def _look(self) -> object:
        return self.fontMetrics().height(), QGuiApplication.palette(), self.devicePixelRatioF()

    def _render(self) -> None:
        """Make the whole document before it is shown, or Qt would lay it out at every change."""
        self._rendered_in = self._look
        old, document = self.document(), QTextDocument(self, undoRedoEnabled=False)
        document.setDefaultFont(self.font())
        document.setMarkdown(self._markdown)
        document.setDocumentMargin(_MARGIN)
        document.setTextWidth(self.viewport().width())  # or a scroll bar would come and go
        format_page(document, self.fontMetrics().height(), self._pages)
        self._fit(document)
        if old.parent() is self:
            old.deleteLater()
        self.setDocument(document)

    def _fit(self, document: QTextDocument) -> None:
        """Centre the text at a readable width, and scale each picture to the screen's pixels."""
        room, ratio = self.viewport().size(), self.devicePixelRatioF()
        width = min(room.width() - 2 * _MARGIN, _LONGEST_LINE * self.fontMetrics().height())
        frame = document.rootFrame().frameFormat()
        frame.setLeftMargin((room.width() - width) // 2)
        frame.setRightMargin((room.width() - width) // 2)
        document.rootFrame().setFrameFormat(frame)
        for span, look in spans(document) if "![" in self._markdown else ():
            if look.isImageFormat():
                place = look.toImageFormat()
                picture = _still(self._folder / place.name())
                most = QSize(width, room.height() - 2 * _MARGIN) * ratio
                picture = picture.scaled(
                    picture.size().boundedTo(most.expandedTo(QSize(1, 1))),
                    Qt.AspectRatioMode.KeepAspectRatio,
                    Qt.TransformationMode.SmoothTransformation,
                )
                picture.setDevicePixelRatio(ratio)
                document.addResource(
                    QTextDocument.ResourceType.ImageResource, QUrl(place.name()), picture
                )
                place.setWidth(picture.width() / ratio)
                place.setHeight(picture.height() / ratio)
                span.setCharFormat(place)


def matches_in(document: QTextDocument, words: str) -> list[QTextCursor]:
    """Each place where some words occur, in capitals or not."""
    matches, found = [], document.find(words, 0)
    while not found.isNull():
        matches.append(found)
        found = document.find(words, found)
    return matches


@lru_cache(maxsize=8)
def _still(path: Path) -> QImage:
    """A picture, or the last frame of an animation, which shows what it comes to."""
    reader = QImageReader(str(path))
    for _ in range(reader.imageCount() - 1):
        reader.read()
    return reader.read()
