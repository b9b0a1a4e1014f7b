"""Telling declarer how to begin, so that one line of play can be compared with another."""

from mmteach._base.errors import RulesError, UnreadableError
from mmteach._base.i18n import _
from mmteach.bridge.cards import ACE, ANY_LOW, NO_CARD, Card, Hand, Holding, read_cards
from mmteach.bridge.search import Order, Search


def read_orders(start: str, holding: Holding) -> tuple[Order, ...]:
    """One word a trick: "J" is low to the jack, and "Jx" leads the jack and plays low opposite."""
    read_cards(start)
    hands = [holding.north, holding.south]
    orders = []
    for word in start.replace(",", " ").split():
        lead, third = _trick(word, hands)
        hands = [tuple(card for card in hand if card not in (lead, third)) for hand in hands]
        orders.append(Order(lead, third, up_to=max(lead, third, *holding.missing[:1])))
    return tuple(orders)


def _trick(word: str, hands: list[Hand]) -> tuple[Card, Card]:
    cards = read_cards(word)
    named = [card for card in cards if card != ANY_LOW]
    if not named or len(cards) > 2:
        message = _(
            '"{word}" is not a trick. Name one card, or the lead and the card from the other '
            'hand, and put a space between tricks: start="A J" or start="Jx".'
        )
        raise UnreadableError(message.format(word=word))
    hand, other = hands if named[0] in hands[0] else hands[::-1]
    if named[0] not in hand or any(card not in other for card in named[1:]):
        message = _(
            'The trick "{word}" cannot be played. It needs one card from North and one from '
            "South, and each card can be played only once."
        )
        raise RulesError(message.format(word=word))
    if not other:
        return named[0], NO_CARD
    if len(named) == 2:
        return named[0], named[1]
    return (named[0], other[0]) if cards[-1] == ANY_LOW else (other[0], named[0])


def first_orders(search: Search) -> list[Order]:
    """Each lead, with each card that third hand could play if second hand plays lowest."""
    start = search.start(0)
    lowest = min(search.holding.missing, default=NO_CARD)
    return [
        Order(lead.card, third, up_to=lowest)
        for lead in search.leads(start)
        for third in search.thirds(start, lead, lowest)
    ]


def top_orders(search: Search) -> tuple[Order, ...]:
    """The drop: always the highest card that is left, with the lowest from the other hand."""
    position, orders = search.start(0), []
    while position.length:
        lead = search.top_lead(position)
        third = min(lead.partner, default=NO_CARD)
        orders.append(Order(lead.card, third, up_to=ACE))
        north, south = lead.hands_after(third)
        position = position._replace(north=north, south=south)
    return tuple(orders)
