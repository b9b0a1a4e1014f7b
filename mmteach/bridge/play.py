"""A suit played card by card, with a person on one side and the computer on the other."""

from random import Random

from mmteach._base.errors import RulesError
from mmteach._base.i18n import _
from mmteach.bridge.cards import NO_CARD, Card, Hand, Holding, seat, the, without
from mmteach.bridge.plans import Plan
from mmteach.bridge.search import Follow, Lead, Search, TrickStart
from mmteach.bridge.stages import Trick

CLOCKWISE = ("north", "east", "south", "west")


class Play:
    """The cards on the table. `played` lists the person's cards, from which all else follows."""

    def __init__(self, holding: Holding) -> None:
        self.holding = holding
        self.hands: dict[str, Hand] = {"north": holding.north, "south": holding.south}
        self.on_table: dict[str, Card] = {}
        self.tricks: list[Trick] = []
        self.played: list[Card] = []

    @property
    def won(self) -> int:
        return sum(trick.won for trick in self.tricks)

    @property
    def done(self) -> bool:
        return len(self.tricks) == self.holding.length

    @property
    def turn(self) -> str:
        """Who plays next, once a card has been led."""
        *_earlier, last = self.on_table
        return CLOCKWISE[(CLOCKWISE.index(last) + 1) % 4]

    def last_card_in_words(self) -> str:
        *_earlier, (who, card) = self.on_table.items()
        if card == NO_CARD:
            return _("{who} has no card of this suit.").format(who=seat(who))
        return _("{who} plays {card}.").format(who=seat(who), card=the(card))

    def playable(self) -> list[Card]:
        raise NotImplementedError

    def play(self, card: Card) -> None:
        if card not in self.playable():
            raise RulesError(_("That card cannot be played now."))
        self.played.append(card)
        self._go_on(card)

    def _go_on(self, card: Card) -> None:
        raise NotImplementedError

    def _put(self, who: str, card: Card) -> None:
        if who in self.hands:
            self.hands[who] = without(self.hands[who], card)
        self.on_table[who] = card
        if len(self.on_table) == 4:
            leader = next(iter(self.on_table))
            self.tricks.append(Trick(leader == "south", *self.on_table.values()))
            self.on_table = {}


class Following(Play):
    """The plan plays North and South; the person says what the defenders play."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.holding)
        self.stage = plan.first
        self._lead()

    @property
    def out(self) -> list[Card]:
        return [card for card in self.holding.missing if card not in self.played]

    def can_reach(self, target: int) -> bool:
        """At the start of this trick, was there still a layout in which the target could be won?"""
        position = self.stage.position._replace(need=target - self.won)
        return self.stage.search.any_lead(position).lost != position.layouts

    def playable(self) -> list[Card]:
        if self.done:
            return []
        is_second = len(self.on_table) == 1
        follows = self.stage.seconds() if is_second else self.stage.fourths(self.played[-1])
        blocks = [follow.card for follow in follows]
        return [card for card in (NO_CARD, *self.out) if self.holding.block_of(card)[0] in blocks]

    def _go_on(self, card: Card) -> None:
        self._put(self.turn, card)
        if self.on_table:
            self._put(self.turn, self.stage.third(card))
        else:
            self.stage = self.stage.after(*self.played[-2:])
            self._lead()

    def _lead(self) -> None:
        if not self.done:
            self._put("south" if self.stage.from_south else "north", self.stage.lead)


class Declaring(Play):
    """The person plays North and South. The defenders see every card and give nothing away."""

    def __init__(self, search: Search, west: Hand) -> None:
        super().__init__(search.holding)
        east = tuple(card for card in self.holding.missing if card not in west)
        self.dealt = {"west": west, "east": east}
        self.hands |= self.dealt
        self._search = search
        self._position = search.start(0)._replace(layouts=search.layout_of(west))
        self.most_possible = self._most_tricks(self._position)

    def playable(self) -> list[Card]:
        seats = [self.turn] if self.on_table else ["north", "south"]
        return [card for who in seats for card in self.hands[who]]

    def _go_on(self, card: Card) -> None:
        if self.on_table:
            self._finish_trick(card)
            return
        who, other = ("south", "north") if card in self.hands["south"] else ("north", "south")
        self._put(who, card)
        self._lead = Lead(card, who == "south", self.hands[who], self.hands[other])
        seconds = self._search.follows(who == "south", self._position.out, self._position.layouts)
        self._second = min(seconds, key=self._tricks_after_second)
        self._defend(self._second)
        if not self._lead.partner:
            self._finish_trick(NO_CARD)

    def _finish_trick(self, third: Card) -> None:
        self._put(self.turn, third)
        fourth, position = self._best_fourth(self._second, third)
        self._defend(fourth)
        self._position = position._replace(need=0)

    def _defend(self, follow: Follow) -> None:
        cards = set(self.holding.block_of(follow.card)) & set(self.hands[self.turn])
        self._put(self.turn, min(cards, default=NO_CARD))

    def _tricks_after_second(self, second: Follow) -> int:
        thirds = self._search.thirds(self._position, self._lead, second.card)
        return max(self._most_tricks(self._best_fourth(second, third)[1]) for third in thirds)

    def _best_fourth(self, second: Follow, third: Card) -> tuple[Follow, TrickStart]:
        """The card that leaves declarer the fewest tricks; if it costs nothing, one that wins."""
        fourths = self._search.follows(not self._lead.from_south, second.out, second.layouts)
        after = {
            fourth: self._search.after(self._position, self._lead, second.card, third, fourth)
            for fourth in fourths
        }
        return min(after.items(), key=lambda item: (self._most_tricks(item[1]), -item[1].need))

    def _most_tricks(self, position: TrickStart) -> int:
        """Declarer's tricks with open cards. A negative `need` counts a trick just won."""
        targets = (position._replace(need=n + 1) for n in range(position.length))
        return sum(self._search.front(target) == [0] for target in targets) - position.need


def dealt_to_west(holding: Holding, seed: str) -> Hand:
    """Deal the missing cards into the defenders' 26 places at random."""
    dice = Random(seed)
    places = sorted(range(26), key=lambda _place: dice.random())
    return tuple(card for card, place in zip(holding.missing, places, strict=False) if place < 13)
