"""Questions about what backtracking does next, taken from the real search, and their marking."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from queens_gui.i18n import fill, tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import (
    Line,
    Square,
    attacked_squares,
    attackers,
    line_between,
    line_of_attack,
)
from queens_gui.search.moment import Moment
from queens_gui.search.timeline import Timeline
from queens_gui.tutor.scene import Board, Scene
from queens_gui.tutor.story import Story
from queens_gui.tutor.wording import calls_around

QuestionKind = Literal["next-queen", "attacker", "resume", "waiting"]
KINDS: tuple[QuestionKind, ...] = get_args(QuestionKind)

Answer = Square | int | None
"""A square; a number of calls, or the call that is so many from the top; or "nowhere"."""

_WORDS: dict[QuestionKind, tuple[str, str]] = {
    "next-queen": (
        tr("Where in row {row} does the next queen go?"),
        tr("Choose a square on the board, or Nowhere if this row has no safe square left."),
    ),
    "attacker": (
        tr("Row {row}, column {col} is not safe. Which queen attacks it?"),
        tr("Choose that queen on the board."),
    ),
    "resume": (
        tr("{callee} is returning. Which call goes on, and at which column?"),
        tr("Choose that call's square on the board, or the call itself."),
    ),
    "waiting": (
        tr("{this} has just been called. How many calls are waiting?"),
        tr("Choose the number, or the last waiting call on the stack."),
    ),
}
_RIGHT = {
    "next-queen": tr("Row {row}, column {col} is the next safe square from the left."),
    "nowhere": tr("Row {row} has no safe square left, so {this} will return."),
    "resume": tr("{this} goes on. It was waiting at column {col}, and takes that queen back."),
}
ATTACKER: dict[Line, str] = {
    "row": tr("The queen in row {by} is in the same row."),
    "column": tr("The queen in row {by} is in the same column."),
    "diagonal": tr("The queen in row {by} is on the same diagonal."),
}
_ATTACKED: dict[Line, str] = {
    "column": tr("The queen in row {by} is in the same column as the square you chose."),
    "diagonal": tr("The queen in row {by} is on the same diagonal as the square you chose."),
}
_WRONG = {
    "other-row": tr("This queen belongs to {this}, so it goes in row {row}."),
    "tried": tr(
        "This call has already tried the square you chose. Its loop only moves to the right."
    ),
    "too-far": tr("The square you chose is safe, but the columns are tried from left to right."),
    "overlooked": tr("One of the columns still to try is safe."),
    "no-queen": tr("No queen stands on the square you chose."),
    "harmless": tr("The queen you chose attacks the shaded squares, and this is not one of them."),
    "other-call": tr("A call always returns to the one that called it, which is just above it."),
    "other-column": tr("A waiting call keeps its own col, and goes on from where it stopped."),
    "miscounted": tr(
        "Every call that has begun and has not returned is waiting, except the newest."
    ),
}


class Question(NamedTuple):
    """One question about a moment, which can pose itself, reveal its answer and mark another."""

    kind: QuestionKind
    moment: Moment
    """Where it is asked."""
    outcome: Moment
    """The step that shows the answer."""
    row: int
    col: int | None
    """The square that it is about. For the next queen, None means nowhere."""
    by: Square | None
    """The queen that attacks that square, if that is what is asked."""

    def text(self, labels: Labels) -> str:
        return fill(_WORDS[self.kind][0], **self._sentence_fields(labels))

    @property
    def how(self) -> str:
        """How to answer it."""
        return _WORDS[self.kind][1]

    def answer_text(self, labels: Labels) -> str:
        fields = self._sentence_fields(labels)
        if self.kind == "waiting":
            return trn(
                "{count:,} call is waiting: one for each row that has its queen. "
                "Only {this} is running.",
                "{count:,} calls are waiting: one for each row that has its queen. "
                "Only {this} is running.",
                self.row,
                this=fields["this"],
            )
        if self.by:
            return self._attack(ATTACKER, self.by, (self.row, self.col or 0), labels)
        return fill(_RIGHT["nowhere" if self.col is None else self.kind], **fields)

    @property
    def answer(self) -> Answer:
        if self.kind == "waiting":
            return self.row
        return None if self.col is None else self.by or (self.row, self.col)

    @property
    def choices(self) -> dict[str, Answer]:
        """Answers that have no place on the board."""
        if self.kind == "waiting":
            return {str(n): n for n in sorted({0, 1, self.row - 1, self.row, self.row + 1})}
        return {tr("Nowhere"): None} if self.kind == "next-queen" else {}

    def pointed_at(self, pane: str, spot: object) -> Square | int | None:
        """The answer that a click in a pane gives, if it gives one."""
        if pane not in ("board", "calls") or not isinstance(spot, int | tuple):
            return None
        given = spot + 1 if isinstance(spot, int) else spot
        return given if self.takes(given) else None

    def takes(self, given: Answer) -> bool:
        """Whether this is the right sort of thing to answer with."""
        if isinstance(given, int):
            return self.kind in ("resume", "waiting")
        return self.kind == "next-queen" if given is None else self.kind != "waiting"

    def mistake(self, given: Answer) -> str | None:
        """The wrong idea that an answer shows, or None if it is right."""
        queens, row, col = self.moment.queens, self.row, self.col
        if given == self.answer:
            return None
        if self.kind == "waiting":
            return "miscounted"
        if given is None:
            return "overlooked"
        if isinstance(given, int):
            return None if given == row + 1 else "other-call"
        if self.kind == "resume":  # naming the column that it tries next is as good
            wrong_column = None if given[1] - 1 == col else "other-column"
            return "other-call" if given[0] != row else wrong_column
        if self.kind == "attacker":
            harmless = None if line_between(given, (row, col or 0)) else "harmless"
            return harmless if given in queens else "no-queen"
        if given[0] != row:
            return "other-row"
        if attackers(given, queens):
            return "attacked"
        return "too-far" if col is not None and given[1] > col else "tried"

    def posed(self, scene: Scene) -> Scene:
        """The scene of its moment, with the question in it and the answer kept out."""
        board = self._board(scene)
        if self.kind == "waiting":
            calls = tuple(call._replace(state="unsaid") for call in scene.calls)
            code = scene.code and scene.code._replace(marks=scene.code.marks[:1])
            scene = scene._replace(calls=calls, code=code)
        return scene._replace(
            sentence=self.text(board.labels),
            remark=self.how,
            tone="check",
            board=board._replace(shaded=frozenset()),
            asking=True,
        )

    def revealed(self, scene: Scene) -> Scene:
        """The scene of its moment, with the answer drawn."""
        board, answer = self._board(scene), self.answer
        if self.by and board.probe:
            board = board._replace(attacks=((self.by, board.probe),))
        elif isinstance(answer, tuple):
            board = board._replace(boxed=frozenset({answer}), probe=answer)
        elif answer is None:
            row = frozenset((self.row, col) for col in range(board.size))
            board = board._replace(crosses=board.crosses | (row - board.rings))
        words = self.answer_text(board.labels)
        return scene._replace(board=board, sentence=words, remark="", tone="info")

    def marked(self, scene: Scene, given: Answer) -> Scene:
        """The scene of its moment, with an answer judged, and a wrong one shown why."""
        if self.mistake(given) is None:
            # Of several queens that attack the square, show the one that was chosen.
            right = self._replace(by=given) if self.by and isinstance(given, tuple) else self
            scene = right.revealed(scene)
            words = tr("Right. {answer}", answer=scene.sentence)
            return scene._replace(sentence=words, tone="success")
        scene, labels = self.revealed(scene), self._board(scene).labels
        return self.refuted(scene, given)._replace(
            sentence=tr("Not quite. {reason}", reason=self.reason(given, labels)),
            remark=scene.sentence,
            tone="warning",
        )

    def reason(self, given: Answer, labels: Labels) -> str:
        """Why an answer is wrong."""
        mistake = self.mistake(given)
        if mistake == "attacked" and isinstance(given, tuple):
            return self._attack(_ATTACKED, attackers(given, self.moment.queens)[0], given, labels)
        return fill(_WRONG[mistake], **self._sentence_fields(labels)) if mistake else ""

    def refuted(self, scene: Scene, given: Answer) -> Scene:
        """A scene of its moment, with what is wrong with an answer drawn on the board."""
        board, mistake = self._board(scene), self.mistake(given)
        if mistake == "attacked" and isinstance(given, tuple):
            queen = attackers(given, board.queens)[0]
            board = board._replace(probe=given, attacks=((queen, given),))
        elif mistake == "harmless" and isinstance(given, tuple):
            board = board._replace(shaded=attacked_squares(board.size, [given]))
        return scene._replace(board=board)

    def _board(self, scene: Scene) -> Board:
        """The scene's board. A question about the next queen frames the row that it goes in."""
        assert scene.board is not None
        ahead = self.kind == "next-queen"
        return scene.board._replace(row=self.row, col=None) if ahead else scene.board

    def _sentence_fields(self, labels: Labels) -> dict[str, str]:
        row, col = labels.row(self.row, self.moment.size), labels.col(self.col or 0)
        return calls_around(self.row) | {"row": row, "col": col}

    def _attack(self, words: dict[Line, str], queen: Square, square: Square, labels: Labels) -> str:
        return fill(words[line_of_attack(queen, square)], by=labels.row(queen[0], self.moment.size))


