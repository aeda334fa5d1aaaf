"""Slides as a PDF: a range of steps, or a lesson with its notes and questions."""

from collections.abc import Iterator
from functools import partial
from html import escape
from string import ascii_uppercase
from typing import BinaryIO

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QPalette, QTextDocument

from queens_gui.drawing.canvas import Canvas, Draw, around, colour
from queens_gui.drawing.caption import CAPTION_HEIGHT, CAUTION_HEIGHT, paint_caption, paint_caution
from queens_gui.drawing.theme import LIGHT, TextStyle, Theme, family
from queens_gui.export.figures import Figure, wide_figure
from queens_gui.export.markup import html_of
from queens_gui.export.moments import USUAL_SLIDES, stops
from queens_gui.export.page_canvas import PageCanvas
from queens_gui.export.pages import Page, write_pdf
from queens_gui.export.request import ExportRequest, LessonRequest
from queens_gui.export.storyboard import StopScenes, Storyboard, storyboard_of
from queens_gui.export.view_page import STAGE, VIEW, paint_heading, scenes_and_room, view_page
from queens_gui.i18n import tr
from queens_gui.search.work import Work
from queens_gui.tutor.scene import Scene

_PANEL = QRectF(0, STAGE.top(), 420, VIEW.height() - STAGE.top())
_BESIDE = QRectF(_PANEL.right(), STAGE.top(), VIEW.width() - _PANEL.width(), _PANEL.height())
_FIGURE = QSizeF(920, 530)
_MARGIN = 12
_NOTE_SIZE, _RECAP_SIZE = 21, 30
"""Of their type, unless a smaller one is needed to fit."""


def write_slides(
    request: ExportRequest | LessonRequest, _ending: str, file: BinaryIO
) -> Work[None]:
    if isinstance(request, LessonRequest):
        storyboard = yield from storyboard_of(request)
        pages = _lesson_pages(storyboard, request.theme or LIGHT)
        yield from write_pdf(pages, storyboard.title, file)
    else:
        moments = yield from stops(request, usual=USUAL_SLIDES)
        scenes, room = yield from scenes_and_room(request, moments)
        pages = (view_page(request, scene, room) for scene in scenes)
        yield from write_pdf(pages, request.story.full_title, file)


def _lesson_pages(storyboard: Storyboard, theme: Theme) -> Iterator[Page]:
    """For each stop its question, then its answer, then its steps. The recap comes last."""

    def page(place: str, *parts: Draw) -> Page:
        heading = partial(paint_heading, VIEW.width(), storyboard.title, place)
        return Page(VIEW, theme, [*parts, heading])

    for number, shown in enumerate(storyboard.stops, 1):
        place = storyboard.place(number)
        picture = partial(_paint_picture, shown, wide_figure(shown, _FIGURE))
        panel = partial(_paint_words, _PANEL, _NOTE_SIZE)
        if shown.asks:
            asking = partial(panel, _words_of(shown, theme, answered=False))
            yield page(place, partial(picture, shown.posed), asking)
        telling = partial(panel, _words_of(shown, theme, answered=shown.asks))
        for scene in shown.answered:
            yield page(place, partial(picture, scene), telling)
    if storyboard.recap:
        recap = html_of(storyboard.ending)
        room = _PANEL.united(_BESIDE)
        yield page(tr("Recap"), partial(_paint_words, room, _RECAP_SIZE, recap, margins=(220, 90)))


def _words_of(shown: StopScenes, theme: Theme, answered: bool) -> str:
    """A stop's note and question, with the choices or with the answer, as HTML."""

    def boxed(html: str, fill: str) -> str:
        cell = f'<tr><td bgcolor="{fill}">{html}</td></tr>'
        return html and f'<table width="100%" cellpadding="12">{cell}</table>'

    choices = shown.question.choices if shown.question and shown.stop.ask != "square" else {}
    listed = "".join(
        f"<p>{letter}) {html_of(choice, inline=True)}</p>"
        for letter, choice in zip(ascii_uppercase, choices, strict=False)
    )
    question = shown.question_text and f'<div class="asked">{html_of(shown.question_text)}</div>'
    parts = [html_of(shown.stop.note), boxed(question + listed, theme.accent_soft)]
    if answered:
        parts.append(boxed(html_of(shown.labelled_answer), theme.good_soft))
    if shown.limitation:
        parts.append(
            f'<p style="color: {theme.quiet}"><small>{escape(shown.limitation)}</small></p>'
        )
    return "".join(parts)


def _paint_words(
    panel: QRectF, largest: int, html: str, canvas: Canvas, margins: tuple[int, int] = (22, 18)
) -> None:
    """Paint some HTML on a panel, in the largest type at which it fits."""
    assert isinstance(canvas, PageCanvas)
    canvas.fill(panel, canvas.theme.card)
    room = panel.adjusted(margins[0], margins[1], -margins[0], -margins[1])
    with canvas.saved(clip=panel), canvas.signals_lock:  # a document is connected to its layout
        _paint_html(canvas, room, largest, html)


def _paint_html(canvas: Canvas, room: QRectF, largest: int, html: str) -> None:
    document = QTextDocument(documentMargin=0, textWidth=room.width())
    document.setDefaultStyleSheet(
        f'code, pre {{ font-family: "{family(True)}"; white-space: pre-wrap }} '
        "p, li { margin: 6px 0 } table { margin-top: 12px } .asked { font-weight: 600 }"
    )
    for size in range(largest, 5, -1):
        canvas.set_font(TextStyle(size))
        document.setDefaultFont(canvas.painter.font())
        document.setHtml(html)
        if document.size().height() <= room.height():
            break
    context = QAbstractTextDocumentLayout.PaintContext()
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, colour(canvas.theme.text))
    context.palette = palette
    canvas.painter.translate(room.topLeft())
    document.documentLayout().draw(canvas.painter, context)


def _paint_picture(shown: StopScenes, figure: Figure, scene: Scene, canvas: Canvas) -> None:
    room = _BESIDE.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    if scene.caution:
        paint_caution(canvas, QRectF(room.x(), room.y(), room.width(), CAUTION_HEIGHT), scene)
        room.setTop(room.top() + CAUTION_HEIGHT + 4)
    if "sentence" in shown.panes or len(shown.scenes) > 1:
        caption = room.adjusted(0, room.height() - CAPTION_HEIGHT, 0, 0)
        room.setBottom(caption.top() - 4)
        if scene.sentence:
            paint_caption(canvas, caption, scene)
    if not figure.rect.isEmpty():
        size = figure.rect.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = around(room.center(), size.width(), size.height())
        with canvas.saved(clip=place):
            canvas.painter.translate(place.topLeft())
            scale = size.width() / figure.rect.width()
            canvas.painter.scale(scale, scale)
            canvas.painter.translate(-figure.rect.topLeft())
            figure.paint(canvas, scene)
