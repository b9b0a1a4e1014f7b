"""The sentences that hold a row against another row, or against the whole secret."""

from mmteach._base.i18n import _, all_of, ngettext
from mmteach.game.words import is_written, name, noun, pieces
from mmteach.proofs.engine.bits import numbering
from mmteach.proofs.facts import Fact
from mmteach.proofs.sentences.phrases import clause, pegs, places, sentence, the
from mmteach.proofs.steps import Step


def totals(step: Step) -> str:
    """What has gone, what has come, and what that did to the total."""
    old, new = step.cited
    gone, _shared, come = _overlap(step)
    moved = sum(before != after for before, after in zip(old.guess, new.guess, strict=True))
    if not gone and not come:
        seen = _("rows {first} and {second} have the same {nouns}, yet {change}")
    elif not gone or not come:
        seen = _(
            "rows {first} and {second} have the same {nouns}, "
            "except that only row {richer} has {extra}, and {change}"
        )
    elif len(come) == len(gone) == moved == 1:
        seen = _(
            "rows {first} and {second} differ only in that {come} replaces {gone}, and {change}"
        )
    elif len(come) == len(gone) == 1:
        seen = _(
            "apart from the order, rows {first} and {second} differ only in that "
            "{come} replaces {gone}, and {change}"
        )
    else:
        seen = _("unlike row {first}, row {second} has {come} instead of {gone}, and {change}")
    seen = seen.format(
        first=step.rows[0],
        second=step.rows[1],
        nouns=noun(step.clues.rules, 2),
        extra=the(pegs(gone + come)),
        richer=step.rows[bool(come)],
        come=the(pegs(come)) if len(come) > 1 or len(gone) > 1 else pegs(come),
        gone=the(pegs(gone)) if len(come) > 1 or len(gone) > 1 else pegs(gone),
        change=_change(_("the total"), old.feedback.total, new.feedback.total),
    )
    return _knowing(seen, step, len(gone), len(come))


def exacts(step: Step) -> str:
    """Where two rows differ, and what that did to the exact pegs."""
    old, new = step.cited
    differing = [place for place, symbol in enumerate(old.guess) if symbol != new.guess[place]]
    same = [place for place in range(len(old.guess)) if place not in differing]
    if not differing:
        seen = _("rows {first} and {second} are the same guess, yet {change}")
    elif step.move == "swap-two-places":
        seen = _("row {second} is row {first} with {places} swapped, and {change}")
    elif len(differing) > len(same):
        seen = _("rows {first} and {second} agree in {same}, and {change}")
    else:
        seen = _("rows {first} and {second} differ only in {places}, and {change}")
    bulls = step.clues.rules.pegs == "bulls-cows"
    what = _("the number of bulls") if bulls else _("the number of exact pegs")
    seen = seen.format(
        first=step.rows[0],
        second=step.rows[1],
        places=places(differing),
        same=places(same),
        change=_change(what, old.feedback.exact, new.feedback.exact),
    )
    return _knowing(seen, step, len(differing), len(differing))


def rest(step: Step) -> str:
    """The pegs of the secret that one row misses, or two rows together."""
    if len(step.rows) == 2 and _overlap(step)[1]:
        return _too_many_hits(step) if step.ceiling else _too_few_hits(step)
    seen = sentence(_missed(step))
    if not step.ceiling:
        return f"{seen} {_left_over(step)}"
    if not step.counted:
        return seen
    return f"{seen} " + _("There we already have {pegs}.").format(pegs=the(pegs(step.counted)))


def _missed(step: Step) -> str:
    rules, found = step.clues.rules, sum(row.feedback.total for row in step.cited)
    missed = rules.length - found
    if len(step.rows) == 1:
        seen = ngettext(
            "row {first} has a total of {found}, "
            "which leaves {n} {pieces} of the secret outside it",
            "row {first} has a total of {found}, "
            "which leaves {n} {pieces} of the secret outside it",
            missed,
        )
    elif missed < 0:
        seen = _(
            "rows {first} and {second} share no {noun}, yet their totals add up to {found}, "
            "more than the secret has {pieces}"
        )
    elif missed == 0 and is_written(rules):
        seen = _(
            "rows {first} and {second} share no {noun}, and their totals add up to {found}. "
            "That leaves no {noun} of the secret outside them"
        )
    elif missed == 0:
        seen = _(
            "rows {first} and {second} share no {noun}, and their totals add up to {found}. "
            "That leaves no peg of the secret outside them"
        )
    else:
        seen = ngettext(
            "rows {first} and {second} share no {noun}, and their totals add up to {found}. "
            "That leaves {n} {pieces} of the secret outside them",
            "rows {first} and {second} share no {noun}, and their totals add up to {found}. "
            "That leaves {n} {pieces} of the secret outside them",
            missed,
        )
    return seen.format(
        first=step.rows[0],
        second=step.rows[-1],
        noun=noun(rules),
        found=found,
        n=missed,
        pieces=pieces(rules, missed if missed > 0 else 2),
    )


