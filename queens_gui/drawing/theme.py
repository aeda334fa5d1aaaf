"""Colours and fonts, by the part that they play."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontDatabase

from queens_gui.tutor.scene import Tone


class Theme(NamedTuple):
    """A colour for each part of the picture, as "#rrggbb"."""

    window: str
    card: str
    edge: str
    text: str
    quiet: str
    faint: str
    """For lines only, never for text."""
    accent: str
    accent_soft: str
    on_accent: str
    danger: str
    danger_soft: str
    good: str
    good_soft: str
    back: str
    """The way back: returns, and queens taken back."""
    back_soft: str
    light_square: str
    dark_square: str
    light_shaded: str
    dark_shaded: str
    """The two kinds of square, when they are attacked."""
    queen: str
    keyword: str

    def of_tone(self, tone: Tone) -> tuple[str, str]:
        """A strong colour, and a soft one to put behind it."""
        if tone == "unsafe":
            return self.danger, self.danger_soft
        if tone == "success":
            return self.good, self.good_soft
        if tone in ("back", "warning"):
            return self.back, self.back_soft
        return self.accent, self.accent_soft


LIGHT = Theme(
    window="#f4f6fa",
    card="#ffffff",
    edge="#d8dee9",
    text="#1b2233",
    quiet="#525c71",
    faint="#9aa6bc",
    accent="#1d5fd0",
    accent_soft="#e1ebfb",
    on_accent="#ffffff",
    danger="#b93610",
    danger_soft="#fce8e1",
    good="#08724d",
    good_soft="#dcf3e7",
    back="#8a5300",
    back_soft="#fdf0d5",
    light_square="#eef1f6",
    dark_square="#c5cedd",
    light_shaded="#fff3ea",
    dark_shaded="#fbdcc8",
    queen="#1b2233",
    keyword="#7a2fbf",
)

DARK = Theme(
    window="#14181f",
    card="#1d232d",
    edge="#343d4d",
    text="#e8ecf4",
    quiet="#a9b4c7",
    faint="#66738a",
    accent="#7fb0ff",
    accent_soft="#1e2f4c",
    on_accent="#0b1526",
    danger="#ff9676",
    danger_soft="#43251d",
    good="#5ad6a0",
    good_soft="#163528",
    back="#f2bc5c",
    back_soft="#3a2e15",
    light_square="#414c60",
    dark_square="#2b3443",
    light_shaded="#281d26",
    dark_shaded="#1d151d",
    queen="#f2f5fa",
    keyword="#d0a6ff",
)

HIGH_CONTRAST = Theme(
    window="#000000",
    card="#000000",
    edge="#ffffff",
    text="#ffffff",
    quiet="#ffffff",
    faint="#949494",
    accent="#5ce1ff",
    accent_soft="#00303d",
    on_accent="#000000",
    danger="#ffa894",
    danger_soft="#4a1004",
    good="#5cff9d",
    good_soft="#00381a",
    back="#ffe14d",
    back_soft="#3a3000",
    light_square="#484848",
    dark_square="#101010",
    light_shaded="#3d0f00",
    dark_shaded="#240800",
    queen="#ffffff",
    keyword="#f3b8ff",
)

THEMES = {"light": LIGHT, "dark": DARK, "high-contrast": HIGH_CONTRAST}

_TEXT_FAMILIES = ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans")
_CODE_FAMILIES = ("JetBrains Mono", "Cascadia Mono", "Menlo", "Consolas", "DejaVu Sans Mono")


class TextStyle(NamedTuple):
    """A style of text. Its size is in the same units as the rectangles that it goes in."""

    size: float = 13
    bold: bool = False
    mono: bool = False


@cache
def family(mono: bool) -> str:
    """The best font that this machine has."""
    for name in _CODE_FAMILIES if mono else _TEXT_FAMILIES:
        if QFontDatabase.hasFamily(name):
            return name
    kinds = QFontDatabase.SystemFont
    return QFontDatabase.systemFont(kinds.FixedFont if mono else kinds.GeneralFont).family()


@lru_cache(maxsize=256)
def font(style: TextStyle) -> QFont:
    made = QFont(family(style.mono))
    made.setPixelSize(max(1, round(style.size)))
    made.setWeight(QFont.Weight.DemiBold if style.bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if style.mono:
        made.setStyleHint(QFont.StyleHint.Monospace)
        made.setFeature(QFont.Tag("calt"), 0)  # no ligatures: == must look like two signs
    else:
        made.setFeature(QFont.Tag("tnum"), 1)  # digits of one width, so counters stand still
    return made
