"""The strategies that have names."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import N_, _, one_of
from mmteach.game.clues import Clues
from mmteach.strategies import measures, simple
from mmteach.strategies.base import Strategy
from mmteach.strategies.genetic import genetic
from mmteach.strategies.greedy import Greedy
from mmteach.strategies.optimum import Optimal
from mmteach.strategies.own import Own, OwnMeasure
from mmteach.strategies.simple import Rule

AnyStrategy = str | Strategy | Callable[[Clues], Any]

_ALL = (
    Greedy(
        "minimax",
        N_("Minimax"),
        N_("Play the guess whose largest pile is smallest."),
        measures.largest_pile,
    ),
    Greedy(
        "entropy",
        N_("Entropy"),
        N_("Play the guess whose answer gives the most information on average."),
        measures.bits_left,
    ),
    Greedy(
        "expected-size",
        N_("Expected size"),
        N_("Play the guess that leaves the fewest candidates on average."),
        measures.expected_pile,
    ),
    Greedy(
        "most-parts",
        N_("Most parts"),
        N_("Play the guess that makes the most piles."),
        measures.minus_piles,
    ),
    Optimal(
        "optimal",
        N_("Optimal"),
        N_("Look ahead to the very end, and play what needs the fewest guesses on average."),
    ),
    Rule(
        "first-consistent",
        N_("First consistent"),
        N_("Play the first code that fits every row."),
        simple.first_consistent,
    ),
    Rule(
        "random-consistent",
        N_("Random consistent"),
        N_("Play a random code that fits every row."),
        simple.random_consistent,
        random=True,
    ),
    Rule(
        "genetic",
        N_("Genetic"),
        N_("Breed codes that fit every row, and play the one that best tells them apart."),
        genetic,
        random=True,
    ),
    Rule(
        "two-phase",
        N_("Two phases"),
        N_("First find out what is in the secret, then where it goes."),
        simple.two_phases,
        suits=simple.two_phases_suits,
    ),
    Rule(
        "single-change",
        N_("Single change"),
        N_("Change one peg of the last guess, or swap two, until only one code fits."),
        simple.single_change,
    ),
    Rule(
        "static",
        N_("Fixed guesses"),
        N_("Play the same guesses whatever the answers, then the one code that fits."),
        simple.static,
        suits=simple.static_suits,
    ),
)
STRATEGIES = {strategy.name: strategy for strategy in _ALL}


class _ByMeasure(Greedy):
    @property
    def title(self) -> str:
        return self.name or _("Your measure")


def by_measure(measure: Callable[[list[int]], float]) -> Strategy:
    """The strategy that plays the guess to which `measure` gives the lowest score.

    `measure` gets the sizes of the guess's piles, largest first, so `by_measure(max)` is minimax.
    """
    if not callable(measure):
        message = _("A measure is a function of pile sizes, such as max, not {value}.")
        raise UnreadableError(message.format(value=repr(measure)))
    own = OwnMeasure(measure)
    return _ByMeasure(own.name, "", N_("Play the guess that scores lowest by your measure."), own)


def find_strategy(strategy: AnyStrategy) -> Strategy:
    """The strategy with this name, or the one that this function plays."""
    if isinstance(strategy, Strategy):
        return strategy
    if callable(strategy):
        return Own(strategy)
    if not isinstance(strategy, str):
        message = _(
            'A strategy is a name such as "minimax", or a function without brackets after it, '
            "but this is a {kind}."
        )
        raise UnreadableError(message.format(kind=type(strategy).__name__))
    name = "-".join(strategy.lower().replace("_", " ").split())
    if name not in STRATEGIES:
        choices = get_close_matches(name, STRATEGIES, n=1) or STRATEGIES
        message = _("There is no strategy called {name}. Try {choices}.")
        quoted = one_of(f'"{choice}"' for choice in choices)
        raise UnreadableError(message.format(name=f'"{strategy}"', choices=quoted))
    return STRATEGIES[name]
