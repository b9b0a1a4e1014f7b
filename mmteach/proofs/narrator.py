"""From the route that the search found to the steps that a person reads."""

from collections.abc import Sequence
from dataclasses import replace

from mmteach.game.clues import Clues
from mmteach.proofs.engine.bits import CLASH, Bits, each, union
from mmteach.proofs.engine.routes import Argument, Planner, Route, Supposition
from mmteach.proofs.facts import Fact
from mmteach.proofs.moves import MOVES, step_by
from mmteach.proofs.steps import Proof, Step


class Narrator(Planner):
    """Turns routes into steps, and leaves unsaid what nothing rests on."""

    def __init__(self, clues: Clues, rows: Sequence[int] | None = None) -> None:
        super().__init__(clues, rows)
        self.clues = clues

    def proof(self, route: Route, known: Bits, goal: Bits) -> Proof:
        steps, _premises = self._steps(route, known, goal, spare=self.bits.caps)
        return Proof(self.clues, steps)

    def _steps(
        self, route: Route, known: Bits, goal: Bits, spare: Bits
    ) -> tuple[tuple[Step, ...], Bits]:
        """The steps and what they need of `known`. A `spare` fact is stated only if needed."""
        bits = self.bits
        needed = 0 if goal == CLASH else bits.strongest(goal)
        told: list[Step] = []
        for argument, before, found in reversed(self._walk(route, known)):
            if self.learn(before, found) != CLASH:
                found = union(
                    fact
                    for fact in each(bits.strongest(found))
                    if fact & ~spare or bits.implied(fact) & needed & ~before
                )
            if found:
                told.append(self._step(argument, before, found))
                needed |= bits.of(told[-1].premises)
        steps, so_far = [], known
        for step in reversed(told):
            concluded = bits.implied(bits.of(step.stated))
            steps.append(replace(step, conclusions=self._facts(concluded & ~so_far)))
            so_far |= concluded
        return tuple(steps), needed & known

    def _walk(self, route: Route, known: Bits) -> list[tuple[Argument, Bits, Bits]]:
        """Each argument that adds something, with what was known before and what it adds."""
        walked = []
        for argument in route:
            if known != CLASH and (found := self.conclusions(argument, known)):
                walked.append((argument, known, found))
                known = self.learn(known, found)
        return walked

    def _step(self, argument: Argument, known: Bits, found: Bits) -> Step:
        if not isinstance(argument, Supposition):
            return step_by(argument, self.clues, known, found)
        start = self.learn(known, argument.fact)
        substeps, used = self._steps(argument.route, start, CLASH, spare=CLASH)
        return Step(
            self.clues,
            MOVES["suppose-and-refute"],
            4 if any(step.substeps for step in substeps) else 3,
            Proof(self.clues, substeps).rows,
            self._facts(used & known),
            self._facts(found),
            clash=self.learn(known, found) == CLASH,
            supposed=self._facts(argument.fact)[0],
            substeps=substeps,
        )

    def _facts(self, facts: Bits) -> tuple[Fact, ...]:
        return self.bits.facts(facts, self.clues.rules)
