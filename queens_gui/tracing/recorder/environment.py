"""What a program finds around it: its neighbours, a terminal, a clock, and chance.

Nothing here keeps it waiting, and all of it is the same on every run.
"""

import builtins
import contextlib
import os
import sys
import time
import types
import typing
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from queens_gui.tracing.recorder import windows
from queens_gui.tracing.task import Limits

if sys.platform != "win32":
    import resource

_TYPING_NAMES = (
    "Any Callable Deque Dict FrozenSet Generator Iterable Iterator List Optional Sequence Set "
    "Tuple Union"
)
_TERMINAL_COMMANDS = ("cls", "clear", "pause", "color", "title", "chcp")
_KEYBOARD = types.SimpleNamespace(
    getch=lambda: b"\r", getche=lambda: b"\r", getwch=lambda: "\r", kbhit=lambda: True
)


def hold_to_limits(limits: Limits) -> None:
    """On Windows, the supervisor's job object does this."""
    if sys.platform != "win32":
        for limit, soft, hard in (
            (resource.RLIMIT_DATA, limits.memory, limits.memory),
            (resource.RLIMIT_FSIZE, limits.memory, limits.memory),
            (resource.RLIMIT_CORE, 0, 0),
            (resource.RLIMIT_CPU, int(limits.seconds) + 1, int(limits.seconds) + 3),
        ):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (soft, hard))


def memory_used() -> int:
    """Needed on macOS alone, which does not enforce a limit on memory."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0


def prepare(folder: str | None, window_library: Any) -> None:
    """Set all this up, for a program that lies in `folder`. This cannot be undone."""
    vars(builtins).update({name: getattr(typing, name) for name in _TYPING_NAMES.split()})
    _skip_sleep()
    _provide_terminal()
    _intercept_imports(window_library)
    sys.dont_write_bytecode = True  # leave nothing in the folder of a module that it imports
    if folder:
        _put_neighbours_first(folder)


def seed_chance() -> None:
    """Start the random numbers afresh, if the program has imported any."""
    for name in ("random", "numpy.random"):
        if seed := getattr(sys.modules.get(name), "seed", None):
            seed(0)


def _skip_sleep() -> None:
    """Sleeping only moves the clock on, and lets other threads run."""
    slept, sleep = 0.0, time.sleep

    def skip(seconds: float) -> None:
        nonlocal slept
        slept += seconds
        sleep(0)

    def read(clock: Callable[[], float]) -> float:
        return clock() + slept

    clocks = ("time", "monotonic", "perf_counter")
    vars(time).update({name: partial(read, getattr(time, name)) for name in clocks}, sleep=skip)


def _provide_terminal() -> None:
    system = os.system

    def run(command: str) -> int:
        return 0 if str(command).lower().startswith(_TERMINAL_COMMANDS) else system(command)

    vars(os).update(system=run, get_terminal_size=lambda *_: os.terminal_size((80, 24)))


def _intercept_imports(window_library: Any) -> None:
    real_import = builtins.__import__
    seeded: set[str] = set()

    def import_(name: str, names: Any = None, *rest: Any, **options: Any) -> Any:
        if not names or names.get("__name__") != "__main__":
            return real_import(name, names, *rest, **options)
        if name.partition(".")[0] in windows.LIBRARIES:
            return window_library
        if name == "msvcrt":
            return _KEYBOARD
        module = real_import(name, names, *rest, **options)
        if name == "numpy":
            real_import("numpy.random")
        for chance in {"random", "numpy.random"}.intersection(sys.modules) - seeded:
            seeded.add(chance)
            _fix_seed(sys.modules[chance])
        return module

    vars(builtins).update(__import__=import_)


def _fix_seed(module: Any) -> None:
    """Wherever the program would take its seed from the system or the clock, it gets 0."""

    def seeded(real: Callable[..., Any], seed: Any = None, *rest: Any, **options: Any) -> Any:
        return real(seed if isinstance(seed, int | str) or options else 0, *rest, **options)

    for name in {"seed", "default_rng"}.intersection(vars(module)):
        setattr(module, name, partial(seeded, getattr(module, name)))
    if hasattr(module, "seed"):  # a neighbour named random.py may have none
        module.seed(0)


def _put_neighbours_first(folder: str) -> None:
    """As in Python, a neighbour hides the standard module of its name, even one in use here."""
    sys.path.insert(0, folder)
    for name, module in list(sys.modules.items()):
        origin = getattr(getattr(module, "__spec__", None), "origin", "built-in")
        if origin not in ("built-in", "frozen") and Path(folder, f"{name}.py").is_file():
            del sys.modules[name]
