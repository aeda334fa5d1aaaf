import pytest

from queens_gui.tracing.story import ProgramStory
from tests.benchmarks.mutation import right_programs
from tests.marks import mostly_slow
from tests.tracing.corpus import example, outcome_of, run
from tests.tracing.test_story import scene_at

RIGHT = example("all_solutions")


def line_of(source, text):
    return next(at for at, line in enumerate(source.split("\n"), 1) if text in line)


@pytest.mark.parametrize(
    ("right", "slip"),
    mostly_slow(
        [
            ("== row - r", "== row + r"),
            ("for col in range(n)", "for col in range(n - 1)"),
            ("queens.copy()", "queens"),
            ("queens[row] = col", "queens[col] = col"),
            ("queens[row] = col", "pass"),
            ("solve(row + 1)", "pass"),
            ("\n    return True", "\n        return True"),
        ],
        one_in=5,
    ),
)
def test_the_line_of_a_slip_is_a_suspect(right, slip):
    source = RIGHT.replace(right, slip)
    report = run(source).report
    assert report.verdict == "wrong"
    assert line_of(RIGHT, right.strip()) in report.suspects
    assert len(report.suspects) == len(report.suspect_steps) <= 3


@pytest.mark.slow
def test_a_right_program_and_one_with_two_slips_have_no_suspect():
    assert outcome_of("all_solutions").report.suspects == ()
    source = RIGHT.replace("== row - r", "== row + r").replace("queens.copy()", "queens")
    assert run(source).report[::8] == ("wrong", ())


def test_boards_that_do_not_fit_are_wrong_if_one_edit_makes_them_fit():
    source = RIGHT.replace("for col in range(n)", "for col in range(n + 1)")
    report = run(source).report
    assert (report.verdict, report.suspects[0]) == ("wrong", line_of(source, "n + 1"))


@pytest.mark.slow
def test_a_drawing_that_is_one_square_too_wide_is_wrong():
    drawing = "for c in solution: print('. ' * c + 'Q ' + '. ' * (n - c))"
    report = run(RIGHT.replace("print(solution)", drawing)).report
    assert (report.verdict, report.suspects) == ("wrong", (line_of(RIGHT, "print(solution)"),))


def test_the_suspect_is_marked_at_its_step_and_at_the_finding():
    story = ProgramStory(outcome_of("forgotten_diagonal"))
    report = story.report
    line, step = report.suspects[0], report.suspect_steps[0]
    assert story.outcome.recording.line_at(step) == line
    assert step <= report.findings[0].step
    for scene in (scene_at(story, step), scene_at(story, report.findings[0].step)):
        assert (str(line), "failed", "look here") in scene.code.marks


def test_a_program_that_touches_a_file_is_run_only_once(tmp_path):
    note = tmp_path / "note"
    source = f"open({str(note)!r}, 'a').write('ran ')\n" + example("forgotten_diagonal")
    assert run(source).report[::8] == ("wrong", ())
    assert note.read_text() == "ran "


@pytest.mark.parametrize(
    ("size", "test", "program"),
    [(6, "len(found) < 0", "forgotten_diagonal"), (3, "n > 3", "all_solutions")],
)
def test_no_edit_and_no_other_size_gets_to_touch_a_file(tmp_path, size, test, program):
    note = tmp_path / "note"
    source = example(program).replace("n = 6", f"n = {size}")
    run(f"{source}\nif {test}:\n    open({str(note)!r}, 'w')")
    assert not note.exists()


def test_an_edit_whose_numbers_explode_does_not_hide_the_others():
    source = next(text for name, _, text in right_programs() if name == "bitmasks")
    assert run(source.replace("return 1", "return 0")).report.suspects[:1] == (4,)


@pytest.mark.slow
def test_an_edit_that_prints_unfinished_boards_too_mends_nothing():
    assert outcome_of("no_base_case").report.suspects == ()


def test_a_call_that_is_indented_after_a_return_is_not_made_for_it():
    source = next(text for name, _, text in right_programs() if name.startswith("push and pop"))
    report = run(source.replace('\nprint("Solutions', '\n    print("Solutions')).report
    assert (report.verdict, report.suspects) == ("wrong", (line_of(source, "Solutions"),))
