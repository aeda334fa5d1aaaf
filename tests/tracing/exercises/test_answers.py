import threading

import pytest

from queens_gui.search.work import finish
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.recorder.log import RETURN
from queens_gui.tracing.running import run_task
from queens_gui.tracing.task import Task
from tests.benchmarks.exercises import right_answers
from tests.marks import mostly_slow

RIGHT = {(answer.exercise, answer.style): answer.source for answer in right_answers()}


def check(exercise, source):
    return finish(run_task(Task(source, exercise=exercise), wait=0.01))


def slipped(exercise, style, old, new):
    assert old in RIGHT[exercise, style]
    return check(exercise, RIGHT[exercise, style].replace(old, new, 1))


@pytest.mark.parametrize(("exercise", "style"), mostly_slow(RIGHT, 25))
def test_a_right_answer_is_played_on_a_small_input_whatever_else_its_file_does(exercise, style):
    function = EXERCISES[exercise].function
    source = RIGHT[exercise, style] + f"n = input()\nprint('mine', {function}(n))\nassert False\n"
    outcome = check(exercise, source)
    assert (outcome.report.verdict, outcome.report.recursive) == ("correct", True)
    assert outcome.task.call.startswith(f"{function}(")
    assert "mine" not in outcome.recording.output
    assert outcome.task.source == outcome.recorded_source == source


def test_a_wrong_answer_opens_where_the_deepest_wrong_call_returns():
    """The smallest input that fails leads to a call that is none of the inputs."""
    source = (
        "def subset_sum(numbers, target):\n"
        "    if target <= 0:\n"
        "        return True\n"
        "    if not numbers:\n"
        "        return False\n"
        "    rest = numbers[1:]\n"
        "    return subset_sum(rest, target - numbers[0]) or subset_sum(rest, target)\n"
    )
    outcome = check("subset-sum", source)
    report, recording = outcome.report, outcome.recording
    (finding,) = report.findings
    assert (report.verdict, outcome.task.call) == ("wrong", "subset_sum([2], 1)")
    assert finding.message == "subset_sum([], -1) returns True, but should return False."
    assert (finding.kind, finding.line, report.suspects[0]) == ("broken-promise", 3, 2)
    assert (recording.kind_at(finding.step), recording.line_at(finding.step)) == (RETURN, 3)
    assert [reading.track for reading in outcome.readings] == [None]


COPY, UNDO = "A copy is missing", "An undo is missing"
WRONG, CARRIED = "A call returns the wrong value", "Results are left from an earlier call"
CRASH, ENDLESS = "The program crashes", "The recursion never ends"
KINDS = {
    CRASH: {"crash"},
    ENDLESS: {"runaway-recursion"},
    COPY: {"result-overwritten"},
    UNDO: {"queen-left-behind"},
    WRONG: {"broken-promise"},
    CARRIED: {"state-carried-over"},
}
SLIPS = [
    ("subsets", "in or out", "chosen[:]", "chosen", COPY, 6, "subsets([1]) returns [[], []]"),
    ("subsets", "in or out", "chosen.pop()", "pass", UNDO, 8, "[] is left as [1]"),
    ("factorial", "plain", "n == 0", "n == 1", ENDLESS, 4, "factorial(0) is a base case"),
    ("hanoi", "with a list handed down", "=None", "=[]", CARRIED, 1, "default for moves"),
    ("subsets", "using up its argument", "some.copy()", "some", COPY, 9, "[] itself to [1]"),
    ("permutations", "with flags", "order.copy()", "order", COPY, 5, "[1] itself"),
    ("permutations", "by swapping", "[items[:]]", "[items]", COPY, 3, "[1, 2] itself"),
    ("permutations", "with flags", "used[i] = False", "pass", UNDO, 9, "[True, True]"),
    ("subsets", "with a loop and a helper", "path.pop()", "pass", UNDO, 4, "subsets([1, 2])"),
    ("subset-sum", "choosing and un-choosing", "chosen.pop()", "pass", UNDO, 10, "as [1, 1]"),
    ("fibonacci", "plain", "n == 1", "False", ENDLESS, 6, "fib(1) is a base case"),
    ("subsets", "plain", "not items", "False", ENDLESS, 4, "should return [[]] at once"),
    ("subsets", "using up its argument", "== 0", "< 0", CRASH, 4, "IndexError"),
    ("subsets", "with a loop and a helper", "    path.pop()", "path.pop()", CRASH, 6, "never does"),
    ("fibonacci", "with the last two", "n - 1", "n + 1", ENDLESS, 2, "fib(1) should return 1,"),
    (
        "subsets",
        "in or out",
        "def subsets(items):\n    found = []",
        "found = []\ndef subsets(items):",
        CARRIED,
        1,
        "found is made once for all calls, and still holds [[]].",
    ),
    ("subsets", "using up its argument", "found.append(some)", "pass", WRONG, 11, "It lacks []."),
    ("subsets", "plain", "rest + [", "rest + rest + [", WRONG, 5, "It has one [] too many."),
    ("fibonacci", "with a cache", "n - 2", "n - 1", WRONG, 6, "own calls were right"),
    ("factorial", "plain", "return 1", "return 1.0", WRONG, 4, "factorial(23) returns 2.58"),
    ("factorial", "plain", "return 1", "return print(1)", WRONG, 3, "It prints, but"),
    ("factorial", "with a product so far", "* n", "+ n", WRONG, 4, "factorial(2) returns 3,"),
    ("fibonacci", "with its own decorator", "return seen", "seen", WRONG, 6, "returns None"),
]


