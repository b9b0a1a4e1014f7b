"""What the learner has written down. Marks are claims: `verdicts` says whether they are proved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mmteach._base.arguments import require_count
from mmteach.game.rules import Rules
from mmteach.game.spelling import read_code
from mmteach.helpers import Tracker
from mmteach.proofs.facts import Fact, at_least, cell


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

    def with_fact(self, fact: Fact) -> "Marks":
        """One more mark. An older one that says the opposite has to go."""
        if fact.place is not None:
            return self.with_cell(fact.symbol, fact.place, "placed" if fact.true else "struck")
        least, most = self.tracker.counts[fact.symbol]
        if fact.true:
            least, most = max(least, fact.n), most if most >= fact.n else self.rules.most
        else:
            least, most = least if least < fact.n else 0, min(most, fact.n - 1)
        return self.with_count(fact.symbol, least, most)

    def without(self, marks: Iterable[Mark]) -> "Marks":
        gone = set(marks)
        return replace(self, facts=self.facts - gone, struck=self.struck - gone)

    def stored(self) -> dict[str, Any]:
        """The marks as JSON, the same in every language."""
        counts = self.tracker.counts.items()
        cells = (mark for mark in self if isinstance(mark, Fact) and mark.place is not None)
        return {
            "counts": {s: list(count) for s, count in counts if count != (0, self.rules.most)},
            "cells": [[fact.symbol, fact.place, fact.true] for fact in cells],
            "orders": dict(sorted(self.struck)),
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any], rules: Rules) -> "Marks":
        marks = cls(rules)
        for symbol, (least, most) in stored["counts"].items():
            marks = marks.with_count(symbol, least, most)
        for symbol, place, true in stored["cells"]:
            marks = marks.with_fact(cell(rules, symbol, place, true))
        for order, row in stored["orders"].items():
            require_count("row", row)
            marks = marks.with_order(read_code(order, rules), row)
        return marks
