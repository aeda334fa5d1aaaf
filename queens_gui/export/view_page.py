"""The whole view under a heading: the page that pictures, slides and animations share."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.canvas import Canvas, Draw, inset, text_width
from queens_gui.drawing.theme import LIGHT, TextStyle
from queens_gui.drawing.view import arrange, paint_view
from queens_gui.export.moments import scenes_at
from queens_gui.export.pages import Page
from queens_gui.export.request import ExportRequest
from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tutor.scene import Scene

VIEW = QSizeF(1360, 680)
STAGE = QRectF(0, 40, 1360, 636)
"""The part of the view that is under its heading."""


def view_page(request: ExportRequest, scene: Scene, variables_room: float = 0) -> Page:
    """A page with a heading and the panes that were asked for."""

    def paint(canvas: Canvas) -> None:
        paint_view(canvas, STAGE, scene, request.panes, variables_room)

    return Page(VIEW, request.theme or LIGHT, [paint, heading_of(request, scene, VIEW.width())])


def scenes_and_room(
    request: ExportRequest, moments: Sequence[Moment]
) -> Work[tuple[list[Scene], float]]:
    """The scenes of some moments, and a height that fits the variables of them all.

    With that height kept free, the code stands still from one scene to the next.
    """
    scenes = yield from scenes_at(request.story, moments, request.options)
    room = 0.0
    for scene in scenes:
        room = max(room, arrange(STAGE, scene, request.panes).get("variables", QRectF()).height())
        yield Progress(len(scenes), unit="stops")
    return scenes, room


def heading_of(request: ExportRequest, scene: Scene, width: float) -> Draw:
    """The title and the step. A program's has the total too, so a range is seen to stop short."""
    story, place = request.story, tr("Step {step:,}", step=scene.step)
    if story.run is None and (totals := story.timeline.totals):
        place = tr("Step {step:,} of {total:,}", step=scene.step, total=totals.steps)
    return partial(paint_heading, width, story.full_title, place)


def paint_heading(width: float, title: str, place: str, canvas: Canvas) -> None:
    theme, bar = canvas.theme, QRectF(0, 0, width, STAGE.top())
    canvas.fill(bar, theme.card)
    canvas.fill(QRectF(0, bar.bottom() - 1, width, 1), theme.edge)
    room = inset(bar, 20, 0)
    canvas.text(room, place, theme.quiet, TextStyle(15), "right")
    room.setWidth(room.width() - text_width(place, TextStyle(15)) - 20)
    canvas.text(room, title, theme.text, TextStyle(16, bold=True))
