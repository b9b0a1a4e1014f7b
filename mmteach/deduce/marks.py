"""What the learner has written down. Marks are claims: `verdicts` says whether they are proved."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from mmteach.deduce.facts import Fact, at_least, cell
from mmteach.deduce.table import Table
from mmteach.deduce.tracker import Tracker
from mmteach.game.rules import Rules


class Strike(NamedTuple):
    """The claim that an order breaks a row, which is counted from 1."""

    order: str
    row: int


Mark = Fact | Strike


@dataclass(frozen=True)
class Marks:
    """The marks in the tracker, the table and the permutation list. A change gives new marks."""

    rules: Rules
    facts: frozenset[Fact] = frozenset()
    struck: frozenset[Strike] = frozenset()

    def __iter__(self) -> Iterator[Mark]:
        """In reading order: the tracker, then the table, then the list."""

        def position(fact: Fact) -> tuple[bool, int, int, int]:
            symbol = self.rules.symbols.index(fact.symbol)
            return fact.place is not None, symbol, fact.place or 0, fact.n

        yield from sorted(self.facts, key=position)
        yield from sorted(self.struck)

    def __len__(self) -> int:
        return len(self.facts) + len(self.struck)

    @property
    def tracker(self) -> Tracker:
        """The tracker as the learner has marked it."""
        least = dict.fromkeys(self.rules.symbols, 0)
        most = dict.fromkeys(self.rules.symbols, self.rules.most)
        for fact in self.facts:
            if fact.place is None and fact.true:
                least[fact.symbol] = max(least[fact.symbol], fact.n)
            elif fact.place is None:
                most[fact.symbol] = min(most[fact.symbol], fact.n - 1)
        return Tracker(self.rules, tuple(zip(least.values(), most.values(), strict=True)))

    def cell_state(self, symbol: str, place: int) -> str:
        """One of "struck", "placed" and "open". Places count from 0."""
        placed = cell(self.rules, symbol, place)
        if placed in self.facts:
            return "placed"
        return "struck" if placed.opposite in self.facts else "open"

    def with_count(self, symbol: str, least: int, most: int) -> "Marks":
        """The symbol occurs `least` to `most` times. What the rules say anyway is no mark."""
        facts = {fact for fact in self.facts if (fact.symbol, fact.place) != (symbol, None)}
        if least > 0:
            facts.add(at_least(self.rules, symbol, least))
        if most < self.rules.most:
            facts.add(at_least(self.rules, symbol, most + 1, False))
        return replace(self, facts=frozenset(facts))

    def with_cell(self, symbol: str, place: int, state: str) -> "Marks":
        placed = cell(self.rules, symbol, place)
        new = {"placed": {placed}, "struck": {placed.opposite}, "open": set()}[state]
        return replace(self, facts=self.facts - {placed, placed.opposite} | new)

    def with_order(self, order: str, row: int | None) -> "Marks":
        """The order is struck because it breaks this row; or, with None, it is not struck."""
        struck = {strike for strike in self.struck if strike.order != order}
        if row is not None:
            struck.add(Strike(order, row))
        return replace(self, struck=frozenset(struck))

    def without(self, marks: Iterable[Mark]) -> "Marks":
        gone = set(marks)
        return replace(self, facts=self.facts - gone, struck=self.struck - gone)

    def with_tracker(self, tracker: Tracker) -> "Marks":
        """These marks with a whole tracker copied in."""
        marks = self
        for symbol, (least, most) in tracker.counts.items():
            marks = marks.with_count(symbol, least, most)
        return marks

    def with_table(self, table: Table) -> "Marks":
        """These marks with a whole table copied in."""
        marks = self
        for symbol in self.rules.symbols:
            for place in range(self.rules.length):
                marks = marks.with_cell(symbol, place, table.state(symbol, place))
        return marks
