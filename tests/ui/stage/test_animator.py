"""The window animates a step, and never holds up the next one."""

import gc
import weakref

import pytest
from PySide6.QtWidgets import QApplication

from queens_gui.search.run import Run
from queens_gui.tutor.scene import PANES, Scene
from queens_gui.ui.stage.player import PlayerHook
from tests.ui.stage.stale import stale_pixels


@pytest.fixture
def four(user):
    user.session.open(Run(size=4))
    user.wait_for_totals()
    return user


def transitions(user):
    return [user.pane(name).transition for name in ("board", "calls", "code")]


def test_a_step_is_taken_at_once_and_then_shown(four):
    four.press("Right", wait=False)
    assert (four.step, four.pane("board").scene.step) == (3, 3)
    assert {(t.previous.step, t.current.step) for t in transitions(four)} == {(0, 1)}
    four.player.refresh_scene()
    assert all(transitions(four))
    four.until(lambda: not any(transitions(four)))


@pytest.mark.parametrize(("key", "step"), [("Right", 10), ("Left", 0), ("End", 172)])
def test_a_quick_second_key_shows_its_stop_at_once(four, key, step):
    four.press("Right", key, wait=False)
    four.wait()
    assert (four.pane("board").scene.step, transitions(four)) == (step, [None] * 3)


def test_play_has_one_line_of_words_and_waits_for_what_it_tells(four):
    four.session.preferences.set(speed=2)
    four.press("Space", wait=False)
    assert (four.step, four.scene.remark) == (3, "")
    hook, unfinished = PlayerHook(), []
    hook.arrived = lambda _: unfinished.append(four.pane("board").transition)
    four.player.hooks.append(hook)
    four.until(lambda: four.step > 3)
    assert unfinished == [None]
    four.player.pause()
    assert four.scene.remark


def test_the_way_to_a_question_shows_nothing_from_after_it_and_no_shade(four):
    four.session.preferences.set(shading=True)
    four.choose("predict")
    asked = 0
    while not four.player.at_end:
        four.press("Right")
        if four.scene.asking:
            asked += 1
            *earlier, last = four.player.passage.scenes
            assert last == four.scene
            assert all(scene.step <= four.step and not scene.board.shaded for scene in earlier)
    assert asked > 4


def test_only_the_solutions_are_counted_until_the_tree_or_the_variables_show(four):
    def caption(*panes):
        four.session.preferences.set(panes=frozenset(panes))
        return four.scene.all_counters

    assert not caption("board", "calls", "code", "sentence")
    assert caption("tree", "sentence")
    assert caption(*PANES)


def test_presenting_shows_the_running_function_and_its_helper(four):
    four.session.preferences.set(panes=frozenset({"board", "code"}))
    four.press("F5")
    four.player.seek(6)
    assert set(four.pane("code").spots()) == {*range(10), *range(11, 18)}
    four.press("Esc")
    assert max(four.pane("code").spots()) == 22


@pytest.mark.parametrize("run", [Run(size=4), Run("levels", 4), Run("min-conflicts", 5)])
def test_painting_only_what_moves_leaves_nothing_stale(user, run):
    user.session.open(run)
    user.wait_for_totals()
    for _ in range(7):
        user.press("Right")
        passage = user.player.passage
        for tenths in range(0, round(passage.length * 10) + 3, 3):
            transition = passage.at(tenths / 10)
            for name in ("board", "calls", "code"):
                user.pane(name).show_scene(user.scene, transition)
            if transition and not transition.fraction:
                continue  # which is painted with the next frame
            QApplication.sendPostedEvents()
            assert not stale_pixels(user.view.stage), (user.step, tenths)


def test_the_last_sentence_fades_while_squares_are_refused_on_the_way_to_the_next(four):
    four.session.preferences.set(speed=2)
    four.player.seek(3)
    four.press("Space", wait=False)
    sentence = four.pane("sentence")
    assert not sentence.faded
    four.until(lambda: sentence.faded)
    assert "is safe" in sentence.scene.sentence and sentence.scene.step == 3
    four.until(lambda: sentence.scene.step == four.step)
    assert not sentence.faded


def test_at_a_blur_the_rows_keep_in_step_and_the_texts_follow_in_turn(user):
    user.session.preferences.set(speed=250, pause_at_solutions=False, panes=frozenset(PANES))
    user.press("Space", wait=False)
    user.until(lambda: user.pane("variables").scene.step > 200)
    assert {user.pane(name).scene.step for name in ("board", "calls", "tree")} == {user.step}
    user.press("Space")
    assert {pane.scene.step for pane in user.window.view.stage.panes.values()} == {user.step}


def test_the_texts_catch_up_when_a_blur_comes_to_a_long_search(user):
    user.session.preferences.set(speed=250, pause_at_solutions=False, panes=frozenset(PANES))
    user.press("Space", wait=False)
    user.until(lambda: user.step > 200)
    user.player.stop()  # as if the next stop took long to find
    user.until(lambda: {user.pane(name).scene.step for name in PANES} == {user.step})


def test_variables_that_would_only_flicker_leave_their_place_empty_until_a_pause(user):
    user.session.preferences.set(speed=10_000, pause_at_solutions=False, panes=frozenset(PANES))
    user.press("Right")
    place = user.pane("variables").geometry()
    user.press("Space", wait=False)
    user.until(lambda: user.pane("variables").scene.step > 200)
    assert (user.pane("variables").scene.variables, user.pane("variables").geometry()) == (
        (),
        place,
    )
    user.player.pause()
    assert [each.name for each in user.pane("variables").scene.variables] == ["queens", "found"]


def test_a_search_that_has_been_left_is_not_kept_in_memory(user):
    user.session.preferences.set(panes=frozenset(PANES))
    user.session.open(Run("levels", 5))
    user.wait_for_totals()
    user.press("Right")
    user.window.repaint()
    left = weakref.ref(user.player.timeline)
    user.session.open(Run(size=4))
    user.wait_for_totals()
    gc.collect()
    assert left() is None


def test_a_pane_with_nothing_in_it_and_no_room_can_be_scrolled(user):
    for pane in user.window.view.stage.panes.values():
        pane.show_scene(Scene(0, ""))
        pane.resize(200, 4)
        for lines in (3, -3):
            pane.scroll_lines(lines)
            assert pane.scroll_by == 0
