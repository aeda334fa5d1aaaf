"""Deciding whether to try a program's edits, and what follows from those that mend it."""

from queens_gui.tracing.answer.output import Answer
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.answer.truth import SMALLEST, families
from queens_gui.tracing.diagnosis.readings import Diagnosis
from queens_gui.tracing.diagnosis.verdict import Facts
from queens_gui.tracing.diagnosis.wrong_answer import wrong_answer
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.slips.request import SIZE, Goal, SlipRequest
from queens_gui.tracing.supervisor.caller import STOP
from queens_gui.tracing.supervisor.resizing import resized
from queens_gui.tracing.supervisor.watching import results_of
from queens_gui.tracing.syntax.sizes import depends_on_size
from queens_gui.tracing.syntax.topics import speaks_of_symmetry, uses_chance
from queens_gui.tracing.task import Task

_SIZES = (4, 5, 6)
_LARGEST_TRIED = 8


def with_suspects(found: Diagnosis) -> Outcome:
    """The outcome with its suspects. An answer that one edit turns into a right one is wrong."""
    outcome, facts, activity = found
    report = outcome.report
    if not (activity and facts.answer) or facts.answer.size < SMALLEST or any(facts.rules):
        return outcome
    # On the way to one solution, a program may print boards that are only half filled in.
    misfits = facts.answer.damaged and not (facts.rating is Rating.SOME and facts.solutions == 1)
    unread = facts.rating is Rating.NONE or facts.answer.unread or misfits
    unanswered = (unread and not facts.may_be_shown) or not facts.is_queens
    is_open = report.verdict in ("correct", "no-board") and unanswered and not facts.fewer_rows
    if families(facts.answer.size) in facts.answer.counts and speaks_of_symmetry(activity.source):
        is_open = False
    if not (report.findings or (is_open and not uses_chance(activity.tree))):
        return outcome
    if (
        activity.recording.conduct.reaches_outside
        or STOP.is_set()
        or not outcome.task.limits.edited_lines
    ):
        return outcome
    request = _request(outcome, facts, facts.answer)
    written = results_of("queens_gui.tracing.slips.main", outcome.task, request)
    if not (lines := tuple(map(int, written.split()))):
        return outcome
    if not (findings := report.findings):
        findings = (wrong_answer(activity, facts.answer, facts.rating, facts.total),)
        found = found.overruled("wrong").amended(
            findings=findings,
            line=findings[0].line,
            caveats=(),
            size=facts.size,
            solutions=facts.solutions,
        )
    steps = tuple(suspect_step(activity, line, findings[0].step) for line in lines)
    return found.amended(suspects=lines, suspect_steps=steps).outcome


def _request(outcome: Outcome, facts: Facts, answer: Answer) -> SlipRequest:
    task, report = outcome.task, outcome.report
    logs = facts.allowances.logs_unsafe
    goal = Goal(
        needs_all=task.expect == "all"
        or (task.expect is None and len(answer.full) > 1 and not logs),
        needs_boards=bool(answer.boards) or answer.unread or answer.damaged,
        needs_count=bool(answer.counts),
        logs_unsafe=logs,
        logs_partial=facts.allowances.logs_partial,
    )
    renames = bool(report.findings) or not facts.solves or answer.unread or answer.damaged
    trials = _trials(task, answer.size, facts.sizes)
    return SlipRequest(task, trials, goal, report.line or 0, renames)


def _trials(task: Task, size: int, own_sizes: tuple[int, ...]) -> tuple[Task, ...]:
    """The task at each of some small sizes, or as it is if its size cannot safely be replaced."""
    trials = tuple(
        new._replace(sizes=(other,))
        for other in dict.fromkeys((*_SIZES, min(size, _LARGEST_TRIED)))
        if (new := resized(task, size, other, SIZE))
    )
    is_rewritten = trials and trials[0].source != task.source
    if not trials or len(own_sizes) > 1 or (is_rewritten and depends_on_size(task.source, size)):
        return (task._replace(sizes=tuple(n for n in own_sizes or [size] if n >= SMALLEST)),)
    return trials


def suspect_step(activity: Activity, line: int, fault: int) -> int:
    """The last time that a line runs before the fault shows, or else the first time after."""
    lines = activity.lines
    before = next((step for step in range(fault, 0, -1) if lines[step] == line), None)
    return before or (lines.index(line) if line in lines else fault)
