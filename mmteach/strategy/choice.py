"""The best guess by a measure of piles.

Ties go to a candidate, because it might win, and then to the first guess in order. `ranked` is
the whole rule. `best_guess` finds the same guess with far less counting.
"""

import numpy as np

from mmteach.game.codes import Bytes
from mmteach.strategy.games import CELLS, Numbers, Position, count_each
from mmteach.strategy.measures import MEASURES, Measure, largest_pile

FIRST_BATCH = 256  # guesses at a time: few at first, because one of them may be unbeatable
BATCH = 2048
MUCH = 30_000  # answers; for fewer, a shortcut costs more than it saves


def ranked(sizes: Numbers, measure: Measure) -> Numbers:
    """The columns of `sizes`, best first.

    A guess that teaches nothing comes last whatever its score, so that every game has an end.
    """
    can_win = sizes[-1] > 0
    useless = (sizes.max(axis=0) == sizes[:, 0].sum()) & ~can_win
    return np.lexsort((~can_win, measure(sizes), useless))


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
    candidates = position.candidates
    if len(candidates) <= 2:
        return int(candidates[0])
    if measure not in MEASURES:
        guesses = guesses_in(position, candidates_only)
        return int(guesses[ranked(sizes_for(position, guesses), measure)[0]])
    if (perfect := perfect_candidate(position)) is not None:
        return perfect
    candidates = _different(candidates, position)
    sizes = sizes_for(position, candidates)
    if candidates_only or len(position.candidates) == len(position.game.guesses):
        return int(candidates[measure(sizes).argmin()])
    return _best_of_all(position, measure, candidates, sizes)


def perfect_candidate(position: Position) -> int | None:
    """The first candidate that makes only piles of one, if that is quick to see."""
    game, candidates = position.game, position.candidates
    if len(candidates) <= 8:  # among more there is seldom one, and looking is not worth it
        for guess, column in enumerate(game.answers(candidates, candidates).T.tolist()):
            if len(set(column)) == len(column):
                return int(candidates[guess])
    return None


def _best_of_all(position: Position, measure: Measure, judged: Numbers, known: Numbers) -> int:
    """Let every guess challenge the best of those `judged`, whose pile sizes are `known`.

    All our measures like even piles. So a guess needs no counting if it would not beat the
    record even with its piles as even as they can be.
    """
    game, candidates = position.game, position.candidates
    scores = measure(known)
    best = scores.argmin()
    guess, record = int(judged[best]), scores[best]
    family, best_sizes = game.best_case(candidates)
    bounds = measure(best_sizes)
    best_possible = bounds.min()
    if best_possible >= record:
        return guess
    hopeful = _different((bounds < record).take(family).nonzero()[0], position)
    step = FIRST_BATCH
    while len(hopeful) and best_possible < record:
        batch, hopeful, step = hopeful[:step], hopeful[step:], min(3 * step, BATCH)
        if measure is largest_pile and MUCH // 4 < len(batch) * len(candidates) < 4 * CELLS:
            # Most guesses have lost once the five commonest answers are counted.
            commonest = known.sum(axis=1).argsort()[-5:].astype(np.uint8)
            sizes = count_each(commonest, game.answers(candidates, batch))
            batch = batch[largest_pile(sizes) < record]
            if not len(batch):
                continue
        scores = measure(sizes_for(position, batch))
        best = scores.argmin()
        if scores[best] < record:
            guess, record = int(batch[best]), scores[best]
            if best_possible < record:
                hopeful = hopeful[(bounds < record).take(family.take(hopeful))]
    return guess


def _different(guesses: Numbers, position: Position) -> Numbers:
    if len(guesses) * len(position.candidates) < MUCH:
        return guesses
    return position.game.different(guesses, position.played)
