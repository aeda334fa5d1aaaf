"""The one table from the facts about a program to its verdict, and the words for each row."""

from collections.abc import Iterator
from typing import NamedTuple

from queens_gui.i18n import Message, Wording, defer, defern
from queens_gui.tracing.answer.output import Answer
from queens_gui.tracing.answer.rating import Allowances, Rating
from queens_gui.tracing.diagnosis.variants import Rules
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.report import Finding, Report, Verdict
from queens_gui.tracing.syntax.progress import next_step, search_function


class Facts(NamedTuple):
    """What the answer and the search show, on the board that is reported."""

    size: int | None = None
    solutions: int | None = None
    total: int | None = None
    findings: tuple[Finding, ...] = ()
    """Its faults, apart from how it ends."""
    solves: bool = False
    """Whether its answer or its search has the solutions that are wanted."""
    answer: Answer | None = None
    rating: Rating = Rating.NONE
    allowances: Allowances = Allowances()
    rules: Rules = Rules()
    is_queens: bool = True
    """False if the size is only what it would be, were this a search for queens."""
    fewer_rows: int | None = None
    may_be_blocked: bool = False
    """It goes on trying squares after its only solution, so it may have wanted more."""
    may_be_shown: bool = False
    """Its solutions may be in its output, in a form that cannot be read."""
    may_be_lucky: bool = False
    """Its search does not bear out its answer, if that is only a count or a first solution."""
    overwritten: Finding | None = None
    """Where it stores boards that change afterwards, if it gives only their count, and rightly."""
    sizes: tuple[int, ...] = ()
    """Those of all its runs."""


def report_on(activity: Activity, facts: Facts, end: Finding | None) -> Report:
    """The report, from the facts and the finding about the program's end, if there is one."""
    how = activity.recording.ending.how
    end = None if how == "waiting" and facts.solves else end
    findings = (*facts.findings, *filter(None, [end]))
    if end and end.kind == "runaway-recursion":  # which comes to the same boards again and again
        findings = tuple(finding for finding in findings if finding.kind != "duplicate-solution")
    fault = any(finding.kind != "time-limit" for finding in findings)
    size = facts.size if facts.is_queens else None

    table: tuple[tuple[object, Verdict, Wording], ...] = (
        (fault, "wrong", ()),
        (end, "stopped", ()),
        (how == "asked", "stopped", (defer("The program was stopped before its end."),)),
        (facts.fewer_rows, "no-board", (_NOT_SQUARE.given(rows=facts.fewer_rows, n=size),)),
        (facts.solves, "correct", (_praise(facts), *[_OWN_RULES] * any(facts.rules))),
        (size and activity.recording.conduct.cut_at, "stopped", (_TOO_LONG,)),
        (size, "stopped", (_BROKEN_OFF, *[_NEEDS_INPUT] * activity.is_answered())),
        (True, "no-board", _no_board(activity)),
    )
    verdict, wording = next((verdict, words) for holds, verdict, words in table if holds)
    return Report(
        verdict,
        wording,
        size,
        facts.solutions if size and not facts.fewer_rows else None,
        bool(activity.recursion),
        findings,
        tuple(_caveats(activity, facts, verdict)),
        findings[0].line if findings else None,
    )


_NOT_SQUARE = defer(
    "It fills {rows} rows of a board with {n} columns. Only a square board can be checked."
)
_OWN_RULES = defer("That is by its own rules, which allow fewer.")
_TOO_LONG = defer("It is too long to record, and gives nothing that reads as an answer.")
_BROKEN_OFF = defer("The search is broken off before its first solution.")
_NEEDS_INPUT = defer("Give a line of input for each question that it asks.")


def _no_board(activity: Activity) -> Wording:
    if line := activity.recording.conduct.window_line:
        return (defer("It uses a window on line {n}, and gives no answer outside it.", n=line),)
    if not activity.is_about_queens:
        return (defer("The program ran, but there is no known answer to check it against."),)
    function = search_function(activity.tree)
    if function and not activity.recursion and (to_do := next_step(function, activity.tree)):
        return defer("{name} does not search for queens yet.", name=function.name), to_do
    return (defer("The program ran, but nothing in it reads as a search for queens."),)


def _praise(facts: Facts) -> Message:
    n, count = facts.size, facts.solutions or 0
    if count != facts.total:
        # Translators: "It" is the learner's program, here and in the texts around.
        return defern(
            "It finds {count:,} true solution of the {n} × {n} board, and stops there.",
            "It finds {count:,} true solutions of the {n} × {n} board, and stops there.",
            count,
            n=n,
        )
    return {
        0: defer("It finds no solution, and that is right: the {n} × {n} board has none.", n=n),
        1: defer("It finds the one solution of the {n} × {n} board.", n=n),
        2: defer("It finds both solutions of the {n} × {n} board.", n=n),
    }.get(count, defer("It finds all {k:,} solutions of the {n} × {n} board.", k=count, n=n))


def _caveats(activity: Activity, facts: Facts, verdict: Verdict) -> Iterator[Message]:
    if verdict == "stopped":
        yield defer("What it would have done after that is not known.")
    if verdict != "wrong" and (cut_at := activity.recording.conduct.cut_at):
        yield defer("Only its first {n:,} steps are recorded. It went on at full speed.", n=cut_at)
    if verdict == "correct" and facts.solutions != facts.total:
        yield defer("It stops early, so whether it could find every solution is not known.")
    if verdict == "correct" and facts.rating is Rating.NONE and facts.total != 0:
        yield defer("Its search is right, but nothing that it gives reads as an answer.")
    if verdict == "correct" and facts.rating is Rating.ALL and facts.answer and facts.answer.unread:
        yield defer("Its count is right, but nothing that it prints reads as a whole board.")
    if verdict == "correct" and facts.overwritten:
        yield defer(
            "Only the count is right: line {line} stores no copy, so the stored boards change.",
            line=facts.overwritten.line,
        )
    if facts.rules.pinned:
        yield defer("It starts with a queen in place, so only solutions with it are expected.")
    if facts.rules.marked:
        yield defer("It keeps off some marked squares, so no solution on one is expected.")
    if facts.rules.barred:
        yield defer("A test in its code bars some safe squares, which may or may not be meant.")
    if facts.rules.knights:
        yield defer("Its queens also attack as knights do, so fewer solutions are expected.")
    if activity.out_of_input and activity.recording.ending.how == "error":
        yield defer("It asked for more input than was given, so the rest of it did not run.")
