"""Counting runs, and racing them."""

from math import factorial

import pytest

from queens_gui.search.run import Run
from queens_gui.search.work import Progress, finish
from queens_gui.tutor.compare.costs import growth, measure_cost


def test_backtracking_costs_what_is_published(counts):
    counted = finish(measure_cost(Run("backtracking", 8)))
    assert (counted.calls, counted.solutions, counted.held) == (counts[8]["calls"], 92, 1)
    assert counted.tried == counted.to_all == 8 * (counts[8]["calls"] - 92)
    assert counted.to_first == 876


def test_levels_tests_only_free_columns_and_holds_two_shelves():
    shelves = [8, 42, 140, 344, 568, 550, 312]
    counted = finish(measure_cost(Run("levels", 8)))
    assert counted.to_all == sum(boards * (8 - rows) for rows, boards in enumerate(shelves, 1))
    assert (counted.calls, counted.held) == (8, 568 + 550)


def test_brute_force_calls_for_every_partial_order():
    counted = finish(measure_cost(Run("brute-force", 6)))
    assert counted.calls == sum(factorial(6) // factorial(k) for k in range(7))


@pytest.mark.parametrize("name", ["corner", "min-conflicts"])
def test_a_method_that_does_not_find_all_has_no_work_to_all(name):
    counted = finish(measure_cost(Run(name, 5)))
    assert counted.complete
    assert counted.to_first > 0
    assert counted.to_all is None


def test_a_board_without_solutions_has_no_first():
    counted = finish(measure_cost(Run("backtracking", 3)))
    assert (counted.to_first, counted.to_all) == (None, 18)


def test_counting_stops_at_the_budget():
    counted = finish(measure_cost(Run("backtracking", 8), budget=1000))
    assert (counted.tried, counted.to_first, counted.to_all) == (1000, 876, None)
    assert not counted.complete


def test_growth_goes_on_with_first_solutions_until_those_are_too_dear():
    series = dict(p for p in growth("backtracking", budget=1000) if not isinstance(p, Progress))
    assert list(series) == list(range(1, 13))
    assert [size for size, counted in series.items() if counted.to_all] == [1, 2, 3, 4, 5, 6]
    assert (series[8].to_first, series[12].to_first) == (876, None)
