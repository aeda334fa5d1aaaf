"""The call stack: each call beside its row when they line up, otherwise a scrolling list."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from queens_gui.drawing.canvas import Canvas, Transition, around, between, fitted, inset, text_width
from queens_gui.drawing.recursion_layout import LevelWindow
from queens_gui.drawing.rows import HEAD, Rows, lined_up, paint_band
from queens_gui.drawing.shapes import paint_icon
from queens_gui.drawing.theme import TextStyle
from queens_gui.i18n import fill, tr, trn
from queens_gui.tutor.scene import GAP, Call, Scene

_MARGIN = 12
_PITCH = 46
_NOTE = 20
_TWO_LINES = 28
_ROOMY = 36
"""On a lower card, such as the base case's, the look alone says that a call runs or returns."""
_BEFORE_GAP = 10
_ARRIVED = 0.75
"""The fraction of a transition by which the cards are in their places."""


def call_cards(rect: QRectF, scene: Scene, scroll: int = 0) -> dict[int, QRectF]:
    """The rectangle of each call in sight, by its depth. `scroll` counts up from the innermost."""
    if scene.board and lined_up(scene):
        rows = Rows(rect, scene.board.size)
        return {depth: _card(rows.strip(call.row or 0)) for depth, call in enumerate(scene.calls)}
    if levels := _levels(rect, scene, scroll):
        top = scene.calls[0].row or 0
        seen = range(max(levels.first, top), min(levels.end, top + len(scene.calls)))
        return {level - top: _card(levels.strip(level)) for level in seen}
    pitch = min(60, max(22, Rows(rect, scene.board.size).height)) if scene.board else _PITCH
    room = max(1, int((rect.height() - HEAD - _NOTE) / pitch))
    first = max(0, len(scene.calls) - room - max(0, scroll))
    return {
        depth: _card(QRectF(rect.x(), rect.y() + HEAD + place * pitch, rect.width(), pitch))
        for place, depth in enumerate(range(first, min(first + room, len(scene.calls))))
    }


def _levels(rect: QRectF, scene: Scene, scroll: int) -> LevelWindow | None:
    """The levels of a call tree, if the calls stand beside them."""
    if not (scene.recursion and scene.recursion.path):
        return None
    levels = LevelWindow.of(rect, scene.recursion)
    up = min(levels.first, max(0, scroll))
    return levels._replace(first=levels.first - up, end=levels.end - up)


def moving_cards(
    rect: QRectF, transition: Transition, scroll: int = 0
) -> Iterator[tuple[Call, QRectF, float]]:
    """Each card with its place and opacity, from the innermost, which lies under the others.

    A new call slides out from under its caller. One that returns slides back, and only then
    does the caller run again.
    """
    old, new, done = transition.previous, transition.current, transition.phase(0, _ARRIVED)
    after = call_cards(rect, new, scroll)
    if done == 1:
        yield from ((new.calls[depth], after[depth], 1) for depth in reversed(after))
        return
    before, returning = call_cards(rect, old, scroll), len(new.calls) < len(old.calls)
    for depth in sorted(before | after, reverse=True):
        card = after.get(depth) or before[depth]
        start, end = (cards.get(depth) or cards.get(depth - 1) for cards in (before, after))
        centre = between((start or card).center(), (end or card).center(), done)
        call = (old if depth in before and (returning or depth not in after) else new).calls[depth]
        opacity = 1 if start and end else done if end else 1 - done
        yield call, around(centre, card.width(), card.height()), opacity


def paint_calls(
    canvas: Canvas,
    rect: QRectF,
    scene: Scene,
    transition: Transition | None = None,
    scroll: int = 0,
) -> None:
    transition = transition or Transition.still(scene)
    theme, scene = canvas.theme, transition.current
    paint_band(canvas, rect, scene)
    levels = _levels(rect, scene, scroll)
    if levels and (level := scene.calls[-1].row or 0) < levels.end:
        canvas.fill(levels.strip(level), theme.accent_soft)
    canvas.heading(inset(rect, _MARGIN, 0), tr("Calls"))
    if scene.base_case and scene.board and lined_up(scene):
        place = _card(Rows(rect, scene.board.size).strip(scene.board.size))
        canvas.stamp(scene.base_case, place, partial(_paint_base_case, scene.base_case))

    cards = call_cards(rect, scene, scroll)
    for call, card, opacity in moving_cards(rect, transition, scroll):
        if scene.asking:  # it would give the next call away
            call = call._replace(waits_in="")
        canvas.painter.setOpacity(opacity)
        canvas.stamp(call, card, partial(_paint_call, call=call))
    canvas.painter.setOpacity(1)

    if cards:
        note = QRectF(rect.x() + _MARGIN, rect.y() + HEAD - _NOTE, rect.width() - _MARGIN, _NOTE)
        if above := min(cards):
            words = trn("{count:,} more above", "{count:,} more above", above)
            canvas.text(note, words, theme.quiet, TextStyle(11))
        if below := len(scene.calls) - 1 - max(cards):
            note.moveBottom(rect.bottom())
            words = trn("{count:,} more below", "{count:,} more below", below)
            canvas.text(note, words, theme.quiet, TextStyle(11))


