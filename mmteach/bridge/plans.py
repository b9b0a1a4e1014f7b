"""The best plan for a target and its chance, alone or beside other plans."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, floor, inf

from mmteach._base.errors import RulesError, TooLargeError, UnreadableError
from mmteach._base.i18n import _, percent
from mmteach._base.progress import Progress
from mmteach._base.shown import Shown
from mmteach.bridge.cards import Holding, holding
from mmteach.bridge.fronts import Bits, Lightest
from mmteach.bridge.odds import NOTHING_KNOWN, Layout, Vacant, checked_vacant, is_count
from mmteach.bridge.orders import first_orders, read_orders, top_orders
from mmteach.bridge.search import Order, Search
from mmteach.bridge.stages import Stage, first_stage
from mmteach.bridge.wording import opening

SECONDS = 10.0


@dataclass(frozen=True, repr=False)
class Layouts(Shown, display="bridge.pictures"):
    """The ways in which the missing cards may lie; for a plan, also those that it wins."""

    holding: Holding
    all: tuple[Layout, ...]
    won: tuple[Layout, ...] = ()
    tricks: int | None = None
    proved: bool = True


class Plan(Shown, display="bridge.pictures"):
    """A way to play for a number of tricks. It is the best one if `proved`.

    If time ran out first, the best chance lies between this plan's `at_least` and `at_most`.
    """

    def __init__(
        self, search: Search, tricks: int, seconds: float, orders: tuple[Order, ...] = ()
    ) -> None:
        started = time.monotonic()
        self.holding, self.tricks, self._seconds = search.holding, tricks, seconds
        self.search, self._start = search, search.start(tricks, orders)
        title = _("Searching for the best plan for a target of {n}").format(n=tricks)
        with Progress(title, max(seconds, 1)) as progress:

            def out_of_time() -> bool:
                progress.advance(time.monotonic() - started - progress.done)
                return progress.done >= seconds

            for lead in search.leads(self._start):  # one by one, so that there is progress to show
                search.with_lead(self._start, lead)
                out_of_time()
            option = search.any_lead(self._start)
            best = Lightest(option, search.weigh, give_up=out_of_time)
        self._won: Bits = self._start.layouts & ~best.lost
        self.proved = best.proved
        self.at_least = search.chance_without(best.lost)
        self.at_most = self.at_least if self.proved else search.chance_without(option.lost)

    @property
    def chance(self) -> Fraction:
        if not self.proved:
            message = _(
                "Time ran out before the best plan was proved. Its chance is at least {least} "
                "and at most {most}. Allow more time where you ask for it, like this: "
                'mm.bridge.chance("AQ", "32", tricks=2, seconds=60).'
            )
            raise TooLargeError(
                message.format(
                    least=bound(self.at_least, up=False), most=bound(self.at_most, up=True)
                )
            )
        return self.at_least

    @cached_property
    def first(self) -> Stage:
        """The root of the tree. A hopeless plan plays for the highest target that is not."""
        if self._won or self.tricks <= 1:
            return first_stage(self.search, self._start, self._won)
        lower = min(self.tricks - 1, self.holding.length)
        return Plan(self.search, lower, self._seconds, self._start.orders).first

    @property
    def layouts(self) -> Layouts:
        every = self.search.layouts
        won = [layout for number, layout in enumerate(every) if self._won >> number & 1]
        return Layouts(self.holding, _in_order(every), _in_order(won), self.tricks, self.proved)


def plan(
    north: str,
    south: str,
    *,
    tricks: int,
    start: str = "",
    vacant: Vacant = NOTHING_KNOWN,
    seconds: float = SECONDS,
) -> Plan:
    """The plan that wins at least `tricks` most often.

    `start="A J"` asks for the best plan that plays the ace first and the jack next.
    """
    search = search_for(north, south, vacant)
    orders = read_orders(start, search.holding)
    return Plan(search, checked_tricks(tricks), checked_seconds(seconds), orders)


def chance(
    north: str,
    south: str,
    *,
    tricks: int,
    start: str = "",
    vacant: Vacant = NOTHING_KNOWN,
    seconds: float = SECONDS,
) -> Fraction:
    """The exact chance of the best plan. Raises TooLargeError if it is not proved in time."""
    return plan(north, south, tricks=tricks, start=start, vacant=vacant, seconds=seconds).chance


def peeking_chance(
    north: str, south: str, *, tricks: int, vacant: Vacant = NOTHING_KNOWN
) -> Fraction:
    """The chance of a declarer who sees the defenders' cards, and has a plan for each layout."""
    search = search_for(north, south, vacant)
    return search.chance_without(search.any_lead(search.start(checked_tricks(tricks))).lost)


