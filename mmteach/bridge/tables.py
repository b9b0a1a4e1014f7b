"""Plans side by side: one for each target, or one for each way to begin."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from mmteach._base.shown import Shown
from mmteach.bridge.cards import Holding
from mmteach.bridge.odds import NOTHING_KNOWN, Vacant
from mmteach.bridge.orders import first_orders, top_orders
from mmteach.bridge.plans import SECONDS, Plan, checked_seconds, checked_tricks, search_for
from mmteach.bridge.search import Search
from mmteach.bridge.wording import opening


@dataclass(frozen=True, repr=False)
class Chances(Shown, Mapping[int, Fraction], display="bridge.plan_pictures"):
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
class FirstPlays(Shown, display="bridge.plan_pictures"):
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