def kind_at(moment: Moment) -> QuestionKind | None:
    """The question that a moment lends itself to."""
    event = moment.event
    if event is None or (event.kind == "place" and event.row < moment.size - 1):
        return "next-queen"
    if event.kind == "backtrack" and event.col != moment.size - 1:
        return "next-queen"
    if (
        event.kind == "try"
        and event.row > 1
        and attackers((event.row, event.col or 0), moment.queens)
    ):
        return "attacker"
    if event.kind == "return" and event.row > 0:
        return "resume"
    return "waiting" if event.kind == "call" and event.row > 1 else None


def question_at(timeline: Timeline, moment: Moment) -> Question | None:
    """The question for a moment, if it has one. Its answer is what the search really does next."""
    kind = kind_at(moment)
    return kind and question_about(kind, timeline, moment)


def question_about(kind: QuestionKind, timeline: Timeline, moment: Moment) -> Question:
    """A question of a kind that suits a moment."""
    later = timeline.after(moment)
    if kind == "next-queen":
        outcome = next(m for m in later if m.kind in ("place", "return"))
    else:
        outcome = moment if kind == "waiting" else next(later)
    event = outcome.event
    assert event is not None
    return Question(kind, moment, outcome, event.row, event.col, event.by)


def is_due(moment: Moment, asked: list[Question]) -> bool:
    """Whether to ask here: after the last outcome, and of a kind that has had a rest."""
    kind = kind_at(moment)
    if kind is None or moment.step == 0:
        return False
    just_asked = bool(asked) and asked[-1].moment.step <= moment.step <= asked[-1].outcome.step + 2
    return not just_asked and kind not in [question.kind for question in asked[-2:]]


def due_question(story: Story, moment: Moment, asked: list[Question]) -> Question | None:
    return question_at(story.timeline, moment) if is_due(moment, asked) else None


def questions(timeline: Timeline, start: Moment) -> Iterator[Question]:
    """Varied questions, in the order in which the search meets them."""
    asked: list[Question] = []
    for moment in timeline.after(start):
        if is_due(moment, asked) and (question := question_at(timeline, moment)):
            asked = [*asked[-1:], question]
            yield question
