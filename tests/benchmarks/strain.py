"""100,000 random commands, amid clicks and keys: no exception, Qt warning, stall or leak."""

import collections
import faulthandler
import gc
import os
import sys
import tempfile
import time
import traceback
from pathlib import Path

import psutil
from PySide6.QtCore import QObject, qInstallMessageHandler
from PySide6.QtTest import QTest

from queens_gui.ui.common.jobs import RESTED_MS
from tests.benchmarks.figure import Figure, percentile
from tests.benchmarks.screen import open_window

COMMANDS = int(os.environ.get("STRAIN_COMMANDS", 100_000))
SEED = int(os.environ.get("STRAIN_SEED", 0))
ROUNDS = 20
HUNG_AFTER = 120
"""Seconds in one move, after which the run ends with the stack of each thread."""


def held_by(window):
    """What a leak would make grow, once all work has stopped."""
    window.session.stop()
    gc.collect()
    QTest.qWait(RESTED_MS + 200)
    process = psutil.Process()
    return {
        "MB resident": round(process.memory_info().rss / 1e6),
        "thousand Python objects": sys.getallocatedblocks() // 1000,
        "Qt objects": len(window.findChildren(QObject)),
        "open files": process.num_handles() if os.name == "nt" else process.num_fds(),
    }


def timed(move):
    """Processor time on the window's thread, in ms, which a busy machine changes least."""
    began = time.thread_time()
    try:
        move()
    except Exception:
        sys.excepthook(*sys.exc_info())
    return (time.thread_time() - began) * 1000


def measure():
    faults, times, held, slowest = collections.Counter(), collections.Counter(), [], (0, "")

    def fault(words):
        if words not in faults:
            print(f"After {strain.commands:,} commands, at {strain.last}: {words}", file=sys.stderr)
        faults[words] += 1

    faulthandler.enable()
    with open_window(1280, 720) as window, tempfile.TemporaryDirectory() as folder:
        from tests.ui.strain import Strain  # which imports the widgets, so Qt comes first

        strain = Strain(window, Path(folder), SEED)
        sys.excepthook = lambda *error: fault("".join(traceback.format_exception(*error)))
        qInstallMessageHandler(lambda kind, context, message: fault(message))
        with strain.answering():
            for done in range(1, ROUNDS + 1):
                while strain.commands < COMMANDS * done / ROUNDS:
                    faulthandler.dump_traceback_later(HUNG_AFTER, exit=True)
                    took = timed(strain.move)
                    if strain.last != "wait":
                        times[round(took)] += 1
                        slowest = max(slowest, (took, strain.last))
                held.append(held_by(window))
                so_far = f"{strain.commands:,} commands, {faults.total()} faults"
                print(f"{so_far}: {held[-1]}", file=sys.stderr)
        for state in strain.states():
            print(f"{strain.reached[state]:,} moves with {state}", file=sys.stderr)

    faulthandler.cancel_dump_traceback_later()
    rarest, fired = min(strain.fired.items(), key=lambda pair: pair[1])
    what = f"faults in {strain.commands:,} commands (the rarest, {rarest}, {fired} times)"
    yield Figure(what, faults.total(), 0, "faults", "no exception or warning")
    each = list(times.elements())
    for name, share, frames in (("median", 0.5, 1), ("99th percentile", 0.99, 3)):
        what = f"a move with its painting, {name}"
        yield Figure(what, percentile(each, share), 16.7, "ms", "a frame", frames)
    yield Figure(f"the slowest move, {slowest[1]}", slowest[0], 1000, "ms", "a second")
    for unit in held[0]:
        first, second = (
            max(row[unit] for row in half) for half in (held[: ROUNDS // 2], held[ROUNDS // 2 :])
        )
        yield Figure("the most in the second half", second, first, unit, "the first half", 1.2)
