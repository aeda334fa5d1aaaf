"""The first screen, and what a newcomer sees after it."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from queens_gui.search.run import Run


@pytest.fixture
def newcomer(launch):
    return launch(1366, 768, newcomer=True)


def panes(user):
    user.wait()
    return {name for name, pane in user.view.stage.panes.items() if pane.isVisible()}


def test_it_opens_on_a_large_board_one_question_and_three_ways_in(newcomer):
    welcome = newcomer.view.welcome
    assert panes(newcomer) == set()
    assert welcome.board.height() == newcomer.view.stage.height() <= welcome.board.width() + 12
    assert welcome.board.board.rays == welcome.board.board.queens == {(3, 3)}
    assert len(welcome.findChildren(QAbstractButton)) == 3
    newcomer.press("smaller")
    assert welcome.isVisible()
    assert welcome.question.text() == "Can 7 queens share a board in peace?"


def test_each_way_leads_where_it_says(newcomer):
    newcomer.click("Try it yourself")
    assert newcomer.window.views.current_name == "by-hand"
    newcomer.press("Ctrl+1")
    newcomer.click("New to recursion? Start lesson 1")
    assert newcomer.window.views["lessons"].panel.title.text() == "Lesson 1 · Try it yourself first"
    assert newcomer.window.views["lessons"].document.empty
    newcomer.press("Ctrl+W", "Ctrl+1")
    newcomer.click("Watch it search")
    assert newcomer.player.playing


@pytest.mark.parametrize("key", ["Right", "PgDown", "Space", "N", "F5", "predict"])
def test_the_first_step_shows_the_board_the_calls_the_code_and_the_sentence(newcomer, key):
    newcomer.press(key, "Home")
    assert not newcomer.view.welcome.isVisible()
    assert panes(newcomer) == {"board", "calls", "code", "sentence"}


def test_the_tree_is_one_click_away_and_the_choice_is_remembered(newcomer, launch):
    newcomer.click("Tree")
    assert "tree" in panes(newcomer)
    newcomer.window.close()
    assert panes(launch()) == {"board", "calls", "code", "sentence", "tree"}


def test_a_newcomers_panes_stay_few_once_something_else_is_stored(newcomer, launch):
    newcomer.press("larger")
    newcomer.window.close()
    assert panes(launch()) == {"board", "calls", "code", "sentence"}


def test_settings_that_never_named_their_panes_keep_all_six(launch, tmp_path):
    (tmp_path / "settings.ini").write_text("[General]\nformat=1\nsize=6\n")
    user = launch(newcomer=True)
    user.press("Right")
    assert len(panes(user)) == 6


def test_a_method_that_speaks_of_shelves_shows_them(newcomer):
    newcomer.press("method:levels")
    assert "tree" in panes(newcomer)
    newcomer.press("method:backtracking")
    assert "tree" not in panes(newcomer)


def test_show_all_says_how_many_and_the_rest_is_under_more(newcomer):
    newcomer.wait_for_totals()
    assert newcomer.button("Show all 92")
    more = {action.text() for action in newcomer.button("More").menu().actions()}
    assert {"Step over", "Step out", "Every check", "Go to step…"} <= more


def test_pins_can_be_lifted_and_predict_says_that_they_must_be(user):
    user.press("predict")
    user.session.open(Run(size=6, pinned=((0, 1),)))
    assert "Lift the pins" in user.notice
    assert not user.view.predict.on
    user.click("Lift the pins")
    assert user.session.run == Run(size=6)
    user.click("Predict")
    assert user.view.predict.on


@pytest.mark.parametrize(("speed", "told"), [(1, True), (4, False)])
def test_a_long_wait_for_a_solution_points_to_the_quicker_ways(newcomer, speed, told):
    newcomer.session.preferences.set(speed=speed)
    newcomer.press("Space")
    assert newcomer.notice == ""
    newcomer.player.seek(125)
    newcomer.until(lambda: newcomer.step == 125)
    newcomer.press("Space")
    assert ("press Next solution" in newcomer.notice) == told
