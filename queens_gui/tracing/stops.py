"""A lesson's stop that plays a program: what to run, and which steps of the run to show.

story = yield from story_of(stop)    # this runs the program, so ask first: see `foreign_programs`
stop = resolved(stop, story)         # with step numbers, and Predict's question written out
span = span_of(stop, story)
scenes = yield from stop_scenes.scenes_of(stop, story=story)
"""

import ast
import re
from pathlib import Path

from queens_gui.errors import InputError
from queens_gui.i18n import joined, tr
from queens_gui.search.work import Work
from queens_gui.tracing.bookmarks import bookmark_at, step_of
from queens_gui.tracing.questions import question_at, questions
from queens_gui.tracing.running import run_task
from queens_gui.tracing.source import EXAMPLES, read_source
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.syntax.nodes import modules_imported
from queens_gui.tracing.task import Task
from queens_gui.tutor.lessons.bookmark import FAULT, START, Bookmark
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.lessons.programs import MAX_NAME, LessonProgram
from queens_gui.tutor.lessons.spans import Span
from queens_gui.tutor.predict.choice import ChoiceQuestion


def task_of(stop: Stop) -> Task:
    """What a stop in My code runs, or hands to the editor."""
    task = Task("", exercise=stop.exercise or None)
    if program := stop.program:
        task = task._replace(stdin=program.input, args=program.arguments, call=program.call)
        return task._replace(source=program.code, name=program.name)
    if stop.example:
        path = EXAMPLES / f"{stop.example}.py"
        return task._replace(source=read_source(path).text, name=path.name)
    return task


def story_of(stop: Stop) -> Work[ProgramStory]:
    """Run a stop's program. Raises InputError if it cannot start."""
    outcome = yield from run_task(task_of(stop), every_reading=False)
    return ProgramStory(outcome)


def resolved(stop: Stop, story: ProgramStory) -> Stop:
    """A stop with `step` and `to` for its bookmarks, and with Predict's question as a choice.

    Raises InputError for a bookmark that the run lacks.
    """
    first = _step_at(story, stop.at or START)
    last = _step_at(story, stop.until or stop.at or FAULT)
    if last < first:
        raise InputError(
            tr(
                "In {name}, “{place}” comes before “{first}”.",
                name=story.title,
                place=stop.until,
                first=stop.at,
            )
        )
    question = _prediction(story, first) if stop.predict else None
    stop = stop._replace(step=first, to=last, predict=False)
    if question is None:
        return stop
    return stop._replace(
        step=question.moment.step,
        to=max(last if stop.until else 0, question.outcome.step),
        at=stop.at or START,
        question=f"{stop.question}\n\n{question.text}".strip(),
        ask="choice",
        choices=tuple(question.reasons),
        right=(question.answer,),
        reasons=tuple(joined(why, stop.hint) for why in question.reasons.values()),
        answer=joined(question.answer_text, stop.answer),
    )


def span_of(stop: Stop, story: ProgramStory) -> Span:
    """The steps of a resolved stop. With no bookmarks, it jumps over most of a long run."""
    if stop.at or stop.until:
        return Span(story, stop.step, stop.last)
    return Span.of_program(story, stop.last)


def stop_playing(stop: Stop, task: Task) -> Stop:
    """A stop that carries a program that has run. Raises InputError if that needs another file."""
    for module in modules_imported(ast.parse(task.source)) if task.folder else ():
        if any(Path(task.folder or "", name).exists() for name in (module, f"{module}.py")):
            raise InputError(
                tr(
                    "A lesson carries one file, and this one imports {module} beside it.",
                    module=module,
                )
            )
    given = (None, None, None) if task.exercise else (task.stdin, task.args, task.call)
    name = "".join(filter(str.isprintable, task.name))[-MAX_NAME:]
    program = LessonProgram(name, task.source, *given)
    return stop._replace(program=program, exercise=task.exercise or "")


def stop_until(stop: Stop, story: ProgramStory, step: int) -> Stop:
    """A stop that ends at a step of a run. Raises InputError unless that is later in its own."""
    is_its_run = task_of(stop).source == story.outcome.task.source
    if not is_its_run or step <= _step_at(story, stop.at or START):
        raise InputError(
            tr("The stop is {summary}. Go further in that run first.", summary=stop.summary)
        )
    return stop._replace(until=bookmark_at(story, step))


def _step_at(story: ProgramStory, bookmark: Bookmark) -> int:
    if (step := step_of(story, bookmark)) is None:
        raise InputError(
            tr(
                "The run of {name} never comes to “{bookmark}”.",
                name=story.title,
                bookmark=bookmark,
            )
        )
    return step


def _prediction(story: ProgramStory, step: int) -> ChoiceQuestion | None:
    """Predict's question at a step, or else the first one after it."""
    asked = question_at(story, step) or next(questions(story, step), None)
    return asked and question_at(story, asked.moment.step, _as_code)


def _as_code(text: str) -> str:
    """A text as Markdown's code, whatever backticks it holds."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
