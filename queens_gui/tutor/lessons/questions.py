"""A stop's question: how it is posed, which answers are right, and why another is wrong."""

import re
from abc import ABC, abstractmethod

from queens_gui.i18n import fill, joined, number, tr
from queens_gui.puzzle.rules import Square, attackers, line_of_attack
from queens_gui.search.moment import Moment
from queens_gui.search.timeline import Timeline
from queens_gui.tutor.blocks import main_block
from queens_gui.tutor.lessons.lesson import ASKED_IN, Stop
from queens_gui.tutor.lessons.stop_rules import is_choosing
from queens_gui.tutor.predict.questions import (
    ATTACKER,
    Answer,
    Question,
    question_about,
    question_at,
)
from queens_gui.tutor.scene import STATES, Code, LineMark, Scene

_HOW = {
    "square": tr("Click it on the board."),
    "call": tr("Click that call."),
    "node": tr("Click it in the tree."),
    "line": tr("Click that line of the code."),
}
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.\s](?=\d{3}(?!\d))")
_WAITS = tr("The search waits for your answer.")


class StopQuestion(ABC):
    """A question that is answered and checked. It holds no state, and draws by changing scenes."""

    def __init__(self, stop: Stop) -> None:
        self.stop = stop
        self.text = stop.question
        self.how = _HOW.get(stop.ask, "")
        """How to answer it by pointing."""
        self.choices: dict[str, Answer] = {}
        """The answers that are buttons."""
        self.shown_by = stop.last
        """The last step to play after a right answer."""

    @property
    @abstractmethod
    def answer_text(self) -> str:
        """The right answer, in Markdown, to follow "Answer:" or "Right."."""

    @abstractmethod
    def pointed_at(self, pane: str, spot: Square | int) -> Square | int | None:
        """The answer that a click in a pane gives, if it gives one."""

    @abstractmethod
    def is_right(self, given: Answer) -> bool: ...

    @abstractmethod
    def reason(self, given: Answer) -> str:
        """Why an answer is wrong, in Markdown. It may be empty, and never holds the right one."""

    @abstractmethod
    def refuted(self, scene: Scene, given: Answer) -> Scene:
        """The posed scene, with what is wrong with an answer drawn in it."""

    @abstractmethod
    def revealed(self, scene: Scene) -> Scene:
        """The scene with the right answer drawn in it."""

    def posed(self, scene: Scene) -> Scene:
        """The scene without the words that would give the answer away."""
        code = scene.code and scene.code._replace(explanations={})
        return scene._replace(remark="", counters=(), code=code, asking=True)


class SearchQuestion(StopQuestion):
    """A question whose answer and reasons come from the search."""

    def __init__(self, stop: Stop, question: Question) -> None:
        super().__init__(stop)
        self._question, self.choices = question, question.choices
        if stop.to is None:
            self.shown_by = question.outcome.step
        self.how = tr("Click it on the board, or choose:")
        if stop.predict:
            self.text = f"{stop.question}\n\n{question.text(stop.labels)}".strip()
            self.how = question.how

    @property
    def answer_text(self) -> str:
        return joined(self._question.answer_text(self.stop.labels), self.stop.answer)

    def pointed_at(self, pane: str, spot: Square | int) -> Square | int | None:
        return self._question.pointed_at(pane, spot)

    def is_right(self, given: Answer) -> bool:
        return self._question.mistake(given) is None

    def reason(self, given: Answer) -> str:
        return joined(self._question.reason(given, self.stop.labels), self.stop.hint)

    def posed(self, scene: Scene) -> Scene:
        return super().posed(self._question.posed(scene))._replace(sentence=_WAITS)

    def refuted(self, scene: Scene, given: Answer) -> Scene:
        return self._question.refuted(self.posed(scene), given)

    def revealed(self, scene: Scene) -> Scene:
        return scene._replace(board=self._question.revealed(scene).board)


