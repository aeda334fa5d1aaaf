"""The web page in a real browser, as a learner uses it."""

import json

import pytest

from queens_gui.export.handouts import export
from queens_gui.export.request import ExportRequest, LessonRequest
from queens_gui.search.work import finish
from queens_gui.tracing.running import run_task
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.task import Task
from queens_gui.tutor.lessons.lesson_file import from_text
from queens_gui.tutor.lessons.shipped_lessons import shipped
from tests.conftest import REFERENCE

PHONE = {"width": 360, "height": 680}
HOSTILE = "</script><img src=//example.invalid/a onerror=alert(1)> & $title"
LESSON = f"""
format = 2
title = "{HOSTILE}"
recap = "Go **back**."

[[stop]]
size = 4
step = 4
to = 10
detail = "checks"
note = "{HOSTILE} [a link](https://example.invalid) ![a picture](https://example.invalid/b.png)"
question = "Which square?"
ask = "square"

[[stop]]
size = 4
step = 38
question = "How many queens come off?"
ask = "number"
right = 3

[[stop]]
view = "solutions"
size = 4
question = "Mirror images?"
ask = "choice"
choices = ["Yes", "{HOSTILE}"]
right = 1
reasons = ["", "Look again."]

[[stop]]
size = 4
step = 49
question = "Which line calls?"
ask = "line"
right = 8

[[stop]]
size = 4
step = 71
question = "Which call goes on?"
ask = "call"
right = 3

[[stop]]
size = 4
step = 172
whole_tree = true
question = "Which is the first dead end?"
ask = "node"
right = 11

[[stop]]
view = "by-hand"
size = 4
"""


def page_of(lesson, path):
    finish(export("page", LessonRequest(lesson), path))
    return path


@pytest.fixture(scope="module")
def lesson(qapp, tmp_path_factory):
    return page_of(from_text(LESSON), tmp_path_factory.mktemp("page") / "lesson.html")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def choose(page, name):
    page.get_by_role("button", name=name).click()
    return page.inner_text("#verdict")


def test_every_kind_of_question_is_answered_and_checked_on_a_phone(visit, lesson):
    page = visit(lesson, PHONE)
    assert "queen in row 0 is on the same diagonal" in choose(page, "row 1, column 1")
    assert choose(page, "Nowhere").startswith("Not quite.")
    assert choose(page, "row 1, column 2").startswith("Right.")
    choose(page, "Stop 2 of 7")
    for typed, words in (("2", "more than that"), ("1,000", "less than that"), (" 3", "Right.")):
        page.get_by_label("Type a number").fill(typed)
        assert words in choose(page, "Check")
    choose(page, "Next")
    assert choose(page, "onerror") == "Not quite. Look again. Try again."
    assert choose(page, "Yes").startswith("Right.")
    assert page.locator(".accepted:visible").all_inner_texts() == ["Yes"]
    for right in ("Line 8: solve(row + 1)", "solve(row=3)", "The call made at step 11"):
        choose(page, "Next")
        assert choose(page, right).startswith("Right.")
    choose(page, "Next")
    assert page.get_by_text("Moving the queens yourself needs Queens Tutor.").is_visible()
    choose(page, "Finish")
    assert page.inner_text("#score") == "You had 3 of 6 right at the first try."


def test_the_keyboard_and_a_clicker_are_enough(visit, lesson):
    page = visit(lesson)
    assert (page.inner_text("#verdict"), page.inner_text("#step")) == ("", "Step 4")
    press(page, *["Tab"] * 10)  # past the seven stops, the recap and Nowhere
    press(page, "ArrowDown", "ArrowRight", "Enter")
    assert page.inner_text("#verdict").startswith("Not quite.")
    press(page, "ArrowRight", "Enter")
    assert page.inner_text("#verdict").startswith("Right. Row 1, column 2")
    press(page, "PageDown", "ArrowRight")
    assert page.inner_text("#sentence").startswith("Row 1, column 0 is not safe")
    press(page, "End", "PageDown", "PageDown")
    assert page.inner_text("#verdict") == "Answer: 3"
    page.reload()
    assert page.get_by_text("How many queens come off?").is_visible()
    press(page, "PageUp")
    assert page.inner_text("#step") == "Step 10"
    press(page, "Home", "PageUp")
    assert page.inner_text("#on") == "Show me"


def test_a_lessons_text_stays_text_and_is_read_without_the_script(visit, lesson):
    page = visit(lesson, java_script_enabled=False)
    assert page.title() == page.inner_text("h1") == HOSTILE
    assert f"{HOSTILE} a link a picture" in page.inner_text("main")
    assert "Which line calls?" in page.inner_text("main")
    assert page.locator("img, a").count() == 0


@pytest.mark.slow
def test_a_range_plays_the_steps_of_the_search(visit, made):
    steps = map(json.loads, (REFERENCE / "steps-4.jsonl").read_text().splitlines()[:21])
    moves = [step for step in steps if step["kind"] in ("place", "return", "backtrack")]
    page = visit(made("page.html", 4, to=21))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    press(page, "Space")
    for move in moves:
        queens = "; ".join(f"row {row}, column {col}" for row, col in move["queens"])
        assert page.inner_text("#step") == f"Step {move['step']}"
        assert page.get_attribute("#picture svg", "aria-label").endswith(f"Queens: {queens}.")
        page.clock.run_for(1100)
    assert (page.inner_text("#play"), page.inner_text("#step")) == ("Play", "Step 21")


@pytest.mark.slow
def test_a_programs_text_stays_text(qapp, visit, tmp_path):
    source = f"def f(s): return s\nprint(f({'</text></svg>' + HOSTILE!r}))"
    story = ProgramStory(finish(run_task(Task(source, "<b>.py"))))
    finish(export("page", ExportRequest(story), tmp_path / "run.html"))
    page = visit(tmp_path / "run.html")
    press(page, "End")
    assert page.inner_text("h1") == "<b>.py"
    assert "</text></svg></script><img" in page.text_content("#picture")
    assert page.locator("img, b").count() == 0


@pytest.mark.slow
@pytest.mark.parametrize("path", shipped(), ids=lambda path: path.stem)
def test_a_shipped_lesson_is_small_and_goes_through_to_its_recap(qapp, visit, tmp_path, path):
    file = page_of(shipped()[path], tmp_path / "lesson.html")
    assert file.stat().st_size < 2_000_000
    page = visit(file, PHONE)
    pictures, spills = page.evaluate("""() => {
        const on = document.getElementById("on"), main = document.querySelector("main");
        let pictures = [], spills = false;
        for (; on.textContent !== "Start again"; on.click()) {
            pictures.push(document.querySelectorAll("#picture svg *").length);
            spills ||= main.scrollWidth > innerWidth;
        }
        return [pictures, spills];
    }""")
    assert len(pictures) > len(shipped()[path].stops)
    assert (min(pictures) > 10, spills) == (True, False)
