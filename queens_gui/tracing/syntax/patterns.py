"""What the text of a program shows, where a recording cannot tell."""

import ast
import re

from queens_gui.tracing.syntax.nodes import (
    every,
    last_name,
    loops,
    names_read,
    names_set,
    parameters,
)

_QUEEN = re.compile(r"""(?i:queen|reina|rainha|ферз)|皇后|[♛♕]|NQ|['"] ?Q ?['"]""")


def closed_loops(tree: ast.Module) -> set[int]:
    """The lines of the `while` loops that use nothing imported, and so wait for no clock."""
    imported = {(a.asname or a.name).partition(".")[0] for a in every(ast.alias, tree)}
    functions = list(every(ast.FunctionDef, tree))
    while more := {f.name for f in functions if names_read(f.body) & imported} - imported:
        imported |= more
    return {loop.lineno for loop in every(ast.While, tree) if not names_read([loop]) & imported}


def sleeping_loops(tree: ast.Module) -> set[int]:
    """The lines of the `while` loops that sleep."""
    return {loop.lineno for loop in every(ast.While, tree) if "sleep" in names_read([loop])}


def uses_chance(tree: ast.Module) -> bool:
    imported = (node.module for node in every(ast.ImportFrom, tree))
    return "random" in {*imported, *names_read([tree])}


def is_about_queens(source: str, tree: ast.Module) -> bool:
    """Whether the text speaks of queens, draws one, or tests their diagonals."""
    return bool(_QUEEN.search(source)) or tests_diagonals(tree)


def speaks_of_symmetry(source: str) -> bool:
    return bool(re.search("unique|fundamental|canonical|symmetr|rotat|mirror", source, re.I))


def tests_diagonals(tree: ast.Module) -> bool:
    """Whether it adds and subtracts two names, shifts bits both ways, or compares distances."""
    texts = {ast.unparse(node) for node in every(ast.BinOp, tree)}
    if any(re.fullmatch(r"\w+ - \D\w*", t) and t.replace("-", "+") in texts for t in texts):
        return True
    if all(any(text.endswith(shift) for text in texts) for shift in ("<< 1", ">> 1")):
        return True
    return any(
        _is_diagonal(test.left)
        and (_is_distance(test) or any(map(_is_diagonal, ast.walk(test.comparators[0]))))
        for test in every(ast.Compare, tree)
    )


def _is_distance(test: ast.Compare) -> bool:
    """Whether the `abs` of something is looked for among variables, as in `in (0, gap)`."""
    exact = isinstance(test.ops[0], ast.Eq | ast.NotEq | ast.In | ast.NotIn)
    return exact and isinstance(test.left, ast.Call) and bool(names_read(test.comparators))


def _is_diagonal(node: ast.AST) -> bool:
    """Whether it is a sum or a difference of two variables, or the `abs` of one."""
    if isinstance(node, ast.Call) and last_name(node.func) == "abs" and node.args:
        node = node.args[0]
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Add | ast.Sub):
        return False
    return ast.Constant not in (type(node.left), type(node.right))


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
