"""The rules that a stop must keep, so that its parts fit together."""

from collections.abc import Container
from functools import lru_cache
from itertools import islice

from queens_gui.errors import InputError
from queens_gui.i18n import fill, joined, tr
from queens_gui.search.events import Event
from queens_gui.search.run import Run
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.listing import Listing, example_listing, program_listing
from queens_gui.tutor.methods import open_run
from queens_gui.tutor.story import DisplayOptions

MAX_TEXT = 2000
"""Characters in a note, a question, an answer or any other text but the title."""
MAX_CHOICES = 6
STEPS_CHECKED = 60_000
"""How much searching is worth doing at once, to see that the steps named exist."""

_VIEWS = {
    "square": ("watch", "by-hand"),
    "call": ("watch",),
    "node": ("watch",),
    "line": ("watch", "my-code"),
}
"""Where each kind of answer can be pointed at."""
_NOT_SHOWN = {
    "square": tr("This stop shows no square that can be clicked."),
    "call": tr("This stop shows no call that can be clicked."),
    "node": tr("This stop shows no node that can be clicked."),
    "line": tr("This stop shows no line that can be clicked."),
}
_NO_SUCH = {
    "choice": tr("There is no choice {number}."),
    "call": tr("There is no call {number}."),
    "node": tr("There is no node {number}."),
    "line": tr("There is no line {number}."),
}


class StopError(InputError):
    """A fault in a stop, with the key that it lies in."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


def check(stop: Stop, budget: int = STEPS_CHECKED) -> int:
    """Refuse a stop whose parts do not fit together. Returns what is left of the budget."""
    _check_lengths(stop)
    for key in ("pinned", "queens", "right"):
        for square in getattr(stop, key):
            if isinstance(square, tuple) and max(square) >= stop.size:
                cause = tr(
                    "{square} is off the board. Count from 0 to {last}.",
                    square=list(square),
                    last=stop.size - 1,
                )
                raise StopError(key, cause)
    if stop.last < stop.step:
        raise StopError(
            "to", tr("The last step cannot come before the first, {step:,}.", step=stop.step)
        )
    _check_program(stop)
    if stop.predict and not (stop.can_predict or stop.plays_program):
        raise StopError(
            "predict", tr("Predict asks only about backtracking with no pinned queens.")
        )
    searched = _check_steps(stop, budget) if stop.view == "watch" else 0
    _check_question(stop)
    _check_right(stop)
    from_search = stop.ask in ("node", "call") or (stop.ask and not stop.right)
    if from_search and searched >= stop.step:
        _check_against_search(stop)
    return budget - searched


def can_ask(stop: Stop, ask: str) -> bool:
    """Whether a stop's view shows the kind of thing that an answer is."""
    return ask not in _VIEWS or (stop.view in _VIEWS[ask] and not stop.is_for_writing)


def _check_program(stop: Stop) -> None:
    if stop.example and stop.program:
        raise StopError("program", tr("A stop shows one program. Leave out example or program."))
    for key in ("at", "until", "predict", "whole_tree"):
        if getattr(stop, key) and stop.is_for_writing:
            raise StopError(
                key,
                tr("{key} needs a run to play. Give the stop a program or an example.", key=key),
            )


def _check_lengths(stop: Stop) -> None:
    for key in ("note", "question", "hint", "answer"):
        if len(text := getattr(stop, key)) > MAX_TEXT:
            # Translators: {key} is a key of a lesson file, such as note, and stays in English.
            cause = tr(
                "The {key} has {count:,} characters. The limit is {limit:,}.",
                key=key,
                count=len(text),
                limit=MAX_TEXT,
            )
            raise StopError(key, cause)
    for key in ("choices", "reasons"):
        if any(len(text) > MAX_TEXT for text in getattr(stop, key)):
            raise StopError(
                key,
                tr(
                    "Each of the {key} can have {limit:,} characters at most.",
                    key=key,
                    limit=MAX_TEXT,
                ),
            )


