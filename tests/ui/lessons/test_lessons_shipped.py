"""Each shipped lesson, given by PageDown alone on a small projector, with its claims checked."""

import ast
import re
import subprocess
import sys
from itertools import permutations, product
from math import factorial
from types import SimpleNamespace

import pytest

from queens_gui.files import ASSETS
from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor.compare.costs import measure_cost
from queens_gui.tutor.lessons.shipped_lessons import numbered
from tests.ui.lessons.giving import settle, start, verdict


def at_peace(queens):
    return all(
        a != c and b != d and abs(a - c) != abs(b - d) for (a, b), (c, d) in permutations(queens, 2)
    )


def safe_squares(size, queens):
    squares = product(range(size), repeat=2)
    return [square for square in squares if at_peace([*queens, square])]


def completions(size, queens):
    row = next((r for r in range(size) if r not in dict(queens)), None)
    if row is None:
        return [[col for _, col in sorted(queens)]]
    free = [(row, col) for col in range(size) if at_peace([*queens, (row, col)])]
    return [board for square in free for board in completions(size, [*queens, square])]


def can_move_right(size, queens, row, col):
    return any(at_peace([*queens[:row], (row, right)]) for right in range(col + 1, size))


def columns(moment):
    return [col for _, col in sorted(moment.queens)]


def run_example(name):
    program = ASSETS / "examples" / f"{name}.py"
    return subprocess.run([sys.executable, "-IS", program], capture_output=True, text=True)


def squares_tried(name):
    source = (ASSETS / "examples" / f"{name}.py").read_text(encoding="utf-8")
    names = {"tried": []}
    exec(source.replace("    for r in", "    tried.append((row, col))\n    for r in"), names)
    return len(names["tried"])


@pytest.fixture
def give(launch, examples_run_once):
    """Gives a lesson, and returns what was seen at each stop, by its number from 1."""
    user = launch(1024, 768)
    user.session.preferences.set(reduced_motion=True)

    def look(stop, seen):
        view = user.view
        assert user.session.views.current_name == stop.view
        if stop.view == "watch":
            seen.moments.setdefault(user.step, user.player.moment)
            seen.first, seen.last = seen.moments[stop.step], user.player.moment
            seen.scenes.append(user.scene)
        elif stop.view == "by-hand":
            seen.queens = sorted(view.position.queens)
        elif stop.view == "solutions":
            user.until(lambda: view.grid.catalogue.complete and view.chosen)
            user.until(lambda: view.grid.place + 1 == stop.chosen and view.chosen)
            seen.count, seen.chosen = view.grid.known, list(view.chosen.columns)
        elif stop.view == "compare":
            assert (view.methods, view.tick) == (stop.methods, stop.tick)
            seen.boards = [lane.scene.board for lane in view.lanes]
        else:
            assert view.example == stop.example
            assert view.editor.isVisible() == (stop.example == "skeleton")
            if view.editor.isVisible():
                assert view.editor.viewport().rect().contains(view.editor.cursorRect().center())
            elif user.step == 0:
                assert not (view.playback.verdict.isVisible() or user.scene.output)
                assert str(stop.line) in [mark.anchor for mark in user.scene.code.marks]
            seen.example = stop.example
            seen.scenes += [user.scene] if view.stage else []
        if not seen.presses and stop.view in ("watch", "my-code") and not stop.is_for_writing:
            spoken_of = re.findall(r"[Ll]ine (\d+)", f"{stop.note} {stop.question}")
            for line in (*map(int, spoken_of), *(stop.right if stop.ask == "line" else ())):
                assert user.pane("code").isVisible()
                assert line - 1 in user.pane("code").spots()

    def give(number):
        lesson = numbered()[number]
        user.press("Ctrl+6")
        lessons = user.view
        start(user, number)
        user.press("F5")
        user.window.showNormal()  # the test's screen is not a projector
        user.window.resize(1024, 768)
        user.wait()
        stops, panel = {}, lessons.panel
        for place, stop in enumerate(lesson.stops, 1):
            seen = stops[place] = SimpleNamespace(moments={}, scenes=[], words="", presses=0)
            seen.right = (
                [stop.choices[n - 1] for n in stop.right] if stop.choices else [*stop.right]
            )
            while panel.meter.accessibleName() == f"Stop {place} of {len(lesson.stops)}":
                settle(user)
                look(stop, seen)
                assert bool(verdict(user)) == bool(seen.presses and (stop.question or stop.predict))
                seen.words += f"{panel.note.plain_text} {stop.question} {verdict(user)}"
                assert panel.height() < 768 * 0.42
                assert not panel.scroller.verticalScrollBar().maximum()
                assert seen.presses < 25
                seen.presses += 1
                user.press("PgDown")
            if stop.view == "watch":
                assert seen.last.step == stop.last
                assert seen.scenes[0].asking == stop.is_checked
        assert lesson.recap
        stops["recap"] = SimpleNamespace(words=panel.note.plain_text)
        user.press("PgDown")
        if number < max(numbered()):
            assert panel.title.text().startswith(f"Lesson {number + 1} ")
        else:
            assert lessons.lesson_list.isVisible()
        return stops

    return give


