"""Minimax for a player who cannot see the other side's cards.

Declarer must choose one card for all the layouts that are still possible. A defender chooses
knowing the layout. So the value of a position is not a number but a front (see fronts.py).

A layout's number spells out West's count in each block, like the digits of a number.
When West plays a card, one digit drops by one: every layout's bit moves down by the same *shift*.
Positions with the same cards left then look alike, whoever played the others, and are solved once.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, groupby
from operator import mul
from typing import NamedTuple

from mmteach.bridge.cards import NO_CARD, TEN, Card, Hand, Holding, without
from mmteach.bridge.fronts import Bits, Choice, Front, Option, facing, minimal, united
from mmteach.bridge.odds import Vacant, all_deals, every_layout

Counts = tuple[int, ...]  # how many cards of each block the defenders still have


class Order(NamedTuple):
    """A trick that declarer is told to play, unless second hand plays a card above `up_to`."""

    lead: Card
    third: Card
    up_to: Card


class TrickStart(NamedTuple):
    """The start of a trick."""

    north: Hand
    south: Hand
    out: Counts
    layouts: Bits
    need: int  # tricks still to win
    orders: tuple[Order, ...] = ()

    @property
    def length(self) -> int:
        return max(len(self.north), len(self.south))


class Lead(NamedTuple):
    card: Card
    from_south: bool  # then West plays second and East fourth
    rest: Hand
    partner: Hand

    def hands_after(self, third: Card) -> tuple[Hand, Hand]:
        """North's cards and South's, once the trick is over."""
        partner = without(self.partner, third)
        return (partner, self.rest) if self.from_south else (self.rest, partner)


class Follow(NamedTuple):
    """A defender's play, named by the lowest card of its block, and what is left after it."""

    card: Card
    out: Counts
    layouts: Bits
    shift: int


