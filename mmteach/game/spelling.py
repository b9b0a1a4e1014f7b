"""From a code as someone typed or passed it to the code itself."""

from collections.abc import Sequence

from mmteach.errors import RulesError
from mmteach.game.rules import Rules
from mmteach.game.words import name, noun
from mmteach.i18n import _, ngettext

Spelled = str | int | Sequence[str | int]


def read_symbols(value: Spelled, rules: Rules | None = None) -> str:
    """The symbols that `value` spells, however many."""
    if isinstance(value, list | tuple):
        return "".join(map(str, value))
    return str(value).replace(" ", "")


def read_code(value: Spelled, rules: Rules) -> str:
    """A code that could be the secret."""
    return _legal(read_symbols(value, rules), rules, rules.most)


def read_guess(value: Spelled, rules: Rules) -> str:
    """A code that may be played."""
    most = rules.length if rules.free_guesses else rules.most
    return _legal(read_symbols(value, rules), rules, most)


def _legal(code: str, rules: Rules, most: int) -> str:
    for symbol in code:
        if symbol not in rules.symbols:
            message = _("{code} has {symbol} in it, but this game only has {symbols}.")
            raise RulesError(message.format(code=code, symbol=symbol, symbols=rules.symbols))
    if len(code) != rules.length:
        message = ngettext(
            "{code} fills {n} place, but this game has {length}.",
            "{code} fills {n} places, but this game has {length}.",
            len(code),
        )
        raise RulesError(message.format(code=code, n=len(code), length=rules.length))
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


def times(n: int) -> str:
    return {1: _("once"), 2: _("twice")}.get(n, _("{n} times").format(n=n))
