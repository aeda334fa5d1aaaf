"""An answer without the lines that only try it out: its prints, questions and tests."""

import ast
import symtable
from collections.abc import Iterable, Iterator, Mapping

from queens_gui.tracing.syntax.nodes import every

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def trimmed(source: str, function: str) -> str:
    """The statements that a function depends on, each on its own line number. The rest is blank.

    What stands under `if __name__ == "__main__"` counts as the top level.
    """
    tree = ast.parse(source)
    guards = {outer: body for outer in tree.body if (body := _under_main_guard(outer))}
    statements = [inner for outer in tree.body for inner in guards.get(outer, [outer])]
    needed = _needed(statements, function)
    lines = {line for statement in needed for line in _lines(statement)}
    for guard, body in guards.items():
        if needed.intersection(body):
            lines.update(range(guard.lineno, body[0].lineno))
    for statement in (*statements, *reversed(statements)):  # a line is kept or left out whole
        if lines.intersection(_lines(statement)):
            lines.update(_lines(statement))
    numbered = enumerate(source.split("\n"), 1)
    return "\n".join(text if line in lines else "" for line, text in numbered)


def _under_main_guard(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.If(test=test, body=body, orelse=[]) if "__name__" in _names(ast.walk(test)):
            return body
    return []


def _needed(statements: list[ast.stmt], function: str) -> set[ast.stmt]:
    """Those that set or change the function, or a name that one of them reads."""
    definitions = {s.name: s for s in statements if isinstance(s, _DEFINITIONS)}
    changed: dict[ast.stmt, set[str]] = {}
    for statement in statements:
        if isinstance(statement, _DEFINITIONS):
            changed[statement] = {statement.name}
        elif function not in (callees := _callees(statement, definitions)):
            run = [statement, *(definitions[name] for name in callees if name in definitions)]
            changed[statement] = _set_by(statement).union(*map(_changed_in_place, run))
    names, needed = {function, "*"}, set[ast.stmt]()
    while more := {s for s in changed if changed[s] & names} - needed:
        needed |= more
        names.update(*map(_global_names, more))
    return needed


def _callees(statement: ast.stmt, definitions: Mapping[str, ast.stmt]) -> list[str]:
    """The global names that are called as a statement runs, directly or not."""
    names = list(_names(call.func for call in _calls_made(statement)))
    for definition in (definitions[name] for name in names if name in definitions):
        called = _names(call.func for call in every(ast.Call, definition))
        names += called.intersection(_global_names(definition)).difference(names)
    return names


def _calls_made(node: ast.AST) -> Iterator[ast.Call]:
    """The calls in a statement, but for those in a function that it only defines."""
    if isinstance(node, ast.Call):
        yield node
    if not isinstance(node, ast.FunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _calls_made(child)


def _set_by(statement: ast.stmt) -> set[str]:
    """The names that a statement binds. "*" stands for an import that may matter to any name."""
    imports = every(ast.ImportFrom, statement)
    if any(i.module == "__future__" or i.names[0].name == "*" for i in imports):
        return {"*"}
    symbols = _symbols(statement).get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def _changed_in_place(statement: ast.stmt) -> set[str]:
    """The global names in `memo[0] = 1`, `table.append(1)` and `global count; count = 0`."""
    targets = [node for node in ast.walk(statement) if type(vars(node).get("ctx")) is ast.Store]
    calls = (line.value for line in every(ast.Expr, statement) if isinstance(line.value, ast.Call))
    targets += [call.func for call in calls if isinstance(call.func, ast.Attribute)]
    return _names(map(_base, targets)) & set(_global_names(statement))


def _base(node: ast.AST) -> ast.AST:
    return _base(node.value) if isinstance(node, ast.Attribute | ast.Subscript) else node


def _names(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _symbols(statement: ast.stmt) -> symtable.SymbolTable:
    return symtable.symtable(ast.unparse(statement), "answer", "exec")


def _global_names(statement: ast.stmt) -> Iterator[str]:
    tables = [_symbols(statement)]
    for table in tables:
        yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
        tables += table.get_children()


def _lines(statement: ast.stmt) -> range:
    first = min(node.lineno for node in (statement, *vars(statement).get("decorator_list", ())))
    return range(first, (statement.end_lineno or first) + 1)
