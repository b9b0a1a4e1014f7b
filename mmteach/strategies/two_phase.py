"""Lessons 2 and 3 as a program: first find the symbols, then place them.

It takes only steps that a pupil could take, and never lists the candidates.
"""

from collections.abc import Iterator
from itertools import combinations

from mmteach._base.errors import RulesError
from mmteach._base.i18n import _
from mmteach.game.clues import Clues, no_code_fits, require_clues
from mmteach.game.rules import Rules
from mmteach.helpers import Check
from mmteach.proofs.engine.bits import CLASH, Bits, Numbering
from mmteach.proofs.engine.reasoner import Reasoner
from mmteach.strategies.base import Options, Pick, Turn
from mmteach.strategies.fast.sampling import first_fitting


def without_repeats(rules: Rules) -> bool:
    return not rules.repeats


def method(turn: Turn, options: Options) -> Pick:
    """`two_phase`, but quicker: the first order that fits is simply the first candidate."""
    if not turn.complete:
        return Pick(two_phase(turn.clues))
    return Pick(two_phase(turn.clues, first_candidate=turn.candidates[0]))


def two_phase(clues: Clues, *, first_candidate: str = "") -> str:
    """The next guess of the two-phase method, for games in which no symbol repeats."""
    require_clues(clues)
    rules = clues.rules
    if rules.repeats:
        raise RulesError(
            _(
                "The two-phase method needs a game in which nothing repeats, such as mm.DIGITS. "
                "Choose such rules, or another strategy."
            )
        )
    if first_candidate and any(row.feedback.total == rules.length for row in clues):
        return first_candidate
    reasoner = Reasoner(clues)
    bits, known = reasoner.bits, reasoner.settle(level=1)
    if (known & bits.hot).bit_count() < rules.length:
        known = reasoner.settle(known, level=2)
    if known == CLASH:
        raise no_code_fits()
    hot = "".join(symbol for symbol in rules.symbols if known & bits.count(symbol, 1))
    if len(hot) == rules.length:
        return first_candidate or _first_fitting_order(hot, clues, bits, known)
    undecided = bits.undecided(known)
    still_open = "".join(symbol for symbol in rules.symbols if undecided & bits.count(symbol, 1))
    return _opening(still_open, clues) or _freshest_order(_untried(hot, still_open, clues), clues)


def _opening(still_open: str, clues: Clues) -> str:
    """1234, then 5678: new symbols, for as long as they fill a guess."""
    played = "".join(row.guess for row in clues)
    new = "".join(symbol for symbol in still_open if symbol not in played)
    return new[: clues.rules.length] if len(new) >= clues.rules.length else ""


def _untried(hot: str, still_open: str, clues: Clues) -> str:
    """The hot symbols and the first open ones that make a set not played before."""
    tried = [set(row.guess) for row in clues]
    for others in combinations(still_open, clues.rules.length - len(hot)):
        chosen = {*hot, *others}
        if chosen not in tried:
            return "".join(symbol for symbol in clues.rules.symbols if symbol in chosen)
    raise no_code_fits()


def _freshest_order(symbols: str, clues: Clues) -> str:
    """The first order that repeats the fewest pairs of a symbol and a place."""
    tried = {pair for row in clues for pair in enumerate(row.guess)}
    allowed = 0
    while not (order := next(_orders(symbols, tried, allowed), "")):
        allowed += 1
    return order


def _first_fitting_order(hot: str, clues: Clues, bits: Numbering, known: Bits) -> str:
    if len(hot) > 7 and (first := first_fitting(clues)):  # the same order, without trying millions
        return first
    struck = {
        (place, symbol)
        for place in range(len(hot))
        for symbol in hot
        if known & bits.opposite(bits.cell(symbol, place))
    }
    for order in _orders(hot, struck, 0):
        if Check(order, clues):
            return order
    raise no_code_fits()


def _orders(
    symbols: str, avoid: set[tuple[int, str]], allowed: int, start: str = ""
) -> Iterator[str]:
    """The orders of the symbols that use at most `allowed` of the cells to avoid."""
    if not symbols:
        yield start
    for symbol in symbols:
        left = allowed - ((len(start), symbol) in avoid)
        if left >= 0:
            yield from _orders(symbols.replace(symbol, ""), avoid, left, start + symbol)
