"""`queens-cli verify`: say whether the boards in a file are solutions."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

from queens_gui.cli.arguments import add_format, whole_number
from queens_gui.cli.progress import finish_with_progress
from queens_gui.errors import InputError
from queens_gui.files import decode, read_within
from queens_gui.i18n import tr
from queens_gui.puzzle.reading import Found
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tutor.verification import LIMIT, text_of, verify


def define(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="lists, grids, pairs or chess squares, such as a program's output; - reads the input",
    )
    parser.add_argument(
        "--size",
        type=whole_number(1, MAX_SIZE),
        metavar="N",
        help="the size of the board (default: work it out from the file)",
    )
    add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    text = _standard_input() if arguments.file == "-" else text_of(Path(arguments.file))
    printers: dict[str, Callable[[Found], None]] = {"json": _print_json, "csv": _CsvPrinter()}
    write = printers.get(arguments.format)
    report = finish_with_progress(tr("Reading"), verify(text, arguments.size, each=write))
    if not write:
        if report.count == 1:
            print(report.last.as_grid(), end="\n\n")
        print(*report.sentences(most=None), sep="\n")
    elif report.passed_over:
        print(f"queens-cli: {report.left_out()}", file=sys.stderr)
    return 1 if report.wrong else 0


def _standard_input() -> str:
    if sys.stdin is None:
        raise InputError(tr("There is no standard input to read. Name a file."))
    return decode(read_within(sys.stdin.buffer, LIMIT, tr("The input")))


def _print_json(found: Found) -> None:
    position = found.position
    board = {"size": position.size, "queens": sorted(position.queens), "status": position.status}
    notes = {"line": found.line, "reading": found.reading, "doubt": found.doubt or None}
    print(json.dumps(board | notes))


class _CsvPrinter:
    """Prints boards as CSV. The header comes with the first, so a refusal prints nothing."""

    header = "line,size,status,queens\n"

    def __call__(self, found: Found) -> None:
        position = found.position
        queens = " ".join(f"r{row}c{col}" for row, col in sorted(position.queens))
        print(f"{self.header}{found.line},{position.size},{position.status},{queens}")
        self.header = ""
