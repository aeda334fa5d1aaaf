"""The arguments that name a search: its method, its size and its seed."""

import argparse
import sys

from queens_gui.cli.arguments import whole_number
from queens_gui.errors import InputError
from queens_gui.i18n import tr
from queens_gui.search.run import Run
from queens_gui.tutor.methods import METHODS
from queens_gui.tutor.methods.method import Method

_DEFAULT = Run()


def add_run(parser: argparse.ArgumentParser) -> None:
    # The size stays text for now, because which sizes will do depends on the method.
    parser.add_argument(
        "--size",
        metavar="N",
        help=f"rows, columns and queens (default: {_DEFAULT.size})",
    )
    parser.add_argument(
        "--solver",
        default=_DEFAULT.method,
        metavar="NAME",
        help=f"one of {', '.join(METHODS)} (default: {_DEFAULT.method})",
    )
    parser.add_argument(
        "--seed",
        type=whole_number(0),
        metavar="S",
        help=f"for a method that makes random choices (default: {_DEFAULT.seed})",
    )


def named_run(arguments: argparse.Namespace, sizes: range) -> Run:
    """The search that the arguments name, with the defaults for those not given."""
    solver = arguments.solver or _DEFAULT.method
    typed = str(_DEFAULT.size) if arguments.size is None else arguments.size
    try:
        size = whole_number(sizes[0], sizes[-1])(typed)
    except argparse.ArgumentTypeError as error:
        message = tr(
            "--size {size} is not a whole number from {least} to {most},"
            " the sizes that {solver} takes.",
            size=repr(typed),
            least=sizes[0],
            most=sizes[-1],
            solver=solver,
        )
        raise InputError(message) from error
    return Run(solver, size, arguments.seed or _DEFAULT.seed)


def warn_of_flaws(method: type[Method]) -> None:
    if method.caution:
        print(method.caution, file=sys.stderr)
