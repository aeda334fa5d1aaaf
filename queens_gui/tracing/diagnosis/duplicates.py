"""The detectors of `duplicate-solution` and `state-carried-over`: an answer with too much."""

from collections import Counter

from queens_gui.i18n import defer
from queens_gui.tracing.answer.output import read_answer
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.diagnosis.storage import solutions_in
from queens_gui.tracing.recording.activity import Change
from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.report import Finding


def duplicate(run: RunEvidence) -> Finding | None:
    """A solution that is in the answer twice, because it is reached, stored or counted twice."""
    answer, safe = run.answer, run.full.safe
    shown_once = len(answer.full) == len(answer.solutions) > 0 and not answer.counts
    if not safe or run.counts_right or shown_once:
        return None
    order = [frozenset(interval.queens) for interval in safe]
    distinct = list(dict.fromkeys(order))
    again = next((at for at, board in enumerate(order) if distinct[at : at + 1] != [board]), 0)
    run_anew = not run.recursive and order == distinct * (len(order) // len(distinct))
    stored_twice = any(_stores_twice(run, tally) for tally in run.tallies)
    told = len(order) in answer.counts or len(answer.full) >= len(order)
    if again and not (run_anew or run.by_chance) and (stored_twice or told):
        wording = defer("The search comes to the same solution again, and reports it again.")
    elif stored_twice and not again:
        wording = defer("A solution is reached once, but it is stored twice.")
    elif 2 * len(order) in answer.counts and len(order) == run.total:
        wording = defer("A solution is reached once, but the count that is given has it twice.")
    else:
        return None
    step = run.report_step(safe[again])
    return run.finding("duplicate-solution", step, wording, safe[again].queens)


def _stores_twice(run: RunEvidence, tally: Change) -> bool:
    """Whether a list gains two copies of one solution in this run."""
    recording, search = run.recording, run.search
    before, after = (recording.shallow(tally.container, s) for s in (search.first, search.end - 1))
    words = after.items[before.length if before else 0 :] if tally.is_content else ()
    values = [recording.value(word, search.end - 1) for word in list(dict.fromkeys(words))[:200]]
    return any(n > 1 and solutions_in(value, run.size) for value, n in Counter(values).items())


def carried_over(earlier: RunEvidence, later: RunEvidence) -> Finding | None:
    """A tally that comes to the solutions of both runs, and so spoils the later one's answer."""
    recording, both = later.recording, len(earlier.full.safe) + len(later.full.safe)
    for step, owner, name, _ in earlier.tallies:
        now = recording.held(owner, name, later.search.end - 1, depth=1)
        amounts = (now.length, *now.members) if type(now) is ContainerSnapshot else (now,)
        if both in amounts and _is_given(both, earlier, later):
            wording = defer(
                "This run begins with the results of an earlier one. What line {line} adds to "
                "is never emptied, so old and new are mixed.",
                line=recording.line_at(step),
            )
            return later.finding("state-carried-over", later.search.first, wording)
    return None


def _is_given(both: int, earlier: RunEvidence, later: RunEvidence) -> bool:
    """Whether the later run returns or prints so many, or prints the earlier one's boards again."""
    if both in (getattr(result, "length", None) for result in later.results):
        return True
    again = read_answer(later.activity.printed(later.search.first, later.until), earlier.size)
    own = len(later.full.safe) * (earlier.size == later.size)
    printed = both in later.answer.numbers or len(again.full) >= len(earlier.full.safe) + own
    return printed and not later.counts_right
