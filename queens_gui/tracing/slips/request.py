"""What the supervisor asks of the process that tries edits."""

from typing import NamedTuple

from queens_gui.tracing.task import Task

SIZE = "__size__"
"""The name that stands for the size in the text whose edits are tried."""


class Goal(NamedTuple):
    """What counts as a right answer from this program."""

    needs_all: bool
    needs_boards: bool
    needs_count: bool
    logs_unsafe: bool
    logs_partial: bool


class SlipRequest(NamedTuple):
    task: Task
    trials: tuple[Task, ...]
    """The runs of each edit, the quickest first. They have one source, and each must give the
    right answer for its `sizes`."""
    goal: Goal
    near: int
    """The line of the first finding. Of edits alike, those near it are the likelier."""
    renames: bool
    """Whether to try other names. One of them makes any `print` show the board, slip or no slip."""
