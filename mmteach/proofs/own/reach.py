"""Is a claim true, and can a reader see it? The judge's two searches.

A reader can follow two moves. A move of level 1 may be made on several rows at once: "rows 1, 2 and
4 have no exact peg" is one. What the lines in force say costs nothing, and neither does "that is
all four pegs, so there is nothing else".
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice

from mmteach.game.clues import Clues
from mmteach.helpers import Check
from mmteach.proofs.engine.bits import CLASH, Bits, each, union
from mmteach.proofs.engine.limits import About, Limit, from_rules
from mmteach.proofs.engine.routes import RouteFinder, effort
from mmteach.proofs.facts import Fact
from mmteach.proofs.moves import step_by
from mmteach.proofs.own.claims import Case, Claim, Group, cases_against
from mmteach.proofs.steps import Step

REACH = 2
"""How many moves a line may take. To try out one code is a move, too."""

InForce = Mapping[int, Sequence[Claim]]
"""The claims of the lines in force, under the numbers of those lines."""
Moves = tuple[Limit, ...]
Position = tuple[Bits, Moves]
"""What is known, and the moves that led there."""


@dataclass(frozen=True)
class Recalled:
    """A line such as "4 and 5 are alike" gives these facts; with none, it is contradicted."""

    line: int
    facts: tuple[Fact, ...]


@dataclass
class Reason:
    """Why a claim follows: steps, perhaps for the sake of argument, or a list of codes."""

    steps: list[Step | Recalled] = field(default_factory=list)
    case: Case = ()
    """The steps suppose this, and end in a contradiction."""
    other_cases: bool = False
    tried: dict[str, int] | None = None
    """All codes that the lines in force leave against the claim, each with a row that it breaks."""
    rows: set[int] = field(default_factory=set)
    lines: set[int] = field(default_factory=set)


class Reader(RouteFinder):
    """Someone who sees only the cited rows and the lines in force."""

    def __init__(self, clues: Clues, rows: Sequence[int], in_force: InForce) -> None:
        super().__init__(clues, rows)
        self.clues, self.rows, self.in_force = clues, rows, in_force
        self.facts_of = {
            number: self.bits.implied(self.bits.of(it for it in claims if isinstance(it, Fact)))
            for number, claims in in_force.items()
        }
        self.known = union(self.facts_of.values())
        self.moves = self.level_1 + self.level_2
        self._after = cache(self._positions)
        self.written = {
            limit: number
            for number, claims in in_force.items()
            for claim in claims
            if isinstance(claim, Group)
            for limit in self._take_in(claim)
        }
        self.full = next(
            it for it in from_rules(self.bits) if it.about is About.LENGTH and it.ceiling
        )

    def _take_in(self, group: Group) -> list[Limit]:
        facts, size = self.bits.of(group.facts), len(group.facts)
        sides = [(facts, group.most), (self.bits.opposite(facts), size - group.least)]
        limits = [
            Limit(self.bits, it, most, About.HITS, effort=0) for it, most in sides if most < size
        ]
        self.level_1[:0] = [(it.facts, it.facts, it.slack, it) for it in limits]
        return limits

    def supposing(self, case: Case) -> Bits:
        return self.learn(self.known, self.bits.of(case))

    def contradicts(self, case: Case) -> bool:
        """Do the lines in force rule this case out, without any move?"""
        return self._recall((self.supposing(case), ()), clashes=True)[0] == CLASH

    def codes(self, cases: Sequence[Case]) -> Iterator[str]:
        """The codes that fit the rows, the lines in force and one of the cases, each once."""
        seen: set[str] = set()
        for case in cases:
            waiting = [self.settle(self.supposing(case))]
            while waiting:
                known = waiting.pop()
                if found := self.example(known):
                    if (code := self.bits.code(found)) not in seen:
                        seen.add(code)
                        yield code
                    for placed in each(found & self.bits.cells & ~known):
                        waiting.append(self.suppose(known, self.bits.opposite(placed)))
                        known = self.learn(known, placed)

    @cached_property
    def breaks_down(self) -> bool:
        """Can a reader see a contradiction? Then anything would follow, and so nothing does."""
        return self.reason(()) is not None

    def reason(self, claims: Sequence[Claim]) -> Reason | None:
        """How a reader sees that all these claims hold. No claims stand for a contradiction."""
        cases = [case for claim in claims for case in cases_against(claim)] if claims else [()]
        facts = [claim for claim in claims if isinstance(claim, Fact)]
        goal = self.bits.of(facts) if claims else CLASH
        if len(facts) == len(claims) and (moves := self.moves_to(goal, self.known)) is not None:
            if self.written and len(_rows_of(moves)) < len(self.rows):
                moves = self._without_groups().moves_to(goal, self.known) or moves
            return self.told(moves, self.known, goal)
        if claims and self.breaks_down:
            return None
        if any(isinstance(claim, Group) and claim.struck_code for claim in claims):
            return self._by_trying(cases) or self._by_cases(cases, claims)
        return self._by_cases(cases, claims) or self._by_trying(cases) or self._last_case(cases)

    def moves_to(self, goal: Bits, start: Bits, *, rows_only: bool = False) -> Moves | None:
        """The fewest moves that give `goal`. Of those, the ones that use most of the cited rows."""
        for made in range(REACH + 1):
            arrived = [
                tuple(it for it in self.shortened(moves, start, goal) if isinstance(it, Limit))
                for known, moves in self._after(made, start, goal == CLASH, rows_only)
                if not goal & ~known
            ]
            if arrived:
                return min(arrived, key=lambda moves: (-len(_rows_of(moves)), effort(moves)))
        return None

    def _positions(self, made: int, start: Bits, clashes: bool, rows_only: bool) -> list[Position]:
        """Where so many moves lead. A move is made on one pair of rows, or on all single rows."""
        if made == 0:
            return [self._recall((start, ()), clashes)]
        positions: list[Position] = []
        for known, moves in self._after(made - 1, start, clashes, rows_only):
            reached: dict[object, Position] = {}
            for limit in self.tight(self.moves, known):
                if limit.rows or not rows_only:
                    move = limit.about, limit.level > 1 and limit.rows
                    reached[move] = self._use(
                        limit, known, reached.get(move, (known, moves)), clashes
                    )
            positions += [self._recall(it, clashes) for it in reached.values() if it[0] != known]
        return positions

    def _recall(self, position: Position, clashes: bool) -> Position:
        """The position once all has been said that costs no move."""
        before = None
        while before != position[0]:
            before = position[0]
            full = (before & self.bits.counts).bit_count() >= self.bits.length
            for limit in [*self.written, self.full] if full else self.written:
                position = self._use(limit, position[0], position, clashes)
        return position

    def _use(self, limit: Limit, seen: Bits, position: Position, clashes: bool) -> Position:
        """Add what the limit makes of `seen`. A contradiction counts only if `clashes` do."""
        known, moves = position
        if known == CLASH or not (found := limit.conclusions(seen)):
            return position
        if not clashes and self.learn(known, limit.conclusions(known)) == CLASH:
            return position
        return self.learn(known, found), (*moves, limit)

    def _by_cases(self, cases: Sequence[Case], claims: Sequence[Claim]) -> Reason | None:
        """Each way for a claim to be false soon breaks down.

        That is a supposition in disguise. So a plain fact may be shown this way only with a line
        about a group, or by reading one row closely: "anywhere else the 6 would be misplaced".
        """
        reasons, about_facts = [], all(isinstance(claim, Fact) for claim in claims)
        for case in cases:
            start = self.supposing(case)
            moves = self.moves_to(CLASH, start)
            if about_facts and moves and not self.written.keys() & moves:
                moves = self.moves_to(CLASH, start, rows_only=True) if len(self.rows) == 1 else None
            if moves is None:
                return None
            reasons.append(self.told(moves, start, CLASH))
            reasons[-1].case = case
            reasons[-1].lines |= self._lines_with(self.bits.opposite(self.bits.of(case)))
        first = min(
            (it for it in reasons if it.steps), key=lambda it: len(it.steps), default=Reason()
        )
        first.other_cases = sum(bool(reason.steps) for reason in reasons) > 1
        first.rows = {row for reason in reasons for row in reason.rows}
        first.lines = {line for reason in reasons for line in reason.lines}
        return first

    def _by_trying(self, cases: Sequence[Case]) -> Reason | None:
        """The table and the struck cases leave so few codes that each can be tried on the rows."""
        struck = self._struck()
        codes = list(islice(Reader(self.clues, (), struck).codes(cases), REACH + 1))
        broken = {code: set(Check(code, self.clues).broken_rows) & {*self.rows} for code in codes}
        if len(codes) > REACH or not all(broken.values()):
            return None
        tried = {code: min(rows) for code, rows in broken.items()}
        named = all(len(case) == self.bits.length > 1 for case in cases) and len(cases) == len(
            codes
        )
        return Reason(
            tried=tried, rows={*tried.values()}, lines=set() if named else self._telling()
        )

    def _last_case(self, cases: Sequence[Case]) -> Reason | None:
        """One row allows a few cases, and the lines in force have struck all the others."""
        if len(self.rows) != 1:
            return None
        without = any(self._without_groups().codes(cases))
        if without and not any(Reader(self.clues, self.rows, self._struck()).codes(cases)):
            return Reason(tried={}, rows={*self.rows}, lines=self._telling())
        return None

    def _without_groups(self) -> "Reader":
        facts = {
            n: [it for it in line if isinstance(it, Fact)] for n, line in self.in_force.items()
        }
        return Reader(self.clues, self.rows, facts)

    def _struck(self) -> InForce:
        """The lines in force, as far as they can be marked in a table or struck from a list."""
        return {
            number: [it for it in claims if isinstance(it, Fact) or it.strikes_a_case]
            for number, claims in self.in_force.items()
        }

    def _telling(self) -> set[int]:
        """Those of `_struck` that later lines have not made needless."""
        lists = {n for n, line in self._struck().items() if any(isinstance(c, Group) for c in line)}
        return lists | self._lines_with(self.known)

    def _lines_with(self, facts: Bits) -> set[int]:
        """Lines that say these facts, as far as they are known, with none to spare."""
        lines = dict(self.facts_of)
        for number in reversed(self.facts_of):
            others = union(said for other, said in lines.items() if other != number)
            if not facts & self.known & ~others:
                del lines[number]
        return set(lines)

    def first_towards(self, goal: Bits) -> Step | Case | None:
        """On a short way to `goal`, however long that is: the first move, or what to suppose."""
        known, planner = self.known, self._by_totals(goal) or self
        for argument in planner.short_route(known, goal, self.provable(known)):
            if not isinstance(argument, Limit):
                return self.bits.facts(argument.fact, self.clues.rules)
            if (found := argument.conclusions(known)) and argument not in planner.written:
                return step_by(argument, self.clues, known, found)
            known = self.learn(known, found)
        return None

    def _by_totals(self, goal: Bits) -> "Reader | None":
        """A reader who ignores places, if that reaches `goal`. Such a proof may have no table."""
        reader = Reader(self.clues, self.rows, self.in_force)
        reader.ignore_places()
        settled = reader.settle(self.known)
        against = [0] if goal == CLASH else [self.bits.opposite(fact) for fact in each(goal)]
        refuted = all(reader.settle(reader.learn(settled, it)) == CLASH for it in against)
        return reader if refuted else None

    def told(self, moves: Moves, start: Bits, goal: Bits) -> Reason:
        """The moves as steps that say no more than the goal needs."""
        bits, rules = self.bits, self.clues.rules
        positions = [start]
        for limit in moves:
            positions.append(self.follow([limit], positions[-1]))
        reason, needed = Reason(rows=_rows_of(moves)), 0 if goal == CLASH else goal
        for limit, before in reversed(list(zip(moves, positions, strict=False))):
            found = limit.conclusions(before)
            if not (clash := self.learn(before, found) == CLASH):
                found = union(it for it in each(found) if bits.implied(it) & needed & ~before)
            if found and limit in self.written:
                stated = () if clash else bits.facts(found, rules)
                reason.steps.insert(0, Recalled(self.written[limit], stated))
                reason.lines.add(self.written[limit])
                needed |= before & limit.facts
            elif found:
                reason.steps.insert(0, step := step_by(limit, self.clues, before, found))
                needed |= bits.of(step.premises)
        reason.lines |= self._lines_with(needed)
        return reason


def _rows_of(moves: Moves) -> set[int]:
    return {row for limit in moves for row in limit.rows}
