"""The My code view, used as a learner and a teacher use it."""

import csv
import threading

import psutil
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from queens_gui.errors import InputError
from queens_gui.tracing.source import EXAMPLES

SEARCH = """\
def solve(n, placed=()):
    if len(placed) == n:
        return [placed]
    found = []
    for col in range(n):
        if all(c != col and abs(c - col) != len(placed) - r for r, c in enumerate(placed)):
            found += solve(n, placed + (col,))
    return found
"""
FOUR = SEARCH + "print(solve(4))\n"
ONE_DIAGONAL = FOUR.replace("abs(c - col)", "col - c")
ENDLESS = (
    "import time\nprint('going')\nopen({!r}, 'w').close()\nwhile True:\n    time.sleep(0.01)\n"
)


@pytest.fixture
def view(user):
    threads = set(threading.enumerate())
    user.press("Ctrl+5")
    yield user.view
    user.session.stop()
    user.until(lambda: set(threading.enumerate()) <= threads)


@pytest.fixture
def opened(user, view, tmp_path):
    def opened(text, name="queens.py"):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        user.window.open_file(path)
        return path

    return opened


def run(user):
    user.press("Ctrl+R")
    user.until(lambda: not user.view.running)
    user.wait()


def write(user, text):
    for number, line in enumerate(text.split("\n")):
        if number:
            user.press("Return")
        QTest.keyClicks(QApplication.focusWidget(), line)


def replace(user, field, text):
    QTest.mouseClick(field.box, Qt.MouseButton.LeftButton)
    field.box.setFocus()
    user.press("Ctrl+A")
    write(user, text)


def test_a_program_runs_only_on_run(user, view, opened, tmp_path):
    sign = tmp_path / "ran"
    opened(f"open({str(sign)!r}, 'w').close()\n")
    user.until(lambda: not user.session.jobs.running)
    assert not sign.exists()
    assert not psutil.Process().children()
    run(user)
    assert sign.exists()


