"""The supervisor's side of the pipes to its one caller.

It reads a task from its input. A further line there means Stop; the end of the input means that
nobody is waiting any more. It writes lines of progress, and then the packed outcome.
"""

import contextlib
import json
import os
import sys
import threading

from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.supervisor.protocol import pack
from queens_gui.tracing.task import Task
from queens_gui.tracing.typed_json import restored

STOP = threading.Event()
"""Set once the caller wants whatever is known by then."""
SCRATCH_IN_USE = threading.Lock()
"""Held while there is anything to clean up."""


def receive_task() -> Task:
    """Wait for the task, and go on listening for Stop."""
    request = bytearray()
    while b"\n" not in request:
        if not (data := os.read(0, 1 << 16)):
            sys.exit()
        request += data
    first, _, more = request.partition(b"\n")
    if more:
        STOP.set()
    threading.Thread(target=_listen, daemon=True).start()
    task: Task = restored(Task, json.loads(first))
    return task


def _listen() -> None:
    while os.read(0, 64):
        STOP.set()
    STOP.set()
    with SCRATCH_IN_USE:
        os._exit(0)


def send_progress(steps: int) -> None:
    """-1 says that the recording is being read."""
    with contextlib.suppress(OSError):
        os.write(1, b"%d\n" % steps)


def send_outcome(outcome: Outcome) -> None:
    with contextlib.suppress(OSError), open(1, "wb", closefd=False) as out:
        out.writelines(pack(outcome))
