"""One table, as text and as HTML."""

from collections.abc import Iterable
from typing import NamedTuple

from mmteach.show.html import Html, tag


class Cell(NamedTuple):
    """A cell that looks different in the two forms, such as a code and its pegs."""

    text: object
    html: object


class StyledRow(NamedTuple):
    """A row with a class for the style sheet, such as "mm-lit"."""

    cells: Iterable[object]
    look: object = None


class Tabular:
    """A table in which the first cell of each row names the row. Headings may be left out.

    >>> table = Tabular(["Guess", "Left"], [["1122", 256], [Cell("1344", "pegs"), 44]])
    >>> print(table.text())
    Guess  Left
    1122    256
    1344     44
    """

    def __init__(
        self, headings: Iterable[object], rows: Iterable[Iterable[object]], caption: object = None
    ) -> None:
        self.headings, self.caption = list(headings), caption
        given = (row if isinstance(row, StyledRow) else StyledRow(row) for row in rows)
        self.rows = [StyledRow(list(row.cells), row.look) for row in given]

    def text(self, *, flush_left: bool = False) -> str:
        """All columns but the first are flush right, unless `flush_left` is set."""
        rows = filter(None, [self.headings, *(row.cells for row in self.rows)])
        cells = [[str(c.text if isinstance(c, Cell) else c) for c in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        align = str.ljust if flush_left else str.rjust
        lines = (
            "  ".join([first.ljust(widths[0]), *map(align, others, widths[1:])]).rstrip()
            for first, *others in cells
        )
        return "\n".join(filter(None, [str(self.caption or ""), *lines]))

    def html(self, look: str = "", **attributes: object) -> Html:
        """`look` holds further classes for the style sheet."""
        names = (tag("th", n, scope="col") if n else tag("td") for n in map(_drawn, self.headings))
        return tag(
            "table",
            tag("caption", self.caption) if self.caption else None,
            any(self.headings) and tag("thead", tag("tr", names)),
            tag("tbody", map(_line, self.rows)),
            class_=["mm-table", look],
            **attributes,
        )


def _line(row: StyledRow) -> Html:
    first, *others = map(_drawn, row.cells)
    name = tag("td") if first == "" else tag("th", first, scope="row")
    return tag("tr", name, (tag("td", cell) for cell in others), class_=[row.look])


def _drawn(cell: object) -> object:
    return cell.html if isinstance(cell, Cell) else cell
