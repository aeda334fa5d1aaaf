import pytest

from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.syntax.sizes import with_size
from queens_gui.tracing.task import Limits
from tests.marks import mostly_slow
from tests.tracing.corpus import example, run
from tests.tracing.test_story import scene_at

RIGHT = example("all_solutions")


@pytest.mark.parametrize(
    ("source", "old", "expected"),
    [
        ("N = 4\nif N < 4: exit()\nq = [0] * 4", 4, "N = 6\nif N < 4: exit()\nq = [0] * 6"),
        ("é = 'é'; N = 8  # 8", 8, "é = 'é'; N = 6  # 8"),
        ("count = 1\nN = 1\ncount += 1", 1, "count = 1\nN = 6\ncount += 1"),
        (
            "N = 2\nb = [[0, 0],\n     [0, 0]]\nx",
            2,
            "N = 6\nb = [[0 for _ in range(6)] for _ in range(6)\n]\nx",
        ),
        ("N = len('abcd')", 4, None),
    ],
)
def test_a_size_is_replaced_and_no_line_moves(source, old, expected):
    assert with_size(source, old, "6") == expected


def test_a_row_that_is_filled_with_the_size_follows_it():
    resized = with_size("N = 4\nq = [4, 4, 4, 4]", 4, "10")
    assert resized == "N = 10\nq = [10 for _ in range(10)]"


@pytest.mark.parametrize("size_line", mostly_slow(["n = 6", "n = int(input())"], 2))
def test_the_first_size_that_is_not_correct_is_reported(size_line):
    source = RIGHT.replace("n = 6", size_line)
    report = run(source, sizes=(4, 5)).report
    assert (report.verdict, report.size, report.solutions) == ("correct", 5, 10)
    narrow = source.replace("for col in range(n)", "for col in range(n - (n > 4))")
    outcome = run(narrow, sizes=(4, 7, 5))
    assert (outcome.report.verdict, outcome.report.size) == ("wrong", 7)
    assert outcome.task.source == narrow


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("N = 4\nq = [0] * 4\ndef f(n): 4\nf(4)", "N = 6\nq = [0] * 4\ndef f(n): 4\nf(6)"),
        ("q = [0] * 4\ndef f(n): 4\nf(4)", "q = [0] * 6\ndef f(n): 4\nf(6)"),
        ("q = [0] * 4\ndef f(r): 4\nf(0)", "q = [0] * 6\ndef f(r): 6\nf(0)"),
    ],
)
def test_a_user_leaves_a_number_that_stands_where_the_size_has_a_name(source, expected):
    assert with_size(source, 4, "6", as_a_user=True) == expected


IN_A_CLASS = """class Solution:
    def total(self, n, q=()):
        taken = {x + k * (len(q) - r) for r, x in enumerate(q) for k in (-1, 0, 1)}
        free = [c for c in range(6) if c not in taken]
        return 1 if len(q) == n else sum(self.total(n, q + (c,)) for c in free)
"""


@pytest.mark.parametrize(
    "source", [RIGHT.replace("col in range(n)", "col in range(6)"), IN_A_CLASS]
)
@pytest.mark.slow
def test_a_number_in_place_of_the_size_is_wrong_at_another_size(source):
    report = run(source, sizes=(6, 7)).report
    assert (report.verdict, report.size) == ("wrong", 7)
    assert "range(6)" in source.split("\n")[report.suspects[0] - 1]


def test_a_size_that_cannot_be_replaced_is_not_called_correct():
    report = run(RIGHT.replace("n = 6", "n = len('abcdef')"), sizes=(6, 5)).report
    assert report.verdict == "cannot-run"
    assert "could not be replaced by 5" in report.summary


def test_a_board_under_four_proves_nothing():
    small = RIGHT.replace("n = 6", "n = 3")
    assert run(small).report[:3:2] == ("correct", 3)
    outcome = run(small.replace("for col in range(n)", "for col in range(1, n)"))
    assert outcome.report[:3:2] == ("wrong", 6)
    assert "n = 6" in scene_at(ProgramStory(outcome), 1).code.listing.lines
    report = run(RIGHT.replace("n = 6", "n = len('abc')")).report
    assert report.verdict == "no-board"
    assert "too small to tell" in report.summary


def test_a_run_too_long_to_record_goes_on_to_its_answer():
    outcome = run(RIGHT.replace("n = 6", "n = 8"), limits=Limits(steps=20_000))
    assert (outcome.report.verdict, outcome.report.size, outcome.report.solutions) == (
        "correct",
        8,
        92,
    )
    assert outcome.steps < 20_010
    assert scene_at(ProgramStory(outcome), outcome.steps).output.count("\n") == 92


def test_the_fault_of_a_long_run_is_shown_on_a_smaller_board():
    source = example("stored_without_copy").replace("n = 6", "n = 9")
    report = run(source, limits=Limits(steps=20_000)).report
    assert (report.size, report.findings[0].kind) == (6, "result-overwritten")
    assert "size 9 is too long to record" in report.unknown[0]


def test_one_solution_by_accident_is_told_from_a_stop_on_purpose():
    source = example("grid_without_undo").replace("n = 6", "n = 5")
    assert run(source).report[:4:2] == ("wrong", 5)


def test_with_expect_no_answer_is_a_wrong_answer():
    report = run(example("skeleton"), expect="all").report
    assert (report.verdict, report.findings[0].kind) == ("wrong", "missed-solution")


def test_a_long_run_with_no_answer_is_not_called_correct():
    source = RIGHT.replace("n = 6", "n = len('abcdefgh')").replace("print(solution)", "pass")
    report = run(source, limits=Limits(steps=20_000)).report
    assert report.verdict == "stopped"
    assert "too long to record" in report.summary
