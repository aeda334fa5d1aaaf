"""What each method has of its own."""

from itertools import combinations, islice, permutations

import pytest

from queens_gui.errors import InputError
from queens_gui.puzzle.labels import Labels
from queens_gui.search.run import Run
from queens_gui.search.work import Progress, finish
from queens_gui.tutor.methods import METHODS, open_run
from queens_gui.tutor.methods.levels import Levels
from queens_gui.tutor.story import DisplayOptions


def answers(run, rows=None):
    found = METHODS[run.method].answers(run) if rows is None else Levels.shelf(run, rows)
    return [board for board in found if not isinstance(board, Progress)]


def scenes(run, kind=None, labels=Labels.FROM_ZERO):
    method = open_run(run)
    for moment in method.timeline.after(method.timeline.start):
        if kind in (None, moment.kind):
            yield method.scene(moment, DisplayOptions(labels))


def last_scene(run):
    method = open_run(run)
    finish(method.timeline.count_steps())
    return method.scene(
        finish(method.timeline.seek(method.timeline.totals.steps)), DisplayOptions()
    )


def is_solution(board):
    lines = [{c + slope * r for r, c in enumerate(board)} for slope in (-1, 0, 1)]
    return all(len(line) == len(board) for line in lines) and lines[1] == set(range(len(board)))


def attack(a, b):
    return a[0] == b[0] or abs(a[1] - b[1]) in (0, abs(a[0] - b[0]))


class TestLevels:
    def test_the_shelves_of_eight(self):
        published = [8, 42, 140, 344, 568, 550, 312, 92]
        assert [shelf.total for shelf in last_scene(Run("levels", 8)).shelves] == published
        assert [len(answers(Run("levels", 8), rows)) for rows in range(1, 9)] == published

    def test_the_calls_go_all_the_way_down_before_any_work(self):
        scene = list(islice(scenes(Run("levels", 8)), 8))[-1]
        assert [call.title for call in scene.calls] == [
            f"boards(m={m}, n=8)" for m in range(8, 0, -1)
        ]
        assert not any(shelf.total for shelf in scene.shelves)

    def test_lists_count_from_zero_whatever_the_labels(self):
        scene = list(islice(scenes(Run("levels", 8), "place", Labels.CHESS), 10))[-1]
        assert {v.name: v.value for v in scene.variables}["kept"] == "[[0, 2], [0, 3]]"
        assert scene.sentence.startswith("Row 7, column d is safe")
        assert scene.calls[-1].variables == "col = 3"

    def test_the_board_being_extended_is_the_active_one_on_the_shelf_above(self):
        for scene in scenes(Run("levels", 6), "try"):
            shelf = scene.shelves[scene.board.row - 1]
            assert shelf.boards[shelf.active] == scene.board.queens

    def test_twelve(self, counts):
        assert len(answers(Run("levels", 12))) == counts[12]["solutions"]

    @pytest.mark.parametrize("rows", [0, 9])
    def test_rows_off_the_board_are_refused(self, rows):
        with pytest.raises(InputError, match="from 1 to the size, 8"):
            answers(Run("levels", 8), rows)


class TestCorner:
    def test_what_it_finds(self):
        assert [len(answers(Run("corner", n))) for n in range(4, 11)] == [0, 2, 0, 4, 4, 28, 64]

    def test_four_ends_with_both_reasons_drawn(self):
        scene = last_scene(Run("corner", 4))
        first, _ = scene.gallery.boards
        assert first == scene.board
        assert first.queens == {(0, 1), (1, 3), (2, 0), (3, 2)}
        assert (first.inner, first.rings, first.boxed) == (3, {(3, 3)}, {(1, 3)})

    def test_the_end_counts_what_was_missed(self):
        assert "4 of the 92 solutions" in last_scene(Run("corner", 8)).sentence
        assert "of 88" in last_scene(Run("corner", 8)).gallery.title

    @pytest.mark.parametrize("size", [1, 2, 3])
    def test_nothing_is_shown_as_missed_when_nothing_is(self, size):
        assert last_scene(Run("corner", size)).gallery is None

    def test_it_is_always_called_flawed(self):
        corner = METHODS["corner"]
        assert "flawed" in corner.title.lower()
        assert "flawed" in corner.summary.lower()
        assert all("flawed" in scene.caution for scene in scenes(Run("corner", 5)))


def test_brute_force_builds_every_order_and_tests_only_full_boards():
    tested = {scene.board.queens for scene in scenes(Run("brute-force", 5), "try")}
    assert tested == {frozenset(enumerate(order)) for order in permutations(range(5))}


