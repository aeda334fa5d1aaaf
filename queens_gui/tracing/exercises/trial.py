"""What comes of calling an answer on every input."""

from typing import Literal, NamedTuple

from queens_gui.i18n import Message
from queens_gui.tracing.exercises.exercise import Arguments

Calls = tuple[Arguments, ...]


class Failure(NamedTuple):
    calls: Calls
    """The last one fails. Any before it are needed to make it fail."""
    how: Literal["value", "error", "endless"]
    text: str = ""
    """The value that it returned, or the name of the exception."""
    mismatch: Message | None = None
    """See `Exercise.mismatch`."""
    is_lazy: bool = False
    """Whether it gave its values one by one, as a generator does."""


class Trial(NamedTuple):
    failure: Failure | None = None
    recursive: bool = False
    inputs: int = 0
    """How many it got right."""
    suspects: tuple[int, ...] = ()
