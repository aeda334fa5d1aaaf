"""The page that offers the shipped lessons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from queens_gui.i18n import tr
from queens_gui.tutor.lessons.progress import ProgressFile
from queens_gui.tutor.lessons.shipped_lessons import numbered, shipped
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import CommandButton, MenuButton, column, label, row, set_look
from queens_gui.ui.lessons.lesson_card import QUEENS, Give, LessonCard

_PARTS = {
    tr("Optional, before the queens"): range(QUEENS.start),
    tr("The queens"): QUEENS,
    tr("After the queens"): range(QUEENS.stop, 100),
}
"""The headings of the list, and the numbers of the lessons under each."""


class LessonList(QScrollArea):
    """A card for each shipped lesson, under the buttons for one's own."""

    def __init__(
        self, context: Context, progress: ProgressFile, give: Give, copy: Callable[[Path], object]
    ) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._context, self._progress = context, progress
        self.begun = False
        """Whether there is any progress to reset."""
        self.cards = [LessonCard(context, n, lesson, give) for n, lesson in numbered().items()]
        copies = MenuButton(context, tr("Edit a copy"), "")
        for path, card in zip(shipped(), self.cards, strict=True):
            copies.menu().addAction(card.title, partial(copy, path))
        self.to_editor = CommandButton(context, "edit-lesson", tr("Edit my lesson"), "strong")
        self._reset = CommandButton(context, "reset-progress", tr("Reset…"), "flat")
        new = CommandButton(context, "new-lesson", tr("Make your own"), "", "plus")
        self._tools = QWidget()
        self._tools.setLayout(row(self._reset, self.to_editor, copies, new, gap=10))
        opener = CommandButton(context, "open", tr("Open a file…"))
        head = row(label(tr("Lessons"), "title"), None, self._tools, opener, gap=10)
        parts = column(head, margins=(14, 10), gap=6)
        for title, numbers in _PARTS.items():
            if cards := [(card, 1) for card in self.cards if card.number in numbers]:
                parts.addWidget(label(title, "heading"))
            for first in range(0, len(cards), 2):
                parts.addLayout(row(*cards[first : first + 2], gap=8), 1)
        page = QWidget()
        page.setLayout(parts)
        self.setWidget(page)
        context.mode_changed.connect(self._show_tools)
        self._show_tools()
        self.refresh()

    @property
    def next_card(self) -> LessonCard | None:
        """Where to go on: the last lesson that is under way, or else the first unfinished."""
        unfinished = [card for card in self.cards if not card.record.finished]
        under_way = [card for card in reversed(unfinished) if card.record.stop]
        unfinished.sort(key=lambda card: card.number < QUEENS.start)  # the optional one last
        return next(iter(under_way + unfinished), None)

    def refresh(self) -> None:
        for card in self.cards:
            card.show_record(self._progress.of(card.lesson))
        self.begun, upcoming = not self._progress.empty, self.next_card
        self._reset.setVisible(self.begun)
        for card in self.cards:
            set_look(card, "next" if card is upcoming else "")

    def _show_tools(self) -> None:
        """A class has no use for them, and large type leaves no room."""
        self._tools.setHidden(self._context.look.presenting)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()
        if upcoming := self.next_card:
            self.ensureWidgetVisible(upcoming, 0, 0)
