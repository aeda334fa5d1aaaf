"""The keys of a lesson file: which view takes which, and what each may hold."""

import string
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from queens_gui.errors import InputError
from queens_gui.files import ASSETS
from queens_gui.i18n import Message, defer, tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import MAX_SIZE, Square
from queens_gui.search.run import Run
from queens_gui.tutor.lessons.bookmark import Bookmark
from queens_gui.tutor.lessons.lesson import ASKED_IN, ASKS, Stop
from queens_gui.tutor.lessons.programs import LessonProgram
from queens_gui.tutor.lessons.stop_rules import StopError
from queens_gui.tutor.lessons.toml_text import shown, unknown_key
from queens_gui.tutor.listing import LANGUAGES
from queens_gui.tutor.methods import METHODS
from queens_gui.tutor.scene import PANES
from queens_gui.tutor.story import Detail

T = TypeVar("T", bound=str)

QUESTION_KEYS = {"ask", "choices", "right", "reasons", "hint"}
PROGRAM_KEYS = {"program", "exercise", "at", "until"}
_EVERY_VIEW = {"view", "labels", "note", "question", "answer"} | QUESTION_KEYS
_STAGE = {"detail", "panes", "shading"}
_SEARCH = {"method", "size", "seed", "pinned", "step", "to", "whole_tree", "language", "predict"}
KEYS = {
    "watch": _EVERY_VIEW | _STAGE | _SEARCH,
    "solutions": _EVERY_VIEW | {"size", "grouped", "chosen"},
    "by-hand": _EVERY_VIEW | {"size", "queens", "shading"},
    "compare": _EVERY_VIEW | {"size", "seed", "methods", "tick"},
    "my-code": _EVERY_VIEW | _STAGE | PROGRAM_KEYS | {"example", "line", "whole_tree", "predict"},
}
_SETTINGS = {"detail", "panes", "labels", "shading", "language"}


class BadValueError(InputError):
    """A value that its key cannot have. The sentence still lacks its {key} and its {value}."""

    def __init__(self, sentence: Message) -> None:
        super().__init__(sentence.text)
        self.sentence = sentence


def stop_for(view: str, run: Run, settings: Mapping[str, Any]) -> Stop:
    """A stop in a view, with as much of a run and of the user's settings as that view takes."""
    if view not in KEYS:
        raise InputError(tr("A lesson cannot show this tab. Go to another one, and add that."))
    values = {**settings, **run._asdict(), "view": view, "pinned": tuple(sorted(run.pinned))}
    if values["language"] == "Python":  # most never choose one, so leave it to the viewer
        del values["language"]
    return Stop(**{key: values[key] for key in KEYS[view] & values.keys()})


def settings_of(stop: Stop) -> dict[str, Any]:
    """The settings that a stop puts in place of the viewer's own."""
    settings = {key: getattr(stop, key) for key in KEYS[stop.view] & _SETTINGS}
    if not stop.language:
        settings.pop("language", None)
    if stop.view == "watch":  # its words and its nodes are those of the usual tree
        settings["textbook_tree"] = False
    if stop.ask == "line":  # each language numbers its lines differently
        settings["language"] = stop.language or "Python"
    predicted_in = "code" if stop.plays_program else "board"
    if "panes" in settings and (pane := predicted_in if stop.predict else ASKED_IN.get(stop.ask)):
        settings["panes"] = stop.panes | {pane}
    return settings


def stop_from(table: Mapping[str, object], programs: Mapping[str, LessonProgram]) -> Stop:
    """The stop that a `[[stop]]` table describes, in a file with these programs by name."""
    values: dict[str, Any] = {}
    readers = _READERS | {"program": partial(_program, programs)}
    for key, value in table.items():
        if key not in readers:
            raise StopError(key, unknown_key(key, readers))
        try:
            values[key] = readers[key](value)
        except BadValueError as error:
            raise StopError(key, error.sentence.told(key=key, value=shown(value))) from None
    stop = Stop(**values)
    if stop.ask == "square" and [type(part) for part in stop.right] == [int, int]:
        stop = stop._replace(right=(values["right"],))  # one square, not two answers
    for key in values:
        if key not in KEYS[stop.view]:
            views = _quoted(view for view, keys in KEYS.items() if key in keys)
            raise StopError(
                key,
                tr(
                    '{key} does not go with view = "{view}", only with: {views}.',
                    key=key,
                    views=views,
                    view=stop.view,
                ),
            )
    return stop


def table_of(stop: Stop) -> dict[str, object]:
    """What a file needs to say of a stop: its view and size, and whatever is not the default."""
    table: dict[str, object] = {}
    for key, value in stop._asdict().items():
        if key in KEYS[stop.view] and (key in ("view", "size") or value != getattr(Stop(), key)):
            table[key] = str(value) if isinstance(value, Bookmark) else value
    if stop.program:
        table["program"] = stop.program.name
    if "panes" in table:
        table["panes"] = [pane for pane in PANES if pane in stop.panes]
    if len(stop.right) == 1:
        table["right"] = stop.right[0]
    return table


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadValueError(defer("{key} must be text in quotes, not {value}."))
    return value.strip(string.whitespace)


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise BadValueError(defer("{key} must be true or false, without quotes, not {value}."))
    return value


