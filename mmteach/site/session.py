"""Runs the cells of one lesson, in place of IPython: in the browser, and once for the build."""

import ast
import io
import json
import linecache
import symtable
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from mmteach._base.errors import InputError
from mmteach._base.i18n import _, set_language
from mmteach._base.progress import listening
from mmteach._base.usual_errors import advice_on
from mmteach.show.html import Html, join, prose, tag
from mmteach.site.host import PageHost, Send
from mmteach.ui import hosts
from mmteach.ui.widget import Widget

MOST_PRINTED = 10_000

Names = dict[str, Any]


class Session:
    """A cell sees what the cells above it have defined, in whatever order they were run.

    So a name that a learner has deleted from a cell is gone, and one that a later cell uses for
    something else does no harm.
    """

    def __init__(
        self, send: Send, language: str, fragment: str = "", sources: Iterable[tuple[int, str]] = ()
    ) -> None:
        """`fragment` is what follows # in the address. `sources` are the cells that will run."""
        set_language(language)
        self.host = PageHost(send)
        self._output = _Output(self.host)
        self._given = {"__name__": "__main__", "display": self._display, "_fragment": fragment}
        self._names: Names = {}
        self._defined: dict[int, Names] = {}
        self._used = {cell: names_used(source) for cell, source in sources}

    def run(self, cell: int, source: str) -> dict[str, Any]:
        """Gives the cell's output, how it ended, and the later cells that should run again."""
        self.host.cell, self._output = cell, _Output(self.host)
        before = self._look_from(cell)
        ended, changed = "well", set[str]()
        try:
            self._used[cell] = names_used(source)
            with (
                hosts.using(self.host),
                listening(self._report),
                redirect_stdout(self._output),
                redirect_stderr(self._output),
            ):
                self._display(_evaluate(source, _file(cell), self._names))
        except KeyboardInterrupt:
            ended = "stopped"
        except BaseException as error:  # even exit() ends only its own cell
            self._output.add(_explained(error, _file(cell)))
            ended = "error"
        else:
            new = {n: v for n, v in self._names.items() if n not in before or before[n] is not v}
            changed = {*new, *self._defined.get(cell, ())}
            self._defined[cell] = new
        self._look_from(None)
        followers = [n for n, used in sorted(self._used.items()) if n > cell and used & changed]
        return {"html": self._output.html(), "ended": ended, "followers": followers}

    def receive(self, widget: str, message: dict[str, Any]) -> dict[str, Any]:
        """Pass a click on to its widget."""
        self.host.cell = int(widget.partition(".")[0])
        if widget in self.host.by_name:  # else it was tapped early, and then its cell failed
            self.host.by_name[widget].receive(message)
        return {}

    def _look_from(self, cell: int | None) -> Names:
        """Set the names to those of the cells above this one, or of all cells. Gives a copy."""
        self._names.clear()
        self._names.update(self._given)
        for number, defined in sorted(self._defined.items()):
            if cell is None or number < cell:
                self._names.update(defined)
        return dict(self._names)

    def _display(self, *values: object) -> None:
        for value in values:
            self._output.show(value)

    def _report(self, title: str, share: float) -> None:
        self.host.send({"type": "progress", "title": title, "share": share})


def start(post: Callable[[str], object], lesson: str) -> Callable[[str], str]:
    """For web/worker.js, which speaks JSON. Gives the function that does one job."""
    session = Session(lambda message: post(json.dumps(message)), **json.loads(lesson))

    def do(text: str) -> str:
        job = json.loads(text)
        if "widget" in job:
            return json.dumps(session.receive(job["widget"], job["message"]))
        return json.dumps(session.run(job["cell"], job["source"]))

    return do


def names_used(source: str) -> set[str]:
    """The names that a cell takes from other cells.

    >>> sorted(names_used("def twice(x): return factor * x\\nprint(twice(rows))"))
    ['factor', 'print', 'rows']
    """
    top = symtable.symtable(source, "<cell>", "exec")
    tables, used = [top], set[str]()
    for table in tables:
        tables.extend(table.get_children())
        used |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return used - {symbol.get_name() for symbol in top.get_symbols() if symbol.is_namespace()}


class _Output(io.TextIOBase):
    """What a cell prints and shows, in order. A loop that prints for ever fills no memory."""

    def __init__(self, host: PageHost) -> None:
        self._host = host
        self._parts: list[Html] = []
        self._printed = ""
        self._room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0:
            self._printed += text[: self._room]
            self._room -= len(text)
            if self._room <= 0:
                self._printed += "\n" + _("… The rest is left out.")
        return len(text)

    def show(self, value: Any) -> None:
        if isinstance(value, Widget):
            self.add(self._host.place_for(value))
        elif hasattr(type(value), "_repr_html_"):
            self.add(tag("div", Html(value._repr_html_())))
        elif value is not None:
            self.write(f"{value!r}\n")

    def add(self, part: Html) -> None:
        self._parts += [tag("pre", self._printed), part] if self._printed else [part]
        self._printed = ""

    def html(self) -> Html:
        self.add(Html())
        return join(self._parts)


def _file(cell: int) -> str:
    return f"<cell {cell}>"


def _evaluate(source: str, file: str, names: Names) -> object:
    """Run the source, and give the value of its last line."""
    linecache.cache[file] = (len(source), None, f"{source}\n".splitlines(keepends=True), file)
    tree = ast.parse(source, file)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, file, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), file, "eval"), names)
    return None


def _explained(error: BaseException, file: str) -> Html:
    """The line of this cell that failed, and Python's words for it. No traceback."""
    report = traceback.TracebackException.from_exception(error)
    words = str(error) if isinstance(error, InputError) else [*report.format_exception_only()][-1]
    lines = [(frame.lineno, frame.line) for frame in report.stack if frame.filename == file]
    if isinstance(error, SyntaxError) and not lines:
        lines = [(error.lineno, (error.text or "").strip())]
    where = [_("Line {n}: {source}").format(n=n, source=line) for n, line in lines[-1:]]
    line = where and tag("pre", where, class_="line")
    advice = (said := advice_on(words)) and prose(said)
    return tag("div", line, tag("pre", words.strip()), advice, class_="error", role="alert")
