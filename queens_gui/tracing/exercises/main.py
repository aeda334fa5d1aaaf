"""The process that calls an answer on every input, and tries small edits of one that is wrong.

It writes a `Trial` on each line. The last line counts, even if the answer has ended the process.
"""

import ast
import copy
import io
import json
import os
import sys
from collections.abc import Iterator
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.exercises.exercise import Exercise, text_of
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.exercises.trial import Calls, Failure, Trial
from queens_gui.tracing.slips.edits import edits_by_kind
from queens_gui.tracing.slips.mending import mending_lines
from queens_gui.tracing.slips.runner import (
    FILE,
    OutOfLinesError,
    Runner,
    new_module,
    refuse_outside,
    trial_process,
)
from queens_gui.tracing.task import Task
from queens_gui.tracing.typed_json import read_request

_MOST_LINES = 300_000
"""For one call on a small input: hundreds of times what a plain answer takes."""
_LINES_IF_LARGE = 50_000
_LINES_IF_EDITED = 12_000
_COMPILING = 1000
"""To compile an answer takes about as long as to run so many lines."""


class _Answer:
    """A compiled answer, of which each call may run so many lines."""

    def __init__(self, exercise: Exercise, code: CodeType, runner: Runner, lines: int) -> None:
        self._exercise, self._code, self._runner, self._lines = exercise, code, runner, lines

    def failure(self, calls: Calls) -> Failure | None:
        """Load the answer afresh and make these calls, as far as the first that fails."""
        exercise, names = self._exercise, new_module()
        for count, arguments in enumerate(calls, 1):
            try:
                with self._runner.counting(self._lines):
                    if count == 1:
                        exec(self._code, names)
                    value = names[exercise.function](*copy.deepcopy(arguments))
                    if is_lazy := isinstance(value, Iterator):
                        value = list(value)
                if not exercise.is_kept(arguments, value):
                    mismatch = exercise.mismatch(arguments, value)
                    return Failure(calls[:count], "value", text_of(value), mismatch, is_lazy)
            except (OutOfLinesError, MemoryError):
                return Failure(calls[:count], "endless")
            except BaseException as error:
                return Failure(calls[:count], "error", type(error).__name__)
        return None

    def recurses(self) -> bool:
        """Whether a function is ever called while it waits."""
        found = False

        def look(frame: FrameType, event: str, _: Any) -> None:
            nonlocal found
            if event == "call" and frame.f_code.co_filename == FILE and _is_waiting(frame):
                found = True
                sys.setprofile(None)

        sys.setprofile(look)
        self.failure((self._exercise.shown,))
        sys.setprofile(None)
        return found


def _is_waiting(frame: FrameType) -> bool:
    return any(above.f_code is frame.f_code for above, _ in walk_stack(frame.f_back))


def _rounds(exercise: Exercise) -> list[Calls]:
    """Each input on its own, and then all of them up and down, to show what one call leaves."""
    return [*((given,) for given in exercise.inputs), (*exercise.inputs, *exercise.inputs[::-1])]


def _trials(exercise: Exercise, code: CodeType, runner: Runner) -> Iterator[Trial]:
    """Before each run, the result if that should never end. The true result comes last."""
    answer, hurried = (_Answer(exercise, code, runner, n) for n in (_MOST_LINES, _LINES_IF_LARGE))
    yield Trial(Failure((exercise.shown,), "endless"))
    trial = Trial(recursive=hurried.recurses(), inputs=len(exercise.inputs))
    for calls in _rounds(exercise):
        yield trial._replace(failure=Failure(calls, "endless"))
        if failure := answer.failure(calls):
            *earlier, last = failure.calls
            pairs = (answer.failure((other, last)) for other in earlier)
            yield trial._replace(failure=next(filter(None, pairs), failure))
            return
    for arguments in exercise.large_inputs:
        yield trial
        if failure := hurried.failure((arguments,)):
            yield trial if failure.how == "endless" else trial._replace(failure=failure)
            return
        trial = trial._replace(inputs=trial.inputs + 1)
    yield trial


def _suspects(exercise: Exercise, tree: ast.Module, failure: Failure, runner: Runner) -> list[int]:
    def rate(haste: int) -> Rating | None:
        if not (code := runner.compile(tree, cost=_COMPILING)):
            return Rating.NONE
        answer = _Answer(exercise, code, runner, _LINES_IF_EDITED // haste)
        for calls in (failure.calls, *_rounds(exercise)):
            if still := answer.failure(calls):
                return None if still.how == "endless" else Rating.NONE
        return Rating.ALL

    return mending_lines(edits_by_kind(tree, renames=True), rate, runner)


def main() -> None:
    task = read_request(Task)
    assert task.exercise
    with trial_process(task) as (runner, results):
        sys.stdout = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115, PTH123
        sys.stdin = io.StringIO()
        exercise, tree = EXERCISES[task.exercise], ast.parse(task.source)
        code = compile(tree, FILE, "exec", dont_inherit=True)
        for trial in _trials(exercise, code, runner):
            print(json.dumps(trial), file=results, flush=True)
        if trial.failure and task.limits.edited_lines:
            refuse_outside(task.folder)
            lines = _suspects(exercise, tree, trial.failure, runner)
            print(json.dumps(trial._replace(suspects=tuple(lines))), file=results)
