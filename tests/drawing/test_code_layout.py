"""Projected code shows the running function large, and stands still."""

from itertools import islice

import pytest
from PySide6.QtCore import QRectF

from queens_gui.drawing.canvas import text_width
from queens_gui.drawing.code import code_width
from queens_gui.drawing.code_layout import code_cards
from queens_gui.search.run import Run
from queens_gui.tutor.listing import program_listing
from queens_gui.tutor.methods import METHODS, open_run
from queens_gui.tutor.scene import PANES, Code, LineMark
from queens_gui.tutor.story import DisplayOptions

LISTINGS = [(name, language) for name, method in METHODS.items() for language in method.languages]


@pytest.mark.parametrize(("method", "language"), LISTINGS)
def test_one_function_stays_large_and_every_active_line_is_in_sight(qapp, method, language):
    story, spans = open_run(Run(method, 5)), set()
    start = story.timeline.start
    for moment in (start, *islice(story.timeline.after(start), 150)):
        scene = story.scene(moment, DisplayOptions(language=language))
        code = scene.suited_to(set(PANES), presenting=True).code
        pane = QRectF(0, 0, code_width(code), 440)
        large, small = code_cards(pane, code)
        spans.add((large.span, large.style, pane.width()))
        assert large.style.size >= max(14, small.style.size)
        assert large.rect.bottom() < small.rect.top() < small.rect.bottom() == pane.bottom()
        assert set(code.lines_marked("running", "failed")) <= {*large.lines, *small.lines}
    ((span, *_),) = spans
    assert code.listing.anchors[span[0]] == "call"


@pytest.mark.parametrize("source", ["", "\n\n", "print(1)", "def f():\n\tf()", "x = 1\n" * 900])
def test_any_program_can_be_projected(qapp, source):
    listing = program_listing(source)
    code = Code(listing, (LineMark(listing.anchors[-1], "running"),), projected=True)
    (card,) = code_cards(QRectF(0, 0, 340, 440), code)
    assert len(listing.lines) - 1 in card.lines


@pytest.mark.parametrize("projected", [False, True])
def test_at_speed_a_long_program_shows_the_line_at_which_its_calls_wait(qapp, projected):
    listing = program_listing("def f(n):\n" + "    n += 1\n" * 80 + "    f(n)\n")
    code = Code(listing, (LineMark(listing.anchors[81], "waiting"),), projected=projected)
    assert 81 in code_cards(QRectF(0, 0, 340, 440), code)[0].lines


@pytest.mark.parametrize("lines", [1, 60])
@pytest.mark.parametrize("words", ["so the answer is one " * 6, "x" * 200, "答案就是一" * 16])
def test_a_long_line_wraps_so_that_all_of_it_can_be_read(qapp, lines, words):
    source = "def f(n):\n" + f"    n += 1\n    print('{words}')\n" * lines
    listing, pane = program_listing(source), QRectF(0, 0, 340, 440)
    for line in (2, 2 * lines):
        (card,) = code_cards(pane, Code(listing, (LineMark(listing.anchors[line], "running"),)))
        assert "".join(piece.text for piece, _ in card.rows(line)) == source.splitlines()[line]
        for piece, row in (each for seen in card.lines for each in card.rows(seen)):
            assert card.column(piece.column) + text_width(piece.text, card.style) < row.right()
            assert pane.contains(row)


def test_a_letter_wider_than_the_pane_gets_a_row(qapp, monkeypatch):
    def width(text, style):
        return 8 * len(text) + 1000 * text.count("﷽")

    monkeypatch.setattr("queens_gui.drawing.code_lines.text_width", width)
    (card,) = code_cards(QRectF(0, 0, 340, 440), Code(program_listing("# ﷽﷽"), ()))
    assert [piece.text for piece, _ in card.rows(0)] == ["# ", "﷽", "﷽"]


def test_in_a_low_pane_the_running_function_has_all_the_room(qapp):
    story = open_run(Run(size=4))
    scene = story.scene(next(story.timeline.after(story.timeline.start)), DisplayOptions())
    code = scene.suited_to(set(PANES), presenting=True).code
    (card,) = code_cards(QRectF(0, 0, code_width(code), 210), code)
    assert card.lines == range(10)
