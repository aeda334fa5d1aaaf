"""Running a task in child processes, as work that a window can watch, stop and drop."""

import contextlib
import json
import queue
import subprocess
import threading

from queens_gui.errors import InputError
from queens_gui.i18n import Message, defer
from queens_gui.search.work import Progress, Work
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.supervisor import processes
from queens_gui.tracing.supervisor.protocol import unpack
from queens_gui.tracing.task import Task

READING = Progress(0, None, "reading")
"""What is yielded once the program has ended, until its diagnosis is ready."""


def run_task(
    task: Task,
    stop: threading.Event | None = None,
    *,
    every_reading: bool = True,
    wait: float = 0.001,
) -> Work[Outcome]:
    """Run, record and diagnose a program. Yields the steps so far, and then `READING`.

    Setting `stop` ends the program, and the outcome holds what was recorded. Closing the work,
    or the death of this process, ends everything and removes the scratch folder within moments.
    Each turn sleeps for at most `wait` seconds. Without `every_reading`, only the best is kept.
    Whatever is wrong with the program is a verdict, never an exception.
    """
    if not every_reading:
        task = task._replace(limits=task.limits._replace(readings=1))
    connection = _Connection(json.dumps(task).encode() + b"\n")
    try:
        while not connection.done.wait(wait):
            if stop and stop.is_set():
                connection.messages.put(b"stop\n")
                stop = None
            yield READING if connection.steps < 0 else Progress(connection.steps)
    finally:
        connection.messages.put(None)
    if connection.outcome is None:
        raise InputError(_failure(task.name, connection.failure))
    return connection.outcome


def _failure(name: str, cause: str) -> Message:
    if cause:
        return defer("{name} could not be checked: {cause}", name=name, cause=cause)
    return defer("{name} could not be checked: the checking process ended early.", name=name)


class _Connection:
    """The pipes to a supervisor. Its threads only wait, so they do not slow the window."""

    def __init__(self, request: bytes) -> None:
        self.messages: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.messages.put(request)
        self.steps = 0
        self.outcome: Outcome | None = None
        self.failure = ""
        self.done = threading.Event()
        threading.Thread(target=self._receive, daemon=True).start()

    def _receive(self) -> None:
        try:
            process = processes.start(
                "queens_gui.tracing.supervisor.main",
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            threading.Thread(target=self._send, args=(process,), daemon=True).start()
            assert process.stdout
            with process.stdout as pipe:
                for line in pipe:
                    if line.startswith(b"{"):
                        self.outcome = unpack(line, pipe)
                    elif line.strip().lstrip(b"-").isdigit():
                        self.steps = int(line)
                    else:
                        self.failure = line.decode(errors="replace").strip()
            process.wait()
        except (OSError, EOFError, ValueError, MemoryError) as error:
            self.failure = str(error) or self.failure
        finally:
            self.done.set()

    def _send(self, process: processes.Child) -> None:
        assert process.stdin
        with contextlib.suppress(OSError), process.stdin as pipe:
            while message := self.messages.get():
                pipe.write(message)
                pipe.flush()
