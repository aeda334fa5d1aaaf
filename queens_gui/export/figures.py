"""A stop's picture: one figure for a wide screen, or several, one under another, for a phone."""

from collections.abc import Callable
from functools import partial, reduce
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.board import paint_board
from queens_gui.drawing.canvas import Canvas, fitted, inset
from queens_gui.drawing.code import code_width
from queens_gui.drawing.race import paint_lane
from queens_gui.drawing.theme import TextStyle
from queens_gui.drawing.thumbnails import paint_family, paint_thumbnails
from queens_gui.drawing.view import arrange, least_size, paint_view
from queens_gui.export.storyboard import MOST_LINES, StopScenes
from queens_gui.i18n import fill, tr
from queens_gui.puzzle.symmetry import family
from queens_gui.tutor.blocks import main_block
from queens_gui.tutor.methods import method_named
from queens_gui.tutor.scene import Scene

PHONE = 400
"""The width of a phone's screen, in the painters' units."""

_LINE = 16
_PROJECTED_LINE = 24
_MOST_LINES_ASKED = 150
_LABEL = 18


class Figure(NamedTuple):
    """A painter of scenes, and the rectangle that it fills."""

    rect: QRectF
    paint: Callable[[Canvas, Scene], None]
    places: Callable[[Scene], dict[str, QRectF]] = lambda _: {}
    """Where each pane of a scene is."""


def wide_figure(shown: StopScenes, size: QSizeF) -> Figure:
    """All of a stop in one figure. It is larger than `size` if the panes need that."""
    rect = QRectF(0, 0, size.width(), size.height())
    if shown.lanes:
        return _race(shown, rect.adjusted(0, 0, -rect.width() / 5, 0))
    if shown.solutions:
        side = rect.width() * 0.44
        chosen = _chosen(shown, QRectF(0, 0, side, rect.height()))
        listed = _listed(shown, rect.adjusted(side + 24, 0, 0, 0))

        def paint(canvas: Canvas, scene: Scene) -> None:
            chosen.paint(canvas, scene)
            listed.paint(canvas, scene)

        return Figure(rect, paint)
    width = max(size.width(), least_size(shown.panes).width() + 120)
    height = max(size.height(), _code_height(shown) * (shown.stop.ask == "line"))
    return _panes(shown, shown.panes, width, height)


def narrow_figures(shown: StopScenes) -> list[Figure]:
    """The same for a phone, where only the board and the calls stay side by side."""
    if shown.lanes:
        return [_race(shown, QRectF(0, 0, PHONE - 20, 470))]
    if shown.solutions:
        chosen = QRectF(0, 0, PHONE - 20, 500 if shown.stop.grouped else 330)
        height = min(760, 100 + 24 * len(shown.solutions))
        return [_chosen(shown, chosen), _listed(shown, QRectF(0, 0, PHONE - 20, height))]
    scenes, top = shown.scenes, shown.panes & {"board", "calls"}
    board = not _panes(shown, top - {"calls"}, PHONE, PHONE).rect.isEmpty()
    depth = max(max(len(scene.calls), scene.board.size if scene.board else 0) for scene in scenes)
    code = max((code_width(scene.code) for scene in scenes if scene.code), default=0)
    tree = _panes(shown, shown.panes & {"tree"}, PHONE + 40, 300 if board else 360)
    figures = (
        _panes(shown, top, 452, 350) if board else tree,
        tree if board else _panes(shown, top, PHONE, _calls_height(depth)),
        _panes(
            shown,
            shown.panes & {"code", "variables"},
            min(max(PHONE, code), 500),
            _code_height(shown) if "code" in shown.panes else 200,
        ),
    )
    return [figure for figure in figures if not figure.rect.isEmpty()]


def _panes(shown: StopScenes, panes: frozenset[str], width: float, height: float) -> Figure:
    """Some panes, cropped to what any of the stop's scenes needs. Its words are left out."""
    stage, panes = QRectF(0, 0, width, height), panes - {"sentence"}

    def places(scene: Scene, room: float = 0) -> dict[str, QRectF]:
        return arrange(stage, scene._replace(caution=""), panes, room)

    def paint(canvas: Canvas, scene: Scene) -> None:
        paint_view(canvas, stage, scene._replace(caution=""), panes, room)

    used = [places(scene) for scene in shown.scenes]
    room = max(each.get("variables", QRectF()).height() for each in used)
    rect = reduce(QRectF.united, (place for each in used for place in each.values()), QRectF())
    return Figure(rect if rect.isEmpty() else inset(rect, -2), paint, partial(places, room=room))


