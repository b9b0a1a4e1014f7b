"""Run a lesson out of sight, to learn which widgets it makes."""

import linecache
import os
import re
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from IPython.utils.capture import capture_output

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import LANGUAGES, _, get_language, speaking
from mmteach._base.typed import quoted
from mmteach.course.lessons import read_notebook
from mmteach.saving import stores
from mmteach.show.html import plain
from mmteach.ui import hosts
from mmteach.ui.widget import Widget

HEADING = re.compile(r"(?m)^#+ +(.+)")


class RunCell(NamedTuple):
    """A cell of code, and what came of running it."""

    number: int
    """Its place among all cells of the notebook, counted from 1."""
    section: str
    """The latest heading above it, other than the lesson's title."""
    widgets: list[Widget]
    error: Exception | None


class LessonRun(NamedTuple):
    title: str
    cells: list[RunCell]


def cells_of(notebook: str | os.PathLike[str]) -> list[tuple[str, str]]:
    """The type and the source of each cell."""
    try:
        cells = read_notebook(Path(notebook))["cells"]
        return [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    except (OSError, ValueError, LookupError, TypeError):
        message = _('{path} is not a notebook that can be opened. Give one like "my-lesson.ipynb".')
        raise UnreadableError(message.format(path=quoted(str(notebook), 200))) from None


def language_of(notebook: Path) -> str:
    """The one that it sets, or that its folder is named after, or the current one."""
    code = "".join(source for kind, source in cells_of(notebook) if kind == "code")
    said = [*re.findall(r"set_language\(.(\w+)", code), notebook.parent.name]
    return next((language for language in said if language in LANGUAGES), get_language())


def title_of(notebook: Path) -> str:
    """Its first heading, or else its name."""
    texts = "\n".join(source for kind, source in cells_of(notebook) if kind == "markdown")
    return next(map(plain, HEADING.findall(texts)), notebook.stem)


def run_lesson(notebook: Path) -> LessonRun:
    """Run every cell, with no saved work. Lines that start with % or ! are left out."""
    headings: list[str] = []
    names: dict[str, Any] = {"__name__": "__main__", "display": lambda *values, **options: None}
    cells, done = cells_of(notebook), []
    with out_of_sight(notebook.parent) as made:
        for number, (kind, source) in enumerate(cells, 1):
            if kind == "markdown":
                headings += map(plain, HEADING.findall(source))
            elif kind == "code":
                made.clear()
                error = _run_cell(source, names, made)
                done.append(RunCell(number, "".join(headings[1:][-1:]), list(made), error))
    return LessonRun("".join(headings[:1]), done)


def _run_cell(source: str, names: dict[str, Any], made: list[Widget]) -> Exception | None:
    """A cell with more keys than widgets keeps the others behind a question, which is opened."""
    code, name = re.sub(r"(?m)^[%!].*", "", source), f"<cell {hash(source)}>"
    linecache.cache[name] = (len(code), None, code.splitlines(True), name)  # for model solutions
    try:
        exec(compile(code, name, "exec"), names)
        hiding = [widget for widget in made if widget.opens_widgets]
        if hiding and len(re.findall(r"""\bkey=["']""", source)) > len(made):
            hiding[-1].act("show")
    except Exception as error:  # an author's cell can fail in any way; the others still count
        return error
    return None


@contextmanager
def out_of_sight(folder: Path) -> Iterator[list[Widget]]:
    """Show nothing, save nothing, keep the language. Gives the widgets that are made meanwhile."""
    host = hosts.Host()
    with (
        chdir(folder),
        speaking(get_language()),
        capture_output(),
        stores.using(stores.Nowhere()),
        hosts.using(host),
    ):
        yield host.widgets
