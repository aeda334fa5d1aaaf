"""A walk through every view, menu, dialog, lesson and export, which prints the words at fault.

    PYTHONPATH=assets python -m tests.ui.walk LOCALE FOLDER [--all PART] [--window W H] [--pictures]

A process has one language, so this is a program. It keeps all its files in the folder.
"""

import argparse
import shutil
import sys
import time
import traceback
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QDialog

from queens_gui.files import ASSETS
from queens_gui.ui.common import language, locations
from queens_gui.ui.shell.startup import start_qt

PARTS = ("watch", "other_views", "my_code", "lessons", "exports")


class Walk:
    def __init__(self, window, reader, options):
        self.window, self.session, self.views = window, window.session, window.views
        self.reader, self.options, self.folder = reader, options, options.folder
        self.looks = 0

    def some(self, cases, one_in):
        """All the cases on a complete walk, or else an even sample."""
        return list(cases)[:: 1 if self.options.all else one_in]

    def do(self, *commands):
        QApplication.sendPostedEvents()
        for command in commands:
            self.session.actions[command].trigger()
            self.look(command)

    def look(self, place):
        self.reader.place = f"{self.views.current_name}, {place}"
        QApplication.processEvents()
        while self.is_busy():
            time.sleep(0.02)
            QApplication.processEvents()
        for _ in range(3):  # a layout may take that many turns to settle
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.read(self.window)

    def is_busy(self):
        my_code = self.views.built.get("my-code")
        return self.session.jobs.foremost or (my_code and my_code.running)

    def read(self, window):
        self.looks += 1
        self.reader.read_window(window)
        if self.options.pictures:
            window.grab().save(str(self.folder / f"{self.looks:04} {self.reader.place}.png"))

    def answer_dialogs(self):
        for dialog in QApplication.topLevelWidgets():
            if isinstance(dialog, QDialog) and dialog.isVisible():
                self.read(dialog)
                dialog.reject()

    def watch(self):
        from queens_gui.tutor.methods import METHODS

        self.look("the welcome")
        self.window.view.dismiss_welcome()
        self.session.resize_board(5)
        self.do("pane:tree", "pane:variables", "detail:checks")
        for method in METHODS:
            self.do(f"method:{method}")
            self.do(*["step"] * (40 if self.options.all else 1), "next-solution", "end")
        self.do("method:backtracking", "detail:moves", "predict", "step", "step", "step", "reveal")
        self.do("predict", "computer", "step", "computer", "textbook-tree", "textbook-tree")
        self.do("size", "go-to-step", "go-to-solution", "present", "step", "cancel")

    def other_views(self):
        self.session.resize_board(6)
        self.do("view:solutions", "symmetry", "show-number", "symmetry")
        self.do("view:compare", "step", "next-solution", "end", "right-method:min-conflicts", "end")
        self.do("view:by-hand", "hint", "hint", "finish", "clear")
        for pasted in ("[0, 1, 3, 2]", "2 4 1 3\n3 1 4 2\n1 2 3 4", "[0, 2, 4, 1, 3, -1]", "?"):
            QApplication.clipboard().setText(pasted)
            self.do("paste", "hint")
        self.session.resize_board(8)

    def my_code(self):
        self.do("view:my-code")
        view = self.window.view
        examples = "*.py" if self.options.all else "forgotten_diagonal.py"
        for example in sorted((ASSETS / "examples").glob(examples)):
            self.reader.code = example.read_text(encoding="utf-8")
            view.open_file(example)
            self.do("run-program", "step", "predict", "step", "step", "predict", "end")
            self.do("next-finding", "edit-program")
        for skeleton in self.some(sorted((ASSETS / "exercises").glob("*.py")), 9):
            self.reader.code = skeleton.read_text(encoding="utf-8")
            view.open_exercise(skeleton.stem)
            self.do("run-program")
        (homework := self.folder / "ana").mkdir(exist_ok=True)
        self.reader.code += " ana-feedback " + Path(
            shutil.copy(ASSETS / "examples" / "no_base_case.py", homework)
        ).read_text(encoding="utf-8")
        view.open_file(homework)
        self.look("a class")
        self.do("run-program", "save-feedback", "open-folder")

    def lessons(self):
        from queens_gui.tutor.lessons.shipped_lessons import numbered

        self.do("view:lessons")
        view = self.window.view
        for number, lesson in self.some(numbered().items(), 4):
            places = [at for at, stop in enumerate(lesson.stops) if stop.view != "my-code"]
            for place in range(len(lesson.stops)) if self.options.all else places[2:3] or [0]:
                self.reader.code = code_of(lesson.stops[place], lesson)
                view.give(lesson, place)
                self.look(f"lesson {number}, stop {place + 1}")
                if view.runner.coming == "answer":
                    view.runner.go_on()
                    self.look(f"lesson {number}, answer {place + 1}")
        view.runner.open(len(lesson.stops))
        self.reader.code = code_of(lesson.stops[-1], lesson)
        self.look("a recap")
        self.do("leave-lesson", "reset-progress", "view:watch", "add-stop", "new-lesson")
        view.open_file(next(iter(sorted((ASSETS / "lessons").glob("2-*")))))
        self.reader.code = "Lessons"  # the title of a page of the manual, which stays English
        self.do("edit-lesson", "delete-stop", "manual")

    def exports(self):
        from queens_gui.export import slides
        from queens_gui.export.handouts import HANDOUTS, export
        from queens_gui.export.request import ExportRequest, LessonRequest
        from queens_gui.search.run import Run
        from queens_gui.search.work import finish
        from queens_gui.tracing.running import run_task
        from queens_gui.tracing.story import ProgramStory
        from queens_gui.tracing.task import Task
        from queens_gui.tutor.lessons.shipped_lessons import numbered
        from queens_gui.tutor.methods import open_run

        self.do("view:watch", "export-slides")
        source = (ASSETS / "examples" / "fibonacci.py").read_text(encoding="utf-8")
        search = ExportRequest(open_run(Run(size=4)), 5, 9, motion=False)
        program = ExportRequest(ProgramStory(finish(run_task(Task(source)))))
        wanted = [(what, search, "") for what in HANDOUTS if what != "worksheet"]
        wanted += [("worksheet", ExportRequest(search.story), ""), ("worksheet", program, source)]
        for lesson in numbered().values():
            if not self.options.all:
                lesson = lesson._replace(stops=lesson.stops[:1] * (lesson is numbered()[3]))
            code = " ".join(code_of(stop, lesson) for stop in lesson.stops)
            kinds = ("slides", "page") if lesson.stops else ()
            wanted += [(what, LessonRequest(lesson), code) for what in kinds]
        reader = self.reader

        class ReadDocument(QTextDocument):
            def setHtml(self, html):
                reader.read_text(html)
                super().setHtml(html)

        with mock.patch.object(slides, "QTextDocument", ReadDocument):
            for number, (what, request, self.reader.code) in enumerate(wanted):
                self.reader.place = f"export {number}, {what}"
                path = self.folder / f"{number}-{what}.{HANDOUTS[what].formats[0]}"
                finish(export(what, request, path))
                if path.suffix == ".html":
                    self.reader.read_text(path.read_text(encoding="utf-8"))


