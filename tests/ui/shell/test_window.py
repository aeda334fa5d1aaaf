"""The window as a whole: its commands, its sizes, presenting, and who can use it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QWidget

from queens_gui.drawing.theme import DARK, LIGHT
from queens_gui.tutor.scene import PANES
from queens_gui.ui.features import COMMANDS, FEATURES
from queens_gui.ui.stage import animator
from tests.marks import mostly_slow
from tests.ui.proofreading import is_cut

VIEWS = [feature.name for feature in FEATURES]


def test_every_command_has_a_menu_entry_and_its_tooltip_names_any_key(user):
    in_menus = {a for menu in user.window.menuBar().findChildren(QMenu) for a in menu.actions()}
    for command in COMMANDS:
        action = user.session.actions[command.name]
        assert action in in_menus
        reason = action.isVisible() and command.why_not and command.why_not(user.window)
        assert (reason or action.shortcut().toString()) in action.toolTip(), command.name


def test_no_two_commands_share_a_name_or_a_key(qapp):
    keys = [QKeySequence(key).toString() for command in COMMANDS for key in command.keys.split()]
    assert all(keys)
    assert sorted(keys) == sorted(set(keys))
    assert len({command.name for command in COMMANDS}) == len(COMMANDS)


@pytest.mark.parametrize("size", mostly_slow([[1024, 700], [1280, 680], [3840, 2100]], one_in=3))
def test_no_button_is_squeezed_or_outside_the_window(launch, size):
    user = launch(*size)
    user.wait_for_totals()  # which lengthen a button's text
    for name in VIEWS:
        user.click(f"view:{name}")
        assert (user.window.width(), user.window.height()) == tuple(size)
        for button in user.window.findChildren(QAbstractButton):
            if button.isVisible():
                assert not is_cut(button), (name, button.text())


def test_the_board_uses_the_room_at_4k(launch):
    assert launch(3840, 2100).pane("board").width() > 2.7 * launch(1280, 720).pane("board").width()


def test_one_zoom_scales_every_pane_and_any_pane_can_be_hidden(user):
    user.press("Ctrl++", "Ctrl++")
    assert {pane.scale for pane in user.view.stage.panes.values()} == {1.25}
    user.press(*["Ctrl++"] * 4)
    shown = [pane for pane in user.view.stage.panes.values() if pane.isVisible()]
    assert all(user.view.stage.rect().contains(pane.geometry()) for pane in shown)
    assert "Hide one" in user.notice
    user.press(
        "pane:board", "pane:calls", "pane:tree", "pane:code", "pane:variables", "pane:sentence"
    )
    assert [name for name, pane in user.view.stage.panes.items() if pane.isVisible()] == [
        "sentence"
    ]


def test_a_zoom_that_leaves_out_the_tree_says_why(launch):
    user = launch(1024, 700)
    user.session.preferences.set(panes=frozenset(PANES))
    user.press("step", "zoom-in")
    assert not user.pane("tree").isVisible()
    assert "no room for every pane" in user.notice
    user.press("pane:code", "pane:variables")
    assert user.pane("tree").isVisible()


def test_the_theme_follows_the_system_until_one_is_chosen(user, monkeypatch):
    hints = QGuiApplication.styleHints()
    assert user.session.look.theme == LIGHT
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert user.pane("board").grab().toImage().pixelColor(1, 1).name() == DARK.window
    user.press("theme:light")
    assert user.session.look.theme == LIGHT


@pytest.mark.parametrize("blank", [".", "B"])
def test_a_clicker_presents_steps_blanks_and_leaves(user, blank):
    user.press("F5", "PgDown", "PgDown", "PgUp")
    assert user.window.isFullScreen()
    assert not user.window.top_bar.isVisible()
    user.press(blank)
    assert user.window.grab().toImage().pixelColor(100, 300).name() == "#000000"
    user.press("PgDown")
    assert not user.window.blank_screen.isVisible()
    user.press("Esc", "Esc", "Esc")
    assert user.window.isVisible()
    assert (user.window.isFullScreen(), user.step) == (False, 3)


def test_presenting_ends_when_the_system_ends_full_screen_but_not_when_it_hides_it(user, qtbot):
    user.press("F5", ".")
    as_the_system = user.window.windowHandle().setWindowStates
    as_the_system(Qt.WindowState.WindowMinimized)
    qtbot.wait(300)
    assert user.session.look.presenting
    as_the_system(Qt.WindowState.WindowNoState)
    user.until(lambda: not user.session.look.presenting)
    assert user.window.menuBar().isVisible()
    assert not user.window.blank_screen.isVisible()


@pytest.mark.parametrize("name", VIEWS)
def test_whatever_tab_reaches_has_a_name(user, name):
    user.click(f"view:{name}")
    for widget in user.window.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget


def test_tab_reaches_the_panes_and_enter_presses_a_button(user):
    reached = set()
    while QApplication.focusWidget() is not user.button("show-all"):
        user.press("Tab")
        assert QApplication.focusWidget() not in reached
        reached.add(QApplication.focusWidget())
    assert {user.pane(name) for name in ("board", "calls", "tree", "code")} <= reached
    user.press("Return")
    assert user.session.views.current_name == "solutions"


def test_each_steps_sentence_is_announced(user, monkeypatch):
    heard = []
    monkeypatch.setattr(animator, "announce", lambda _, text: heard.append(text))
    user.press("Right")
    assert heard == ["Row 0, column 0 is safe, so a queen goes there."]


def test_f1_opens_the_manual_and_every_page_of_it(user):
    user.press("F1")
    manual = user.window.manual
    for number in range(manual.contents.count()):
        manual.contents.setCurrentRow(number)
        assert len(manual.page.toPlainText()) > 200


def test_a_view_that_was_hidden_during_a_change_of_look_opens_as_a_new_window_would(launch):
    first = launch()
    first.press("Ctrl+2")
    first.session.preferences.set(theme="dark", zoom=1.25)
    first.press("Ctrl+1")
    first.wait_for_totals()
    seen = first.view.grab().toImage()
    second = launch()
    second.wait_for_totals()
    assert second.session.look.theme is DARK
    assert seen == second.view.grab().toImage()


def test_a_notice_covers_no_control_of_the_player(user):
    user.press("Ctrl+Z")
    notice, controls = user.window.notices, user.view.controls
    assert user.notice
    assert notice.geometry().bottom() < controls.mapTo(user.window, QPoint()).y()
