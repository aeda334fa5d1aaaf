"""Be the computer, in the window."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from queens_gui.files import ASSETS
from queens_gui.search.run import Run
from tests.reference_moves import MOVES


@pytest.fixture
def learner(launch):
    user = launch(1024, 600, newcomer=True)
    user.session.open(Run(size=4))
    user.session.preferences.set(reduced_motion=True)
    user.click("predict")
    user.click("Be the computer")
    return user


def right_click(user, square):
    board = user.pane("board")
    QTest.mouseClick(board, Qt.MouseButton.RightButton, pos=user.point_in(board, square))


def point_with_arrows(user, square):
    board = user.pane("board")
    if board.pointed is None:
        user.press("Right")
    for axis, keys in enumerate((("Up", "Down"), ("Left", "Right"))):
        distance = square[axis] - board.pointed[axis]
        user.press(*[keys[distance > 0]] * abs(distance), wait=False)


def in_the_menu(user, open_menu, choose):
    """Open Return to, which may wait until its menu closes, and choose from it."""
    QTimer.singleShot(0, lambda: choose(QApplication.activePopupWidget()))
    open_menu()
    user.wait()
    user.window.activateWindow()  # with no screen, a menu does not give the focus back
    user.until(user.pane("board").hasFocus)


def check_made(user, move):
    queens = [tuple(queen) for queen in move["queens"]]
    standing = queens[:-1] if move["kind"] == "return" else queens
    assert user.scene.board.queens == set(standing)
    assert user.scene.sentence.startswith("Right." if move is not MOVES[-1] else "The search is")


def test_the_whole_search_by_mouse(learner):
    def first_entry(menu):
        place = menu.actionGeometry(menu.actions()[0]).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)

    for number, move in enumerate(MOVES):
        kind, row = move["kind"], move["row"]
        if kind == "reject" and number % 2:
            right_click(learner, (row, move["col"]))
        elif kind in ("reject", "place"):
            learner.click("Refuse it" if kind == "reject" else "Place a queen")
            learner.click_spot(learner.pane("board"), (row, move["col"]))
        elif kind == "solution":
            learner.click("Store solution")
        elif row == 0:
            in_the_menu(learner, lambda: learner.click("Return to"), first_entry)
        else:
            node = learner.player.moment.frames[row - 1].first
            ways = ("calls", row - 1), ("board", tuple(move["queens"][-1])), ("tree", node)
            pane, spot = ways[number % 3]
            learner.click_spot(learner.pane(pane), spot)
        check_made(learner, move)
    assert learner.scene.sentence == "The search is over, with 2 solutions."
    assert learner.scene.remark == "You got 79 of 79 moves right first time."
    assert len(learner.pane("tree").spots()) == 17
    learner.click("Start again")
    assert (learner.step, learner.view.computer_bar.score.text()) == (1, "Be the computer")


@pytest.mark.slow
def test_the_whole_search_by_keyboard(learner):
    learner.press("Q")
    assert learner.notice.startswith("Point at a square first")
    for move in MOVES:
        if "col" in move:
            point_with_arrows(learner, (move["row"], move["col"]))
            learner.press("X" if move["kind"] == "reject" else "Q")
        elif move["kind"] == "solution":
            learner.press("S")
        else:
            key = str(move["row"] - 1) if move["row"] else "p"
            in_the_menu(learner, lambda: learner.press("R"), lambda m, k=key: QTest.keyClicks(m, k))
        check_made(learner, move)
    assert learner.scene.remark == "You got 79 of 79 moves right first time."


def test_a_wrong_move_is_shown_why_and_tried_again(learner):
    for square in ((0, 0), (1, 0), (1, 0)):
        learner.click_spot(learner.pane("board"), square)
    assert (learner.step, learner.scene.board.attacks) == (4, (((0, 0), (1, 0)),))
    right_click(learner, (1, 0))
    assert learner.step == 6
    assert learner.view.computer_bar.score.text() == "Be the computer: 1 right of 2"
    learner.click("Stop")
    assert learner.notice.startswith("You got 1 of 2 moves right first time.")


def test_a_double_click_is_one_move(learner):
    board = learner.pane("board")
    place = board.mapTo(learner.window, learner.point_in(board, (0, 0)))
    QTest.mouseDClick(learner.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert learner.view.computer_bar.score.text() == "Be the computer: 1 right of 1"


def test_a_clicker_shows_each_move_without_scoring_and_goes_back_one(learner):
    learner.press("F5", "PgDown", "PgDown", "PgDown", "PgUp")
    assert learner.scene.board.crosses == {(1, 0)}
    learner.player.seek(171)
    learner.press("PgDown", "PgDown")
    assert learner.scene.remark == "You made no move yourself. You were shown 4 moves."


def test_nothing_on_screen_tells_the_next_move(learner):
    learner.press("shading", "PgDown")
    assert not (learner.scene.board.shaded or learner.view.controls.isVisible())
    assert "attack" not in learner.pane("board").tip((1, 0))
    assert all(learner.button(text).isEnabled() for text in ("Store solution", "Return to"))
    assert "give the answer away" in learner.session.actions["textbook-tree"].toolTip()
    learner.choose("whole-tree")
    assert list(learner.pane("tree").spots()) == [1, 4]
    assert learner.pane("tree").tip(4) == "Node 1: solve(1), called at step 4."
    learner.choose("whole-tree")
    assert learner.pane("board").hasFocus()


def test_a_jump_into_a_move_lands_before_it(learner):
    for asked, reached in ((0, 1), (5, 4), (10, 8), (20, 19), (21, 21)):
        learner.fill_in("go-to-step", str(asked))
        assert learner.step == reached


def test_it_borrows_the_panes_and_the_keys_only_while_it_is_on(learner):
    usual = frozenset({"board", "calls", "code", "sentence"})
    assert learner.pane("tree").isVisible()
    learner.press("view:solutions", "larger")
    assert learner.session.settings.panes == usual
    learner.press("view:watch")
    assert learner.scene.tree.textbook
    learner.click("predict")
    assert (learner.session.settings.panes, learner.scene.tree.textbook) == (usual, False)
    learner.press("Right")
    assert learner.step == 3


def test_another_size_starts_afresh_and_another_method_says_why_not(learner):
    learner.click_spot(learner.pane("board"), (0, 0))
    learner.set_size(32)
    assert (learner.step, learner.view.computer.score.tried) == (1, 0)
    learner.click_spot(learner.pane("board"), (0, 0))
    assert learner.scene.sentence.startswith("Right.")
    learner.choose("method:look-ahead")
    assert "only for Backtracking" in learner.notice
    assert learner.view.controls.isVisible()
    assert "backtracking" in learner.session.actions["textbook-tree"].toolTip()


def test_the_textbook_form_shows_the_tree_and_is_remembered(launch):
    user = launch(1024, 600, newcomer=True)
    user.session.open(Run(size=4))
    user.choose("textbook-tree", "next-solution")
    assert user.pane("tree").isVisible()
    assert len(user.pane("tree").spots()) == 9  # none is folded, even beside the code
    assert launch().scene.tree.textbook


def test_a_lesson_ends_it_and_shows_the_usual_tree(learner):
    learner.click("Stop")
    learner.choose("textbook-tree", "computer")
    learner.window.open_file(next(ASSETS.glob("lessons/2-*.toml")))
    learner.wait()
    assert learner.session.in_lesson
    assert not (learner.session.views["watch"].computer.on or learner.player.scene.tree.textbook)
    assert learner.notice == ""
