"""Turning a program's values into words, and noticing when its lists change.

An entry of the value table is `("is", plain value)`, `("other", text)`, or, for a container,
`(kind, length, base, words)`: the items of the entry `base`, if any, and then `words`.
None of the program's own code is ever run to find out.
"""

import sys
from array import array
from collections import deque
from itertools import chain, islice
from operator import is_
from types import BuiltinMethodType, FunctionType, ModuleType
from typing import Any

from queens_gui.tracing.recorder.log import ENTRY, OBJECT, TOUCH, Log

LARGE = 1 << 60
_MOST_ITEMS = 1000
_MOST_UNORDERED = 200
_MOST_TEXT = 1200
_MOST_REPEATED = 40
"""When a longer list grows, only its new items are written."""
_DEEPEST = 6
_SWEEP = 20_000

identity = object.__hash__
"""Tells objects apart as `id` does, but without a call of the audit hook each time."""


class _Watched:
    """An object that can change, and its items, length and entry when it was last seen."""

    __slots__ = ("entry", "items", "kind", "length", "number", "value")

    def __init__(self, value: Any, kind: str, number: int) -> None:
        self.value, self.kind, self.number = value, kind, number
        self.items: Any = ()
        self.length = -1
        self.entry: int | None = None


class Values:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._entries: dict[Any, int] = {}
        self._entry_count = self._object_count = self.change_count = 0
        self._kinds: dict[type, str] = {}
        self._watched: dict[int, _Watched] = {}
        """By `identity`."""
        self._sweep_at = _SWEEP
        self._constants: dict[int, int] = {}
        """By `identity`: the words of the values of which Python keeps only one."""
        self._constants |= {identity(v): self.word(v) for v in (None, False, True, *range(-5, 257))}

    def word(self, value: Any, depth: int = 0) -> int:
        cls = type(value)
        if cls is int and -LARGE < value < LARGE:
            return int(value << 2)
        if known := self._constants.get(key := identity(value)):
            return known
        if seen := self._watched.get(key):
            return seen.number << 2 | OBJECT
        if cls is bool or value is None or cls is float:
            return self._entry(("is", value), key=(cls, value))
        if cls is str:
            return self._entry(("is", value[:_MOST_TEXT]))
        kind = self._kinds.get(cls) or self._kinds.setdefault(cls, _kind(cls))
        if kind == "number":
            return self.word(value.item() if hasattr(value, "item") else int.__int__(value), depth)
        if kind == "other" or depth > _DEEPEST:
            return self._entry(("other", _label(value)))
        if kind in ("tuple", "frozenset"):
            items, length = _items(value, kind)
            words = tuple([self.word(item, depth + 1) for item in items])
            return self._entry((kind, length, None, words))
        if len(self._watched) > self._sweep_at:
            self._sweep()
        number = self._object_count = self._object_count + 1
        seen = self._watched[key] = _Watched(value, kind, number)
        self._compare(seen, depth)
        return number << 2 | OBJECT

    def refresh(self, value: Any, levels: int = 0) -> None:
        """Record what has changed in an object, and in those up to `levels` inside it."""
        if type(value) is BuiltinMethodType:
            value = value.__self__
        if seen := self._watched.get(identity(value)):
            self._compare(seen, 0)
            if seen.kind == "array":
                self.refresh(value.base)
            elif levels:
                for item in seen.items:
                    if identity(item) in self._watched:
                        self.refresh(item, levels - 1)
        elif levels and type(value) is tuple:
            for item in value[:_MOST_UNORDERED]:
                self.refresh(item, levels - 1)

    def touch(self, value: Any, index: Any) -> None:
        """Record an assignment to a cell, which may have left the cell as it was."""
        if (
            type(index) is int
            and abs(index) < LARGE
            and (seen := self._watched.get(identity(value)))
        ):
            self._log.keys.append((seen.number * 2 + 1) << 40 | TOUCH << 24 | self._log.step)
            self._log.words.append(index << 2)

    def _compare(self, seen: _Watched, depth: int) -> None:
        """Record an object's content, if it has changed."""
        kind, before = seen.kind, seen.items
        items, length = _items(seen.value, kind)
        kept = len(before) <= len(items) and (
            items == before if kind == "array" else all(map(is_, before, items))
        )
        if kept and length == seen.length:
            return
        base, new = None, items
        if kept and len(before) > _MOST_REPEATED:
            base, new = seen.entry, items[len(before) :]
        seen.items, seen.length = items, length
        self.change_count += 1
        words = tuple(map(self._constants.get, map(identity, new)))
        if None in words:
            words = tuple([self.word(item, depth + 1) for item in new])
        word = self._entry(("list" if kind == "array" else kind, length, base, words))
        if new or base is None:
            seen.entry = word
        self._log.keys.append((seen.number * 2 + 1) << 40 | self._log.step)
        self._log.words.append(word)

    def _entry(self, entry: tuple[Any, ...], key: Any = None) -> int:
        word = self._entries.get(key or entry)
        if word is None:
            if len(self._entries) > 10 * _SWEEP:
                self._entries.clear()
            word = self._entries[key or entry] = self._entry_count << 2 | ENTRY
            self._entry_count += 1
            self._log.entries.append(entry)
        return word

    def _sweep(self) -> None:
        """Let go of objects that the program has dropped. Holding them kept their ids unique."""
        for key in list(self._watched):
            if sys.getrefcount(self._watched[key].value) <= 2:
                del self._watched[key]
        self._sweep_at = 2 * len(self._watched) + _SWEEP


