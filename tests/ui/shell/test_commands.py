"""Menus and keys: few of them, with their usual meanings, on any keyboard."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from queens_gui.errors import InputError
from queens_gui.tutor.scene import Board
from queens_gui.ui.features import COMMANDS, FEATURES
from queens_gui.ui.shell.key_positions import meant_keys
from queens_gui.ui.shell.printing import print_on
from tests.marks import mostly_slow

KEYS = [key for command in COMMANDS for key in command.keys.split()]
VIEWS = [feature.name for feature in FEATURES]


def test_there_are_few_menus_and_few_keys(user):
    assert len(user.window.menuBar().actions()) <= 6
    assert len(KEYS) <= 55
    assert len([key for key in KEYS if len(key) == 1 and key.isalpha()]) <= 8
    assert [key for key in KEYS if "Alt" in key] == []  # on a Mac, Option types [, ] and #


def test_a_menu_lists_a_tabs_commands_only_in_that_tab(user):
    def listed():
        (menu,) = (m for m in user.window.findChildren(QMenu) if m.title() == "&Run")
        menu.aboutToShow.emit()
        return {action.text() for action in menu.actions() if action.isVisible()}

    assert "Predict" in listed()
    assert not listed() & {"Hint", "Method on the left", "Run and check", "Lift the pins"}
    user.press("Ctrl+4")
    assert "Method on the left" in listed()
    assert "Predict" not in listed()


@pytest.mark.parametrize("view", VIEWS)
def test_every_command_that_cannot_work_has_a_sentence_that_says_why(user, view):
    user.press(f"view:{view}")
    disabled = [action for action in user.session.actions.values() if not action.isEnabled()]
    assert disabled
    assert [a.text() for a in disabled if a.isVisible() and not a.toolTip().endswith(".")] == []


def test_the_key_or_button_of_such_a_command_says_it(user):
    for key, words in (("Left", "This is the start."), ("H", "“Hint” belongs to the By hand tab.")):
        user.press(key)
        assert user.notice == words
    user.press("End")
    user.click("Step")
    assert user.notice == "This is the last step."


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's codes")
@pytest.mark.parametrize(
    ("typed", "code", "blanks", "solutions"),
    [
        (":", 60, True, 0),
        ("ю", 60, True, 0),
        ("и", 56, True, 0),
        ("т", 57, False, 1),
        ("k", 57, False, 0),
    ],
    ids=["French .", "Russian .", "Russian B", "Russian N", "another Latin letter"],
)
def test_keys_are_known_by_their_place(user, typed, code, blanks, solutions):
    user.press("F5")
    none = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed.upper()), none, code, 0, 0, typed)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    user.wait()
    assert (user.window.blank_screen.isVisible(), user.player.moment.solutions) == (
        blanks,
        solutions,
    )


@pytest.mark.parametrize(("system", "codes"), [("win32", (0x34, 0xBE)), ("darwin", (0, 0x2F))])
def test_the_clickers_dot_is_known_by_each_systems_own_code(monkeypatch, system, codes):
    event = QKeyEvent(
        QEvent.Type.KeyPress, ord(":"), Qt.KeyboardModifier.NoModifier, *codes, 0, ":"
    )
    monkeypatch.setattr(sys, "platform", system)
    assert meant_keys(event) == [QKeySequence(":"), QKeySequence(".")]


def test_a_mac_gives_roles_to_quit_and_the_clipboard_commands_alone(user):
    roles = {action: action.menuRole() for action in user.session.actions.values()}
    assert {a.text(): role for a, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "Quit": QAction.MenuRole.QuitRole,
        **dict.fromkeys(("Cut", "Copy", "Paste", "Select All"), QAction.MenuRole.TextHeuristicRole),
    }


def test_the_edit_menu_acts_on_the_text_being_typed(user):
    user.press("Ctrl+N")
    QTest.keyClicks(user.view.editor, "n = [4]  #")
    user.press("select-all", "cut", "paste")
    assert user.view.editor.text == QGuiApplication.clipboard().text() == "n = [4]  #"
    user.press("Esc", "Ctrl+Z")  # the editor is still what is in front
    assert user.view.editor.text == ""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
@pytest.mark.parametrize("view", mostly_slow(VIEWS, one_in=2))
def test_print_prints_what_is_in_front(user, view, tmp_path):
    def print_to_file():
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.done(dialog.DialogCode.Accepted)

    user.window.views["my-code"].open_example("factorial")
    user.press(f"view:{view}")
    user.until(lambda: view != "solutions" or user.view.board)
    QTimer.singleShot(0, print_to_file)
    user.press("Ctrl+P")
    printed = (tmp_path / "printed.pdf").read_bytes()
    assert printed.count(b"/Type /Page\n") == 1
    assert (b"/Subtype /Image" in printed) == (view in ("compare", "lessons"))
    assert len(printed) > 4000


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
@pytest.mark.parametrize("printout", ["n = 4", Board(4)])
def test_a_print_that_fails_says_so(qapp, tmp_path, printout):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "no such folder" / "a.pdf"))
    with pytest.raises(InputError, match="Nothing was printed"):
        print_on(printer, printout)


@pytest.mark.parametrize("view", mostly_slow(VIEWS, one_in=3))
def test_f1_opens_the_page_for_the_view_in_front(user, view):
    user.press(f"view:{view}", "F1")
    title = user.session.actions[f"view:{view}"].text()
    assert user.window.manual.page.toPlainText().startswith(title)
    assert "<img" in user.window.manual.page.toHtml()


@pytest.mark.parametrize("view", VIEWS)
def test_a_notice_covers_no_button(launch, view):
    user = launch(1024, 600)
    user.press(f"view:{view}")
    user.session.notify("A notice of some length, such as says why a command cannot work here.")
    assert user.notice
    for button in user.window.findChildren(QAbstractButton):
        place = QRect(button.mapTo(user.window, QPoint()), button.size())
        assert not (button.isVisible() and place.intersects(user.window.notices.geometry()))


def test_presenting_shows_no_notice_and_no_button(user):
    user.press("F5")
    assert user.notice == ""
    assert [b.text() for b in user.window.findChildren(QAbstractButton) if b.isVisible()] == []


PRESENTER = """
from unittest import mock
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from queens_gui import app
from queens_gui.ui.common import dialogs

application = QApplication([])
window = app.open_window(app.parse([]))
with mock.patch.object(dialogs, "ask", lambda parent, question, *answers: answers[1]):
    for command in ("present-on", "cancel", "present"):
        window.session.actions[command].trigger()
        QTest.qWait(20)
        print(window.screen().name(), window.isFullScreen())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs XDG's folders")
@pytest.mark.slow
def test_present_takes_the_chosen_screen_from_then_on(tmp_path):
    screens = [
        {"name": name, "x": x, "y": 0, "width": 1280, "height": 800}
        for name, x in (("laptop", 0), ("projector", 1280))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    environment = os.environ | platform | {"XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-c", PRESENTER]
    said = subprocess.check_output(command, env=environment, cwd=tmp_path, text=True)
    assert said.splitlines() == ["projector True", "laptop False", "projector True"]


def test_back_is_enabled_once_playback_has_left_the_start(user):
    user.session.preferences.set(speed=60)
    assert not user.session.actions["back"].isEnabled()
    user.session.player.play()
    user.until(lambda: user.step > 20)
    assert user.session.player.playing
    assert user.session.actions["back"].isEnabled()
