import pytest

from queens_gui.search.answers import count_families, count_solutions
from queens_gui.search.work import finish
from queens_gui.tracing.answer import truth
from queens_gui.tracing.answer.output import read_answer
from queens_gui.tracing.answer.rating import Allowances, Rating, rate

BOTH = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n"
DRAWN = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        (BOTH, 4, Rating.ALL),
        ("2 4 1 3\n3 1 4 2\n", 4, Rating.ALL),
        ("92", 8, Rating.ALL),
        ("Found 2,680 solutions in 12 ms", 11, Rating.ALL),
        ("Total solutions for 6 x 6: 4", 6, Rating.ALL),
        ("Es gibt 92 Möglichkeiten", 8, Rating.ALL),
        ("4 2\n5 10\n6 4\n", 5, Rating.ALL),
        (f"2 solutions. The first:\n{DRAWN}", 4, Rating.ALL),
        (DRAWN, 4, Rating.SOME),
        (f"Solution 1:\n{DRAWN}Solutions tried: 26\nTook 0.5 seconds", 4, Rating.SOME),
        (f"[0, 0, 2, 1]\n[1, 3, 2, 1]\n{BOTH[:13]}", 4, Rating.SOME),
        ("", 6, Rating.NONE),
        ("Versuche: 876", 8, Rating.NONE),
        ("Solutions: 5", 6, Rating.FALSE_COUNT),
        ("Solutions: 6", 6, Rating.FALSE_COUNT),
        ("There are 6 solutions for size 4", 6, Rating.FALSE_COUNT),
        ("10 solutions when n = 92", 8, Rating.FALSE_COUNT),
        ("-4", 6, Rating.FALSE_COUNT),
        (f"{BOTH}Number of solutions: 3", 4, Rating.FALSE_COUNT),
        (f"{DRAWN}Total solutions: 1", 4, Rating.FALSE_COUNT),
        (f"{BOTH}Solution does not exist", 4, Rating.FALSE_COUNT),
        ("Q . . .\n. Q . .\n. . Q .\n. . . Q\n", 4, Rating.FALSE_BOARD),
        (f"{BOTH}[3, 1, 0, 2]", 4, Rating.FALSE_BOARD),
        ("[-1, -1, -1, -1]", 4, Rating.FALSE_BOARD),
        (f"[1, -1, 0, 3]\n{BOTH}", 4, Rating.FALSE_BOARD),
    ],
)
def test_an_answer_is_graded_by_its_boards_and_counts(text, size, expected):
    assert rate(read_answer(text, size), Allowances()) is expected


def test_boards_that_are_turned_down_are_a_log_and_no_answer():
    answer = read_answer(f"[0, 1, 2, 3]\n{BOTH}[3, 2, 1, 0]", 4)
    assert rate(answer, Allowances()) is Rating.FALSE_BOARD
    assert rate(answer, Allowances(logs_unsafe=True)) is Rating.ALL


def test_a_board_that_does_not_fit_hides_none_after_it():
    answer = read_answer(f"[1, 3, 0, 9]\n{BOTH}", 4)
    assert (answer.damaged, len(answer.solutions)) == (True, 2)


def test_a_blank_row_too_many_is_no_board_but_a_rule_between_boards_is_no_row():
    answer = read_answer(f"{DRAWN}. . . .\n\n" * 2, 4)
    assert (answer.boards, answer.damaged) == ([], True)
    for text in (f"{DRAWN}. . . .\n" * 2, f"{DRAWN}- - - -\n\n".replace(".", "-") * 2):
        assert rate(read_answer(text, 4), Allowances()) is Rating.SOME


def test_a_queen_is_told_from_the_marks_of_her_attacks():
    text = DRAWN.replace(".", "1").replace("Q", "2")
    assert read_answer(text, 4).solutions == {frozenset(enumerate([1, 3, 0, 2]))}


@pytest.mark.parametrize("size", range(1, 11))
def test_the_known_totals_are_those_that_the_search_counts(size):
    counted = finish(count_solutions(size)), finish(count_families(size))
    assert (truth.total(size), truth.families(size)) == counted


@pytest.mark.parametrize(("text", "size"), [("92", 8), ("2680", 11), ("Solutions: 724", 10)])
def test_a_count_is_no_damaged_board(text, size):
    answer = read_answer(text, size)
    assert (answer.boards, answer.damaged, rate(answer, Allowances())) == ([], False, Rating.ALL)
