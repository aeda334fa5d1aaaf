"""`queens-cli export`: write a picture, an animation, slides, a worksheet or a web page."""

import argparse
import contextlib
from pathlib import Path
from typing import Any, get_args

from queens_gui.cli.arguments import add_program_inputs, whole_number
from queens_gui.cli.headless import prepare_to_draw, with_signals_held
from queens_gui.cli.progress import finish_with_progress
from queens_gui.cli.runs import add_run, named_run, warn_of_flaws
from queens_gui.errors import InputError
from queens_gui.export.handouts import HANDOUTS, RANGES, TABLES, export, format_of
from queens_gui.export.request import ExportRequest, LessonRequest, Paper
from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.search.run import Run
from queens_gui.search.work import Work
from queens_gui.tracing.running import run_task
from queens_gui.tracing.source import read_source
from queens_gui.tracing.story import ProgramStory
from queens_gui.tracing.task import Task
from queens_gui.tutor.lessons import lesson_file
from queens_gui.tutor.listing import LANGUAGES
from queens_gui.tutor.methods import method_named
from queens_gui.tutor.scene import PANES
from queens_gui.tutor.story import Detail, DisplayOptions, Story

_ONLY_FOR = {
    "step": ("board", "view", "tree", *RANGES, "worksheet"),
    "to": (*RANGES, "worksheet"),
    "detail": RANGES,
    "panes": ("view", *RANGES),
    "speed": ("animation",),
    "fundamental": ("solutions",),
    "textbook": ("tree", "view", *RANGES),
    "paper": ("worksheet",),
    "lesson": ("slides", "page"),
}
"""The handouts that each option goes with, unless it goes with all."""
_NEEDS = {"call": "program", "stdin": "program", "run-code": "lesson"}
_OF_A_METHOD = ("solver", "seed", "textbook")
_OF_A_STOP = ("program", "size", "step", "to", "detail", "panes", "labels", "shading")
_EXCLUDES = {"program": (*_OF_A_METHOD, "language"), "lesson": (*_OF_A_METHOD, *_OF_A_STOP)}


def define(parser: argparse.ArgumentParser) -> None:
    """An option that is not given is None, so that one which is out of place can be refused."""
    add = parser.add_argument
    flag: dict[str, Any] = {"action": "store_true", "default": None}
    kinds = (f"{name} ({', '.join(handout.formats)})" for name, handout in HANDOUTS.items())
    add("what", choices=HANDOUTS, metavar="WHAT", help=f"one of {', '.join(kinds)}")
    add("-o", "--output", required=True, metavar="FILE", help="its ending picks the format")
    add_run(parser)
    parser.set_defaults(solver=None)
    add("--program", type=Path, metavar="FILE", help="run this Python program, and export its run")
    add_program_inputs(parser)
    add("--lesson", type=Path, metavar="FILE", help="export this lesson, as a page or slides")
    add("--run-code", **flag, help="let the lesson's own programs run, to show their steps")
    add(
        "--step",
        type=whole_number(0),
        metavar="K",
        help="the step to show (default: the first solution, or the end), "
        "or the first of a range (default: 0)",
    )
    add(
        "--to",
        type=whole_number(0),
        metavar="K",
        help="the last step of a range (default: the next solution or the end, if it is near)",
    )
    add("--detail", choices=[*map(str, Detail)], help="which steps to stop at (default: moves)")
    add("--speed", type=_speed, metavar="X", help="an animation's stops a second (default: 2)")
    add("--fundamental", **flag, help="one solution of each family")
    add("--textbook", **flag, help="backtracking's tree with crosses and numbered nodes")
    add("--paper", choices=get_args(Paper), help="of the worksheet (default: a4)")
    add("--theme", choices=("light", "dark", "high-contrast", "print"), default="light")
    add("--labels", choices=[*map(str, Labels)], help="of rows and columns (default: from-0)")
    add("--language", choices=LANGUAGES, help="of the listing (default: Python)")
    add("--shading", **flag, help="shade the attacked squares")
    add("--panes", type=_panes, metavar="A,B", help=f"some of {','.join(PANES)} (default: all)")
    add("--width", type=whole_number(200, 16_000), metavar="PIXELS", help="of a PNG or a GIF")


