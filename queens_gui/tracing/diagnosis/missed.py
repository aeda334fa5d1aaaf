"""The detector of `missed-solution`: the step at which a search passes a solution by."""

import ast
from collections.abc import Iterator
from itertools import islice

from queens_gui.i18n import Message, defer
from queens_gui.puzzle.rules import Square, line_between
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.answer.truth import Queens, is_safe, solutions
from queens_gui.tracing.detection.searches import Search
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.recorder.log import CONTENT, LINE, RETURN
from queens_gui.tracing.recording.activity import GLANCE, Activity
from queens_gui.tracing.recording.recording import END, Recording, number_in
from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax.nodes import every

_NEVER_REACHED = defer("A solution needs a queen at {square}.")
_REFUSED = defer("That square is safe, but it is turned down.")
_TOO_SOON = defer(
    "The search stops too soon, so it reaches no solution. With {placed} of the {n} queens "
    "on the board, the test on line {line} keeps it from going on."
)
_TOO_LATE = defer(
    "The search starts too late, so it reaches no solution. It only ever has {placed} of the {n} "
    "queens on the board."
)
_MOVED_ON = defer("That square is never tried: by then, line {line} has changed the call's {name}.")
_NEVER_PLACED = defer("That square never gets one.")
_NEVER_RUNS = defer("The call that would try that square never runs.")
_RETURNS_FIRST = defer("The call that would try that square returns first.")
_LEAVES_LOOP = defer("The call leaves its loop before that square.")
_LEFT_OUT = defer("That square is never tried: the loop leaves it out.")


def missed(run: RunEvidence, expect: str | None) -> Finding | None:
    """Where a search loses the first of the solutions that it should have reached."""
    if not _falls_short(run, expect):
        return None
    activity, recording, search = run.activity, run.recording, run.search
    if not (nearest := _first_loss(run)):
        wording = defer("The search ends without a solution, but this board has some.")
        return run.finding("missed-solution", search.end - 1, wording)
    arrival, count, solution = nearest
    if run.seen and run.stops_early and (step := _giving_up(run)):
        wording = defer("The search gives up after a solution, although there are more.")
        return run.finding("missed-solution", step, wording, solution)
    square, scope = solution[count], _chooser(run, arrival, count)
    step, line, why = search.end - 1, recording.cause_line(arrival), _NEVER_PLACED
    if scope is not None and run.choice is not None:
        turns = [(s, number_in(word) or 0) for s, word in recording.assignments(scope, run.choice)]
        cols, col = [col for _, col in turns], square[1] + search.base
        if col in cols:
            steps = [*(step for step, _ in turns[cols.index(col) :]), activity.ends[scope]]
            step = _refusal(recording, scope, *steps[:2])
            line, why = recording.line_at(step), _REFUSED
            if moved := _moved_on(activity, scope, square[0] + search.base, steps[0]):
                step, line, why = moved
            elif stale := _stale_queen(activity, search, step, solution[:count], square):
                return stale
        else:
            step, line, why = _leaving_out(activity, scope, turns, col)
    return Finding("missed-solution", step, line, (_NEVER_REACHED, why), (square,), solution)


def _falls_short(run: RunEvidence, expect: str | None) -> bool:
    """Whether the search reaches fewer solutions than it is meant to."""
    if run.total is None:
        return not (run.solutions or any(run.rules) or run.by_chance)
    if run.solutions >= run.total or (run.by_chance and expect != "all"):
        return False
    miscounts = run.rating is Rating.FALSE_COUNT and run.solutions in run.answer.counts
    if not run.solutions or expect == "all" or miscounts:
        return True
    # Half of the search is enough to know the number of families.
    counts_families = 0 < max(run.answer.counts, default=0) < run.solutions
    return not (expect == "first" or run.stops_early or counts_families)


def _giving_up(run: RunEvidence) -> int:
    """The first line that a waiting call runs once the last solution is found, or 0."""
    recording, found = run.recording, run.full.safe[-1].first
    reported = run.report_step(run.full.safe[-1])
    for step in range(reported + 1, min(reported + 10 * GLANCE, run.search.end)):
        call = recording.call_at(step)
        waited = call in run.activity.recursion and recording.firsts[call] < found
        if waited and recording.kind_at(step) == LINE:
            return step
    return 0


def _first_loss(run: RunEvidence) -> tuple[int, int, Queens] | None:
    """A lost solution, after the step at which most of its queens stand, and how many those are."""
    search = run.search
    boards = map(frozenset, solutions(search.size))
    lost = (board for board in boards if run.rules.allow(board) and board not in run.seen)
    arrivals = {frozenset(queens): step for step, queens in reversed(search.boards)}
    arrivals[frozenset()] = search.first
    losses = []
    for board in islice(lost, 200):
        queens = tuple(sorted(board))[:: search.rows.step]
        count = max(k for k in range(search.size) if frozenset(queens[:k]) in arrivals)
        losses.append((arrivals[frozenset(queens[:count])], count, queens))
    # The earliest loss that is not merely the search giving up higher up.
    return min(losses, key=lambda loss: (loss[1] == 0, loss[0]), default=None)


