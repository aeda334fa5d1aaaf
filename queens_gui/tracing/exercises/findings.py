"""The findings about an answer that fails on an input, the cause first."""

import ast
import contextlib
from collections.abc import Iterator
from itertools import islice

from queens_gui.i18n import Message, defer
from queens_gui.tracing.diagnosis.endings import ending_finding
from queens_gui.tracing.exercises.exercise import Arguments, Exercise, text_of
from queens_gui.tracing.exercises.promises import BrokenPromise, culprit, outermost_call
from queens_gui.tracing.exercises.sharing import (
    calls_to_itself,
    is_shared_result,
    left_over,
    missing_copy,
    missing_undo,
)
from queens_gui.tracing.exercises.trial import Failure
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax.nodes import every
from queens_gui.tracing.task import Limits


def findings_of(
    exercise: Exercise, activity: Activity, failure: Failure, limits: Limits
) -> list[Finding]:
    """`activity` is the run of the failure's calls."""
    if failure.calls[1:]:
        return [_carried_over(exercise, activity, failure)]
    ending = []
    if failure.how != "value":
        ending = [_no_return(exercise, activity, failure, limits)]
    if not (broken := culprit(exercise, activity.recording, failure)):
        return ending
    recording, fields = activity.recording, _fields(exercise, broken.arguments)
    said = defer(
        "{call} returns {value}, but should return {promised}.", value=broken.returned, **fields
    )
    step = recording.last_step_of(broken.call)
    promise = Finding("broken-promise", step, recording.line_at(step), (said,))
    has_choices = any(isinstance(argument, list) for argument in exercise.shown)
    if cause := missing_copy(activity) or (has_choices and missing_undo(activity)):
        return [cause._replace(wording=(said, *cause.wording)), promise, *ending]
    advice = islice(_advice(exercise, activity, broken), 1)
    return [promise._replace(wording=(said, *advice)), *ending]


def typed_in(exercise: Exercise, activity: Activity) -> Finding | None:
    """The finding for an answer with no recursion, if two telling results stand in its text."""
    inputs = exercise.inputs[exercise.base_cases :]
    promised = {repr(exercise.promise(*given)): given for given in inputs}
    # A digit, True or False stands in any text.
    telling = {text: given for text, given in promised.items() if text[1:] and not text.isalpha()}
    lines: dict[str, int] = {}
    for node in every(ast.expr, activity.tree):
        with contextlib.suppress(ValueError, TypeError):
            value = ast.literal_eval(node)
            kept = (text for text, given in telling.items() if exercise.is_kept(given, value))
            lines |= dict.fromkeys(kept, node.lineno)
    if len(lines) < 2:
        return None
    line = min(lines.values())
    said = defer(
        "The answers are typed in, from line {line} on. Let the function work them out.", line=line
    )
    return Finding("no-search", activity.recording.last_step, line, (said,))


def _fields(exercise: Exercise, arguments: Arguments) -> dict[str, str]:
    return {"call": exercise.call(arguments), "promised": text_of(exercise.promise(*arguments))}


def _advice(exercise: Exercise, activity: Activity, broken: BrokenPromise) -> Iterator[Message]:
    """Where to look, the most useful first."""
    recording = activity.recording
    if _is_still_empty(exercise.function, activity.tree):
        yield defer("The function is still empty. Begin with that base case.")
    if broken.returned == "None":
        if activity.prints(recording.firsts[broken.call], recording.lasts[broken.call]):
            yield defer("It prints, but its caller only gets what it returns.")
        yield defer("A call that ends without returning a value gives None.")
    if is_shared_result(recording, broken.call):
        yield defer("That list is not its own: other calls have it too, and have changed it.")
    if broken.arguments in exercise.base_inputs:
        yield defer("This is a base case: is it tested for, and what does it return?")
    if broken.mismatch:
        yield broken.mismatch
    if broken.calls_were_right:
        yield defer("Its own calls were right: look at which it made, and how it used them.")


def _no_return(exercise: Exercise, activity: Activity, failure: Failure, limits: Limits) -> Finding:
    """The finding for a call that crashes, or never ends."""
    recording, fields = activity.recording, _fields(exercise, failure.calls[-1])
    end = ending_finding(activity, limits)
    step = end.step if end else max(recording.lasts[outermost_call(recording)] - 1, 0)
    line = end.line if end else recording.line_at(step)
    if failure.how == "endless" and (not end or end.kind == "time-limit"):
        said = defer(
            "{call} should return {promised}, but is still running long after it should have "
            "ended. Watch what changes from step to step.",
            **fields,
        )
        return Finding("time-limit", step, line, (said,))
    raised = defer("Line {line} raises {error}", line=line, error=failure.text + ".")
    end = end or Finding("crash", step, line, (raised,))
    if _passes_base_case(exercise, activity, failure, end):
        said = defer(
            "{call} is a base case, and should return {promised} at once, but it goes on.", **fields
        )
        if end.kind == "runaway-recursion":
            waiting = recording.stack(recording.call_at(step))
            beyond = (recording.firsts[c] for c in waiting if activity.parents.get(c, -1) >= 0)
            return end._replace(step=next(beyond, step), wording=(said,))
    else:
        said = defer("{call} should return {promised}, but never does.", **fields)
    return end._replace(wording=(said, *end.wording))


def _passes_base_case(
    exercise: Exercise, activity: Activity, failure: Failure, end: Finding
) -> bool:
    """Whether the call for a base case goes on to recurse, or fails on its way there."""
    arguments, recording = failure.calls[-1], activity.recording
    function = recording.function(recording.call_at(end.step))
    if end.kind == "runaway-recursion":
        # With further arguments, one base case may do for all, as in fib(n, a=0, b=1).
        is_plain = len(function.parameters) == len(arguments)
        return arguments in exercise.base_inputs[: None if is_plain else 1]
    is_on_its_way = any(
        call.lineno >= end.line for call in calls_to_itself(activity.tree, function.name)
    )
    return arguments in exercise.base_inputs and failure.text == "IndexError" and is_on_its_way


def _carried_over(exercise: Exercise, activity: Activity, failure: Failure) -> Finding:
    """The finding for a call that is right on its own, and wrong after another."""
    recording, root = activity.recording, outermost_call(activity.recording)
    fields = _fields(exercise, failure.calls[-1])
    fields |= {"earlier": exercise.call(failure.calls[-2]), "value": failure.text}
    said = (
        defer("{call} returns {promised} on its own, but {value} after {earlier}.", **fields)
        if failure.how == "value"
        else defer("{call} returns {promised} on its own, but fails after {earlier}.", **fields)
    )
    step = recording.firsts[root]
    unseen = recording.line_at(step), defer("Something outside the call keeps what the first left.")
    line, why = left_over(recording, root) or unseen
    heading = defer("Results are left from an earlier call")
    return Finding("state-carried-over", step, line, (said, why), heading=heading)


def _is_still_empty(name: str, tree: ast.Module) -> bool:
    """Whether a function's last definition holds nothing but `pass`, `...` and a docstring."""
    bodies = {node.name: node.body for node in tree.body if isinstance(node, ast.FunctionDef)}
    return name in bodies and all(
        isinstance(line, ast.Pass)
        or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        for line in bodies[name]
    )
