"""A GIF written frame by frame, each holding only the pixels that differ from the one before.

Pillow compresses the frames. Its own writer of animations would keep them all in memory, and
would choose colours anew for each, so that flat areas flicker.
"""

import struct
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from queens_gui.drawing.theme import Theme
from queens_gui.search.work import Progress, Work

Colours = NDArray[np.float32]
"""A row of red, green and blue for each."""

_CLEAR = 255
"""The entry of the palette that lets the frame before show through."""
_KEEP = 1
"""The "disposal" that leaves a frame in place under the next."""
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_BACKGROUNDS = ("window", "card", "accent_soft", "light_square", "dark_square", "accent")


def palette_of(theme: Theme) -> Work[Colours]:
    """Every colour of a theme exactly, and an even spread of the blends that smooth edges."""

    def rgb(names: list[str]) -> Colours:
        return np.array([list(bytes.fromhex(name[1:])) for name in names], np.float32)

    inks = rgb(sorted(set(theme)))
    backgrounds = rgb([getattr(theme, name) for name in _BACKGROUNDS])
    shares = np.linspace(0, 1, 33, dtype=np.float32)[:, None, None, None]
    blends = (shares * inks[:, None] + (1 - shares) * backgrounds).reshape(-1, 3).round()
    palette, gaps = list(inks), _distances(blends, inks).min(axis=1)
    while len(palette) < _CLEAR:  # always take the blend that is worst served so far
        palette.append(blends[gaps.argmax()])
        gaps = np.minimum(gaps, _distances(blends, palette[-1][None])[:, 0])
        yield Progress(0)
    return np.array(palette)


class Gif:
    """Writes an animation to a file, in the colours of one palette."""

    def __init__(self, file: BinaryIO, size: QSize, palette: Colours) -> None:
        self._file, self._palette = file, palette
        self._entries = np.zeros(1 << 24, np.uint8)  # for each colour met so far, its entry + 1
        self._pixels = np.zeros((size.height(), size.width()), np.uint32)
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None
        self._time = 0
        file.write(b"GIF89a" + struct.pack("<HHBBB", size.width(), size.height(), 0xF7, 0, 0))
        file.write(palette.astype(np.uint8).tobytes().ljust(3 * 256, b"\0") + _FOR_EVER)

    def add(self, image: QImage, time: int) -> None:
        """Show an RGBX image for some hundredths of a second."""
        pixels = np.frombuffer(image.constBits(), "<u4").reshape(self._pixels.shape)
        changed = pixels != self._pixels
        rows, cols = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        if len(rows):
            self._flush()
            box = slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)
            patch = np.full(changed[box].shape, _CLEAR, np.uint8)
            patch[changed[box]] = self._nearest(pixels[box][changed[box]] & 0xFFFFFF)
            self._pixels[box] = pixels[box]
            self._patch = Image.fromarray(patch), (int(cols[0]), int(rows[0]))
        self._time += time

    def close(self) -> None:
        self._flush()
        self._file.write(b";")

    def _flush(self) -> None:
        """Write the pending frame.

        A frame is written only when the next one differs, since until then its time may grow.
        """
        if self._patch:
            pieces = GifImagePlugin.getdata(
                *self._patch, duration=10 * self._time, transparency=_CLEAR, disposal=_KEEP
            )
            self._file.writelines(pieces)
            pieces.clear()  # Pillow keeps the list in a class, which lives until a collection
        self._time = 0

    def _nearest(self, colours: NDArray[np.uint32]) -> NDArray[np.uint8]:
        """The entry of the palette that is nearest to each colour."""
        new = np.unique(colours[self._entries[colours] == 0])
        rgb = np.stack([new & 255, new >> 8 & 255, new >> 16], axis=1).astype(np.float32)
        self._entries[new] = _distances(rgb, self._palette).argmin(axis=1) + 1
        return self._entries[colours] - np.uint8(1)


def _distances(some: Colours, others: Colours) -> Colours:
    """The squared distance from each of some colours to each of the others."""
    red, green, blue = ((some[:, None, part] - others[:, part]) ** 2 for part in range(3))
    return red + green + blue  # type: ignore[no-any-return]
