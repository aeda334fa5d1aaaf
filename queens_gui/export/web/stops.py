"""Each stop as the page's script takes it: its frames, and a verdict for every answer."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QSizeF

from queens_gui.drawing.theme import Theme
from queens_gui.errors import InputError
from queens_gui.export.figures import Figure, narrow_figures, wide_figure
from queens_gui.export.markup import html_of
from queens_gui.export.storyboard import StopScenes, Storyboard
from queens_gui.export.threads import Monitor
from queens_gui.export.web.pictures import PictureStore
from queens_gui.export.web.svg import box_of, svg_pieces
from queens_gui.export.web.targets import targets_in
from queens_gui.i18n import joined, tr
from queens_gui.search.work import Progress
from queens_gui.tutor.predict.questions import Answer
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.wording import about_board

MOST_BYTES = 10_000_000
_MOST_REFUTED = 100
"""With more answers than this to choose from, a wrong one is told why, but not shown."""
_BESIDE_NOTES, _ALONE = QSizeF(900, 520), QSizeF(1360, 480)

_NUMBER_IS = {"low": tr("It is more than that."), "high": tr("It is less than that."), "other": ""}
"""By how a wrong number compares with the right ones."""

Json = dict[str, Any]


class StopWriter:
    """Describes the stops of one storyboard, and paints their pictures into `pictures`."""

    def __init__(self, storyboard: Storyboard, theme: Theme, monitor: Monitor) -> None:
        self.pictures = PictureStore()
        self._theme, self._monitor = theme, monitor
        self._size = _BESIDE_NOTES if storyboard.is_lesson else _ALONE
        self._done, self._total = 0, sum(len(shown.scenes) for shown in storyboard.stops)

    def describe(self, shown: StopScenes) -> Json:
        wide = wide_figure(shown, self._size)
        layouts = [] if wide.rect.isEmpty() else [wide], narrow_figures(shown)
        frames = []
        for scene in shown.answered:
            frames.append(self._frame(shown, layouts, scene))
            self._count()
        return {"frames": frames} | (self._question(shown, layouts) if shown.asks else {})

    def _question(self, shown: StopScenes, layouts: Sequence[list[Figure]]) -> Json:
        """The choices come first among the answers, in the order of their buttons."""
        question, posed = shown.question, shown.posed
        answers: list[Answer] = list(question.choices.values()) if question else []
        for figure in (figure for figures in layouts for figure in figures):
            answers += [given for given, *_ in targets_in(shown, figure, posed)]
        numbers = {given: number for number, given in enumerate(dict.fromkeys(answers))}

        def verdict(given: Answer) -> Json:
            assert question is not None
            if question.is_right(given):
                return {"right": True}
            refuted = shown.muted(question.refuted(shown.scenes[0], given))
            drawn = len(numbers) <= _MOST_REFUTED and refuted != posed
            return {
                "verdict": _not_quite(question.reason(given)),
                "frame": self._frame(shown, layouts, refuted, numbers) if drawn else None,
            }

        described = {
            "posed": self._frame(shown, layouts, posed, numbers),
            "answers": [verdict(given) for given in numbers],
            "right": html_of(tr("**Right.** {answer}", answer=shown.answer_text)),
            "shown": html_of(shown.labelled_answer),
        }
        if shown.stop.ask == "number":
            hint = shown.stop.hint
            wrong = {way: _not_quite(joined(words, hint)) for way, words in _NUMBER_IS.items()}
            described["number"] = wrong | {"right": list(map(str, shown.stop.right))}
        return described

    def _frame(
        self,
        shown: StopScenes,
        layouts: Sequence[list[Figure]],
        scene: Scene,
        answers: dict[Answer, int] | None = None,
    ) -> Json:
        """A scene's words, and its picture for a wide screen and for a narrow one."""
        counters = (each for each in scene.counters if each.good or scene.all_counters)
        wide, narrow = (
            self.pictures.add(
                piece for figure in figures for piece in self._svg(shown, figure, scene, answers)
            )
            for figures in layouts
        )
        return {
            "wide": wide,
            "narrow": narrow,
            "step": tr("Step {step:,}", step=scene.step),
            "sentence": scene.sentence,
            "remark": scene.remark,
            "caution": scene.caution,
            "tone": scene.tone,
            "counters": "\n".join(map(str, counters)),
        }

    def _svg(
        self, shown: StopScenes, figure: Figure, scene: Scene, answers: dict[Answer, int] | None
    ) -> Iterator[str]:
        panes = " ".join(figure.places(scene))
        label = escape(about_board(scene.board) if scene.board and "board" in panes else "")
        yield f'<svg viewBox="{box_of(figure.rect)}" role="group" aria-label="{label}"'
        yield f' class="{panes}" style="--width: {figure.rect.width():.0f}px">'
        yield from svg_pieces(
            figure.rect, lambda canvas: figure.paint(canvas, scene), self._theme, self._monitor
        )
        for given, rect, name in targets_in(shown, figure, scene):
            if answers and given in answers:
                x, y, width, height = box_of(rect).split()
                yield (
                    f'<rect class="target" x="{x}" y="{y}" width="{width}" height="{height}" '
                    f'rx="4" role="button" tabindex="-1" aria-label="{escape(name)}" '
                    f'data-answer="{answers[given]}"/>'
                )
        yield "</svg>"

    def _count(self) -> None:
        """Report a scene as done, and refuse a page that is growing too large."""
        self._done += 1
        self._monitor.progress = Progress(self._done, self._total, "pictures")
        if self.pictures.size > MOST_BYTES:
            raise too_large(self.pictures.size * self._total / self._done)


def too_large(size: float) -> InputError:
    return InputError(
        tr(
            "The page would take about {size:,.0f} MB, and the limit is "
            "{most:g} MB. Choose fewer steps, or fewer panes.",
            size=size / 1e6,
            most=MOST_BYTES / 1e6,
        )
    )


def _not_quite(reason: str) -> str:
    return html_of(tr("**Not quite.** {reason} Try again.", reason=reason.strip()))
