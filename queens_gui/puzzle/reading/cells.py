"""Finding the rows of cells in one stretch of text that has no brackets."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from string import ascii_lowercase

from queens_gui.puzzle.reading.model import Row
from queens_gui.puzzle.reading.numbering import is_permutation

QUEEN = re.compile(r"q\d{0,2}|queen|[♛♕👑👸]")
BLANKS = frozenset(["", ".", "-", "_", "?", "·", "none", "null", "nil", "nan", "undefined"])
EMPTY = BLANKS | set("0□■⬜⬛▢◻◼░▒▓∙⋅") | {"false", "empty", "no", "-1"}
"""The usual marks for an empty square of a grid. Only `BLANKS` may stand in a list."""
_CELL_WORDS = BLANKS | {"true", "false"}
_SPELLED_OUT = BLANKS | {"queen", "empty", "yes", "no"}  # only in a row of nothing else

TOKEN = re.compile(r"""[^\s,;:|/=<>¶"']+""")
_SEPARATORS = ("¶", "\n", ";", "|", "/", ",", "\t", "   ", " ")  # between rows, in the order tried
_WORD = re.compile(r"[^\W\d_]{2,}")
_QUOTED = re.compile(r"""(["'])([^"'\n]*)\1""")

_NUMBER = re.compile(r"-?\d{1,4}")
_NUMBER_IN_TEXT = re.compile(r"(?<![\d.])-?\d+")
_DECIMAL = re.compile(r"\d+\.\d+[a-z]*")
_NOT_FINITE = r"(?<![\w#])(?:[-+]?(?:inf(?:inity)?|∞)|#?n/a|#[a-z/0]{3,6}[!?])(?!\w)"
_FAILED_CELL = re.compile(rf"""{_NOT_FINITE}[ ,;|\t"]+-?\d|\d[ ,;|\t"]+{_NOT_FINITE}""", re.I)
_PLAIN_LIST = re.compile(r" *-?\d{1,2}(?>(?:, ?-?\d{1,2})+) *| *-?\d{1,2}(?>(?: -?\d{1,2})+) *")
_ARROW_OR_DASH = re.compile(r"[-=]>|<-|→|(?<=\d)-(?=\d)|(?<=\d) - (?=\d+\s*(?:,|$|- \d))")

_FEN = re.compile(r"(?<![\w/.*#-])[\dqkrbnp]++(?:/[\dqkrbnp]++)+(?![\w/.*#-])")  # 1q2/3q/q3/2q1
_CHESS = re.compile(r"(?<![\w.])[q♛♕]?(a[a-f]|[a-z])([1-9]\d?)\b")  # b4, or qb4
_CHESS_RUN = re.compile(r"\b(?:[a-p][1-9]\d?){2,32}\b")  # a2b4c1d3
_LOOSE_CHESS = re.compile(r"(?:(?:[a-p] \d\d?|\d\d?[a-p])\b[ ,;]*){3,32}")  # 2a, or a 2

_ROW, _COLUMN = r"(?:row|rank|line|r|y)", r"(?:column|col|file|c|x)"
_VALUE = r"""["']?[\s:=#]{0,4}(-?\d{1,4})(?!\d)"""
_BETWEEN = r"[\W_]{0,12}?(?:[a-z]{2,9} ){0,4}?"  # some signs, then a few words
_NAMED = re.compile(
    rf"(?<![a-z])(?:{_ROW}{_VALUE}{_BETWEEN}{_COLUMN}{_VALUE}|{_COLUMN}{_VALUE}{_BETWEEN}{_ROW}{_VALUE})"
)


@lru_cache(maxsize=1024)
def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def filled(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, cells))


@lru_cache(maxsize=1024)
def words_of(text: str) -> str:
    """The words in a text, in lower case, without its numbers and marks."""
    return " ".join(filter(_is_word, _WORD.findall(text[:200].lower())))


