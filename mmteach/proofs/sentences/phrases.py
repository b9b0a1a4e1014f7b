"""Several facts in one breath: "1 and 4 are hot, and 5 is cold"."""

from collections.abc import Iterable, Iterator, Sequence

from mmteach._base.i18n import _, all_of, ngettext, one_of, pgettext
from mmteach.game.rules import Rules
from mmteach.game.spelling import times
from mmteach.game.words import name
from mmteach.proofs.facts import Fact


def clause(facts: Sequence[Fact], *, article: bool = False) -> str:
    """What is so comes first, then what is not."""
    counts = [fact for fact in facts if fact.place is None]
    cells = [fact for fact in facts if fact.place is not None]
    groups = [
        list(_placed([fact for fact in cells if fact.true])),
        *([part] for part in _counts(counts, article=article or bool(cells))),
        list(_struck([fact for fact in cells if not fact.true])),
    ]
    parts = [all_of(group) for group in groups if group]
    if len(parts) < 2 or len(parts) == len(facts):
        return all_of(parts)
    return _("{clauses}, and {last}").format(clauses=", ".join(parts[:-1]), last=parts[-1])


def sentence(words: str) -> str:
    """With a capital and a full stop. So the words must not start with a symbol."""
    return f"{words[0].upper()}{words[1:].removesuffix('.')}."


def the(symbols: str) -> str:
    """Among other numbers a digit needs its article: "place 1 and the 6", not "place 1 and 6"."""
    return _("the {digits}").format(digits=symbols) if symbols[:1].isdigit() else symbols


def pegs(facts: Sequence[Fact]) -> str:
    """Facts as the pegs they stand for: "1 and 4", "red twice", "a second red", "4 in place 2"."""
    named: list[str] = []
    further: list[str] = []
    groups = _by_symbol(facts)
    for symbol, about in groups.items():
        ns = sorted(fact.n for fact in about)
        if about[0].place is not None:
            named.append(_in_places(symbol, about))
        elif ns == [1]:
            named.append(symbol)
        elif ns[0] == 1:
            several = _("{symbol} ({times})") if len(groups) > 1 else _("{symbol} {times}")
            named.append(several.format(symbol=symbol, times=how_often(len(ns))))
        else:
            further.extend(_another(symbol, n, about[0].rules) for n in ns)
    return all_of(named + further)


def how_often(n: int) -> str:
    """In letters, so that the number does not run into a digit: "the 4 three times"."""
    return {3: _("three times"), 4: _("four times"), 5: _("five times")}.get(n) or times(n)


def places(numbers: Sequence[int]) -> str:
    """Places that count from 0, in words that count from 1: "places 1 and 3"."""
    listed = all_of(number + 1 for number in numbers)
    return ngettext("place {places}", "places {places}", len(numbers)).format(places=listed)


def _counts(facts: Sequence[Fact], *, article: bool) -> Iterator[str]:
    groups: dict[tuple[int, int], list[str]] = {}
    for symbol, about in _by_symbol(facts).items():
        least = max((fact.n for fact in about if fact.true), default=0)
        most = min((fact.n - 1 for fact in about if not fact.true), default=-1)
        if least == about[0].rules.length > 1:
            most = least
        for bounds in [(least, most)] if least == most else [(least, -1), (0, most)]:
            if bounds != (0, -1):
                groups.setdefault(bounds, []).append(symbol)
    for (least, most), symbols in sorted(groups.items(), key=lambda it: (not it[0][0], it[0])):
        message = _count_message(least, most, len(symbols))
        listed = the(all_of(symbols)) if article else all_of(symbols)
        yield message.format(symbols=listed, times=how_often(max(least, most)))


def _count_message(least: int, most: int, n: int) -> str:
    """For n symbols that occur `least` to `most` times; -1 stands for no upper bound."""
    if most == 0:
        return ngettext("{symbols} is cold", "{symbols} are cold", n)
    if (least, most) == (1, -1):
        return ngettext("{symbols} is hot", "{symbols} are hot", n)
    if least == most:
        return ngettext(
            "{symbols} occurs exactly {times}", "{symbols} occur exactly {times} each", n
        )
    if least:
        return ngettext(
            "{symbols} occurs at least {times}", "{symbols} occur at least {times} each", n
        )
    return ngettext("{symbols} occurs at most {times}", "{symbols} occur at most {times} each", n)


def _placed(facts: Sequence[Fact]) -> Iterator[str]:
    """Only the first symbol needs the verb."""
    for position, (symbol, about) in enumerate(_by_symbol(facts).items()):
        message = _("{symbol} in {places}") if position else _("{symbol} is in {places}")
        yield message.format(symbol=the(symbol), places=places(_places(about)))


def _struck(facts: Sequence[Fact]) -> Iterator[str]:
    for position, (symbol, about) in enumerate(_by_symbol(facts).items()):
        message = (
            _("{symbol} not in place {place}")
            if position
            else _("{symbol} is not in place {place}")
        )
        yield message.format(symbol=the(symbol), place=one_of(n + 1 for n in _places(about)))


def _in_places(symbol: str, facts: Sequence[Fact]) -> str:
    return _("{symbol} in {places}").format(symbol=the(symbol), places=places(_places(facts)))


def _another(symbol: str, n: int, rules: Rules) -> str:
    """One message for each look, because a language may give the three different genders."""
    nth = {
        2: pgettext("nth", "second"),
        3: pgettext("nth", "third"),
        4: pgettext("nth", "fourth"),
        5: pgettext("nth", "fifth"),
    }.get(n, pgettext("nth", "{n}th").format(n=n))
    if symbol.isdigit():
        message = pgettext("digit", "a {nth} {symbol}")
    elif rules.look == "pictures":
        message = pgettext("picture", "a {nth} {symbol}")
    else:
        message = pgettext("colour or letter", "a {nth} {symbol}")
    return message.format(nth=nth, symbol=symbol)


def _places(facts: Iterable[Fact]) -> list[int]:
    return sorted(fact.place for fact in facts if fact.place is not None)


def _by_symbol(facts: Iterable[Fact]) -> dict[str, list[Fact]]:
    """The facts under the names of their symbols, from left to right."""

    def position(fact: Fact) -> tuple[int, int]:
        return fact.place or 0, fact.rules.symbols.index(fact.symbol)

    groups: dict[str, list[Fact]] = {}
    for fact in sorted(facts, key=position):
        groups.setdefault(name(fact.symbol, fact.rules), []).append(fact)
    return groups