def code_of(stop, lesson):
    from queens_gui.ui.my_code.document import shipped_file

    file = shipped_file(stop)
    own = " ".join(program.code for program in lesson.programs)
    return own + (file.read_text(encoding="utf-8") if file else "")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("locale")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--all", choices=PARTS, help="take only this part, with all of its cases")
    parser.add_argument("--window", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--pictures", action="store_true")
    options = parser.parse_args()
    folder = options.folder
    start_qt(["walk"])
    locations.catalogue_cache = lambda: folder / "cache"
    assert not language.adopt(options.locale, folder / "settings.ini").notice

    from queens_gui.ui.common import dialogs
    from queens_gui.ui.features import create_window
    from tests.ui.proofreading import Proofreader

    def choose(_, title, *more):
        reader.read_text(title)
        return folder / "ana"

    reader = Proofreader()
    sys.excepthook = lambda *fault: print(*traceback.format_exception(*fault))
    dialogs.folder_to_open = choose
    window = create_window(folder / "settings.ini", folder / "recovery")
    window.session.preferences.set(reduced_motion=True)
    window.showNormal()
    window.resize(*options.window)
    walk = Walk(window, reader, options)
    watchman = QTimer(interval=10, timeout=walk.answer_dialogs)
    watchman.start()
    with reader.reading_paint():
        for part in [options.all] if options.all else PARTS:
            getattr(walk, part)()
    window.session.stop()
    for fault, place in reader.faults.items():
        print(f"{fault}  [{place}]")
    print(f"{len(reader.read)} texts")


if __name__ == "__main__":
    main()
