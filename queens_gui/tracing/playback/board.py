"""The board of a program that places queens, and the square that it is trying."""

from bisect import bisect_right

from queens_gui.i18n import tr, trc
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Square, attacked_squares, attackers
from queens_gui.search.moment import Moment
from queens_gui.tracing.playback.inspector import MOST_CALLS
from queens_gui.tracing.playback.timeline import ProgramTimeline
from queens_gui.tracing.recorder.log import LINE
from queens_gui.tracing.recording.recording import number_in
from queens_gui.tracing.report import Finding, transposed
from queens_gui.tutor.scene import Board

_GHOSTS = {"missed-solution": tr("never placed"), "wrong-answer": tr("as the answer has it")}


def board_of(
    timeline: ProgramTimeline,
    moment: Moment,
    labels: Labels,
    shading: bool,
    finding: Finding | None,
) -> Board:
    by_column = timeline.reading.transposed
    board = Board(moment.size, frozenset(moment.queens), labels, by_column=by_column)
    _, standing = timeline.board_at(moment.step)
    if finding:
        return _with_finding(board._replace(queens=frozenset(standing)), finding)
    board = _with_crosses(board, timeline, moment)
    if shading:
        shaded = attacked_squares(moment.size, moment.queens)
        board = board._replace(
            shaded=shaded, legend=(*board.legend, ("shade", trc("in a legend", "attacked")))
        )
    event = moment.event
    if event and event.col is not None:
        rings = frozenset([(event.row, event.col)] if event.kind == "backtrack" else [])
        return board._replace(row=event.row, col=event.col, rings=rings)
    if probe := _probe(timeline, moment):
        attacks = tuple((queen, probe) for queen in attackers(probe, moment.queens)[:1])
        return board._replace(row=probe[0], col=probe[1], probe=probe, attacks=attacks)
    # A solution that is reached in a call or a return is told at the next line.
    gone = board.queens.difference(standing)
    return board._replace(queens=board.queens - gone, ghosts=gone, solved=moment.kind == "solution")


def _with_finding(board: Board, finding: Finding) -> Board:
    """The board as the variables have it, with the finding's other queens as ghosts."""
    meant = frozenset(finding.queens or ())
    # No reading can follow a grid whose rows are one list, but its variable does hold these.
    queens = meant if finding.kind == "shared-rows" else board.queens
    if finding.kind == "wrong-answer" and finding.queens is not None:
        queens = frozenset()  # the answer's board is not mixed with whatever stands at the time
    pair = finding.squares if len(finding.squares) == 2 != finding.size else ()
    ghosts = meant - queens
    return board._replace(
        size=finding.size or board.size,
        queens=queens,
        ghosts=ghosts,
        boxed=frozenset(finding.squares),
        attacks=((pair[0], pair[1]),) if pair and pair[0] != pair[1] else (),
        legend=(("ghost", _GHOSTS.get(finding.kind, tr("not on the board"))),) if ghosts else (),
    )


def _with_crosses(board: Board, timeline: ProgramTimeline, moment: Moment) -> Board:
    """The board with a cross on each attacked square that a live call's loop has gone past."""
    track, recording = timeline.reading.track, timeline.recording
    scopes = [timeline.branches.scopes[row] for row in timeline.recursion(moment)]
    if not track or track.choice is None or not 0 < len(scopes) <= moment.size + 1:
        return board
    if (top := timeline.first_level(scopes)) is None:
        return board
    crosses: list[Square] = []
    for level, scope in enumerate(scopes[: moment.size - top], top):
        history = recording.assignments(scope, track.choice, 0, moment.step)
        passed = min(len(history) - (moment.step < recording.lasts[scope]), moment.size)
        numbers = {number_in(history[at].word) for at in range(passed)}
        attacked = timeline.attacked_columns(scope)
        crosses += ((level, col) for col in attacked if col + track.choice_base in numbers)
    running = top + len(scopes) - 1
    board = board._replace(col=running) if board.by_column else board._replace(row=running)
    drawn = transposed(tuple(crosses)) if board.by_column else crosses
    return board._replace(crosses=frozenset(drawn), legend=(("cross", tr("not safe")),))


def _probe(timeline: ProgramTimeline, moment: Moment) -> Square | None:
    """The square that the innermost recursive call has come to, while it has no queen."""
    track, recording = timeline.reading.track, timeline.recording
    live = timeline.live_calls(moment)[-MOST_CALLS:]
    recursive = [call for call in live if call.node is not None][-2:]
    if not track or track.choice is None or not recursive:
        return None
    if recursive[-1] is live[-1] and recording.kind_at(moment.step) != LINE:
        return None
    scopes = [recording.scopes[call.number] for call in recursive]
    history = recording.assignments(scopes[-1], track.choice, 0, moment.step)
    if not history or (number := number_in(history[-1].word)) is None:
        return None
    if bisect_right(track.steps, history[-1].step) != bisect_right(track.steps, moment.step):
        return None
    nested = (*scopes, timeline.branches.first_child(scopes[-1]))
    top = timeline.first_level([scope for scope in nested if scope is not None])
    if top is None:
        return None
    row, col = top + len(scopes) - 1, number - track.choice_base
    if len(track.queens(track.at(moment.step))) != row or not (0 <= col < moment.size > row):
        return None
    return (col, row) if timeline.reading.transposed else (row, col)
