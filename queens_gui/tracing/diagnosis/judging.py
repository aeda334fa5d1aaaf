"""The findings of a search, from whichever of its runs tells most."""

from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.answer.truth import SMALLEST
from queens_gui.tracing.diagnosis import attacks, duplicates, leaks, lost, missed, wrong_answer
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.report import Finding
from queens_gui.tracing.task import Task


def judge(runs: list[RunEvidence], task: Task) -> tuple[RunEvidence, list[Finding]]:
    """The run to report, and its findings: the first run that has any, or else the largest."""
    for at, run in enumerate(runs):
        findings = _findings(run, runs, task.expect)
        if at and (carried := duplicates.carried_over(runs[at - 1], run)):
            return run, [carried, *(f for f in findings if f.kind != "duplicate-solution")]
        if findings:
            return run, findings

    def weight(run: RunEvidence) -> tuple[bool, bool, int, int]:
        got_anywhere = bool(run.solutions) or not run.called_off
        return run.size in task.sizes, got_anywhere, run.size, run.solutions

    return max(runs[::-1], key=weight) if runs[-1].activity.ended_well else runs[-1], []


def _findings(run: RunEvidence, runs: list[RunEvidence], expect: str | None) -> list[Finding]:
    """The findings, with the cause before its consequences. A right answer needs no cause."""
    if run.fewer_rows or run.size < SMALLEST <= max(other.size for other in runs):
        return []
    alike = [other for other in runs if other.size == run.size]
    others = alike if len(alike) > 2 else alike[alike.index(run) :]
    if not run.solutions and any(other.seen for other in others):
        return []  # one attempt of a search that starts afresh when it is stuck
    if len(alike) > 1 and alike[-1].rating is Rating.ALL and not run.rating.is_false:
        expect = "first"  # one share of the search, or a first look before the whole
    each_once = len(run.answer.full) == len(run.answer.solutions) and not run.answer.unread
    causes = [] if run.rating is Rating.ALL and each_once else _causes(run, expect)
    findings = causes or filter(None, [wrong_answer.untrue_answer(run)])
    return [finding._replace(size=run.size) for finding in findings]


def _causes(run: RunEvidence, expect: str | None) -> list[Finding]:
    """What the search itself shows. A run that is cut short can still prove the first two."""
    attacked, repeated, loss, miss = attacks.attack(run), duplicates.duplicate(run), None, None
    if run.finished and not run.called_off:
        loss = lost.overwritten(run) or (None if attacked or repeated else lost.ignored(run))
        miss = missed.missed(run, expect)
    if miss and not (attacked or run.seen) and (early := missed.early_base_case(run)):
        return [early]
    crashed = run.recording.ending.how == "error" and not (run.finished or run.called_off)
    leak = (leaks.left_behind(run) if attacked or miss or crashed else None) or leaks.overfull(run)
    if leak and attacked and attacked.step < leak.step:
        leak = None
    if leak or (attacked and not run.seen):
        miss = None  # it would only say again what follows from these
    return [finding for finding in (leak, attacked, repeated, loss, miss) if finding]
