"""Where widgets appear. A widget knows nothing of Jupyter or of a page: its host does."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from mmteach.show.forms import style_sheet

if TYPE_CHECKING:
    from mmteach.ui.widget import Widget

Kind = TypeVar("Kind")
PACKAGE = Path(__file__).parents[1]

_chosen: list["Host"] = []


class Host:
    """This host shows nothing, and only lists its widgets. Homework runs lessons in it.

    A host with a screen runs widget.js there, and hands its messages to `Widget.receive`.
    """

    def __init__(self) -> None:
        self.widgets: list[Widget] = []

    def new(self, kind: type[Kind]) -> Kind:
        """An object of this class, before its `__init__`."""
        return object.__new__(kind)

    def open(self, widget: "Widget") -> None:
        """Take in a new widget."""
        self.widgets.append(widget)

    def show(self, widget: "Widget", html: str, answered: dict[str, Any] | None = None) -> None:
        """The widget looks like this now. `answered` names the message that led to it."""
        widget.html = html

    def download(self, widget: "Widget", name: str, content: bytes, media_type: str) -> None:
        """Hand the browser a file to save."""

    def how_to_stop(self) -> str:
        """What a slow action says, unless the host has a bar of its own for that."""
        return ""

    def is_foreign(self, value: object) -> bool:
        """Is this a widget from another library, which this host can show?"""
        return False


def current() -> Host:
    """Jupyter, unless another host has been chosen."""
    if _chosen:
        return _chosen[-1]
    from mmteach.ui.jupyter import JUPYTER

    return JUPYTER


@contextmanager
def using(host: Host) -> Iterator[None]:
    """The widgets that are made inside a `with` block belong to this host."""
    _chosen.append(host)
    try:
        yield
    finally:
        _chosen.pop()


@cache
def bundle(assets: tuple[str, ...]) -> tuple[str, str]:
    """The script and the styles of a widget. Each script gets a block of its own."""

    def sources(suffix: str) -> list[str]:
        files = (
            PACKAGE / f"{name}{suffix}"
            for name in ("ui/widget", "ui/gestures", "ui/replies", *assets)
        )
        return [file.read_text(encoding="utf-8") for file in files if file.exists()]

    base, *scripts = sources(".js")
    script = "\n".join([base, *(f"{{\n{script}\n}}" for script in scripts)])
    return script, "\n".join([style_sheet(), *sources(".css")])
