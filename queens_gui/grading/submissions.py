"""Making the rows of a class's table from its files: one for each program, or for each student."""

import contextlib
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.grading.archives import Unpacker
from queens_gui.grading.attempts import Program, helpers_among, in_order_of_choice
from queens_gui.grading.folders import list_files
from queens_gui.grading.handed_file import HandedFile, natural_order
from queens_gui.grading.programs import (
    has_program_ending,
    is_program,
    is_script,
    may_be_program,
    read_program,
    stem_of,
)
from queens_gui.grading.students import Student, by_folder, by_platform, own_name
from queens_gui.i18n import defer, message_of, tr
from queens_gui.search.work import Progress, Work
from queens_gui.tracing.exercises.ladder import EXERCISES

MAX_ROWS = 2_000

_TEACHERS_FILE = re.compile(r"readme.*|.*\.(txt|md|csv|tsv|xlsx?|ods|json|ini|db|log)", re.I)


class Submission(NamedTuple):
    """What one row of the table is about."""

    choices: tuple[HandedFile, ...]
    """The file to check, and then those to try if it holds no search for queens."""
    student: str = ""
    files: tuple[HandedFile, ...] = ()
    """All that the student handed in."""
    modules: Path | None = None
    """Where its imports are, if not beside it."""


class ClassWork(NamedTuple):
    submissions: list[Submission]
    left_out: list[HandedFile]
    """The files that belong to no row."""
    refusals: list[str]
    """Why some of the folders that were named gave no row."""


def collect(
    roots: Sequence[Path], scratch: Path, by_student: bool, exercise: str | None = None
) -> Work[ClassWork]:
    """The work in some files, folders and zips. Nothing is run, and only `scratch` is written.

    Raises InputError if there is none. One bad file among several is a row like any other.
    Of a student's programs, those that define the function of `exercise` come first.
    """
    unpacker, refusals = Unpacker(scratch), []
    by_name: dict[str, HandedFile] = {}  # since one root may lie inside another
    for root in dict.fromkeys(roots):
        try:
            files = yield from list_files(root, unpacker, inner_zips=by_student)
        except InputError as error:
            if len(roots) == 1:
                raise
            files = [HandedFile(root, problem=message_of(error))]
        is_class = len(roots) > 1 or any(file.parts for file in files)
        if any(map(_has_own_row, files)) or (by_student and is_class):
            by_name |= {file.full_name: file for file in files}
        else:
            refusals.append(_no_programs(root, files))
    if refusals and not by_name:
        raise InputError(refusals[0])
    files = list(by_name.values())
    if by_student:
        function = EXERCISES[exercise].function if exercise else ""
        submissions, left_out = yield from _by_student(files, scratch, len(roots) > 1, function)
    else:
        submissions = [Submission((file,)) for file in files if _has_own_row(file)]
        left_out = [file for file in files if not (_has_own_row(file) or file.is_folder)]
    if not submissions:
        raise InputError(_no_programs(roots[0], []))
    if len(submissions) > MAX_ROWS * len(roots):
        raise InputError(
            tr(
                "{name} holds over {n:,} programs. Choose a folder inside it.",
                name=roots[0],
                n=MAX_ROWS,
            )
        )
    return ClassWork(submissions, left_out, refusals)


def _has_own_row(file: HandedFile) -> bool:
    return not file.is_folder and (is_script(file.name) or not file.parts)


def _no_programs(root: Path, files: Sequence[HandedFile]) -> str:
    if any(file.is_zip or has_program_ending(file.name) for file in files):
        return tr(
            "{name} holds no .py files. Check it by student to open its zips and notebooks.",
            name=root,
        )
    return tr("{name} holds no Python programs. Their names must end in .py.", name=root)


def _by_student(
    files: Sequence[HandedFile], scratch: Path, several_roots: bool, function: str
) -> Work[tuple[list[Submission], list[HandedFile]]]:
    programs = yield from _programs_among(files)
    owned, left_out = _files_of_each_student(files, programs, several_roots)
    submissions = []
    for student in sorted(owned, key=lambda student: natural_order(" \0".join(student))):
        own = [programs[file] for file in owned[student] if file in programs]
        submissions.append(_submission(student, owned[student], own, scratch, function))
        yield Progress(len(submissions), len(owned), "students")
    return submissions, left_out


