"""The manual, in a window of its own, with its contents and a search of every page."""

import re
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QKeyEvent, QKeySequence, QTextDocument
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from queens_gui.catalogues import ENGLISH
from queens_gui.files import ASSETS
from queens_gui.i18n import current_language, tr, trn
from queens_gui.ui.common.painted_widget import announce
from queens_gui.ui.common.widgets import ENTER_KEYS, column, label, row
from queens_gui.ui.shell.manual_page import ManualPage, matches_in

PAGES = ASSETS / "manual"


class Match(NamedTuple):
    """A place where the words searched for occur: a page, and which of its matches, from 0."""

    page: str
    number: int


class Manual(QDialog):
    """Shows the manual's pages. Its contents are the links on the first one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Queens Tutor manual"))
        links = re.findall(r"\[(.+?)\]\(([\w-]+)\.md\)", _markdown("index"))
        self._titles = {"index": "Contents"} | {page: title for title, page in links}
        self._documents: dict[str, QTextDocument] = {}
        self._listed: list[str] = []
        self._matches: list[Match] = []
        self._current = Match("", 0)

        self.search = QLineEdit(placeholderText=tr("Search the manual"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the manual"))
        self.search.setAccessibleDescription(tr("Enter goes to the next match, Shift+Enter back."))
        self.search.textChanged.connect(self._search)
        self.status = label(look="quiet", wrap=True)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.currentRowChanged.connect(self._choose_row)
        self.page = ManualPage(PAGES, self._titles)
        self.page.anchorClicked.connect(self._follow)

        self.language_note = label(tr("The manual is in English only."), "heading", wrap=True)
        side = column(self.language_note, self.search, (self.contents, 1), self.status)
        self.setLayout(row((side, 2), (self.page, 7), margins=(10, 10), gap=10))
        self.language_note.setHidden(current_language().code == ENGLISH)
        self.setTabOrder(self.search, self.contents)
        self.setTabOrder(self.contents, self.page)
        self.resize(parent.size() * 0.88)
        self._search()

    def open_page(self, name: str) -> None:
        """Show a page such as "using", or a section such as "using#at-the-projector".

        A name that is not in the contents shows the contents.
        """
        page, _, section = name.partition("#")
        self.search.clear()
        self.show()
        self._go_to(Match(page if page in self._titles else "index", 0))
        self.page.scroll_to_section(section)
        self.raise_()
        self.activateWindow()

    def hideEvent(self, event: QHideEvent) -> None:
        """Drop the page on closing, or it would be laid out anew before the next is shown."""
        if not event.spontaneous():
            self._current = Match("", 0)
            self.page.show_markdown("", "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the focused widget has no use for."""
        keys = QKeySequence.StandardKey
        if event.matches(keys.Find):
            self.search.setFocus()
            self.search.selectAll()
        elif event.key() in ENTER_KEYS:
            self._next_match(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.matches(keys.FindNext) or event.matches(keys.FindPrevious):
            self._next_match(1 if event.matches(keys.FindNext) else -1)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.contents.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.page.keyPressEvent(event)
        elif event.matches(keys.Cancel) and self.search.text():
            self.search.clear()
        else:
            super().keyPressEvent(event)

    @property
    def _words(self) -> str:
        return " ".join(self.search.text().split())

    def _search(self) -> None:
        """List the pages that have the words, and go to a match: on this page if it has one."""
        counts = {page: self._count_on(page) for page in self._titles} if self._words else {}
        self._matches = [Match(page, n) for page, count in counts.items() for n in range(count)]
        self._listed = [page for page in self._titles if counts.get(page, True)]
        self.contents.blockSignals(True)
        self.contents.clear()
        for page in self._listed:
            title = self._titles[page]
            self.contents.addItem(f"{title} ({counts[page]:,})" if counts else title)
        self.contents.blockSignals(False)
        page = self._current.page
        self._go_to(Match(page if page in self._listed or not self._listed else self._listed[0], 0))

    def _count_on(self, page: str) -> int:
        if page not in self._documents:
            self._documents[page] = QTextDocument(self)
            self._documents[page].setMarkdown(_markdown(page))
        return len(matches_in(self._documents[page], self._words))

    def _choose_row(self, number: int) -> None:
        if number >= 0 and self._listed[number] != self._current.page:
            self._go_to(Match(self._listed[number], 0))

    def _next_match(self, by: int) -> None:
        if self._matches:
            number = self._matches.index(self._current) + by
            self._go_to(self._matches[number % len(self._matches)])

    def _go_to(self, match: Match) -> None:
        before, self._current = self._current, match
        if match.page != before.page:
            self.page.show_markdown(self._titles[match.page], _markdown(match.page))
        if match.page in self._listed:
            self.contents.setCurrentRow(self._listed.index(match.page))
        self.page.highlight(self._words, match.number)
        self._report()

    def _report(self) -> None:
        """Say how the search stands. A screen reader also hears the match in its paragraph."""
        self.status.setVisible(bool(self._words))
        if self._matches:
            status = tr(
                # Translators: {pages} is "3 pages".
                "Match {number:,} of {count:,}, on {pages}.\nEnter shows the next.",
                number=self._matches.index(self._current) + 1,
                count=len(self._matches),
                pages=trn("{count:,} page", "{count:,} pages", len(self._listed)),
            )
            paragraph = self.page.textCursor().block().text()
            spoken = f"{status} {self._titles[self._current.page]}: {paragraph}"
        else:
            status = spoken = tr("No page has this.\nTry fewer words.") if self._words else ""
        self.status.setText(status)
        if spoken:
            announce(self.search, spoken)

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            page = link.path().removesuffix(".md") or self._current.page
            self.open_page(f"{page}#{link.fragment()}")
        else:
            QDesktopServices.openUrl(link)


def _markdown(page: str) -> str:
    return (PAGES / f"{page}.md").read_text(encoding="utf-8")
