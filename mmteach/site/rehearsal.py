"""Run each lesson once while the site is built, so that its page comes with its widgets drawn.

Lessons run in a process of their own: `python -m mmteach.site.rehearsal LANGUAGE NOTEBOOK…`
prints what came of them.
"""

import ast
import json
import re
import sys
from base64 import b64encode
from contextlib import chdir
from html import unescape
from mimetypes import guess_type
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import unquote

from mmteach._base.errors import InputError
from mmteach._base.i18n import _
from mmteach.course.lessons import read_notebook
from mmteach.saving import stores
from mmteach.site import downloads
from mmteach.site.session import Session
from mmteach.ui.handin import HandIn
from mmteach.ui.hosts import bundle

SHOW_CODE, NOTEBOOK_ONLY = "show-code", "notebook-only"
"""The tags of a cell that overrule the usual choice."""


class PageCell(TypedDict, total=False):
    """Text has only a `source`."""

    source: str
    output: str
    editable: bool
    by_chance: bool
    """Does it look different each time? Then the page must not show this output."""


class Rehearsal(TypedDict):
    cells: list[PageCell]
    scripts: dict[str, str]
    style: str
    tasks: dict[str, bool]
    """The keys that the lesson hands in, and whether each can be solved or only done."""


def rehearse(language: str, notebooks: list[Path]) -> list[Rehearsal]:
    command = [sys.executable, "-m", __name__, language, *(str(n.absolute()) for n in notebooks)]
    return list(json.loads(downloads.run(command).splitlines()[-1]))


def rehearse_here(language: str, notebook: Path) -> Rehearsal:
    cells = [
        cell
        for cell in read_notebook(notebook)["cells"]
        if cell["cell_type"] != "raw" and NOTEBOOK_ONLY not in cell["metadata"].get("tags", ())
    ]
    first, second = (Session(lambda _message: None, language) for _time in range(2))
    with chdir(notebook.parent), stores.using(stores.Nowhere()):
        done = [_run(notebook, n, cell, first, second) for n, cell in enumerate(cells)]
    widgets = first.host.widgets
    handed_in = tuple(f"{widget.lesson}." for widget in widgets if isinstance(widget, HandIn))
    assets = tuple(dict.fromkeys(asset for widget in widgets for asset in widget.assets))
    return Rehearsal(
        cells=done,
        scripts={kit: bundle(assets)[0] for kit, assets in first.host.kits.items()},
        style=bundle(assets)[1],
        tasks={w.key: w.judged for w in widgets if w.key and w.key.startswith(handed_in)},
    )


def _run(
    notebook: Path, number: int, cell: dict[str, Any], first: Session, second: Session
) -> PageCell:
    if cell["cell_type"] != "code":
        return PageCell(source=_with_pictures(cell))
    source = re.sub(r"(?m)^[%!].*\n?", "", "".join(cell["source"]))  # only IPython knows these
    result = first.run(number, source)
    if result["ended"] != "well":
        error = unescape(re.sub(r"<[^>]*>", " ", result["html"])).strip()
        message = _("{notebook} cannot become a page, because this cell fails:\n{cell}\n{error}")
        raise InputError(message.format(notebook=notebook, cell=source, error=error))
    output = result["html"]
    return PageCell(
        source=source,
        output=output,
        editable=_is_for_the_learner(
            cell, source, ends_in_widget=output.startswith("<div data-widget")
        ),
        by_chance=second.run(number, source)["html"] != output,
    )


def _with_pictures(cell: dict[str, Any]) -> str:
    """Markdown with its pictures inside it, whether they are attached or lie beside the lesson."""

    def inside(link: re.Match[str]) -> str:
        name = unquote(link[2]).removeprefix("attachment:")
        for kind, content in cell.get("attachments", {}).get(name, {}).items():
            return f"{link[1]}data:{kind};base64,{''.join(content)}"
        if not Path(name).is_file():
            return link[0]
        encoded = b64encode(Path(name).read_bytes()).decode()
        return f"{link[1]}data:{guess_type(name)[0]};base64,{encoded}"

    return re.sub(r"(!\[[^]]*\]\()([^)\s]+)", inside, "".join(cell["source"]))


def _is_for_the_learner(cell: dict[str, Any], source: str, *, ends_in_widget: bool) -> bool:
    """An unfolded cell is, unless it only sets the lesson up or opens a widget."""
    if SHOW_CODE in cell["metadata"].get("tags", ()):
        return True
    if cell["metadata"].get("jupyter", {}).get("source_hidden"):
        return False
    statements = ast.parse(source).body
    if ends_in_widget:
        return any(isinstance(statement, ast.FunctionDef) for statement in statements)
    setting_up = re.compile(r"(import|from) |(\w+\.)?set_language\(")
    return not statements or not all(setting_up.match(ast.unparse(line)) for line in statements)


if __name__ == "__main__":
    sys.modules["matplotlib"] = None  # type: ignore[assignment] # as in the browser
    try:
        print(json.dumps([rehearse_here(sys.argv[1], Path(name)) for name in sys.argv[2:]]))
    except InputError as problem:
        sys.exit(str(problem))
