"""The panes of the variables and of the program's output."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.variables import (
    paint_output,
    paint_variables,
    variable_strips,
    variables_height,
)
from queens_gui.tutor.scene import Scene, Table
from queens_gui.ui.stage.panes.pane import Pane


def _listed(items: tuple[str, ...]) -> str:
    return f"[{', '.join(items)}]"


class VariablesPane(Pane[int]):
    """Shows the variables. A spot is a variable's place in the scene."""

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        paint_variables(canvas, rect, self.scene, -self.scroll_by)

    def changes(self, before: Scene, after: Scene) -> list[QRectF]:
        return [self.area] * (before.variables != after.variables)

    def spots(self) -> Mapping[int, QRectF]:
        return variable_strips(self.area, self.scene, -self.scroll_by)

    def tip(self, spot: int) -> str:
        name, value, *_, note = self.scene.variables[spot]
        if isinstance(value, Table):
            value = tuple(map(_listed, value.rows))
        text = value if isinstance(value, str) else _listed(value)
        return f"{name} = {' — '.join(filter(None, (text, note)))}"

    def spoken(self) -> str:
        return ". ".join(map(self.tip, range(len(self.scene.variables))))

    def scroll_range(self) -> range:
        fits = variables_height(self.scene, self.area.width()) <= self.area.height() + 1
        return range(0 if fits else min(0, 1 - len(self.scene.variables)), 1)


class OutputPane(Pane[None]):
    """Shows the last lines that a program has printed."""

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        paint_output(canvas, rect, self.scene, self.scroll_by)

    def spoken(self) -> str:
        return (self.scene.output or "")[-400:]

    def scroll_range(self) -> range:
        return range((self.scene.output or "").count("\n") + 1)
