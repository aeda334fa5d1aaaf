"""From a recording to the ways in which its board can be read, each with a report."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from queens_gui.i18n import Message, defer
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.detection.candidates import Candidate, candidates
from queens_gui.tracing.detection.confidence import Confidence
from queens_gui.tracing.detection.searches import lies_on_its_side, with_queens_left
from queens_gui.tracing.diagnosis import endings, lost, no_search, obstacles, storage
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.diagnosis.judging import judge
from queens_gui.tracing.diagnosis.verdict import Facts, report_on
from queens_gui.tracing.diagnosis.without_board import facts_without_board
from queens_gui.tracing.needs import Obstacle
from queens_gui.tracing.outcome import Outcome, Reading, Track
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import END, column
from queens_gui.tracing.report import Finding, Report, Verdict, transposed
from queens_gui.tracing.task import Task

_NO_BOARD = (defer("No board: only calls and variables"),)


class Diagnosis(NamedTuple):
    """An outcome, with the facts behind its verdict."""

    outcome: Outcome
    facts: Facts = Facts()
    activity: Activity | None = None

    def amended(self, note: Message | None = None, **fields: Any) -> "Diagnosis":
        """With these fields in the report of every reading, and a note before what is unknown."""

        def amend(report: Report) -> Report:
            caveats = (note, *report.caveats) if note else report.caveats
            return report._replace(caveats=caveats)._replace(**fields)

        readings = tuple(r._replace(report=amend(r.report)) for r in self.outcome.readings)
        return self._replace(outcome=self.outcome._replace(readings=readings))

    def overruled(self, verdict: Verdict, *wording: Message) -> "Diagnosis":
        return self.amended(verdict=verdict, wording=wording)


def refusal(task: Task, obstacle: Obstacle) -> Outcome:
    report = Report("cannot-run", (obstacle.message,), line=obstacle.line)
    return Outcome(task, (Reading(_NO_BOARD, report),))


def diagnose(activity: Activity, task: Task, given: Task) -> Diagnosis:
    """`task` is what ran: the task that was `given`, with guesses for whatever that left open."""
    recording = activity.recording
    recording.ending = obstacles.excuse_ending(task, given, recording)
    end = endings.ending_finding(activity, task.limits)
    try:
        found = list(_readings(activity, task, end))
    except Exception as error:  # programs are endlessly varied, and this one can still be played
        facts = facts_without_board(activity, task)
        report = report_on(activity, facts, end)
        failure = defer("The search for its board failed: {error}.", error=repr(error))
        found = [(Reading(_NO_BOARD, report._replace(caveats=(*report.caveats, failure))), facts)]
    (best, facts), readings = found[0], [reading for reading, _ in found]
    searched = bool(activity.recursion or facts.solutions or best.track)
    if obstacle := obstacles.obstacle_in(task, given, recording, searched):
        readings, facts = list(refusal(task, obstacle).readings), Facts()
    elif best.track:
        readings.append(Reading(_NO_BOARD, best.report))
    outcome = Outcome(task, tuple(readings), recording, activity.branches, task.source)
    return Diagnosis(outcome, facts, activity)


def _readings(
    activity: Activity, task: Task, end: Finding | None
) -> Iterator[tuple[Reading, Facts]]:
    """At least one reading, the best first. A faint one gives way to a right answer."""
    shared = storage.shared_rows(activity)
    found = [each for each in candidates(activity) if not shared or each.has(shared.size)]
    if not (found and found[0].reached) or found[0].confidence is Confidence.FAINT:
        facts = facts_without_board(activity, task)
        if shared and not facts.solves:
            facts = Facts(shared.size, 0, findings=(shared,), answer=facts.answer)
        if facts.rating is Rating.FALSE_BOARD:  # it keeps a board, so its loops stand in for none
            found = [each for each in found if each.reached or each.shape.family != "calls"]
        if not found or (facts.solves and not (found[0].reached and found[0].has(facts.size))):
            yield _without_board(report_on(activity, facts, end)), facts
    for candidate in found[: task.limits.readings]:
        reading, facts = _with_board(activity, candidate, task, end, shared)
        yield reading, facts
        if task.limits.readings > 1 and candidate is found[0] and not candidate.shape.names_rows:
            yield _turned(reading), facts  # which way round it lies was only a guess


def _with_board(
    activity: Activity,
    candidate: Candidate,
    task: Task,
    end: Finding | None,
    shared: Finding | None,
) -> tuple[Reading, Facts]:
    """The program as judged by one candidate's board. `shared` says that its rows are one list."""
    runs = _evidence(activity, candidate, task)
    run, findings = judge(runs, task)
    findings = [shared] if shared and (findings or end) else _as_seen(candidate, run, findings)
    facts = _facts(run, findings, sizes=tuple(dict.fromkeys(other.size for other in runs)))
    if candidate.shape.family == "calls" and findings and findings[0].kind == "queen-left-behind":
        run.search.boards = with_queens_left(activity, run.search)  # to be drawn as they stand
    report = report_on(activity, facts, end)
    is_guess = candidate.confidence is Confidence.FAINT
    reading = Reading(candidate.description, report, _track(runs), candidate.by_column, is_guess)
    if not candidate.shape.names_rows and _is_on_its_side(run):
        reading = _turned(reading)
    return reading, facts


