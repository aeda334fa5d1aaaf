"""A stop's own question, and how its answer is told."""

import pytest

from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.questions import question_of


@pytest.mark.parametrize(
    ("stop", "told"),
    [
        (Stop(ask="choice", choices=("A", "B"), right=(2,)), "B"),
        (Stop(ask="number", right=(2057,)), "2,057"),
        (Stop(ask="square", right=((1, 2),)), "Row 1, column 2"),
        (Stop(ask="call", right=(1,)), "Call 1, counting the first as 0"),
        (Stop(ask="node", right=(2057,)), "The call made at step 2,057"),
        (Stop(ask="line", right=(12,)), "Line 12"),
        (Stop(ask="number", right=(3,), answer="Three of them."), "Three of them."),
    ],
)
def test_an_answer_does_not_repeat_the_label_that_it_follows(stop, told):
    assert question_of(stop).answer_text == told
