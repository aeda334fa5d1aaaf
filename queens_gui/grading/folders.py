"""Listing the files that were handed in, through folders and zips."""

import contextlib
import os
import unicodedata
from pathlib import Path

from queens_gui.errors import InputError
from queens_gui.files import decode
from queens_gui.grading.archives import Unpacker
from queens_gui.grading.handed_file import HandedFile, is_clutter, is_feedback_page, natural_order
from queens_gui.i18n import Message, defer, message_of
from queens_gui.search.work import Progress, Work

MAX_LISTED = 100_000
MAX_NESTING = 3
"""How many zips deep a file may lie."""


def list_files(root: Path, unpacker: Unpacker, inner_zips: bool) -> Work[list[HandedFile]]:
    """The files in a folder or zip, in natural order, or else the one file that is named.

    Raises InputError if `root` cannot be used. An inner zip that cannot is a file with a problem.
    """
    named = _on_disk(root, root)
    if root.is_dir():
        files, nesting = (yield from _walk(root)), 0
    elif named.is_zip:
        files, nesting = (yield from unpacker.unpack(named)), 1
    else:
        return [named]
    if inner_zips:
        files = yield from _with_zips_opened(files, unpacker, nesting)
    return sorted(files, key=lambda file: natural_order(file.short_name))


def _walk(root: Path) -> Work[list[HandedFile]]:
    files: list[HandedFile] = []

    def add_folder(path: Path, problem: Message) -> None:
        folder = _on_disk(root, path)
        files.append(folder._replace(problem=problem.given(name=folder.name), is_folder=True))

    def unreadable(error: OSError) -> None:
        add_folder(Path(error.filename), defer("The folder {name} cannot be read."))

    for parent, folders, names in os.walk(root, onerror=unreadable):
        folders[:] = [name for name in folders if not is_clutter(name)]
        paths = [Path(parent, name) for name in names if not is_clutter(name)]
        if not (folders or paths):
            add_folder(Path(parent), defer("The folder {name} is empty."))
        for link in filter(os.path.islink, (Path(parent, name) for name in folders)):
            add_folder(link, defer("The folder {name} is a link, which is not followed."))
        for path in paths:
            if not is_feedback_page(path):
                files.append(_on_disk(root, path))
            yield Progress(len(files), None, "files")
        if len(files) > MAX_LISTED:
            raise InputError(
                defer(
                    "{name} holds over {n:,} files. Choose a folder inside it.",
                    name=root,
                    n=MAX_LISTED,
                )
            )
    return files


def _on_disk(root: Path, path: Path) -> HandedFile:
    modified = 0.0
    with contextlib.suppress(OSError):
        modified = path.stat().st_mtime
    return HandedFile(root, tuple(map(_readable, path.relative_to(root).parts)), path, modified)


def _readable(name: str) -> str:
    """A name as text, even if it was unzipped in some other encoding than the system's."""
    is_text = all(unicodedata.category(character) != "Cs" for character in name)
    return name if is_text else decode(os.fsencode(name))


def _with_zips_opened(
    files: list[HandedFile], unpacker: Unpacker, nesting: int
) -> Work[list[HandedFile]]:
    opened = []
    for file in files:
        if file.problem or not file.is_zip:
            opened.append(file)
        elif nesting == MAX_NESTING:
            problem = defer(
                "{name} lies inside {n} other zips, and was not opened.",
                name=file.name,
                n=MAX_NESTING,
            )
            opened.append(file._replace(problem=problem))
        else:
            try:
                inside = yield from unpacker.unpack(file)
            except InputError as error:
                opened.append(file._replace(problem=message_of(error)))
            else:
                opened += yield from _with_zips_opened(inside, unpacker, nesting + 1)
    return opened
