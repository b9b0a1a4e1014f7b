"""A suggested guess, a strategy's results, and the top of its decision tree."""

from textwrap import fill
from typing import Any

from mmteach._base.i18n import _, number
from mmteach.game.words import feedback_words
from mmteach.show.chart import Chart, columns
from mmteach.show.forms import picture, text
from mmteach.show.game import key_pegs, pegs
from mmteach.show.html import Html, join, scrolling, table, tag
from mmteach.strategies.advice import Advice
from mmteach.strategies.evaluation import Evaluation
from mmteach.strategies.fast.pegs import PegGame
from mmteach.strategies.trees import Tree


@text.register
def _advice_text(advice: Advice) -> str:
    return f"{advice.strategy.title}: {advice.guess}\n{fill(advice.reason, 80)}"


@picture.register
def _advice_picture(advice: Advice) -> Html:
    title = tag("strong", advice.strategy.title, ": ")
    guess = pegs(advice.guess, advice.clues.rules)
    return join(tag("p", title, guess), tag("p", advice.reason, style="max-width:42em"))


def _sentences(result: Evaluation) -> list[str]:
    mean = number(result.mean, 3)
    if result.margin is not None:
        mean = f"{number(result.mean, 2)} ± {number(result.margin, 2)}"
    message = _("Guesses needed: {mean} on average, {worst} at worst, {total} in all.")
    sentences = [message.format(mean=mean, worst=result.worst, total=number(result.total))]
    if result.margin is not None:
        sentences.append(_("Chance plays a part, so the mean comes with its margin of error."))
    if result.proved:
        sentences.append(_("Proved: under these conditions, no strategy needs fewer in all."))
    elif result.proved is False:
        sentences.append(_("Not proved: time ran out, and this is the best found so far."))
    return sentences


def _chart(result: Evaluation) -> Chart:
    guesses = range(1, result.worst + 1)
    return Chart("", guesses, result.histogram, heading=_("Guesses"), unit=_("Secrets"))


@text.register
def _evaluation_text(result: Evaluation) -> str:
    return "\n".join([result.title, *_sentences(result), text(_chart(result)).lstrip("\n")])


@picture.register
def _evaluation_picture(result: Evaluation) -> Html:
    sentences = (tag("p", sentence) for sentence in _sentences(result))
    return join(tag("p", tag("strong", result.title)), sentences, picture(_chart(result)))


def _summary(tree: Tree) -> str:
    if tree.size == 1 and tree.can_win:
        return _("This guess wins.")
    message = _("Candidates: {n}. Guesses from here on: {mean} on average, {worst} at worst.")
    mean = number(tree.total / tree.size, 3)
    return message.format(n=number(tree.size), mean=mean, worst=tree.worst)


def _headings() -> list[str]:
    return [_("Feedback"), _("Candidates"), _("Next guess")]


@text.register
def _tree_text(tree: Tree) -> str:
    def said(answer: Any) -> object:
        return feedback_words(answer, tree.game.rules) if isinstance(tree.game, PegGame) else answer

    rows = [(said(answer), number(t.size), t.guess) for answer, t in tree.branches.items()]
    heading = f"{tree.guess}: {_summary(tree)}"
    return f"{heading}\n{columns([_headings(), *rows])}" if rows else heading


@picture.register
def _tree_picture(tree: Tree) -> Html:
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
