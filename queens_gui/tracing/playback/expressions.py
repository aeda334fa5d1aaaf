"""The expression that a call waits in, with what is known so far filled in: `2 + ▢`."""

import ast
import copy
import operator
import pickle
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from queens_gui.tracing.playback.values import short_text
from queens_gui.tracing.recorder.log import BACK, RETURN, site
from queens_gui.tracing.recording.recording import Recording
from queens_gui.tracing.recording.snapshots import has_attributes, is_sequence
from queens_gui.tracing.syntax.nodes import every, last_name
from queens_gui.tutor.scene import GAP
from queens_gui.tutor.wording import cut_middle

_LONGEST_VALUE = 16
_MOST_EARLIER = 12
"""The earlier calls of one statement that are looked for."""
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_UNKNOWN = object()


class Expressions:
    """A program's statements and calls, found by their lines and sites."""

    def __init__(self, recording: Recording, source: str) -> None:
        self._recording, self._source = recording, source
        # These look through the syntax, and every call from one place asks the same.
        self._telling_part, self._repeated = cache(_telling_part), cache(_repeated_sites)
        self._bound_inside = cache(_bound_inside)

    def statement(self, line: int) -> ast.AST | None:
        """The statement or `except` that starts on a line."""
        return self._statements.get(line)

    def waiting_for(self, call: int, filling: str = GAP) -> str:
        """What a call's caller waits in, with `filling` in the call's place.

        It is "" if the call is a whole statement or test, or is made by Python, as `map` does.
        """
        if not self._is_written(call):
            return ""
        recording = self._recording
        node, statement = self._calls[recording.sites[call]]
        if (part := self._telling_part(statement, node)) is None:
            return ""
        texts = self._earlier_results(call, statement) | {_site(node): filling}
        filler = _Filler(recording, call, texts, self._changeable | self._bound_inside(statement))
        copied = pickle.loads(pickle.dumps(part))  # many times as quick as `deepcopy`
        return ast.unparse(filler.visit(copied)).rstrip(": \n")

    def _is_written(self, call: int) -> bool:
        """Whether the text makes a call by its function's name."""
        found = self._calls.get(self._recording.sites[call])
        return bool(found and last_name(found[0].func) == self._recording.function(call).name)

    def _earlier_results(self, call: int, statement: ast.AST) -> dict[int, str]:
        """The results, by site, of the calls that this run of a statement has already made."""
        recording, texts = self._recording, {}
        step, caller = recording.firsts[call] - 1, recording.callers[call]
        for _ in range(_MOST_EARLIER):
            other = recording.call_at(step)
            if other == caller and recording.kind_at(step) == BACK:
                step -= 1
            elif recording.callers[other] == caller and recording.kind_at(step) == RETURN:
                if self._is_written(other):
                    result = short_text(recording, recording.result(other), step, _LONGEST_VALUE)
                    texts[recording.sites[other]] = result
                step = recording.firsts[other] - 1
        repeated = self._repeated(statement)
        return {place: text for place, text in texts.items() if place not in repeated}

    @cached_property
    def _tree(self) -> ast.Module:
        return ast.parse(self._source)

    @cached_property
    def _statements(self) -> dict[int, ast.AST]:
        found = (n for n in ast.walk(self._tree) if isinstance(n, ast.stmt | ast.ExceptHandler))
        return {node.lineno: node for node in reversed(list(found))}

    @cached_property
    def _calls(self) -> dict[int, tuple[ast.Call, ast.stmt]]:
        """Each call with its innermost statement, by its site."""
        return {
            _site(call): (call, statement)
            for statement in every(ast.stmt, self._tree)
            for call in every(ast.Call, head_of(statement))
        }

    @cached_property
    def _changeable(self) -> set[str]:
        """The variables that another call can change while their own waits."""
        declared = (n for n in ast.walk(self._tree) if isinstance(n, ast.Global | ast.Nonlocal))
        return {name for declaration in declared for name in declaration.names}