@lru_cache(maxsize=1024)  # a long output has few different rows
def rows_of(text: str) -> tuple[Row, ...]:
    """The rows in a text, read in the first notation that fits it."""
    if _PLAIN_LIST.fullmatch(text):  # only a short cut, for the commonest row
        return (Row(tuple(_NUMBER.findall(text))),)
    text = text.lower()
    rows = _fen(text) or _named(text) or _chess(text) or _spelled_out(text) or _in_quotes(text)
    if not rows:
        text = _ARROW_OR_DASH.sub(" ", re.sub(r",\n\s*", ", ", text))
        has_label = len(re.findall("[:=]", text)) == 1 and text.rstrip()[-1] not in ":="
        rows = _labelled(text) if has_label or words_of(text) else _unlabelled(text)
    return tuple(rows)


@lru_cache(maxsize=1024)
def has_failed_cell(text: str) -> bool:
    """Whether a row of numbers holds the result of a failed sum, such as inf or #DIV/0!."""
    return _FAILED_CELL.search(text) is not None


def worded(text: str, counts: tuple[int, ...]) -> list[Row]:
    """A column or a square among words, as in "Queen at: 3", if the text has so many numbers."""
    numbers = _NUMBER_IN_TEXT.findall(text)
    fits = len(numbers) in counts and all(map(is_number, numbers))
    return [Row(tuple(numbers[-2:]), "worded", words_of(text))] if fits else []


def _is_word(token: str) -> bool:
    """Whether a token is a word, rather than a cell, like None, or a row, like XQXX."""
    letters = "".join(_WORD.findall(token))
    if token in _CELL_WORDS or not letters.strip("qxo"):
        return False
    repeats = max(map(letters.count, letters[:2]))  # one of a row's first two marks is its blank
    return repeats < max(3, len(letters) - 1)


def _fen(text: str) -> list[Row]:
    rows = []
    for fen in _FEN.findall(text):
        ranks = fen.split("/")
        is_empty_board = set(ranks) == {str(len(ranks))}
        if ("q" in fen or is_empty_board) and not re.search(r"(?<!\d)0|\d{3}", fen):
            spelled = [re.sub(r"\d+", lambda run: "." * int(run[0]), rank) for rank in ranks]
            rows += [Row(tuple(rank), "fen") for rank in spelled]
    return rows


def _named(text: str) -> list[Row]:
    """Squares whose row and column are named: Row 1, column 2; r1c2; x=2, y=1."""
    return [Row((r or r2, c or c2), "named") for r, c, c2, r2 in _NAMED.findall(text)]


def _chess(text: str) -> list[Row]:
    if _LOOSE_CHESS.fullmatch(text):
        text = re.sub(r"([a-p]) (\d+)|(\d+)([a-p])", r"\1\4\2\3", text)
    text = _CHESS_RUN.sub(lambda run: re.sub(r"(\d+)", r"\1 ", run[0]), text)
    squares = _CHESS.findall(text)
    if all(file == "q" for file, _ in squares):  # Q1 and Q2 are numbered queens
        return []
    words = words_of(_CHESS.sub(" ", text))
    return [Row(square, "chess", words) for square in squares]


def _spelled_out(text: str) -> list[Row]:
    """Cells that are words, or the columns of a whole board as letters."""
    tokens = TOKEN.findall(text)
    if len(tokens) > 2 and _SPELLED_OUT.issuperset(tokens) and not BLANKS.issuperset(tokens):
        return [Row(tuple(tokens))]
    letters = "".join(tokens)
    if len(letters) > 3 and "".join(sorted(letters)) == ascii_lowercase[: len(letters)] != letters:
        return [Row(tuple(str(ascii_lowercase.index(letter) + 1) for letter in letters))]
    return []


def _in_quotes(text: str) -> list[Row]:
    """The rows in a run of quoted strings: each string is a cell, or else each is a row."""
    strings = [string for _, string in _QUOTED.findall(text)]
    if not strings or _QUOTED.sub("", text).strip(" ,;\t\n"):
        return []
    cells = tuple(string.strip() for string in strings)
    if min(map(len, strings)) > 3 and not "".join(strings).strip(" q"):
        return [Row(tuple(string.replace(" ", ".")), "compact") for string in strings]
    if len(cells) > 1 and not any(map(_is_compact, cells)):
        return [Row(cells)]
    return [row for string in strings for row in rows_of(string)]


