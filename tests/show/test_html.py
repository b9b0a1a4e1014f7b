import pytest

import mmteach as mm
from mmteach.show.html import Html, join, table, tag

ATTACK = '<img src=x onerror="alert(1)">'


def test_text_stays_text_in_content_and_attributes():
    drawn = tag("p", ATTACK, [ATTACK], table([ATTACK], [[ATTACK]], caption=ATTACK), title=ATTACK)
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
