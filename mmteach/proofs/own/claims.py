"""What a line can claim: single facts, and how many of a group of facts hold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from mmteach._base.i18n import _, all_of, ngettext, one_of
from mmteach.game.rules import Rules
from mmteach.game.spelling import Spelled
from mmteach.game.words import name
from mmteach.proofs.facts import Fact, at_least, cell
from mmteach.proofs.sentences.phrases import clause

Case = tuple[Fact, ...]
"""Facts that hold together: 4 is hot and 5 is cold."""


@dataclass(frozen=True, repr=False)
class Group:
    """At `least` and at `most` so many of the `facts` hold. The functions below make one."""

    facts: tuple[Fact, ...]
    least: int
    most: int

    def holds(self, code: Spelled) -> bool:
        return self.least <= sum(fact.holds(code) for fact in self.facts) <= self.most

    @property
    def strikes_a_case(self) -> bool:
        """Does it just say that the facts are not all true?"""
        return (self.least, self.most) == (0, len(self.facts) - 1)

    @property
    def struck_code(self) -> str:
        """The 1476 of "the code is not 1476"; for any other group, nothing."""
        placed = {fact.place: fact.symbol for fact in self.facts if fact.true}
        places = range(self.facts[0].rules.length)
        if self.strikes_a_case and len(self.facts) == len(places) and set(placed) == set(places):
            return "".join(placed[place] for place in places)
        return ""

    def __str__(self) -> str:
        if self.struck_code:
            return in_words([self])
        if self.strikes_a_case:
            message = _("not both: {facts}") if len(self.facts) == 2 else _("not all: {facts}")
            return message.format(facts=all_of(self.facts))
        names = [name(fact.symbol, fact.rules) for fact in self.facts]
        places = [fact.place + 1 for fact in self.facts if fact.place is not None]
        if places:
            message = _("{symbol} is in place {place}")
            return message.format(symbol=names[0], place=one_of(places))
        if not all(fact.true for fact in self.facts):
            return _("{symbols} are alike").format(symbols=all_of(names))
        n = self.least or self.most
        if self.least == self.most:
            message = ngettext("{n} of {symbols} is hot", "{n} of {symbols} are hot", n)
        elif self.least:
            message = ngettext(
                "at least {n} of {symbols} is hot", "at least {n} of {symbols} are hot", n
            )
        else:
            message = ngettext(
                "at most {n} of {symbols} is hot", "at most {n} of {symbols} are hot", n
            )
        return message.format(n=number_word(n), symbols=all_of(names))

    def __repr__(self) -> str:
        return f"<{self}>"


class IfThen(Group):
    """An if-then sentence says that the two `facts` of a counterexample are not both true."""

    def __str__(self) -> str:
        given, denied = self.facts
        return _("if {given}, then {result}").format(given=given, result=denied.opposite)


Claim = Fact | Group


def if_then(given: Fact, result: Fact) -> IfThen:
    return IfThen((given, result.opposite), 0, 1)


def alike(rules: Rules, one: str, other: str) -> Group:
    """Both are hot or both are cold. So either the one is hot or the other is cold, not both."""
    return Group((at_least(rules, one, 1), at_least(rules, other, 1, False)), 1, 1)


def hot_among(rules: Rules, symbols: Iterable[str], least: int, most: int) -> Group:
    return Group(tuple(at_least(rules, symbol, 1) for symbol in symbols), least, most)


def somewhere(rules: Rules, symbol: str, places: Sequence[int]) -> Group:
    return Group(tuple(cell(rules, symbol, place) for place in places), 1, len(places))


def not_all(case: Case) -> Claim:
    """What is proved once this supposition is refuted."""
    return case[0].opposite if len(case) == 1 else Group(case, 0, len(case) - 1)


def not_code(rules: Rules, code: str) -> Claim:
    return not_all(tuple(cell(rules, symbol, place) for place, symbol in enumerate(code)))


def cases_against(claim: Claim) -> Iterator[Case]:
    """The ways in which a claim could be false. To prove it is to rule out each of them."""
    if isinstance(claim, Fact):
        yield (claim.opposite,)
    else:
        yield from combinations(claim.facts, claim.most + 1)
        opposites = [fact.opposite for fact in claim.facts]
        yield from combinations(opposites, len(opposites) - claim.least + 1)


def in_words(claims: Sequence[Claim]) -> str:
    """One clause: "4 is hot and 5 is cold", or "the code is not 1476 or 1647"."""
    facts = [claim for claim in claims if isinstance(claim, Fact)]
    groups = [claim for claim in claims if isinstance(claim, Group)]
    codes = [group.struck_code for group in groups if group.struck_code]
    parts = [clause(facts)] if facts else []
    parts += [str(group) for group in groups if not group.struck_code]
    if codes:
        parts.append(_("the code is not {codes}").format(codes=one_of(codes)))
    return "; ".join(parts)


def number_word(n: int) -> str:
    """In letters, since "2 of 1, 2 and 3" is hard to read."""
    words = {1: _("one"), 2: _("two"), 3: _("three"), 4: _("four"), 5: _("five")}
    return words.get(n, str(n))


def stored(claim: Claim) -> list[Any]:
    """The claim as JSON, the same in every language."""
    if isinstance(claim, Fact):
        return [claim.symbol, claim.place, claim.n, claim.true]
    return [list(map(stored, claim.facts)), claim.least, claim.most]


def from_stored(saved: object, rules: Rules) -> Claim:
    match saved:
        case [list(facts), int(least), int(most)] if 0 <= least <= most <= len(facts):
            return Group(tuple(_stored_fact(fact, rules) for fact in facts), least, most)
    return _stored_fact(saved, rules)


def _stored_fact(saved: Any, rules: Rules) -> Fact:
    symbol, place, n, true = saved
    return at_least(rules, symbol, n, true) if place is None else cell(rules, symbol, place, true)
