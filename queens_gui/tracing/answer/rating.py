"""Holding an answer against the truth."""

from enum import Enum, auto
from typing import NamedTuple

from queens_gui.tracing.answer import truth
from queens_gui.tracing.answer.output import Answer


class Rating(Enum):
    """How an answer stands to the truth."""

    ALL = auto()
    """Every solution, or the true count."""
    SOME = auto()
    """True solutions, but not all."""
    NONE = auto()
    """Nothing that can be read as an answer."""
    FALSE_BOARD = auto()
    FALSE_COUNT = auto()

    @property
    def is_false(self) -> bool:
        return self in (Rating.FALSE_BOARD, Rating.FALSE_COUNT)


class Allowances(NamedTuple):
    """What is known of a program that makes more answers right."""

    total: int | None = None
    """How many solutions its own rules allow, if it has any."""
    logs_unsafe: bool = False
    """It prints full boards that it then turns down."""
    logs_partial: bool = False
    """It prints boards on its way to a solution."""
    wants_one: bool = False
    """One solution is enough, so a count of 1 is no claim that there are no more."""


def rate(answer: Answer, allowed: Allowances) -> Rating:
    total = truth.total(answer.size) if allowed.total is None else allowed.total
    solutions, full = answer.solutions, answer.full
    counted = counts_right(answer, total)
    if not solutions.issuperset(full):
        works_towards_one = solutions == set(full[-1:])
        if not (works_towards_one or (allowed.logs_unsafe and (solutions or counted or not total))):
            return Rating.FALSE_BOARD
    if answer.counts and not (counted or answer.counts & _other_fair_counts(answer, allowed)):
        return Rating.FALSE_COUNT
    if answer.denies and total != 0:
        return Rating.FALSE_COUNT
    if not allowed.logs_partial and total != 0 and _gives_unfinished(answer, counted):
        return Rating.FALSE_BOARD
    if counted or (total is not None and len(solutions) >= max(total, 1)):
        return Rating.ALL
    return Rating.SOME if solutions else Rating.NONE


def counts_right(answer: Answer, total: int | None) -> bool:
    return total in (answer.counts or answer.numbers)


def _gives_unfinished(answer: Answer, counted: bool) -> bool:
    """Whether boards that lack queens are given in place of solutions, and not as dead ends."""
    if any(truth.has_gaps(board) for board in answer.boards if len(board) < answer.size):
        return True
    if not answer.full:
        return bool(answer.boards) and not (counted and len(answer.boards) > max(answer.numbers))
    unfinished = any(0 < len(board) < answer.size for board in answer.boards)
    whole = counted or len(answer.solutions) == truth.total(answer.size)
    return unfinished and not (whole or answer.solutions == {answer.boards[-1]})


def _other_fair_counts(answer: Answer, allowed: Allowances) -> set[int | None]:
    """A program may count the families, or the few solutions that it was content to show."""
    shown = len(answer.solutions)
    content = shown > 1 or allowed.wants_one or (shown == 1 and 1 not in answer.stated)
    families = truth.families(answer.size)
    return {truth.total(answer.size), max(shown, 1) if content else None} | {families} - {1}
