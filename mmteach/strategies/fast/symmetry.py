"""Guesses that must be equally good, so that only the first of them needs to be judged.

Before the first row, 1123 is as good as 4456 or 2311: rename the symbols, shuffle the places, and
nothing has changed. Later the same holds for each renaming and shuffle that leaves all earlier
guesses as they were.
"""

from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmteach.game.codes import Bytes
from mmteach.strategies.fast.games import Numbers


class Mirror(NamedTuple):
    """A shuffle of the places and a renaming of the symbols played so far.

    For example: swap the two halves, then swap the names 1 and 2. That leaves 1122 as it is.
    """

    places: tuple[int, ...]
    names: dict[int, int]

    def keeping(self, guess: list[int]) -> "Mirror | None":
        """This mirror with the renaming that turns `guess` back into itself, if there is one."""
        names = dict(self.names)
        for place, peg in zip(self.places, guess, strict=True):
            if names.setdefault(guess[place], peg) != peg:
                return None
        return Mirror(self.places, names)


def as_numbers(places: Bytes, symbols: int) -> Numbers:
    """Codes (across) read as numbers in base `symbols`, which sort as the codes do."""
    numbers = np.zeros(places.shape[1], np.int64)
    for pegs in places:
        numbers *= symbols
        numbers += pegs
    return numbers


class Symmetry:
    """In the arrays here, a code is a column and a place is a row."""

    def __init__(self, codes: Bytes, symbols: int) -> None:
        self.codes = codes
        self.length, self.count = codes.shape
        self.symbols = symbols
        self.mirrors = lru_cache(maxsize=1024)(self._mirrors)
        self.in_order = lru_cache(maxsize=16)(self._in_order)
        self.firsts = lru_cache(maxsize=16)(self._firsts)

    def _firsts(self, played: tuple[int, ...]) -> NDArray[np.bool] | None:
        """A mask of the guesses that no mirror turns into an earlier one; None if that is all."""
        unchanged, *mirrors = self.mirrors(played)
        unused = tuple(peg for peg in range(self.symbols) if peg not in unchanged.names)
        if not mirrors and len(unused) < 2:
            return None
        kept = self.in_order(unused)
        for places, names in mirrors:
            codes = self.codes.take(kept, axis=1)
            renamed = np.array([names.get(peg, peg) for peg in range(self.symbols)], np.uint8)
            images = renamed.take(codes.take(places, axis=0))
            if len(unused) > 1:
                images = self._renamed_in_order(images, unused)
            kept = kept[as_numbers(codes, self.symbols) <= as_numbers(images, self.symbols)]
        first = np.zeros(self.count, bool)
        first[kept] = True
        return first

    def _mirrors(self, played: tuple[int, ...]) -> list[Mirror]:
        """The mirrors that keep these guesses. The first is the one that changes nothing."""
        if not played:
            return [Mirror(places, {}) for places in _shuffles(self.length)]
        guess = self.codes[:, played[-1]].tolist()
        return [kept for mirror in self.mirrors(played[:-1]) if (kept := mirror.keeping(guess))]

    def _in_order(self, unused: tuple[int, ...]) -> Numbers:
        """The guesses that bring in unused symbols in order: never a 6 before the first 5."""
        turn = np.zeros(self.symbols, np.uint8)
        turn[list(unused)] = range(1, len(unused) + 1)
        brought = np.zeros(self.count, np.uint8)
        orderly = np.ones(self.count, bool)
        for pegs in self.codes:
            turns = turn.take(pegs)
            orderly &= turns <= brought + 1
            brought = np.maximum(brought, turns)
        return np.flatnonzero(orderly)

    def _renamed_in_order(self, codes: Bytes, unused: tuple[int, ...]) -> Bytes:
        """The codes with their unused symbols renamed so that they come in order."""
        waiting = np.logical_or.reduce([codes == peg for peg in unused])
        names = np.array([*unused, 0], np.uint8)
        brought = np.zeros(codes.shape[1], np.uint8)
        renamed: Bytes = codes * ~waiting
        for place, pegs in enumerate(codes):
            same = (codes == pegs) & waiting
            renamed += same * names.take(brought)
            brought += waiting[place]
            waiting ^= same
        return renamed


def _shuffles(length: int) -> list[tuple[int, ...]]:
    """Orders of the places, swaps first. Long codes have too many, and get only the swaps."""
    places = tuple(range(length))
    swaps = [
        tuple({a: b, b: a}.get(place, place) for place in places)
        for a, b in combinations(places, 2)
    ]
    return list(dict.fromkeys([places, *swaps, *(permutations(places) if length <= 5 else ())]))