def early_base_case(run: RunEvidence) -> Finding | None:
    """A test takes a new turn at the fullest board, which is not full, and no square is tried."""
    lines, search = run.activity.lines, run.search
    count = max(len(queens) for _, queens in search.boards)
    intervals = list(search.intervals(count))
    if not 0 < count < search.size or not all(is_safe(interval.queens) for interval in intervals):
        return None
    first, end, queens = intervals[0]
    scope = _chooser(run, first, count)
    if scope is not None and search.board_at(run.recording.firsts[scope]) == queens:
        if run.choice is None or run.recording.assignments(scope, run.choice):
            return None
    elif count < search.size - 1:
        return None
    usual = set(lines[: first + 1])
    step = next((step for step in range(first, end - 1) if lines[step + 1] not in usual), 0)
    if lines[step] not in {test.lineno for test in every(ast.If, run.activity.tree)}:
        return None
    words = _TOO_SOON if search.rows[0] in dict(queens) else _TOO_LATE
    wording = words.given(placed=count, n=search.size, line=lines[step])
    return run.finding("missed-solution", step, wording, queens)


def _chooser(run: RunEvidence, arrival: int, count: int) -> int | None:
    """The call that was to place the next queen, on the board that arrived at a step."""
    if not (run.recursive and count):
        return run.search.roots[0] if run.recursive and len(run.search.roots) == 1 else None
    above, later = run.activity.placer(arrival), run.activity.recursive_calls(arrival, END)
    return next((scope for scope in later if run.activity.parents[scope] == above), None)


def _leaving_out(
    activity: Activity, scope: int, turns: list[tuple[int, int]], col: int
) -> tuple[int, int, Message]:
    """The step, line and manner in which a call's loop never comes to a column."""
    recording, end = activity.recording, activity.ends[scope]
    if end == recording.firsts[scope] + 1:  # a generator, closed without ever being read
        return end, recording.calling_line(scope), _NEVER_RUNS
    if not turns:
        return end, recording.line_at(end), _RETURNS_FIRST
    (start, first), (_, last) = turns[0], turns[-1]
    ran_out = len(turns) > 1 and last == turns[-2][1]  # a loop's last turn sets nothing new
    if col > last >= first and not ran_out:
        return end, recording.line_at(end), _LEAVES_LOOP
    step = next((step for step, value in turns if value > col), end)
    return step, recording.line_at(start), _LEFT_OUT


def _moved_on(
    activity: Activity, scope: int, row: int, step: int
) -> tuple[int, int, Message] | None:
    """Where a call changes the argument that is its row, if that is not put back by a step."""
    recording = activity.recording
    below = next(iter(activity.recursive_calls(recording.firsts[scope] + 1, step)), scope)
    for name, word in recording.arguments(scope).items():
        given = number_in(word), number_in(recording.arguments(below).get(name))
        if given == (row, row + 1) and recording.variable(scope, name, step) != word:
            changed = recording.assignments(scope, name, last=step)[-1].step
            line = recording.line_at(changed)
            return changed, line, _MOVED_ON.given(line=line, name=recording.names[name])
    return None


def _refusal(recording: Recording, scope: int, first: int, end: int) -> int:
    """The test that turns a square down: in a helper, the one just before it returns."""
    for step in range(first + 1, min(end, first + GLANCE)):
        call = recording.call_at(step)
        if recording.kind_at(step) == RETURN and recording.callers[call] == scope:
            steps = range(recording.firsts[call] + 1, step)
            return [*[s for s in steps if recording.call_at(s) == call][-2:], step][0]
    return max(first, end - 1)


def _stale_queen(
    activity: Activity, search: Search, step: int, above: Queens, square: Square
) -> Finding | None:
    """An old entry in the list of columns that explains why a safe square is turned down."""
    placing = next((when for when, queens in search.boards if len(queens) == 2), step)
    for when, queens in search.boards[:200]:
        held = set(_entries(activity, search, when, when)).difference(queens) if queens else ()
        if is_safe(queens) and any(col == queens[-1][1] for _, col in held):
            return None  # old entries do not keep a queen out of their columns
    entries = _entries(activity, search, placing, step)
    for old in sorted(entries, key=lambda old: old[1] != square[1]):  # the plainest attack first
        if line_between(old, square) and old not in above:
            words = defer(
                "The square at {other} is safe, but it is turned down. The queen at {square} "
                "is from an earlier try, and was never taken back."
            )
            line = activity.recording.line_at(placing)
            return Finding("queen-left-behind", step, line, (words,), (old, square), (*above, old))
    return None


def _entries(activity: Activity, search: Search, placing: int, step: int) -> Iterator[Square]:
    """All that is held at a step by the list into which a queen went at the step `placing`."""
    recording = activity.recording
    for change in activity.changes(placing, placing + 1):
        blank, cells = (recording.held(change.owner, CONTENT, s, 1) for s in (search.first, step))
        if change.is_content and type(cells) is type(blank) is ContainerSnapshot:
            for row, cell in cells.numbered:
                if type(cell) is type(row) is int and cell not in blank.members:
                    yield row - search.base, cell - search.base
