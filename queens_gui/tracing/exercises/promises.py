"""Finding, in a recording, the call that broke its promise."""

import contextlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from queens_gui.i18n import Message
from queens_gui.tracing.exercises.exercise import Arguments, Exercise, text_of
from queens_gui.tracing.exercises.trial import Failure
from queens_gui.tracing.recorder.log import RETURN
from queens_gui.tracing.recording.recording import Recording
from queens_gui.tracing.recording.snapshots import ContainerSnapshot, Other

_CONTAINERS = {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}


class BrokenPromise(NamedTuple):
    call: int
    arguments: Arguments
    returned: str
    mismatch: Message | None
    """See `Exercise.mismatch`."""
    calls_were_right: bool
    """Whether it called the exercise's function, and each such call made a promise."""


def outermost_call(recording: Recording) -> int:
    """The last call that the check itself made, or 0 if the function is none of the file's."""
    made = [call for call, caller in enumerate(recording.callers) if caller == 0]
    return made[-1] if made else 0


def culprit(exercise: Exercise, recording: Recording, failure: Failure) -> BrokenPromise | None:
    """The deepest call that returned a wrong value. Every call below it kept its promise."""
    own = [] if failure.is_lazy else _own_calls(exercise, recording)
    results = dict(_results(exercise, recording, own))
    broken = [call for call, result in results.items() if not exercise.is_kept(*result)]
    if broken:
        call = max(broken, key=lambda call: len(recording.stack(call)))
        arguments, value = results[call]
        returned, mismatch = text_of(value), exercise.mismatch(arguments, value)
        below = [c for c in own if c > call and recording.firsts[c] < recording.lasts[call]]
        were_right = bool(below) and all(other in results for other in below)
        return BrokenPromise(call, arguments, returned, mismatch, were_right)
    if failure.how != "value":
        return None
    call = outermost_call(recording)
    return BrokenPromise(call, failure.calls[-1], failure.text, failure.mismatch, False)


def _own_calls(exercise: Exercise, recording: Recording) -> list[int]:
    """The calls of the exercise's function. A method or inner function of its name is another."""
    calls = range(1, len(recording.codes))
    return [call for call in calls if recording.function(call).qualified == exercise.function]


def _results(
    exercise: Exercise, recording: Recording, calls: list[int]
) -> Iterator[tuple[int, tuple[Arguments, Any]]]:
    """Each call that made a promise and returned, with its arguments and its value.

    Any further arguments must be as in the first call.
    """
    count = len(exercise.parameters)
    defaults = None
    for call in calls:
        first, last = recording.firsts[call], recording.lasts[call]
        named = recording.named_variables(call, first)
        given = [recording.value(named.get(p), first) for p in recording.function(call).parameters]
        defaults = given[count:] if defaults is None else defaults
        returned = recording.last_kind(call) == RETURN
        if returned and len(given) >= count and given[count:] == defaults:
            with contextlib.suppress(LookupError):
                arguments = tuple(map(_plain, given[:count]))
                if exercise.covers(*arguments):
                    value = _plain(recording.value(recording.result(call), last, depth=6))
                    yield call, (arguments, value)


def _plain(value: Any) -> Any:
    """The value that a snapshot stands for. Raises LookupError if not all of it was recorded."""
    if type(value) is Other:
        if not value.text.isdigit():
            raise LookupError(value)
        return int(value.text)
    if type(value) is not ContainerSnapshot:
        return value
    if len(value.items) != value.length:
        raise LookupError(value)
    return _CONTAINERS[value.kind](map(_plain, value.items))
