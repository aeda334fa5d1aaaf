"""What the lessons on other recursions call right, against plain Python running their programs."""

import contextlib
import copy
import io
import sys
from typing import NamedTuple

import pytest

from queens_gui.search.work import finish
from queens_gui.tracing import stops
from queens_gui.tutor.lessons.shipped_lessons import shipped
from tests.tracing.corpus import example

LESSONS = {lesson.title: lesson.stops for lesson in shipped().values()}
RETURNING = LESSONS["Calls that return values"]
CHOOSING = LESSONS["Choose, explore, un-choose"]
ELSEWHERE = LESSONS["The same idea elsewhere"]


class Call(NamedTuple):
    """A call's variables and the program's lists and dictionaries, at its start and its end."""

    before: dict
    after: dict


def calls_of(stop):
    """The calls of the function that a stop opens at, and the one that it opens at."""
    calls, live = [], {}

    def look(frame, event, result):
        if frame.f_code.co_name == stop.at.name and event in ("call", "return"):
            shared = {k: v for k, v in frame.f_globals.items() if k in ("maze", "grid", "pegs")}
            seen = copy.deepcopy(shared | dict(frame.f_locals))
            if event == "call":
                calls.append(live.setdefault(frame, Call(seen, {})))
            else:
                live[frame].after.update(seen, result=result)

    with contextlib.redirect_stdout(io.StringIO()):
        sys.setprofile(look)
        try:
            exec(example(stop.example), {})
        finally:
            sys.setprofile(None)
    return calls, calls[stop.at.call - 1]


def right(stop):
    """The number, or the text of the choice or line."""
    if stop.ask == "line":
        return example(stop.example).splitlines()[stop.right[-1] - 1].strip()
    return stop.choices[stop.right[0] - 1].strip("`") if stop.choices else stop.right[0]


def marks(variables):
    return sum(row.count("o") for row in variables["maze"])


def test_calls_that_return_values():
    recursive, last, _, product, _, _, repeated, cached, tower, _ = RETURNING
    assert right(recursive) == "return n * factorial(n - 1)"
    calls, at = calls_of(product)
    assert (at.after["result"], right(product)) == (2, calls[1].after["result"])
    assert right(last) == calls[-1].before["n"]
    calls, at = calls_of(repeated)
    twos = [call for call in calls if call.before["n"] == 2]
    assert (right(repeated), len(calls)) == (len(twos), 15)
    assert at is twos[1]
    assert right(cached) == len(calls_of(cached)[0])
    _, at = calls_of(tower)
    assert [at.before[name] for name in ("n", "source", "target")] == [2, "A", "B"]
    assert at.after["pegs"] == {"A": [3], "B": [2, 1], "C": []}
    assert right(tower) == "The largest on A, the others on B"


def test_choose_explore_un_choose():
    count, undo, _, following, promise, _, no_copy, no_undo, _, orderings, _, _ = CHOOSING
    found = calls_of(count)[0][0].after["found"]
    assert (right(count), right(following)) == (len(found), str(found[1]))
    assert right(undo) == "chosen.pop()"
    _, at = calls_of(promise)
    assert right(promise) == str(at.before["chosen"]) == str(at.after["chosen"])
    for stop in (no_copy, no_undo):
        exec(stop.program.code, names := {})
        assert right(stop) == str(names["subsets"]([1]))
    calls, at = calls_of(orderings)
    assert [call.before["order"] for call in (at, calls[4])] == [[1, 2, 3], [1, 3]]
    assert right(orderings) == 2


def test_the_same_idea_elsewhere():
    target, hopeless, _, _, dead_end, unmarked, way_out, corner, undo, _ = ELSEWHERE
    assert right(target) == calls_of(target)[0][1].before["target"]
    assert calls_of(hopeless)[1].before == {"numbers": [4], "target": -1}
    assert right(hopeless) == "return False"
    calls, at = calls_of(dead_end)
    assert right(dead_end) == marks(at.before) + 1 - marks(calls[5].before)
    with pytest.raises(RecursionError):
        exec(example("maze").replace('maze[row][col] = "o"', "pass"), {})
    assert right(unmarked) == "It runs out of stack"
    assert calls_of(way_out)[1].before["row"] == 3
    assert right(way_out) == marks(calls[0].after)
    _, at = calls_of(corner)
    assert (at.before["grid"][0], at.after["result"]) == ([1, 4, 2, 0], False)
    assert (right(corner), right(undo)) == ("No digit", "grid[row][col] = 0")


@pytest.mark.slow
@pytest.mark.parametrize("stop", [s for s in (*RETURNING, *CHOOSING, *ELSEWHERE) if s.at])
def test_every_place_is_in_its_run(stop):
    found = stops.resolved(stop, finish(stops.story_of(stop)))
    assert 0 < found.step <= found.last
