"""Any recursion is told in its own terms."""

import itertools
import re

import pytest

from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.scene import Table
from queens_gui.tutor.story import DisplayOptions
from tests.marks import mostly_slow
from tests.tracing.corpus import outcome_of, run
from tests.tracing.recursions import RECURSIONS, nodes_of, scenes_of, story_of


def said(name):
    return [(scene.sentence, scene.remark) for scene in scenes_of(story_of(name))]


def waits(story):
    return {(c.title, c.waits_in) for scene in scenes_of(story) for c in scene.calls if c.waits_in}


@pytest.mark.parametrize("name", mostly_slow(list(RECURSIONS)[:-1], one_in=8))
def test_no_sentence_speaks_of_queens_or_only_names_a_line(name):
    for sentence, remark in said(name):
        assert sentence.endswith(".")
        assert not re.search(r"queen|solution|board|Line \d+ runs", sentence + remark)


def test_every_call_has_the_arguments_that_it_was_given():
    def calls(n, a, b, c):
        inner = [*calls(n - 1, a, c, b), *calls(n - 1, c, b, a)] if n else []
        return [f"hanoi({n}, {a!r}, {b!r}, {c!r})", *inner]

    nodes = nodes_of(story_of("hanoi"))
    assert [node.label for node in nodes] == calls(3, *"ACB")
    assert {(node.result, node.twin) for node in nodes} == {("", None)}


def test_a_list_that_is_changed_in_place_is_named_as_it_was_at_the_call():
    leaves = [node.label for node in nodes_of(story_of("permutations by swapping"))]
    assert {label for label in leaves if label.endswith(", 3)")} == {
        f"permute({list(order)}, 3)" for order in itertools.permutations([1, 2, 3])
    }


def test_objects_and_lists_from_outside_tell_calls_apart():
    assert nodes_of(story_of("paths from root to leaf"))[2].label == "paths(Node(4), [1, 2])"
    assert nodes_of(story_of("subsets with no copy"))[4].label == "explore(3) with [1, 2]"
    assert nodes_of(story_of("sudoku"))[1].brief == "[0][0]=1"


def test_a_long_argument_keeps_both_its_ends():
    program = "def f(a, b):\n    return a and f(a[1:], b[:-1])\nf([*range(30)], 'xy' * 15 + 'end')"
    first, second, *_ = nodes_of(ProgramStory(run(program)))
    assert re.fullmatch(r"f\(\[0, …, 29\], 'xyx\w+…\w+end'\)", first.label)
    assert re.fullmatch(r"f\(\[1, …, 29\], 'xyx\w+…\w+en'\)", second.label)


def test_a_waiting_call_has_the_results_so_far():
    assert waits(story_of("fibonacci")) >= {
        ("fib(n=5)", "▢ + fib(3)"),
        ("fib(n=5)", "3 + ▢"),
        ("fib(n=4)", "2 + ▢"),
    }
    assert ("fib(3) returns 2 to fib(4).", "fib(4) goes on with 2 + fib(2).") in said("fibonacci")


def test_waiting_calls_are_counted_and_come_before_the_programs_own_line():
    program = "def f(n):\n    if n:\n        f(n - 1)\nf(3)"
    deepest = max(scenes_of(ProgramStory(run(program))), key=lambda scene: len(scene.calls))
    waiting = [(m.anchor, m.note) for m in deepest.code.marks if m.style == "waiting"]
    assert waiting == [("3", "3 calls wait here"), ("4", "")]


def test_a_call_waits_in_the_branch_that_it_took_and_claims_no_value_that_may_change():
    program = """
def f(n, seen):
    seen[0] = n
    return 0 if n == 1 else 10 + f(n // 2, seen) if n % 2 == 0 else n * f(n + 1, seen) + seen[0]
def g(n):
    return n + sum(n * g(n) for n in range(n))
f(3, [0]), g(2)
"""
    assert {
        text for title, text in waits(ProgramStory(run(program))) if "program" not in title
    } == {
        "3 * ▢ + seen[0]",
        "10 + ▢",
        "n + sum((n * ▢ for n in range(n)))",
    }


def test_repeats_are_marked_without_a_cache_and_hits_with_one():
    plain, cached = (nodes_of(story_of(name)) for name in ("fibonacci", "cached fibonacci"))
    assert [n.label for n in plain if n.twin is not None] == ["fib(2)", "fib(3)", "fib(2)"]
    assert not any(node.cached for node in plain)
    hits = [(node.label, node.result) for node in cached if node.cached]
    assert hits == [("fib(1)", "1"), ("fib(2)", "1"), ("fib(3)", "2"), ("fib(4)", "3")]
    assert story_of("cached fibonacci").outcome.recording.output == "8 4\n"


def test_a_memo_of_ones_own_counts_as_a_cache():
    nodes = nodes_of(story_of("fibonacci with a memo"))
    assert [node.label for node in nodes if node.cached] == ["fib(2)", "fib(3)", "fib(4)"]


def test_equal_calls_on_a_changing_grid_are_no_repeats():
    assert {node.twin for node in nodes_of(story_of("maze"))} == {None}


def test_a_maze_fills_and_empties_in_the_boards_place():
    story = story_of("maze")
    stops = [s for s in scenes_of(story) if story.is_move(story.timeline.moment(s.step))]
    changes = [(s.sentence, s.table.changed) for s in stops if "becomes" in s.sentence]
    assert changes[0] == ("grid[1][1] becomes '*'.", ((1, 1),))
    assert ("grid[5][3] becomes ' '.", ((5, 3),)) in changes
    way = {(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5), (4, 5)}
    assert stops[-1].table.filled == way
    assert next(s.table.trail for s in stops if (5, 5) in s.table.trail) == (*sorted(way), (5, 5))


