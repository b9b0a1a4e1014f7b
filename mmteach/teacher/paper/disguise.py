"""Rename the symbols and reorder the places: a new answer, by just the same reasoning."""

from collections.abc import Iterable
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


@dataclass(frozen=True)
class Disguise:
    rules: Rules
    symbols: dict[str, str]
    places: list[int]
    """For each new place, the old place whose peg moves there."""

    @staticmethod
    def random(rules: Rules, shuffled: Shuffler) -> "Disguise":
        symbols = dict(zip(rules.symbols, shuffled(rules.symbols), strict=True))
        return Disguise(rules, symbols, shuffled(range(rules.length)))

    def code(self, code: str) -> str:
        return "".join(self.symbols[code[place]] for place in self.places)

    def clues(self, clues: Clues) -> Clues:
        return Clues(self.rules, tuple(Row(self.code(guess), answer) for guess, answer in clues))

    def proof(self, proof: Proof) -> Proof:
        clues = self.clues(proof.clues)
        return Proof(clues, tuple(self._step(step, clues) for step in proof))

    def _step(self, step: Step, clues: Clues) -> Step:
        return replace(
            step,
            clues=clues,
            premises=self._facts(step.premises),
            stated=self._facts(step.stated),
            conclusions=self._facts(step.conclusions),
            counted=self._facts(step.counted),
            left=self._facts(step.left),
            supposed=step.supposed and self._fact(step.supposed),
            substeps=tuple(self._step(substep, clues) for substep in step.substeps),
        )

    def _facts(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        """In their usual order, so that a sentence lists 2, 5 and 7 and not 7, 2 and 5."""
        bits = numbering(self.rules)
        return bits.facts(union(bits.bit(self._fact(fact)) for fact in facts), self.rules)

    def _fact(self, fact: Fact) -> Fact:
        place = None if fact.place is None else self.places.index(fact.place)
        return replace(fact, symbol=self.symbols[fact.symbol], place=place)
