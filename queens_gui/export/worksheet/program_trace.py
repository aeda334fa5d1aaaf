"""The table in which a program is traced: its moves on a board, or else its calls."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from math import inf

from queens_gui.errors import InputError
from queens_gui.export.moments import moment_at
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.sheet import BODY, Section
from queens_gui.export.worksheet.table import MOST_ROWS, FillInTable, rows_under
from queens_gui.export.worksheet.trace import (
    ABOVE_TABLE,
    FIRST_ROWS,
    LARGEST,
    MOVES,
    introduction,
    table_of_moves,
)
from queens_gui.i18n import tr, trc
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment
from queens_gui.search.work import Progress, Work
from queens_gui.tracing.recorder.log import RETURN
from queens_gui.tracing.story import ProgramStory

_MOVES = MOVES | {"solution": tr("has a solution")}
_RULES = tr(
    "Follow the program, and write a line each time that it places a queen, takes one back, or "
    "has a solution.\n\nA square that is only tested gets no line in the table."
)


def trace_sections(
    story: ProgramStory, request: ExportRequest, start: Moment
) -> Work[list[Section]]:
    if request.to is not None:
        yield from moment_at(story.timeline, request.to)
    if story.reading.track and (sections := (yield from _moves(story, request, start))):
        return sections
    return _calls(story, request, start)


def traced_calls(story: ProgramStory) -> Sequence[int]:
    """The recursive calls in the order in which they are made, or all calls if there are none."""
    tree = story.outcome.branches
    return (tree and tree.scopes) or range(1, len(story.timeline.recording.firsts))


def _moves(story: ProgramStory, request: ExportRequest, start: Moment) -> Work[list[Section]]:
    timeline, wanted = story.timeline, _rows_wanted(request, FIRST_ROWS)
    moves: list[tuple[str, Moment]] = []
    for before, moment in pairwise(chain([start], timeline.after(start))):
        if len(moves) >= wanted or moment.step > _last(request):
            break
        for move in _moves_at(moment, before):
            moves.append((timeline.inspector.title(timeline.recording.call_at(move.step)), move))
        if moment.step % 128 == 0:
            yield Progress(moment.step)
    del moves[wanted:]
    _refuse_too_many(len(moves))
    size = max((move.size for _, move in moves), default=0)
    if not 0 < size <= LARGEST:
        return []
    scene = story.scene(start, request.options)
    scene = scene._replace(board=scene.board and scene.board._replace(size=start.size or size))
    table = table_of_moves(
        moves, size, story.labels(request.options.labels), story.reading.transposed, _MOVES
    )
    task = tr("Write each move: a call places a queen, takes it back, or has a solution.")
    return table.sections(tr("Trace the search"), task, introduction(_RULES, scene), ABOVE_TABLE)


def _moves_at(moment: Moment, before: Moment) -> Iterator[Moment]:
    """The line that places the last queen makes two moves: that, and the solution."""
    if moment.kind == "solution":
        for square in set(moment.queens) - set(before.queens):
            yield moment._replace(event=Event("place", *square))
    if moment.kind in ("place", "backtrack", "solution"):
        yield moment


def _calls(story: ProgramStory, request: ExportRequest, start: Moment) -> list[Section]:
    """The table of calls. Spare rows fill its page, or they would tell how many there are."""
    recording, inspector = story.timeline.recording, story.timeline.inspector
    in_range = (
        call
        for call in traced_calls(story)
        if start.step <= recording.firsts[call] <= _last(request)
    )
    calls = list(islice(in_range, _rows_wanted(request, rows_under(0))))
    _refuse_too_many(len(calls))

    def result(call: int) -> str:
        last = recording.lasts[call]
        ended = last <= recording.last_step and recording.kind_at(last) == RETURN
        return inspector.result(call) if ended else "–"

    columns = {
        trc("a column of a table", "Call"): [inspector.title(call) for call in calls],
        tr("Made by"): [inspector.title(recording.callers[call]) for call in calls],
    }
    task = tr("Write each call in the order in which it is made.")
    if set(results := list(map(result, calls))) - {"None", "", "–"}:
        columns[trc("a column of a table", "Returns")] = results
        task = tr(
            "Write each call in the order in which it is made, and its result when it returns."
        )
    rows = [*zip(*columns.values(), strict=True), *[()] * (rows_under(0) - len(calls))]
    table = FillInTable([BODY.width() / len(columns)] * len(columns), list(columns), rows, given=2)
    return table.sections(tr("Trace the calls"), task) if calls else []


def _last(request: ExportRequest) -> float:
    return inf if request.to is None else request.to


def _rows_wanted(request: ExportRequest, one_page: int) -> int:
    return one_page if request.to is None else MOST_ROWS + 1


def _refuse_too_many(rows: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            tr("The table would have over {most} rows. Choose fewer steps.", most=MOST_ROWS)
        )
