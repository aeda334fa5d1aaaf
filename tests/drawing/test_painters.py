"""The panes paint any scene, not only backtracking's, and keep to their places."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from queens_gui.drawing.board import Grid
from queens_gui.drawing.calls import call_cards
from queens_gui.drawing.tree import layout_of
from queens_gui.drawing.value_lines import fit_lines
from queens_gui.drawing.variables import paint_output
from queens_gui.drawing.view import arrange, least_size
from queens_gui.search.moment import Node
from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor.methods import open_run
from queens_gui.tutor.scene import PANES, Board, Call, Scene, Tree, Variable
from queens_gui.tutor.story import DisplayOptions
from queens_gui.ui.stage.player import PlayerHook
from tests.drawing.transcript import transcribe

DEEP = tuple(Call(f"count(n={n})", "", "waiting") for n in range(199))


def show(user, scene):
    user.player.hooks[:] = [hook := PlayerHook()]
    hook.adjust_scene = lambda _: scene
    user.player.refresh_scene()
    user.wait()
    return user.window.grab()


def scene_at(size, step):
    story = open_run(Run(size=size))
    return story.scene(finish(story.timeline.seek(step)), DisplayOptions())


def test_two_queens_in_one_row_are_both_drawn(user):
    show(user, Scene(1, "Made up.", board=Board(4, frozenset({(1, 0), (1, 2)}))))
    pane = user.pane("board")
    image, grid = pane.grab().toImage(), Grid.of_pane(pane.area, 4)
    colours = [image.pixelColor((grid.centre((1, c)) * pane.scale).toPoint()) for c in range(4)]
    assert [colour.name() == user.session.look.theme.queen for colour in colours] == [
        True,
        False,
        True,
        False,
    ]


def test_two_hundred_calls_scroll_and_keep_the_running_one_in_sight(user):
    show(user, Scene(1, "Made up.", board=Board(4), calls=(*DEEP, Call("last", "", "running"))))
    pane = user.pane("calls")
    assert max(pane.spots()) == 199
    assert all(pane.area.contains(card) for card in pane.spots().values())
    pane.scroll_lines(1000)
    assert min(pane.spots()) == 0


def test_a_scene_without_a_board_shows_the_rest(user):
    show(
        user, Scene(1, "<b>x</b>" * 90, calls=DEEP[:3], variables=(Variable("n", "3"),), output="6")
    )
    shown = {name for name, pane in user.view.stage.panes.items() if pane.isVisible()}
    assert shown == {"calls", "variables", "output", "sentence"}


@pytest.mark.parametrize("output", ["92", "[0, 4, 7, 5, 2, 6, 1, 3]\n" * 92])
@pytest.mark.parametrize("height", [38, 53, 80])
def test_the_outputs_title_leaves_its_lines_whole(qapp, output, height):
    card = QRectF(0, 0, 250, height)
    scene = Scene(1, "", output=output, output_title="Output by the end")
    assert transcribe(paint_output, card, scene).misplaced(card) == []


@pytest.mark.parametrize("size", [1, 4, 8, 32])
@pytest.mark.parametrize("area", [(1280, 540), (1024, 740), (1500, 700)])
def test_whichever_panes_are_shown_they_fit_and_do_not_overlap(qapp, size, area):
    scene, whole = scene_at(size, 5), QRectF(0, 0, *area)
    for count in range(1, len(PANES) + 1):
        for panes in map(set, combinations(PANES, count)):
            assert least_size(panes).width() <= whole.width()
            places = arrange(whole, scene, panes)
            assert set(places) == panes
            assert all(whole.contains(place) for place in places.values())
            assert all((a & b).width() < 0.01 for a, b in combinations(places.values(), 2))


def test_a_queen_its_call_and_its_node_share_a_row(qapp):
    scene = scene_at(8, 2287)
    places = arrange(QRectF(0, 0, 1280, 560), scene, set(PANES))
    grid, cards = Grid.of_pane(places["board"], 8), call_cards(places["calls"], scene)
    for placed in layout_of(places["tree"], scene).path[1:]:
        y = grid.centre(placed.node.via).y()
        assert (placed.at.y(), cards[placed.node.via[0]].center().y()) == pytest.approx((y, y))


@pytest.mark.parametrize(("size", "first"), [(5, 0), (8, 3000), (16, 1_000_000)])
def test_the_tree_stays_small_and_no_node_moves_until_it_is_folded(qapp, size, first):
    story, places = open_run(Run(size=size)), {}
    moments = story.timeline.after(finish(story.timeline.seek(first)))
    for moment, _ in zip(moments, range(2500), strict=False):
        if not story.is_move(moment):
            continue
        layout = layout_of(QRectF(0, 0, 300, 500), story.scene(moment, DisplayOptions()))
        nodes = (*layout.path, *layout.folded, *layout.unfolded)
        assert len(nodes) < 500
        for placed in nodes:
            key = placed.node.first, placed in layout.folded
            assert places.setdefault(key, placed.at) == placed.at


@pytest.mark.parametrize(
    ("text", "across", "count", "lines"),
    [
        ("[[1, 3, 0, 2], [2, 0, 3, 1]]", 20, 2, ["[[1, 3, 0, 2],", "[2, 0, 3, 1]]"]),
        ("[…1,204 more, [1, 3, 0, 2], [2, 0, 3, 1]]", 18, 2, ["[…1,204 more, …,", "[2, 0, 3, 1]]"]),
        ("[…1204 más, [1, 3, 0, 2], [2, 0, 3, 1]]", 18, 2, ["[…1204 más, …,", "[2, 0, 3, 1]]"]),
        (str(list(range(100))), 18, 1, ["[0, …, 97, 98, 99]"]),
        ("'one two three four'", 12, 1, ["'one two…"]),
    ],
)
def test_a_long_value_loses_whole_items(text, across, count, lines):
    assert fit_lines(text, across, count) == lines


def test_two_equal_trees_deeper_than_the_stack_are_both_laid_out():
    def runaway():
        node = Node(None, 1500, 1501, 1, 0)
        for first in range(1499, 0, -1):
            node = Node(None, first, node.last + 1, node.calls + 1, 0, (node,))
        return Scene(1, "Made up.", tree=Tree(0, 1, (), node))

    for scene in (runaway(), runaway()):
        assert len(layout_of(QRectF(0, 0, 900, 500), scene).unfolded) == 1500
