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
    def has_attributes(self) -> bool:
        return self.kind.startswith(("object", "class"))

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
