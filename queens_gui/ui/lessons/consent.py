"""The question that comes before any of a lesson's own programs is run."""

import shlex

from PySide6.QtWidgets import QDialog, QPlainTextEdit

from queens_gui.i18n import tr
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.programs import LessonProgram
from queens_gui.tutor.lessons.shipped_lessons import foreign_programs
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import Button, column, label, row

_WARNING = tr(
    "This lesson has code of its own, shown below. It runs with your rights, and not in a "
    "sandbox, so it can do all that you can. Allow it only if you trust it."
)


class Consent:
    """The programs that the user has allowed, or has run themselves, since the window opened."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._allowed: set[LessonProgram] = set()

    def allow(self, *programs: LessonProgram) -> None:
        self._allowed.update(program.content for program in programs)

    def lacking(self, lesson: Lesson) -> list[LessonProgram]:
        return [each for each in foreign_programs(lesson) if each.content not in self._allowed]

    def ask(self, lesson: Lesson) -> bool:
        """Whether all of a lesson's programs may run. The user is shown any that are new."""
        if programs := self.lacking(lesson):
            dialog = ConsentDialog(self._context, lesson.name, programs)
            if dialog.exec():
                self.allow(*programs)
            dialog.deleteLater()
        return not self.lacking(lesson)


class ConsentDialog(QDialog):
    """Shows programs in full. Enter declines, and a clicker's keys only scroll."""

    def __init__(self, context: Context, lesson: str, programs: list[LessonProgram]) -> None:
        super().__init__(context.window)
        self.setWindowTitle(tr("Run the code in “{lesson}”?", lesson=lesson))
        self.code = QPlainTextEdit("\n\n".join(map(_in_full, programs)), readOnly=True)
        self.code.setProperty("look", "editor")
        self.code.setAccessibleName(tr("The lesson's code"))
        decline = Button(context, tr("Do not run it"), self.reject)
        decline.setDefault(True)
        buttons = row(None, decline, Button(context, tr("Allow it to run"), self.accept, "main"))
        parts = label(_WARNING, wrap=True), (self.code, 1), buttons
        self.setLayout(column(*parts, margins=(16, 14), gap=12))
        self.resize(round(720 * context.look.bar_scale), round(560 * context.look.bar_scale))


def _rule(title: str) -> str:
    return f"──── {title} ────"


def _in_full(program: LessonProgram) -> str:
    """A program with all that it is given. No character in it can hide or reorder others."""
    parts = [_rule(program.name), program.code.rstrip()]
    if program.call:
        parts += [_rule(tr("Call to make")), program.call]
    if program.arguments:
        parts += [_rule(tr("Arguments")), shlex.join(program.arguments)]
    if program.input:
        parts += [_rule(tr("Text for input()")), program.input.rstrip()]
    text = "\n".join(parts)
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)
