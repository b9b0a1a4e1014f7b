"""Four ways to judge a guess by the piles that it makes. The lowest score wins.

`sizes` lists how many candidates give each answer. To judge thousands of guesses in one go, it
has a column for each guess, and `axis=0` means "down each column".

A measure of your own needs no NumPy: see `mm.by_measure`.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmteach._base.i18n import N_, _, number
from mmteach.minimax import Partition


class Measure(NamedTuple):
    score: Callable[[NDArray[Any]], Any]
    title: str = ""
    figure: Callable[[Partition], float] = len  # the number that people are shown
    decimals: int = 0
    merit: str = ""  # the figure of the chosen guess in a sentence
    shortfall: str = N_("The best candidate, {code}, scores worse by your measure.")
    likes_even_piles: bool = True  # then most guesses can be dropped without counting

    def say(self, sentence: str, piles: Partition) -> str:
        figure = number(self.figure(piles), self.decimals)
        return _(sentence).format(code=piles.guess, score=figure, all=number(piles.count))


def largest_pile(sizes: NDArray[Any]) -> Any:
    """How many candidates are left if luck is against you."""
    return sizes.max(axis=0)


def expected_pile(sizes: NDArray[Any]) -> Any:
    """How many are left on average. A pile of n leaves n, and does so for n of the secrets."""
    return np.square(sizes, dtype=float).sum(axis=0) / sizes.sum(axis=0)


def bits_left(sizes: NDArray[Any]) -> Any:
    """How many yes-or-no questions are left on average. A pile of n needs log2(n) of them."""
    bits = sizes * np.log2(sizes.clip(min=1), dtype=float)
    return (bits.sum(axis=0) / sizes.sum(axis=0)).round(10)  # so that equal scores are equal


def minus_piles(sizes: NDArray[Any]) -> Any:
    """The number of piles, with a minus sign because more piles are better."""
    return -(sizes > 0).sum(axis=0)


LARGEST_PILE = Measure(
    largest_pile,
    N_("Largest pile"),
    attrgetter("largest"),
    merit=N_("Whatever the answer, at most {score} of the {all} candidates will be left."),
    shortfall=N_("The best candidate, {code}, could leave {score}."),
)
EXPECTED_PILE = Measure(
    expected_pile,
    N_("Expected size"),
    attrgetter("expected"),
    decimals=2,
    merit=N_("On average, {score} of the {all} candidates will be left."),
    shortfall=N_("The best candidate, {code}, would leave {score} on average."),
)
BITS = Measure(
    bits_left,
    N_("Information in bits"),
    attrgetter("entropy"),
    decimals=3,
    merit=N_("On average, the answer is worth {score} yes-or-no questions (bits)."),
    shortfall=N_("The best candidate, {code}, would give {score} bits."),
)
MOST_PILES = Measure(
    minus_piles,
    N_("Number of piles"),
    merit=N_("This guess sorts the {all} candidates into {score} piles."),
    shortfall=N_("The best candidate, {code}, would make {score} piles."),
)
