"""The By hand view: place the queens yourself, with hints."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent

from queens_gui.drawing.caption import paint_caption
from queens_gui.i18n import tr
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.rules import Square
from queens_gui.search.run import Run
from queens_gui.search.work import run_briefly
from queens_gui.tutor.by_hand.attempt import Attempt, History
from queens_gui.tutor.by_hand.feedback import SolutionRank, describe, rank_of
from queens_gui.tutor.by_hand.hints import Advice, Hint, advise
from queens_gui.tutor.by_hand.parsed_boards import ParsedBoards, parse_boards
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.scene import Board
from queens_gui.tutor.verification import text_of
from queens_gui.ui.by_hand.board import EditableBoard
from queens_gui.ui.by_hand.panel import HintPanel
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.painted_widget import ARROWS, announce
from queens_gui.ui.common.widgets import ENTER_KEYS, CommandButton
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.view import View
from queens_gui.ui.stage.panes.pane import TextPane
from queens_gui.ui.stage.player import PlayerHook

_MARGIN, _CAPTION = 14, 84
_NARROWEST_PANEL, _WIDEST_PANEL = 340, 460
_AT_ONCE = 0.03
"""Seconds for which a text is read on the spot, so that most refusals reach the caller."""


class ByHandView(View):
    """A board to edit, with its hints beside it and what it amounts to under it."""

    takes_paste = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.history = History(Attempt(session.run.size))
        self.hints: tuple[Hint, ...] = ()
        """Those given so far for this board."""
        self._advice: Advice | None = None
        self._rank: SolutionRank | None = None
        self._labels = session.settings.labels
        self._search_job, self._parse_job = Job(session.jobs), Job(session.jobs)
        self.pane, self.panel = EditableBoard(session), HintPanel(session)
        self.caption = TextPane(
            session, tr("Your board in words"), paint_caption, lambda s: f"{s.sentence} {s.remark}"
        )
        self._hint = CommandButton(session, "hint", tr("Hint"), "strong")
        """All that a lesson's stop shows of the panel. Its hints go in the caption."""
        for part in (self.pane, self.panel, self.caption, self._hint):
            part.setParent(self)
        self.pane.moved.connect(self._move)
        session.run_changed.connect(self._follow_size)
        session.preferences.changed.connect(self._follow_settings)
        self._show_soon = session.updates.slot(self, self._show)
        session.mode_changed.connect(self._show_soon)
        for signal in (session.resized, session.mode_changed):
            signal.connect(session.updates.slot(self, self._arrange))
        self._show()

    @property
    def attempt(self) -> Attempt:
        return self.history.present

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def board(self) -> Board | None:
        return self.pane.scene.board

    @property
    def solved(self) -> bool:
        return self.board is not None and self.board.solved

    @property
    def has_hint(self) -> bool:
        return not self.solved and (self._advice is None or self.hints != self._advice)

    @property
    def can_undo(self) -> bool:
        return bool(self.history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.history.future)

    def set_position(self, position: Position) -> None:
        """Show a position. The board that was there can be had back with Undo."""
        self._change(Attempt.given(position))

    def capture(self, stop: Stop) -> Stop:
        return stop._replace(queens=tuple(sorted(self.position.queens)))

    def restore(self, stop: Stop) -> bool:
        self.set_position(Position(stop.size, frozenset(stop.queens)))
        return True

    def set_hook(self, hook: PlayerHook) -> None:
        super().set_hook(hook)
        self._show()

    def open_file(self, path: Path) -> None:
        self._read(tr("Read from {name}", name=path.name), text_of(path))

    def paste(self) -> None:
        self._read(tr("Read from the pasted text"), QGuiApplication.clipboard().text())

    def undo(self) -> None:
        self.history.undo()
        self._follow_history()

    def redo(self) -> None:
        self.history.redo()
        self._follow_history()

    def clear(self) -> None:
        self._change(Attempt(self.attempt.size))

    def hint(self) -> None:
        if self._advice:
            self._give_hint(self._advice)
        elif not self._search_job.running:
            work = advise(self.attempt.size, self.attempt.queens, self._labels)
            self._search_job.start(work, self._give_hint, tr("Looking for a hint"))

    def finish(self) -> None:
        """Play backtracking from these queens, in the Watch view. The board here stays."""
        if self.position.status == "conflict":
            self.session.notify(tr("The search never moves your queens, so first end the attacks."))
            return
        self.session.open(Run(size=self.attempt.size, pinned=tuple(sorted(self.attempt.queens))))
        self.session.views.open("watch")
        self.session.player.play()

    def has_board(self, by: int) -> bool:
        parsed = self.attempt.parsed
        return parsed is not None and 0 <= self.attempt.place + by < len(parsed.boards)

    def show_next(self, by: int) -> None:
        """Go to another board of the same text."""
        parsed, place = self.attempt.parsed, self.attempt.place + by
        if parsed and self.has_board(by):
            board = Attempt.given(parsed.boards[place][1].position, parsed, place)
            self._change(board, instead=self.attempt.untouched)

    def show_next_faulty(self) -> None:
        if parsed := self.attempt.parsed:
            self.show_next(parsed.next_faulty(self.attempt.place) - self.attempt.place)

    def turn_page(self, by: int) -> None:
        if self.has_board(+1) or self.has_board(-1):
            self.show_next(by)
        elif by > 0 and self.has_hint:
            self.hint()
        elif by < 0:
            self.hints = self.hints[:-1]
            self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand the board its keys without its first being tabbed to."""
        wakes = event.key() in (*ARROWS, *ENTER_KEYS, Qt.Key.Key_Space)
        if wakes and self.hasFocus():
            self.pane.setFocus()
            self.pane.point_at(self.attempt.queens[-1] if self.attempt.queens else (0, 0))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Make the board as large as it can be, with the panel beside it and the caption below."""
        session = self.session
        scale = min(session.look.scale, self.height() / 400, self.width() / 700)
        self.pane.fixed_scale = self.caption.fixed_scale = scale
        margin, foot = round(_MARGIN * scale), round(_CAPTION * scale)
        width, height = self.width() - 2 * margin, self.height() - foot - margin
        self.caption.setGeometry(margin, height, width, foot)
        self.panel.setHidden(session.minimal)
        if session.minimal:
            self._hint.adjustSize()
            board = min(height - round(44 * scale), width - 2 * self._hint.width())
            self.pane.setGeometry((self.width() - board) // 2, 0, board, height)
            self._hint.move(self.width() - margin - self._hint.width(), round(40 * scale))
            return
        least = max(
            round(
                _NARROWEST_PANEL * session.look.bar_scale * (0.85 if session.look.presenting else 1)
            ),
            self.panel.minimumSizeHint().width(),
        )
        board = min(height - round(44 * scale), width - least - 2 * margin)
        panel = max(
            least, min(width - board - 2 * margin, round(_WIDEST_PANEL * session.look.bar_scale))
        )
        left = (self.width() - board - 2 * margin - panel) // 2
        top = margin if session.look.presenting else round(40 * scale)
        self.pane.setGeometry(left, 0, board, height)
        self.panel.setGeometry(left + board + 2 * margin, top, panel, height - top - margin)

    def _move(self, source: Square | None, target: Square | None) -> None:
        if self.hook.takes_click("board", target or source):
            return
        self.attempt.effort.tries += target is not None
        self._change(self.attempt.moved(source, target))

    def _read(self, title: str, text: str) -> None:
        self._parse_job.cancel()
        work = run_briefly(parse_boards(title, text, self.attempt.size), _AT_ONCE)
        self._parse_job.start(work, self._show_parsed, tr("Reading the boards"))

    def _show_parsed(self, parsed: ParsedBoards) -> None:
        self._change(Attempt.given(parsed.boards[0][1].position, parsed))
        self.session.views.open("by-hand")
        announce(self, self.panel.reading.words.text())

    def _give_hint(self, advice: Advice) -> None:
        self._advice, self.hints = advice, advice[: len(self.hints) + 1]
        self.attempt.effort.hints += 1
        self._show()
        announce(self, self.hints[-1].sentence)

    def _show_rank(self, rank: SolutionRank) -> None:
        self._rank = rank
        self._show()

    def _follow_size(self) -> None:
        now = self.attempt
        if now.size != self.session.run.size:
            self._change(Attempt(self.session.run.size), now.untouched and not now.queens)

    def _follow_settings(self) -> None:
        if self._labels != self.session.settings.labels:  # the hints name squares the old way
            self._labels, self._advice, self.hints = self.session.settings.labels, None, ()
            if not self.solved:
                self._search_job.cancel()
        self._show_soon()

    def _change(self, attempt: Attempt, instead: bool = False) -> None:
        self.history.add(attempt, instead)
        self._follow_history()

    def _follow_history(self) -> None:
        """Show the present board, and drop all that was worked out for the last."""
        self._search_job.cancel()
        self._advice, self._rank, self.hints = None, None, ()
        size = self.attempt.size
        if size != self.session.run.size:
            self.session.resize_board(size)
        self._show()
        if self.solved:
            work = rank_of(self.position, self.session.method.backtracking_timeline)
            self._search_job.start(
                work, self._show_rank, tr("Comparing with the search"), in_thread=True
            )

    def _show(self) -> None:
        # The first hint could only box queens that attack, and those are boxed already.
        boxed = tuple(square for hint in self.hints[1:] for square in hint.squares)
        scene = describe(self.attempt, self.session.settings.options, boxed, self._rank)
        if self.session.minimal and self.hints:
            scene = scene._replace(sentence=self.hints[-1].sentence, remark="", tone="info")
        scene = self.hook.adjust_scene(scene)
        self._hint.setVisible(self.session.minimal and not scene.asking)
        self.caption.setVisible(bool(scene.sentence))
        if scene.sentence != self.caption.scene.sentence and self.isVisible():
            announce(self.caption, f"{scene.sentence} {scene.remark}")
        for pane in (self.pane, self.caption):
            pane.show_scene(scene)
            pane.setAccessibleDescription(pane.spoken())
        self.panel.follow(self.attempt, self.hints)
        self.changed.emit()
