"""Other routes to the same goal. The simplest argument first is seldom the shortest to read."""

from collections.abc import Iterator
from functools import cache, partial

from mmteach.proofs.engine.bits import Bits
from mmteach.proofs.engine.routes import Argument, Route, RouteFinder, Supposition

WIDTH = 12
"""How many unfinished routes of each length are followed further, and how many suppositions."""


def other_routes(planner: RouteFinder, goal: Bits, provable: Bits, level: int) -> Iterator[Route]:
    """Routes with arguments up to `level`, found by extending those that give most per word."""
    bits = planner.bits
    hot_or_cold = bits.hot | bits.opposite(bits.hot)

    def promise(reached: tuple[Bits, Route]) -> int:
        known, route = reached
        return 2 * known.bit_count() + 4 * (known & hot_or_cold).bit_count() - _words(route)

    unfinished: list[tuple[Bits, Route]] = [(0, ())]
    arguments = cache(partial(_arguments, planner, provable, level))
    found = 0
    while unfinished and found < 2 * WIDTH:
        further: dict[Bits, Route] = {}
        for known, route in unfinished:
            for argument in arguments(known):
                after, longer = planner.follow([argument], known), (*route, argument)
                if not goal & ~after:
                    found += 1
                    yield planner.shortened(longer, 0, goal)
                elif after not in further or _words(longer) < _words(further[after]):
                    further[after] = longer
        unfinished = sorted(further.items(), key=promise, reverse=True)[:WIDTH]


def _arguments(planner: RouteFinder, provable: Bits, level: int, known: Bits) -> list[Argument]:
    """All that give something new. Suppositions are for when nothing else does."""
    limits = planner.tight(planner.level_1 + (planner.level_2 if level > 1 else []), known)
    arguments: list[Argument] = [limit for limit in limits if limit.conclusions(known)]
    if arguments or level < 3:
        return arguments
    drafts = sorted(planner.drafts(known, provable), key=lambda draft: draft.effort)
    return [planner.refuted(known, draft.fact) or draft for draft in drafts[:WIDTH]]


def _words(route: Route) -> int:
    """Roughly how many words it takes to tell."""
    return sum(
        12 + _words(it.route) if isinstance(it, Supposition) else 18 * it.level for it in route
    )
