"""The piles of one guess as a list to choose from."""

from collections.abc import Mapping

from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.show.chart import bar
from mmteach.show.game import count_of_codes, key_pegs
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import button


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
