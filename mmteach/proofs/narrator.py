"""From the route that the search found to the steps that a person reads."""

from collections.abc import Sequence
from dataclasses import replace

from mmteach.game.clues import Clues
from mmteach.proofs.engine.bits import CLASH, Bits, each, union
from mmteach.proofs.engine.limits import About
from mmteach.proofs.engine.routes import Argument, Route, RouteFinder, Supposition
from mmteach.proofs.facts import Fact
from mmteach.proofs.moves import MOVES, step_by
from mmteach.proofs.steps import Proof, Step


class Narrator(RouteFinder):
    """Turns routes into steps, and leaves unsaid what nothing rests on."""

    def __init__(self, clues: Clues, rows: Sequence[int] | None = None) -> None:
        super().__init__(clues, rows)
        self.clues = clues

    def proof(self, route: Route, known: Bits, goal: Bits, spare: Bits | None = None) -> Proof:
        """A `spare` fact is stated only if it is needed. By default these are the upper bounds."""
        steps, _premises = self._steps(
            route, known, goal, self.bits.caps if spare is None else spare
        )
        return Proof(self.clues, self._concluding(steps, known))

    def worked(self, route: Route, goal: Bits) -> Proof:
        """A worked solution: only what is used later, and steps of one kind together."""
        waiting, _premises = self._steps(route, 0, goal, spare=CLASH)
        steps: list[Step] = []
        known = 0

        def turn(step: Step) -> tuple[bool, bool]:
            """Go on with the same move if possible, and find the symbols before their places."""
            same = bool(steps) and step.kind.title == steps[-1].kind.title
            return not same, any(fact.place is not None for fact in step.stated)

        while waiting:
            ready = [step for step in waiting if not self.bits.of(step.premises) & ~known]
            step = min(ready, key=turn)
            waiting.remove(step)
            if news := self.bits.of(step.stated) & ~known:
                steps.append(replace(step, stated=self._facts(news)))
                known = self.learn(known, news)
        return Proof(self.clues, self._concluding(steps, 0), solves=True)

    def _supposition(self, settled: Bits, provable: Bits) -> Supposition:
        """First what a person sees at once: 4928 and 4128, equally exact, strike the 9 and the 1.

        Puzzles are set by the `RouteFinder`, without this, so that a seed keeps its puzzle.
        """
        for *_watched, limit in self.level_2:
            one_place = limit.about is About.TWO_EXACTS and limit.facts.bit_count() == 2
            cell = limit.facts & self.bits.cells & self.bits.undecided(settled)
            if one_place and limit.most == 1 and cell and not limit.ceiling:
                return Supposition(cell, (limit,))
        return super()._supposition(settled, provable)

    def _concluding(self, steps: list[Step], known: Bits) -> tuple[Step, ...]:
        """The steps, each with what it adds to those before it."""
        told = []
        for step in steps:
            concluded = self.bits.implied(self.bits.of(step.stated))
            told.append(replace(step, conclusions=self._facts(concluded & ~known)))
            known |= concluded
        return tuple(told)

    def _steps(self, route: Route, known: Bits, goal: Bits, spare: Bits) -> tuple[list[Step], Bits]:
        """The steps and what they need of `known`."""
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
        return told[::-1], needed & known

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
        steps, used = self._steps(argument.route, start, CLASH, spare=CLASH)
        substeps = self._concluding(steps, start)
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
