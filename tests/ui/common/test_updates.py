from unittest import mock

from PySide6.QtWidgets import QWidget

from queens_gui.tutor.methods.method import Method
from queens_gui.ui.common.updates import Updates


def test_an_update_is_done_once_and_one_that_it_asks_for_in_the_same_turn(qapp):
    updates, done = Updates(qapp), []

    def styles():
        done.append("styles")

    def buttons():
        done.append("buttons")

    def panes():
        done.append("panes")
        updates.request(buttons)

    for _ in range(3):
        updates.request(panes)
    updates.request(styles, first=True)
    assert done == []
    qapp.sendPostedEvents(updates)
    assert done == ["styles", "panes", "buttons"]


def test_the_update_of_a_hidden_widget_waits_until_it_is_in_sight(qtbot):
    qtbot.addWidget(widget := QWidget())
    updates, done = Updates(widget), []
    updates.slot(widget, lambda: done.append(widget.isVisible()))()
    updates.flush()
    assert done == []
    widget.show()
    updates.flush()
    assert done == [True]


def test_opening_a_stop_makes_no_scene_but_the_one_that_is_shown(user, tmp_path):
    (path := tmp_path / "two.toml").write_text(
        "format = 1\n[[stop]]\nsize = 5\nstep = 9\n[[stop]]\nsize = 6\nstep = 30\nshading = true\n"
    )
    user.window.open_file(path)
    user.wait_for_totals()
    with mock.patch.object(Method, "scene", autospec=True, side_effect=Method.scene) as scene:
        user.press("next-stop", wait=False)
    assert [(call.args[0].run.size, call.args[1].step) for call in scene.mock_calls] == [(6, 30)]


def test_a_hidden_view_makes_no_scene(user):
    user.press("Right", "view:solutions")
    with mock.patch.object(Method, "scene", autospec=True, side_effect=Method.scene) as scene:
        user.press("theme:dark", "shading", "F5")
    assert scene.mock_calls == []
