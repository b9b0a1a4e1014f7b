"""A plan as a tree, grown one trick at a time.

Each step hands down the layouts that *must* be won from there. Solving the remaining cards afresh
would be a mistake: a defender who sees the plan can play a false card to lure it off its course.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from mmteach.bridge.cards import NO_CARD, Card, letter
from mmteach.bridge.fronts import Bits, Lightest, Option, winning
from mmteach.bridge.search import Follow, Lead, Position, Search
from mmteach.errors import RulesError
from mmteach.i18n import _

Move = TypeVar("Move")


class Trick(NamedTuple):
    """Four cards in the order played. North or South leads; then play goes clockwise."""

    from_south: bool
    lead: Card
    second: Card
    third: Card
    fourth: Card

    @property
    def won(self) -> bool:
        return max(self.lead, self.third) > max(self.second, self.fourth)

    @property
    def west(self) -> Card:
        return self.second if self.from_south else self.fourth

    @property
    def east(self) -> Card:
        return self.fourth if self.from_south else self.second


class Step:
    """What a plan does at one trick: `lead`, then `third(second)`, then `after(second, fourth)`.

    Cards are the numbers 2 to 14, and 0 stands for a player who has none.
    """

    def __init__(self, search: Search, position: Position, must_win: Bits, shift: int = 0) -> None:
        self.search, self.position, self.must_win, self.shift = search, position, must_win, shift
        self._thirds: dict[Card, Card] = {}
        self._grown: dict[tuple[Position, Bits, int], Step] = {}  # shared by the whole tree

    @property
    def done(self) -> bool:
        return self.position.length == 0

    @property
    def lead(self) -> Card:
        return self._lead.card

    @property
    def from_south(self) -> bool:
        return self._lead.from_south

    @property
    def from_the_top(self) -> bool:
        """Is this simply the highest card, with the lowest from the other hand?"""
        lowest = min(self._lead.partner, default=NO_CARD)
        return self._lead == self.search.top_lead(self.position._replace(orders=())) and all(
            self.third(second.card) == lowest for second in self.seconds()
        )

    def third(self, second: Card) -> Card:
        follow = self._named(second, self.seconds())
        if follow.card not in self._thirds:
            cards = self.search.thirds(self.position, self._lead, follow.card)
            if follow != self.seconds()[0]:
                cards.sort(key=lambda card: card != self.natural_third(follow.card))
            self._thirds[follow.card] = self._best(
                cards, lambda at, third: self.search.with_third(at, self._lead, follow, third)
            )
        return self._thirds[follow.card]

    @property
    def usual_third(self) -> Card:
        """Third hand's card when second hand plays as low as possible."""
        return self.third(self.seconds()[0].card)

    def natural_third(self, second: Card) -> Card:
        """The usual card; but if second hand tops a try to win, the cheapest card that beats it."""
        if not self.seconds()[0].card < max(self.lead, self.usual_third) < second:
            return self.usual_third
        cards = self.search.thirds(self.position, self._lead, second)
        return min((card for card in cards if card > second), default=cards[0])

    def trick(self, second: Card, fourth: Card) -> Trick:
        return Trick(self.from_south, self.lead, second, self.third(second), fourth)

    def after(self, second: Card, fourth: Card) -> "Step":
        one = self._named(second, self.seconds())
        other = self._named(fourth, self.fourths(second))
        position = self.search.after(self.position, self._lead, one.card, self.third(second), other)
        shift = one.shift + other.shift
        place = position, self.must_win >> shift & position.layouts, self.shift + shift
        if place not in self._grown:
            self._grown[place] = self._aimed(*place)
        return self._grown[place]

    def seconds(self) -> list[Follow]:
        return self.search.follows(self.from_south, self.position.out, self.position.layouts)

    def fourths(self, second: Card) -> list[Follow]:
        follow = self._named(second, self.seconds())
        return self.search.follows(not self.from_south, follow.out, follow.layouts)

    def tricks(self) -> list[Trick]:
        """Every way this trick can go, with the lowest card of a block standing for the block."""
        return [self.trick(s.card, f.card) for s in self.seconds() for f in self.fourths(s.card)]

    def _named(self, card: Card, follows: list[Follow]) -> Follow:
        lowest = self.search.holding.block_of(card)[0]
        for follow in follows:
            if follow.card == lowest:
                return follow
        if card == NO_CARD:
            raise RulesError(_("That defender still has a card of the suit and must play it."))
        raise RulesError(_("That defender cannot have the card {card}.").format(card=letter(card)))

    @cached_property
    def _lead(self) -> Lead:
        """Among equals: the top card, or else the lowest."""
        top = self.search.top_lead(self.position)
        leads = sorted(self.search.leads(self.position), key=lambda x: (x != top, x.card))
        return self._best(leads, self.search.with_lead)

    def _best(self, moves: Sequence[Move], option: Callable[[Position, Move], Option]) -> Move:
        """Of the moves that keep the promise, the one that looks like winning the most tricks."""
        if len(moves) > 1:
            moves = [move for move in moves if winning(option(self.position, move), self.must_win)]
        if len(moves) == 1:
            return moves[0]
        targets = [self.position._replace(need=n + 1) for n in range(self.position.length)]
        return min(moves, key=lambda move: sum(self._loss(option(at, move)) for at in targets))

    def _loss(self, option: Option) -> int:
        if not option.choices:
            return self._weigh(option.lost)
        return Lightest(option, self._weigh, tired=lambda: True).weight

    def _weigh(self, layouts: Bits) -> int:
        return self.search.weigh(layouts << self.shift)

    def _aimed(self, position: Position, must_win: Bits, shift: int) -> "Step":
        """A later step. It keeps the promise, and wins whatever else it can.

        If the target has been reached it aims at one trick more, and if it is lost at one fewer.
        """
        while position.need > 0 and self.search.front(position) == [position.layouts]:
            position = position._replace(need=position.need - 1)
        if position.need <= 0:
            position, must_win = position._replace(need=1), 0
        plans = [lost for lost in self.search.front(position) if not lost & must_win]
        lost = min(plans, key=lambda lost: self.search.weigh(lost << shift))
        step = Step(self.search, position, position.layouts & ~lost, shift)
        step._grown = self._grown
        return step
