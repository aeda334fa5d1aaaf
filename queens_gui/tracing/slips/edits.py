"""Every single small edit of a program, the likeliest kinds first."""

import ast
import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from queens_gui.tracing.slips import expressions, omissions, statements
from queens_gui.tracing.slips.statements import Block
from queens_gui.tracing.syntax.nodes import every


class Edit(NamedTuple):
    """New values for some fields of a syntax tree. A list, such as a block, is refilled."""

    line: int
    changes: list[tuple[Any, str | int | slice, Any]]
    """Each is a node and a field, or a list and an index, and then the new value."""

    @contextlib.contextmanager
    def applied(self) -> Iterator[None]:
        olds = [_swap(*change) for change in self.changes]
        try:
            yield
        finally:
            for (holder, key, _), old in zip(self.changes, olds, strict=True):
                _swap(holder, key, old)


def edits_by_kind(tree: ast.Module, renames: bool) -> Iterator[list[Edit]]:
    """One list for each degree of likelihood. Ask for the next only while no edit is applied."""
    yield [*_operators(tree), *_expressions(tree, expressions.likely_variants), *_blocks(tree)]
    yield list(_expressions(tree, expressions.bounds))
    yield list(_insertions(tree))
    if renames:
        inner = (edit for function in every(ast.FunctionDef, tree) for edit in _names(function))
        yield [*_names(tree), *inner]


def _swap(holder: Any, key: str | int | slice, new: Any) -> Any:
    fields = vars(holder) if isinstance(key, str) else holder
    old, fields[key] = fields[key], new
    return old


def _refilled(block: Block, content: Block) -> tuple[Block, slice, Block]:
    return block, slice(None), content


def _parsed(text: str) -> Block:
    with contextlib.suppress(SyntaxError):
        return ast.parse(text).body
    return []


def _operators(tree: ast.Module) -> Iterator[Edit]:
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
            for other in expressions.other_operators(node.op):
                yield Edit(node.lineno, [(node, "op", other)])
        elif isinstance(node, ast.Compare):
            for at, operator in enumerate(node.ops):
                for other in expressions.other_operators(operator):
                    yield Edit(node.lineno, [(node.ops, at, other)])


def _expressions(
    within: ast.AST, variants: Callable[[ast.expr, ast.AST], Iterable[str]]
) -> Iterator[Edit]:
    for parent in ast.walk(within):
        for field, value in ast.iter_fields(parent):
            for at, node in enumerate(value if isinstance(value, list) else [value]):
                if isinstance(node, ast.expr):
                    holder, key = (value, at) if isinstance(value, list) else (parent, field)
                    for text in sorted(variants(node, parent)):
                        if new := _in_place_of(node, text):
                            yield Edit(node.lineno, [(holder, key, new)])


def _in_place_of(node: ast.expr, text: str) -> ast.expr | None:
    """An expression that is read, or assigned to, as the node is."""
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    match _parsed(f"({text})" if is_read else f"{text} = 0"):
        case [ast.Expr(value=new)] | [ast.Assign(targets=[new])]:
            return new
    return None


def _each_block(within: ast.AST) -> Iterator[Block]:
    blocks = (getattr(node, part, None) for node in ast.walk(within) for part in ("body", "orelse"))
    return (block for block in blocks if isinstance(block, list))


def _blocks(tree: ast.Module) -> Iterator[Edit]:
    for block in _each_block(tree):
        for at, statement in enumerate(block):
            for text in statements.variants(statement):
                content = [*block[:at], *_parsed(text), *block[at + 1 :]]
                yield Edit(statement.lineno, [_refilled(block, content)])
            for line, moved in statements.moves(block, at):
                yield Edit(line, [_refilled(*change) for change in moved])


def _insertions(tree: ast.Module) -> Iterator[Edit]:
    """A missing statement is put down to an idle one at its place, or else to the line before."""
    for function in every(ast.FunctionDef, tree):
        for block in filter(None, _each_block(function)):
            for at in range(len(block) + 1):
                gaps = [s.lineno for s in block[max(at - 1, 0) : at + 1] if _is_idle(s)]
                line = [*gaps, (block[at - 1].end_lineno or 0) if at else block[0].lineno][0]
                for text in dict.fromkeys(omissions.missing(block, at, function, tree)):
                    yield Edit(line, [_refilled(block, [*block[:at], *_parsed(text), *block[at:]])])


def _is_idle(statement: ast.stmt) -> bool:
    """Whether it is `pass`, or only works out a value that nothing takes."""
    value = statement.value if isinstance(statement, ast.Expr) else statement
    return isinstance(value, ast.Pass | ast.Name | ast.BinOp | ast.Compare | ast.Subscript)


def _names(scope: ast.FunctionDef | ast.Module) -> Iterator[Edit]:
    """One variable in place of another that is used nearby."""
    inner = ast.FunctionDef | ast.ClassDef
    body = ast.Module([part for part in scope.body if not isinstance(part, inner)], [])
    called = {call.func for call in every(ast.Call, body)}
    used = [name for name in every(ast.Name, body) if name not in called]
    arguments = scope.args.args if isinstance(scope, ast.FunctionDef) else []
    names = {name.id for name in used} | {argument.arg for argument in arguments}
    for name in used:
        yield from (Edit(name.lineno, [(name, "id", other)]) for other in sorted(names - {name.id}))
    for argument in arguments:
        yield from (Edit(argument.lineno, [(argument, "arg", other)]) for other in sorted(names))
