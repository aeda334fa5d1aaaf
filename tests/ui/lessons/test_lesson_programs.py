"""Lessons that carry programs: made in the window, allowed once, and given with a clicker."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from queens_gui.tutor.lessons.lesson_file import read
from queens_gui.tutor.lessons.shipped_lessons import numbered
from tests.tracing.lesson_programs import BY_COLUMN, FIB
from tests.ui.lessons.giving import add_moment, panel_of, settle, verdict

pytestmark = pytest.mark.usefixtures("examples_run_once")


def lesson_with(code, *stops, inputs=""):
    tables = "".join(f'[[stop]]\nview = "my-code"\nprogram = "p.py"\n{stop}\n' for stop in stops)
    return f"format = 2\n{tables}[[program]]\nname = \"p.py\"\n{inputs}\ncode = '''\n{code}'''\n"


def answer_consent(user, button):
    """Press a button of the dialog that is about to open. Returns a list for the code it shows."""

    def reply():
        dialog = QApplication.activeModalWidget()
        for key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            QTest.keyClick(dialog.focusWidget(), key)
        shown.append(dialog.code.toPlainText() * dialog.isVisible())
        QTest.mouseClick(user.button(button, dialog), Qt.MouseButton.LeftButton)

    shown = []
    QTimer.singleShot(0, reply)
    return shown


def step_until(user, condition):
    for _ in range(60):
        if condition():
            return
        user.press("Right")
    raise AssertionError("The run never came to that.")


def test_a_lesson_is_made_from_a_program_by_column_and_given_with_a_clicker(
    user, launch, asked, tmp_path
):
    (program := tmp_path / "columns.py").write_text(BY_COLUMN)
    user.window.open_file(program)
    user.press("Ctrl+R")
    user.until(lambda: user.view.player)
    step_until(user, lambda: user.scene.board.queens == {(0, 0), (2, 1)})
    add_moment(user, "Two columns are filled.")
    step_until(user, lambda: user.scene.board.queens == {(0, 0), (3, 1)})
    user.press("end-stop", "predict")
    step_until(user, lambda: user.view.predict.open)
    question = user.scene.sentence
    add_moment(user, "Your turn.")
    user.press("predict", "N")
    add_moment(user, "Solved.")
    asked.file = tmp_path / "mine.toml"
    user.press("Ctrl+6", "Ctrl+S")
    program.unlink()
    assert asked.file.read_text().count(BY_COLUMN) == 1
    assert [stop.predict for stop in read(asked.file).stops] == [False, True, False]

    user = launch(1024, 768)
    user.press("Ctrl+N")
    user.view.editor.setPlainText("# my own work")
    shown = answer_consent(user, "Allow it to run")
    user.window.open_file(asked.file)
    user.return_to_window()
    assert BY_COLUMN.rstrip() in shown[0]
    user.press("F5")
    settle(user)
    panel, boards = panel_of(user), []
    while panel.note.plain_text == "Two columns are filled.":
        boards.append(user.scene.board.queens)
        user.press("PgDown")
    assert (boards[0], boards[-1]) == ({(0, 0), (2, 1)}, {(0, 0), (3, 1)})
    assert {(0, 0)} in boards
    assert (panel.question.words.plain_text, user.scene.asking) == (question, True)
    user.press("PgDown")
    assert verdict(user).startswith("Answer: solve(2) calls solve(3) on line 16")
    while panel.note.plain_text == "Your turn.":
        user.press("PgDown")
    assert user.scene.board.queens == {(1, 0), (3, 1), (0, 2), (2, 3)}
    user.press("PgUp")
    assert (panel.note.plain_text, len(user.scene.board.queens)) == ("Your turn.", 3)
    user.press("PgDown", "PgDown", "PgDown", "Esc", "Ctrl+5")
    assert (user.view.editor.isVisible(), user.view.editor.text) == (True, "# my own work")
    asked.answers = ["Discard"]
    user.press("Ctrl+N")


def test_a_stop_that_is_made_at_a_programs_start_stays_there(user, tmp_path):
    (program := tmp_path / "columns.py").write_text(BY_COLUMN)
    user.window.open_file(program)
    user.press("Ctrl+R")
    user.until(lambda: user.view.player)
    user.press("restart")
    add_moment(user, "Nothing has run.")
    user.press("Ctrl+6", "F5")
    settle(user)
    assert (user.step, panel_of(user).forward.text().strip()) == (0, "Finish")


def test_a_stop_opens_at_its_place_at_once_and_leaves_most_of_a_4_by_3_screen_to_the_run(launch):
    user = launch(1024, 768)
    user.window.views["lessons"].give(numbered()[9])
    settle(user)
    assert (user.scene.calls[-1].title, user.view.player.passage) == (
        "explore(i=0, chosen=[])",
        None,
    )
    height = panel_of(user).height()
    user.press("PgDown")
    assert panel_of(user).height() == height < 768 / 4


def test_code_that_is_not_allowed_is_never_run(user, give, asked, tmp_path):
    sign = tmp_path / "ran"
    call = f"call = '''open(r\"{sign}\", 'w')'''"
    shown = answer_consent(user, "Do not run it")
    lessons = give(lesson_with("x = 1  # \u202e\n", "", inputs=call))
    user.return_to_window()
    assert (str(sign) in shown[0], "\\u202e" in shown[0], lessons.runner) == (True, True, None)
    asked.file = tmp_path / "lesson.html"
    answer_consent(user, "Do not run it")
    user.press("export-lesson-page")
    assert (asked.file.exists(), sign.exists()) == (True, False)


def test_a_change_on_disk_cannot_bring_new_code_into_a_lesson_being_given(user, give, tmp_path):
    answer_consent(user, "Allow it to run")
    lessons = give(lesson_with(FIB, 'at = "fib #2"', 'at = "fib #99"\nquestion = "So?"'))
    user.return_to_window()
    settle(user)
    assert user.scene.calls[-1].title == "fib(n=4)"
    user.press("PgDown")
    assert (user.notice, user.step) == ("The run of p.py never comes to “fib #99”.", 0)
    (tmp_path / "lesson.toml").write_text(lesson_with("print(2)\n", "", ""))
    lessons.document.reload()
    assert lessons.runner is None


def test_a_program_that_cannot_run_says_so_and_the_lesson_goes_on(user, give):
    answer_consent(user, "Allow it to run")
    give(
        lesson_with("print(\n", "predict = true") + '[[stop]]\nview = "my-code"\nexercise = "hanoi"'
    )
    user.return_to_window()
    settle(user)
    assert user.view.stop_page.words.text().startswith("p.py cannot be played. Python cannot")
    user.press("PgDown")
    assert "def hanoi(" in user.view.editor.text
    assert user.view.edit_page.exercise.isVisible() and not user.view.running
