"""What is left out of scenes while they play, so that the eye can follow the rest."""

from queens_gui.i18n import tr
from queens_gui.puzzle.rules import Square
from queens_gui.tutor.scene import Board, Call, LineMark, Scene

FASTEST_DETAILED = 4
"""Stops a second. Any faster, and only what changes slowly can be seen."""
FASTEST_FOLLOWED = 1000
"""Any faster, and the variables and the unfolded part of a small tree would only flicker."""

_SETTLING = 0.3
"""Seconds for which a queen must stand before she is drawn in full."""
_TOO_FAST = tr("The steps go by too fast to describe.")


class Calmer:
    """Thins out the scenes of one playback. It remembers how long each queen has stood."""

    def __init__(self) -> None:
        self._placed_at: dict[Square, float] = {}
        self._was_solved = False

    def calmed(self, scene: Scene, speed: float, seconds: float) -> Scene:
        """A scene with one line of words or, at high speed, with nothing that would blink."""
        if speed <= FASTEST_DETAILED:
            return scene._replace(remark="")
        board, code = scene.board, scene.code
        if board:
            board = self._queens_alone(board, seconds)
        if code:
            waiting = (LineMark(m.anchor, m.style) for m in code.marks if m.style == "waiting")
            code = code._replace(marks=tuple(waiting))
        calls = tuple(map(_unsaid, scene.calls))
        return scene._replace(
            sentence=_TOO_FAST, remark="", tone="info", board=board, calls=calls, code=code
        )

    def _queens_alone(self, board: Board, now: float) -> Board:
        was_solved, self._was_solved = self._was_solved, board.solved
        if board.solved and was_solved:  # a lone solution would be a flash of green
            return Board(board.size, board.queens, board.labels, solved=True)
        self._placed_at = {queen: self._placed_at.get(queen, now) for queen in board.queens}
        fleeting = frozenset(q for q, since in self._placed_at.items() if now - since < _SETTLING)
        return Board(board.size, board.queens, board.labels, pinned=board.pinned, faint=fleeting)


def _unsaid(call: Call) -> Call:
    return call if call.state == "unsaid" else call._replace(state="unsaid", result="", waits_in="")
