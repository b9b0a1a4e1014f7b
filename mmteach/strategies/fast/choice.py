"""The best guess by a measure of piles.

Ties go to a candidate, because it might win, and then to the first guess in order. `ranked` is
the whole rule. `best_guess` finds the same guess with far less counting.
"""

from typing import Any

import numpy as np

from mmteach.game.codes import Bytes
from mmteach.strategies.fast.games import CELLS, Numbers, Position, count_each, count_marks
from mmteach.strategies.measures import Measure, largest_pile

FIRST_BATCH = 512  # guesses at a time: few at first, because one of them may be unbeatable
BATCH = 2048
FEW = 8  # candidates; among more, one that makes only piles of one is rare
MUCH = 30_000  # answers


def ranked(sizes: Numbers, measure: Measure) -> Numbers:
    """The columns of `sizes`, best first.

    A guess that teaches nothing comes last whatever its score, so that every game has an end.
    """
    can_win = sizes[-1] > 0
    useless = (sizes.max(axis=0) == sizes[:, 0].sum()) & ~can_win
    return np.lexsort((~can_win, measure.score(sizes), useless))


def guesses_in(position: Position, candidates_only: bool) -> Numbers:
    """The guesses to choose from."""
    guesses = position.candidates if candidates_only else position.game.guesses
    return position.game.different(guesses, position.played)


def sizes_for(position: Position, guesses: Numbers) -> Numbers:
    """The size of each pile (down) that each guess (across) makes. The last row is the win."""
    game, candidates = position.game, position.candidates
    if len(candidates) * len(guesses) <= CELLS:
        return pile_sizes(game.answers(candidates, guesses), game.win)
    sizes = np.zeros((game.win + 1, len(guesses)), np.int32)
    step = CELLS // min(len(guesses), BATCH)
    for left in range(0, len(guesses), BATCH):
        for top in range(0, len(candidates), step):
            answers = game.answers(candidates[top : top + step], guesses[left : left + BATCH])
            sizes[:, left : left + BATCH] += pile_sizes(answers, game.win)
    return sizes


def pile_sizes(answers: Bytes, win: int) -> Numbers:
    """How often each answer from 0 to `win` (down) occurs in each column of `answers`."""
    guesses = answers.shape[1]
    if guesses >= 200 and win < 40:
        return count_each(np.arange(win + 1, dtype=np.uint8), answers)
    cells = answers + np.arange(0, guesses * (win + 1), win + 1)
    return np.bincount(cells.ravel(), minlength=guesses * (win + 1)).reshape(guesses, -1).T


def best_guess(position: Position, measure: Measure, *, candidates_only: bool = False) -> int:
    """Judge the candidates first, because any other guess has to beat the best of them."""
    game, candidates = position.game, position.candidates
    if len(candidates) <= 2:
        return int(candidates[0])
    if not measure.likes_even_piles:
        guesses = guesses_in(position, candidates_only)
        return int(guesses[ranked(sizes_for(position, guesses), measure)[0]])
    if len(candidates) <= FEW:
        answers = game.answers(candidates, candidates)
        if (column := all_different(answers)) is not None:  # nothing beats piles of one
            return int(candidates[column])
        sizes = pile_sizes(answers, game.win)
    else:
        candidates = _different(candidates, position)
        sizes = sizes_for(position, candidates)
    if candidates_only or len(position.candidates) == len(game.guesses):
        return int(candidates[measure.score(sizes).argmin()])
    return _best_of_all(position, measure, candidates, sizes)


def all_different(answers: Bytes) -> int | None:
    """The first column in which no answer occurs twice."""
    for number, column in enumerate(answers.T.tolist()):
        if len(set(column)) == len(column):
            return number
    return None


def _best_of_all(position: Position, measure: Measure, judged: Numbers, known: Numbers) -> int:
    """Let every guess challenge the best of those `judged`, whose pile sizes are `known`.

    The measure likes even piles. So a guess needs no counting if it would not beat the
    record even with its piles as even as they can be.
    """
    scores = measure.score(known)
    best = scores.argmin()
    guess, record = int(judged[best]), scores[best]
    family, best_sizes = position.game.best_case(position.candidates)
    bounds = measure.score(best_sizes)
    best_possible = bounds[bounds.argmin()]
    if best_possible >= record:
        return guess
    hopeful = _different((bounds < record).take(family).nonzero()[0], position)
    step = FIRST_BATCH
    while len(hopeful):
        batch, hopeful, step = hopeful[:step], hopeful[step:], min(3 * step, BATCH)
        if measure.score is largest_pile:
            scores = _largest_piles(position, batch, known, record)
        else:
            scores = measure.score(sizes_for(position, batch))
        best = scores.argmin()
        if scores[best] < record:
            guess, record = int(batch[best]), scores[best]
            if record <= best_possible:
                break
            hopeful = hopeful[(bounds < record).take(family.take(hopeful))]
    return guess


def _largest_piles(position: Position, guesses: Numbers, known: Numbers, record: int) -> Any:
    """The largest pile of each guess, or at least one that shows it cannot beat the record."""
    if len(guesses) * len(position.candidates) > 4 * CELLS:
        return largest_pile(sizes_for(position, guesses))
    answers = position.game.answers(position.candidates, guesses)
    if len(answers) <= 2 * FEW:  # ask how many answer like each candidate
        return largest_pile(count_marks(answers[:, None] == answers))
    commonest = known.sum(axis=1).argsort()[-6:].astype(np.uint8)
    largest = largest_pile(count_each(commonest, answers))  # most guesses lose on these alone
    (left,) = (largest < record).nonzero()
    if len(left):
        largest[left] = largest_pile(pile_sizes(answers.take(left, axis=1), position.game.win))
    return largest


def _different(guesses: Numbers, position: Position) -> Numbers:
    """Leave out mirror images, unless looking for them takes longer than judging them."""
    if len(position.candidates) < 3 * FEW or len(guesses) * len(position.candidates) < MUCH:
        return guesses
    return position.game.different(guesses, position.played)
