"""Exporting what the window shows: the dialogs that come first, and the job that writes it."""

import re
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QButtonGroup, QDialog, QLineEdit

from queens_gui.errors import InputError
from queens_gui.export.handouts import FORMATS, HANDOUTS, RANGES, export
from queens_gui.export.moments import USUAL_SLIDES, USUAL_STOPS, stops
from queens_gui.export.request import ExportRequest, LessonRequest
from queens_gui.i18n import in_series, number, tr, trn
from queens_gui.search.run import Run
from queens_gui.search.work import Work
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.methods.backtracking import Backtracking
from queens_gui.tutor.scene import Scene
from queens_gui.tutor.story import Detail
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.jobs import Job
from queens_gui.ui.common.widgets import Button, column, label, row
from queens_gui.ui.shell.session import Session

_LETTER_REGIONS = ("US", "CA", "MX", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "PR", "SV", "VE")
"""Where the usual paper is Letter."""


def ask_and_export(session: Session, what: str) -> None:
    """Ask for whatever the window cannot tell, and then write the handout between frames."""
    if player := session.views.current.player:
        player.pause()
    request: ExportRequest | None = _current_request(session, what)
    if request and what in RANGES:
        request = RangeDialog(session, what, request).ask()
    if request is None:
        return
    if isinstance(request.story, ProgramStory):
        subject = Path(request.story.title).stem
    else:
        board = request.scene and request.scene.board
        subject = f"queens-{board.size if board else request.size}"
    if what == "worksheet":
        _save_worksheet(session, request, f"{subject}-{what}")
    else:
        _save(session, what, request, f"{subject}-{what}")


def export_lesson(session: Session, what: str, lesson: Lesson, may_run: bool) -> None:
    """Write a lesson as a "page" or as "slides". `may_run` is the user's word on its own code."""
    request = LessonRequest(lesson, session.look.theme, session.settings.language, may_run)
    _save(session, what, request, "-".join(re.findall(r"\w+", lesson.name.lower()))[:60] or what)


def _save(session: Session, what: str, request: ExportRequest | LessonRequest, name: str) -> None:
    if path := _ask_for_file(session, what, HANDOUTS[what].title, name):
        _start(session, export(what, request, path), [path])


def _save_worksheet(session: Session, request: ExportRequest, name: str) -> None:
    """The key gets a file of its own, or none: a class must not find it in theirs."""
    from queens_gui.export.worksheet import export_apart  # slow to load, like the other writers

    if not (path := _ask_for_file(session, "worksheet", HANDOUTS["worksheet"].title, name)):
        return
    is_key = {path: False}
    # Translators: The name of the file of a worksheet's answer key.
    key_name = tr("{name}-key", name=path.stem) + path.suffix
    if key := _ask_for_file(session, "worksheet", tr("Export its answer key"), key_name):
        is_key.setdefault(key, True)
    _start(session, export_apart(request, is_key), list(is_key))


def _ask_for_file(session: Session, what: str, title: str, name: str) -> Path | None:
    kinds = {ending: FORMATS[ending] for ending in HANDOUTS[what].formats}
    return dialogs.file_to_save(session, title, name, kinds)


def _start(session: Session, writing: Work[None], files: list[Path]) -> None:
    names = [file.name for file in files]
    saved = tr("Saved {name}.", name=in_series(names))
    job = Job(session.jobs, tr("{file} is still being exported.", file=names[0]))
    job.start(writing, lambda _: session.notify(saved), tr("Exporting {file}", file=names[0]))


