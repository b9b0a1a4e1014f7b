"""The sentences of a step: what we see, what we know, and what follows."""

from mmteach._base.i18n import _, all_of, ngettext
from mmteach.game.words import name, noun, pieces
from mmteach.proofs.engine.bits import numbering
from mmteach.proofs.sentences.phrases import clause, how_often, pegs, places, sentence, the
from mmteach.proofs.steps import Step


def say(step: Step) -> str:
    """The argument of a step. Of a supposition, just the opening: see `close`."""
    if step.supposed:
        return _("Suppose {fact}.").format(fact=clause([step.supposed]))
    sentences = [step.kind.sentence(step)]
    if step.stated:
        sentences.append(_conclusion(step))
    if step.clash:
        sentences.append(_breakdown(step))
    return _after_colons(" ".join(sentences))


def close(step: Step) -> str:
    """The words that end a supposition."""
    first, *others = step.stated
    ending = _("The supposition was wrong, so {facts}.").format(facts=clause([first]))
    likewise = _("In the same way, {facts}.").format(facts=clause(others))
    return _after_colons(f"{ending} {likewise}" if others else ending)


def _after_colons(words: str) -> str:
    """Some languages join a clause with a colon, and then its article takes a capital."""
    article = the("1").removesuffix("1")
    return words.replace(f": {article}", f": {article.capitalize()}")


def _conclusion(step: Step) -> str:
    if not step.clash and (short := _in_short(step)):
        return short
    short_of_pegs = step.move in ("count-the-hits", "count-the-pegs") and not step.ceiling
    if short_of_pegs and step.clues.rules.repeats:
        return _("That only works if {facts}.").format(facts=clause(step.stated))
    return _("So {facts}.").format(facts=clause(step.stated))


def _in_short(step: Step) -> str:
    """Some conclusions are one thought, however many facts they hold."""
    rules = step.clues.rules
    if step.move == "everything-hit":
        bits = numbering(rules)
        inside = bits.facts(bits.counts_in(step.cited[0].guess), rules)
        if rules.repeats:
            return _("So the secret has {pegs}, and nothing else.").format(pegs=the(pegs(inside)))
        if len(rules.symbols) > rules.length:
            message = _("So {facts}, and all other {nouns} are cold.")
            return message.format(facts=clause(inside), nouns=noun(rules, 2))
    complete = step.move == "count-the-pegs" and step.ceiling and len(step.counted) == rules.length
    if complete and any(fact.n > 1 for fact in step.stated):
        return _("So it has nothing else.")
    if step.move == "no-misplaced-peg" and not step.ceiling and len(step.stated) > 2:
        struck = {fact.symbol for fact in step.stated}
        in_order = dict.fromkeys(step.cited[0].guess)
        return ngettext(
            "So {symbols} can only be where this row has it.",
            "So {symbols} can only be where this row has them.",
            len(struck),
        ).format(symbols=the(all_of(name(it, rules) for it in in_order if it in struck)))
    return ""


def _breakdown(step: Step) -> str:
    if step.stated:
        return _("These cannot both be true.")
    if step.move in ("count-the-hits", "count-the-exact", "count-the-pegs") and not step.ceiling:
        if not step.left:
            return _("That leaves none, which is too few.")
        return _("That leaves only {pegs}, which is too few.").format(pegs=the(pegs(step.left)))
    if step.move.startswith("count-") and step.ceiling and step.counted:
        return _("That is too many.")
    return _("That is a contradiction.")


def _counting(seen: str, step: Step) -> str:
    """A number that we see, beside the pegs that make it up or cannot do so."""
    if step.ceiling and step.counted:
        message = _("{seen}, and we already have {pegs}.")
        return sentence(message.format(seen=seen, pegs=the(pegs(step.counted))))
    return _but(seen, step)


def _but(seen: str, step: Step) -> str:
    if step.premises:
        return sentence(_("{seen}, but {known}.").format(seen=seen, known=clause(step.premises)))
    return sentence(seen)


def total(step: Step) -> str:
    n = step.cited[0].feedback.total
    if step.ceiling and not step.counted:
        seen = _("row {row} has a total of only {n}")
    else:
        seen = _("row {row} has a total of {n}")
    return _counting(seen.format(row=step.rows[0], n=n), step)


def outright(step: Step) -> str:
    """Rows that settle something by themselves need a premise only to contradict it."""
    row, n = step.rows[0], step.cited[0].feedback.total
    if step.move == "no-exact-peg":
        seen = _("nothing in row {row} is in its right place")
    else:
        seen = _("row {row} has the full total of {n}") if n else _("row {row} has a total of {n}")
    return _but(seen.format(row=row, n=n), step)


