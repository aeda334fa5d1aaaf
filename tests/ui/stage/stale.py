"""Compares what is on screen, which was painted part by part, with a fresh painting."""

import numpy as np
from PySide6.QtCore import QPoint, QRect

UNSEEN = 6
"""Of 255. A line is smoothed a little differently where only a part of it is painted."""


def stale_pixels(widget):
    window = widget.window()
    place = QRect(widget.mapTo(window, QPoint()), widget.size())
    on_screen = window.screen().grabWindow(window.winId()).copy(place).toImage()
    afresh = window.grab().copy(place).toImage().convertToFormat(on_screen.format())
    old, new = (np.array(image.constBits(), int).reshape(-1, 4) for image in (on_screen, afresh))
    return np.count_nonzero(abs(old - new).max(axis=1) > UNSEEN)
