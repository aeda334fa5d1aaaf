"""A lesson as slides, and the limits of a lesson's handouts."""

import time

import pytest

from queens_gui.errors import InputError
from queens_gui.export import slides
from queens_gui.export.handouts import export
from queens_gui.export.request import LessonRequest
from queens_gui.search.work import finish
from queens_gui.tutor.lessons.bookmark import START
from queens_gui.tutor.lessons.lesson import Lesson, Stop
from queens_gui.tutor.lessons.programs import LessonProgram
from queens_gui.tutor.story import Detail


def test_a_slides_words_are_laid_out_only_while_the_window_waits(qapp, tmp_path, monkeypatch):
    """Or Qt's lock for signals and the interpreter's could each be waited for by the other."""
    made, document = [], slides.QTextDocument
    monkeypatch.setattr(
        slides, "QTextDocument", lambda **named: made.append(1) or document(**named)
    )
    work = export("slides", LessonRequest(Lesson(stops=(Stop(size=4),) * 3)), tmp_path / "a.pdf")
    for _ in work:
        before = len(made)
        time.sleep(0.02)  # the window's turn
        assert len(made) == before
    assert len(made) >= 3


def test_slides_ask_then_answer_then_step(qapp, tmp_path, pages_of):
    asking = Stop(size=4, step=4, to=6, detail=Detail.CHECKS, note="Mind <b>this</b> *note*.")
    asking = asking._replace(
        question="Safe?", ask="choice", choices=("Yes", "No"), right=(2,), answer="Never."
    )
    lesson = Lesson("Mine", stops=(asking, Stop("by-hand", size=4)), recap="Go back.")
    finish(export("slides", LessonRequest(lesson), tmp_path / "mine.pdf"))
    *first, by_hand, recap = pages_of(tmp_path / "mine.pdf")
    for words in ("Stop 1 of 2", "Mind <b>this</b> note.", "Safe?", "B) No"):
        assert all(words in page for page in first)
    assert ["Answer: Never." in page for page in first] == [False, True, True, True]
    assert "Row 1, column 0 is not safe" in first[-1]
    assert "needs Queens" in by_hand
    assert "Go back." in recap


def test_a_stop_that_needs_the_program_has_its_picture_and_says_so(qapp, tmp_path, pages_of):
    lesson = Lesson(stops=(Stop("my-code", exercise="hanoi"), Stop("compare", size=4, tick=9)))
    finish(export("slides", LessonRequest(lesson), tmp_path / "hanoi.pdf"))
    exercise, race = pages_of(tmp_path / "hanoi.pdf")
    assert "def hanoi(n, source, target, spare):" in exercise
    assert "Writing and running code needs" in exercise
    assert all(words in race for words in ("Backtracking", "squares tried", "one moment"))


@pytest.mark.parametrize(
    ("stops", "words"),
    [
        ((), "no stop yet"),
        ((Stop(), Stop(to=37_702, detail=Detail.CHECKS)), r"Stop 2 .* about 37,7\d\d stops"),
    ],
)
def test_a_lesson_that_will_not_do_is_refused(qapp, tmp_path, stops, words):
    with pytest.raises(InputError, match=words):
        finish(export("page", LessonRequest(Lesson(stops=stops)), tmp_path / "x.html"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("when", ["stops", "document"], ids=["as it grows", "when whole"])
def test_a_huge_page_is_refused_with_its_size(made, tmp_path, monkeypatch, when):
    monkeypatch.setattr(f"queens_gui.export.web.{when}.MOST_BYTES", 1)
    with pytest.raises(InputError, match=r"would take about \d+ MB"):
        made("page.html", 4, to=1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("may_run", [False, True])
def test_a_lessons_own_program_runs_only_if_it_may(qapp, tmp_path, pages_of, may_run):
    trace = tmp_path / "it ran"
    code = (
        f"open({str(trace)!r}, 'w').close()\ndef down(n):\n    return n and down(n - 1)\ndown(2)\n"
    )
    stop = Stop("my-code", program=LessonProgram("down.py", code), predict=True)
    request = LessonRequest(Lesson(stops=(stop,)), may_run=may_run)
    finish(export("slides", request, tmp_path / "down.pdf"))
    words = " ".join(pages_of(tmp_path / "down.pdf"))
    assert "return n and down(n - 1)" in words
    assert (trace.exists(), "Answer:" in words, "was not run" not in words) == (may_run,) * 3


@pytest.mark.parametrize(("line", "whole"), [(43, False), (2, True)])
def test_a_long_program_shows_its_function_unless_the_answer_is_elsewhere(
    qapp, tmp_path, pages_of, line, whole
):
    settings = "".join(f"setting_{n} = {n}\n" for n in range(40))
    code = f"{settings}def down(n):\n    if n:\n        down(n - 1)\ndown(2)\n"
    program = LessonProgram("down.py", code)
    stop = Stop("my-code", program=program, at=START, question="Where?", ask="line", right=(line,))
    request = LessonRequest(Lesson(stops=(stop,)), may_run=True)
    finish(export("slides", request, tmp_path / "down.pdf"))
    asking = pages_of(tmp_path / "down.pdf")[0]
    assert "down(n - 1)" in asking
    assert ("setting_39" in asking) == whole
