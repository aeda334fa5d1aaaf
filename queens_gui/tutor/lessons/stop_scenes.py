"""What a lesson's stop shows, worked out without a window."""

from collections.abc import Callable

from queens_gui.puzzle.position import Position
from queens_gui.search.catalogue import FUNDAMENTAL_LIMIT, Catalogue
from queens_gui.search.moment import Moment
from queens_gui.search.timeline import Timeline
from queens_gui.search.work import Work, ready
from queens_gui.tutor import navigation
from queens_gui.tutor.by_hand.attempt import Attempt
from queens_gui.tutor.by_hand.feedback import describe
from queens_gui.tutor.compare.race import Race, racing_runs
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.questions import posed, question_of
from queens_gui.tutor.lessons.stop_rules import listing_of
from queens_gui.tutor.methods import open_run
from queens_gui.tutor.scene import Board, Code, LineMark, Scene
from queens_gui.tutor.story import WHOLE_TREE_CALLS, DisplayOptions, Story

Scenes = Work[list[Scene]]


def scenes_of(stop: Stop, language: str = "Python", story: Story | None = None) -> Scenes:
    """The scene that a stop opens on, or for a race, one for each lane.

    `language` is the viewer's own. For the end of a span, give `stop.at_end`. Nothing is run: a
    program shows only its code, unless its `story` is given and the stop is resolved against that.
    """
    options = DisplayOptions(stop.labels, stop.language or language, stop.shading)
    if stop.whole_tree:
        options = options._replace(tree_limit=WHOLE_TREE_CALLS)
    return _played(story, stop, options) if story else _BY_VIEW[stop.view](stop, options)


def with_line_marked(scene: Scene, stop: Stop) -> Scene:
    """A program's scene with the stop's own line marked, as long as no line has run."""
    if stop.view != "my-code" or scene.step or not scene.code:
        return scene
    return scene._replace(code=scene.code._replace(marks=(LineMark(str(stop.line), "running"),)))


def catalogue_of(stop: Stop, needed: int) -> Work[Catalogue]:
    """The solutions that a stop lists, once so many are known or there are no more."""
    grouped = stop.grouped and stop.size <= FUNDAMENTAL_LIMIT
    catalogue = Catalogue(open_run(stop.run).backtracking_timeline, grouped)
    for progress in catalogue.fill():
        if catalogue.known >= needed:
            break
        yield progress
    return catalogue


def _watch(stop: Stop, options: DisplayOptions) -> Scenes:
    return _played(open_run(stop.run), stop, options)


def _played(story: Story, stop: Stop, options: DisplayOptions) -> Scenes:
    moment = yield from _at_or_last(story.timeline, stop.step)
    yield from story.timeline.prepare_unfold(moment, options.tree_limit)
    scene = with_line_marked(story.scene(moment, options).suited_to(stop.panes), stop)
    return [posed(scene, stop, question_of(stop, story.timeline, moment))]


def _solutions(stop: Stop, options: DisplayOptions) -> Scenes:
    catalogue = yield from catalogue_of(stop, stop.chosen)
    entries = yield from catalogue.page(stop.chosen - 1 if catalogue.known >= stop.chosen else 0, 1)
    queens = frozenset(enumerate(entries[0].columns if entries else ()))
    return [Scene(0, "", board=Board(stop.size, queens, options.labels))]


def _by_hand(stop: Stop, options: DisplayOptions) -> Scenes:
    scene = describe(Attempt.given(Position(stop.size, frozenset(stop.queens))), options)
    return ready([posed(scene, stop, question_of(stop))])


def _compare(stop: Stop, options: DisplayOptions) -> Scenes:
    race = Race(racing_runs(stop.methods, stop.run))
    moment = yield from race.timeline.seek(stop.tick)
    return race.lanes(moment or race.timeline.start, options)


def _my_code(stop: Stop, options: DisplayOptions) -> Scenes:
    code = Code(listing_of(stop)) if stop.example or stop.program else None
    return ready([with_line_marked(Scene(0, "", code=code), stop)])


def _at_or_last(timeline: Timeline, step: int) -> Work[Moment]:
    moment = yield from timeline.seek(step)
    return moment or (yield from navigation.last(timeline)) or timeline.start


_BY_VIEW: dict[str, Callable[[Stop, DisplayOptions], Scenes]] = {
    "watch": _watch,
    "solutions": _solutions,
    "by-hand": _by_hand,
    "compare": _compare,
    "my-code": _my_code,
}
