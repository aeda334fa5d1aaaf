"""Running a program's threads one after another, so that every run is the same."""

import threading
import time
from collections.abc import Callable

from queens_gui.tracing.recorder.tracer import Tracer

_POLL = 0.02
_IDLE_POLLS = 10
"""A thread that takes no step for so long is waiting for another."""


def take_turns(tracer: Tracer) -> None:
    """Let each new thread run to its end before its starter goes on.

    Threads that wait for each other cannot take turns. Then the recording is cut.
    """
    start: Callable[[threading.Thread], None] = threading.Thread.start
    sleep = time.sleep

    def start_and_wait(thread: threading.Thread) -> None:
        start(thread)
        idle, step = 0, -1
        while thread.is_alive() and not tracer.is_cut and idle < _IDLE_POLLS:
            thread.join(_POLL)
            idle = idle + 1 if tracer.log.step == step else 0
            step = tracer.log.step
        if thread.is_alive() or tracer.is_cut:
            tracer.cut()

    def sleep_or_give_way(seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            tracer.cut()
        sleep(seconds)

    threading.Thread.start = start_and_wait  # type: ignore[method-assign,assignment]
    vars(time).update(sleep=sleep_or_give_way)
