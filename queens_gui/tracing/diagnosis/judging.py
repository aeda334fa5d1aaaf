"""The findings of one run of a search."""

from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.diagnosis.attacks import attack
from queens_gui.tracing.diagnosis.duplicates import duplicate
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.diagnosis.leaks import left_behind, overfull
from queens_gui.tracing.diagnosis.lost import ignored, overwritten
from queens_gui.tracing.diagnosis.missed import early_base_case, missed
from queens_gui.tracing.diagnosis.wrong_answer import untrue_answer
from queens_gui.tracing.report import Finding


def judge(run: RunEvidence, expect: str | None) -> list[Finding]:
    """The findings, with the cause before its consequences. A right answer needs no cause."""
    if run.fewer_rows:
        return []
    answer = run.answer
    each_once = len(answer.full) == len(answer.solutions) and not answer.unread
    causes = [] if run.rating is Rating.ALL and each_once else _causes(run, expect)
    findings = causes or filter(None, [untrue_answer(run)])
    return [finding._replace(size=run.size) for finding in findings]


def _causes(run: RunEvidence, expect: str | None) -> list[Finding]:
    """What the search itself shows. A run that is cut short can still prove the first two."""
    attacked, repeated, lost, miss = attack(run), duplicate(run), None, None
    if run.finished and not run.called_off:
        lost = overwritten(run) or (None if attacked or repeated else ignored(run))
        miss = missed(run, expect)
    if miss and not (attacked or run.seen) and (early := early_base_case(run)):
        return [early]
    leak = (left_behind(run) if attacked or miss else None) or overfull(run)
    if leak and attacked and attacked.step < leak.step:
        leak = None
    if leak or (attacked and not run.seen):
        miss = None  # it would only say again what follows from these
    return [finding for finding in (leak, attacked, repeated, lost, miss) if finding]
