"""A learner's program as a story for the player: what is seen and said at each step."""

import collections
from bisect import bisect_right
from functools import cached_property, lru_cache
from itertools import count

from queens_gui.errors import InputError
from queens_gui.i18n import tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.playback.board import board_of
from queens_gui.tracing.playback.inspector import MOST_CALLS
from queens_gui.tracing.playback.narration import narrate
from queens_gui.tracing.playback.recursion import RecordedCalls
from queens_gui.tracing.playback.table import RecordedTable, find_table
from queens_gui.tracing.playback.timeline import ProgramTimeline
from queens_gui.tracing.playback.variables import variables_of
from queens_gui.tutor.listing import program_listing
from queens_gui.tutor.recursion import Recursion
from queens_gui.tutor.scene import Call, Code, Counter, LineMark, Scene, Tree, Variable
from queens_gui.tutor.story import WHOLE_TREE_CALLS, DisplayOptions, Story
from queens_gui.tutor.wording import Words

_MOST_OUTPUT = 20_000
"""A scene holds only the end of a long output."""
_UNTOLD: Words = "info", "", ""


class ProgramStory(Story):
    """One of an outcome's readings, ready to play. Making one takes no time and runs nothing.

    `report` is that reading's. To show a finding, seek `timeline` to the finding's step.
    """

    timeline: ProgramTimeline

    def __init__(self, outcome: Outcome, reading: int = 0) -> None:
        if outcome.recording is None or outcome.branches is None:
            raise InputError(outcome.report.summary)
        self.outcome, self.reading = outcome, outcome.readings[reading]
        self.report, self.title = self.reading.report, outcome.task.name
        source = outcome.recorded_source
        self.timeline = ProgramTimeline(outcome.recording, outcome.branches, self.reading, source)
        self._recording, self._branches = outcome.recording, outcome.branches
        self._inspector = self.timeline.inspector
        self._listing = program_listing(source)
        self._nodes = RecordedCalls(self._inspector, self._branches)
        # A deep stack has nearly the same cards in every frame.
        self._waiting_card = lru_cache(maxsize=2 * MOST_CALLS)(self._card_of_caller)
        self._findings = {finding.step: finding for finding in reversed(self.report.findings)}
        # The likeliest line at fault is marked at each finding, and each suspect at its own step.
        self._blamed = dict(zip(self.report.suspect_steps, self.report.suspects, strict=True))
        for line in self.report.lines_at_fault[:1]:
            self._blamed |= dict.fromkeys([*self._findings, *self.report.suspect_steps[:1]], line)

    def labels(self, chosen: Labels) -> Labels:
        """The names for rows and columns. A program that counts from 1 is never shown from 0."""
        from_one = self.reading.track and self.reading.track.choice_base == 1
        return Labels.FROM_ONE if from_one and chosen is Labels.FROM_ZERO else chosen

    def is_move(self, moment: Moment) -> bool:
        recording, step = self._recording, moment.step
        if step in self._findings or step in self._blamed or step == recording.last_step:
            return True
        plain = not (recording.recursive or self.reading.track)  # then every step is a move
        if moment.kind in ("call", "return"):
            return plain or self.timeline.live_calls(moment)[-1].node is not None
        if moment.kind == "line":
            return plain or "\n" in recording.printed_at(step) or self._changes_a_list(moment)
        return moment.kind != "start"

    def next_run_of(self, moment: Moment, anchor: str) -> Work[Moment | None]:
        recording, line = self._recording, int(anchor)
        for start in range(moment.step + 1, recording.last_step + 1, 10_000):
            if line in (lines := recording.lines(start, start + 10_000)):
                return (yield from self.timeline.seek(start + lines.index(line)))
            yield Progress(start, recording.last_step + 1)
        return None

    def scene(self, moment: Moment, options: DisplayOptions) -> Scene:
        recording, step, unseen = self._recording, moment.step, options.unseen
        finding, labels = self._findings.get(step), self.labels(options.labels)
        tone, sentence, remark = _UNTOLD if "sentence" in unseen else self._told(moment, labels)
        # A fault often comes long before the output that shows it.
        printed = recording.output_until(step)
        shown = len(recording.output) if finding else printed
        output = recording.output[max(0, shown - _MOST_OUTPUT) : shown]
        scene = Scene(
            step,
            sentence,
            remark,
            tone,
            calls=self._calls(moment, with_states="states" not in unseen),
            code=Code(self._listing, self._marks(moment)),
            variables=()
            if "variables" in unseen
            else self._variables(recording.call_at(step), step),
            output=output if recording.output else None,
            output_title=tr("Output by the end") if shown > printed else tr("Output"),
            counters=() if finding else self._counters(moment),
        )
        if self.reading.track:
            return scene._replace(
                board=board_of(self.timeline, moment, labels, options.shading, finding),
                tree=self.tree(moment, options) if recording.recursive else None,
            )
        calls = [self._branches.scopes[row] for row in self.timeline.recursion(moment)]
        return scene._replace(
            recursion=self._recursion(moment, options) if recording.recursive else None,
            table=self._table and self._table.at(calls, step),
        )

    def tree(self, moment: Moment, options: DisplayOptions) -> Tree:
        unfolded = self.timeline.unfold(moment, options.tree_limit)
        path = self.timeline.tree_path(moment, options.tree_limit)
        labels = self.labels(options.labels)
        return Tree(moment.size, moment.step, path, unfolded, labels, self.reading.transposed)

    def variables_of(self, moment: Moment, depth: int) -> tuple[Variable, ...]:
        return self._variables(self.timeline.live_calls(moment)[depth].number, moment.step)

    def _told(self, moment: Moment, labels: Labels) -> Words:
        """The tone, the sentence and the remark of a step."""
        if finding := self._findings.get(moment.step):
            return "warning", finding.told(labels), ""
        running = self.timeline.live_calls(moment)[-1].node if moment.step else None
        node = None if running is None or self.reading.track else self._nodes.node(running)
        return narrate(self._inspector, moment, self.report, labels, node)

    def _counters(self, moment: Moment) -> tuple[Counter, ...]:
        """Calls are counted as the tree has them, with no helpers, if there is a tree."""
        calls, depth = moment.calls, max(len(moment.frames) - 1, 0)
        if scopes := self._branches.scopes:
            calls = bisect_right(scopes, moment.step, key=self._recording.firsts.__getitem__)
            depth = len(self.timeline.recursion(moment))
        solutions = [Counter("solutions", moment.solutions, good=True)] * bool(self.reading.track)
        return Counter("calls", calls), Counter("deep", depth), *solutions

    def _variables(self, call: int, step: int) -> tuple[Variable, ...]:
        if 0 < self._recording.conduct.cut_at < step:  # they have changed since, unrecorded
            return ()
        drawn = self._table.word_at(call, step) if self._table else None
        return variables_of(self._recording, call, step, drawn)

    @cached_property
    def _table(self) -> RecordedTable | None:
        if self.reading.track or not self._branches.scopes:
            return None
        return find_table(self._recording, self._branches.scopes[0], self.outcome.recorded_source)

    def _changes_a_list(self, moment: Moment) -> bool:
        """Whether a recursive call changes something in place, or a helper changes its grid."""
        if self.reading.track or not (changed := self._recording.changed_objects(moment.step)):
            return False
        if self.timeline.live_calls(moment)[-1].node is not None:
            return True
        grid = self._table and self._recording.shallow(self._table.word, moment.step)
        return bool(grid and self.timeline.recursion(moment) and changed[0] in grid.items)

    def _recursion(self, moment: Moment, options: DisplayOptions) -> Recursion:
        path = tuple(self.timeline.recursion(moment))
        root = path[0] if path else self.timeline.latest_root(moment.step)
        return Recursion(
            self._nodes.heading(root),
            self._nodes,
            moment.step,
            root,
            path,
            levels=max(self._branches.heights[root] + 1, len(path)),
            most=options.tree_limit,
            whole=options.tree_limit >= WHOLE_TREE_CALLS,
        )

    def _calls(self, moment: Moment, with_states: bool) -> tuple[Call, ...]:
        """A card for each recursive call, on its level, or else for every live call."""
        if not (live := self.timeline.live_calls(moment)):
            return ()
        depths = range(len(live))[-MOST_CALLS:]
        recursive = [depth for depth in depths if live[depth].node is not None]
        top, innermost = self._top_level(moment, recursive), depths[-1]
        rows = dict.fromkeys(depths) if top is None else dict(zip(recursive, count(top)))
        cards = [
            self._waiting_card(live[depth + 1].number, depth, row, with_states)
            for depth, row in rows.items()
            if depth < innermost
        ]
        running = self._inspector.call(live[-1].number, moment.step)
        if innermost in rows:
            return *cards, running._replace(frame=innermost, row=rows[innermost])
        # A helper is named in the call that it works for.
        helper, result = self._inspector.title(live[-1].number), running.result
        # Translators: on a call's card, while a helper function runs: "in is_safe(2, 0)".
        doing = f"{helper} → {result}" if result else tr("in {helper}", helper=helper)
        return *cards[:-1], cards[-1]._replace(state="running", variables=doing, waits_in="")

    def _card_of_caller(self, call: int, frame: int, row: int | None, with_state: bool) -> Call:
        return self._inspector.caller_of(call, with_state)._replace(frame=frame, row=row)

    def _top_level(self, moment: Moment, depths: list[int]) -> int | None:
        """The level of the first of some recursive frames, if each of the rest is one lower."""
        if not depths:
            return None
        if not self.reading.track:
            return len(self.timeline.recursion(moment)) - len(depths)
        live = self.timeline.live_calls(moment)
        calls = [live[depth].number for depth in depths]
        return self.timeline.first_level(calls) if len(calls) <= moment.size + 1 else None

    def _marks(self, moment: Moment) -> tuple[LineMark, ...]:
        live, calling_line = self.timeline.live_calls(moment), self._inspector.calling_line
        waiting = collections.Counter(calling_line(call.number) for call in live[2:][-MOST_CALLS:])
        marks = {
            line: LineMark(
                str(line),
                "waiting",
                trn("{count:,} call waits here", "{count:,} calls wait here", number),
            )
            for line, number in waiting.most_common()
        }
        if len(live) > 1:  # the program waits too, but it is no call
            line = calling_line(live[1].number)
            marks.setdefault(line, LineMark(str(line), "waiting"))
        line = self._recording.line_at(moment.step)
        marks[line] = LineMark(str(line), "running")
        if blamed := self._blamed.get(moment.step):
            marks[blamed] = LineMark(str(blamed), "failed", tr("look here"))
        # The code pane and the editor keep the first mark in sight.
        return tuple(marks[number] for number in dict.fromkeys([blamed, line, *marks]) if number)
