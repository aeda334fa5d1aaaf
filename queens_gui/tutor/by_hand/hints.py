"""Hints for someone placing queens by hand, from the gentlest to the plainest."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from queens_gui.i18n import fill, joined, tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.rules import Line, Square, attackers, line_of_attack
from queens_gui.search.work import Progress, Work
from queens_gui.tutor.by_hand.completions import Completions, count, find_one, safe_squares

# Budgets are in queens placed, not in seconds, so that a board gets the same hint everywhere.
FINDING_BUDGET = 100_000
COUNTING_BUDGET = 450_000
QUICK_BUDGET = 3_000
_COUNTABLE = 150
"""With more safe squares than this, counting every way is out of reach, and is cut short."""

_CLASH: dict[Line, str] = {
    "row": tr("This board cannot be completed as it stands: two queens are in the same row."),
    "column": tr("This board cannot be completed as it stands: two queens are in the same column."),
    "diagonal": tr(
        "This board cannot be completed as it stands: two queens are on the same diagonal."
    ),
}


class Hint(NamedTuple):
    """One hint: a sentence, and the squares that it is about."""

    stage: Literal["outlook", "take back", "place"]
    sentence: str
    squares: tuple[Square, ...] = ()
    """The squares to box."""


Advice = tuple[Hint, ...]
"""The hints for a board, to be shown one at a time. A stage with nothing to say is left out."""


def advise(size: int, queens: Iterable[Square], labels: Labels = Labels.FROM_ZERO) -> Work[Advice]:
    """Hints for any queens. Give them oldest first: the newest are the first to be taken back."""
    placed = list(dict.fromkeys(queens))
    name = partial(labels.square, size=size)
    if Position(size, frozenset(placed)).status == "solution":
        sentence = tr("This is a solution: every row has a queen, and none is attacked.")
        return (Hint("outlook", sentence),)

    outcome = yield from _ways(size, placed)
    hints = [_outlook(placed, outcome)]
    solution = outcome.example or (yield from _nearest_solution(size, placed))
    if solution is None:
        sentence = tr(
            "No {n} × {n} board has a solution, wherever the queens stand. Try 4 × 4.", n=size
        )
        return (Hint("outlook", sentence),)
    if misplaced := [queen for queen in reversed(placed) if queen not in solution]:
        hints.append(_take_back(placed, misplaced, name))
    if to_fill := solution.difference(placed):
        square = min(to_fill)
        sentence = (
            tr("After taking back, put a queen in {square}. That leads to a solution.")
            if misplaced
            else tr("Put a queen in {square}. That leads to a solution.")
        )
        hints.append(Hint("place", fill(sentence, square=name(square)), (square,)))
    return tuple(hints)


def _complete(size: int, queens: Sequence[Square], budget: int) -> Work[Completions]:
    yield Progress(0, None, "placings")
    if Position(size, frozenset(queens)).status == "conflict":
        return Completions(0, True)
    return (yield from find_one(size, queens, budget))


def _ways(size: int, queens: Sequence[Square]) -> Work[Completions]:
    first = yield from _complete(size, queens, FINDING_BUDGET)
    if not first.ways:
        return first
    countable = safe_squares(size, queens).bit_count() <= _COUNTABLE
    counted = yield from count(size, queens, COUNTING_BUDGET if countable else QUICK_BUDGET)
    return counted if counted.ways else first


def _nearest_solution(size: int, queens: Sequence[Square]) -> Work[frozenset[Square] | None]:
    """A solution that keeps all the queens but one, or failing that, many of the oldest."""
    if len(queens) <= size + 1:
        for spare in reversed(queens):
            others = [queen for queen in queens if queen != spare]
            if solution := (yield from _complete(size, others, QUICK_BUDGET)).example:
                return solution
    solution = (yield from _complete(size, [], sys.maxsize)).example  # an empty board is quick
    kept: list[Square] = []
    for queen in queens:
        if solution and queen in solution:
            kept.append(queen)
        elif better := (yield from _complete(size, [*kept, queen], QUICK_BUDGET)).example:
            solution = better
            kept.append(queen)
    return solution


def _clash(suspects: Sequence[Square], queens: Sequence[Square]) -> tuple[Square, Square] | None:
    """The first of the suspects that is attacked, and its attacker."""
    return next(((queen, by[0]) for queen in suspects if (by := attackers(queen, queens))), None)


def _outlook(queens: Sequence[Square], outcome: Completions) -> Hint:
    if clash := _clash(queens[::-1], queens):
        return Hint("outlook", _CLASH[line_of_attack(*clash)], clash)
    if outcome.ways and outcome.exact:
        sentence = trn(
            "This board can be completed in exactly {count:,} way.",
            "This board can be completed in exactly {count:,} ways.",
            outcome.ways,
        )
    elif outcome.ways:
        sentence = trn(
            "This board can be completed in at least {count:,} way. Counting all would take long.",
            "This board can be completed in at least {count:,} ways. Counting all would take long.",
            outcome.ways,
        )
    elif outcome.exact:
        sentence = tr("No queen is attacked, but there is no way to complete this board.")
    else:
        # Translators: A placing is one queen put down by the search. {budget} is 100,000.
        sentence = tr(
            "It is not known whether this board can be completed: {budget:,} placings found no "
            "way, and did not try them all.",
            budget=FINDING_BUDGET,
        )
    return Hint("outlook", sentence)


def _take_back(
    queens: Sequence[Square], misplaced: Sequence[Square], name: Callable[[Square], str]
) -> Hint:
    clash = _clash(misplaced, queens)
    first = clash[0] if clash else misplaced[0]
    others = [queen for queen in misplaced if queen != first]
    if clash:
        start = tr(
            "Take back the queen in {square}: it is attacked from {other}.",
            square=name(first),
            other=name(clash[1]),
        )
    else:
        start = tr("Take back the queen in {square}.", square=name(first))
    if others:
        # Translators: A boxed queen has a box drawn around her square.
        rest = trn(
            "Take back the other boxed queen too, and the board can be completed.",
            "Take back the {count:,} other boxed queens too, and the board can be completed.",
            len(others),
        )
    else:
        rest = tr("Then the board can be completed.")
    return Hint("take back", joined(start, rest), (first, *others))
