"""Rename the symbols and reorder the places: a new answer, by just the same reasoning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from mmteach.game.clues import Clues, Row
from mmteach.game.dice import Dice
from mmteach.game.rules import Rules
from mmteach.proofs.engine.bits import numbering, union
from mmteach.proofs.facts import Fact
from mmteach.proofs.steps import Proof, Step

Item = TypeVar("Item")


class Shuffler:
    """Shuffles up to 64 things, in the same way on every computer."""

    def __init__(self, seed: str) -> None:
        self._dice = Dice(64, seed)

    def __call__(self, items: Iterable[Item]) -> list[Item]:
        lots = iter(self._dice.fractions().tolist())
        return sorted(items, key=lambda _item: next(lots))

    def some(self, items: Sequence[Item], n: int) -> list[Item]:
        """`n` different ones, out of any number; fewer if there are not that many."""
        if len(items) <= 64:
            return self(items)[:n]
        positions = dict.fromkeys(int(lot * len(items)) for lot in self._dice.fractions().tolist())
        return [items[position] for position in list(positions)[:n]]

    def codes(self, rules: Rules) -> Iterator[str]:
        """Random codes. Many come from a small bag, or large games would seldom have no repeat."""
        while True:
            for each in (1, rules.most):
                if each * len(rules.symbols) >= rules.length:
                    yield "".join(self(rules.symbols * each)[: rules.length])


@dataclass(frozen=True)
class Disguise:
    rules: Rules
    symbols: dict[str, str]
    places: list[int]
    """For each new place, the old place whose peg moves there."""
    order: list[int]
    """How to shuffle a list of up to 16 things whose order does not matter."""

    @staticmethod
    def random(rules: Rules, shuffled: Shuffler) -> "Disguise":
        symbols = dict(zip(rules.symbols, shuffled(rules.symbols), strict=True))
        return Disguise(rules, symbols, shuffled(range(rules.length)), shuffled(range(16)))

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return [items[position] for position in self.order if position < len(items)]

    def code(self, code: str) -> str:
        return "".join(self.symbols[code[place]] for place in self.places)

    def clues(self, clues: Clues) -> Clues:
        return Clues(self.rules, tuple(Row(self.code(guess), answer) for guess, answer in clues))

    def unordered(self, symbols: str) -> str:
        """Symbols that have no places."""
        return "".join(sorted(map(self.symbols.__getitem__, symbols), key=self.rules.symbols.index))

    def proof(self, proof: Proof) -> Proof:
        clues = self.clues(proof.clues)
        return Proof(clues, tuple(self._step(step, clues) for step in proof), proof.solves)

    def _step(self, step: Step, clues: Clues) -> Step:
        return replace(
            step,
            clues=clues,
            premises=self.facts(step.premises),
            stated=self.facts(step.stated),
            conclusions=self.facts(step.conclusions),
            counted=self.facts(step.counted),
            left=self.facts(step.left),
            supposed=step.supposed and self.fact(step.supposed),
            substeps=tuple(self._step(substep, clues) for substep in step.substeps),
        )

    def facts(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        """In their usual order, so that a sentence lists 2, 5 and 7 and not 7, 2 and 5."""
        bits = numbering(self.rules)
        return bits.facts(union(bits.bit(self.fact(fact)) for fact in facts), self.rules)

    def fact(self, fact: Fact) -> Fact:
        place = None if fact.place is None else self.places.index(fact.place)
        return replace(fact, symbol=self.symbols[fact.symbol], place=place)