def _calls_height(depth: int) -> float:
    return 80 + 46 * min(max(depth, 1), 6)


def _code_height(shown: StopScenes) -> float:
    """The height for the code and what is under it. A line that may be the answer must be seen."""
    scene, lines, pitch = shown.posed, 0, _LINE
    if scene.code and scene.code.projected:
        lines, pitch = len(main_block(scene.code.listing).lines), _PROJECTED_LINE
    elif scene.code:
        lines = len(scene.code.listing.lines)
    most = _MOST_LINES_ASKED if shown.stop.ask == "line" else MOST_LINES
    share = 1 - 0.3 * ("variables" in shown.panes) - 0.16 * (scene.output is not None)
    return (60 + pitch * max(min(lines, most), 8)) / share


def _race(shown: StopScenes, rect: QRectF) -> Figure:
    """The lanes, one above the other, each under the name of its method."""

    def paint(canvas: Canvas, _: Scene) -> None:
        pitch = rect.height() / len(shown.lanes)
        for number, (method, lane) in enumerate(zip(shown.stop.methods, shown.lanes, strict=True)):
            card = QRectF(rect.x(), rect.y() + number * pitch, rect.width(), pitch - 8)
            canvas.card(card)
            canvas.heading(inset(card, 12, 4), method_named(method).title)
            paint_lane(canvas, card.adjusted(6, 26, -6, -6), lane)

    return Figure(rect, paint)


def _chosen(shown: StopScenes, rect: QRectF) -> Figure:
    """The chosen solution, and under it its family if the stop is about those."""
    columns = dict(shown.solutions).get(shown.stop.chosen, shown.solutions[0][1]).columns

    def paint(canvas: Canvas, scene: Scene) -> None:
        below = rect.width() / 2 + 66 if shown.stop.grouped else 0
        height = min(rect.height() - below + 30, rect.width() + 47)
        top = 0 if below else (rect.height() - height) / 2
        paint_board(canvas, QRectF(0, top, rect.width(), height), scene)
        if below:
            paint_family(canvas, rect.adjusted(6, rect.height() - below, -6, -4), columns)

    return Figure(rect, paint)


def _listed(shown: StopScenes, rect: QRectF) -> Figure:
    """The solutions as small boards, as large as they all fit."""
    count = len(shown.solutions)

    def pitch_for(across: int) -> float:
        return min(190, rect.width() / across, rect.height() / ceil(count / across) - _LABEL + 6)

    across = max(range(1, count + 1), key=lambda across: (pitch_for(across), across))
    pitch = pitch_for(across)
    top = rect.y() + 3 + (rect.height() - ceil(count / across) * (pitch + _LABEL - 6)) / 2

    def paint(canvas: Canvas, _: Scene) -> None:
        theme, tiles = canvas.theme, []
        for place, (number, entry) in enumerate(shown.solutions):
            line, column = divmod(place, across)
            x, y = rect.x() + 4 + column * pitch, top + line * (pitch + _LABEL - 6)
            tile = QRectF(x, y, pitch - 8, pitch - 8)
            if number == shown.stop.chosen:
                ring = inset(tile, -3).adjusted(0, 0, 0, _LABEL - 4)
                canvas.box(ring, theme.accent_soft, theme.accent, radius=4, width=1.5)
            words = fill("{number:,}", number=number)
            if shown.stop.grouped:
                members = len(family(entry.columns))
                words = tr("{number:,}: family of {members}", number=number, members=members)
            under = QRectF(x, tile.bottom(), tile.width(), _LABEL - 2)
            style = fitted(words, TextStyle(11), tile.width())
            canvas.text(under, words, theme.quiet, style, "center")
            tiles.append((tile, entry.columns))
        paint_thumbnails(canvas, tiles)

    return Figure(rect, paint)
