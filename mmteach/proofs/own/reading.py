"""From a claim as someone typed it, in either language, to the claim itself.

The words are first made plain: "Die 4 steht nicht auf Platz 2" becomes "4 is not place 2". Then
one pattern after another takes a clause off the front.
"""

import re
from collections.abc import Iterator
from reprlib import repr as short_repr

from mmteach._base.errors import InputError, RulesError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.typed import folded, plain, quoted
from mmteach.game.rules import Rules
from mmteach.game.spelling import read_code, read_symbols, times
from mmteach.game.words import name, noun
from mmteach.proofs.facts import Fact, at_least, cell
from mmteach.proofs.own.claims import (
    Claim,
    Group,
    alike,
    hot_among,
    if_then,
    not_all,
    not_code,
    somewhere,
)

LONGEST = 1000
LARGEST_GROUP = 10

# A plain word, then the words that mean the same.
_WORDS = """
is are occurs occur ist sind steht stehen kommt kommen
and und ,
or oder
not nicht
hot heiß
cold kalt
alike gleich
both beide beides
all alles
the der die den
places Platz Plätzen Plätze
of von
least mindestens
most höchstens
exactly genau
code secret Geheimcode
times mal
one eine einer eins
two zwei
three drei
four vier
five fünf
"""
_PLAIN = {word: line.split()[0] for line in folded(_WORDS).splitlines() for word in line.split()}
_PLAIN |= {"once": "one times", "einmal": "one times", "twice": "two times", "zweimal": "two times"}
_PLAIN |= {"dreimal": "three times", "viermal": "four times", "fuenfmal": "five times"}
_PLAIN |= dict.fromkeys(["in", "at", "each", "auf", "vor", "je"], "")
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}

_N = rf"\d\d?|{'|'.join(_NUMBERS)}"
_SYMBOLS = r"(?P<symbols>\S+(?: (?:and|also) \S+)*)"
_BOUND = "(?P<bound>least|most|exactly)"
_STARTS_A_CLAUSE = r"(?! (?:is|not|of|places?)\b)"
_IS_IN = rf"{_SYMBOLS}(?: is)?(?P<no> not)?"
_CLAUSES = {
    "codes": r"code is not (?P<codes>\S+(?: or \S+)*)",
    "code": r"code is (?P<code>\S+)",
    "among": rf"(?:{_BOUND} )?(?P<n>{_N}) of {_SYMBOLS} is (?P<state>hot|cold)",
    "alike": r"(?P<symbols>\S+ (?:and|also) \S+) is (?:alike|both hot or both cold)",
    "state": rf"{_SYMBOLS} is (?:both |all )?(?P<no>not )?(?P<state>hot|cold)",
    "count": rf"{_SYMBOLS} is {_BOUND} (?P<n>{_N}) times",
    "some place": rf"{_IS_IN} places? (?P<places>\d\d?(?: and \d\d?)*(?: or \d\d?)+)",
    "place": rf"{_IS_IN} place (?P<places>\d\d?)",
    "places": rf"{_IS_IN} places (?P<places>\d\d?(?: and \d\d?\b{_STARTS_A_CLAUSE})*)",
}


def read_claims(value: object, rules: Rules) -> tuple[Claim, ...]:
    """The claims in a text, a fact or a list of them, each once."""
    items = value if isinstance(value, list | tuple) else [value]
    claims = dict.fromkeys(claim for item in items for claim in _read(item, rules))
    if not claims:
        raise UnreadableError(_("A line needs a claim. {examples}").format(examples=_such(rules)))
    return tuple(claims)


def _read(item: object, rules: Rules) -> Iterator[Claim]:
    if isinstance(item, Fact | Group):
        for fact in item.facts if isinstance(item, Group) else [item]:
            _require_of_game(fact, rules)
        yield item
    elif isinstance(item, str) and len(item) <= LONGEST:
        for part in filter(str.strip, item.split(";")):
            yield from _read_text(part, rules)
    else:
        raise _unreadable(short_repr(item), rules)


def _read_text(text: str, rules: Rules) -> list[Claim]:
    if found := re.fullmatch(r"(?is)\s*(?:if|aus) (.+?),? (?:then|folgt) (.+)", text):
        match [_read_text(re.sub("[„“]", "", part), rules) for part in found.groups()]:
            case [[Fact() as given], [Fact() as result]] if given != result.opposite:
                return [if_then(given, result)]
        raise _unreadable(text, rules)
    spaced = re.sub(r":(?=\s)|-(?=mal\b)|(?<=\w)[.!]\s*$", " ", plain(text)).replace(",", " , ")
    words = " ".join(filter(None, (_PLAIN.get(folded(word), word) for word in spaced.split())))
    # ", and" and "and the" end a list of places, so they get a word of their own.
    words = re.sub(r"\bthe ", "", re.sub(r"\band (and|the)\b", "also", words))
    rest, denied = re.subn("^not (both|all) ", "", words)
    claims: list[Claim] = []
    while rest:
        for kind, pattern in _CLAUSES.items():
            if found := re.match(f"{pattern}(?: and | also |$)", rest):
                claims += _clause(kind, found.groupdict(), rules)
                rest = rest[found.end() :]
                break
        else:
            raise _unreadable(text, rules)
    facts = tuple(dict.fromkeys(claim for claim in claims if isinstance(claim, Fact)))
    if not claims or (denied and len(facts) < len(set(claims))):
        raise _unreadable(text, rules)
    return [not_all(facts)] if denied else claims


