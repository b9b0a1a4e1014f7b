"""Several facts in one breath: "1 and 4 are hot, and 5 is cold"."""

from collections.abc import Iterable, Iterator, Sequence

from mmteach.deduce.facts import Fact
from mmteach.game.rules import Rules
from mmteach.game.spelling import times
from mmteach.game.words import name
from mmteach.i18n import _, all_of, ngettext, one_of, pgettext


def clause(facts: Sequence[Fact]) -> str:
    """What is so comes first, then what is not."""
    counts = [fact for fact in facts if fact.place is None]
    cells = [fact for fact in facts if fact.place is not None]
    parts = [
        *_placed([fact for fact in cells if fact.true]),
        *_counts(counts),
        *_struck([fact for fact in cells if not fact.true]),
    ]
    if len(parts) < 2 or len(parts) == len(facts):
        return all_of(parts)
    return _("{clauses}, and {last}").format(clauses=", ".join(parts[:-1]), last=parts[-1])


def pegs(facts: Sequence[Fact]) -> str:
    """Facts as the pegs they stand for: "1 and 4", "red twice", "a second red", "4 in place 2"."""
    named = []
    for symbol, about in _by_symbol(facts).items():
        ns = sorted(fact.n for fact in about)
        if about[0].place is not None:
            named.append(_in_places(symbol, about))
        elif ns == [1]:
            named.append(symbol)
        elif ns[0] == 1:
            named.append(_("{symbol} {times}").format(symbol=symbol, times=times(len(ns))))
        else:
            named.extend(_another(symbol, n, about[0].rules) for n in ns)
    return all_of(named)


def places(numbers: Sequence[int]) -> str:
    """Places that count from 0, in words that count from 1: "places 1 and 3"."""
    listed = all_of(number + 1 for number in numbers)
    return ngettext("place {places}", "places {places}", len(numbers)).format(places=listed)


def _counts(facts: Sequence[Fact]) -> Iterator[str]:
    groups: dict[tuple[int, int], list[str]] = {}
    for symbol, about in _by_symbol(facts).items():
        least = max((fact.n for fact in about if fact.true), default=0)
        most = min((fact.n - 1 for fact in about if not fact.true), default=-1)
        for bounds in [(least, most)] if least == most else [(least, -1), (0, most)]:
            if bounds != (0, -1):
                groups.setdefault(bounds, []).append(symbol)
    for (least, most), symbols in sorted(groups.items(), key=lambda it: (not it[0][0], it[0])):
        message = _count_message(least, most, len(symbols))
        yield message.format(symbols=all_of(symbols), times=times(max(least, most)))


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
    """One clause, in which only the first symbol needs the verb."""
    if groups := list(_by_symbol(facts).items()):
        (symbol, about), *others = groups
        first = _("{symbol} is in {places}").format(symbol=symbol, places=places(_places(about)))
        yield all_of([first, *(_in_places(*other) for other in others)])


def _struck(facts: Sequence[Fact]) -> Iterator[str]:
    said = []
    for symbol, about in _by_symbol(facts).items():
        message = (
            _("{symbol} not in place {place}") if said else _("{symbol} is not in place {place}")
        )
        said.append(message.format(symbol=symbol, place=one_of(n + 1 for n in _places(about))))
    if said:
        yield all_of(said)


def _in_places(symbol: str, facts: Sequence[Fact]) -> str:
    return _("{symbol} in {places}").format(symbol=symbol, places=places(_places(facts)))


def _another(symbol: str, n: int, rules: Rules) -> str:
    """One message for each look, because a language may give the three different genders."""
    nth = {2: _("second"), 3: _("third"), 4: _("fourth")}.get(n, _("{n}th").format(n=n))
    if rules.look == "colours":
        message = pgettext("colour", "a {nth} {symbol}")
    elif rules.look == "pictures":
        message = pgettext("picture", "a {nth} {symbol}")
    else:
        message = pgettext("digit", "a {nth} {symbol}")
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
