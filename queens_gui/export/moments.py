"""Choosing the moments of a story that go into a handout."""

from collections.abc import Sequence
from itertools import takewhile

from queens_gui.errors import InputError
from queens_gui.export.request import ExportRequest
from queens_gui.i18n import tr
from queens_gui.search.moment import Moment
from queens_gui.search.timeline import Timeline
from queens_gui.search.work import Progress, Work
from queens_gui.tutor import navigation
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.story import Detail, DisplayOptions, Story

MOST_STOPS = 1000
"""In an animation, a set of slides or a web page."""
USUAL_STOPS = 400
"""Where a range with no given end is cut short. The first solution of 8 × 8 is within it."""
USUAL_SLIDES = 50
"""The same for slides, which someone has to turn."""


def moment_at(timeline: Timeline, step: int) -> Work[Moment]:
    """The moment at a step. Raises InputError if there is no such step."""
    moment = yield from timeline.seek(step)
    if moment is None:
        end = yield from navigation.last(timeline)
        raise _no_such_step(step, end and end.step)
    return moment


def first_solution(timeline: Timeline) -> Work[Moment]:
    """The moment of the first solution, or the end of a search that finds none."""
    moment = yield from timeline.solution(1)
    return moment or (yield from navigation.last(timeline)) or timeline.start


def stops(
    request: ExportRequest, most: int = MOST_STOPS, usual: int = USUAL_STOPS
) -> Work[list[Moment]]:
    """Both ends of the requested range, and the stops between them.

    With no given end it goes to the next solution, or at the Solutions level to the last, but
    has no more than the `usual` number.
    """
    timeline, first, to = request.story.timeline, request.step or 0, request.to
    if to is not None and to < first:
        raise InputError(
            tr(
                "The last step, {last:,}, comes before the first, {first:,}. Swap them.",
                first=first,
                last=to,
            )
        )
    start = yield from moment_at(timeline, first)
    if to is not None and timeline.counts_quickly:
        yield from timeline.count_steps()
    if to is not None and timeline.totals and to > timeline.totals.steps:
        raise _no_such_step(to, timeline.totals.steps)
    if request.detail is Detail.SOLUTIONS:
        return (yield from _solutions(request, start, most, usual))

    found, latest = [start], start
    for latest in takewhile(lambda moment: to is None or moment.step <= to, timeline.after(start)):
        if request.story.stops_at(latest, request.detail):
            found.append(latest)
        if to is None and (latest.kind == "solution" or len(found) == usual):
            break
        if to is not None and len(found) > most:
            share = (to - first) / (latest.step - first)
            raise too_many(first, to, 1 + round((len(found) - 1) * share), most)
        if latest.step % 128 == 0:
            yield Progress(len(found), unit="stops")
    if to is not None and latest.step < to:
        raise _no_such_step(to, latest.step)
    return found if latest is found[-1] else [*found, latest]


def scenes_at(
    story: Story, moments: Sequence[Moment], options: DisplayOptions
) -> Work[list[Scene]]:
    yield from story.timeline.prepare_unfold(moments[-1], options.tree_limit)
    scenes = []
    for moment in moments:
        scenes.append(story.scene(moment, options))
        yield Progress(len(scenes), len(moments), "stops")
    return scenes


def _solutions(request: ExportRequest, start: Moment, most: int, usual: int) -> Work[list[Moment]]:
    """The stops at the Solutions level, found by jumps: there may be billions of steps between."""
    timeline, found = request.story.timeline, [start]
    end = None if request.to is None else (yield from moment_at(timeline, request.to))
    if end and end.solutions - start.solutions >= most:
        raise too_many(start.step, end.step, end.solutions - start.solutions + 1, most)
    last = end.solutions if end else start.solutions + usual - 1
    for number in range(start.solutions + 1, last + 1):
        if (solution := (yield from timeline.solution(number))) is None:
            end = yield from navigation.last(timeline)
            break
        found.append(solution)
        yield Progress(len(found), unit="stops")
    return [*found, end] if end and end.step > found[-1].step else found


def _no_such_step(step: int, last: int | None) -> InputError:
    if last is None:
        return InputError(tr("This run has no step {step:,}. Choose an earlier one.", step=step))
    return InputError(
        tr("This run has no step {step:,}. Its steps go from 0 to {last:,}.", step=step, last=last)
    )


def too_many(first: int, to: int, stops: int, most: int) -> InputError:
    return InputError(
        tr(
            "Steps {first:,} to {last:,} have about {stops:,} stops, and the limit is {most:,}. "
            "Choose fewer steps, or less detail.",
            first=first,
            last=to,
            stops=stops,
            most=most,
        )
    )
