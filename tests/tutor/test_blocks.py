"""A learner's program is cut into its functions, and the search is the one shown large."""

from queens_gui.tutor.blocks import blocks, main_block, side_block
from queens_gui.tutor.listing import example_listing, program_listing

PROGRAM = program_listing("""\
import sys

class Board:
    def safe(self, row, col):
        for r in range(row):
# print(r)
            pass

        return True

    def solve(
        self, row
    ):
        if self.safe(row, 0):
            self.solve(row + 1)

def main():
    def show(board):
        print(board)
    show(Board().solve(0))

main()
""")


def test_functions_are_found_by_their_indentation():
    assert [(block.name, block.lines, block.recursive) for block in blocks(PROGRAM)] == [
        ("safe", range(3, 9), False),
        ("solve", range(10, 15), True),
        ("main", range(16, 20), False),
        ("show", range(17, 19), False),
        ("", range(3), False),
        ("", range(21, 22), False),
    ]


def test_the_recursive_function_keeps_its_place_whatever_runs():
    assert {main_block(PROGRAM, [line]).name for line in range(22)} == {"solve"}


def test_beside_it_is_the_block_that_runs_or_else_its_helper():
    main = main_block(PROGRAM)
    beside = [side_block(PROGRAM, main, [line]) for line in (13, 18, 19, 21)]
    assert [block.name for block in beside] == ["safe", "show", "main", ""]


def test_the_helper_that_is_asked_comes_before_one_that_prints():
    helpers = "def show():\n    print()\ndef fits(n):\n    return n\n"
    listing = program_listing(helpers + "def f(n):\n    show()\n    if fits(n):\n        f(n - 1)")
    assert side_block(listing, main_block(listing), []).name == "fits"


def test_the_function_around_the_main_one_is_shown_beside_it_only_while_it_runs():
    listing = example_listing("subsets")
    main = main_block(listing)
    beside = [side_block(listing, main, [line]).name for line in (8, 13)]
    assert (main.name, beside) == ("explore", ["", "subsets"])
