"""The base class of methods, which joins a solver to its listings and its sentences."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import ClassVar

from queens_gui.errors import InputError
from queens_gui.i18n import tr, trc, trn
from queens_gui.puzzle.rules import MAX_SIZE, Columns, attacked_squares
from queens_gui.search.answers import one_of_each_family
from queens_gui.search.backtracking_timeline import BacktrackingTimeline
from queens_gui.search.events import Event
from queens_gui.search.moment import Moment, advance
from queens_gui.search.recorded_timeline import RecordedTimeline
from queens_gui.search.run import Run
from queens_gui.search.timeline import Timeline
from queens_gui.search.work import Progress, Work, ready
from queens_gui.tutor.listing import Listing, load_listing
from queens_gui.tutor.scene import Code, Counter, LineMark, Scene
from queens_gui.tutor.story import DisplayOptions, Story

OPENING_LINES = ("size", "set-up", "first-call")
"""The anchors of lines that run once, before the search."""


class Method(Story):
    """One run of a method. A subclass gives `events`, `describe` and the facts below."""

    run: Run
    name: ClassVar[str]
    """Its name in commands and lessons, and the name of its listings' files."""
    summary: ClassVar[str]
    sizes: ClassVar[range] = range(1, MAX_SIZE + 1)
    """The sizes that can be played."""
    answer_sizes: ClassVar[range] = range(1, MAX_SIZE + 1)
    """The sizes that `answers` takes, which needs no events."""
    count_limit: ClassVar[int | None] = None
    """The largest size that is counted, if the larger `answer_sizes` would take hours."""
    finds_all = True
    seeded: ClassVar[bool] = False
    """Whether the run's seed makes a difference."""
    takes_pins: ClassVar[bool] = False
    explanations: ClassVar[Mapping[str, str]] = {}
    """What to say of the listing's line with each anchor."""
    nearest_marked: ClassVar[Mapping[str, str]] = {}
    """For each line that no step marks, the marked line that runs nearest to it."""
    moves: ClassVar[frozenset[str]] = frozenset({"place", "solution", "return", "backtrack"})
    """The kinds of event at which the Moves level stops."""

    def __init__(self, run: Run) -> None:
        self.check(run, self.sizes)
        self.run = run
        self.timeline = self.open_timeline()

    @classmethod
    def check(cls, run: Run, sizes: range) -> None:
        """Refuse a size outside `sizes`, and whatever belongs to another method."""
        if run.size not in sizes:
            raise InputError(
                # Translators: {method} is a name as typed in a command, such as brute-force.
                tr(
                    "{method} takes sizes from {first} to {last:,}, not {size:,}.",
                    method=cls.name,
                    first=sizes[0],
                    last=sizes[-1],
                    size=run.size,
                )
            )
        if run.pinned and not cls.takes_pins:
            raise InputError(
                # Translators: {method} and "backtracking" are names as typed in a command.
                tr("{method} cannot start from pinned queens. Use backtracking.", method=cls.name)
            )

    @classmethod
    def answers(cls, run: Run) -> Iterator[Columns | Progress]:
        """The solutions in the order found, with `Progress` between them."""
        cls.check(run, cls.answer_sizes)
        method = cls(run)
        return (
            moment.found[-1] if moment.kind == "solution" else Progress(moment.step)
            for moment in accumulate(method.events(), advance, initial=method.timeline.start)
            if moment.kind == "solution" or moment.step % 1000 == 999
        )

    @classmethod
    def fundamental_answers(cls, run: Run) -> Iterator[Columns | Progress]:
        """The smallest member of each family among the `answers`."""
        return one_of_each_family(cls.answers(run))

    def solutions(self, fundamental: bool = False) -> Iterator[Columns | Progress]:
        return self.fundamental_answers(self.run) if fundamental else self.answers(self.run)

    @property
    def full_title(self) -> str:
        size, seed = self.run.size, self.run.seed
        if self.seeded:
            # Translators: A heading. The seed is the number that fixes the random choices.
            return tr("{method}, {n} × {n}, seed {seed}", method=self.title, n=size, seed=seed)
        # Translators: A heading, such as "Backtracking, 8 × 8".
        return tr("{method}, {n} × {n}", method=self.title, n=size)

    @abstractmethod
    def events(self) -> Iterator[Event]:
        """The solver, from its start."""

    @abstractmethod
    def describe(self, moment: Moment, options: DisplayOptions) -> Scene:
        """The board, calls, variables and words of a moment. `scene` adds the rest."""

    def marks(self, moment: Moment) -> tuple[LineMark, ...]:
        """The lines of the listing that run, wait or fail at a moment."""
        if moment.event is None:
            # Translators: At the end of the line of code where the program begins. Short.
            return (LineMark("first-call", "running", tr("starts here")),)
        return self.running(moment, moment.event) + self.waiting(moment)

    def running(self, moment: Moment, event: Event) -> tuple[LineMark, ...]:
        """The lines of the innermost call that make a step. The default is backtracking's."""
        if event.kind == "reject" and event.by:
            return failed("try", "column" if event.by[1] == event.col else "diagonal")
        in_base_case = event.kind == "return" and event.row == moment.size
        return (LineMark("base-return" if in_base_case else event.kind, "running"),)

    def waiting(self, moment: Moment) -> tuple[LineMark, ...]:
        return waiting_on("recurse", len(moment.frames) - 1)

    @cached_property
    def backtracking_timeline(self) -> BacktrackingTimeline:
        """Plain backtracking on the same board, which lists and numbers its solutions."""
        return BacktrackingTimeline(self.run.size)

    def open_timeline(self) -> Timeline:
        return RecordedTimeline(Moment(self.run.size, queens=self.run.pinned), self.events())

    def listing(self, language: str) -> Listing:
        """The program of this run, in a language if it has it and otherwise in Python."""
        language = language if language in self.languages else self.languages[0]
        return load_listing(self.name, language, self.run.size)

    def boards_held(self, state: Hashable) -> int:
        """The number of boards that the listing holds in a solver's state, solutions aside."""
        return 1

    def is_move(self, moment: Moment) -> bool:
        return moment.kind in self.moves

    def next_run_of(self, moment: Moment, anchor: str) -> Work[Moment | None]:
        anchor = self.nearest_marked.get(anchor, anchor)
        if anchor in OPENING_LINES:
            return self.timeline.seek(1) if moment.step == 0 else ready(None)
        if anchor == "print":
            return self.timeline.find_after(moment, lambda later: later.finished)

        def runs(later: Moment) -> bool:
            # A line on which calls wait has just run when a new call begins.
            return any(
                mark.anchor == anchor and (mark.style != "waiting" or later.kind == "call")
                for mark in self.marks(later)
            )

        return self.timeline.find_after(moment, runs)

    def scene(self, moment: Moment, options: DisplayOptions) -> Scene:
        scene = self.describe(moment, options)
        board = scene.board
        # A method that shades squares itself means something else by it.
        if options.shading and board and not (board.shaded or "shade" in dict(board.legend)):
            shaded = attacked_squares(board.size, board.queens)
            # Translators: In the board's legend, of a square. Short.
            legend = (*board.legend, ("shade", trc("in a legend", "attacked")))
            scene = scene._replace(board=board._replace(shaded=shaded, legend=legend))
        listing = self.listing(options.language)
        if note := options.labels.counting_note(self.run.size):
            listing = listing.commented("call", note)
        return scene._replace(
            code=Code(listing, self.marks(moment), self.explanations),
            variables=() if "variables" in options.unseen else scene.variables,
            counters=scene.counters or counters(moment),
            caution=self.caution,
        )


def failed(asking: str, test: str) -> tuple[LineMark, ...]:
    """The marks of a line that gets False for an answer, and of the test that gave it."""
    return (
        LineMark(asking, "running", "False"),
        LineMark(test, "failed"),
        LineMark(f"{test}-fails", "failed"),
    )


def waiting_on(anchor: str, calls: int) -> tuple[LineMark, ...]:
    """The mark of a line on which calls wait, if any do."""
    # Translators: At the end of a line of code. Short, and with the number first if it can be.
    note = trn("{count:,} call waits here", "{count:,} calls wait here", calls)
    return (LineMark(anchor, "waiting", note),) if calls > 0 else ()


def counters(moment: Moment) -> tuple[Counter, ...]:
    return (
        Counter("calls", moment.calls),
        Counter("squares tried", moment.tries),
        Counter("backtracks", moment.backtracks),
        Counter("solutions", moment.solutions, good=True),
    )
