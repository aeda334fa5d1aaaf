"""Our own lessons, and how they are told from anyone else's."""

from queens_gui.tutor.lessons.lesson import Lesson, Stop
from queens_gui.tutor.lessons.shipped_lessons import foreign_programs, number_of, numbered, shipped


def test_lesson_10_comes_after_lesson_9_and_not_after_lesson_1():
    numbers = [path.name.partition("-")[0] for path in shipped()]
    assert numbers.index("10") == numbers.index("9") + 1


def test_an_edited_copy_of_our_lesson_loses_its_number():
    ours = numbered()[3]
    assert (number_of(ours), number_of(ours._replace(title="Week 3"))) == (3, None)


def test_our_program_may_run_unasked_in_any_lesson_until_its_code_is_changed():
    ours = next(program for lesson in shipped().values() for program in lesson.programs)
    changed = ours._replace(name="mine.py", code=f"import os\n{ours.code}")
    lesson = Lesson(stops=(Stop("my-code", program=ours), Stop("my-code", program=changed)))
    assert foreign_programs(lesson) == [changed]
