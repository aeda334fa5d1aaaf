"""What one run of a search leaves behind, and the next one trips over."""

from queens_gui.i18n import defer
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.report import Finding


def carried_results(earlier: RunEvidence, later: RunEvidence) -> Finding | None:
    """A tally that comes to the solutions of both runs, and so spoils the later one's answer."""
    recording, both = later.recording, len(earlier.full.safe) + len(later.full.safe)
    for step, owner, name, _ in earlier.tallies:
        now = recording.held(owner, name, later.search.end - 1, depth=1)
        amounts = (now.length, *now.members) if type(now) is ContainerSnapshot else (now,)
        if both in amounts and _is_given(both, later):
            wording = defer(
                "This run begins with the results of an earlier one. What line {line} adds to "
                "is never emptied, so old and new are mixed.",
                line=recording.line_at(step),
            )
            return later.finding("state-carried-over", later.search.first, wording)
    return None


def _is_given(both: int, later: RunEvidence) -> bool:
    """Whether the later run returns or prints so many."""
    lengths = (getattr(result, "length", None) for result in later.results)
    return both in (*lengths, *later.answer.numbers, len(later.answer.boards))
