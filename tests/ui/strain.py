"""Every command, in every view, in a seeded random order, while anything else is going on."""

import contextlib
import random
import time
from collections import Counter
from itertools import cycle
from unittest import mock

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from queens_gui.ui.common import dialogs
from queens_gui.ui.common.painted_widget import PaintedWidget
from queens_gui.ui.features import COMMANDS
from tests.ui.errands import ERRANDS, lay_out_files

PASTED = ["[1, 3, 0, 2]", "Q.Q.\n....\n....\n....", "2 4 1 3\n3 1 4 2\n", "no board here", "a1 b3"]
LEFT_OUT = ("quit", "locale", "print", "credit")
"""Two would close the window, one would reach a real printer, and one needs a translation."""
KEYS = ["Left", "Right", "Up", "Down", "Return", "Space", "Tab", "Backspace", "Delete", "7"]
LONGEST_WAIT = 10
"""Seconds for which an errand waits for its work."""


class Strain:
    """The machine's state is the window's. Each move is one that a user could make just then."""

    def __init__(self, window, folder, seed, errands=ERRANDS):
        self.window, self.session, self.folder = window, window.session, folder
        self.random = random.Random(seed)
        self.fired = {c.name: 0 for c in COMMANDS if not c.name.startswith(LEFT_OUT)}
        self.last = ""
        self.reached = Counter()
        """How many moves have ended in each of the states that are hard to reach."""
        self._errands, self._errand, self._waits_until = cycle(errands), iter(()), 0
        lay_out_files(folder)

    @property
    def commands(self):
        return sum(self.fired.values())

    @contextlib.contextmanager
    def answering(self):
        """Dialogs that wait for an answer get one at random, Cancel included."""
        choose = self.random.choice

        def file_to_open(*_):
            files = sorted(self.folder.glob(choose(["*", "lessons/*", "examples/*"])))
            return choose([None, self.folder / "gone.py", *files])

        def file_to_save(parent, title, name, kinds):
            return choose([None, self.folder / f"saved é.{choose(list(kinds))}"])

        def folder_to_open(parent, title):
            return choose([None, self.folder / choose(["examples", "feedback"])])

        # Whatever it opens it may run or overwrite, so no dialog may lead out of its own folder.
        with (
            contextlib.chdir(self.folder),
            mock.patch.multiple(
                dialogs,
                ask=lambda parent, question, *answers: choose([None, *answers]),
                ask_number=lambda *_: choose([None, 0, 1, 2, 4, 5, 6, 8, 13, 20, 33, 2077, 10**15]),
                file_to_open=file_to_open,
                folder_to_open=folder_to_open,
                file_to_save=file_to_save,
            ),
        ):
            watchman = QTimer(interval=20, timeout=self.close_popups)  # for all other dialogs
            watchman.start()
            yield
            watchman.stop()

    def move(self):
        if self.session.jobs.running and time.monotonic() < self._waits_until:
            self.wait(20)
        else:
            waits = next(self._errand, False)
            self._waits_until = time.monotonic() + LONGEST_WAIT if waits else 0
            if waits is False:
                self.move_at_random()
        self.close_popups()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()

    def move_at_random(self):
        shares = {
            self.command: 80,
            self.click_button: 6,
            self.click_pane: 7,
            self.drag_and_scroll: 2,
            self.press_key: 4,
            self.resize: 0.8,
            self.begin_errand: 0.3,
            lambda: self.wait(self.random.randrange(700)): 0.1,
        }
        self.random.choices(list(shares), list(shares.values()))[0]()

    def begin_errand(self):
        self._errand = next(self._errands)(self)

    def command(self):
        """The less a command has been fired, the likelier it is."""
        names = [name for name in self.fired if self.session.actions[name].isEnabled()]
        least = min(map(self.fired.get, names))
        weights = [1 / (1 + self.fired[name] - least) ** 0.5 for name in names]
        QGuiApplication.clipboard().setText(self.random.choice(PASTED))
        self.fire(*self.random.choices(names, weights))

    def fire(self, name):
        self.last, action = name, self.session.actions[name]
        self.fired[name] += action.isEnabled()
        action.trigger()

    def click_button(self):
        if button := self.any_visible(QAbstractButton):
            self.last = f"button {button.text()}"
            if menu := getattr(button, "menu", lambda: None)():
                menu.popup(button.mapToGlobal(QPoint()))
            else:
                button.click()

    def click_pane(self):
        if pane := self.any_visible(PaintedWidget):
            self.last = f"click in {pane.accessibleName()}"
            at = self.somewhere_in(pane)
            pane.point_at(pane.spot_at(at.toPointF()))
            QTest.mouseClick(pane, Qt.MouseButton.LeftButton, pos=at)

    def drag_and_scroll(self):
        if pane := self.any_visible(PaintedWidget):
            self.last = f"drag in {pane.accessibleName()}"
            start, end = self.somewhere_in(pane), self.somewhere_in(pane)
            QTest.mousePress(pane, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseMove(pane, end)
            QTest.mouseRelease(pane, Qt.MouseButton.LeftButton, pos=end)
            turn = QPoint(0, self.random.randrange(-600, 600))
            plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
            wheel = QWheelEvent(
                end, end, QPoint(), turn, *plain, Qt.ScrollPhase.NoScrollPhase, False
            )
            QApplication.sendEvent(pane, wheel)

    def press_key(self):
        if widget := self.any_visible(
            (PaintedWidget, QLineEdit, QPlainTextEdit, QAbstractItemView)
        ):
            widget.setFocus()
            key = self.random.choice(KEYS)
            self.last = f"{key} in {widget.accessibleName()}"
            QTest.keyClick(widget, Qt.Key[f"Key_{key}"])

    def wait(self, milliseconds):
        self.last = "wait"
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def somewhere_in(self, pane):
        return QPoint(*(self.random.randrange(max(1, n)) for n in (pane.width(), pane.height())))

    def resize(self):
        self.last = "resize"
        self.window.resize(self.random.randrange(760, 1500), self.random.randrange(540, 900))

    def any_visible(self, kind):
        widgets = self.window.findChildren(QWidget)
        widgets = [w for w in widgets if isinstance(w, kind) and w.isVisible() and w.isEnabled()]
        return self.random.choice(widgets) if widgets else None

    def close_popups(self):
        for popup in QApplication.topLevelWidgets():
            if popup.isVisible() and isinstance(popup, QMenu):
                menu = self.random.choice([popup, *popup.findChildren(QMenu)])
                self.random.choice(menu.actions()).trigger()
                popup.close()
            elif popup.isVisible() and isinstance(popup, QDialog):
                assert not isinstance(popup, QFileDialog)
                self.random.choice((popup.accept, popup.reject))()

    def check(self):
        self.session.updates.flush()  # a timer may have had the last word
        view = self.window.view
        if view.stage and view.stage.isVisible():
            player = view.stage.player
            assert player.scene.step == player.moment.step, self.last
            behind = {name for name, p in view.stage.panes.items() if p.scene is not player.scene}
            if view.stage.board.transition:  # the still panes wait for the step to end
                behind &= {"board", "calls", "code"}
            if player.pace >= 60:  # the panes of text take turns
                behind &= {"board", "calls", "tree"}
            assert not behind, (self.last, behind)
        self.reached.update(state for state, holds in self.states().items() if holds)

    def states(self):
        view = self.window.view
        story, page = getattr(view, "story", None), getattr(view, "class_page", None)
        task = story and story.outcome.task
        return {
            "an exercise's verdict": story and task.exercise,
            "a recursion with no queens": story and view.player.scene.recursion,
            "a question on a program": story and view.predict.question,
            "a lesson's own program": story
            and view.page is view.stop_page
            and view.page.stop.program,
            "a notebook's run": story and task.name == "notebook.py",
            "a checked zip": page
            and page.isVisible()
            and page.model.checked
            and page.root.is_file(),
            "a web page saved": self.window.notices.words.text().endswith(".html."),
        }
