"""How the computer chooses a guess. Read this file after helpers.py.

A guess sorts the candidates into *piles*, one for each feedback. The feedback then says which
pile holds the secret. At worst it is the largest, so choose the guess that keeps that one small.

>>> clues = mm.Clues(mm.Rules(2, "123"))
>>> candidates = list(clues.candidates())
>>> candidates
['11', '12', '13', '21', '22', '23', '31', '32', '33']
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from math import log2

from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, require_candidates
from mmteach.game.codes import Codes
from mmteach.game.scoring import Feedback, feedback_for
from mmteach.game.spelling import Spelled, read_guess


def partition(guess: Spelled, clues: Clues) -> Partition:
    """Sort the candidates into piles, by the feedback that each would give to `guess`.

    >>> list(partition("12", clues)[1, 0])
    ['11', '13', '22', '32']
    """
    candidates = require_candidates(clues)
    return Partition(read_guess(guess, clues.rules), clues, candidates)


def minimax(candidates: list[str], guesses: list[str]) -> str:
    """The guess whose largest pile is smallest. In a tie, the first that could win.

    `mm.suggest` chooses the same guess, with faster code that is harder to read.

    >>> minimax(["11", "13", "22", "32"], guesses=candidates)
    '13'
    """

    def badness(guess: str) -> tuple[int, bool]:
        piles = Counter(feedback_for(code, guess) for code in candidates)
        return max(piles.values()), guess not in candidates

    return min(guesses, key=badness)


class Partition(Shown, Mapping[Feedback, Codes], display="show.partition"):
    """For each feedback that `guess` can still get, the candidates that would give it."""

    def __init__(self, guess: str, clues: Clues, candidates: Codes) -> None:
        self.guess = guess
        self.clues = clues
        self.candidates = candidates
        self.sizes = candidates.feedback_counts(guess)

    @property
    def count(self) -> int:
        """How many candidates there are in all the piles."""
        return len(self.candidates)

    @property
    def largest(self) -> int:
        return max(self.sizes.values())

    @property
    def expected(self) -> float:
        """The size of the secret's pile, on average."""
        return sum(size * size for size in self.sizes.values()) / self.count

    @property
    def entropy(self) -> float:
        """How many bits of information the feedback gives, on average."""
        return sum(size * log2(self.count / size) for size in self.sizes.values()) / self.count

    @property
    def can_win(self) -> bool:
        return (self.clues.rules.length, 0) in self.sizes

    def __getitem__(self, feedback: tuple[int, int]) -> Codes:
        if feedback not in self.sizes:
            raise KeyError(feedback)
        return self.candidates.giving(self.guess, feedback)

    def __iter__(self) -> Iterator[Feedback]:
        return iter(self.sizes)

    def __len__(self) -> int:
        return len(self.sizes)