def _number(value: object, least: int = 0, most: int | None = None) -> int:
    if type(value) is not int or not least <= value <= (most or 10**40):
        raise BadValueError(
            defer(
                "{key} must be a whole number from {least} to {most}, not {value}.",
                least=least,
                most=most,
            )
            if most
            else defer("{key} must be a whole number from {least} up, not {value}.", least=least)
        )
    return value


def _choice(options: Iterable[T], value: object) -> T:
    """The option that a value names. Letter case does not matter: "By hand" is "by-hand"."""

    def plain(name: object) -> str:
        return "-".join(str(name).lower().replace("_", " ").split())

    named = {plain(option): option for option in options}
    if not isinstance(value, str) or plain(value) not in named:
        raise BadValueError(
            defer("{key} must be one of {options}, not {value}.", options=_quoted(named.values()))
        )
    return named[plain(value)]


def _panes(value: object) -> frozenset[str]:
    with suppress(InputError):
        if isinstance(value, list) and value:
            return frozenset(_choice(PANES, pane) for pane in value)
    raise BadValueError(
        defer(
            "{key} must be a list of one or more of {options}, not {value}.", options=_quoted(PANES)
        )
    )


def _methods(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or len(value) != 2:
        raise BadValueError(
            defer(
                "{key} must be a list of two methods, "
                'such as ["backtracking", "levels"], not {value}.'
            )
        )
    try:
        return tuple(_choice(METHODS, name) for name in value)
    except BadValueError:
        sentence = defer(
            "{key} must be two names, each one of {options}, not {value}.", options=_quoted(METHODS)
        )
        raise BadValueError(sentence) from None


def _squares(value: object) -> tuple[Square, ...]:
    with suppress(InputError):
        if isinstance(value, list) and all(isinstance(p, list) and len(p) == 2 for p in value):
            return tuple(sorted({(_number(row), _number(col)) for row, col in value}))
    raise BadValueError(
        defer(
            "{key} must be a list of [row, column] pairs counted from 0, such as [[0, 1], [1, 3]], "
            "not {value}."
        )
    )


def _texts(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(part, str) for part in value):
        raise BadValueError(
            defer('{key} must be a list of texts in quotes, such as ["Yes", "No"], not {value}.')
        )
    return tuple(map(_text, value))


def _answers(value: object) -> tuple[Square | int, ...]:
    with suppress(InputError):
        parts = value if isinstance(value, list) else [value]
        return tuple(_squares([p])[0] if isinstance(p, list) else _number(p) for p in parts)
    raise BadValueError(
        defer(
            "{key} must be a whole number, a [row, column] pair, or a list of either, not {value}."
        )
    )


def _example(value: object) -> str:
    return _shipped("examples", value.removesuffix(".py") if isinstance(value, str) else value)


def _shipped(folder: str, value: object) -> str:
    """The name of one of the programs in a folder of the assets. It is never a path."""
    return _choice(sorted(path.stem for path in (ASSETS / folder).glob("*.py")), value)


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def _bookmark(value: object) -> Bookmark:
    with suppress(InputError):
        return Bookmark.parse(value)
    raise BadValueError(
        defer('{key} must be a place such as "solve #3", "solve #3 returns" or "end", not {value}.')
    )


def _program(programs: Mapping[str, LessonProgram], value: object) -> LessonProgram:
    if not isinstance(value, str) or value not in programs:
        raise BadValueError(
            defer("{key} must be the name of a [[program]] in this file, not {value}.")
        )
    return programs[value]


_READERS: dict[str, Callable[[object], object]] = {
    "view": partial(_choice, KEYS),
    "method": partial(_choice, METHODS),
    "methods": _methods,
    "example": _example,
    "exercise": partial(_shipped, "exercises"),
    "at": _bookmark,
    "until": _bookmark,
    "line": partial(_number, least=1),
    "size": partial(_number, least=1, most=MAX_SIZE),
    "seed": _number,
    "pinned": _squares,
    "queens": _squares,
    "step": _number,
    "to": _number,
    "tick": _number,
    "grouped": _flag,
    "chosen": partial(_number, least=1),
    "detail": partial(_choice, Detail),
    "panes": _panes,
    "whole_tree": _flag,
    "labels": partial(_choice, Labels),
    "shading": _flag,
    "language": partial(_choice, LANGUAGES),
    "predict": _flag,
    "note": _text,
    "question": _text,
    "ask": partial(_choice, ASKS),
    "choices": _texts,
    "right": _answers,
    "reasons": _texts,
    "hint": _text,
    "answer": _text,
}
