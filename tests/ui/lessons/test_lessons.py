"""Giving lessons and making them, with keys and clicks."""

import pytest
from PySide6.QtGui import QImage, QTextCursor, QTextDocument
from PySide6.QtTest import QTest

from queens_gui.errors import InputError
from queens_gui.files import ASSETS
from queens_gui.search.run import Run
from queens_gui.tutor.lessons.lesson_file import read
from queens_gui.ui.common.settings import FASTEST, Preferences
from tests.conftest import REFERENCE
from tests.ui.lessons.giving import SHORT, add_moment, panel_of, place, start

FROZEN = REFERENCE / "lesson-format-1.toml"


def test_a_clicker_goes_through_answers_steps_and_stops_and_back_again(user, give):
    give()
    seen = [place(user)]
    for _ in range(9):
        user.press("PgDown")
        seen.append(place(user))
    one, two, three = (f"Stop {number} of 3" for number in (1, 2, 3))
    assert seen == [
        (one, 4, False),
        (one, 4, "answered"),
        (one, 10, "answered"),
        (one, 11, "answered"),
        (two, 20, True),
        (two, 20, "answered"),
        (two, 21, "answered"),
        (three, 0, False),
        (three, 425, False),
        (three, 500, False),
    ]
    user.press("PgDown")
    assert place(user) == ("Finished", 500, False)
    for expected in [*reversed(seen), seen[0]]:
        user.press("PgUp")
        assert place(user) == expected
    assert "start of the lesson" in user.notice


def test_playing_halts_at_the_end_of_a_span_and_can_go_on(user, give):
    give()
    user.session.preferences.set(speed=FASTEST, pause_at_solutions=False)
    for keys, step in (
        (["Space"], 11),
        (["Space"], 172),
        (["Ctrl+PgDown", "Ctrl+PgDown", "Space"], 500),
    ):
        user.press(*keys)
        user.until(lambda: not user.player.playing)
        user.wait()
        assert user.step == step


def test_one_can_explore_and_come_back(user, give):
    panel = give().panel
    user.press("larger", "method:levels", "Right", "pane:code", "Ctrl+2")
    assert panel.isVisible()
    user.click("Back to the lesson")
    assert (user.session.views.current_name, user.session.run, user.step) == (
        "watch",
        Run(size=4),
        4,
    )
    assert user.session.settings.panes == {"board", "calls"}

    user.press("PgDown", "larger", "PgDown")  # the span has not been seen, so it is not skipped
    assert (user.session.run, place(user)[:2]) == (Run(size=4), ("Stop 1 of 3", 4))
    user.press("PgDown", "End", "PgDown")
    assert place(user) == ("Stop 2 of 3", 20, True)
    user.press("Ctrl+PgUp")
    assert place(user) == ("Stop 1 of 3", 4, "answered")


def test_a_lesson_leaves_the_users_settings_alone(user, give, tmp_path):
    user.press("larger", "detail:checks", "labels:from-1", "pane:tree")
    mine = user.session.settings
    panel = give(FROZEN.read_text(encoding="utf-8")).panel
    for _ in range(7):
        user.press("Ctrl+PgDown")
        stored = Preferences(tmp_path / "settings.ini")
        assert (stored.now, stored.last_size) == (mine, 9)
    user.click("Leave")
    assert (user.session.settings, user.session.run) == (mine, Run(size=9))
    assert not panel.isVisible()
    user.press("Ctrl+1", "PgDown")
    assert user.step == 1


@pytest.mark.slow
def test_each_stop_added_as_a_moment_is_that_stop(user, give):
    """So every key both shows in the window, and is taken from it."""
    lessons = give(FROZEN.read_text(encoding="utf-8"))
    for stop in read(FROZEN).stops:
        if stop.view == "solutions":
            user.until(lambda: user.view.grid.place == 9)
        add_moment(user, "")
        bare = stop._replace(note="", question="", answer="", to=None)
        assert lessons.document.stop == bare._replace(language=stop.language.replace("Python", ""))
        user.press("Ctrl+PgDown", "Ctrl+PgDown")


