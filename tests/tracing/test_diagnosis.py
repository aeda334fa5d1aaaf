import ast
import builtins
import re

import pytest

from queens_gui.puzzle.rules import conflicts
from tests.marks import mostly_slow
from tests.tracing.corpus import example, outcome_of, programs, run, samples

SAMPLES = {case.name: case for case in samples()}
PROGRAMS = {case.name: case for case in programs()}
CASES = SAMPLES | PROGRAMS


@pytest.mark.parametrize("name", mostly_slow(CASES, one_in=14))
def test_a_program_gets_its_verdict(name):
    report = run(CASES[name].task).report
    assert not CASES[name].faults(report), report


def renamed(source):
    """The program with every name of its own replaced, on the same lines."""
    nodes = list(ast.walk(ast.parse(source)))
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    own |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and type(n.ctx) is ast.Store}
    names = {name: f"v{at}" for at, name in enumerate(sorted(own - set(dir(builtins)) - {"f"}))}
    return re.sub(r"(?<![\\%])\b(?!__)\w+", lambda word: names.get(word[0], word[0]), source)


@pytest.mark.parametrize(
    "name", mostly_slow([f"p{n:02}.py" for n in (2, 4, 5, 6, 11, 13, 15, 18, 20)], one_in=3)
)
def test_renaming_every_variable_changes_nothing(name):
    case = SAMPLES[name]
    source = renamed(case.task.source)
    assert source.count("v1") > 0
    assert not case.faults(run(case.task, source=source).report)


@pytest.mark.parametrize(
    "name",
    mostly_slow(["p01.py", "p08.py", "p11.py", "p22.py", "board class", "last column left out"], 3),
)
def test_transposing_the_board_changes_nothing(name):
    case = CASES[name]
    source, swaps = re.subn(r"(?<=\w)\[([^][]+)\]\[([^][]+)\]", r"[\2][\1]", case.task.source)
    assert swaps > 1
    assert not case.faults(run(case.task, source=source).report)


@pytest.mark.parametrize(
    ("name", "verdict", "finding"),
    [
        ("factorial", "no-board", None),
        ("skeleton", "no-board", None),
        ("all_solutions", "correct", None),
        ("first_solution", "correct", None),
        ("list_without_undo", "correct", None),
        ("no_base_case", "wrong", "solution-ignored"),
        ("never_advances", "wrong", "runaway-recursion"),
        ("stored_without_copy", "wrong", "result-overwritten"),
        ("forgotten_diagonal", "wrong", "attacking-queens"),
        ("result_ignored", "wrong", "solution-ignored"),
        ("return_false_in_loop", "wrong", "missed-solution"),
        ("grid_without_undo", "wrong", "queen-left-behind"),
    ],
)
def test_each_example_shows_what_its_name_says(name, verdict, finding):
    report = outcome_of(name).report
    assert (report.verdict, report.findings[0].kind if report.findings else None) == (
        verdict,
        finding,
    )


@pytest.mark.slow
def test_a_whole_8_by_8_search_fits():
    report = run(example("all_solutions").replace("n = 6", "n = 8")).report
    assert (report.verdict, report.solutions, report.recursive) == ("correct", 92, True)


def test_one_solution_is_not_enough_when_all_are_expected():
    (finding,) = run(example("first_solution"), expect="all").report.findings
    assert finding.kind == "missed-solution"
    assert len(finding.queens) == 6
    assert not conflicts(finding.queens)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("def f(:\n    pass", 1, "cannot read line 1"),
        ("x = 1\nprint 'hello'", 2, "Python 2"),
        ("x = 1\nfor i in xrange(3):\n    pass", 2, "Python 2"),
        ("#include <stdio.h>\nint main() {}", 2, "C/C++"),
        ("x = 1\nimport no_such_module_here", 2, "no_such_module_here"),
        ("rows, cols = map(int, input().split())", 1, "input"),
        ("menu = {'1': 4}\nprint(menu[input()])", 2, "Give the input"),
        ("# only a comment", None, "no code"),
    ],
)
def test_what_cannot_run_gets_a_plain_message(source, line, words):
    report = run(source).report
    assert (report.verdict, report.line) == ("cannot-run", line)
    assert words in report.summary


def test_a_program_that_needs_no_arguments_keeps_its_own_size():
    optional = "import sys\nn = int(sys.argv[1]) if sys.argv[1:] else 5"
    assert run(example("all_solutions").replace("n = 6", optional)).report.size == 5
    assert run(SAMPLES["p15.py"].task, args=None, size=4).task.args == ("4",)


@pytest.mark.parametrize(
    ("body", "to_do"),
    [
        ("pass", "give solve a base case"),
        ("if row == n:\n        return", "a loop over the columns"),
        (
            "if row == n:\n        return\n    for col in range(n):\n"
            "        if is_safe(row, col):\n            queens[row] = col",
            "solve never calls itself yet",
        ),
    ],
)
def test_a_half_written_program_is_told_only_what_is_next(body, to_do):
    summary = run(example("skeleton").replace("    pass", f"    {body}")).report.summary
    assert "solve has" not in summary
    assert to_do in summary


