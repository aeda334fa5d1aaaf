"""The page for a class's folder or zip: a table that fills in as the programs are checked."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QLocale, QRegularExpression, Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from queens_gui.files import write_bytes
from queens_gui.grading.checking import GradedWork, check_all, task_for
from queens_gui.grading.feedback import FeedbackFolder
from queens_gui.grading.programs import is_notebook
from queens_gui.grading.submissions import ClassWork, collect
from queens_gui.grading.table import as_csv, listed, tally
from queens_gui.i18n import in_series, joined, tr, trc, trn
from queens_gui.search.work import Progress, Work, run_briefly
from queens_gui.text_file import TextFile
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.task import DEFAULT_SIZE, Task
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.widgets import CommandButton, column, label, row, shrinking_label
from queens_gui.ui.my_code.class_table import ClassModel, ClassTable
from queens_gui.ui.my_code.verdict import NO_SANDBOX

_SIZES = QRegularExpression("[1-9]|[12][0-9]|3[0-2]|")
_QUICK = 0.015
"""Seconds within which a class is opened at once, with no progress shown."""


class ClassPage(QWidget):
    """Checks the work of a class on all cores, and shows the verdicts."""

    chosen = Signal(str, object, object, bool)
    """A row's name, its task, the file to edit or None for a copy, and whether to run it."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.checking, self._opening = Job(context.jobs), Job(context.jobs)
        self._writing = Job(context.jobs, tr("The feedback pages are still being written."))
        self.model = ClassModel(context)
        self.root: Path | None = None
        """The class's folder or zip."""
        self._settings = Task("")
        """What the rows were checked with."""
        self._unsaved = False
        self._scratch: Path | None = None

        self.title, self.words = shrinking_label("name"), label(look="quiet", wrap=True)
        self.size_box = QLineEdit(placeholderText=str(DEFAULT_SIZE))
        self.size_box.setValidator(QRegularExpressionValidator(_SIZES, self))
        self.size_box.setProperty("look", "number")
        self.size_box.setAccessibleName(tr("Board size"))
        self.size_box.setToolTip(
            tr("The N for a program that asks for one, or makes no call itself.")
        )
        self.by_student = _tick_box(
            tr("By student"), tr("One row for each student, not for each file.")
        )
        self.by_student.setChecked(True)
        self.by_student.clicked.connect(self._regroup)
        self.wants_all = _tick_box(
            tr("Must find all"), tr("It is wrong to stop at the first solution.")
        )
        self._for_queens = QWidget()
        self._for_queens.setLayout(
            row(self.wants_all, row(label(tr("Size, if asked"), "quiet"), self.size_box), gap=14)
        )
        self.problem = QComboBox()
        self.problem.setAccessibleName(tr("What the programs should solve"))
        self.problem.addItem(tr("N-Queens"), None)
        for name, exercise in EXERCISES.items():
            self.problem.addItem(exercise.title, name)
        self.problem.currentIndexChanged.connect(self._follow_options)
        self.size_box.textChanged.connect(self._follow_options)
        self.wants_all.toggled.connect(self._follow_options)
        self.table = ClassTable(self.model)
        self.table.activated.connect(lambda index: self._choose(index.row()))
        self.foot = label(look="quiet", wrap=True)
        files = row(
            (self.title, 1),
            CommandButton(context, "edit-program", tr("Editor"), "flat"),
            CommandButton(context, "open-folder", tr("Another class…"), "flat"),
            CommandButton(context, "save", tr("Save as CSV…"), "flat"),
            CommandButton(context, "save-feedback", tr("Save feedback…"), "flat"),
            gap=2,
        )
        options = row(
            (self.words, 1),
            self.by_student,
            self._for_queens,
            self.problem,
            CommandButton(
                context,
                "run-program",
                trc("button: check a class's programs", "Check"),
                "main",
                "play",
            ),
            gap=14,
        )
        self.setLayout(column(files, options, self.table, self.foot, margins=(12, 8)))

    def ask_which(self, open_class: Callable[[Path], object]) -> None:
        """Ask which kind first, since no system's dialog offers both files and folders."""
        context = self._context
        question = tr("Is the class's work in a zip, as from Moodle or Canvas, or in a folder?")
        answer = dialogs.ask(self, question, a_zip := tr("A zip…"), tr("A folder…"))
        if answer == a_zip:
            path = dialogs.file_to_open(context, tr("Open a class's zip"), tr("Zips (*.zip)"))
        else:
            path = dialogs.folder_to_open(context, tr("Open a class's folder")) if answer else None
        if path:
            open_class(path)

    def open(self, root: Path, opened: Callable[[], object] = lambda: None) -> None:
        """List a folder or zip, unless the user would rather keep the table that is here."""
        if self.may_discard():
            self._list(root, opened)

    def check(self) -> None:
        """Go on after a Stop; otherwise look at the class again, and start from the top."""

        def start() -> None:
            self._settings = settings
            self.table.show_sizes(not settings.exercise)
            self.checking.start(self._check())

        assert self.root
        settings = self._options
        if settings == self._settings and 0 < len(self.model.checked) < self.model.rowCount():
            start()
        else:
            self._list(self.root, start)

    def save(self) -> bool:
        name = f"{self.title.text()}.csv"
        path = dialogs.file_to_save(self._context, tr("Save the table"), name, {"csv": tr("Table")})
        if path:
            model = self.model
            text = as_csv(model.checked, model.by_student, _list_separator(QLocale.system()))
            write_bytes(path, TextFile(text, "utf-8-sig", os.linesep).encode())
            self._unsaved = False
            done, total = len(model.checked), model.rowCount()
            self._context.notify(
                tr(
                    "Saved {name}, with {done:,} of {total:,} rows.",
                    name=path.name,
                    done=done,
                    total=total,
                )
            )
        return path is not None

    def save_feedback(self) -> None:
        def write(pages: FeedbackFolder, grades: list[GradedWork], name: str) -> Work[str]:
            for number, grade in enumerate(grades):
                yield Progress(number, len(grades), "pages")
                pages.write(grade)
            return trn(
                "Saved {count:,} page of feedback in {name}.",
                "Saved {count:,} pages of feedback in {name}.",
                len(grades),
                name=name,
            )

        if folder := dialogs.folder_to_open(self._context, tr("Choose a folder for the feedback")):
            name = f"{self.title.text()}-feedback"
            work = write(FeedbackFolder(folder / name), list(self.model.checked), name)
            self._writing.start(work, self._context.notify, tr("Writing feedback"))

    def may_discard(self) -> bool:
        """Ask about verdicts that are not saved. False if the user would rather keep them."""
        question = tr("Save the table of verdicts for {name}?", name=self.title.text())
        return not self._unsaved or dialogs.may_discard(self, question, self.save)

    @property
    def _options(self) -> Task:
        if exercise := self.problem.currentData():
            return Task("", exercise=exercise)
        size = int(self.size_box.text() or 0) or None
        return Task("", size=size, expect="all" if self.wants_all.isChecked() else None)

    def _scratch_folder(self) -> Path:
        """A folder that lasts as long as the page, as the editor's program may import from it."""
        if self._scratch is None:
            self._scratch = Path(tempfile.mkdtemp(prefix="queens-"))
            remove = weakref.finalize(self, shutil.rmtree, self._scratch, ignore_errors=True)
            self.destroyed.connect(lambda: remove())
        return self._scratch

    def _list(self, root: Path, then: Callable[[], object]) -> None:
        def show(work: ClassWork) -> None:
            self._show(root, work, by_student)
            then()

        by_student = self.by_student.isChecked()
        scratch = Path(tempfile.mkdtemp(dir=self._scratch_folder()))
        work = run_briefly(collect([root], scratch, by_student, self.problem.currentData()), _QUICK)
        self._opening.start(work, show, tr("Opening {name}", name=root.name))

    def _regroup(self) -> None:
        """Follow the By student box, which goes back to how it was until the class is listed."""
        assert self.root
        with dialogs.showing_errors(self):
            self.open(self.root)
        self.by_student.setChecked(self.model.by_student)

    def _show(self, root: Path, work: ClassWork, by_student: bool) -> None:
        self.checking.cancel()
        self.root, self._unsaved = root, False
        self.by_student.setChecked(by_student)
        self.model.set_submissions(work.submissions, by_student)
        self.table.selectRow(0)
        self.title.setText(root.resolve().name if root.is_dir() else root.stem)
        left_out = listed([file.short_name for file in work.left_out], most=5)
        omitted = [tr("Left out: {files}.", files=left_out)] if left_out else []
        self.foot.setText("\n".join([*omitted, NO_SANDBOX]))
        if by_student:
            rows = trn("{count:,} student.", "{count:,} students.", len(work.submissions))
        else:
            rows = trn("{count:,} program.", "{count:,} programs.", len(work.submissions))
        self.words.setText(joined(rows, tr("Nothing is run until you press Check.")))

    def _check(self) -> Work[None]:
        model = self.model
        waiting = model.submissions[len(model.checked) :]
        with closing(check_all(waiting, self._settings)) as results:
            for result in results:
                if isinstance(result, GradedWork):
                    self._add(result)
                elif len(model.checked) < model.rowCount():
                    yield Progress(len(model.checked), model.rowCount(), "programs")

    def _add(self, grade: GradedWork) -> None:
        self.model.add(grade)
        self._unsaved = True
        self._sum_up()

    def _follow_options(self) -> None:
        self._for_queens.setHidden(bool(self.problem.currentData()))
        if self.model.checked:
            self._sum_up()

    def _sum_up(self) -> None:
        if self._options != self._settings:
            self.words.setText(tr("These verdicts are for other options. Press Check again."))
            return
        model = self.model
        left = model.rowCount() - len(model.checked)
        unchecked = [tr("Not checked: {n:,}", n=left)] if left else []
        counts = in_series([tally(model.checked), *unchecked])
        # Translators: {counts} is a list such as "Correct: 12, Stopped: 3".
        self.words.setText(tr("{counts}. Double-click a row to see its run.", counts=counts))

    def _choose(self, number: int) -> None:
        """Offer a row's program as it is now. It is run only if it is just as it was checked."""
        grade, file = self.model.grade(number), self.model.file(number)
        with dialogs.showing_errors(self):
            task = task_for(self.model.submissions[number], file, self._settings)
            assert file.path
            is_copy = is_notebook(file.name) or file.path.is_relative_to(self._scratch_folder())
            unchanged = grade is not None and grade.task.source == task.source
            self.chosen.emit(
                self.model.name(number), task, None if is_copy else file.path, unchanged
            )


def _tick_box(text: str, tip: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setToolTip(tip)
    return box


def _list_separator(locale: QLocale) -> str:
    """What Excel expects between a CSV file's cells: a comma, unless that is a decimal mark."""
    swiss = locale.territory() in (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)
    return ";" if locale.decimalPoint() == "," or swiss else ","