def test_a_teacher_makes_a_lesson_and_it_opens_in_another_window(user, launch, answers, tmp_path):
    user.set_size(4)
    user.press("Right", "Right")
    add_moment(user, "Two queens", last="20")
    user.press("Right")
    add_moment(user, "Stuck")
    user.press("Right", "Right", "end-stop", "Ctrl+2", "symmetry")
    add_moment(user, "Spare")
    user.press("Ctrl+6")
    editor = user.view.editor
    QTest.keyClicks(editor.title, "Week 1")
    user.click("Up")
    editor.stops.setCurrentRow(2)
    user.press("stop-up", "stop-up")
    QTest.keyClicks(editor.form.texts["question"], "Why?")
    editor.stops.setCurrentRow(2)
    answers += [None, "Delete", path := tmp_path / "week 1.toml"]
    user.click("Delete")
    assert editor.stops.count() == 3
    user.click("Delete")
    editor.form.texts["note"].setFocus()
    user.press("Ctrl+S")
    saved = read(path)
    assert saved.title == "Week 1"
    assert [(s.size, s.step, s.to, s.note, s.question) for s in saved.stops] == [
        (4, 20, 23, "Stuck", "Why?"),
        (4, 10, 20, "Two queens", ""),
    ]
    assert user.window.close()  # with nothing left to ask

    other = launch()
    other.window.open_file(path)
    other.wait()
    assert place(other) == ("Stop 1 of 2", 20, False)


def test_undo_leaves_alone_a_text_that_is_out_of_sight(user, give, monkeypatch):
    lessons = give()
    user.press("edit-lesson")
    note = lessons.editor.form.texts["note"]
    note.insertPlainText("Typed. ")
    user.press("all-lessons")
    monkeypatch.setattr(user.window, "focusWidget", lambda: note)  # as in an inactive window
    user.press("undo")
    assert lessons.document.stop.note.startswith("Typed.")


def test_a_last_step_that_does_not_exist_is_not_taken(user, give):
    lessons = give()
    user.press("edit-lesson")
    lessons.editor.form.last.setText("173")
    assert lessons.editor.form.fault.text() == "This search has no step 173. Its last is 172."
    assert not lessons.document.unsaved


def test_unsaved_work_is_never_dropped_without_asking(user, give, answers, tmp_path):
    add_moment(user, "Mine")
    document = user.window.views["lessons"].document
    answers += [None, None, None, None, "Save", None, "Save", tmp_path / "no such folder" / "a"]
    assert not user.window.close()
    user.press("new-lesson")
    give()
    user.press("Ctrl+6", "all-lessons")
    user.button("Edit a copy").menu().actions()[1].trigger()
    assert not user.window.close()
    assert not user.window.close()
    assert "Cannot write" in user.complaint()
    start(user, 2)
    assert [stop.note for stop in document.lesson.stops] == ["Mine"]

    answers += ["Save", tmp_path / "mine.toml"]
    give()
    assert read(tmp_path / "mine.toml").stops[0].note == "Mine"
    assert document.lesson.title == "Short"


def test_saving_a_shipped_lesson_asks_where_to_put_the_copy(user, answers, tmp_path):
    user.window.open_file(path := min(ASSETS.glob("lessons/*.toml")))
    answers.append(tmp_path / "copy.toml")
    user.press("Ctrl+6", "Ctrl+S")
    assert read(tmp_path / "copy.toml") == read(path)


def test_a_damaged_file_changes_nothing(user, give):
    give()
    with pytest.raises(InputError, match="Stop 1, line 4"):
        give(SHORT.replace("size = 4", "size = 0"))
    assert place(user) == ("Stop 1 of 3", 4, False)


def test_the_lesson_being_given_follows_its_edits(user, give, answers):
    lessons = give()
    user.press("edit-lesson", "stop-down")
    assert lessons.panel.meter.accessibleName() == "Stop 2 of 3"
    lessons.editor.form.texts["note"].setPlainText("Changed")
    assert panel_of(user).note.plain_text.startswith("Changed")
    answers += ["Delete"] * 3
    for _ in range(3):
        user.click("Delete")
    assert not lessons.panel.isVisible()


def test_a_step_past_the_end_of_a_long_search_shows_its_last(user, give):
    give("format = 1\n[[stop]]\nsize = 9\nstep = 999_999_999\n[[stop]]")
    assert user.player.at_end
    assert "no step 999,999,999" in user.notice
    user.press("PgDown")
    assert place(user)[0] == "Stop 2 of 2"


