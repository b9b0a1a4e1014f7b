"""Bar charts: a matplotlib image, and the same numbers as a table with bars.

The table is what a screen reader gets, what a narrow screen shows, and all there is where
matplotlib is missing.
"""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, singledispatch
from importlib.util import find_spec
from math import isfinite
from numbers import Real
from typing import Any

from mmteach._base.arguments import require_count, require_list, require_text
from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _, get_language, number, percent
from mmteach._base.shown import Shown
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, tag
from mmteach.show.tabular import Cell, Tabular

Numbers = Iterable[float | Fraction]


class Chart(Shown, display="show.chart"):
    """One bar for each label, or one for each label and series.

    `values` holds a number for each label, or maps the names of several series to such numbers.
    `heading` says what the labels are and `unit` what the numbers are. With `percent` they are
    shares from 0 to 1. `margins` are written after the numbers, as in 4.64 ± 0.05.
    """

    def __init__(
        self,
        title: str,
        labels: Iterable[object],
        values: Numbers | Mapping[str, Numbers],
        *,
        heading: str = "",
        unit: str = "",
        decimals: int = 0,
        percent: bool = False,
        sideways: bool = False,
        margins: Iterable[float] = (),
    ) -> None:
        for option, words in {"title": title, "heading": heading, "unit": unit}.items():
            require_text(option, words)
        require_list("labels", labels)
        require_list("margins", margins)
        self.title, self.heading, self.unit = title, heading, unit
        self.decimals = require_count("decimals", decimals, least=0)
        self.percent, self.sideways = percent, sideways
        self.labels = tuple(map(str, labels))
        self.margins = tuple(margins)
        if len(self.margins) not in (0, len(self.labels)) or not all(map(_has_a_bar, self.margins)):
            raise UnreadableError(
                _("A chart needs one margin from 0 up for each label, or none at all.")
            )
        named = values if isinstance(values, Mapping) else {unit: values}
        self.series = tuple((str(name), self._checked(each)) for name, each in named.items())
        self.largest = max((max(each, default=0) for _name, each in self.series), default=0) or 1

    def _checked(self, values: Numbers) -> tuple[float, ...]:
        values = tuple(values) if isinstance(values, Iterable) else ()
        if len(values) != len(self.labels) or not all(map(_has_a_bar, values)):
            raise UnreadableError(_("A chart needs one number from 0 up for each label."))
        return tuple(value if isinstance(value, int) else float(value) for value in values)

    @property
    def size(self) -> tuple[int, int]:
        """Width and height of the image, in pixels."""
        legend = 30 * (len(self.series) > 1)
        if self.sideways:
            return 620, 90 + legend + len(self.labels) * (10 + 18 * len(self.series))
        return 620, 300 + legend

    @property
    def digits(self) -> int:
        """The length of the longest number, as it is written."""
        bars = (bar for _name, values in self.series for bar in enumerate(values))
        return max((len(self.words(value, place)) for place, value in bars), default=0)

    def words(self, value: float, place: int) -> str:
        """A bar's number as it is written. A count has no decimals."""
        write = percent if self.percent else number
        written = write(value, 0 if isinstance(value, int) else self.decimals)
        margin = self.margins[place] if place < len(self.margins) else 0
        return f"{written} ± {write(margin, self.decimals)}" if margin else written

    def tick(self, value: float) -> str:
        """A number on the scale, with no more decimals than it needs."""
        decimals = len(f"{100 * value if self.percent else value:f}".rstrip("0").split(".")[1])
        return (percent if self.percent else number)(value, decimals)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chart) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.title, self.labels, self.series))

    def _repr_html_(self) -> Any:
        """Jupyter prefers HTML to an image, so offer it only where there is no image."""
        return None if _can_plot() else super()._repr_html_()

    def _repr_png_(self) -> tuple[bytes, dict[str, object]] | None:
        if not _can_plot():
            return None
        return _png(self), {"width": self.size[0], "alt": _described(self)}


def _table(chart: Chart) -> Tabular:
    def cell(value: float, place: int) -> Cell:
        return bar_cell(value / chart.largest, chart.words(value, place))

    rows = (
        [label, *(cell(values[place], place) for _name, values in chart.series)]
        for place, label in enumerate(chart.labels)
    )
    return Tabular([chart.heading, *(name for name, _values in chart.series)], rows, chart.title)


@text.register
def _text(chart: Chart) -> str:
    return _table(chart).text()


@picture.register
def _picture(chart: Chart) -> Html:
    share = 70 // max(len(chart.series), 1)
    style = f"--mm-share:{share}%;--mm-digits:{chart.digits * 0.6:.1f}em"
    return _table(chart).html("mm-numbers", style=style)


@singledispatch
def live(value: object) -> Html:
    """A value's picture inside a running widget, where a chart may be an image.

    Images differ from one computer to the next, so `picture` never holds one.
    """
    return picture(value)


@live.register
def _figure(chart: Chart) -> Html:
    if not _can_plot():
        return picture(chart)
    source = "data:image/png;base64," + b64encode(_png(chart)).decode()
    width, height = chart.size
    image = tag("img", src=source, alt=chart.title, width=width, height=height)
    return tag("div", image, tag("div", picture(chart)), class_="mm-chart")


def bar(share: float, words: str) -> Html:
    """A number beside a bar that fills `share` of its room."""
    fill = tag("span", style=f"width:{100 * share:.1f}%")
    return tag("span", tag("span", words), tag("span", fill, aria_hidden=True), class_="mm-bar")


def bar_cell(share: float, words: str) -> Cell:
    return Cell(words, bar(share, words))


def _has_a_bar(value: object) -> bool:
    return isinstance(value, Real) and isfinite(value) and float(value) >= 0


def _described(chart: Chart) -> str:
    return "; ".join(" ".join(line.split()) for line in text(chart).splitlines())


@cache
def _can_plot() -> bool:
    return find_spec("matplotlib") is not None


def _png(chart: Chart) -> bytes:
    from mmteach.show.plot import png

    return png(chart, get_language())
