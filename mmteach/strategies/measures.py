"""Four ways to judge a guess by the piles that it makes. The lowest score wins.

`sizes` lists how many candidates give each answer. To judge thousands of guesses in one go, it
has a column for each guess, and `axis=0` means "down each column".

A measure of your own needs no NumPy: see `mm.by_measure`.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Measure = Callable[[NDArray[Any]], Any]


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


MEASURES = (largest_pile, expected_pile, bits_left, minus_piles)
