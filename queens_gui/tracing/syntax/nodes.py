"""Finding nodes and names in a syntax tree."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import TypeVar

_Node = TypeVar("_Node", bound=ast.AST)


def every(kind: type[_Node], within: ast.AST) -> Iterator[_Node]:
    return (node for node in ast.walk(within) if isinstance(node, kind))


def loops(within: ast.AST) -> list[ast.AST]:
    return [n for n in ast.walk(within) if isinstance(n, ast.For | ast.While | ast.comprehension)]


def last_name(node: ast.AST) -> str:
    """`b` for both `b` and `a.b`, and "" for anything else."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def calls_to(name: str, within: ast.AST) -> list[ast.Call]:
    return [call for call in every(ast.Call, within) if last_name(call.func) == name]


def parameters(function: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in function.args.args]


def modules_imported(tree: ast.Module) -> list[str]:
    """The first part of each imported module's name."""
    names = [alias.name for statement in every(ast.Import, tree) for alias in statement.names]
    names += [statement.module for statement in every(ast.ImportFrom, tree) if statement.module]
    return [name.partition(".")[0] for name in names]


def names_set(within: ast.AST) -> set[str]:
    return {name.id for name in every(ast.Name, within) if isinstance(name.ctx, ast.Store)}


def names_read(nodes: Iterable[ast.AST]) -> set[str]:
    return {
        last_name(part)
        for node in nodes
        for part in ast.walk(node)
        if isinstance(part, ast.Name | ast.Attribute) and isinstance(part.ctx, ast.Load)
    }


def names_never_set(tree: ast.Module) -> set[str]:
    """The names that a program uses, and can only have from an `import *`."""
    known = names_set(tree) | {*dir(builtins), "__file__"}
    known |= {getattr(n, "asname", None) or getattr(n, "name", "") for n in ast.walk(tree)}
    return {name.id for name in every(ast.Name, tree)} - known
