"""`queens-cli trace`: print the steps of a search, one line of JSON for each."""

import argparse
import json
import sys
from itertools import chain

from queens_gui.cli.arguments import whole_number
from queens_gui.cli.progress import finish_with_progress
from queens_gui.cli.runs import add_run, named_run, warn_of_flaws
from queens_gui.errors import InputError
from queens_gui.i18n import fill, tr
from queens_gui.search.step import step_of
from queens_gui.search.timeline import Timeline
from queens_gui.search.work import finish
from queens_gui.tutor.methods import method_named


def define(parser: argparse.ArgumentParser) -> None:
    add_run(parser)
    parser.add_argument(
        "--from",
        dest="first",
        type=whole_number(1),
        default=1,
        metavar="K",
        help="the first step to print (default: 1)",
    )
    parser.add_argument(
        "--steps", type=whole_number(0), metavar="M", help="how many to print (default: all)"
    )


def run(arguments: argparse.Namespace) -> int:
    method = method_named(arguments.solver)
    timeline = method(named_run(arguments, method.sizes)).timeline
    first = finish_with_progress(tr("Seeking"), timeline.seek(arguments.first))
    if first is None:
        refusal = (
            tr("There is no step {step:,}: this search is recorded for steps 1 to {last:,}.")
            if timeline.limit
            else tr("There is no step {step:,}: this search has steps 1 to {last:,}.")
        )
        raise InputError(fill(refusal, step=arguments.first, last=_last_step(timeline)))
    warn_of_flaws(method)
    end = None if arguments.steps is None else first.step + arguments.steps
    for moment in chain([first], timeline.after(first)):
        if moment.step == end:
            return 0
        fields = {
            name: value for name, value in step_of(moment)._asdict().items() if value is not None
        }
        sys.stdout.write(json.dumps(fields) + "\n")
    if timeline.limit and end != timeline.limit + 1:
        sys.stdout.flush()
        print(
            tr(
                "The search goes on, but only its first {steps:,} steps are recorded.",
                steps=timeline.limit,
            ),
            file=sys.stderr,
        )
    return 0


def _last_step(timeline: Timeline) -> int:
    """The last step's number. It is quick once a seek has run off the end."""
    if timeline.totals:
        return timeline.totals.steps
    end = finish(timeline.call_end(next(timeline.after(timeline.start)), 0))
    assert end is not None
    return end.step
