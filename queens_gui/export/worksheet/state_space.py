"""The worksheet's page on which the state-space tree of four queens is drawn."""

from PySide6.QtCore import QLineF, QRectF

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.rows import Rows
from queens_gui.drawing.theme import TextStyle
from queens_gui.drawing.tree_textbook import paint_visits
from queens_gui.drawing.tree_textbook_layout import textbook_layout
from queens_gui.export.paper import PRINT
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.sheet import (
    BODY,
    LAST_QUESTION,
    Section,
    paint_question,
    paint_small_board,
)
from queens_gui.i18n import tr
from queens_gui.search.run import Run
from queens_gui.search.work import finish
from queens_gui.tutor.methods.backtracking import Backtracking
from queens_gui.tutor.predict.practice import USUAL_SIZE
from queens_gui.tutor.scene import Board
from queens_gui.tutor.story import DisplayOptions

_GIVEN = 5
"""How many nodes and crosses are drawn already: enough to show one of each under a queen."""
_TREE = QRectF(BODY.x() + 44, BODY.y() + 200, BODY.width() - 44, 590)
_HOW = tr(
    "The root, node 0, is the empty board. Under a node, draw one branch for each square of the "
    "next row, from left to right, and write its column at the branch's end.\n\n"
    "A refused square is a cross, and nothing grows from it. A safe square is a new node: give it "
    "the next number, and finish all below it before you go on to the right.\n\n"
    "Stop at the first solution, and tick it. Use the board to try things out."
)


def tree_section(request: ExportRequest) -> Section:
    """The exercise is always on four queens: a larger tree is too much to draw by hand."""
    story, labels = Backtracking(Run(size=USUAL_SIZE)), request.options.labels
    solved = finish(story.timeline.solution(1))
    assert solved is not None
    scene = story.scene(solved, DisplayOptions(labels, textbook_tree=True))
    layout = textbook_layout(_TREE, scene, still=True)
    visited = sorted(layout.placed, key=lambda placed: placed.queens)
    # The nodes that are given look alike, since dark ones would tell where the solution lies.
    given = [p._replace(visit=p.visit._replace(state="finished")) for p in visited[:_GIVEN]]
    crosses = sum(placed.visit.number is None for placed in visited)
    counts = tr(
        "{nodes} numbered nodes, with the root, and {crosses} crosses: "
        "{total} in all. The dark nodes lead to the solution.",
        nodes=len(visited) - crosses,
        crosses=crosses,
        total=len(visited),
    )

    def paint(canvas: Canvas, key: bool) -> None:
        board = Board(USUAL_SIZE, frozenset(solved.queens if key else ()), labels)
        paint_small_board(canvas, BODY.right() - 182, BODY.y() - 16, 150, board)
        canvas.paragraph(QRectF(BODY.x(), BODY.y() + 8, 470, 190), _HOW, PRINT.text, TextStyle(13))
        for row in range(USUAL_SIZE):
            strip = Rows(_TREE, USUAL_SIZE).strip(row)
            strip.setLeft(BODY.x())
            name = tr("Row {row}", row=labels.row(row, USUAL_SIZE))
            canvas.text(strip, name, PRINT.quiet, TextStyle(12))
            canvas.lines([QLineF(strip.bottomLeft(), strip.bottomRight())], PRINT.dark_square, 0.6)
        paint_visits(canvas, visited if key else given, layout, scene)
        question = tr("How many numbered nodes does your tree have, and how many crosses?")
        paint_question(canvas, LAST_QUESTION, question, counts if key else "")

    task = tr("Finish the state-space tree of backtracking on 4 × 4, as far as the first solution.")
    return Section(tr("Draw the tree"), task, paint)
