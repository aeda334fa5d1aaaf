"""Findings about how a program ends: a crash, a recursion without end, or a limit."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from queens_gui.i18n import defer
from queens_gui.tracing.needs import with_stop
from queens_gui.tracing.recorder.log import LINE, RAISE
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import Recording, number_in
from queens_gui.tracing.report import Finding
from queens_gui.tracing.task import REPEATS, Limits

_DEEP = 200
_COMPARED = 10_000
"""So many of an argument's values tell whether it has changed."""
_USUAL_LIMIT = 10_000
"""Deeper than this, the limit that was hit is more likely ours than the program's."""
_HINTS = {
    "IndexError": defer("Compare the index with the length of the list."),
    "KeyError": defer("Look at what the dictionary or set holds at this step."),
    "NameError": defer("Nothing by that name has been given a value yet."),
    "UnboundLocalError": defer(
        "A name that a function assigns to is its own, unless it is declared global or nonlocal."
    ),
    "NotImplementedError": defer("That part is still to be written."),
    "TypeError": defer("Look at what kind of value each name holds at this step."),
}
_LIMITS = {
    "seconds": defer("The program was still running after {n:g} seconds of work, and was stopped."),
    "steps": defer("The program was still running after {n:,} steps, and was stopped."),
    "waiting": defer("The program was waiting for something that never came, and was stopped."),
    "memory": defer("The program needed more than {n:,} MB of memory, and was stopped."),
    "output": defer("The program printed more than {n:,} characters, and was stopped."),
    "loop": defer("The program only repeated itself for {n:,} steps, and was stopped."),
}
_TOO_DEEP = defer("The program goes over {n:,} calls deep, and is stopped.")
_AGAIN = defer("{name} is called again and again from line {line}.")
_BUSY_LOOP = defer("It keeps going round the loop at line {n}: watch what changes in each turn.")


def ending_finding(activity: Activity, limits: Limits) -> Finding | None:
    if activity.ended_well:
        return None
    recording = activity.recording
    how, error, detail, line = recording.ending
    step = _last_forward_step(recording)
    stack = recording.stack(recording.call_at(step)) if step else []
    if len(stack) > _DEEP and (error == "RecursionError" or how in ("died", "memory")):
        if len(stack) > _USUAL_LIMIT and _counts_down(recording, stack[-1]):
            words = _TOO_DEEP.given(n=len(stack) - 1)
            return Finding("time-limit", step, recording.calling_line(stack[-1]), (words,))
        return _runaway(recording, stack)
    if how == "error":
        what = with_stop(f"{error}: {detail}" if detail else error)
        # Translators: {error} is Python's own message, in English, and ends with its own stop.
        words = defer("Line {line} raises {error}", line=line, error=what)
        words = words if line else defer("The call raises {error}", error=what)
        return Finding("crash", step, line, (words, *filter(None, [_HINTS.get(error)])))
    if how == "died":
        words = defer("Python itself ended abruptly at line {line}.", line=recording.line_at(step))
        return Finding("crash", step, recording.line_at(step), (words,))
    return _limit(activity, limits) if recording.ending.at_limit else None


def _last_forward_step(recording: Recording) -> int:
    """The step before an exception began to unwind the calls."""
    step = recording.last_step
    for earlier in range(step, max(step - 100_000, 0), -1):
        kind = recording.kind_at(earlier)
        if kind == RAISE:
            step = earlier - 1
        elif step - earlier > 3:
            break
        elif kind == LINE and recording.line_at(earlier) == recording.ending.line:
            return earlier
    return step


def _counts_down(recording: Recording, call: int) -> bool:
    """Whether an argument is on its way down to 0, so that the recursion might yet have ended."""
    own, above = recording.arguments(call), recording.arguments(recording.callers[call])
    return any(0 < (number_in(own[name]) or 0) < (number_in(above.get(name)) or 0) for name in own)


def _runaway(recording: Recording, stack: list[int]) -> Finding:
    line = Counter(map(recording.calling_line, stack[-_DEEP:])).most_common(1)[0][0]
    calls = [call for call in stack if recording.calling_line(call) == line]
    lead = _AGAIN.given(name=recording.function(calls[0]).name, line=line)

    def given(call: int) -> list[object]:
        words, step = recording.arguments(call).values(), recording.firsts[call]
        return [recording.value(word, step, room=_COMPARED) for word in words]

    def stands_still(call: int) -> bool:
        return given(call) == given(recording.callers[call])

    call = calls[:12][-1]
    why = defer("None of them reaches a case that returns without another call.")
    if stands_still(calls[-1]):
        call = next(filter(stands_still, calls))
        why = defer("This call has the same arguments as its caller, so it is no nearer to an end.")
    return Finding("runaway-recursion", recording.firsts[call], line, (lead, why))


def _limit(activity: Activity, limits: Limits) -> Finding:
    recording = activity.recording
    how, last = recording.ending.how, recording.conduct.cut_at or recording.last_step
    amounts = limits._asdict() | {"steps": last, "memory": limits.memory >> 20, "loop": REPEATS}
    words = _LIMITS[how].given(n=amounts.get(how))
    stuck = how in ("loop", "steps", "waiting") or not recording.conduct.cut_at
    since = last - REPEATS if how == "loop" else last // 2
    if stuck and (loop := _busy_loop(recording, since, last)):
        step, line = loop
        return Finding("time-limit", step, line, (words, _BUSY_LOOP.given(n=line)))
    return Finding("time-limit", last, recording.ending.line or recording.line_at(last), (words,))


def _busy_loop(recording: Recording, since: int, last: int) -> tuple[int, int] | None:
    """A step of the loop that holds everything up after the step `since`, and its line."""
    running = set(map(recording.call_at, range(since + 1, last + 1)))
    stack = recording.stack(recording.call_at(last)) if last else [0]
    stuck = next((call for call in stack if call in running), 0)  # the outermost that still runs

    def own_steps(first: int) -> Iterator[int]:
        return (step for step in range(first, last + 1) if recording.call_at(step) == stuck)

    lines = Counter(map(recording.line_at, own_steps(max(1, last - 20_000, since))))
    if (most := max(lines.values(), default=0)) < 20:
        return None
    line = min(line for line, count in lines.items() if count * 4 >= most)
    early = islice(own_steps(recording.firsts[stuck]), 500)
    turns = [step for step in early if recording.line_at(step) == line]
    return (turns[:2] or [last])[-1], line
