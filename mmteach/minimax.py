"""The piles into which a guess sorts the candidates."""

from collections.abc import Iterator, Mapping
from math import log2

import numpy as np

from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, require_candidates
from mmteach.game.codes import Codes
from mmteach.game.scoring import Feedback
from mmteach.game.spelling import Spelled, read_guess


class Partition(Shown, Mapping[Feedback, Codes], display="show.partition"):
    """For each feedback that `guess` can still get, the candidates that would give it."""

    def __init__(self, guess: str, clues: Clues, candidates: Codes) -> None:
        self.guess = guess
        self.clues = clues
        self.candidates = candidates
        exact, misplaced = candidates.scores(guess)
        base = clues.rules.length + 1
        sizes: list[int] = np.bincount(exact * base + misplaced).tolist()
        self.sizes = {Feedback(*divmod(n, base)): size for n, size in enumerate(sizes) if size}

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


def partition(guess: Spelled, clues: Clues) -> Partition:
    """Sort the candidates into piles, by the feedback that each would give to `guess`."""
    candidates = require_candidates(clues)
    return Partition(read_guess(guess, clues.rules), clues, candidates)
