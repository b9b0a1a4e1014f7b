"""Looking back at a game: how good was each guess, and how lucky was its answer?

A guess sorts the candidates into piles, one for each feedback. Skill is making the piles small.
Luck is which pile the secret was in. All secrets count as equally likely.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from mmteach._base.arguments import require_choice
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, require_candidates
from mmteach.game.scoring import Feedback
from mmteach.game.spelling import Spelled, read_guess
from mmteach.helpers import Check
from mmteach.minimax import Partition
from mmteach.strategies.advice import advise
from mmteach.strategies.two_phase import two_phase, without_repeats

CLOSE = 1.25
"""Piles within this factor of each other count as about the same size."""


@dataclass(frozen=True, repr=False)
class ReviewedRow(Shown, display="show.reviews"):
    """One row of a game, beside the best that could have been played in its place.

    `safest` has the smallest worst pile and `sharpest` the smallest expected pile. `exact` is
    False if the board was too large to try every guess.
    """

    played: Partition
    feedback: Feedback
    safest: Partition
    sharpest: Partition
    exact: bool

    @property
    def clues(self) -> Clues:
        """The rows before this one."""
        return self.played.clues

    @property
    def number(self) -> int:
        return len(self.clues) + 1

    @property
    def guess(self) -> str:
        return self.played.guess

    @property
    def before(self) -> int:
        return self.played.count

    @property
    def after(self) -> int:
        return int(self.played.sizes[self.feedback])

    @property
    def won(self) -> bool:
        return self.feedback.exact == len(self.guess)

    @property
    def ignored_rows(self) -> tuple[int, ...]:
        return self.rows_ignored_by(self.guess)

    def rows_ignored_by(self, guess: str) -> tuple[int, ...]:
        """The earlier rows which had already shown that `guess` was not the secret."""
        return Check(guess, self.clues).broken_rows

    @property
    def skill(self) -> str:
        return self.grade(self.played)

    @property
    def luck(self) -> str:
        """One of "lucky", "unlucky", "average", and "none" if only one answer was possible."""
        if len(self.played) == 1:
            return "none"
        if self.won or self.after * CLOSE < self.played.expected:
            return "lucky"
        return "unlucky" if self.after > self.played.expected * CLOSE else "average"

    def retry(self, guess: Spelled) -> Partition:
        """The piles that another guess would have made."""
        return Partition(read_guess(guess, self.clues.rules), self.clues, self.played.candidates)

    def grade(self, tried: Partition) -> str:
        """One of "best", "good", "readable", "method", "weak" and "wasted".

        The piles decide, so a probe that cannot win may be the best guess. Only between equally
        good piles does the chance of winning count.
        """
        if len(tried) == 1 and not tried.can_win:
            return "method" if self._by_the_method(tried) else "wasted"
        if _safety(tried) <= _safety(self.safest) or _sharpness(tried) <= _sharpness(self.sharpest):
            return "best"
        if tried.largest <= self.safest.largest or tried.expected <= self.sharpest.expected * CLOSE:
            return "good"
        if easy_reading(tried):
            return "readable"
        return "method" if self._by_the_method(tried) else "weak"

    def _by_the_method(self, tried: Partition) -> bool:
        """Is this a step of the two-phase method? Which order it takes is the learner's choice."""
        if not without_repeats(self.clues.rules):
            return False
        same_symbols = sorted(tried.guess) == sorted(two_phase(self.clues))
        played = any(sorted(row.guess) == sorted(tried.guess) for row in self.clues)
        return same_symbols and (tried.can_win or not played)


def _safety(piles: Partition) -> tuple[int, bool]:
    return piles.largest, not piles.can_win


def _sharpness(piles: Partition) -> tuple[float, bool]:
    return piles.expected, not piles.can_win


class EasyToUse(NamedTuple):
    """What makes the answer to a guess easy to use, and which row to hold it against."""

    kind: str
    row: int | None = None


def easy_reading(tried: Partition) -> EasyToUse | None:
    """Principle 2: ask what you can easily use. An easy answer must still say something new."""
    guess, clues = tried.guess, tried.clues
    total_is_news = len({feedback.total for feedback in tried}) > 1
    exact_is_news = len({feedback.exact for feedback in tried}) > 1
    if len(set(guess)) == 1 and total_is_news:
        return EasyToUse("one-symbol")
    for number in range(len(clues), 0, -1):
        earlier = clues[number - 1].guess
        new_pegs = (Counter(guess) - Counter(earlier)).total()
        changed_places = sum(now != then for now, then in zip(guess, earlier, strict=True))
        if new_pegs == 1 and total_is_news:
            return EasyToUse("swap-one", number)
        if new_pegs == 0 and changed_places == 2 and exact_is_news:
            return EasyToUse("swap-two-places", number)
    if clues and total_is_news and set(guess).isdisjoint("".join(row.guess for row in clues)):
        return EasyToUse("all-new")
    return None


@dataclass(frozen=True, repr=False)
class Review(Shown, display="show.reviews"):
    clues: Clues
    moves: tuple[ReviewedRow, ...]
    detailed: bool = True

    @property
    def remaining(self) -> tuple[int, ...]:
        """The number of candidates at the start, and after each row."""
        return (self.clues.rules.size, *(move.after for move in self.moves))

    @property
    def determined_after(self) -> int | None:
        """After how many rows only one candidate was left; None if there still are several."""
        return self.remaining.index(1) if 1 in self.remaining else None


def review(clues: Clues, *, detailed: bool = True) -> Review:
    """Go through a game row by row, whether it is finished or not.

    If not `detailed`, it shows the candidates left and the rows ignored, but no piles or grades.
    """
    require_choice("detailed", detailed, (True, False))
    require_candidates(clues)
    moves = []
    candidates = Clues(clues.rules).candidates()
    for done, (guess, feedback) in enumerate(clues):
        played = Partition(guess, clues.only(range(1, done + 1)), candidates)
        moves.append(_move(played, feedback))
        candidates = played[feedback]
    return Review(clues, tuple(moves), detailed)


def _move(played: Partition, feedback: Feedback) -> ReviewedRow:
    advice = [advise(played.clues, "minimax"), advise(played.clues, "expected-size")]
    # A search that only samples may miss the guess that was played, so that one competes too.
    rivals = [played, *(Partition(each.guess, played.clues, played.candidates) for each in advice)]
    safest = min(rivals, key=lambda piles: (_safety(piles), piles.expected))
    sharpest = min(rivals, key=lambda piles: (_sharpness(piles), piles.largest))
    return ReviewedRow(played, feedback, safest, sharpest, all(each.exact for each in advice))
