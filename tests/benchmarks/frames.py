"""The time of one frame of playback, in every view: its steps, its scene and its painting."""

import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from queens_gui.search.run import Run
from queens_gui.tracing.source import EXAMPLES
from queens_gui.tutor.navigation import LONGEST_LEAP
from queens_gui.ui.common.settings import FASTEST
from tests.benchmarks.figure import Figure, percentile
from tests.benchmarks.screen import open_window, settle

FRAMES = 100
"""At each speed."""
AT_REST = 0.05
"""Seconds with nothing to show or do. From then on, the time taken is only this loop's polling."""
SLOW, FAST = (2, 60, 250), (2, 60, 10_000, FASTEST)
"""The speeds for a story that the highest would end in a frame or two, and for any other."""
PROGRAMS = {
    "8 queens": (EXAMPLES / "all_solutions.py").read_text().replace("n = 6", "n = 8"),
    "a Sudoku": (EXAMPLES / "sudoku.py").read_text(),
    "fib(23)": "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(23)",
    "900 calls deep": "def total(n):\n    return n and n + total(n - 1)\ntotal(900)",
}


def stories(window, folder):
    """Brings each story to the front, and then gives its name."""
    session = window.session
    for run in (Run(size=8), Run(size=16), Run("look-ahead", 10), Run("levels", 9)):
        session.open(run)
        session.player.step()  # past the welcome
        yield f"Watch, {session.method.full_title}"
    session.open(Run(size=9))
    window.views.open("compare")
    yield "Compare, 9 × 9"
    for name, source in PROGRAMS.items():
        (path := folder / "program.py").write_text(source)
        window.open_file(path)
        settle(window)
        session.actions["run-program"].trigger()
        yield f"My code, {name}"


def frames_at(window, speed):
    """For each frame, all the work since the one before: in ms by the clock and the processor."""
    session, player, stage = window.session, window.view.player, window.view.stage
    session.preferences.set(speed=speed, pause_at_solutions=False)
    frames, wall, processor, shown_at = [], 0, 0, 0
    while len(frames) < FRAMES:
        if not player.playing:
            player.play()
            QApplication.sendPostedEvents()
        shown = player.moment.step, stage and stage.board.transition
        began = time.perf_counter(), time.thread_time()
        QApplication.processEvents()
        QApplication.sendPostedEvents()  # the painting, if it is still to come
        wall += time.perf_counter() - began[0]
        processor += time.thread_time() - began[1]
        if player.moment.step != shown[0] or (stage and stage.board.transition) is not shown[1]:
            frames += [(wall * 1000, processor * 1000)] * player.playing  # a halt is a command's
            wall, processor, shown_at = 0, 0, time.perf_counter()
        elif not session.jobs.running:
            time.sleep(0.004)
            if time.perf_counter() > shown_at + AT_REST:
                wall = processor = 0
    player.pause()
    return frames


def speeds_for(window):
    speeds = FAST if window.view.player.timeline.totals.steps > 3 * LONGEST_LEAP else SLOW
    return speeds if window.view.stage else speeds[1:]  # a race has no animation


def frames_of(window):
    """Frames at each of the speeds, from a third of the way through the story in front."""
    settle(window)
    player, frames = window.view.player, []
    player.end()  # which has every racer recorded
    for speed in speeds_for(window):
        settle(window)
        player.seek(player.timeline.totals.steps // 3)
        settle(window)
        frames += frames_at(window, speed)
    return frames


def measure():
    with open_window() as window, tempfile.TemporaryDirectory() as folder:
        for name in stories(window, Path(folder)):
            wall, processor = zip(*frames_of(window), strict=True)
            ours = (
                f"our median is {percentile(wall, 0.5):.1f} ms,"
                f" and our 99th percentile of processor time {percentile(processor, 0.99):.1f}"
            )
            what = f"a frame, 99th percentile, {name}"
            yield Figure(what, percentile(wall, 0.99), 16.7, "ms", f"a 60 Hz frame; {ours}")
