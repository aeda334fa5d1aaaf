"""Seeing one child process through, in a scratch folder and within the task's limits."""

import ast
import contextlib
import json
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from queens_gui.tracing.recording.collector import Collector
from queens_gui.tracing.recording.recording import Ending
from queens_gui.tracing.slips.request import SlipRequest
from queens_gui.tracing.supervisor import processes
from queens_gui.tracing.supervisor.process_group import OUT_OF_TIME, ProcessGroup
from queens_gui.tracing.syntax.nodes import every
from queens_gui.tracing.syntax.while_loops import closed_loops, sleeping_loops
from queens_gui.tracing.task import REPEATS, Task

SCRATCH_IN_USE = threading.Lock()
"""Held while there is anything to clean up."""
_POLL = 0.005
_GRACE = 0.3
"""How long a program has to save its last steps, before it is killed."""
_PATIENCE = 10
"""A child counts its own processor time. Failing that, it gets so many times as long."""
_FEW_STEPS = 5000
"""Too few to tell that a loop is endless."""
_LAST_CHANCE = 1
"""The seconds in which a loop that seems endless may still end, once it runs at full speed."""


def record(
    task: Task, stop: threading.Event, on_progress: Callable[[int], None]
) -> tuple[Collector, Ending]:
    """Run a program, and leave nothing of it behind. `on_progress` hears of the steps so far."""
    with _scratch(task) as (folder, file):
        collector = Collector(file)
        with _child("queens_gui.tracing.recorder.main", task, folder) as process:
            cut = _watch(task, process, collector, stop, on_progress)
        collector.collect()
    if collector.ending and (collector.ending.how != "asked" or not cut):
        return collector, collector.ending
    status = process.returncode
    return collector, Ending(cut or {0: "done", OUT_OF_TIME: "seconds"}.get(status, "died"))


def find_suspects(task: Task, request: SlipRequest, stop: threading.Event) -> tuple[int, ...]:
    """Have a program's edits tried, in the same way."""
    written = results_of("queens_gui.tracing.slips.main", task, stop, request=request)
    return tuple(map(int, written.split()))


def results_of(module: str, task: Task, stop: threading.Event, **more: object) -> bytes:
    """What a child process has written by its end. It finds `more` among the task's fields."""
    with _scratch(task, **more) as (folder, file):
        with _child(module, task, folder) as process:
            for _ in _polls(task, process):
                if stop.wait(_POLL):
                    break
        return file.read()


@contextlib.contextmanager
def _scratch(task: Task, **more: object) -> Iterator[tuple[Path, BinaryIO]]:
    """A folder with the task in it, and the file that the child is to write."""
    name = re.sub(r"[^\w.-]", "_", Path(task.name).name).strip(".")[-60:] or "program.py"
    fields = task._asdict() | task.limits._asdict() | {"name": name, "args": task.args or ()}
    with (
        SCRATCH_IN_USE,
        tempfile.TemporaryDirectory(prefix="queens-", ignore_cleanup_errors=True) as path,
    ):
        folder = Path(path).resolve()
        (folder / "scratch").mkdir()
        (folder / "scratch" / name).write_bytes(task.source.encode(errors="replace"))
        (folder / "input").write_bytes((task.stdin or "").encode(errors="replace"))
        (folder / "task.json").write_text(json.dumps(fields | more), encoding="utf-8")
        with (folder / "results").open("w+b") as file:
            yield folder, file


@contextlib.contextmanager
def _child(module: str, task: Task, folder: Path) -> Iterator[processes.Child]:
    """A process that is ended afterwards, gently and then by force, with all that it started."""
    scratch, group = folder / "scratch", ProcessGroup(task.limits.memory, task.limits.seconds)
    settings = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "Agg"}
    process = processes.start(
        module,
        str(folder),
        settings=settings | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch)),
        cwd=scratch,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        group.add(process)
        yield process
        assert process.stdin
        process.stdin.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE)
    finally:
        group.kill_all(process)


def _polls(task: Task, process: processes.Child) -> Iterator[None]:
    deadline = time.monotonic() + _PATIENCE * task.limits.seconds
    while process.poll() is None and time.monotonic() < deadline:
        yield


def _watch(
    task: Task,
    process: processes.Child,
    collector: Collector,
    stop: threading.Event,
    on_progress: Callable[[int], None],
) -> str | None:
    """Wait for the program's end, or else return the reason to cut it short."""
    tree, next_look, looked_at_cut = ast.parse(task.source), REPEATS, False
    closed = closed_loops(tree)
    for _ in _polls(task, process):
        if stop.wait(_POLL):
            return "asked"
        if collector.size > task.limits.memory / 3:
            return "memory"
        collector.collect()
        on_progress(len(collector.steps) - 1)
        if closed and len(collector.steps) > next_look:
            next_look = len(collector.steps) + REPEATS // 2
            if collector.repeating_line(REPEATS, same_values=True) in closed:
                return "loop"
        if (cut_at := collector.conduct.cut_at) > _FEW_STEPS and not looked_at_cut:
            looked_at_cut = True
            line = collector.repeating_line(min(REPEATS, cut_at // 2), same_values=False)
            if line in {loop.lineno for loop in every(ast.While, tree)}:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_LAST_CHANCE)
                if process.poll() is None:
                    return "waiting" if line in sleeping_loops(tree) else "steps"
    return "seconds" if process.poll() is None else None
