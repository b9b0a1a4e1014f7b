"""Choosing arguments: the simplest first, a supposition when stuck, and none needlessly."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mmteach.proofs.engine.bits import CLASH, Bits, each
from mmteach.proofs.engine.limits import Limit
from mmteach.proofs.engine.reasoner import Reasoner

SHORTLIST = 3
"""How many promising suppositions with cases are worked out in full before one is chosen."""

MAX_POSITIONS = 60
"""How far to search for a still shorter way to a contradiction."""


@dataclass(frozen=True)
class Supposition:
    """Suppose `fact`, follow `route` to a contradiction, and conclude the opposite."""

    fact: Bits
    route: "Route"

    @cached_property
    def effort(self) -> int:
        return 16 + effort(self.route)


Argument = Limit | Supposition
Route = tuple[Argument, ...]


def effort(route: Sequence[Argument]) -> int:
    """How much there is to read and to see."""
    return sum(4 + argument.effort for argument in route)


class RouteFinder(Reasoner):
    """Finds routes: arguments in the order in which a person could make them."""

    def conclusions(self, argument: Argument, known: Bits) -> Bits:
        """What the argument adds to `known`: nothing if it does not work there."""
        if isinstance(argument, Limit):
            return argument.conclusions(known)
        if self.follow(argument.route, self.learn(known, argument.fact)) == CLASH:
            return self.bits.opposite(argument.fact) & ~known
        return 0

    def follow(self, route: Sequence[Argument], known: Bits) -> Bits:
        self._spend(8 * len(route))
        for argument in route:
            if known == CLASH:
                break
            if found := self.conclusions(argument, known):
                known = self.learn(known, found)
        return known

    def route(self, known: Bits, goal: Bits, provable: Bits) -> Route:
        """From `known` to `goal`, always by the simplest argument there is."""
        route: list[Argument] = []
        while goal & ~known:
            argument = self.simplest(known) or self._supposition(known, provable)
            route.append(argument)
            known = self.follow([argument], known)
        return tuple(route)

    def short_route(self, known: Bits, goal: Bits, provable: Bits) -> Route:
        return self.shortened(self.route(known, goal, provable), known, goal)

    def shortened(self, route: Route, known: Bits, goal: Bits) -> Route:
        """The route without what the goal can do without. The hardest arguments go first."""
        kept = dict(enumerate(route))
        for position in sorted(kept, key=lambda at: (route[at].effort, at), reverse=True):
            others = [argument for at, argument in kept.items() if at != position]
            if not goal & ~self.follow(others, known):
                del kept[position]
        return tuple(kept.values())

    def simplest(self, known: Bits) -> Limit | None:
        """The easiest argument of level 1 that gives something new, or else of level 2."""
        return self._easiest(self.tight(self.level_1, known), known) or self._easiest(
            self.tight(self.level_2, known), known
        )

    def refuted(self, settled: Bits, fact: Bits) -> Supposition | None:
        """The supposition of `fact`, if levels 1 and 2 take it to a contradiction."""
        start = self.learn(settled, fact)
        route = self.shortest_clash(start, start & ~settled)
        return Supposition(fact, route) if route else None

    def drafts(self, settled: Bits, provable: Bits) -> list[Supposition]:
        """Every supposition that levels 1 and 2 refute, each by the first way found."""
        mistaken = self.bits.opposite(provable & self.bits.undecided(settled))
        starts = {fact: self.learn(settled, fact) for fact in each(mistaken)}
        return [
            Supposition(fact, route)
            for fact, start in starts.items()
            if (route := self._some_clash(start, start & ~settled))
        ]

    def shortest_clash(self, start: Bits, news: Bits) -> Route:
        """The fewest arguments of levels 1 and 2 that end in a contradiction, if any do.

        Try all routes of one argument, then of two, and so on, to beat the first one found.
        """
        best = self.shortened(self._some_clash(start, news), start, CLASH)
        reached: dict[Bits, Route] = {start: ()}
        for _length in best:
            further: dict[Bits, Route] = {}
            for known, route in reached.items():
                for limit in self._tight(known, news | known & ~start):
                    if found := limit.conclusions(known):
                        after, longer = self.learn(known, found), (*route, limit)
                        if after not in further or effort(longer) < effort(further[after]):
                            further[after] = longer
            if CLASH in further:
                return further[CLASH]
            if len(further) > MAX_POSITIONS:
                break
            reached = further
        return best

    def _easiest(self, limits: list[Limit], known: Bits) -> Limit | None:
        """A contradiction goes first, and a mere "at most twice" last."""

        def rank(limit: Limit) -> tuple[bool, bool, int, int]:
            found = limit.conclusions(known)
            return found != CLASH, not found & ~self.bits.caps, limit.effort, -found.bit_count()

        return min((limit for limit in limits if limit.conclusions(known)), key=rank, default=None)

    def _supposition(self, settled: Bits, provable: Bits) -> Supposition:
        """The supposition that gains most for the effort."""
        mistaken = self.bits.opposite(provable & self.bits.undecided(settled))
        gains: dict[Bits, int] = {}

        def gain(fact: Bits) -> int:
            if fact not in gains:
                after = self.suppose(settled, self.bits.opposite(fact))
                gains[fact] = (after & ~settled & self.bits.everything).bit_count()
            return gains[fact]

        def worth(supposition: Supposition) -> tuple[float, list[int]]:
            """Among equals, those that use the same rows follow each other."""
            limits = (argument for argument in supposition.route if isinstance(argument, Limit))
            rows = [-row for limit in limits for row in limit.rows]
            return gain(supposition.fact) / supposition.effort**2, rows

        if drafts := self.drafts(settled, provable):
            best = max(drafts, key=worth)
            return self.refuted(settled, best.fact) or best
        if provable == CLASH:
            return self._with_cases(settled, self.fact_to_try(settled))
        shortlist = sorted(each(mistaken), key=gain, reverse=True)[:SHORTLIST]
        return max((self._with_cases(settled, fact) for fact in shortlist), key=worth)

    def _with_cases(self, settled: Bits, fact: Bits) -> Supposition:
        """Level 4: a supposition with suppositions inside."""
        return Supposition(fact, self.short_route(self.learn(settled, fact), CLASH, CLASH))

    def _some_clash(self, known: Bits, news: Bits) -> Route:
        """Conclude all that follows until a limit is exceeded, then keep the arguments it used."""
        trail: list[tuple[Limit, Bits, Bits]] = []
        while news:
            before = known
            for limit in self._tight(before, news):
                found = limit.conclusions(before)
                if found == CLASH:
                    return _traced(trail, before & limit.facts, limit)
                if found & ~known:
                    after = self.learn(known, found)
                    if after == CLASH:
                        return (*(earlier for earlier, _used, _gained in trail), limit)
                    trail.append((limit, before & limit.facts, after & ~known))
                    known = after
            news = known & ~before
        return ()

    def _tight(self, known: Bits, news: Bits) -> list[Limit]:
        return self.tight(self.level_1, known, news) + self.tight(self.level_2, known, news)


def _traced(trail: list[tuple[Limit, Bits, Bits]], needed: Bits, last: Limit) -> Route:
    route = [last]
    for limit, used, gained in reversed(trail):
        if gained & needed:
            route.append(limit)
            needed |= used
    return tuple(reversed(route))
