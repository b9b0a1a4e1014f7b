"""What cards are called in a sentence."""

from mmteach._base.i18n import N_, _
from mmteach.bridge.cards import Card

# Other languages bend the name to fit its place in the sentence, so each place has its own list.
# fmt: off
_PLAYED = (
    N_("the two"), N_("the three"), N_("the four"), N_("the five"), N_("the six"),
    N_("the seven"), N_("the eight"), N_("the nine"), N_("the ten"),
    N_("the jack"), N_("the queen"), N_("the king"), N_("the ace"),
)
_TOWARDS = (
    N_("to the two"), N_("to the three"), N_("to the four"), N_("to the five"), N_("to the six"),
    N_("to the seven"), N_("to the eight"), N_("to the nine"), N_("to the ten"),
    N_("to the jack"), N_("to the queen"), N_("to the king"), N_("to the ace"),
)
# fmt: on


def the(card: Card) -> str:
    """The card as something that is played: "the queen"."""
    return _(_PLAYED[card - 2])


def to_the(card: Card) -> str:
    return _(_TOWARDS[card - 2])


def seat(name: str) -> str:
    """North, East, South or West, in the learner's language."""
    return {"north": _("North"), "east": _("East"), "south": _("South"), "west": _("West")}[name]