def run(arguments: argparse.Namespace) -> int:
    ending = format_of(arguments.what, Path(arguments.output))
    _refuse_stray_options(arguments, ending)
    finish_with_progress(tr("Exporting"), with_signals_held(_export(arguments, ending)))
    if arguments.solver:
        warn_of_flaws(method_named(arguments.solver))
    return 0


def _refuse_stray_options(arguments: argparse.Namespace, ending: str) -> None:
    what = arguments.what
    given = [name.replace("_", "-") for name, value in vars(arguments).items() if value is not None]
    for option in given:
        if what not in (kinds := _ONLY_FOR.get(option, (what,))):
            raise InputError(
                # Translators: {what} and {kinds} are words of the command, such as "slides".
                tr(
                    "--{option} is not for the {what}. It goes with: {kinds}.",
                    option=option,
                    what=what,
                    kinds=", ".join(kinds),
                )
            )
        if (needed := _NEEDS.get(option, option)) not in given:
            raise InputError(tr("--{option} goes with --{other}.", option=option, other=needed))
        if other := next((name for name in _EXCLUDES.get(option, ()) if name in given), None):
            raise InputError(
                tr(
                    "--{other} does not go with --{option}. Leave one of them out.",
                    other=other,
                    option=option,
                )
            )
    if arguments.width and ending not in ("png", "gif"):
        raise InputError(tr("--width is a number of pixels, so it goes with .png and .gif files."))


def _export(arguments: argparse.Namespace, ending: str) -> Work[None]:
    language = arguments.language or "Python"
    request: ExportRequest | LessonRequest
    if arguments.lesson:
        lesson = lesson_file.read(arguments.lesson)
        request = LessonRequest(lesson, language=language, may_run=bool(arguments.run_code))
    else:
        request = ExportRequest(
            (yield from _program(arguments)) if arguments.program else _search(arguments),
            arguments.step,
            arguments.to,
            Detail(arguments.detail or Detail.MOVES),
            DisplayOptions(
                Labels(arguments.labels or Labels.FROM_ZERO),
                language,
                bool(arguments.shading),
                textbook_tree=bool(arguments.textbook),
            ),
            panes=arguments.panes or frozenset(PANES),
            speed=arguments.speed or 2,
            fundamental=bool(arguments.fundamental),
            width=arguments.width,
            paper=arguments.paper or "a4",
        )
    if ending not in TABLES:
        request = request._replace(theme=prepare_to_draw(arguments.theme))
    yield from export(arguments.what, request, Path(arguments.output))


def _search(arguments: argparse.Namespace) -> Story:
    method = method_named(arguments.solver or Run().method)
    story = method(named_run(arguments, method.sizes))
    if arguments.textbook and not story.run.is_plain:
        raise InputError(tr("--textbook draws the tree of backtracking. Leave out --solver."))
    return story


def _program(arguments: argparse.Namespace) -> Work[Story]:
    path = arguments.program
    try:
        size = None if arguments.size is None else whole_number(0, MAX_SIZE)(arguments.size)
    except argparse.ArgumentTypeError as error:
        raise InputError(f"--size {error}.") from error
    task = Task(
        read_source(path).text,
        path.name,
        size=size,
        stdin=arguments.stdin,
        call=arguments.call,
        folder=str(path.resolve().parent),
    )
    outcome = yield from run_task(task, every_reading=False)
    if outcome.report.verdict == "cannot-run":
        raise InputError(
            tr("{file} cannot be run. {reason}", file=path, reason=outcome.report.summary)
        )
    return ProgramStory(outcome)


def _speed(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0.1 <= float(text) <= 30:
            return float(text)
    raise argparse.ArgumentTypeError(tr("{text} is not a number from 0.1 to 30", text=repr(text)))


def _panes(text: str) -> frozenset[str]:
    names = frozenset(text.lower().replace(",", " ").split())
    if not names or not names <= set(PANES):
        raise argparse.ArgumentTypeError(
            tr("{text} is not some of {names}", text=repr(text), names=",".join(PANES))
        )
    return names