def test_a_note_is_markdown_that_leads_nowhere(user, give, tmp_path):
    picture = QImage(300, 300, QImage.Format.Format_RGB32)
    path = (tmp_path / "a.png").as_posix()
    assert picture.save(path)
    words = f"**a** ![a queen]({path}) [see](file://{path}) <img src='{path}'> <b>x</b> ![]({path})"
    note = give(f'format = 1\ntitle = "<h1>T"\n[[stop]]\nnote = "{words}"').panel.note
    document = QTextDocument()
    document.setHtml(note.text())
    assert document.toPlainText().strip() == f"a a queen see <img src='{path}'> <b>x</b>"
    cursor, looks = QTextCursor(document), []
    while cursor.movePosition(QTextCursor.MoveOperation.NextCharacter):
        looks.append(cursor.charFormat())
    assert looks[0].font().bold()
    assert not any(look.isImageFormat() or look.isAnchor() for look in looks)


def test_a_long_note_scrolls_and_leaves_the_stage_its_room(user, give):
    lines = "A line.\n\n" * 100
    panel = give(f'format = 1\n[[stop]]\nto = 9\nnote = """{lines}"""').panel
    assert panel.width() < user.window.width() / 3
    assert panel.scroller.verticalScrollBar().isVisible()
    panel.scroller.setFocus()
    user.press("Down", "PgDown")
    assert panel.scroller.verticalScrollBar().value() > 0
    assert user.step == 3


def test_keeping_ones_own_program_stays_at_the_stop(user, give, answers, examples_run_once):
    stop = '[[stop]]\nview = "my-code"\n'
    lessons = give(f'format = 1\n{stop}example = "skeleton"\n{stop}')
    user.view.editor.insertPlainText("# mine\n")
    answers += [None, "Discard"]
    user.press("PgDown")
    assert (lessons.panel.meter.accessibleName(), user.view.example) == ("Stop 1 of 2", "skeleton")
    user.press("PgDown")
    assert (lessons.panel.meter.accessibleName(), user.view.editor.text) == ("Stop 2 of 2", "")


def test_the_list_on_a_projector_fits_and_leaves_out_the_tools_for_making_lessons(user):
    add_moment(user, "Mine")
    user.press("Ctrl+6", "all-lessons", "on", "on", "on", "F5", "leave-lesson")
    lessons = user.view.lesson_list
    assert lessons.isVisible()
    assert lessons.widget().width() <= lessons.viewport().width()
    assert not lessons.to_editor.isVisible()
    user.press("Esc")
    assert lessons.to_editor.isVisible()


def test_a_shipped_lesson_is_copied_into_the_editor(user):
    user.press("Ctrl+6")
    menu = user.button("Edit a copy").menu()
    next(a for a in menu.actions() if a.text() == "2. The first dead end").trigger()
    assert user.view.editor.isVisible()
    assert user.view.editor.title.text() == "The first dead end"
    assert user.view.document.path is None


def test_presenting_from_the_editor_gives_the_lesson_and_never_shows_its_answers(user, give):
    lessons = give()
    user.press("Ctrl+W", "edit-lesson", "F5")
    assert place(user)[0] == "Stop 1 of 3"
    user.press("Ctrl+6", "edit-lesson")
    assert lessons.lesson_list.isVisible()
    assert not lessons.editor.isVisible()


def test_a_learner_who_opens_a_lesson_and_then_the_tab_sees_the_list(user, give):
    lessons = give()
    user.press("Ctrl+6")
    assert lessons.lesson_list.isVisible()


def test_leaving_a_lesson_from_other_work_stays_with_that_work(user, give):
    lessons = give()
    user.press("view:my-code", "Ctrl+W")
    assert (lessons.runner, user.session.views.current_name) == (None, "my-code")


def test_a_board_that_is_asked_about_has_no_caption_until_the_answer(user, give):
    give(
        'format = 2\n[[stop]]\nview = "by-hand"\nsize = 4\nqueens = [[1, 1]]\n'
        'question = "Where?"\nask = "square"\nright = [0, 3]'
    )
    user.click_spot(user.view.pane, (3, 3))
    assert not user.view.caption.isVisible()
    user.click_spot(user.view.pane, (0, 3))
    assert user.view.caption.isVisible()
    assert "2 queens to go" in user.view.caption.scene.sentence


def test_above_the_view_an_open_questions_answer_comes_under_it(user, give):
    panel = give().panel
    user.window.resize(900, 760)
    user.press("PgDown")
    user.wait()
    question, verdict = panel.question.geometry(), panel.verdict.geometry()
    assert question.left() > panel.note.geometry().right()
    assert (verdict.left(), verdict.top() > question.bottom()) == (question.left(), True)
