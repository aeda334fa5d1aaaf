"""The sentence for each step of a program."""

from queens_gui.i18n import tr
from queens_gui.puzzle.labels import Labels
from queens_gui.search.moment import Moment
from queens_gui.tracing.playback.inspector import Inspector
from queens_gui.tracing.playback.line_words import line_words
from queens_gui.tracing.recorder.log import CALL, RAISE, RESUME, RETURN, YIELD
from queens_gui.tracing.report import Report
from queens_gui.tutor.recursion import CallNode
from queens_gui.tutor.wording import Words


def narrate(
    inspector: Inspector, moment: Moment, report: Report, labels: Labels, node: CallNode | None
) -> Words:
    """What a step did. `node` is that of the running call, if the tree has one."""
    recording, step, event = inspector.recording, moment.step, moment.event
    if event is None:
        return "info", tr("The program is about to start."), ""
    if step == recording.last_step:
        return _ending(recording.ending.how == "done", report)
    call, line, kind = recording.call_at(step), recording.line_at(step), recording.kind_at(step)
    if kind == CALL and not call:
        return "down", tr("The program starts, at the top of the file."), ""
    if kind in (CALL, RESUME):
        return _going_down(inspector, call, kind, node)
    if kind in (RETURN, YIELD, RAISE):
        return _coming_back(inspector, call, kind, node)
    if not line:
        return "info", tr("The file has run. Its call is made from outside it."), ""
    if event.kind == "solution":
        full = tr(
            "Solution {number:,}: the board is full, and no two queens attack.",
            number=moment.solutions,
        )
        return "success", full, ""
    if event.col is not None:
        fields = {"line": line, "square": labels.square((event.row, event.col), moment.size)}
        if event.kind == "place":
            return "place", tr("Line {line} puts a queen on {square}.", **fields), ""
        return "back", tr("Line {line} takes the queen back from {square}.", **fields), ""
    return "info", *line_words(inspector, step)


def _ending(done: bool, report: Report) -> Words:
    ended = tr("The program ends.") if done else tr("The recording ends here.")
    if report.verdict == "wrong" and report.findings:  # whose words are about another moment
        step = report.findings[0].step
        return "warning", ended, tr("It first went wrong at step {step:,}.", step=step)
    if report.verdict == "no-board" and not report.size:
        return "info", ended, tr("Step back to see how it got here.")
    return "success" if report.verdict == "correct" else "warning", ended, report.summary


def _going_down(inspector: Inspector, call: int, kind: int, node: CallNode | None) -> Words:
    above = inspector.recording.callers[call]
    fields = {"call": inspector.title(call), "caller": inspector.subject(above)}
    if kind == RESUME:
        sentence = tr("{call} goes on from where it paused.", **fields)
        return "down", sentence, tr("{caller} wants its next value.", **fields)
    remark = tr("The new call has variables of its own.")
    if inspector.recording.is_cache_hit(call) or (node and node.cached):
        remark = tr("{call} has been worked out before, and its result was kept.", **fields)
    elif node and node.twin is not None:
        remark = tr(
            "{call} has been worked out before, and will be worked out again in full.", **fields
        )
    elif waits := inspector.expressions.waiting_for(call):
        fields["expression"] = waits
        remark = tr("{caller} waits in {expression} until {call} returns.", **fields)
    return "down", tr("{caller} calls {call}, and waits.", **fields), remark


def _coming_back(inspector: Inspector, call: int, kind: int, node: CallNode | None) -> Words:
    above, result = inspector.recording.callers[call], inspector.result(call)
    fields = {"call": inspector.title(call), "caller": inspector.title(above), "result": result}
    if kind == RAISE:
        return "warning", tr("{call} is cut short by an exception.", **fields), ""
    if kind == YIELD:
        return "back", tr("{call} yields {result} to {caller}, and pauses.", **fields), ""
    sentence = tr("{call} returns {result} to {caller}.", **fields)
    if inspector.recording.is_cache_hit(call):
        sentence = tr("The cache gives {result} for {call}, and none of its lines run.", **fields)
    elif node and node.cached:
        sentence = tr("{call} looks up {result}, and returns it to {caller}.", **fields)
    elif result == "None":
        sentence = tr("{call} is done, and returns to {caller}.", **fields)
    who, remark = inspector.subject(above), ""
    if expression := inspector.expressions.waiting_for(call, result):
        remark = tr("{who} goes on with {expression}.", who=who, expression=expression)
    elif line := inspector.calling_line(call):
        remark = tr(
            "{who} has been waiting on line {line}, and goes on from there.", who=who, line=line
        )
    return "back", sentence, remark
