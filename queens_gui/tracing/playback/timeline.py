"""A recording as a timeline. Any moment is looked up, so nothing has to be replayed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from queens_gui.puzzle.rules import Square, attackers
from queens_gui.search.events import Event, Kind
from queens_gui.search.moment import Frame, Moment, Node
from queens_gui.search.timeline import Timeline, Totals
from queens_gui.search.work import Progress, Work, ready
from queens_gui.tracing.outcome import Reading
from queens_gui.tracing.playback.inspector import MOST_CALLS, Inspector
from queens_gui.tracing.recorder.log import CALL, RAISE, RESUME, RETURN, YIELD
from queens_gui.tracing.recording.call_tree import CallTree
from queens_gui.tracing.recording.recording import Column, Recording
from queens_gui.tracing.report import transposed

_KINDS: dict[int, Kind] = {
    CALL: "call",
    RESUME: "call",
    RETURN: "return",
    YIELD: "return",
    RAISE: "return",
}
_MOST_BRANCHES = 40
_DEEPEST_BRANCHES = 45
_FRAMES_AT_A_GO, _CARDS_AT_A_GO = 1500, 16


class LiveCall(NamedTuple):
    """Where a frame's call is in the recording."""

    number: int
    node: int | None
    """Its row in the call tree, if it is a recursive call."""


