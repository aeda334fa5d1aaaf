"""A recording's recursive calls as the nodes of a tree, with their repeats and cache hits."""

import ast
from bisect import bisect_left
from collections.abc import Hashable
from functools import cached_property, lru_cache

from queens_gui.i18n import tr
from queens_gui.tracing.playback.inspector import Inspector
from queens_gui.tracing.recorder.log import RETURN
from queens_gui.tracing.recording.call_tree import CallTree
from queens_gui.tracing.recording.recording import is_object
from queens_gui.tracing.recording.snapshots import has_attributes
from queens_gui.tutor.recursion import CallNode

_MOST_TWINS = 600
"""So many of the first calls are remembered, for later ones to be compared with."""


class RecordedCalls:
    """A `CallSource`, whose numbers are the rows of a `CallTree`."""

    def __init__(self, inspector: Inspector, tree: CallTree) -> None:
        self._inspector, self._recording, self._tree = inspector, inspector.recording, tree
        self.node = lru_cache(maxsize=8192)(self._describe)
        self.children = lru_cache(maxsize=8192)(lambda row: tuple(tree.children_of(row)))

    def finished_children(self, number: int, step: int) -> tuple[int, ...]:
        children = self.children(number)
        return children[: bisect_left(children, step, key=lambda row: self._span(row)[1])]

    def result_by(self, number: int, step: int) -> str:
        return self._inspector.latest_result(self._tree.scopes[number], step)

    def heading(self, number: int) -> str:
        """The title of a tree, which names the arguments that its labels give."""
        title = self._inspector.titles.title(call := self._tree.scopes[number])
        function = f"{title.function}({', '.join(name for name, _ in title.arguments)})"
        if outer := self._inspector.titles.signature(call).outer_list:
            return tr("Call tree of {function}, with {list}", function=function, list=outer)
        return tr("Call tree of {function}", function=function)

    def _describe(self, row: int) -> CallNode:
        recording, tree, call = self._recording, self._tree, self._tree.scopes[row]
        title, first, last = self._inspector.titles.title(call), *self._span(row)
        twin = self._twin(row)
        return CallNode(
            str(title),
            title.brief if len(recording.recursive) == 1 else str(title),
            self._inspector.latest_result(call, recording.lasts[call]),
            first,
            last,
            tree.sizes[row],
            twin,
            recording.is_cache_hit(call) or (twin is not None and self._looks_up(row)),
        )

    def _span(self, row: int) -> tuple[int, int]:
        """A call that the run's end cuts short never returns."""
        recording, call = self._recording, self._tree.scopes[row]
        return recording.firsts[call], max(self._tree.lasts[row], recording.lasts[call])

    def _twin(self, row: int) -> int | None:
        """The first call with the same arguments and result. A base case is no work to repeat."""
        call, sizes = self._tree.scopes[row], self._tree.sizes
        twin = self._first_rows.get(self._key(row), row)
        if twin == row or self._span(twin)[1] > self._span(row)[0]:
            return None
        if self._recording.is_cache_hit(call):
            return twin
        if sizes[twin] == 1:
            return None
        hides_state = self._inspector.titles.signature(call).hides_state
        in_full = sizes[row] == sizes[twin] and not hides_state
        return twin if in_full or self._looks_up(row) else None

    def _looks_up(self, row: int) -> bool:
        """Whether a call makes no other, and ends as in `return memo[n]`."""
        if self._tree.sizes[row] > 1:
            return False
        line = self._recording.line_at(self._tree.lasts[row])
        ending = self._inspector.expressions.statement(line)
        returned = (n.value for n in ast.walk(ending or ast.Pass()) if isinstance(n, ast.Return))
        return any(isinstance(value, ast.Subscript) for value in returned)

    @cached_property
    def _first_rows(self) -> dict[Hashable, int]:
        rows = range(min(_MOST_TWINS, len(self._tree.scopes)))
        return {key: row for row in reversed(rows) if (key := self._key(row))}

    def _key(self, row: int) -> Hashable:
        """The function, arguments and result of a call that returns something, or else None."""
        recording, titles, call = self._recording, self._inspector.titles, self._tree.scopes[row]
        first, last = self._span(row)
        result = recording.value(recording.result(call), last, depth=2, most=20)
        signature = titles.signature(call)
        if result is None or recording.last_kind(call) != RETURN or signature.outer_list:
            return None
        given = titles.arguments(call)
        arguments = tuple(self._identity(given[name], first) for name in signature.parameters)
        return recording.codes[call], arguments, result

    def _identity(self, word: int, step: int) -> Hashable:
        """Lists are alike if they hold the same; an object is like no other."""
        value = self._recording.shallow(word, step)
        return value if is_object(word) and not has_attributes(value) else word
