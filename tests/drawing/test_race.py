"""The table of costs in Compare, read by its rows and columns."""

import pytest
from PySide6.QtCore import QRectF

from queens_gui.drawing.race import paint_costs
from queens_gui.tutor.compare.scoreboard import Column
from tests.drawing.transcript import transcribe

pytestmark = pytest.mark.usefixtures("qapp")

CARD = QRectF(0, 0, 560, 240)
TITLE = "A whole run on 8 × 8"
COLUMNS = (
    Column("Backtracking", ("15,720", "2,057", "1", "92", "876", "15,720")),
    Column("Min-conflicts", ("312", "0", "1", "1", "312", "not assured")),
)


def test_each_figure_stands_in_its_row_and_under_its_method():
    table = transcribe(paint_costs, CARD, TITLE, COLUMNS)

    def cell(row, method):
        y, x = table.place_of(row).center().y(), table.place_of(method).right() - 1
        return [text for text, rect in table.words if rect.contains(x, y)]

    assert cell("Calls", "Backtracking") == ["2,057"]
    assert cell("Squares to find the first", "Backtracking") == ["876"]
    assert cell("Squares tried", "Min-conflicts") == ["312"]
    assert cell("Squares to find all", "Min-conflicts") == ["not assured"]


def test_each_method_has_the_mark_that_it_has_in_the_chart():
    table = transcribe(paint_costs, CARD, TITLE, COLUMNS)
    assert table.shape_before("Backtracking") == "disc"
    assert table.shape_before("Min-conflicts") == "square"


@pytest.mark.parametrize("card", [CARD, QRectF(0, 0, 360, 160)], ids=["roomy", "smallest"])
def test_the_longest_figures_are_whole_and_clear_of_each_other(card):
    past_the_limit = ("over 1,000,000", *["222,720 so far"] * 3, *["over 1,000,000"] * 2)
    columns = [Column(title, past_the_limit) for title in ("Level by level", "Backtracking")]
    assert transcribe(paint_costs, card, "A whole run on 10 × 10", columns).misplaced(card) == []
