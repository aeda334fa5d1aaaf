"""Whose file is whose: by Moodle's and Canvas's names, or else by folder or file."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from queens_gui.grading.handed_file import HandedFile
from queens_gui.grading.programs import stem_of

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<own>.*)", re.DOTALL)
# An upload's number has three digits or more, so that hw_1_2_ann.py is not taken for Canvas's.
_CANVAS = re.compile(
    r"""(?P<name>.+?) (?:_LATE|_late)? _(?P<id>[1-9]\d*)
        (?: _(?P<upload>[1-9]\d{2,}) (?:_LATE)? _(?P<own>.+) | _(?:text|link)\.html )""",
    re.VERBOSE | re.DOTALL,
)
_CANVAS_COPY = re.compile(r"-\d{1,2}(?=\.|$)")
"""Canvas adds this to a name that the student has used before."""
_ATTEMPT_MARK = re.compile(r"(?:v|version|attempt|try)[ _-]?\d+|final|old|draft|\(\d+\)|[\W_]")


class Student(NamedTuple):
    name: str
    key: str
    """What tells namesakes apart."""


class PlatformName(NamedTuple):
    """What Moodle or Canvas has written into a file's or folder's name."""

    student: Student
    upload: int
    """Canvas's number for the upload, which grows with time. 0 if there is none."""
    own_name: str
    """The name that the student gave it."""
    path: Path
    """The file or folder that bears the name."""


def platform_name(file: HandedFile) -> PlatformName | None:
    """The outermost such name on the way to a file. The root's counts last: it may be a course."""
    names = (*file.parts, file.root.name)
    for pattern in (_MOODLE, _CANVAS):
        for place, name in enumerate(names):
            if match := pattern.fullmatch(name):
                upload = int(match.groupdict().get("upload") or 0)
                is_file = place == max(0, len(file.parts) - 1)
                own = (is_file and match["own"]) or file.name
                own = _CANVAS_COPY.sub("", own) if upload and is_file else own
                is_root = place == len(file.parts)
                path = file.root if is_root else file.root.joinpath(*file.parts[: place + 1])
                return PlatformName(Student(match["name"], match["id"]), upload, own, path)
    return None


def own_name(file: HandedFile) -> str:
    """A file's name without what Moodle or Canvas has added."""
    named = platform_name(file)
    return named.own_name if named else file.name


def by_platform(files: Sequence[HandedFile]) -> dict[HandedFile, Student]:
    """The student of each file that Moodle or Canvas has named.

    A name such as CS_101_2025_queens.py only looks like Canvas's. It is taken for one if it lies
    beside another student's, or if it is unique and lies at the top or among none but its like.
    """
    names = {file: named for file in files if (named := platform_name(file))}
    distinct = {named.path: named for named in names.values()}.values()
    uploads = Counter(named.upload for named in distinct)
    neighbours = defaultdict(set)
    for named in distinct:
        neighbours[named.path.parent].add(named.student)

    def is_genuine(file: HandedFile, named: PlatformName) -> bool:
        if not named.upload or len(neighbours[named.path.parent]) > 1:
            return True
        at_top = file.root in (named.path, named.path.parent)
        return uploads[named.upload] == 1 and (at_top or len(names) == len(files))

    return {file: named.student for file, named in names.items() if is_genuine(file, named)}


def by_folder(
    files: Sequence[HandedFile], main_programs: Container[HandedFile], top: int
) -> dict[Student, list[HandedFile]]:
    """One root's files, by the name of each student's folder, zip or file.

    The students are at the first level where the work parts, counted with the root as 0.
    Folders above that only wrap the class. If it never parts, they are at the level `top`.
    """
    work = [file for file in files if file in main_programs]
    level = top
    for depth in range(top, max((len(file.parts) for file in work), default=0) + 1):
        folders = [file for file in files if len(file.parts) > depth or file.is_folder]
        names = {_student_at(file, depth).name.lower() for file in (*work, *folders)}
        if len({_ATTEMPT_MARK.sub("", name) for name in names}) > 1:
            level = depth
            break
    groups = defaultdict(list)
    for file in files:
        groups[_student_at(file, level)].append(file)
    return groups


def _student_at(file: HandedFile, level: int) -> Student:
    *above, name = (file.root.absolute().name, *file.parts)[: level + 1]
    is_file = len(above) == len(file.parts) and not file.is_folder
    name = stem_of(name) if is_file or name.lower().endswith(".zip") else name
    return Student(name, str(file.root.parent.joinpath(*above)))
