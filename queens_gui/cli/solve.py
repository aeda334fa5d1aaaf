"""`queens-cli solve`: print or count the solutions, as they are found."""

import argparse
import contextlib
import sys
from collections.abc import Iterable
from itertools import chain, islice

from queens_gui.cli.arguments import add_format, whole_number
from queens_gui.cli.progress import finish_with_progress, results_of
from queens_gui.cli.runs import add_run, named_run, warn_of_flaws
from queens_gui.errors import InputError
from queens_gui.export.tables import as_csv, as_json, as_text
from queens_gui.i18n import tr
from queens_gui.search import answers
from queens_gui.tutor.methods import method_named
from queens_gui.tutor.methods.levels import Levels


def define(parser: argparse.ArgumentParser) -> None:
    add_run(parser)
    parser.add_argument(
        "--rows",
        type=whole_number(0),
        metavar="M",
        help="with --solver levels: the safe boards of M rows and N columns",
    )
    how_many = parser.add_mutually_exclusive_group()
    how_many.add_argument("--first", action="store_true", help="stop at the first solution")
    how_many.add_argument(
        "--count",
        action="store_true",
        help=f"print only how many there are (with backtracking, up to size {answers.COUNT_LIMIT})",
    )
    parser.add_argument(
        "--fundamental",
        action="store_true",
        help="one solution for each family under rotation and reflection",
    )
    add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    method = method_named(arguments.solver)
    search = named_run(arguments, method.answer_sizes)
    size, rows = search.size, search.size if arguments.rows is None else arguments.rows
    if arguments.fundamental and rows != size:
        raise InputError(tr("--fundamental needs a square board, so leave out --rows."))
    if arguments.rows is not None and method is not Levels:
        # Translators: "--rows" and "--solver levels" are typed in a command, and stay.
        raise InputError(tr("--rows goes with --solver levels."))
    if arguments.count and method.count_limit and arguments.rows is None:
        answers.check_countable(size, method.count_limit)

    if arguments.count and search.is_plain:
        counting = answers.count_families if arguments.fundamental else answers.count_solutions
        print(finish_with_progress(tr("Counting"), counting(size)))
        return 0

    listing = method.fundamental_answers if arguments.fundamental else method.answers
    found = listing(search) if rows == size else Levels.shelf(search, rows)
    opening = list(islice(found, 1))  # if the method refuses, it does so before anything is printed
    warn_of_flaws(method)
    with contextlib.closing(results_of(tr("Searching"), chain(opening, found))) as results:
        boards = islice(results, 1 if arguments.first else None)
        if arguments.count:
            text: Iterable[str] = [f"{sum(1 for _ in boards)}\n"]
        elif arguments.format == "json":
            text = as_json(boards, size)
        elif arguments.format == "csv":
            text = as_csv(boards, rows)
        else:
            text = as_text(boards, rows, size, arguments.fundamental, arguments.first)
        sys.stdout.writelines(text)
    return 0
