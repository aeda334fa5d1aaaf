"""TOML as people write it: read in spite of typography, with advice and a place for each fault."""

import json
import re
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from queens_gui.errors import InputError
from queens_gui.i18n import joined, tr

_CURLY = "“”„«»‘’‚"
_STRAIGHT = str.maketrans(_CURLY, '"' * len(_CURLY))
_FENCE = re.compile(r"\A```\w*|^```(?=\s*\Z)", re.MULTILINE)
_HEADER = re.compile(r"\s*\[\[\s*stop\s*\]\]")
_ADVICE = {
    "Invalid value": tr("Put text in quotes, and write true and false in small letters."),
    "Illegal character '\\n'": tr(
        'Close the quotes, or put text of several lines between """ marks.'
    ),
    "Unterminated string": tr("Close the quotes that open the last text."),
    "Unescaped '\\'": tr("Write a backslash twice."),
    "Cannot overwrite": tr("A key comes once in a stop, and each stop starts with [[stop]]."),
    "Cannot declare": tr("Each stop starts with [[stop]], in double brackets."),
    "Expected newline": tr('Write numbers without commas, and a quote inside text as \\".'),
    "Expected '='": tr("Each line is key = value, and a comment starts with #."),
}


def parse(text: str) -> tuple[dict[str, Any], str]:
    """A text's values, and the TOML they came from: the text, or it with its typography undone."""
    try:
        try:
            return tomllib.loads(text), text
        except tomllib.TOMLDecodeError:
            toml = "\n".join(map(_as_typed, _FENCE.sub("", text).split("\n")))
            return tomllib.loads(toml), toml
    except tomllib.TOMLDecodeError as error:
        raise InputError(_syntax_fault(text, str(error))) from None
    except (ValueError, RecursionError):
        raise InputError(
            tr("It has a number or a nest of lists far too long for a lesson.")
        ) from None


def _as_typed(line: str) -> str:
    """Undo what word processors, mail and web pages do to spaces and to enclosing quotes."""
    line = re.sub("[\u200b\ufeff\x1a]", "", re.sub(r"[^\S\t]", " ", line))
    line = re.sub("['‘’‚]{3}", "'''", re.sub('["“”„]{3}', '"""', line))
    key, _, value = line.partition("=")
    value = value.strip()
    if not (key.strip().isidentifier() and value) or value.startswith('"""'):
        return line
    if value[0] == "[":
        return line.translate(_STRAIGHT)
    end = max(map(value.rfind, _CURLY + '"'))
    if end > 0 and (value[0] in _CURLY or (value[0] == '"' and value.count('"') == 1)):
        return f'{key}= "{value[1:end]}"{value[end + 1 :]}'
    return line


def _syntax_fault(text: str, message: str) -> str:
    cause, _, where = message.rpartition(" (at ")
    advice = next((words for start, words in _ADVICE.items() if cause.startswith(start)), "")
    fault = tr("At the end of the file: {cause}.", cause=cause[:80])
    if found := re.match(r"line (\d+)", where):
        line = shown(text.split("\n")[int(found[1]) - 1].strip())
        fault = tr("Line {number}, {line}: {cause}.", number=found[1], line=line, cause=cause[:80])
    return joined(fault, advice)


def unknown_key(key: str, known: Iterable[str]) -> str:
    if near := get_close_matches(key[:40].lower(), list(known), 1):
        return tr("There is no key {key}. Did you mean {near}?", key=shown(key), near=near[0])
    return tr(
        "There is no key {key}. Choose from: {known}.", key=shown(key), known=", ".join(known)
    )


def shown(value: object) -> str:
    """A value from a file, short enough for a message."""
    try:
        written = json.dumps(value, ensure_ascii=False, default=str)  # near enough to TOML
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "…"
    return written if len(written) <= 40 else f"{written[:40]}…"


def place_of(text: str, stop: int, key: str) -> str:
    """Where a key of a stop stands, or else the stop's first line. Stop 0 is the heading."""
    passed, place = 0, tr("Stop {stop}", stop=stop) if stop else tr("At the top")
    for number, line in enumerate(text.split("\n"), 1):
        passed += bool(header := _HEADER.match(line))
        if passed == stop and (header or line.partition("=")[0].strip(" \t\"'[]") == key):
            place = (
                tr("Stop {stop}, line {number}", stop=stop, number=number)
                if stop
                else tr("Line {number}", number=number)
            )
            if not header:
                break
    return place
