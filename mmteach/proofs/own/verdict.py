"""The verdict on one line: it follows, it is not shown, or it is a leap."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from mmteach._base.errors import TooLargeError
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues
from mmteach.helpers import Check
from mmteach.proofs.engine.bits import CLASH
from mmteach.proofs.facts import Fact
from mmteach.proofs.own.claims import Case, Claim, Group, cases_against
from mmteach.proofs.own.reach import InForce, Reader, Reason
from mmteach.proofs.steps import Step

FOLLOWS, NOT_SHOWN, LEAP = "follows", "not-shown", "leap"


@dataclass(frozen=True, repr=False, eq=False)
class Verdict(Shown, display="show.own_proofs"):
    """What the judge says to `claims` that cite `rows`. No claims stand for a contradiction."""

    clues: Clues
    in_force: InForce
    claims: tuple[Claim, ...]
    rows: tuple[int, ...]
    kind: str
    reasons: tuple[Reason, ...] = ()
    counterexample: str | None = None
    """A code that fits the rows and the lines in force, and goes against a claim."""
    doubted: tuple[Claim, ...] = ()
    """The claims that are not shown, or too far off."""
    breaks_down: bool = False
    """Was a claim refused because these rows give a contradiction already?"""

    def __bool__(self) -> bool:
        return self.kind == FOLLOWS

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(it for reason in self.reasons for it in reason.steps if isinstance(it, Step))

    @property
    def moves(self) -> tuple[str, ...]:
        """The ids of the moves that lead to the claims."""
        return tuple(dict.fromkeys(step.move for step in self.steps))

    @property
    def uses(self) -> tuple[int, ...]:
        """The numbers of the earlier lines that it rests on."""
        return tuple(sorted({line for reason in self.reasons for line in reason.lines}))

    @property
    def needless(self) -> tuple[int, ...]:
        """The cited rows that a line which follows can do without."""
        used = {row for reason in self.reasons for row in reason.rows}
        return tuple(row for row in self.rows if self and row not in used)

    @cached_property
    def between(self) -> Step | Case | None:
        """For a leap: the first step towards the claim, or else a case to suppose and refute."""
        if self.kind != LEAP or self.breaks_down:
            return None
        reader = Reader(self.clues, self.rows, self.in_force)
        facts = [claim for claim in self.doubted if isinstance(claim, Fact)]
        if goal := reader.bits.of(facts) if self.claims else CLASH:
            with suppress(TooLargeError):
                return reader.first_towards(goal)
        for case in (case for claim in self.doubted for case in cases_against(claim)):
            if not reader.contradicts(case):
                return case
        return None

    @cached_property
    def missed(self) -> str | None:
        """The id of the move that a refused line needed, where that can be told."""
        if isinstance(self.between, Step):
            return self.between.move
        if self.between:
            return "suppose-and-refute"
        if self.kind == NOT_SHOWN:
            every_row = range(1, len(self.clues) + 1)
            with_all = judge(self.clues, self.in_force, self.doubted, every_row)
            return next((step.move for step in reversed(with_all.steps) if step.rows), None)
        return None


def judge(clues: Clues, in_force: InForce, claims: Sequence[Claim], rows: Sequence[int]) -> Verdict:
    """Judge a line by its rows and the lines in force. The secret plays no part."""
    reader = Reader(clues, rows, in_force)
    line = (clues, in_force, tuple(claims), tuple(rows))
    cases = [case for claim in claims for case in cases_against(claim)] if claims else [()]
    if examples := list(islice(reader.codes(cases), 2)):
        # One that fits all rows may be the answer, which is not for the judge to give away.
        code = min(examples, key=lambda code: bool(Check(code, clues)))
        doubted = tuple(claim for claim in claims if not claim.holds(code))
        return Verdict(*line, NOT_SHOWN, counterexample=code, doubted=doubted)
    facts = [claim for claim in claims if isinstance(claim, Fact)]
    parts: list[Sequence[Claim]] = [[claim] for claim in claims if isinstance(claim, Group)]
    if facts or not claims:
        parts.insert(0, facts)
    reasons = []
    for part in parts:
        at_odds = bool(facts) and reader.supposing(tuple(facts)) == CLASH
        if at_odds or not (reason := reader.reason(part)):
            far = [claim for claim in part if len(part) > 1 and not reader.reason([claim])]
            broken = bool(claims) and reader.breaks_down
            return Verdict(*line, LEAP, doubted=tuple(far or part), breaks_down=broken)
        reasons.append(reason)
    return Verdict(*line, FOLLOWS, tuple(reasons))