def layouts(north: str, south: str, *, vacant: Vacant = NOTHING_KNOWN) -> Layouts:
    """The ways in which the missing cards may lie, each with its chance."""
    search = search_for(north, south, vacant)
    return Layouts(search.holding, _in_order(search.layouts))


def bound(chance: Fraction, *, up: bool) -> str:
    """A bound in percent, rounded outwards so that it stays true."""
    return percent((ceil if up else floor)(1000 * chance) / 1000)


def search_for(north: str, south: str, vacant: Vacant) -> Search:
    cards = holding(north, south)
    return shared_search(cards, checked_vacant(vacant, len(cards.missing)))


@lru_cache(maxsize=8)
def shared_search(cards: Holding, vacant: Vacant) -> Search:
    """Questions about the same cards share their work."""
    return Search(cards, vacant)


def checked_tricks(tricks: int) -> int:
    if not is_count(tricks, most=inf):
        message = _("The target must be a whole number of tricks, such as tricks=3, not {value}.")
        raise UnreadableError(message.format(value=repr(tricks)))
    return int(tricks)


def checked_target(tricks: int, cards: Holding) -> int:
    """A target to play for: at least one trick, and no more than are played."""
    if not 1 <= checked_tricks(tricks) <= cards.length:
        message = _("With these cards, choose a target from 1 to {most}, not {value}.")
        raise RulesError(message.format(most=cards.length, value=tricks))
    return int(tricks)


def checked_seconds(seconds: float) -> float:
    if not (isinstance(seconds, int | float) and seconds >= 0):
        message = _("The time limit must be a number of seconds, such as seconds=60, not {value}.")
        raise UnreadableError(message.format(value=repr(seconds)))
    return seconds


def _in_order(some: list[Layout]) -> tuple[Layout, ...]:
    possible = [layout for layout in some if layout.chance]
    return tuple(sorted(possible, key=lambda x: (len(x.west), x.west[::-1]), reverse=True))


@dataclass(frozen=True, repr=False)
class Chances(Shown, Mapping[int, Fraction], display="bridge.pictures"):
    """For each number of tricks, the chance of winning at least that many."""

    holding: Holding
    plans: dict[int, Plan]

    def __getitem__(self, tricks: int) -> Fraction:
        return self.plans[tricks].chance

    def __iter__(self) -> Iterator[int]:
        return iter(self.plans)

    def __len__(self) -> int:
        return len(self.plans)


@dataclass(frozen=True, repr=False)
class FirstPlays(Shown, display="bridge.pictures"):
    """The best plan after each way to play the first trick, best first, and the drop."""

    holding: Holding
    tricks: int
    plans: dict[tuple[int, int], Plan]  # by the lead and third hand's card
    drop: Plan

    def in_words(self) -> dict[str, Plan]:
        return {opening(self.holding, *cards): plan for cards, plan in self.plans.items()}


def chances(
    north: str, south: str, *, vacant: Vacant = NOTHING_KNOWN, seconds: float = SECONDS
) -> Chances:
    """The best chance for each target. Each has its own plan, and its own time limit."""
    return every_target(search_for(north, south, vacant), checked_seconds(seconds))


def first_plays(
    north: str, south: str, *, tricks: int, vacant: Vacant = NOTHING_KNOWN, seconds: float = SECONDS
) -> FirstPlays:
    """The chance of each first play, with best play after it. They share the time limit."""
    search = search_for(north, south, vacant)
    return every_first_play(search, checked_tricks(tricks), checked_seconds(seconds))


def every_target(search: Search, seconds: float) -> Chances:
    targets = range(search.holding.length, 0, -1)
    return Chances(search.holding, {tricks: Plan(search, tricks, seconds) for tricks in targets})


def every_first_play(search: Search, tricks: int, seconds: float) -> FirstPlays:
    orders = first_orders(search)
    each = seconds / (len(orders) + 1)
    plans = {(o.lead, o.third): Plan(search, tricks, each, (o,)) for o in orders}
    ranked = dict(sorted(plans.items(), key=lambda item: -item[1].at_least))
    return FirstPlays(
        search.holding, tricks, ranked, Plan(search, tricks, each, top_orders(search))
    )
