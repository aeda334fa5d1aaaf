"""The chart of growth in Compare, read off its own axes."""

import pytest
from PySide6.QtCore import QRectF

from queens_gui.drawing.chart import Chart, paint_chart
from queens_gui.tutor.compare.scoreboard import Series
from tests.drawing.transcript import transcribe

pytestmark = pytest.mark.usefixtures("qapp")

CARD = QRectF(0, 0, 640, 320)
LEFT = Series("Backtracking", to_first={4: 26, 6: 171}, to_all={4: 60, 5: 220, 6: 894})
RIGHT = Series("Look ahead", to_first={}, to_all={8: 1_000_000, 9: 500})


def painted(*series, largest=8):
    return transcribe(paint_chart, CARD, Chart(series, largest, size=4))


def read_off(chart, point):
    """The size that is written under a point, and the count that its height stands for."""
    size = min(range(2, 9), key=lambda n: abs(chart.place_of(str(n)).center().x() - point.x()))
    ten, hundred = (chart.place_of(label).center().y() for label in ("10", "100"))
    return size, round(10 * 10 ** ((ten - point.y()) / (ten - hundred)))


def is_below_legend(chart, point):
    return point.y() > chart.place_of("all solutions").bottom()


def plotted(chart, shape, hollow):
    points = (m.rect.center() for m in chart.marks if (m.shape, m.hollow) == (shape, hollow))
    return sorted(read_off(chart, point) for point in points if is_below_legend(chart, point))


def test_each_count_can_be_read_off_the_axes_and_the_first_solution_is_hollow():
    chart = painted(LEFT)
    assert plotted(chart, "disc", hollow=False) == [(4, 60), (5, 220), (6, 894)]
    assert plotted(chart, "disc", hollow=True) == [(4, 26), (6, 171)]


def test_a_size_past_the_end_of_the_axis_is_left_out():
    assert plotted(painted(LEFT, RIGHT), "square", hollow=False) == [(8, 1_000_000)]


def test_the_legend_tells_the_methods_apart_without_colour():
    chart = painted(LEFT, RIGHT)
    assert chart.shape_before("Backtracking") == "disc"
    assert chart.shape_before("Look ahead") == "square"


def test_no_line_is_drawn_across_a_size_that_has_no_count():
    chart = painted(Series("Corner", to_first={5: 2, 7: 3, 8: 9}, to_all={2: 10, 3: 20}))
    joins = {
        (read_off(chart, line.p1()), read_off(chart, line.p2()), dashed)
        for line, dashed in chart.strokes
        if line.dy()
    }
    assert joins == {((7, 3), (8, 9), True), ((2, 10), (3, 20), False)}


@pytest.mark.parametrize("card", [CARD, QRectF(0, 0, 360, 160)], ids=["roomy", "smallest"])
@pytest.mark.parametrize("size", [8, 17, 32])
def test_the_size_being_raced_is_labelled_and_no_words_collide(card, size):
    chart = transcribe(paint_chart, card, Chart((LEFT, RIGHT), 32, size))
    assert str(size) in dict(chart.words)
    assert chart.misplaced(card) == []
