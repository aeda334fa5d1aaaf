"""The detector of `wrong-answer`, for when the search shows no cause."""

import ast
from itertools import groupby

from queens_gui.i18n import Message, defer
from queens_gui.puzzle.rules import conflicts
from queens_gui.tracing.answer.output import Answer
from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.answer.truth import Queens, has_gaps, is_solution
from queens_gui.tracing.diagnosis.evidence import RunEvidence
from queens_gui.tracing.diagnosis.lost import filters_solutions
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import END
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax.nodes import every


def untrue_answer(run: RunEvidence) -> Finding | None:
    """A run's answer, if it is untrue. Before its end, only an orderly search has given one."""
    over = run.finished or (run.is_cut and run.activity.ended_well)
    orderly = run.recursive and not (run.by_chance or run.allowances.logs_partial)
    proved = orderly and run.rating is Rating.FALSE_BOARD and run.recording.ending.at_limit
    if (over or proved) and _is_untrue(run) and not run.called_off:
        return wrong_answer(run.activity, run.answer, run.rating, run.total, run.until)
    return None


def _is_untrue(run: RunEvidence) -> bool:
    if run.rating is Rating.FALSE_COUNT and run.by_chance and not run.solutions:
        return False  # it has given up, and says so
    if run.rating is Rating.FALSE_COUNT:
        return not (max(run.answer.counts, default=0) < len(run.seen) and filters_solutions(run))
    if run.rating is Rating.SOME and run.is_cut:
        return run.expect == "all" or not (
            run.by_chance or run.is_wanted(len(run.answer.solutions))
        )
    if run.rating.is_false or _repeats_each(run) or _prints_blanks(run):
        return True
    return _leaves_some_out(run) and not filters_solutions(run)


def _repeats_each(run: RunEvidence) -> bool:
    """Whether each solution is printed twice in a row, or more often than in a list and a grid."""
    boards, different = run.answer.full, len(run.answer.solutions)
    if different < 2 or run.allowances.logs_partial or run.allowances.logs_unsafe:
        return False
    return len(boards) >= 3 * different or len(boards) >= 2 * len(list(groupby(boards)))


def _prints_blanks(run: RunEvidence) -> bool:
    """Whether it sets out to print its solutions, and nothing but empty lines comes of it."""
    text = run.recording.output
    return bool(run.seen) and text.isspace() and text.count("\n") > 1


def _leaves_some_out(run: RunEvidence) -> bool:
    """Whether it sets out to show each solution that it reaches, and does not."""
    shown, reached = len(run.answer.solutions), len(run.seen)
    if not 0 < shown < reached or run.by_chance:
        return False
    one_for_each = len(run.answer.full) == reached
    nearly_all = shown == reached - 1 or not run.counts_right
    return one_for_each or (nearly_all and not run.is_wanted(shown))


def wrong_answer(
    activity: Activity, answer: Answer, rating: Rating, total: int | None, until: int = END
) -> Finding:
    """What is untrue in an answer that is given before the step `until`."""
    queens = None
    if rating is Rating.FALSE_BOARD:
        # The last one, since the finding stands at the end of the output.
        boards = reversed([*answer.boards, *filter(has_gaps, answer.boards), *answer.full])
        queens = tuple(sorted(next(b for b in boards if not is_solution(b, answer.size))))
    words = _untruth(answer, rating, total or 0, queens)
    step = activity.answer_step(until)
    line = activity.recording.line_at(step) or _printing_line(activity)
    return Finding("wrong-answer", step, line, (words,), (), queens, answer.size)


def _untruth(answer: Answer, rating: Rating, total: int, false_board: Queens | None) -> Message:
    size, shown, printed = answer.size, len(answer.solutions), len(answer.full)
    if false_board and conflicts(false_board):
        return defer("It gives a board on which two queens attack each other as a solution.")
    if false_board is not None:
        words = defer("It gives a board with {k} of {n} queens as a solution.")
        return words.given(k=len(false_board), n=size)
    if rating is Rating.FALSE_COUNT and answer.counts - {total}:
        words = defer("It gives {k:,} as the number of solutions, but there are {n:,}.")
        return words.given(k=max(answer.counts), n=total)
    if rating is Rating.FALSE_COUNT:
        return defer("It says that there is no solution, but the {n} × {n} board has some.", n=size)
    if answer.damaged:
        words = defer("It gives something like a board, which does not fit the {n} × {n} board.")
        return words.given(n=size)
    if printed > shown == total:
        words = defer("It prints {k:,} boards, but there are only {n:,} solutions.")
        return words.given(k=printed, n=total)
    if shown:
        return defer("It gives only {k:,} of the {n:,} different solutions.", k=shown, n=total)
    return defer("What it gives does not read as a solution, or as the number of them.")


def _printing_line(activity: Activity) -> int:
    """Stands in for the line of a step that is outside the file, or was not recorded."""
    prints = [name.lineno for name in every(ast.Name, activity.tree) if name.id == "print"]
    returns = [node.lineno for node in every(ast.Return, activity.tree)]
    return max(prints or returns or [1])
