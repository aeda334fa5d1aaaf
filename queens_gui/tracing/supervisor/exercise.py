"""The runs that the verdict on an exercise takes: trials on every input, and one recording."""

import json

from queens_gui.i18n import defer, defern
from queens_gui.tracing.diagnosis.readings import refusal
from queens_gui.tracing.exercises.exercise import Exercise
from queens_gui.tracing.exercises.findings import findings_of, typed_in
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.exercises.obstacles import missing_function, obstacle_to_call
from queens_gui.tracing.exercises.trial import Trial
from queens_gui.tracing.exercises.trimming import trimmed
from queens_gui.tracing.needs import needs_of
from queens_gui.tracing.outcome import Outcome, Reading
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.report import Report
from queens_gui.tracing.supervisor.caller import STOP
from queens_gui.tracing.supervisor.suspects import suspect_step
from queens_gui.tracing.supervisor.watching import record, results_of
from queens_gui.tracing.task import Task
from queens_gui.tracing.typed_json import restored

_STOPPED = Report("stopped", (defer("The check was stopped before its end."),))
_ENDLESS_STEPS, _ENDLESS_SECONDS = 3000, 2
"""The limits for recording a call that is already known not to end."""


def check_exercise(name: str, given: Task) -> Outcome:
    """The outcome, with the run on the smallest input that fails, or else on one to show."""
    exercise = EXERCISES[name]
    if obstacle := needs_of(given.source, given.name).obstacle:
        return refusal(given, obstacle)
    task = given._replace(source=trimmed(given.source, exercise.function), stdin="", args=())
    if not task.source.strip():
        return refusal(given, missing_function(exercise, given.source))
    written = results_of("queens_gui.tracing.exercises.main", task, request=task).split(b"\n")[:-1]
    if STOP.is_set() or not written:
        return Outcome(given, (Reading((), _STOPPED),))
    trial = restored(Trial, json.loads(written[-1]))
    task = _to_record(exercise, task, trial)
    activity = record(task)
    if STOP.is_set() or not activity:
        return Outcome(given, (Reading((), _STOPPED),))
    if obstacle := obstacle_to_call(exercise, task, activity.recording):
        return refusal(given, obstacle)
    reading = Reading((), _report(exercise, task, trial, activity))
    ran = given._replace(call=task.call)
    return Outcome(ran, (reading,), activity.recording, activity.branches, given.source)


def _to_record(exercise: Exercise, task: Task, trial: Trial) -> Task:
    if not trial.failure:
        return task._replace(call=exercise.call(exercise.shown))
    *earlier, last = map(exercise.call, trial.failure.calls)
    task = task._replace(call=" or ".join([*(f"print({call})" for call in earlier), last]))
    if trial.failure.how == "endless":
        limits = task.limits._replace(steps=_ENDLESS_STEPS, seconds=_ENDLESS_SECONDS)
        return task._replace(limits=limits)
    return task


def _report(exercise: Exercise, task: Task, trial: Trial, activity: Activity) -> Report:
    findings = findings_of(exercise, activity, trial.failure, task.limits) if trial.failure else []
    if not trial.recursive and (typed := typed_in(exercise, activity)):
        findings.insert(0, typed)
    if not findings:
        praise = defern(
            "It returns the right value for the {count:,} input that was tried.",
            "It returns the right value for all {count:,} inputs that were tried.",
            trial.inputs,
        )
        advice = defer("But no function calls itself. Now try it with recursion.")
        wording = (praise,) if trial.recursive else (praise, advice)
        return Report("correct", wording, recursive=trial.recursive)
    first = findings[0]
    return Report(
        "stopped" if first.kind == "time-limit" else "wrong",
        recursive=trial.recursive,
        findings=tuple(findings),
        line=first.line or None,
        suspects=trial.suspects,
        suspect_steps=tuple(suspect_step(activity, line, first.step) for line in trial.suspects),
    )
