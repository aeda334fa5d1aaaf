"""The process that tries a program's edits, and writes down the lines of those that mend it."""

import ast
import contextlib
import io
import sys
from collections.abc import Iterator
from functools import lru_cache, partial
from types import CodeType

from queens_gui.tracing.answer.output import read_answer
from queens_gui.tracing.answer.rating import Allowances, Rating, counts_right, rate
from queens_gui.tracing.answer.truth import total
from queens_gui.tracing.slips.edits import edits_by_kind
from queens_gui.tracing.slips.mending import mending_lines
from queens_gui.tracing.slips.request import SIZE, Goal, SlipRequest
from queens_gui.tracing.slips.runner import (
    OutOfLinesError,
    Runner,
    new_module,
    refuse_outside,
    trial_process,
)
from queens_gui.tracing.syntax.nodes import every
from queens_gui.tracing.task import Task
from queens_gui.tracing.typed_json import read_request

_RIGHT = (Rating.ALL, Rating.SOME)
_COMPILING = 2
"""To compile a character takes about as long as to run so many lines."""
_LINES = {4: 16_000, 5: 80_000, 6: 300_000}
_LINES_IF_LARGER = 800_000
"""For one run at each size: many times what a plain search takes."""
_CHARACTERS_A_SQUARE = 40
"""More output than this for each square of each solution is no answer, but may be a log."""


def _suspects(request: SlipRequest, runner: Runner) -> list[int]:
    """The lines where an edit gives all solutions, or else those where one gives a first."""
    tree = ast.parse(request.trials[0].source)
    for handler in every(ast.ExceptHandler, tree):  # a bare `except` would catch the end of a run
        handler.type = handler.type or ast.parse("Exception", mode="eval").body
    if _result(tree, request, runner, 1) in _RIGHT:
        return []  # its fault does not show in these runs, so any edit would seem to mend it
    kinds, result = edits_by_kind(tree, request.renames), partial(_result, tree, request, runner)
    return mending_lines(kinds, result, runner, request.near)


def _result(tree: ast.Module, request: SlipRequest, runner: Runner, haste: int) -> Rating | None:
    """ALL or SOME if that is the rating at every size, or None if a run is too long to tell."""
    if not (code := runner.compile(tree, cost=len(request.trials[0].source) * _COMPILING)):
        return Rating.NONE
    ratings = set()
    for done, trial in enumerate(request.trials):
        lines = _LINES.get(max(trial.sizes), _LINES_IF_LARGER) // (1 if done else haste)
        try:
            text = _output(code, trial, runner, lines)
        except OutOfLinesError:
            if done < 2:  # a slow program need be right at only two sizes
                return None
            break
        ratings |= {_rating_of(text, size, request.goal) for size in trial.sizes}
        if len(ratings) > 1 or ratings.isdisjoint(_RIGHT):
            return Rating.NONE
    return ratings.pop()


def _output(code: CodeType, trial: Task, runner: Runner, most_lines: int) -> str:
    """What a program prints, or "" if it raises an exception."""
    stdin = trial.stdin or ""
    replies = iter([*stdin.splitlines(), *[""] * 1000])
    names = new_module()
    names |= {SIZE: trial.sizes[0], "input": lambda *_: next(replies)}
    sys.stdin, sys.argv[1:] = io.StringIO(stdin), trial.args or ()
    with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()) as printed:
        with runner.counting(most_lines), contextlib.suppress(SystemExit):
            exec(code, names)
            if trial.call and (result := eval(trial.call, names)) is not None:
                print(repr(list(result) if isinstance(result, Iterator) else result))
        return printed.getvalue()
    return ""


@lru_cache(maxsize=1024)  # most edits print what another did
def _rating_of(text: str, size: int, goal: Goal) -> Rating:
    """ALL or SOME only for an answer that has all that the goal asks. SOME is one solution."""
    room = _CHARACTERS_A_SQUARE * size * size * ((total(size) or 0) + 2)
    if len(text) > room * (30 if goal.logs_partial or goal.logs_unsafe else 1):
        return Rating.NONE
    answer = read_answer(text, size)
    result = rate(answer, Allowances(logs_unsafe=goal.logs_unsafe, logs_partial=goal.logs_partial))
    shown, given = len(answer.solutions), len(answer.full)
    if (
        answer.damaged
        or (goal.needs_boards and not shown)
        or (given < len(answer.boards) and not goal.logs_partial)
        or (given > max(shown, 2) and not goal.logs_unsafe)
    ):
        return Rating.NONE
    if result is Rating.ALL and goal.needs_count and not counts_right(answer, total(size)):
        return Rating.NONE
    if result is Rating.ALL and goal.needs_all and goal.needs_boards and 1 < shown != total(size):
        return Rating.NONE
    return Rating.NONE if result is Rating.SOME and (goal.needs_all or shown > 1) else result


def main() -> None:
    request = read_request(SlipRequest)
    with trial_process(request.task) as (runner, results):
        refuse_outside(request.task.folder)
        results.write(" ".join(map(str, _suspects(request, runner))))
