"""The rows of a game of Jotto, and the words that still fit them."""

from collections.abc import Iterator
from copy import copy
from numbers import Integral
from typing import NamedTuple

import numpy as np

from mmteach._base.errors import ContradictionError, RulesError, UnreadableError
from mmteach._base.i18n import _, one_of
from mmteach._base.shown import Shown
from mmteach.jotto.words import LENGTH, Masks, Words, as_words, capitals, read_word


def score(secret: str, guess: str) -> int:
    """How many letters two words have in common. Each letter counts once, wherever it stands.

    >>> score("plant", "alarm")
    2
    """
    return len(set(read_word(secret)) & set(read_word(guess)))


class Row(NamedTuple):
    guess: str
    score: int
    won: bool = False


class Clues(Shown, display="jotto.pictures"):
    """A word list and the rows so far. `add` returns new clues and leaves these as they are."""

    def __init__(self, words: Words | str | None = None) -> None:
        self.words = as_words(words)
        self.rows: tuple[Row, ...] = ()

    def add(self, guess: str, score: int, *, won: bool = False, any_word: bool = False) -> "Clues":
        """One more row. A score of 5 without `won` says that the guess is an anagram.

        With `any_word`, the guess need not be in the list, as in a game played elsewhere.
        """
        word = self._read(guess, any_word)
        most = len(set(word))
        if isinstance(score, bool) or not isinstance(score, Integral) or not 0 <= score <= most:
            message = _("{word} can only score a whole number from 0 to {most}.")
            raise RulesError(message.format(word=capitals(word), most=most))
        if won and score != LENGTH:
            raise RulesError(_("A guess that wins scores 5."))
        longer = copy(self)
        longer.rows = (*self.rows, Row(word, int(score), bool(won)))
        return longer

    def _read(self, guess: str, any_word: bool) -> str:
        try:
            return self.words.read(guess)
        except RulesError as error:
            word = read_word(guess)
            if not set(word) <= set(self.words.alphabet):
                raise
            if not any_word:
                advice = _("If it was played elsewhere, add any_word=True.")
                raise RulesError(f"{error} {advice}") from None
            return word

    @property
    def won(self) -> bool:
        return any(row.won for row in self.rows)

    def candidates(self) -> tuple[str, ...]:
        """The words that could still be the secret, sorted."""
        return self._fitting(self.words.secrets, self.words.secret_masks)

    def rarer_words(self) -> tuple[str, ...]:
        """The words that fit every row too, but are too rare to be dealt as a secret."""
        rare = tuple(word for word in self.words.other if len(set(word)) == LENGTH)
        return self._fitting(rare, self.words.masks(rare))

    def _fitting(self, words: tuple[str, ...], masks: Masks) -> tuple[str, ...]:
        fits = np.ones(len(words), bool)
        for row in self.rows:
            fits &= np.bitwise_count(masks & np.uint64(self.words.mask(row.guess))) == row.score
        fitting = (words[index] for index in fits.nonzero()[0])
        return tuple(
            word for word in fitting if all((word == row.guess) == row.won for row in self.rows)
        )

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __getitem__(self, index: int) -> Row:
        return self.rows[index]

    def __len__(self) -> int:
        return len(self.rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clues) and (self.rows, self.words) == (other.rows, other.words)

    def __hash__(self) -> int:
        return hash(self.rows)


def require_clues(clues: object) -> None:
    if not isinstance(clues, Clues):
        raise UnreadableError(
            _('Give rows of Jotto here, such as mm.jotto.Clues().add("plant", 2).')
        )


def require_candidates(clues: Clues) -> tuple[str, ...]:
    require_clues(clues)
    if candidates := clues.candidates():
        return candidates
    if rarer := clues.rarer_words():
        message = _(
            "No word that mmteach would choose as the secret fits all of these rows, "
            "but a rarer word does: {words}."
        )
        raise ContradictionError(message.format(words=one_of(map(capitals, rarer[:5]))))
    raise ContradictionError(
        _("No word that may be the secret fits all of these rows. Check the scores.")
    )
