"""Unsaved work is never lost: the same promises for a program and for a lesson."""

import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from queens_gui.tutor.lessons.lesson_file import read
from queens_gui.ui.common import dialogs
from queens_gui.ui.shell import unsaved_work
from tests.marks import mostly_slow

KINDS = {
    "queens.py": "# {comment}\nn = 4\n",
    "week.toml": 'format = 1\ntitle = "Week"\n\n# {comment}\n[[stop]]\nsize = 4\n',
}
RUSSIAN = "Проверяем, бьёт ли ферзь клетку"
TYPIST = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from queens_gui import app
from tests.ui.common.test_documents import field_in

def type_and_say():
    (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
    QTest.keyClicks(field_in(window), "typed")
    print("typed", flush=True)
    if sys.argv[2] == "log out":
        QApplication.instance().commitDataRequest.emit(None)
        print("told", flush=True)

application = QApplication([])
QTimer.singleShot(0, type_and_say)
sys.exit(app.main(sys.argv[1:2]))
"""


def field_in(window):
    """Where the open document is typed into."""
    if "lessons" not in window.views.built:
        return window.view.editor
    window.views["lessons"].show_editor(True)
    return window.view.editor.form.texts["note"]


def type_in(user, text):
    field_in(user.window).insertPlainText(text)


@pytest.fixture(params=mostly_slow(KINDS, one_in=2))
def path(request, tmp_path):
    path = tmp_path / request.param
    path.write_text(KINDS[request.param].format(comment="mine"), encoding="utf-8")
    return path


@pytest.fixture
def typing(launch, path):
    """Opens the file in a new window, and types."""

    def typing(text="typed"):
        user = launch()
        user.window.open_file(path)
        type_in(user, text)
        return user

    return typing


def copies(tmp_path):
    return list(tmp_path.glob("**/recovery/[!.]*.json"))


def test_a_save_asks_before_overwriting_what_another_window_saved(typing, path, asked):
    first, second = typing("first"), typing("second")
    first.return_to_window()
    first.press("Ctrl+S")
    second.return_to_window()
    asked.answers = [None]
    second.press("Ctrl+S")
    assert "has changed on disk" in asked.questions[0]
    assert "first" in path.read_text()
    asked.answers = ["Overwrite it"]
    second.press("Ctrl+S")
    assert "second" in path.read_text()


@pytest.mark.parametrize("change", [lambda old: old.replace(b"4", b"5"), lambda _: b"\0[[\0\0"])
def test_any_change_on_disk_is_noticed_whatever_the_files_date(typing, path, asked, change):
    user, before = typing(), path.stat()
    path.write_bytes(theirs := change(path.read_bytes()))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    asked.answers, asked.file = ["Save as…"], path.with_stem("other")
    user.press("Ctrl+S")
    assert path.read_bytes() == theirs
    assert "typed" in asked.file.read_text()


def test_a_change_on_disk_is_offered(typing, path):
    user = typing("")
    path.write_text(path.read_text().replace("4", "15"))
    user.until(lambda: user.view.document.changed_on_disk)
    user.click("Load it")
    assert "= 15" in user.view.document.text


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and XDG's folders")
@pytest.mark.parametrize(
    "ending", mostly_slow(["SIGKILL", "SIGTERM", "SIGHUP", "log out"], one_in=4)
)
def test_what_was_typed_is_offered_after_any_ending(launch, path, asked, tmp_path, qtbot, ending):
    original = path.read_bytes()
    environment = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    command = [sys.executable, "-c", TYPIST, path, ending]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"typed\n"
        if ending == "SIGKILL":
            qtbot.waitUntil(lambda: bool(copies(tmp_path)), timeout=60_000)
        elif ending == "log out":
            assert process.stdout.readline() == b"told\n"
        process.send_signal(number := signal.Signals.__members__.get(ending, signal.SIGKILL))
    assert process.returncode == (-number if number == signal.SIGKILL else 128 + number)

    (tmp_path / "queens-tutor" / "recovery").rename(tmp_path / "recovery")
    user = launch()
    asked.answers = ["Recover"]
    unsaved_work.offer_recovery(user.session)
    assert "typed" in field_in(user.window).toPlainText()
    assert field_in(user.window).isVisible()
    assert path.read_bytes() == original
    user.press("Ctrl+S")
    assert "typed" in path.read_text()
    assert not copies(tmp_path)


def test_a_copy_waits_until_it_is_recovered_or_discarded(typing, launch, asked, tmp_path):
    working, other = typing(), launch()
    unsaved_work.update_recovery_copies(working.session)
    unsaved_work.offer_recovery(other.session)
    assert asked.questions == []  # its window is still open
    unsaved_work.end(working.session, keep_copies=True)
    for answer, left in ((None, 1), ("Discard", 0)):
        asked.answers = [answer]
        unsaved_work.offer_recovery(other.session)
        assert len(copies(tmp_path)) == left


def test_recovered_work_does_not_overwrite_a_file_that_changed_since(typing, launch, path, asked):
    unsaved_work.end(typing().session, keep_copies=True)
    path.write_text(theirs := path.read_text().replace("4", "5"))
    user = launch()
    asked.answers = ["Recover", None]
    unsaved_work.offer_recovery(user.session)
    user.press("Ctrl+S")
    assert path.read_text() == theirs


def test_a_copy_goes_only_when_the_window_really_closes(typing, asked, tmp_path):
    user = typing()
    unsaved_work.update_recovery_copies(user.session)
    asked.answers = [None, "Discard"]
    assert not user.window.close()
    assert copies(tmp_path)
    assert user.window.close()
    assert not list((tmp_path / "recovery").iterdir())


def test_a_note_too_long_to_save_is_recovered_from_its_open_dialog(user, launch, asked):
    def type_and_end():
        dialog = QApplication.activeModalWidget()
        dialog.focusWidget().insertPlainText("x" * 3000)
        unsaved_work.end(user.session, keep_copies=True)
        dialog.done(0)

    QTimer.singleShot(0, type_and_end)
    user.press("Ctrl+K")
    assert user.window.views["lessons"].document.stop is None
    other = launch()
    asked.answers = ["Recover"]
    unsaved_work.offer_recovery(other.session)
    assert other.view.document.stop.note == "x" * 3000


@pytest.mark.parametrize(
    "damage", [b"", b"\xff", b"[1]", b'{"format": 2}', b'{"format": 1, "saved": {}}']
)
def test_a_damaged_copy_is_named_and_kept_until_discarded(user, asked, tmp_path, damage):
    (tmp_path / "recovery").mkdir()
    (tmp_path / "recovery" / "lost.json").write_bytes(damage)
    for answer, left in ((None, 1), ("Discard it", 0)):
        asked.answers = [answer]
        unsaved_work.offer_recovery(user.session)
        assert "lost.json is damaged" in asked.questions[-1]
        assert len(copies(tmp_path)) == left


def test_the_user_is_told_when_no_copy_can_be_kept(typing, tmp_path):
    (tmp_path / "recovery").touch()
    user = typing()
    unsaved_work.update_recovery_copies(user.session)
    assert "no recovery copy" in user.notice


@pytest.mark.parametrize("first_line", ["", "# coding: utf-8\n"])
def test_a_save_keeps_the_bytes_of_an_unknown_code_page(typing, path, asked, first_line):
    path.write_bytes((first_line + KINDS[path.name].format(comment=RUSSIAN)).encode("cp1251"))
    user = typing("")
    assert "not in UTF-8" in user.notice
    field_in(user.window).appendPlainText("# typed")
    user.press("Ctrl+S")
    saved = path.read_bytes()
    assert b"typed" in saved
    assert RUSSIAN.encode("cp1251") in saved

    type_in(user, "♛")
    asked.answers, asked.file = ["Save a copy as UTF-8…"] * 2, path
    user.press("Ctrl+S")
    assert "Choose another name" in user.complaint()
    asked.file = path.with_stem("copy")
    user.press("Ctrl+S")
    assert path.read_bytes() == saved
    assert "♛" in asked.file.read_text(encoding="utf-8")


def test_a_coding_line_mends_a_garbled_program(user, tmp_path):
    (path := tmp_path / "queens.py").write_bytes(f"# {RUSSIAN}\n".encode("cp1251"))
    user.window.open_file(path)
    type_in(user, "# coding: cp1250\n")  # a wrong guess does no harm
    user.press("Ctrl+S", "edit-program", "End", "Backspace", "1", "Ctrl+S")
    assert user.view.editor.text == path.read_text("cp1251") == f"# coding: cp1251\n# {RUSSIAN}\n"


def test_misread_letters_that_look_like_spaces_survive_in_a_lesson(user, tmp_path):
    text = 'format = 1\ntitle = "Задача"\n[[stop]]\nquestion = "а куда"\n'
    (path := tmp_path / "week.toml").write_bytes(text.encode("cp866"))
    user.window.open_file(path)
    type_in(user, "typed")
    user.press("Ctrl+S")
    assert all(words in path.read_text("cp866") for words in ('"Задача"', '"а куда"', "typed"))


def test_a_file_that_can_no_longer_be_reached_is_still_asked_about(typing, asked, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    user = typing()
    asked.answers = [None]
    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", refuse)
        assert not user.window.close()


def test_leaving_the_dialog_asks_about_a_typed_note(user, asked):
    def type_and_leave():
        dialog = QApplication.activeModalWidget()
        QTest.keyClicks(dialog.focusWidget(), "Mine")
        for _ in range(2):
            assert dialog.isVisible()
            QTest.keyClick(dialog, Qt.Key.Key_Escape)

    asked.answers = [None, "Discard"]
    QTimer.singleShot(0, type_and_leave)
    user.press("Ctrl+K")
    assert user.window.views["lessons"].document.stop is None


def test_a_lessons_comments_stay_with_their_stops(user, tmp_path):
    (path := tmp_path / "week.toml").write_text(
        'format = 1  # top\n# one\n[[stop]]\nnote = "# no"\n# two\n\n[[stop]]\nsize = 4  # small\n'
    )
    user.window.open_file(path)
    type_in(user, "Yes ")
    user.press("edit-lesson", "stop-down", "Ctrl+S")
    saved = read(path)
    assert saved.comments == "# top\n"
    assert [(stop.comments, stop.note) for stop in saved.stops] == [
        ("# two\n# small\n", ""),
        ("# one\n", "Yes # no"),
    ]


def test_quitting_asks_before_dropping_a_checked_table(user, asked, tmp_path):
    (tmp_path / "hw.py").write_text("print(")
    user.window.open_file(tmp_path)
    user.wait()
    user.click("Check")
    user.until(lambda: not user.view.running)
    asked.answers, asked.file = [None, "Save"], tmp_path / "grades.csv"
    assert not user.window.close()
    assert user.window.close()
    assert "cannot-run" in asked.file.read_text("utf-8-sig")


def test_quitting_asks_before_dropping_an_export(user, asked, tmp_path):
    (folder := tmp_path / "out").mkdir()
    asked.answers, asked.file = [None, "Quit anyway"], folder / "film.gif"
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().accept())
    user.press("export-animation", wait=False)
    assert not user.window.close()
    assert user.session.jobs.foremost
    assert user.window.close()
    assert asked.questions == ["film.gif is still being exported."] * 2
    assert not list(folder.iterdir())


def test_a_save_dialog_starts_in_documents_and_then_in_the_last_folder(
    launch, tmp_path, monkeypatch
):
    def folder_offered(user):
        def save_elsewhere():
            dialog = QApplication.activeModalWidget()
            offered.append(dialog.directory().absolutePath())
            dialog.focusWidget().setText(str(elsewhere / f"{len(offered)}.py"))
            dialog.accept()

        QTimer.singleShot(0, save_elsewhere)
        user.press("save-code")
        return offered[-1]

    documents, elsewhere, offered = tmp_path / "Documents", tmp_path / "week 1, é", []
    for folder in (documents, elsewhere):
        folder.mkdir()
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(documents))
    assert folder_offered(launch()) == documents.as_posix()
    assert folder_offered(launch()) == elsewhere.as_posix()
    elsewhere.rename(tmp_path / "gone")
    assert dialogs._start_folder(launch().session) == str(documents)