def says(stop, *claims):
    return all(claim in stop.words.replace("\xa0", " ") for claim in claims)


def lines(stop, *numbers):
    """The code on some lines of a stop's listing, or else on those that are its right answer."""
    return [stop.scenes[0].code.listing.lines[n - 1].strip() for n in numbers or stop.right]


def test_eight_are_about_the_queens():
    assert [number for number in numbered() if 1 <= number <= 8] == list(range(1, 9))


@pytest.mark.slow
def test_try_it_yourself_first(give):
    s = give(1)
    assert s[1].right == safe_squares(4, s[1].queens)
    assert says(s[1], f"Only {len(s[1].right)} of the 16", f"attacks {16 - 1 - len(s[1].right)},")
    assert (s[2].queens, s[3].right) == ([], ["Exactly one"])
    assert [row for row, _ in safe_squares(4, s[4].queens)] == [3]
    assert s[4].right == s[4].queens[-1:]
    assert safe_squares(4, s[5].queens) == completions(4, [(0, 0)]) == []
    assert s[5].right == [(r, c) for r, c in s[5].queens if can_move_right(4, s[5].queens, r, c)]
    assert s[6].right == [square for square in safe_squares(4, s[6].queens) if square[0] == 1]
    assert says(s[6], *map(str, completions(4, s[6].queens)), "[1, 3, 0, 2]")
    assert says(s[8], f"exactly {len(completions(8, s[8].queens))} ways")
    assert sorted(s[9].first.queens) == s[8].queens
    assert columns(s[9].last) in completions(8, s[8].queens)


def test_the_first_dead_end(give):
    s = give(2)
    assert says(s[2], f"Row 1, column {columns(s[2].last)[1]} ")
    assert [m.kind for m in s[3].moments.values()].count("reject") == 4
    assert s[4].first.kind == "return"
    assert (s[4].first.frames[-1].row, s[4].first.frames[-1].rings) == (2, ())
    assert s[5].scenes[0].board.rings == {(1, 2)}
    assert columns(s[5].last) == [0, 3]
    assert "Row 3 has no safe square" in s[6].scenes[-1].sentence
    assert (s[7].right, s[7].last.queens) == ([len(s[7].first.queens)], ())
    assert "place" not in [m.kind for m in s[7].moments.values()]
    assert (s[8].last.kind, s[8].last.backtracks) == ("solution", s[8].first.backtracks)
    dead_ends = sum(
        at_peace(list(enumerate(cols)))
        and all(row != len(cols) for row, _ in safe_squares(4, list(enumerate(cols))))
        for rows in range(4)
        for cols in product(range(4), repeat=rows)
    )
    end = s[9].last
    assert end.finished
    assert says(s[9], f"{end.calls} calls, {dead_ends} dead ends and {end.solutions} solutions")
    assert s[9].right == [s[4].first.frames[-1].first]


def test_no_sentence_of_lesson_2_tells_the_next_stops_answer():
    second = numbered()[2]
    assert not any("sentence" in stop.panes for stop in second.stops if 20 <= stop.last <= 23)


