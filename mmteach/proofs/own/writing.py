"""A proof while it is being written. Like clues it never changes: a new line gives a new proof."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral
from reprlib import repr as short_repr
from typing import Any

from mmteach._base.errors import InputError, RulesError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues
from mmteach.proofs.engine.bits import CLASH
from mmteach.proofs.facts import Fact
from mmteach.proofs.own import claims as claim_kinds
from mmteach.proofs.own.claims import Case, Claim, IfThen, cases_against, in_words, not_all
from mmteach.proofs.own.reach import InForce, Reader
from mmteach.proofs.own.reading import read_claims
from mmteach.proofs.own.verdict import NOT_SHOWN, Verdict, judge
from mmteach.proofs.proof import provable
from mmteach.proofs.puzzles import Puzzle

CONCLUDE, SUPPOSE, REFUTE = "conclude", "suppose", "refute"
DEEPEST = 4
"""How many suppositions may be open at once."""

Rows = Iterable[int] | int
Goal = str | tuple[Claim, ...]


@dataclass(frozen=True)
class Line:
    """`kind` names the method that wrote it. A refutation claims the supposition's opposite."""

    kind: str
    claims: tuple[Claim, ...]
    rows: tuple[int, ...] = ()
    verdict: Verdict | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, repr=False)
