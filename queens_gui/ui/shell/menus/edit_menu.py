"""The Edit menu. Its usual commands act on the text being typed, or else on the view in front."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from queens_gui.drawing.pictures import board_image
from queens_gui.i18n import tr
from queens_gui.puzzle.position import Position
from queens_gui.tutor.scene import Board
from queens_gui.ui.shell.command import Command, Items, Menu, need
from queens_gui.ui.shell.window import Window

TextBox = QLineEdit | QPlainTextEdit

_PICTURE_PIXELS = 964


def _usual(
    name: str,
    text: str,
    keys: str,
    in_text: Callable[[TextBox], object],
    otherwise: Callable[[Window], object] = lambda _: None,
    why_not: Callable[[Window], str] = lambda _: tr("No text is being edited."),
) -> Command[Window]:
    """One of the commands of every program. A Mac knows them by Qt's own texts."""

    def box_in(window: Window) -> TextBox | None:
        box = window.focusWidget()  # which may be hidden, while another window is active
        return box if isinstance(box, TextBox) and box.isVisible() else None

    return Command(
        name,
        text,
        lambda w: in_text(box) if (box := box_in(w)) else otherwise(w),
        lambda w: "" if box_in(w) else why_not(w),
        keys=keys,
    )


def _copier(put: Callable[[Window, Board], None]) -> Callable[[Window], None]:
    def copy(window: Window) -> None:
        assert window.view.board is not None
        put(window, window.view.board)
        window.session.notify(tr("The position is copied."))

    return copy


def _no_board(window: Window) -> str:
    return need(window.view.board, tr("There is no board here to copy."))


def _as_list(_: Window, board: Board) -> None:
    QGuiApplication.clipboard().setText(Position(board.size, board.queens).as_list())


def _as_grid(_: Window, board: Board) -> None:
    QGuiApplication.clipboard().setText(Position(board.size, board.queens).as_grid())


def _as_picture(window: Window, board: Board) -> None:
    image = board_image(Board(board.size, board.queens), window.session.look.theme, _PICTURE_PIXELS)
    QGuiApplication.clipboard().setImage(image)


def _copy_listing(window: Window) -> None:
    if listing := window.view.listing:
        QGuiApplication.clipboard().setText(listing.text)
        window.session.notify(tr("The whole program is copied."))


def _paste(window: Window) -> None:
    """Paste into the view in front or, if that takes nothing, a position into By hand."""
    (window.view if window.view.takes_paste else window.views["by-hand"]).paste()


# fmt: off
ITEMS: Items[Window] = (
    _usual("undo", tr("Undo"), "Ctrl+Z", lambda box: box.undo(), lambda w: w.view.undo(),
           lambda w: need(w.view.can_undo, tr("There is nothing to undo here."))),
    _usual("redo", tr("Redo"), "Ctrl+Shift+Z Ctrl+Y", lambda box: box.redo(),
           lambda w: w.view.redo(),
           lambda w: need(w.view.can_redo, tr("There is nothing to redo here."))),
    None,
    _usual("cut", tr("Cut"), "Ctrl+X", lambda box: box.cut()),
    _usual("copy", tr("Copy"), "Ctrl+C", lambda box: box.copy(), _copier(_as_list), _no_board),
    _usual("paste", tr("Paste"), "Ctrl+V", lambda box: box.paste(), _paste, lambda _: ""),
    _usual("select-all", tr("Select All"), "Ctrl+A", lambda box: box.selectAll()),
    # Translators: A submenu: copy the board as a grid, as a picture...
    Menu(tr("Copy as"), (
        Command("copy-grid", tr("A grid"), _copier(_as_grid), _no_board),
        Command("copy-picture", tr("A picture"), _copier(_as_picture), _no_board),
        Command("copy-code", tr("The code on show"), _copy_listing,
                lambda w: need(w.view.listing, tr("No code is being played here."))),
    )),
)
# fmt: on
