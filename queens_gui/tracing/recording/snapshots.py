"""A recorded value that is more than a number, a string or None."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class ContainerSnapshot(NamedTuple):
    """A container as it stood at one step. Keys and values alternate if it has keys."""

    kind: str
    items: tuple[Any, ...]
    length: int

    @property
    def keyed(self) -> bool:
        return self.kind not in ("list", "tuple", "set", "frozenset")

    @property
    def pairs(self) -> Iterator[tuple[Any, Any]]:
        return zip(self.items[::2], self.items[1::2], strict=True)

    @property
    def numbered(self) -> Iterator[tuple[Any, Any]]:
        """Each member, after its key or its index."""
        return self.pairs if self.keyed else enumerate(self.items)

    @property
    def members(self) -> tuple[Any, ...]:
        return self.items[1::2] if self.keyed else self.items


class Other(NamedTuple):
    """A value that was not looked into. Functions and modules have no text."""

    text: str


def kind_of(value: Any) -> str:
    """The kind of a container, and "" for any other value."""
    return value.kind if type(value) is ContainerSnapshot else ""


def is_sequence(value: Any) -> bool:
    return kind_of(value) in ("list", "tuple")


def is_collection(value: Any) -> bool:
    return kind_of(value) in ("list", "tuple", "set", "frozenset", "dict")


def has_attributes(value: Any) -> bool:
    """Whether it is an instance or a class."""
    return kind_of(value).startswith(("object", "class"))
