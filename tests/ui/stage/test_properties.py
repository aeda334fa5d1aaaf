"""Whatever is pressed, in any method, the panes agree, and back undoes forward."""

import random
from itertools import islice

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from queens_gui.search.moment import Moment, advance
from queens_gui.search.run import Run
from queens_gui.tutor.methods import METHODS, open_run
from tests.marks import mostly_slow
from tests.ui.stage.stale import stale_pixels

KEYS = [
    "Right",
    "Right",
    "Left",
    "O",
    "U",
    "N",
    "P",
    "Home",
    "End",
    "detail:checks",
    "detail:moves",
    "detail:solutions",
]


def played(run, steps):
    moment = Moment(run.size)
    for event in islice(open_run(run).events(), steps):
        moment = advance(moment, event)
    return moment


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    run=st.sampled_from([Run(name, size) for name in METHODS for size in (1, 3, 4, 5)]),
    keys=st.lists(st.sampled_from(KEYS), min_size=3, max_size=10),
)
def test_any_keys_leave_every_pane_on_the_true_moment(user, run, keys):
    user.session.preferences.set(reduced_motion=True)
    user.session.open(run)
    user.wait_for_totals()
    user.press(*keys)
    assert user.player.moment == played(run, user.step)
    assert all(pane.scene is user.player.scene for pane in user.view.stage.panes.values())
    assert user.scene.step == user.step

    user.press("Left", "Right")  # onto a stop of this level of detail
    stop = user.player.moment
    if not user.player.at_end:
        user.press("Right", "Left")
        assert user.player.moment == stop


@pytest.mark.parametrize(
    "run",
    mostly_slow(
        [Run(size=4), Run(size=9), Run("levels", 4), Run("look-ahead", 6), Run("brute-force", 4)],
        one_in=3,
    ),
)
def test_painting_only_what_changed_leaves_nothing_stale(user, run):
    user.session.open(run)
    user.wait_for_totals()
    user.press("reduced-motion")
    keys = random.Random(run.size).choices(
        [*KEYS, *["Right"] * 12, "labels:chess", "labels:from-0", "shading"], k=45
    )
    for key in keys:
        user.press(key)
        user.window.notices.hide()
        user.wait()
        assert not stale_pixels(user.view.stage), (key, user.step)
