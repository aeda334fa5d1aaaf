"""How a program keeps its grid and its results, and the detector of `shared-rows`."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from queens_gui.i18n import defer
from queens_gui.tracing.answer.output import read_answer
from queens_gui.tracing.answer.truth import Board, is_solution
from queens_gui.tracing.detection.acceptance import FullBoards
from queens_gui.tracing.detection.searches import BoardInterval, Search
from queens_gui.tracing.recorder.log import CONTENT
from queens_gui.tracing.recording.activity import GLANCE, Activity, Change
from queens_gui.tracing.recording.recording import END, Assignments, is_object, owner_of
from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.recording.value_text import show
from queens_gui.tracing.report import Finding

ROOM = 200_000
"""The characters in which a value is written out, to be read as an answer."""


def solutions_in(value: object, size: int) -> list[Board]:
    """The solutions that a value holds, read as if it were printed."""
    boards = read_answer(value if isinstance(value, str) else show(value, ROOM), size).boards
    return [board for board in boards if is_solution(board, size)]


def shared_rows(activity: Activity) -> Finding | None:
    """A square grid whose rows are one list, and the first write to it."""
    recording = activity.recording
    for change in islice(activity.changes(0, END), GLANCE):
        step, _, _, word = change
        grid = recording.shallow(word, step) if change.is_content else None
        if type(grid) is not ContainerSnapshot or grid.length < 2 or len(set(grid.items)) != 1:
            continue
        blank = recording.value(row := grid.items[0], step)
        if not is_object(row) or blank.length != grid.length or len(set(blank.items)) > 1:
            continue
        for when, _ in islice(recording.history(owner_of(row), CONTENT, step + 1), 1):
            cells = recording.value(row, when).items
            changed = [col for col, cell in enumerate(cells) if cell != blank.items[0]]
            if len(changed) == 1 and recording.shallow(change.container, when) == grid:
                line, made = recording.line_at(when), recording.cause_line(step)
                queens = tuple((r, changed[0]) for r in range(grid.length))
                words = defer(
                    "Line {line} changes one square, and the same square of every row changes. "
                    "The grid made on line {made} holds one list {n} times over.",
                    line=line,
                    made=made,
                    n=grid.length,
                )
                return Finding("shared-rows", when, made, (words,), queens, queens, grid.length)
    return None


def tallies(activity: Activity, search: Search, full: FullBoards) -> Iterator[Change]:
    """The first change to each lasting thing that changes only while the board is full."""
    recording = activity.recording
    intervals = sorted((*full.safe, *full.accepted))
    begun = max(search.opening[0], search.first)
    seen = set()
    for interval in full.safe[:3]:
        for change in islice(activity.changes(interval.first + 1, interval.end), GLANCE):
            _, owner, name, _ = change
            # A recursive call's own variable goes with it.
            is_own = change.scope in activity.recursion
            lasts = change.is_content or (change.is_variable and not is_own)
            if (owner, name) in seen or not lasts:
                continue
            seen.add((owner, name))
            earlier = recording.history(owner, name, search.first + 1, intervals[0].first - 1)
            if recording.birth(owner) > begun or len(earlier) > 1:
                continue
            history = recording.history(owner, name, intervals[0].first, search.end - 1)
            if len(history) == len(full.safe) > 1 or _only_during(history, intervals):
                yield change


def _only_during(history: Assignments, intervals: list[BoardInterval]) -> bool:
    latest = ((s, intervals[bisect_right(intervals, (s, END)) - 1]) for s, _ in history)
    return all(step < interval.end for step, interval in islice(latest, GLANCE))
