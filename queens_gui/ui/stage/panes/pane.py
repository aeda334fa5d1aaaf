"""The base class of the panes."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent

from queens_gui.drawing.canvas import Canvas, Transition
from queens_gui.tutor.scene import Scene
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.painted_widget import PaintedWidget, Spot

_FADED = 0.4
_HIGHEST_LIFT = 30
"""How much further than its still parts a pane's moving parts may reach."""


class Pane(PaintedWidget[Spot]):
    """A painted widget that shows one part of a scene, and repaints only what a step changes."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context, name)
        self.scene = Scene(0, "")
        self.transition: Transition | None = None
        self.scroll_by = self._turned = 0
        self._to_paint: list[QRectF] = []

    def show_scene(self, scene: Scene, transition: Transition | None = None) -> None:
        if scene.step != self.scene.step:
            self.scroll_lines(-self.scroll_by)
            if not self.hasFocus():
                self.point_at(None)
        before = self.transition or Transition.still(self.scene)
        self.scene, self.transition = scene, transition
        self._to_paint += self._stale(before, transition or Transition.still(scene))
        if transition and not transition.fraction:
            return  # nothing has moved yet, and this frame has had all the scenes to make
        while self._to_paint:
            rect = self._to_paint.pop()
            pixels = QRectF(rect.topLeft() * self.scale, rect.size() * self.scale)
            self.update(pixels.toAlignedRect().adjusted(-1, -1, 1, 1))

    def _stale(self, before: Transition, after: Transition) -> list[QRectF]:
        """The parts that were moving, those that move now, and those that changed in between."""
        if self.pointed is not None:
            return [self.area]
        moved = [self.changes(t.previous, t.current) for t in (before, after) if t.fraction < 1]
        stale = [rect.adjusted(0, -_HIGHEST_LIFT, 0, 0) for rects in moved for rect in rects]
        if before.current is not after.current:
            stale += self.changes(before.current, after.current)
        return stale

    def changes(self, before: Scene, after: Scene) -> list[QRectF]:
        """The parts to paint again."""
        return [self.area]

    def spoken(self) -> str:
        """What the pane shows, for a screen reader."""
        return ""

    def scroll_range(self) -> range:
        """The values that `scroll_by` may take; it rises as the wheel turns away from the user."""
        return range(1)

    def scroll_lines(self, lines: int) -> None:
        if lines:
            allowed = self.scroll_range()
            self.scroll_by = max(allowed[0], min(self.scroll_by + lines, allowed[-1]))
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        lines, self._turned = divmod(self._turned + event.angleDelta().y(), 60)
        self.scroll_lines(lines)
        event.setAccepted(len(self.scroll_range()) > 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.pointed
        super().keyPressEvent(event)
        if self.pointed == before and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.scroll_lines(1 if event.key() == Qt.Key.Key_Up else -1)


class TextPane(Pane[None]):
    """A pane that is only read."""

    def __init__(
        self,
        context: Context,
        name: str,
        painter: Callable[[Canvas, QRectF, Scene], None],
        words: Callable[[Scene], str],
    ) -> None:
        super().__init__(context, name)
        self._painter, self._words, self.faded = painter, words, False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def set_faded(self, faded: bool) -> None:
        if faded != self.faded:
            self.faded = faded
            self.update()

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.painter.setOpacity(_FADED if self.faded else 1)
        self._painter(canvas, rect, self.scene)

    def spoken(self) -> str:
        return self._words(self.scene)
