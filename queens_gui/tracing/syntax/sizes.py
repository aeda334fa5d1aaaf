"""Finding the size of the board in a program's text, and putting another in its place."""

import ast
from collections import Counter
from collections.abc import Iterator

from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tracing.syntax.nodes import every, last_name

_COMMON = 3
"""Numbers up to this one stand in a program for many other reasons."""


def stated_size(tree: ast.Module) -> int | None:
    """The first number in the text that looks like the size."""
    numbers = (_number(setting) or 0 for setting in _settings(tree))
    return next((number for number in numbers if _COMMON < number <= MAX_SIZE), None)


def with_size(source: str, old: int, new: str, as_a_user: bool = False) -> str | None:
    """The text with `new` for the size `old`, on the same lines, or None if it has no such size.

    A user changes the size where it is set, and leaves any number that only repeats it.
    """
    tree = ast.parse(source)
    settings = [node for node in _settings(tree) if _number(node) == old]
    numbers = {node for node in every(ast.Constant, tree) if _number(node) == old}
    if old <= _COMMON:
        numbers, settings = set(), settings[:1]
    elif settings and as_a_user:
        numbers.difference_update(*map(ast.walk, _reach(tree, settings)))
    elif settings:
        numbers.difference_update(_bounds(tree))
    if not (changes := dict.fromkeys([*settings, *numbers], new)):
        return None
    boards = dict(_blank_boards(tree, old, new, changes))
    rewritten = {part for board in boards for part in ast.walk(board)}
    return _replaced(source, {node: new for node in changes if node not in rewritten} | boards)


def _reach(tree: ast.Module, settings: list[ast.expr]) -> list[ast.AST]:
    """The parts that could use the size by name: all, or else the functions that are handed it."""
    assignments: list[ast.Assign | ast.AnnAssign]
    assignments = [*every(ast.Assign, tree), *every(ast.AnnAssign, tree)]
    if any(assignment.value in settings for assignment in assignments):
        return [tree]
    return [function for function in every(ast.FunctionDef, tree) if function.args.args]


def _bounds(tree: ast.Module) -> list[ast.AST]:
    """Beside a named size, the 4 of `if n < 4` is no size."""
    tests = every(ast.Compare, tree)
    loose = (test for test in tests if not isinstance(test.ops[0], ast.Eq | ast.NotEq | ast.GtE))
    return [part for test in loose for part in test.comparators]


def depends_on_size(source: str, size: int) -> bool:
    """Whether the text has numbers that were worked out from its size, such as 7 and 15 from 8."""
    derived = {size - 1, size + 1, 2 * size - 2, 2 * size - 1, 2 * size, size**2, 2**size - 1}
    numbers = {_number(node) or 0 for node in every(ast.Constant, ast.parse(source))}
    return any(number > _COMMON + 1 for number in derived.intersection(numbers) - {size})


def _number(node: ast.AST) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def _settings(tree: ast.Module) -> list[ast.expr]:
    """The values of names that are set only once, then arguments and defaults of own functions."""
    stores = Counter(
        last_name(node) for node in ast.walk(tree) if type(getattr(node, "ctx", None)) is ast.Store
    )
    functions = list(every(ast.FunctionDef, tree))
    own = {node.name for node in functions} | {node.name for node in every(ast.ClassDef, tree)}
    found = [
        node.value for node in every(ast.Assign, tree) if stores[last_name(node.targets[0])] == 1
    ]
    found += [node.value for node in every(ast.AnnAssign, tree) if node.value]
    for call in every(ast.Call, tree):
        if last_name(call.func) in own:
            found += [*call.args, *(keyword.value for keyword in call.keywords)]
    found += [default for function in functions for default in function.args.defaults]
    return found + [node.value for node in every(ast.Assign, tree) if node.value not in found]


def _blank_boards(
    tree: ast.Module, old: int, new: str, changes: dict[ast.expr, str]
) -> Iterator[tuple[ast.expr, str]]:
    """Each empty row or grid that is written out cell by cell, and its form for another size."""

    def resized(node: ast.expr) -> str | None:
        if isinstance(node, ast.Constant | ast.UnaryOp):
            return changes.get(node) or ast.unparse(node)  # the size itself may mean "no queen"
        if not isinstance(node, ast.List):
            return None
        cells = set(map(resized, node.elts))
        if len(node.elts) != old or old < 2 or len(cells) > 1 or None in cells:
            return None
        return f"[{cells.pop()} for _ in range({new})]"

    lists = list(every(ast.List, tree))
    rows = {row for grid in lists for row in grid.elts}
    return ((node, text) for node in lists if node not in rows and (text := resized(node)))


def _replaced(source: str, changes: dict[ast.expr, str]) -> str:
    lines = [line.encode() for line in source.split("\n")]  # columns count bytes
    for node in sorted(changes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        # The line breaks of a list go before its last bracket, so that no later line moves.
        text = changes[node][:-1] + "\n" * (last - first) + changes[node][-1]
        whole = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = whole.split(b"\n")
    return b"\n".join(lines).decode()
