"""The call tree of any recursion has room for its labels, and keeps to the calls' levels."""

import copy
import weakref
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from queens_gui.drawing.calls import call_cards, paint_calls
from queens_gui.drawing.recursion_layout import lay_out_calls, whole_size
from queens_gui.drawing.view import paint_search, paint_view
from queens_gui.tutor.story import WHOLE_TREE_CALLS
from tests.drawing.transcript import transcribe
from tests.marks import mostly_slow
from tests.tracing.recursions import RECURSIONS, scenes_of, story_of

pytestmark = pytest.mark.usefixtures("qapp")

WIDE, NARROW = QRectF(200, 10, 680, 440), QRectF(0, 0, 220, 300)


def words(paint, rect, scene):
    """The text that is written whole."""
    transcript = transcribe(paint, rect, scene)
    return [text for text, _ in transcript.words if text not in transcript.cut_short]


@pytest.mark.parametrize("name", mostly_slow(list(RECURSIONS)[:-1], one_in=8))
def test_labels_are_in_sight_apart_and_level_with_their_cards(name):
    for scene in scenes_of(story_of(name), most=12):
        assert "Calls" in words(paint_view, QRectF(0, 0, 1280, 600), scene)
        for rect in (WIDE, NARROW):
            placed = lay_out_calls(rect, scene.recursion).calls
            assert all(rect.contains(call.box) for call in placed.values())
            assert not any(a.box.intersects(b.box) for a, b in combinations(placed.values(), 2))
            cards = call_cards(rect, scene) if scene.recursion.path else {}
            assert not cards or len(scene.calls) - 1 in cards
            for depth, card in cards.items():
                node = placed[scene.recursion.path[scene.calls[depth].row]]
                assert card.center().y() == pytest.approx(node.box.center().y())


def test_a_layout_does_not_keep_its_run_in_memory():
    recursion = scenes_of(story_of("hanoi"), most=2)[-1].recursion
    source = copy.copy(recursion.source)
    kept = weakref.ref(source)
    assert lay_out_calls(WIDE, recursion._replace(source=source)).calls
    del source
    assert kept() is None


def test_all_the_calls_of_hanoi_are_labelled_and_stand_still():
    scenes = scenes_of(story_of("hanoi"))
    live = [lay_out_calls(WIDE, s.recursion).calls for s in scenes if s.recursion.path]
    assert all(calls == live[0] for calls in live)
    assert len([word for word in words(paint_search, WIDE, scenes[-1]) if word[0] in "0123"]) == 15


def test_a_result_appears_as_its_call_returns_unless_it_is_being_asked():
    scenes = scenes_of(story_of("fibonacci"))
    at = next(s.step for s in scenes if s.sentence.startswith("fib(5) returns"))
    assert "5" not in words(paint_search, WIDE, scenes[at - 1])
    assert "5" in words(paint_search, WIDE, scenes[at])
    assert "5" not in words(paint_search, WIDE, scenes[at]._replace(asking=True))


def test_a_large_tree_folds_and_more_room_unfolds_it():
    recursion = scenes_of(story_of("large fibonacci"), 1, tree_limit=WHOLE_TREE_CALLS)[-1].recursion
    near, far = (lay_out_calls(QRectF(0, 0, w, 900), recursion).calls.values() for w in (9000, 700))
    assert 7 <= len(far) < len(near) / 8
    for calls in (near, far):
        assert sum(call.node.calls if call.folded else 1 for call in calls) == 1219  # 2 fib(15) - 1


def test_a_whole_tree_has_a_size_at_which_nothing_is_folded():
    recursion = scenes_of(story_of("hanoi"), 1, tree_limit=WHOLE_TREE_CALLS)[-1].recursion
    layout = lay_out_calls(QRectF(WIDE.topLeft(), whole_size(recursion)), recursion)
    assert (len(layout.calls), layout.lettering.brief) == (15, False)


def test_a_narrow_card_keeps_the_arguments_that_differ():
    scene = next(s for s in scenes_of(story_of("hanoi")) if len(s.calls) == 4)
    assert {"3 A C B", "0 A B C"} <= set(words(paint_calls, QRectF(0, 0, 110, 400), scene))
