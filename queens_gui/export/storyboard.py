"""A lesson or a range of steps worked out in full, for a handout that cannot run anything."""

from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.export.moments import MOST_STOPS, scenes_at, stops, too_many
from queens_gui.export.request import ExportRequest, LessonRequest
from queens_gui.i18n import fill, tr
from queens_gui.search.catalogue import Entry
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.stops import resolved, span_of, story_of
from queens_gui.tutor import navigation
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.programs import LessonProgram
from queens_gui.tutor.lessons.questions import StopQuestion, posed, question_of
from queens_gui.tutor.lessons.shipped_lessons import foreign_programs
from queens_gui.tutor.lessons.spans import Span
from queens_gui.tutor.lessons.stop_keys import settings_of
from queens_gui.tutor.lessons.stop_scenes import catalogue_of, scenes_of, with_line_marked
from queens_gui.tutor.methods import open_run
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.story import WHOLE_TREE_CALLS, Detail, DisplayOptions

MOST_SCENES = 2 * MOST_STOPS
"""In all the stops of a lesson together."""
MOST_LINES = 24
"""Of a longer program, the running function is shown large, as on a projector."""
_MOST_LISTED = 96
"""How many solutions a stop shows as small boards."""

_BY_HAND = tr("Moving the queens yourself needs Queens Tutor. Here, try it on paper.")
_WRITING = tr("Writing and running code needs Queens Tutor.")
_NOT_RUN = tr(
    "This program was not run, so only its code is here. Queens Tutor can play its steps."
)
_RACE = tr("This is one moment of the race. Running it needs Queens Tutor.")
_NONE_LISTED = tr("This board has no solution.")
_SOME_LISTED = tr("These are numbers {first:,} to {last:,}. Queens Tutor lists the others too.")


class StopScenes(NamedTuple):
    """All that one stop shows."""

    stop: Stop
    panes: frozenset[str]
    scenes: list[Scene]
    """One for each step that is stopped at."""
    question: StopQuestion | None = None
    limitation: str = ""
    """What cannot be done here without the program."""
    lanes: tuple[Scene, ...] = ()
    """Of a race."""
    solutions: tuple[tuple[int, Entry], ...] = ()
    """Those in sight, each with its place in the list, from 1."""

    @property
    def asks(self) -> bool:
        """Whether it holds an answer back."""
        return bool(self.question or self.stop.answer)

    @property
    def question_text(self) -> str:
        return self.question.text if self.question else self.stop.question

    @property
    def answer_text(self) -> str:
        return self.question.answer_text if self.question else self.stop.answer

    @property
    def labelled_answer(self) -> str:
        return tr("**Answer:** {answer}", answer=self.answer_text)

    @property
    def posed(self) -> Scene:
        """The first scene, while the answer is still to come."""
        return self.muted(posed(self.scenes[0], self.stop, self.question))

    @property
    def answered(self) -> list[Scene]:
        """The scenes once the answer is known."""
        first, *later = self.scenes
        return [self.muted(self.question.revealed(first) if self.question else first), *later]

    def muted(self, scene: Scene) -> Scene:
        """A first scene without its words, if the stop hides them: they may tell the answer."""
        if "sentence" in self.panes:
            return scene
        return scene._replace(sentence="", remark="", counters=())


class Storyboard(NamedTuple):
    """A title, and every scene of every stop."""

    title: str
    stops: list[StopScenes]
    is_lesson: bool = False
    recap: str = ""

    @property
    def ending(self) -> str:
        """A lesson's last words, in Markdown."""
        return "## " + tr("**That is the lesson.**") + "\n\n" + self.recap

    def place(self, number: int) -> str:
        return tr("Stop {number} of {count}", number=number, count=len(self.stops))


def storyboard_of(request: ExportRequest | LessonRequest) -> Work[Storyboard]:
    if isinstance(request, ExportRequest):
        moments = yield from stops(request)
        scenes = yield from scenes_at(request.story, moments, request.options)
        only = StopScenes(Stop(), request.panes | {"sentence"}, scenes)
        return Storyboard(request.story.full_title, [only])
    lesson, found = request.lesson, []
    if not lesson.stops:
        raise InputError(tr("This lesson has no stop yet, so there is nothing to export."))
    for number, stop in enumerate(lesson.stops, 1):
        try:
            found.append((yield from _BY_VIEW[stop.view](stop, request)))
        except InputError as error:
            refusal = tr("Stop {number} cannot be exported. {reason}", number=number, reason=error)
            raise InputError(refusal) from error
        if (count := sum(len(each.scenes) for each in found)) > MOST_SCENES:
            raise InputError(
                tr(
                    "The first {number} stops have {count:,} pictures, and the limit is "
                    "{most:,}. Give them fewer steps, or split the lesson.",
                    number=number,
                    count=count,
                    most=MOST_SCENES,
                )
            )
    return Storyboard(lesson.name, found, True, lesson.recap)


