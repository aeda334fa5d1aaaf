"""Guessing the call for a file that only defines functions or a class."""

import ast
from ast import FunctionDef
from itertools import dropwhile

from queens_gui.tracing.syntax.nodes import calls_to, every, last_name, names_read


def guess_call(tree: ast.Module, size: int) -> str | None:
    """A call that would start the search, or None if the file makes a call of its own."""
    graph = _CallGraph(tree)
    functions = graph.functions
    if not functions or graph.starts_itself():
        return None
    entry = max(functions, key=graph.fitness_as_entry)
    call = f"{entry.name}({_arguments(entry, functions, size)})"
    if not (owner := graph.owners.get(entry)):
        return call
    if constructor := next((c for c in graph.constructors if c in owner.body), None):
        return f"{owner.name}({_arguments(constructor, functions, size)}).{call}"
    has_field = any(isinstance(line, ast.AnnAssign) and not line.value for line in owner.body)
    return f"{owner.name}({size if has_field else ''}).{call}"


class _CallGraph:
    """A file's functions and methods, and which of them leads to which."""

    def __init__(self, tree: ast.Module) -> None:
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        self.owners = {m: cls for cls in classes for m in cls.body if isinstance(m, FunctionDef)}
        self.constructors = {m: cls.name for m, cls in self.owners.items() if m.name == "__init__"}
        self.functions = [node for node in tree.body if isinstance(node, FunctionDef)]
        self.functions += [method for method in self.owners if not method.name.startswith("__")]
        self._top_level = [n for n in tree.body if not isinstance(n, FunctionDef | ast.ClassDef)]
        self._uses = {f: names_read(f.body) for f in (*self.functions, *self.constructors)}
        self._searches = {
            f for f in self.functions if f in self._reach(self._uses[f]) or _holds_recursion(f)
        }

    def starts_itself(self) -> bool:
        """Whether the file runs its search, or prints what came of it, or searches in a loop."""
        unreachable = (line for function in self.functions for line in _after_return(function))
        names = names_read([*self._top_level, *unreachable])
        started = self._reach(names)
        if started & (self._searches or set(self.functions)):
            return True
        prints = "print" in names.union(*(self._uses[function] for function in started))
        works = started.difference(self.constructors)
        if prints and (works or _reads_results(self._top_level, self.functions)):
            return True
        nodes = (node for statement in self._top_level for node in ast.walk(statement))
        return not self._searches and any(isinstance(n, ast.For | ast.While) for n in nodes)

    def fitness_as_entry(self, function: FunctionDef) -> tuple[bool, bool, int, int]:
        """Best is one that leads to the search, that nothing calls, and that needs little."""
        reached = self._reach({function.name})
        called = any(function.name in self._uses[f] for f in self.functions if f is not function)
        return bool(reached & self._searches), not called, -len(_required(function)), len(reached)

    def _reach(self, names: set[str]) -> set[FunctionDef]:
        """The functions that some names lead to, directly or not."""
        reached: set[FunctionDef] = set()
        while new := {f for f in self._uses if self.constructors.get(f, f.name) in names} - reached:
            reached |= new
            names = set().union(*(self._uses[function] for function in new))
        return reached


def _reads_results(rest: list[ast.stmt], functions: list[FunctionDef]) -> bool:
    """Whether the file looks at what its functions fill. Any call of ours would come too late."""
    empty = (a for a in rest if isinstance(a, ast.Assign) and ast.unparse(a.value) in ("[]", "0"))
    results = {last_name(assignment.targets[0]) for assignment in empty}
    used = {name.id for function in functions for name in every(ast.Name, function)}
    return bool(results & used & names_read(rest))


def _after_return(function: FunctionDef) -> list[ast.stmt]:
    """Lines that can never run, as when the file's own call is indented by mistake."""
    return list(dropwhile(lambda line: not isinstance(line, ast.Return), function.body))[1:]


def _holds_recursion(function: FunctionDef) -> bool:
    inner = (nested for part in function.body for nested in every(FunctionDef, part))
    return any(nested.name in names_read(nested.body) for nested in inner)


def _required(function: FunctionDef) -> list[str]:
    names = [argument.arg for argument in (*function.args.posonlyargs, *function.args.args)]
    static = "staticmethod" in names_read(function.decorator_list)
    has_self = function.col_offset > 0 and not static
    return names[has_self : len(names) - len(function.args.defaults)]


def _arguments(function: FunctionDef, functions: list[FunctionDef], size: int) -> str:
    """A first value for each parameter, from what is done with it."""
    everywhere = " ".join(map(ast.unparse, functions))
    recursion = [argument for call in calls_to(function.name, function) for argument in call.args]
    passed = " , ".join(["", *map(ast.unparse, recursion), ""])
    cells = [c for f in functions for c in every(ast.Subscript, f) if isinstance(c.ctx, ast.Store)]
    values = []
    for name in _required(function):
        written = [ast.unparse(cell) for cell in cells if ast.unparse(cell).startswith(f"{name}[")]
        if any("][" in cell for cell in written):
            blank = "'.'" if "'.'" in everywhere else "0"
            values.append(f"[[{blank}] * {size} for _ in range({size})]")
        elif written:
            values.append(f"[-1] * {size}")
        elif f" {name}.append(" in everywhere or f" {name} + [" in everywhere:
            values.append("[]")
        elif f" {name}.add(" in everywhere or f" {name} | {{" in everywhere:
            values.append("set()")
        elif f" {name} + (" in passed:
            values.append("()")
        else:
            values.append("0" if f" {name} + 1 " in passed or f"{name} | " in passed else str(size))
    return ", ".join(values)