def _current_request(session: Session, what: str) -> ExportRequest:
    view, now = session.views.current, session.settings
    player = view.player if view.stage else None
    region = QLocale.territoryToCode(QLocale().territory())
    request = ExportRequest(
        player.story if player else Backtracking(Run(size=session.run.size)),
        player.moment.step if player else None,
        detail=now.detail,
        options=now.options,
        theme=session.look.theme,
        panes=now.panes,
        speed=now.speed,
        motion=not now.reduced_motion,
        fundamental=view.grouped,
        paper="letter" if region in _LETTER_REGIONS else "a4",
    )
    if view.stage and (what == "view" or isinstance(request.story, ProgramStory)):
        request = request._replace(panes=view.stage.shown)
    if what == "board":
        on_show = player.scene if player else Scene(0, "")
        board = Scene(0, "", board=view.board, table=on_show.table, caution=on_show.caution)
        return request._replace(scene=board)
    if player and what == "view":  # with whatever Predict or a lesson has put into it
        return request._replace(scene=player.scene)
    if what == "worksheet" and isinstance(request.story, ProgramStory):
        return request._replace(step=None)  # the middle of a program is no place to start a trace
    if what == "worksheet" and request.story.run and not request.story.run.is_plain:
        return request._replace(story=Backtracking(Run(size=session.run.size)), step=None)
    if player and (player.moment.step == 0 if what == "tree" else player.at_end):
        return request._replace(step=None)  # no tree has grown yet, or no step is left: the usual
    return request


class RangeDialog(QDialog):
    """Asks from which step to which, and says as one types how long the handout would be."""

    def __init__(self, session: Session, what: str, request: ExportRequest) -> None:
        super().__init__(session.window)
        self.setWindowTitle(HANDOUTS[what].title)
        self._request, self._job = request, Job(session.jobs)
        self._is_slides = what == "slides"
        self.first = QLineEdit(number(request.step or 0))
        self.last = QLineEdit(placeholderText=tr("as far as is usual"))
        self.first.setAccessibleName(tr("From step"))
        self.last.setAccessibleName(tr("To step"))
        self.outcome = label(look="quiet", wrap=True)
        self.outcome.setMinimumHeight(3 * self.fontMetrics().height())
        self._details = QButtonGroup(self)
        for place, detail in enumerate(Detail):
            button = Button(
                session, session.actions[f"detail:{detail}"].text(), self._count, "flat"
            )
            button.setCheckable(True)
            button.setAutoDefault(False)
            button.setChecked(detail is request.detail)
            self._details.addButton(button, place)
        if isinstance(request.story, ProgramStory) and not request.story.reading.track:
            self._details.button(list(Detail).index(Detail.SOLUTIONS)).hide()
        self._go = Button(session, tr("Export…"), self.accept, "main")
        self.setLayout(
            column(
                row(label(tr("From step")), self.first, label(tr("to step")), self.last, gap=10),
                row(label(tr("Stop at")), *self._details.buttons(), None),
                self.outcome,
                row(None, Button(session, tr("Cancel"), self.reject), self._go),
                margins=(18, 16),
                gap=12,
            )
        )
        self._go.setDefault(True)
        self.first.textChanged.connect(self._count)
        self.last.textChanged.connect(self._count)
        self.last.setFocus()
        self._count()

    def ask(self) -> ExportRequest | None:
        """The request with its range, or None for Cancel."""
        accepted = self.exec()
        self._job.cancel()
        self.deleteLater()
        return self._request if accepted else None

    def _count(self) -> None:
        self.outcome.setText(tr("Counting…"))
        self._go.setEnabled(True)
        self._job.start(self._counting())

    def _counting(self) -> Work[None]:
        try:
            first, last = (dialogs.typed_number(field.text()) for field in (self.first, self.last))
            detail = list(Detail)[self._details.checkedId()]
            self._request = self._request._replace(step=first, to=last, detail=detail)
            found = yield from stops(
                self._request, usual=USUAL_SLIDES if self._is_slides else USUAL_STOPS
            )
        except InputError as error:
            self.outcome.setText(str(error))
            self._go.setEnabled(False)
        else:
            self.outcome.setText(self._length(len(found), first=found[0].step, last=found[-1].step))

    def _length(self, count: int, **ends: int) -> str:
        if self._is_slides:
            return trn(
                "{count:,} page, from step {first:,} to step {last:,}.",
                "{count:,} pages, from step {first:,} to step {last:,}.",
                count,
                **ends,
            )
        return trn(
            "{count:,} stop, from step {first:,} to step {last:,}.",
            "{count:,} stops, from step {first:,} to step {last:,}.",
            count,
            **ends,
        )
