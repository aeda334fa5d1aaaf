"""The statements that may be missing from a function, made from what it does have."""

import ast
from collections.abc import Iterator

from queens_gui.tracing.slips.expressions import COPY
from queens_gui.tracing.slips.statements import Block
from queens_gui.tracing.syntax.nodes import calls_to, every, names_never_set, names_set, parameters

_MARKS = ("0", "1", "-1", "True", "False", "None", "'Q'", "'.'", "' '", "'-'", "'_'")
_WAYS_OUT = ("return", "return True", "return False", "return 0", "return 1", "break", "continue")
_OPPOSITE_METHODS = {"add": "remove", "remove": "add", "discard": "add", "append": "remove"}
_OPPOSITE_SIGNS = {ast.Add: "-=", ast.Sub: "+=", ast.BitOr: "^=", ast.BitXor: "^="}


def missing(block: Block, at: int, function: ast.FunctionDef, tree: ast.Module) -> Iterator[str]:
    """What may be missing before `block[at]`, or at the end of a block of a function."""
    calls = [n for n, statement in enumerate(block) if calls_to(function.name, statement)]
    if calls:  # a queen is placed before the call and taken back after: one half shows the other
        for statement in block[: calls[0]] if at > calls[0] else block[calls[0] :]:
            yield from _opposites(statement, function)
    here = block[at] if at < len(block) else None
    if block is function.body and (at == 0 or isinstance(here, ast.Pass | ast.For | ast.While)):
        yield from _beginnings(function, tree)
    if not here or isinstance(here, ast.Return | ast.Continue | ast.Pass):
        yield from _endings(function, tree)
    if not calls_to(function.name, function) and block is not function.body:
        yield from _own_calls(function)


def _loop_variables(function: ast.FunctionDef) -> list[str]:
    return [
        loop.target.id for loop in every(ast.For, function) if isinstance(loop.target, ast.Name)
    ]


def _counters(node: ast.AST) -> list[str]:
    """The variables that are added to, start at 0, or are tested by a `while`."""
    targets: list[ast.expr] = [change.target for change in every(ast.AugAssign, node)]
    targets += [a.targets[0] for a in every(ast.Assign, node) if ast.unparse(a.value) == "0"]
    targets += [name for loop in every(ast.While, node) for name in every(ast.Name, loop.test)]
    return sorted({ast.unparse(t) for t in targets if isinstance(t, ast.Name | ast.Attribute)})


def _opposites(statement: ast.stmt, function: ast.FunctionDef) -> Iterator[str]:
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr=verb), args=items)):
            name = ast.unparse(owner)
            if verb == "pop":
                yield from (f"{name}.append({col})" for col in _loop_variables(function))
            elif verb in _OPPOSITE_METHODS and items:
                yield f"{name}.{_OPPOSITE_METHODS[verb]}({ast.unparse(items[0])})"
                yield f"{name}.pop()"
        case ast.Assign(targets=[ast.Subscript(), *_] as cells) | ast.Delete(targets=cells):
            assigned = " = ".join(map(ast.unparse, cells))
            yield from (f"{assigned} = {mark}" for mark in (*_MARKS, *_loop_variables(function)))
            yield f"del {ast.unparse(cells[0])}"
        case ast.AugAssign(target=target, op=sign, value=value) if type(sign) in _OPPOSITE_SIGNS:
            yield f"{ast.unparse(target)} {_OPPOSITE_SIGNS[type(sign)]} {ast.unparse(value)}"


def _beginnings(function: ast.FunctionDef, tree: ast.Module) -> Iterator[str]:
    """A declaration, or the first value of a variable."""
    for name in _counters(function):
        yield from (f"global {name}", f"nonlocal {name}", f"{name} = 0")
    for name in sorted(names_never_set(tree)):
        yield from (f"{name} = {start}" for start in ("[]", "set()", "[[]]"))


def _endings(function: ast.FunctionDef, tree: ast.Module) -> Iterator[str]:
    """A way out, a step of a counter, or the keeping of a solution."""
    yield from _WAYS_OUT
    for name in _counters(function):
        yield from (f"return {name}", f"{name} += 1", f"{name} -= 1")
    lists = {
        ast.unparse(a.targets[0]) for a in every(ast.Assign, tree) if ast.unparse(a.value) == "[]"
    }
    boards = {ast.unparse(cell.value) for cell in every(ast.Subscript, function)}
    yield from (f"return {name}" for name in sorted(lists))
    for board in sorted(boards.union(names_set(function), parameters(function))):
        yield from (f"{name}.append({COPY}({board}))" for name in sorted(lists - {board}))


def _own_calls(function: ast.FunctionDef) -> Iterator[str]:
    """The call for the next row: with the same arguments, or with one of them moved on."""
    names = parameters(function)
    callee = f"self.{function.name}" if names[:1] == ["self"] else function.name
    names = [name for name in names if name != "self"]
    for moved in (None, *names):
        call = f"{callee}({', '.join(f'{name} + 1' if name == moved else name for name in names)})"
        yield from (call, f"if {call}: return True", f"yield from {call}")
        yield from (f"{name} += {call}" for name in _counters(function))
