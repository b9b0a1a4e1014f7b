import subprocess
import sys
from fractions import Fraction
from io import BytesIO
from itertools import groupby

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.colors import to_rgb
from matplotlib.image import imread

import mmteach as mm
from mmteach.show import chart as charts
from mmteach.show.chart import live
from mmteach.show.forms import picture
from mmteach.show.plot import FILLS


def two_series(**options):
    values = {"Ours": [1, 20], "Knuth": [2.5, Fraction(1, 4)]}
    return mm.lab.Chart("Wins", ["a", "bb"], values, heading="Game", decimals=2, **options)


def in_a_cell(value):
    return DisplayFormatter().format(value)[0]


def test_the_text_is_a_table():
    assert str(two_series()).splitlines() == [
        "Wins",
        "Game  Ours  Knuth",
        "a        1   2.50",
        "bb      20   0.25",
    ]


def test_percentages_and_margins_follow_the_language():
    chart = mm.lab.Chart("T", "ab", [0.125, 0.5], percent=True, decimals=1, margins=[0.01, 0])
    assert "12.5% ± 1.0%" in str(chart)
    assert str(chart).endswith("50.0%")
    assert [chart.tick(share) for share in (0, 0.1, 0.025)] == ["0%", "10%", "2.5%"]
    english = chart._repr_png_()[0]
    mm.set_language("de")
    assert "12,5" in str(chart)
    assert chart._repr_png_()[0] != english


def test_alone_in_a_cell_it_is_an_image_and_a_text():
    forms = in_a_cell(two_series(sideways=True))
    assert set(forms) == {"text/plain", "image/png"}
    assert forms["text/plain"] == str(two_series())


@pytest.mark.parametrize("sideways", [False, True])
def test_the_bars_in_the_image_are_as_long_as_the_numbers(sideways):
    """nbval does not compare images, so the pixels are measured here."""
    numbers = [625, 317, 256, 276]
    chart = mm.lab.Chart("Piles", "abcd", numbers, sideways=sideways)
    pixels = imread(BytesIO(chart._repr_png_()[0]))[..., :3]
    painted = np.isclose(pixels, to_rgb(FILLS[0][0]), atol=0.01).all(axis=2)
    lines = painted.sum(axis=1 if sideways else 0)
    lengths = [max(bar) for is_bar, bar in groupby(lines, bool) if is_bar]
    assert [625 * length / lengths[0] for length in lengths] == pytest.approx(numbers, abs=6)


def test_only_a_running_widget_gets_the_image():
    still, running = picture(two_series()), live(two_series())
    assert "<img" not in still
    assert "width:100.0%" in still
    assert "width:12.5%" in still
    assert 'src="data:image/png;base64,iVBOR' in running
    assert 'alt="Wins"' in running
    assert still in running


def test_without_matplotlib_it_is_the_table(monkeypatch):
    monkeypatch.setattr(charts, "_can_plot", lambda: False)
    forms = in_a_cell(two_series())
    assert set(forms) == {"text/plain", "text/html"}
    assert picture(two_series()) in forms["text/html"]
    assert live(two_series()) == picture(two_series())


@pytest.mark.filterwarnings("error")
def test_any_words_stay_words():
    words = r"<b>$\frac$ 🦊"
    drawn = live(mm.lab.Chart(words, [words], {words: [0], "_": [0]}, heading=words))
    assert "<b>" not in drawn
    assert drawn.count("&lt;b&gt;") == 5


@pytest.mark.parametrize("values", [[1], [1, -1], [1, "2"], [1, float("nan")], 7, {"a": [1]}])
def test_unusable_numbers_are_refused(values):
    with pytest.raises(mm.InputError, match="one number from 0 up for each label"):
        mm.lab.Chart("T", ["a", "b"], values)


def test_matplotlib_and_widgets_are_imported_on_first_use():
    script = """
import sys, mmteach as mm
chart = mm.lab.pattern_chart(draws=10)
str(chart), mm.lab.tournament
assert not {"matplotlib", "ipywidgets"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
