"""The detectors for a program in which no search happens: it is typed in, or never gets going."""

import ast
import re
from collections.abc import Iterator

from queens_gui.i18n import Message, defer
from queens_gui.tracing.answer import truth
from queens_gui.tracing.answer.output import Answer, read_answer
from queens_gui.tracing.recording.activity import GLANCE, Activity
from queens_gui.tracing.recording.value_text import show
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax import progress
from queens_gui.tracing.syntax.nodes import every, loops

_ROW_BY_ROW = (r"\w+\[(\d+)\]\[(\d+)\] = ", r"\w+\[(\d+)\] = (\d+)$", r"print\('(.*)'\)$")
"""Statements that each give one queen of a board."""
_FEW_STEPS = 300


def is_short(activity: Activity) -> bool:
    """Whether a run is too short to have solved any board."""
    return activity.recording.last_step < _FEW_STEPS


def typed_in(activity: Activity, answer: Answer) -> Finding | None:
    """A right answer that stands in the text. Ask only about a program that shows no search."""
    solutions = answer.solutions
    if not (solutions or is_short(activity)):
        return None
    for line, text in _literals(activity.tree):
        if _gives_away(text, answer, solutions):
            words = defer(
                "The answer is typed in, from line {line} on. Nothing searches for it.", line=line
            )
            return Finding("no-search", activity.answer_step(), line, (words,), size=answer.size)
    return None


def _gives_away(text: str, answer: Answer, solutions: set[truth.Board]) -> bool:
    """Whether a text has one of an answer's solutions or, if that shows none, its count."""
    if not solutions:
        return any(str(count) in re.findall(r"\d+", text) for count in answer.numbers)
    return len(text) >= answer.size and bool(solutions & read_answer(text, answer.size).solutions)


def _literals(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """The line and text of each value that is written out, whole or cell by cell."""
    for node in ast.walk(tree):
        if isinstance(node, ast.List | ast.Tuple | ast.Set | ast.Dict):
            yield node.lineno, ast.unparse(node)
        elif isinstance(node, ast.Constant):
            yield node.lineno, str(node.value)
    for pattern in _ROW_BY_ROW:
        statements = [*every(ast.Assign, tree), *every(ast.Expr, tree)]
        parts = [
            (s.lineno, found) for s in statements if (found := re.match(pattern, ast.unparse(s)))
        ]
        if parts:
            yield parts[0][0], "\n".join(" ".join(found.groups()) for _, found in parts)


def first_call(activity: Activity) -> int:
    """The first call of the function that is meant to search, or 0."""
    recording, function = activity.recording, progress.search_function(activity.tree)
    calls = range(min(len(recording.codes), GLANCE))
    return next((c for c in calls if function and recording.function(c).name == function.name), 0)


def is_attempted(activity: Activity) -> bool:
    """Whether a function is written to try squares, and either runs or is only not called."""
    tree, function = activity.tree, progress.search_function(activity.tree)
    if not (function and progress.tries_squares(function, tree)):
        return False
    return bool(first_call(activity)) or progress.is_never_called(function, tree)


def unstarted(activity: Activity, size: int) -> Finding | None:
    """Ask only about a program in which no function calls itself."""
    recording, function = activity.recording, progress.search_function(activity.tree)
    if function and (call := first_call(activity)):
        step, why = _hindrance(activity, function, call)
        line = recording.line_at(step)
    elif function and is_attempted(activity):
        step, line = recording.last_step, function.lineno
        why = defer("Nothing calls {name}, so the search never starts.", name=function.name)
    else:
        return None
    solution = next(truth.solutions(size), None)
    return Finding("missed-solution", step, line, (why,), (), solution, size)


def _hindrance(activity: Activity, function: ast.FunctionDef, call: int) -> tuple[int, Message]:
    """The step that shows why a call makes no call to itself, and the reason."""
    recording, name = activity.recording, function.name
    first, last = recording.firsts[call], recording.last_step_of(call)
    if to_do := progress.next_step(function, activity.tree):
        return last, to_do
    if all(getattr(loop, "lineno", 0) > activity.lines[last] for loop in loops(function)):
        return last, defer("{name} returns before it has tried any square.", name=name)
    tests = [other for other, caller in enumerate(recording.callers) if caller == call]
    results = set(map(recording.result, tests))
    changes_nothing = not any(change.is_content for change in activity.changes(first, last))
    if len(tests) > 1 and len(results) == 1 and changes_nothing:
        why = defer(
            # Translators: {name} is a function, and {value} is code such as None or False.
            "{name} returns {value} for every square of the first row, so none gets a queen.",
            name=recording.function(tests[0]).name,
            value=show(recording.value(results.pop(), last)),
        )
        return recording.lasts[tests[0]], why
    return last, defer("Step through it to see why {name} never gets to its own call.", name=name)
