"""A puzzle's id: a version, then the rules and the rows as one long number, then a check.

Ids are printed on paper, so nothing here may change: a new layout needs a new version.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from mmteach._base.errors import InputError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.typed import quoted
from mmteach.game.clues import Clues
from mmteach.game.looks import BLANK, COLOURS
from mmteach.game.rules import Rules

VERSION = "A"
ALPHABET = "0123456789ABCDEFGHJKMNPQRTVWXYZ"
"""31 characters. That is a prime, so the check catches any one slip and any swap of neighbours."""
LOOKALIKES = str.maketrans("OILSU", "0115V")
MAX_CHARACTERS = 300

GOALS = ("code", "symbols")
LOOKS = ("digits", "colours", "pictures")
PEGS = ("black-white", "bulls-cows")
USUAL_RULES = (
    Rules(4, "123456"),
    Rules(4, "123456789", max_repeats=1, max_guesses=12),
    Rules(4, "0123456789", max_repeats=1, max_guesses=None, pegs="bulls-cows"),
    Rules(5, "12345678", max_guesses=12),
)

Item = TypeVar("Item")


class _Number:
    """Choices packed into one number, as a clock packs seconds, minutes and hours."""

    def __init__(self, value: int = 0) -> None:
        self.value, self.unit = value, 1

    def put(self, item: Item, choices: Sequence[Item]) -> None:
        self.value += self.unit * choices.index(item)
        self.unit *= len(choices)

    def take(self, choices: Sequence[Item]) -> Item:
        self.value, position = divmod(self.value, len(choices))
        return choices[position]

    def put_count(self, count: int) -> None:
        """Any whole number, in octal digits that each say whether another follows."""
        self.put(count % 8 + 8 * (count >= 8), range(16))
        if count >= 8:
            self.put_count(count // 8)

    def take_count(self) -> int:
        digit = self.take(range(16))
        return digit if digit < 8 else digit - 8 + 8 * self.take_count()


def write_id(clues: Clues, goal: str) -> str:
    number, rules = _Number(), clues.rules
    number.put(goal, GOALS)
    _put_rules(number, rules)
    for guess, feedback in clues:
        for symbol in guess:
            number.put(symbol, rules.symbols)
        number.put((feedback.exact, feedback.misplaced), _feedbacks(rules))
    # A final 1 shows where the rows end.
    value, characters = number.value + number.unit, VERSION
    while value:
        value, digit = divmod(value, len(ALPHABET))
        characters += ALPHABET[digit]
    characters += _check(characters)
    return "-".join(characters[start : start + 4] for start in range(0, len(characters), 4))


def read_id(id: str) -> tuple[Clues, str]:
    """The rows and the goal that an id spells."""
    characters = _characters(id)
    if characters[0] != VERSION:
        if not any(map(str.isdigit, id)):  # one word in 31 passes the check, such as "hello"
            raise unknown_id(id)
        message = _(
            "The id {id} comes from a newer mmteach. Update mmteach, or check the first character."
        )
        raise UnreadableError(message.format(id=quoted(id)))
    digits = enumerate(map(ALPHABET.index, characters[1:-1]))
    number = _Number(sum(digit * len(ALPHABET) ** power for power, digit in digits))
    try:
        goal, clues = number.take(GOALS), Clues(_take_rules(number))
        while number.value > 1:
            guess = "".join(
                number.take(clues.rules.symbols) for _place in range(clues.rules.length)
            )
            clues = clues.add(list(guess), *number.take(_feedbacks(clues.rules)))
    except (ValueError, OverflowError):
        raise unknown_id(id) from None
    if number.value != 1:
        raise unknown_id(id)
    return clues, goal


def unknown_id(id: str) -> InputError:
    message = _(
        "{id} is not the id of a puzzle. Compare it with the original, character by character."
    )
    return UnreadableError(message.format(id=quoted(id)))


def _characters(id: str) -> str:
    """The id without its spacing, once it has passed the check."""
    if not isinstance(id, str):
        message = _("A puzzle's id is a text in quotation marks, not a {kind}.")
        raise UnreadableError(message.format(kind=type(id).__name__))
    typed = unicodedata.normalize("NFKC", id[: 4 * MAX_CHARACTERS]).upper()
    characters = "".join(filter(str.isalnum, typed)).translate(LOOKALIKES)
    if not characters:
        raise UnreadableError(_("The id is empty. Type the letters and digits beside the puzzle."))
    if not 3 <= len(characters) <= MAX_CHARACTERS or set(characters) - set(ALPHABET):
        raise unknown_id(id)
    if characters[-1] != _check(characters[:-1]):
        raise unknown_id(id)
    return characters


def _check(characters: str) -> str:
    total = 0
    for character in characters:
        total = 3 * (total + ALPHABET.index(character))
    return ALPHABET[-total % len(ALPHABET)]


def _feedbacks(rules: Rules) -> list[tuple[int, int]]:
    totals = range(rules.length + 1)
    return [(exact, total - exact) for total in totals for exact in range(total + 1)]


def _put_rules(number: _Number, rules: Rules) -> None:
    usual = rules in USUAL_RULES
    number.put(USUAL_RULES.index(rules) + 1 if usual else 0, range(len(USUAL_RULES) + 1))
    if not usual:
        for count in (rules.length, rules.max_repeats, rules.max_guesses, len(rules.symbols)):
            number.put_count(count or 0)
        number.put(rules.free_guesses, (False, True))
        for previous, symbol in zip("0" + rules.symbols, rules.symbols, strict=False):
            number.put(ord(symbol) == ord(previous) + 1, (False, True))
            if ord(symbol) != ord(previous) + 1:
                number.put_count(ord(symbol))
    number.put(rules.look, LOOKS)
    number.put(rules.pegs, PEGS)
    if rules.look == "colours":
        colours = tuple(rules.colours[: len(rules.symbols.replace(BLANK, ""))])
        number.put(colours == COLOURS[: len(colours)], (False, True))
        if colours != COLOURS[: len(colours)]:
            for colour in colours:
                number.put_count(COLOURS.index(colour))


def _take_rules(number: _Number) -> Rules:
    rules = number.take([None, *USUAL_RULES]) or _take_unusual_rules(number)
    rules = replace(rules, look=number.take(LOOKS), pegs=number.take(PEGS))
    if rules.look == "colours" and not number.take((False, True)):
        positions = [number.take_count() for _symbol in rules.symbols.replace(BLANK, "")]
        return replace(rules, colours=[COLOURS[at % len(COLOURS)] for at in positions])
    return rules


def _take_unusual_rules(number: _Number) -> Rules:
    length, max_repeats, max_guesses, size = (number.take_count() for _count in range(4))
    free_guesses, symbols = number.take((False, True)), "0"
    for _symbol in range(min(size, MAX_CHARACTERS)):
        follows = number.take((False, True))
        symbols += chr(ord(symbols[-1]) + 1 if follows else number.take_count())
    return Rules(
        length,
        symbols[1:],
        max_repeats=max_repeats or None,
        max_guesses=max_guesses or None,
        free_guesses=free_guesses,
    )
