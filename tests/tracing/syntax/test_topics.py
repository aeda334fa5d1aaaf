"""A program is known to be about queens by its words, or else by its arithmetic."""

import ast

import pytest

from queens_gui.tracing.syntax.topics import is_about_queens, uses_chance


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("reinas = []", True),
        ("print('Q')", True),
        ("taken = r + c in up or r - c in down", True),
        ("go(left << 1, right >> 1)", True),
        ("clash = abs(a - b) == gap", True),
        ("around = n - 1, n + 1", False),
        ("is_close = abs(a - b) < 0.01", False),
    ],
)
def test_queens_are_told_from_other_sums_and_differences(source, expected):
    assert is_about_queens(source, ast.parse(source)) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import random\nrandom.shuffle(cols)", True),
        ("from random import shuffle", True),
        ("import random  # never used", False),
    ],
)
def test_chance_is_seen_however_it_is_imported(source, expected):
    assert uses_chance(ast.parse(source)) == expected
