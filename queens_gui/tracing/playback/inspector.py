"""The calls of a recording as a learner reads them: their titles, results and cards."""

from functools import lru_cache, partial

from queens_gui.i18n import tr
from queens_gui.tracing.playback.expressions import Expressions
from queens_gui.tracing.playback.titles import Titles
from queens_gui.tracing.playback.values import short_text
from queens_gui.tracing.recorder.log import RAISE, YIELD
from queens_gui.tracing.recording.recording import Recording
from queens_gui.tracing.recording.snapshots import ContainerSnapshot, Other
from queens_gui.tracing.recording.value_text import show
from queens_gui.tutor.scene import Call

MOST_CALLS = 1200
"""A scene shows only the innermost calls."""
_LONGEST_RESULT = 40


class Inspector:
    """Words for the calls of one recording. With a `board`, they leave to it what it shows."""

    def __init__(self, recording: Recording, source: str, board: bool) -> None:
        self.recording, self._board = recording, board
        self.titles, self.expressions = Titles(recording, board), Expressions(recording, source)
        self.calling_line = lru_cache(maxsize=4096)(recording.calling_line)
        self.caller_of = lru_cache(maxsize=4 * MOST_CALLS)(self._caller_of)
        self._result = lru_cache(maxsize=8192)(partial(short_text, recording, room=_LONGEST_RESULT))

    def title(self, call: int) -> str:
        """A call with the arguments that differ between calls, as they were when it was made."""
        return str(self.titles.title(call)) if call else tr("the program")

    def subject(self, call: int) -> str:
        """A call's title at the start of a sentence."""
        # Translators: {who} and {caller} are a call, such as "fib(3)", or else these words.
        return self.title(call) if call > 0 else tr("The program")

    def result(self, call: int) -> str:
        """What a call returns or yields."""
        return self._result(self.recording.result(call), self.recording.lasts[call])

    def latest_result(self, scope: int, step: int) -> str:
        """What a call has returned by a step, or last yielded; "" for None or nothing yet."""
        results = self.recording.results(scope, step)
        latest = (results[at] for at in range(len(results))[:-3:-1])  # a generator ends with None
        texts = (self._result(word, at) for at, word in latest)
        return next((text for text in texts if text != "None"), "")

    def call(self, call: int, step: int) -> Call:
        """The card of the call that takes a step."""
        recording = self.recording
        parameters = recording.function(call).parameters
        own = recording.named_variables(recording.scopes[call], step) if call else {}
        values = ((k, recording.shallow(own[k], step)) for k in own if k not in parameters)
        small = [
            f"{k} = {show(v, 16)}" for k, v in values if type(v) not in (ContainerSnapshot, Other)
        ]
        card = Call(tr("the program"), ", ".join(small[-3:]), "running")
        if call:
            title = self.titles.title(call)
            card = card._replace(
                title=title.named, shorter=(str(title), title.compact, title.brief)
            )
        if recording.lasts[call] != step:
            return card
        result = "" if not call or recording.kind_at(step) == RAISE else self.result(call)
        yields = recording.kind_at(step) == YIELD
        shown = "" if result == "None" else result
        return card._replace(state="returning", result=shown, yields=yields)

    def _caller_of(self, call: int, with_state: bool) -> Call:
        """The card of a call's caller, as it waits."""
        card = self.call(self.recording.callers[call], self.recording.firsts[call] - 1)
        if not with_state:
            return card._replace(state="unsaid", result="")
        waits = "" if self._board else self.expressions.waiting_for(call)
        return card._replace(state="waiting", result="", waits_in=waits)
