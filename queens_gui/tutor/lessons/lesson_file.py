"""Lessons as TOML files. `assets/manual/lessons.md` describes the format."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import tomli_w

from queens_gui.errors import InputError
from queens_gui.files import ASSETS, read_bytes
from queens_gui.i18n import current_language, joined, tr
from queens_gui.text_file import TextFile
from queens_gui.tutor.lessons.comments import comments_in
from queens_gui.tutor.lessons.formats import FORMAT, format_of_key, format_of_table
from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.lessons.programs import LessonProgram, named_apart, program_from
from queens_gui.tutor.lessons.stop_keys import stop_from, table_of
from queens_gui.tutor.lessons.stop_rules import MAX_TEXT, STEPS_CHECKED, StopError, check
from queens_gui.tutor.lessons.toml_text import parse, place_of, shown, unknown_key
from queens_gui.tutor.lessons.translation import translated

MAX_STOPS = 500
MAX_TITLE = 200
MAX_BYTES = 2_000_000
SHIPPED_FOLDER = ASSETS / "lessons"

_HEADING_LIMITS = {"title": MAX_TITLE, "about": MAX_TEXT, "recap": MAX_TEXT}
_SPACES = re.compile(r"\s+", re.ASCII)  # a no-break space may be a misread letter


def read(path: Path, budget: int = STEPS_CHECKED) -> Lesson:
    """The lesson in a file. `budget` steps may be searched, to see that its stops' steps exist."""
    return lesson_in(read_text(path), path, budget)


def read_text(path: Path) -> TextFile:
    """A lesson's text. One of ours is in the user's language, and anyone else's as written."""
    file = TextFile.decode(read_bytes(path, MAX_BYTES))
    if current_language().code != "en" and path.resolve().parent == SHIPPED_FOLDER.resolve():
        english = from_text(file.text, budget=0)
        with suppress(InputError):  # a translation may be past a limit
            from_text(text := as_text(translated(english)), budget=0)
            return file._replace(text=text)
    return file


def lesson_in(file: TextFile, path: Path, budget: int = STEPS_CHECKED) -> Lesson:
    try:
        return from_text(file.text, budget)
    except InputError as error:
        raise InputError(tr("Cannot open {name}. {error}", name=path.name, error=error)) from None


