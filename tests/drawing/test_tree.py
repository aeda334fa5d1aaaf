"""The tree gives its room to the live calls, keeps edges off its labels, and explains itself."""

import re
from itertools import islice

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QImage, QPainter

from queens_gui.drawing import changes
from queens_gui.drawing.canvas import Canvas, around, inset
from queens_gui.drawing.theme import LIGHT
from queens_gui.drawing.tree import layout_of, paint_tree
from queens_gui.drawing.tree_layout import LEAST_LABELLED
from queens_gui.drawing.tree_words import folded_totals
from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor.methods import open_run
from queens_gui.tutor.story import WHOLE_TREE_CALLS, DisplayOptions
from tests.drawing.transcript import transcribe
from tests.marks import mostly_slow

pytestmark = pytest.mark.usefixtures("qapp")

PANES = [QRectF(0, 0, 200, 340), QRectF(0, 0, 260, 520), QRectF(30, 20, 340, 440)]
RUNS = [
    (Run(size=4), 0),
    (Run(size=6), 900),
    (Run(size=8), 14_000),
    (Run(size=12), 100_000),
    (Run(size=16), 1_000_000),
    (Run("look-ahead", 8), 2500),
    (Run("brute-force", 6), 3000),
    (Run(size=8, pinned=((2, 1),)), 500),
]


def scenes(story, first, count, every=1, **options):
    start = finish(story.timeline.seek(first))
    finish(story.timeline.prepare_unfold(start, WHOLE_TREE_CALLS))
    moments = islice((start, *islice(story.timeline.after(start), count * every)), 0, None, every)
    return [story.scene(moment, DisplayOptions(**options)) for moment in moments]


def scene_at(size, step, **options):
    return scenes(open_run(Run(size=size)), step, 0, **options)[0]


def painted(rect, scene):
    image = QImage(round(rect.right()), round(rect.bottom()), QImage.Format.Format_RGB32)
    image.fill(LIGHT.window)
    with QPainter(image) as painter:
        paint_tree(Canvas(painter, LIGHT), rect, scene)
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


def words_in(rect, scene):
    return [text for text, _ in transcribe(paint_tree, rect, scene).words]


def crosses(edge, rect):
    diagonals = (
        QLineF(rect.topLeft(), rect.bottomRight()),
        QLineF(rect.topRight(), rect.bottomLeft()),
    )
    bounded = QLineF.IntersectionType.BoundedIntersection
    return any(edge.intersects(diagonal)[0] == bounded for diagonal in diagonals)


def assert_labels_are_clear(rect, scene):
    layout = layout_of(rect, scene)
    past = [placed for placed in layout.unfolded if placed.node.first <= scene.step]
    nodes = [*layout.path, *layout.folded, *past]
    words = [w.rect for w in folded_totals(layout)]
    digits = [around(placed.at, 8) for placed in past if placed.radius >= LEAST_LABELLED]
    assert all(rect.contains(label) for label in words)
    assert not any(word.contains(placed.at) for word in words for placed in nodes)
    for label in [*(inset(word, 0, 1.5) for word in words), *digits]:
        assert not any(crosses(placed.edge, label) for placed in nodes), scene.step
    for live in layout.path:  # its own edges end under its badge
        others = [p.edge for p in nodes if live.at.x() not in (p.edge.x1(), p.edge.x2())]
        assert not any(crosses(edge, around(live.at, 7)) for edge in others), scene.step


@pytest.mark.parametrize(("run", "first"), mostly_slow(RUNS, one_in=3), ids=str)
def test_no_edge_crosses_a_label(run, first):
    for scene in scenes(open_run(run), first, 20, every=47):
        for rect in PANES:
            assert_labels_are_clear(rect, scene)


@pytest.mark.parametrize("width", [200, 320, 340])
def test_the_live_subtree_has_most_of_the_width(width):
    layout = layout_of(QRectF(0, 0, width, 440), scene_at(8, 15_000))
    xs = [placed.at.x() for placed in layout.unfolded[1:] if placed.node.first <= 15_000]
    assert max(xs) - min(xs) > width / 2
    assert [placed.node.via[1] for placed in layout.path[1:]] == [3, 0, 7, 4, 6]


@pytest.mark.parametrize(("run", "first"), RUNS, ids=str)
def test_leaves_are_never_crowded_in_a_pane(run, first):
    for scene in scenes(open_run(run), first, 10, every=61):
        for rect in PANES:
            layout = layout_of(rect, scene)
            assert layout.leaf >= 10 or not layout.unfolded


def test_totals_too_long_for_their_room_are_rounded():
    layout = layout_of(PANES[2], scene_at(12, 20_000_000))
    totals = [words.text for words in folded_totals(layout)]
    assert any(re.fullmatch(r"[\d.]+k (calls|solutions)", total) for total in totals)


def test_a_whole_tree_is_not_folded_for_want_of_room(counts):
    layout = layout_of(PANES[0], scene_at(8, 15_000, tree_limit=WHOLE_TREE_CALLS))
    assert (len(layout.unfolded), layout.folded) == (counts[8]["calls"], [])


def test_a_small_search_that_is_over_shows_in_full(counts):
    layout = layout_of(PANES[0], scene_at(6, counts[6]["steps"]))
    assert len(layout.unfolded) == counts[6]["calls"]


@pytest.mark.parametrize("rect", PANES, ids=str)
def test_finished_branches_and_every_mark_are_explained_in_words(rect):
    # The first queen has left columns 0, 1 and 2, which have 4, 8 and 16 of the 92 solutions.
    assert {
        *(f"{227 + 265 + 265} calls", f"{4 + 8 + 16} solutions"),
        *("queen's column", "solution", "finished branch", "taken back", "being tried", "not safe"),
    } <= set(words_in(rect, scene_at(8, 15_000)))


@pytest.mark.parametrize(
    ("run", "first"), [(Run("look-ahead", 6), 300), (Run(size=8), 15_000)], ids=str
)
def test_a_step_changes_nothing_outside_the_part_that_is_painted_again(run, first):
    rect, shown = PANES[0], scenes(open_run(run), first, 150, every=2)
    images = [painted(rect, scene) for scene in shown]
    for number in range(1, len(shown)):
        (part,) = changes.in_tree(rect, shown[number - 1], shown[number])
        top = max(0, int(part.top()))
        assert (images[number - 1][:top] == images[number][:top]).all(), shown[number].step
