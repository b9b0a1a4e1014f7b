"""The sentences of a step: what we see, what we know, and what follows."""

from collections.abc import Callable

from mmteach.deduce.bits import numbering
from mmteach.deduce.phrases import clause, pegs, places
from mmteach.deduce.steps import Step
from mmteach.game.clues import Row
from mmteach.game.spelling import times
from mmteach.game.words import name, noun
from mmteach.i18n import _, ngettext


def say(step: Step) -> str:
    """The argument of a step. Of a supposition, just the opening: see `close`."""
    if step.supposed:
        return _("Suppose {fact}.").format(fact=step.supposed)
    sentences = [_REASONS[step.move](step)]
    if step.stated:
        sentences.append(_conclusion(step))
    if step.clash:
        sentences.append(_breakdown(step))
    return " ".join(sentences)


def close(step: Step) -> str:
    """The sentence that ends a supposition."""
    return _("The supposition was wrong, so {facts}.").format(facts=clause(step.stated))


def _conclusion(step: Step) -> str:
    rules = step.clues.rules
    if step.move == "everything-hit" and not step.clash:
        bits = numbering(rules)
        made_of = pegs(bits.facts(bits.counts_in(_row(step).guess), rules))
        return _("So the secret is made of {pegs}, and of nothing else.").format(pegs=made_of)
    complete = step.move == "count-the-pegs" and step.ceiling and len(step.counted) == rules.length
    if complete and any(fact.n > 1 for fact in step.stated):
        return _("So it has nothing else.")
    return _("So {facts}.").format(facts=clause(step.stated))


def _breakdown(step: Step) -> str:
    if step.stated:
        return _("Both at once is impossible.")
    if step.move in ("count-the-hits", "count-the-exact", "count-the-pegs", "count-the-rest"):
        return _("That is too many.") if step.ceiling else _("That leaves too few.")
    return _("That is a contradiction.")


# How what we see is joined to what we know.


def _capital(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]


def _but(seen: str, step: Step) -> str:
    if not step.premises:
        return f"{_capital(seen)}."
    return _capital(_("{seen}, but {known}.").format(seen=seen, known=clause(step.premises)))


def _knowing(seen: str, step: Step) -> str:
    if not step.premises:
        return f"{_capital(seen)}."
    message = _("{seen}. But {known}.") if step.clash else _("{seen}. We know that {known}.")
    return _capital(message.format(seen=seen, known=clause(step.premises)))


def _counting(seen: str, step: Step) -> str:
    if not (step.ceiling and step.counted):
        return _but(seen, step)
    message = _("{seen}, and we already have {pegs}.")
    return _capital(message.format(seen=seen, pegs=pegs(step.counted)))


def _row(step: Step, which: int = 0) -> Row:
    return step.clues[step.rows[which] - 1]


def _bulls(step: Step) -> bool:
    return step.clues.rules.pegs == "bulls-cows"


# Level 1: one row, or the rules.


def _total(step: Step) -> str:
    seen = _("row {row} has a total of {n}").format(row=step.rows[0], n=_row(step).feedback.total)
    return _counting(seen, step)


def _nothing_hit(step: Step) -> str:
    return _but(_("row {row} has a total of {n}").format(row=step.rows[0], n=0), step)


def _everything_hit(step: Step) -> str:
    seen = _("row {row} has the full total of {n}")
    return _but(seen.format(row=step.rows[0], n=step.clues.rules.length), step)


def _length(step: Step) -> str:
    n = step.clues.rules.length
    if step.ceiling:
        seen = ngettext("the secret has {n} peg", "the secret has {n} pegs", n).format(n=n)
    elif step.premises:
        seen = ngettext("the secret needs {n} peg", "the secret needs {n} pegs", n).format(n=n)
    else:
        seen = _("the rules allow only just enough pegs to fill the secret")
    return _counting(seen, step)


def _no_exact(step: Step) -> str:
    return _but(_("nothing in row {row} is in its right place").format(row=step.rows[0]), step)


