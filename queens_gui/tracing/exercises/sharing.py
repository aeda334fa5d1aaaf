"""The slips with a list that several calls share: no copy, no undo, and no fresh start."""

import ast
from collections.abc import Iterator

from queens_gui.i18n import Message, defer
from queens_gui.tracing.recorder.log import CONTENT
from queens_gui.tracing.recording.activity import Activity, Change
from queens_gui.tracing.recording.recording import END, Recording, Word, is_object, owner_of
from queens_gui.tracing.recording.snapshots import ContainerSnapshot, has_attributes
from queens_gui.tracing.recording.value_text import show
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax.nodes import calls_to, every

_IN_DEFAULT = defer("The default for {name} is made once for all calls, and still holds {value}.")
_IN_GLOBAL = defer("{name} is made once for all calls, and still holds {value}.")
_CALLS_LOOKED_AT = 10


def missing_copy(activity: Activity) -> Finding | None:
    """A list in the answer that changed after it was stored."""
    recording = activity.recording
    members = _items(recording, _answer(recording), END)
    for step, word in _stores(activity):
        if is_object(word) and word in members:
            changes = recording.contents(word, step + 1)
            # A list that one call hands up may be added to by the next, if it is used only once.
            grew = len(_items(recording, word, END)) > len(_items(recording, word, step))
            if changes and (members.count(word) > 1 or not grew):
                return _overwritten(recording, word, step, changes[0].step)
    return None


def _stores(activity: Activity) -> Iterator[tuple[int, Word]]:
    """Each value that a list holds or a call gives, with the step, in the order of time."""
    for change in activity.changes(0, END):
        if change.is_result:
            yield change.step, change.word
        elif change.is_content:
            held = _items(activity.recording, change.container, change.step)
            yield from ((change.step, word) for word in held)


def _overwritten(recording: Recording, word: Word, stored: int, changed: int) -> Finding:
    line, later = recording.line_at(stored), recording.line_at(changed)
    before, after = (show(recording.value(word, step)) for step in (stored, changed))
    fields = {"line": line, "later": later, "before": before, "after": after}
    words = defer(
        "Line {line} stores the list {before} itself, and not a copy. "
        "Line {later} then changes that same list to {after}.",
        **fields,
    )
    if recording.birth(owner_of(word)) == stored:
        line = later
        words = defer(
            "Line {later} changes the list {before} itself to {after}, and not a copy, "
            "although the answer still needs it as it was.",
            **fields,
        )
    heading = defer("A copy is missing")
    return Finding("result-overwritten", changed, line, (words,), heading=heading)


def missing_undo(activity: Activity) -> Finding | None:
    """A choice that a call makes before it recurses, and that still stands when it returns."""
    recording = activity.recording
    first_choices: dict[tuple[int, Word], Change] = {}  # by call and list
    for change in activity.changes(0, END):
        scope = recording.scope_at(change.step)
        if change.is_content and _is_choice(activity, scope, change):
            first_choices.setdefault((scope, change.container), change)
    left = (_left_standing(activity, call, change) for (call, _), change in first_choices.items())
    return min(filter(None, left), key=lambda finding: finding.step, default=None)


def _left_standing(activity: Activity, call: int, choice: Change) -> Finding | None:
    """A call that has succeeded may keep its choice."""
    recording, end = activity.recording, activity.ends[call]
    before, after = (recording.value(choice.container, step) for step in (choice.step - 1, end))
    if before == after or recording.value(recording.result(call), end) is True:
        return None
    line = recording.line_at(choice.step)
    words = defer(
        "Line {line} makes a choice that is not undone after the call: "
        "{before} is left as {after}, and the next choice starts from that.",
        line=line,
        before=show(before),
        after=show(after),
    )
    return Finding("queen-left-behind", end, line, (words,), heading=defer("An undo is missing"))


def _is_choice(activity: Activity, scope: int, change: Change) -> bool:
    """Whether a call that branches changes a list of plain values, which the next call sees."""
    if scope not in activity.recursion:
        return False
    recording, word = activity.recording, change.container
    value = recording.value(word, change.step)
    calls = activity.recursive_calls(change.step, activity.ends[scope])
    is_flat = not has_attributes(value) and ContainerSnapshot not in map(type, value.items)
    if not (calls and is_flat) or word == _answer(recording):
        return False
    variables = recording.variables(scope, change.step).items()
    names = {recording.names[name] for name, held in variables if held == word}
    if names:
        is_passed_on = word in recording.arguments(calls[0]).values()
        is_shared = is_passed_on and not names.isdisjoint(recording.function(scope).parameters)
    else:
        is_shared = recording.birth(change.owner) < recording.firsts[scope]
    is_new = recording.birth(change.owner) == change.step
    return is_shared and not is_new and _branches(activity.tree, recording.function(scope).name)


def _branches(tree: ast.Module, name: str) -> bool:
    """Whether a function calls itself in two places, or in a loop."""
    calls = calls_to_itself(tree, name)
    loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
    repeated = (call for loop in loops for line in loop.body for call in every(ast.Call, line))
    return len(calls) > 1 or any(call in calls for call in repeated)


def calls_to_itself(tree: ast.Module, name: str) -> list[ast.Call]:
    functions = (function for function in every(ast.FunctionDef, tree) if function.name == name)
    return [call for f in functions for call in calls_to(name, f)]


def left_over(recording: Recording, call: int) -> tuple[int, Message] | None:
    """A default or global that earlier calls have changed before this one: its line, and why."""
    start = recording.firsts[call]
    later = range(call, min(call + _CALLS_LOOKED_AT, len(recording.codes)))
    for scope in (0, *later):
        variables = recording.arguments(scope) if scope else recording.variables(0, start)
        for name, word in variables.items():
            if is_object(word) and (birth := recording.birth(owner_of(word))) < start:
                first, now = (recording.value(word, step) for step in (birth, start))
                if first != now:
                    line = recording.line_at(recording.firsts[scope] if scope else birth)
                    words = _IN_DEFAULT if scope else _IN_GLOBAL
                    return line, words.given(name=recording.names[name], value=show(now))
    return None


def is_shared_result(recording: Recording, call: int) -> bool:
    """Whether a call returns a list that was made and changed before it began."""
    word, start = recording.result(call), recording.firsts[call]
    return bool(word and is_object(word) and len(recording.contents(word, 0, start)) > 1)


def _answer(recording: Recording) -> Word | None:
    return recording.variable(0, CONTENT, END)


def _items(recording: Recording, word: Word | None, step: int) -> tuple[Word, ...]:
    found = recording.shallow(word, step)
    return found.items if type(found) is ContainerSnapshot and not found.keyed else ()
