"""Seeing one child process through, in a scratch folder and within the task's limits."""

import ast
import contextlib
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.collector import Collector
from queens_gui.tracing.recording.recording import Ending
from queens_gui.tracing.supervisor import processes
from queens_gui.tracing.supervisor.caller import SCRATCH_IN_USE, STOP, send_progress
from queens_gui.tracing.supervisor.process_group import OUT_OF_TIME, ProcessGroup
from queens_gui.tracing.syntax.nodes import every
from queens_gui.tracing.syntax.while_loops import closed_loops, sleeping_loops
from queens_gui.tracing.task import REPEATS, Task

_POLL = 0.005
_GRACE = 0.3
"""How long a program has to save its last steps, before it is killed."""
_PATIENCE = 10
"""A child counts its own processor time. Failing that, it gets so many times as long."""
_FEW_STEPS = 5000
"""Too few to tell that a loop is endless."""
_LAST_CHANCE = 1
"""The seconds in which a loop that seems endless may still end, once it runs at full speed."""


def record(task: Task) -> Activity | None:
    """One run of a program, or None if it did not begin. Nothing of it is left behind."""
    with _scratch(task, request=task) as (folder, file):
        collector = Collector(file)
        with _child("queens_gui.tracing.recorder.main", task, folder) as process:
            cut = _watch(task, process, collector)
        collector.collect()
    send_progress(-1)
    ending = collector.ending
    if not ending or (cut and ending.how == "asked"):
        ending = Ending(cut or {0: "done", OUT_OF_TIME: "seconds"}.get(process.returncode, "died"))
    recording = collector.recording(ending)
    if not recording.codes:
        return None
    return Activity(recording, collector.keys, collector.words, task.source)


def results_of(module: str, task: Task, request: object) -> bytes:
    """What a child process that works on a task has written by its end."""
    with _scratch(task, request) as (folder, file):
        with _child(module, task, folder) as process:
            for _ in _polls(task, process):
                if STOP.wait(_POLL):
                    break
        return file.read()


@contextlib.contextmanager
def _scratch(task: Task, request: object) -> Iterator[tuple[Path, BinaryIO]]:
    """A folder with the program, its input and the request, and the file for the results."""
    with (
        SCRATCH_IN_USE,
        tempfile.TemporaryDirectory(prefix="queens-", ignore_cleanup_errors=True) as path,
    ):
        folder = Path(path).resolve()
        (folder / "scratch").mkdir()
        (folder / "scratch" / task.file_name).write_bytes(task.source.encode(errors="replace"))
        (folder / "input").write_bytes((task.stdin or "").encode(errors="replace"))
        (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
        with (folder / "results").open("w+b") as file:
            yield folder, file


@contextlib.contextmanager
def _child(module: str, task: Task, folder: Path) -> Iterator[processes.Child]:
    """A process that is ended afterwards, gently and then by force, with all that it started."""
    scratch, group = folder / "scratch", ProcessGroup(task.limits)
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


def _watch(task: Task, process: processes.Child, collector: Collector) -> str | None:
    """Wait for the program's end, or else return the reason to cut it short."""
    tree, next_look, looked_at_cut = ast.parse(task.source), REPEATS, False
    closed = closed_loops(tree)
    for _ in _polls(task, process):
        if STOP.wait(_POLL):
            return "asked"
        if collector.size > task.limits.memory / 3:
            return "memory"
        collector.collect()
        send_progress(len(collector.steps) - 1)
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
