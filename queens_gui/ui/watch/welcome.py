"""The first screen: the puzzle on a large board, and three ways in."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from queens_gui.drawing.board import GUTTER, paint_board
from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.rows import FOOT, HEAD
from queens_gui.i18n import tr, trn
from queens_gui.puzzle.rules import Square
from queens_gui.tutor.scene import Board, Scene
from queens_gui.ui.common.painted_widget import PaintedWidget
from queens_gui.ui.common.widgets import Button, column, label, row
from queens_gui.ui.shell.session import Session

_ABOVE, _BELOW = 30, 12
"""The room above the squares, for their labels, and under them."""
_BOARDS_SHARE = 0.56
"""The most of the width that the board takes."""
_WIDEST_WORDS = 620
_FIRST_LESSON = 1, 0
"""A place in the Lessons view: a lesson's number, and a stop."""


class PuzzleBoard(PaintedWidget[Square]):
    """A board with one queen, and the lines along which she attacks."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("A queen, and the squares that she attacks"))
        self._session = session
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        session.run_changed.connect(self.update)
        session.preferences.changed.connect(self.update)

    @property
    def board(self) -> Board:
        size = self._session.run.size
        queen = frozenset({((size - 1) // 2, (size - 1) // 2)})
        return Board(size, queen, self._session.settings.labels, rays=queen)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        pane = rect.adjusted(0, _ABOVE - HEAD, 0, FOOT - _BELOW)  # it has no heading or legend
        paint_board(canvas, pane, Scene(0, "", board=self.board))


class WayIn(Button):
    """A large button with a title, and a line under it."""

    def __init__(
        self, session: Session, title: str, line: str, go: Callable[[], object], look: str
    ) -> None:
        super().__init__(session, "", go, look)
        self.setAccessibleName(title)
        self.setAccessibleDescription(line)
        self.setObjectName(title)
        words = label(title, f"{look}-title"), label(line, f"{look}-line")
        self._words = column(*words, margins=(22, 13), gap=3)
        self.setLayout(self._words)

    def sizeHint(self) -> QSize:
        return self._words.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Welcome(QWidget):
    """What Watch shows until the first step."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.board = PuzzleBoard(session)
        self.question = label(look="headline", wrap=True)
        rule = tr("A queen attacks along her row, her column and both diagonals.")
        watch = (tr("Watch it search"), tr("One queen to a row, and back when it is stuck."))
        by_hand = (tr("Try it yourself"), tr("Place the queens by hand, with hints."))
        lesson = (tr("New to recursion? Start lesson 1"), tr("Ten minutes, on a 4 × 4 board."))
        ways = column(
            WayIn(session, *watch, session.player.play, "first-way"),
            WayIn(session, *by_hand, lambda: session.views.open("by-hand"), "way"),
            WayIn(session, *lesson, self._start_lesson, "way"),
            gap=12,
        )
        self._words = QWidget()
        said = column(self.question, label(rule, "lead", wrap=True), gap=10)
        self._words.setLayout(column(None, None, said, ways, None, margins=(0, 8), gap=26))
        self.setLayout(row(None, self.board, (self._words, 1000), None, margins=(18, 0), gap=44))
        session.run_changed.connect(self._ask)
        session.look_changed.connect(self._fit)
        self._ask()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        look = self._session.look
        wider_by = (GUTTER + 2 - _ABOVE - _BELOW) * look.scale
        width = max(0, min(self.height() + wider_by, self.width() * _BOARDS_SHARE))
        self.board.setFixedSize(round(width), round(width - wider_by))
        self._words.setMaximumWidth(round(_WIDEST_WORDS * look.bar_scale))

    def _ask(self) -> None:
        size = self._session.run.size
        self.question.setText(
            trn(
                "Can {count} queen have a board in peace?",
                "Can {count} queens share a board in peace?",
                size,
            )
        )

    def _start_lesson(self) -> None:
        self._session.views["lessons"].return_to(_FIRST_LESSON)