def _exact(step: Step) -> str:
    n = _row(step).feedback.exact
    if _bulls(step):
        seen = ngettext("row {row} has {n} bull", "row {row} has {n} bulls", n)
    else:
        seen = ngettext("row {row} has {n} exact peg", "row {row} has {n} exact pegs", n)
    return _counting(seen.format(row=step.rows[0], n=n), step)


def _no_misplaced(step: Step) -> str:
    if _bulls(step):
        seen = _("every hit in row {row} is a bull")
    else:
        seen = _("every hit in row {row} is exact")
    return _knowing(seen.format(row=step.rows[0]), step)


def _last_free_cell(step: Step) -> str:
    return _place_needs_symbol(step) if step.ceiling else _symbol_needs_place(step)


def _place_needs_symbol(step: Step) -> str:
    rules, fact = step.clues.rules, (*step.stated, *step.counted)[0]
    if step.clash:
        message = _("No {noun} is left for {place}.")
    else:
        message = _("In {place} every {noun} but {symbol} is ruled out.")
    place = places([fact.place or 0])
    return message.format(noun=noun(rules), symbol=name(fact.symbol, rules), place=place)


def _symbol_needs_place(step: Step) -> str:
    rules, symbol = step.clues.rules, (*step.stated, *step.counted)[0].symbol
    struck = {fact.place for fact in step.counted}
    free = [place for place in range(rules.length) if place not in struck]
    needed = sum(fact.place is None for fact in step.counted)
    if needed == 0:
        none, some = (
            _("No place is free for {symbol}."),
            ngettext(
                "Only {places} is still free for {symbol}.",
                "Only {places} are still free for {symbol}.",
                len(free),
            ),
        )
    else:
        none, some = (
            _("We must place {pegs}, but no place is free for it."),
            ngettext(
                "We must place {pegs}, and only {places} is still free for it.",
                "We must place {pegs}, and only {places} are still free for it.",
                len(free),
            ),
        )
    counts = pegs([fact for fact in step.counted if fact.place is None])
    message = some if free else none
    return message.format(symbol=name(symbol, rules), pegs=counts, places=places(free))


def _one_symbol(step: Step) -> str:
    rules = step.clues.rules
    if all(fact.place is not None for fact in step.premises) and (
        len(step.premises) >= rules.most and rules.most < rules.length
    ):
        seen = _("each {noun} may occur at most {times}")
        return _counting(seen.format(noun=noun(rules), times=times(rules.most)), step)
    return _("We know that {known}.").format(known=clause(step.premises))


# Level 2: two rows.


def _rest(step: Step) -> str:
    """What one row leaves out, or two."""
    rules = step.clues.rules
    bits, rows = numbering(rules), [step.clues[number - 1] for number in step.rows]
    found = sum(row.feedback.total for row in rows)
    if len(rows) == 1:
        seen = _("row {first} finds {n} of the {length} pegs")
        elsewhere = _("the rest must be something that this row does not have")
    elif shared := bits.counts_in(rows[0].guess) & bits.counts_in(rows[1].guess):
        return _rest_with_overlap(step, pegs(bits.facts(shared, rules)))
    else:
        if found > rules.length:
            seen = _("rows {first} and {second} have no {noun} in common and find {n} pegs in all")
        else:
            seen = _(
                "rows {first} and {second} have no {noun} in common "
                "and together find {n} of the {length} pegs"
            )
        elsewhere = _("the rest must be something that neither row has")
    seen = seen.format(
        first=step.rows[0], second=step.rows[-1], noun=noun(rules), n=found, length=rules.length
    )
    if not step.ceiling:
        return f"{_capital(seen)}. {_but(elsewhere, step)}"
    if step.counted:
        seen = _("{seen}, and we also have {pegs}").format(seen=seen, pegs=pegs(step.counted))
    room = rules.length - found - len(step.counted)
    if room < 0:
        return f"{_capital(seen)}."
    if room == 0:
        return _capital(_("{seen}. There is no room for more.").format(seen=seen))
    return _capital(_("{seen}. There is room for only {n} more.").format(seen=seen, n=room))