@pytest.mark.parametrize(
    ("exercise", "style", "old", "new", "title", "line", "said"),
    [*SLIPS[:4], *(pytest.param(*slip, marks=pytest.mark.slow) for slip in SLIPS[4:])],
)
def test_a_slip_is_named_with_no_word_of_queens(exercise, style, old, new, title, line, said):
    report = slipped(exercise, style, old, new).report
    first = report.findings[0]
    assert (report.verdict, first.title, first.line) == ("wrong", title, line)
    assert first.kind in KINDS[title]
    assert said in first.message
    assert "queen" not in first.message


OTHERS = [
    ("subsets", EXERCISES["subsets"].skeleton, "wrong", "The function is still empty."),
    ("fibonacci", "def fibonacci(n):\n    return n", "cannot-run", "no function called fib."),
    ("fibonacci", "class A:\n    def fib(self, n): pass", "cannot-run", "inside a class"),
    ("fibonacci", "def fib(n, memo): pass", "cannot-run", "calls fib(n), which fails"),
    ("fibonacci", "def fib(n):\n    return input()", "cannot-run", "Line 2 asks for input"),
    ("fibonacci", "import absent\ndef fib(n): absent", "cannot-run", "not installed"),
    ("fibonacci", "def fib(n) pass", "cannot-run", "cannot read line 1"),
    ("fibonacci", "def fib(n):\n    while True: n += 1", "stopped", "fib(0) should return 0"),
    ("fibonacci", "def fib(n):\n    raise SystemExit", "wrong", "Line 2 raises SystemExit"),
    ("factorial", "def factorial(n):\n    return [1, 1, 2, 6, 24, 120][n]", "wrong", "typed in"),
    ("factorial", "from math import factorial", "correct", "no function calls itself"),
    ("factorial", "from math import isqrt as factorial", "wrong", "factorial(0) returns 0"),
    (
        "permutations",
        "import itertools\ndef permutations(items):\n    return itertools.permutations(items)",
        "correct",
        "no function calls itself",
    ),
    (
        "subsets",
        "def subsets(items):\n    found = [[]]\n    for item in items:\n"
        "        for some in found:\n            found.append(some + [item])\n    return found",
        "stopped",
        "subsets([1]) should return [[], [1]]",
    ),
]


@pytest.mark.parametrize(("exercise", "source", "verdict", "said"), mostly_slow(OTHERS, 20))
def test_whatever_else_is_handed_in_gets_a_verdict_that_says_why(exercise, source, verdict, said):
    report = check(exercise, source).report
    assert (report.verdict, report.recursive) == (verdict, False)
    assert said in report.summary


@pytest.mark.slow
def test_a_list_that_a_cache_hands_out_twice_is_not_taken_for_a_wrong_base_case():
    source = RIGHT["hanoi", "plain"].replace("return before + [", "before += [")
    source = source.replace("] + after", "] + after\n    return before")
    report = check("hanoi", f"import functools\n@functools.cache\n{source}").report
    assert "That list is not its own" in report.summary


def test_a_check_that_is_stopped_is_not_correct():
    stop = threading.Event()
    stop.set()
    task = Task(RIGHT["factorial", "plain"], exercise="factorial")
    assert finish(run_task(task, stop)).report.verdict == "stopped"
