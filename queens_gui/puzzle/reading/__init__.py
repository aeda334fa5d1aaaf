"""Reading positions from text, as people type them and as programs print them.

1. `scanning` cuts the text into rows of cells, with `normalizing`, `cells` and `tables`.
2. `grouping` gathers the rows into candidates for boards, with `grid_splitting` and `margins`.
3. `selecting` decides which candidates are boards, and `left_out` names the lines that gave none.

`grids`, `lists` and `squares` each know one form: how sure a candidate is, and how to read it.
"""

from queens_gui.puzzle.reading.model import Found, PassedOver
from queens_gui.puzzle.reading.selecting import read_boards

__all__ = ["Found", "PassedOver", "read_boards"]
