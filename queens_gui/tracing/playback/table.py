"""The grid that a recursion works on, such as a maze or a Sudoku, for the board's place."""

import ast
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from queens_gui.puzzle.rules import Square
from queens_gui.tracing.playback.values import cells_of, last_changed_cells, names_in_reach
from queens_gui.tracing.recording.recording import Recording, Word, is_object, number_in
from queens_gui.tracing.syntax.nodes import every, last_name
from queens_gui.tutor.scene import Cells, Table

_LONGEST_TRAIL = 400


class RecordedTable(NamedTuple):
    """Where a recording keeps its grid."""

    recording: Recording
    name: str
    word: Word
    start: Cells
    """As it is at the first call."""
    under: Cells
    """What is drawn where it is unchanged: the maze itself, if the way is kept in a second grid."""
    indexes: tuple[str, str] | None
    """The variables in which a call has its row and its column."""

    def word_at(self, call: int, step: int) -> Word:
        """The grid that a call has, which may be its own copy."""
        return names_in_reach(self.recording, call, step).get(self.name, self.word)

    def at(self, calls: Sequence[int], step: int) -> Table:
        """The grid at a step, with the cell of each of the live recursive `calls`."""
        word = self.word_at(calls[-1], step) if calls else self.word
        cells = cells_of(self.recording, word, step)
        cells = cells if cells and _shape(cells) == _shape(self.start) else self.start
        filled = frozenset(
            (row, col)
            for row, (old, new) in enumerate(zip(self.start, cells, strict=True))
            for col in range(len(new))
            if old[col] != new[col]
        )
        rows = tuple(
            tuple((cells if (r, c) in filled else self.under)[r][c] for c in range(len(row)))
            for r, row in enumerate(cells)
        )
        started = calls or filled
        changed = last_changed_cells(self.recording, word, step) if started else ()
        trail = [self._cell_of(call, step) for call in calls[-_LONGEST_TRAIL:]]
        here = trail[-1] if trail else None
        return Table(rows, changed, self.name, filled, tuple(filter(None, trail)), here)

    def _cell_of(self, call: int, step: int) -> Square | None:
        recording, scope = self.recording, self.recording.scopes[call]
        if not self.indexes:
            return None
        names = map(recording.names.index, self.indexes)
        row, col = (number_in(recording.variable(scope, name, step)) for name in names)
        if row is None or col is None:
            return None
        return (row, col) if 0 <= row < len(self.start) and 0 <= col < len(self.start[0]) else None


def find_table(recording: Recording, call: int, source: str) -> RecordedTable | None:
    """The grid that a first recursive call can reach and that keeps its shape, if it is indexed.

    Of several, one that changes is taken.
    """
    first, last = recording.firsts[call], recording.last_step_of(call)
    grids = {}
    for name, word in names_in_reach(recording, call, first).items():
        start, end = (cells_of(recording, word, step) for step in (first, last))
        if start and end and _shape(start) and _shape(start) == _shape(end):
            grids[name] = word, start
    lookups = _double_lookups(source) if grids else []
    if not lookups:
        return None
    changing = [name for name, (word, _) in grids.items() if _changes(recording, word, first)]
    name = (changing or list(grids))[0]
    word, start = grids[name]
    alike = (cells for n, (_, cells) in grids.items() if n not in changing)
    under = next((cells for cells in alike if _shape(cells) == _shape(start)), start)
    return RecordedTable(recording, name, word, start, under, _indexes(recording, call, lookups))


def _shape(cells: Cells) -> tuple[int, int] | None:
    """The rows and columns of a rectangle of at least two by two."""
    height, width = len(cells), len(cells[0])
    is_rectangle = all(len(row) == width for row in cells)
    return (height, width) if is_rectangle and min(height, width) > 1 else None


def _changes(recording: Recording, word: Word, step: int) -> bool:
    """Whether a grid, or one of its rows, is changed after a step."""
    parts = filter(is_object, (word, *recording.shallow(word, step).items))
    return any(recording.contents(part, step + 1) for part in parts)


def _double_lookups(source: str) -> list[tuple[str, str]]:
    """The names in each `grid[a][b]` or `grid[a, b]`, with "" for anything but a name."""
    found = []
    for node in every(ast.Subscript, ast.parse(source)):
        if isinstance(node.value, ast.Subscript):
            found.append((last_name(node.value.slice), last_name(node.slice)))
        elif isinstance(node.slice, ast.Tuple) and len(node.slice.elts) == 2:
            found.append((last_name(node.slice.elts[0]), last_name(node.slice.elts[1])))
    return found


def _indexes(
    recording: Recording, call: int, lookups: list[tuple[str, str]]
) -> tuple[str, str] | None:
    """The pair of a call's own variables that is used most, with parameters first."""
    own = set(recording.named_variables(call, recording.last_step))
    parameters = set(recording.function(call).parameters)
    pairs = [pair for pair, _ in Counter(lookups).most_common() if own >= set(pair)]
    return min(pairs, key=lambda pair: not parameters >= set(pair), default=None)
