"""The buttons, keys and clicks with which a learner makes the search's moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from queens_gui.i18n import tr
from queens_gui.tutor.predict.moves import PROGRAM, Move
from queens_gui.ui.common.painted_widget import ARROWS
from queens_gui.ui.common.widgets import (
    Button,
    MenuButton,
    claims,
    column,
    label,
    row,
    shrinking_label,
)
from queens_gui.ui.shell.key_positions import meant_keys
from queens_gui.ui.shell.session import Session
from queens_gui.ui.stage.panes.board import BoardPane
from queens_gui.ui.watch.computer import Computer

_HOW = tr("Right-click refuses. Keys: arrows point, Q places, X refuses, S stores, R returns.")
_POINT_FIRST = tr("Point at a square first, with the arrow keys or the mouse.")


class ComputerBar(QFrame):
    """The moves and the score. Every move is always on offer, so that none is given away."""

    def __init__(self, session: Session, computer: Computer, board: BoardPane) -> None:
        super().__init__()
        self._session, self._computer, self._board = session, computer, board
        self.setProperty("look", "bottom")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.score = label(look="heading")
        self._place = Button(
            session, tr("Place a queen"), partial(computer.set_refusing, False), "switch"
        )
        self._refuse = Button(
            session, tr("Refuse it"), partial(computer.set_refusing, True), "switch"
        )
        for tool in (self._place, self._refuse):
            tool.setCheckable(True)
        store = Button(session, tr("Store solution"), partial(computer.make, Move("solution")))
        self._return = MenuButton(session, tr("Return to"), "")
        self._return.menu().aboutToShow.connect(self._list_calls)
        show = Button(session, tr("Show me"), computer.reveal, "flat")
        show.setToolTip(tr("Make the next move, without scoring it (PageDown)"))
        self._again = Button(session, tr("Start again"), self._start_again, "strong")
        self._how = shrinking_label("quiet", _HOW)
        # Translators: The buttons "Place a queen" and "Refuse it" follow.
        prompt = label(tr("Click a square to"), "quiet")
        self._moves = prompt, self._place, self._refuse, store, self._return, show
        stop = Button(session, tr("Stop"), computer.stop, "flat")
        self.setLayout(
            column(
                row(self.score, (self._how, 1), gap=14),
                row(*self._moves[:-1], self._again, None, show, stop),
                margins=(14, 6),
                gap=4,
            )
        )
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Q: partial(self._choose_pointed, refusing=False),
            Qt.Key.Key_X: partial(self._choose_pointed, refusing=True),
            Qt.Key.Key_S: store.click,
            Qt.Key.Key_R: self._return.showMenu,
        }
        self._repeated = False
        board.installEventFilter(self)
        session.player.changed.connect(self._follow)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the board's right-clicks and the moves' keys, while there is a move to make."""
        if (turn := self._computer.turn) is None:
            return False
        if event.type() == QEvent.Type.Show:  # the tree had filled the window, and taken the keys
            self._board.setFocus()
        if isinstance(event, QMouseEvent):
            return self._takes_mouse(event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in ARROWS and self._board.pointed is None:  # begin in the running row
                self._board.point_at((min(turn.row, turn.moment.size - 1), 0))
                return True
            for key, act in self._keys.items():
                if QKeySequence(key) in meant_keys(event):
                    act()
                    return True
        return claims(event, self._keys)

    def _takes_mouse(self, event: QMouseEvent) -> bool:
        """Refuse a square at a right-click. A double click is one move, not that and a mistake."""
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._repeated = event.type() == QEvent.Type.MouseButtonDblClick
            self._board.setFocus()
        if event.type() != QEvent.Type.MouseButtonRelease:
            return False
        square = self._board.spot_at(event.position())
        if square and event.button() == Qt.MouseButton.RightButton and not self._repeated:
            self._computer.choose_square(square, refusing=True)
        return self._repeated

    def _choose_pointed(self, refusing: bool) -> None:
        if self._board.pointed is None:
            self._session.notify(_POINT_FIRST)
        else:
            self._computer.choose_square(self._board.pointed, refusing)

    def _list_calls(self) -> None:
        """Offer the program and every waiting call, each with a key of its own."""
        menu, waiting = self._return.menu(), self._session.player.moment.frames[:-1]
        # Translators: After "Return to". The & marks the letter that chooses it.
        names = {PROGRAM: tr("the &program")} | {
            call.row: f"solve(&{call.row})" for call in waiting
        }
        menu.clear()
        for to, name in names.items():
            menu.addAction(name, partial(self._computer.make, Move("return", to=to)))

    def _start_again(self) -> None:
        self._computer.start()
        self._board.setFocus()

    def _follow(self) -> None:
        computer, score = self._computer, self._computer.score
        self.setVisible(computer.on)
        if not computer.on:
            return
        tally = tr(
            "Be the computer: {right:,} right of {tried:,}", right=score.right, tried=score.tried
        )
        self.score.setText(tally if score.tried else tr("Be the computer"))
        self._place.setChecked(not computer.refusing)
        self._refuse.setChecked(computer.refusing)
        over = self._session.player.moment.finished
        self._how.setText("" if over else _HOW)
        self._again.setVisible(over)
        for part in self._moves:
            part.setHidden(over)
