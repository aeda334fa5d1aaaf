"""The supervisor's side of the pipes to its caller.

It reads a task from its input. A further line there means Stop; the end of the input means that
nobody is waiting any more. It writes lines of progress, and then the packed outcome.
"""

import contextlib
import gc
import json
import os
import signal
import sys
import threading

from queens_gui.i18n import defer
from queens_gui.tracing.diagnosis.readings import Diagnosis, diagnose, refusal
from queens_gui.tracing.needs import Obstacle
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.supervisor.examination import Examination
from queens_gui.tracing.supervisor.protocol import pack, task_from_json
from queens_gui.tracing.supervisor.watching import SCRATCH_IN_USE, record
from queens_gui.tracing.task import Task


class _Supervisor:
    def __init__(self, every_reading: bool) -> None:
        self.every_reading = every_reading
        self.stop = threading.Event()

    def listen(self) -> None:
        while os.read(0, 64):
            self.stop.set()
        self.stop.set()
        with SCRATCH_IN_USE:
            os._exit(0)

    def outcome_of(self, task: Task) -> Outcome:
        if task.exercise:  # loaded only then, since every check waits for these imports
            from queens_gui.tracing.exercises.ladder import EXERCISES
            from queens_gui.tracing.supervisor.exercise import check_exercise

            return check_exercise(EXERCISES[task.exercise], task, self.record, self.stop)
        return Examination(self.run, self.stop).outcome_of(task)

    def run(self, task: Task, given: Task) -> Diagnosis:
        if activity := self.record(task):
            return diagnose(activity, task, given, self.every_reading)
        if self.stop.is_set():
            message = defer("The program did not begin: it was stopped first.")
        else:
            message = defer("The program did not begin: Python could not be started.")
        return refusal(task, Obstacle(message))

    def record(self, task: Task) -> Activity | None:
        """One run of a program, or None if it did not begin."""
        collector, ending = record(task, self.stop, _report_progress)
        _report_progress(-1)
        recording = collector.recording(ending)
        if not recording.codes:
            return None
        return Activity(recording, collector.keys, collector.words, task.source)


def _report_progress(steps: int) -> None:
    """-1 says that the recording is being read."""
    with contextlib.suppress(OSError):
        os.write(1, b"%d\n" % steps)


def main() -> None:
    gc.set_threshold(500_000)  # reading a recording makes millions of tuples, and hardly a cycle
    request = bytearray()
    while b"\n" not in request:
        if not (data := os.read(0, 1 << 16)):
            return
        request += data
    first, _, stop = request.partition(b"\n")
    task, every_reading = json.loads(first)
    supervisor = _Supervisor(every_reading)
    if stop:
        supervisor.stop.set()
    threading.Thread(target=supervisor.listen, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that it still cleans up
    outcome = supervisor.outcome_of(task_from_json(task))
    with contextlib.suppress(OSError), open(1, "wb", closefd=False) as out:
        out.writelines(pack(outcome))
    os._exit(0)  # freeing a long recording piece by piece would only keep the window waiting