def encode(file: TextFile, path: Path) -> bytes:
    """The bytes to save as `path`. A file that would not open again is refused."""
    data = file.encode()
    try:
        if len(data) > MAX_BYTES:
            raise InputError(
                tr("It is over {limit} MB. Split it in two.", limit=MAX_BYTES // 10**6)
            )
        from_text(file.text)
    except InputError as error:
        raise InputError(tr("Cannot save {name}. {error}", name=path.name, error=error)) from None
    return data


def as_text(lesson: Lesson) -> str:
    """A lesson as TOML, in the oldest format that can hold it."""
    lesson = _with_programs_named_apart(lesson)
    head: dict[str, object] = {"title": lesson.title, "about": lesson.about}
    if lesson.recap:
        head["recap"] = lesson.recap
    tables = [table_of(stop) for stop in lesson.stops]
    needed = max(map(format_of_table, (head, *tables)))
    parts = [lesson.comments + _lines({"format": needed, **head})]
    for stop, table in zip(lesson.stops, tables, strict=True):
        parts.append(f"{stop.comments}[[stop]]\n{_lines(table)}")
    return "\n".join(parts + [_program_text(program) for program in lesson.programs])


def tidied(lesson: Lesson) -> Lesson:
    """A lesson as it is read back: its title and its description are one line each."""
    title, about = (_SPACES.sub(" ", words).strip(" ") for words in (lesson.title, lesson.about))
    return _with_programs_named_apart(lesson)._replace(title=title, about=about)


def _with_programs_named_apart(lesson: Lesson) -> Lesson:
    renamed = named_apart(lesson.programs)
    stops = (s._replace(program=renamed[s.program]) if s.program else s for s in lesson.stops)
    return lesson._replace(stops=tuple(stops))


def _program_text(program: LessonProgram) -> str:
    """A program's table. Its code stands there as it was typed, if a literal string can hold it."""
    table = {key: value for key, value in program._asdict().items() if value is not None}
    code = table.pop("code")
    literal = not re.search(r"'''|[\0-\x08\x0b-\x1f\x7f]", code)
    last = f"code = '''\n{code}'''\n" if literal else _line("code", code)
    return f"[[program]]\n{_lines(table)}{last}"


def _lines(table: Mapping[str, object]) -> str:
    return "".join(_line(*pair) for pair in table.items())


def _line(key: str, value: object) -> str:
    # tomli-w would give every number and every name a line of its own.
    if isinstance(value, list | tuple) and key not in ("choices", "reasons", "arguments"):
        return f"{key} = {json.dumps(value)}\n"
    return tomli_w.dumps({key: value}, multiline_strings=isinstance(value, str))


def from_text(text: str, budget: int = STEPS_CHECKED, checked: bool = True) -> Lesson:
    """The lesson in a text, or an InputError with the place and the cause.

    Unless `checked`, a stop's parts need not fit together.
    """
    document, toml = parse(text)
    comments = dict(enumerate(comments_in(toml)))
    declared = _format_of(document.pop("format", None))
    tables, programs = document.pop("stop", []), _programs_in(document.pop("program", []))
    _check_heading(document, text)
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(tr("Each stop must start with the line [[stop]], in double brackets."))
    if len(tables) > MAX_STOPS:
        raise InputError(
            tr("It has {count:,} stops. The limit is {limit}.", count=len(tables), limit=MAX_STOPS)
        )
    _check_format(declared, [document, *tables], text)

    stops = []
    for number, table in enumerate(tables, 1):
        try:
            stops.append(stop_from(table, programs)._replace(comments=comments.get(number, "")))
            budget = check(stops[-1], budget) if checked else 0
        except StopError as error:
            raise InputError(f"{place_of(text, number, error.key)}: {error}") from None
    lesson = Lesson(**document, stops=tuple(stops), comments=comments[0])
    if unused := programs.keys() - {program.name for program in lesson.programs}:  # a save drops it
        raise InputError(
            tr("No stop shows {name}. Name it in one, with program =.", name=shown(min(unused)))
        )
    return tidied(lesson)


def _check_heading(heading: Mapping[str, object], text: str) -> None:
    for key, value in heading.items():
        if (limit := _HEADING_LIMITS.get(key)) is None:
            cause = unknown_key(key, ("format", *_HEADING_LIMITS, "stop", "program"))
            advice = tr("Each stop starts with [[stop]].")
            raise InputError(joined(f"{place_of(text, 0, key)}: {cause}", advice))
        if not isinstance(value, str) or len(value) > limit:
            cause = tr(
                "{key} must be text in quotes, of at most {limit:,} characters.",
                key=key,
                limit=limit,
            )
            raise InputError(f"{place_of(text, 0, key)}: {cause}")


def _check_format(declared: int, tables: list[dict[str, object]], text: str) -> None:
    """Refuse a key that is newer than the file's format. The first table is the heading."""
    for number, table in enumerate(tables):
        for key in table:
            if (needed := format_of_key(key, table)) > declared:
                cause = tr(
                    "{key} needs format {needed}. Begin the file with format = {needed}.",
                    key=key,
                    needed=needed,
                )
                raise InputError(f"{place_of(text, number, key)}: {cause}")


def _programs_in(tables: object) -> dict[str, LessonProgram]:
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(
            tr("Each program must start with the line [[program]], in double brackets.")
        )
    programs: dict[str, LessonProgram] = {}
    for number, table in enumerate(tables, 1):
        try:
            if strange := table.keys() - LessonProgram._fields:
                raise InputError(unknown_key(min(strange), LessonProgram._fields))
            if (program := program_from(table)).name in programs:
                raise InputError(
                    tr("An earlier one is called {name} too.", name=shown(program.name))
                )
        except InputError as error:
            raise InputError(tr("Program {number}: {error}", number=number, error=error)) from None
        programs[program.name] = program
    return programs


def _format_of(number: object) -> int:
    if number is None:
        raise InputError(tr("It is not a lesson: a lesson begins with the line format = 1, or 2."))
    if type(number) is not int or number < 1:
        raise InputError(
            tr("Its format must be a number, as in format = 1, not {value}.", value=shown(number))
        )
    if number > FORMAT:
        raise InputError(
            tr(
                "It is in format {number}, from a newer Queens Tutor, and this one reads "
                "up to format {newest}. Update Queens Tutor to open it.",
                number=shown(number),
                newest=FORMAT,
            )
        )
    return number
