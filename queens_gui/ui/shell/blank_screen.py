"""The blank screen of a presentation."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from queens_gui.i18n import tr


class BlankScreen(QFrame):
    """A black cover over the window, so that the class looks at the teacher."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAccessibleName(tr("Blank screen"))
        self.hide()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
