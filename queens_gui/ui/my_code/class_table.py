"""The table of a class's work and its verdicts: Qt's model of it, and its widget."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from queens_gui.grading.checking import GradedWork
from queens_gui.grading.handed_file import HandedFile
from queens_gui.grading.students import own_name
from queens_gui.grading.submissions import Submission
from queens_gui.grading.table import HEADINGS, cells_for_people
from queens_gui.i18n import joined, tr
from queens_gui.tracing.report import VERDICTS
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import PAGE_KEYS, claims, plain_tip
from queens_gui.ui.my_code.verdict import brief

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_COLOURS = {"correct": "good", "wrong": "danger", "cannot-run": "danger", "stopped": "back"}
_COLUMNS = ("student", "verdict", "size", "recursive", "fault", "message")
_WIDTH_OF_FAULT = "n" * 24
_NAME, _VERDICT, _MESSAGE = map(_COLUMNS.index, ("student", "verdict", "message"))
_MOST_WRAPPED = 100
"""Wrapping more messages anew would hold up the resizing of the window."""


class ClassModel(QAbstractTableModel):
    """A row for each student, or each file. The first `len(checked)` have their verdicts."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.by_student = True
        self.submissions: list[Submission] = []
        self.checked: list[GradedWork] = []
        self._texts: list[dict[str, str]] = []

    def set_submissions(self, submissions: list[Submission], by_student: bool) -> None:
        self.beginResetModel()
        self.by_student, self.submissions = by_student, submissions
        self.checked, self._texts = [], []
        self.endResetModel()

    def add(self, grade: GradedWork) -> None:
        """Fill in the next row."""
        row, texts = len(self.checked), cells_for_people(grade)
        look = [tr("Look at line {line}.", line=line) for line in grade.report.suspects[:1]]
        caveats = grade.report.unknown if grade.report.verdict == "correct" else ()
        texts["message"] = joined(brief(texts["message"]), *caveats, *look, brief(texts["note"]))
        self.checked.append(grade)
        self._texts.append(texts)
        self.dataChanged.emit(self.index(row, 0), self.index(row, len(_COLUMNS) - 1))

    def grade(self, row: int) -> GradedWork | None:
        return self.checked[row] if row < len(self.checked) else None

    def file(self, row: int) -> HandedFile:
        """The file that a row's verdict is about, or will be."""
        return grade.file if (grade := self.grade(row)) else self.submissions[row].choices[0]

    def name(self, row: int) -> str:
        return self.submissions[row].student or self.file(row).short_name

    def text(self, row: int, column: int) -> str:
        file = self.file(row)
        if column == _NAME:
            return self.name(row)
        if self.grade(row):
            return self._texts[row][_COLUMNS[column]]
        return str(file.problem or own_name(file)) if column == _MESSAGE and self.by_student else ""

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.submissions)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, way: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if way != Qt.Orientation.Horizontal or role != Role.DisplayRole:
            return None
        by_file = section == _NAME and not self.by_student
        return HEADINGS["file" if by_file else _COLUMNS[section]]

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column = index.row(), index.column()
        if role == Role.DisplayRole:
            return self.text(row, column)
        grade = self.grade(row)
        if role == Role.ToolTipRole and column in (_NAME, _MESSAGE):
            return plain_tip(
                self.file(row).short_name if column == _NAME else self.text(row, column)
            )
        if role == Role.ForegroundRole and column == (_VERDICT if grade else _MESSAGE):
            colour = _COLOURS.get(grade.report.verdict, "quiet") if grade else "quiet"
            return QColor(getattr(self._context.look.theme, colour))
        return None


class ClassTable(QTableView):
    """Shows a `ClassModel`, with each row as high as its message needs."""

    def __init__(self, model: ClassModel) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self._model = model
        self.setModel(model)
        self.setAccessibleName(tr("The class's programs"))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        wrap_soon = QTimer(self, singleShot=True)  # once, however many columns change
        wrap_soon.timeout.connect(self._wrap_again)
        header.sectionResized.connect(lambda: wrap_soon.start())
        model.dataChanged.connect(lambda first: self.resizeRowToContents(first.row()))
        model.modelReset.connect(self._fit)

    def show_sizes(self, shown: bool) -> None:
        self.setColumnHidden(_COLUMNS.index("size"), not shown)

    def sizeHintForRow(self, row: int) -> int:
        return super().sizeHintForRow(row) + self.fontMetrics().height() // 2

    def event(self, event: QEvent) -> bool:
        return claims(event, PAGE_KEYS) or super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _wrap_again(self) -> None:
        for row in range(min(len(self._model.checked), _MOST_WRAPPED)):
            self.resizeRowToContents(row)

    def _fit(self) -> None:
        metrics, rows = self.fontMetrics(), range(self._model.rowCount())
        longest = max((self._model.text(row, _NAME) for row in rows), key=len, default="")
        verdict = max(VERDICTS.values(), key=metrics.horizontalAdvance)
        samples = longest[:36], verdict, "", "", _WIDTH_OF_FAULT
        for column, sample in enumerate(samples):
            heading = self._model.headerData(column, Qt.Orientation.Horizontal)
            widths = (metrics.horizontalAdvance(f"{text}MM") for text in (sample, heading))
            self.setColumnWidth(column, max(widths))
        height = round(metrics.height() * 1.7)
        self.verticalHeader().setMinimumSectionSize(height)
        self.verticalHeader().setDefaultSectionSize(height)
