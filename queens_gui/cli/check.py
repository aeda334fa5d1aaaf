"""`queens-cli check`: run learners' programs, and say where each first goes wrong."""

import argparse
import glob
import os
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from queens_gui.cli import streams
from queens_gui.cli.arguments import add_format, add_program_inputs, whole_number
from queens_gui.cli.grades import line_for_machines, report_lines, table_lines
from queens_gui.cli.progress import finish_with_progress, results_of
from queens_gui.errors import InputError
from queens_gui.grading import table
from queens_gui.grading.checking import GradedWork, check_all
from queens_gui.grading.feedback import FeedbackFolder
from queens_gui.grading.handed_file import natural_order
from queens_gui.grading.submissions import ClassWork, collect
from queens_gui.i18n import fill, tr
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.task import Task

_QUEENS_OPTIONS = ("size", "sizes", "stdin", "call", "expect")


def define(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE|FOLDER|ZIP... [options] [-- ARGS...]"
    parser.epilog = (
        "Whatever follows -- is given to each program as its arguments. "
        "The programs are really run, with your rights: this is not a sandbox."
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE|FOLDER|ZIP")
    parser.add_argument(
        "--size",
        type=whole_number(1, MAX_SIZE),
        metavar="N",
        help="the size to give a program that asks for one or has no driver (default 8)",
    )
    parser.add_argument(
        "--sizes",
        type=_sizes,
        default=(),
        metavar="A,B",
        help="run at each of these sizes, in place of one that is fixed in the program",
    )
    add_program_inputs(parser)
    parser.add_argument(
        "--expect", choices=("all", "first"), help="with all, one solution is not enough"
    )
    parser.add_argument(
        "--exercise",
        choices=EXERCISES,
        metavar="NAME",
        help=f"judge each file as an answer to this exercise: {', '.join(EXERCISES)}",
    )
    parser.add_argument(
        "--by-student",
        action="store_true",
        help="one row for each student, from the latest attempt; also opens notebooks and zips",
    )
    parser.add_argument(
        "--feedback", type=Path, metavar="FOLDER", help="also write a web page for each row"
    )
    add_format(parser)
    _accept_program_arguments(parser)


def _accept_program_arguments(parser: argparse.ArgumentParser) -> None:
    """argparse would take the words after -- for more files, and refuse files after an option."""
    parse = parser.parse_known_args

    def parse_with_arguments(words: Sequence[str], namespace: Any = None) -> Any:
        cut = words.index("--") if "--" in words else len(words)
        arguments, rest = parse(words[:cut], namespace)
        arguments.paths += [Path(word) for word in rest if not word.startswith("-")]
        arguments.args = tuple(words[cut + 1 :]) if cut < len(words) else None
        return arguments, [word for word in rest if word.startswith("-")]

    parser.parse_known_args = parse_with_arguments  # type: ignore[method-assign,assignment]


def run(arguments: argparse.Namespace) -> int:
    roots, by_student, exercise = _roots(arguments.paths), arguments.by_student, arguments.exercise
    for option in _QUEENS_OPTIONS if exercise else ():
        if getattr(arguments, option):
            raise InputError(
                tr("An exercise makes its own calls, so leave out --{option}.", option=option)
            )
    with tempfile.TemporaryDirectory(prefix="queens-", ignore_cleanup_errors=True) as scratch:
        collecting = collect(roots, Path(scratch), by_student, exercise)
        work = finish_with_progress(tr("Opening"), collecting)
        grades = _check(work, arguments)
    if arguments.format == "text" and len(grades) > 1:
        print("", *table_lines(grades, by_student, exercise), "", table.tally(grades), sep="\n")
    _name_left_out(work, arguments)
    return int(any(grade.report.verdict != "correct" for grade in grades))


def _sizes(text: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(whole_number(1, MAX_SIZE), text.split(","))))


def _roots(given: list[Path]) -> list[Path]:
    """The paths, with wildcards expanded, since Windows leaves that to each program."""
    if not given:
        raise InputError(tr("Name a Python file, a folder or a zip (see queens-cli check --help)."))
    roots: list[Path] = []
    for path in given:
        pattern = str(path).replace("[", "[[]")  # brackets are common in names
        matches = [] if os.path.lexists(path) else glob.glob(pattern, recursive=True)  # noqa: PTH207
        roots += map(Path, sorted(matches, key=natural_order)) if matches else [path]
    if not any(map(os.path.exists, roots)):
        raise InputError(
            tr("There is no file or folder {path}. Name a Python file or a folder.", path=given[0])
        )
    return roots


def _check(work: ClassWork, arguments: argparse.Namespace) -> list[GradedWork]:
    """Check every submission, and print each grade as it comes."""
    settings = Task(
        "",
        size=arguments.size,
        sizes=arguments.sizes,
        stdin=arguments.stdin,
        args=arguments.args,
        call=arguments.call,
        expect=arguments.expect,
        exercise=arguments.exercise,
    )
    pages = FeedbackFolder(arguments.feedback) if arguments.feedback else None
    columns = table.columns(arguments.by_student)
    if arguments.format == "csv":
        streams.use_utf8_if_redirected()
        print(table.csv_line(columns), end="", flush=True)
    grades: list[GradedWork] = []
    checking = check_all(work.submissions, settings, wait=0.005)
    with closing(checking), closing(results_of(tr("Checking"), checking)) as results:
        for grade in results:
            if pages:
                pages.write(grade)
            if arguments.format == "text":
                if grades:
                    print()
                print(*report_lines(grade), sep="\n", flush=True)
            else:
                print(line_for_machines(grade, arguments.format, columns), end="", flush=True)
            grades.append(grade)
    return grades


def _name_left_out(work: ClassWork, arguments: argparse.Namespace) -> None:
    """Name every file on standard error, so that no student goes missing unseen."""
    for refusal in work.refusals:
        print("queens-cli:", refusal, file=sys.stderr)
    if not work.left_out:
        return
    sentence = (
        tr("Left out, as no student's program: {names}.")
        if arguments.by_student
        else tr("Left out, as not ending in .py: {names}.")
    )
    names = [file.short_name for file in work.left_out]
    if arguments.format == "text" and not sys.stdout.isatty():  # a saved report says so too
        print(fill(sentence, names=table.listed(names)), flush=True)
    print("queens-cli:", fill(sentence, names=", ".join(names)), file=sys.stderr)
