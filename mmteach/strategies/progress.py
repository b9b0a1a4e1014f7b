"""Telling the user that long work is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from time import monotonic
from typing import Any, ClassVar, Self

from mmteach._base.i18n import _

QUIET_SECONDS = 0.5
SECONDS_BETWEEN_UPDATES = 0.2

Listener = Callable[[str, float], None]
_listeners: list[Listener] = []


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """In this block, report to `listener(title, share done)` in place of a bar under the cell."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()


class Progress:
    """`with Progress(title, total) as progress:` and then `progress.advance(n)` now and then.

    In a notebook, work that takes a while gets a bar. It goes away when the block ends, even if
    the user interrupts it. Of work within other work, only one shows a bar at a time.
    """

    _showing: ClassVar[bool] = False

    def __init__(self, title: str, total: float) -> None:
        self.title = title
        self.total = total
        self.done = 0.0
        self._due = monotonic() + QUIET_SECONDS
        self._bar: Any = None

    def __enter__(self) -> Self:
        return self

    def advance(self, amount: float = 1) -> None:
        self.done += amount
        if monotonic() >= self._due:
            self._due = monotonic() + SECONDS_BETWEEN_UPDATES
            self._report(min(1, self.done / self.total))

    def _report(self, share: float) -> None:
        if _listeners:
            _listeners[-1](self.title, share)
            return
        if "IPython" in sys.modules and not Progress._showing:
            self._bar = import_module("mmteach.show.progress").Bar()
            Progress._showing = True
        if self._bar:
            self._bar.show(self.title, share)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, KeyboardInterrupt):  # in a notebook, one line and no traceback
            message = _("Stopped. Run the cell again to start afresh.")
            vars(error)["_render_traceback_"] = lambda: [f"KeyboardInterrupt: {message}"]
        if self._bar:
            Progress._showing = False
            self._bar.close()
