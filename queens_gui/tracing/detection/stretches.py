"""Splitting a place's boards into runs, since a program may search more than once."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tracing.detection.places import Place
from queens_gui.tracing.detection.shapes import RawBoard
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import number_word

_MOST_RUNS = 200


class Stretch(NamedTuple):
    roots: list[int]
    """The calls that make it up: several if a loop outside the recursion fills the first row."""
    first: int
    end: int
    """One past its last step."""
    raw_boards: list[RawBoard]


def stretches(activity: Activity, place: Place, raw_boards: list[RawBoard]) -> list[Stretch]:
    found = _recursions(activity, raw_boards) or [
        part for call in _calls(activity, place, raw_boards) for part in _by_size(activity, call)
    ]
    return found[-_MOST_RUNS:]


def _between(raw_boards: list[RawBoard], first: int, end: int) -> list[RawBoard]:
    start, stop = (bisect_left(raw_boards, (step,)) for step in (first, end))
    return raw_boards[start:stop]


def _recursions(activity: Activity, raw_boards: list[RawBoard]) -> list[Stretch]:
    """The outermost recursive calls, if that is where the queens come and go."""
    recording = activity.recording
    found: list[Stretch] = []
    inside, latest = 0, None
    for root in activity.roots:
        first, end = recording.firsts[root], activity.ends[root] + 1
        during = _between(raw_boards, first + 1, end)
        inside += sum(bool(raw.queens) for raw in during)
        at = bisect_left(raw_boards, (first + 1,))
        during[:0] = [raw_boards[at - 1]._replace(step=first)] if at else []
        if at and len(during) > 1 and len(during[0].queens) > 2 and not during[1].queens:
            during[0] = during[1]._replace(step=first)  # the last run's board, never looked at
        if not any(raw.queens for raw in during[bool(at) :]):
            continue
        # Calls from one loop, each with a first queen of its own, share one search out.
        boards = [raw.queens for raw in during if raw.queens]
        if len(boards[0]) > 2 and len(boards) > 1:
            del boards[0]  # left over from the call before
        openings = {queens[: min(len(boards[0]), 2)] for queens in boards}
        setting = recording.scopes[recording.callers[root]], during[-1].width, len(openings)
        if latest and latest[0] == setting and len(openings) == 1 and latest[1] != openings:
            found[-1].roots.append(root)
            found[-1].raw_boards.extend(during)
            found[-1] = found[-1]._replace(end=end)
        else:
            found.append(Stretch([root], first, end, during))
        latest = setting, openings
    return found if 2 * inside >= sum(bool(p.queens) for p in raw_boards) - 2 else []


def _calls(activity: Activity, place: Place, raw_boards: list[RawBoard]) -> Iterator[Stretch]:
    """Each call that owns the place. A helper is only shown the board, so then there is one run."""
    recording = activity.recording
    scopes = {scope for _, scope, _ in activity.bound(place.bindings)}
    parameters = recording.functions[place.code].parameters
    if len(scopes) > _MOST_RUNS or recording.names[place.name] in parameters:
        scopes = {0}
    turns = {scope: call for call, scope in enumerate(recording.scopes) if scope in scopes}
    for scope, call in turns.items():
        first, end = recording.firsts[scope], recording.last_step_of(call) + 1
        yield Stretch([scope], first, end, _between(raw_boards, first, end))


def _by_size(activity: Activity, whole: Stretch) -> Iterator[Stretch]:
    """The parts of a loop over several sizes."""
    for first, end in pairwise([whole.first, *_size_changes(activity, whole)[1:], whole.end]):
        yield Stretch(whole.roots, first, end, _between(whole.raw_boards, first, end))


def _size_changes(activity: Activity, whole: Stretch) -> list[int]:
    """The steps at which a variable is set, if each time it says how far the queens then reach."""
    recording, (scope,) = activity.recording, whole.roots
    for name in recording.variables(scope, whole.end):
        history = recording.assignments(scope, name)
        if not 1 < len(history) <= MAX_SIZE:
            continue
        turns = [next(run) for _, run in groupby(history, key=lambda turn: turn.word)]
        steps = [turn.step for turn in turns]
        spans = zip(turns, pairwise([*steps, whole.end]), strict=True)
        if len(turns) > 1 and all(
            turn.word == number_word(_reach(_between(whole.raw_boards, *span)))
            for turn, span in spans
            if turn.word != number_word(1)
        ):
            return steps
    return []


def _reach(raw_boards: list[RawBoard]) -> int:
    return len({col for raw in raw_boards for _, col in raw.queens})
