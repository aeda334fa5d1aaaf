from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from queens_gui.drawing.theme import DARK
from queens_gui.ui.common.painted_widget import PaintedWidget


def type_size(widget):
    return widget.scale if isinstance(widget, PaintedWidget) else widget.font().pixelSize()


def sizes_in_sight(user):
    """Where each widget is, and how large its type."""
    for _ in range(5):  # a layout tells the one around it only at the next turn
        user.wait()
    sizes = [
        (type(widget).__name__, widget.geometry(), type_size(widget))
        for widget in user.window.findChildren(QWidget)
        if widget.isVisible()
    ]
    return sorted(sizes, key=str)


def tour(user):
    """Yield the name of each page, once it is in front."""
    user.wait_for_totals()
    pages = "view:watch", "predict", "whole-tree", "view:by-hand", "view:my-code", "view:lessons"
    for command in (*pages, "on", "on", "explore", "leave-lesson", "new-lesson"):
        user.press(command)
        yield command
    user.press("all-lessons", "view:watch", "predict")
    user.window.views["lessons"].progress.reset()


def test_what_was_hidden_at_a_change_of_look_is_then_as_in_a_window_that_began_with_it(launch):
    user = launch()
    list(tour(user))
    user.press("zoom-out", "zoom-out", "theme:dark")
    changed = [(page, sizes_in_sight(user)) for page in tour(user)]
    fresh = launch()
    assert fresh.session.look == user.session.look
    for page, seen in zip(tour(fresh), changed, strict=True):
        assert (page, sizes_in_sight(fresh)) == seen


def test_a_hidden_widget_waits_for_a_new_look_until_it_is_shown(user):
    bar = user.view.predict_bar
    before = bar.score.font()
    user.press("theme:dark", "zoom-out", "zoom-out")
    assert bar.score.font() == before
    user.press("predict")
    assert bar.score.font().pixelSize() == round(13 * 0.8)
    assert bar.grab().toImage().pixelColor(2, 2).name() == DARK.accent_soft


def test_the_tabs_begin_where_the_menu_bar_ends_at_every_zoom(user):
    for command in ("theme:dark", "zoom-out", "zoom-out", "zoom-reset"):
        user.press(command)
        assert user.window.centralWidget().y() == user.window.menuBar().height()


def test_the_window_behind_the_views_takes_the_theme(user):
    user.press("theme:dark")
    corner = user.view.stage.mapTo(user.window, QPoint(1, 1))
    assert user.window.grab().toImage().pixelColor(corner).name() == DARK.window


def test_a_menu_opens_at_the_size_of_a_new_look(launch):
    def opened_menus(user):
        sizes = []
        for menu in user.window.findChildren(QMenu):
            menu.popup(user.window.pos())
            sizes.append((menu.title(), menu.size(), menu.font().pixelSize()))
            menu.close()
        user.return_to_window()
        return sizes

    user = launch()
    before = opened_menus(user)
    user.press("zoom-out", "zoom-out")
    assert before != opened_menus(user) == opened_menus(launch())
