"""A stop's place in a program's run, and the steps and the question that follow from it."""

import pytest

from queens_gui.errors import InputError
from queens_gui.tracing.bookmarks import bookmark_at, step_of
from queens_gui.tracing.stops import resolved, span_of, stop_playing, task_of
from queens_gui.tracing.task import Task
from queens_gui.tutor.lessons.bookmark import Bookmark
from queens_gui.tutor.lessons.lesson_file import from_text
from tests.tracing.lesson_programs import BY_COLUMN, FIB, MIXED, story_of


def stop_with(lines, program=""):
    text = f'format = 2\n[[stop]]\nview = "my-code"\nprogram = "p.py"\n{lines}\n'
    return from_text(f'{text}[[program]]\nname = "p.py"\ncode = "pass"\n{program}').stops[0]


@pytest.mark.parametrize("source", [FIB, BY_COLUMN, MIXED], ids=["fib", "queens", "mixed"])
def test_each_step_has_a_bookmark_that_leads_back_to_it(source):
    story = story_of(source)
    recording = story.timeline.recording
    for step in range(recording.last_step + 1):
        if step != 1:  # the file's own start, which is on no line
            written = str(bookmark_at(story, step))
            assert step_of(story, Bookmark.parse(written)) == step
            assert "__" not in written


@pytest.mark.parametrize(
    ("source", "written", "line", "waiting"),
    [
        (FIB, "fib #1", 1, [5]),
        (FIB, "fib #6", 1, [5, 4, 3, 2, 0]),
        (FIB, "fib#3 Returns", 4, [5, 4, 3]),
        (FIB, "fib #1, line 3 #2", 3, [5, 4, 3, 2, 0]),
        (BY_COLUMN, "solve #3 returns, line 18", 18, [0, 1]),
        (MIXED, "countdown #2", 7, [3, 2]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bookmark_counts_the_calls_of_one_function(source, written, line, waiting):
    story = story_of(source)
    recording, step = story.timeline.recording, step_of(story, Bookmark.parse(written))
    scopes = [recording.scopes[call] for call in recording.stack(recording.call_at(step))[1:]]
    given = [recording.value(*recording.arguments(scope).values(), step) for scope in scopes]
    assert (recording.line_at(step), given) == (line, waiting)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('at = "fib #16"', "never comes to “fib #16”"),
        ('at = "fob #1"', "never comes to “fob #1”"),
        ('until = "fib #15, line 2 #2"', "never comes to"),
        ('at = "fib #2"\nuntil = "fib #1"', "“fib #1” comes before “fib #2”"),
    ],
)
def test_a_place_that_the_run_lacks_is_named(lines, message):
    with pytest.raises(InputError, match=message):
        resolved(stop_with(lines), story_of(FIB))


def test_a_span_is_a_moment_a_stretch_or_the_whole_run():
    def steps(lines):
        return span_of(resolved(stop_with(lines), story), story)[1:3]

    story = story_of(FIB)
    recording = story.timeline.recording
    first, last = recording.firsts[2], recording.lasts[2]
    assert steps('at = "fib #2"') == (first, first)
    assert steps('at = "fib #2"\nuntil = "fib #2 returns"') == (first, last)
    assert steps('until = "fib #2"') == (0, first)
    assert steps("") == (0, recording.last_step)


def test_predict_becomes_a_choice_that_ends_at_its_answer():
    story = story_of(FIB)
    stop = resolved(stop_with('at = "fib #2"\npredict = true'), story)
    assert (stop.ask, stop.predict) == ("choice", False)
    assert stop.choices[stop.right[0] - 1] == f"`{story.timeline.inspector.title(3)}`"
    assert stop.last == story.timeline.recording.firsts[3]


def test_a_program_is_given_its_inputs():
    task = task_of(stop_with("", 'input = "4\\n"\narguments = ["-n", "5"]\ncall = "f(2)"'))
    assert (task.source, task.name) == ("pass", "p.py")
    assert (task.stdin, task.args, task.call) == ("4\n", ("-n", "5"), "f(2)")


@pytest.mark.parametrize(
    "source",
    [
        "import helper",
        "import sys, helper as h",
        "import helper.board",
        "from helper import safe",
        "n = 4; import helper",
        "try: import helper\nfinally: pass",
    ],
)
def test_a_program_that_imports_a_neighbour_cannot_be_carried(source, tmp_path):
    (tmp_path / "helper.py").touch()
    with pytest.raises(InputError, match="imports helper beside it"):
        stop_playing(stop_with(""), Task(source, folder=str(tmp_path)))


def test_a_program_that_only_speaks_of_a_neighbour_can_be_carried(tmp_path):
    source = '"""The test is taken\nfrom helper, word for word."""'
    (tmp_path / "helper.py").touch()
    assert stop_playing(stop_with(""), Task(source, folder=str(tmp_path))).program.code == source
