"""A language made from English: every word has an accent, and every text is 40% longer."""

import math
import re

import translate
from queens_gui.catalogues import forms_of, header

GROWTH = 0.4
ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
KEPT = re.compile(r"(\{[^{}]*\}|```.*?```|`[^`]*`|</?\w+>|\(\*.*?\)|^ {4}.*?$)", re.S | re.M)
"""Fields, code, tags and patterns of file names."""


def is_made_up(text):
    return re.search("[áéíóúý]", text, re.I) is not None


def made_up(text):
    parts = KEPT.split(text)
    parts[::2] = (re.sub(r"[A-Za-z]+ ?", lambda word: longer(word[0]), part) for part in parts[::2])
    return "".join(parts)


def longer(word):
    """The word, and the space after it, with its own letters over again."""
    letters = word.rstrip()
    more = (letters.lower() * 2)[: math.floor(len(word) * GROWTH + 0.5)]
    grown = (letters + more).translate(ACCENTED)
    return (grown if is_made_up(grown) else grown[:-1] + "é") + word[len(letters) :]


def write_catalogue(path):
    texts = translate.template()
    for entry in list(texts)[1:]:
        forms = tuple(map(made_up, forms_of(entry.id)))
        entry.string = forms if entry.pluralizable else forms[0]
    path.write_bytes(translate.as_po(header(name="Made-up"), texts))
