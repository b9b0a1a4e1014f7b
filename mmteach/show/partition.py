"""The piles of a guess: a bar for each feedback, and the codes where they are few."""

from mmteach._base.i18n import _, ngettext, number
from mmteach.game.words import feedback_words
from mmteach.minimax import Partition
from mmteach.show.chart import bar
from mmteach.show.forms import picture, text
from mmteach.show.game import codes_picture, key_pegs, pegs
from mmteach.show.html import Html, join, tag
from mmteach.show.tabular import Cell, StyledRow, Tabular

FEW = 32  # up to so many candidates, the piles show what is in them


def _summary(piles: Partition) -> str:
    message = ngettext(
        "This guess makes {n} pile, which holds {largest}.",
        "This guess sorts {all} candidates into {n} piles. The largest holds {largest}.",
        len(piles),
    )
    return message.format(n=len(piles), all=number(piles.count), largest=number(piles.largest))


@text.register
def _text(piles: Partition) -> str:
    rules = piles.clues.rules
    rows = [(feedback_words(answer, rules), number(n)) for answer, n in piles.sizes.items()]
    lines = Tabular((), rows).text().splitlines()
    if piles.count <= FEW:
        lines = [
            f"{line}  {' '.join(pile)}" for line, pile in zip(lines, piles.values(), strict=True)
        ]
    return "\n".join([f"{piles.guess}: {_summary(piles)}", *lines])


@picture.register
def _picture(piles: Partition) -> Html:
    rules, few = piles.clues.rules, piles.count <= FEW
    rows = (
        pile_row(key_pegs(answer, rules), n, piles.largest, few and codes_picture(piles[answer]))
        for answer, n in piles.sizes.items()
    )
    table = Tabular([_("Feedback"), _("Candidates")], rows).html("mm-numbers mm-piles")
    return join(tag("p", pegs(piles.guess, rules)), tag("p", _summary(piles)), table)


def pile_row(answer: object, size: int, largest: int, inside: object) -> StyledRow:
    """An answer, and a bar for the size of its pile. The largest piles stand out."""
    drawn = join(bar(size / largest, number(size)), inside)
    return StyledRow([answer, Cell(number(size), drawn)], size == largest > 1 and "mm-lit")
