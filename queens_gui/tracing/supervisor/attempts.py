"""Giving a program what it lacks, and running it again if a guess gets it nowhere."""

from queens_gui.i18n import defer
from queens_gui.tracing.answer.truth import total
from queens_gui.tracing.diagnosis.readings import Diagnosis, diagnose, refusal
from queens_gui.tracing.needs import Needs, Obstacle, call_obstacle, needs_of
from queens_gui.tracing.outcome import Outcome
from queens_gui.tracing.supervisor.caller import STOP
from queens_gui.tracing.supervisor.watching import record
from queens_gui.tracing.task import Task


def best_attempt(task: Task) -> Diagnosis:
    """The diagnosis of the first attempt that shows a search, or else of the longest."""
    needs = needs_of(task.source, task.name, task.size)
    if obstacle := needs.obstacle or call_obstacle(task.call):
        return Diagnosis(refusal(task, obstacle))
    tried = []
    for attempt in _attempts(task, needs):
        found = _run(attempt, given=task)
        if _wants_enter(found.outcome) and not STOP.is_set():
            again = _run(attempt._replace(presses_enter=True), given=task)
            if _tells_more(again.outcome, found.outcome):
                found = again._replace(outcome=again.outcome._replace(task=attempt))
        report = found.outcome.report
        if report.solutions or report.recursive or report.verdict == "stopped":
            return found
        tried.append(found)
    return max(tried, key=lambda found: found.outcome.steps)


def _run(task: Task, given: Task) -> Diagnosis:
    if activity := record(task):
        return diagnose(activity, task, given)
    if STOP.is_set():
        message = defer("The program did not begin: it was stopped first.")
    else:
        message = defer("The program did not begin: Python could not be started.")
    return Diagnosis(refusal(task, Obstacle(message)))


def _attempts(task: Task, needs: Needs) -> list[Task]:
    """The task with what it lacks supplied. A program may or may not do without arguments."""
    task = task._replace(
        stdin=needs.stdin if task.stdin is None else task.stdin,
        call=needs.call if task.call is None else task.call,
    )
    if task.args is not None or needs.args is None:
        return [task]
    offered = task._replace(args=needs.args)
    return [offered, task] if task.size else [task, offered]


def _wants_enter(outcome: Outcome) -> bool:
    """Whether the input ran out before the verdict was settled, as it does at a pause."""
    report = outcome.report
    whole = report.size and report.solutions == total(report.size)
    return bool(outcome.recording and outcome.recording.ending.error == "EOFError" and not whole)


def _tells_more(again: Outcome, before: Outcome) -> bool:
    """Whether empty lines took the program further, and not only round a menu or to its exit."""
    if again.report.verdict == "stopped" and before.report.verdict == "correct":
        return False
    if before.report.size:
        return bool(again.report.size)
    return bool(again.report.size or again.report.recursive)