class Search:
    """All that has been worked out about one holding."""

    def __init__(self, holding: Holding, vacant: Vacant) -> None:
        self.holding, self.vacant = holding, vacant
        self.layouts = every_layout(holding, vacant)
        self._ranks = [block[0] for block in holding.blocks]
        self._sizes = tuple(len(block) for block in holding.blocks)
        self._shifts = list(accumulate((size + 1 for size in self._sizes), mul, initial=1))
        self._by_weight: dict[int, Bits] = defaultdict(int)
        for number, layout in enumerate(self.layouts):
            if layout.chance:
                self._by_weight[int(layout.chance * all_deals(vacant))] |= 1 << number
        self._fronts: dict[TrickStart, Front] = {}
        self.weigh = lru_cache(maxsize=1 << 16)(self._find_weight)
        self.follows = cache(self._find_follows)
        self._levelled = cache(self._find_levelled)
        self._unequal = cache(self._find_unequal)
        self.with_lead = cache(self._find_with_lead)
        self.with_third = cache(self._find_with_third)
        self._outline = cache(self._find_outline)

    def start(self, tricks: int, orders: tuple[Order, ...] = ()) -> TrickStart:
        possible = sum(self._by_weight.values())
        north, south = self.holding.north, self.holding.south
        return TrickStart(north, south, self._sizes, possible, tricks, orders)

    def layout_of(self, west: Hand) -> Bits:
        counts = (len(set(block) & set(west)) for block in self.holding.blocks)
        return 1 << self._number(counts)

    def _number(self, counts: Iterable[int]) -> int:
        return sum(count * shift for count, shift in zip(counts, self._shifts, strict=False))

    def chance_without(self, lost: Bits) -> Fraction:
        return 1 - Fraction(self.weigh(lost), all_deals(self.vacant))

    def _find_weight(self, layouts: Bits) -> int:
        return sum([each * (layouts & bits).bit_count() for each, bits in self._by_weight.items()])

    # The moves

    def leads(self, position: TrickStart) -> list[Lead]:
        """One of each run of equal cards, in either hand."""
        leads = []
        hands = position.north, position.south
        for from_south in (True, False):
            hand, partner = hands[from_south], hands[not from_south]
            if position.orders:
                cards = [card for card in hand if card == position.orders[0].lead]
            else:
                cards = self._unequal(hand, position.out)
            leads += [Lead(card, from_south, without(hand, card), partner) for card in cards]
        return leads

    def top_lead(self, position: TrickStart) -> Lead:
        """The highest card, or an equal one from the shorter hand: it must not be wasted."""

        def height(lead: Lead) -> tuple[Hand, int, Card]:
            return self._levelled((lead.card,), position.out), -len(lead.rest), lead.card

        return max(self.leads(position), key=height)

    def thirds(self, position: TrickStart, lead: Lead, second: Card) -> list[Card]:
        """Third hand plays the lowest card or one that wins so far; no other can do better."""
        if _obeys(position, second):
            return [position.orders[0].third]
        if not lead.partner:
            return [NO_CARD]
        higher = self._unequal(lead.partner, position.out)[1:]
        return [lead.partner[0]] + [card for card in higher if card > lead.card and card > second]

    def _find_follows(self, west: bool, out: Counts, layouts: Bits) -> list[Follow]:
        """A defender's plays: a card of any block, or none, each in the layouts that allow it."""
        plays = []
        for block, left in enumerate(out):
            fewer = (*out[:block], left - 1, *out[block + 1 :])
            if west:
                shift = self._shifts[block]
                able = (layouts & ~self._where_west_has(0, block)) >> shift
            else:
                shift, able = 0, layouts & ~self._where_west_has(left, block)
            plays.append(Follow(self._ranks[block], fewer, able, shift))
        void = 0 if west else self._number(out)
        plays.append(Follow(NO_CARD, out, layouts & 1 << void, 0))
        return [play for play in plays if play.layouts]

    def _where_west_has(self, count: int, block: int) -> Bits:
        """In counting order, these layouts come in runs at regular distances."""
        run, period = self._shifts[block], self._shifts[block + 1]
        run_starts = ((1 << len(self.layouts)) - 1) // ((1 << period) - 1)
        return run_starts * ((1 << run) - 1) << count * run

    def after(
        self, position: TrickStart, lead: Lead, second: Card, third: Card, fourth: Follow
    ) -> TrickStart:
        north, south = lead.hands_after(third)
        need = position.need - (max(lead.card, third) > max(second, fourth.card))
        orders = position.orders[1:] if fourth.card and _obeys(position, second) else ()
        return TrickStart(north, south, fourth.out, fourth.layouts, need, orders)

    def _find_levelled(self, hand: Hand, out: Counts) -> Hand:
        """A hand with each card lowered as far as it can be without passing a defender's card."""
        ranks = [NO_CARD, *self.still_out(out)]
        return tuple(max(rank for rank in ranks if rank < card) + 1 for card in hand)

    def _find_unequal(self, hand: Hand, out: Counts) -> list[Card]:
        """One card of each run of equals: the top of honours and winners, else the lowest."""
        level = dict(zip(hand, self._levelled(hand, out), strict=True))
        winners = max(self.still_out(out), default=NO_CARD)
        runs = [list(run) for _level, run in groupby(hand, key=level.get)]
        return [run[-1] if run[0] >= min(TEN, winners) else run[0] for run in runs]

    def still_out(self, out: Counts) -> list[Card]:
        """The defenders' cards, each named by the lowest of its block."""
        return [rank for rank, left in zip(self._ranks, out, strict=True) for _ in range(left)]

    # The values

    def front(self, position: TrickStart) -> Front:
        north, south, out, layouts, need, orders = position
        if need <= 0:
            return [0]
        north, south, fewest, most = self._outline(north, south, out)
        if need > most:
            return [layouts]
        if not orders:
            if need <= fewest:
                return [0]
            position = TrickStart(north, south, out, layouts, need)
        if position not in self._fronts:
            self._fronts[position] = self._best_leads(position)
        return self._fronts[position]

    def _find_outline(self, north: Hand, south: Hand, out: Counts) -> tuple[Hand, Hand, int, int]:
        """The levelled hands, and the fewest and the most tricks that they could possibly win."""
        theirs = self.still_out(out)
        north, south = self._levelled(north, out), self._levelled(south, out)
        fewest = max(_sure_tricks(north, theirs), _sure_tricks(south, theirs))
        length = max(len(north), len(south))
        return north, south, fewest, length - _sure_losers(north + south, theirs, length)

    def _best_leads(self, position: TrickStart) -> Front:
        front = [position.layouts]
        for lead in self.leads(position):
            seconds = self.follows(lead.from_south, position.out, position.layouts)
            branches = (self._best_thirds(position, lead, second) for second in seconds)
            front = minimal(front + united(branches, front))
            if front == [0]:
                break
        return front

    def _best_thirds(self, position: TrickStart, lead: Lead, second: Follow) -> Front:
        front: Front = []
        fourths = self.follows(not lead.from_south, second.out, second.layouts)
        for third in self.thirds(position, lead, second.card):
            branches = (self._next_front(position, lead, second, third, f) for f in fourths)
            better = united(branches, front)
            front = minimal(front + better) if front else better
            if front == [0]:
                break
        return front

    def _next_front(
        self, position: TrickStart, lead: Lead, second: Follow, third: Card, fourth: Follow
    ) -> Front:
        """The front after a trick, in the layout numbers from before it."""
        front = self.front(self.after(position, lead, second.card, third, fourth))
        shift = second.shift + fourth.shift
        return [lost << shift for lost in front] if shift else front

    # The same values for one trick, not multiplied out: at the first trick that would take too long

    def any_lead(self, position: TrickStart) -> Option:
        return facing([tuple(self.with_lead(position, lead) for lead in self.leads(position))])

    def _find_with_lead(self, position: TrickStart, lead: Lead) -> Option:
        seconds = self.follows(lead.from_south, position.out, position.layouts)
        return facing(self._any_third(position, lead, second) for second in seconds)

    def _any_third(self, position: TrickStart, lead: Lead, second: Follow) -> Choice:
        thirds = self.thirds(position, lead, second.card)
        return tuple(self.with_third(position, lead, second, third) for third in thirds)

    def _find_with_third(
        self, position: TrickStart, lead: Lead, second: Follow, third: Card
    ) -> Option:
        fourths = self.follows(not lead.from_south, second.out, second.layouts)
        fronts = (self._next_front(position, lead, second, third, fourth) for fourth in fourths)
        return facing(tuple(map(Option, front)) for front in fronts)


def _obeys(position: TrickStart, second: Card) -> bool:
    return bool(position.orders) and NO_CARD < second <= position.orders[0].up_to


def _sure_tricks(hand: Hand, theirs: list[Card]) -> int:
    """What one hand wins by leading from the top, even if one defender has all the other cards."""
    tricks, theirs = 0, theirs.copy()
    for card in reversed(hand):
        cheapest_winner = bisect(theirs, card)
        if cheapest_winner < len(theirs):
            del theirs[cheapest_winner]
        else:
            tricks += 1
            del theirs[:1]
    return tricks


def _sure_losers(ours: Hand, theirs: list[Card], length: int) -> int:
    """One defender has at least half of their top cards, and each card of ours beats only one."""
    losers = 0
    for tops, lowest_top in enumerate(reversed(theirs), start=1):
        beaten = sum(card > lowest_top for card in ours)
        losers = max(losers, min((tops + 1) // 2, length) - beaten)
    return losers
