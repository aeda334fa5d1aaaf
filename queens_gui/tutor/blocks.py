"""A listing cut into its functions, and the choice of those to show on a projector."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from queens_gui.tutor.listing import Listing

_KEYWORD_HEADER = re.compile(r"\s*(?:async def|def|procedure|function|sub)\s+(\w+)")
_TYPED_HEADER = re.compile(r"[^=(]*\S (\w+)\(.*[{,]$")
_TEST = re.compile(r"\bif\b")


class Block(NamedTuple):
    """A function, or a run of the lines between functions."""

    lines: range
    name: str = ""
    calls: frozenset[str] = frozenset()

    @property
    def recursive(self) -> bool:
        return self.name in self.calls


def main_block(listing: Listing, marked: Sequence[int] = ()) -> Block:
    """The function to show large. A recursive one keeps its place while its helpers run."""

    def claim(block: Block) -> tuple[bool, bool, bool, int]:
        in_use = any(line in block.lines for line in marked)
        return block.recursive, bool(block.name), in_use, len(block.lines)

    return max(blocks(listing), key=claim, default=Block(range(len(listing.lines))))


def side_block(listing: Listing, main: Block, active: Sequence[int]) -> Block | None:
    """The block to show beside the main one: where an active line is, or else its helper."""
    others = [block for block in blocks(listing) if block != main]
    outside = (line for line in active if line not in main.lines)
    in_use = [block for line in outside for block in reversed(others) if line in block.lines]
    tests = "".join(line for n in main.lines if _TEST.search(line := listing.lines[n]))
    helpers = [block for block in others if block.name in main.calls]
    helpers.sort(key=lambda block: f"{block.name}(" not in tests)  # `is_safe` before `show`
    apart = [block for block in others if main.lines.start not in block.lines]
    return next(iter(in_use or helpers or apart), None)


@lru_cache(maxsize=8)
def blocks(listing: Listing) -> tuple[Block, ...]:
    """The functions, outer before inner, and then what lies between them."""
    lines, found = listing.lines, []
    header = _TYPED_HEADER if listing.language in ("C", "C++", "Java") else _KEYWORD_HEADER
    for first, line in enumerate(lines):
        if named := header.match(line):
            end = _end_of_function(lines, first)
            body = "\n".join(lines[first:end])[named.end(1) :]
            found.append(
                Block(range(first, end), named[1], frozenset(re.findall(r"\b(\w+)\(", body)))
            )
    inside = {line for block in found for line in block.lines}
    for taken, run in groupby(range(len(lines)), inside.__contains__):
        if not taken and (written := [line for line in run if lines[line].strip()]):
            found.append(Block(range(written[0], written[-1] + 1)))
    return tuple(found)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _end_of_function(lines: Sequence[str], first: int) -> int:
    """The line after a function's last, going by indentation."""
    end = first + 1
    for number in range(end, len(lines)):
        line = lines[number]
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if indent_of(line) <= indent_of(lines[first]) and not line.lstrip().startswith(")"):
            return number + 1 if line.strip() == "}" else end
        end = number + 1
    return end
