"""When no code fits, some feedback is wrong. The referee finds out which it could be.

A mistake in scoring usually shows only on a later row, so the last row is no more
likely to be the wrong one than any other.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmteach._base.errors import InputError, TooLargeError
from mmteach._base.i18n import N_, _
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, Row, require_clues
from mmteach.game.codes import Codes, all_codes, listable
from mmteach.game.scoring import Feedback, feedback_for
from mmteach.game.spelling import Spelled
from mmteach.game.words import noun
from mmteach.helpers import check
from mmteach.notation.pairs import read_pair

MAX_COMPARISONS = 100_000_000

Rows = tuple[int, ...]
"""Row numbers, from 1 and in order."""


class Suspects(Shown, dict[int, tuple[Feedback, ...]], display="show.referee"):
    """Each row that could be the only wrong one, with the feedbacks that would fix it."""

    clues: Clues


def suspects(clues: Clues) -> Suspects:
    """{row: the feedbacks that would fix it}. Empty if a code fits, or if no one row is enough."""
    codes, broken = _nearest(clues)
    found = Suspects()
    found.clues = clues
    if broken[:, 0].sum() == 1:
        for number, (row, breaks) in enumerate(zip(clues, broken, strict=True), 1):
            exact, misplaced = codes.where(breaks).scores(row.guess)
            if fixes := set(map(Feedback, exact.tolist(), misplaced.tolist())):
                found[number] = tuple(sorted(fixes))
    return found


class OtherRule(NamedTuple):
    """A rule under which every row fits, and the `codes` that fit then.

    `clues` is the same game in our terms, if it can be written so.
    """

    words: str
    codes: Codes
    clues: Clues | None


_OTHER_COUNTS = {
    "misplaced-exact": N_("Every row fits if exact and misplaced are swapped."),
    "exact-total": N_("Every row fits if the second number is the total."),
    "total-exact": N_("Every row fits if the first number is the total, and the second is exact."),
}


def other_rules(clues: Clues) -> list[OtherRule]:
    """For rows that no code fits: the common other rules by which they may have been scored.

    A rule that leaves fewer codes comes first.
    """
    found = []
    free = Clues(replace(clues.rules, max_repeats=None), clues.rows)
    if clues.rules.most < clues.rules.length and listable(free.rules):
        words = _("Every row fits if {nouns} may repeat freely.").format(nouns=noun(free.rules, 2))
        found.append(OtherRule(words, free.candidates(), free))
    for pairs, words in _OTHER_COUNTS.items():
        if pairs == "misplaced-exact" and clues.rules.pegs == "bulls-cows":
            words = N_("Every row fits if bulls and cows are swapped.")
        with suppress(InputError):
            other = Clues(clues.rules)
            for guess, (first, second) in clues:
                other = other.add(guess, read_pair(first, second, pairs))
            found.append(OtherRule(_(words), other.candidates(), other))
    found.append(_counted_each_time(clues))
    return sorted((rule for rule in found if rule.codes), key=lambda rule: len(rule.codes))


def _counted_each_time(clues: Clues) -> OtherRule:
    """A common mistake: every peg of the guess counts if the secret has its symbol at all."""
    codes = all_codes(clues.rules)
    for guess, feedback in clues:
        total = np.sum([codes.counts(symbol) > 0 for symbol in guess], axis=0)
        codes = codes.where((codes.scores(guess)[0] == feedback.exact) & (total == feedback.total))
    rescored = None
    if len(codes) == 1:
        rows = (Row(guess, feedback_for(codes[0], guess)) for guess, _feedback in clues)
        rescored = Clues(clues.rules, tuple(rows))
    words = _("Every row fits if a repeated {noun} in a guess was counted each time.")
    return OtherRule(words.format(noun=noun(clues.rules)), codes, rescored)


def fewest_wrong(clues: Clues) -> tuple[Rows, ...]:
    """Every smallest group of rows whose change would let a code fit. Empty if one fits now."""
    _codes, broken = _nearest(clues)
    if not broken.any():
        return ()
    groups = np.unique(broken, axis=1).T
    return tuple(sorted(tuple((np.flatnonzero(group) + 1).tolist()) for group in groups))


def wrong_rows(clues: Clues, secret: Spelled) -> dict[int, Feedback]:
    """Given the secret: each row that was scored wrongly, with the feedback it should have had."""
    tried = check(secret, clues)
    return {row: tried.would[row - 1] for row in tried.broken_rows}


def conflict(clues: Clues) -> Rows:
    """A smallest group of rows that no code fits. Empty if some code fits all rows."""
    _codes, broken = _broken(clues)
    faults = broken.sum(axis=0)
    if not faults.all():
        return ()
    broken = broken[:, np.argsort(faults, kind="stable")]
    everything = np.arange(broken.shape[1])
    groups = (
        group
        for size in range(1, len(clues) + 1)
        for group in _ruling_out(everything, broken, size)
    )
    return tuple(sorted(next(groups)))


def _ruling_out(left: NDArray[np.intp], broken: NDArray[np.bool_], most: int) -> Iterator[Rows]:
    """Groups of at most `most` rows that rule out all the codes `left`.

    Some row of the group must rule out the first code, so only those rows are tried.
    The codes that break the fewest rows come first, which leaves few rows to try.
    """
    if not len(left):
        yield ()
    elif most:
        for index in np.flatnonzero(broken[:, left[0]]).tolist():
            for others in _ruling_out(left[~broken[index, left]], broken, most - 1):
                yield (index + 1, *others)


def _nearest(clues: Clues) -> tuple[Codes, NDArray[np.bool_]]:
    """The codes that break the fewest rows, and which rows each of them breaks."""
    codes, broken = _broken(clues)
    faults = broken.sum(axis=0)
    nearest = faults == faults.min()
    return codes.where(nearest), broken[:, nearest]


def _broken(clues: Clues) -> tuple[Codes, NDArray[np.bool_]]:
    """All codes, and a table with a line for each row: True where a code breaks it."""
    require_clues(clues)
    codes = all_codes(clues.rules)
    if len(clues) * len(codes) > MAX_COMPARISONS:
        message = _("The referee can check at most {n} rows of this game. Remove some.")
        raise TooLargeError(message.format(n=MAX_COMPARISONS // len(codes)))
    broken = np.zeros((len(clues), len(codes)), bool)
    for line, (guess, feedback) in zip(broken, clues, strict=True):
        exact, misplaced = codes.scores(guess)
        line[:] = (exact != feedback.exact) | (misplaced != feedback.misplaced)
    return codes, broken
