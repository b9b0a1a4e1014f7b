"""Which of the known facts an argument really needs."""

from mmteach.proofs.engine.bits import CLASH, Bits, Numbering, each, union
from mmteach.proofs.engine.limits import About, Limit


def premises_of(limit: Limit, known: Bits, stated: Bits) -> Bits:
    """As few known facts as the limit needs for `stated`; with none stated, to be exceeded."""
    bits = limit.bits
    premises = known & limit.facts
    if limit.about is not About.NONE_MISPLACED:
        premises = union(_root(bits, fact, known) for fact in each(premises))
    premises = bits.strongest(premises)
    for fact in each(premises):
        found = limit.conclusions(bits.implied(premises & ~fact))
        if (found == CLASH) if not stated else (found != CLASH and not stated & ~found):
            premises &= ~fact
    return premises


def _root(bits: Numbering, fact: Bits, known: Bits) -> Bits:
    """The form that is easiest to look up: "5 is cold" rather than "5 is not in place 2"."""
    if fact & (bits.counts | bits.cells):
        return fact
    reasons = (*each(known & bits.opposite(bits.counts)), *each(known & bits.cells))
    return next((reason for reason in reasons if bits.implied(reason) & fact), fact)