class TestLookAhead:
    def test_it_takes_the_topmost_row_with_the_fewest_unmarked_squares(self):
        for scene in scenes(Run("look-ahead", 6), "call"):
            board = scene.board
            empty = sorted(set(range(6)) - {row for row, _ in board.queens})
            squares = {(row, col) for row in empty for col in range(6)}
            safe = {sq for sq in squares if not any(attack(sq, q) for q in board.queens)}
            assert board.crosses | board.shaded == squares - safe
            assert board.row == min(empty, key=lambda r: sum(s[0] == r for s in safe), default=6)

    def test_each_waiting_call_names_the_square_of_its_queen(self):
        for scene in scenes(Run("look-ahead", 6)):
            queens = {(f"solve: row = {row}", f"col = {col}") for row, col in scene.board.queens}
            assert {(call.title, call.variables) for call in scene.calls[:-1]} <= queens

    def test_a_dead_end_shows_a_whole_row_gone(self):
        boards = [scene.board for scene in scenes(Run("look-ahead", 6), "dead-end")]
        assert boards
        for board in boards:
            assert {(board.row, col) for col in range(6)} <= board.crosses | board.shaded


class TestMinConflicts:
    @pytest.mark.parametrize("size", [1, 4, 6, 9, 20])
    def test_the_quick_answer_is_the_board_that_is_played(self, size):
        for seed in range(-1, 9):
            run = Run("min-conflicts", size, seed)
            *_, last = (event.board for event in open_run(run).events() if event.board)
            [board] = answers(run)
            assert is_solution(board)
            assert last == tuple(enumerate(board))

    def test_ten_thousand(self):
        [board] = answers(Run("min-conflicts", 10_000))
        assert len(board) == 10_000
        assert is_solution(board)

    def test_about_a_fifth_of_the_seeds_stick_at_six_and_then_recover(self):
        runs = [Run("min-conflicts", 6, seed) for seed in range(100)]
        kinds = [{event.kind for event in open_run(run).events()} for run in runs]
        assert 10 <= sum("stuck" in seen for seen in kinds) <= 30
        assert all("solution" in seen for seen in kinds)

    @pytest.mark.parametrize("size", [2, 3])
    def test_giving_up_is_not_passed_off_as_proof(self, size):
        scene = last_scene(Run("min-conflicts", size))
        assert "does not prove" in scene.sentence
        assert f"{size} × {size} has none" in scene.remark

    def test_a_queen_moves_to_the_lowest_number_and_the_numbers_are_true(self):
        boards = [scene.board for scene in scenes(Run("min-conflicts", 8), "move")]
        assert boards
        for board in boards:
            others = board.queens - {(board.row, board.col)}
            row = [(board.row, col) for col in range(8)]
            numbers = dict(board.numbers)
            assert numbers == {sq: sum(attack(sq, queen) for queen in others) for sq in row}
            assert numbers[board.row, board.col] == min(numbers.values())


class TestPinned:
    def test_it_finds_just_the_solutions_that_hold_the_pins(self):
        solutions = [p for p in permutations(range(5)) if is_solution(p)]
        squares = [(row, col) for row in range(5) for col in range(5)]
        pairs = [pair[::-1] for pair in combinations(squares, 2) if not attack(*pair)]
        for pins in [(square,) for square in squares] + pairs:
            timeline = open_run(Run(size=5, pinned=pins)).timeline
            moments = list(timeline.after(timeline.start))
            assert [m.found[-1] for m in moments if m.kind == "solution"] == [
                p for p in solutions if all(p[row] == col for row, col in pins)
            ]
            assert all(set(pins) <= set(m.queens) for m in moments)

    def test_the_board_and_the_listing_show_the_pins(self):
        scene = next(scenes(Run(size=6, pinned=((4, 2), (1, 3)))))
        assert scene.board.pinned == {(1, 3), (4, 2)}
        assert "pinned = {1: 3, 4: 2}" in scene.code.listing.lines

    def test_a_full_board_is_a_solution_without_a_test(self):
        scene = last_scene(Run(size=4, pinned=tuple(enumerate((1, 3, 0, 2)))))
        counters = {counter.name: counter.value for counter in scene.counters}
        assert (counters["solutions"], counters["squares tried"]) == (1, 0)

    @pytest.mark.parametrize(
        ("run", "cause"),
        [
            (Run(pinned=((0, 0), (3, 3))), "attack each other"),
            (Run(pinned=((2, 0), (2, 5))), "attack each other"),
            (Run(pinned=((2, 0), (2, 0))), "Two queens"),
            (Run(pinned=((8, 0),)), "off the board"),
            (Run(pinned=((0, -1),)), "off the board"),
            (Run("levels", pinned=((0, 0),)), "Use backtracking"),
        ],
    )
    def test_pins_that_cannot_be_used_are_refused(self, run, cause):
        with pytest.raises(InputError, match=cause):
            open_run(run)
