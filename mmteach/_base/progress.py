"""Telling the user that long work is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from time import monotonic
from typing import Self

from mmteach._base.i18n import _

QUIET_SECONDS = 0.5
SECONDS_BETWEEN_UPDATES = 0.2


class _Listener:
    """One clock for all the work in a block, so that many short jobs count as one long one."""

    def __init__(self, report: Callable[[str, float], None]) -> None:
        self.report = report
        self.due = monotonic() + QUIET_SECONDS


_listeners: list[_Listener] = []


@contextmanager
def listening(report: Callable[[str, float], None]) -> Iterator[None]:
    """In this block, call `report(title, share done)` in place of showing a bar under the cell."""
    _listeners.append(_Listener(report))
    try:
        yield
    finally:
        _listeners.pop()


class Progress:
    """`with Progress(title, total) as progress:` and then `progress.advance(n)` now and then.

    In a notebook, work that takes a while gets a bar. It goes away when the block ends, even if
    the user interrupts it. Work within other work uses the same bar.
    """

    def __init__(self, title: str, total: float) -> None:
        self.title = title
        self.total = total
        self.done = 0.0
        self._own_bar = ExitStack()

    def __enter__(self) -> Self:
        if not _listeners and "IPython" in sys.modules:
            bar = import_module("mmteach.show.progress").Bar()
            self._own_bar.callback(bar.close)
            self._own_bar.enter_context(listening(bar.show))
        return self

    def advance(self, amount: float = 1) -> None:
        self.done += amount
        if _listeners and monotonic() >= _listeners[-1].due:
            _listeners[-1].due = monotonic() + SECONDS_BETWEEN_UPDATES
            _listeners[-1].report(self.title, min(1, self.done / self.total))

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, KeyboardInterrupt):  # in a notebook, one line and no traceback
            message = _("Stopped. Run the cell again to start afresh.")
            vars(error)["_render_traceback_"] = lambda: [f"KeyboardInterrupt: {message}"]
        self._own_bar.close()
