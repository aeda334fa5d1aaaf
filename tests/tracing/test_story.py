from itertools import pairwise

import pytest

from queens_gui.puzzle.rules import conflicts
from queens_gui.search.work import finish
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.task import Limits
from queens_gui.tutor.story import DisplayOptions
from tests.marks import mostly_slow
from tests.tracing.corpus import example, outcome_of, programs, run


def scene_at(story, step):
    return story.scene(finish(story.timeline.seek(step)), DisplayOptions())


def test_a_recursion_without_a_board_shows_its_calls_and_results():
    story = ProgramStory(outcome_of("factorial"))
    scenes = [scene_at(story, step) for step in range(story.timeline.totals.steps + 1)]
    returning = [s.calls[-1] for s in scenes if s.calls and s.calls[-1].result]
    assert [(call.title, call.result) for call in returning] == [
        (f"factorial(n={n})", result) for n, result in enumerate(["1", "1", "2", "6", "24"])
    ]
    assert {scene.board for scene in scenes} == {None}
    assert (scenes[0].output, scenes[-1].output) == ("", "24\n")
    assert scenes[5].recursion.source.node(0).calls == 5


def test_the_board_the_variables_and_the_tree_show_the_same_solution():
    story = ProgramStory(outcome_of("all_solutions"))
    moment = finish(story.timeline.solution(1))
    scene = story.scene(moment, DisplayOptions())
    assert moment.kind == "solution"
    assert scene.board.queens == set(enumerate([1, 3, 5, 0, 2, 4]))
    assert {v.name: v.value for v in scene.variables}["queens"] == tuple("135024")
    assert [call.row for call in scene.calls] == list(range(len(scene.calls)))
    assert (scene.tree.unfolded.calls, scene.tree.unfolded.solutions) == (153, 4)
    assert finish(story.timeline.solution(5)) is None


def test_a_fault_after_the_recording_was_cut_shows_no_variables_from_before():
    source = "total = 0\nfor i in range(9000):\n    total += i\nprint(total / 0)"
    story = ProgramStory(run(source, limits=Limits(steps=2000)))
    (crash,) = story.report.findings
    assert (crash.line, scene_at(story, crash.step).variables) == (4, ())
    assert {variable.name for variable in scene_at(story, 1000).variables} == {"total", "i"}


def test_in_the_base_case_no_row_of_the_board_is_being_tried():
    story = ProgramStory(outcome_of("all_solutions"))
    solved = finish(story.timeline.solution(1))
    base_case = next(m for m in story.timeline.after(solved) if m.kind == "call")
    assert scene_at(story, base_case.step).board.level == 6


def test_stepping_out_lands_on_the_return_of_the_same_call():
    timeline = ProgramStory(outcome_of("all_solutions")).timeline
    inside = finish(timeline.solution(1))
    end = finish(timeline.call_end(inside, 2))
    assert (end.kind, end.frames) == ("return", inside.frames[:3])


@pytest.mark.parametrize(
    "name", ["forgotten_diagonal", "grid_without_undo", "return_false_in_loop"]
)
def test_a_finding_is_drawn_and_said_at_its_step(name):
    story = ProgramStory(outcome_of(name))
    finding = story.report.findings[0]
    scene = scene_at(story, finding.step)
    assert (scene.sentence, scene.remark, scene.counters) == (finding.message, "", ())
    assert scene.board.boxed
    assert scene.board.boxed <= scene.board.queens | scene.board.ghosts
    assert bool(scene.board.attacks) == bool(conflicts(scene.board.queens))


def test_at_a_finding_the_output_still_to_come_is_shown_too():
    story = ProgramStory(outcome_of("return_false_in_loop"))
    step = story.report.findings[0].step
    assert scene_at(story, step - 1).output == ""
    assert scene_at(story, step).output == "No solution\n"
    assert scene_at(story, step).output_title == "Output by the end"


def test_a_call_is_named_by_the_arguments_that_differ():
    story = ProgramStory(run("def go(b, r, n): pass\nb = [0] * 8\ngo(b, 1, 8)\ngo(b, 2, 8)"))
    titles = {c.title for step in range(story.outcome.steps) for c in scene_at(story, step).calls}
    assert titles == {"the program", "go(r=1)", "go(r=2)"}


