"""Predict's questions about any program: the next call, a call's result, and who goes on.

The answers are read from the recording. So are the wrong choices, wherever it has any: they are
the calls and results that lie next to the right one, and that a learner takes for it.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from random import Random

from queens_gui.i18n import fill, tr
from queens_gui.search.moment import Moment
from queens_gui.tracing.recorder.log import CALL, RESUME, RETURN, YIELD
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.predict.choice import ChoiceQuestion

_MOST_CHOICES = 4
_MOST_PASSED = 2000
"""So many calls are looked through for the next one that is asked about."""
_REMEMBERED = 12
"""So many questions pass before the very same one comes again."""
_REST = 4
"""So many calls are made before the same kind of question comes again."""

# Translators: A choice. The call makes no further call.
_NO_CALL = tr("None: it returns")
_ASKED = {
    # Translators: {this}, {child}, {next} and {caller} are calls, such as fib(3).
    "first": tr("{this} has just been called. Which recursive call does it make first?"),
    "next": tr("{child} is returning to {this}. Which recursive call does {this} make next?"),
    "plain": tr("{this} is running. Which function of this program does it call next?"),
    "base": tr("{this} has just been called. What does it return?"),
    "result": tr("{child} is returning to {this}. What does {this} then return?"),
    "yield": tr("{this} is running. What does it yield next?"),
    "resume": tr("{this} is returning. Which call goes on?"),
}
_RIGHT = {
    "call": tr("{this} calls {next} on line {line}, and waits for it."),
    "no-call": tr("{this} makes no such call. It returns from line {line}."),
    "returns": tr("{this} returns {value}, from line {line}."),
    "cached": tr("{this} returns {value} at once. The cache has it from an earlier call."),
    "yields": tr("{this} yields {value} on line {line}, and pauses."),
    "resume": tr("{caller} goes on. It made that call, and has been waiting on line {line}."),
}
_WRONG = {
    "too-soon": tr("{this} is not done yet. Follow its lines down from where it stands."),
    "later": tr(
        "That call comes later. Calls are made one at a time, each after the last returns."
    ),
    "deeper": tr("That call is one level further down. Another call will make it."),
    "again": tr("That call has been made. {this} goes on from where it waited, not from the top."),
    "itself": tr("That is the call that is running. Work out the arguments that it passes on."),
    "elsewhere": tr("That call is made further up, once {this} has returned."),
    "handed": tr("That is what a call below handed to {this}, which makes its own result."),
    "above": tr("That is what its caller returns, later. {this} does only its own part."),
    "other": tr("Another call gives that. Follow the lines with this call's own arguments."),
    "near": tr("Follow the lines of {this} one by one, with this call's own values."),
    "nothing": tr("{this} comes to a line that hands a value back."),
    "skipping": tr("That call is still waiting. A return goes back one call, and no further."),
    "ended": tr("That call is the one that is ending. Its variables go with it."),
    "unmade": tr("That call comes later. First a call that is waiting has to go on."),
}


def question_at(
    story: ProgramStory, step: int, quote: Callable[[str], str] = str
) -> ChoiceQuestion | None:
    """The question that a step lends itself to: it must start or end a call.

    `quote` marks up each call and value in its words.
    """
    return _Questioner(story, step, quote).question()


def due_question(
    story: ProgramStory, moment: Moment, asked: Sequence[ChoiceQuestion]
) -> ChoiceQuestion | None:
    """The question to ask here, if it is a new one, and its kind has had a rest.

    `asked` has those that came before. None is asked on the way to the last one's outcome.
    """
    if moment.kind not in ("call", "return"):
        return None
    recent = [question for question in asked[-_REMEMBERED:] if question.moment.step <= moment.step]
    if recent and moment.step <= recent[-1].outcome.step:
        return None
    question = question_at(story, moment.step)
    if question is None or any(question.text == other.text for other in recent):
        return None
    is_same_kind = recent and question.kind == recent[-1].kind
    return None if is_same_kind and moment.calls < recent[-1].outcome.calls + _REST else question


def questions(story: ProgramStory, after: int = 0) -> Iterator[ChoiceQuestion]:
    """Varied questions, in the order in which the run meets them after a step."""
    asked: list[ChoiceQuestion] = []
    for moment in story.timeline.after(story.timeline.moment(after)):
        if question := due_question(story, moment, asked):
            asked.append(question)
            yield question


class _Questioner:
    """Makes up the question for one step. It is about recursive calls, if the run has any."""

    def __init__(self, story: ProgramStory, step: int, quote: Callable[[str], str]) -> None:
        self._timeline, self._recording = story.timeline, story.timeline.recording
        self._step, self._quote = step, quote

    def question(self) -> ChoiceQuestion | None:
        recording = self._recording
        call, kind = recording.call_at(self._step), recording.kind_at(self._step)
        if not self._is_asked_about(call):
            return None
        if kind == CALL:
            return self._result(call) or self._next_call(call)
        if kind == RESUME:
            return self._result(call) if recording.last_kind(call) == YIELD else None
        caller = recording.callers[call]
        if kind != RETURN or caller <= 0:
            return None
        is_leaf = self._call_within(call, recording.firsts[call]) is None
        about_caller = self._is_asked_about(caller) and not is_leaf
        question = about_caller and (self._result(caller, call) or self._next_call(caller, call))
        return question or self._resume(call)

    def _next_call(self, call: int, child: int | None = None) -> ChoiceQuestion | None:
        recording = self._recording
        following = self._call_within(call, self._step)
        near = {"again": child, "itself": call, "elsewhere": self._call_after(call)}
        if following is None:
            if recording.last_kind(call) != RETURN or not self._is_short(call):
                return None
            outcome, right, told = recording.lasts[call], _NO_CALL, "no-call"
            wrong, line = self._titles(near), recording.line_at(outcome)
        elif recording.kind_at(outcome := recording.firsts[following]) == CALL:
            right, told, line = self._title(following), "call", recording.calling_line(following)
            later = self._call_within(call, recording.lasts[following])
            ahead = {"later": later, "deeper": self._call_within(following, outcome)}
            wrong = [(_NO_CALL, "too-soon"), *self._titles(ahead | near)]
        else:
            return None
        asked = "plain" if not recording.recursive else "first" if child is None else "next"
        fields = {"this": self._title(call), "child": self._title(child or 0), "next": right}
        return self._build("next", asked, told, outcome, right, wrong, line=line, **fields)

    def _result(self, call: int, child: int | None = None) -> ChoiceQuestion | None:
        """A question about a result, once no more calls stand between the learner and it."""
        recording = self._recording
        ending = recording.last_kind(call)
        if ending not in (RETURN, YIELD) or self._call_within(call, self._step) is not None:
            return None
        outcome, right = recording.lasts[call], self._result_text(call)
        value = recording.shallow(recording.result(call), outcome)
        if value is None or "…" in right or not self._is_short(call):
            return None
        first_child = self._call_within(call, recording.firsts[call])
        related = [("handed", child), ("handed", first_child), ("above", recording.callers[call])]
        related += [("other", self._call_after(call)), ("other", call - 1)]
        wrong = [
            (self._result_text(other), mistake)
            for mistake, other in related
            if other and self._is_asked_about(other) and recording.last_kind(other) == ending
            if recording.shallow(recording.result(other), recording.lasts[other]) is not None
        ]
        wrong += [(self._quote(repr(near)), "near") for near in _near(value)]
        wrong.append((self._quote("None"), "nothing"))
        started = recording.kind_at(self._step) == CALL
        asked = "yield" if ending == YIELD else "base" if started else "result"
        returns = "cached" if recording.is_cache_hit(call) else "returns"
        told, line = "yields" if ending == YIELD else returns, recording.line_at(outcome)
        fields = {"this": self._title(call), "child": self._title(child or 0), "value": right}
        return self._build("result", asked, told, outcome, right, wrong, line=line, **fields)

    def _resume(self, call: int) -> ChoiceQuestion | None:
        recording = self._recording
        _, *waiting, caller, _ = recording.stack(call)
        if self._step == recording.last_step:
            return None
        right, line = self._title(caller), recording.calling_line(call)
        wrong = [(self._title(other), "skipping") for other in waiting[-1:] + waiting[:1]]
        wrong += self._titles({"unmade": self._call_after(call), "ended": call})
        fields = {"this": self._title(call), "caller": right}
        outcome = self._step + 1
        return self._build("resume", "resume", "resume", outcome, right, wrong, line=line, **fields)

    def _build(
        self,
        kind: str,
        asked: str,
        told: str,
        outcome: int,
        right: str,
        wrong: list[tuple[str, str]],
        **fields: object,
    ) -> ChoiceQuestion | None:
        """`asked` is a key of `_ASKED`, `told` of `_RIGHT`, and each mistake of `_WRONG`."""
        reasons = {right: ""}
        for choice, mistake in wrong:
            reasons.setdefault(choice, fill(_WRONG[mistake], **fields))
        choices = list(reasons)[:_MOST_CHOICES]
        if len(choices) < 2:
            return None
        Random(self._recording.call_at(self._step)).shuffle(choices)
        choices.sort(key=_NO_CALL.__eq__)
        return ChoiceQuestion(
            kind,
            self._timeline.moment(self._step),
            self._timeline.moment(outcome),
            fill(_ASKED[asked], **fields),
            {choice: reasons[choice] for choice in choices},
            fill(_RIGHT[told], **fields),
        )

    def _is_asked_about(self, call: int) -> bool:
        recording = self._recording
        return call > 0 and (recording.is_recursive(call) or not recording.recursive)

    def _call_within(self, call: int, step: int) -> int | None:
        """The first call to ask about, of those made after a step and before `call` ends."""
        firsts, last = self._recording.firsts, self._recording.lasts[call]
        later = range(bisect_right(firsts, step), bisect_right(firsts, last))
        return next(filter(self._is_asked_about, later[:_MOST_PASSED]), None)

    def _is_short(self, call: int) -> bool:
        """Whether all the calls that are left of a call have been looked through."""
        firsts, last = self._recording.firsts, self._recording.lasts[call]
        return bisect_right(firsts, last) - bisect_right(firsts, self._step) <= _MOST_PASSED

    def _call_after(self, call: int) -> int | None:
        """The next call of the same recursion, once a call has ended."""
        outermost = next(filter(self._is_asked_about, self._recording.stack(call)))
        return self._call_within(outermost, self._recording.lasts[call])

    def _title(self, call: int) -> str:
        return self._quote(self._timeline.inspector.title(call))

    def _titles(self, calls: dict[str, int | None]) -> list[tuple[str, str]]:
        return [(self._title(call), mistake) for mistake, call in calls.items() if call]

    def _result_text(self, call: int) -> str:
        return self._quote(self._timeline.inspector.result(call))


def _near(value: object) -> list[object]:
    """What a small slip makes of a value."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1] if value else [1]
    return [""] if isinstance(value, str) else []
