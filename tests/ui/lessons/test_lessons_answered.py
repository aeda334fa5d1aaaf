"""Every shipped question, answered wrongly and then rightly, by mouse and by keyboard."""

import re

import pytest

from queens_gui.tutor.lessons.lesson import ASKED_IN
from queens_gui.tutor.lessons.shipped_lessons import numbered
from tests.marks import mostly_slow
from tests.ui.lessons.giving import panel_of, settle, surface, verdict, with_keyboard, with_mouse

FROM_THE_SEARCH = {
    (2, 2): (("board", (1, 1)), ("board", (1, 2))),
    (2, 3): (("board", (2, 1)), ("choice", "Nowhere")),
    (2, 4): (("calls", 0), ("board", (1, 2))),
    (2, 5): (("board", (1, 2)), ("board", (1, 3))),
    (3, 3): (("choice", "4"), ("choice", "3")),
}
"""A wrong answer and the right one, by lesson and stop, where the file does not say."""


def wrong_and_right(user, stop):
    """`test_lessons_shipped.py` checks that what the file calls right is right."""
    right = stop.right[0]
    if stop.ask == "number":
        return [("number", right + 1)], ("number", right)
    if stop.ask == "choice":
        choices = [("choice", text.replace("`", "")) for text in stop.choices]
        return choices[: right - 1] + choices[right:], choices[right - 1]
    pane = ASKED_IN[stop.ask]
    rights = [line - 1 for line in stop.right] if pane == "code" else stop.right
    *_, wrong = (spot for spot in surface(user, pane).spots() if spot not in rights)
    return [(pane, wrong)], (pane, rights[0])


def showing(user):
    view = user.view
    return view.player and view.player.moment.step, view.board and view.board.queens


@pytest.mark.parametrize(
    ("answer", "window"),
    mostly_slow([(with_mouse, (1024, 600)), (with_keyboard, (1024, 768))], one_in=2),
)
@pytest.mark.parametrize("number", mostly_slow(sorted(numbered(), key=lambda n: n != 3), one_in=11))
def test_every_question_takes_a_wrong_answer_and_then_the_right_one(
    launch, examples_run_once, answer, window, number
):
    user = launch(*window)
    user.session.preferences.set(speed=0.5, reduced_motion=True)
    user.window.views["lessons"].give(lesson := numbered()[number])
    for place, stop in enumerate(lesson.stops, 1):
        settle(user)
        if stop.is_checked:
            if stop.right:
                wrongs, right = wrong_and_right(user, stop)
            else:
                *wrongs, right = FROM_THE_SEARCH[number, place]
            if stop.view == "solutions":
                user.until(
                    lambda stop=stop: user.view.grid.place + 1 == stop.chosen and user.view.chosen
                )
            before = showing(user)
            for wrong in wrongs:
                answer(user, *wrong)
                assert re.fullmatch(r"Not quite\. \S.+ Try again\.", verdict(user)), stop
                assert showing(user) == before
            answer(user, *right)
            assert verdict(user).startswith("Right. "), stop
            assert panel_of(user).note.isVisible()
        user.press("next-stop")
    asked = sum(stop.is_checked for stop in lesson.stops)
    assert f"0 of {asked} right" in verdict(user)