@pytest.mark.parametrize(
    "source",
    [
        "N = 8  # queens\nprint('Solutions:', 92)",
        "print('. Q . .')\nprint('. . . Q')\nprint('Q . . .')\nprint('. . Q .')",
        "q = [0] * 4  # queens\nq[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2\nprint(q)",
    ],
)
def test_an_answer_that_is_typed_in_is_no_search(source):
    assert [finding.kind for finding in run(source).report.findings] == ["no-search"]


def test_the_reading_is_in_doubt_only_if_the_run_shows_too_little():
    assert not outcome_of("all_solutions").reading_in_doubt
    assert not outcome_of("factorial").reading_in_doubt
    assert outcome_of("never_advances").reading_in_doubt


BEGINNERS = """n = 4
board = []
answers = []
def ok(col):
    for r in range(len(board)):
        if abs(board[r] - col) in (0, len(board) - r):
            return False
    return True
def place():
    if len(board) == n:
        answers.append(board[:])
        return
    for col in range(n):
        if ok(col):
            board.append(col)
            place()
            board.pop()
place()
print(answers)
"""


@pytest.mark.parametrize(
    ("right", "slip", "words", "line", "suspects"),
    mostly_slow(
        [
            ("return True", "print(True)", "ok returns None for every square", 8, (8,)),
            ("    return True", "        return True", "ok returns None", 5, (8,)),
            ("\nplace()", "\n", "Nothing calls place", 9, ()),
            ("        return\n", "    return\n", "place returns before", 12, (12,)),
            ("board[:]", "board", "itself, not a copy", 11, (11,)),
            (
                "    if len(board) == n:\n        answers.append(board[:])\n        return\n",
                "",
                "place has no base case",
                9,
                (),
            ),
        ],
        one_in=2,
    ),
)
def test_a_beginners_slip_is_explained_and_no_right_line_is_blamed(
    right, slip, words, line, suspects
):
    report = run(BEGINNERS.replace(right, slip)).report
    assert words in report.summary
    assert (report.verdict, report.line, report.suspects) == ("wrong", line, suspects)


@pytest.mark.parametrize(("stored", "is_said"), [("board", True), ("board[:]", False)])
def test_a_right_count_of_boards_that_were_not_copied_is_correct_with_a_caveat(stored, is_said):
    counting = BEGINNERS.replace("print(answers)", "print(len(answers))")
    report = run(counting.replace("board[:]", stored)).report
    assert report.verdict == "correct"
    assert ("line 11 stores no copy" in " ".join(report.unknown)) == is_said


@pytest.mark.parametrize(("shown", "is_said"), [("board[1:]", True), ("board", False)])
def test_a_right_count_beside_boards_that_lack_a_row_is_correct_with_a_caveat(shown, is_said):
    drawing = f"""
for board in answers:
    for col in {shown}:
        print(*("Q" if other == col else "." for other in range(n)))
    print()
print(len(answers), "solutions")"""
    report = run(BEGINNERS.replace("\nprint(answers)", drawing)).report
    assert report.verdict == "correct"
    assert ("reads as a whole board" in " ".join(report.unknown)) == is_said


BY_ROWS = """\
n, found = 6, []
queens = [-1] * n
def solve(row, count):
    if row == n:
        found.append(queens[:])
        return
    for col in range(n):
        count += 1
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row])):
            queens[row] = col
            solve(row + 1, count - 1)
            queens[row] = -1
solve(0, 0)
print(found)
"""


@pytest.mark.parametrize(
    ("right", "slip", "words"),
    [
        ("solve(row + 1, ", "row += 1; solve(row, ", "line 11 has changed the call's row"),
        ("if all(", "if col != 1 and all(", "is safe, but it is turned down"),
        ("solve(0, 0)", "solve(1, 0)", "starts too late"),
        ("row == n", "row == n - 1", "stops too soon"),
    ],
)
def test_a_missed_solution_is_put_down_to_its_own_cause(right, slip, words):
    report = run(BY_ROWS.replace(right, slip)).report
    assert report.verdict == "wrong"
    assert words in report.findings[0].message


def test_a_list_that_is_drawn_as_each_columns_row_is_shown_that_way_round():
    drawn = "for r in range(n):\n    print(*('Q' if at == r else '.' for at in answers[0]))"
    outcome = run(BEGINNERS.replace("print(answers)", drawn))
    assert (outcome.report.verdict, outcome.readings[0].transposed) == ("correct", True)


@pytest.mark.parametrize("slip", ["queens[col] = row", "queens[row] == col"])
def test_queens_that_are_never_stored_are_not_read_from_the_loops(slip):
    outcome = run(example("all_solutions").replace("queens[row] = col", slip))
    in_sight = map(ast.literal_eval, outcome.recording.output.splitlines()[-5:])
    boards = [{(row, col) for row, col in enumerate(cols) if col >= 0} for cols in in_sight]
    (finding,) = outcome.report.findings
    assert finding.kind == "wrong-answer"
    assert set(finding.queens) in boards


@pytest.mark.parametrize("source", ["if row = n:\n    pass", "if row == n\n    pass"])
def test_pythons_own_words_end_with_one_stop(source):
    assert re.search("[^.?][.?]$", run(source).report.summary)