def test_a_pasted_program_plays_with_the_usual_keys(user, view):
    QGuiApplication.clipboard().setText(FOUR.replace("    ", "\xa0" * 4).replace("\n", "\r\n"))
    user.press("Ctrl+V")
    assert user.view is view
    assert view.editor.text == FOUR
    run(user)
    assert view.playback.verdict.badge.text() == "Correct"
    assert view.stage.height() >= 440
    user.press("N")
    assert view.board.queens == {(0, 1), (1, 3), (2, 0), (3, 2)}
    user.press("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "[1, 3, 0, 2]"
    user.press("End")
    assert user.scene.output == "[(1, 3, 0, 2), (2, 0, 3, 1)]\n"
    user.click("Edit")
    assert view.editor.hasFocus()
    user.press("watch-program")
    assert view.player.at_end


def test_a_finding_is_shown_and_another_reading_needs_no_run(user, view, opened):
    opened(ONE_DIAGONAL)
    run(user)
    outcome, step = view.story.outcome, user.step
    assert view.playback.verdict.badge.text() == "Not right yet"
    (((row, col), (other_row, other_col)),) = user.scene.board.attacks
    assert row + col == other_row + other_col
    user.press("Home")
    view.playback.verdict.faults.menu().actions()[-len(outcome.report.findings)].trigger()
    assert user.step == step > 0
    user.press("Home", "F8")
    assert user.step == step

    assert not view.playback.verdict.reading.isVisible()  # this board is in no doubt
    view.playback.verdict.reading.menu().actions()[-1].trigger()
    assert (user.scene.board, user.step) == (None, step)
    user.press("next-reading")
    assert user.scene.board.attacks
    assert view.story.outcome is outcome


def test_the_variables_beside_the_editor_keep_their_place_at_the_highest_speeds(user, view, opened):
    opened(FOUR.replace("solve(4)", "solve(7)"))
    run(user)
    user.click("Edit")
    user.session.preferences.set(speed=10_000, pause_at_solutions=False)
    user.press("restart", "step", "step", "step")
    variables = view.edit_page.variables
    assert variables.isVisible()
    user.press("play", wait=False)
    user.until(lambda: user.step > 200)
    assert view.player.playing and variables.isVisible()


def test_next_solution_is_offered_only_while_there_is_one(user, view, opened):
    opened(FOUR)
    run(user)
    user.press("restart", "next-solution")
    assert user.button("Next solution").isEnabled()
    user.press("next-solution")
    assert not user.button("Next solution").isEnabled()


def test_the_slip_is_pointed_at_and_mended_beside_its_run(user, view, opened):
    opened(FOUR.replace("c != col and", "c != col or"))
    run(user)
    user.click("Look at line 6")
    assert user.step == view.story.report.suspect_steps[0]
    user.click("Look at line 6")
    assert user.step == view.story.report.findings[0].step
    user.click("Edit")
    assert view.editor.marked_line == view.editor.textCursor().blockNumber() + 1 == 6
    assert user.pane("board").isVisible() and view.editor.isVisible()
    user.click("restart")
    user.press("detail:checks")
    for _ in range(3):
        user.click("Step")
    assert view.editor.running_line == 9
    variables = view.edit_page.variables
    assert not (variables.isVisible() or view.edit_page.output.isVisible())  # both are empty
    user.click("Step")
    assert variables.isVisible() and variables.scene.step == user.step

    view.editor.find(" or")
    write(user, " and")
    user.wait()
    assert "edited the program since" in view.playback.verdict.words.text()
    assert (view.editor.marked_line, view.editor.running_line) == (None, None)
    run(user)
    assert view.playback.verdict.badge.text() == "Correct"
    assert view.editor.hasFocus() and user.pane("board").isVisible()


def test_the_editor_shows_the_suspect_and_marks_no_line_without_one(user, view):
    right = (EXAMPLES / "all_solutions.py").read_text()
    view.new()
    view.editor.setPlainText(right.replace("if is_safe(row, col)", "if is_safe(col, row)"))
    run(user)
    assert view.editor.marked_line is None
    assert not view.playback.verdict.suspect.isVisible()

    far_apart = right.replace("abs(queens[r] - col)", "col - queens[r]")
    user.press("edit-program")
    view.editor.selectAll()
    view.editor.insertPlainText(far_apart.replace("def solve", "\n" * 60 + "def solve"))
    run(user)
    assert view.editor.firstVisibleBlock().blockNumber() < view.editor.marked_line == 10
    assert view.playback.verdict.words.text() == "Two queens attack each other."


def test_a_half_written_search_is_told_why_it_is_not_judged(user, view):
    view.open_example("skeleton")
    run(user)
    assert view.playback.verdict.words.text().startswith("solve does not search for queens yet.")


def test_a_clicker_types_nothing_into_the_editor(user, view, opened):
    opened(FOUR)
    run(user)
    user.press("edit-program", "F5", "PgDown", ".")
    assert (view.editor.text, user.step > 0) == (FOUR, True)
    assert user.window.blank_screen.isVisible()


def test_mending_it_in_place_changes_the_verdict(user, view, opened):
    path = opened(FOUR.replace("solve(4)", "solve(4"))
    assert view.editor.marked_line == 9
    user.press("edit-program", "End")
    write(user, ")")
    assert view.editor.marked_line is None
    run(user)
    assert view.playback.verdict.badge.text() == "Correct"
    user.press("Ctrl+S")
    assert path.read_text() == FOUR


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ("n = 4\nprint 'hello'\n", "Python 2", 2),
        ("int main() {\n}\n", "C/C++", 1),
        ("n = 4\n\nimport no_such_module\n", "no_such_module", 3),
    ],
)
def test_what_cannot_run_is_explained_at_its_line(user, view, opened, text, words, line):
    opened(text)
    run(user)
    assert view.edit_page.words.isVisible()
    assert words in view.edit_page.words.text()
    assert view.editor.marked_line == line


@pytest.mark.slow
def test_only_what_a_program_needs_is_asked_for(user, view, opened):
    inputs = view.edit_page.inputs
    fields = inputs.stdin, inputs.args, inputs.call
    programs = [
        SEARCH + "print(solve(int(input('Size? '))))\n",
        SEARCH + "import sys\nprint(solve(int(sys.argv[1])))\n",
        SEARCH,
    ]
    for field, program, text in zip(fields, programs, ["5", "5", "solve(5)"], strict=True):
        opened(program)
        assert [other for other in fields if other.isVisible()] == [field]
        assert "8" in field.box.text()
        replace(user, field, text)
        run(user)
        assert (view.story.report.size, view.story.report.solutions) == (5, 10)
    opened(FOUR)
    assert not inputs.isVisible()


