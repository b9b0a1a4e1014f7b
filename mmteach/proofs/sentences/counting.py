"""Most steps count: a number that we see, against the pegs that make it up or cannot do so."""

from collections.abc import Callable, Sequence

from mmteach._base.i18n import _, ngettext, one_of, pgettext
from mmteach.game.rules import Rules
from mmteach.game.words import name, pieces
from mmteach.proofs.engine.bits import numbering
from mmteach.proofs.facts import Fact
from mmteach.proofs.sentences.phrases import clause, pegs, places, sentence, so, the, the_all
from mmteach.proofs.steps import Step

Unit = Callable[[int, Rules], str]
"""A number with what it counts: "2 hits", "no exact peg"."""


def n_hits(n: int, rules: Rules) -> str:
    return ngettext("{n} hit", "{n} hits", n).format(n=n) if n else _("no hit")


def n_exact(n: int, rules: Rules) -> str:
    if rules.pegs == "bulls-cows":
        return ngettext("{count} bull", "{count} bulls", n).format(count=n) if n else _("no bull")
    return ngettext("{n} exact peg", "{n} exact pegs", n).format(n=n) if n else _("no exact peg")


def n_pegs(n: int, rules: Rules) -> str:
    return f"{n} {pieces(rules, n)}" if n else _("nothing")


def bare(n: int, rules: Rules) -> str:
    """The number alone, where its unit has just been said: "But it has 2."."""
    return str(n) if n else pgettext("hits", "none")


def only(unit: Unit, n: int, rules: Rules) -> str:
    return _("only {amount}").format(amount=unit(n, rules)) if n else unit(0, rules)


def at_most(unit: Unit, n: int, rules: Rules) -> str:
    return _("at most {amount}").format(amount=unit(n, rules)) if n else unit(0, rules)


def at_least(unit: Unit, n: int, rules: Rules) -> str:
    return _("at least {amount}").format(amount=unit(n, rules))


def counting(step: Step, unit: Unit, n: int) -> str:
    """The step's row, or else the secret, has n of this unit."""
    rules = step.clues.rules
    who = _("row {row}").format(row=step.rows[0]) if step.rows else _("the secret")
    if not step.exceeded:
        amount = only(unit, n, rules) if step.ceiling and len(step.counted) < n else unit(n, rules)
        return made_up(_("{who} has {amount}").format(who=who, amount=amount), n, step)
    if step.ceiling:
        would, has = at_least(unit, len(step.counted), rules), only(bare, n, rules)
    else:
        would, has = at_most(unit, len(step.left), rules), bare(n, rules)
    return broken(who, would, because(step.counted, step), has)


def made_up(seen: str, n: int, step: Step) -> str:
    """We have `seen` the number n. Which pegs make it up, and what follows?"""
    known = pegs(step.counted) if step.ceiling else because(step.counted, step)
    if not known:
        message = "{seen}"
    elif not step.ceiling:
        message = _("{seen}, but {known}")
    else:
        message = "{seen}: {known}" if len(step.counted) == n else _("{seen}, including {known}")
    said = [sentence(message.format(seen=seen, known=known)), so(step.stated)]
    if not step.ceiling and len(step.left) > n:
        said.insert(1, without(step))
    return " ".join(said)


def without(step: Step) -> str:
    """With repeats, more is left than is needed, but not enough to do without any stated peg."""
    needed = [fact for fact in step.stated if fact.true]
    most = max(
        sum(left.symbol != fact.symbol or left.n < fact.n for left in step.left) for fact in needed
    )
    message = _("Without {pegs} there would be at most {n}.")
    message = message if most else _("Without {pegs} there would be none.")
    return message.format(pegs=one_of(pegs([fact]) for fact in needed), n=most)


def broken(who: str, would: str, known: str, has: str) -> str:
    """A contradiction: the number that there would be, beside the one that there is."""
    if known:
        message = _("Then {who} would have {would}, as {known}. But it has {has}.")
    else:
        message = _("Then {who} would have {would}. But it has {has}.")
    return message.format(who=who, would=would, known=known, has=has)


def because(facts: Sequence[Fact], step: Step) -> str:
    """The premises behind these facts. Of a row, it names each peg that cannot be exact."""
    plain, struck, blocked = [], [], []
    for fact in facts:
        reason = reason_for(fact, step)
        if fact.true or reason.place is None:
            plain.append(reason)
        elif not reason.true:
            struck.append(fact)
        else:
            taken = reason.place == fact.place
            elsewhere = _("its {peg} belongs in {place}")
            message = _("its {peg} stands where {other} belongs") if taken else elsewhere
            blocked.append(
                message.format(
                    peg=_pegs_of_row([fact], step),
                    other=the(name(reason.symbol, fact.rules)),
                    place=places([reason.place]),
                )
            )
    if struck:
        message = ngettext("its {pegs} is struck", "its {pegs} are struck", len(struck))
        blocked.insert(0, message.format(pegs=_pegs_of_row(struck, step)))
    return clause(list(dict.fromkeys(plain)), more=blocked)


def _pegs_of_row(cells: Sequence[Fact], step: Step) -> str:
    """Their symbols, and their places too if a row has one of them twice."""
    if any(row.guess.count(cell.symbol) > 1 for row in step.cited for cell in cells):
        return pegs(cells, article=False)
    return the_all([name(cell.symbol, cell.rules) for cell in cells], needed=False)


def reason_for(fact: Fact, step: Step) -> Fact:
    """The premise from which a counted fact follows. If there is a choice, a cold symbol."""
    bits = numbering(fact.rules)
    reasons = (it for it in step.premises if bits.implied(bits.bit(it)) & bits.bit(fact))
    return min(reasons, key=lambda it: (it.true != fact.true, it.place is not None))
