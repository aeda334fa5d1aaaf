"""The page on which a lesson is put in order and its words are written."""

from functools import lru_cache

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from queens_gui.i18n import fill, tr, trc
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.lesson_file import MAX_STOPS, MAX_TITLE
from queens_gui.tutor.lessons.stop_rules import MAX_TEXT
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.reload_bar import ReloadBar
from queens_gui.ui.common.widgets import (
    CommandButton,
    MenuButton,
    column,
    label,
    row,
    shrinking_label,
    text_in,
)
from queens_gui.ui.lessons.document import LessonDocument
from queens_gui.ui.lessons.note import document_of
from queens_gui.ui.lessons.question_form import text_box
from queens_gui.ui.lessons.stop_form import StopForm

_NATIVE = QKeySequence.SequenceFormat.NativeText
_HOW = tr(
    "This lesson has no stops yet.\n\n"
    "Go to another tab, and set up what you want to show. "
    "Then press {key}, or choose Teach > Add this moment, and write a note."
)


class LessonEditor(QWidget):
    """The title and the list of stops, beside the form for the chosen one."""

    def __init__(self, context: Context, document: LessonDocument) -> None:
        super().__init__()
        self._document = document
        self.title = QLineEdit(placeholderText=tr("The lesson's title"), maxLength=MAX_TITLE)
        self.title.setAccessibleName(tr("Title"))
        self.title.setProperty("look", "title")
        self.about = QLineEdit(
            placeholderText=tr("What it teaches, in a sentence"), maxLength=MAX_TEXT
        )
        self.about.setAccessibleName(tr("Description"))
        self.recap = text_box(
            tr("Recap"), tr("Optional. What to remember, shown after the last stop.")
        )
        self.state = shrinking_label("quiet")
        self.stops = QListWidget()
        self.stops.setAccessibleName(trc("of a lesson", "Stops"))
        self.stops.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.form = StopForm()
        self._how = label(
            fill(_HOW, key=context.actions["add-stop"].shortcut().toString(_NATIVE)), "", True
        )
        self._how.setAlignment(Qt.AlignmentFlag.AlignCenter)

        export = MenuButton(context, tr("Export the lesson"), "flat")
        export.setText(tr("Export"))
        export.menu().addActions(
            [context.actions[f"export-lesson-{x}"] for x in ("page", "slides")]
        )
        head = row(
            CommandButton(context, "all-lessons", None, "flat", "previous"),
            (self.state, 1),
            export,
            CommandButton(context, "save"),
            CommandButton(context, "save-as"),
            CommandButton(context, "give-lesson", tr("Give it from this stop"), "main", "play"),
        )
        tools = row(
            CommandButton(context, "add-stop", tr("Add…"), "", "plus"),
            CommandButton(context, "stop-up", trc("button: move it up a list", "Up"), "", "back"),
            CommandButton(
                context, "stop-down", trc("button: move it down a list", "Down"), "", "down"
            ),
            None,
            CommandButton(context, "delete-stop", tr("Delete")),
        )
        outline = column(
            self.title,
            self.about,
            (self.stops, 5),
            tools,
            label(tr("Recap"), "quiet"),
            (self.recap, 1),
        )
        both = row((outline, 1), (self.form, 1), (self._how, 1), gap=18)
        page = column(head, both, margins=(14, 12), gap=10)
        self.setLayout(column(ReloadBar(document, document.reload), (page, 1), gap=0))

        self.title.textEdited.connect(self._rename)
        self.about.textEdited.connect(self._rename)
        self.recap.textChanged.connect(self._rename)
        self.stops.currentRowChanged.connect(lambda place: document.change(document.lesson, place))
        self.stops.itemActivated.connect(lambda: context.actions["give-lesson"].trigger())
        self.form.edited.connect(lambda: document.replace(self.form.stop))
        document.changed.connect(self._follow)
        self._follow()

    def _rename(self) -> None:
        document = self._document
        named = document.lesson._replace(
            title=self.title.text(), about=self.about.text(), recap=text_in(self.recap)
        )
        document.change(named, document.chosen)

    def _follow(self) -> None:
        document, lesson = self._document, self._document.lesson
        for field, text in ((self.title, lesson.title), (self.about, lesson.about)):
            if field.text() != text:
                field.setText(text)
                field.home(False)
        if text_in(self.recap) != lesson.recap:
            with QSignalBlocker(self.recap):
                self.recap.setPlainText(lesson.recap)
        state = document.path.name if document.path else tr("Not saved yet")
        if document.path and document.unsaved:
            state = tr("{name}, with unsaved changes", name=state)
        self.state.setText(state)
        with QSignalBlocker(self.stops):
            while self.stops.count() > len(lesson.stops):
                self.stops.takeItem(self.stops.count() - 1)
            self.stops.addItems([""] * (len(lesson.stops) - self.stops.count()))
            for place, stop in enumerate(lesson.stops):
                self.stops.item(place).setText(_entry(place + 1, stop))
            self.stops.setCurrentRow(document.chosen)
        if document.stop and document.stop is not self.form.stop:
            self.form.show_stop(document.stop)
        self.form.setVisible(document.stop is not None)
        self._how.setVisible(document.stop is None)


def _entry(number: int, stop: Stop) -> str:
    return f"{number}. {_plain((stop.note or stop.question)[:200])}\n{stop.summary}"


@lru_cache(maxsize=MAX_STOPS)
def _plain(markdown: str) -> str:
    return " ".join(document_of(markdown).toPlainText().split()) or tr("No note")
