"""The worksheet's exercises on plain backtracking."""

from collections.abc import Iterator
from itertools import cycle, islice

from PySide6.QtCore import QRectF

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.rows import HEAD
from queens_gui.errors import InputError
from queens_gui.export.moments import moment_at, stops
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.sheet import (
    BODY,
    LAST_QUESTION,
    LEGEND,
    Section,
    paint_question,
    paint_small_board,
)
from queens_gui.export.worksheet.state_space import tree_section
from queens_gui.export.worksheet.table import MOST_ROWS
from queens_gui.export.worksheet.trace import FIRST_ROWS, LARGEST, trace_sections
from queens_gui.i18n import joined, tr, trn
from queens_gui.puzzle.rules import attackers
from queens_gui.search.answers import count_solutions
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tutor.predict.questions import KINDS, Question, questions
from queens_gui.tutor.scene import Board

_BOARDS = _QUESTIONS = 6
_LARGEST_COUNTED = 14
_HOW_TO_ANSWER = {
    "next-queen": tr("Mark the square, or write “nowhere”."),
    "attacker": tr("Draw a line from that queen to the square."),
    "resume": tr("Name the call, and mark its square."),
    "waiting": tr("Write the number, and name the calls."),
}


def backtracking_sections(request: ExportRequest) -> Work[list[Section]]:
    story, size = request.story, request.size
    if not (story.run and story.run.is_plain):
        raise InputError(
            tr(
                "The worksheet is about plain backtracking, so choose that method, or a program. "
                "Slides can be made of any method."
            )
        )
    if size > LARGEST:
        raise InputError(
            tr(
                "A worksheet takes sizes up to {most}: at {size}, "
                "squares are too small to draw in.",
                most=LARGEST,
                size=size,
            )
        )
    start = yield from moment_at(story.timeline, request.step or 0)
    if request.to is None:
        moves = list(islice(filter(story.is_move, story.timeline.after(start)), FIRST_ROWS))
    else:
        moves = list(filter(story.is_move, (yield from stops(request, MOST_ROWS))[1:]))
    solutions: list[Moment] = []
    while len(solutions) < _BOARDS and (
        found := (yield from story.timeline.solution(len(solutions) + 1))
    ):
        solutions.append(found)
        yield Progress(0)
    total = (yield from count_solutions(size)) if size <= _LARGEST_COUNTED else None
    asked = _varied_questions(request, start)
    return [
        _by_hand(request, solutions, total),
        *trace_sections(request, start, moves),
        tree_section(request),
        *_predict(request, asked),
    ]


def _by_hand(request: ExportRequest, solutions: list[Moment], total: int | None) -> Section:
    """The page of blank boards."""
    size, labels = request.size, request.options.labels
    if not solutions:
        answer = tr(
            "There is no solution for {size} × {size}: every way leads to a dead end.", size=size
        )
    elif total == len(solutions):
        answer = trn(
            "There is {count:,} solution, shown above.",
            "There are {count:,} solutions, shown above.",
            total,
        )
    else:
        many = tr("There are {total:,}.", total=total) if total else tr("There are very many.")
        first = tr("These are the first that the search finds; any with no attack is right.")
        answer = joined(many, first)

    def paint(canvas: Canvas, key: bool) -> None:
        for number in range(_BOARDS):
            queens = solutions[number].queens if key and number < len(solutions) else ()
            line, column = divmod(number, 2)
            corner = BODY.x() + 34 + column * 340, BODY.y() + line * 270 - 12
            paint_small_board(canvas, *corner, 224, Board(size, frozenset(queens), labels))
        question = tr("How many different solutions can you find?")
        paint_question(canvas, LAST_QUESTION, question, answer if key else "")

    task = trn(
        "Place {count} queen on the board.",
        "Place {count} queens so that no two share a row, a column or a diagonal.",
        size,
    )
    return Section(tr("Try it yourself"), task, paint)


def _varied_questions(request: ExportRequest, start: Moment) -> list[Question]:
    """Questions of each kind in turn, so far apart that no board answers the one before."""
    pool = [
        question
        for question in islice(questions(request.story.timeline, start), 60)
        if _suits_paper(question)
    ]
    picked: list[Question] = []
    for number, kind in zip(range(_QUESTIONS), cycle(KINDS)):
        middle = (number + 0.5) * len(pool) / _QUESTIONS
        left = [(q.kind != kind, abs(n - middle), n) for n, q in enumerate(pool) if q not in picked]
        picked += [pool[min(left)[-1]]] if left else []
    return sorted(picked, key=lambda question: question.moment.step)


def _suits_paper(question: Question) -> bool:
    """Whether it has one right answer, and its board gives no solution away."""
    queens = question.moment.queens
    if question.kind == "attacker":
        return len(attackers((question.row, question.col or 0), queens)) == 1
    return len(queens) < question.moment.size


def _predict(request: ExportRequest, asked: list[Question]) -> Iterator[Section]:
    """The page of questions, if there are any."""
    labels = request.options.labels
    scenes = [request.story.scene(question.moment, request.options) for question in asked]

    def paint(canvas: Canvas, key: bool) -> None:
        for number, (question, scene) in enumerate(zip(asked, scenes, strict=True)):
            board = (question.revealed(scene) if key else question.posed(scene)).board
            assert board is not None
            line, column = divmod(number, 2)
            x, y = BODY.x() + column * 355, BODY.y() + line * 294 - 16
            paint_small_board(canvas, x + 20, y, 164, board)
            room = QRectF(x, y + HEAD + 172, 335, 88)
            text = f"{'abcdef'[number]}) {question.text(labels)}"
            answer = question.answer_text(labels) if key else ""
            paint_question(canvas, room, text, answer, _HOW_TO_ANSWER[question.kind])

    note = labels.counting_note(request.size) or tr("Each board is one moment.")
    if asked:
        yield Section(tr("Predict"), joined(note, LEGEND), paint)
