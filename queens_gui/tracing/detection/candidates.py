"""Every reading of a recording that behaves like a search for queens, the best first."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import NamedTuple

from queens_gui.i18n import Message, Wording, defer
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tracing.answer.truth import total
from queens_gui.tracing.detection.acceptance import FullBoards, boards_of, full_boards
from queens_gui.tracing.detection.confidence import Confidence, confidence
from queens_gui.tracing.detection.places import EACH, Place, Sample, choices, places, samples
from queens_gui.tracing.detection.searches import Search, goes_by_column, searches
from queens_gui.tracing.detection.shapes import RawBoard, Shape, shapes
from queens_gui.tracing.recorder.log import CONTENT
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import number_in
from queens_gui.tracing.report import transposed

_FIRST_FEW = 300
"""The samples from which a place's shapes are guessed."""
_BUDGET = 30_000
"""The samples read in all before a good reading is taken as good enough."""
_MOST_SAMPLES = 120_000
"""A value that changes more often takes too long to read."""
_GRID_COST = 4
"""A sample of a grid counts as so many."""
_MANY_RUNS = 20
"""So many "runs" are more likely the calls of a function that draws each solution."""
_FAMILIES = ("grid", "pairs", "list", "columns", "calls")
"""The plainest first."""

_Source = Callable[[], Iterator[Sample]]
_Fit = tuple[Place, Shape, _Source, list[Sample]]
"""A shape that fits a place, the source of all its samples, and the first few of them."""


class Candidate(NamedTuple):
    """One way to read a board in a recording, with each run of the search that it shows."""

    place: Place
    shape: Shape
    description: Wording
    by_column: bool
    runs: list[tuple[Search, FullBoards]]
    confidence: Confidence

    @property
    def stepwise(self) -> bool:
        """Whether queens are seen to arrive one by one."""
        return any(search.stepwise for search, _ in self.runs)

    @property
    def searching(self) -> bool:
        """Whether it shows the search itself, and not only its results."""
        return self.stepwise or any(full.unsafe for _, full in self.runs)

    @property
    def reached(self) -> int:
        return sum(len(boards_of(full.safe)) for _, full in self.runs)

    def has(self, size: int | None) -> bool:
        return any(search.size == size for search, _ in self.runs)

    def score(self) -> tuple[object, ...]:
        filled = any(full.safe or full.unsafe for _, full in self.runs)
        plainness = not self.place.is_collected, -_FAMILIES.index(self.shape.family)
        behaviour = self.confidence, bool(self.reached), self.stepwise, self.searching
        begins, _ = self.runs[0][0].opening
        return *behaviour, self.reached, len(self.runs) < _MANY_RUNS, filled, plainness, -begins


