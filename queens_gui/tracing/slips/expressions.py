"""The ways in which an expression may be a slip for another."""

import ast
from collections.abc import Iterator

from queens_gui.tracing.answer.truth import SMALLEST
from queens_gui.tracing.slips.request import SIZE
from queens_gui.tracing.syntax.nodes import last_name

COPY = "__copy__"
"""The name of a function that copies a list and the lists inside it."""

_ALIKE: tuple[tuple[type[ast.AST], ...], ...] = (
    (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub, ast.Mult),
    (ast.Div, ast.FloorDiv, ast.Mod),
    (ast.LShift, ast.RShift),
    (ast.BitOr, ast.BitAnd, ast.BitXor),
)
_CONFUSED = {"any": "all", "min": "max", "append": "extend", "add": "remove"}
_CONFUSED |= {other: name for name, other in _CONFUSED.items()}
_KEEP_NOTHING = ("range", "len", "abs", "print")


def other_operators(operator: ast.AST) -> list[ast.AST]:
    alike = next((group for group in _ALIKE if type(operator) in group), ())
    return [kind() for kind in alike if kind is not type(operator)]


def likely_variants(node: ast.expr, parent: ast.AST) -> Iterator[str]:
    """Another constant, a missing or extra `not`, `abs` or copy, or one term too many."""
    text, is_called = f"({ast.unparse(node)})", getattr(parent, "func", None) is node
    match node:
        case ast.Constant(value=bool() | None):
            yield from {"True", "False"} - {str(node.value)}
        case ast.Constant(value=int(number)):
            yield from (str(number + 1), str(number - 1))
            if number >= SMALLEST:
                yield SIZE
        case ast.UnaryOp(operand=only) | ast.Call(func=ast.Name(id="abs"), args=[only]):
            yield ast.unparse(only)
        case ast.BinOp(left=left, op=ast.Sub(), right=right):
            yield from (f"abs{text}", f"({ast.unparse(right)}) - ({ast.unparse(left)})")
        case ast.Subscript(value=ast.Subscript(value=grid, slice=row), slice=col):
            yield "{}[{}][{}]".format(*map(ast.unparse, (grid, col, row)))
        case ast.Attribute(attr="copy" | "pop") if not is_called:
            yield f"{text}()"
        case ast.BoolOp(values=terms):
            yield from map(ast.unparse, terms)
    if is_called and (name := last_name(node)) in _CONFUSED:
        yield ast.unparse(node).removesuffix(name) + _CONFUSED[name]
    if getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp):
        yield f"not {text}"
    if _may_be_shared(node, parent):
        yield f"{COPY}{text}"


def bounds(node: ast.expr, parent: ast.AST) -> Iterator[str]:
    """One more or one less, for an argument, an index, a factor or a side of a comparison."""
    is_argument = isinstance(parent, ast.Call) and node in parent.args
    is_index = isinstance(parent, ast.Slice) or getattr(parent, "slice", None) is node
    may_be_number = isinstance(node, ast.Name | ast.Attribute | ast.BinOp) or (
        isinstance(node, ast.Call) and last_name(node.func) == "len"
    )
    is_factor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mult)
    is_side = is_factor or isinstance(parent, ast.Compare | ast.Assign)
    if may_be_number and (is_argument or is_index or is_side):
        yield from (f"({ast.unparse(node)}) + 1", f"({ast.unparse(node)}) - 1")


def _may_be_shared(node: ast.expr, parent: ast.AST) -> bool:
    """Whether a list may be stored or handed on here, or a grid made of one row."""
    if isinstance(node, ast.BinOp):
        return isinstance(node.op, ast.Mult) and ast.List in (type(node.left), type(node.right))
    if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call):
        return False
    if isinstance(parent, ast.Call):
        return node in parent.args and last_name(parent.func) not in _KEEP_NOTHING
    return isinstance(parent, ast.Yield | ast.Return | ast.List | ast.Assign)