def test_calls_that_wait(give):
    s = give(3)
    assert lines(s[1], 7, *s[1].right) == ["queens[row] = col", "solve(row + 1)"]
    assert [call.state for call in s[2].scenes[-1].calls] == ["waiting", "running"]
    assert s[2].right == [f"It waits on line {s[1].right[0]}"]
    assert [frame.square[1] for frame in s[4].first.frames] == [1, 3, 0, 2]
    assert (says(s[4], "1, 3, 0 and 2"), s[4].right) == (True, [4])
    assert [m.kind for m in s[5].moments.values()] == ["call", "solution", "return"]
    assert lines(s[5]) == ["if row == n:"]
    assert s[6].right == [s[6].last.event.row] == [3]
    before, after = s[7].first, s[8].first
    assert (after.kind, after.frames[-1].first) == ("return", before.step + 1)
    assert s[7].right == [len(after.queens)]
    assert says(s[8], f"its {after.step - before.step} steps", f"now {after.solutions}.")
    assert after.queens == before.queens == ((0, 2),)
    assert after.solutions - before.solutions == len(completions(4, [(0, 2)])) == 1
    assert (s[9].first.kind, lines(s[9])) == ("place", ["queens[row] = -1"])
    assert (s[10].last.finished, s[10].last.queens, s[10].last.solutions) == (True, (), 2)


@pytest.mark.slow
def test_all_92_and_the_12(give, counts):
    s = give(4)
    assert (len(s[1].last.queens), s[1].last.backtracks, s[1].last.kind) == (5, 0, "return")
    assert (s[2].last.kind, s[2].last.solutions) == ("solution", 1)
    assert says(s[2], f"takes back {s[2].last.backtracks}.")
    assert s[2].right == [f"About {round(s[2].last.backtracks, -2)}"]
    assert [columns(m)[0] for m in s[3].moments.values()] == [0, 0, 0, 0, 1]
    assert s[4].last.finished
    assert says(s[4], f"{s[4].last.calls:,} calls", f"{8**8:,} boards")
    assert says(s["recap"], f"{s[4].last.calls:,} calls")
    assert s[5].count == s[6].count == 92
    assert (s[6].chosen, s[6].right) == ([7 - col for col in s[5].chosen], ["Its mirror image"])
    assert says(s[6], str(s[5].chosen))
    assert (s[7].count, s[8].count, s[9].count) == (1, 92, 12)
    assert s[9].chosen == [7 - col for col in reversed(s[9].chosen)]
    five, six, *larger = (counts[size]["solutions"] for size in range(5, 11))
    assert (s[10].count, s[10].right) == (five, [f"Fewer than {five}"])
    assert says(s[10], f"has {five} solutions", f"Only {six}.", "{}, {}, {} and {}".format(*larger))


@pytest.mark.slow
def test_one_recursion_fails_and_one_works(give, counts):
    s = give(5)
    assert s[1].right == safe_squares(5, s[1].first.queens)
    assert columns(s[1].last) == [1, 3, 0, 2, 4]
    assert (lines(s[2], 7), completions(2, [])) == (["smaller = granted(n - 1)"], [])
    assert s[2].right == ["Nothing at all"]
    five = completions(5, [])
    assert says(s[3], f"has {len(five)} solutions")
    assert s[3].right == [s[3].last.solutions] == [len(completions(4, []))]
    assert says(s[4], f"the {sum(board[4] != 4 for board in five)} that it missed")
    for board in s[4].scenes[0].gallery.boards:
        assert [sum(max(queen) < 4 for queen in board.queens)] == s[4].right
    assert says(s[5], f"{s[5].last.solutions} of the 92", f"all {counts[7]['solutions']} ")
    assert (len(s[6].last.frames), s[6].last.tries) == (4, 0)
    pairs = [sum(at_peace([(0, a), (1, b)]) for b in range(4)) for a in range(4)]
    assert (pairs, s[7].right) == ([2, 1, 1, 2], [sum(pairs)])
    assert [scene.shelves[1].total for scene in (s[7].scenes[0], s[7].scenes[-1])] == [0, 6]
    assert [shelf.total for shelf in s[8].scenes[0].shelves] == [4, 6, 4, 2]
    end = s[9].last
    assert (end.solutions, end.calls, end.backtracks) == (92, 8, 0)
    assert says(s[9], f"five rows holds {s[9].scenes[0].shelves[4].total} boards")


