"""A value is shown whole if it fits, and else loses whole items and says how many."""

import ast
import re

import pytest

from queens_gui.tracing.recording.snapshots import ContainerSnapshot
from queens_gui.tracing.recording.value_text import show

SQUARES = [divmod(number, 4) for number in range(16)]


def snapshot(value):
    if isinstance(value, int):
        return value
    return ContainerSnapshot(type(value).__name__, tuple(map(snapshot, value)), len(value))


@pytest.mark.parametrize("value", [(1, 2), (7,), [], list(range(14)), SQUARES])
def test_a_value_that_just_fits_is_shown_as_python_prints_it(value):
    assert show(snapshot(value), len(repr(value))) == repr(value)


@pytest.mark.parametrize("room", range(20, len(repr(SQUARES)), 7))
def test_a_longer_list_counts_the_items_that_it_leaves_out(room):
    text = show(snapshot(SQUARES), room)
    kept, more = re.fullmatch(r"(.*), …(\d+) more\]", text).groups()
    assert ast.literal_eval(kept + "]") == SQUARES[: -int(more)]
    assert len(text) <= room
