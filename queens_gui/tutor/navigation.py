"""The moment to which each of the player's moves leads. None means that there is nowhere to go."""

from collections.abc import Callable
from time import perf_counter

from queens_gui.search.moment import Moment
from queens_gui.search.timeline import MomentTest, Timeline
from queens_gui.search.work import Work
from queens_gui.tutor.story import Detail, Story

LONGEST_LEAP = 10_000
"""The most steps that playback skips in one frame."""
_LONGEST_WALK = 0.001
"""Seconds of a frame in which playback looks at every step."""
_MANY_STOPS, _SHORT_WALK = 50, 0.00025
"""With more stops due, a leap is all but certain, so they are looked at only for this long."""


def forward(
    story: Story, moment: Moment, detail: Detail, enough: MomentTest
) -> Work[Moment | None]:
    """The first later moment that is `enough`, or the next solution at that level, or the end."""
    timeline = story.timeline
    if detail is Detail.SOLUTIONS:
        later = yield from timeline.solution(moment.solutions + 1)
    else:
        later = yield from timeline.find_after(moment, enough)
    return later or (yield from last(timeline))


def play_on(
    story: Story,
    moment: Moment,
    detail: Detail,
    stops: int,
    halts_at: MomentTest,
    may_halt: Callable[[Moment, Moment], bool],
) -> Work[Moment | None]:
    """The moment so many stops later, or the first on the way at which playback halts.

    The stops that there is no time to count are skipped by a seek, at the rate of those counted,
    unless playback may halt among them.
    """
    walk = _SHORT_WALK if stops > _MANY_STOPS else _LONGEST_WALK
    deadline, counted = perf_counter() + walk, 0

    def enough(later: Moment) -> bool:
        nonlocal counted
        is_stop = story.stops_at(later, detail)
        counted += is_stop
        return halts_at(later) or (is_stop and (counted >= stops or perf_counter() > deadline))

    here = yield from forward(story, moment, detail, enough)
    if here is None or not 0 < counted < stops or halts_at(here):
        return here
    leap = min(LONGEST_LEAP, (here.step - moment.step) * (stops - counted) // counted)
    there = yield from story.timeline.seek(here.step + leap - 1)
    there = there or (yield from last(story.timeline))
    if there is None or may_halt(here, there):
        there, deadline = here, perf_counter() + _LONGEST_WALK
    return (yield from forward(story, there, detail, enough))


def backward(story: Story, moment: Moment, detail: Detail) -> Work[Moment | None]:
    """The previous stop, or the start."""
    timeline = story.timeline
    if detail is Detail.SOLUTIONS:
        earlier = yield from previous_solution(timeline, moment)
    else:
        earlier = yield from timeline.find_before(moment, lambda m: story.stops_at(m, detail))
    return earlier or timeline.start


def previous_solution(timeline: Timeline, moment: Moment) -> Work[Moment | None]:
    return timeline.solution(moment.solutions - (moment.kind == "solution"))


def over(story: Story, moment: Moment, detail: Detail) -> Work[Moment | None]:
    """The next stop in this call. A call that it makes, or has just made, is passed over whole."""
    timeline = story.timeline
    detail = Detail.MOVES if detail is Detail.SOLUTIONS else detail
    here = moment
    while True:
        if here.kind == "call":
            returned = yield from timeline.call_end(here, len(here.frames) - 1)
            if returned is None:
                return (yield from last(timeline))
            here = returned
        later = yield from timeline.find_after(
            here, lambda m: m.kind == "call" or story.stops_at(m, detail)
        )
        if later is None or later.kind != "call":
            return later or here
        here = later


def out(timeline: Timeline, moment: Moment) -> Work[Moment | None]:
    """The step at which the caller of the running call goes on."""
    if not moment.frames:
        return None
    returned = yield from timeline.call_end(moment, len(moment.frames) - 1)
    if returned is None:
        return (yield from last(timeline))
    return next(timeline.after(returned), returned)


def last(timeline: Timeline) -> Work[Moment | None]:
    """The last moment, unless the search is too large to count."""
    if timeline.totals is None:
        yield from timeline.count_steps()
    return timeline.totals and (yield from timeline.seek(timeline.totals.steps))
