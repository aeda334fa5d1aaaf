"""Pages, and how they become a PNG, an SVG or a PDF.

A large tree takes a second to paint, so each file is painted and written in a worker thread.
Qt's writers say nothing when the disk is full, so they write to memory and Python saves it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import sqrt
from typing import BinaryIO, NamedTuple, cast

from PIL import Image
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from queens_gui.drawing.canvas import Draw
from queens_gui.drawing.theme import Theme, family
from queens_gui.errors import InputError
from queens_gui.export.page_canvas import PageCanvas
from queens_gui.export.request import ExportRequest
from queens_gui.export.threads import Monitor, write_in_thread
from queens_gui.i18n import tr
from queens_gui.search.work import Progress, Work

MOST_PIXELS = 50_000_000
_UNITS_AN_INCH = 96
_SHARPNESS = 2
_USUAL_PIXELS = 24_000_000
"""Unless a width is asked for: a PNG's pixels to one unit, and the most in all."""


class Page(NamedTuple):
    """A sheet, and the functions that paint it, which run in a worker thread."""

    size: QSizeF
    theme: Theme
    parts: Sequence[Draw]


def write_picture(request: ExportRequest, page: Page, ending: str, file: BinaryIO) -> Work[None]:
    """Write one page, in the format that `ending` names."""
    if ending == "png":
        return write_in_thread(partial(_save_png, page, request.width), file)
    if ending == "svg":
        return write_in_thread(partial(_save_svg, page, request.story.full_title), file)
    return write_pdf([page], request.story.full_title, file)


def write_pdf(pages: Iterable[Page], title: str, file: BinaryIO) -> Work[None]:
    """Write some pages. A generator of them is run in the worker thread."""
    return write_in_thread(partial(_save_pdf, pages, title), file)


def blank_image(size: QSizeF, width: int) -> QImage:
    """An image of so many pixels across, on which painters work in the units of `size`."""
    height = round(size.height() * width / size.width())
    if width * height > MOST_PIXELS:
        raise InputError(
            tr(
                "The picture would be {width:,} × {height:,} pixels, and the limit is "
                "{most:,} in all. Choose a smaller width, or PDF.",
                width=width,
                height=height,
                most=MOST_PIXELS,
            )
        )
    image = QImage(width, height, QImage.Format.Format_RGBX8888)
    if image.isNull():
        raise MemoryError
    image.setDevicePixelRatio(width / size.width())
    return image


def svg_of(
    rect: QRectF, title: str, paint: Callable[[QPainter], None], monitor: Monitor
) -> Iterator[bytes]:
    """A drawing as an SVG file, some lines at a time."""
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setTitle(title)
    generator.setDescription("Queens Tutor")
    generator.setResolution(_UNITS_AN_INCH)
    generator.setSize(rect.size().toSize())
    generator.setViewBox(rect)
    painter = QPainter(generator)
    try:
        paint(painter)
    finally:
        with monitor.signals_lock:  # Qt connects the buffer to a text stream
            painter.end()
    buffer.close()
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    while not buffer.atEnd():
        yield _portable(bytes((buffer.read(1 << 17) + buffer.readLine()).data()))


def _paint(page: Page, painter: QPainter, monitor: Monitor, report_parts: bool = True) -> None:
    canvas = PageCanvas(painter, page.theme, monitor)
    canvas.fill_background(page.size)
    for done, paint in enumerate(page.parts):
        if report_parts:
            monitor.progress = Progress(done, len(page.parts), "parts")
        paint(canvas)


def _save_pdf(pages: Iterable[Page], title: str, file: BinaryIO, monitor: Monitor) -> None:
    pages, buffer = list(pages), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, painter = QPdfWriter(buffer), QPainter()
    writer.setTitle(title)
    writer.setCreator("Queens Tutor")
    writer.setResolution(_UNITS_AN_INCH)
    try:
        for number, page in enumerate(pages):
            monitor.progress = Progress(number, len(pages), "pages")
            writer.setPageSize(QPageSize(page.size * 72 / _UNITS_AN_INCH, QPageSize.Unit.Point))
            writer.setPageMargins(QMarginsF())
            if painter.isActive():
                writer.newPage()
            else:
                painter.begin(writer)
            _paint(page, painter, monitor, report_parts=False)
    finally:
        if painter.isActive():
            painter.end()
    file.write(buffer.data().data())


def _save_png(page: Page, width: int | None, file: BinaryIO, monitor: Monitor) -> None:
    sharpness = min(_SHARPNESS, sqrt(_USUAL_PIXELS / page.size.width() / page.size.height()))
    image = blank_image(page.size, width or round(page.size.width() * sharpness))
    with QPainter(image) as painter:
        _paint(page, painter, monitor)
    monitor.progress = Progress(0)
    # Unlike Qt, Pillow lets go of the interpreter's lock while it compresses.
    size, pixels = (image.width(), image.height()), cast(bytes, image.constBits())
    Image.frombuffer("RGBX", size, pixels).convert("RGB").save(file, "PNG")


def _save_svg(page: Page, title: str, file: BinaryIO, monitor: Monitor) -> None:
    rect = QRectF(0, 0, page.size.width(), page.size.height())
    for lines in svg_of(rect, title, lambda painter: _paint(page, painter, monitor), monitor):
        file.write(lines)
        monitor.progress = Progress(file.tell(), unit="bytes")


def _portable(svg: bytes) -> bytes:
    """An SVG with fallback fonts, and with no control characters.

    Whoever opens it may lack our fonts; and a learner's program can print what XML forbids.
    """
    for mono, others in ((False, "Helvetica, Arial, sans-serif"), (True, "monospace")):
        own = f'font-family="{family(mono)}'
        svg = svg.replace(f'{own}"'.encode(), f'{own}, {others}"'.encode())
    svg = svg.replace(b"<svg ", b'<svg style="font-variant-ligatures: none" ')
    return re.sub(rb"[\0-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]", b" ", svg)
