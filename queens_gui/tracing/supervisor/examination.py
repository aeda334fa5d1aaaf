"""All the runs that a verdict takes: the program itself, at other sizes, and with small edits."""

from queens_gui.i18n import defer
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.answer.truth import SMALLEST
from queens_gui.tracing.diagnosis.readings import Diagnosis
from queens_gui.tracing.diagnosis.verdict import Facts
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.supervisor.attempts import best_attempt
from queens_gui.tracing.supervisor.caller import STOP
from queens_gui.tracing.supervisor.resizing import resized
from queens_gui.tracing.supervisor.suspects import with_suspects
from queens_gui.tracing.syntax.sizes import depends_on_size
from queens_gui.tracing.task import DEFAULT_SIZE, Task

_TELLING_SIZE = 6
"""Quick to search, and hard to get right by luck: it has few solutions, and none comes easily."""


def examine(task: Task) -> Outcome:
    own = best_attempt(task._replace(size=task.size or next(iter(task.sizes), None)))
    found = _at_sizes(own, task.sizes) if task.sizes else _settled(own)
    return with_suspects(found)._replace(task=own.outcome.task)


def _at_sizes(own: Diagnosis, sizes: tuple[int, ...]) -> Diagnosis:
    """The first size that is not correct, or else the last."""
    old, found = own.facts.size, own
    if not old or own.outcome.report.verdict == "cannot-run":
        return own
    for size in sizes:
        if STOP.is_set():
            return found.overruled("stopped", defer("The check was stopped before its end."))
        task = resized(own.outcome.task, old, size)
        found = own if size == old or not task else best_attempt(task)
        if size not in (found.facts.size, *found.facts.sizes) and found.facts.solves:
            fixed = defer(
                "It only runs at size {old}: that could not be replaced by {new}.",
                old=old,
                new=size,
            )
            return own.overruled("cannot-run", fixed) if _passes(own) else own
        if not _passes(found := _settled(found)):
            break
    return found


def _settled(own: Diagnosis) -> Diagnosis:
    """The diagnosis, after a run at another size if this one leaves the verdict open."""
    facts, recording = own.facts, own.outcome.recording
    if not (recording and facts.size and facts.is_queens):
        return own
    if _passes(own) and facts.size < SMALLEST:
        return _too_small(own)
    if _passes(own) and facts.may_be_blocked and not own.outcome.task.expect:
        other = _at_size(own, _TELLING_SIZE if facts.size != _TELLING_SIZE else SMALLEST)
        if other and other.facts.findings:
            return best_attempt(own.outcome.task._replace(expect="all"))
    if _passes(own) and _may_be_lucky(facts):
        other = _at_size(own, larger := facts.size + 2)  # an odd size has a middle column
        if other and other.facts.rating.is_false and not _passes(other):
            note = defer("Its own answer is right by chance, as size {n} shows.", n=larger)
            return other.amended(note)
    if recording.conduct.cut_at and not _is_explained(own) and facts.size > SMALLEST:
        return own if _passes(own) and facts.rating is not Rating.NONE else _too_long(own)
    return own


def _too_small(own: Diagnosis) -> Diagnosis:
    larger, size = _at_size(own, _TELLING_SIZE), own.facts.size
    if not larger:
        advice = defer(
            "A {n} × {n} board is too small to tell. Run it at a size of 6 or more.", n=size
        )
        return own.overruled("no-board", advice)
    note = defer(
        "A {n} × {n} board proves nothing, so it was also run at size {larger}.",
        n=size,
        larger=_TELLING_SIZE,
    )
    return (own if _passes(larger) else larger).amended(note)


def _too_long(own: Diagnosis) -> Diagnosis:
    """A smaller board shows the fault, or the search, that the recording was too short for."""
    size = own.facts.size or 0
    smaller = _at_size(own, less := min(size - 1, _TELLING_SIZE))
    note = defer(
        "Its run at size {n} is too long to record, so this one is at size {smaller}.",
        n=size,
        smaller=less,
    )
    if not smaller or smaller.outcome.report.verdict not in ("correct", "wrong"):
        return own
    if not _passes(smaller):
        return smaller.amended(note) if _is_explained(smaller) or not own.facts.findings else own
    if own.activity and own.activity.ended_well and not own.facts.findings:
        return smaller.amended(note)
    return own.amended(defer("At size {n} it is correct.", n=less))


def _at_size(own: Diagnosis, size: int) -> Diagnosis | None:
    """An unasked run at another size, if the program is fit for one and follows the change."""
    task, recording, old = own.outcome.task, own.outcome.recording, own.facts.size
    if not (recording and old) or recording.conduct.reaches_outside or STOP.is_set():
        return None
    other = resized(task._replace(altered=True), old, size)
    if not other or (other.source != task.source and depends_on_size(task.source, old)):
        return None
    found = best_attempt(other)
    ran = found.outcome.recording and found.outcome.recording.ending.how != "asked"
    return found if ran and found.facts.size == size else None


def _may_be_lucky(facts: Facts) -> bool:
    """Whether all that speaks for it is a small count or a first solution, and its search not."""
    size, shown = facts.size or 0, facts.answer and facts.answer.solutions
    if facts.rating is Rating.ALL:
        return facts.may_be_lucky and not shown and size <= _TELLING_SIZE
    return facts.may_be_lucky and size <= DEFAULT_SIZE


def _is_explained(found: Diagnosis) -> bool:
    """Whether the search itself shows the fault."""
    return any(finding.kind != "wrong-answer" for finding in found.facts.findings)


def _passes(found: Diagnosis) -> bool:
    return found.outcome.report.verdict == "correct"
