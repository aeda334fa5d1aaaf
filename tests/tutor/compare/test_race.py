"""A race, as a timeline."""

import random

import pytest

from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor.compare.race import Race
from queens_gui.tutor.compare.race_timeline import racer_states
from queens_gui.tutor.methods import METHODS, open_run
from queens_gui.tutor.story import DisplayOptions


def race_of(left, right, size, **limits):
    return Race([Run(left, size), Run(right, size)], **limits)


@pytest.mark.parametrize("size", [1, 2, 5])
@pytest.mark.parametrize("method", METHODS)
def test_a_tick_looks_the_same_however_it_is_reached(method, size):
    played, jumped = (race_of(method, "levels", size, budget=400) for _ in range(2))
    moments = [played.timeline.start, *played.timeline.after(played.timeline.start)]
    assert [moment.step for moment in moments] == list(range(played.timeline.totals.steps + 1))
    for moment in random.Random(0).choices(moments, k=25):
        again = finish(jumped.timeline.seek(moment.step))
        assert jumped.lanes(again, DisplayOptions()) == played.lanes(moment, DisplayOptions())
    assert finish(jumped.timeline.seek(len(moments))) is None


@pytest.mark.parametrize("method", METHODS)
def test_a_tick_is_the_last_moment_with_that_many_tries(method):
    alone = open_run(Run(method, 5)).timeline
    moments = list(alone.after(alone.start))
    race = race_of(method, "brute-force", 5).timeline
    for tick in random.Random(0).choices(range(1, moments[-1].tries + 20), k=12):
        if reached := finish(race.seek(tick)):
            assert racer_states(reached)[0].settled == [m for m in moments if m.tries <= tick][-1]


def test_solutions_found_at_one_tick_are_one_stop():
    race = race_of("backtracking", "backtracking", 6)
    stops = [finish(race.timeline.solution(number)) for number in range(1, 6)]
    assert stops.pop() is None
    for stop in stops:
        assert all(lane.board.solved for lane in race.lanes(stop, DisplayOptions()))


@pytest.mark.parametrize(("size", "budget", "limit"), [(8, 256, 256), (8, 300, 300), (4, 60, None)])
def test_a_race_says_if_it_is_cut_short(size, budget, limit):
    timeline = race_of("backtracking", "levels", size, budget=budget).timeline
    finish(timeline.count_steps())
    assert (timeline.totals.steps, timeline.limit) == (budget, limit)


@pytest.mark.parametrize(("size", "last"), [(4, 60), (8, 300)], ids=["ends", "is cut short"])
def test_a_tick_far_past_the_end_is_not_found_and_the_race_can_still_be_played(size, last):
    """On 4 × 4, backtracking makes 15 calls for a row, and each tries 4 squares."""
    timeline = race_of("backtracking", "backtracking", size, budget=300).timeline
    assert finish(timeline.seek(10**30)) is None
    assert [moment.step for moment in timeline.after(timeline.start)] == list(range(1, last + 1))
