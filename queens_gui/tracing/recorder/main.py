"""Running one program as `python` would, under the tracer and within its limits."""

import ast
import contextlib
import io
import os
import sys
import threading
import time
import types
from collections.abc import Iterator
from pathlib import Path
from time import monotonic, sleep
from typing import Any, NoReturn

from queens_gui.tracing.recorder import environment, windows
from queens_gui.tracing.recorder.caches import watch_caches
from queens_gui.tracing.recorder.console import Console
from queens_gui.tracing.recorder.log import BACK, RETURN, Log
from queens_gui.tracing.recorder.outside import watch_outside
from queens_gui.tracing.recorder.plans import plans
from queens_gui.tracing.recorder.threads import take_turns
from queens_gui.tracing.recorder.tracer import Tracer
from queens_gui.tracing.syntax.nodes import names_never_set
from queens_gui.tracing.task import Task
from queens_gui.tracing.typed_json import read_request

_DEEPEST = 25_000
"""The most calls that may wait at once, whatever limit the program asks for."""
_HEADROOM = 200
_IDLE_SHARE = 0.02
"""A program that uses less of the processor than this is waiting, however busy the machine is."""
_set_recursion_limit = sys.setrecursionlimit


class _Recorder:
    def __init__(self, folder: Path) -> None:
        self.task = read_request(Task)
        self.limits = self.task.limits
        self.log = Log((folder / "results").open("wb"))
        self.file = str(Path.cwd() / self.task.file_name)
        self.tree = ast.parse(self.task.source, self.file)
        self.tracer = Tracer(self.log, self.file, plans(self.tree), self.limits.steps, self.on_cut)
        self.console = Console(self.tracer, self.limits.output, self.task.presses_enter, self.end)
        self.process, self.library_path = os.getpid(), sys.path[:]
        self.conduct: dict[str, int] = {}
        self.spare = bytes(8 << 20)  # given back to report a lack of memory

    def end(self, how: str, error: str = "", detail: str = "", line: int = 0) -> NoReturn:
        sys.settrace(None)
        if os.getpid() == self.process:
            self.log.notes.append(("ending", how, error, detail, line))
            self.log.flush()
        os._exit(0)

    def run(self) -> NoReturn:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = self.file
        code = compile(self.tree, self.file, "exec", dont_inherit=True)
        threading.settrace(self.tracer.on_call)
        sys.settrace(self.tracer.on_call)
        try:
            with contextlib.suppress(SystemExit):
                exec(code, vars(module))
                if self.task.call:
                    self.call(self.task.call, vars(module))
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        except BaseException as error:
            del self.spare
            self.fail(error)
        if sys.gettrace() != self.tracer.on_call:  # the program may have switched it off itself
            self.tracer.cut()
        sys.settrace(None)
        with contextlib.suppress(ValueError, AttributeError):
            sys.stdout.flush()
        self.tracer.add_step(0, RETURN)
        for name, value in list(vars(module).items()) if self.tracer.is_cut else ():
            if not name.startswith("__"):
                self.tracer.values.refresh(value, levels=3)
                self.tracer.change(self.log.name(name), value)
        self.end("done", "EOFError" if self.console.ran_dry else "")

    def call(self, expression: str, names: dict[str, Any]) -> None:
        self.tracer.add_step(0, BACK)
        result = eval(compile(expression, "<call>", "eval", dont_inherit=True), names)
        if isinstance(result, Iterator):
            result = list(result)
        self.tracer.add_step(0, BACK)
        self.tracer.change(0, result)
        if result is not None:
            print(repr(result))

    def fail(self, error: BaseException) -> NoReturn:
        sys.settrace(None)
        line, trace = 0, error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.file:
                line = trace.tb_lineno or line
            trace = trace.tb_next
        if isinstance(error, MemoryError):
            self.end("memory", line=line)
        detail = ""
        sys.path[:] = self.library_path
        with contextlib.suppress(Exception):
            detail = " ".join(_message(error)[:300].split())
        self.end("error", type(error).__name__, detail, line)

    def note(self, fact: str, value: int) -> None:
        """Write down one field of the run's conduct, the first time that it is seen."""
        if fact not in self.conduct:
            self.conduct[fact] = value
            self.log.notes.append(("conduct", {fact: value}))

    def on_cut(self) -> None:
        threading.settrace(None)
        self.set_depth_limit(self.tracer.depth_limit)

    def on_outside(self) -> None:
        self.note("reaches_outside", True)
        if self.task.altered:
            self.end("asked")

    def set_depth_limit(self, limit: int) -> None:
        """The tracer counts the depth itself, so that it never runs out of stack in mid-record."""
        self.tracer.depth_limit = min(limit, _DEEPEST)
        with contextlib.suppress(RecursionError):
            room = self.tracer.depth_limit if self.tracer.is_cut else 3 * _DEEPEST
            _set_recursion_limit(room + _HEADROOM)

    def keep_watch(self) -> None:
        """Save often, and count processor time, so that a busy machine changes no verdict."""
        seconds, since, used_then = self.limits.seconds, monotonic(), 0.0
        while True:
            sleep(0.1)
            with contextlib.suppress(MemoryError):
                self.log.flush()
            if environment.memory_used() > self.limits.memory:
                self.end("memory")
            if (used := time.process_time()) > seconds:
                self.end("seconds")
            if used - used_then > _IDLE_SHARE * seconds:
                since, used_then = monotonic(), used
            elif monotonic() - since > seconds:
                self.end("waiting")

    def end_when_asked(self, lifeline: int) -> None:
        """The pipe closes when the supervisor wants the end, or has itself ended."""
        os.read(lifeline, 1)
        self.end("asked")

    def guard(self, lifeline: int) -> None:
        """Hold the program to its limits, and be ready for whichever way it ends."""
        self.set_depth_limit(self.tracer.depth_limit)
        vars(sys).update(
            setrecursionlimit=self.set_depth_limit,
            getrecursionlimit=lambda: self.tracer.depth_limit,
        )
        threading.Thread(target=self.keep_watch, daemon=True).start()
        threading.Thread(target=self.end_when_asked, args=(lifeline,), daemon=True).start()
        threading.excepthook = lambda failure: self.fail(failure.exc_value or RuntimeError())
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=lambda: sys.settrace(None))
        environment.hold_to_limits(self.limits)

    def prepare(self, folder: Path) -> None:
        """Give the program its input, its arguments and its environment."""
        self.console.connect(folder / "input")
        sys.argv = [self.task.file_name, *(self.task.args or ())]
        window_library = windows.stand_in(
            sorted(names_never_set(self.tree)),
            on_use=lambda: self.note("window_line", sys._getframe(2).f_lineno),
            on_wait=lambda: self.end("window"),
        )
        environment.prepare(self.task.folder, window_library)
        take_turns(self.tracer)
        watch_caches(self.tracer, self.file)
        watch_outside(self.file, self.task.folder, self.on_outside)


def _message(error: BaseException) -> str:
    """An exception's message, with the name that Python suggests in place of a misspelt one."""
    if not isinstance(error, NameError | AttributeError):
        return str(error)
    with contextlib.redirect_stderr(io.StringIO()) as printed:
        sys.__excepthook__(type(error), error, error.__traceback__)
    return printed.getvalue().splitlines()[-1].partition(": ")[2]


def main() -> None:
    folder = Path(sys.argv[-1])
    recorder = _Recorder(folder)
    recorder.guard(os.dup(0))  # the supervisor's pipe, before the program's input takes its place
    recorder.prepare(folder)
    recorder.run()
