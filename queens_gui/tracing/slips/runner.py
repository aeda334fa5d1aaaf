"""Running edited programs in this process, one after another, each within a count of its lines."""

import ast
import contextlib
import math
import os
import sys
import threading
import types
import warnings
from collections.abc import Iterator
from pathlib import Path
from time import process_time, sleep
from typing import Any, TextIO

from queens_gui.tracing.recorder import environment, windows
from queens_gui.tracing.recorder.outside import watch_outside
from queens_gui.tracing.slips.expressions import COPY
from queens_gui.tracing.syntax.nodes import names_never_set
from queens_gui.tracing.task import Task

FILE = "<edited program>"
_POLL = 0.03
_SLOW_LINE = 10e-6
"""In seconds of processor time: many times what a line takes."""


class OutOfLinesError(BaseException):
    """A run has used up its lines. Counting them, and not time, makes every machine agree."""


class Runner:
    """Runs one program after another, and counts the lines that they take in all."""

    def __init__(self, most_lines: int) -> None:
        self.lines_left = most_lines
        self._left_in_run = 0
        self._deadline = math.inf
        threading.Thread(target=self._keep_watch, daemon=True).start()

    def _keep_watch(self) -> None:
        """End a run whose few lines take very long, as they do with numbers that keep growing."""
        while True:
            sleep(_POLL)
            if process_time() > self._deadline:
                self._left_in_run = -1

    def compile(self, tree: ast.Module, cost: int) -> types.CodeType | None:
        """The code of an edited program, or None if it is nonsense. This takes `cost` lines."""
        self.lines_left -= cost
        try:
            return compile(tree, FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, TypeError):
            return None

    @contextlib.contextmanager
    def counting(self, most_lines: int) -> Iterator[None]:
        """Count the lines that are run in `FILE`. Raises OutOfLinesError after `most_lines`."""
        self._deadline = process_time() + 0.1 + most_lines * _SLOW_LINE
        self._left_in_run = most_lines

        def count(_: types.FrameType, event: str, __: Any) -> Any:
            self._left_in_run -= 1
            if self._left_in_run < 0 and event == "line":  # a closing generator would swallow it
                raise OutOfLinesError
            return count

        sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == FILE else None)
        try:
            yield
        finally:
            sys.settrace(None)
            self._deadline = math.inf
            self.lines_left -= most_lines - self._left_in_run
            if self._left_in_run < 0:
                raise OutOfLinesError


def new_module() -> dict[str, Any]:
    """The variables of a fresh main module, in which an edited program can run."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    setattr(module, COPY, _copy)
    environment.seed_chance()
    return vars(module)


def refuse_outside(folder: str | None) -> None:
    """From now on, keep every program from touching files, processes or the network."""

    def refuse() -> None:  # an exception from an audit hook keeps the act from happening
        raise PermissionError("An edited program may touch nothing outside itself.")

    watch_outside(FILE, folder, refuse)


@contextlib.contextmanager
def trial_process(task: Task) -> Iterator[tuple[Runner, TextIO]]:
    """Fit this process to run programs, and end it afterwards. Gives the file for results."""
    threading.Thread(target=_end_when_asked, args=(os.dup(0),), daemon=True).start()
    runner = Runner(task.limits.edited_lines)  # while threads still start
    with Path(sys.argv[-1], "results").open("w", encoding="utf-8") as results:
        warnings.simplefilter("ignore")
        environment.hold_to_limits(task.limits)
        exports = sorted(names_never_set(ast.parse(task.source)))
        environment.prepare(task.folder, windows.stand_in(exports, lambda: None, sys.exit))
        vars(sys).update(setrecursionlimit=lambda _: None)
        # Only this thread's lines are counted, so it does the work of any other.
        threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
        threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]
        yield runner, results
    os._exit(0)


def _end_when_asked(lifeline: int) -> None:
    os.read(lifeline, 1)
    os._exit(0)


def _copy(value: Any) -> Any:
    if type(value) is list:
        return [_copy(item) for item in value]
    return value.copy() if isinstance(value, dict | set) or hasattr(value, "ndim") else value
