"""The places in which a board might be kept, and the values that each holds through a run."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any, NamedTuple

from queens_gui.tracing.recorder.log import CONTENT, RETURN
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.recording.recording import END, Column, Recording, is_object
from queens_gui.tracing.recording.snapshots import ContainerSnapshot

EACH = "*"
_WIDEST = 70
"""A longer list is no board, unless it is a whole grid in one."""


class Sample(NamedTuple):
    step: int
    value: Any
    written: int | None = None
    """The index that was assigned to at this step."""


class Place(NamedTuple):
    """A variable of one function, in all its calls, or something inside that variable."""

    code: int
    name: int
    bindings: Column
    """Where in the activity's changes the variable is set."""
    path: tuple[str, ...] = ()
    """Attributes and keys that lead inside it. EACH takes a collection's items in turn."""

    @property
    def is_collected(self) -> bool:
        """Whether its boards are the items of a collection."""
        return EACH in self.path


def places(activity: Activity) -> Iterator[Place]:
    """Every variable and result, and what lies inside them. Aliases are given once."""
    recording = activity.recording
    seen = set()
    for (code, name), where in activity.bindings().items():
        place = Place(code, name, where)
        if all(is_object(word) for _, _, word in activity.bound(where)):
            if (words := frozenset(word for _, _, word in activity.bound(where))) in seen:
                continue
            seen.add(words)
        if name != CONTENT:
            yield place
        paths: dict[tuple[str, ...], None] = {}
        for first, _, word in activity.bound((where[0], where[len(where) // 2], where[-1])):
            for step in (first, END):
                paths |= dict.fromkeys(_paths(recording.value(word, step, most=12)))
        yield from (place._replace(path=path) for path in paths)


def _paths(value: Any, levels: int = 2) -> Iterator[tuple[str, ...]]:
    if type(value) is not ContainerSnapshot or not levels:
        return
    if not value.keyed and value.items and type(value.items[-1]) is ContainerSnapshot:
        yield (EACH,)
    for key, item in value.pairs if value.keyed else ():
        if type(key) is str and type(item) in (ContainerSnapshot, int):
            yield (key,)
            yield from ((key, *rest) for rest in _paths(item, levels - 1))


def samples(activity: Activity, place: Place) -> Iterator[Sample]:
    """What a place holds, each time that it is set, changed, or uncovered by a return."""
    recording = activity.recording
    end, keys = recording.last_step + 1, tuple(part for part in place.path if part != EACH)
    latest: Any = None
    due: dict[int, int] = {}  # the next change of each object that matters
    for (step, word), (until, _) in pairwise(chain(_bound(activity, place), [(end, 0)])):
        while step < until:
            watched = _follow(recording, word, keys, step)
            found = watched[-1] if len(watched) > len(keys) else None
            shallow = recording.shallow(found, step)
            if place.is_collected:
                items = shallow.items if type(shallow) is ContainerSnapshot else ()
                known = len(latest) if latest and items[: len(latest)] == latest else 0
                yield from (Sample(step, _read(recording, item, step)) for item in items[known:])
                latest = items
            else:
                if type(shallow) is ContainerSnapshot and shallow.length <= _WIDEST:
                    watched += shallow.items
                value, written = _read(recording, found, step), recording.written_index(found, step)
                if value != latest or written is not None:
                    yield Sample(step, value, written)
                latest = value
            due = {
                item: due[item] if due.get(item, 0) > step else recording.next_change(item, step)
                for item in filter(is_object, watched)
            }
            step = min(due.values(), default=end)


def _read(recording: Recording, word: int | None, step: int) -> Any:
    value = recording.shallow(word, step)
    if type(value) is ContainerSnapshot and value.length > _WIDEST and value.length**0.5 % 1:
        return None
    return recording.value(word, step, depth=2)


def _bound(activity: Activity, place: Place) -> Iterator[tuple[int, int]]:
    """The steps from which a variable has a new word. A caller's own is back after a return."""
    recording = activity.recording
    live: list[tuple[int, int]] = []  # scope and word
    latest = None
    for step, scope, word in chain(activity.bound(place.bindings), [(END, 0, 0)]):
        while live and (gone := activity.ends.get(live[-1][0], END)) < step:
            live.pop()
            if live and live[-1][1] != latest and recording.kind_at(gone) == RETURN:
                latest = live[-1][1]
                yield gone + 1, latest
        if step < END:
            if scope in activity.recursion and place.name != CONTENT:
                live[len(live) - (bool(live) and live[-1][0] == scope) :] = [(scope, word)]
            if word != latest:
                latest = word
                yield step, word


def _follow(recording: Recording, word: int, path: tuple[str, ...], step: int) -> list[int]:
    """The words along a path, from the variable's own, as far as it leads."""
    words = [word]
    for part in path:
        container = recording.shallow(words[-1], step)
        pairs = container.pairs if getattr(container, "keyed", False) else ()
        words += [inner for key, inner in pairs if recording.shallow(key, step) == part]
    return words


def choices(activity: Activity, place: Place) -> Iterator[Sample]:
    """The values that a variable has in the waiting recursive calls, as if they were a list."""
    recording = activity.recording
    live: list[tuple[int, ContainerSnapshot]] = []
    for scope in chain(activity.recursion, [-1]):
        step = recording.firsts[scope] if scope >= 0 else END
        while live and (gone := activity.ends[live[-1][0]]) < step:
            live.pop()
            if live and recording.kind_at(gone) == RETURN:
                yield Sample(gone + 1, live[-1][1])
        if scope >= 0 and recording.codes[scope] == place.code and len(live) < _WIDEST:
            choice = recording.variable(live[-1][0], place.name, step) if live else None
            cells = (*live[-1][1].items, recording.shallow(choice, step)) if live else ()
            live.append((scope, ContainerSnapshot("list", cells, len(cells))))
            yield Sample(step, live[-1][1])
