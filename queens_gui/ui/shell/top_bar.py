"""The bar at the top: the views, the size of the board, and the method."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from queens_gui.i18n import tr
from queens_gui.tutor.methods import METHODS
from queens_gui.ui.common.widgets import CommandButton, MenuButton, frame, row
from queens_gui.ui.shell.session import Session


class TopBar(QFrame):
    """The tabs, and the fields that apply to the view in front."""

    def __init__(self, session: Session, views: Iterable[str]) -> None:
        super().__init__()
        self._session = session
        self.setProperty("look", "top")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.size_button = CommandButton(session, "size", "", "field")
        self.method = MenuButton(session, tr("Method"), "field", "method", METHODS)
        stepper = row(
            CommandButton(session, "smaller", "", "field", "minus"),
            self.size_button,
            CommandButton(session, "larger", "", "field", "plus"),
            gap=0,
        )
        self.fields = {"size": frame(stepper), "method": frame(row(self.method))}
        tabs = row(*(CommandButton(session, f"view:{name}", look="tab") for name in views), gap=0)
        present = frame(row(CommandButton(session, "present", look="field")))
        layout = row(tabs, None, *self.fields.values(), present, margins=(12, 0), gap=10)
        for widget in (*self.fields.values(), present):
            layout.setAlignment(widget, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        session.run_changed.connect(self._follow)
        session.views.switched.connect(self._show_fields)
        session.mode_changed.connect(self._show_fields)
        self._follow()

    def _show_fields(self) -> None:
        view = self._session.views.current
        for name, field in self.fields.items():
            field.setVisible(name in view.fields and not self._session.minimal)

    def _follow(self) -> None:
        run = self._session.run
        self.size_button.setText(f"{run.size} × {run.size}")
        self.size_button.setAccessibleDescription(self.size_button.text())
        self.method.setText(self._session.method.title)
