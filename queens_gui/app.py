"""`queens-gui`: read the arguments, start Qt, set the language, and open the window.

A module with words is imported only once the language is set, and so never at the top of this one.
"""

import gc
import os
import signal
import sys
import traceback
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from queens_gui.cli.arguments import Parser, whole_number
from queens_gui.cli.streams import printable
from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.search.run import Run
from queens_gui.search.work import Work, run_briefly
from queens_gui.ui.shell import microsoft_windows
from queens_gui.ui.shell.startup import END_SIGNALS, PLACE, start_qt

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from queens_gui.search.timeline import Timeline
    from queens_gui.ui.shell.window import Window


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # nearly all that is made while starting stays, so collecting is wasted time
    try:
        arguments = parse(argv)
        application = start_qt(sys.argv[:1])
        window = open_window(arguments)
    except InputError as error:
        refuse(str(error))
        return 2
    finally:
        gc.freeze()
        gc.enable()
    report_faults(window)
    keep_work_safe(window, application)
    status = application.exec()
    if window.place_to_return_to:
        from queens_gui.ui.shell.restart import start_again

        start_again(window.place_to_return_to, window.language_choice)
    return status


def refuse(cause: str) -> None:
    if sys.stderr:
        print(f"queens-gui: {printable(cause)}", file=sys.stderr)
        return
    # On Windows a program with a window has no terminal, and would just seem not to start.
    try:
        start_qt(sys.argv[:1])
    except InputError:
        microsoft_windows.show_error(cause)
        return
    from queens_gui.ui.common import dialogs

    dialogs.show_error(None, cause).exec()


def parse(argv: Sequence[str] | None) -> Namespace:
    """The arguments, checked as far as they can be without Qt."""
    parser = Parser("queens-gui", description="Watch a recursive search for N queens.")
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a lesson, a Python program or a position",
    )
    add(
        "--size", type=whole_number(1, MAX_SIZE), metavar="N", help="8 at first, then the last used"
    )
    solver = add("--solver", metavar="NAME")
    add("--step", type=whole_number(0), metavar="K", help="open at this step")
    add("--play", action="store_true", help="start playing")
    add("--present", action="store_true", help="start in full screen, in large type")
    add("--locale", metavar="L", help="this time's language: en, es, zh_CN, system or a .po file")
    if {"-h", "--help"} & set(sys.argv[1:] if argv is None else argv):
        from queens_gui.tutor.methods import METHODS

        solver.help = f"one of: {', '.join(METHODS)}"
    arguments = parser.parse_args(argv)
    # A step in a teacher's notes must not depend on the size that was used last.
    if arguments.size is None and (arguments.step is not None or arguments.solver is not None):
        arguments.size = Run().size
    if arguments.solver is None:
        arguments.solver = Run().method
    if arguments.file and not os.path.exists(arguments.file):  # noqa: PTH110 (it never raises)
        raise InputError(f"There is no file {arguments.file}.")
    return arguments


def open_window(arguments: Namespace) -> "Window":
    from queens_gui.catalogues import credit
    from queens_gui.ui.common import language, locations

    in_use = language.adopt(arguments.locale, locations.settings_file())
    window = _show_window(arguments)
    window.language_choice, session = in_use.choice, window.session
    if (said := credit()) and said != session.preferences.last_credit:
        session.preferences.last_credit = said
        session.notify(said)
    session.notify(in_use.notice)
    return window


def _show_window(arguments: Namespace) -> "Window":
    from PySide6.QtGui import QGuiApplication, QIcon

    from queens_gui.files import ASSETS
    from queens_gui.tutor.lessons.lesson import Stop
    from queens_gui.tutor.methods import method_named, open_run
    from queens_gui.ui.common import locations
    from queens_gui.ui.features import create_window

    open_run(Run(method_named(arguments.solver).name, arguments.size or Run().size))
    QGuiApplication.setDesktopFileName("queens-tutor")
    microsoft_windows.claim_taskbar_button()
    QGuiApplication.setWindowIcon(QIcon(str(ASSETS / "queens-tutor.png")))
    window = create_window(locations.settings_file(), locations.recovery_folder())
    session = window.session
    session.open(Run(arguments.solver, arguments.size or session.run.size))
    run_briefly(_check_step(session.player.timeline, arguments.step or 0), seconds=1).close()
    if arguments.file:
        window.open_file(arguments.file)
    window.show()
    window.present(arguments.present)
    if place := os.environ.pop(PLACE, ""):
        from queens_gui.ui.shell.restart import resume

        resume(session, place)
    if arguments.step is not None or arguments.play:
        window.views["watch"].restore(Stop())  # which is the start, with no welcome
        session.player.seek(
            arguments.step or 0, then=session.player.play if arguments.play else None
        )
    return window


def _check_step(timeline: "Timeline", step: int) -> Work[None]:
    """Refuse a step past the end. If that takes long to learn, the window says so instead."""
    if (yield from timeline.seek(step)) is None:
        raise InputError(tr("This search has no step {step:,}. Give a smaller --step.", step=step))


def report_faults(window: "Window") -> None:
    """Let no fault of ours take the window down."""
    from PySide6.QtWidgets import QMessageBox

    from queens_gui.ui.common import dialogs

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        window.session.stop()  # first, or a timer would raise it again sixty times a second
        if isinstance(error, InputError):
            dialogs.show_error(window, str(error))
        elif not window.findChild(QMessageBox):
            details = "".join(traceback.format_exception(kind, error, trace))
            message = tr("Something went wrong in Queens Tutor, so it has paused. Nothing is lost.")
            dialogs.show_error(window, message, details)

    sys.excepthook = report


def keep_work_safe(window: "Window", application: "QApplication") -> None:
    """Lose no unsaved work to a signal or to logging out, and offer what was left last time."""
    from PySide6.QtCore import QTimer

    from queens_gui.ui.shell import unsaved_work
    from queens_gui.ui.shell.heartbeat import Heartbeat

    session = window.session

    def end(status: int) -> None:
        unsaved_work.end(session, keep_copies=True)
        application.exit(status)

    # A handler can interrupt any line of Python, so it only leaves word for Qt's loop.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    for number in END_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda n, _: QTimer.singleShot(0, lambda: end(128 + n)))
    Heartbeat(window)
    # Logging out is announced first, and can still be called off.
    application.commitDataRequest.connect(lambda: unsaved_work.update_recovery_copies(session))
    application.aboutToQuit.connect(lambda: unsaved_work.end(session, keep_copies=True))
    # Once the window has its place on the screen, over which the question then comes.
    QTimer.singleShot(300, window, lambda: unsaved_work.offer_recovery(session))
