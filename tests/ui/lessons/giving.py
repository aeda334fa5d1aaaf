"""What the tests of lessons share: a short lesson, and ways to answer and to add a stop."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.user import catch_up

SHORT = """format = 1
title = "Short"
[[stop]]
size = 4
step = 4
to = 11
panes = ["board", "calls"]
note = "First **note**"
question = "Where?"
answer = "There."
[[stop]]
size = 4
step = 20
to = 21
predict = true
[[stop]]
size = 6
to = 500
detail = "solutions"
note = "Last"
"""


def panel_of(user):
    catch_up()
    return user.window.views["lessons"].panel


def card(user, number):
    """The card of a shipped lesson, on the list."""
    return next(card for card in user.view.lesson_list.cards if card.number == number)


def start(user, number):
    QTest.mouseClick(card(user, number), Qt.MouseButton.LeftButton)
    user.wait()


def verdict(user):
    label = panel_of(user).verdict
    return label.plain_text if label.isVisible() else ""


def place(user):
    answered = verdict(user).startswith("Answer:")
    stop = panel_of(user).meter.accessibleName()
    return stop, user.step, "answered" if answered else user.scene.asking


def settle(user):
    """Wait until the stop is on show, and any example has run."""
    user.wait()
    user.until(lambda: not user.view.preparing)
    user.wait()


def surface(user, pane):
    return user.view.pane if user.session.views.current_name == "by-hand" else user.pane(pane)


def with_mouse(user, where, what):
    """Answer with a spot of a pane, with the text of a "choice", or with a "number"."""
    box = panel_of(user).question
    if where == "choice":
        QTest.mouseClick(_choice(box, what), Qt.MouseButton.LeftButton)
    elif where == "number":
        QTest.keyClicks(box.number, str(what))
        user.click("Check")
    else:
        user.click_spot(surface(user, where), what)


def with_keyboard(user, where, what):
    """The same, with Tab, the arrows and Enter."""
    box = panel_of(user).question
    if where == "number":
        _tab_to(user, box.number)
        QTest.keyClicks(box.number, str(what))
    elif where == "choice":
        _tab_to(user, _choice(box, what))
    else:
        _tab_to(user, pane := surface(user, where))
        _arrow_to(user, pane, what)
    user.press("Return")


def _choice(box, text):
    (button,) = (b for b in box.choices if b.isVisible() and b.accessibleName() == text)
    return button


def _tab_to(user, widget):
    for _ in range(40):
        if widget.hasFocus():
            return
        user.press("Tab", wait=False)
    raise AssertionError(f"Tab does not reach {widget.accessibleName()}")


def _arrow_to(user, pane, spot):
    spots = pane.spots()
    for _ in range(60):
        if pane.pointed == spot:
            return
        key = "Down"
        if pane.pointed in spots:
            way = spots[spot].center() - spots[pane.pointed].center()
            sideways = "Right" if way.x() > 0 else "Left"
            key = sideways if abs(way.y()) < 1 else "Down" if way.y() > 0 else "Up"
        user.press(key, wait=False)
    raise AssertionError(f"The arrows do not reach {spot}")


def add_moment(user, note, last="", fill=lambda form: None):
    def write():
        dialog = QApplication.activeModalWidget()
        QTest.keyClicks(dialog.focusWidget(), note)
        QTest.keyClicks(dialog.form.last, last)
        fill(dialog.form)
        user.click("Add the stop", dialog)

    QTimer.singleShot(0, write)
    user.press("Ctrl+K")
    user.return_to_window()
