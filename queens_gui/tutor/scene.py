"""The description of all that is on screen at one moment. Painters know nothing of methods."""

from collections.abc import Callable, Mapping, Set
from typing import Literal, NamedTuple

from queens_gui.i18n import number, tr, trn
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Square
from queens_gui.search.moment import Frame, Node
from queens_gui.tutor.listing import Listing
from queens_gui.tutor.recursion import Recursion

Tone = Literal["info", "check", "unsafe", "place", "down", "back", "success", "warning"]
"""The mood of a step, shown as an icon beside its sentence."""

PANES = ("board", "calls", "tree", "code", "variables", "sentence")
"""The parts of the Watch view, any of which can be hidden."""

Symbol = Literal["cross", "ring", "shade", "number", "box", "pin", "ghost"]
Cells = tuple[tuple[str, ...], ...]

STATES = {
    # Translators: the state of a call, or of a line of code.
    "waiting": tr("waiting"),
    "running": tr("running"),
    "returning": tr("returning"),
    "failed": tr("failed"),
    "answer": tr("the answer"),
    "unsaid": "",
}
GAP = "▢"
"""Stands for the result that a call is waiting for."""


class Board(NamedTuple):
    """A board to paint: its queens, and every mark on it."""

    size: int
    queens: frozenset[Square] = frozenset()
    labels: Labels = Labels.FROM_ZERO
    row: int | None = None
    """The row being worked on."""
    col: int | None = None
    probe: Square | None = None
    """The square being checked, drawn as an outlined queen."""
    ghosts: frozenset[Square] = frozenset()
    """Queens that are spoken of but do not stand on the board, drawn faintly."""
    attacks: tuple[tuple[Square, Square], ...] = ()
    """Lines from a boxed attacker to the square that it attacks."""
    rays: frozenset[Square] = frozenset()
    """Queens whose lines of attack are drawn out to the edges."""
    crosses: frozenset[Square] = frozenset()
    crosses_fade: bool = True
    """Whether crosses outside the row being worked on are faint."""
    rings: frozenset[Square] = frozenset()
    shaded: frozenset[Square] = frozenset()
    boxed: frozenset[Square] = frozenset()
    """Squares to look at."""
    pinned: frozenset[Square] = frozenset()
    faint: frozenset[Square] = frozenset()
    """Queens that come and go too quickly to be drawn in full."""
    numbers: tuple[tuple[Square, int], ...] = ()
    inner: int | None = None
    """The size of a smaller board, outlined in the top left corner."""
    solved: bool = False
    legend: tuple[tuple[Symbol, str], ...] = ()
    note: str = ""
    """Words in the legend's place."""
    by_column: bool = False
    """Whether each call fills a column, and not a row."""

    @property
    def level(self) -> int | None:
        """The row or the column being worked on, whichever the calls go by."""
        return self.col if self.by_column else self.row


class Table(NamedTuple):
    """A list of lists, cell by cell."""

    rows: Cells
    changed: tuple[Square, ...] = ()
    """The cells of the latest change."""
    name: str = ""
    filled: frozenset[Square] = frozenset()
    """The cells that differ from how the recursion found them."""
    trail: tuple[Square, ...] = ()
    """The cell of each live call that has one."""
    here: Square | None = None
    """That of the running call."""


class Call(NamedTuple):
    """One card of the call stack."""

    title: str
    variables: str
    state: Literal["waiting", "running", "returning", "unsaid"]
    """It is left unsaid while a question asks about it, and at high speed."""
    row: int | None = None
    """Calls line up with the board, or with a tree's levels, when their rows rise one by one."""
    result: str = ""
    shorter: tuple[str, ...] = ()
    """Ever shorter forms of the title, for a narrow card."""
    waits_in: str = ""
    """The expression that it is in the middle of: "2 + ▢"."""
    yields: bool = False
    """Whether it only pauses with its result."""
    frame: int | None = None
    """Its place among the moment's frames, if not all of those have a card."""

    @property
    def doing(self) -> str:
        """Its state, or its result, in a word or two."""
        if self.result and self.yields:
            return tr("yields {result}", result=self.result)
        return tr("returns {result}", result=self.result) if self.result else STATES[self.state]


class LineMark(NamedTuple):
    """A highlight on the lines of a listing that have an anchor."""

    anchor: str
    style: Literal["running", "waiting", "failed", "answer"]
    note: str = ""
    """A few words at the end of the line."""


class Code(NamedTuple):
    """A listing, with its highlights and its explanations."""

    listing: Listing
    marks: tuple[LineMark, ...] = ()
    explanations: Mapping[str, str] = {}
    """What to say of the line with each anchor, when it is pointed at."""
    projected: bool = False
    """Whether to show the running function large, in place of the whole listing."""

    def lines_marked(self, *styles: str) -> list[int]:
        """The first line of each mark of some styles, counted from 0."""
        anchors = self.listing.anchors
        wanted = (mark.anchor for mark in self.marks if mark.style in styles)
        return [anchors.index(anchor) for anchor in wanted if anchor in anchors]