def head_of(statement: ast.AST, **parts: ast.AST) -> ast.AST:
    """A statement without the blocks inside it, and perhaps with other `parts`."""
    head = copy.copy(statement)
    blocks = {"body", "orelse", "handlers", "finalbody", "cases"}.intersection(head._fields)
    vars(head).update({block: [] for block in blocks}, **parts)
    return head


def _telling_part(statement: ast.stmt, call: ast.Call) -> ast.AST | None:
    """The expression that a call is part of, or its statement if the call is all of that."""
    for field in ("test", "value", "iter"):
        whole = getattr(statement, field, None)
        while isinstance(whole, ast.IfExp) and call not in ast.walk(whole.test):
            whole = whole.body if call in ast.walk(whole.body) else whole.orelse
        if field == "test" and isinstance(whole, ast.BoolOp) and whole.values[-1] is call:
            whole = call  # all before it has been passed
        if whole is call:
            is_used = field != "test" and not isinstance(statement, ast.Expr)
            return head_of(statement, **{field: call}) if is_used else None
        if isinstance(whole, ast.expr) and call in ast.walk(whole):
            return whole
    return head_of(statement)


class _Filler(ast.NodeTransformer):
    """Puts texts in place of calls, and numbers and strings in place of what is known."""

    def __init__(
        self, recording: Recording, call: int, texts: dict[int, str], unknown: set[str]
    ) -> None:
        self._recording, self._texts = recording, texts
        self._step, self._gap = recording.firsts[call] - 1, recording.sites[call]
        words = recording.named_variables(recording.scopes[recording.callers[call]], self._step)
        self._words = {name: word for name, word in words.items() if name not in unknown}

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Call) and _site(node) in self._texts:
            return ast.Name(self._texts[_site(node)])
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return node
        if isinstance(value := self._value(node), int | float | str):
            return ast.Name(cut_middle(repr(value), _LONGEST_VALUE))
        return self.generic_visit(node)

    def _value(self, node: ast.AST) -> Any:
        match node:
            case ast.Constant(value=int() as number):
                return number
            case ast.Name(id=name) if name in self._words:
                return self._held(self._words[name])
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                a, b = self._value(left), self._value(right)
                if type(a) is type(b) is int and (b or type(op) not in (ast.FloorDiv, ast.Mod)):
                    return _ARITHMETIC[type(op)](a, b)
            case ast.Subscript(whole, index):
                return self._item(self._value(whole), self._value(index), node)
            case ast.Attribute(whole, name) if self._is_worked_out(node):
                if has_attributes(owner := self._value(whole)):
                    held = {self._held(key): word for key, word in owner.pairs}
                    return self._held(held[name]) if name in held else _UNKNOWN
        return _UNKNOWN

    def _item(self, whole: Any, index: Any, node: ast.expr) -> Any:
        if type(whole) is str and type(index) is int and 0 <= index < len(whole):
            return whole[index]
        if is_sequence(whole) and self._is_worked_out(node) and index in range(len(whole.items)):
            return self._held(whole.items[int(index)])
        return _UNKNOWN

    def _is_worked_out(self, node: ast.expr) -> bool:
        """Whether it comes before the call. What comes after may yet be changed by that."""
        return _site(node) < self._gap

    def _held(self, word: int) -> Any:
        return self._recording.shallow(word, self._step)


def _site(node: ast.expr) -> int:
    return site(node.end_lineno, node.end_col_offset)


def _repeated_sites(statement: ast.AST) -> set[int]:
    """The sites of the calls that one run of a statement may make many times."""
    kinds = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp | ast.Lambda
    loops = (node for node in ast.walk(head_of(statement)) if isinstance(node, kinds))
    return {_site(call) for loop in loops for call in every(ast.Call, loop)}


def _bound_inside(statement: ast.AST) -> set[str]:
    """The names to which a comprehension, a lambda or `:=` gives a value of its own."""
    head = head_of(statement)
    targets = [n.target for n in ast.walk(head) if isinstance(n, ast.comprehension | ast.NamedExpr)]
    names = {name.id for target in targets for name in every(ast.Name, target)}
    return names | {parameter.arg for parameter in every(ast.arg, head)}
