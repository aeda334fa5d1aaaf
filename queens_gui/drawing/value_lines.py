"""A variable's value, shortened and wrapped to fit a few lines."""

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache

_BETWEEN_LISTS = r"(?<=[\])]|[^\W\d]), (?=[\[(])"
"""A comma before an inner list, and after another or a word: "…1,204 more", in any language."""
_SHORTEST_ITEM = len("0, ")
_GLUE = "\0"
"""Stands for a space at which no line may break."""


@lru_cache(maxsize=64)
def fit_lines(text: str, across: int, count: int) -> list[str]:
    """A value in `count` lines of `across` characters. A long list loses items from its middle."""
    if len(text) <= across:
        return [text]
    for comma in (_BETWEEN_LISTS, ", "):  # inner lists stay whole if that will do
        for items in _ever_fewer(re.split(comma, text), most=across * count // _SHORTEST_ITEM):
            if len(lines := _wrap_items(items, across)) <= count:
                return lines
    return textwrap.wrap(text[: across * count * 2], across, max_lines=count, placeholder="…")


def _ever_fewer(items: list[str], most: int) -> Iterator[list[str]]:
    """The first item with the `most` last, which are the newest; then with one fewer, and so on."""
    first, *rest = items
    for dropped in range(max(0, len(rest) - most), len(rest)):
        yield [first, "…", *rest[dropped:]] if dropped else items


def _wrap_items(items: list[str], across: int) -> list[str]:
    """Lines that break only between items, unless an item is too long for a line."""
    glued = (item.replace(" ", _GLUE) if len(item) < across else item for item in items)
    return [line.replace(_GLUE, " ") for line in textwrap.wrap(", ".join(glued), across)]
