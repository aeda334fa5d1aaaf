"""A stop's own question, and how its answer is told."""

import pytest

from queens_gui.search.work import finish
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.questions import question_of
from queens_gui.tutor.lessons.stop_scenes import scenes_of


@pytest.mark.parametrize(
    ("stop", "told"),
    [
        (Stop(ask="choice", choices=("A", "B"), right=(2,)), "B"),
        (Stop(ask="number", right=(2057,)), "2,057"),
        (Stop(ask="square", right=((1, 2),)), "Row 1, column 2"),
        (Stop(ask="call", right=(1,)), "Call 1, counting the first as 0"),
        (Stop(ask="node", right=(2057,)), "The call made at step 2,057"),
        (Stop(ask="line", right=(12,)), "Line 12"),
        (Stop(ask="number", right=(3,), answer="All 3."), "All 3."),
        (Stop(ask="number", right=(2057,), answer="All 2,057."), "All 2,057."),
        (Stop(ask="number", right=(2057,), answer="共2,057个。"), "共2,057个。"),
        (Stop(ask="number", right=(3,), answer="Not 13, then."), "It is 3. Not 13, then."),
    ],
)
def test_an_answer_is_told_once_and_without_the_label_that_it_follows(stop, told):
    assert question_of(stop).answer_text == told


def projected_scene(stop):
    return finish(scenes_of(stop._replace(ask="", right=())))[0].suited_to({"code"}, True)


@pytest.mark.parametrize(("line", "large"), [(8, True), (14, False), (22, False)])
def test_projected_code_stays_large_if_the_line_asked_for_is_in_the_recursion(line, large):
    stop = Stop(size=4, step=3, ask="line", right=(line,))
    assert question_of(stop).posed(projected_scene(stop)).code.projected == large


def test_the_line_that_is_the_answer_is_marked_unlike_the_one_that_runs():
    stop = Stop(size=4, step=3, ask="line", right=(8,))
    code = question_of(stop).revealed(projected_scene(stop)).code
    assert (code.lines_marked("running"), code.lines_marked("answer")) == ([6], [7])
