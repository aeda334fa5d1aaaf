"""Endings that come from what a program was given, or from the Python that runs it."""

from bisect import bisect_left

from queens_gui.i18n import Message, defer
from queens_gui.tracing.needs import Obstacle, with_stop
from queens_gui.tracing.recorder.log import REPLY
from queens_gui.tracing.recording.recording import Ending, Recording
from queens_gui.tracing.task import Task

_AT_ONCE = 50
"""An exception within so many steps of a made-up reply is put down to that reply."""
_FROM_STAND_INS = ("TypeError", "ValueError", "AttributeError")
_PYTHON_2_NAMES = {"xrange": "range", "raw_input": "input", "unichr": "chr"}


def obstacle_in(task: Task, given: Task, recording: Recording, searched: bool) -> Obstacle | None:
    """Why a program could not run, if that is no fault of its own."""
    how, error, detail, line = recording.ending
    old = next((name for name in _PYTHON_2_NAMES if detail.startswith(f"name '{name}' ")), None)
    if error in ("ModuleNotFoundError", "ImportError"):
        # Translators: In this file, {error} and {detail} are Python's. {detail} ends with a stop.
        why = defer("Line {n} needs something that is not installed here: {detail}")
    elif old:
        why = defer("Line {n} is Python 2: in Python 3, {old} is called {new}.")
        why = why.given(old=old, new=_PYTHON_2_NAMES[old])
    elif how == "error" and not searched and (lack := _lack(task, given, recording)):
        why = lack.given(error=error, call=task.call, text=(task.stdin or "").strip())
    else:
        return None
    return Obstacle(why.given(n=line, detail=with_stop(detail)), line or None)


def _lack(task: Task, given: Task, recording: Recording) -> Message | None:
    """What a program lacked, if that ended it before any search."""
    _, error, _, line = recording.ending
    if error == "EOFError":
        return defer("Line {n} asks for more input than was given. Give a line for each question.")
    if error == "FileNotFoundError":
        return defer("Line {n} reads a file, but the program runs in an empty folder.")
    guessed_arguments = task.call != given.call and "," in (task.call or "")
    if task.call and recording.ran_whole_file and (guessed_arguments or not line):
        return defer("The call {call} fails with {error}: {detail} Give another call.")
    source = task.source.split("\n")[line - 1] if line else ""
    unread = error == "ValueError" and ("input" in source or "stdin" in source)
    if task.stdin != given.stdin and (unread or _fatal_reply(recording)):
        return defer(
            "Line {n} raises {error} with the input {text!r}. Give the input that it expects."
        )
    if "argv" in source and error in ("IndexError", "ValueError"):
        return defer("Line {n} needs other arguments. Give the ones that it expects.")
    return None


def excuse_ending(task: Task, given: Task, recording: Recording) -> Ending:
    """The ending, as no fault if it comes of a reply that we made up or a window that we faked."""
    ending = recording.ending
    if recording.conduct.window_line and ending.error in _FROM_STAND_INS:
        return Ending("window")
    reply = _fatal_reply(recording)
    made_up = task.presses_enter or (task.stdin != given.stdin and _has_recursed(recording, reply))
    return ending._replace(error="EOFError", detail="") if reply and made_up else ending


def _fatal_reply(recording: Recording) -> int:
    """The step of a reply that is refused at once, before any other call begins. Or else 0."""
    if recording.ending.error not in ("IndexError", "KeyError", "ValueError", "AssertionError"):
        return 0
    outputs = zip(recording.output_steps, recording.output_kinds, strict=True)
    reply = max((step for step, kind in outputs if kind == REPLY), default=0)
    return reply if recording.last_step - reply < _AT_ONCE and recording.firsts[-1] < reply else 0


def _has_recursed(recording: Recording, step: int) -> bool:
    return any(map(recording.is_recursive, range(bisect_left(recording.firsts, step))))
