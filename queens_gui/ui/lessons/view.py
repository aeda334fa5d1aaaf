"""The Lessons view: choose a lesson and give it, or make one."""

from functools import cached_property
from pathlib import Path

from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.tracing.stops import stop_until
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.progress import ProgressFile
from queens_gui.tutor.lessons.shipped_lessons import number_of, numbered
from queens_gui.tutor.lessons.stop_keys import stop_for
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.widgets import column
from queens_gui.ui.lessons.consent import Consent
from queens_gui.ui.lessons.document import LessonDocument
from queens_gui.ui.lessons.editor import LessonEditor
from queens_gui.ui.lessons.lesson_list import LessonList
from queens_gui.ui.lessons.panel import LessonPanel
from queens_gui.ui.lessons.runner import LessonRunner
from queens_gui.ui.lessons.stop_form import StopDialog
from queens_gui.ui.shell.session import Session
from queens_gui.ui.shell.view import View


class LessonsView(View):
    """The list of lessons, or the editor of one's own.

    The lesson being given and the one being made are two things, which may be the same.
    """

    fields = frozenset()
    document: LessonDocument

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.runner: LessonRunner | None = None
        self.document = LessonDocument(session)
        self.consent = Consent(session)
        self._giving_own = False
        self._finished: Lesson | None = None
        """The lesson from whose end a clicker came to the list. One click too many starts none."""
        self.progress = ProgressFile(session.settings_folder / "progress.json")
        self.lesson_list = LessonList(session, self.progress, self.give, self._open)
        self.editor = LessonEditor(session, self.document)
        self.setLayout(column(self.lesson_list, self.editor, gap=0))
        self.editor.hide()
        self.document.changed.connect(self._follow_document)
        session.mode_changed.connect(self._follow_mode)
        self._follow_document()

    @cached_property
    def panel(self) -> LessonPanel:
        return LessonPanel(self.session)

    @cached_property
    def _stop_dialog(self) -> StopDialog:
        dialog = StopDialog(self.session)
        dialog.form.edited.connect(lambda: self.document.replace(dialog.form.stop))
        return dialog

    @property
    def editing(self) -> bool:
        return self.session.views.current is self and not self.editor.isHidden()

    @property
    def can_end_stop(self) -> bool:
        stop, views = self.document.stop, self.session.views
        playing = stop is not None and stop.view == views.current_name and views.current.stage
        return bool(playing and stop and not stop.is_for_writing)

    @property
    def lesson(self) -> Lesson:
        """The lesson being given or, failing that, the one being made."""
        return self.runner.lesson if self.runner and not self.editing else self.document.lesson

    @property
    def place(self) -> tuple[int | None, int] | None:
        """The lesson being given, by its number if it is shipped, and its open stop."""
        runner = self.runner
        return (number_of(runner.lesson), runner.number) if runner else None

    def return_to(self, place: tuple[int | None, int]) -> None:
        number, stop = place
        lesson = self.document.lesson if number is None else numbered()[number]
        if lesson.stops:
            self.give(lesson, min(stop, len(lesson.stops) - 1))

    def export(self, what: str) -> None:
        from queens_gui.ui.shell import export_dialogs  # loading the writers would slow the launch

        lesson = self.lesson
        export_dialogs.export_lesson(self.session, what, lesson, self.consent.ask(lesson))

    def give(self, lesson: Lesson, number: int = 0) -> None:
        """Open one of a lesson's stops, and follow the lesson from there."""
        if not self.consent.ask(lesson):
            self.session.notify(tr("The lesson is not given, since its code may not run."))
            return
        if self.runner is None:
            self.runner = LessonRunner(self.session, self.progress, lesson)
            self.runner.opened.connect(self._stop_opened)
            self.runner.changed.connect(self._follow_runner)
            self.runner.finished.connect(self._go_past_the_end)
        self._giving_own = lesson is self.document.lesson
        self.runner.begin(lesson, number)

    def turn_page(self, by: int) -> None:
        if self.editing:
            return
        if by < 0 and (lesson := self._finished):
            self.give(lesson, len(lesson.stops) - 1)
        elif by > 0 and not self._finished and (card := self.lesson_list.next_card):
            card.click()

    def deactivate(self) -> None:
        self._finished = None

    def reset_progress(self) -> None:
        question = tr("Forget which lessons are finished, and all their scores?")
        if dialogs.ask(self, question, tr("Reset")):
            self.progress.reset()
            self.lesson_list.refresh()
            self.changed.emit()

    def turn_stop(self, by: int) -> None:
        """Open the stop that is `by` on from the open one."""
        if self.runner:
            self.runner.open(self.runner.number + by)

    def explore(self) -> None:
        if self.runner:
            self.runner.explore()

    def leave(self) -> None:
        """End the lesson, and come back here unless the user has gone on to other things."""
        strayed = self.runner and self.runner.visit.strayed
        self._end_lesson()
        if not strayed:
            self.session.views.open("lessons")

    def show_editor(self, editing: bool) -> None:
        self._choose_page(editing)
        self.session.views.open("lessons")

    def takes_file(self, path: Path) -> bool:
        return ".toml" in path.name.lower()  # Notepad adds .txt

    def open_file(self, path: Path) -> None:
        """Give a lesson from its first stop. The editor has it too, but keeps out of sight."""
        if not self.document.open(path):
            return
        self._end_lesson()
        self._choose_page(editing=False)
        if self.document.stop:
            self.give(self.document.lesson)
        if not self.runner:
            self.show_editor(not self.document.stop)

    def new(self) -> None:
        if self._open(None):
            self.editor.title.setFocus()

    def show_document(self) -> None:
        self._end_lesson()
        self.show_editor(True)

    def add_moment(self) -> None:
        """Add what the view in front shows or, from this view, the one last seen."""
        session, views, document = self.session, self.session.views, self.document
        name = views.previous_name if views.current is self else views.current_name
        if player := views[name].player:
            player.pause()
        stop = views[name].capture(stop_for(name, session.run, session.settings._asdict()))
        if self.runner and self.runner.is_predicting:
            stop = stop._replace(predict=True)
        if stop.program:  # it has just been run
            self.consent.allow(stop.program)
        before = document.lesson, document.chosen
        document.add(stop)  # already now, so that the recovery copy has what is typed
        if self._stop_dialog.ask(stop, document.lesson.name):
            self._choose_page(editing=True)
            session.notify(
                tr(
                    "Added as stop {number}. The Lessons tab has them all.",
                    number=document.chosen + 1,
                )
            )
        else:
            document.change(*before)

    def end_stop_here(self) -> None:
        """Make the chosen stop a span that ends at the step on show."""
        stop, player = self.document.stop, self.session.views.current.player
        assert stop and player
        number, step = self.document.chosen + 1, player.moment.step
        if isinstance(player.story, ProgramStory):
            self.document.replace(stop := stop_until(stop, player.story, step))
            self.session.notify(
                tr("Stop {number} now goes on to “{place}”.", number=number, place=stop.until)
            )
            return
        if stop.run != self.session.run or step <= stop.step:
            raise InputError(
                tr(
                    "Stop {number} is {summary}. Go further in that search first.",
                    number=number,
                    summary=stop.summary,
                )
            )
        self.document.replace(stop._replace(to=step))
        self.session.notify(
            tr(
                "Stop {number} now goes from step {first:,} to {last:,}.",
                number=number,
                first=stop.step,
                last=step,
            )
        )

    def delete_stop(self) -> None:
        if dialogs.ask(
            self,
            tr("Delete stop {number}, with its note?", number=self.document.chosen + 1),
            tr("Delete"),
        ):
            self.document.delete()

    def _open(self, path: Path | None) -> bool:
        if opened := self.document.open(path):
            self.show_document()
        return opened

    def _choose_page(self, editing: bool) -> None:
        """Show the editor or the list, without bringing this view to the front.

        The editor has the answers, so a class never sees it.
        """
        editing &= not self.session.look.presenting
        self.lesson_list.setVisible(not editing)
        self.editor.setVisible(editing)

    def _follow_mode(self) -> None:
        """Presenting from the editor gives the lesson."""
        if self.session.look.presenting:
            was_editing = self.editing
            self._choose_page(editing=False)
            if was_editing and self.document.stop:
                self.give(self.document.lesson)

    def _end_lesson(self) -> None:
        if runner := self.runner:
            self.runner = None
            self.panel.follow(None)
            runner.end()

    def _follow_runner(self) -> None:
        self.session.updates.request(self._show_panel)
        self.changed.emit()

    def _show_panel(self) -> None:
        self.panel.follow(self.runner)

    def _stop_opened(self, number: int) -> None:
        if self._giving_own:  # so that a moment added now comes after it
            self.document.change(self.document.lesson, number)

    def _go_past_the_end(self) -> None:
        if self.runner and (lesson := self.runner.next_lesson):
            self.give(lesson)
        else:
            self._finished = self.lesson
            self._end_lesson()
            self.session.views.open("lessons")

    def _follow_document(self) -> None:
        if self.runner and self._giving_own:
            if self.document.stop and not self.consent.lacking(self.document.lesson):
                self.runner.follow(self.document.lesson)
            else:
                self._end_lesson()
        self.lesson_list.to_editor.setVisible(self.document.lesson != Lesson())
        self.changed.emit()
