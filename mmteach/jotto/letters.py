"""The alphabet tracker: what the rows prove about each letter, and whether a mark is proved.

There are two kinds of proof. *Counting* needs only the rows, and allows any five different
letters as the secret. The *word list* rules out far more, because few sets of letters make a word.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mmteach._base.errors import ContradictionError
from mmteach._base.i18n import _, all_of, ngettext
from mmteach._base.shown import Shown
from mmteach.jotto.clues import Clues, Row, require_candidates, require_clues
from mmteach.jotto.steps import steps_to
from mmteach.jotto.words import LENGTH, Masks, Words, capitals
from mmteach.proofs.verdicts import CONTRADICTED, PROVED, UNPROVED

LISTED = "listed"  # true of every word that fits, though counting does not show it


@dataclass(frozen=True, repr=False)
class Letters(Shown, display="jotto.pictures"):
    hot: str
    cold: str
    open: str

    def state(self, letter: str) -> str:
        return "hot" if letter in self.hot else "cold" if letter in self.cold else "open"


class Judgement(NamedTuple):
    status: str
    reasons: tuple[str, ...]
    rows: tuple[int, ...] = ()


def hot_cold(clues: Clues, *, word_list: bool = False) -> Letters:
    """What counting proves about each letter; with `word_list`, what all candidates agree on."""
    require_clues(clues)
    words = clues.words
    if word_list:
        return _agreed(words.masks(require_candidates(clues)), words)
    sets = _fitting_sets(words, clues.rows)
    if not len(sets):
        raise ContradictionError(_("No five different letters fit these rows. Check the scores."))
    return _agreed(sets, words)


def judge(clues: Clues, letter: str, hot: bool) -> Judgement:
    """Is the mark "hot" or "cold" right for this letter? Only the rows count, not the secret."""
    state = hot_cold(clues).state(letter)
    if state != "open":
        status = PROVED if (state == "hot") == hot else CONTRADICTED
        return Judgement(status, *_proof(clues, letter, state))
    against = [word for word in require_candidates(clues) if (letter in word) != hot]
    if not against:
        reason = _("Counting alone does not prove this, but every word that still fits agrees.")
        return Judgement(LISTED, (reason,))
    reason = _("{word} fits every row and has the letter {letter}.")
    if hot:
        reason = _("{word} fits every row and does not have the letter {letter}.")
    return Judgement(UNPROVED, (reason.format(word=capitals(against[0]), letter=capitals(letter)),))


def _proof(clues: Clues, letter: str, state: str) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The sentences that settle a letter, and the rows that they rest on."""
    if steps := steps_to(letter, clues):
        return tuple(map(str, steps)), tuple(sorted({row for step in steps for row in step.rows}))
    rows = rows_needed(clues, letter)
    suppose = _("Suppose that {letter} is cold.")
    if state == "cold":
        suppose = _("Suppose that {letter} is hot.")
    clash = ngettext(
        "Then no five letters fit row {rows}.",
        "Then no five letters fit rows {rows} at once, however you choose them.",
        len(rows),
    )
    return (f"{suppose.format(letter=capitals(letter))} {clash.format(rows=all_of(rows))}",), rows


def rows_needed(clues: Clues, letter: str) -> tuple[int, ...]:
    """Rows that settle a letter by counting, none of which can be left out."""
    needed = dict(enumerate(clues, start=1))
    for n in reversed(list(needed)):
        others = tuple(row for m, row in needed.items() if m != n)
        if letter not in _agreed(_fitting_sets(clues.words, others), clues.words).open:
            del needed[n]
    return tuple(needed)


def _agreed(sets: Masks, words: Words) -> Letters:
    in_all, in_some = int(np.bitwise_and.reduce(sets)), int(np.bitwise_or.reduce(sets))

    def spelled(mask: int) -> str:
        return "".join(letter for bit, letter in enumerate(words.alphabet) if mask >> bit & 1)

    return Letters(spelled(in_all), spelled(~in_some), spelled(in_some & ~in_all))


@lru_cache(maxsize=64)
def _fitting_sets(words: Words, rows: tuple[Row, ...]) -> Masks:
    """The first rows cost the most, and most questions share them: so they are remembered."""
    early = rows[: min(len(rows) - 1, 4)]
    sets = _fitting_sets(words, early) if rows else _all_sets(len(words.alphabet))
    for row in rows[len(early) :]:
        sets = sets[np.bitwise_count(sets & np.uint64(words.mask(row.guess))) == row.score]
    return sets


@lru_cache(maxsize=2)
def _all_sets(letters: int) -> Masks:
    """Every choice of five letters: 65,780 of 26. Each round adds a letter beyond those so far."""
    bits = [np.uint64(1 << bit) for bit in range(letters)]
    sets = np.zeros(1, np.uint64)
    for _round in range(LENGTH):
        sets = np.concatenate([sets[sets < bit] | bit for bit in bits])
    return sets