def _clause(kind: str, parts: dict[str, str], rules: Rules) -> list[Claim]:
    if kind == "codes":
        return [not_code(rules, read_code(code, rules)) for code in parts["codes"].split(" or ")]
    if kind == "code":
        return [cell(rules, it, place) for place, it in enumerate(read_code(parts["code"], rules))]
    symbols = [_symbol(word, rules) for word in parts["symbols"].split()[::2]]
    if twice := next((symbol for symbol in symbols if symbols.count(symbol) > 1), None):
        raise RulesError(_("The claim names {symbol} twice.").format(symbol=name(twice, rules)))
    true = not parts.get("no")
    if kind == "alike":
        return [alike(rules, *symbols)]
    if kind == "state":
        return [at_least(rules, it, 1, (parts["state"] == "hot") == true) for it in symbols]
    if kind == "among":
        return _among(symbols, parts, rules)
    if kind == "count":
        return [
            fact for it in symbols for fact in _how_often(rules, it, *_bounds(parts, rules.most))
        ]
    places = sorted({_place(int(number), rules) for number in re.findall(r"\d+", parts["places"])})
    if kind == "some place" and true and len(places) > 1:
        return [somewhere(rules, symbol, places) for symbol in symbols]
    return [cell(rules, symbol, place, true) for symbol in symbols for place in places]


def _bounds(parts: dict[str, str], top: int) -> tuple[int, int]:
    n = _NUMBERS.get(parts["n"]) or int(parts["n"])
    return 0 if parts["bound"] == "most" else n, max(top, n) if parts["bound"] == "least" else n


def _among(symbols: list[str], parts: dict[str, str], rules: Rules) -> list[Claim]:
    size = len(symbols)
    least, most = _bounds(parts, size)
    if parts["state"] == "cold":
        least, most = size - most, size - least
    if size > LARGEST_GROUP:
        message = _("A claim can count up to {n} {nouns}.")
        raise RulesError(message.format(n=LARGEST_GROUP, nouns=noun(rules, 2)))
    if least < 0 or most > size or (least, most) == (0, size):
        raise RulesError(_("That number makes no sense for a group of {n}.").format(n=size))
    if least == size or most == 0:
        return [at_least(rules, symbol, 1, most > 0) for symbol in symbols]
    return [hot_among(rules, symbols, least, most)]


def _how_often(rules: Rules, symbol: str, least: int, most: int) -> list[Fact]:
    """The facts which say that a symbol occurs `least` to `most` times."""
    facts = [at_least(rules, symbol, least)] if least else []
    if most < rules.most:
        facts.append(at_least(rules, symbol, most + 1, False))
    if least > rules.most or not facts:
        raise _settled_by_rules(rules)
    return facts


def _symbol(word: str, rules: Rules) -> str:
    symbol = read_symbols(word, rules)
    if len(symbol) != 1:
        message = _("{text} is not one {noun}. Put a comma between them.")
        raise UnreadableError(message.format(text=quoted(word), noun=noun(rules)))
    return symbol


def _place(number: int, rules: Rules) -> int:
    if not 1 <= number <= rules.length:
        message = _("There is no place {place}. The places are 1 to {last}.")
        raise RulesError(message.format(place=number, last=rules.length))
    return number - 1


def _require_of_game(fact: Fact, rules: Rules) -> None:
    if fact.rules != rules:
        message = _("{text} is a fact about a game with other rules.")
        raise RulesError(message.format(text=quoted(str(fact))))
    if fact.n > rules.most:
        raise _settled_by_rules(rules)


def _settled_by_rules(rules: Rules) -> InputError:
    message = _("The rules settle that: a {noun} occurs at most {times}.")
    return RulesError(message.format(noun=noun(rules), times=times(rules.most)))


def _unreadable(text: str, rules: Rules) -> InputError:
    message = _("{text} cannot be read as a claim. {examples}")
    return UnreadableError(message.format(text=quoted(text), examples=_such(rules)))


def _such(rules: Rules) -> str:
    symbol = rules.symbols[0]
    return _("Write it like “{hot}” or “{struck}”.").format(
        hot=at_least(rules, symbol, 1), struck=cell(rules, symbol, rules.length - 1, False)
    )
