"""What holds for every method."""

from functools import cache
from itertools import islice, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from queens_gui.errors import InputError
from queens_gui.puzzle.labels import Labels
from queens_gui.search.run import Run
from queens_gui.search.work import Progress, finish
from queens_gui.tutor.methods import METHODS, open_run
from queens_gui.tutor.story import DisplayOptions

COMPLETE = ["backtracking", "levels", "brute-force", "look-ahead"]
RUNS = [Run(name, 5) for name in METHODS] + [Run("backtracking", 5, pinned=((2, 1),))]


def answers(run):
    return [board for board in METHODS[run.method].answers(run) if not isinstance(board, Progress)]


def played(method):
    return [method.timeline.start, *method.timeline.after(method.timeline.start)]


@cache
def true_solutions(n):
    return {
        p
        for p in permutations(range(n))
        if len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n
    }


@pytest.mark.parametrize("name", COMPLETE)
@pytest.mark.parametrize("size", range(1, 9))
def test_a_complete_method_answers_with_every_solution_once(name, size):
    assert sorted(answers(Run(name, size))) == sorted(true_solutions(size))


@pytest.mark.parametrize("size", [9, 10])
def test_complete_methods_agree_on_larger_boards(size, counts):
    first, *others = (set(answers(Run(name, size))) for name in COMPLETE if name != "brute-force")
    assert len(first) == counts[size]["solutions"]
    assert all(other == first for other in others)


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("size", range(1, 7))
def test_playing_finds_the_answers_in_the_same_order_inside_one_call(name, size):
    moments = played(open_run(Run(name, size)))
    assert [m.found[-1] for m in moments if m.kind == "solution"] == answers(Run(name, size))
    assert moments[1].kind == "call"
    assert [m.step for m in moments if m.finished] == [len(moments) - 1]


@pytest.mark.parametrize("run", RUNS, ids=str)
@settings(max_examples=10)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=6))
def test_going_back_and_forward_shows_what_playing_showed(run, places):
    straight, jumping = open_run(run), open_run(run)
    moments = played(straight)
    for place in places:
        step = round(place * (len(moments) - 1))
        moment = finish(jumping.timeline.seek(step))
        assert moment == moments[step]
        assert list(islice(jumping.timeline.after(moment), 3)) == moments[step + 1 : step + 4]
        scenes = (
            jumping.scene(moment, DisplayOptions()),
            straight.scene(moments[step], DisplayOptions()),
        )
        assert scenes[0]._replace(tree=None) == scenes[1]._replace(tree=None)


@pytest.mark.parametrize(
    "run",
    [Run(name, size) for name in METHODS if name != "backtracking" for size in range(1, 6)]
    + [Run(size=4, pinned=pins) for pins in (((0, 0),), ((3, 2),), ((0, 1), (2, 0)))]
    + [Run(size=1, pinned=((0, 0),))],
    ids=str,
)
def test_every_step_has_words_that_fit_and_marks_on_real_lines(run):
    method = open_run(run)
    moments = played(method)
    for moment in moments[:1200] + moments[-5:]:
        language = method.languages[moment.step % len(method.languages)]
        scene = method.scene(moment, DisplayOptions(list(Labels)[moment.step % 3], language))
        assert 0 < len(scene.sentence) <= 85
        assert 0 < len(scene.remark) <= 120
        assert {mark.anchor for mark in scene.code.marks} <= set(scene.code.listing.anchors)
        assert len(scene.calls) == len(moment.frames)
        assert scene.board.size == run.size
        assert scene.tree or scene.shelves or scene.gallery


@pytest.mark.parametrize("run", RUNS, ids=str)
def test_every_anchored_line_is_explained(run):
    method = open_run(run)
    assert set(method.listing("Python").anchors) - {None} <= set(method.explanations)


@pytest.mark.parametrize("run", RUNS, ids=str)
def test_one_can_run_to_any_line_that_runs(run):
    method = open_run(run)
    anchors = set(method.listing("Python").anchors) - {None}
    unreached = {a for a in anchors if not finish(method.next_run_of(method.timeline.start, a))}
    never_run = {
        "corner": {"base", "diagonal", "diagonal-fails"},
        "min-conflicts": {"stuck", "return"},
    }
    assert unreached == never_run.get(run.method, set())


@pytest.mark.parametrize("name", [name for name in METHODS if name != "backtracking"])
def test_sizes_out_of_range_are_refused_with_the_range(name):
    method = METHODS[name]
    for size in (0, method.sizes[-1] + 1):
        with pytest.raises(InputError, match=f"{name} takes sizes from 1 to {method.sizes[-1]}"):
            open_run(Run(name, size))
    with pytest.raises(InputError, match="takes sizes"):
        method.answers(Run(name, method.answer_sizes[-1] + 1))


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        (
            "levels",
            "call1 call0 place00 place01 return0 take1 try11 reject11 take1 try10 reject10 return1",
        ),
        ("corner", "call1 call0 return0 take1 try11 reject11 return1"),
        (
            "brute-force",
            "call0 place00 call1 place11 call2 try00 try11 reject11 return2 backtrack11 return1 "
            "backtrack00 place01 call1 place10 call2 try01 try10 reject10 return2 backtrack10 "
            "return1 backtrack01 return0",
        ),
        (
            "look-ahead",
            "call0 place00 try10 remove10 try11 remove11 dead-end1 backtrack00 "
            "place01 try10 remove10 try11 remove11 dead-end1 backtrack01 return0",
        ),
        # Random(0) begins 0.84, 0.76, 0.42, 0.26.
        ("min-conflicts", "call0 scatter0 try01 try11 pick01 try00 try01 move00 try00 try11"),
    ],
)
def test_the_order_of_steps_is_the_one_in_the_manual(name, steps):
    events = islice(open_run(Run(name, 2)).events(), len(steps.split()))
    assert [f"{e.kind}{e.row}{'' if e.col is None else e.col}" for e in events] == steps.split()


@pytest.mark.parametrize("name", METHODS)
def test_shading_never_has_two_meanings_on_one_board(name):
    method = open_run(Run(name, 4))
    for moment in islice(method.timeline.after(method.timeline.start), 60):
        symbols = [
            symbol for symbol, _ in method.scene(moment, DisplayOptions(shading=True)).board.legend
        ]
        assert len(symbols) == len(set(symbols))
