"""A suggested guess and its reason."""

from textwrap import fill

from mmteach.display.forms import picture, text
from mmteach.display.game import pegs
from mmteach.display.html import Html, join, tag
from mmteach.strategy.advice import Advice


@text.register
def _text(advice: Advice) -> str:
    return f"{advice.strategy.title}: {advice.guess}\n{fill(advice.reason, 80)}"


@picture.register
def _picture(advice: Advice) -> Html:
    title = tag("strong", advice.strategy.title, ": ")
    guess = pegs(advice.guess, advice.clues.rules)
    return join(tag("p", title, guess), tag("p", advice.reason, style="max-width:42em"))
