"""A progress line for long work, on a terminal only."""

import sys
import time
from collections.abc import Generator, Iterable
from typing import TypeVar

from queens_gui.cli.streams import padded, width_of
from queens_gui.search.work import Progress, Work, finish

T = TypeVar("T")

_BAR_CELLS = 30
_PAUSE_SECONDS = 0.25


class _ProgressLine:
    """One line of standard error, rewritten as work goes on.

    It goes to the real stream, since the guarded one would keep its carriage returns back.
    """

    def __init__(self, title: str) -> None:
        self._title = title
        self._on_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + _PAUSE_SECONDS
        self._width = 0

    def report(self, progress: Progress) -> None:
        if not self._on_terminal or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _PAUSE_SECONDS
        if progress.total:
            share = min(1, progress.done / progress.total)
            line = f"{self._title} [{'#' * round(share * _BAR_CELLS):-<{_BAR_CELLS}}] {share:.0%}"
        else:
            line = progress.told(self._title)
        self._width = max(self._width, width_of(line))
        print(f"\r{padded(line, self._width)}", end="", file=sys.__stderr__, flush=True)

    def wipe(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.__stderr__, flush=True)
        self._width, self._due = 0, time.monotonic() + _PAUSE_SECONDS


def finish_with_progress(title: str, work: Work[T]) -> T:
    """Do all of the work. Quick work shows nothing, and the line is wiped at the end."""
    line = _ProgressLine(title)
    try:
        return finish(work, line.report)
    finally:
        work.close()
        line.wipe()


def results_of(title: str, items: Iterable[T | Progress]) -> Generator[T, None, None]:
    """Pass on the results among `items`. Between them, flush the output and show progress."""
    line, shares_screen = _ProgressLine(title), sys.stdout.isatty()
    try:
        for item in items:
            if isinstance(item, Progress):
                sys.stdout.flush()
                line.report(item)
            else:
                if shares_screen:
                    line.wipe()
                yield item
    finally:
        line.wipe()
