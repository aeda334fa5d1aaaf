"""A rule that bars squares on purpose is told from a test of the other queens."""

import ast

import pytest

from queens_gui.tracing.syntax import barred_squares

PROGRAM = """
def is_allowed(r, c):
    return {in_helper}

def solve(row):
    for col in range(8):
        if {in_search} and is_allowed(row, col):
            solve(row + 1)
"""


@pytest.mark.parametrize(
    ("in_search", "in_helper", "expected"),
    [
        ("col != row", "True", True),
        ("col not in (0, 7)", "True", True),
        ("True", "(r + c) % 2", True),
        ("col not in taken", "True", False),
        ("True", "queens[r - 1] != c", False),
    ],
)
def test_only_a_test_of_the_square_alone_can_bar_it(in_search, in_helper, expected):
    tree = ast.parse(PROGRAM.format(in_search=in_search, in_helper=in_helper))
    assert barred_squares.tests_squares(tree, "solve", "col") == expected
