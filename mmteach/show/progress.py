"""A progress bar, for a widget or for the running cell."""

from importlib import import_module
from typing import Any

from mmteach._base.i18n import _, percent
from mmteach.show.forms import styled
from mmteach.show.html import Html, tag


def progress_line(title: str, share: float, how_to_stop: str) -> Html:
    bar = tag("progress", value=f"{share:.3f}", aria_label=title)
    return tag(
        "p", bar, f" {percent(share, 0)} · {title}. ", tag("span", how_to_stop, class_="mm-faint")
    )


def stop_in_jupyter() -> str:
    return _("To stop, press the ■ button.")


class Bar:
    """The bar under a cell. It leaves no output behind."""

    def __init__(self) -> None:
        self._output: Any = None

    def show(self, title: str, share: float) -> None:
        if not _someone_is_watching():
            return
        content = {"text/html": styled(progress_line(title, share, stop_in_jupyter()))}
        if self._output:
            self._output.update(content, raw=True)
        else:
            self._output = import_module("IPython.display").display(
                content, raw=True, display_id=True
            )

    def close(self) -> None:
        if self._output:
            self._output.update({}, raw=True)


def _someone_is_watching() -> bool:
    """Is a cell being run by a person? Test runners take no input, and a click has no cell."""
    kernel: Any = getattr(import_module("IPython").get_ipython(), "kernel", None)
    if not hasattr(kernel, "get_parent"):
        return kernel is not None
    return bool(kernel.get_parent().get("content", {}).get("allow_stdin"))
