"""Drawings and sentences that several of the lab's widgets share."""

from collections.abc import Mapping

from mmteach._base.i18n import _, ngettext, number
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback, feedback_for
from mmteach.show.chart import bar
from mmteach.show.game import count_of_codes, key_pegs, pegs
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import button

SHOWN_CODES = 16


def pile_list(
    sizes: Mapping[Feedback, int],
    rules: Rules,
    action: str,
    extras: Mapping[Feedback, Html] | None = None,
) -> Html:
    """A button for each pile, which runs `action` with the pile's feedback."""
    largest = max(sizes.values())
    piles = (
        button(
            join(
                key_pegs(feedback, rules, words=True),
                bar(size / largest, count_of_codes(size)),
                extras and tag("span", extras.get(feedback), class_="mm-extra"),
            ),
            action,
            *feedback,
            class_="mm-pile-choice",
            data_autofocus=size == largest,
        )
        for feedback, size in sizes.items()
    )
    return tag("div", piles, class_=["mm-pile-list mm-small", "mm-extras" if extras else ""])


def lined_up(codes: Mapping[str, str], rules: Rules) -> Html:
    """Codes with their labels, one above the other, so that their places can be compared."""
    lines = ([tag("span", label), pegs(code, rules)] for label, code in codes.items())
    return tag("div", lines, class_="mm-lined-up")


def codes_left(n: int) -> str:
    return ngettext("{n} code left", "{n} codes left", n).format(n=number(n))


def cracked(n: int) -> str:
    return ngettext("Cracked with {n} guess.", "Cracked with {n} guesses.", n).format(n=n)


def why_not(secret: str, guess: str, chosen: Feedback) -> str:
    """What is wrong with a pile, without naming the right one."""
    if chosen.exact != feedback_for(secret, guess).exact:
        message = _(
            "Not that pile. Compare {secret} and {guess} place by place: in how many do they agree?"
        )
    else:
        message = _(
            "The exact pegs are right. Set them aside. How many other pegs of {guess} "
            "find a partner in {secret}? Each peg counts only once."
        )
    return message.format(secret=secret, guess=guess)