def _watch(stop: Stop, request: LessonRequest) -> Work[StopScenes]:
    story = open_run(stop.run)
    timeline = story.timeline
    first = (yield from timeline.seek(stop.step)) or (yield from navigation.last(timeline))
    question = question_of(stop, timeline, first)
    span = Span(story, first.step if first else 0, question.shown_by if question else stop.last)
    return (yield from _played(stop, request, span, question))


def _my_code(stop: Stop, request: LessonRequest) -> Work[StopScenes]:
    if stop.is_for_writing:
        skeleton = LessonProgram("", EXERCISES[stop.exercise].skeleton) if stop.exercise else None
        return (yield from _code_alone(stop._replace(program=skeleton), _WRITING))
    if stop.program in foreign_programs(request.lesson) and not request.may_run:
        return (yield from _code_alone(stop, _NOT_RUN))
    story = yield from story_of(stop)
    stop = resolved(stop, story)
    question = question_of(stop, story.timeline, story.timeline.moment(stop.step))
    played = yield from _played(stop, request, span_of(stop, story), question)
    first, *later = played.scenes
    first = with_line_marked(first, stop)._replace(output=first.output or None)
    return played._replace(scenes=[first, *later])


def _code_alone(stop: Stop, limitation: str) -> Work[StopScenes]:
    scenes, question = (yield from scenes_of(stop)), question_of(stop)
    if question and stop.ask != "line":  # there is nothing else to point at
        question.how = ""
    return StopScenes(stop, frozenset({"code"}), scenes, question, limitation)


def _played(
    stop: Stop, request: LessonRequest, span: Span, question: StopQuestion | None
) -> Work[StopScenes]:
    settings = settings_of(stop)
    options = DisplayOptions(stop.labels, settings.get("language", request.language), stop.shading)
    panes = settings["panes"]
    if stop.whole_tree:
        options = options._replace(tree_limit=WHOLE_TREE_CALLS)
        panes = panes & {"sentence"} | {"tree"}
    moments = yield from _moments_of(span, stop.detail)
    scenes = yield from scenes_at(span.story, moments, options)
    if stop.whole_tree:  # without the board, no row is tinted
        scenes = [_without_row(scene) for scene in scenes]
    elif scenes[0].recursion:  # as in the window
        panes = panes - {"board"} | {scenes[0].main_pane}
    code = scenes[0].code if stop.plays_program else None
    is_long = code is not None and len(code.listing.lines) > MOST_LINES
    return StopScenes(stop, panes, [scene.suited_to(panes, is_long) for scene in scenes], question)


def _without_row(scene: Scene) -> Scene:
    return scene._replace(board=scene.board and scene.board._replace(row=None))


def _moments_of(span: Span, detail: Detail) -> Work[list[Moment]]:
    """The moments that a clicker goes through."""
    timeline = span.story.timeline
    moments = [(yield from timeline.seek(span.first)) or timeline.start]
    while (step := moments[-1].step) < span.last:
        if len(moments) == MOST_STOPS:
            share = (span.last - span.first) / (step - span.first)
            raise too_many(span.first, span.last, round(MOST_STOPS * share) + 1, MOST_STOPS)
        later = yield from span.onward(moments[-1], detail)
        if later is None or later.step <= step:
            break
        moments.append(later)
        yield Progress(len(moments), unit="stops")
    return moments


def _by_hand(stop: Stop, _: LessonRequest) -> Work[StopScenes]:
    scenes = yield from scenes_of(stop.at_end)
    limitation = "" if stop.question else _BY_HAND
    return StopScenes(stop, frozenset({"board"}), scenes, question_of(stop), limitation)


def _compare(stop: Stop, _: LessonRequest) -> Work[StopScenes]:
    lanes = tuple((yield from scenes_of(stop)))
    return StopScenes(stop, frozenset(), [Scene(0, "")], question_of(stop), _RACE, lanes)


def _solutions(stop: Stop, _: LessonRequest) -> Work[StopScenes]:
    scenes = yield from scenes_of(stop)
    start = (stop.chosen - 1) // _MOST_LISTED * _MOST_LISTED
    catalogue = yield from catalogue_of(stop, start + _MOST_LISTED + 1)
    start = start if stop.chosen <= catalogue.known else 0
    listed = tuple(enumerate((yield from catalogue.page(start, _MOST_LISTED)), start + 1))
    limitation = "" if listed else _NONE_LISTED
    if len(listed) < catalogue.known:
        limitation = fill(_SOME_LISTED, first=start + 1, last=start + len(listed))
    return StopScenes(stop, frozenset({"board"}), scenes, question_of(stop), limitation, (), listed)


_BY_VIEW = {
    "watch": _watch,
    "solutions": _solutions,
    "by-hand": _by_hand,
    "compare": _compare,
    "my-code": _my_code,
}
