"""The few dialogs that interrupt: errors, questions and files.

Their text is never taken for HTML. Each belongs to the window, since the view that asks may be
hidden.
"""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QInputDialog,
    QMessageBox,
    QWidget,
)

from queens_gui.errors import InputError
from queens_gui.i18n import number, tr
from queens_gui.ui.common.context import Context

TITLE = "Queens Tutor"
_MOST_DIGITS = 40


def show_error(parent: QWidget | None, message: str, details: str = "") -> QMessageBox:
    """Say what went wrong. It returns at once."""
    box = _box(parent, QMessageBox.Icon.Warning, message)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


@contextlib.contextmanager
def showing_errors(parent: QWidget) -> Iterator[None]:
    """Show an InputError from the block to the user, instead of raising it."""
    try:
        yield
    except InputError as error:
        show_error(parent, str(error))


def may_discard(parent: QWidget, question: str, save: Callable[[], bool]) -> bool:
    """Ask about unsaved work. True only if it was saved, or the user let it go."""
    answer = ask(parent, question, keep := tr("Save"), tr("Discard"))
    with showing_errors(parent):
        return save() if answer == keep else answer is not None
    return False


def ask(parent: QWidget, question: str, *answers: str) -> str | None:
    """Ask a question, and return the answer or None for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    chosen = box.clickedButton()
    return next((a for a, button in zip(answers, buttons, strict=True) if button is chosen), None)


def ask_number(parent: QWidget, prompt: str) -> int | None:
    """Ask for a whole number of any size. None is Cancel."""
    text, accepted = QInputDialog.getText(parent.window(), TITLE, prompt)
    return typed_number(text) if accepted else None


def typed_number(text: str) -> int | None:
    """A whole number, grouped or not. None if nothing was typed."""
    separators = ",，" + number(1_000_000).strip("01")[:1]
    digits = "".join(sign for sign in text if not (sign in separators or sign.isspace()))
    if text.strip() and not (digits.isdecimal() and len(digits) <= _MOST_DIGITS):
        raise InputError(
            tr("{text} is not a whole number. Type digits, such as 20.", text=repr(text[:40]))
        )
    return int(digits) if digits else None


def file_to_open(context: Context, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(context.window, title, _start_folder(context), kinds)
    return _chosen(context, name)


def folder_to_open(context: Context, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(context.window, title, _start_folder(context))
    return _chosen(context, name)


def file_to_save(context: Context, title: str, name: str, kinds: Mapping[str, str]) -> Path | None:
    """Ask where to save. `kinds` describes each ending, as in {"png": "Picture"}."""
    endings = {f"{kind} (*.{ending})": ending for ending, kind in kinds.items()}
    dialog = QFileDialog(context.window, title, _start_folder(context))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(endings))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(endings[chosen]))
    dialog.selectFile(name)
    accepted = dialog.exec()
    dialog.deleteLater()
    return _chosen(context, dialog.selectedFiles()[0] if accepted else "")


def _start_folder(context: Context) -> str:
    """The folder that was last used, or else Documents, or else the user's home."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(
        filter(os.path.isdir, (context.preferences.last_folder, documents)), QDir.homePath()
    )


def _chosen(context: Context, name: str) -> Path | None:
    if not name:
        return None
    context.preferences.last_folder = str(Path(name).parent)
    return Path(name)


def strip_icons(dialog: QDialog) -> None:
    """Remove the pictures from Qt's own OK and Cancel, which no button of ours has."""
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, TITLE, text, parent=parent and parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
