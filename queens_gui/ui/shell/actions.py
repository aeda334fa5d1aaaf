"""Qt's actions and menus for the table of commands, kept up to date."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from queens_gui.ui.common import dialogs
from queens_gui.ui.shell.command import Command, Menu
from queens_gui.ui.shell.key_positions import meant_keys
from queens_gui.ui.shell.session import Session

T = TypeVar("T")

_MAC_ROLES = {"quit": QAction.MenuRole.QuitRole} | dict.fromkeys(
    ("cut", "copy", "paste", "select-all"), QAction.MenuRole.TextHeuristicRole
)
"""A Mac's file dialogs take their keys from these four, whose roles Qt gives only by their texts.

Any other command has none, or one that began like "Quit" or "Setup" would leave its menu.
"""


class Actions(QObject, Generic[T]):
    """Fills a menu bar and `session.actions`, and carries out the commands on `target`.

    While a command cannot work, its action is disabled, and has the reason as its tooltip.
    """

    def __init__(self, session: Session, target: T, bar: QMenuBar, menus: Sequence[Menu[T]]):
        super().__init__(session)
        self._session, self._target = session, target
        self._commands: dict[QAction, Command[T]] = {}
        self._reasons: dict[QAction, str] = {}
        self._under_way = False
        """Whether playback had left the start, at the last chance to refresh."""
        for menu in menus:
            self._fill(bar.addMenu(menu.title), menu)

    def refresh(self) -> None:
        """Enable and check the actions, once for all the changes before the next painting.

        It passes over the steps of playback, since pausing brings another chance.
        """
        player = self._session.views.current.player
        was_under_way = self._under_way
        self._under_way = bool(player and player.playing and player.moment.step)
        if not (was_under_way and self._under_way):
            self._session.updates.request(self._refresh_now)

    def take_key(self, event: QKeyEvent) -> None:
        """Answer a key that Qt found no use for: a disabled command's, or one of another layout."""
        for key in meant_keys(event):
            for action, command in self._commands.items():
                if key in action.shortcuts():
                    self._run(command)
                    return

    def _refresh_now(self) -> None:
        for action, command in self._commands.items():
            if command.listed:
                action.setVisible(listed := command.listed(self._target))
                if not listed:  # which disables it too
                    continue
            reason = command.why_not(self._target) if command.why_not else ""
            if reason != self._reasons.get(action, ""):
                self._reasons[action] = reason
                action.setToolTip(reason or _tooltip(command))
                action.setEnabled(not reason)
            if command.checked:
                action.setChecked(command.checked(self._target))

    def _fill(self, widget: QMenu, menu: Menu[T]) -> None:
        widget.setToolTipsVisible(True)
        widget.aboutToShow.connect(lambda: self._prepare(widget))
        for item in menu.items:
            if item is None:
                widget.addSeparator()
            elif isinstance(item, Menu):
                self._fill(widget.addMenu(item.title), item)
            else:
                widget.addAction(self._add(item))

    def _prepare(self, menu: QMenu) -> None:
        """Bring a menu up to date, and hide those of its submenus that list nothing."""
        self._refresh_now()
        for submenu in menu.findChildren(QMenu):
            listed = (action.isVisible() for action in submenu.actions() if action.text())
            submenu.menuAction().setVisible(any(listed))

    def _add(self, command: Command[T]) -> QAction:
        window = self._session.window
        action = self._session.actions[command.name] = QAction(command.text, window)
        action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
        action.setMenuRole(_MAC_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.setCheckable(command.checked is not None)
        action.setToolTip(_tooltip(command))
        action.triggered.connect(lambda: self._run(command))
        window.addAction(action)  # so that its key works while the menu bar is hidden
        self._commands[action] = command
        return action

    def _run(self, command: Command[T]) -> None:
        with dialogs.showing_errors(self._session.window):
            if reason := command.why_not and command.why_not(self._target):
                self._session.notify(reason)
            else:
                command.do(self._target)
        self._session.updates.request(self._refresh_now)


def _tooltip(command: Command[T]) -> str:
    title = command.text.rstrip("…")
    if command.keys:
        key = QKeySequence(command.keys.split()[0])
        title += f" ({key.toString(QKeySequence.SequenceFormat.NativeText)})"
    return f"{title}\n{command.about}".strip()
