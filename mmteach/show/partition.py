"""The piles of a guess: a bar for each feedback, and the codes where they are few."""

from mmteach._base.i18n import _, ngettext, number
from mmteach.game.words import feedback_words
from mmteach.minimax import Partition
from mmteach.show.chart import bar, columns
from mmteach.show.forms import picture, text
from mmteach.show.game import codes_picture, key_pegs, pegs
from mmteach.show.html import Html, join, tag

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
    lines = columns(rows).splitlines()
    if piles.count <= FEW:
        lines = [
            f"{line}  {' '.join(pile)}" for line, pile in zip(lines, piles.values(), strict=True)
        ]
    return "\n".join([f"{piles.guess}: {_summary(piles)}", *lines])


@picture.register
def _picture(piles: Partition) -> Html:
    rules = piles.clues.rules
    head = tag("tr", tag("th", _("Feedback"), scope="col"), tag("th", _("Candidates"), scope="col"))
    rows = (
        tag(
            "tr",
            tag("th", key_pegs(feedback, rules), scope="row"),
            tag(
                "td",
                bar(size / piles.largest, number(size)),
                piles.count <= FEW and codes_picture(piles[feedback]),
            ),
            class_=[size == piles.largest > 1 and "mm-lit"],
        )
        for feedback, size in piles.sizes.items()
    )
    return join(
        tag("p", pegs(piles.guess, rules)),
        tag("p", _summary(piles)),
        tag("table", tag("thead", head), tag("tbody", rows), class_="mm-table mm-numbers mm-piles"),
    )
