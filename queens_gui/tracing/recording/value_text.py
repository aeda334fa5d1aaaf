"""A recorded value as the short text that Python would print for it."""

from typing import Any

from queens_gui.i18n import trn
from queens_gui.tracing.recording.snapshots import ContainerSnapshot, Other, has_attributes

_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "frozenset": "{}", "dict": "{}"}


def show(value: Any, room: int = 60) -> str:
    text = _text(value, room)
    return text if len(text) <= room else text[: room - 1] + "…"


def brief(value: ContainerSnapshot) -> str:
    """An object by its class and its first number or string: "Node(3)"."""
    plain = (repr(member) for member in value.members if isinstance(member, int | float | str))
    return f"{value.kind.rpartition(' ')[2]}({next(plain, '…')})"


def _inner(value: Any, room: int) -> str:
    return brief(value) if has_attributes(value) else _text(value, room)


def _text(value: Any, room: int) -> str:
    if type(value) is Other:
        return value.text or "<function>"
    if type(value) is not ContainerSnapshot:
        return repr(value)
    if value.kind == "set" and not value.length:
        return "set()"
    parts: list[str] = []
    for item in value.pairs if value.keyed else value.items:
        if len(", ".join(parts)) > room:
            break
        if value.kind == "dict":
            parts.append(f"{_inner(item[0], room)}: {_inner(item[1], room)}")
        elif value.keyed:
            parts.append(f"{item[0]}={_inner(item[1], room)}")
        else:
            parts.append(_inner(item, room))
    while len(text := _bracketed(value, parts)) > room and len(parts) > 1:
        parts.pop()
    return text


def _bracketed(value: ContainerSnapshot, parts: list[str]) -> str:
    """A container's first parts between its brackets, with a count of the rest."""
    brackets = _BRACKETS.get(value.kind) or f"{value.kind.rpartition(' ')[2]}()"
    if more := value.length - len(parts):
        parts = [*parts, trn("…{count:,} more", "…{count:,} more", more)]
    comma = "," if value.kind == "tuple" and value.length == 1 else ""
    return f"{brackets[:-1]}{', '.join(parts)}{comma}{brackets[-1]}"
