"""One run of a search, with all the evidence about it."""

import re
from collections import Counter
from functools import cached_property
from itertools import islice, pairwise

from queens_gui.i18n import Message
from queens_gui.tracing.answer import truth
from queens_gui.tracing.answer.output import Answer, read_answer
from queens_gui.tracing.answer.rating import Allowances, Rating, counts_right, rate
from queens_gui.tracing.answer.truth import Board, Queens
from queens_gui.tracing.detection.acceptance import FullBoards, boards_of
from queens_gui.tracing.detection.searches import BoardInterval, Search, choice_variable
from queens_gui.tracing.diagnosis import storage, variants
from queens_gui.tracing.recorder.log import CONTENT, RAISE, RETURN
from queens_gui.tracing.recording.activity import GLANCE, Activity, Change
from queens_gui.tracing.recording.recording import END, number_in, number_word
from queens_gui.tracing.recording.value_text import show
from queens_gui.tracing.report import Finding, transposed
from queens_gui.tracing.syntax.topics import uses_chance

_LONG_SEARCH = 50
"""A slip that raises an exception does so within fewer moves than this."""


class RunEvidence:
    """A run's search and its answer, side by side."""

    def __init__(
        self, activity: Activity, search: Search, full: FullBoards, until: int, expect: str | None
    ) -> None:
        """`until` is the step at which the next run takes over the output."""
        self.activity, self.search, self.full, self.until = activity, search, full, until
        self.recording = recording = activity.recording
        self.expect, self.size = expect, search.size
        self.seen = boards_of(full.safe)
        """The solutions that stood on the board."""
        self.recursive = search.roots[0] in activity.recursion
        self.is_cut = 0 < recording.conduct.cut_at < min(search.end, until)
        returned = search.end <= recording.last_step and recording.kind_at(search.end - 1) == RETURN
        ended = returned or (activity.ended_well and not activity.interrupted)
        self.finished = ended and not self.is_cut
        """Whether the search was recorded to its end."""
        self.fewer_rows = variants.fewer_rows(search) if self.finished else None

        marked = variants.marked_squares(activity, search)
        self.rules = variants.Rules(variants.given_queens(search), marked)
        if counts_right(self.answer, truth.total(self.size)):
            self.rules = variants.Rules()  # the run is one share of a whole search
        falls_short = self.solutions < (self.total or 0) and (self.loops_on or not self.stops_early)
        if self.finished and self.recursive and falls_short:
            self.rules = variants.with_coded_rule(activity, search, self.rules)
            self.seen = set(filter(self.rules.allow, self.seen))

    @property
    def total(self) -> int | None:
        """How many solutions the rules allow, if the board is small enough to know."""
        return self.rules.total(self.size)

    @cached_property
    def results(self) -> list[object]:
        """What the run's call returned, and each call that handed it up, the outermost last."""
        recording, last = self.recording, min(self.until - 1, self.recording.last_step)
        calls = recording.stack(self.search.roots[-1])[:0:-1]
        words = [recording.result(call) for call in calls if recording.lasts[call] <= last]
        values = [recording.value(word, last, depth=4) for word in words]
        return [v for v in (*values, recording.held(0, CONTENT, last, depth=4)) if v is not None]

    @cached_property
    def answer(self) -> Answer:
        """What the run prints, or else returns."""
        text = self.activity.answer_text(self.search.first, self.until)
        is_all_there_is = self.until == END and len(self.search.roots) == 1 and not text
        if is_all_there_is and self.results[-1:] not in ([], [1]):
            text = show(self.results[-1], storage.ROOM)
        answer = read_answer(text, self.size)
        if self._is_misread(answer):
            answer = answer._replace(boards=[], unread=True)
        denies = answer.denies and all(map(self._asks_the_same, self.activity.roots))
        return answer._replace(counts=self._counts(answer), denies=denies)

    def _asks_the_same(self, root: int) -> bool:
        """Whether a recursion is part of this run or repeats it. Others may have no solution."""
        recording, roots = self.recording, self.search.roots
        if root in roots:
            return True
        has_size = number_word(self.size) in self.activity.at_hand(root, recording.firsts[root])
        return has_size and recording.arguments(root) == recording.arguments(roots[0])

    def _counts(self, answer: Answer) -> set[int]:
        """Its claims to a count. A search for one solution prints other numbers, such as tries."""
        last = self.search.end - 1
        tallied = [self.recording.held(tally.owner, tally.name, last, 1) for tally in self.tallies]
        amounts = {getattr(value, "length", value) for value in (*tallied, *self.results)}
        if self.by_chance and answer.solutions:
            return set()
        if answer.numbers & amounts:
            return answer.counts or answer.numbers
        if len(self.seen) == 1 and not answer.stated:
            return answer.counts & {0, 1}
        return answer.counts

    def _is_misread(self, answer: Answer) -> bool:
        """Whether its false boards may be the rows of grids of numbers, one for each solution."""
        are_rows = self.seen and len(answer.boards) in (self.size, self.size * len(self.seen))
        return bool(are_rows) and not (answer.drawn or answer.solutions or self.full.accepted)

    @cached_property
    def allowances(self) -> Allowances:
        full, answer = self.full, self.answer
        shown = truth.both_ways(answer.full)
        accepted, unsafe = boards_of(full.accepted), boards_of(full.unsafe)
        turns_down = accepted.isdisjoint(answer.full) and not shown.isdisjoint(unsafe - accepted)
        wanders = self.by_chance and answer.solutions.issuperset(answer.full[-1:])
        filled = full.safe[0].first if full.safe else self.search.end - 1
        early = read_answer(self.activity.printed(self.search.first, filled, most=5000), self.size)
        from_the_start = any(len(board) <= 2 for board in early.boards)
        logs_unsafe = wanders or (turns_down and (from_the_start or self._tells_boards_apart()))
        return Allowances(self.total, logs_unsafe, from_the_start, self.expect == "first")

    def _tells_boards_apart(self) -> bool:
        """Whether its output is more than one bare list of full boards, good and bad alike."""
        boards = (*self.full.safe[:1], *self.full.unsafe[:1])
        texts = {re.sub(r"\d", "", self.activity.printed(first, end)) for first, end, _ in boards}
        return len(texts) > 1 or bool(re.search(r"[^\W\dQ]{3}", texts.pop()))

    @cached_property
    def rating(self) -> Rating:
        return rate(self.answer, self.allowances)

    @property
    def counts_right(self) -> bool:
        return counts_right(self.answer, self.total)

    @property
    def may_be_shown(self) -> bool:
        """Whether an output that cannot be read is varied enough, or has a solution's columns."""
        if not (self.answer.unread and self.seen):
            return False
        text = re.sub(r"0x\w+", "", self.activity.printed(self.full.safe[0].first, self.until))
        if len(set(text.splitlines())) >= self.size and not self.answer.damaged:
            return True
        numbers = re.findall(r"\d+", text)
        # Each column may come with its row, and with one more number.
        spaced = " | ".join(" ".join(numbers[at::gap]) for gap in (1, 2, 3) for at in range(gap))
        ways = (sorted(self.full.safe[0].queens), sorted(transposed(self.full.safe[0].queens)))
        return any(
            " ".join(str(c + base) for _, c in way) in spaced for way in ways for base in (0, 1)
        )

    @cached_property
    def kept(self) -> set[Board]:
        """The solutions that are returned, or stand in a variable, when the run is over."""
        last = min(self.until - 1, self.recording.last_step)
        words = self.activity.at_hand(self.search.roots[-1], last)
        values = [*self.results, *(self.recording.value(word, last, depth=4) for word in words)]
        return {board for value in values for board in storage.solutions_in(value, self.size)}

    @property
    def solutions(self) -> int:
        """How many it reaches. Some it may count without a visit, by symmetry or from a cache."""
        counted = (self.total or 0) * self.counts_right
        return max(len(self.seen), len(self.answer.solutions), counted)

    @property
    def solves(self) -> bool:
        """Whether there is evidence for it. A search whose end is not recorded needs an answer."""
        if self.is_cut:
            return self.rating is not Rating.NONE
        return bool(self.solutions) or self.total == 0

    @property
    def may_be_lucky(self) -> bool:
        """Whether it lets an attack pass on the way to a first solution, or counts unseen ones."""
        if self.rating is Rating.ALL:
            return len(self.seen) != self.total or bool(self.full.accepted)
        is_lax = not all(truth.is_safe(queens) for _, queens in self.search.boards)
        return is_lax and self.recursive and not self.full.unsafe

    @cached_property
    def choice(self) -> int | None:
        return choice_variable(self.activity, self.search)

    @cached_property
    def tallies(self) -> list[Change]:
        return list(storage.tallies(self.activity, self.search, self.full))

    @cached_property
    def by_chance(self) -> bool:
        """Whether it is a local or random search, which does not go through all boards."""
        return uses_chance(self.activity.tree) and not (self.recursive and self.search.stepwise)

    @cached_property
    def called_off(self) -> bool:
        """Whether the search is ended from outside: by a reply, a window, or a time-out."""
        activity, search = self.activity, self.search
        if activity.interrupted and not self.finished:
            return True
        raised = self.recording.kind_at(min(search.end - 1, self.recording.last_step)) == RAISE
        long = len(search.boards) > _LONG_SEARCH
        if raised and long and activity.ended_well and not self.solutions:
            return True
        growths = (now for before, now in pairwise(search.boards) if len(now[1]) > len(before[1]))
        last, _ = max(growths, default=search.boards[0])
        if not self.recursive or not activity.is_answered(last, search.end):
            return False
        return not self.loops_on_after(last)

    @cached_property
    def stops_early(self) -> bool:
        """Whether the search ends on purpose, having found as many as it wanted."""
        if not self.full.safe:
            return self.solutions == 1
        last, boards = self.full.safe[-1], self.search.boards
        if not self.is_wanted(len(self.seen)) and self.loops_on:
            return False
        earlier = {queens for step, queens in boards if step <= last.first}
        later = {queens for step, queens in boards if step > last.first} - earlier
        deeper = sum(not set(queens[:-1]) <= set(last.queens) for queens in later)
        return deeper <= (self.search.size if self.full.unsafe else 0)

    def is_wanted(self, count: int) -> bool:
        """Whether it may be content with so many solutions: one, or a number that it names."""
        return count in {1, truth.families(self.size)} | self.search.numbers - {self.size}

    @cached_property
    def loops_on(self) -> bool:
        """Whether its loops go on after its last solution."""
        return bool(self.full.safe) and self.loops_on_after(self.full.safe[-1].first)

    def loops_on_after(self, step: int) -> bool:
        """Whether a call that was waiting at a step goes on round its loop."""
        recording = self.recording
        turns = Counter(
            (change.owner, change.name)
            for change in islice(self.activity.changes(step + 1, self.search.end), 10 * GLANCE)
            if change.is_variable and number_in(change.word) is not None
            if change.scope in self.activity.recursion and recording.firsts[change.scope] < step
        )
        return max(turns.values(), default=0) > 1

    def shows(self, interval: BoardInterval) -> bool:
        """Whether anything is printed while a board stands."""
        return self.activity.prints(interval.first, interval.end)

    def finding(
        self, kind: str, step: int, words: Message, queens: Queens | None = None
    ) -> Finding:
        """A finding on the line of a step."""
        return Finding(kind, step, self.recording.cause_line(step), (words,), (), queens, self.size)

    def report_step(self, interval: BoardInterval) -> int:
        """The step at which a full board is stored, counted, printed or handed back."""
        owners = {(tally.owner, tally.name) for tally in self.tallies}
        changes = list(islice(self.activity.changes(interval.first, interval.end), GLANCE))
        steps = [step for step, _ in islice(self.activity.writes(interval.first, interval.end), 1)]
        steps += [c.step for c in changes if (c.owner, c.name) in owners]
        handed = [c.step for c in changes if c.is_result and c.scope in self.activity.recursion]
        return min(steps or handed or [interval.first])