class OwnProof(Shown, display="show.own_proofs"):
    """Lines that have all been judged. `mm.prove` starts one."""

    clues: Clues
    goal: Goal = "code"
    lines: tuple[Line, ...] = ()

    def judge(self, claim: object, rows: Rows = ()) -> Verdict:
        """The verdict on a line, which is not added. A list makes several claims at once."""
        claims = read_claims(claim, self.clues.rules)
        return judge(self.clues, self.in_force, claims, self.cited(rows))

    def judge_contradiction(self, rows: Rows = ()) -> Verdict:
        """The verdict on `refute`."""
        self._require_supposition()
        return judge(self.clues, self.in_force, (), self.cited(rows))

    def conclude(self, claim: object, rows: Rows = ()) -> "OwnProof":
        """The proof with this line. Unless it follows, an InputError gives the verdict."""
        return self.add(self.judge(claim, rows))

    def suppose(self, claim: object) -> "OwnProof":
        """The proof with a supposition opened: one fact, or several together."""
        claims = read_claims(claim, self.clues.rules)
        facts = tuple(it for it in claims if isinstance(it, Fact))
        if len(facts) < len(claims):
            raise RulesError(_("Suppose one definite case, such as that something is hot or cold."))
        if len(self.suppositions) == DEEPEST:
            raise RulesError(_("That is a lot to keep in mind. Close a supposition first."))
        if self.reader.supposing(facts) == CLASH:
            message = _("There is no need to try “{claim}”: it plainly cannot be.")
            raise RulesError(message.format(claim=in_words(facts)))
        if not (new := tuple(fact for fact in facts if not self.knows(fact))):
            message = _("There is no need to suppose “{claim}”: you have that already.")
            raise RulesError(message.format(claim=in_words(facts)))
        return self._with(Line(SUPPOSE, new))

    def refute(self, rows: Rows = ()) -> "OwnProof":
        """Close the latest supposition: the lines in force clash with these rows."""
        return self.add(self.judge_contradiction(rows))

    def abandon(self) -> "OwnProof":
        """The proof as it was before the latest supposition that is still open."""
        self._require_supposition()
        return replace(self, lines=self.lines[: self.suppositions[-1] - 1])

    def undo(self) -> "OwnProof":
        """The proof without its last line."""
        return replace(self, lines=self.lines[:-1])

    def add(self, verdict: Verdict) -> "OwnProof":
        """The proof with a line that it has just judged."""
        if not verdict:
            raise InputError(str(verdict))
        if (verdict.clues, verdict.in_force) != (self.clues, self.in_force):
            raise RulesError(_("This verdict belongs to another proof. Judge the line again."))
        return self._with_judged(verdict)

    @cached_property
    def in_force(self) -> InForce:
        """The claims that hold now, under the numbers of their lines."""
        held: dict[int, tuple[Claim, ...]] = {}
        for number, line in enumerate(self.lines, start=1):
            if line.kind == REFUTE:
                opened = max(n for n in held if self.lines[n - 1].kind == SUPPOSE)
                held = {n: claims for n, claims in held.items() if n < opened}
            held[number] = line.claims
        return held

    @property
    def facts(self) -> tuple[Claim, ...]:
        """All that is in force: open suppositions, and what is concluded."""
        return tuple(dict.fromkeys(it for claims in self.in_force.values() for it in claims))

    @property
    def suppositions(self) -> tuple[int, ...]:
        """The numbers of the lines whose suppositions are open, the latest last."""
        return tuple(n for n in self.in_force if self.lines[n - 1].kind == SUPPOSE)

    @property
    def supposed(self) -> Case:
        """The latest open supposition, if there is one."""
        claims = self.in_force[self.suppositions[-1]] if self.suppositions else ()
        return tuple(claim for claim in claims if isinstance(claim, Fact))

    @cached_property
    def reader(self) -> Reader:
        """Someone who knows the lines in force, and no row."""
        return Reader(self.clues, (), self.in_force)

    def knows(self, claim: Claim) -> bool:
        """Do the lines in force say this? "4 is in place 2" also says that 4 is hot."""
        if isinstance(claim, Fact):
            return bool(self.reader.known & self.reader.bits.bit(claim))
        return all(map(self.reader.contradicts, cases_against(claim)))

    @property
    def symbols(self) -> str:
        """The pegs that the secret is known to have, sorted."""
        bits, known = self.reader.bits, self.reader.known
        return "".join(it * (known & bits.counts_of(it)).bit_count() for it in bits.symbols)

    @property
    def answer(self) -> str:
        """The code, or for the goal "symbols" its symbols, once the lines in force have it all."""
        found = self.symbols if self.goal == "symbols" else self.reader.bits.code(self.reader.known)
        return found if len(found) == self.clues.rules.length else ""

    @property
    def reaches_goal(self) -> bool:
        """Do the lines in force spell out the goal, even if only under a supposition?"""
        return bool(self.answer) if isinstance(self.goal, str) else all(map(self.knows, self.goal))

    @property
    def if_then(self) -> IfThen | None:
        """The goal, if it is one if-then sentence."""
        match self.goal:
            case (IfThen() as sentence,):
                return sentence
        return None

    @property
    def supposes_if_part(self) -> bool:
        """Is all that is supposed the if-part of the goal, or of its contrapositive?"""
        starts = [(fact,) for fact in self.if_then.facts] if self.if_then else []
        return len(self.suppositions) == 1 and self.supposed in starts

    @property
    def done(self) -> bool:
        return self.reaches_goal and (not self.suppositions or self.supposes_if_part)

    @property
    def provable(self) -> bool:
        """Do the rows settle the goal, so that the proof can be finished?"""
        if isinstance(self.goal, str):
            return len(Puzzle(self.clues, self.goal).solution) == self.clues.rules.length
        return judge(self.clues, {}, self.goal, range(1, len(self.clues) + 1)).kind != NOT_SHOWN

    def stored(self) -> list[Any]:
        """The lines as JSON, the same in every language."""
        return [
            [line.kind, list(map(claim_kinds.stored, line.claims)), list(line.rows)]
            for line in self.lines
        ]

    def restored(self, stored: Iterable[Any]) -> "OwnProof":
        """The proof with these lines added. A line that was accepted once needs only to be true."""
        proof = self
        for kind, saved, rows in stored:
            claims = [claim_kinds.from_stored(claim, self.clues.rules) for claim in saved]
            if kind == SUPPOSE:
                proof = proof.suppose(claims)
                continue
            verdict = (
                proof.judge_contradiction(rows) if kind == REFUTE else proof.judge(claims, rows)
            )
            if verdict.kind == NOT_SHOWN:
                raise InputError(str(verdict))
            proof = proof._with_judged(verdict)
        return proof

    def _with_judged(self, verdict: Verdict) -> "OwnProof":
        if verdict.claims:
            return self._with(Line(CONCLUDE, verdict.claims, verdict.rows, verdict))
        return self._with(Line(REFUTE, (not_all(self.supposed),), verdict.rows, verdict))

    def _with(self, line: Line) -> "OwnProof":
        return replace(self, lines=(*self.lines, line))

    def _require_supposition(self) -> None:
        if not self.suppositions:
            raise RulesError(_("No supposition is open. Suppose something first."))

    def cited(self, rows: Rows) -> tuple[int, ...]:
        """The numbers of these rows, checked and sorted."""
        listed = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, str) else [rows]
        for row in listed:
            if isinstance(row, bool) or not isinstance(row, Integral):
                message = _("Give the rows by their numbers, like rows=[1, 3], not {value}.")
                raise RulesError(message.format(value=short_repr(row)))
            if not 1 <= int(row) <= len(self.clues):
                message = _("There is no row {row}. This game has {n}, counted from 1.")
                raise RulesError(message.format(row=short_repr(row), n=len(self.clues)))
        return tuple(sorted({int(row) for row in listed if isinstance(row, Integral)}))


def prove(clues: Clues | Puzzle, goal: object = None) -> OwnProof:
    """A proof with no lines yet. The `goal` is the "code", its "symbols", or a claim.

    >>> from mmteach import DIGITS
    >>> proof = prove(Clues(DIGITS).add("1234", 1, 1).add("1235", 1, 0), goal="4 is hot")
    >>> proof.judge("4 is hot", rows=[1]).kind
    'not-shown'
    >>> proof.conclude("4 is hot", rows=[1, 2]).done
    True
    """
    if isinstance(clues, Puzzle):
        return prove(clues.clues, clues.goal if goal is None else goal)
    provable(clues)
    if goal is None or (isinstance(goal, str) and goal in ("code", "symbols")):
        return OwnProof(clues, goal or "code")
    return OwnProof(clues, read_claims(goal, clues.rules))
