"""A loop that waits for a clock is not mistaken for one that is stuck."""

import ast

from queens_gui.tracing.syntax.while_loops import closed_loops, sleeping_loops

LOOPS = ast.parse("""import time
def now(): return time.time()
def is_early(): return now() < 5
while row < 8: pass
while is_early(): pass
while True: time.sleep(1)
""")


def test_a_loop_may_be_waiting_if_it_reaches_an_import_through_any_helpers():
    assert closed_loops(LOOPS) == {4}


def test_only_a_loop_that_names_sleep_is_sleeping():
    assert sleeping_loops(LOOPS) == {6}
