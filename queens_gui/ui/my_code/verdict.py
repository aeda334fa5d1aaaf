"""A verdict on show: its badge, and its words."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from queens_gui.i18n import tr
from queens_gui.tracing.report import VERDICTS, Report
from queens_gui.ui.common.widgets import set_look

NO_SANDBOX = tr(
    "This is not a sandbox: a program can do all that you can. Run only code that you trust."
)
_LONGEST = 420


def brief(text: str) -> str:
    """A text cut to a length that fits. A program's own error message may be of any length."""
    text = " ".join(text[: 2 * _LONGEST].split())
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


class Badge(QLabel):
    """A verdict's name, on its colour."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        set_look(self, "badge")  # which loads Qt's style class now, and not at the first verdict
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_report(self, report: Report) -> None:
        self.setText(VERDICTS[report.verdict])
        set_look(self, f"badge {report.verdict}")
