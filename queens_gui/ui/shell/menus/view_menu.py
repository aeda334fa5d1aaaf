"""The View menu: tabs, panes, how the board is drawn, themes and zoom."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.tutor.listing import LANGUAGES
from queens_gui.tutor.scene import PANES
from queens_gui.ui.common.settings import ZOOMS
from queens_gui.ui.shell.command import Command, Items, Menu, need
from queens_gui.ui.shell.feature import Feature
from queens_gui.ui.shell.menus.queens_only import for_queens
from queens_gui.ui.shell.menus.setting_commands import options, step, toggle
from queens_gui.ui.shell.window import Window

_THEMES = {
    "system": tr("As the system"),
    "light": tr("Light"),
    "dark": tr("Dark"),
    "high-contrast": tr("High contrast"),
}
_PANES = {
    "board": tr("Board"),
    "calls": tr("Calls"),
    "tree": tr("Tree"),
    "code": tr("Code"),
    "variables": tr("Variables"),
    "sentence": tr("Sentence"),
}
_LANGUAGES = {name: name for name in LANGUAGES} | {"Pseudocode": tr("Pseudocode")}
_LABELS = {
    Labels.FROM_ZERO: tr("From 0"),
    Labels.FROM_ONE: tr("From 1"),
    Labels.CHESS: tr("As in chess"),
}


def tabs(features: Sequence[Feature[Any]]) -> Items[Window]:
    """A command for each feature's tab."""
    return tuple(_tab(number, f.name, f.title) for number, f in enumerate(features, 1))


def _tab(number: int, name: str, title: str) -> Command[Window]:
    return Command(
        f"view:{name}",
        title,
        lambda w: w.views.open(name),
        keys=f"Ctrl+{number}",
        checked=lambda w: w.views.current_name == name,
    )


def _pane(name: str) -> Command[Window]:
    return Command(
        f"pane:{name}",
        _PANES[name],
        lambda w: w.session.preferences.set(panes=w.session.settings.panes ^ {name}),
        lambda w: _why_pane_is_fixed(w, name),
        checked=lambda w: name in w.session.settings.panes,
        about=tr("Show or hide this pane."),
    )


def _why_pane_is_fixed(window: Window, name: str) -> str:
    scene = window.view.stage.scene if window.view.stage else None
    if scene and scene.recursion and name in ("board", "variables", scene.main_pane):
        return tr("This program's picture always shows, and its variables come with the code.")
    return need(window.session.settings.panes != {name}, tr("One pane has to stay."))


_ZOOM_IN = step(
    "zoom", ZOOMS, +1, "zoom-in", tr("Zoom in"), "Ctrl++ Ctrl+=", tr("This is the largest.")
)


def _zoom_in(window: Window) -> None:
    session, stage = window.session, window.view.stage
    shown = stage and stage.shown
    _ZOOM_IN.do(window)
    session.updates.flush()
    if stage and stage.shown != shown:
        session.notify(tr("There is no room for every pane at this size. Hide one, or zoom out."))
    elif stage and stage.scale < session.look.scale:
        session.notify(tr("The panes are as large as will fit. Hide one to make more room."))


def _tree_is_whole(window: Window) -> bool:
    return window.view.stage is not None and window.view.stage.tree.whole


def _toggle_whole_tree(window: Window) -> None:
    assert window.view.stage is not None
    window.view.stage.fill_with_tree(not _tree_is_whole(window))


def _toggle_textbook_tree(window: Window) -> None:
    now, preferences = window.session.settings, window.session.preferences
    preferences.set(textbook_tree=not now.textbook_tree)
    if not now.textbook_tree:
        preferences.set(panes=now.panes | {"tree"})


def _no_textbook_tree(window: Window) -> str:
    stage = window.view.stage
    if not (stage and (run := stage.player.story.run) and run.is_plain):
        return tr("Only the tree of plain backtracking, in Watch, has the textbook's form.")
    telling = stage.scene.asking and window.session.settings.textbook_tree
    return need(not telling, tr("The usual tree would give the answer away."))


def _zoom_tree(name: str, text: str, keys: str, factor: float) -> Command[Window]:
    def zoom(window: Window) -> None:
        assert window.view.stage is not None
        window.view.stage.tree.zoom_and_pan(factor, 0)

    return Command(
        name,
        text,
        zoom,
        lambda w: need(_tree_is_whole(w), tr("The tree can be zoomed while it fills the window.")),
        keys=keys,
        listed=_tree_is_whole,
    )


def _no_tree(window: Window) -> str:
    stage = window.view.stage
    return need(stage and stage.scene.has_tree, tr("There is no tree here."))


# fmt: off
ITEMS: Items[Window] = (
    Menu(tr("Panes"), tuple(map(_pane, PANES))),
    Command("whole-tree", tr("Fill the window with the tree"), _toggle_whole_tree, _no_tree,
            checked=_tree_is_whole),
    *for_queens(
        Command("textbook-tree", tr("Draw the tree as textbooks do"), _toggle_textbook_tree,
                _no_textbook_tree, checked=lambda w: w.session.settings.textbook_tree,
                about=tr("Refused squares as crosses, and nodes numbered in the order visited.")),
    ),
    _zoom_tree("tree-in", tr("Zoom the tree in"), "Ctrl+Up", 1.5),
    _zoom_tree("tree-out", tr("Zoom the tree out"), "Ctrl+Down", 1 / 1.5),
    None,
    *for_queens(toggle("shading", tr("Shade attacked squares")),
                options("labels", tr("Labels"), _LABELS)),
    options("language", tr("Language of the code"), _LANGUAGES),
    None,
    options("theme", tr("Theme"), _THEMES),
    toggle("reduced_motion", tr("Reduce motion")),
    Menu(tr("Zoom"), (
        replace(_ZOOM_IN, do=_zoom_in),
        step("zoom", ZOOMS, -1, "zoom-out", tr("Zoom out"), "Ctrl+-", tr("This is the smallest.")),
        Command("zoom-reset", tr("Usual size"), lambda w: w.session.preferences.set(zoom=1),
                keys="Ctrl+0"),
    )),
)
# fmt: on