def candidates(activity: Activity) -> list[Candidate]:
    found: list[Candidate] = []
    spent, read = 0, lru_cache(maxsize=1)(lambda source, most: list(islice(source(), most)))
    for place, shape, source in _prospects(activity):
        settled = any(c.confidence is Confidence.CLEAR and c.reached and c.searching for c in found)
        if spent > _BUDGET * (1 if settled else 3 if found else 6):
            break
        cost = _GRID_COST if shape.names_rows else 1
        spent += cost * len(values := read(source, most := _MOST_SAMPLES // cost))
        raw_boards = list(shape.read(values)) if len(values) < most else []
        if candidate := _candidate(activity, place, shape, raw_boards):
            found.append(candidate)
            if _cannot_be_bettered(activity, candidate):
                break
    best: dict[Wording, Candidate] = {}
    for candidate in sorted(found, key=Candidate.score, reverse=True):
        best.setdefault(candidate.description, candidate)
    return list(best.values())


def _cannot_be_bettered(activity: Activity, candidate: Candidate) -> bool:
    """Whether it clearly shows the search reach every solution that was recorded."""
    every = sum(total(search.size) or 0 for search, _ in candidate.runs)
    whole = candidate.reached == every or activity.recording.conduct.cut_at
    clear = candidate.confidence is Confidence.CLEAR and candidate.stepwise
    _, opening = candidate.runs[0][0].opening
    return bool(clear and len(opening) == 1 and candidate.reached and whole)


def _prospects(activity: Activity) -> Iterator[tuple[Place, Shape, _Source]]:
    """The shapes of each place that are worth reading in full, the likeliest first."""
    seen = set()
    for place, shape, source, first in _fitting(activity):
        raw_boards = list(shape.read(first))
        boards = tuple(queens for queens, _ in groupby(raw.queens for raw in raw_boards))
        alike = boards, len(first) < _FIRST_FEW or place.code
        crowded = any(len(raw.queens) > 3 * (raw.width or MAX_SIZE) for raw in raw_boards)
        if alike in seen or crowded or not any(boards):
            continue
        if not shape.doubtful or _candidate(activity, place, shape, raw_boards):
            seen.add(alike)
            yield place, shape, source


def _fitting(activity: Activity) -> Iterator[_Fit]:
    """Every fit, the plainest first. Collections of boards wait until the last."""
    every = list(places(activity))
    for collected in (False, True):
        fits = (fit for p in every if p.is_collected == collected for fit in _fits(activity, p))
        yield from sorted(fits, key=lambda fit: _FAMILIES.index(fit[1].family))


def _fits(activity: Activity, place: Place) -> Iterator[_Fit]:
    """The shapes of a place's own values, and of a loop counter's in all the waiting calls."""
    line_at = activity.recording.line_at
    if not _is_working_number(activity, place):
        source = partial(samples, activity, place)
        first = list(islice(source(), _FIRST_FEW))
        yield from ((place, shape, source, first) for shape in shapes(first, line_at))
    if (place.code, place.name) in activity.loop_counters and not place.path:
        source = partial(choices, activity, place)
        first = list(islice(source(), _FIRST_FEW))
        for shape in shapes(first, line_at):
            if shape.family == "list":
                yield place, shape._replace(family="calls", doubtful=True), source, first


def _is_working_number(activity: Activity, place: Place) -> bool:
    """Whether it is a number that a recursive call sets for itself. A bitmask is handed on."""
    recording = activity.recording
    _, _, word = next(activity.bound(place.bindings))
    is_own = recording.names[place.name] not in recording.functions[place.code].parameters
    return is_own and place.code in recording.recursive and number_in(word) is not None


def _candidate(
    activity: Activity, place: Place, shape: Shape, raw_boards: list[RawBoard]
) -> Candidate | None:
    if by_column := shape.names_rows and goes_by_column(raw_boards):
        raw_boards = [p._replace(queens=transposed(p.queens)) for p in raw_boards]
    runs, best = [], Confidence.NONE
    fixed = not shape.doubtful and any(raw.width for raw in raw_boards[:_FIRST_FEW])
    longest = max((len(raw.queens) for raw in raw_boards), default=0)
    found = searches(activity, place, raw_boards)
    if shape.family in ("pairs", "calls") and longest > max((s.size for s in found), default=0):
        return None  # a path through a maze, or a knight's tour
    for search in found:
        full = full_boards(activity, search)
        runs.append((search, full))
        best = max(best, confidence(activity, search, full, shape, fixed))
    if not best:
        return None
    words = _whereabouts(activity, place, shape), shape.words
    return Candidate(place, shape, words, by_column, runs, best)


def _whereabouts(activity: Activity, place: Place, shape: Shape) -> Message:
    function = activity.recording.functions[place.code].name
    if place.name == CONTENT:
        return defer("The board is in what is returned.")
    name = ".".join([activity.recording.names[place.name], *place.path]).replace(f".{EACH}", "[…]")
    if function == "<module>":
        return defer("The board is {name}.", name=name)
    if shape.family == "calls":
        return defer("The board is {name} in the waiting calls of {f}.", name=name, f=function)
    # Translators: {name} is a variable, and {f} a function.
    return defer("The board is {name} in {f}.", name=name, f=function)
