"""What is worked out for a stop without a window is what the window shows."""

import pytest

from queens_gui.search.work import finish
from queens_gui.tutor.lessons.lesson_file import read
from queens_gui.tutor.lessons.shipped_lessons import numbered
from queens_gui.tutor.lessons.stop_scenes import scenes_of
from tests.conftest import REFERENCE

LESSONS = [
    *map(read, sorted(REFERENCE.glob("lesson-format-*.toml"))),
    *(numbered()[number] for number in (1, 2, 3)),
]


def shows(view, stop, scenes):
    match stop.view:
        case "watch":
            return [view.stage.scene] == scenes
        case "compare":
            return [lane.scene for lane in view.lanes] == scenes
        case "my-code":
            code = scenes[0].code
            return view.stage and view.stage.scene.code[:2] == code[:2]
    return view.board == scenes[0].board


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_the_window_shows_each_stops_scenes(user, lesson, examples_run_once):
    user.session.preferences.set(textbook_tree=True)
    for number, stop in enumerate(lesson.stops):
        scenes = finish(scenes_of(stop))
        user.window.views["lessons"].give(lesson, number)
        user.until(lambda stop=stop, scenes=scenes: shows(user.view, stop, scenes))
