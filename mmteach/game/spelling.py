"""From a code as someone typed or passed it to the code itself."""

import re
from collections.abc import Sequence
from numbers import Integral

import numpy as np

from mmteach._base.errors import AmbiguousError, InputError, RulesError, UnreadableError
from mmteach._base.i18n import _, all_of, get_language, ngettext, one_of
from mmteach._base.typed import folded, plain, quoted
from mmteach.game.looks import BLANK, CALLED, COLOURS, MEANING, PICTURES
from mmteach.game.rules import Rules
from mmteach.game.words import name, noun

Spelled = str | int | Sequence[str | int]

SEPARATORS = ",;:|/.-=\"'`*()[]{}"
_LONGEST = 1000
_ANY_GAME = Rules(1, "123456789ABCDEFG" + BLANK, look="colours")


def read_code(value: Spelled, rules: Rules) -> str:
    """A code that could be the secret.

    >>> read_code("red, Grün, 🔵, ye", mm.CLASSIC)
    '1234'
    """
    return _read(value, rules, rules.most)


def read_guess(value: Spelled, rules: Rules) -> str:
    """A code that may be played."""
    return _read(value, rules, rules.length if rules.free_guesses else rules.most)


def _read(value: Spelled, rules: Rules, most: int) -> str:
    clean = type(value) is str and len(value) == rules.length and not value.strip(rules.symbols)
    code = str(value) if clean else read_symbols(value, rules)
    if clean and (most == rules.length or len(set(code)) == rules.length):
        return code
    return _legal(code, rules, most)


def read_symbols(value: Spelled, rules: Rules | None = None) -> str:
    """The symbols that `value` spells, however many.

    Without rules, any letter or digit is a symbol, and colours have their usual numbers.
    """
    if rules and isinstance(value, str) and not value.strip(rules.symbols):
        is_name = len(value) != rules.length and MEANING.get(value.lower()) in palette(rules)
        if not is_name:
            return value
    if isinstance(value, list | tuple | range | np.ndarray):
        items = np.atleast_1d(value) if isinstance(value, np.ndarray) else value
        return _from_items([_text(item) for item in items[: _LONGEST + 1]], rules)
    text = _text(value)
    pieces = [found[0] for found in find_pieces(plain(text), rules)]
    spelled = _spell(pieces, rules) if rules else _spell_without_rules(pieces)
    if len(set(map(len, spelled))) > 1 and not re.fullmatch(r"\d{1,3}([,.\s]\d{3})+", text):
        message = _(
            "It is not clear where the pegs of {text} begin and end. "
            "Put a space between all of them, or between none."
        )
        raise AmbiguousError(message.format(text=quoted(text)))
    return "".join(spelled)


def find_pieces(text: str, rules: Rules | None) -> list[re.Match[str]]:
    """What stands between the separators. A symbol of the game never separates."""
    signs = "".join(sign for sign in SEPARATORS if not rules or sign not in rules.symbols)
    pieces = re.finditer(rf"[^\s{re.escape(signs)}]+", text)
    return [piece for piece in pieces if piece[0].lower() not in ("and", "und")]


def is_one_peg(piece: str, rules: Rules) -> bool:
    """Does this look like a single peg rather than a whole code?"""
    if len(piece) == 1 or folded(piece) in MEANING:
        return True
    return any(_starting_with(piece, rules, language) for language in CALLED)


def _text(value: object) -> str:
    if isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 0:
        value = str(min(int(value), 10**_LONGEST))
    if not isinstance(value, str):
        message = _(
            'Give a code as a text like "1234" or as a list like [1, 2, 3, 4], not {value}.'
        )
        shown = repr(value) if isinstance(value, float | None) else type(value).__name__
        negative = isinstance(value, Integral) and int(value) < 0
        raise UnreadableError(message.format(value=_("a negative number") if negative else shown))
    if len(value) > _LONGEST:
        raise _too_long()
    # A spreadsheet may write 1234 as 1.234E+03 or as 1234.0.
    power = re.fullmatch(r"([1-9])[.,](\d+)[eE]\+(\d\d)", value.strip())
    if power and len(power[2]) == int(power[3]):
        return power[1] + power[2]
    return re.sub(r"^(\d\d+)[.,]0{1,2}$", r"\1", value.strip())


def _too_long() -> InputError:
    return UnreadableError(_("This is far too long for a code. Give one symbol for each place."))


def _from_items(items: list[str], rules: Rules | None) -> str:
    if len(items) > _LONGEST:
        raise _too_long()
    pieces = [item if rules and item in rules.symbols else plain(item) for item in items]
    spelled = _spell(pieces, rules) if rules else _spell_without_rules(pieces)
    for item, symbols in zip(items, spelled, strict=True):
        if len(symbols) != 1:
            message = _("Each entry of a code is one peg, and {text} is not.")
            raise UnreadableError(message.format(text=quoted(item)))
    return "".join(spelled)


def _spell_without_rules(pieces: list[str]) -> list[str]:
    """Names count only if all pieces are names, for "star" and "pink" may be words in a game."""
    named = palette(_ANY_GAME)
    words = pieces if len(pieces) > 1 else [letter for piece in pieces for letter in piece]
    if all(MEANING.get(folded(word)) in named for word in words):
        return [named[MEANING[folded(word)]] for word in words]
    for piece in pieces:
        if len(piece) > 1 and len(pieces) > 1 and piece.isalpha():
            raise _unknown(piece, _ANY_GAME)
    return pieces


