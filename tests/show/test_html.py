import pytest

import mmteach as mm
from mmteach.show.html import Html, join, tag
from mmteach.show.tabular import Cell, StyledRow, Tabular

ATTACK = '<img src=x onerror="alert(1)">'


def test_text_stays_text_in_content_and_attributes():
    table = Tabular([ATTACK], [[ATTACK]], caption=ATTACK).html()
    drawn = tag("p", ATTACK, [ATTACK], table, title=ATTACK)
    assert "<img" not in drawn
    assert drawn.count("&lt;img src=x onerror=&quot;alert(1)&quot;&gt;") == 6


def test_gaps_leave_nothing_but_zero_is_shown():
    assert join(None, False, 0, Html("<b>")) == "0<b>"
    drawn = tag("i", class_=["a", False], hidden=True, title=None, aria_pressed=False)
    assert drawn == '<i class="a" hidden aria-pressed="false"></i>'


def test_a_picture_carries_only_the_styles_that_it_uses():
    page = mm.Clues(mm.DIGITS).add("1234", 1, 1)._repr_html_()
    assert ".mm-digit" in page
    assert ".mm-colour" not in page


@pytest.mark.parametrize(
    "helper", [lambda clues: clues, mm.Clues.candidates, mm.hot_cold, mm.elimination_table]
)
def test_symbols_that_look_like_markup_stay_text(helper):
    page = helper(mm.Clues(mm.Rules(3, "<b>")).add("<b>", 1, 1))._repr_html_()
    assert "<b>" not in page
    assert "&lt;" in page


def test_a_table_has_a_text_and_a_picture_with_the_same_rows():
    rows = [StyledRow([0, Cell("1122", tag("b", "pegs"))], "mm-lit"), ["", 7]]
    both = Tabular(["", "Guess"], iter(rows), caption="So far")
    assert both.text() == "So far\n   Guess\n0   1122\n       7"
    assert both.text(flush_left=True).endswith("0  1122\n   7")
    assert both.html("mm-small") == (
        '<table class="mm-table mm-small"><caption>So far</caption>'
        '<thead><tr><td></td><th scope="col">Guess</th></tr></thead><tbody>'
        '<tr class="mm-lit"><th scope="row">0</th><td><b>pegs</b></td></tr>'
        "<tr><td></td><td>7</td></tr></tbody></table>"
    )