class WrittenQuestion(StopQuestion):
    """A question whose right answers its author has given, about a board with these queens."""

    def __init__(self, stop: Stop, queens: tuple[Square, ...]) -> None:
        super().__init__(stop)
        self._queens = queens
        self._squares = [answer for answer in stop.right if isinstance(answer, tuple)]
        self.choices = {text: number for number, text in enumerate(stop.choices, 1)}

    @property
    def answer_text(self) -> str:
        stop, right = self.stop, self.stop.right[0]
        if stop.ask == "number" and stop.answer and str(right) not in _numbers_in(stop.answer):
            return joined(tr("It is {number:,}.", number=right), stop.answer)
        if stop.answer:
            return stop.answer
        if isinstance(right, tuple):
            return stop.labels.square_title(right, stop.size)
        if stop.ask == "call":
            return tr("Call {number}, counting the first as 0", number=number(right))
        if stop.ask == "node":
            return tr("The call made at step {step:,}", step=right)
        if stop.ask == "line":
            return tr("Line {number}", number=number(right))
        return dict(enumerate(stop.choices, 1)).get(right, number(right))

    def pointed_at(self, pane: str, spot: Square | int) -> Square | int | None:
        if pane != ASKED_IN.get(self.stop.ask):
            return None
        return spot + 1 if pane == "code" and isinstance(spot, int) else spot

    def is_right(self, given: Answer) -> bool:
        return given in self.stop.right

    def reason(self, given: Answer) -> str:
        stop = self.stop
        if isinstance(given, tuple):
            return self._against_square(given) or stop.hint
        if stop.ask == "number" and isinstance(given, int):
            return joined(self._against_number(given), stop.hint)
        return dict(enumerate(stop.reasons, 1)).get(given or 0) or stop.hint

    def posed(self, scene: Scene) -> Scene:
        if self._asks_for_safe_square and scene.board:  # shade would show which those are
            scene = scene._replace(board=scene.board._replace(shaded=frozenset(), legend=()))
        if self.stop.ask == "line" and (code := scene.code) and not self._is_in_main_block(code):
            scene = scene._replace(code=code._replace(projected=False))
        if self.stop.view == "by-hand":  # its words are for someone who is placing queens
            scene = scene._replace(sentence="")
        return super().posed(scene)

    def refuted(self, scene: Scene, given: Answer) -> Scene:
        scene = self.posed(scene)
        if isinstance(given, tuple) and scene.board and (queen := self._attacker(given)):
            return scene._replace(
                board=scene.board._replace(probe=given, attacks=((queen, given),))
            )
        return self._with_lines(scene, (given,), LineMark("", "failed"), follow=False)

    def revealed(self, scene: Scene) -> Scene:
        if self._squares and scene.board:
            return scene._replace(board=scene.board._replace(boxed=frozenset(self._squares)))
        mark = LineMark("", "answer", STATES["answer"])
        return self._with_lines(scene, self.stop.right, mark, follow=True)

    @property
    def _asks_for_safe_square(self) -> bool:
        taken = (sq in self._queens or attackers(sq, self._queens) for sq in self._squares)
        return bool(self._squares) and not any(taken)

    def _is_in_main_block(self, code: Code) -> bool:
        """Whether the right lines are among those that a projector is sure to show."""
        lines = main_block(code.listing, code.lines_marked("running", "waiting")).lines
        return set(self.stop.right) <= {line + 1 for line in lines}

    def _attacker(self, square: Square) -> Square | None:
        """A queen that attacks an empty square, if that is what makes the square wrong."""
        matters = self._asks_for_safe_square and square not in self._queens
        return next(iter(attackers(square, self._queens)), None) if matters else None

    def _against_square(self, square: Square) -> str:
        if queen := self._attacker(square):
            row = self.stop.labels.row(queen[0], self.stop.size)
            return fill(ATTACKER[line_of_attack(queen, square)], by=row)
        if self._asks_for_safe_square and square in self._queens:
            return tr("A queen stands there already.")
        if set(self._squares) <= set(self._queens) and square not in self._queens:
            return tr("No queen stands there.")
        return ""

    def _against_number(self, given: int) -> str:
        numbers = [answer for answer in self.stop.right if isinstance(answer, int)]
        if all(given < number for number in numbers):
            return tr("It is more than {given:,}.", given=given)
        return tr("It is less than {given:,}.", given=given) if given > max(numbers) else ""

    def _with_lines(
        self, scene: Scene, numbers: tuple[Answer, ...], mark: LineMark, follow: bool
    ) -> Scene:
        """The scene with a mark on the lines that are asked about. With `follow`, it scrolls."""
        if self.stop.ask != "line" or (code := scene.code) is None:
            return scene
        lines = enumerate(code.listing.anchors, 1)
        marks = [mark._replace(anchor=name) for n, name in lines if name and n in numbers]
        others = [old for old in code.marks if all(old.anchor != new.anchor for new in marks)]
        ordered = marks + others if follow else others + marks
        return scene._replace(code=code._replace(marks=tuple(ordered)))


def _numbers_in(text: str) -> list[str]:
    return re.findall(r"\d+", _THOUSANDS_MARK.sub("", text))


def question_of(
    stop: Stop, timeline: Timeline | None = None, moment: Moment | None = None
) -> StopQuestion | None:
    """A stop's checked question, if it has one. For a search, give the moment of its step."""
    if stop.ask and stop.right:
        return WrittenQuestion(stop, moment.queens if moment else stop.queens)
    if not (stop.can_predict and timeline and moment):
        return None
    if stop.ask == "square" and (moment.event is None or is_choosing(moment.event, stop.size)):
        return SearchQuestion(stop, question_about("next-queen", timeline, moment))
    question = question_at(timeline, moment) if stop.predict else None
    return SearchQuestion(stop, question) if question else None


def posed(scene: Scene, stop: Stop, question: StopQuestion | None) -> Scene:
    """A stop's first scene, while its answer is still to come."""
    if question:
        return question.posed(scene)
    return scene._replace(remark="") if stop.answer else scene  # a remark tells what comes next