def _rest_with_overlap(step: Step, shared: str) -> str:
    fields = {
        "first": step.rows[0],
        "second": step.rows[1],
        "sum": f"{_row(step).feedback.total} + {_row(step, 1).feedback.total}",
        "pegs": shared,
        "length": step.clues.rules.length,
    }
    if step.ceiling:
        seen = _(
            "rows {first} and {second} have {sum} hits among the {length} pegs of the secret, "
            "and only {pegs} can count in both"
        )
        return _knowing(seen.format_map(fields), step)
    seen = _("Rows {first} and {second} have only {sum} hits, and {pegs} would count in both.")
    elsewhere = _("the rest of the {length} pegs must be something that neither row has")
    return f"{seen.format_map(fields)} {_but(elsewhere.format_map(fields), step)}"


def _totals(step: Step) -> str:
    rules, old, new = step.clues.rules, _row(step), _row(step, 1)
    bits = numbering(rules)
    before, after = bits.counts_in(old.guess), bits.counts_in(new.guess)
    gone, come = bits.facts(before & ~after, rules), bits.facts(after & ~before, rules)
    moved = sum(a != b for a, b in zip(old.guess, new.guess, strict=True))
    if not gone and not come:
        seen = _("rows {first} and {second} have the same {nouns}, yet {change}")
    elif not gone or not come:
        seen = _(
            "rows {first} and {second} have the same {nouns} apart from {come}{gone}, and {change}"
        )
    elif len(come) == len(gone) == moved == 1:
        seen = _(
            "rows {first} and {second} differ only in that {come} replaces {gone}, and {change}"
        )
    else:
        seen = ngettext(
            "from row {first} to row {second}, {come} replaces {gone}, and {change}",
            "from row {first} to row {second}, {come} replace {gone}, and {change}",
            len(come),
        )
    seen = seen.format(
        first=step.rows[0],
        second=step.rows[1],
        nouns=noun(rules, 2),
        come=pegs(come),
        gone=pegs(gone),
        change=_change(_("the total"), old.feedback.total, new.feedback.total),
    )
    return _knowing(seen, step)


def _exacts(step: Step) -> str:
    old, new = _row(step), _row(step, 1)
    differing = [place for place, symbol in enumerate(old.guess) if symbol != new.guess[place]]
    if not differing:
        seen = _("rows {first} and {second} are the same guess, yet {change}")
    elif step.move == "swap-two-places":
        seen = _("row {second} is row {first} with {places} swapped, and {change}")
    else:
        seen = _("rows {first} and {second} differ only in {places}, and {change}")
    what = _("the number of bulls") if _bulls(step) else _("the number of exact pegs")
    seen = seen.format(
        first=step.rows[0],
        second=step.rows[1],
        places=places(differing),
        change=_change(what, old.feedback.exact, new.feedback.exact),
    )
    return _knowing(seen, step)


def _change(what: str, before: int, after: int) -> str:
    if before == after:
        message = _("{what} stays at {before}")
    elif before < after:
        message = _("{what} rises from {before} to {after}")
    else:
        message = _("{what} falls from {before} to {after}")
    return message.format(what=what, before=before, after=after)


_REASONS: dict[str, Callable[[Step], str]] = {
    "nothing-hit": _nothing_hit,
    "everything-hit": _everything_hit,
    "count-the-hits": _total,
    "count-the-pegs": _length,
    "no-exact-peg": _no_exact,
    "count-the-exact": _exact,
    "no-misplaced-peg": _no_misplaced,
    "last-free-cell": _last_free_cell,
    "count-one": _one_symbol,
    "count-the-rest": _rest,
    "swap-one": _totals,
    "compare-totals": _totals,
    "swap-two-places": _exacts,
    "compare-places": _exacts,
}
