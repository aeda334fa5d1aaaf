"""`queens-gui`: its arguments, and the installed program on a real X server."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from queens_gui import app
from queens_gui.ui.common import locations
from tests.marks import mostly_slow
from tests.screen import x_server


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(locations, "settings_file", lambda: tmp_path / "settings.ini")
    (tmp_path / "settings.ini").write_text("[General]\nlocale=en\n")

    def start(*arguments):
        window = app.open_window(app.parse(arguments))
        qtbot.addWidget(window)
        return window

    return start


@pytest.mark.parametrize(
    "arguments",
    [
        *(["--size", size] for size in ("0", "-3", "33", "8.5", "eight")),
        ["--solver", "magic"],
        ["--locale", "klingon"],
        ["--solver", "brute-force", "--size", "9"],
        ["--size", "4", "--step", "173"],
        ["no such file.toml"],
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(start, capsys, arguments):
    assert app.main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert arguments[-1] in line


def test_with_no_terminal_a_refusal_comes_in_a_box(start, monkeypatch):
    told = []

    def dismiss():
        told.append((box := QApplication.activeModalWidget()).text())
        box.accept()

    monkeypatch.setattr(sys, "stderr", None)
    QTimer.singleShot(0, dismiss)
    assert app.main(["no such file.toml"]) == 2
    assert told == ["There is no file no such file.toml."]


def test_with_neither_a_terminal_nor_qt_the_system_shows_the_refusal(monkeypatch):
    told = []
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    monkeypatch.setattr(app.microsoft_windows, "show_error", told.append)
    status = app.main([])
    monkeypatch.undo()
    assert (status, [line[:19] for line in told]) == (2, ["Qt cannot be loaded"])


def test_a_step_in_a_teachers_notes_does_not_depend_on_the_last_size(start, qtbot):
    start("--size", "5").close()
    assert start().session.run.size == 5
    player = start("--step", "2077").session.player
    qtbot.waitUntil(lambda: player.moment.step == 2077)
    assert player.scene.board.solved


@pytest.mark.parametrize("usual", [("--solver", "backtracking"), ("--step", "0")])
def test_naming_the_usual_method_or_step_also_sets_the_last_size_aside(start, usual):
    start("--size", "5").close()
    assert start(*usual).session.run.size == 8


def test_it_can_start_playing_and_presenting(start):
    window = start("--solver", "levels", "--play", "--present")
    assert window.session.player.playing
    assert window.isFullScreen()


def test_a_fault_in_playback_stops_it_and_is_reported_once(start, qtbot, monkeypatch):
    from PySide6.QtWidgets import QMessageBox

    window = start("--play")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    app.report_faults(window)
    for _ in range(3):
        sys.excepthook(ZeroDivisionError, ZeroDivisionError(), None)
    assert len(window.findChildren(QMessageBox)) == 1
    assert not window.session.player.playing


FAULTY_HANDLER = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from queens_gui import app

application = app.start_qt([])
from queens_gui.ui.watch.welcome import PuzzleBoard

PuzzleBoard.spot_at = lambda *_: range(0)[0]
sys.excepthook = lambda kind, *_: (print(kind.__name__), application.quit())
window = app.open_window(app.parse([]))
QTimer.singleShot(0, lambda: QTest.mouseClick(window.view.welcome.board, Qt.LeftButton))
QTimer.singleShot(5000, application.quit)
application.exec()
"""


def test_a_fault_in_an_event_handler_is_reported_and_does_not_crash(tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", FAULTY_HANDLER], env=environment)
    assert said.split()[0] == b"IndexError"


@pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")
@pytest.mark.parametrize("leave", ["ctrl+q", "interrupt"])
def test_the_installed_program_on_a_real_screen(tmp_path, leave):
    program = shutil.which("queens-gui", path=os.path.dirname(sys.executable))  # noqa: PTH120
    stored = tmp_path / "queens-tutor" / "settings.ini"
    with x_server("1280x720") as screen, contextlib.ExitStack() as stack:
        environment = (
            os.environ | screen | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
        )

        def xdotool(*words):
            done = subprocess.run(
                ["xdotool", *words],
                env=environment,
                capture_output=True,
                text=True,
                timeout=60,
                check=True,
            )
            return done.stdout.strip()

        process = subprocess.Popen([program], cwd=tmp_path, env=environment, stderr=subprocess.PIPE)
        stack.enter_context(process)
        stack.callback(process.kill)
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Queens Tutor")
        xdotool("windowfocus", "--sync", window)
        deadline = time.monotonic() + 60
        while not (stored.exists() and "speed=0.5" in stored.read_text()):  # until it hears us
            assert time.monotonic() < deadline
            xdotool("mousemove", "640", "10", "key", "--delay", "200", "s")
        xdotool("key", "n", "ctrl+c", "space", "f")
        while "speed=1\n" not in stored.read_text():
            assert time.monotonic() < deadline
            xdotool("sleep", "0.05")
        process.send_signal(signal.SIGINT) if leave == "interrupt" else xdotool("key", leave)
        assert process.wait(60) == 0
        assert b"Traceback" not in process.stderr.read()


@pytest.mark.parametrize(
    "arguments", mostly_slow(["--step 0", "--play", "--present", "--solver corner"], one_in=2)
)
def test_the_welcome_never_stands_in_the_way(start, arguments):
    assert start().view.welcome.isVisible()
    assert start(*arguments.split()).view.stage.board.isVisible()
