"""A game in play: the rows so far, and the codemaker who answers the next one."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

import numpy as np

from mmteach._base.errors import ContradictionError
from mmteach._base.i18n import _
from mmteach.game.clues import Clues, require_candidates
from mmteach.game.dice import Dice, Seed
from mmteach.game.makers import make_secret
from mmteach.game.spelling import Spelled, read_code, read_guess
from mmteach.helpers import check

LARGEST_PILE, SECOND_PLAYER = "largest-pile", "second-player"


Rows = TypeVar("Rows", bound=Any)


@dataclass(frozen=True)
class AnyGame(Generic[Rows]):
    """Mastermind or Jotto. The first `given` rows were on the board before the player began."""

    clues: Rows
    secret: str | None = field(repr=False)
    given: int = 0
    given_up: bool = False

    @property
    def played(self) -> int:
        """How many rows are the player's own."""
        return len(self.clues) - self.given

    @property
    def guesses_left(self) -> int | None:
        return None

    @property
    def over(self) -> bool:
        return self.clues.won or self.given_up or self.guesses_left == 0

    def give_up(self) -> Self:
        return replace(self, given_up=True)


class BoardGame(AnyGame[Clues]):
    """With no `secret`, the codemaker has not chosen one and answers with the largest pile."""

    @property
    def guesses_left(self) -> int | None:
        limit = self.clues.rules.max_guesses
        return None if limit is None else max(limit - len(self.clues), 0)

    @property
    def code(self) -> str:
        """The secret, or a code that the largest-pile codemaker could claim to have had."""
        return self.secret or self.clues.candidates()[0]

    def after(self, guess: Spelled) -> "BoardGame":
        guess = read_guess(guess, self.clues.rules)
        secret = self.secret or from_largest_pile(guess, self.clues)
        return BoardGame(self.clues.play(guess, secret), self.secret, self.given)


def from_largest_pile(guess: str, clues: Clues) -> str:
    """A candidate from the largest pile. Of equal piles, the one with the fewest exact pegs."""
    candidates = clues.candidates()
    exact, misplaced = candidates.scores(guess)
    piles = exact * (clues.rules.length + 1) + misplaced
    largest = np.bincount(piles).argmax()
    return candidates[int((piles == largest).argmax())]


def new_game(start: Clues, *, maker: str = "uniform", seed: Seed = None) -> BoardGame:
    """A game that goes on from the rows of `start`, with any code that fits them as its secret."""
    if maker == SECOND_PLAYER:
        return BoardGame(start, None, len(start))
    if maker == LARGEST_PILE:
        require_candidates(start)
        return BoardGame(start, None, len(start))
    if not start:
        return BoardGame(start, make_secret(start.rules, maker=maker, seed=seed))
    candidates = require_candidates(start)
    drawn = int(Dice(1, seed).fractions()[0] * len(candidates))
    return BoardGame(start, candidates[drawn], len(start))


def game_with(secret: Spelled, start: Clues) -> BoardGame:
    """A game with a chosen secret, which must fit the rows of `start`."""
    code = read_code(secret, start.rules)
    if broken := check(code, start).broken_rows:
        message = _("The secret does not fit row {row}. Change the secret or the row.")
        raise ContradictionError(message.format(row=broken[0]))
    return BoardGame(start, code, len(start))
