"""Whether a program may bar some squares, by a test that looks at no other queen."""

import ast

from queens_gui.tracing.syntax.nodes import (
    every,
    last_name,
    loops,
    names_read,
    names_set,
    parameters,
)


def tests_squares(tree: ast.Module, name: str, column: str) -> bool:
    """Whether a function, or a helper that it hands its column to, has a test of the square alone.

    `col == row` is such a test. `queens[r] == col` is not, since it looks at another queen.
    """
    functions = {function.name: function for function in every(ast.FunctionDef, tree)}
    if name not in functions:
        return False
    moving = _set_in_loops(functions[name]) - {column}
    if _tests_alone(functions[name], column, moving):
        return True
    for call in every(ast.Call, functions[name]):
        helper, given = functions.get(last_name(call.func)), list(map(last_name, call.args))
        if helper and column in given and not any(_moves(part, moving) for part in call.args):
            # They are paired from the right, so that `self` is left over.
            handed = dict(zip(given[::-1], parameters(helper)[::-1], strict=False))
            if _tests_alone(helper, handed.get(column, ""), _set_in_loops(helper)):
                return True
    return False


def _set_in_loops(function: ast.FunctionDef) -> set[str]:
    return {name for loop in loops(function) for name in names_set(loop)}


def _moves(expression: ast.expr, moving: set[str]) -> bool:
    """Whether an expression may stand for another queen."""
    return bool(names_read([expression]) & moving) or any(every(ast.Subscript, expression))


def _tests_alone(function: ast.FunctionDef, column: str, moving: set[str]) -> bool:
    bounds = {part for loop in every(ast.While, function) for part in ast.walk(loop.test)}
    tests: list[ast.expr] = [
        *(test for test in every(ast.Compare, function) if not _looks_up(test)),
        *(test for test in every(ast.BinOp, function) if isinstance(test.op, ast.Mod)),
    ]
    return any(column in names_read([t]) and not (t in bounds or _moves(t, moving)) for t in tests)


def _looks_up(test: ast.Compare) -> bool:
    """True of `col in taken`, but not of `col in (0, 7)`."""
    written_out = isinstance(test.comparators[0], ast.Tuple | ast.List | ast.Set)
    return isinstance(test.ops[0], ast.In | ast.NotIn) and not written_out
