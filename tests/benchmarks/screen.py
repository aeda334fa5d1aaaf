"""The real window, open on a real X server, for the benchmarks that need one."""

import contextlib
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from queens_gui.tutor.scene import PANES
from queens_gui.ui.shell.heartbeat import Heartbeat
from queens_gui.ui.shell.startup import start_qt
from tests.screen import x_server


@contextlib.contextmanager
def open_window(width=1920, height=1080):
    with x_server() as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(screen)
        application = start_qt(["queens-gui"])
        from queens_gui.ui.features import create_window  # only now, as in `queens-gui`

        window = create_window(Path(folder) / "settings.ini", Path(folder))
        window.session.preferences.set(panes=frozenset(PANES))
        window.showNormal()
        window.setGeometry(0, 0, width, height)
        QTest.qWaitForWindowExposed(window)
        Heartbeat(window)  # as `queens-gui` does
        try:
            yield window
        finally:
            window.session.stop()
            application.shutdown()


def settle(window):
    """Let all work end, and the counting that a new story begins after a moment."""
    QTest.qWait(200)
    while window.session.jobs.running:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
