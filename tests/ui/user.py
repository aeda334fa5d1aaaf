"""Someone at the window, with a keyboard and a mouse."""

from unittest import mock

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QMessageBox

from queens_gui.ui.common import dialogs
from queens_gui.ui.features import create_window


def catch_up():
    """Bring the commands, the looks and the panes up to date, as happens before anyone can act."""
    QApplication.sendPostedEvents(None, QEvent.Type.User)


class User:
    def __init__(self, qtbot, settings_file, width, height):
        self.qtbot = qtbot
        self.window = create_window(settings_file, settings_file.parent / "recovery")
        self.session, self.player = self.window.session, self.window.session.player
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(width, height)
        self.window.show()
        self.return_to_window()

    @property
    def view(self):
        return self.window.view

    @property
    def scene(self):
        return self.view.stage.scene

    @property
    def step(self):
        return self.view.player.moment.step

    @property
    def notice(self):
        catch_up()
        words = self.window.notices.words
        return words.text() if words.isVisible() else ""

    def pane(self, name):
        catch_up()
        return self.view.stage.panes[name]

    def press(self, *keys, wait=True):
        """Press keys such as "Ctrl+Z" wherever the focus is, and menu entries such as "seed"."""
        catch_up()
        for key in keys:
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
            if key in self.session.actions:
                self.session.actions[key].trigger()
            else:
                combination = QKeySequence(key)[0]
                QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            if wait:
                self.wait()
            catch_up()

    def choose(self, *commands, wait=True):
        """Choose commands from the menus, by their names."""
        assert set(commands) <= set(self.session.actions)
        self.press(*commands, wait=wait)

    def button(self, text, within=None):
        catch_up()
        buttons = (within or self.window).findChildren(QAbstractButton)
        (found,) = (
            button
            for button in buttons
            if button.isVisible()
            and text in (button.text().strip().replace("&", ""), button.objectName())
        )
        return found

    def click(self, text, within=None):
        """Click the visible button with this text, or for this command."""
        QTest.mouseClick(self.button(text, within), Qt.MouseButton.LeftButton)
        self.wait()

    def point_in(self, surface, spot):
        return (surface.spots()[spot].center() * surface.scale).toPoint()

    def click_spot(self, surface, spot):
        QTest.mouseClick(surface, Qt.MouseButton.LeftButton, pos=self.point_in(surface, spot))
        self.wait()

    def choose_from_popup(self, text):
        (menu,) = (menu for menu in self.window.findChildren(QMenu) if menu.isVisible())
        (action,) = (action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.return_to_window()
        self.wait()

    def set_size(self, size):
        self.fill_in("size", str(size))

    def fill_in(self, key, text):
        """Press a key that opens a dialog, type into it, and press Enter."""

        def reply():
            dialog = QApplication.activeModalWidget()
            QTest.keyClicks(dialog.focusWidget(), text)
            QTest.keyClick(dialog, Qt.Key.Key_Return)

        QTimer.singleShot(0, reply)
        self.press(key)
        if not QApplication.activeModalWidget():
            self.return_to_window()

    def complaint(self):
        """The text of the message box that is open, which is then dismissed."""
        (box,) = (box for box in self.window.findChildren(QMessageBox) if box.isVisible())
        text = box.text()
        box.accept()
        self.return_to_window()
        return text

    def return_to_window(self):
        self.window.activateWindow()
        self.until(lambda: QApplication.activeWindow() is self.window)

    def wait(self):
        """Until nothing that shows progress is left."""
        QApplication.processEvents()
        self.until(lambda: self.session.jobs.foremost is None)

    def wait_for_totals(self):
        self.view.player.start_counting()
        self.until(lambda: self.view.player.counted and not self.view.player.counting)
        self.wait()

    def until(self, condition):
        catch_up()  # which may begin the work that is waited for
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
        catch_up()

    def leave(self):
        """Close the window, dropping unsaved work, and see that it leaves nothing behind."""
        with mock.patch.object(dialogs, "ask", lambda parent, question, *answers: answers[-1]):
            assert self.window.close()
        assert not self.session.jobs.running
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