def no_misplaced(step: Step) -> str:
    rules = step.clues.rules
    bulls = rules.pegs == "bulls-cows"
    seen = _("every hit in row {row} is a bull") if bulls else _("every hit in row {row} is exact")
    seen = seen.format(row=step.rows[0])
    facts = (*step.counted, *(fact.opposite for fact in step.left))
    if step.ceiling and all(fact.place is not None for fact in facts):
        not_here, there = sorted(facts, key=lambda fact: fact.true)
        stray = _("With {there}, the row's peg in {here} would be misplaced unless it is exact.")
        if bulls:
            stray = _(
                "With {there}, the row's {noun} in {here} would be a cow unless it is a bull."
            )
        here = places([not_here.place or 0])
        stray = stray.format(there=pegs([there]), here=here, noun=noun(rules))
        known = _("But {known}.") if step.clash else _("We know that {known}.")
        return f"{sentence(seen)} {stray} {known.format(known=clause(step.premises))}"
    if step.premises and not step.clash and all(fact.true for fact in step.premises):
        return sentence(_("{seen}, and {known}.").format(seen=seen, known=clause(step.premises)))
    return _but(seen, step)


def length(step: Step) -> str:
    n = step.clues.rules.length
    if step.ceiling:
        seen = _("the secret has {n} {pieces}")
    elif step.premises:
        seen = _("the secret needs {n} {pieces}")
    else:
        seen = _("the secret must be filled from the few {pieces} that the rules allow")
    return _counting(seen.format(n=n, pieces=pieces(step.clues.rules, n)), step)


def exact(step: Step) -> str:
    n = step.cited[0].feedback.exact
    if step.clues.rules.pegs == "bulls-cows":
        seen = ngettext("row {row} has {n} bull", "row {row} has {n} bulls", n)
    else:
        seen = ngettext("row {row} has {n} exact peg", "row {row} has {n} exact pegs", n)
    return _counting(seen.format(row=step.rows[0], n=n), step)


def last_free_cell(step: Step) -> str:
    return _place_needs_symbol(step) if step.ceiling else _symbol_needs_place(step)


def _place_needs_symbol(step: Step) -> str:
    rules, fact = step.clues.rules, (*step.stated, *step.counted)[0]
    if step.clash:
        message = _("No {noun} is left for {place}.")
    else:
        message = _("In {place} every {noun} but {symbol} is ruled out.")
    symbol = the(name(fact.symbol, rules))
    return message.format(noun=noun(rules), symbol=symbol, place=places([fact.place or 0]))


def _symbol_needs_place(step: Step) -> str:
    free = _free(step, step.counted[0].symbol)
    needed = the(pegs([fact for fact in step.counted if fact.place is None]))
    if not free:
        message = _("We must place {pegs}, but no place is free for it.")
    elif len(free) == step.clues.rules.length:
        message = _("We must place {pegs}, and that takes every place.")
    else:
        message = ngettext(
            "We must place {pegs}, and only {places} is still free for it.",
            "We must place {pegs}, and only {places} are still free for it.",
            len(free),
        )
    return message.format(pegs=needed, places=places(free))


def free_cells(step: Step) -> str:
    rules = step.clues.rules
    symbols = [fact.symbol for fact in step.stated]
    free = {the(name(symbol, rules)): _free(step, symbol) for symbol in symbols}
    (symbol, first), *others = sorted(free.items(), key=lambda item: len(item[1]))
    if not first:
        return _("No place is free for {symbol}.").format(symbol=symbol)
    if not others:
        return ngettext(
            "Only {places} is still free for {symbol}.",
            "Only {places} are still free for {symbol}.",
            len(first),
        ).format(places=places(first), symbol=symbol)
    opening = ngettext("{n} free cell for {symbol}", "{n} free cells for {symbol}", len(first))
    counts = [opening.format(n=len(first), symbol=symbol)]
    counts += [_("{n} for {symbol}").format(n=len(it), symbol=symbol) for symbol, it in others]
    return _("The table has only {counts}.").format(counts=all_of(counts))


def _free(step: Step, symbol: str) -> list[int]:
    struck = {fact.place for fact in step.counted if fact.symbol == symbol}
    return [place for place in range(step.clues.rules.length) if place not in struck]


def one_symbol(step: Step) -> str:
    """How often a symbol may occur, against how often it is placed."""
    rules = step.clues.rules
    placed = [fact for fact in step.premises if fact.place is not None]
    limits = [fact.n - 1 for fact in step.premises if fact.place is None]
    if not step.clash and all(fact.place is None for fact in step.stated):
        return _("We know that {known}.").format(known=clause(placed))
    return _("The secret has {symbol} at most {times}, and we already have it in {places}.").format(
        symbol=the(name(placed[0].symbol, rules)),
        times=how_often(min(limits, default=rules.most)),
        places=places([fact.place or 0 for fact in placed]),
    )
