"""A small editor for Python: line numbers, colours, indenting, and a marked line."""

import re

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from queens_gui.i18n import tr
from queens_gui.tracing.source import LARGEST
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.widgets import ENTER_KEYS, PAGE_KEYS, claims, file_in, text_in
from queens_gui.ui.my_code.highlighting import highlight
from queens_gui.ui.shell.session import Session

_Move, _KEEP = QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor
_INDENT = 4
_OPENS_BLOCK = re.compile(r"[^#]*:\s*(#.*)?$")
_ENDS_BLOCK = re.compile(r"\s*(return|pass|break|continue|raise)\b.*(?<![(\[{,\\])$")


class CodeEditor(QPlainTextEdit):
    """The text box for a Python program."""

    edited = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._highlighting = session, Job(session.jobs)
        self.text = ""
        self.marked_line: int | None = None
        self.running_line: int | None = None
        self._passing = False
        """Whether Tab brought the focus, and nothing has been done here: then Tab takes it on."""
        self._theme = session.look.theme
        self._gutter = _Gutter(self, session)
        self.setProperty("look", "editor")
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAccessibleName(tr("Your program"))
        self.setAccessibleDescription(tr("Tab indents. Esc leaves the editor."))
        self.setPlaceholderText(
            tr("Type or paste your Python program here, or start from an example or an exercise.")
        )
        self.textChanged.connect(self._follow)
        self.updateRequest.connect(lambda *_: self._gutter.update())
        session.look_changed.connect(session.updates.slot(self, self._restyle))

    def mark(self, line: int | None) -> None:
        """Mark a line as the one at fault, and put the cursor there."""
        self.marked_line = line and min(line, self.blockCount())
        self._shade()
        if line is not None:
            self.go_to_line(line)
            cursor = self.textCursor()
            cursor.movePosition(_Move.Right, n=len(_indent_of(cursor.block().text())))
            self.setTextCursor(cursor)

    def show_running(self, line: int | None) -> None:
        """Shade the line that runs, and bring it into sight. The cursor stays where it is."""
        if line != self.running_line:
            self.running_line, bar = line, self.verticalScrollBar()
            self._shade()
            if line is not None and not 0 < line - bar.value() < bar.pageStep():
                bar.setValue(line - bar.pageStep() // 2)

    def go_to_line(self, line: int) -> None:
        """Put the cursor at the start of a line, in the middle of the editor."""
        block = self.document().findBlockByNumber(max(1, min(line, self.blockCount())) - 1)
        self.setTextCursor(QTextCursor(block))
        self.centerCursor()

    def event(self, event: QEvent) -> bool:
        if claims(event, PAGE_KEYS):
            event.setAccepted(not self._session.in_lesson)  # then they are the clicker's
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._passing = event.reason() in reasons
        super().focusInEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self._passing and QWidget.focusNextPrevChild(self, forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._passing = False
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        self._passing &= key == Qt.Key.Key_Shift
        start = QTextCursor(self.document())
        start.setPosition(cursor.selectionStart())
        start.movePosition(_Move.StartOfBlock, _KEEP)
        before, selected = start.selectedText(), cursor.hasSelection()
        if key in ENTER_KEYS:
            indent = _indent_of(before)
            if _OPENS_BLOCK.match(before):
                indent += self._unit
            elif _ENDS_BLOCK.match(before):
                indent = indent.removesuffix(self._unit)
            self.insertPlainText("\n" + indent)
        elif key == Qt.Key.Key_Backtab or (key == Qt.Key.Key_Tab and selected):
            self._shift_lines(inward=key == Qt.Key.Key_Tab)
        elif key == Qt.Key.Key_Tab:
            self.insertPlainText(self._unit[len(before) % len(self._unit) :])
        elif key == Qt.Key.Key_Backspace and set(before) == {" "} and not selected:
            cursor.movePosition(_Move.Left, _KEEP, (len(before) - 1) % len(self._unit) + 1)
            cursor.removeSelectedText()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if path := file_in(source):
            self._session.drop_file(path)
        elif len((self.text + source.text()).encode(errors="replace")) > LARGEST:
            self._session.notify(
                tr("That is too long: the limit is {limit} MB.", limit=LARGEST // 10**6)
            )
        else:  # web pages indent with spaces that Python does not take
            self.insertPlainText(source.text().replace("\xa0", " ").removeprefix("\ufeff"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_gutter()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            font = self.font()
            font.setFeature(QFont.Tag("calt"), 0)  # no ligatures: == must look like two signs
            self.document().setDefaultFont(font)
            self.setTabStopDistance(_INDENT * QFontMetricsF(font).horizontalAdvance(" "))
            self._fit_gutter()

    @property
    def _unit(self) -> str:
        """One level of indenting, as this program writes it."""
        first = re.search(r"^(?:def|class|for|if|while)\b.*:\n+(\t| {2,8})\S", self.text, re.M)
        return first[1] if first else " " * _INDENT

    def _shift_lines(self, inward: bool) -> None:
        cursor, unit = self.textCursor(), self._unit
        block = self.document().findBlock(cursor.selectionStart())
        last = self.document().findBlock(cursor.selectionEnd() - cursor.hasSelection())
        cursor.beginEditBlock()
        for _ in range(block.blockNumber(), last.blockNumber() + 1):
            line, indent = QTextCursor(block), _indent_of(block.text())
            if not inward:
                line.movePosition(_Move.Right, _KEEP, min(len(unit), len(indent)))
                line.removeSelectedText()
            elif block.text():
                line.insertText(unit)
            block = block.next()
        cursor.endEditBlock()

    def _shade(self) -> None:
        theme, marks = self._session.look.theme, []
        shades = (self.running_line, theme.accent_soft), (self.marked_line, theme.danger_soft)
        for line, colour in shades:
            if line is not None:
                marks.append(mark := QTextEdit.ExtraSelection())
                mark.cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
                mark.format.setBackground(QColor(colour))
                mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections(marks)

    def _follow(self) -> None:
        before, self.text = self.text, text_in(self)
        self._highlight()  # even the same text, pasted over itself, is in new blocks
        if self.text != before:
            self._fit_gutter()
            self.edited.emit()

    def _highlight(self) -> None:
        self._theme = self._session.look.theme
        self._highlighting.start(highlight(self.document(), self.text, self._theme))

    def _restyle(self) -> None:
        if self._theme != self._session.look.theme:
            self._highlight()
            self._shade()

    def _fit_gutter(self) -> None:
        width = self.fontMetrics().horizontalAdvance("0" * (2 + len(str(self.blockCount() + 10))))
        if width != self.viewportMargins().left():  # setting it resizes, which comes back here
            self.setViewportMargins(width, 0, 0, 0)
        text = self.viewport().geometry()
        self._gutter.setGeometry(text.x() - width, text.y(), width, text.height())


class _Gutter(QWidget):
    """The line numbers at the editor's left."""

    def __init__(self, editor: CodeEditor, session: Session) -> None:
        super().__init__(editor)
        self._editor, self._session = editor, session

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme = self._editor, self._session.look.theme
        block, marked = editor.firstVisibleBlock(), editor.marked_line
        width = self.width() - editor.fontMetrics().horizontalAdvance("0")
        with QPainter(self) as painter:
            painter.setFont(editor.font())
            while block.isValid():
                place = editor.blockBoundingGeometry(block).translated(editor.contentOffset())
                if place.top() > self.height():
                    break
                number, height = block.blockNumber() + 1, editor.fontMetrics().height()
                if number == marked:
                    painter.fillRect(QRectF(0, place.top(), self.width(), height), theme.danger)
                painter.setPen(QColor(theme.on_accent if number == marked else theme.quiet))
                room = QRectF(0, place.top(), width, height)
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, str(number))
                block = block.next()


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
