"""Progress through the lessons: the recap, the way on, and the list after a restart."""

from queens_gui.tutor.lessons.shipped_lessons import numbered
from tests.ui.lessons.giving import card, panel_of, verdict, with_mouse

FIRST, SECOND = numbered()[1], numbered()[2]


def states(user):
    return [card(user, number).progress for number in (1, 2, 3)]


def test_progress_outlasts_a_restart_and_can_be_reset(user, launch, answers):
    user.press("Ctrl+6", "PgDown")  # the optional lesson 0 is passed over
    with_mouse(user, "board", (0, 3))
    user.press("Ctrl+PgDown", "Ctrl+PgDown")
    with_mouse(user, "choice", "One or two")
    with_mouse(user, "choice", "Exactly one")
    user.press(*["Ctrl+PgDown"] * (len(FIRST.stops) - 2))
    assert "That is backtracking" in panel_of(user).note.plain_text
    assert verdict(user) == f"You had 1 of 2 right at the first try.\nNext: {SECOND.title}"
    user.press("PgDown", "Ctrl+PgDown")
    assert panel_of(user).title.text() == f"Lesson 2 · {SECOND.title}"
    with_mouse(user, "board", (1, 2))

    later = launch()
    later.press("Ctrl+6")
    assert states(later) == [
        ("Again", "1 of 2 right at the first try", "✓ Finished"),
        ("Go on", "At stop 2 of 9", ""),
        ("Start", "10 stops", ""),
    ]
    later.press("PgDown")
    assert (panel_of(later).meter.accessibleName(), later.step) == ("Stop 2 of 9", 4)
    assert later.window.views["lessons"].runner.record.score == "1 of 1 right at the first try"
    later.press("Ctrl+W")
    answers += [None, "Reset"]
    later.click("Reset…")
    assert states(later)[0][0] == "Again"
    later.click("Reset…")
    user.return_to_window()
    user.press("Ctrl+W")
    assert [(action, tick) for action, _, tick in states(user)] == [("Start", "")] * 3


def test_after_ones_own_lesson_a_clicker_comes_to_the_list(user, give):
    lessons = give()
    user.press("F5", *["Ctrl+PgDown"] * 3)
    user.click("All lessons")
    assert lessons.lesson_list.isVisible()
    user.press("PgDown")  # one click too many
    assert not lessons.panel.isVisible()
    user.press("PgUp")
    assert lessons.panel.note.plain_text == "Last"