def _card(strip: QRectF) -> QRectF:
    height = min(54, strip.height() - min(6, strip.height() * 0.1))
    return around(strip.center(), strip.width() - 2 * _MARGIN, height)


def _paint_base_case(words: str, canvas: Canvas, place: QRectF) -> None:
    canvas.box(place, None, canvas.theme.faint, dashed=True)
    style = fitted(words, TextStyle(12), place.width() - 8)
    canvas.text(place, words, canvas.theme.quiet, style, "center")


def _paint_call(canvas: Canvas, card: QRectF, call: Call) -> None:
    theme = canvas.theme
    back, edge, ink, quiet = {
        "waiting": (theme.card, theme.edge, theme.text, theme.quiet),
        "running": (theme.accent, None, theme.on_accent, theme.on_accent),
        "returning": (theme.back_soft, theme.back, theme.back, theme.back),
    }["waiting" if call.state == "unsaid" else call.state]
    live = call.state in ("running", "returning")
    canvas.box(card, back, edge, radius=min(7, card.height() / 4), width=1.6 if live else 1)
    room = inset(card, 9 if card.height() >= _TWO_LINES else 5, 0)
    if call.state == "returning":
        side = min(15, card.height() - 2)
        arrow = around(QPointF(room.right() - side / 2, room.center().y()), side)
        paint_icon(canvas, arrow, "back", ink)
        room.setRight(arrow.left() - 2)

    titles = call.title, *call.shorter
    if card.height() >= _TWO_LINES:
        style = TextStyle(13, live, True)
        title = _fitting(titles, style._replace(size=11), room.width())
        alone = live and card.height() < _ROOMY and not (call.variables or call.result)
        detail = "" if alone else _detail(call, room.width())
        rise = 0 if alone else min(9.5, card.height() * 0.2)
        upper = around(room.center() - QPointF(0, rise), room.width(), 16)
        lower = upper.translated(0, min(19, card.height() * 0.4))
        canvas.text(upper, title, ink, fitted(title, style, room.width(), 9))
        canvas.text(lower, detail, quiet, fitted(detail, TextStyle(12), room.width(), 10))
    else:
        detail = call.variables or (call.doing if card.height() >= 24 else "")
        size = min(12, max(8, int(card.height() * 0.8)))
        free = room.width() - text_width(detail, TextStyle(8))
        title = _fitting(titles, TextStyle(9, live, True), free)
        # One size for every card, unless this one's words are longer than usual.
        longest = "0" * max(20, len(title + detail) - 1)
        style = fitted(longest, TextStyle(size, live, True), card.width() - 10, 8)
        plain = TextStyle(style.size)
        canvas.text(room, detail, quiet, plain, "right")
        canvas.text(room.adjusted(0, 0, -text_width(detail, plain), 0), title, ink, style)


def _detail(call: Call, width: float) -> str:
    """A card's second line. A long expression loses its beginning before it loses its gap."""
    if not call.waits_in or call.state != "waiting":
        both = ", ".join(filter(None, (call.variables, call.doing)))
        alone = call.doing if call.result else call.variables or call.doing
        return _fitting([both, alone], TextStyle(10), width)
    cut = call.waits_in.find(GAP) - _BEFORE_GAP
    # Translators: on a call's narrow card. The expression has a gap for a result: "2 + ▢".
    waits = partial(fill, tr("waits in {expression}"))
    whole, end = waits(expression=call.waits_in), waits(expression=f"…{call.waits_in[cut:]}")
    forms = [f"{call.variables}, {whole}", whole] if call.variables else [whole]
    if cut > 0:
        forms.append(end)
    return _fitting(forms, TextStyle(11), width)


def _fitting(texts: Sequence[str], style: TextStyle, width: float) -> str:
    """The first of some texts that fits, or else the last."""
    return next((text for text in texts if text_width(text, style) <= width), texts[-1])