@pytest.mark.parametrize(
    ("name", "rows"), mostly_slow([("first_solution", {*range(6)}), ("never_advances", {0})], 2)
)
def test_a_square_is_tried_only_in_the_row_of_its_call(name, rows):
    story = ProgramStory(outcome_of(name))
    scenes = (scene_at(story, step) for step in range(3, min(story.outcome.steps, 8100), 7))
    tried = {scene.board.probe[0] for scene in scenes if scene.board.probe}
    assert tried <= rows
    assert len(tried) >= len(rows) - 1


def test_queens_that_are_never_taken_off_a_grid_stay_on_the_board():
    story = ProgramStory(run(example("grid_without_undo").replace("n = 6", "n = 8")))
    steps = range(1, story.outcome.steps, 97)
    boards = [story.timeline.board_at(step)[1] for step in steps]
    assert all(set(before) <= set(after) for before, after in pairwise(boards))
    board = scene_at(story, story.report.findings[0].step).board
    assert ({(4, 3), (4, 7)} <= board.queens, board.ghosts) == (True, frozenset())


def test_a_jump_deep_into_a_runaway_recursion_pauses_on_its_way():
    story = ProgramStory(outcome_of("never_advances"))
    pauses = []
    moment = finish(story.timeline.seek(story.outcome.steps * 9 // 10), pauses.append)
    calls = story.scene(moment, DisplayOptions()).calls
    assert len(calls) > 850
    assert len(pauses) > 20
    assert {call[:3] for call in calls[1:-2]} == {("solve(row=0)", "col = 0", "waiting")}


def test_another_reading_turns_the_board_or_drops_it():
    outcome = outcome_of("all_solutions")
    step = finish(ProgramStory(outcome).timeline.solution(1)).step
    plain, turned, none = (scene_at(ProgramStory(outcome, n), step).board for n in (0, 1, -1))
    assert turned.queens == {(col, row) for row, col in plain.queens}
    assert none is None


@pytest.mark.parametrize(
    "case",
    [
        c
        for c in programs()
        if any(w in c.name for w in ("first of a", "thread", "one sum", "no end"))
    ],
    ids=lambda case: case.name,
)
def test_every_reading_can_be_played(case):
    outcome = run(case.task)
    for reading in range(len(outcome.readings)):
        story = ProgramStory(outcome, reading)
        for step in (*range(0, outcome.steps, outcome.steps // 40 + 1), outcome.steps):
            assert scene_at(story, step).sentence.endswith(".")


def test_the_queens_of_a_solution_never_reached_are_ghosts():
    story = ProgramStory(outcome_of("return_false_in_loop"))
    finding = story.report.findings[0]
    scene = scene_at(story, finding.step)
    cells = {v.name: v.value for v in scene.variables}["queens"]
    assert scene.board.queens == {(row, int(c)) for row, c in enumerate(cells) if c != "-1"}
    assert scene.board.ghosts == set(finding.queens) - scene.board.queens != set()
    assert scene_at(story, finding.step - 1).board.ghosts == set()


@pytest.mark.parametrize(
    ("right", "slip", "is_blamed"),
    [
        ("abs(queens[r] - col)", "col - queens[r]", True),
        ("solve(row + 1)", "row + 1", True),
        ("if is_safe(row, col)", "if is_fine(row, col)", True),
        ("if is_safe(row, col)", "if is_safe(col, row)", False),
        ("queens[row] = col", "queens[col] = row", False),
    ],
)
def test_the_line_of_a_slip_is_marked_at_its_finding_or_else_none_is(right, slip, is_blamed):
    source = example("all_solutions")
    line = source[: source.index(right)].count("\n") + 1
    story = ProgramStory(run(source.replace(right, slip)))
    marks = scene_at(story, story.report.findings[0].step).code.marks
    failed = [(at, int(mark.anchor)) for at, mark in enumerate(marks) if mark.style == "failed"]
    assert failed == [(0, line)] * is_blamed


def test_a_false_board_in_the_answer_is_drawn_alone():
    story = ProgramStory(run(example("first_solution") + "print([0, 1, 2, 3, 4, 5])"))
    board = scene_at(story, story.report.findings[0].step).board
    assert (board.queens, board.ghosts) == (set(), {(n, n) for n in range(6)})


def test_a_list_that_lacks_a_copy_is_the_first_variable():
    story = ProgramStory(outcome_of("stored_without_copy"))
    first = scene_at(story, story.report.findings[0].step).variables[0]
    assert (first.name, first.note) == ("found", "holds queens itself, not a copy")
