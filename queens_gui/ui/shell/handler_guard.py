"""Keeps an exception in an event handler from crashing PySide on Python 3.11.

There, an exception that C code raises stays a bare message until something catches it. From 6.10,
PySide takes it for a whole exception object if one handler was reached through another.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject


def guard_handlers() -> None:
    """Have each Qt class that is defined from now on catch, and raise again, in its handlers."""
    if sys.version_info < (3, 12):
        QObject.__init_subclass__ = classmethod(_guard_class)  # type: ignore[assignment,method-assign,unused-ignore]


def _guard_class(cls: type) -> None:
    super(QObject, cls).__init_subclass__()  # type: ignore[arg-type,misc,unused-ignore]
    for name, handler in list(vars(cls).items()):
        if name.endswith("Event") or name in ("event", "eventFilter"):
            setattr(cls, name, _guarded(handler))


def _guarded(handler: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(handler)
    def guarded(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except Exception:
            raise

    return guarded
