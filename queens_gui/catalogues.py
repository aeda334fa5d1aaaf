"""Finding a language's catalogue, and compiling it. English needs none, nor Babel."""

import contextlib
import gettext
import io
import re
import zlib
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from queens_gui.errors import InputError
from queens_gui.files import ASSETS, decode, read_bytes, write_bytes
from queens_gui.i18n import Language, set_language, tr

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog, Message

LOCALES = ASSETS / "locales"
ENGLISH = Language().code
MOST_BYTES = 10_000_000
_COUNTS_TRIED = 200
_TWO_FORMS = "nplurals=2; plural=(n != 1);"
_TRANSLATION = re.compile(r'^(msgstr\S*) ".*"(\n".*")*', re.MULTILINE)
_UNKNOWN = "und"
"""The standard code for a language that is not named."""


def available() -> dict[str, str]:
    """The code of each language, and its name in itself."""
    return {ENGLISH: "English"} | {p.stem: _own_name(p) for p in sorted(LOCALES.glob("*.po"))}


def best_match(wanted: Iterable[str]) -> str | None:
    """The code of the first wanted language that there is. "es-MX" and "es_ES.UTF-8" are "es"."""
    codes = {code.lower(): code for code in (ENGLISH, *(p.stem for p in LOCALES.glob("*.po")))}
    for name in wanted:
        language, *rest = re.split(r"[-_]", re.split(r"[.@]", name.lower())[0])
        fitting = [f"{language}_{part}" for part in rest] + [language]
        if not rest or "hans" in rest:  # no country, or one that only writes as another does
            fitting += [code for code in codes if code.startswith(f"{language}_")]
        if code := next((codes[code] for code in fitting if code in codes), None):
            return code
    return None


def use_locale(name: str) -> None:
    """Speak the language of a code, or of a `.po` file, from now on."""
    set_language(load(find(name)))


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".po")


def find(name: str) -> Path | None:
    """The catalogue that a code or the name of a `.po` file means. English has none."""
    if is_file_name(name):
        return Path(name)
    if (code := best_match([name])) is None:
        known = ", ".join(available())
        raise InputError(f"There is no language {name!r}. Give one of {known}, or a .po file.")
    return None if code == ENGLISH else LOCALES / f"{code}.po"


def load(path: Path | None, cache: Path | None = None) -> Language:
    """The language of a catalogue. `cache` is a file in which to keep it compiled."""
    if path is None:
        return Language()
    compiled = _cached(path, cache) if cache else _compiled(path)
    translations = gettext.GNUTranslations(io.BytesIO(compiled))
    code, name = (translations.info()[key] for key in ("language", "language-team"))
    return Language(code, translations, partial(_format_number, code), name)


def credit() -> str:
    """What the catalogue in use says of who or what made it, if anything."""
    # Translators: Do not translate this. Write one short sentence that says who or what made the
    # translation. A machine's says that it is a machine translation, and may have mistakes.
    said = tr("translator-credits")
    return "" if said == "translator-credits" else said


def read_catalogue(path: Path) -> "Catalog":
    """The entries of a `.po` file that can be read."""
    from babel.messages.pofile import read_po

    lines = decode(read_bytes(path, MOST_BYTES)).replace("\r\n", "\n").split("\n")
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # Babel prints the lines that it skips
            catalogue = read_po(lines)
    except (ValueError, LookupError) as error:
        message = tr("{path} cannot be read as a .po file: {cause}", path=path, cause=error)
        raise InputError(message) from error
    catalogue.charset = "utf-8"
    return catalogue


def header(code: str = "", name: str = "", plural_forms: str = _TWO_FORMS) -> str:
    lines = (
        "Project-Id-Version: Queens Tutor",
        f"Language: {code}",
        f"Language-Team: {name}",
        f"Plural-Forms: {plural_forms}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
    )
    return "\n".join(('msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in lines)))


def blank_po() -> bytes:
    """Every text with no translation. The Spanish catalogue has them all, and two plural forms."""
    _, entries = decode(read_bytes(LOCALES / "es.po", MOST_BYTES)).split("\n\n", 1)
    blanked = _TRANSLATION.sub(r'\1 ""', entries)
    return f"{header()}\n\n{blanked}".encode()


def fields_of(text: str) -> set[tuple[str | None, ...]]:
    """The name, format and conversion of each field. Braces that make no field count as one."""
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return {(None,)}


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    """An entry's one text, or its singular and plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def _is_usable(entry: "Message") -> bool:
    """Whether an entry is translated, and asks for no field that it will not be given."""
    given = set().union(*map(fields_of, forms_of(entry.id)))
    return all(form.strip() and fields_of(form) <= given for form in forms_of(entry.string))


def _compiled(path: Path) -> bytes:
    """The usable entries, as a `.mo` file."""
    from babel.messages.mofile import write_mo

    catalogue = read_catalogue(path)
    for entry in list(catalogue)[1:]:
        if not _is_usable(entry):
            catalogue.delete(forms_of(entry.id)[0], entry.context)
    if len(catalogue) == 0:
        raise InputError(tr("{path} has no translations that can be read.", path=path))
    if not _has_sound_plurals(catalogue):
        catalogue.mime_headers = [("Plural-Forms", _TWO_FORMS)]
    locale = catalogue.locale
    if locale is None:
        catalogue.locale = _UNKNOWN
    catalogue.language_team = (locale and locale.language_name) or _own_name(path)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def _cached(path: Path, cache: Path) -> bytes:
    """A compiled catalogue, which is kept, since compiling would add half to the launch."""
    source = read_bytes(path, MOST_BYTES)
    with contextlib.suppress(InputError):
        checksum, _, compiled = read_bytes(cache, MOST_BYTES).partition(b"\n")
        if checksum == b"%d" % zlib.crc32(source + compiled):
            return compiled
    compiled = _compiled(path)
    with contextlib.suppress(OSError, InputError):
        cache.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(cache, b"%d\n%b" % (zlib.crc32(source + compiled), compiled))
    return compiled


def _has_sound_plurals(catalogue: "Catalog") -> bool:
    try:
        form_for = gettext.c2py(catalogue.plural_expr)
        return all(form_for(count) >= 0 for count in range(_COUNTS_TRIED))
    except (ValueError, ArithmeticError, SyntaxError):
        return False


@lru_cache(maxsize=1024, typed=True)
def _format_number(code: str, value: float, form: str) -> str:
    from babel.numbers import format_decimal, get_decimal_symbol, get_group_symbol

    if form == "," and isinstance(value, int):  # not every language groups by threes
        return format_decimal(value, locale=code)
    signs = {ord(","): get_group_symbol(code), ord("."): get_decimal_symbol(code)}
    return format(value, form).translate(signs)


def _own_name(path: Path) -> str:
    """The name in a catalogue's header, found without the time that parsing takes."""
    with contextlib.suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
        if named := re.search(r'"Language-Team: *(\w[^<\\"]*)', file.read(2000)):
            return named[1].strip()
    return path.stem