def _left_over(step: Step) -> str:
    """What there is outside the rows."""
    ruled_out = [fact for fact in step.premises if not fact.true]
    left = [fact for fact in step.left if fact.true]
    if len({fact.symbol for fact in left}) == 1 and left[0].n == 1 and not step.clash:
        left = left[:1]
    needed = dict.fromkeys(fact.symbol for fact in step.stated)
    others = [fact for fact in left if fact.symbol not in needed]
    if not left:
        supply = _("Nothing is left there.")
    elif len(left) > 3 and any(fact.n > 1 for fact in left):
        if needed and 0 < len(others) <= 3:
            supply = _("Apart from {symbols}, all that is left there is {pegs}.")
        else:
            supply = _("Little is left there.")
        symbols = all_of(name(symbol, step.clues.rules) for symbol in needed)
        supply = supply.format(symbols=symbols, pegs=the(pegs(others)))
    else:
        supply = _("All that is left there is {pegs}.").format(pegs=the(pegs(left)))
    if not ruled_out or any(fact.n > 1 for fact in ruled_out):
        return supply
    known = _("We know that {known}.").format(known=clause(ruled_out))
    return f"{known} {supply}"


def _too_many_hits(step: Step) -> str:
    """Even with the shared pegs counted once, two rows find nearly the whole secret."""
    shared, hits = _overlap(step)[1], [row.feedback.total for row in step.cited]
    ruled_out = [fact for fact in step.premises if not fact.true]
    outside = [fact for fact in step.counted if fact.true]
    seen = _("Rows {first} and {second} have {a} + {b} hits and share only {pegs}").format(
        first=step.rows[0], second=step.rows[1], a=hits[0], b=hits[1], pegs=the(pegs(shared))
    )
    if ruled_out:
        seen = _("{seen}, but {known}.").format(seen=seen, known=clause(ruled_out, article=True))
    if outside:
        count = _(
            "With {pegs}, that makes at least {n} {pieces}, and the secret has only {length}."
        )
    else:
        count = _("That makes at least {n} different {pieces}, and the secret has only {length}.")
    least = sum(hits) - len(shared) + len(step.counted)
    rules = step.clues.rules
    count = count.format(
        pegs=the(pegs(outside)), n=least, length=rules.length, pieces=pieces(rules)
    )
    return f"{sentence(seen)} {count}"


def _too_few_hits(step: Step) -> str:
    """Two rows find so little that the secret needs everything they leave out."""
    hits = [row.feedback.total for row in step.cited]
    twice = [fact for fact in step.counted if fact.true]
    outside = [fact for fact in step.left if fact.true]
    seen = _("Rows {first} and {second} have {a} + {b} hits").format(
        first=step.rows[0], second=step.rows[1], a=hits[0], b=hits[1]
    )
    if twice:
        seen = _("{seen}, counting {pegs} in both").format(seen=seen, pegs=the(pegs(twice)))
    if outside:
        seen = _("{seen}, and outside them only {pegs} can occur").format(
            seen=seen, pegs=the(pegs(outside))
        )
    else:
        seen = _("{seen}, and outside them nothing is left").format(seen=seen)
    most, length = sum(hits) - len(twice) + len(outside), step.clues.rules.length
    shared = [fact.opposite for fact in step.stated if not fact.true]
    if most != length:
        count = _("That makes at most {n} {pieces}, and the secret has {length}.")
    elif shared:
        count = _("That makes {n} {pieces} only without counting {pegs} twice.")
    else:
        count = _("That only just makes {n} {pieces}.")
    made_of = pieces(step.clues.rules, most)
    count = count.format(n=most, length=length, pegs=the(pegs(shared)), pieces=made_of)
    return f"{sentence(seen)} {count}"


def _overlap(step: Step) -> tuple[tuple[Fact, ...], ...]:
    """The pegs of the first row alone, of both rows, and of the second alone."""
    rules = step.clues.rules
    bits = numbering(rules)
    before, after = (bits.counts_in(row.guess) for row in step.cited)
    return tuple(
        bits.facts(part, rules) for part in (before & ~after, before & after, after & ~before)
    )


def _change(what: str, before: int, after: int) -> str:
    if before == after:
        message = _("{what} stays at {before}")
    elif before < after:
        message = _("{what} rises from {before} to {after}")
    else:
        message = _("{what} falls from {before} to {after}")
    return message.format(what=what, before=before, after=after)


def _knowing(seen: str, step: Step, gone: int, come: int) -> str:
    known = clause(step.premises)
    instead = _instead(step, len(step.counted) - (gone if step.ceiling else come))
    if step.stated:
        more = _("We know that {known}.") if known else ""
    elif known:
        more = _("But {known}, so {instead}.")
    else:
        more = _("But {instead}.") if gone or come else ""
    return f"{sentence(seen)} {more.format(known=known, instead=instead)}".rstrip()


def _instead(step: Step, least: int) -> str:
    """What the number would have to do: rise by at `least` so much, or else fall."""
    if least > 1:
        rise, fall = (
            _("it would have to rise by {n} or more"),
            _("it would have to fall by {n} or more"),
        )
    elif least == 1:
        rise, fall = _("it would have to rise"), _("it would have to fall")
    elif least == 0:
        rise, fall = _("it could not fall"), _("it could not rise")
    else:
        rise, fall = _("it could fall by only {n}"), _("it could rise by only {n}")
    return (rise if step.ceiling else fall).format(n=abs(least))
