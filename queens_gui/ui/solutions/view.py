"""The Solutions view: every solution as a small board, and the chosen one large."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent

from queens_gui.drawing.board import paint_board
from queens_gui.drawing.canvas import Canvas, inset
from queens_gui.drawing.thumbnails import paint_family
from queens_gui.errors import InputError
from queens_gui.i18n import tr, trn
from queens_gui.search.catalogue import FUNDAMENTAL_LIMIT, SOLUTION_CAP, Catalogue, Entry
from queens_gui.search.run import Run
from queens_gui.search.work import Progress
from queens_gui.tutor.families import about_family
from queens_gui.tutor.lessons.lesson import Stop
from queens_gui.tutor.scene import Board, Scene
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.painted_widget import PaintedWidget, announce
from queens_gui.ui.common.progress_line import ProgressLine
from queens_gui.ui.common.widgets import ENTER_KEYS, Button, CommandButton, column, label, row
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.view import View
from queens_gui.ui.solutions.grid import SolutionGrid

_LEAST_PORTRAIT = 170


class SolutionPreview(PaintedWidget[None]):
    """The chosen solution, or its whole family."""

    board: Board | None = None
    with_family = False

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        if self.board is None:
            return
        if self.with_family:
            columns = tuple(col for _, col in sorted(self.board.queens))
            height = rect.width() / 2 + 74
            if rect.height() - height < _LEAST_PORTRAIT:  # the family has that board too
                paint_family(canvas, inset(rect, 4), columns)
                return
            rect = rect.adjusted(0, 0, 0, -height)
            paint_family(canvas, QRectF(4, rect.bottom(), rect.width() - 8, height), columns)
        # The pane's room for a heading and a legend is not needed here.
        pane = rect.adjusted(0, -14, -14, 26)
        paint_board(canvas, pane, Scene(0, "", board=self.board))


class SolutionsView(View):
    """The grid of solutions, and the chosen one beside it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._awaited: Stop | None = None
        """A lesson's stop whose board has not been found yet."""
        self._catalogues: dict[bool, Catalogue] = {}
        self._fill = Job(session.jobs)
        self.grid, self._preview = (
            SolutionGrid(session),
            SolutionPreview(session, tr("The chosen solution")),
        )
        self._preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title, self.name = label(look="title"), label(look="title")
        self.columns, self.why = label(look="code", wrap=True), label(wrap=True)
        self.progress = ProgressLine(session, self._fill.cancel)
        self._more = Button(session, tr("Find more"), self._start_filling, "small")
        symmetry = CommandButton(session, "symmetry", tr("Up to symmetry"))
        self._buttons = (
            symmetry,
            CommandButton(session, "watch-found", look="strong"),
            CommandButton(session, "copy"),
        )
        left = column(
            row(self.title, None, self.progress, self._more, symmetry, margins=(7, 0), gap=12),
            (row(self.grid, self.grid.bar, gap=0), 1),
        )
        right = column(
            self.name, self.columns, (self._preview, 1), self.why, row(*self._buttons[1:], None)
        )
        self._halves = row((left, 8), (right, 5), margins=(14, 12), gap=18)
        self.setLayout(self._halves)
        self.grid.chosen.connect(self.grid.choose)
        self.grid.fetched.connect(self._show_chosen)
        self.grid.opened.connect(self.watch_chosen)
        session.run_changed.connect(self._open)
        session.preferences.changed.connect(session.updates.slot(self, self._show_chosen))
        session.jobs.changed.connect(self._follow)
        session.mode_changed.connect(self._show_buttons)
        self._show_buttons()

    @property
    def chosen(self) -> Entry | None:
        return self.grid.entries.get(self.grid.place)

    @property
    def board(self) -> Board | None:
        if self.chosen is None:
            return None
        columns = self.chosen.columns
        return Board(len(columns), frozenset(enumerate(columns)), self.session.settings.labels)

    @property
    def can_group(self) -> bool:
        return self.session.run.size <= FUNDAMENTAL_LIMIT

    def set_grouped(self, grouped: bool) -> None:
        self.grouped = grouped
        self._open()

    def watch_chosen(self) -> None:
        if entry := self.chosen:
            self.session.open(Run(size=len(entry.columns)))
            self.session.views.open("watch")
            self.session.player.solution(entry.number)

    def ask_number(self) -> None:
        known = self.grid.known
        number = dialogs.ask_number(self, tr("Show number (1 to {last:,}):", last=known))
        if number is not None:
            if not 1 <= number <= known:
                raise InputError(
                    tr(
                        "There is no number {number:,} here. Choose from 1 to {last:,}.",
                        number=number,
                        last=known,
                    )
                )
            self.grid.choose(number - 1)

    def capture(self, stop: Stop) -> Stop:
        return stop._replace(grouped=self.grouped, chosen=self.grid.place + 1)

    def restore(self, stop: Stop) -> bool:
        self.set_grouped(stop.grouped)
        self._awaited = stop
        self._follow()
        return True

    def deactivate(self) -> None:
        self._awaited = None

    def turn_page(self, by: int) -> None:
        self.grid.choose(self.grid.place + by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        grid, keys = self.grid, Qt.Key
        moves: dict[int, int] = {
            keys.Key_Left: -1,
            keys.Key_Right: 1,
            keys.Key_Up: -grid.across,
            keys.Key_Down: grid.across,
            keys.Key_Home: -grid.known,
            keys.Key_End: grid.known,
        }
        if event.key() in moves:
            self.turn_page(moves[event.key()])
        elif event.key() in ENTER_KEYS:
            self.watch_chosen()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._open()

    def hideEvent(self, event: QHideEvent) -> None:
        self._fill.cancel()

    def _show_buttons(self) -> None:
        for button in self._buttons:
            button.setHidden(self.session.minimal)

    def _open(self) -> None:
        """Show the catalogue for the present size, and go on filling it."""
        timeline, shown = self.session.method.backtracking_timeline, self.grid.catalogue
        if not self.isVisible():
            return
        if shown is None or shown.size != timeline.size:
            kinds = (False, True) if self.can_group else (False,)
            self._catalogues = {k: Catalogue(timeline, k) for k in kinds}
        self.grouped &= self.can_group
        self._halves.setStretch(1, 9 if self.grouped else 5)  # a family needs the room
        if self.grid.catalogue is not self._catalogues[self.grouped]:
            self.grid.show_catalogue(self._catalogues[self.grouped])
        self._start_filling()
        self._show_chosen()

    def _start_filling(self) -> None:
        catalogue = self._catalogues[self.grouped]
        if catalogue.complete:
            self._fill.cancel()
        else:
            self._fill.start(catalogue.fill(), lambda _: self._follow(), in_thread=True)
        self._follow()

    def _follow(self) -> None:
        catalogue = self.grid.catalogue
        if catalogue is None or not self.isVisible():
            return
        complete = catalogue.complete  # read first: once it is true, the count is final
        known = catalogue.known
        self.title.setText(_title(catalogue.size, known, self.grouped, complete))
        progress = self._fill.progress
        self.progress.setVisible(self._fill.slow)
        self.progress.report(tr("Searching"), progress if progress.total else Progress(0))
        self._more.setVisible(not (complete or self._fill.running or known == SOLUTION_CAP))
        self.grid.refresh()
        if (stop := self._awaited) and stop.size == catalogue.size and known >= stop.chosen:
            self._awaited = None  # first, since choosing starts jobs, which call this again
            self.grid.choose(stop.chosen - 1)

    def _show_chosen(self) -> None:
        entry, place = self.chosen, self.grid.place + 1
        name = tr("Solution {number:,}", number=entry.number) if entry else ""
        if entry and self.grouped:
            name = tr(
                "Family {place:,}, from solution {number:,}", place=place, number=entry.number
            )
        columns = str(list(entry.columns)) if entry else ""
        if name != self.name.text():
            announce(self.grid, f"{name} {columns}")
        self.name.setText(name)
        self.columns.setText(columns)
        self.why.setText(about_family(entry.columns) if entry and self.grouped else "")
        self._preview.board, self._preview.with_family = self.board, self.grouped
        self._preview.setAccessibleDescription(f"{name} {columns}")
        self._preview.update()
        self.changed.emit()


def _title(size: int, known: int, grouped: bool, complete: bool) -> str:
    board = f"{size} × {size}"
    if not known and complete:
        # Translators: Here and below, {board} is a size such as "8 × 8".
        return tr("No solution for {board}: every way was tried", board=board)
    if not known:
        return tr("Searching {board}", board=board)
    if grouped and complete:
        return trn(
            "{count:,} family for {board}", "{count:,} families for {board}", known, board=board
        )
    if grouped:
        return trn("{count:,} family so far", "{count:,} families so far", known)
    if complete:
        return trn(
            "{count:,} solution for {board}", "{count:,} solutions for {board}", known, board=board
        )
    return trn("{count:,} solution so far", "{count:,} solutions so far", known)
