"""Which of a program's `while` loops may be waiting for something, and which cannot be."""

import ast

from queens_gui.tracing.syntax.nodes import every, names_read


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
