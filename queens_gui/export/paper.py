"""What printed handouts share: the sheet, its heading and foot, and inks for black and white."""

from PySide6.QtCore import QRectF, QSizeF

from queens_gui.drawing.canvas import Canvas, fitted
from queens_gui.drawing.theme import TextStyle, Theme
from queens_gui.i18n import tr

A4 = QSizeF(794, 1123)
LETTER = QSizeF(816, 1056)

PRINT = Theme(
    window="#ffffff",
    card="#ffffff",
    edge="#777777",
    text="#000000",
    quiet="#333333",
    faint="#777777",
    accent="#000000",
    accent_soft="#eeeeee",
    on_accent="#ffffff",
    danger="#000000",
    danger_soft="#ffffff",
    good="#000000",
    good_soft="#eeeeee",
    back="#000000",
    back_soft="#ffffff",
    light_square="#ffffff",
    dark_square="#d6d6d6",
    light_shaded="#ffffff",
    dark_shaded="#d6d6d6",
    queen="#000000",
    keyword="#000000",
)


def paint_title(canvas: Canvas, body: QRectF, title: str, remark: str) -> None:
    """Paint a title and a remark, on two lines above `body`."""
    theme, line = canvas.theme, QRectF(body.x(), body.y() - 68, body.width(), 28)
    canvas.text(line, title, theme.text, fitted(title, TextStyle(22, bold=True), line.width()))
    canvas.text(
        line.translated(0, 26), remark, theme.quiet, fitted(remark, TextStyle(13), line.width())
    )


def paint_foot(canvas: Canvas, body: QRectF, words: str, page: int, pages: int) -> None:
    line = QRectF(body.x(), body.bottom() + 14, body.width(), 18)
    canvas.text(line.adjusted(0, 0, -100, 0), words, canvas.theme.quiet, TextStyle(11))
    place = tr("Page {page} of {pages}", page=page, pages=pages)
    canvas.text(line, place, canvas.theme.quiet, TextStyle(11), "right")
