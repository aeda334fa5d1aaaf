"""The stage: the panes that show a player's scene."""

from functools import partial
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QMargins,
    QObject,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QSizeF,
)
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from queens_gui.drawing.caption import paint_caption, paint_caution
from queens_gui.drawing.view import arrange, least_size
from queens_gui.i18n import tr
from queens_gui.tutor.scene import PANES, Scene
from queens_gui.tutor.story import WHOLE_TREE_CALLS, DisplayOptions
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import Button, CommandButton, label, popup_menu, row
from queens_gui.ui.stage.animator import Animator
from queens_gui.ui.stage.pane_clicks import jump
from queens_gui.ui.stage.panes.board import BoardPane
from queens_gui.ui.stage.panes.calls import CallsPane
from queens_gui.ui.stage.panes.code import CodePane
from queens_gui.ui.stage.panes.pane import Pane, TextPane
from queens_gui.ui.stage.panes.tree import TreePane
from queens_gui.ui.stage.panes.variables import OutputPane, VariablesPane
from queens_gui.ui.stage.player import Player

_SWITCHED = ("calls", "code", "tree", "variables")
"""The panes that have a switch in sight. The View menu has them all."""
_UNDER_TOOLBAR = 4


class Stage(QWidget):
    """Lays out the panes, and hands each new scene to all of them.

    Its toolbar has a switch for each pane, and then the view's own `tools`. It follows the zoom
    as far as the panes still fit, so that nothing is ever out of sight.
    """

    def __init__(self, context: Context, player: Player, *tools: QWidget) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.context, self.player = context, player
        self.board = BoardPane(context, tr("Board"))
        self.tree = TreePane(context, tr("Search tree"))
        self.panes: dict[str, Pane[Any]] = {
            "caution": TextPane(context, tr("Warning"), paint_caution, lambda scene: scene.caution),
            "board": self.board,
            "calls": CallsPane(context, tr("Calls")),
            "tree": self.tree,
            "code": CodePane(context, tr("Code")),
            "variables": VariablesPane(context, tr("Variables")),
            "output": OutputPane(context, tr("Output")),
            "sentence": TextPane(context, tr("This step"), paint_caption, _caption_words),
        }
        for name, pane in self.panes.items():
            pane.setParent(self)
            pane.chosen.connect(partial(jump, player, name, pane))
        self._expand = CommandButton(context, "whole-tree", "", "small", "expand")
        self._language = Button(context, "", self._offer_languages, "small", "open").trailing()
        self._language.setToolTip(tr("The language of the code"))
        self._switches = {n: CommandButton(context, f"pane:{n}", look="switch") for n in _SWITCHED}
        switches = self._switches.values()
        self.toolbar = QWidget()
        self.toolbar.setLayout(
            row(label(tr("Show"), "quiet"), row(*switches, gap=4), *tools, gap=10)
        )
        self.toolbar.installEventFilter(self)
        self._cover: QWidget | None = None
        self._narrow = False
        for part in (self._expand, self._language, self.toolbar):
            part.setParent(self)

        self._story = player.story
        self._arranged: object = None
        self._just_shown = False
        self.scale, self._variables_room = 1.0, 0.0
        self._animator = Animator(self, context, player, self.panes)
        player.changed.connect(self._request)
        context.resized.connect(self._rearrange)
        context.mode_changed.connect(self._rearrange)

    @property
    def scene(self) -> Scene:
        return self.player.scene

    @property
    def shown(self) -> frozenset[str]:
        """The panes to show, as far as the scene has anything for them."""
        context, scene, panes = self.context, self.scene, self.context.settings.panes
        if self.tree.whole and scene.has_tree:
            return frozenset({"tree", "sentence"})
        if self._narrow:  # the editor's page has the code, the variables and the output
            return frozenset({scene.main_pane, "calls", "sentence"})
        if scene.recursion:  # with no board, the picture and the variables say it all
            variables = ["variables"] * ("code" in panes and not context.minimal)
            panes = panes - {"board"} | {scene.main_pane, *variables}
        enlarged = context.look.presenting or context.settings.zoom > 1
        narrow = least_size(panes).width() * context.look.scale > self.width()
        if enlarged and narrow and len(panes) == len(PANES):  # large type comes before a last pane
            return panes - ({"tree"} if scene.has_tree else {"code", "variables"})
        return panes

    def set_narrow(self, narrow: bool) -> None:
        """Show only what fits beside an editor, or all the chosen panes again."""
        if narrow != self._narrow:
            self._narrow = narrow
            self._rearrange()

    def set_cover(self, cover: QWidget | None) -> None:
        """Show a widget in the panes' place, or with None, the panes again."""
        if self._cover:
            self._cover.hide()
        self._cover = cover
        if cover:
            cover.setParent(self)
            cover.lower()
            cover.show()
        self._rearrange()

    def fill_with_tree(self, whole: bool) -> None:
        self.tree.fill_window(whole)
        self.player.set_tree_limit(WHOLE_TREE_CALLS if whole else DisplayOptions().tree_limit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a tool has come or gone
            self._rearrange()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self.player.delay_counting()
        self._just_shown = True
        self._request()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def _rearrange(self) -> None:
        self._arranged, self._variables_room = None, 0
        self._request()

    def _request(self) -> None:
        self.context.updates.request(self._follow, self)

    def _follow(self) -> None:
        """Show the player's scene."""
        if self._story is not self.player.story:
            self._story, self._variables_room = self.player.story, 0
        self._arrange()
        self._animator.show_scene(animated=not self._just_shown)
        self._just_shown = False

    def _arrange(self) -> None:
        scene, look, wanted = self.scene, self.context.look, self.shown
        least = least_size(wanted)
        fit = min(self.width() / least.width(), self.height() / least.height())
        scale = self.scale = max(0.3, min(look.scale, fit))
        room = QRectF(QPointF(), (QSizeF(self.size()) / scale).expandedTo(least))
        self._switches["tree"].setHidden(bool(scene.recursion and not scene.table))
        self._switches["variables"].setHidden(bool(scene.recursion))
        bare = look.presenting or self.context.minimal
        tools = not (bare or self.tree.whole or self._narrow)
        corner = QSizeF(self.toolbar.sizeHint() + QSize(0, _UNDER_TOOLBAR)) / scale * tools
        if not scene.output:  # an export keeps room for an empty box, and a screen does not
            scene = scene._replace(output=None)
        places = {} if self._cover else arrange(room, scene, wanted, self._variables_room, corner)
        if "variables" in places:  # it only grows, so that the code does not jump about
            self._variables_room = places["variables"].height()
        language = scene.code.listing.language if scene.code else ""
        several = "code" in places and len(self.player.story.languages) > 1
        arranged = places, scale, tools, language, several, scene.has_tree
        if arranged == self._arranged:
            return
        self._arranged = arranged

        for name, pane in self.panes.items():
            pane.fixed_scale = scale
            pane.setVisible(name in places)
            if name in places:
                first, last = places[name].topLeft() * scale, places[name].bottomRight() * scale
                pane.setGeometry(QRect(first.toPoint(), last.toPoint() - QPoint(1, 1)))
        if self._cover:
            self._cover.setGeometry(self.rect())
        self._language.setText(language)
        expands = "tree" in places and scene.has_tree and not bare
        margins = QMargins(0, round(8 * scale), round(12 * scale), 0)
        _put_in_corner(self._expand, self.tree.geometry(), expands)
        _put_in_corner(self._language, self.panes["code"].geometry(), several and tools)
        _put_in_corner(self.toolbar, self.rect().marginsRemoved(margins), tools)

    def _offer_languages(self) -> None:
        actions, menu = self.context.actions, popup_menu(self)
        menu.addActions([actions[f"language:{name}"] for name in self.player.story.languages])
        menu.popup(self._language.mapToGlobal(self._language.rect().bottomLeft()))


def _put_in_corner(widget: QWidget, rect: QRect, shown: bool) -> None:
    """Put a widget at the top right of a rectangle, or hide it."""
    widget.setVisible(shown)
    if shown:
        widget.ensurePolished()
        widget.adjustSize()
        widget.move(rect.right() + 1 - widget.width(), rect.top())


def _caption_words(scene: Scene) -> str:
    counters = ", ".join(map(str, scene.counters))
    return f"{scene.sentence} {scene.remark} {counters}"
