"""Judging a program by its answer alone, where no board is found in its recording."""

from collections import Counter

from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tracing.answer import truth
from queens_gui.tracing.answer.output import Answer, boards_in, read_answer
from queens_gui.tracing.answer.rating import Allowances, Rating, rate
from queens_gui.tracing.detection.shapes import GridCells, grid_of
from queens_gui.tracing.diagnosis import no_search
from queens_gui.tracing.diagnosis.verdict import Facts
from queens_gui.tracing.diagnosis.wrong_answer import wrong_answer
from queens_gui.tracing.recording.activity import Activity
from queens_gui.tracing.report import Finding
from queens_gui.tracing.syntax.sizes import stated_size
from queens_gui.tracing.syntax.topics import uses_chance
from queens_gui.tracing.task import Task

_NO_COINCIDENCE = 40
"""From this count on, a program that prints the right one is about queens."""


def facts_without_board(activity: Activity, task: Task) -> Facts:
    text = activity.answer_text()
    if not (size := _size(activity, task, text)):
        return Facts()
    answer, total = read_answer(text, size), truth.total(size)
    if uses_chance(activity.tree) and answer.solutions:
        answer = answer._replace(counts=set())
    allowed = Allowances(None, uses_chance(activity.tree), wants_one=task.expect == "first")
    result = rate(answer, allowed)
    solutions = (total or 0) if result is Rating.ALL else len(answer.solutions)
    facts = Facts(size, solutions, total, answer=answer, rating=result, allowances=allowed)
    fails_at_once = not activity.ended_well and len(activity.recursion) < 3
    about_queens = task.must_solve or activity.is_about_queens
    about_queens = about_queens or (fails_at_once and _grid_size(activity) == size)
    telling = answer.drawn or len(answer.solutions) > 1 or solutions >= _NO_COINCIDENCE
    if result in (Rating.ALL, Rating.SOME) and (about_queens or telling):
        content = task.expect != "all" and solutions in {1, *activity.literals}
        if len(activity.recursion) <= size and (typed := no_search.typed_in(activity, answer)):
            return facts._replace(solutions=0, findings=(typed,))
        if result is Rating.ALL or content or not activity.ended_well:
            return facts._replace(solves=True, may_be_lucky=result is Rating.ALL)
    elif not about_queens:
        is_worth_edits = answer.stated or not activity.ended_well
        return facts._replace(is_queens=False) if is_worth_edits else Facts()
    elif not (task.must_solve or _is_an_attempt(activity, answer)):
        return facts._replace(is_queens=False)
    if not activity.ended_well:
        return facts
    if activity.interrupted and not answer.full:
        return facts._replace(is_queens=False)
    finding = _fault(activity, task, answer, result)
    return facts._replace(findings=(finding,)) if finding else facts._replace(is_queens=False)


def _size(activity: Activity, task: Task, text: str) -> int | None:
    """The size of the boards that it prints, or that it is given, or that its text states."""
    positions = (found.position for found in boards_in(text[-20_000:], None)[0])
    printed = Counter(size for size, queens in positions if len(queens) >= size)
    meant = [*task.given_numbers, stated_size(activity.tree) or 0]
    # A board that is one row off the program's own size is a slip, and not another size.
    shown = [n for n, _ in printed.most_common() if n in meant or {n - 1, n + 1}.isdisjoint(meant)]
    sizes = (*shown, *task.given_numbers, _grid_size(activity), *meant)
    return next((size for size in sizes if truth.SMALLEST <= size <= MAX_SIZE), None)


def _is_an_attempt(activity: Activity, answer: Answer) -> bool:
    """Whether it has a search written, or leaves nothing to chance and yet gives an answer."""
    claims = answer.full or (answer.counts and not no_search.is_short(activity))
    return no_search.is_attempted(activity) or bool(claims and not uses_chance(activity.tree))


def _grid_size(activity: Activity) -> int:
    """The size of a blank grid that the search has at hand as it begins, or 0."""
    call = no_search.first_call(activity)
    step = activity.recording.firsts[call]
    for word in activity.at_hand(call, step) if call else ():
        cells, width = grid_of(activity.recording.value(word, step)) or GridCells({})
        if width and len(cells) == width * width and len(set(cells.values())) == 1:
            return width
    return 0


def _fault(activity: Activity, task: Task, answer: Answer, result: Rating) -> Finding | None:
    """An untrue answer, or the lack of any from a search that never gets going."""
    gives_nothing = not (answer.full or answer.counts - {0})
    never_starts = gives_nothing and not activity.recursion
    if never_starts and (finding := no_search.unstarted(activity, answer.size)):
        may_be_answered = answer.unread and not (result.is_false or no_search.is_short(activity))
        return None if may_be_answered else finding
    silent = task.must_solve and not answer.unread and not activity.recording.conduct.window_line
    if result is Rating.NONE and not silent:
        return None
    finding = wrong_answer(activity, answer, result, truth.total(answer.size))
    if gives_nothing and result is Rating.FALSE_COUNT:
        solution = next(truth.solutions(answer.size), None)
        return finding._replace(kind="missed-solution", queens=solution)
    return finding