def _evidence(activity: Activity, candidate: Candidate, task: Task) -> list[RunEvidence]:
    """What each run of the search shows, up to the start of the next."""
    ends = [*(search.first for search, _ in candidate.runs[1:]), END]
    return [
        RunEvidence(activity, search, full, until, task.expect)
        for (search, full), until in zip(candidate.runs, ends, strict=True)
    ]


def _without_board(report: Report) -> Reading:
    """A finding that has queens to show is given an empty board to show them on."""
    if not (report.size and any(finding.queens for finding in report.findings)):
        return Reading(_NO_BOARD, report)
    track = Track(column([0]), column([report.size]), column([0]), column(), column())
    return Reading((defer("An empty board"),), report, track)


def _as_seen(candidate: Candidate, run: RunEvidence, findings: list[Finding]) -> list[Finding]:
    """The findings the way round that the board lies, unless it shows no search at all."""
    activity, instead = run.activity, None
    if run.answer.solutions and not (candidate.searching and _repeats_itself(run)):
        instead = no_search.typed_in(activity, run.answer)
    elif findings and not activity.recursion and max(len(q) for _, q in run.search.boards) == 1:
        instead = no_search.unstarted(activity, run.size)
    return (
        [instead] if instead else [f.transposed() if candidate.by_column else f for f in findings]
    )


def _repeats_itself(run: RunEvidence) -> bool:
    """Whether its queens are placed by a recursion or a loop, and not each by a line of its own."""
    lines = [run.recording.line_at(step) for step, _ in run.search.boards]
    return run.recursive or len(set(lines)) < len(lines) - 1


def _facts(run: RunEvidence, findings: list[Finding], sizes: tuple[int, ...]) -> Facts:
    return Facts(
        run.size,
        run.solutions,
        run.total,
        tuple(findings),
        solves=run.solves,
        answer=run.answer,
        rating=run.rating,
        allowances=run.allowances,
        rules=run.rules,
        fewer_rows=run.fewer_rows,
        may_be_blocked=run.solutions == 1 != run.total and run.loops_on and not run.by_chance,
        may_be_shown=run.may_be_shown,
        may_be_lucky=run.may_be_lucky,
        overwritten=lost.overwritten(run) if run.finished and run.counts_right else None,
        sizes=sizes,
    )


def _is_on_its_side(run: RunEvidence) -> bool:
    """Whether the first full board that it draws, or else its grid, has the rows for columns."""
    first = min([*run.full.safe[:1], *run.full.accepted[:1], *run.full.unsafe[-1:]], default=None)
    drawn = run.answer.full[0] if run.answer.drawn and run.answer.full else None
    if first and frozenset(first.queens) != drawn == frozenset(transposed(first.queens)):
        return True
    return lies_on_its_side(run.activity, run.search)


def _turned(reading: Reading) -> Reading:
    findings = tuple(finding.transposed() for finding in reading.report.findings)
    turn = () if reading.transposed else (defer("Rows and columns are changed over."),)
    return reading._replace(
        wording=(*reading.wording[:2], *turn),
        report=reading.report._replace(findings=findings),
        transposed=not reading.transposed,
    )


def _track(runs: list[RunEvidence]) -> Track:
    steps, sizes, ends, squares, solved = (column() for _ in range(5))
    for run in runs:
        for step, queens in [(run.search.first if steps else 0, ()), *run.search.boards]:
            steps.append(max(step, steps[-1] if steps else 0))
            sizes.append(run.search.size)
            squares.extend(chain.from_iterable(queens))
            ends.append(len(squares))
        solved.extend(interval.first for interval in run.full.safe)
    last = runs[-1]
    return Track(steps, sizes, ends, squares, column(sorted(solved)), last.choice, last.search.base)
