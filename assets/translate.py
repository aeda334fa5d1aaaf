"""Bring the catalogues up to date with the texts of the code and of the shipped lessons.

Run it with `python3 assets/launch.py translate`. Give a code, such as `fr`, to start a language.
"""

import argparse
import io
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

import queens_gui
from queens_gui.catalogues import LOCALES, header, read_catalogue
from queens_gui.files import ASSETS

PACKAGE = Path(queens_gui.__file__).parent
KEYWORDS = {"tr": (1,), "defer": (1,), "trn": (1, 2), "defern": (1, 2), "trc": ((1, "c"), 2)}
LESSON_TEXTS = ("title", "about", "recap")
STOP_TEXTS = ("note", "question", "choices", "reasons", "hint", "answer")
_MILLIONS = "n != 0 && n % 1000000 == 0 ? 1 : 2"
"""The Romance languages' plural for round millions, which digits do not need."""


def template() -> Catalog:
    """Every text, with the file that it is in and its note for the translator."""
    texts = Catalog(project="Queens Tutor", fuzzy=False)
    for file, text, notes, context in marked_texts():
        note = [" ".join(notes)] if notes else []
        texts.add(text, locations=[(file, 0)], auto_comments=note, context=context)
    for path in sorted((ASSETS / "lessons").glob("*.toml")):
        for text in _lesson_texts(tomllib.loads(path.read_text(encoding="utf-8"))):
            texts.add(text, locations=[(f"lessons/{path.name}", 0)])
    return texts


@cache
def marked_texts() -> list[tuple[str, str | tuple[str, ...], list[str], str | None]]:
    """The file, text, notes and context of each call in the code."""
    return [
        (path.relative_to(PACKAGE).as_posix(), *found[1:])
        for path in sorted(PACKAGE.rglob("*.py"))
        if path.stem == "i18n" or "i18n" in path.read_text(encoding="utf-8")
        for found in extract_from_file("python", path, KEYWORDS, ["Translators:"], None, True)
    ]


def _lesson_texts(lesson: dict[str, Any]) -> Iterator[str]:
    for table in (lesson, *lesson.get("stop", ())):
        for key in LESSON_TEXTS + STOP_TEXTS:
            value = table.get(key, [])
            yield from filter(_has_words, value if isinstance(value, list) else [value])


def _has_words(markdown: str) -> bool:
    """Whether there is more than code and numbers."""
    return any(map(str.isalpha, re.sub("`[^`]*`", "", markdown)))


def header_for(code: str) -> str:
    locale = Locale.parse(code)
    forms, rule = get_plural(locale)[:2]
    if _MILLIONS in rule:
        forms, rule = forms - 1, rule.replace(_MILLIONS, "1")
    name = (locale.get_language_name() or code).capitalize()
    return header(code, name, f"nplurals={forms}; plural={rule};")


def as_po(head: str, catalogue: Catalog) -> bytes:
    """A `.po` file, with each text on one line."""
    for entry in catalogue:
        entry.flags.discard("python-format")  # Babel's guess at any "%"
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return f"{head}\n\n".encode() + body.getvalue().rstrip() + b"\n"


def update(path: Path, texts: Catalog) -> None:
    """Give a catalogue exactly these texts. Its header and its translations stay as they are."""
    if not path.exists():
        path.write_bytes(header_for(path.stem).encode())
    catalogue = read_catalogue(path)
    catalogue.update(texts, no_fuzzy_matching=True)
    path.write_bytes(as_po(path.read_text(encoding="utf-8").split("\n\n")[0], catalogue))


def language_code(text: str) -> str:
    try:
        Locale.parse(text)
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text!r} is no language, such as fr or pt_BR.") from None
    return text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="launch.py translate", description="Update catalogues.")
    parser.add_argument("codes", nargs="*", type=language_code, help="all, unless some are named")
    codes, texts = parser.parse_args().codes, template()
    LOCALES.mkdir(exist_ok=True)
    for path in [LOCALES / f"{code}.po" for code in codes] or LOCALES.glob("*.po"):
        update(path, texts)
