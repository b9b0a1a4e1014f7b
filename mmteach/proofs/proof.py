"""A human reason for everything that follows from the clues.

Level 1 uses one row or the rules, level 2 compares two rows, level 3 supposes one thing and
refutes it, and level 4 needs cases within the supposition.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from mmteach._base.arguments import require_choice
from mmteach._base.errors import RulesError, TooLargeError
from mmteach._base.i18n import _
from mmteach.game.clues import Clues, no_code_fits, require_clues
from mmteach.proofs.engine.bits import CLASH, Bits, Numbering, numbering
from mmteach.proofs.engine.reasoner import Reasoner
from mmteach.proofs.engine.routes import Route, RouteFinder, effort
from mmteach.proofs.engine.shortcuts import other_routes
from mmteach.proofs.facts import Fact
from mmteach.proofs.narrator import Narrator
from mmteach.proofs.steps import Proof, Step

__all__ = ["Proof", "Step", "explain", "refute", "solution", "why"]


def explain(clues: Clues) -> Proof:
    """Every count and every cell that the clues decide, always by the simplest argument."""
    everything = provable(clues)
    return Narrator(clues).proof(_whole_route(clues), 0, everything)


def solution(
    clues: Clues, *, places: bool = True, suits: Callable[[Proof], bool] = lambda proof: True
) -> Proof:
    """The steps that the symbols, and their `places`, rest on: as few words as can be found.

    It is no harder than the `easiest_solution`, and replaces that only if it `suits` the caller.
    """
    best, everything = easiest_solution(clues, places=places), provable(clues)
    narrator = Narrator(clues)
    goal, level = worth_knowing(everything, narrator.bits, places=places), best.level
    with suppress(TooLargeError):
        first = narrator.short_route(0, goal, everything)
        others = other_routes(narrator, goal, everything, level) if 0 < level < 4 else ()
        for route in chain([first], others):
            other = narrator.worked(route, goal)
            if other.level == level and _reading(other) < _reading(best) and suits(other):
                best = other
    return best


def easiest_solution(clues: Clues, *, places: bool = True) -> Proof:
    """Always the simplest argument next, as far as the answer needs it. This sets the level."""
    everything, planner = provable(clues), RouteFinder(clues)
    goal = worth_knowing(everything, planner.bits, places=places)
    return Narrator(clues).worked(planner.short_route(0, goal, everything), goal)


def _reading(proof: Proof) -> int:
    """About how many words it has. Counted without the words, to be the same in every language."""

    def words(step: Step) -> int:
        if step.substeps:
            return 16 + sum(map(words, step.substeps))
        named = step.stated + (step.premises if step.rows else ())
        seen = 2 if step.move == "no-exact-peg" else 7 + 17 * (step.level - 1)
        return seen + sum(2 if it.place is None else 5 for it in named)

    return 6 * len(proof.runs) + sum(map(words, proof))


def why(clues: Clues, fact: Fact) -> Proof:
    """The steps that prove this fact, or its opposite. There are none if neither follows."""
    everything = provable(clues)
    narrator = Narrator(clues)
    bit = bit_of(fact, clues)
    if bit in (0, CLASH) or not (goal := (bit | narrator.bits.opposite(bit)) & everything):
        return Proof(clues)
    route = narrator.route(0, narrator.settle(), everything)
    settled = narrator.follow(route, 0)
    routes = [route] if goal & settled else [_whole_route(clues)]
    if not goal & settled and (direct := narrator.refuted(settled, narrator.bits.opposite(goal))):
        routes.append((*route, direct))
    best = min((narrator.shortened(route, 0, goal) for route in routes), key=effort)
    # The last step is told in full. Those before it name a struck cell only if it is used.
    bits = narrator.bits
    goal |= narrator.follow(best, 0) & ~narrator.follow(best[:-1], 0) & ~bits.caps
    return narrator.proof(best, 0, goal, spare=bits.caps | bits.opposite(bits.cells))


def refute(clues: Clues, *, rows: Sequence[int] | None = None) -> Proof:
    """Why no code fits these `rows`, by default all. The last step is the contradiction."""
    require_clues(clues)
    for row in rows or ():
        require_choice("rows", row, range(1, len(clues) + 1))
    narrator = Narrator(clues, rows)
    if fitting := narrator.example(narrator.settle()):
        message = _("There is nothing to refute: {code} fits these rows.")
        raise RulesError(message.format(code=narrator.bits.code(fitting)))
    routes = [narrator.short_route(0, CLASH, CLASH)]
    if direct := narrator.shortest_clash(0, CLASH):
        routes.append(direct)
    return narrator.proof(min(routes, key=effort), 0, CLASH, spare=CLASH)


def counterexample(clues: Clues, fact: Fact) -> str:
    """A code that fits every row and goes against this fact, which must not be provable."""
    reasoner = Reasoner(clues)
    against = reasoner.suppose(provable(clues), bit_of(fact.opposite, clues))
    return reasoner.bits.code(reasoner.example(against) or 0)


def provable(clues: Clues) -> Bits:
    """All facts that follow from the clues, which must not contradict each other."""
    require_clues(clues)
    everything = _provable(clues)
    if everything == CLASH:
        raise no_code_fits()
    return everything


def worth_knowing(everything: Bits, bits: Numbering, *, places: bool) -> Bits:
    """The answer, if the clues fix it. Otherwise what is hot, cold or placed."""
    answer = everything & (bits.cells if places else bits.counts)
    if answer.bit_count() == bits.length:
        return answer
    return answer | everything & (bits.counts | bits.opposite(bits.hot))


def bit_of(fact: Fact, clues: Clues) -> Bits:
    rules = clues.rules
    if not (
        isinstance(fact, Fact) and fact.symbol in rules.symbols and (fact.place or 0) < rules.length
    ):
        message = _("{value} is not a fact about this game. Take one from a step of its proof.")
        raise RulesError(message.format(value=repr(fact)))
    return numbering(rules).bit(fact)


# Clues that differ only in their look are equal, so nothing cached here may hold words.


@lru_cache(maxsize=32)
def _provable(clues: Clues) -> Bits:
    return Reasoner(clues).provable()


@lru_cache(maxsize=8)
def _whole_route(clues: Clues) -> Route:
    everything = _provable(clues)
    return Narrator(clues).route(0, everything, everything)
