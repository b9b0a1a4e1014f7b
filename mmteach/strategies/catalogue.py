"""The strategies that have names."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import N_, _, one_of
from mmteach.game.clues import Clues
from mmteach.strategies import measures, optimum, simple, two_phase
from mmteach.strategies.base import Strategy
from mmteach.strategies.genetic import genetic
from mmteach.strategies.greedy import greedy
from mmteach.strategies.own import by_function

AnyStrategy = str | Strategy | Callable[[Clues], Any]

_ALL = (
    greedy(
        "minimax",
        measures.LARGEST_PILE,
        N_("Minimax"),
        N_("Play the guess whose largest pile is smallest."),
    ),
    greedy(
        "entropy",
        measures.BITS,
        N_("Entropy"),
        N_("Play the guess whose answer gives the most information on average."),
    ),
    greedy(
        "expected-size",
        measures.EXPECTED_PILE,
        N_("Expected size"),
        N_("Play the guess that leaves the fewest candidates on average."),
    ),
    greedy(
        "most-parts",
        measures.MOST_PILES,
        N_("Most parts"),
        N_("Play the guess that makes the most piles."),
    ),
    Strategy(
        "optimal",
        optimum.optimal_guess,
        N_("Optimal"),
        N_("Look ahead to the very end, and play what needs the fewest guesses on average."),
        needs=optimum.is_small,
        planner=optimum.optimal_tree,
    ),
    Strategy(
        "first-consistent",
        simple.first_consistent,
        N_("First consistent"),
        N_("Play the first code that fits every row."),
    ),
    Strategy(
        "random-consistent",
        simple.random_consistent,
        N_("Random consistent"),
        N_("Play a random code that fits every row."),
        random=True,
    ),
    Strategy(
        "genetic",
        genetic,
        N_("Genetic"),
        N_("Breed codes that fit every row, and play the one that best tells them apart."),
        random=True,
    ),
    Strategy(
        "two-phase",
        two_phase.method,
        N_("Two phases"),
        N_("First find out what is in the secret, then where it goes."),
        needs=two_phase.without_repeats,
    ),
    Strategy(
        "single-change",
        simple.single_change,
        N_("Single change"),
        N_("Change one peg of the last guess, or swap two, until only one code fits."),
    ),
    Strategy(
        "static",
        simple.static,
        N_("Fixed guesses"),
        N_("Play the same guesses whatever the answers, then the one code that fits."),
        needs=simple.static_suits,
    ),
)
STRATEGIES = {strategy.name: strategy for strategy in _ALL}


def find_strategy(strategy: AnyStrategy) -> Strategy:
    """The strategy with this name, or the one that this function plays."""
    if isinstance(strategy, Strategy):
        return strategy
    if callable(strategy):
        return by_function(strategy)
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
