"""Sets of facts as whole numbers, one bit a fact, so that a search can try thousands quickly.

For two such sets, `a | b` is their union, `a & b` what they share, and `a & ~b` a without b.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from mmteach.game.rules import Rules
from mmteach.proofs.facts import Fact

Bits = int

CLASH: Bits = -1
"""A contradiction. It has every bit set, because from a contradiction anything follows."""


def each(facts: Bits) -> Iterator[Bits]:
    """The facts of a set, one at a time."""
    while facts:
        lowest = facts & -facts
        yield lowest
        facts ^= lowest


def union(sets: Iterable[Bits]) -> Bits:
    joined = 0
    for facts in sets:
        joined |= facts
    return joined


class Numbering:
    """Which bit stands for which fact: the counts, then the cells, then the opposites of both."""

    def __init__(self, symbols: str, length: int, most: int) -> None:
        self.symbols, self.length, self.most = symbols, length, most
        self._half = len(symbols) * (most + length)
        self.counts = (1 << len(symbols) * most) - 1
        self.cells = (1 << self._half) - 1 - self.counts
        self.hot = (1 << len(symbols)) - 1
        self._fewer = self.opposite(self.counts)
        self.everything = (1 << 2 * self._half) - 1
        self.caps = self.opposite(self.counts & ~self.hot)
        """The upper bounds, which say least: "at most once", "at most twice" and so on."""
        self._implied = self._plain_consequences()
        self.implied = lru_cache(maxsize=20_000)(self._with_consequences)
        self.counts_in = lru_cache(maxsize=1000)(self._counts_in)
        self.cells_in = lru_cache(maxsize=1000)(self._cells_in)

    def count(self, symbol: str, n: int) -> Bits:
        return 1 << (n - 1) * len(self.symbols) + self.symbols.index(symbol)

    def cell(self, symbol: str, place: int) -> Bits:
        return self.count(symbol, self.most + 1 + place)

    def counts_of(self, symbol: str, up_to: int | None = None) -> Bits:
        most = self.most if up_to is None else min(up_to, self.most)
        return union(self.count(symbol, n) for n in range(1, most + 1))

    def cells_of(self, symbol: str) -> Bits:
        return union(self.cell(symbol, place) for place in range(self.length))

    def column(self, place: int) -> Bits:
        return union(self.cell(symbol, place) for symbol in self.symbols)

    def _counts_in(self, code: str) -> Bits:
        return union(self.counts_of(symbol, code.count(symbol)) for symbol in set(code))

    def _cells_in(self, code: str) -> Bits:
        return union(self.cell(symbol, place) for place, symbol in enumerate(code))

    def truth(self, code: str) -> Bits:
        """All that is so if `code` is the secret."""
        true = self.counts_in(code) | self.cells_in(code)
        return true | self.opposite((self.counts | self.cells) & ~true)

    def code(self, known: Bits) -> str:
        """The placed symbols, from left to right."""
        return "".join(
            symbol
            for place in range(self.length)
            for symbol in self.symbols
            if known & self.cell(symbol, place)
        )

    def opposite(self, facts: Bits) -> Bits:
        return facts >> self._half | (facts & (self.counts | self.cells)) << self._half

    def learn(self, known: Bits, facts: Bits) -> Bits:
        """What is known once these facts are added, or CLASH."""
        if facts == CLASH:
            return CLASH
        known |= self.implied(facts)
        return CLASH if known & self.opposite(known) else known

    def undecided(self, known: Bits) -> Bits:
        return self.everything & ~(known | self.opposite(known))

    def deeper_than(self, n: int, facts: Bits) -> Bits:
        """Those of `facts` that bring n more of them along.

        "At least 3 reds" brings "at least 2" and "at least 1" along, which are its neighbours at
        a fixed distance. Likewise "fewer than 1" brings "fewer than 2", in the other direction.
        """
        if n == 0:
            return facts
        distance = n * len(self.symbols)
        more, fewer = facts & self.counts, facts & self._fewer
        return more & more << distance | fewer & fewer >> distance

    def strongest(self, facts: Bits) -> Bits:
        """These facts without those that plainly follow from another of them."""
        for fact in each(facts):
            if facts & fact:
                facts &= ~self._implied[fact] | fact
        return facts

    def bit(self, fact: Fact) -> Bits:
        """The bit of a fact. A count beyond the rules is no news (0) or impossible (CLASH)."""
        if fact.place is None and fact.n > self.most:
            return CLASH if fact.true else 0
        if fact.place is None:
            bit = self.count(fact.symbol, fact.n)
        else:
            bit = self.cell(fact.symbol, fact.place)
        return bit if fact.true else self.opposite(bit)

    def of(self, facts: Iterable[Fact]) -> Bits:
        return union(map(self.bit, facts))

    def facts(self, bits: Bits, rules: Rules) -> tuple[Fact, ...]:
        found = []
        for bit in each(bits):
            false, position = divmod(bit.bit_length() - 1, self._half)
            line, symbol = divmod(position, len(self.symbols))
            place, n = (None, line + 1) if line < self.most else (line - self.most, 1)
            found.append(Fact(rules, self.symbols[symbol], place, n, not false))
        return tuple(found)

    def _with_consequences(self, facts: Bits) -> Bits:
        """These facts and what plainly follows from each: a cold symbol has no cell, and so on."""
        return union(self._implied[fact] for fact in each(facts))

    def _plain_consequences(self) -> dict[Bits, Bits]:
        implied = {}
        for symbol in self.symbols:
            counts, cells = self.counts_of(symbol), self.cells_of(symbol)
            for n in range(1, self.most + 1):
                count = self.count(symbol, n)
                implied[count] = self.counts_of(symbol, n)
                ruled_out = counts & ~self.counts_of(symbol, n - 1) | (cells if n == 1 else 0)
                implied[self.opposite(count)] = self.opposite(ruled_out)
            for place in range(self.length):
                cell = self.cell(symbol, place)
                rivals = (self.column(place) | (cells if self.most == 1 else 0)) & ~cell
                implied[cell] = cell | self.count(symbol, 1) | self.opposite(rivals)
                implied[self.opposite(cell)] = self.opposite(cell)
        return implied


def numbering(rules: Rules) -> Numbering:
    return _numbering(rules.symbols, rules.length, rules.most)


_numbering = lru_cache(maxsize=8)(Numbering)
