"""A proof as a person reads it: steps that say what they rest on and what they conclude."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import overload

from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, Row
from mmteach.game.words import noun, pieces
from mmteach.proofs.engine.bits import CLASH, Bits, each, union
from mmteach.proofs.engine.limits import Limit
from mmteach.proofs.engine.routes import Argument, Planner, Route, Supposition
from mmteach.proofs.facts import Fact
from mmteach.proofs.moves import MOVES, title


@dataclass(frozen=True, repr=False)
class Step(Shown, display="show.proofs"):
    """One argument. Its `conclusions` follow from the rules, its `rows` and its `premises`."""

    clues: Clues
    move: str
    level: int
    rows: tuple[int, ...]
    premises: tuple[Fact, ...]
    stated: tuple[Fact, ...]
    """What it concludes in so many words."""
    conclusions: tuple[Fact, ...] = ()
    """That, and what goes without saying: a cold symbol is in no place, and so on."""
    clash: bool = False
    """Does it end in a contradiction?"""
    supposed: Fact | None = None
    substeps: tuple["Step", ...] = ()
    ceiling: bool = True
    """Does it argue "no more than so many", or "no fewer"?"""
    counted: tuple[Fact, ...] = ()
    """The known facts that count towards that number."""
    left: tuple[Fact, ...] = ()
    """For "no fewer": the facts that could still make up the number."""

    @property
    def title(self) -> str:
        return title(self.move, self.clues.rules)

    @property
    def idea(self) -> str:
        """A question that leads to this step without giving it away."""
        rules, idea = self.clues.rules, _(MOVES[self.move].idea)
        return idea.format(
            noun=noun(rules), nouns=noun(rules, 2), pieces=pieces(rules), fact=self.supposed
        )

    @property
    def cited(self) -> tuple[Row, ...]:
        return tuple(self.clues[number - 1] for number in self.rows)

    @property
    def size(self) -> int:
        """How many lines it takes."""
        return 1 + sum(step.size for step in self.substeps)


@dataclass(frozen=True, repr=False)
class Proof(Shown, Sequence[Step], display="show.proofs"):
    """Steps in order. Each premise is a conclusion of an earlier step."""

    clues: Clues
    steps: tuple[Step, ...] = ()

    @property
    def rows(self) -> tuple[int, ...]:
        """The rows that it cites, counted from 1."""
        return _cited(self.steps)

    @property
    def level(self) -> int:
        """The level of its hardest step."""
        return max((step.level for step in self.steps), default=0)

    @property
    def size(self) -> int:
        return sum(step.size for step in self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> "Proof": ...
    def __getitem__(self, index: int | slice) -> "Step | Proof":
        if isinstance(index, slice):
            return Proof(self.clues, self.steps[index])
        return self.steps[index]


def merged(proof: Proof) -> Proof:
    """The proof with each run of steps that argue alike told as one step."""
    steps: list[Step] = []
    for step in proof:
        if steps and _alike(steps[-1], step):
            first = steps.pop()
            told = (*first.premises, *first.conclusions)
            step = replace(
                first,
                premises=(*first.premises, *(fact for fact in step.premises if fact not in told)),
                stated=first.stated + step.stated,
                conclusions=first.conclusions + step.conclusions,
                counted=first.counted + step.counted,
            )
        steps.append(step)
    return Proof(proof.clues, tuple(steps))


def _alike(first: Step, second: Step) -> bool:
    stated = first.stated + second.stated
    if first.move != second.move or len(stated) > 4:
        return False
    if first.move == "count-the-cells":
        return all(fact.n > 1 for fact in stated)
    strikes = all(fact.place is not None and not fact.true for fact in stated)
    return strikes and bool(first.substeps) and _outline(first) == _outline(second)


def _outline(step: Step) -> tuple[object, ...]:
    return step.move, step.rows, step.ceiling, *map(_outline, step.substeps)


def _cited(steps: Sequence[Step]) -> tuple[int, ...]:
    return tuple(sorted({row for step in steps for row in step.rows}))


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
        told: list[tuple[Step, Bits]] = []
        for argument, before, found in reversed(self._walk(route, known)):
            clash = self.learn(before, found) == CLASH
            if clash:
                stated = self._at_odds(found)
            else:
                wanted = needed & ~before
                stated = union(
                    fact
                    for fact in each(bits.strongest(found))
                    if fact & ~spare or bits.implied(fact) & wanted
                )
            if stated or clash:
                step, premises = self._step(argument, before, stated)
                told.append((replace(step, clash=clash), stated))
                needed |= premises
        steps, so_far = [], known
        for step, stated in reversed(told):
            steps.append(replace(step, conclusions=self._facts(bits.implied(stated) & ~so_far)))
            so_far |= bits.implied(stated)
        return tuple(steps), needed & known

    def _walk(self, route: Route, known: Bits) -> list[tuple[Argument, Bits, Bits]]:
        """Each argument that adds something, with what was known before and what it adds."""
        walked = []
        for argument in route:
            if known != CLASH and (found := self.conclusions(argument, known)):
                walked.append((argument, known, found))
                known = self.learn(known, found)
        return walked

    def _at_odds(self, found: Bits) -> Bits:
        """Two conclusions that rule each other out; none if the limit itself is broken."""
        if found == CLASH:
            return 0
        pairs = (one | other for one in each(found) for other in each(found))
        return next(pair for pair in pairs if self.learn(0, pair) == CLASH)

    def _step(self, argument: Argument, known: Bits, stated: Bits) -> tuple[Step, Bits]:
        if isinstance(argument, Supposition):
            return self._supposition_step(argument, known, stated)
        premises = self._premises(argument, known, stated)
        counted = self.bits.implied(premises) & argument.facts
        no_cell = argument.move == "last-free-cell" and stated and not stated & self.bits.cells
        step = Step(
            self.clues,
            "count-the-cells" if no_cell else argument.move,
            argument.level,
            argument.rows,
            self._facts(premises),
            self._facts(stated),
            ceiling=argument.ceiling,
            counted=self._facts(counted),
            left=self._facts(self.bits.opposite(argument.facts & ~counted)),
        )
        return step, premises

    def _supposition_step(
        self, supposition: Supposition, known: Bits, stated: Bits
    ) -> tuple[Step, Bits]:
        start = self.learn(known, supposition.fact)
        substeps, used = self._steps(supposition.route, start, CLASH, spare=CLASH)
        step = Step(
            self.clues,
            "suppose-and-refute",
            4 if any(step.substeps for step in substeps) else 3,
            _cited(substeps),
            self._facts(used & known),
            self._facts(stated),
            supposed=self._facts(supposition.fact)[0],
            substeps=substeps,
        )
        return step, used & known

    def _premises(self, limit: Limit, known: Bits, stated: Bits) -> Bits:
        """As few known facts as the limit needs, each in the form that is easiest to look up."""
        bits = self.bits
        premises = known & limit.facts
        if limit.move != "no-misplaced-peg":
            premises = union(self._root(fact, known) for fact in each(premises))
        premises = bits.strongest(premises)
        for fact in each(premises):
            without = bits.implied(premises & ~fact)
            found = limit.conclusions(without)
            if (found == CLASH) if not stated else (found != CLASH and not stated & ~found):
                premises &= ~fact
        return premises

    def _root(self, fact: Bits, known: Bits) -> Bits:
        """What is ruled out is best explained by a cold symbol, or else by a placed one."""
        bits = self.bits
        if fact & (bits.counts | bits.cells):
            return fact
        for reasons in (bits.opposite(bits.counts), bits.cells):
            for reason in each(known & reasons):
                if bits.implied(reason) & fact:
                    return reason
        return fact

    def _facts(self, facts: Bits) -> tuple[Fact, ...]:
        return self.bits.facts(facts, self.clues.rules)
