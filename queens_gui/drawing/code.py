"""The listing, coloured, with its running, waiting and failed lines marked."""

from collections.abc import Container
from functools import cache, lru_cache, partial

from pygments.token import Token
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from queens_gui.drawing.canvas import Canvas, Transition, fitted, inset, text_width
from queens_gui.drawing.code_layout import CodeCard, code_cards, usual_width
from queens_gui.drawing.code_lines import shown
from queens_gui.drawing.shapes import paint_thumb
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import tr
from queens_gui.tutor.listing import Listing
from queens_gui.tutor.scene import Code, LineMark, Scene

_MOST_LINES_COLOURED = 400  # colouring more would hold up a frame
_ARRIVED = 0.65
"""The fraction of a transition by which the highlight has reached its line."""
_INKS: tuple[tuple[Container[object], str], ...] = (
    (Token.Keyword, "keyword"),
    (Token.Operator.Word, "keyword"),
    (Token.Comment, "quiet"),
    (Token.String, "good"),
)


def code_width(code: Code) -> float:
    """The width at which no line is wrapped, in type of the usual size. No step changes it."""
    return 44 + usual_width(code)


@cache
def ink_of(token: object) -> str:
    """The name of the colour for one of Pygments' tokens."""
    return next((ink for kind, ink in _INKS if token in kind), "text")


def paint_code(
    canvas: Canvas,
    rect: QRectF,
    scene: Scene,
    transition: Transition | None = None,
    scroll: int = 0,
) -> None:
    transition = transition or Transition.still(scene)
    if (code := transition.current.code) is None or scene.code is None:
        return
    cards, final = code_cards(rect, code, scroll), code_cards(rect, scene.code, scroll)[0]
    if final.span == cards[0].span:  # it does not scroll to and fro on the way to a stop
        cards[0] = final
    canvas.heading(rect, tr("Code"))
    marks, anchors = {mark.anchor: mark for mark in reversed(code.marks)}, code.listing.anchors
    for number, card in enumerate(cards):
        canvas.card(card.rect)
        marked = {n: marks[a] for n in card.lines if (a := anchors[n]) in marks and a}
        marked = _paint_highlights(canvas, card, marked, transition)
        key = card.listing, card.lines, card.style
        canvas.layer(f"listing {number}", key, card.rect, partial(_paint_text, card=card))
        for line, mark in marked.items():
            _paint_note(canvas, card, line, mark)


def _paint_highlights(
    canvas: Canvas, card: CodeCard, marked: dict[int, LineMark], transition: Transition
) -> dict[int, LineMark]:
    """Paint the marks and the running line's way to its place. Return the marks that show."""
    theme, done = canvas.theme, transition.phase(0, _ARRIVED)
    old, new = transition.previous, transition.current
    start, end = _running_line(old), _running_line(new)
    gliding = done < 1 and start != end and start in card.lines and end in card.lines
    deeper = len(new.calls) - len(old.calls)
    if gliding:  # until a return has reached its line, that line still waits
        marked = {
            line: mark._replace(style="waiting")
            for line, mark in marked.items()
            if mark.style == "waiting" or (deeper < 0 and line == end)
        }
    running = theme.of_tone("back" if deeper < 0 else "down")
    inks = {
        "running": running,
        "waiting": (theme.faint, None),
        "failed": (None, theme.danger_soft),
        "answer": theme.of_tone("success"),
    }
    strips = [(card.strip(line), *inks[mark.style]) for line, mark in marked.items()]
    place = start + (end - start) * done
    for strip, bar, fill in [*strips, (card.strip(place), *running)] if gliding else strips:
        if fill:
            canvas.fill(strip, fill)
        if bar:
            canvas.fill(QRectF(strip.x(), strip.y(), 4, strip.height()), bar)
    if deeper and start in card.lines and end in card.lines and abs(place - start) > 0.5:
        _paint_arrow(canvas, card, start, place, running[0])
    return marked


def _running_line(scene: Scene) -> int:
    """The first line that runs, or -1."""
    return next(iter(scene.code.lines_marked("running") if scene.code else ()), -1)


def _paint_arrow(canvas: Canvas, card: CodeCard, start: float, end: float, ink: str) -> None:
    """Paint the jump of a call or a return, between the numbers and the text."""
    x = card.rect.x() + card.gutter - 5
    tail, tip = (QPointF(x, card.strip(line).center().y()) for line in (start, end))
    barbs = (tip + QPointF(side, 5 if end < start else -5) for side in (-3, 3))
    canvas.lines([QLineF(point, tip) for point in (tail, *barbs)], ink, 2)


def _paint_note(canvas: Canvas, card: CodeCard, line: int, mark: LineMark) -> None:
    theme, failing = canvas.theme, mark.style == "failed" or mark.note == "False"
    last, row = card.rows(line)[-1]
    room = inset(row, 9, 0)
    room.setLeft(card.column(last.column + len(last.text)) + 6)
    size = card.style.size - 2
    style = fitted(mark.note, TextStyle(size, bold=failing), room.width(), least=min(size, 11))
    if text_width(mark.note, style) <= room.width():
        canvas.text(room, mark.note, theme.danger if failing else theme.quiet, style, "right")


def _paint_text(canvas: Canvas, card: CodeCard) -> None:
    theme, runs = canvas.theme, _coloured(card.listing)
    for line in card.lines:
        number = QRectF(card.strip(line).topLeft(), QSizeF(card.gutter - 10, card.pitch))
        canvas.text(
            number, str(line + 1), theme.quiet, TextStyle(min(12, card.style.size - 1)), "right"
        )
        for piece, row in card.rows(line):
            end = -piece.start
            for run, ink in runs[line]:
                start, end = max(0, end), end + len(run)
                row.setLeft(card.column(piece.column + start))
                if (text := piece.text[start : max(0, end)]).strip() and row.width() > 4:
                    canvas.text(row.adjusted(0, 0, -3, 0), text, getattr(theme, ink), card.style)
    above = card.lines.start - card.span.start
    paint_thumb(canvas, card.rect, range(above, above + len(card.lines)), len(card.span))


@lru_cache(maxsize=32)
def _coloured(listing: Listing) -> list[list[tuple[str, str]]]:
    """Each line as runs of text, with the name of each run's colour in the theme."""
    if len(listing.lines) > _MOST_LINES_COLOURED or listing.language == "Pseudocode":
        return [[(shown(line), "text")] for line in listing.lines]
    from pygments.lexers import get_lexer_by_name  # slow to load, and the welcome has no code

    lexer = get_lexer_by_name(listing.language, stripnl=False, tabsize=4)
    lines: list[list[tuple[str, str]]] = [[]]
    for token, text in lexer.get_tokens(listing.text):
        ink = ink_of(token)
        for number, part in enumerate(text.split("\n")):
            if number:
                lines.append([])
            if lines[-1] and lines[-1][-1][1] == ink:
                part = lines[-1].pop()[0] + part
            lines[-1].append((part, ink))
    return lines
