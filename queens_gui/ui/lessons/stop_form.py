"""The fields in which a teacher writes a stop's words, in the editor or in a dialog."""

import string

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.tutor.lessons.bookmark import Bookmark
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.stop_rules import MAX_TEXT, check
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import ENTER_KEYS, Button, column, label, row, set_look, text_in
from queens_gui.ui.lessons.question_form import QuestionForm, text_box

_STEPS_AT_EACH_KEY = 3000
"""As much searching as does not hold up typing. Saving checks further."""
# Translators: "solve #3 returns" and "end" are typed as they are, in English.
_A_PLACE = tr("Optional. A place such as solve #3 returns, or end.")
_NAMES = {"note": tr("Note"), "question": tr("Question"), "answer": tr("Answer")}
_TEXTS = {
    "note": tr("What should the class notice? **Bold**, *italic* and `code` work."),
    "question": tr("Optional. It is shown under the note."),
    "answer": tr("Optional. It is shown after a right answer, or when PageDown reveals it."),
}


class StopForm(QWidget):
    """The fields for a stop's note, question, answer and last step."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.stop = Stop()
        """With all that has been typed, but a last step only if it is a good one."""
        self._filling = False
        self.summary, self.fault = label(look="heading"), label(look="fault", wrap=True)
        self.checking = QuestionForm()
        self.checking.edited.connect(self._read)
        layout = column(self.summary, gap=4)
        self.texts = {key: text_box(_NAMES[key], hint) for key, hint in _TEXTS.items()}
        for key, field in self.texts.items():
            field.textChanged.connect(self._read)
            layout.addWidget(label(_NAMES[key], "quiet"))
            layout.addWidget(field, 2 if key == "note" else 1)
            if key == "question":
                layout.addWidget(self.checking)
        self.last = QLineEdit(maxLength=MAX_TEXT)
        self.last.setAccessibleName(tr("Last step"))
        self.last.textChanged.connect(self._read)
        self._steps = QWidget()
        self._going_on = label(look="quiet")
        self._steps.setLayout(row(self._going_on, self.last))
        layout.addWidget(self._steps)
        layout.addWidget(self.fault)
        self.setLayout(layout)

    def show_stop(self, stop: Stop) -> None:
        self.stop, self._filling = stop, True
        for key, field in self.texts.items():
            field.setPlainText(getattr(stop, key))
        self._going_on.setText(tr("Go on to") if stop.plays_program else tr("Go on to step"))
        self.last.setPlaceholderText(_A_PLACE if stop.plays_program else tr("no further"))
        self.last.setText(str(stop.until or "") if stop.to is None else str(stop.to))
        self.checking.show_stop(stop)
        self._steps.setVisible(stop.view == "watch" or stop.plays_program)
        self._filling = False
        self._report("")

    def _read(self) -> None:
        if self._filling:
            return
        note, question, answer = (
            text_in(field).strip(string.whitespace) for field in self.texts.values()
        )
        stop = self.checking.applied_to(self.stop)
        stop, fault = stop._replace(note=note, question=question, answer=answer), ""
        try:
            stop = stop._replace(right=self.checking.right_answers(stop))
            typed = self.last.text().strip()
            if stop.plays_program:
                stop = stop._replace(until=Bookmark.parse(typed) if typed else None)
            elif (last := dialogs.typed_number(typed)) != stop.to:
                check(Stop(**stop.run._asdict(), step=stop.step, to=last))
                stop = stop._replace(to=last)
            check(stop, _STEPS_AT_EACH_KEY)
        except InputError as error:
            fault = str(error)
        self.stop = stop
        self._report(fault)
        self.edited.emit()

    def _report(self, fault: str) -> None:
        self.summary.setText(self.stop.summary)
        self.fault.setText(fault)
        is_unfinished = self.stop.ask and not self.checking.right.text()  # which is no mistake
        set_look(self.fault, "quiet" if is_unfinished else "fault")
        self.fault.setVisible(bool(fault))


class StopDialog(QDialog):
    """Asks for the words of a new stop."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self.form = context, StopForm()
        add = Button(context, tr("Add the stop"), self._add, "main")
        add.setToolTip(QKeySequence("Ctrl+Enter").toString(QKeySequence.SequenceFormat.NativeText))
        add.setDefault(True)
        buttons = row(None, Button(context, tr("Cancel"), self.reject), add)
        self.setLayout(column(self.form, buttons, margins=(16, 14), gap=12))
        for key in ENTER_KEYS:
            QShortcut(QKeySequence(Qt.Modifier.CTRL | key), self, self._add)

    def ask(self, stop: Stop, lesson: str) -> bool:
        """Show a stop's fields until the user is done. True if the stop is to be added."""
        self.setWindowTitle(tr("Add this moment to “{lesson}”", lesson=lesson))
        self.form.show_stop(stop)
        self.form.texts["note"].setFocus()
        self.resize(QSize(600, 610) * self._context.look.bar_scale)
        return bool(self.exec())

    def reject(self) -> None:
        typed = any(map(text_in, self.form.texts.values())) or self.form.stop.choices
        if not typed or dialogs.ask(
            self, tr("Discard what you typed for this stop?"), tr("Discard")
        ):
            super().reject()

    def _add(self) -> None:
        if not self.form.fault.text():
            self.accept()
