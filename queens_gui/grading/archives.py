"""Unpacking zips into a scratch folder, within limits.

A name in a zip is never used as a path unless it is a plain word, so nothing lands outside.
"""

import contextlib
import lzma
import re
import struct
import sys
import unicodedata
import zlib
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from queens_gui.errors import InputError
from queens_gui.grading.handed_file import HandedFile, is_clutter
from queens_gui.grading.programs import may_be_program
from queens_gui.i18n import Message, defer
from queens_gui.search.work import Progress, Work

MAX_FILES = 20_000
MAX_MEGABYTES = 1_000
"""Of all that is unpacked."""
MAX_FILE_MEGABYTES = 200

_CHUNK = 1 << 16
_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, struct.error, zlib.error, lzma.LZMAError)
"""What `zipfile` raises, besides OSError, for a zip that it cannot read."""
_PLAIN_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)\w{1,60}(\.\w{1,5}){0,2}", re.I)
_LEGACY_ENCODING = "oem" if sys.platform == "win32" else "cp850"
_ENCRYPTED, _UTF8_NAME, _UNICODE_NAME_FIELD = 0x1, 0x800, 0x7075


class Unpacker:
    """Unpacks one class's zips, which share the limits."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._numbers = count()
        self._bytes_left = MAX_MEGABYTES * 1_000_000
        self._files_left = MAX_FILES

    def unpack(self, archive: HandedFile) -> Work[list[HandedFile]]:
        """The files in a zip. Raises InputError if the zip as a whole cannot be used."""
        assert archive.path
        with _open(archive.path, archive.name) as opened:
            members = dict(_members(opened))
            self._reserve(archive.name, members)
            folders: dict[tuple[str, ...], Path] = {(): self._new_path(self._scratch, "")}
            folders[()].mkdir()
            files = []
            for parts, info in members.items():
                file = HandedFile(archive.root, archive.parts + parts, None, _modified(info))
                if problem := _problem(file.name, info):
                    file = file._replace(problem=problem, is_folder=info.is_dir())
                elif _is_wanted(file.name):
                    file = yield from self._extract(opened, info, file, parts, folders)
                files.append(file)
                yield Progress(len(files), len(members), "files")
        if archive.parts and archive.path.is_relative_to(self._scratch):
            archive.path.unlink()  # an inner zip may be large, and is not needed again
        return files

    def _reserve(self, name: str, members: dict[tuple[str, ...], ZipInfo]) -> None:
        """Count a zip against the limits. `zipfile` never gives more than the size declared."""
        wanted = (i for p, i in members.items() if _is_wanted(p[-1]) and not _problem(p[-1], i))
        size = sum(info.file_size for info in wanted)
        files = [info for info in members.values() if not info.is_dir()]
        if not members:
            raise InputError(defer("{name} is empty.", name=name))
        if files and all(info.flag_bits & _ENCRYPTED for info in files):
            raise InputError(
                defer("{name} is locked with a password. Zip its files without one.", name=name)
            )
        if len(members) > self._files_left:
            raise InputError(
                defer(
                    "{name} is past the limit of {n:,} zipped files in all.", name=name, n=MAX_FILES
                )
            )
        if size > self._bytes_left:
            raise InputError(
                defer(
                    "{name} is past the limit of {n:,} MB unpacked in all.",
                    name=name,
                    n=MAX_MEGABYTES,
                )
            )
        self._files_left -= len(members)
        self._bytes_left -= size

    def _extract(
        self,
        opened: ZipFile,
        info: ZipInfo,
        file: HandedFile,
        parts: tuple[str, ...],
        folders: dict[tuple[str, ...], Path],
    ) -> Work[HandedFile]:
        try:
            for depth in range(1, len(parts)):
                if parts[:depth] not in folders:
                    folder = self._new_path(folders[parts[: depth - 1]], parts[depth - 1])
                    folder.mkdir()
                    folders[parts[:depth]] = folder
            path = self._new_path(folders[parts[:-1]], parts[-1])
            with opened.open(info) as packed, path.open("xb") as unpacked:
                while unpacked.write(packed.read(_CHUNK)):
                    yield Progress(unpacked.tell(), info.file_size, "bytes")
        except (*_DAMAGE, OSError) as error:
            return file._replace(problem=_not_unzipped(file.name, getattr(error, "strerror", None)))
        return file._replace(path=path)

    def _new_path(self, folder: Path, name: str) -> Path:
        """A free path in a folder: by its own name if Python could import that, else by number."""
        if _PLAIN_NAME.fullmatch(name) and not (folder / name).exists():
            return folder / name
        return folder / f"item-{next(self._numbers)}"


def _not_unzipped(name: str, cause: str | None) -> Message:
    if cause:
        # Translators: {cause} is the system's own words, such as "No space left on device".
        return defer("{name} could not be unzipped: {cause}.", name=name, cause=cause)
    return defer(
        "{name} could not be unzipped: it is damaged, or packed in an unusual way.", name=name
    )


def _open(path: Path, name: str) -> ZipFile:
    try:
        if path.is_file():  # a pipe would never answer
            return ZipFile(path)
    except PermissionError as error:
        raise InputError(
            defer("Cannot read {path}: {cause}.", path=name, cause=error.strerror)
        ) from error
    except (*_DAMAGE, OSError) as error:
        raise InputError(
            defer("{name} is damaged, or is no zip. Download or zip it again.", name=name)
        ) from error
    raise InputError(defer("Cannot read {name}: there is no such file.", name=name))


def _members(opened: ZipFile) -> Iterator[tuple[tuple[str, ...], ZipInfo]]:
    """The files and the empty folders, without clutter, each with the parts of its name."""
    named = []
    for info in opened.infolist():
        parts = [part for part in re.split(r"[/\\]", _name_of(info)) if part not in ("", ".", "..")]
        kept = next((place for place, part in enumerate(parts) if is_clutter(part)), len(parts))
        is_file = kept == len(parts) and not info.filename.endswith(("/", "\\"))
        if kept:
            named.append((tuple(parts[:kept]), info if is_file else ZipInfo("folder/")))
    filled = {parts[:depth] for parts, _ in named for depth in range(len(parts))}
    return ((parts, info) for parts, info in named if not (info.is_dir() and parts in filled))


def _name_of(info: ZipInfo) -> str:
    """A member's name. Only some zips say that it is UTF-8, and Windows uses its own code page."""
    name = info.orig_filename
    if not info.flag_bits & _UTF8_NAME:
        raw = _unicode_name(info.extra) or name.encode("cp437")  # as `zipfile` decoded it
        name = raw.decode(_LEGACY_ENCODING, "replace")
        with contextlib.suppress(UnicodeError):
            name = raw.decode("utf-8")
    return unicodedata.normalize("NFC", name)


def _unicode_name(extra: bytes) -> bytes:
    """The UTF-8 name that some zip programs add to a member's extra fields."""
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        if kind == _UNICODE_NAME_FIELD:
            return extra[9 : 4 + length]  # after a version and a checksum
        extra = extra[4 + length :]
    return b""


def _is_wanted(name: str) -> bool:
    return may_be_program(name) or name.lower().endswith(".zip")


def _problem(name: str, info: ZipInfo) -> Message | None:
    if info.is_dir():
        return defer("The folder {name} is empty.", name=name)
    if _is_wanted(name) and info.flag_bits & _ENCRYPTED:
        return defer("{name} is locked with a password.", name=name)
    if _is_wanted(name) and info.file_size > MAX_FILE_MEGABYTES * 1_000_000:
        return defer(
            "{name} is too large to unzip: the limit is {n:,} MB.", name=name, n=MAX_FILE_MEGABYTES
        )
    return None


def _modified(info: ZipInfo) -> float:
    try:
        return datetime(*info.date_time).timestamp()
    except ValueError:  # some zip programs write zeros
        return 0
