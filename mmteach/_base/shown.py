"""How a value finds the module that draws it, which is imported on first use."""

from importlib import import_module
from typing import Any, ClassVar


class Shown:
    """A value that shows itself: as text in a terminal, as a picture in a notebook.

    `class Tracker(Shown, display="show.helpers")` is drawn by `mmteach/show/helpers.py`.
    """

    display_module: ClassVar[str]

    def __init_subclass__(cls, *, display: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if display:
            cls.display_module = f"mmteach.{display}"

    def __str__(self) -> str:
        return str(import_module("mmteach.show.forms").text(self))

    def __repr__(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return str(import_module("mmteach.show.forms").page(self))
