"""The detectors of `solution-ignored` and `result-overwritten`: reached, and then lost."""

from collections.abc import Iterator
from itertools import islice

from queens_gui.i18n import Message, defer
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.detection.searches import BoardInterval
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.diagnosis.storage import solutions_in
from queens_gui.tracing.recorder.log import CONTENT, RESUME
from queens_gui.tracing.recording.activity import GLANCE
from queens_gui.tracing.recording.recording import Word, is_object
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax.progress import has_base_case, search_function


def overwritten(run: RunEvidence) -> Finding | None:
    """A stored solution that changes afterwards, and is not given in any other way."""
    recording, end = run.recording, run.search.end
    if max(len(run.answer.solutions), len(run.kept)) >= len(run.seen):
        return None
    if not run.rating.is_false and run.shows(run.full.safe[0]):
        return None
    for interval in run.full.safe[:3]:
        for step, word in _stores(run, interval):
            stored = recording.value(word, step)
            if recording.value(word, end - 1) != stored and solutions_in(stored, run.size):
                when = next(s for s in range(step, end) if recording.value(word, s) != stored)
                wording = defer(
                    "Line {line} uses the list itself, not a copy. Line {later} then changes it.",
                    line=recording.line_at(step),
                    later=recording.line_at(when),
                )
                return run.finding("result-overwritten", step, wording, interval.queens)
    return None


def _stores(run: RunEvidence, interval: BoardInterval) -> Iterator[tuple[int, Word]]:
    """The step and word of each value that is put away while a board stands."""
    recording = run.recording
    for change in islice(run.activity.changes(interval.first + 1, interval.end), GLANCE):
        step, owner, _, word = change
        if change.is_content:
            before = recording.shallow(recording.word(owner, CONTENT, step - 1), step)
            gained = set(recording.shallow(word, step).items) - set(before.items if before else ())
            yield from ((step, item) for item in gained)
        elif change.is_variable:
            outlasts = recording.birth(owner) < run.search.first
            if outlasts and is_object(word) and run.activity.recursion_at(step) >= 0:
                yield step, word
        elif recording.kind_at(min(step + 1, recording.last_step)) == RESUME:
            yield run.report_step(interval), word  # a generator yields straight into a collection


def ignored(run: RunEvidence) -> Finding | None:
    """A solution that never gets into the answer."""
    if not run.seen or run.answer.solutions or run.rating is Rating.ALL or filters_solutions(run):
        return None
    first = run.full.safe[0]
    if run.rating.is_false:
        too_few = max(run.answer.counts, default=0) < len(run.seen)
        if not too_few or run.tallies or any(run.answer.boards):
            return None
    elif _may_be_given(run, first):
        return None
    step, why = _no_base_case(run, first) or _dropping(run, first)
    wording = defer("A solution is reached, but never gets into the answer."), why
    return Finding("solution-ignored", step, run.recording.line_at(step), wording, (), first.queens)


def _may_be_given(run: RunEvidence, first: BoardInterval) -> bool:
    """Whether a solution may have got into an answer that cannot be read."""
    standing = len(run.seen) == 1 and run.search.boards[-1][1] == first.queens
    handed = any(getattr(result, "length", result) for result in run.results)
    tallied = run.tallies and not run.answer.unread  # or else what it tallies comes out as nonsense
    if standing or handed or tallied or run.may_be_shown or run.kept:
        return True
    recording, conduct = run.recording, run.recording.conduct  # it may go to a log, file or window
    start, end = recording.output_until(first.first - 1), recording.output_until(first.end - 1)
    return bool(
        recording.output[start:end].strip() or conduct.reaches_outside or conduct.window_line
    )


def filters_solutions(run: RunEvidence) -> bool:
    """Whether the base case treats solutions in two ways, as one with a rule of its own does."""
    activity, recording = run.activity, run.recording
    ways = set()
    for interval in run.full.safe[:200]:
        for leaf in activity.recursive_calls(interval.first, interval.end)[:1]:
            if run.choice is not None and recording.assignments(leaf, run.choice):
                return False  # it goes on trying squares, so it is no base case
            end = activity.ends[leaf]
            own = (s for s in range(recording.firsts[leaf], end) if recording.call_at(s) == leaf)
            lines = frozenset(map(recording.line_at, own))
            ways.add((lines, activity.truthy(recording.result(leaf), end)))
    return len(ways) > 1


def _no_base_case(run: RunEvidence, interval: BoardInterval) -> tuple[int, Message] | None:
    """The start of the call that gets a full board, if its function has no test to begin with."""
    function = search_function(run.activity.tree)
    for leaf in run.activity.recursive_calls(interval.first, interval.end)[:1]:
        if function and not has_base_case(function):
            why = defer(
                "{name} has no base case for when every row has a queen.", name=function.name
            )
            return run.recording.firsts[leaf], why
    return None


def _dropping(run: RunEvidence, interval: BoardInterval) -> tuple[int, Message]:
    """The step at which word of a solution is lost on its way up, and how."""
    recording, activity = run.recording, run.activity
    step = run.report_step(interval)
    call = recording.call_at(step)
    if recording.lasts[call] != step or not activity.truthy(recording.result(call), step):
        return step, defer("Nothing that lasts stores it, counts it, prints it or returns it.")
    while (caller := recording.callers[call]) in activity.recursion:
        if not activity.truthy(recording.result(caller), activity.ends[caller]):
            break
        call = caller
    if caller not in activity.recursion:
        return step, defer("As the calls return, their result changes or the queens come off.")
    line = recording.calling_line(call)
    why = defer("The call on line {line} reports it, but its result is not passed on.", line=line)
    step = next(s for s in range(recording.firsts[call], 0, -1) if recording.line_at(s) == line)
    return step, why
