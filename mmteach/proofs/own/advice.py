"""A line that could come next, for a learner who asks for a hint."""

from typing import NamedTuple

from mmteach.proofs.engine.bits import CLASH, Bits, each
from mmteach.proofs.engine.limits import Limit
from mmteach.proofs.facts import Fact
from mmteach.proofs.own.claims import Claim, cases_against
from mmteach.proofs.own.reach import Reader
from mmteach.proofs.own.writing import CONCLUDE, REFUTE, SUPPOSE, OwnProof
from mmteach.proofs.steps import Step

ABANDON = "abandon"


class NextLine(NamedTuple):
    """`action` names a method of the proof, and `claims` and `rows` are what to give it."""

    action: str
    claims: tuple[Claim, ...] = ()
    rows: tuple[int, ...] = ()
    step: Step | None = None
    """The move to make, unless the line just repeats what earlier lines say."""
    if_part: bool = False
    """What is to be supposed is the if-part of the goal, and need not lead to a contradiction."""


def advice_for(proof: OwnProof) -> NextLine:
    """The next line on a short way from these lines to the goal, or to a contradiction."""
    reader = _with_all_rows(proof)
    everything = reader.provable(reader.known)
    if proof.suppositions and (everything == CLASH or not proof.supposes_if_part):
        return _towards(CLASH, reader, CLASH) if everything == CLASH else NextLine(ABANDON)
    if not needs_places(proof):
        reader.ignore_places()
    if isinstance(proof.goal, str):
        goal = everything & (reader.bits.cells if proof.goal == "code" else reader.bits.counts)
        return _towards(goal, reader, everything)
    if sentence := proof.if_then:
        for given, denied in (sentence.facts, sentence.facts[::-1]):
            if proof.knows(given):
                return _towards(reader.bits.bit(denied.opposite), reader, everything)
        return NextLine(SUPPOSE, sentence.facts[:1], if_part=True)
    claim = next(claim for claim in proof.goal if not proof.knows(claim))
    if isinstance(claim, Fact):
        return _towards(reader.bits.bit(claim), reader, everything)
    if verdict := proof.judge(claim, reader.rows):
        rows = tuple(row for row in verdict.rows if row not in verdict.needless)
        return NextLine(CONCLUDE, (claim,), rows, next(iter(verdict.steps), None))
    return NextLine(SUPPOSE, next(it for it in cases_against(claim) if not reader.contradicts(it)))


def finished(proof: OwnProof) -> OwnProof:
    """The proof once every advice has been taken. Its goal must be provable."""
    while not proof.done:
        action, claims, rows, *_rest = advice_for(proof)
        if action == ABANDON:
            proof = proof.abandon()
        elif action == SUPPOSE:
            proof = proof.suppose(claims)
        else:
            proof = proof.conclude(claims, rows) if claims else proof.refute(rows)
    return proof


def needs_places(proof: OwnProof) -> bool:
    """False if the totals of the rows lead to the goal, as they do in phase A."""
    if proof.goal == "code":
        return True
    reader = _with_all_rows(OwnProof(proof.clues))
    reader.ignore_places()
    bits, settled = reader.bits, reader.settle()
    if isinstance(proof.goal, str):
        return (settled & bits.counts).bit_count() < bits.length
    for claim in proof.goal:
        for case in cases_against(claim):
            after = reader.settle(reader.learn(settled, bits.of(case)))
            if after != CLASH or any(fact.place is not None for fact in case):
                return True
    return False


def _with_all_rows(proof: OwnProof) -> Reader:
    return Reader(proof.clues, range(1, len(proof.clues) + 1), proof.in_force)


def _towards(goal: Bits, reader: Reader, everything: Bits) -> NextLine:
    known, rules = reader.known, reader.clues.rules
    route = reader.short_route(known, goal, everything)
    if not isinstance(first := route[0], Limit):
        return NextLine(SUPPOSE, reader.bits.facts(first.fact, rules))
    found = first.conclusions(known)
    step = reader.told((first,), known, found).steps[0]
    move = step if isinstance(step, Step) else None
    if reader.learn(known, found) == CLASH:
        return NextLine(REFUTE, (), first.rows, move)
    wanted = reader.bits.strongest(found)
    for fact in each(wanted & reader.bits.caps):
        if not goal & ~reader.follow(route[1:], reader.learn(known, wanted & ~fact)):
            wanted &= ~fact
    return NextLine(CONCLUDE, reader.bits.facts(wanted, rules), first.rows, move)
