"""What a line of a program did, in a sentence."""

import ast

from queens_gui.i18n import tr
from queens_gui.tracing.playback.expressions import head_of
from queens_gui.tracing.playback.inspector import Inspector
from queens_gui.tracing.playback.values import names_in_reach, short_text
from queens_gui.tracing.recorder.log import BACK, LINE, RETURN
from queens_gui.tracing.recording.recording import Recording, Word
from queens_gui.tracing.recording.snapshots import (
    ContainerSnapshot,
    Other,
    has_attributes,
    is_sequence,
)
from queens_gui.tracing.recording.value_text import show
from queens_gui.tracing.syntax.nodes import every
from queens_gui.tutor.wording import cut_middle

_LONGEST = 48
"""The characters of a value, or of a piece of code, in a sentence."""


def line_words(inspector: Inspector, step: int) -> tuple[str, str]:
    """A line's sentence, and a remark: the values in its test, or else a call not yet named."""
    recording, call = inspector.recording, inspector.recording.call_at(step)
    statement = inspector.expressions.statement(recording.line_at(step))
    sentence, names_call = _sentence(inspector, statement, step)
    if isinstance(statement, ast.If | ast.While):
        words = names_in_reach(recording, call, step)
        names = dict.fromkeys(n.id for n in every(ast.Name, statement.test) if n.id in words)
        if values := [f"{n} = {short_text(recording, words[n], step, 24)}" for n in names][:4]:
            return sentence, tr("Here {values}.", values=", ".join(values))
    if call and not names_call:
        return sentence, tr("This is in {call}.", call=inspector.title(call))
    return sentence, ""


def _sentence(inspector: Inspector, statement: ast.AST | None, step: int) -> tuple[str, bool]:
    """The first of: what a line printed, changed, set or decided, and else what it is.

    With it comes whether it names the line's call.
    """
    recording = inspector.recording
    who = inspector.subject(recording.call_at(step))
    if printed := recording.printed_at(step).strip():
        return tr("{who} prints {text}.", who=who, text=show(printed, _LONGEST)), True
    if changed := recording.changed_objects(step):
        return _change(recording, changed[0], step), False
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return tr("{name} is defined, for later use.", name=statement.name), False
    if assigned := _assigned(recording, step):
        return tr("Now {values}.", values=", ".join(assigned[:3])), False
    if recording.kind_at(step) == BACK or statement is None:
        return tr("{who} goes on after its call.", who=who), True
    if isinstance(statement, ast.If | ast.While):
        test, entered = _code(statement.test), _enters(inspector, statement, step)
        if entered is None:
            return tr("{who} tests whether {test}.", who=who, test=test), True
        if entered:
            return tr("“{test}” is true.", test=test), False
        return tr("“{test}” is false.", test=test), False
    if isinstance(statement, ast.For) and _enters(inspector, statement, step) is False:
        return tr("The loop over {items} is finished.", items=_code(statement.iter)), False
    if isinstance(statement, ast.Return) and statement.value:
        result = _code(statement.value)
        return tr("{who} works out its result, {expression}.", who=who, expression=result), True
    return tr("{who} comes to “{code}”.", who=who, code=_code(head_of(statement)).rstrip(":")), True


def _assigned(recording: Recording, step: int) -> list[str]:
    """What a step set in its own call, as `col = 3`."""
    scope = recording.scope_at(step)
    return [
        f"{recording.names[name]} = {short_text(recording, word, step, _LONGEST)}"
        for name, word in recording.variables(scope, step).items()
        if recording.assignments(scope, name, step, step)
        if recording.shallow(word, step) != Other("")
    ]


def _change(recording: Recording, word: Word, step: int) -> str:
    """How an object was changed in place."""

    def text(part: Word) -> str:
        return short_text(recording, part, step, _LONGEST)

    name, now = _name_of(recording, word, step), text(word)
    old, new = (recording.shallow(word, at) for at in (step - 1, step))
    if new.keyed:
        if added := set(new.pairs) - set(old.pairs):
            key, value = added.pop()
            place = _part_of(recording, name, new, key, step)
            return tr("{place} becomes {value}.", place=place, value=text(value))
    elif abs(len(new.items) - len(old.items)) == 1:
        short, long = sorted((old.items, new.items), key=len)
        odd = long[-1] if long[:-1] == short else next(iter(set(long) - set(short)), None)
        if odd is not None and long is new.items:
            return tr("{name} gains {item}, and is now {now}.", name=name, item=text(odd), now=now)
        if odd is not None:
            return tr("{name} loses {item}, and is now {now}.", name=name, item=text(odd), now=now)
    elif is_sequence(new) and len(new.items) == len(old.items):
        cells = [at for at, item in enumerate(new.items) if item != old.items[at]]
        if len(cells) == 1:
            place = f"{name}[{cells[0]}]"
            return tr("{place} becomes {value}.", place=place, value=text(new.items[cells[0]]))
    return tr("{name} is now {now}.", name=name, now=now)


def _name_of(recording: Recording, word: Word, step: int) -> str:
    """What the running call would write for an object: `path`, `grid[2]`, or else its value."""
    words = names_in_reach(recording, recording.call_at(step), step)
    if name := next((name for name in words if words[name] == word), ""):
        return name
    for name, outer in words.items():
        holder = recording.shallow(outer, step)
        if is_sequence(holder) and holder.items.count(word) == 1:
            return f"{name}[{holder.items.index(word)}]"
        if type(holder) is ContainerSnapshot and holder.keyed and word in holder.members:
            return _part_of(recording, name, holder, {v: k for k, v in holder.pairs}[word], step)
    return short_text(recording, word, step - 1, _LONGEST // 2)


def _part_of(
    recording: Recording, name: str, whole: ContainerSnapshot, key: Word, step: int
) -> str:
    """An attribute of an object or an entry of a dict: `node.next`, `pegs['A']`."""
    if has_attributes(whole):
        return f"{name}.{recording.shallow(key, step)}"
    return f"{name}[{short_text(recording, key, step, _LONGEST)}]"


def _enters(inspector: Inspector, block: ast.If | ast.While | ast.For, step: int) -> bool | None:
    """Whether a block is entered after its first line, if the next step tells."""
    recording, body = inspector.recording, block.body
    kind, line = recording.kind_at(step + 1), recording.line_at(step + 1)
    same_call = recording.call_at(step + 1) == recording.call_at(step)
    if not same_call or kind not in (LINE, RETURN):
        return None
    if isinstance(inspector.expressions.statement(line), ast.ExceptHandler):
        return None
    if inspector.expressions.statement(body[0].lineno) is not body[0]:  # `if n < 2: return n`
        return False if kind == LINE and isinstance(body[-1], ast.Return) else None
    return body[0].lineno <= line <= (body[-1].end_lineno or line)


def _code(node: ast.AST) -> str:
    return cut_middle(" ".join(ast.unparse(node).split("\n")).strip(), _LONGEST)
