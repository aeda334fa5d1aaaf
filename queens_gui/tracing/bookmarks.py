"""From a bookmark to a step of a program's run, and back."""

from collections.abc import Iterator
from itertools import islice, takewhile

from queens_gui.tracing.recorder.log import CALL, RAISE, RETURN
from queens_gui.tracing.recording.recording import Recording
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.lessons.bookmark import END, FAULT, START, Bookmark


def step_of(story: ProgramStory, bookmark: Bookmark) -> int | None:
    """The step at a bookmark, or None if the run has no such place."""
    recording = story.timeline.recording
    if bookmark.call:
        step = _call_step(recording, bookmark)
    else:
        step = _landmarks(story)[Bookmark(bookmark.name)]
    if step is None or not bookmark.line:
        return step
    return next(islice(_runs_of(recording, bookmark.line, step), bookmark.time - 1, None), None)


def bookmark_at(story: ProgramStory, step: int) -> Bookmark:
    """A bookmark for a step. It counts from the last call or return, so that little can differ."""
    recording, landmarks = story.timeline.recording, _landmarks(story)
    for landmark, its_step in landmarks.items():
        if its_step == step:
            return landmark
    anchors = (n for n in range(step, 0, -1) if _is_anchor(recording, n))
    if recording.is_recursive(recording.call_at(step)):  # a teacher does not count its helpers
        anchors = (n for n in anchors if recording.is_recursive(recording.call_at(n)))
    since = next(anchors, 0)
    bookmark = START
    if since:
        call = recording.call_at(since)
        name = recording.function(call).name
        number = _calls_of(recording, name).index(call) + 1
        bookmark = Bookmark(name, number, returns=recording.kind_at(since) != CALL)
    if since == step or not (line := recording.line_at(step)):
        return bookmark
    runs = takewhile(lambda n: n <= step, _runs_of(recording, line, since))
    return bookmark._replace(line=line, time=len(list(runs)))


def _runs_of(recording: Recording, line: int, after: int) -> Iterator[int]:
    later = enumerate(recording.lines(after + 1), after + 1)
    return (step for step, its in later if its == line and not _is_anchor(recording, step))


def _landmarks(story: ProgramStory) -> dict[Bookmark, int]:
    last, findings = story.timeline.recording.last_step, story.report.findings
    return {START: 0, END: last, FAULT: findings[0].step if findings else last}


def _call_step(recording: Recording, bookmark: Bookmark) -> int | None:
    calls = _calls_of(recording, bookmark.name)
    if bookmark.call > len(calls):
        return None
    call = calls[bookmark.call - 1]
    if not bookmark.returns:
        return recording.firsts[call]
    latest = max(n for n, scope in enumerate(recording.scopes) if scope == call)  # of a generator
    return None if recording.last_kind(latest) is None else recording.lasts[latest]


def _calls_of(recording: Recording, name: str) -> list[int]:
    """The calls of a function, in order. A generator that goes on is not called again."""
    codes = {code for code, function in recording.functions.items() if function.name == name}
    calls = enumerate(zip(recording.codes, recording.scopes, strict=True))
    return [call for call, (code, scope) in calls if code in codes and scope == call]


def _is_anchor(recording: Recording, step: int) -> bool:
    """Whether a step starts or ends a call that every version of Python makes.

    How often `__lt__` or `__hash__` is called is up to Python, and so is a generator's closing.
    """
    call = recording.call_at(step)
    name = recording.function(call).name
    plain = name.isidentifier() and not name.startswith("__")
    own = call > 0 and recording.scopes[call] == call
    return plain and own and recording.kind_at(step) in (CALL, RETURN, RAISE)