def attributes(value: Any) -> dict[str, Any]:
    """What an instance or class holds, without running its properties."""
    if isinstance(value, type):
        held = vars(value).items()
        return {k: v for k, v in held if k[:1] != "_" and not hasattr(type(v), "__get__")}
    try:
        found: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        found = {}
        for name in getattr(type(value), "__slots__", ()):
            try:
                found[name] = object.__getattribute__(value, name)
            except AttributeError:
                continue
    return found


def _kind(cls: type) -> str:
    for base, kind in (
        (tuple, "tuple"),
        (frozenset, "frozenset"),
        (set, "set"),
        (dict, "dict"),
        ((list, deque, bytearray, array), "list"),
    ):
        if issubclass(cls, base):
            return kind
    if cls.__module__ == "numpy":
        if cls.__name__ in ("ndarray", "matrix"):
            return "array"
        return "number" if cls.__name__.startswith(("int", "uint", "bool", "float6")) else "other"
    if cls is type:
        return "class"
    if cls is not int and issubclass(cls, int):
        return "number"
    own = cls.__module__ == "__main__" or cls.__name__ == "SimpleNamespace"
    return f"object {cls.__name__}" if own and not hasattr(cls, "__members__") else "other"


def _items(value: Any, kind: str) -> tuple[Any, int]:
    """The first items of a container (keys and values by turns, if it has keys), and its length."""
    if type(value) is list or type(value) is tuple:
        return value[:_MOST_ITEMS], len(value)
    if type(value) is set:
        return list(islice(value, _MOST_UNORDERED)), len(value)
    if kind == "array":
        if value.ndim not in (1, 2) or value.size > 4 * _MOST_ITEMS:
            return [], value.size
        cells = value.tolist()
        return cells if value.ndim == 1 else [tuple(row) for row in cells], len(cells)
    if kind in ("list", "tuple", "set", "frozenset"):
        cls: Any = next(c for c in type(value).__mro__ if c.__module__ != "__main__")
        most = _MOST_ITEMS if kind == "list" else _MOST_UNORDERED
        return list(islice(cls.__iter__(value), most)), cls.__len__(value)
    if kind == "class" and value.__module__ != "__main__":
        return [], 0
    held = value if kind == "dict" else attributes(value)
    pairs = islice(dict.items(held), _MOST_UNORDERED)
    return list(chain.from_iterable(pairs)), dict.__len__(held)


def _label(value: Any) -> str:
    if isinstance(value, FunctionType | BuiltinMethodType | ModuleType | type):
        return ""  # parts of the program, not data
    if type(value) is int:
        return str(value) if value.bit_length() < 600 else "<a very large number>"
    if type(value) in (range, complex):
        return repr(value)
    if hasattr(type(value), "__members__"):
        return str(value._name_)
    return "" if callable(value) else f"<{type(value).__name__}>"
