"""A chart as a PNG. This is the only module that imports matplotlib."""

import warnings
from functools import lru_cache
from io import BytesIO
from textwrap import fill
from typing import TYPE_CHECKING

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

if TYPE_CHECKING:
    from mmteach.show.chart import Chart

DOTS_PER_PIXEL = 2
MOST_LETTERS = 54  # that fit side by side above the bars
# Series differ in lightness and in hatching as well as in colour.
FILLS = (("#2f6db5", ""), ("#f6b85c", "///"), ("#bfe3d0", "..."), ("#c58fc9", "xxx"))
STYLE = {
    "font.size": 10,
    "text.parse_math": False,
    "hatch.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


@lru_cache(maxsize=32)
def png(chart: "Chart", language: str) -> bytes:
    """Dark ink on its own white ground, so that it reads on any page."""
    with style.context(["default", STYLE]), warnings.catch_warnings():
        # A name that a pupil chose may have letters that the font lacks. The table shows them.
        warnings.filterwarnings("ignore", message="Glyph .* missing")
        width, height = chart.size
        figure = Figure((width / 96, height / 96), layout="constrained")
        axes = figure.subplots()
        _bars(axes, chart)
        _scales(axes, chart)
        figure.suptitle(fill(chart.title, 60), fontsize=11, fontweight="bold")
        if len(chart.series) > 1:
            figure.legend(
                loc="outside lower center", ncols=min(len(chart.series), 3), frameon=False
            )
        image = BytesIO()
        figure.savefig(image, format="png", dpi=96 * DOTS_PER_PIXEL, metadata={"Software": None})
    return image.getvalue()


def _bars(axes: Axes, chart: "Chart") -> None:
    thickness = 0.8 / len(chart.series)
    letters = len(chart.labels) * len(chart.series) * chart.digits
    crowded = not chart.sideways and letters > MOST_LETTERS
    for index, (name, values) in enumerate(chart.series):
        colour, hatch = FILLS[index % len(FILLS)]
        places = [place - 0.4 + (index + 0.5) * thickness for place in range(len(values))]
        draw = axes.barh if chart.sideways else axes.bar
        bars = draw(
            places, values, thickness, label=name, color=colour, hatch=hatch, ec="#222", lw=0.6
        )
        words = [chart.words(value, place) for place, value in enumerate(values)]
        axes.bar_label(
            bars, words, padding=3, fontsize=8 if crowded else 9, rotation=90 if crowded else 0
        )


def _scales(axes: Axes, chart: "Chart") -> None:
    names, values = (axes.yaxis, axes.xaxis) if chart.sideways else (axes.xaxis, axes.yaxis)
    names.set_ticks(range(len(chart.labels)), [_shortened(label) for label in chart.labels])
    values.set_label_text(chart.unit)
    whole = not (chart.decimals or chart.percent)
    values.set_major_locator(MaxNLocator(5, integer=whole, steps=[1, 2, 5, 10]))
    values.set_major_formatter(FuncFormatter(lambda value, _position: chart.tick(value)))
    values.grid(color="#e4e4e4")
    axes.set_axisbelow(True)
    room = (0, 1.22 * chart.largest)
    if chart.sideways:
        axes.set(xlim=room, ylim=(len(chart.labels) - 0.5, -0.5))
    else:
        axes.set(ylim=room, xlabel=chart.heading)


def _shortened(label: str) -> str:
    return label if len(label) <= 32 else label[:31] + "…"
