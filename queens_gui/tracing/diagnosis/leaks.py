"""The detector of `queen-left-behind`: marks that outlast the call that set them."""

from itertools import islice, pairwise
from typing import Any

from queens_gui.i18n import defer
from queens_gui.tracing.detection.searches import Search
from queens_gui.tracing.detection.shapes import grid_of
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.recorder.log import RETURN, TOUCH
from queens_gui.tracing.recording.activity import GLANCE, Activity
from queens_gui.tracing.recording.recording import is_object, number_in, owner_of
from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.report import Finding


def left_behind(run: RunEvidence) -> Finding | None:
    """Marks that pile up as calls return. Ask only about a run that is known to go wrong.

    A caller may take back what its callee placed, so one extra mark proves nothing; two do.
    """
    activity, recording, search = run.activity, run.recording, run.search
    last, queens = search.boards[-1]
    undoes = any(len(a) > len(b) for (_, a), (_, b) in pairwise(search.boards))
    keeps_its_answer = len(queens) == search.size and (undoes or not run.loops_on_after(last))
    until = last if keeps_its_answer else search.end
    ends = {s: activity.ends[s] for s in activity.recursive_calls(search.first, until)[:GLANCE]}
    calls = [s for s, end in ends.items() if end < until and recording.kind_at(end) == RETURN]
    calls.sort(key=ends.__getitem__)
    harmless = _overwriting(activity, search) | {tally.owner for tally in run.tallies}
    for word in search.at_hand:
        if is_object(word) and owner_of(word) not in harmless:
            scope = _first_to_leave_marks(run, word, calls)
            if scope is not None and (not run.finished or run.loops_on_after(activity.ends[scope])):
                return _finding(run, scope, _first_change(activity, scope, word))
    return next(filter(None, (_rebound(run, scope) for scope in calls[:300])), None)


def overfull(run: RunEvidence) -> Finding | None:
    """A random search that ends with more queens than rows, and the step at which it first has."""
    if not run.by_chance or run.solutions or len(run.search.boards[-1][1]) <= run.size:
        return None
    step, queens = next(board for board in run.search.boards if len(board[1]) > run.size)
    line = run.recording.line_at(step)
    words = defer(
        "Line {line} adds the queen at {square} to a full board: none was taken back.", line=line
    )
    return Finding("queen-left-behind", step, line, (words,), queens[-1:], queens)


def _first_to_leave_marks(run: RunEvidence, word: int, calls: list[int]) -> int | None:
    """The first of some calls to leave a mark in a container, if any of them leaves two."""
    recording, search = run.recording, run.search
    start = _marks(recording.value(word, search.first, depth=2))

    def count(step: int) -> int:
        now = _marks(recording.value(word, step, depth=2))
        return max(len(now - start), len(start - now))

    def excess(scope: int) -> int:
        return count(run.activity.ends[scope]) - count(recording.firsts[scope])

    piles_up = any(excess(scope) > 1 for scope in calls[:: len(calls) // 300 + 1] + calls[-1:])
    return next(scope for scope in calls if excess(scope) > 0) if piles_up else None


def _overwriting(activity: Activity, search: Search) -> set[int]:
    """The lists that hold a column for each row, where the next queen overwrites the last."""
    recording, found = activity.recording, set()
    for change in islice(activity.changes(search.first, search.end), GLANCE):
        if change.name == TOUCH:
            cells = recording.value(change.container, change.step, depth=1)
            cell = dict(cells.numbered).get(number_in(change.word))
            if type(cell) is int and cell > 1:
                found.add(change.owner)
    return found


def _marks(value: Any) -> set[Any]:
    """The bits of a number, the members of a set, or each cell of a list or grid with its place."""
    if type(value) is int:
        return {at for at in range(value.bit_length()) if value >> at & 1}
    if type(value) is not ContainerSnapshot or "set" in value.kind:
        return set(getattr(value, "items", ()))
    if grid := grid_of(value):
        return set(grid.cells.items())
    return {(at, cell) for at, cell in value.numbered if cell is not False}


def _first_change(activity: Activity, scope: int, word: int) -> int:
    """The step at which a call first changes a container, or one of its rows."""
    first, last = activity.recording.firsts[scope], activity.ends[scope]
    inside = filter(is_object, activity.recording.shallow(word, last).items)
    owners = set(map(owner_of, [word, *inside]))
    return next(c.step for c in activity.changes(first, last + 1) if c.owner in owners)


def _rebound(run: RunEvidence, scope: int) -> Finding | None:
    """A parameter that gains a mark for each queen of its own call, and never loses one."""
    recording, child = run.recording, run.activity.branches.first_child(scope)
    for name in recording.arguments(scope):
        steps = [step for step, _ in recording.assignments(scope, name)]
        held = [_marks(recording.value(recording.variable(scope, name, s), s)) for s in steps]
        grows = len(steps) > 2 and all(a < b and len(b - a) == 1 for a, b in pairwise(held))
        if child and grows and steps[1] < recording.firsts[child] < steps[2]:
            return _finding(run, scope, steps[1])
    return None


def _finding(run: RunEvidence, scope: int, step: int) -> Finding | None:
    """The first queen of a call, for which something was set at a step."""
    first, last = run.recording.firsts[scope], run.activity.ends[scope]
    before, line = run.search.board_at(first), run.recording.line_at(step)
    later = (queens for when, queens in run.search.boards if first < when <= last)
    if not (placed := next((q for queens in later for q in queens if q not in before), None)):
        return None
    words = defer(
        "This call ends, but what line {line} set for the queen at {square} was never taken back. "
        "Later squares are then judged as if that queen were still there.",
        line=line,
    )
    return Finding("queen-left-behind", last, line, (words,), (placed,), (*before, placed))
