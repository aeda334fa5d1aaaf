"""The scrubber: the whole search on one line. Qt's own sliders stop at 32 bits."""

from weakref import ref

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from queens_gui.drawing.canvas import Canvas, inset, text_width
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import fill, tr, trc
from queens_gui.search.moment import Moment
from queens_gui.search.work import Work
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.painted_widget import PaintedWidget
from queens_gui.ui.stage.player import Player

_HEIGHT = 32
_WORDS = TextStyle(13)
_BIN_WIDTH = 2
_STEPS = (
    tr("Step {step:,}"),
    tr("Step {step:,} of an unknown total"),
    tr("Step {step:,} of {total:,}"),
    tr("Step {step:,} of the first {total:,}"),
)
_TICKS = (
    # Translators: in a race, each method tries one square at every tick of the clock.
    tr("Tick {step:,}"),
    tr("Tick {step:,} of an unknown total"),
    tr("Tick {step:,} of {total:,}"),
    tr("Tick {step:,} of the first {total:,}"),
)


class Scrubber(PaintedWidget[None]):
    """A slider over all the steps, with a mark for each solution."""

    def __init__(self, context: Context, player: Player, in_ticks: bool) -> None:
        super().__init__(context, tr("Position in the search"))
        self.player, self._places = player, _TICKS if in_ticks else _STEPS
        self.setToolTip(tr("Drag to any step. Click a green mark for its solution."))
        player.changed.connect(context.updates.slot(self, self._follow))
        self._follow()

    @property
    def words(self) -> str:
        return self._words(self.player.moment.step)

    @property
    def track(self) -> QRectF:
        totals, area = self.player.timeline.totals, self.area
        widest = self._words(totals.steps if totals else self.player.moment.step)
        return QRectF(10, 19, max(1, area.width() - text_width(widest, _WORDS) - 34), 5)

    def sizeHint(self) -> QSize:
        return QSize(round(230 * self.scale), round(_HEIGHT * self.scale))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        theme, track, timeline = canvas.theme, self.track, self.player.timeline
        canvas.fill(inset(rect, -1), theme.card)
        line = QRectF(0, 10, rect.width() - 2, 22)
        canvas.text(line, self.words, theme.text, _WORDS, "right")
        if timeline.totals is None:
            if self.player.counted:
                line.setRight(track.right())
                note = tr(
                    "Too many steps to count. You can step, go back, and go to the next solution."
                )
                canvas.text(line, note, theme.quiet, _WORDS)
            return
        canvas.box(track, theme.edge, radius=2.5)
        marks = QRectF(track.x() - 2, 0, track.width() + 4, 16)
        if self.player.moment.step:
            # Weakly, or the picture would keep a whole recording long after it has gone.
            canvas.layer("solutions", ref(timeline), marks, self._paint_solutions)
        share = self.player.moment.step / max(1, timeline.totals.steps)
        track.setWidth(track.width() * share)
        canvas.box(track, theme.accent, radius=2.5)
        canvas.dot(QPointF(track.right(), track.center().y()), 8, theme.card, theme.accent, 2.4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position() / self.scale
        if at.x() > self.track.right() + 12:
            self.context.actions["go-to-step"].trigger()
        elif at.y() < 14 and self.player.timeline.totals:
            self.player.go(self._solution_near(at.x()))
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self.player.timeline.totals:
            self.player.seek(self._step_at(event.position().x() / self.scale))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.player.slide(0.01 if event.key() == Qt.Key.Key_Up else -0.01)
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        self.setAccessibleDescription(self.words)
        self.update()

    def _words(self, step: int) -> str:
        timeline = self.player.timeline
        alone, unknown, of_all, of_first = self._places
        if not step:
            return trc("the position before the first step", "Start")
        if timeline.totals is None:
            return fill(unknown if self.player.counted else alone, step=step)
        return fill(of_first if timeline.limit else of_all, step=step, total=timeline.totals.steps)

    def _step_at(self, x: float) -> int:
        totals, track = self.player.timeline.totals, self.track
        return (
            round(max(0, min(1, (x - track.x()) / track.width())) * totals.steps) if totals else 0
        )

    def _solution_near(self, x: float) -> Work[Moment | None]:
        """The solution whose mark is within a few pixels, or else just that place."""
        timeline = self.player.timeline
        before = yield from timeline.seek(self._step_at(x - 3))
        solution = before and (yield from timeline.solution(before.solutions + 1))
        if solution and solution.step <= self._step_at(x + 3):
            return solution
        return (yield from timeline.seek(self._step_at(x)))

    def _paint_solutions(self, canvas: Canvas) -> None:
        """Paint a mark for each solution. Where they crowd, the height shows how densely."""
        track = self.track
        density = self.player.timeline.solution_density(max(1, int(track.width() / _BIN_WIDTH)))
        most, pitch, marks = max(*density, 1), track.width() / len(density), []
        for number, count in enumerate(density):
            if count:
                x = track.x() + (number + 0.5) * pitch
                marks.append(QLineF(x, 14, x, 5 if most < 4 else 12 - 10 * count / most))
        canvas.lines(marks, canvas.theme.good, 1.3)