@pytest.mark.slow
def test_can_we_do_better(give):
    def to_first(method, size):
        return finish(measure_cost(Run(method, size), first_only=True)).to_first

    s = give(6)
    assert (columns(s[1].last), s[1].last.kind, s[1].right) == ([0, 1, 2, 3], "reject", [(1, 1)])
    assert says(s[2], f"after {to_first('backtracking', 8)} ", f"{to_first('brute-force', 8):,}.")
    assert {(0, 0), (1, 1)} <= s[2].boards[1].queens
    assert says(s[2], f"all {factorial(6)} boards")
    assert s[2].right == [str(factorial(6))]
    assert safe_squares(6, s[4].first.queens) == [(3, 1), (4, 1), (4, 3), (5, 3)]
    assert (s[4].last.kind, s[4].right) == ("dead-end", [f"Row {s[4].last.event.row}"])
    assert says(s[5], f"{to_first('look-ahead', 8)} squares to the first")
    assert says(s[6], f"after {to_first('look-ahead', 16):,} ", f"{to_first('backtracking', 16):,}")
    assert says(s[7], f"needs {[m.kind for m in s[7].moments.values()].count('move')} moves")
    assert s[7].last.kind == "solution"
    assert says(s[8], f"after {to_first('min-conflicts', 20):,} squares")
    solved = [[board.solved for board in s[stop].boards] for stop in (2, 5, 6, 8)]
    assert solved == [[True, False], [False, True], [False, True], [False, True]]


@pytest.mark.slow
def test_write_it_yourself(give):
    s = give(7)
    assert run_example(s[1].example).stdout == "24\n"
    assert any(scene.sentence.startswith("factorial(4) returns 24") for scene in s[1].scenes)
    assert (s[2].first.kind, len(s[2].first.frames) - 1) == ("solution", 6)
    assert s[2].right == [s[2].first.frames[-2].row]
    assert run_example(s[3].example).stdout == f"{columns(s[2].first)}\n"
    assert lines(s[3]) == ["if solve(row + 1):", "return True"]
    assert sum("returns True" in scene.sentence for scene in s[3].scenes) == 7
    assert lines(s[4], 24) == ["return False"]
    assert run_example(s[5].example).stdout == ""
    assert lines(s[7]) == ["found.append(queens.copy())"]
    assert run_example(s[7].example).stdout.splitlines() == list(map(str, completions(6, [])))


def test_the_skeleton_and_the_listing_use_the_same_names():
    def names(path):
        tree = ast.parse((ASSETS / path).read_text(encoding="utf-8"))
        nodes = list(ast.walk(tree))
        defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        return defined | {node.id for node in nodes if isinstance(node, ast.Name)}

    assert names("examples/skeleton.py") - {"solution"} == names("listings/backtracking.py")


@pytest.mark.slow
def test_break_it_on_purpose(give):
    s = give(8)
    assert (s[1].first.kind, s[1].first.solutions) == ("solution", 2)
    ran = {number: run_example(s[number].example) for number in range(2, 10)}
    printed = {number: result.stdout.splitlines() for number, result in ran.items()}
    right = list(map(str, completions(6, [])))
    assert [number for number, result in ran.items() if result.returncode] == [3]
    assert "RecursionError" in ran[3].stderr
    assert (s[3].right, lines(s[3], 22)) == (["It runs out of stack"], ["solve(row)"])
    assert printed[2] == printed[8] == []
    assert (s[2].right, s[8].right) == (["It ends, and prints nothing"], ["None"])
    assert (printed[4], s[4].right) == ([str([-1] * 6)] * 4, ["Nothing but -1"])
    assert lines(s[4], 17) == ["found.append(queens)"]
    assert (says(s[5], f"more: {len(printed[5])}."), s[5].right) == (True, ["More than 4"])
    assert set(right) < set(printed[5])
    assert printed[6] == printed[7] == ["No solution"]
    assert (s[6].right, lines(s[6], 21)) == (["“No solution”"], ["solve(row + 1)"])
    assert [squares_tried(s[7].example)] == s[7].right
    assert printed[9] == right
    assert all(s[number].scenes[-1].tone == "warning" for number in range(2, 9))