def _spell(pieces: list[str], rules: Rules) -> list[str]:
    """The symbols for each piece. The initials in one code all belong to one language.

    The language of the names beside them is tried first, then the one that is spoken.
    """
    words = set(map(folded, pieces))
    languages = sorted(
        CALLED,
        key=lambda language: (
            -len(words & {*CALLED[language].values()}),
            language != get_language(),
        ),
    )
    refusals = []
    for language in languages:
        try:
            meanings = [_meanings(piece, rules, language, len(pieces) == 1) for piece in pieces]
        except InputError as refusal:
            refusals.append(refusal)
        else:
            return ["".join(_one_meaning(*peg, rules) for peg in pegs) for pegs in meanings]
    raise refusals[0]


def _meanings(piece: str, rules: Rules, language: str, alone: bool) -> list[tuple[str, str]]:
    """Each peg in a piece: how it is written, and the symbols that it could mean."""
    if symbol := palette(rules).get(MEANING.get(folded(piece), "")):
        return [(piece, symbol)]
    if not alone and len(piece) > 1 and (symbols := _starting_with(piece, rules, language)):
        return [(piece, symbols)]
    for pegs in (re.findall("[A-ZÄÖÜ][a-zäöüß]*|.", piece), list(piece)):  # "RGrGeB", "rgby"
        found = [(peg, _could_mean(peg, rules, language)) for peg in pegs]
        if all(symbols for _peg, symbols in found):
            return found
    unknown = [peg for peg, symbols in found if not symbols]
    is_word = len(piece) > 1 and piece.isalpha() and (not alone or len(unknown) > 1)
    raise _unknown(piece if is_word or folded(piece) in MEANING else unknown[0], rules, piece)


def _could_mean(peg: str, rules: Rules, language: str) -> str:
    if len(peg) == 1:
        for written in (peg, peg.swapcase()):
            if len(written) == 1 and written in rules.symbols:
                return written
    named = palette(rules).get(MEANING.get(folded(peg), ""))
    return named or _starting_with(peg, rules, language)


def _starting_with(start: str, rules: Rules, language: str) -> str:
    if not start.isalpha() or folded(start) in MEANING:
        return ""
    return "".join(
        symbol
        for look, symbol in palette(rules).items()
        if symbol != BLANK and CALLED[language][look].startswith(folded(start))
    )


def _one_meaning(peg: str, symbols: str, rules: Rules) -> str:
    if len(symbols) > 1:
        choices = [_(look) for look, symbol in palette(rules).items() if symbol in symbols]
        message = _("{text} could mean {choices}. Write more of the name, or use the digits.")
        raise AmbiguousError(message.format(text=quoted(peg), choices=one_of(choices)))
    return symbols


def palette(rules: Rules) -> dict[str, str]:
    """The symbol for each English name that this game knows."""
    symbols = rules.symbols.replace(BLANK, "")
    usually_colours = rules.look == "digits" and "12345678".startswith(symbols)
    looks = rules.colours if rules.look == "colours" or usually_colours else []
    named = dict(zip(PICTURES if rules.look == "pictures" else looks, symbols, strict=False))
    return named | ({"blank": BLANK} if BLANK in rules.symbols else {})


def _unknown(peg: str, rules: Rules, within: str = "") -> InputError:
    known = [name(symbol, rules) for symbol in rules.symbols]
    if rules is _ANY_GAME:
        known = [_(colour) for colour in COLOURS]
    elif rules.look != "digits" and peg.isdigit():
        known = list(rules.symbols)
    if within in ("", peg):
        message = _("{text} is not part of this game. It has {symbols}.")
    else:
        message = _("{code} has {text} in it, which is not part of this game. It has {symbols}.")
    readable = (len(peg) == 1 and peg.isalnum()) or folded(peg) in MEANING
    return (RulesError if readable else UnreadableError)(
        message.format(code=quoted(within), text=quoted(peg), symbols=all_of(known))
    )


def _legal(code: str, rules: Rules, most: int) -> str:
    if len(code) != rules.length:
        raise _wrong_length(code, rules)
    symbol = max(code, key=code.count)
    if code.count(symbol) > most:
        message = _(
            "{code} has the {noun} {symbol} {times}; in this game each {noun} may appear {allowed}."
        )
        raise RulesError(
            message.format(
                code=code,
                noun=noun(rules),
                symbol=name(symbol, rules),
                times=times(code.count(symbol)),
                allowed=times(most),
            )
        )
    return code


def _wrong_length(code: str, rules: Rules) -> InputError:
    if not code:
        message = _("The code is empty. Give one {noun} for each place.")
        return UnreadableError(message.format(noun=noun(rules)))
    message = ngettext(
        "{code} fills {n} place, but this game has {length}.",
        "{code} fills {n} places, but this game has {length}.",
        len(code),
    ).format(code=code[:40], n=len(code), length=rules.length)
    padded = code.rjust(rules.length, "0")
    allowed = "0" in rules.symbols and (rules.free_guesses or padded.count("0") <= rules.most)
    if allowed and code.isdigit() and padded[0] != code[0]:
        lost = _(
            "A leading zero may be lost: spreadsheets and Python numbers drop it. "
            'If you mean {code}, write it as text: "{code}".'
        )
        return RulesError(f"{message} {lost.format(code=padded)}")
    return RulesError(message)


def times(n: int) -> str:
    return {1: _("once"), 2: _("twice")}.get(n, _("{n} times").format(n=n))
