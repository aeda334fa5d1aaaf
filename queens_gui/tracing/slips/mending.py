"""Going through a program's edits, for the lines of those that mend it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain

from queens_gui.tracing.answer.rating import Rating
from queens_gui.tracing.slips.edits import Edit
from queens_gui.tracing.slips.runner import Runner

_MOST_SUSPECTS = 3
_HASTE = 4
"""Edits are first given so many times fewer lines, since most that run long never end."""


def mending_lines(
    kinds: Iterator[list[Edit]], rate: Callable[[int], Rating | None], runner: Runner, near: int = 0
) -> list[int]:
    """The lines of the likeliest edits that `rate` finds right, while the runner has lines left.

    `rate` is told how many times fewer lines to allow, and gives None if they were too few.
    """
    slow: list[Edit] = []
    for edits in chain(kinds, [slow]):
        found: defaultdict[Rating | None, list[Edit]] = defaultdict(list)
        for edit in sorted(edits, key=lambda edit: abs(edit.line - near)):
            known = edit.line in (other.line for other in found[Rating.ALL])
            if runner.lines_left > 0 and not known:
                with edit.applied():
                    found[rate(1 if edits is slow else _HASTE)].append(edit)
        if mending := found[Rating.ALL] or found[Rating.SOME]:
            return list(dict.fromkeys(edit.line for edit in mending))[:_MOST_SUSPECTS]
        slow += found[None]
    return []