def _files_of_each_student(
    files: Sequence[HandedFile], programs: dict[HandedFile, Program], several_roots: bool
) -> tuple[dict[Student, list[HandedFile]], list[HandedFile]]:
    """Each student's files, and those that are nobody's."""
    helpers = _helpers_beside_their_users(programs)
    main = {file for file, program in programs.items() if not program.is_test} - helpers
    owned: dict[Student, list[HandedFile]] = defaultdict(list)
    unnamed: dict[Path, list[HandedFile]] = defaultdict(list)
    named = by_platform(files)
    for file in files:
        (owned[named[file]] if file in named else unnamed[file.root]).append(file)

    def is_students(name: str, file: HandedFile) -> bool:
        """Beside the students' work lie the teacher's own files, and modules that all share."""
        if not file.parts or file.is_folder or file.is_zip or stem_of(file.name) != name:
            return True
        if file in programs:
            return file not in helpers
        return not (named or _TEACHERS_FILE.fullmatch(file.name))

    left_out = []
    for under_root in unnamed.values():
        for student, group in by_folder(under_root, main, top=0 if several_roots else 1).items():
            if any(is_students(student.name, file) for file in group):
                owned[student] += group
            else:
                left_out += group
    return owned, left_out


def _programs_among(files: Sequence[HandedFile]) -> Work[dict[HandedFile, Program]]:
    programs = {}
    for number, file in enumerate(files):
        if may_be_program(file.name) and not file.is_folder:
            try:
                source = read_program(file)
            except InputError:
                source = None
            if is_program(file.name, source or ""):
                programs[file] = Program.of(file, source)
        yield Progress(number, len(files), "files")
    return programs


def _helpers_beside_their_users(programs: dict[HandedFile, Program]) -> set[HandedFile]:
    folders = defaultdict(list)
    for file, program in programs.items():
        folders[file.root, file.parts[:-1]].append(program)
    return {helper.file for beside in folders.values() for helper in helpers_among(beside)}


def _submission(
    student: Student,
    files: Sequence[HandedFile],
    programs: Sequence[Program],
    scratch: Path,
    function: str,
) -> Submission:
    if not programs:
        return Submission((_nothing_to_run(files),), student.name, tuple(files))
    answers = [program for program in programs if function in program.functions]
    chosen, modules = in_order_of_choice(answers or programs), _importable(programs, scratch)
    choices = tuple(program.file for program in chosen if not program.is_test) or (chosen[0].file,)
    return Submission(choices, student.name, tuple(files), modules)


def _nothing_to_run(files: Sequence[HandedFile]) -> HandedFile:
    """The file that stands for a student who has no program, with the reason."""
    if broken := [file for file in files if file.problem]:
        return max(broken, key=lambda file: not file.is_folder)
    name = own_name(files[0])
    if name.lower().endswith((".rar", ".7z", ".tar", ".gz", ".tgz")):
        problem = defer("{name} cannot be opened. Only .zip archives can.", name=name)
    else:
        problem = defer("No Python program was handed in. {name} is not one.", name=name)
    return files[0]._replace(problem=problem)


def _importable(programs: Sequence[Program], scratch: Path) -> Path | None:
    """A folder with a student's helpers under their own names, if any has been renamed."""
    helpers = {h: h.file.path for h in helpers_among(programs) if h.file.path}
    if all(path.name == f"{helper.module}.py" for helper, path in helpers.items()):
        return None
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for module in filter(str.isidentifier, {helper.module for helper in helpers}):
        latest = in_order_of_choice([helper for helper in helpers if helper.module == module])[0]
        with contextlib.suppress(OSError):  # then the import fails, and says so
            shutil.copyfile(helpers[latest], folder / f"{module}.py")
    return folder