def test_the_editor_indents_and_lets_the_keyboard_out(user, view):
    user.press("Ctrl+N")
    write(user, "def f(n):\nif n:  # more\nreturn 1\nx = 2\n")
    user.press("Backspace")
    write(user, "f(1)")
    text = "def f(n):\n    if n:  # more\n        return 1\n    x = 2\nf(1)"
    assert view.editor.text == text
    user.press("Ctrl+A", "Tab")
    assert view.editor.text == "    " + text.replace("\n", "\n    ")
    user.press("Shift+Backtab")
    assert view.editor.text == text

    user.press("Esc")
    visited = []
    for _ in range(14):
        user.press("Tab")
        visited.append(QApplication.focusWidget())
    assert visited.count(view.editor) == 1
    assert user.button("Run") in visited
    assert view.editor.text == text


def test_colours_follow_the_text_and_the_theme(user, view, opened):
    def inks(line):
        user.until(lambda: not user.session.jobs.running)
        spans = view.editor.document().findBlockByNumber(line).layout().formats()
        return [(s.start, s.length, s.format.foreground().color().name()) for s in spans]

    opened("x = 1\nif x: pass\n")
    user.session.preferences.set(theme="dark")
    assert inks(1) == [(0, 2, "#d0a6ff"), (6, 4, "#d0a6ff")]
    assert not view.document.unsaved
    view.editor.selectAll()
    view.editor.insertPlainText(view.editor.text)
    assert len(inks(1)) == 2
    view.editor.go_to_line(1)
    user.press("edit-program")
    write(user, '"""')
    assert {ink for _, _, ink in inks(1)} == {"#5ad6a0"}


def test_edits_are_never_dropped_unasked(user, view, opened, asked, tmp_path):
    path = opened(b"# caf\xe9\r\nn = 4\r\n")
    user.press("edit-program")
    write(user, "#")
    asked.answers = [None] * 4
    user.press("Ctrl+N")
    view.open_example("factorial")
    opened("", "other.py")
    assert not user.window.close()
    assert (len(asked.questions), view.editor.text) == (4, "## café\nn = 4\n")
    asked.answers = ["Save"]
    user.press("Ctrl+N")
    assert (path.read_bytes(), view.editor.text) == (b"## caf\xe9\r\nn = 4\r\n", "")


def test_a_save_that_fails_keeps_the_window_open(user, view, asked, tmp_path):
    user.press("Ctrl+N")
    write(user, "n = 4")
    asked.answers, asked.file = ["Save"], tmp_path / "missing" / "queens.py"
    assert not user.window.close()
    assert "Cannot write" in user.complaint()
    assert view.editor.text == "n = 4"


def test_an_example_is_saved_as_a_copy(user, view, asked, tmp_path):
    shipped = (EXAMPLES / "skeleton.py").read_text()
    user.press("Ctrl+1", "open-example")
    user.choose_from_popup("Skeleton")
    assert (user.view, view.example, view.running) == (view, "skeleton", False)
    user.press("edit-program")
    write(user, "#")
    asked.file = tmp_path / "mine.py"
    user.press("Ctrl+S")
    assert asked.file.read_text() == "#" + shipped
    assert (EXAMPLES / "skeleton.py").read_text() == shipped
    with pytest.raises(InputError, match="no example"):
        view.open_example("../launch")


def test_a_file_changed_on_disk_is_offered_and_not_overwritten(user, view, opened, asked):
    path = opened("n = 4\n")
    path.write_text("n = 55\n")
    user.until(lambda: view.document.changed_on_disk)
    assert view.editor.text == "n = 4\n"
    user.click("Load it")
    assert view.editor.text == "n = 55\n"

    user.press("edit-program")
    write(user, "#")
    path.write_text("n = 666\n")
    asked.answers = [None, None]
    user.press("Ctrl+S")
    user.click("Load it")
    assert (path.read_text(), view.editor.text) == ("n = 666\n", "#n = 55\n")
    user.click("Keep this version")
    user.press("Ctrl+S")
    assert path.read_text() == "#n = 55\n"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older versions have no other form
def test_a_file_dropped_on_the_editor_is_opened(user, view, tmp_path):
    path = tmp_path / "homework.txt"
    path.write_text(FOUR)
    data, target = QMimeData(), view.editor.viewport()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(target, QDragEnterEvent(QPoint(9, 9), *how))
    QApplication.sendEvent(target, QDropEvent(QPointF(9, 9), *how))
    user.wait()
    assert view.editor.text == FOUR


@pytest.mark.parametrize("stop", [lambda u: u.click("Stop"), lambda u: u.press("Esc")])
def test_an_endless_loop_is_stopped_and_can_be_played(user, view, opened, tmp_path, stop):
    opened(ENDLESS.format(str(sign := tmp_path / "began")))
    user.click("Run")
    user.until(sign.exists)
    stop(user)
    user.until(lambda: view.player)
    assert view.playback.verdict.badge.text() == "Stopped"
    user.press("End")
    assert user.scene.output == "going\n"
    assert not psutil.Process().children()


