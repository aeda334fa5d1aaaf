"""What is concluded about a program: the verdict and the findings."""

from typing import Literal, NamedTuple

from queens_gui.i18n import Message, Wording, told, tr
from queens_gui.puzzle.labels import Labels
from queens_gui.puzzle.rules import Square

Verdict = Literal["correct", "wrong", "no-board", "stopped", "cannot-run"]

VERDICTS: dict[Verdict, str] = {
    "correct": tr("Correct"),
    "wrong": tr("Not right yet"),
    "no-board": tr("Not judged"),
    "stopped": tr("Stopped"),
    "cannot-run": tr("Cannot run"),
}
"""Each verdict as people see it."""

TITLES = {
    "attacking-queens": tr("Two queens attack each other"),
    "missed-solution": tr("A solution is never reached"),
    "solution-ignored": tr("A solution is reached, then lost"),
    "duplicate-solution": tr("A solution is reported twice"),
    "queen-left-behind": tr("A queen is left behind"),
    "result-overwritten": tr("A stored solution changes"),
    "shared-rows": tr("The rows are one list"),
    "state-carried-over": tr("Results are left from an earlier run"),
    "wrong-answer": tr("The answer is wrong"),
    "no-search": tr("The answer is typed in"),
    "runaway-recursion": tr("The recursion never ends"),
    "crash": tr("The program crashes"),
    "time-limit": tr("The program does not end in time"),
    "broken-promise": tr("A call returns the wrong value"),
}
"""A heading for each kind of finding."""


class Finding(NamedTuple):
    kind: str
    step: int
    line: int
    wording: Wording
    """Its fields {square} and {other} are left for the names of `squares`."""
    squares: tuple[Square, ...] = ()
    """The squares to look at."""
    queens: tuple[Square, ...] | None = None
    """The board to draw, if it is not the one that stands at the step."""
    size: int = 0
    heading: Message | None = None
    """Its title, if that of its kind does not fit."""

    @property
    def title(self) -> str:
        return str(self.heading or TITLES[self.kind])

    @property
    def message(self) -> str:
        return self.told(Labels.FROM_ZERO)

    def told(self, labels: Labels) -> str:
        """The message, with rows and columns named as on the board."""
        names = (labels.square(square, self.size) for square in self.squares)
        return told(self.wording, **dict(zip(("square", "other"), names, strict=False)))

    def transposed(self) -> "Finding":
        if self.kind == "wrong-answer":  # its board is the printed one, however the search is read
            return self
        return self._replace(
            squares=transposed(self.squares), queens=self.queens and transposed(self.queens)
        )


class Report(NamedTuple):
    verdict: Verdict
    wording: Wording = ()
    """The verdict in words, unless the first finding says it."""
    size: int | None = None
    solutions: int | None = None
    """How many different true solutions were reached, on the board of `size`."""
    recursive: bool = False
    findings: tuple[Finding, ...] = ()
    """The cause comes before its consequences."""
    caveats: Wording = ()
    """What the evidence does not settle."""
    line: int | None = None
    """The line that keeps the program from running, or else that of the first finding."""
    suspects: tuple[int, ...] = ()
    """Up to three lines where one small edit makes the answer right, the likeliest first."""
    suspect_steps: tuple[int, ...] = ()
    """For each of them, the step at which it first shows."""

    @property
    def lines_at_fault(self) -> tuple[int, ...]:
        """The suspects, or else the line that Python objects to. A fault may show at any line."""
        objects = all(finding.kind == "crash" for finding in self.findings[:1])
        return self.suspects or ((self.line,) if self.line and objects else ())

    @property
    def summary(self) -> str:
        return told(self.wording) if self.wording else self.findings[0].message

    @property
    def unknown(self) -> tuple[str, ...]:
        return tuple(map(str, self.caveats))


def transposed(squares: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple((col, row) for row, col in squares)
