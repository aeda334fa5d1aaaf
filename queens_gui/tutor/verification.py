"""Reading a text's boards, and summing them up: how many are valid, repeated and missing."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from queens_gui.errors import InputError
from queens_gui.files import decode, read_bytes
from queens_gui.i18n import fill, in_series, joined, tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.position import Position
from queens_gui.puzzle.reading import Found, PassedOver, read_boards
from queens_gui.puzzle.rules import Columns, Line, attackers, columns_of, line_of_attack
from queens_gui.search.answers import count_solutions, solutions
from queens_gui.search.work import Progress, Work

LIMIT = 10_000_000
"""The most bytes of text that are read."""
LARGEST_COUNTED = 14
"""No text within the limit can hold all the solutions of a larger board."""
_MAX_LISTED = 10
"""How many wrong boards and readings a report holds. All boards are counted."""
_MAX_EXAMPLES = 3
"""How many repeated solutions it names, and how many missing ones."""

_NOT_A_SOLUTION: dict[Line, str] = {
    "row": tr("This is not a solution: the queens in {square} and {other} are in the same row."),
    "column": tr(
        "This is not a solution: the queens in {square} and {other} are in the same column."
    ),
    "diagonal": tr(
        "This is not a solution: the queens in {square} and {other} are on the same diagonal."
    ),
}


@dataclass
class SizeSummary:
    """The counts for the boards of one size."""

    size: int
    kinds: Counter[str] = field(default_factory=Counter)
    """The boards by their status, except that a solution seen before counts as "repeated"."""
    total: int | None = None
    """How many solutions there are, if that was counted."""
    some_missing: list[Columns] = field(default_factory=list)

    def sentence(self) -> str:
        # Translators: Of boards, in "5 boards of 4 × 4: 2 valid, 3 repeated."
        parts = [trn("{count:,} valid", "{count:,} valid", self.kinds["solution"])]
        # Translators: Of boards, in "5 boards of 4 × 4: 2 valid, 3 repeated."
        parts.append(trn("{count:,} repeated", "{count:,} repeated", self.kinds["repeated"]))
        if count := self.kinds["conflict"]:
            # Translators: Of boards, after "2 valid, 3 repeated".
            parts.append(
                trn("{count:,} with queens that attack", "{count:,} with queens that attack", count)
            )
        if count := self.kinds["partial"]:
            # Translators: Of boards, after "2 valid, 3 repeated".
            parts.append(trn("{count:,} not finished", "{count:,} not finished", count))
        # Translators: {kinds} is a list, such as "2 valid, 3 repeated".
        counts = trn(
            "{count:,} board of {n} × {n}: {kinds}.",
            "{count:,} boards of {n} × {n}: {kinds}.",
            self.kinds.total(),
            n=self.size,
            kinds=in_series(parts),
        )
        return counts if self.total is None else joined(counts, self._missing(self.total))

    def _missing(self, total: int) -> str:
        if not total:
            return tr("This size has no solution.")
        if self.kinds["solution"] == total:
            # Translators: No solution is missing from the learner's list.
            return tr("None is missing.")
        return trn(
            "Missing: {missing:,} of {count:,} solution.",
            "Missing: {missing:,} of {count:,} solutions.",
            total,
            missing=total - self.kinds["solution"],
        )


@dataclass
class Verification:
    """What was found in a text."""

    last: Position = field(init=False)
    """The last board. There is always at least one."""
    wrong: list[Found] = field(default_factory=list)
    """The first ones that are not solutions."""
    repeats: list[tuple[int, int]] = field(default_factory=list)
    """The line of a repeated solution, and the line where it first stood."""
    passed_over: set[int] = field(default_factory=set)
    """Every line that might be a board, but was left out."""
    readings: dict[str, int] = field(default_factory=dict)
    """Each sentence on how boards were read, or what else they could mean, and its first line."""
    summaries: dict[int, SizeSummary] = field(default_factory=dict)
    """By size."""

    @property
    def count(self) -> int:
        return sum(summary.kinds.total() for summary in self.summaries.values())

    def left_out(self, most: int | None = None) -> str:
        """A sentence that lists the lines passed over, or only the first `most` runs of them."""
        runs = _runs(self.passed_over)
        lines = in_series(runs[:most])
        if most is not None and len(runs) > most:
            # Translators: {lines} is a list of the lines' numbers, such as "3, 7-12".
            return trn(
                "{count:,} line is not written like the boards, and was left out: {lines}, …",
                "{count:,} lines are not written like the boards, and were left out: {lines}, …",
                len(self.passed_over),
                lines=lines,
            )
        # Translators: {lines} is a list of the lines' numbers, such as "3, 7-12".
        return tr(
            "These lines are not written like the boards, and were left out: {lines}.", lines=lines
        )

    def sentences(self, labels: Labels = Labels.FROM_ZERO, most: int | None = 10) -> list[str]:
        """The report for people: how the text was read, then what it holds.

        `most` limits the list of lines that were left out.
        """
        several = self.count > 1
        sentences = [
            # Translators: {reading} is a sentence on how the boards from that line on were read.
            tr("From line {line:,}: {reading}", line=line, reading=reading)
            if several and len(self.readings) > 1
            else reading
            for reading, line in self.readings.items()
        ]
        if self.passed_over:
            sentences.append(self.left_out(most))
        if not several:
            return [*sentences, describe(self.last, labels)]
        for _, summary in sorted(self.summaries.items()):
            sentences.append(summary.sentence())
            if summary.some_missing:
                lists = in_series(str(list(columns)) for columns in summary.some_missing)
                # Translators: {lists} are some missing solutions, such as [1, 3, 0, 2].
                sentences.append(tr("Among the missing, counted from 0: {lists}.", lists=lists))
        sentences += [
            # Translators: {sentence} says what is wrong with the board on that line of a text.
            tr(
                "Line {line:,}: {sentence}",
                line=found.line,
                sentence=describe(found.position, labels),
            )
            for found in self.wrong
        ]
        sentences += [
            tr("Line {line:,} repeats line {first:,}.", line=line, first=first)
            for line, first in self.repeats
        ]
        return sentences


def _runs(numbers: Iterable[int]) -> list[str]:
    """The numbers in order, with three or more neighbours as one run, such as 7-12."""
    runs = []
    for _, group in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in group]
        runs += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return runs


def describe(position: Position, labels: Labels = Labels.FROM_ZERO) -> str:
    """What one board is, in a sentence."""
    size, queens = position
    for queen in sorted(queens):
        for other in attackers(queen, queens):
            return fill(
                _NOT_A_SOLUTION[line_of_attack(queen, other)],
                square=labels.square(queen, size),
                other=labels.square(other, size),
            )
    if len(queens) == size:
        return tr("This is a solution of the {n} × {n} board.", n=size)
    return trn(
        "This is not finished: {count} of {n} queens is placed, and none is attacked.",
        "This is not finished: {count} of {n} queens are placed, and none is attacked.",
        len(queens),
        n=size,
    )


def text_of(path: Path) -> str:
    return decode(read_bytes(path, LIMIT))


def verify(
    text: str,
    size: int | None = None,
    usual_size: int = 8,
    each: Callable[[Found], object] | None = None,
) -> Work[Verification]:
    """Read every board, passing each to `each`. Raises InputError if the text is no position.

    `size` is binding; `usual_size` serves where the text does not tell.
    """
    if len(text) > LIMIT:
        raise InputError(
            tr("The text is too large: the limit is {limit} MB.", limit=LIMIT // 1_000_000)
        )
    report, lines = Verification(), text.count("\n") + 1
    first_lines: dict[bytes, int] = {}
    for item in read_boards(text, size, usual_size):
        if isinstance(item, PassedOver):
            report.passed_over.add(item.line)
        elif isinstance(item, Found):
            n, kind = item.position.size, _add_board(item, report, first_lines)
            report.summaries.setdefault(n, SizeSummary(n)).kinds[kind] += 1
            if each:
                each(item)
        yield Progress(item if isinstance(item, int) else item.line, lines, "lines")
    for summary in report.summaries.values():
        if report.count > 1 and summary.size <= LARGEST_COUNTED:
            yield from _find_missing(summary, first_lines)
    return report


def _add_board(found: Found, report: Verification, first_lines: dict[bytes, int]) -> str:
    """Enter a board in the report, and say what kind it is."""
    for sentence in filter(None, (found.reading, found.doubt)):
        if len(report.readings) < _MAX_LISTED:
            report.readings.setdefault(sentence, found.line)
    report.last = found.position
    status = found.position.status
    if status != "solution":
        if len(report.wrong) < _MAX_LISTED:
            report.wrong.append(found)
        return status
    columns = bytes(columns_of(found.position.queens))
    if columns in first_lines:
        if len(report.repeats) < _MAX_EXAMPLES:
            report.repeats.append((found.line, first_lines[columns]))
        return "repeated"
    first_lines[columns] = found.line
    return status


def _find_missing(summary: SizeSummary, seen: Container[bytes]) -> Work[None]:
    summary.total = yield from count_solutions(summary.size)
    missing = summary.some_missing
    wanted = min(_MAX_EXAMPLES, summary.total - summary.kinds["solution"])
    for number, item in enumerate(solutions(summary.size)):
        if len(missing) == wanted:
            break
        if not isinstance(item, Progress) and bytes(item) not in seen:
            missing.append(item)
        if isinstance(item, Progress) or number % 1000 == 0:
            yield Progress(len(missing), wanted, "missing solutions")
