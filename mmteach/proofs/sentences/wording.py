"""The sentences of a step on one row or on the table: what we see, and what follows."""

from mmteach._base.i18n import _, all_of, ngettext
from mmteach.game.words import name, noun
from mmteach.proofs.engine.bits import numbering
from mmteach.proofs.facts import Fact
from mmteach.proofs.sentences.counting import counting, n_exact, n_hits, n_pegs, reason_for
from mmteach.proofs.sentences.phrases import clause, how_often, pegs, places, so, the
from mmteach.proofs.steps import Step


def say(step: Step) -> str:
    """The argument of a step. Of a supposition, just the opening: see `close`."""
    said = step.kind.sentence(step)
    if not step.clash or step.supposed or not step.stated:
        return said
    first, second = step.stated
    if first.true and second.true and first.symbol == second.symbol:
        broken = _("But no {noun} occurs twice.")
    else:
        broken = _("But both cannot be true.")
    return f"{said} {broken.format(noun=noun(step.clues.rules))}"


def supposing(step: Step) -> str:
    return _("Suppose {fact}.").format(fact=clause([step.stated[0].opposite]))


def close(step: Step) -> str:
    """The words that end a supposition."""
    return _("The supposition was wrong, {so}.").format(so=clause(step.stated, so=True))


def hits(step: Step) -> str:
    return counting(step, n_hits, step.cited[0].feedback.total)


def exact(step: Step) -> str:
    return counting(step, n_exact, step.cited[0].feedback.exact)


def length(step: Step) -> str:
    return counting(step, n_pegs, step.clues.rules.length)


def everything_hit(step: Step) -> str:
    rules = step.clues.rules
    bits = numbering(rules)
    inside = bits.facts(bits.counts_in(step.cited[0].guess), rules)
    said = _("Everything in row {row} is a hit. So the secret has {pegs}, and nothing else.")
    said = said.format(row=step.rows[0], pegs=pegs(inside))
    if step.exceeded:
        return f"{said} " + _("But {known}.").format(known=clause(step.premises))
    return said


def none_misplaced(step: Step) -> str:
    rules, row = step.clues.rules, step.rows[0]
    bulls = rules.pegs == "bulls-cows"
    known = clause(step.premises)
    if step.exceeded:
        if bulls:
            broken = _("Then row {row} would have a cow, as {known}. But it has none.")
        else:
            broken = _("Then row {row} would have a misplaced peg, as {known}. But it has none.")
        return broken.format(row=row, known=known)
    seen = _("Every hit in row {row} is a bull") if bulls else _("Every hit in row {row} is exact")
    seen = seen.format(row=row)
    if not step.ceiling:
        symbols = [name(it, rules) for it in sorted({fact.symbol for fact in step.stated})]
        return ngettext(
            "{seen}. So {symbols} can only be where this row has it.",
            "{seen}. So {symbols} can only be where this row has them.",
            len(symbols),
        ).format(seen=seen, symbols=the(all_of(symbols)))
    joined = _("{seen}, and {known}") if step.premises[0].true else _("{seen}, but {known}")
    said = f"{joined.format(seen=seen, known=known)}. {so(step.stated)}"
    if all(fact.place is not None for fact in (*step.counted, *step.left)):
        missed = next(fact for fact in (*step.counted, *step.stated) if _in_row(step, fact))
        stray = _("Otherwise {peg} of that row would be a hit in the wrong place.")
        return f"{said} {stray.format(peg=pegs([missed]))}"
    return said


def _in_row(step: Step, fact: Fact) -> bool:
    return step.cited[0].guess[fact.place or 0] == fact.symbol


def last_free_cell(step: Step) -> str:
    return _place_needs_symbol(step) if step.ceiling else _symbol_needs_place(step)


def _place_needs_symbol(step: Step) -> str:
    """A column of the table, with what rules out each of the other symbols."""
    rules, last = step.clues.rules, (*step.stated, *step.counted)[0]
    reasons = [reason_for(fact, step) for fact in step.counted]
    used = [name(it.symbol, rules) for it in reasons if it.true]
    struck = [name(it.symbol, rules) for it in reasons if not it.true and it.place is not None]
    parts = [
        message.format(symbols=the(all_of(symbols)))
        for message, symbols in (
            (ngettext("{symbols} is used", "{symbols} are used", len(used)), used),
            (ngettext("{symbols} is struck", "{symbols} are struck", len(struck)), struck),
        )
        if symbols
    ]
    if len(used) + len(struck) < len(reasons):
        parts.append(_("the rest are cold"))
    if step.clash:
        message = _("Then {place} would stay empty, as {known}.")
    else:
        message = _("Only {symbol} is left for {place}, as {known}.")
    return message.format(
        symbol=the(name(last.symbol, rules)), place=places([last.place or 0]), known=all_of(parts)
    )


def _symbol_needs_place(step: Step) -> str:
    free = _free(step)
    needed = pegs([fact for fact in step.counted if fact.place is None])
    if not free:
        message = _("We must place {pegs}, but no place is free for it.")
    elif len(free) == step.clues.rules.length:
        message = _("We must place {pegs}, and that takes every place.")
    else:
        message = ngettext(
            "We must place {pegs}, but only {places} is free for it.",
            "We must place {pegs}, but only {places} are free for it.",
            len(free),
        )
    return f"{message.format(pegs=needed, places=places(free))} {so(step.stated)}".strip()


def free_cells(step: Step) -> str:
    free, symbol = _free(step), the(name(step.stated[0].symbol, step.clues.rules))
    message = ngettext(
        "Only {places} is free for {symbol}.", "Only {places} are free for {symbol}.", len(free)
    )
    message = message if free else _("No place is free for {symbol}.")
    return f"{message.format(places=places(free), symbol=symbol)} {so(step.stated)}"


def _free(step: Step) -> list[int]:
    struck = {fact.place for fact in step.counted}
    return [place for place in range(step.clues.rules.length) if place not in struck]


def one_symbol(step: Step) -> str:
    """How often a symbol may occur, against how often it is placed."""
    rules = step.clues.rules
    placed = [fact for fact in step.premises if fact.place is not None]
    most = min((fact.n - 1 for fact in step.premises if fact.place is None), default=rules.most)
    if step.exceeded:
        message = _("Then we would have {symbol} in {places}. But it occurs at most {times}.")
    elif all(fact.place is None for fact in step.stated):
        message = _("We have {symbol} in {places}.")
    else:
        message = _("The secret has {symbol} only {times}, in {places}.")
    said = message.format(
        symbol=the(name(placed[0].symbol, rules)),
        times=how_often(most),
        places=places([fact.place or 0 for fact in placed]),
    )
    return f"{said} {so(step.stated)}".strip()
