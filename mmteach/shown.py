"""The one door from a value to the `display` layer, which is loaded only when needed."""

from importlib import import_module
from typing import Any, ClassVar


class Shown:
    """A value that shows itself: as text in a terminal, as a picture in a notebook.

    `class Tracker(Shown, display="tracker")` is drawn by `mmteach/display/tracker.py`.
    """

    display_module: ClassVar[str]

    def __init_subclass__(cls, *, display: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if display:
            cls.display_module = f"mmteach.display.{display}"

    def __str__(self) -> str:
        return str(import_module("mmteach.display.forms").text(self))

    def __repr__(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return str(import_module("mmteach.display.forms").page(self))
