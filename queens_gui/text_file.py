"""The text of a file, with what it takes to write it back unharmed."""

import codecs
import json
import locale
import logging
import re
from collections.abc import Sequence
from typing import NamedTuple

from queens_gui.errors import InputError
from queens_gui.i18n import tr

_LINE_END = re.compile("\r\n|\r|\n")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of every empty file


class CodePageError(InputError):
    """A character that a file's code page lacks."""


class TextFile(NamedTuple):
    """A text with plain line ends, and the encoding and the line ends that it has on disk."""

    text: str = ""
    encoding: str = "utf-8"
    newline: str = "\n"
    guessed: bool = False
    """Whether it is in a code page that it does not name. Its letters may then be misread."""

    @classmethod
    def decode(cls, data: bytes, declared: Sequence[str] = ()) -> "TextFile":
        """Read bytes in the first encoding that fits: as declared, Unicode, or a code page."""
        from bs4.dammit import UnicodeDammit  # only now, since it would slow the launch

        certain = [*declared, json.detect_encoding(data), "utf-8"]
        code_pages = [locale.getencoding(), "cp1252", "latin-1"]
        read = UnicodeDammit(data, user_encodings=certain + code_pages)
        text, encoding = read.unicode_markup or "", read.original_encoding or "utf-8"
        guessed = encoding not in declared
        if encoding.startswith("utf") or text.isascii():  # neither Python nor TOML allows UTF-16
            encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
            guessed = False
        newline = first[0] if (first := _LINE_END.search(text)) else "\n"
        return cls(_LINE_END.sub("\n", text), encoding, newline, guessed)

    def encode(self) -> bytes:
        """The bytes to save. A code page is never changed, so that even misread letters survive."""
        text = self.text.replace("\n", self.newline)
        errors = "replace" if self.encoding.startswith("utf") else "strict"
        try:
            return text.encode(self.encoding, errors)
        except UnicodeEncodeError as error:
            raise CodePageError(
                tr(
                    "The file is not in UTF-8, and its code page has no “{letter}”.",
                    letter=text[error.start],
                )
            ) from None

    def as_utf8(self) -> "TextFile":
        return self._replace(encoding="utf-8", guessed=False)
