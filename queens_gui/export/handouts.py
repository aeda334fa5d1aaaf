"""The table of handouts, and the one way in which any of them is written."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, NamedTuple

from queens_gui.errors import InputError
from queens_gui.export.request import ExportRequest, LessonRequest
from queens_gui.export.threads import write_in_thread
from queens_gui.files import copy_to_disk, replacing
from queens_gui.i18n import fill, in_series, tr
from queens_gui.search.work import Work

Writer = Callable[[ExportRequest | LessonRequest, str, BinaryIO], Work[None]]
"""Takes a request, a format and a file to fill."""

FORMATS = {
    "png": tr("Picture"),
    "svg": tr("Vector picture"),
    "pdf": "PDF",
    "gif": tr("Animation"),
    "html": tr("Web page"),
    "csv": tr("Table"),
    "json": "JSON",
    "txt": tr("Text"),
}
TABLES = ("csv", "json", "txt")
"""The formats that need no Qt."""
RANGES = ("animation", "slides", "page")
"""The handouts that show a range of steps."""
_PICTURES = ("png", "svg", "pdf")


class Handout(NamedTuple):
    """One kind of export: where its writer is, and which formats it can write."""

    title: str
    """Of its dialogs."""
    module: str
    """Where its writer is, `write_NAME`. It is imported on first need, since most load Qt."""
    formats: tuple[str, ...]


HANDOUTS = {
    "board": Handout(tr("Export the board"), "stills", _PICTURES),
    "view": Handout(tr("Export the view"), "stills", _PICTURES),
    "tree": Handout(tr("Export the tree"), "tree_picture", _PICTURES),
    "solutions": Handout(
        tr("Export the solutions"), "solution_sheet", ("pdf", "png", "svg", *TABLES)
    ),
    "animation": Handout(tr("Export an animation"), "animation", ("gif",)),
    "slides": Handout(tr("Export slides"), "slides", ("pdf",)),
    "worksheet": Handout(tr("Export a worksheet"), "worksheet", ("pdf",)),
    "page": Handout(tr("Export a web page"), "web", ("html",)),
}


def format_of(what: str, path: Path) -> str:
    """The format that a file's ending picks."""
    formats, ending = HANDOUTS[what].formats, path.suffix.lower()[1:]
    if ending not in formats:
        *others, last = (f".{name}" for name in formats)
        refusal = (
            tr("Cannot write {file}: the name must end in {others} or {last}.")
            if others
            else tr("Cannot write {file}: the name must end in {last}.")
        )
        raise InputError(fill(refusal, file=path, others=in_series(others), last=last))
    return ending


def export(what: str, request: ExportRequest | LessonRequest, path: Path) -> Work[None]:
    """Write a handout. Unless all goes well, `path` stays as it was."""
    ending = format_of(what, path)
    module = "tables" if ending in TABLES else HANDOUTS[what].module
    write: Writer = getattr(import_module(f"{__package__}.{module}"), f"write_{what}")
    yield from write_or_leave(path, partial(write, request, ending))


def write_or_leave(path: Path, write: Callable[[BinaryIO], Work[None]]) -> Work[None]:
    """Let `write` fill a file, which takes the place of `path` only if all goes well."""
    # The file has no name, so not even a kill in the middle of a long export leaves it behind.
    with replacing(path) as draft, TemporaryFile(dir=draft.parent) as file:
        yield from write(file)
        yield from write_in_thread(lambda file, _: copy_to_disk(file, draft), file)
