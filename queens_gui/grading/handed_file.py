"""A file that was handed in, whether it lies in a folder or in a zip."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from queens_gui.i18n import Message

_CLUTTER = {"__pycache__", "__MACOSX", "venv", "site-packages", "node_modules"}

FEEDBACK_START = '<!doctype html>\n<html data-written-by="Queens Tutor"'
"""How every feedback page begins."""


class HandedFile(NamedTuple):
    root: Path
    """The file, folder or zip that the user named."""
    parts: tuple[str, ...] = ()
    """The names that lead from `root` to the file. A zip counts as a folder."""
    path: Path | None = None
    """Where it can be read. Of a zip's files, only those that may be programs are unpacked."""
    modified: float = 0
    problem: Message | None = None
    """Why it cannot be used."""
    is_folder: bool = False
    """A folder is listed only if no file in it is, so that its student is not missed."""

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else self.root.name

    @property
    def full_name(self) -> str:
        return str(self.root.joinpath(*self.parts))

    @property
    def short_name(self) -> str:
        """Its name from `root` on."""
        return str(Path(*self.parts)) if self.parts else self.root.name

    @property
    def is_zip(self) -> bool:
        return self.name.lower().endswith(".zip")


def is_clutter(name: str) -> bool:
    """Whether a file or folder was made by a tool, and is nobody's work."""
    return name.startswith(".") or name in _CLUTTER


def is_feedback_page(path: Path) -> bool:
    """Whether a file is a page that an earlier check wrote."""
    try:
        if path.suffix != ".html" or not path.is_file():
            return False
        with path.open(encoding="utf-8", errors="replace") as file:
            return file.read(len(FEEDBACK_START)) == FEEDBACK_START
    except OSError:
        return False


def natural_order(name: str) -> str:
    """A key that sorts hw2 before hw10, Émile among the Es, and Łukasz among the Ls."""
    letters = "".join(map(_plain_letter, unicodedata.normalize("NFC", name.casefold())))
    return re.sub(r"\d+", lambda number: number[0].zfill(12), letters)


def _plain_letter(letter: str) -> str:
    latin = re.match(r"LATIN SMALL LETTER (?:DOTLESS )?(\w\w?)\b", unicodedata.name(letter, ""))
    return latin[1].lower() if latin else letter
