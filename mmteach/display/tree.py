"""The top of a decision tree: its guess, and what it plays after each answer."""

from typing import Any

from mmteach.display.chart import columns
from mmteach.display.forms import picture, text
from mmteach.display.game import key_pegs, pegs
from mmteach.display.html import Html, join, scrolling, table, tag
from mmteach.game.words import feedback_words
from mmteach.i18n import _, number
from mmteach.strategy.pegs import PegGame
from mmteach.strategy.trees import Tree


def _summary(tree: Tree) -> str:
    if tree.size == 1 and tree.can_win:
        return _("This guess wins.")
    message = _("Candidates: {n}. Guesses from here on: {mean} on average, {worst} at worst.")
    mean = number(tree.total / tree.size, 3)
    return message.format(n=number(tree.size), mean=mean, worst=tree.worst)


def _headings() -> list[str]:
    return [_("Feedback"), _("Candidates"), _("Next guess")]


@text.register
def _text(tree: Tree) -> str:
    def said(answer: Any) -> object:
        return feedback_words(answer, tree.game.rules) if isinstance(tree.game, PegGame) else answer

    rows = [(said(answer), number(t.size), t.guess) for answer, t in tree.branches.items()]
    heading = f"{tree.guess}: {_summary(tree)}"
    return f"{heading}\n{columns([_headings(), *rows])}" if rows else heading


@picture.register
def _picture(tree: Tree) -> Html:
    rules = tree.game.rules if isinstance(tree.game, PegGame) else None

    def drawn(code: str) -> object:
        return tag("span", pegs(code, rules), class_="mm-small") if rules else code

    rows = [
        (key_pegs(answer, rules) if rules else answer, number(below.size), drawn(below.guess))
        for answer, below in tree.branches.items()
    ]
    return join(
        tag("p", pegs(tree.guess, rules) if rules else tag("strong", tree.guess)),
        tag("p", _summary(tree)),
        bool(rows) and scrolling(_("Decision tree"), table(_headings(), rows)),
    )
