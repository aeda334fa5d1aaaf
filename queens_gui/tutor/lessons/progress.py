"""How far a learner has come in each lesson, kept in a file from one launch to the next."""

import hashlib
import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.files import read_bytes, write_bytes
from queens_gui.i18n import tr
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.shipped_lessons import in_english
from queens_gui.tutor.lessons.stop_keys import table_of

_FORMAT = 1
_MOST_LESSONS = 1000
"""Beyond this many, those that were opened longest ago are forgotten."""
_MOST_BYTES = 5_000_000


class LessonRecord(NamedTuple):
    """A learner's progress in one lesson."""

    stop: int = 0
    """Where to go on."""
    finished: bool = False
    right: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    """The stops whose first answer was right, and those whose first was not."""

    def answering(self, stop: int, rightly: bool) -> "LessonRecord":
        """The record after an answer. Only the first to each question counts."""
        if stop in self.right + self.wrong:
            return self
        if rightly:
            return self._replace(right=(*self.right, stop))
        return self._replace(wrong=(*self.wrong, stop))

    @property
    def answered(self) -> int:
        return len(self.right + self.wrong)

    @property
    def score(self) -> str:
        right, count = len(self.right), self.answered
        return (
            tr("{right} of {count} right at the first try", right=right, count=count)
            if count
            else ""
        )


class ProgressFile:
    """The records of all lessons. Whatever in the file is damaged counts as not begun.

    It is read afresh each time, so that two windows do not undo each other's progress.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unsaved: dict[str, LessonRecord] | None = None
        """The records, while the file cannot be written."""

    @property
    def empty(self) -> bool:
        return not self._read()

    def of(self, lesson: Lesson) -> LessonRecord:
        record = self._read().get(_key(lesson), LessonRecord())
        return record if record.stop < len(lesson.stops) else record._replace(stop=0)

    def put(self, lesson: Lesson, record: LessonRecord) -> None:
        records, key = self._read(), _key(lesson)
        if records.pop(key, LessonRecord()) != record:
            self._write(dict([*records.items(), (key, record)][-_MOST_LESSONS:]))

    def reset(self) -> None:
        self._write({})

    def _read(self) -> dict[str, LessonRecord]:
        if self._unsaved is not None:
            return dict(self._unsaved)
        with suppress(InputError, ValueError, RecursionError):
            match json.loads(read_bytes(self._path, _MOST_BYTES)):
                case {"format": number, "lessons": dict(entries)} if number == _FORMAT:
                    return {key: _record_in(entry) for key, entry in entries.items()}
        return {}

    def _write(self, records: dict[str, LessonRecord]) -> None:
        entries = {key: record._asdict() for key, record in records.items()}
        self._unsaved = records
        with suppress(OSError, InputError):  # a locked-down machine can still give lessons
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(self._path, json.dumps({"format": _FORMAT, "lessons": entries}).encode())
            self._unsaved = None


def _record_in(entry: object) -> LessonRecord:
    match entry:
        case {"stop": stop, "finished": bool(done), "right": list(right), "wrong": list(wrong)}:
            if all(type(number) is int and number >= 0 for number in (stop, *right, *wrong)):
                return LessonRecord(stop, done, tuple(right), tuple(wrong))
    return LessonRecord()


@lru_cache(maxsize=32)
def _key(lesson: Lesson) -> str:
    """A name for a lesson's content, so that no other lesson, nor an edit, takes over its score."""
    lesson = in_english(lesson)
    parts = [lesson.title, *map(table_of, lesson.stops), *lesson.programs]
    content = json.dumps(parts, sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]
