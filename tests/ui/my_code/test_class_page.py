"""A class in the window, used as a teacher uses it."""

import csv
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tests.grading.classes import HELPER, USES_HELPER, WRONG, moodle, notebook, write, zipped
from tests.ui.user import User

CLASS = {
    f"{moodle('Ann Müller')}/work.zip": zipped({"main.py": USES_HELPER, "helper.py": HELPER}),
    f"{moodle('Bo')}/queens.ipynb": notebook("%matplotlib inline", WRONG),
    f"{moodle('Cy')}/essay.pdf": "%PDF",
    f"{moodle('Di')}/first.py": "print(",
}


@pytest.fixture
def archive(tmp_path):
    return write(tmp_path, {"Week 3.zip": zipped(CLASS)}) / "Week 3.zip"


@pytest.fixture
def page(user, archive, asked):
    asked.answers, asked.file = ["A zip…"], archive
    user.choose("open-folder")
    return user.view.class_page


def column(page, number):
    return [page.model.index(row, number).data() for row in range(page.model.rowCount())]


def check(user):
    user.click("Check")
    user.until(lambda: not user.view.running)


def tick(user, text):
    QTest.mouseClick(user.button(text), Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    user.wait()


def double_click(user, page, row):
    where = page.table.visualRect(page.model.index(row, 0)).center()
    for click in (QTest.mouseClick, QTest.mouseDClick):
        click(page.table.viewport(), Qt.MouseButton.LeftButton, pos=where)
    user.until(lambda: not user.view.running)


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older versions have no other form
def test_a_dropped_zip_lists_every_student_and_runs_nothing(user, archive):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(archive))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(user.window, QDragEnterEvent(QPoint(9, 9), *how))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(9, 9), *how))
    user.wait()
    page = user.view.class_page
    assert page.isVisible()
    assert (column(page, 0), column(page, 1)) == (["Ann Müller", "Bo", "Cy", "Di"], [""] * 4)


def test_the_table_and_the_feedback_are_saved(user, page, asked, tmp_path, monkeypatch):
    assert not user.button("Save feedback…").isEnabled()
    check(user)
    assert column(page, 1) == ["Correct", "Not right yet", "Cannot run", "Cannot run"]
    headings = [page.model.headerData(n, Qt.Orientation.Horizontal) for n in range(6)]
    assert headings == ["Student", "Verdict", "Size", "Recursive", "Finding", "Message"]
    for region, separator in (("en_US", ","), ("de_DE", ";"), ("fr_FR", ";"), ("de_CH", ";")):
        monkeypatch.setattr(QLocale, "system", lambda region=region: QLocale(region))
        asked.file = tmp_path / "grades.csv"
        user.press("Ctrl+S")
        assert asked.file.read_bytes().startswith(b"\xef\xbb\xbf")
        rows = csv.DictReader(asked.file.read_text("utf-8-sig").splitlines(), delimiter=separator)
        assert [row["student"] for row in rows] == ["Ann Müller", "Bo", "Cy", "Di"]
    asked.file = tmp_path
    user.click("Save feedback…")
    (pages,) = tmp_path.glob("*-feedback")
    assert sorted(path.stem for path in pages.iterdir()) == ["Ann Müller", "Bo", "Cy", "Di"]
    assert user.notice == f"Saved 4 pages of feedback in {pages.name}."


@pytest.mark.slow
def test_a_row_opens_its_run_or_says_why_there_is_none(user, page):
    check(user)
    double_click(user, page, 0)
    assert (user.view.editor.text, user.view.story.report.verdict) == (USES_HELPER, "correct")
    user.press("class-table", "Down", "Return")
    user.until(lambda: user.view.player)
    assert user.scene.board.attacks
    user.press("class-table", "Down", "Return")
    assert "essay.pdf is not one" in user.complaint()


def test_an_opened_row_says_whose_it_is(user, page):
    def in_sight():
        return " ".join(w.text() for w in user.view.findChildren(QLabel) if w.isVisible())

    check(user)
    for row, student in ((0, "Ann Müller"), (3, "Di ·")):  # with a run, and with none
        user.choose("class-table")
        double_click(user, page, row)
        assert student in in_sight()
    user.press("Ctrl+N")
    assert "Di ·" not in in_sight()


def test_edits_to_a_zipped_program_are_saved_where_the_teacher_says(user, page, asked, tmp_path):
    double_click(user, page, 3)
    assert user.view.edit_page.title.text() == "Di · first.py"
    user.press("edit-program", "Ctrl+End", "7")
    asked.file = tmp_path / "mended.py"
    user.press("Ctrl+S")
    assert asked.file.read_text() == "print(7"


@pytest.mark.slow
def test_by_student_is_turned_off_only_if_the_verdicts_may_go(user, page, asked):
    check(user)
    asked.answers = [None, "Discard"]
    tick(user, "By student")
    assert (page.by_student.isChecked(), len(page.model.checked)) == (True, 4)
    tick(user, "By student")
    assert not page.by_student.isChecked()
    assert column(page, 0) == [str(Path(moodle("Di"), "first.py"))]
    assert "queens.ipynb" in page.foot.text()


def test_verdicts_are_not_passed_off_as_those_of_other_options(user, page):
    check(user)
    summary = page.words.text()
    tick(user, "Must find all")
    assert page.words.text() == "These verdicts are for other options. Press Check again."
    tick(user, "Must find all")
    assert page.words.text() == summary


def test_a_damaged_zip_is_refused_and_the_table_stays(user, page, asked, tmp_path):
    asked.answers, asked.file = ["A zip…"], write(tmp_path, {"bad.zip": "PK"}) / "bad.zip"
    user.click("Another class…")
    assert "bad.zip is damaged" in user.complaint()
    assert page.model.rowCount() == 4


def test_a_notebook_opens_as_its_code(user, tmp_path):
    user.window.open_file(write(tmp_path, {"a.ipynb": notebook("n = 6")}) / "a.ipynb")
    assert (user.view.editor.text, user.view.running) == ("# Cell 1\nn = 6\n", False)


def test_closing_the_window_removes_what_was_unpacked(qtbot, archive, tmp_path, monkeypatch):
    (temp := tmp_path / "temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temp))
    user = User(qtbot, tmp_path / "settings.ini", 1024, 600)
    user.window.open_file(archive)
    user.wait()
    assert list(temp.rglob("helper.py"))
    user.leave()
    assert not list(temp.iterdir())
