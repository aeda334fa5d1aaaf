"""What can be pointed at in a figure, to answer a question."""

from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QRectF

from queens_gui.drawing.board import Grid
from queens_gui.drawing.calls import call_cards
from queens_gui.drawing.canvas import around
from queens_gui.drawing.code_layout import code_cards
from queens_gui.drawing.recursion_layout import lay_out_calls
from queens_gui.drawing.tree import layout_of
from queens_gui.export.figures import Figure
from queens_gui.export.storyboard import StopScenes
from queens_gui.i18n import tr
from queens_gui.puzzle.rules import Square
from queens_gui.tutor.predict.questions import Answer
from queens_gui.tutor.scene import Scene


def targets_in(
    shown: StopScenes, figure: Figure, scene: Scene
) -> Iterator[tuple[Answer, QRectF, str]]:
    """The answers that can be given by pointing in a figure, each with its place and name."""
    if shown.question and scene.asking:
        for pane, spot, rect, name in _spots(figure, scene):
            if (given := shown.question.pointed_at(pane, spot)) is not None:
                yield given, rect, name


def _spots(figure: Figure, scene: Scene) -> Iterator[tuple[str, Square | int, QRectF, str]]:
    """The squares, calls, nodes and lines of a scene, as the window's panes number them.

    Each comes as its pane, its number there, its place and its name.
    """
    places = figure.places(scene)
    if "board" in places and (board := scene.board):
        grid = Grid.of_pane(places["board"], board.size)
        for square in product(range(board.size), range(board.size)):
            name = board.labels.square(square, board.size)
            yield "board", square, grid.square(square), name
    if "calls" in places:
        for depth, card in call_cards(places["calls"], scene).items():
            yield "calls", depth, card, scene.calls[depth].title
    if "tree" in places:
        for step, node in sorted(_nodes(places["tree"], scene).items()):
            if step <= scene.step:
                yield "tree", step, node, tr("The call made at step {step:,}", step=step)
    if "code" in places and (code := scene.code):
        for lines in code_cards(places["code"], code):
            for line in (line for line in lines.lines if code.listing.anchors[line]):
                text = code.listing.lines[line].strip()[:200]
                name = tr("Line {line}: {code}", line=line + 1, code=text)
                yield "code", line, lines.strip(line), name


def _nodes(rect: QRectF, scene: Scene) -> dict[int, QRectF]:
    """The place of each node of the tree, by the step of its call."""
    if scene.recursion:
        return {c.node.first: c.box for c in lay_out_calls(rect, scene.recursion).calls.values()}
    layout = layout_of(rect, scene)
    placed = (*layout.path, *layout.folded, *layout.unfolded) if layout else ()
    return {each.node.first: around(each.at, 28) for each in placed}
