"""Exercises, and Predict, on a recursion that has nothing to do with queens."""

import re

from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu

from tests.tracing.lesson_programs import FIB
from tests.ui.my_code.test_my_code import run
from tests.ui.proofreading import Proofreader

WRONG = FIB.replace("fib(n - 2)", "fib(n - 2) + (n == 3)")


def words_in_sight(user):
    """What the view and its menus say."""
    widgets = [*user.view.findChildren(QLabel), *user.view.findChildren(QAbstractButton)]
    menus = [m for m in user.window.menuBar().findChildren(QMenu) if m.title() in ("&Run", "&View")]
    menus += [submenu for menu in menus for submenu in menu.findChildren(QMenu)]
    menus += [m for m in user.view.findChildren(QMenu) if m.parentWidget().isVisible()]
    titles = [menu.menuAction() for menu in menus]
    actions = [a for menu in menus for a in menu.actions() if a.isVisible() and a not in titles]
    tabs = [user.session.actions["view:solutions"]]
    actions = [action for action in actions if action.isEnabled() and action not in tabs]
    return [w.text() for w in widgets if w.isVisible()] + [a.text() for a in actions]


def test_an_exercise_is_chosen_hinted_checked_and_mended(user, asked, tmp_path):
    user.press("open-example")
    user.choose_from_popup("Fibonacci")
    view, box = user.view, user.view.edit_page.exercise
    assert "def fib(n):" in view.editor.text
    assert ("0, 1, 1, 2" in box.statement.text(), box.hints.isVisible()) == (True, False)
    for number in (1, 2, 3):
        user.click(f"Hint {number} of 3")
        assert len(box.hints.text().splitlines()) == number
    assert not (box.hint.isVisible() or view.edit_page.inputs.isVisible())

    view.editor.setPlainText(f"# Exercise: fibonacci\n{WRONG}")
    run(user)
    assert view.playback.verdict.badge.text() == "Not right yet"
    assert user.scene.sentence.startswith("fib(3) returns 3, but should return 2")
    asked.file = tmp_path / "mine.py"
    user.press("Ctrl+S", "Ctrl+N")
    assert not box.isVisible()

    asked.file.write_text(f"# Exercise: fibonacci\n{FIB}")
    user.window.open_file(asked.file)
    run(user)
    assert view.playback.verdict.badge.text() == "Correct"
    assert view.player.at_end


def test_a_correct_answer_leads_on_to_the_next_exercise(user, asked):
    view = user.window.views["my-code"]
    view.open_exercise("fibonacci")
    for answer, leads_on in ((WRONG, False), (FIB, True)):
        view.editor.setPlainText(answer)
        run(user)
        assert any("Next exercise" in words for words in words_in_sight(user)) == leads_on
    asked.answers = ["Discard"]
    user.click("Next exercise")
    assert "def hanoi(" in view.editor.text and view.editor.hasFocus()


def test_someone_who_has_typed_goes_on_typing_and_sees_the_result(user):
    view = user.window.views["my-code"]
    view.open_exercise("fibonacci")
    view.editor.selectAll()
    view.editor.insertPlainText(FIB)
    run(user)
    assert view.editor.hasFocus() and view.edit_page.examples.isVisible()
    assert view.player.at_end and view.edit_page.output.scene.output == "5\n"


def test_a_plain_recursion_is_predicted_and_nothing_speaks_of_queens(user):
    view = user.window.views["my-code"]
    view.new()
    view.editor.setPlainText(FIB)
    run(user)
    assert [w for w in words_in_sight(user) if re.search("(?i)queen|board|solution", w)] == []

    user.click("Predict")
    while not view.predict.open:
        user.press("PgDown")
    assert (user.scene.asking, user.scene.sentence[:6]) == (True, "fib(5)")
    user.click("fib(3)")
    assert user.scene.sentence.startswith("Not quite. That call comes later.")
    user.click("Go on")
    assert user.scene.calls[-1].title == "fib(n=4)"
    while not view.predict.open:
        user.press("PgDown")
    user.click("1")
    assert user.scene.sentence == "Right. fib(1) returns 1, from line 3."
    revealed = 0
    while not view.player.at_end:
        step, asking = user.step, view.predict.open
        user.press("PgDown")
        assert (user.step == step) == asking
        revealed += asking
    assert revealed >= 3
    assert view.playback.predict_bar.score.text() == "Predict: 1 right of 2"

    user.click("Edit")
    view.editor.appendPlainText("print(")
    run(user)
    assert (view.playback.verdict.badge.text(), view.editor.marked_line) == ("Cannot run", 8)
    assert view.player.at_end and user.pane("calls").isVisible()


def test_a_class_is_graded_for_an_exercise(user, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "ada.py").write_text(WRONG)
    user.window.open_file(folder)
    user.wait()
    page = user.view.class_page
    page.problem.setCurrentText("Fibonacci")
    assert not page.size_box.isVisible()
    run(user)
    cells = [page.model.text(0, n) for n in range(6) if not page.table.isColumnHidden(n)]
    assert cells[:4] == ["ada", "Not right yet", "yes", "A call returns the wrong value"]


def test_the_tree_names_all_its_arguments_beside_the_editor_of_a_small_window(launch):
    user, reader = launch(1024, 700), Proofreader()
    user.press("Ctrl+N")
    user.view.editor.insertPlainText(
        "def count_the_ways(stairs_left, longest_stride, taken):\n"
        "    return stairs_left and count_the_ways(stairs_left - 1, longest_stride + 1, 1)\n"
        "count_the_ways(2, 2, 0)"
    )
    run(user)
    with reader.reading_paint():
        user.pane("tree").grab()
    assert any("longest_stride, taken" in text for text in reader.read) and not reader.faults
