"""Pages are painted in a worker thread, which cancelling stops."""

import io
import threading
from time import monotonic, sleep

import pytest
from PySide6.QtCore import QLineF, QRectF, QSizeF

from queens_gui.drawing.theme import LIGHT
from queens_gui.export.pages import Page, write_picture
from queens_gui.export.request import ExportRequest
from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor.methods import open_run

REQUEST = ExportRequest(open_run(Run(size=4)))
STROKES = {
    "shapes": lambda canvas: canvas.card(QRectF(0, 0, 9, 9)),
    "lines": lambda canvas: canvas.lines([QLineF(0, 0, 9, 9)], LIGHT.text),
}


@pytest.mark.parametrize("stroke", STROKES)
@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_slow_page_does_not_block_and_stops_when_cancelled(qapp, ending, stroke):
    begun, finished = threading.Event(), threading.Event()

    def paint(canvas):
        begun.set()
        deadline = monotonic() + 10
        while monotonic() < deadline:
            STROKES[stroke](canvas)
        finished.set()

    work = write_picture(REQUEST, Page(QSizeF(50, 50), LIGHT, [paint]), ending, io.BytesIO())
    while not begun.is_set():
        next(work)
    work.close()
    assert not finished.is_set()


def test_an_svg_is_never_ended_while_the_window_goes_on(qapp):
    """Qt then connects a signal, which can deadlock with the window's deleting of an object."""
    may_paint, file = threading.Event(), io.BytesIO()
    work = write_picture(
        REQUEST, Page(QSizeF(50, 50), LIGHT, [lambda _: may_paint.wait(10)]), "svg", file
    )
    next(work)
    may_paint.set()
    sleep(0.3)
    assert not file.getvalue()
    finish(work)
    assert file.getvalue().rstrip().endswith(b"</svg>")
