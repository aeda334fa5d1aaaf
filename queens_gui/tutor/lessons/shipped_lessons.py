"""The lessons that come with the program, and how to tell them from anyone else's."""

from functools import cache
from pathlib import Path

from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.lesson_file import SHIPPED_FOLDER, from_text, read
from queens_gui.tutor.lessons.programs import LessonProgram


@cache
def shipped() -> dict[Path, Lesson]:
    """The lessons that come with the program, in teaching order, by their files."""
    paths = sorted(SHIPPED_FOLDER.glob("*.toml"), key=_number_in)
    return {path: read(path, budget=0) for path in paths}  # the tests check their steps


@cache
def numbered() -> dict[int, Lesson]:
    """The shipped lessons by the numbers that their files begin with. The queens begin at 1."""
    return {_number_in(path): lesson for path, lesson in shipped().items()}


def number_of(lesson: Lesson) -> int | None:
    return next((number for number, ours in numbered().items() if ours == lesson), None)


def _number_in(path: Path) -> int:
    return int(path.name.partition("-")[0])


def foreign_programs(lesson: Lesson) -> list[LessonProgram]:
    """The programs that a lesson carries and that are not ours. None may be run unasked."""
    ours = {program.content for each in shipped().values() for program in each.programs}
    return [program for program in lesson.programs if program.content not in ours]


def in_english(lesson: Lesson) -> Lesson:
    """The lesson that a shipped one is a translation of. Any other is itself."""
    path = next((path for path, ours in shipped().items() if ours == lesson), None)
    return from_text(path.read_text(encoding="utf-8"), budget=0) if path else lesson