class ProgramTimeline(Timeline):
    """The timeline of a recorded program.

    A moment has a frame for every live call, helpers and the program itself included, each on the
    row below its caller's. `live_calls` says where those calls are in the recording.
    """

    def __init__(
        self, recording: Recording, branches: CallTree, reading: Reading, source: str
    ) -> None:
        self.recording, self.branches, self.reading = recording, branches, reading
        self.inspector = Inspector(recording, source, board=reading.track is not None)
        self.solution_steps = self._at_lines(reading.track.solution_steps) if reading.track else []
        self.totals = Totals(recording.last_step, len(self.solution_steps))
        if recording.ending.at_limit:
            self.limit = recording.last_step
        self._stack: tuple[tuple[LiveCall, ...], tuple[Frame, ...]] = (), ()
        self._node = lru_cache(maxsize=4096)(self._folded)
        self._subtree = lru_cache(maxsize=4)(self._unfolded)
        self._level = lru_cache(maxsize=256)(self._level_of)
        self.attacked_columns = lru_cache(maxsize=256)(self._attacked_columns)
        self.start = self.moment(0)

    def moment(self, step: int) -> Moment:
        recording, track = self.recording, self.reading.track
        size, queens = self.board_at(step)
        if not step:
            return Moment(size)
        kind = _KINDS.get(recording.kind_at(step), "line")
        solutions = bisect_right(self.solution_steps, step)
        row, col = len(queens), None
        if solutions and self.solution_steps[solutions - 1] == step:
            kind = "solution"
            if track and len(queens) < size:
                size, queens = self.board_at(track.solution_steps[solutions - 1])
        elif kind == "line" and track and track.steps[track.at(step)] == step:
            before = self.board_at(step - 1)[1]
            if placed := [queen for queen in queens if queen not in before]:
                kind, (row, col) = "place", placed[-1]
            elif taken := [queen for queen in before if queen not in queens]:
                kind, (row, col) = "backtrack", taken[0]
        _, frames = self._stack_of(recording.call_at(step))
        calls = bisect_right(recording.firsts, step) - 1
        return Moment(size, step, Event(kind, row, col), queens, frames, calls, solutions=solutions)

    def live_calls(self, moment: Moment) -> tuple[LiveCall, ...]:
        """The call of each of a moment's frames."""
        return self._stack_of(self.recording.call_at(moment.step))[0] if moment.step else ()

    def board_at(self, step: int) -> tuple[int, tuple[Square, ...]]:
        if (track := self.reading.track) is None:
            return 0, ()
        index = track.at(step)
        queens = track.queens(index)
        return track.sizes[index], transposed(queens) if self.reading.transposed else queens

    def first_level(self, calls: list[int]) -> int | None:
        """The row of the first of some nested calls, if each begins with one more row filled.

        The rows are columns if the program's are.
        """
        levels = list(map(self._level, calls))
        top = levels[0]
        return top if top is not None and levels == list(range(top, top + len(calls))) else None

    def _level_of(self, call: int) -> int | None:
        """The row that a call is to fill, if it begins with just those above it filled."""
        rows = {row for row, _ in self._given_to(call)}
        return len(rows) if rows == set(range(len(rows))) else None

    def _attacked_columns(self, call: int) -> set[int]:
        """The squares of a call's row that are attacked by the queens with which it begins."""
        size, _ = self.board_at(self.recording.firsts[call])
        queens, row = self._given_to(call), self._level(call) or 0
        return {col for col in range(size) if attackers((row, col), queens)}

    def _given_to(self, call: int) -> tuple[Square, ...]:
        track = self.reading.track
        return track.queens(track.at(self.recording.firsts[call])) if track else ()

    def count_steps(self) -> Work[None]:
        return ready(None)

    def after(self, moment: Moment) -> Iterator[Moment]:
        return map(self.moment, range(moment.step + 1, self.recording.last_step + 1))

    def seek(self, step: int) -> Work[Moment | None]:
        """A jump into a deep recursion meets many calls at once, so they are read in slices."""
        if not 0 <= step <= self.recording.last_step:
            return None
        stack = self.recording.stack(self.recording.call_at(step)) if step else []
        for call in stack[_FRAMES_AT_A_GO::_FRAMES_AT_A_GO]:
            self._stack_of(call)
            yield Progress(0)
        # The innermost cards are left to the scene, so that a shallow stack is read only if shown.
        for count, call in enumerate(stack[1:][-MOST_CALLS : -2 * _CARDS_AT_A_GO], 1):
            self.inspector.caller_of(call, True)
            self.inspector.calling_line(call)
            if count % _CARDS_AT_A_GO == 0:
                yield Progress(0)
        return self.moment(step)

    def solution(self, number: int) -> Work[Moment | None]:
        found = 1 <= number <= len(self.solution_steps)
        return self.seek(self.solution_steps[number - 1] if found else -1)

    def call_end(self, moment: Moment, depth: int) -> Work[Moment | None]:
        return self.seek(self.recording.last_step_of(self.live_calls(moment)[depth].number))

    def next_placing(self, moment: Moment, square: Square) -> Work[Moment | None]:
        if (track := self.reading.track) is None:
            return None
        stood = square in moment.queens
        for index in range(track.at(moment.step) + 1, len(track.steps)):
            before, stood = stood, square in self.board_at(track.steps[index])[1]
            if stood and not before:
                return (yield from self.seek(track.steps[index]))
            if index % 256 == 0:
                yield Progress(track.steps[index], self.recording.last_step)
        return None

    def unfold(self, moment: Moment, limit: int) -> Node | None:
        rows = self.recursion(moment) or [self.latest_root(moment.step)]
        sizes = self.branches.sizes
        return next((self._subtree(row) for row in rows if row >= 0 and sizes[row] <= limit), None)

    def recursion(self, moment: Moment) -> list[int]:
        """The rows, among the branches, of the recursive calls that are live."""
        return [call.node for call in self.live_calls(moment) if call.node is not None]

    def tree_path(self, moment: Moment, limit: int) -> tuple[Frame, ...]:
        """The innermost live recursive calls, each with the calls that it has finished."""
        rows = self.recursion(moment)[-max(limit, _DEEPEST_BRANCHES) :]
        path, lasts = [], self.branches.lasts
        for depth, row in enumerate(rows):
            node = self._node(row)
            near = depth >= len(rows) - _DEEPEST_BRANCHES
            children = self.branches.children_of(row) if near else ()
            branches = list(takewhile(lambda child: lasts[child] < moment.step, children))
            folded = tuple(map(self._node, branches[-_MOST_BRANCHES:]))
            frame = self._frame(self.branches.scopes[row], depth)
            path.append(frame._replace(via=node.via, branches=folded))
        return tuple(path)

    def latest_root(self, step: int) -> int:
        """Between recursions, the tree that stays in view is the last one, or else the first."""
        scopes, recording = self.branches.scopes, self.recording
        if not scopes:
            return -1
        latest = max(bisect_right(scopes, step, key=recording.firsts.__getitem__) - 1, 0)
        rows = map(self._row, recording.stack(scopes[latest]))
        return next(row for row in rows if row is not None)

    def _row(self, call: int) -> int | None:
        return self.branches.row_of(self.recording.scopes[call])

    def _stack_of(self, call: int) -> tuple[tuple[LiveCall, ...], tuple[Frame, ...]]:
        """A call and those that wait for it. Those of the last moment are used again."""
        (calls, frames), new, kept = self._stack, [], 0
        if calls and calls[-1].number == call:
            return self._stack
        while call >= 0:
            at = bisect_left(calls, call, key=lambda live: live.number)
            if at < len(calls) and calls[at].number == call:
                kept = at + 1
                break
            new.append(LiveCall(call, self._row(call)))
            call = self.recording.callers[call]
        new.reverse()
        added = (self._frame(live.number, depth) for depth, live in enumerate(new, kept))
        self._stack = calls[:kept] + tuple(new), frames[:kept] + tuple(added)
        return self._stack

    def _frame(self, call: int, depth: int) -> Frame:
        first = self.recording.firsts[call]
        calls_before = max(call - 1, 0)  # the program itself is not counted as a call
        return Frame(depth, None, first, calls_before, bisect_left(self.solution_steps, first))

    def _folded(self, row: int) -> Node:
        scope = self.branches.scopes[row]
        first, last = self.recording.firsts[scope], self.branches.lasts[row]
        steps = self.solution_steps
        solutions = bisect_right(steps, last) - bisect_left(steps, first)
        queens = self._given_to(scope)
        via = queens[-1] if queens and self._is_nested(scope) else None
        # A queen placed just before the last call makes that call the solution.
        solutions += bool(via and self._is_solved(first) and not solutions)
        return Node(via, first, last, self.branches.sizes[row], solutions)

    def _is_nested(self, scope: int) -> bool:
        """Whether a call is made by a recursive call, itself or through one helper."""
        caller = self.recording.callers[scope]
        above = (caller, max(self.recording.callers[caller], 0)) if caller >= 0 else ()
        return any(self._row(call) is not None for call in above)

    def _is_solved(self, step: int) -> bool:
        track = self.reading.track
        assert track
        since = track.steps[track.at(step)]
        at = bisect_left(track.solution_steps, since)
        return at < len(track.solution_steps) and track.solution_steps[at] == since

    def _unfolded(self, top: int) -> Node:
        order = [top]
        children: dict[int, list[int]] = {}
        for row in order:
            children[row] = list(self.branches.children_of(row))
            order += children[row]
        nodes: dict[int, Node] = {}
        for row in reversed(order):
            nodes[row] = self._folded(row)._replace(children=tuple(nodes[c] for c in children[row]))
        return nodes[top]

    def _at_lines(self, steps: Column) -> list[int]:
        """A call or return keeps its kind, so a solution is shown at the next line."""
        found = []
        for step in steps:
            while step < self.recording.last_step and self.recording.kind_at(step) in _KINDS:
                step += 1
            found.append(step)
        return found
