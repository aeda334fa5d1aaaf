"""Starting Qt, or saying in one line why it cannot start here."""

import os
import signal
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from queens_gui.errors import InputError
from queens_gui.ui.common import heap

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

END_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
"""The system's requests to end. Windows has only the first."""
PLACE = "QUEENS_TUTOR_PLACE"
"""The variable in which a window that starts again is told where it was."""

_STYLE = "Fusion"
"""The one style that follows our palette everywhere."""
_HAS_OWN_WINDOWS = sys.platform in ("win32", "darwin")
_WITHOUT_A_SCREEN = (
    "Start it from a desktop, or connect with ssh -X. Without a screen, queens-cli can still"
    " solve, trace, export pictures, verify positions and check programs: see queens-cli --help."
)


def start_qt(argv: Sequence[str]) -> "QApplication":
    """The application, or an InputError that names the cure.

    Where Qt would abort, no exception can get out: the line is printed here, and the status is 2.
    """
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if not _HAS_OWN_WINDOWS and not any(map(os.environ.get, screens)):
        raise InputError(f"There is no display to open a window on. {_WITHOUT_A_SCREEN}")
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler, qWarning
        from PySide6.QtWidgets import QApplication

        from queens_gui.ui.shell.handler_guard import guard_handlers
    except ImportError as error:
        raise InputError(_why_no_import(error)) from error
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    heap.share_between_threads()
    guard_handlers()

    held: list[str] = []

    def hold(kind: QtMsgType, _context: object, message: str) -> None:
        held.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"queens-gui: {_why_no_window(held)}", file=sys.stderr, flush=True)
            os._exit(2)

    previous = qInstallMessageHandler(hold)
    try:
        application = QApplication([*argv, "-style", _STYLE])
    finally:
        qInstallMessageHandler(previous)
    for message in held:
        qWarning(message)
    return application


def _why_no_import(error: ImportError) -> str:
    from importlib.util import find_spec

    cause = " ".join(str(error).split())
    if ".so" in cause and (cure := _libraries_to_install()):
        return cure
    if not find_spec("pip"):  # as in a download, or under uv
        return f"Qt cannot be loaded ({cause}). Unpack or install Queens Tutor again."
    pip = f"{sys.executable} -m pip install"
    if "DLL load failed" in cause:
        return (
            f"Qt cannot be loaded ({cause}). From 6.10 it needs the icuuc.dll of Windows, which"
            " Anaconda's can hide. Use a Python from python.org, or an older Qt:"
            f' {pip} "PySide6-Essentials==6.9.*"'
        )
    return (
        f"Qt cannot be loaded ({cause}). Install it again with:"
        f" {pip} --force-reinstall PySide6-Essentials"
    )


def _why_no_window(messages: Sequence[str]) -> str:
    said = " ".join(" ".join(messages).split())
    wayland_only = "Failed to create wl_display" in said and not os.environ.get("DISPLAY")
    if "could not connect to display" in said or wayland_only:
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        cause = f"The display {display} does not answer." if display else "There is no display."
        return f"{cause} {_WITHOUT_A_SCREEN}"
    # Qt blames libxcb-cursor for every failure, so look at what is really absent.
    if cure := _libraries_to_install():
        return cure
    for setting in ("QT_QPA_PLATFORM", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_PLUGIN_PATH"):
        if value := os.environ.get(setting):
            return f"Qt cannot open a window with {setting}={value}. Unset it, and start again."
    return f"Qt cannot open a window. Installing PySide6-Essentials again may help. It said: {said}"


def _libraries_to_install() -> str:
    """The cure for missing system libraries, or nothing if none is missing."""
    import shutil

    from queens_gui.ui.shell.libraries import FOR_A_WINDOW, missing

    absent = {} if _HAS_OWN_WINDOWS else missing(FOR_A_WINDOW)
    if not absent:
        return ""
    cause = f"Qt needs system libraries that are missing: {', '.join(absent)}."
    if shutil.which("apt-get"):
        return f"{cause} Install them with: sudo apt-get install {' '.join(absent.values())}"
    return f"{cause} Install them with your system's package manager."