class Variable(NamedTuple):
    """One line of the variables' pane."""

    name: str
    value: str | tuple[str, ...] | Table
    """Text, or a list shown cell by cell."""
    marked: tuple[int, ...] = ()
    """The cells being worked on, or last changed."""
    empty: str | None = None
    """The value of cells that hold nothing."""
    note: str = ""
    """Words on what it shares with another variable."""


class Counter(NamedTuple):
    """A number beside the sentence, by a name in `_NOUNS`. A `good` one is green unless it is 0."""

    name: str
    value: int
    good: bool = False

    @property
    def noun(self) -> str:
        """The words after the value: "1 square tried", but "2 squares tried"."""
        return _NOUNS[self.name](self.value)

    @property
    def plural(self) -> str:
        """The words to leave room for, so that nothing moves as the value changes."""
        return _NOUNS[self.name](2)

    def __str__(self) -> str:
        return f"{number(self.value)} {self.noun}"


_NOUNS: dict[str, Callable[[int], str]] = {
    # Translators: this and the next few are short words after or under a number that counts them.
    "calls": lambda count: trn("call", "calls", count),
    "squares tried": lambda count: trn("square tried", "squares tried", count),
    "backtracks": lambda count: trn("backtrack", "backtracks", count),
    "solutions": lambda count: trn("solution", "solutions", count),
    "boards made": lambda count: trn("board made", "boards made", count),
    "queens": lambda count: trn("queen", "queens", count),
    "tries": lambda count: trn("try", "tries", count),
    "conflicts": lambda count: trn("conflict", "conflicts", count),
    # Translators: after a number: how often a random search has begun afresh.
    "starts": lambda count: trn("start", "starts", count),
    # Translators: after a number of solutions.
    "missed": lambda count: trn("missed", "missed", count),
    # Translators: after a number of queens.
    "attacked": lambda count: trn("attacked", "attacked", count),
    # Translators: after the number of calls that are open: "4 deep".
    "deep": lambda count: trn("deep", "deep", count),
}


class Tree(NamedTuple):
    """The search tree: the path of live calls, each with its finished branches."""

    size: int
    step: int
    path: tuple[Frame, ...]
    unfolded: Node | None
    """One call of the path in full. Its nodes appear when their steps come."""
    labels: Labels = Labels.FROM_ZERO
    by_column: bool = False
    """Whether its levels are columns, so that each queen's square is (column, row)."""
    whole: bool = False
    """Whether all of `unfolded` is drawn, however crowded that makes it."""
    textbook: bool = False
    """Whether refused squares are drawn as crossed leaves, and the nodes numbered."""

    def label(self, choice: int) -> str:
        """The name of the column that a call chose, or of the row."""
        return self.labels.row(choice, self.size) if self.by_column else self.labels.col(choice)


class Shelf(NamedTuple):
    """The boards that a method has collected at one level."""

    title: str
    total: int
    boards: tuple[frozenset[Square], ...]
    """The queens of a few boards: the newest, or those around the one in use."""
    active: int | None = None
    """Which of `boards` is in use."""
    row: int | None = None
    """Shelves line up with the board when every one has a row."""


class Gallery(NamedTuple):
    """A few boards to study side by side."""

    title: str
    boards: tuple[Board, ...]


class Scene(NamedTuple):
    """The contents of every pane at one step."""

    step: int
    sentence: str
    remark: str = ""
    """A second, quieter line."""
    tone: Tone = "info"
    board: Board | None = None
    calls: tuple[Call, ...] = ()
    base_case: str = ""
    """The words in the empty place under the last row, if the base case belongs there."""
    code: Code | None = None
    variables: tuple[Variable, ...] = ()
    output: str | None = None
    output_title: str = tr("Output")
    counters: tuple[Counter, ...] = ()
    all_counters: bool = True
    """Whether to show the other counters beside the good one."""
    tree: Tree | None = None
    recursion: Recursion | None = None
    table: Table | None = None
    """For a program with no queens, these take the tree's place and the board's."""
    shelves: tuple[Shelf, ...] = ()
    gallery: Gallery | None = None
    """Shelves or a gallery take the tree's place."""
    caution: str = ""
    """A warning that stands through the whole run."""
    asking: bool = False
    """Whether a question is open, so that pointing must not give the answer away."""

    @property
    def has_tree(self) -> bool:
        return bool(self.tree or self.recursion)

    @property
    def main_pane(self) -> str:
        """The pane that the scene cannot do without."""
        return "board" if self.board or self.table else "tree"

    def suited_to(self, panes: Set[str], presenting: bool = False) -> "Scene":
        """The scene for a screen. The work is counted only for those who look into it."""
        return self._replace(
            all_counters=bool(self.recursion) or "tree" in panes or "variables" in panes,
            code=self.code and self.code._replace(projected=presenting),
            base_case="" if presenting else self.base_case,  # a class needs no empty box
        )
