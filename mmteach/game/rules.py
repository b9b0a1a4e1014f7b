"""The rules of a game, and the presets."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cache
from math import comb

from mmteach._base.arguments import require_choice, require_count
from mmteach._base.errors import RulesError, TooLargeError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.game.looks import BLANK, COLOURS, LOOKS, PEGS

MAX_LENGTH = 12
MAX_SYMBOLS = 20

RANGE = re.compile("[0-9][-–][0-9]|[a-z][-–][a-z]|[A-Z][-–][A-Z]")


@dataclass(frozen=True, repr=False)
class Rules(Shown, display="show.game"):
    """Which codes there are, and how they are shown.

    `max_repeats` is how often one symbol may occur (None: freely). Guesses obey it too, unless
    `free_guesses`. Only the board enforces `max_guesses`. `look`, `pegs` and `colours` never
    change a result, so rules that differ only in them are equal.

    >>> Rules(3, "0-9") == LOCK
    True
    """

    length: int = 4
    symbols: str = "123456"
    _options: KW_ONLY
    max_repeats: int | None = None
    max_guesses: int | None = 10
    free_guesses: bool = False
    look: str = field(default="", compare=False)
    pegs: str = field(default="black-white", compare=False)
    colours: Sequence[str] = field(default=COLOURS, compare=False)

    def __post_init__(self) -> None:
        self._check_codes()
        if not self.look:
            look = "colours" if "12345678".startswith(self.symbols.replace(BLANK, "")) else "digits"
            object.__setattr__(self, "look", look)
        self._check_look()
        object.__setattr__(self, "colours", tuple(self.colours))

    @property
    def most(self) -> int:
        """How often one symbol can occur in a secret."""
        return min(self.max_repeats or self.length, self.length)

    @property
    def repeats(self) -> bool:
        """Can a symbol occur more than once in a secret?"""
        return self.most > 1

    @property
    def size(self) -> int:
        """How many secrets there are."""
        return count_codes(self.length, (self.most,) * len(self.symbols))

    def _check_codes(self) -> None:
        for option in ("length", "max_repeats", "max_guesses"):
            value = getattr(self, option)
            if value is not None or option == "length":
                object.__setattr__(self, option, require_count(option, value))
        require_choice("free_guesses", self.free_guesses, (True, False))
        object.__setattr__(self, "free_guesses", bool(self.free_guesses))
        symbols = self.symbols
        if not (isinstance(symbols, str) and symbols and symbols.isprintable()) or " " in symbols:
            message = _('Give the symbols as one text without spaces, like "123456", not {value}.')
            raise RulesError(message.format(value=repr(symbols)))
        symbols = RANGE.sub(_spelled_out, symbols)
        object.__setattr__(self, "symbols", symbols)
        if self.length > MAX_LENGTH or len(symbols) > MAX_SYMBOLS:
            message = _("A game can have at most {places} places and {symbols} symbols.")
            raise TooLargeError(message.format(places=MAX_LENGTH, symbols=MAX_SYMBOLS))
        if len(set(symbols)) < len(symbols):
            message = _("The symbols {symbols} list {symbol} more than once. List each once.")
            raise RulesError(
                message.format(symbols=symbols, symbol=max(symbols, key=symbols.count))
            )
        if self.most * len(symbols) < self.length:
            message = _(
                "There are too few symbols to fill {places} places. "
                "Add symbols, allow more repeats or use fewer places."
            )
            raise RulesError(message.format(places=self.length))

    def _check_look(self) -> None:
        require_choice("look", self.look, LOOKS)
        require_choice("pegs", self.pegs, PEGS)
        if not isinstance(self.colours, list | tuple):
            raise RulesError(_('Give the colours as a list, like ["red", "green", "blue"].'))
        for colour in self.colours:
            require_choice("colours", colour, COLOURS)
        if len(set(self.colours)) < len(self.colours):
            raise RulesError(_("Two symbols have the same colour. List each colour once."))
        needed = len(self.symbols.replace(BLANK, ""))
        available = len(self.colours if self.look == "colours" else COLOURS)
        if self.look != "digits" and needed > available:
            message = _(
                "There are {needed} symbols, but colours or pictures for only {available}. "
                'Use fewer symbols, or look="digits".'
            )
            raise RulesError(message.format(needed=needed, available=available))

    def __repr__(self) -> str:
        plain = Rules(1, self.symbols)
        options = [
            f", {option.name}={getattr(self, option.name)!r}"
            for option in fields(self)
            if option.kw_only and getattr(self, option.name) != getattr(plain, option.name)
        ]
        return f"Rules(length={self.length}, symbols={self.symbols!r}{''.join(options)})"


def _spelled_out(found: re.Match[str]) -> str:
    first, last = found[0][0], found[0][-1]
    if first >= last:
        message = _("{range} is no range of symbols. Write the lowest first, as in 0-9.")
        raise RulesError(message.format(range=found[0]))
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


@cache
def count_codes(places: int, supply: tuple[int, ...]) -> int:
    """In how many ways can `places` be filled, with `supply[i]` pegs of symbol i in the box?"""
    if not supply:
        return int(places == 0)
    return sum(
        comb(places, used) * count_codes(places - used, supply[1:])
        for used in range(min(supply[0], places) + 1)
    )


def require_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        message = _("This needs the rules of a game, such as mm.CLASSIC, but it got a {kind}.")
        raise RulesError(message.format(kind=type(rules).__name__))


CLASSIC = Rules(4, "123456")
DIGITS = Rules(4, "123456789", max_repeats=1, max_guesses=12)
BULLS_AND_COWS = Rules(4, "0123456789", max_repeats=1, max_guesses=None, pegs="bulls-cows")
SUPER = Rules(5, "12345678", max_guesses=12)
LOCK = Rules(3, "0123456789")
