"""A range of steps as an animated GIF, which moves just as the window does."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from queens_gui.drawing.board import paint_board
from queens_gui.drawing.calls import paint_calls
from queens_gui.drawing.calm import Calmer
from queens_gui.drawing.canvas import Canvas, Layers, Transition
from queens_gui.drawing.code import paint_code
from queens_gui.drawing.passage import Passage, passage_between
from queens_gui.drawing.theme import LIGHT
from queens_gui.drawing.view import arrange
from queens_gui.export.gif import Gif, palette_of
from queens_gui.export.moments import stops
from queens_gui.export.pages import blank_image
from queens_gui.export.request import ExportRequest
from queens_gui.export.threads import Monitor
from queens_gui.export.view_page import STAGE, VIEW, scenes_and_room, view_page
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tutor.scene import Scene

FASTEST = 30
"""Stops a second. Browsers slow down a GIF that goes much faster."""

# Times are in hundredths of a second, as a GIF has them.
_FRAME = 4
_PAUSE = 150
"""At the first stop, the last, and each solution."""


def write_animation(request: ExportRequest, _ending: str, file: BinaryIO) -> Work[None]:
    moments = yield from stops(request)
    scenes, room = yield from scenes_and_room(request, moments)
    theme, image = request.theme or LIGHT, blank_image(VIEW, request.width or int(VIEW.width()))
    layers: Layers = {}
    calmer, speed = Calmer(), min(request.speed, FASTEST)
    palette = yield from palette_of(theme)
    with QPainter(image) as painter, ThreadPoolExecutor(1) as thread:
        gif, canvas = Gif(file, image.size(), palette), Canvas(painter, theme, layers)
        for number, whole in enumerate(scenes):
            scene = whole.suited_to(request.panes)
            is_last = number == len(scenes) - 1
            time = round(100 / speed)
            if number == 0 or is_last or (scene.board and scene.board.solved):
                time = max(time, min(_PAUSE, 6 * time)) + (_PAUSE if is_last else 0)
            else:
                scene = calmer.calmed(scene, speed, number / speed)
            progress = Progress(number, len(scenes), "stops")
            places = arrange(STAGE, scene, request.panes, room)
            passage = _passage(request, moments[max(0, number - 1)], moments[number])
            for transition, shown_for in _frames(passage, speed, time):
                if transition:  # the other panes keep the last stop until this one is reached
                    _paint_moving(canvas, places, scene, transition)
                else:
                    canvas.fill(QRectF(0, 0, VIEW.width() + 1, VIEW.height() + 1), theme.window)
                    yield progress
                    for paint in view_page(request, scene, room).parts:
                        paint(canvas)
                yield from Monitor(progress).wait_for(thread.submit(gif.add, image, shown_for))
        gif.close()


def _passage(request: ExportRequest, start: Moment, end: Moment) -> Passage | None:
    if not request.motion:
        return None
    scene_of = partial(request.story.scene, options=request.options._replace(tree_limit=1))
    return passage_between(request.story, start, end, scene_of, request.speed)


def _frames(
    passage: Passage | None, speed: float, time: int
) -> Iterator[tuple[Transition | None, int]]:
    """The frames of one stop, each with its duration: the way to it, then the still picture."""
    if passage:
        stop = 100 / speed
        time += round(passage.delay * stop)
        # A slow animation gets longer frames, not more of them.
        frame = max(_FRAME, round(_FRAME / speed))
        for start in range(frame, round(passage.length * stop), frame):
            yield passage.at(start / stop), frame
            time -= frame
    yield None, time


def _paint_moving(
    canvas: Canvas, places: dict[str, QRectF], scene: Scene, transition: Transition
) -> None:
    """Repaint the panes that are animated."""
    for name, paint in (("board", paint_board), ("calls", paint_calls), ("code", paint_code)):
        if name in places and not (name == "board" and scene.table):  # a table stands still
            with canvas.saved(clip=places[name]):
                canvas.fill(places[name].adjusted(-2, -2, 2, 2), canvas.theme.window)
                paint(canvas, places[name], scene, transition)
