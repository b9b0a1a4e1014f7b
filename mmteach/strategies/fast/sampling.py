"""Finding candidates on boards with too many codes to list.

First find the *bags* that fit every row's total: how many pegs of each symbol, in no order yet.
Then empty the bags into the places, one place at a time, and drop each beginning as soon as it
has too many exact pegs for some row, or can no longer get enough.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mmteach._base.errors import TooLargeError
from mmteach._base.i18n import _
from mmteach.game.clues import Clues, no_code_fits, require_candidates
from mmteach.game.codes import Bytes, Codes, listable
from mmteach.game.rules import Rules
from mmteach.strategies.fast.answers import as_array, symbol_counts
from mmteach.strategies.fast.games import Numbers
from mmteach.strategies.fast.symmetry import as_numbers

SAMPLE = 2000  # so many candidates are enough to judge a guess by
BATCH = 2000
EFFORT = 100_000_000  # about a second; counted, not timed, so that all computers agree
MAX_BAGS = 100_000  # 10 places and 10 symbols have 92,378


class Fitting(NamedTuple):
    codes: Codes
    complete: bool  # False if there may be more


def fitting(clues: Clues, rng: np.random.Generator | None = None) -> Fitting:
    """All the candidates if they can be listed or found, and a sample of them if not."""
    if listable(clues.rules):
        return Fitting(require_candidates(clues), True)
    search = _BagSearch(clues, rng or np.random.default_rng(0), effort=EFFORT)
    found: list[Bytes] = []
    for codes in search.codes():
        found.append(codes)
        if sum(map(len, found)) >= SAMPLE:
            search.complete = False
            break
    if found:
        return Fitting(sorted_codes(np.concatenate(found), clues.rules), search.complete)
    if search.complete:
        raise no_code_fits()
    raise TooLargeError(
        _("No code that fits these rows was found in time. Check the feedback, or add a row.")
    )


def first_fitting(clues: Clues) -> str | None:
    """The first candidate in order, or None if it takes too long to find."""
    search = _BagSearch(clues, np.random.default_rng(0), effort=EFFORT // 2, in_order=True)
    codes = next(search.codes(), None)
    return Codes(clues.rules, codes)[0] if codes is not None and search.complete else None


def sorted_codes(array: Bytes, rules: Rules) -> Codes:
    """The codes in order, each once."""
    firsts = np.unique(as_numbers(array.T, len(rules.symbols)), return_index=True)[1]
    return Codes(rules, array[firsts])


def random_codes(rules: Rules, count: int, rng: np.random.Generator) -> Bytes:
    """Legal codes, drawn blindly from a box with as many pegs of each symbol as may be used."""
    if rules.most == rules.length:
        return rng.integers(len(rules.symbols), size=(count, rules.length), dtype=np.uint8)
    box = np.arange(len(rules.symbols), dtype=np.uint8).repeat(rules.most)
    return rng.permuted(np.tile(box, (count, 1)), axis=1)[:, : rules.length]


class _BagSearch:
    """In its arrays, a column is one bag on its way to becoming a code."""

    def __init__(
        self, clues: Clues, rng: np.random.Generator, *, effort: int, in_order: bool = False
    ) -> None:
        self.rules = clues.rules
        self.symbols = len(clues.rules.symbols)
        self.guesses = as_array([row.guess for row in clues], clues.rules)
        self.exact = np.array([row.feedback.exact for row in clues], np.int8)[:, None]
        self.total = np.array([row.feedback.total for row in clues], np.int8)[:, None]
        self.rng = rng
        self.in_order = in_order
        self.effort = effort
        self.complete = True

    def codes(self) -> Iterator[Bytes]:
        bags = self._bags()
        begun = np.zeros((0, bags.shape[1]), np.uint8)
        return self._finish(begun, bags, self.exact.repeat(bags.shape[1], axis=1))

    def _bags(self) -> Numbers:
        """Every bag that gives each row its total, filled symbol by symbol."""
        length, most = self.rules.length, self.rules.most
        played = symbol_counts(self.guesses, self.symbols).astype(np.int8)[:, :, None]
        bags, wanted = np.zeros((0, 1), np.int8), self.total
        for symbol in range(self.symbols):
            room = length - bags.sum(axis=0, dtype=np.int8)
            left = room - np.arange(most + 1, dtype=np.int8)[:, None]
            fits = (left >= 0) & (left <= most * (self.symbols - symbol - 1))
            pegs, parents = np.nonzero(fits)
            bags = np.vstack([bags.take(parents, axis=1), pegs.astype(np.int8)])
            wanted = wanted.take(parents, axis=1) - np.minimum(played[symbol], bags[-1])
            reach = np.minimum(played[symbol + 1 :].sum(axis=0, dtype=np.int8), left[fits])
            kept = np.flatnonzero(((wanted >= 0) & (wanted <= reach)).all(axis=0))
            if len(kept) > MAX_BAGS:
                kept, self.complete = self.rng.choice(kept, MAX_BAGS, replace=False), False
            bags, wanted = bags.take(kept, axis=1), wanted.take(kept, axis=1)
        return bags

    def _finish(self, begun: Bytes, bags: Numbers, wanted: Numbers) -> Iterator[Bytes]:
        """Every way to finish these beginnings, with the exact pegs that each row still wants."""
        for batch in self._batches(begun):
            if len(begun) == self.rules.length:
                yield begun.T[batch]
            elif self.effort < 0:
                self.complete = False
                return
            else:
                parts = begun.take(batch, 1), bags.take(batch, 1), wanted.take(batch, 1)
                yield from self._finish(*self._one_more_peg(*parts))

    def _one_more_peg(
        self, begun: Bytes, bags: Numbers, wanted: Numbers
    ) -> tuple[Bytes, Numbers, Numbers]:
        place = len(begun)
        pegs, parents = np.nonzero(bags)
        self.effort -= (len(pegs) + BATCH) * (len(self.guesses) + 8)
        bags = bags.take(parents, axis=1) - (np.arange(self.symbols)[:, None] == pegs)
        wanted = wanted.take(parents, axis=1) - (self.guesses[:, place, None] == pegs)
        to_come = symbol_counts(self.guesses[:, place + 1 :], self.symbols).astype(np.int8)
        at_most, at_least = np.zeros((2, *wanted.shape), np.int8)
        for in_bag, in_guess in zip(bags, to_come[:, :, None], strict=True):
            at_most += np.minimum(in_bag, in_guess)
            at_least = np.maximum(at_least, in_bag + (in_guess - (self.rules.length - place - 1)))
        kept = np.flatnonzero(((at_least <= wanted) & (wanted <= at_most)).all(axis=0))
        begun = np.vstack([begun.take(parents[kept], axis=1), pegs[kept].astype(np.uint8)])
        return begun, bags.take(kept, axis=1), wanted.take(kept, axis=1)

    def _batches(self, begun: Bytes) -> list[Numbers]:
        """The columns in batches: at random, or in order with equal beginnings kept together."""
        count = begun.shape[1]
        if self.in_order:
            values = as_numbers(begun, self.symbols)
            order = values.argsort()
            cuts = sorted(set(values[order].searchsorted(values[order][::BATCH]).tolist()))
        else:
            order, cuts = self.rng.permutation(count), list(range(0, count, BATCH))
        return [order[start:end] for start, end in pairwise([*cuts, count])]
