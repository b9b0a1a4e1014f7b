"""The thirteen cards of one suit, who holds them, and what they are called in a sentence."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from mmteach._base.errors import RulesError, UnreadableError
from mmteach._base.i18n import N_, _, pgettext
from mmteach._base.shown import Shown

Card = int  # 2 to 10 as printed, then jack, queen, king and ace
Hand = tuple[Card, ...]  # lowest card first

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
SUIT = range(2, ACE + 1)
NO_CARD = 0  # what a player without a card of the suit plays; it never wins
ANY_LOW = 1  # an "x" that has not been given its card yet

_SPELLINGS = {str(card): card for card in range(2, 11)} | {"X": ANY_LOW, "T": TEN}
_SPELLINGS |= {"J": JACK, "B": JACK, "Q": QUEEN, "D": QUEEN, "K": KING, "A": ACE}
_VOID = ("-", "–", "—", "void")


def letter(card: Card) -> str:
    """What is printed on a card."""
    if card == JACK:
        return pgettext("card", "J")
    if card == QUEEN:
        return pgettext("card", "Q")
    return {KING: "K", ACE: "A"}.get(card, str(card))


def spell(hand: Hand) -> str:
    """A hand from the top down: "A Q 10"."""
    return " ".join(letter(card) for card in sorted(hand, reverse=True)) or "-"


def without(hand: Hand, card: Card) -> Hand:
    if card == NO_CARD:
        return hand
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def read_cards(text: str) -> list[Card]:
    """The cards in "AQ10x", in the order written."""
    if not isinstance(text, str):
        message = _('Write cards as text in quotation marks, such as "AQx", not as {value}.')
        raise UnreadableError(message.format(value=repr(text)))
    if text.strip().lower() in _VOID:
        return []
    signs = re.findall(r"10|[^\s,♠♥♦♣]", text)
    for sign in signs:
        if sign.upper() not in _SPELLINGS:
            message = _(
                '"{sign}" in "{text}" is not a card. Write A, K, Q, J, 10 or T, 9 to 2, '
                "x for a low card, or - alone for no card."
            )
            raise UnreadableError(message.format(sign=sign, text=text))
    return [_SPELLINGS[sign.upper()] for sign in signs]


@dataclass(frozen=True, repr=False)
class Holding(Shown, display="bridge.pictures"):
    """Declarer's two hands. The defenders, West and East, share the rest of the suit."""

    north: Hand
    south: Hand

    @cached_property
    def missing(self) -> Hand:
        return tuple(card for card in SUIT if card not in self.north + self.south)

    @cached_property
    def blocks(self) -> tuple[Hand, ...]:
        """The runs of touching missing cards, lowest first. Within one, all are equally good."""
        runs = groupby(SUIT, key=lambda card: card in self.missing)
        return tuple(tuple(run) for is_missing, run in runs if is_missing)

    def block_of(self, card: Card) -> Hand:
        for block in self.blocks:
            if card in block:
                return block
        return (card,)

    def is_low(self, block: Hand) -> bool:
        """Can this block be called "the low cards" without confusion?"""
        has_them_all = all(card in block for card in self.missing if card < TEN)
        return has_them_all and len(block) > 1 and block[-1] <= TEN

    @property
    def length(self) -> int:
        """How many tricks are played."""
        return max(len(self.north), len(self.south))


def holding(north: str, south: str) -> Holding:
    """Read two hands. Each x is the lowest card not yet named: AKJxx and xxx are AKJ65 and 432."""
    north_cards, south_cards = read_cards(north), read_cards(south)
    cards = south_cards + north_cards
    _check_one_suit(cards)
    low_cards = [card for card in range(2, TEN) if card not in cards]
    if cards.count(ANY_LOW) > len(low_cards):
        raise RulesError(
            _(
                "There is no low card left for an x: the cards from 2 to 9 are all in use. "
                "Write a higher card in its place, or leave it out."
            )
        )
    cards = [low_cards.pop(0) if card == ANY_LOW else card for card in cards]
    cut = len(south_cards)
    return Holding(tuple(sorted(cards[cut:])), tuple(sorted(cards[:cut])))


def _check_one_suit(cards: list[Card]) -> None:
    if not cards:
        raise RulesError(_("North and South have no cards. Give them at least one."))
    if len(cards) > len(SUIT):
        message = _("North and South have {n} cards, but a suit has only 13. Take some away.")
        raise RulesError(message.format(n=len(cards)))
    for card in SUIT:
        if cards.count(card) > 1:
            message = _("The card {card} is given twice. A suit has it only once: take one away.")
            raise RulesError(message.format(card=letter(card)))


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
