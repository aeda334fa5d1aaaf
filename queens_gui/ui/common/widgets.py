"""Small parts from which bars and views are put together. `assets/window.qss` has their looks."""

import html
from collections.abc import Callable, Container, Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from queens_gui.ui.common.context import Context
from queens_gui.ui.common.style import icon, scale_spacing

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A pair is a part with its share of the spare room. None is empty room, with a share of 1."""

PAGE_KEYS = Qt.Key.Key_PageUp, Qt.Key.Key_PageDown
ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter


def row(*parts: Part, margins: tuple[int, int] = (0, 0), gap: int = 6) -> QBoxLayout:
    return _line_up(QBoxLayout.Direction.LeftToRight, parts, margins, gap)


def column(*parts: Part, margins: tuple[int, int] = (0, 0), gap: int = 6) -> QBoxLayout:
    return _line_up(QBoxLayout.Direction.TopToBottom, parts, margins, gap)


def frame(layout: QLayout, look: str = "card") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    """A label that shows plain text, whatever it is given later."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("look", look)
    return made


def set_look(widget: QWidget, look: str) -> None:
    """Change the look of a widget that may have been styled already."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def shrinking_label(look: str, text: str = "") -> QLabel:
    """A label that pushes nothing aside, however long: for a name, or a quiet line that wraps."""
    made = label(text, look, wrap=look == "quiet")
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return made


def notes_card(name: str, *notes: Part) -> QScrollArea:
    """A card of notes, one under another, that scrolls when they do not fit."""
    card = QScrollArea(widgetResizable=True)
    card.setAccessibleName(name)
    card.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    card.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    card.setProperty("look", "notes")
    card.setWidget(frame(column(*notes, None, margins=(16, 14), gap=14), "page"))
    return card


def popup_menu(parent: QWidget) -> QMenu:
    """A menu to pop up once."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def plain_tip(text: str) -> str:
    """A tooltip that wraps, and in which text stays text."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def text_in(box: QPlainTextEdit) -> str:
    """What a box holds. Its own `toPlainText` would turn no-break spaces into plain ones."""
    return box.document().toRawText().replace("\u2029", "\n")


def file_in(data: QMimeData) -> Path | None:
    """The file that is being dropped or pasted, if it is one."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def claims(event: QEvent, keys: Container[int]) -> bool:
    """Take some keys, unmodified, ahead of the window's commands. Call it from `event`."""
    if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
        return False
    plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if claimed := plain and event.key() in keys:
        event.accept()
    return claimed


class Button(QPushButton):
    """A push button that a click never focuses, so that Space and the arrows keep to the player."""

    def __init__(
        self,
        context: Context,
        text: str,
        pressed: Callable[[], object] | None = None,
        look: str = "",
        symbol: str = "",
    ) -> None:
        super().__init__(text, autoDefault=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._context, self._symbol = context, symbol
        self.setText(text)
        self.setProperty("look", look)
        if pressed:
            self.clicked.connect(lambda: pressed())
        if symbol:
            context.look_changed.connect(self._draw_symbol)
            self._draw_symbol()

    def setText(self, text: str) -> None:
        """Set the text, with a thin space beside the symbol, where Qt leaves no room."""
        super().setText(f"\u2009{text}\u2009" if text and self._symbol else text)

    def show_symbol(self, symbol: str) -> None:
        self._symbol = symbol
        self._draw_symbol()

    def trailing(self) -> "Button":
        """Put the symbol after the text."""
        self.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        return self

    def _draw_symbol(self) -> None:
        theme = self._context.look.theme
        inks = {"main": theme.on_accent, "strong": theme.accent}
        drawn = icon(self._symbol, inks.get(self.property("look"), theme.quiet))
        if drawn.cacheKey() != self.icon().cacheKey():  # setting it lays the page out anew
            self.setIcon(drawn)


class CommandButton(Button):
    """A button for a row of the command table."""

    def __init__(
        self, context: Context, name: str, text: str | None = None, look: str = "", symbol: str = ""
    ) -> None:
        self._action: QAction = context.actions[name]
        super().__init__(context, self._action.text() if text is None else text, None, look, symbol)
        self.setObjectName(name)
        self.setAccessibleName(self._action.text())
        self.setCheckable(self._action.isCheckable())
        self.clicked.connect(self._trigger)
        self._action.changed.connect(self._follow)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Answer a click while it is disabled, with the reason."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._context.notify(self.toolTip())
        return False

    def _trigger(self) -> None:
        self._action.trigger()
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setToolTip(self._action.toolTip())
        self.setChecked(self._action.isChecked())
        if self._action.isEnabled():  # which spares Python all of its events
            self.removeEventFilter(self)
        else:
            self.installEventFilter(self)


class MenuButton(Button):
    """A button that drops a menu. Given the name of a `choice`, it offers its options."""

    def __init__(
        self, context: Context, name: str, look: str, command: str = "", options: Iterable[str] = ()
    ) -> None:
        super().__init__(context, name, None, look, "open")
        self.trailing()
        self.setAccessibleName(name)
        menu = QMenu(self, toolTipsVisible=True)
        menu.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setMenu(menu)
        if command:
            self.setObjectName(command)
            self.setToolTip(name)
            menu.addActions([context.actions[f"{command}:{option}"] for option in options])


def _line_up(
    direction: QBoxLayout.Direction, parts: tuple[Part, ...], margins: tuple[int, int], gap: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setProperty("made", [*margins, gap])
    scale_spacing(layout)
    for part in parts:
        inner, share = part if isinstance(part, tuple) else (part, 0)
        if inner is None:
            layout.addStretch(1)
        elif isinstance(inner, QLayout):
            layout.addLayout(inner, share)
        else:
            layout.addWidget(inner, share)
    return layout
