"""Telling programs from other files, and reading them, in whatever form they were handed in."""

import os
import re
from pathlib import Path, PurePath

from queens_gui.errors import InputError
from queens_gui.files import decode, read_bytes
from queens_gui.grading.handed_file import HandedFile
from queens_gui.grading.notebooks import notebook_source
from queens_gui.i18n import defer, message_of
from queens_gui.tracing.source import read_source

MAX_NOTEBOOK_BYTES = 50_000_000
"""Pictures in its output make a notebook large."""

# Notepad and browsers add an ending of their own.
_PROGRAM_ENDING = re.compile(r"(\.pyw?|\.ipynb)+(\.txt|\.json)?$", re.IGNORECASE)
_PLAIN_TEXT_ENDINGS = ("", ".txt")
_DEFINES_FUNCTION = re.compile(r"^[ \t]*def \w+\(.*:", re.MULTILINE)


def is_script(name: str) -> bool:
    return name.lower().endswith((".py", ".pyw"))


def is_notebook(name: str) -> bool:
    ending = _PROGRAM_ENDING.search(name)
    return ending is not None and ending[1].lower() == ".ipynb"


def has_program_ending(name: str) -> bool:
    return _PROGRAM_ENDING.search(name) is not None


def may_be_program(name: str) -> bool:
    return has_program_ending(name) or PurePath(name).suffix.lower() in _PLAIN_TEXT_ENDINGS


def is_program(name: str, source: str) -> bool:
    """Whether a file is meant as a program: by its ending or, for plain text, by what it holds."""
    return has_program_ending(name) or _DEFINES_FUNCTION.search(source) is not None


def stem_of(name: str) -> str:
    """A name without its ending, even a double one such as .py.txt."""
    return _PROGRAM_ENDING.sub("", name) if has_program_ending(name) else PurePath(name).stem


def read_program(file: HandedFile) -> str:
    """A file's code. Raises InputError, naming the file as it was handed in."""
    if file.problem or not file.path:
        raise InputError(file.problem or defer("{name} is not a Python program.", name=file.name))
    try:
        if is_notebook(file.name):
            return notebook_source(_text_of(file.path), file.name)
        return read_source(file.path).text
    except InputError as error:
        shown = file.name if file.parts else str(file.path)
        fields = {
            name: str(value).replace(str(file.path), shown)
            for name, value in message_of(error).fields.items()
        }
        raise InputError(message_of(error)._replace(fields=fields)) from error


def _text_of(path: Path) -> str:
    # A pipe would never answer.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (never raise)
        raise InputError(defer("Cannot read {path}: it is not a plain file.", path=path))
    return decode(read_bytes(path, MAX_NOTEBOOK_BYTES))
