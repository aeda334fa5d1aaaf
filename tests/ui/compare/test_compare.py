"""The Compare view, driven with keys and clicks."""

import json

import pytest

from queens_gui.errors import InputError
from queens_gui.tutor.compare.scoreboard import FIGURES
from tests.conftest import REFERENCE

COUNTS = {row["size"]: row for row in json.loads((REFERENCE / "counts.json").read_text())["sizes"]}


def squares_of_backtracking(size):
    """Every call but those of the base case tests a whole row."""
    return size * (COUNTS[size]["calls"] - COUNTS[size]["solutions"])


@pytest.fixture
def race(user):
    user.set_size(4)
    user.press("Ctrl+4")
    return user


def counted(user, name):
    return [
        next(counter.value for counter in lane.scene.counters if counter.name == name)
        for lane in user.view.lanes
    ]


def table(user, lane):
    user.until(lambda: user.view.table.columns[lane].cells[0] != "counting…")
    return dict(zip(FIGURES, user.view.table.columns[lane].cells, strict=True))


def test_both_methods_test_one_square_at_each_tick(race):
    for key, tick in (("Right", 1), ("PgDown", 2), ("Right", 3), ("Left", 2), ("Home", 0)):
        race.press(key)
        assert race.view.tick == tick
        assert counted(race, "squares tried") == [tick, tick]


def test_a_lane_shows_the_square_just_tried_with_its_verdict(race):
    race.view.set_methods("backtracking", "brute-force")
    race.press("Right", "Right")
    attacks = [lane.scene.board.attacks for lane in race.view.lanes]
    assert attacks == [(((0, 0), (1, 0)),), (((0, 0), (1, 1)),)]


def test_the_first_to_finish_waits_for_the_other(race):
    race.view.set_methods("levels", "backtracking")
    race.press("End")
    levels, backtracking = counted(race, "squares tried")
    assert levels < backtracking == race.view.tick == squares_of_backtracking(4)
    assert counted(race, "solutions") == [2, 2]
    assert race.view.lanes[0].scene.sentence == f"Finished after {levels} squares."


def test_playing_stops_to_show_each_first_solution(race):
    race.session.preferences.set(speed=10_000)
    for lane in race.view.lanes:
        race.press("Space")
        race.until(lambda: not race.view.player.playing)
        assert lane.scene.board.solved
        assert lane.scene.board.queens == set(enumerate([1, 3, 0, 2]))


def test_the_race_keeps_its_own_speed(user):
    watching = user.session.settings
    user.press("Ctrl+4", "F")
    racing = user.session.settings.speed
    user.press("Ctrl+1")
    assert user.session.settings == watching
    user.press("Ctrl+4")
    assert user.session.settings.speed == racing > watching.speed


def test_the_table_has_the_published_counts_and_follows_the_size(race):
    for size in (4, 5, 6):
        cells = table(race, 0)
        assert cells["Calls"] == str(COUNTS[size]["calls"])
        assert cells["Squares to find all"] == str(squares_of_backtracking(size))
        assert table(race, 1)["Solutions found"] == str(COUNTS[size]["solutions"])
        race.press("larger")


def test_the_chart_fills_in_only_while_it_shows(race):
    race.until(lambda: 8 in race.view.chart.chart.series[0].to_all)
    to_all = race.view.chart.chart.series[0].to_all
    assert all(squares == squares_of_backtracking(size) for size, squares in to_all.items())
    assert "15,720 squares" in race.view.chart.tip((0, 8, True))
    race.press("Ctrl+1")
    race.wait_for_totals()
    assert not race.session.jobs.running
    race.press("Ctrl+4")
    race.until(lambda: 9 in race.view.chart.chart.series[0].to_all)


def test_no_counting_begins_once_the_session_is_stopped(user, qtbot):
    user.press("Ctrl+4", wait=False)
    user.session.stop()
    qtbot.wait(250)
    assert not user.session.jobs.running
    assert user.view.table.columns[0].cells[0] == "counting…"


def test_a_method_that_does_not_take_the_size_says_so_and_the_other_runs(user):
    user.press("larger", "Ctrl+4")
    user.view.set_methods("brute-force", "backtracking")
    user.press("Right")
    left, right = (lane.scene for lane in user.view.lanes)
    assert (left.board, left.sentence) == (None, "Brute force takes boards up to 8 × 8.")
    assert right.board.queens == {(0, 0)}
    assert table(user, 0)["Squares tried"] == "too large"
    user.view.set_methods("brute-force", "brute-force")
    user.press("Space", "End")
    user.view.repaint()
    assert (user.view.tick, user.view.player.playing) == (0, False)


def test_the_flawed_method_is_labelled_wherever_it_appears(race):
    race.press("left-method:corner")
    view = race.view
    assert view.methods == ("corner", "look-ahead")
    for words in (
        view.pickers[0].text(),
        view.lanes[0].scene.caution,
        view.table.columns[0].title,
        view.chart.chart.series[0].title,
    ):
        assert "flawed" in words
    assert table(race, 0)["Solutions found"] == "0"


def test_an_unknown_method_or_tick_leaves_the_race_as_it_was(race):
    race.view.go_to_tick(30)
    race.wait()
    with pytest.raises(InputError, match="no method"):
        race.view.set_methods("levels", "magic")
    race.view.go_to_tick(1000)
    race.wait()
    assert (race.view.methods, race.view.tick) == (("backtracking", "look-ahead"), 30)
    assert "no tick 1,000" in race.notice


def test_a_tick_far_past_the_end_of_a_long_race_is_refused_in_words(user):
    user.press("Ctrl+4")
    user.view.go_to_tick(10**18)
    user.wait()
    assert user.notice == "This race has no tick 1,000,000,000,000,000,000."
    user.press("End")
    assert user.view.tick == squares_of_backtracking(8)
