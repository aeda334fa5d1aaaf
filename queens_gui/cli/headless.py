"""Drawing with Qt in a command that has no screen."""

import locale
import os
import signal
import sys
from contextlib import closing
from typing import TYPE_CHECKING

from queens_gui.errors import InputError
from queens_gui.i18n import current_language, tr
from queens_gui.search.work import Work
from queens_gui.ui.shell.startup import END_SIGNALS, start_qt

if TYPE_CHECKING:
    from queens_gui.drawing.theme import Theme


def prepare_to_draw(theme: str) -> "Theme":
    """Start Qt without a screen, and return the theme of that name."""
    if sys.platform == "win32":  # there the offscreen platform has no fonts, and none is needed
        os.environ["QT_QPA_PLATFORM"] = "windows"
    else:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # a desktop's theme may look for a screen
        if locale.getencoding().lower() != "utf-8":  # Qt would switch too, but with a complaint
            os.environ["LC_ALL"] = "C.UTF-8"
    start_qt(["queens-cli"])
    from PySide6.QtGui import QFont, QFontInfo

    from queens_gui.drawing.fonts import prefer_fonts_of, require_font
    from queens_gui.drawing.theme import THEMES
    from queens_gui.export.paper import PRINT

    if not QFontInfo(QFont()).family():
        raise InputError(tr("This computer has no fonts. Install some, such as fonts-dejavu-core."))
    require_font(current_language())
    prefer_fonts_of(current_language())
    return THEMES.get(theme, PRINT)


def with_signals_held(work: Work[None]) -> Work[None]:
    """Act on Ctrl+C and requests to end only at pauses: Qt cannot take an exception in a call."""
    held: list[int] = []
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, *END_SIGNALS)}
    for number, handler in before.items():
        if handler is not signal.SIG_IGN:
            signal.signal(number, lambda number, _: held.append(number))
    try:
        with closing(work):
            for progress in work:
                if held:
                    raise KeyboardInterrupt
                yield progress
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