def _labelled(text: str) -> list[Row]:
    """Rows after a label or a prompt, or else the longest run of cells between words."""
    words = words_of(text)
    *label, rest = re.split(r"[:=]|\? ", text)
    if label and not words_of(rest) and (rows := _unlabelled(rest)) and len(rows[0].cells) > 2:
        numbers = _NUMBER.findall(label[-1])
        return [
            row._replace(words=words, label=int(numbers[-1]) if numbers else row.label)
            for row in rows
        ]
    runs = [list(run) for word, run in groupby(TOKEN.findall(text), _is_word) if not word]
    best = max(runs, key=lambda run: len("".join(run)), default=[])
    rows = _unlabelled(" ".join(best))
    if rows and len(rows[0].cells) > 3 and len(set(rows[0].cells)) > 1:
        return [row._replace(words=words) for row in rows]
    return worded(text, (2, 3))


def _unlabelled(text: str) -> list[Row]:
    """Several rows, or one whose cells may be blank, or one with only spaces between them."""
    for separator in _SEPARATORS:
        if separator in text and (parts := _parts(text, separator)):
            return [row for part in parts for row in _unlabelled(part)]
    for separator in "|\t;,":
        cells = tuple(cell.strip(" \t\n\"'<>") for cell in text.split(separator))
        short = all(len(cell) < 4 or cell in _CELL_WORDS for cell in cells)
        if len(cells) > 2 and short and not any(" " in cell for cell in cells):
            return [Row(cells)]
    return _from_tokens(TOKEN.findall(text))


def _parts(text: str, separator: str) -> list[str]:
    """The parts, if this separator stands between whole rows and another between their cells."""
    parts = [part for part in text.split(separator) if part.strip(" ,")]
    counts = {len(TOKEN.findall(part)) for part in parts}
    if len(parts) < 2 or min(counts) < 2:
        return []
    return parts if len(counts) == 1 or (separator in "¶;/" and min(counts) > 2) else []


def _from_tokens(tokens: list[str]) -> list[Row]:
    """A row with a cell to each token, or else rows with a cell to each character."""
    label = None
    if len(tokens) > 1 and (serial := re.fullmatch(r"#(\d{1,9})|(\d{1,9})\.", tokens[0])):
        label, tokens = int(serial[1] or serial[2]), tokens[1:]
    tokens = _without_remarks(tokens)
    compact = list(filter(_is_compact, tokens))
    if len(compact) == 1 and len(tokens) < 4 and (len(compact[0]) > 3 or len(tokens) == 1):
        if is_number(tokens[0]) and tokens[0] != compact[0]:
            label = int(tokens[0])
        return [Row(tuple(compact[0]), "compact", label=label)]
    if len(compact) == len(tokens) > 1 and max(map(len, tokens)) >= min(4, len(tokens)):
        return [Row(tuple(token), "compact", label=label) for token in tokens]
    return [Row(tuple(tokens), label=label)] if tokens else []


def _without_remarks(tokens: list[str]) -> list[str]:
    """Without a bullet before a list, a tick after it, or a lone time like 0.2s."""
    if len(tokens) == 1 and _DECIMAL.fullmatch(tokens[0]):
        return []
    numbers = list(filter(is_number, tokens))
    if len(tokens) - len(numbers) not in (1, 2) or BLANKS.intersection(tokens) - {"-"}:
        return tokens
    is_list = " ".join(numbers) in " ".join(tokens) and is_permutation(list(map(int, numbers)))
    return numbers if is_list else tokens


def _is_compact(token: str) -> bool:
    """Whether a token is several cells, as .Q.. and 2413 are, but 12 and None are not."""
    if is_number(token):
        return len(token.lstrip("-")) > 2
    return len(token) > 1 and token not in _CELL_WORDS and not QUEEN.fullmatch(token)
