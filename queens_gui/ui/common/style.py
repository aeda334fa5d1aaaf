"""The look of Qt's own widgets, made from the same theme as the painters use."""

import re
from functools import cache, lru_cache
from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QBoxLayout

from queens_gui.drawing.canvas import Canvas
from queens_gui.drawing.shapes import paint_icon
from queens_gui.drawing.theme import DARK, LIGHT, THEMES, Theme, family
from queens_gui.files import ASSETS

_ROLES = {
    "window": ("Window", "AlternateBase"),
    "card": ("Base", "Button", "ToolTipBase", "Light"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "quiet": ("PlaceholderText",),
    "edge": ("Mid", "Dark"),
    "accent": ("Highlight", "Link", "LinkVisited", "Accent"),
    "on_accent": ("HighlightedText",),
}


def theme_named(name: str) -> Theme:
    if name != "system":
        return THEMES[name]
    scheme = QGuiApplication.styleHints().colorScheme()
    dark = _began_dark() if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
    return DARK if dark else LIGHT


@cache
def _began_dark() -> bool:
    """Whether the desktop handed us a dark palette. Some do, but name no scheme."""
    return QGuiApplication.palette().window().color().lightness() < 128


def apply(theme: Theme, scale: float) -> bool:
    """Set the colours and sizes that widgets get when next polished. False if they were set."""
    application, sheet = _application(), _style_sheet(theme, scale)
    if changed := application.styleSheet() != sheet:
        _began_dark()  # while the desktop's palette is still there to ask
        application.setPalette(_palette(theme))
        application.setProperty("scale", scale)
        # Unless it first forgets them, Qt restyles every widget, hidden or not, several times over.
        application.style().unpolish(application)
        application.setStyleSheet(sheet)
    return changed


def scale_spacing(layout: QBoxLayout) -> None:
    """Scale the margins and spacing that a layout was made with. Style sheets cannot."""
    if (made := layout.property("made")) is not None:
        scale = _application().property("scale") or 1
        x, y, gap = (round(length * scale) for length in made)
        layout.setContentsMargins(x, y, x, y)
        layout.setSpacing(gap)


def _application() -> QApplication:
    return cast(QApplication, QApplication.instance())


@lru_cache(maxsize=64)
def icon(name: str, ink: str) -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_icon(Canvas(painter, LIGHT), QRectF(0, 0, 96, 96), name, ink)
    return QIcon(pixmap)


def _palette(theme: Theme) -> QPalette:
    palette = QPalette()
    for ink, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(getattr(theme, ink)))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], theme.faint)
    return palette


@lru_cache(maxsize=8)
def _style_sheet(theme: Theme, scale: float) -> str:
    sheet = (ASSETS / "window.qss").read_text(encoding="utf-8")
    names = theme._asdict() | {"text_font": family(False), "code_font": family(True)}
    sheet = re.sub(r"\$(\w+)", lambda name: str(names[name[1]]), sheet)
    return re.sub(r"(\d+)px", lambda length: f"{round(int(length[1]) * scale)}px", sheet)