GRID = """
SIZE = 3
def show(grid):
    for line in grid:
        print(*line)
def fill(grid, row):
    if row < SIZE:
        for col in range(SIZE):
            grid[row][col] = 7
            show(grid)
        fill(grid, row + 1)
fill([[0] * SIZE for _ in range(SIZE)], 0)
"""


def test_a_helper_that_goes_through_a_grid_gets_no_warning_and_a_plain_title():
    story = ProgramStory(run(GRID))
    moments = story.timeline.after(story.timeline.start)
    scenes = [story.scene(moment, DisplayOptions()) for moment in moments]
    in_loop = [scene for scene in scenes if "line" in (v.name for v in scene.variables)]
    assert {tuple((v.name, v.note) for v in scene.variables) for scene in in_loop} == {
        (("grid", ""), ("line", ""), ("SIZE", ""))
    }
    assert "show() prints '7 7 0'." in {scene.sentence for scene in in_loop}


def test_two_names_for_one_list_are_shown_as_such():
    notes = {
        (v.name, v.note) for s in scenes_of(story_of("subsets with no copy")) for v in s.variables
    }
    assert ("found", "holds chosen itself, not a copy") in notes
    scene = scenes_of(story_of("permutations by swapping"))[-1]
    assert isinstance(scene.variables[0].value, Table)
    assert scene.variables[0].value.changed == ((5, 0), (5, 1), (5, 2))
    notes = {(v.name, v.note) for s in scenes_of(story_of("maze")) for v in s.variables}
    assert ("maze", "the same list as grid") in notes


def test_lines_say_what_they_did():
    assert set(said("subsets with no copy")) >= {
        ("“i == len(items)” is false.", "Here i = 0, items = [1, 2, 3]."),
        ("“i == len(items)” is true.", "Here i = 3, items = [1, 2, 3]."),
        ("chosen gains 2, and is now [1, 2].", "This is in explore(1) with [1]."),
        ("chosen loses 2, and is now [1].", "This is in explore(1) with [1]."),
    }


def test_a_remark_names_no_call_that_its_sentence_has_named():
    named = [
        remark for sentence, remark in said("subsets with no copy") if " comes to " in sentence
    ]
    assert set(named) == {""}


def test_a_test_keeps_its_remark_when_it_changes_a_list_or_has_no_values():
    program = """
def drain(items):
    while items.pop() > 1:
        pass
    while True:
        return 0
drain([0, 5])
"""
    assert {(s.sentence, s.remark) for s in scenes_of(ProgramStory(run(program)))} >= {
        ("items loses 5, and is now [0].", "Here items = [0]."),
        ("“True” is true.", "This is in drain([0, 5])."),
    }


def test_a_list_in_a_dict_goes_by_its_key():
    sentences = [scene.sentence for scene in scenes_of(ProgramStory(outcome_of("hanoi")))]
    assert "pegs['B'] gains 2, and is now [2]." in sentences


def test_a_list_of_one_list_is_not_drawn_like_a_flat_one():
    (found,) = scenes_of(ProgramStory(run("found = [[]]")))[-1].variables
    assert found.value == "[[]]"


def test_a_loop_over_stored_copies_is_not_taken_for_sharing():
    story = ProgramStory(run("found = [[1], [2]]\nfor one in found:\n    print(one)"))
    assert {v.note for scene in scenes_of(story) for v in scene.variables} == {""}


def test_a_list_that_holds_itself_is_unfolded_only_so_far():
    def count(value):
        return sum(map(count, value.items)) if isinstance(value, ContainerSnapshot) else 1

    recording = run("a = []\na += [a] * 10").recording
    (word,) = recording.variables(0, recording.last_step).values()
    assert count(recording.value(word, recording.last_step, depth=30, room=1000)) == 1000


def test_a_waiting_call_opens_to_all_its_own_variables():
    story = story_of("permutations by swapping")
    scene = next(scene for scene in scenes_of(story) if len(scene.calls) == 4)
    moment = story.timeline.moment(scene.step)
    opened = [{v.name: v.value for v in story.variables_of(moment, c.frame)} for c in scene.calls]
    assert [variables["k"] for variables in opened] == list("0123")


def test_a_program_that_goes_by_column_is_drawn_by_column():
    trying = [scene for scene in scenes_of(story_of("queens by column")) if scene.board.probe]
    assert trying
    for scene in trying:
        row, col = scene.board.probe
        assert scene.board.level == col == scene.calls[-1].row
        assert (scene.calls[-1].title, scene.tree.by_column) == (f"solve(col={col})", True)
        assert {v.name: v.value for v in scene.variables}.get("row", str(row)) == str(row)


def test_a_dead_end_of_a_program_has_its_whole_column_crossed_out():
    program = RECURSIONS["queens by column"].replace("N = 5", "N = 4")
    scenes = scenes_of(ProgramStory(run(program)), most=10**6)
    board = next(s.board for s in scenes if s.sentence.startswith("solve(2) returns False"))
    assert (board.queens, board.level) == ({(0, 0), (2, 1)}, 2)
    assert board.crosses == {(0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (3, 2)}


def test_a_program_that_counts_from_one_has_its_board_named_from_one():
    story = ProgramStory(outcome_of("counted_from_one"))
    scenes = (story.scene(story.timeline.moment(s), DisplayOptions()) for s in range(1000))
    placed = (scene for scene in scenes if scene.tone == "place")
    assert next(placed).sentence.endswith("row 1, column 1.")
