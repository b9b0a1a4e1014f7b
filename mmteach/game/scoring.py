"""The feedback that a guess gets."""

from functools import cache
from typing import NamedTuple

from mmteach._base.errors import AmbiguousError, RulesError, UnreadableError
from mmteach._base.i18n import _
from mmteach.game.rules import Rules
from mmteach.game.spelling import Spelled, read_symbols

_INITIALS = set("RGBYOPLWS")  # of the usual colours, in both languages


class Feedback(NamedTuple):
    """How many pegs of a guess are in the right place, and how many more belong elsewhere."""

    exact: int
    misplaced: int

    @property
    def total(self) -> int:
        return self.exact + self.misplaced


def feedback_for(secret: str, guess: str) -> Feedback:
    """Exact pegs count first, and each peg of the secret counts once.

    >>> feedback_for("1123", "1312")
    Feedback(exact=1, misplaced=3)
    """
    exact = sum(hidden == played for hidden, played in zip(secret, guess, strict=True))
    total = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Feedback(exact, total - exact)


def score(secret: Spelled, guess: Spelled) -> Feedback:
    """The feedback that `guess` gets when the secret is `secret`, however the two are spelled."""
    secret, guess = read_symbols(secret), read_symbols(guess)
    if not secret or not guess:
        raise UnreadableError(_("The code is empty. Give one symbol for each place."))
    if len(secret) != len(guess):
        message = _("The secret {secret} and the guess {guess} must have the same length.")
        raise RulesError(message.format(secret=secret, guess=guess))
    digits, letters = sorted((secret, guess), key=str.isalpha)
    if digits.isdigit() and set(letters.upper()) <= _INITIALS:
        message = _(
            "{letters} is written in letters and {digits} in digits. Spell both the same way."
        )
        raise AmbiguousError(message.format(letters=letters, digits=digits))
    if (secret.isupper() and guess.islower()) or (secret.islower() and guess.isupper()):
        message = _("Only one of {secret} and {guess} is in capitals. Spell both the same way.")
        raise AmbiguousError(message.format(secret=secret, guess=guess))
    return feedback_for(secret, guess)


def possible_feedback(guess: str, rules: Rules) -> tuple[Feedback, ...]:
    """Every feedback that some secret gives to `guess`, sorted. It is calculated, not tried out."""
    return _possible(tuple(sorted(map(guess.count, rules.symbols))), rules.most)


@cache
def _possible(played: tuple[int, ...], most: int) -> tuple[Feedback, ...]:
    return tuple(
        Feedback(exact, total - exact)
        for exact in range(sum(played) + 1)
        for total in sorted(_totals(played, most, exact))
    )


def _totals(played: tuple[int, ...], most: int, exact: int) -> set[int]:
    """The totals that can go with `exact` exact pegs, for a guess with these symbol counts.

    Build the secret symbol by symbol: how many pegs it has, and how many of them are exact.
    A symbol's other pegs, in the guess and in the secret, each need an inexact place of their own.
    """
    length = sum(played)
    reached = {(0, 0, 0)}
    for in_guess in played:
        choices = [
            (in_secret, hit, min(in_secret, in_guess))
            for in_secret in range(most + 1)
            for hit in range(min(in_secret, in_guess) + 1)
            if (in_secret - hit) + (in_guess - hit) <= length - exact
        ]
        reached = {
            (pegs + in_secret, hits + hit, total + shared)
            for pegs, hits, total in reached
            for in_secret, hit, shared in choices
            if pegs + in_secret <= length and hits + hit <= exact
        }
    return {total for pegs, hits, total in reached if (pegs, hits) == (length, exact)}
