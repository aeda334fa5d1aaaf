"""How far a half-written search has come, and what is next."""

import ast

from queens_gui.i18n import Message, defer
from queens_gui.tracing.syntax.nodes import calls_to, every, last_name, loops, names_read


def search_function(tree: ast.Module) -> ast.FunctionDef | None:
    """The function that is meant to search: it calls itself, tries squares, or is still empty."""
    functions = list(every(ast.FunctionDef, tree))
    likeliest = [
        *(f for f in _self_callers(tree).values() if loops(f)),
        *(f for f in functions if tries_squares(f, tree)),
        *_self_callers(tree).values(),
        *(f for f in functions if not loops(f) and (has_base_case(f) or _is_empty(f))),
    ]
    return next(iter(likeliest), None)


def tries_squares(function: ast.FunctionDef, tree: ast.Module) -> bool:
    """Whether a function has a loop in which it calls itself, or asks one of the program's own."""
    own = {other.name for other in every(ast.FunctionDef, tree)}
    tests = (node.test for loop in loops(function) for node in every(ast.If, loop))
    asks = any(last_name(call.func) in own for test in tests for call in every(ast.Call, test))
    return asks or bool(loops(function) and function.name in _self_callers(tree))


def is_never_called(function: ast.FunctionDef, tree: ast.Module) -> bool:
    """Whether a function of the file's top level is named nowhere outside itself."""
    others = [statement for statement in tree.body if statement is not function]
    return function in tree.body and function.name not in names_read(others)


def next_step(function: ast.FunctionDef, tree: ast.Module) -> Message | None:
    """The first thing that is still to be written, if any."""
    if not has_base_case(function):
        # Translators: In this file, {name} is the name of a function.
        step = defer("Next, give {name} a base case: what happens once every row has a queen?")
    elif not loops(function):
        step = defer("Next, give {name} a loop over the columns of its row.")
    elif function.name not in _self_callers(tree):
        step = defer(
            "{name} never calls itself yet: once a queen is placed, call it for the next row."
        )
    else:
        return None
    return step.given(name=function.name)


def has_base_case(function: ast.FunctionDef) -> bool:
    return any(isinstance(statement, ast.If) for statement in function.body)


def _self_callers(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """The functions that hold a call to themselves, by name."""
    return {f.name: f for f in every(ast.FunctionDef, tree) if calls_to(f.name, f)}


def _is_empty(function: ast.FunctionDef) -> bool:
    return not any(every(ast.Name, ast.Module(function.body, [])))