def _check_steps(stop: Stop, budget: int) -> int:
    """Refuse a step that the search lacks, as far as the budget goes. Returns the steps taken."""
    wanted = min(stop.last, budget)
    try:
        steps = _count_steps(stop.run, wanted)
    except InputError as error:
        raise StopError("pinned" if stop.pinned else "size", str(error)) from None
    if steps < wanted:
        key, step = ("step", stop.step) if stop.step > steps else ("to", stop.last)
        raise StopError(
            key,
            tr("This search has no step {step:,}. Its last is {steps:,}.", step=step, steps=steps),
        )
    return steps


@lru_cache(maxsize=1024)  # a lesson is checked again each time it is saved
def _count_steps(run: Run, most: int) -> int:
    return sum(1 for _ in islice(open_run(run).events(), most))


def _check_question(stop: Stop) -> None:
    for key in ("choices", "reasons"):
        if getattr(stop, key) and stop.ask != "choice":
            raise StopError(key, tr('{key} goes with ask = "choice".', key=key))
    if stop.right and not stop.ask:
        raise StopError("right", tr('right goes with ask, such as ask = "number".'))
    if stop.hint and not stop.is_checked:
        raise StopError(
            "hint", tr("A hint follows a wrong answer, so it goes with ask or predict.")
        )
    if not stop.ask:
        return
    if stop.predict:
        raise StopError("ask", tr("A stop has one checked question. Leave out ask or predict."))
    if not stop.question:
        raise StopError("ask", tr("Write the question that is to be answered."))
    if not can_ask(stop, stop.ask):
        raise StopError("ask", _NOT_SHOWN[stop.ask])
    if stop.ask == "choice" and not (2 <= len(stop.choices) <= MAX_CHOICES and all(stop.choices)):
        raise StopError(
            "choices", tr("Give from 2 to {most} choices, none of them empty.", most=MAX_CHOICES)
        )
    if len(set(stop.choices)) < len(stop.choices):
        raise StopError("choices", tr("Two of the choices are the same."))
    if len(stop.reasons) > len(stop.choices):
        raise StopError("reasons", tr("There are more reasons than choices. Give one for each."))


def _check_right(stop: Stop) -> None:
    if stop.ask and not stop.right and not (stop.ask == "square" and stop.can_predict):
        raise StopError("ask", tr("Say which answer is right."))
    if any(isinstance(answer, tuple) != (stop.ask == "square") for answer in stop.right):
        cause = tr("A square is a row and a column, and any other answer is one number.")
        raise StopError("right", cause)
    if stop.ask == "choice":
        count = len(stop.choices)
        _require(stop, range(1, count + 1), tr("Count from 1 to {count}.", count=count))
    elif stop.ask == "line":
        lines = [n for n, anchor in enumerate(listing_of(stop).anchors, 1) if anchor]
        _require(stop, lines, tr("Give the number that stands beside a line of the code."))


def listing_of(stop: Stop) -> Listing:
    """The code that a stop shows, if that is a search, an example or its own program."""
    if stop.program:
        return program_listing(stop.program.code)
    if stop.view == "my-code":
        return example_listing(stop.example)
    method = open_run(stop.run)
    options = DisplayOptions(stop.labels, stop.language or "Python", tree_limit=1)
    code = method.scene(method.timeline.start, options).code
    assert code is not None
    return code.listing


def _check_against_search(stop: Stop) -> None:
    """Refuse an answer that is not there to be clicked at the stop's step."""
    events = list(islice(open_run(stop.run).events(), stop.step))
    calls = [step for step, event in enumerate(events, 1) if event.kind == "call"]
    if stop.ask == "node":
        _require(stop, calls, tr("A node goes by the step at which its call was made."))
    elif stop.ask == "call":
        depth = len(calls) - sum(event.kind == "return" for event in events[:-1])
        advice = tr("There are {depth} at this step, counted from 0.", depth=depth)
        _require(stop, range(depth), advice)
    elif events and not is_choosing(events[-1], stop.size):
        raise StopError("ask", tr("No row is choosing a square at this step. Say which is right."))


def _require(stop: Stop, possible: Container[object], advice: str) -> None:
    for answer in stop.right:
        if answer not in possible:
            raise StopError("right", joined(fill(_NO_SUCH[stop.ask], number=answer), advice))


def is_choosing(event: Event, size: int) -> bool:
    """Whether backtracking, after an event, is on its way to a square for some row's queen."""
    row = event.row + (event.kind == "place")
    return event.kind not in ("return", "solution") and row < size
