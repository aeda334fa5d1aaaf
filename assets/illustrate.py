"""Make what the documents take from the program: the pictures, the icon, and the page of keys.

Run it with `python3 assets/launch.py illustrate`. The pictures are in the fonts Inter and
JetBrains Mono, so install those first.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from queens_gui.drawing.canvas import Canvas, inset
from queens_gui.drawing.shapes import queen
from queens_gui.drawing.theme import LIGHT
from queens_gui.export.gif import Gif, palette_of
from queens_gui.files import ASSETS
from queens_gui.search.work import finish
from queens_gui.tracing.bookmarks import step_of
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.lessons.bookmark import Bookmark
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.ui.features import MENUS, create_window
from queens_gui.ui.shell.menus.key_sheet import key_sheet
from queens_gui.ui.shell.startup import start_qt
from queens_gui.ui.shell.window import Window

MANUAL = ASSETS / "manual"


def screenshots(window: Window) -> None:
    """A picture of the first screen, and one for each tab."""
    session, views = window.session, window.views
    session.preferences.set(reduced_motion=True)

    def save(name: str, *commands: str) -> None:
        _perform(window, *commands)
        window.notices.hide()
        window.grab().save(str(MANUAL / f"{name}.png"))

    save("first-screen")
    session.player.seek(2287)
    save("watch", "pane:tree", "pane:variables")
    save("solutions", "pane:tree", "pane:variables", "view:solutions")
    save("compare", "view:compare", "next-solution")
    views["by-hand"].restore(Stop(queens=((0, 0), (1, 4), (2, 7))))
    save("by-hand", "view:by-hand", "hint", "hint")
    window.open_file(ASSETS / "examples" / "forgotten_diagonal.py")
    save("my-code", "run-program", "edit-program")
    window.open_file(ASSETS / "examples" / "fibonacci.py")
    _perform(window, "run-program")
    program = views["my-code"].player
    assert program and isinstance(program.story, ProgramStory)
    program.seek(step_of(program.story, Bookmark("fib", 8)) or 0)
    save("any-recursion")
    window.open_file(ASSETS / "lessons" / "2-the-first-dead-end.toml")
    _perform(window, "next-stop")
    views["watch"].hook.takes_click("board", (1, 1))
    save("lessons")


def animation(window: Window) -> None:
    """Film the window as it plays 4 × 4, until it pauses at the first solution."""
    window.session.resize_board(4)
    _perform(window, "pane:tree")
    with (MANUAL / "four-queens.gif").open("wb") as file:
        gif = Gif(file, window.size(), finish(palette_of(LIGHT)))

        def frame() -> QImage:
            return window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)

        window.session.actions["play"].trigger()
        stage = window.view.stage
        while window.session.player.playing or (stage and stage.board.transition):
            began, image = time.perf_counter(), frame()
            QTest.qWait(40)
            gif.add(image, round(100 * (time.perf_counter() - began)))
        _perform(window)
        gif.add(frame(), 300)
        gif.close()


def icon(path: Path) -> None:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        canvas, tile = Canvas(painter, LIGHT), inset(QRectF(image.rect()), 12)
        canvas.box(tile, LIGHT.accent, radius=48)
        canvas.shape(queen(), inset(tile, 14), LIGHT.on_accent)
    image.save(str(path))


@contextmanager
def _new_window(width: int, height: int) -> Iterator[Window]:
    """The window as a newcomer gets it."""
    with tempfile.TemporaryDirectory() as scratch:
        window = create_window(Path(scratch) / "settings.ini", Path(scratch))
        window.session.preferences.set(theme="light")
        window.showNormal()
        window.resize(width, height)
        yield window
        window.close()


def _perform(window: Window, *commands: str) -> None:
    """Give commands, each when the window has come to rest."""
    for command in commands:
        _perform(window)
        window.session.actions[command].trigger()
    QTest.qWait(300)
    while window.session.jobs.running:
        QTest.qWait(50)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = start_qt(["illustrate"])
    (MANUAL / "keys.md").write_text(key_sheet(MENUS), encoding="utf-8")
    icon(ASSETS / "queens-tutor.png")
    with _new_window(1280, 720) as window:
        screenshots(window)
    with _new_window(1280, 640) as window:
        animation(window)
