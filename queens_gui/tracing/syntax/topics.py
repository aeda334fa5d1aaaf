"""What a program's text is about: queens, their diagonals, symmetry or chance."""

import ast
import re

from queens_gui.tracing.syntax.nodes import every, last_name, names_read

_QUEEN = re.compile(r"""(?i:queen|reina|rainha|ферз)|皇后|[♛♕]|NQ|['"] ?Q ?['"]""")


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
