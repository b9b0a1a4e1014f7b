"""A suggested guess, a strategy's results, and the top of its decision tree."""

from itertools import starmap
from textwrap import fill
from typing import Any

from mmteach._base.i18n import _, number
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.game.words import feedback_words
from mmteach.show.chart import Chart
from mmteach.show.forms import picture, text
from mmteach.show.game import key_pegs, pegs
from mmteach.show.html import Html, join, scrolling, tag
from mmteach.show.tabular import Cell, Tabular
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
    return "\n".join([result.title, *_sentences(result), text(_chart(result))])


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


def _branches(tree: Tree) -> Tabular:
    def row(answer: Any, below: Tree) -> list[object]:
        if not isinstance(tree.game, PegGame):
            return [answer, number(below.size), below.guess]
        rules = tree.game.rules
        return [feedback_cell(answer, rules), number(below.size), guess_cell(below.guess, rules)]

    headings = [_("Feedback"), _("Candidates"), _("Next guess")]
    return Tabular(headings, starmap(row, tree.branches.items()))


@text.register
def _tree_text(tree: Tree) -> str:
    heading = f"{tree.guess}: {_summary(tree)}"
    return f"{heading}\n{_branches(tree).text()}" if tree.branches else heading


@picture.register
def _tree_picture(tree: Tree) -> Html:
    rules = tree.game.rules if isinstance(tree.game, PegGame) else None
    return join(
        tag("p", pegs(tree.guess, rules) if rules else tag("strong", tree.guess)),
        tag("p", _summary(tree)),
        bool(tree.branches) and scrolling(_("Decision tree"), _branches(tree).html()),
    )


def guess_cell(guess: str, rules: Rules) -> Cell:
    return Cell(guess, tag("span", pegs(guess, rules), class_="mm-small"))


def feedback_cell(feedback: Feedback, rules: Rules) -> Cell:
    return Cell(feedback_words(feedback, rules), key_pegs(feedback, rules))
