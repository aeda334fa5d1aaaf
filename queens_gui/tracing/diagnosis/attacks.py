"""The detector of `attacking-queens`."""

from queens_gui.i18n import defer
from queens_gui.puzzle.rules import conflicts, line_between
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.answer.truth import Queens, both_ways, is_safe
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.report import Finding


def attack(run: RunEvidence) -> Finding | None:
    """An unsafe board that the search takes for a solution."""
    full = run.full
    if run.rating is Rating.FALSE_BOARD:
        shown = both_ways(run.answer.full)
        # The last queen may be only in the answer.
        almost = {board - {queen} for board in shown for queen in board}
        boards = full.accepted or full.unsafe or run.search.intervals(run.size - 1)
        taken = (i for i in boards if frozenset(i.queens) in (shown if full.unsafe else almost))
        if first := next((i for i in taken if not is_safe(i.queens)), None):
            return _attack_on(run, first.queens, first.first)
    accepted = full.accepted if full.safe else full.unsafe[-1:] * _takes_unsafe(run)
    if not accepted or run.rating in (Rating.ALL, Rating.SOME) or run.counts_right or run.by_chance:
        return None
    return _attack_on(run, accepted[0].queens, accepted[0].first)


def _takes_unsafe(run: RunEvidence) -> bool:
    """Whether a search that meets no safe board counts the unsafe ones, or is content with one."""
    if not (run.full.unsafe and run.recursive and run.finished):
        return False
    last = run.full.unsafe[-1]
    content = not run.loops_on_after(last.first) and (True in run.results or run.shows(last))
    return content or len(run.full.unsafe) in run.answer.counts


def _attack_on(run: RunEvidence, queens: Queens, step: int) -> Finding:
    """The first step at which an attack stands, on the way to a board."""
    for when, board in reversed([board for board in run.search.boards if board[0] <= step]):
        if set(board) <= set(queens) and not is_safe(board):
            step, queens = when, board
        elif len(board) < len(queens):
            break
    pair = min(conflicts(queens), key=lambda pair: max(map(queens.index, pair)))
    a, b = sorted(pair, key=queens.index)
    # Translators: {square} and {other} are names of squares, such as "row 2, column 3".
    where = defer("The queen at {other} is in a straight line with the queen at {square}.")
    if line_between(a, b) == "diagonal":
        where = defer("The queen at {other} is on the same diagonal as the queen at {square}.")
    then = defer("The program lets that pass.")
    line = run.recording.cause_line(step)
    return Finding("attacking-queens", step, line, (where, then), (a, b), queens)
