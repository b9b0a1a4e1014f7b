"""The best guess by a measure of piles.

Ties go to a candidate, because it might win, and then to the first guess in order.
"""

import numpy as np

from mmteach.game.codes import Bytes
from mmteach.strategy.games import Numbers, Position
from mmteach.strategy.measures import Measure

CELLS = 2_000_000  # how much of the table of answers is looked at in one go


def best_guess(position: Position, measure: Measure, *, candidates_only: bool = False) -> int:
    game, candidates = position.game, position.candidates
    if len(candidates) <= 2:
        return int(candidates[0])
    guesses = guesses_in(position, candidates_only)
    return int(guesses[ranked(sizes_for(position, guesses), measure)[0]])


def guesses_in(position: Position, candidates_only: bool) -> Numbers:
    """The guesses to choose from."""
    guesses = position.game.different_guesses(position.played)
    if not candidates_only:
        return guesses
    if guesses is position.game.guesses:
        return position.candidates
    return position.candidates[
        guesses.take(guesses.searchsorted(position.candidates), mode="clip") == position.candidates
    ]


def ranked(sizes: Numbers, measure: Measure) -> Numbers:
    """The columns of `sizes`, best first. A guess that teaches nothing comes last, whatever its
    score, so that no measure can make a game go on for ever."""
    can_win = sizes[-1] > 0
    useless = (sizes.max(axis=0) == sizes[:, 0].sum()) & ~can_win
    return np.lexsort((~can_win, measure(sizes), useless))


def sizes_for(position: Position, guesses: Numbers) -> Numbers:
    """The size of each pile (down) that each guess (across) makes. The last row is the win."""
    game, candidates = position.game, position.candidates
    step = max(1, CELLS // len(guesses))
    sizes = np.zeros((game.win + 1, len(guesses)), np.min_scalar_type(len(candidates)))
    for start in range(0, len(candidates), step):
        sizes += pile_sizes(
            game.answers(candidates[start : start + step], guesses), game.win
        ).astype(sizes.dtype)
    return sizes


def pile_sizes(answers: Bytes, win: int) -> Numbers:
    """How often each answer from 0 to `win` (down) occurs in each column of `answers`."""
    secrets, guesses = answers.shape
    if guesses < 200:
        cells = answers.astype(np.intp) * guesses + np.arange(guesses)
        return np.bincount(cells.ravel(), minlength=(win + 1) * guesses).reshape(win + 1, guesses)
    sizes = np.zeros((win + 1, guesses), np.min_scalar_type(secrets))
    for start in range(0, secrets, 255):  # counting in bytes is fastest, and a byte holds 255
        for answer in range(win + 1):
            sizes[answer] += (
                (answers[start : start + 255] == answer).view(np.uint8).sum(0, np.uint8)
            )
    return sizes