def test_closing_in_mid_run_leaves_no_process(user, view, opened, tmp_path):
    opened(ENDLESS.format(str(sign := tmp_path / "began")))
    user.click("Run")
    user.until(sign.exists)
    children = psutil.Process().children(recursive=True)
    assert children
    assert user.window.close()
    assert psutil.wait_procs(children, timeout=10)[1] == []


@pytest.mark.slow
def test_a_class_is_checked_row_by_row(user, view, asked, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "=ada.py").write_text(FOUR)
    (folder / "hw2.py").write_bytes(b"\0\1\2\xff" * 9)
    (folder / "hw10.py").write_text(ONE_DIAGONAL)
    (folder / "kim.docx").touch()
    user.window.open_file(folder)
    user.wait()
    page = view.class_page
    page.by_student.click()
    user.wait()
    assert "kim.docx" in page.foot.text()
    assert (page.model.rowCount(), page.model.checked, view.running) == (3, [], False)
    user.click("Check")
    user.until(lambda: page.model.checked)
    user.click("Stop")
    first = page.model.checked[0]
    assert len(page.model.checked) < 3
    run(user)
    assert page.model.checked[0] is first
    assert [page.model.text(n, 1) for n in range(3)] == ["Correct", "Cannot run", "Not right yet"]

    asked.file = tmp_path / "grades.csv"
    user.click("Save as CSV…")
    rows = list(csv.DictReader(asked.file.read_text("utf-8-sig").splitlines()))
    assert [row["file"] for row in rows] == ["'=ada.py", "hw2.py", "hw10.py"]

    user.press("Down", "Down", "Return")
    user.until(lambda: view.player)
    assert user.scene.board.attacks
    user.click("Class")
    assert page.table.hasFocus()


def test_a_row_that_was_not_checked_opens_without_running(user, view, tmp_path):
    (tmp_path / "hw.py").write_text(FOUR)
    user.window.open_file(tmp_path)
    user.wait()
    user.press("Return")
    assert (view.editor.text, view.running, view.player) == (FOUR, False, None)


@pytest.mark.slow
def test_a_runaway_recursion_plays_to_its_end_and_exports(user, view, asked, tmp_path):
    view.open_example("never_advances")
    run(user)
    user.press("whole-tree")
    assert view.stage.tree.whole
    user.press("End", "whole-tree")
    assert view.player.at_end
    asked.file = tmp_path / "view.png"
    user.press("F8", "export-view")
    assert asked.file.read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_the_verdicts_buttons_are_not_clipped_in_a_narrow_window(user, view):
    view.open_example("forgotten_diagonal")
    run(user)
    user.window.resize(800, 600)
    user.session.preferences.set(zoom=1.5)
    user.wait()
    for button in (view.playback.verdict.suspect, view.playback.verdict.faults):
        assert button.width() >= button.sizeHint().width()


@pytest.mark.slow
def test_the_tree_of_a_program_without_a_board_names_its_calls_and_their_results(user):
    user.window.views["my-code"].open_example("factorial")
    user.press("Ctrl+R")
    user.until(lambda: user.view.player)
    user.press("End")
    tree = user.pane("tree")
    tips = [tree.tip(spot).partition(",")[0] for spot in sorted(tree.spots())]
    assert tips[:2] == ["factorial(4) gave 24", "factorial(3) gave 6"]


def test_resizing_the_editor_does_not_lay_it_out_again(user, monkeypatch):
    """At sizes where the text only just fits, that resizes it again, until the stack runs out."""
    user.window.views["my-code"].open_example("factorial")
    user.wait()
    editor, laid_out = user.view.editor, []
    monkeypatch.setattr(editor, "setViewportMargins", lambda *margins: laid_out.append(margins))
    editor.resize(471, 439)
    assert (editor.width(), laid_out) == (471, [])


def test_the_page_keys_scroll_the_editor(user, view, opened):
    opened("x = 1\n" * 200)
    user.press("edit-program", "PgDown")
    assert view.editor.textCursor().blockNumber() > 10


def test_a_guess_for_an_earlier_text_goes_when_the_program_cannot_run(user, view, opened):
    opened(SEARCH)
    assert view.edit_page.inputs.call.isVisible()
    view.editor.appendPlainText("print(solve(4)")
    run(user)
    assert not view.edit_page.inputs.call.isVisible()
