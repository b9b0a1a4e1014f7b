"""Random numbers for many secrets at once. One seed gives the same throws on every computer."""

from collections.abc import Sequence
from itertools import accumulate
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _
from mmteach.game.codes import Bytes

Seed = int | str | None


def require_seed(seed: object) -> None:
    if isinstance(seed, bool) or not isinstance(seed, Integral | str | None):
        message = _("A seed is a whole number or a word, not {value}.")
        raise UnreadableError(message.format(value=repr(seed)))


class Dice:
    """Each method makes `count` throws. A *bag* counts pegs: `bag[symbol, throw]`."""

    def __init__(self, count: int, seed: Seed) -> None:
        require_seed(seed)
        self.count = count
        # NumPy promises that these raw bits never change. Its shuffles and choices may.
        self._bits = np.random.PCG64(None if seed is None else [1, *str(seed).encode()])

    def fractions(self) -> NDArray[np.float64]:
        """Numbers from 0 up to, but not including, 1."""
        bits = self._bits.random_raw(self.count) >> np.uint64(11)
        return bits.view(np.int64).astype(np.float64) / 2**53

    def below(self, limit: int | Bytes) -> Bytes:
        """Whole numbers from 0 to `limit` - 1, all equally likely."""
        return (self.fractions() * limit).astype(np.uint8)

    def pick(self, menus: Sequence[Sequence[int]], which: Bytes) -> Bytes:
        """For each throw a position in the menu `which`, as likely as the weight there says."""
        borders = np.ones((max(map(len, menus)), len(menus)))
        for column, weights in zip(borders.T, menus, strict=True):
            column[: len(weights)] = [part / (sum(weights) or 1) for part in accumulate(weights)]
        fractions, picked = self.fractions(), np.zeros(self.count, np.uint8)
        for border in borders[:-1]:
            picked += border.take(which) <= fractions
        return picked

    def bag(self, symbols: int, each: int) -> Bytes:
        return np.full((symbols, self.count), each, np.uint8)

    def take(self, bag: Bytes) -> Bytes:
        """Take one peg out of the bag without looking."""
        position = self.below(bag.sum(axis=0, dtype=np.uint8))
        taken, passed = np.zeros((2, self.count), np.uint8)
        for pegs in bag[:-1]:
            passed += pegs
            taken += passed <= position
        for symbol, pegs in enumerate(bag):
            pegs -= taken == symbol
        return taken

    def deal(self, bag: Bytes, places: int) -> list[Bytes]:
        """Take a peg for each place."""
        return [self.take(bag) for _place in range(places)]
