"""The worksheet's exercises on any program: read it, trace it, draw its calls, and predict.

An exercise that a program's run does not lend itself to is left out.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import islice
from string import ascii_lowercase

from PySide6.QtCore import QRectF

from queens_gui.drawing.canvas import Canvas, text_height
from queens_gui.drawing.code import paint_code
from queens_gui.drawing.code_layout import code_cards
from queens_gui.drawing.table import paint_table
from queens_gui.drawing.theme import TextStyle
from queens_gui.errors import InputError
from queens_gui.export.moments import moment_at
from queens_gui.export.paper import PRINT
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.program_trace import trace_sections, traced_calls
from queens_gui.export.worksheet.program_tree import MOST_NODES, tree_sections
from queens_gui.export.worksheet.sheet import BODY, Section, paint_question, paint_small_board
from queens_gui.i18n import fill, joined, tr
from queens_gui.search.work import Progress, Work
from queens_gui.tracing.questions import questions
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.predict.choice import ChoiceQuestion
from queens_gui.tutor.scene import Code, Scene

MOST_LINES = 300
_MOST_PRINTED = 160
"""The most characters of output that the class is asked for."""
_QUESTIONS, _QUESTIONS_TO_CHOOSE_FROM = 5, 30
_ANSWER_HEIGHT = 62


def program_sections(story: ProgramStory, request: ExportRequest) -> Work[list[Section]]:
    start = yield from moment_at(story.timeline, request.step or 0)
    sections = [*_read(story, story.scene(start, request.options))]
    sections += yield from trace_sections(story, request, start)
    sections += yield from tree_sections(story, request)
    pool = []
    for question in islice(questions(story, start.step), _QUESTIONS_TO_CHOOSE_FROM):
        pool.append(question)
        yield Progress(len(pool), unit="questions")
    count = min(_QUESTIONS, len(pool))
    asked = [pool[number * len(pool) // count] for number in range(count)]
    return [*sections, _predict(story, request, asked)] if asked else sections


def _read(story: ProgramStory, scene: Scene) -> Iterator[Section]:
    """The listing, and under its end some questions on the whole run."""
    assert scene.code is not None
    code, asked = Code(scene.code.listing), list(_about_the_run(story))
    lines = len(code.listing.lines)
    if lines > MOST_LINES:
        raise InputError(
            tr(
                "{program} has {lines:,} lines, and a worksheet prints up to {most}.",
                program=story.title,
                lines=lines,
                most=MOST_LINES,
            )
        )
    most = BODY.height() - _ANSWER_HEIGHT * len(asked) - 16
    room = QRectF(BODY.x(), BODY.y(), BODY.width(), min(most, 40 + 24 * lines))
    tops = range(0, lines, len(code_cards(room, code)[0].lines))

    def paint(top: int, canvas: Canvas, key: bool) -> None:
        paint_code(canvas, room, Scene(0, "", code=code), scroll=top)
        for number, (question, answer) in enumerate(asked if top == tops[-1] else ()):
            y = room.bottom() + 16 + number * _ANSWER_HEIGHT
            place = QRectF(BODY.x(), y, BODY.width(), _ANSWER_HEIGHT - 4)
            paint_question(canvas, place, question, answer if key else "")

    for top in tops:
        yield Section(tr("Read the program"), _how_it_is_run(story), partial(paint, top))


def _how_it_is_run(story: ProgramStory) -> str:
    task = story.outcome.task
    given = {
        tr("It is run with the call {given}."): task.call,
        tr("Its input is: {given}."): ", ".join((task.stdin or "").splitlines()),
        tr("Its arguments are: {given}."): " ".join(task.args or ()),
    }
    said = joined(*(fill(sentence, given=value) for sentence, value in given.items() if value))
    return said or tr("Work out what it does, without running it.")


def _about_the_run(story: ProgramStory) -> Iterator[tuple[str, str]]:
    """Questions, each with its answer."""
    recording, tree = story.timeline.recording, story.outcome.branches
    printed = " ⏎ ".join(recording.output.strip().splitlines())
    if recording.ending.at_limit or recording.conduct.cut_at:
        return
    if recording.ending.error:
        yield (
            tr("It stops with an error. Which, and on which line?"),
            tr(
                "{error}, on line {line}.", error=recording.ending.error, line=recording.ending.line
            ),
        )
    elif 0 < len(printed) <= _MOST_PRINTED:
        yield tr("What does it print?"), printed
    if tree and 0 < len(tree.scopes) <= MOST_NODES:
        calls, depth = len(tree.scopes), max(tree.heights) + 1
        yield tr("How many calls of its recursion are made, the first included?"), str(calls)
        yield tr("How many of those have begun and not yet returned, at the most?"), str(depth)


def _predict(story: ProgramStory, request: ExportRequest, asked: list[ChoiceQuestion]) -> Section:
    """The page of questions. Each says when it is asked, since a call may be made many times."""
    pitch = BODY.height() / _QUESTIONS
    calls, recording = traced_calls(story), story.timeline.recording
    scenes = [story.scene(question.moment, request.options) for question in asked]

    def paint(canvas: Canvas, key: bool) -> None:
        for number, (question, scene) in enumerate(zip(asked, scenes, strict=True)):
            room = QRectF(BODY.x(), BODY.y() + number * pitch, BODY.width(), pitch - 10)
            if scene.board or scene.table:
                room.setWidth(room.width() - 180)
            if scene.board:
                paint_small_board(canvas, room.right() + 10, room.y() - 20, 136, scene.board)
            elif scene.table:
                place = QRectF(room.right() + 10, room.y() - 12, 170, pitch + 16)
                paint_table(canvas, place, scene.table)
            made = bisect_right(calls, question.moment.step, key=recording.firsts.__getitem__)
            text = f"{ascii_lowercase[number]}) {question.text}"
            when = tr("Calls made so far: {count:,}.", count=made)
            _write(canvas, room, text, PRINT.text, TextStyle(13, bold=True))
            _write(canvas, room, when, PRINT.quiet, TextStyle(11))
            _paint_choices(canvas, room, question, key)

    task = tr("Each question is about one moment of the run. Tick one box.")
    return Section(tr("Predict"), task, paint)


def _write(canvas: Canvas, room: QRectF, text: str, ink: str, style: TextStyle) -> None:
    """Paint a paragraph at the top of `room`, which shrinks to what is left under it."""
    canvas.paragraph(room, text, ink, style)
    room.setTop(room.top() + text_height(text, style, room.width()) + 3)


def _paint_choices(canvas: Canvas, room: QRectF, question: ChoiceQuestion, key: bool) -> None:
    for number, choice in enumerate(question.choices, 1):
        box = QRectF(room.x() + 20, room.y() + 3, 12, 12)
        canvas.box(box, PRINT.text if key and number == question.answer else None, PRINT.text, 2)
        line = QRectF(box.right() + 8, room.y(), room.width() - 40, 18)
        canvas.text(line, choice, PRINT.text, TextStyle(12))
        room.setTop(room.top() + 19)
    if key:
        _write(canvas, room, question.answer_text, PRINT.text, TextStyle(12))
