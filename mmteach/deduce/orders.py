"""The permutation list: every order of some symbols, and which of them fit the rows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import factorial, prod

import numpy as np

from mmteach.deduce.consistency import check
from mmteach.errors import RulesError, TooLargeError
from mmteach.game.clues import Clues, require_clues
from mmteach.game.codes import MAX_CODES, Codes
from mmteach.game.rules import MAX_LENGTH, Rules
from mmteach.game.spelling import Spelled, read_code, read_symbols
from mmteach.i18n import _, number
from mmteach.shown import Shown


@dataclass(frozen=True, repr=False)
class Orders(Shown, display="orders"):
    """The orders of `symbols`, sorted. Iterating gives all, also those that break a row."""

    symbols: str
    clues: Clues

    def __len__(self) -> int:
        """Swapping two equal symbols changes nothing, so divide those swaps out."""
        return factorial(len(self.symbols)) // prod(map(factorial, self._repeats))

    @property
    def formula(self) -> str:
        """How to count the orders: "4! = 24", "4!/3! = 4" or "4!/(2!·2!) = 6"."""
        divisor = "·".join(f"{count}!" for count in self._repeats)
        if len(self._repeats) > 1:
            divisor = f"({divisor})"
        return f"{len(self.symbols)}!{'/' if divisor else ''}{divisor} = {number(len(self))}"

    @cached_property
    def codes(self) -> Codes:
        """Grow the orders place by place, each from the pegs that it has not used yet."""
        rules = self.clues.rules
        pegs = np.array([rules.symbols.index(symbol) for symbol in self._counts], np.uint8)
        unused = np.array([list(self._counts.values())], np.uint8)
        orders = np.zeros((1, 0), np.uint8)
        for _place in self.symbols:
            beginnings, chosen = np.nonzero(unused)
            orders = np.column_stack([orders[beginnings], pegs[chosen]])
            unused = unused[beginnings]
            unused[np.arange(len(chosen)), chosen] -= 1
        return Codes(rules, orders)

    @cached_property
    def fitting(self) -> tuple[str, ...]:
        """The orders that fit every row."""
        codes = self.codes
        for guess, feedback in self.clues:
            codes = codes.giving(guess, feedback)
        return tuple(codes)

    def broken_rows(self, order: Spelled) -> tuple[int, ...]:
        return check(order, self.clues).broken_rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.codes)

    def __getitem__(self, index: int) -> str:
        return self.codes[index]

    @property
    def _counts(self) -> Counter[str]:
        return Counter(self.symbols)

    @property
    def _repeats(self) -> list[int]:
        return [count for _symbol, count in self._counts.most_common() if count > 1]


def permutations(symbols: Spelled, clues: Clues | None = None) -> Orders:
    """Every order of `symbols`. With clues, each order is checked against the rows."""
    if clues is None:
        symbols = read_symbols(symbols)
        clues = Clues(_rules_for(symbols))
    else:
        require_clues(clues)
        symbols = read_code(symbols, clues.rules)
    orders = Orders("".join(sorted(symbols, key=clues.rules.symbols.index)), clues)
    if len(orders) > MAX_CODES:
        message = _("{symbols} has {formula} orders, and at most {limit} can be listed. Use fewer.")
        raise TooLargeError(
            message.format(symbols=symbols, formula=orders.formula, limit=number(MAX_CODES))
        )
    return orders


def _rules_for(symbols: str) -> Rules:
    """A game that has just these symbols."""
    if not symbols:
        raise RulesError(_('There is nothing to put in order. Give some symbols, like "2225".'))
    if len(symbols) > MAX_LENGTH:
        message = _("At most {limit} symbols can be put in order, and these are {n}. Use fewer.")
        raise TooLargeError(message.format(limit=MAX_LENGTH, n=len(symbols)))
    return Rules(len(symbols), "".join(sorted(set(symbols))), look="digits")
