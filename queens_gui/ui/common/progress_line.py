"""A progress bar with its words and a Cancel button."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from queens_gui.i18n import tr
from queens_gui.search.work import Progress
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import Button, label, row


class ProgressLine(QWidget):
    """One line that says how far some work has come."""

    def __init__(self, context: Context, cancel: Callable[[], object]) -> None:
        super().__init__()
        self._words, self._bar = label(look="quiet"), QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self.cancel = Button(context, tr("Cancel"), cancel, "small")
        self.cancel.setToolTip(tr("Cancel (Esc)"))
        self.setLayout(row(self._words, self._bar, self.cancel, gap=10))

    def report(self, title: str, progress: Progress) -> None:
        done, total, _ = progress
        self._bar.setRange(0, 1000 if total else 0)  # no total: a bar that only shows life
        if total:
            self._bar.setUpdatesEnabled(False)  # or it would paint the window in mid-command
            self._bar.setValue(min(1000, 1000 * done // total))
            self._bar.setUpdatesEnabled(True)
        self._words.setText(progress.told(title) if done and not total else f"{title}…")
