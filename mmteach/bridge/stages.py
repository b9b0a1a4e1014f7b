"""A plan as a tree, grown one trick at a time.

Each stage passes on the layouts that *must* be won from there. Solving the remaining cards afresh
would be a mistake: a defender who sees the plan could play a misleading card to make it change.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import NamedTuple, TypeVar

from mmteach._base.errors import RulesError
from mmteach._base.i18n import _
from mmteach.bridge.cards import NO_CARD, Card, letter
from mmteach.bridge.fronts import Bits, Lightest, Option, winning
from mmteach.bridge.search import Follow, Lead, Search, TrickStart

Way = TypeVar("Way")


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


class Aims(NamedTuple):
    """What the earlier tricks were played for, and this one must not give away."""

    must_win: Bits  # in these layouts the position's `need` is reached
    hopes: tuple[Bits, ...]  # where one, two, ... more tricks were counted on; they break ties
    shift: int = 0  # how far the layouts' bits have moved since the start


class Stage:
    """What a plan does at one trick: `lead`, then `third(second)`, then `after(second, fourth)`.

    Cards are the numbers 2 to 14, and 0 stands for a player who has none.
    """

    def __init__(self, search: Search, position: TrickStart, aims: Aims) -> None:
        self.search, self.position, self._aims = search, position, aims
        self._thirds: dict[Card, tuple[Card, Aims]] = {}
        self._grown: dict[tuple[TrickStart, Aims], Stage] = {}  # shared by the whole tree

    @property
    def done(self) -> bool:
        return self.position.length == 0

    @property
    def lead(self) -> Card:
        return self._lead.card

    @property
    def from_south(self) -> bool:
        return self._lead.from_south

    def third(self, second: Card) -> Card:
        return self._third(self._named(second, self.seconds()))[0]

    def after(self, second: Card, fourth: Card) -> "Stage":
        one = self._named(second, self.seconds())
        other = self._named(fourth, self.fourths(second))
        third, (must_win, hopes, before) = self._third(one)
        position = self.search.after(self.position, self._lead, one.card, third, other)
        hopes = hopes[1:] if position.need < self.position.need else hopes[:-1]
        shift = one.shift + other.shift
        must_win, *moved = (bits >> shift & position.layouts for bits in (must_win, *hopes))
        place = position, Aims(must_win, tuple(moved), before + shift)
        if place not in self._grown:
            self._grown[place] = Stage(self.search, *self._renewed(*place))
            self._grown[place]._grown = self._grown
        return self._grown[place]

    def seconds(self) -> list[Follow]:
        return self.search.follows(self.from_south, self.position.out, self.position.layouts)

    def fourths(self, second: Card) -> list[Follow]:
        follow = self._named(second, self.seconds())
        return self.search.follows(not self.from_south, follow.out, follow.layouts)

    def tricks(self) -> list[Trick]:
        """Every way this trick can go, with the lowest card of a block standing for the block."""
        return [
            Trick(self.from_south, self.lead, second.card, self.third(second.card), fourth.card)
            for second in self.seconds()
            for fourth in self.fourths(second.card)
        ]

    @property
    def from_the_top(self) -> bool:
        """Is this simply the highest card, with the lowest from the other hand?"""
        lowest = min(self._lead.partner, default=NO_CARD)
        return self._lead == self.search.top_lead(self.position._replace(orders=())) and all(
            self.third(second.card) == lowest for second in self.seconds()
        )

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
        return self._opening[0]

    @cached_property
    def _opening(self) -> tuple[Lead, Aims]:
        """Among equals: the top card, or else the lowest."""
        top = self.search.top_lead(self.position)
        leads = sorted(self.search.leads(self.position), key=lambda lead: (lead != top, lead.card))
        return self._best(leads, self.search.with_lead, self._aims)

    def _third(self, second: Follow) -> tuple[Card, Aims]:
        """Among equals: the natural card, or else the lowest."""
        if second.card not in self._thirds:
            lead, aims = self._opening
            cards = self.search.thirds(self.position, lead, second.card)
            if second != self.seconds()[0]:
                cards.sort(key=lambda card: card != self.natural_third(second.card))
            self._thirds[second.card] = self._best(
                cards, lambda at, third: self.search.with_third(at, lead, second, third), aims
            )
        return self._thirds[second.card]

    def _best(
        self, moves: list[Way], option: Callable[[TrickStart, Way], Option], aims: Aims
    ) -> tuple[Way, Aims]:
        """Of the moves that win all of `must_win`, the one that loses the fewest other tricks."""
        targets = [(self.position._replace(need=n), hope) for n, hope in enumerate(aims.hopes, 1)]
        rated = []
        for move in moves:
            if winning(option(self.position, move), aims.must_win):
                losses = [self._least_lost(option(at, move), hope) for at, hope in targets]
                kept = tuple(hope & ~lost for hope, lost in zip(aims.hopes, losses, strict=True))
                cost = -sum(map(self._weigh, kept)), sum(map(self._weigh, losses))
                rated.append((cost, move, aims._replace(hopes=kept)))
        _cost, move, aims = min(rated, key=lambda rating: rating[0])
        return move, aims

    def _least_lost(self, option: Option, hope: Bits) -> Bits:
        """A short search, cut off by counting and not by the clock, so that plans never vary."""
        if not option.choices:
            return option.lost
        looks = count()
        return Lightest(
            option, lambda lost: self._weigh(lost & hope), lambda: next(looks) > 20
        ).lost

    def _weigh(self, layouts: Bits) -> int:
        return self.search.weigh(layouts << self._aims.shift)

    def _renewed(self, position: TrickStart, aims: Aims) -> tuple[TrickStart, Aims]:
        """Add to `must_win` whatever else can be won.

        If the target has been reached, aim at one trick more, and if it is lost, at one fewer.
        """
        while position.need > 0 and self.search.front(position) == [position.layouts]:
            position = position._replace(need=position.need - 1)
        if position.need <= 0:
            position, aims = position._replace(need=1), aims._replace(must_win=0)
        plans = [lost for lost in self.search.front(position) if not lost & aims.must_win]
        lost = min(plans, key=lambda lost: self.search.weigh(lost << aims.shift))
        return position, aims._replace(must_win=position.layouts & ~lost)


def first_stage(search: Search, start: TrickStart, must_win: Bits) -> Stage:
    return Stage(search, start, Aims(must_win, (start.layouts,) * start.length))
