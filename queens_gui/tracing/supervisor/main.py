"""The supervisor's life: one task in, one outcome out."""

import gc
import os
import signal
import sys

from queens_gui.tracing.supervisor.caller import receive_task, send_outcome
from queens_gui.tracing.supervisor.examination import examine


def main() -> None:
    gc.set_threshold(500_000)  # reading a recording makes millions of tuples, and hardly a cycle
    task = receive_task()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that it still cleans up
    if task.exercise:  # loaded only then, since every check waits for these imports
        from queens_gui.tracing.supervisor.exercise import check_exercise

        send_outcome(check_exercise(task.exercise, task))
    else:
        send_outcome(examine(task))
    os._exit(0)  # freeing a long recording piece by piece would only keep the window waiting
