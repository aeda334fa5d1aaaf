"""Questions in the window: wrong answers, right ones, and what is on screen meanwhile."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from queens_gui.tutor.lessons.lesson_file import read
from queens_gui.ui.common.settings import FASTEST
from tests.conftest import REFERENCE
from tests.ui.lessons.giving import add_moment, panel_of, place, settle, verdict, with_mouse

EVERY_KIND = (REFERENCE / "lesson-format-2.toml").read_text(encoding="utf-8")
EXAMPLE = 'format = 1\n[[stop]]\nview = "my-code"\nexample = "{}"\npanes = {}\n[[stop]]'


def buttons(user):
    shown = (button for button in user.view.findChildren(QAbstractButton) if button.isVisible())
    return [button.text().strip() for button in shown]


def test_a_wrong_square_is_refuted_on_the_board_and_the_right_one_is_played(user, give):
    user.session.preferences.set(speed=FASTEST)
    give(EVERY_KIND)
    with_mouse(user, "board", (1, 1))
    assert "queen in row 0 is on the same diagonal" in verdict(user)
    board = user.scene.board
    assert (user.step, board.attacks, board.boxed) == (4, (((0, 0), (1, 1)),), set())
    with_mouse(user, "board", (1, 3))
    assert "from left to right" in verdict(user)
    assert (user.step, user.scene.board.attacks) == (4, ())
    with_mouse(user, "board", (1, 2))
    assert verdict(user).startswith("Right. Row 1, column 2")
    user.until(lambda: user.step == 10)
    with_mouse(user, "board", (2, 1))
    assert (user.step, panel_of(user).forward.text().strip()) == (10, "Next")


def test_each_kind_says_why_not_and_page_down_reveals(user, give):
    lessons = give(EVERY_KIND)
    for number, wrong, reason, answer in [
        (1, ("board", (2, 3)), "queen in row 0 is on the same diagonal", "Row 1, column 3"),
        (1, ("board", (3, 0)), "Look in row 1.", "Row 1, column 3"),
        (2, ("board", (3, 1)), "No queen stands there.", "Row 0, column 0"),
        (3, ("calls", 0), "Not quite.", "Call 1"),
        (4, ("tree", 24), "Not quite.", "step 11"),
        (5, ("code", 6), "Not quite.", "Line 8"),
        (7, ("number", "1,000"), "It is less than 1,000.", "92"),
        (7, ("number", 91), "It is more than 91.", "92"),
        (8, ("choice", "Left"), "It is slower.", "Right"),
        (8, ("choice", "Neither"), "Look again.", "Right"),
        (9, ("choice", "3"), "Count the cards.", "2 calls are waiting"),
    ]:
        lessons.give(lessons.document.lesson, number)
        settle(user)
        with_mouse(user, *wrong)
        assert reason in verdict(user)
        assert answer not in verdict(user)
        user.press("PgDown")
        assert verdict(user).startswith("Answer:")
        assert answer in verdict(user)


def test_the_choices_stay_with_the_right_one_ticked_until_it_is_asked_again(user, give):
    def choices():
        return [b.words.plain_text for b in panel_of(user).question.choices if b.isVisible()]

    give('format = 2\n[[stop]]\nquestion = "?"\nask = "choice"\nchoices = ["A", "B"]\nright = 2')
    user.press("PgDown")
    with_mouse(user, "choice", "A")
    assert (choices(), verdict(user)) == (["A", "✓ B"], "Answer: B")
    user.press("PgUp")
    assert choices() == ["A", "B"]
    give("format = 2\n[[stop]]\nsize = 4\nstep = 3\npredict = true")
    assert choices() == ["Nowhere"]
    user.press("PgDown")
    assert choices() == []


def test_by_hand_only_the_right_click_moves_a_queen(user, give):
    give(EVERY_KIND)
    user.press("Ctrl+PgDown")
    with_mouse(user, "board", (1, 0))
    with_mouse(user, "board", (0, 1))
    assert user.view.position.queens == {(0, 1)}
    with_mouse(user, "board", (1, 3))
    with_mouse(user, "board", (2, 0))
    assert user.view.position.queens == {(0, 1), (1, 3), (2, 0)}
    user.click("Hint")
    assert user.view.caption.scene.sentence == user.view.hints[0].sentence
    user.press("PgUp")
    assert (user.view.position.queens, verdict(user)) == ({(0, 1)}, "")


def test_pointing_gives_no_answer_away(user, give):
    lessons = give(EVERY_KIND)
    lessons.give(lessons.document.lesson, 4)
    assert user.pane("tree").tip(11) == "Called at step 11."
    assert user.pane("code").tip(7) == "solve(row + 1)"
    assert user.pane("board").tip((1, 1)) == "Row 1, column 1"
    assert (user.scene.remark, user.scene.counters) == ("", ())


def test_a_stop_shows_no_controls_until_explore_and_then_has_a_way_back(user, give):
    give()
    assert buttons(user) == []
    user.click_spot(user.pane("board"), (3, 2))
    assert user.step == 4
    user.click("Explore")
    assert {"Play", "Step", "Tree"} <= set(buttons(user))
    user.click_spot(user.pane("board"), (3, 2))
    assert user.step == 68
    user.click("Back to the lesson")
    assert (buttons(user), user.step) == ([], 4)
    user.click("Show me")
    assert (panel_of(user).note.plain_text, verdict(user)) == ("First note", "Answer: There.")
    user.click("Leave")
    user.press("Ctrl+1")
    assert "Play" in buttons(user)


def test_the_panel_is_beside_a_large_board_or_above_it_on_a_narrow_projector(user, give):
    panel = give(EVERY_KIND.replace("step = 4\n", 'step = 4\npanes = ["board", "calls"]\n')).panel
    board = user.pane("board")
    user.window.resize(1024, 600)
    user.wait()
    assert panel.geometry().right() < user.window.views.x()
    assert board.spots()[0, 0].width() * board.scale * 4 > 400
    user.press("F5")
    user.window.showNormal()
    user.window.resize(1024, 768)
    user.wait()
    assert panel.geometry().bottom() < user.window.views.y()


def test_predicts_score_and_a_lessons_score_are_apart(user, give):
    user.press("predict")
    predict = user.view.predict
    lessons = give(EVERY_KIND)
    with_mouse(user, "board", (1, 2))
    assert (predict.on, predict.answered) == (False, 0)
    assert lessons.runner.record.score == "1 of 1 right at the first try"


def test_a_teacher_writes_questions_in_the_window(user, answers, tmp_path):
    def square(form):
        QTest.keyClicks(form.texts["question"], "Where?")
        QTest.keyClicks(form.checking.way, "clicking a sq")
        QTest.keyClicks(form.checking.right, "1, 2; 9 9")
        assert "off the board" in form.fault.text()
        form.checking.right.setText("1, 2; (1, 3)")

    def choice(form):
        QTest.keyClicks(form.texts["question"], "Safe?")
        form.checking.way.setCurrentText("picking a choice")
        form.checking.choices.setPlainText("Yes\nNo\n")
        form.checking.reasons.setPlainText("\nNothing attacks her.")
        assert form.fault.text() == "Say which answer is right."
        QTest.keyClicks(form.checking.right, "1")

    user.set_size(4)
    user.press("Right")
    add_moment(user, "", fill=square)
    add_moment(user, "", fill=choice)
    user.press("Ctrl+6")
    QTest.keyClicks(user.view.editor.recap, "So.")
    answers.append(path := tmp_path / "mine.toml")
    user.press("Ctrl+S")
    first, second = read(path).stops
    assert (first.ask, first.right, read(path).recap) == ("square", ((1, 2), (1, 3)), "So.")
    assert (second.choices, second.right) == (("Yes", "No"), (1,))
    user.click("Give it from this stop")
    with_mouse(user, "choice", "No")
    assert verdict(user) == "Not quite. Nothing attacks her. Try again."


def test_the_form_names_each_field_that_a_way_to_answer_needs_and_no_other(user, give):
    def named():
        return {label.text() for label in form.findChildren(QLabel) if label.isVisible()}

    form = give().editor.form.checking
    user.press("Ctrl+W", "edit-lesson")
    assert named() == {"Answered by"}
    QTest.keyClicks(form.way, "typing")
    assert named() == {"Answered by", "Right answer", "Hint"}


def test_editing_the_words_of_a_stop_keeps_its_question(user, give):
    lessons = give(EVERY_KIND)
    before = lessons.document.lesson.stops
    user.press("Ctrl+W", "edit-lesson")
    for number in range(len(before)):
        lessons.editor.stops.setCurrentRow(number)
        QTest.keyClicks(lessons.editor.form.texts["note"], "x")
        assert lessons.editor.form.fault.text() == ""
    assert lessons.document.lesson.stops == tuple(stop._replace(note="x") for stop in before)


def test_a_half_written_question_can_be_recovered_and_given_but_not_saved(user, give):
    lessons = give()
    user.press("Ctrl+W", "edit-lesson")
    QTest.keyClicks(lessons.editor.form.checking.way, "pick")
    lessons.editor.form.checking.choices.setPlainText("\n".join("abcdefgh"))
    QTest.keyClicks(lessons.editor.form.checking.right, "9")
    half_written = lessons.document.lesson
    lessons.document.load(lessons.document.text)
    assert lessons.document.lesson == half_written
    user.press("Ctrl+S")
    assert "Give from 2 to 6 choices" in user.complaint()
    user.press("give-lesson", "PgDown")
    assert place(user) == ("Stop 1 of 3", 4, "answered")


def test_a_shipped_example_runs_by_itself_and_true_is_seen_going_up(user, give, examples_run_once):
    give(EXAMPLE.format("first_solution", '["calls", "code", "sentence"]'))
    user.press("PgDown")  # too early, which must skip nothing
    settle(user)
    sentences = []
    while user.session.views.current_name == "my-code":
        sentences.append(user.scene.sentence)
        user.press("PgDown")
    returns = [sentence for sentence in sentences if "returns" in sentence]
    told = [sentence.removesuffix(".").partition(" to ")[0] for sentence in returns]
    assert told == [f"solve({row}) returns True" for row in range(6, -1, -1)]


def test_a_stop_plays_its_own_example_and_leaves_an_edited_one_alone(
    user, give, tmp_path, examples_run_once
):
    view = user.window.views["my-code"]
    view.open_example("factorial")
    view.editor.insertPlainText(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    mine = view.editor.text
    give(EXAMPLE.format("factorial", '["code"]'))
    settle(user)
    assert user.scene.code.listing.lines[0] == "def factorial(n):"
    assert not (view.editor.isVisible() or (tmp_path / "ran").exists())
    user.press("leave-lesson", "Ctrl+5")
    assert (view.editor.isVisible(), view.editor.text, view.story) == (True, mine, None)


def test_opening_another_program_leaves_the_stop(user, give, examples_run_once):
    lessons = give(EXAMPLE.format("factorial", '["code"]'))
    settle(user)
    user.view.open_example("all_solutions")
    assert not (user.session.minimal or user.view.running)
    user.click("Back to the lesson")
    settle(user)
    assert (user.view.example, lessons.panel.forward.text().strip()) == ("factorial", "Step on")


@pytest.mark.slow
def test_calls_variables_and_output_stay_in_sight_while_the_learner_writes(user, give):
    user.window.resize(1024, 600)
    give(EXAMPLE.format("skeleton", '["board", "code"]'))
    settle(user)
    view = user.view
    view.editor.setPlainText(view.editor.text.replace("    pass", "    print('row', row)"))
    user.press("Ctrl+R")
    user.until(lambda: not view.running)
    user.wait()
    assert view.editor.isVisible()
    page = view.edit_page
    shown = user.pane("calls"), page.variables, page.output, view.playback.controls
    assert all(part.isVisible() for part in shown)
    assert page.output.scene.output == "row 0\n"
