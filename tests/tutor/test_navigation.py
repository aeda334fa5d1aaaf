"""Playback that has no time to look at every step."""

import json

import pytest

from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor import navigation
from queens_gui.tutor.methods import open_run
from queens_gui.tutor.story import Detail
from tests.conftest import REFERENCE

STEPS = [json.loads(line) for line in (REFERENCE / "steps-4.jsonl").read_text().splitlines()]
SOLUTIONS = [line["step"] for line in STEPS if line["kind"] == "solution"]


def play_on(start, detail, stops, halts=()):
    story = open_run(Run(size=4))
    work = navigation.play_on(
        story,
        finish(story.timeline.seek(start)),
        detail,
        stops,
        lambda moment: moment.step in halts,
        lambda first, last: any(first.step < step <= last.step for step in halts),
    )
    return story, finish(work)


@pytest.fixture(autouse=True)
def no_time(monkeypatch):
    monkeypatch.setattr(navigation, "_LONGEST_WALK", 0)


@pytest.mark.parametrize(("stops", "step"), [(1, 11), (2, 12), (100, 110), (5000, 172)])
def test_skipped_steps_are_as_many_as_were_due(stops, step):
    assert play_on(10, Detail.CHECKS, stops)[1].step == step


@pytest.mark.parametrize("stops", range(2, 12))
def test_a_leap_ends_on_a_stop(stops):
    story, moment = play_on(3, Detail.MOVES, stops)
    assert story.is_move(moment)
    assert moment.step > 10


@pytest.mark.parametrize("stops", [2, 7, 59, 5000])
def test_no_halt_is_leapt_over(stops):
    step = 0
    while step < SOLUTIONS[0]:
        step = play_on(step, Detail.CHECKS, stops, SOLUTIONS)[1].step
    assert step == SOLUTIONS[0]
