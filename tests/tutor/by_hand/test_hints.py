from functools import cache
from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from queens_gui.puzzle.labels import Labels
from queens_gui.search.work import finish
from queens_gui.tutor.by_hand import hints
from queens_gui.tutor.by_hand.completions import find_one
from queens_gui.tutor.by_hand.hints import advise


def at_peace(queens):
    return all(
        a != c and b != d and abs(a - c) != abs(b - d) for (a, b), (c, d) in combinations(queens, 2)
    )


@cache
def all_solutions(size):
    boards = (set(enumerate(columns)) for columns in permutations(range(size)))
    return [board for board in boards if at_peace(board)]


def follow(advice, queens):
    """The queens after doing as the hints say."""
    queens = set(queens)
    for hint in advice:
        if hint.stage == "take back":
            assert queens.issuperset(hint.squares)
            queens -= set(hint.squares)
        elif hint.stage == "place":
            assert queens.isdisjoint(hint.squares)
            queens |= set(hint.squares)
    return queens


@st.composite
def boards(draw):
    size = draw(st.integers(4, 7))
    lines = st.integers(0, size - 1)
    return size, draw(st.lists(st.tuples(lines, lines), max_size=size + 2, unique=True))


@settings(max_examples=200)
@given(boards())
def test_the_count_is_true_and_the_hints_lead_to_a_solution(board):
    size, queens = board
    solutions = all_solutions(size)
    advice = finish(advise(size, queens))
    ways = sum(solution.issuperset(queens) for solution in solutions)
    if set(queens) not in solutions and at_peace(queens):
        assert (f"exactly {ways} way" if ways else "no way") in advice[0].sentence
    assert any(solution >= follow(advice, queens) for solution in solutions)
    taken_back = [hint.squares for hint in advice if hint.stage == "take back"]
    assert bool(taken_back) == (ways == 0)
    if any(len(set(queens) - solution) == 1 for solution in solutions) and taken_back:
        assert len(taken_back[0]) == 1


@pytest.mark.parametrize("size", [1, 8, 10])
def test_an_empty_board_has_the_published_number_of_ways(size, counts):
    advice = finish(advise(size, []))
    assert f"exactly {counts[size]['solutions']} way" in advice[0].sentence


@pytest.mark.parametrize("queens", [[], [(0, 0)], [(0, 0), (1, 1)]])
@pytest.mark.parametrize("size", [2, 3])
def test_a_size_without_solutions_blames_no_queen(size, queens):
    (hint,) = finish(advise(size, queens))
    assert f"No {size} × {size} board has a solution" in hint.sentence


@pytest.mark.parametrize("size", range(13, 33))
def test_a_large_board_gets_a_true_solution_and_a_lower_bound_in_few_slices(size):
    slices = []
    advice = finish(advise(size, []), slices.append)
    solution = finish(find_one(size, [], hints.FINDING_BUDGET)).example
    assert len(solution) == size
    assert at_peace(solution)
    assert "at least" in advice[0].sentence
    assert len(slices) < 300


def test_a_board_full_of_queens_is_thinned_to_a_solution():
    queens = list(product(range(12), repeat=2))
    left = follow(finish(advise(12, queens)), queens)
    assert len(left) == 12
    assert at_peace(left)


def test_a_spent_budget_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(hints, "FINDING_BUDGET", 3)
    advice = finish(advise(8, [(0, 0)]))
    assert "not known" in advice[0].sentence


def test_the_newest_of_two_attacking_queens_goes_and_is_named_as_the_board_is_labelled():
    outlook, take_back, _ = finish(advise(8, [(0, 0), (2, 2)], Labels.CHESS))
    assert "on the same diagonal" in outlook.sentence
    assert set(outlook.squares) == {(0, 0), (2, 2)}
    assert take_back.squares == ((2, 2),)
    assert "in row 6, column c: it is attacked from row 8, column a" in take_back.sentence


def test_a_solution_needs_no_more_hints():
    (hint,) = finish(advise(4, enumerate([1, 3, 0, 2])))
    assert "is a solution" in hint.sentence
