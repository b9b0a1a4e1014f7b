"""Reasons that a person can follow: count a row, compare two rows, or count to five."""

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations
from typing import NamedTuple

from mmteach._base.i18n import _, all_of, ngettext
from mmteach.jotto.clues import Clues
from mmteach.jotto.words import LENGTH, capitals

Known = Mapping[str, bool]
"""Letters that are settled: True for hot, False for cold."""


class Deduction(NamedTuple):
    reason: str
    rows: tuple[int, ...]
    needs: frozenset[str]
    """The settled letters that it builds on."""
    hot: frozenset[str] = frozenset()
    cold: frozenset[str] = frozenset()

    @property
    def settles(self) -> dict[str, bool]:
        return {letter: letter in self.hot for letter in self.hot | self.cold}

    def __str__(self) -> str:
        hot = ngettext("So {letters} is hot.", "So {letters} are hot.", len(self.hot))
        cold = ngettext("So {letters} is cold.", "So {letters} are cold.", len(self.cold))
        if self.hot and self.cold:
            both = _("That makes {hot} hot and {cold} cold.")
            return f"{self.reason} {both.format(hot=listed(self.hot), cold=listed(self.cold))}"
        ending = (hot if self.hot else cold).format(letters=listed(self.hot | self.cold))
        return f"{self.reason} {ending}"


def listed(letters: frozenset[str] | str) -> str:
    return all_of(map(capitals, sorted(letters)))


def next_step(clues: Clues, known: Known) -> Deduction | None:
    """The simplest step that settles another letter."""
    hot = frozenset(letter for letter in known if known[letter])
    cold = frozenset(known) - hot
    moves = (_five_hot, _count_a_row, _count_the_rest, _compare_rows)
    steps = (step for move in moves for step in move(clues, hot, cold))
    return next((step for step in steps if step.hot or step.cold), None)


def steps_to(letter: str, clues: Clues) -> list[Deduction]:
    """The steps that settle a letter, or none if these moves cannot."""
    known: dict[str, bool] = {}
    steps = []
    while letter not in known and (step := next_step(clues, known)):
        steps.append(step)
        known |= step.settles
    wanted, needed = {letter}, []
    for step in reversed(steps):
        if wanted & set(step.settles):
            needed.append(step)
            wanted |= step.needs
    return needed[::-1]


def _five_hot(clues: Clues, hot: frozenset[str], cold: frozenset[str]) -> Iterator[Deduction]:
    if len(hot) == LENGTH:
        reason = _("{letters} are hot, and the secret has only five letters.")
        rest = frozenset(clues.words.alphabet) - hot - cold
        yield Deduction(reason.format(letters=listed(hot)), (), hot, cold=rest)


def _count_a_row(clues: Clues, hot: frozenset[str], cold: frozenset[str]) -> Iterator[Deduction]:
    for n, row in enumerate(clues, start=1):
        letters = frozenset(row.guess)
        found, lost, unsettled = letters & hot, letters & cold, letters - hot - cold
        fields = {"word": capitals(row.guess), "score": row.score}
        if len(found) == row.score:
            reason = _("{word} scores 0.")
            if found:
                reason = _("{word} scores {score}, which is used up by {hot}.")
            yield Deduction(reason.format(hot=listed(found), **fields), (n,), found, cold=unsettled)
        elif len(letters - lost) == row.score:
            reason = _("{word} has {score} different letters and scores {score}.")
            if lost:
                reason = _("{word} scores {score} without any help from {cold}.")
            yield Deduction(reason.format(cold=listed(lost), **fields), (n,), lost, hot=unsettled)


def _count_the_rest(clues: Clues, hot: frozenset[str], cold: frozenset[str]) -> Iterator[Deduction]:
    for size in (2, 3, 4):
        for group in combinations(range(len(clues)), size):
            if sum(clues[index].score for index in group) != LENGTH:
                continue
            letters = [letter for index in group for letter in set(clues[index].guess)]
            if len(set(letters)) == len(letters):
                reason = _("{words} share no letter and score 5 in all: the whole secret.")
                words = all_of(capitals(clues[index].guess) for index in group)
                rest = frozenset(clues.words.alphabet) - set(letters) - cold
                rows = tuple(index + 1 for index in group)
                yield Deduction(reason.format(words=words), rows, frozenset(), cold=rest)


def _compare_rows(clues: Clues, hot: frozenset[str], cold: frozenset[str]) -> Iterator[Deduction]:
    """CRANE scores 3 and CRATE 2. They differ only in N and T, so N is hot and T is cold."""
    for (m, one), (n, other) in permutations(enumerate(clues, start=1), 2):
        gained = frozenset(one.guess) - set(other.guess)
        dropped = frozenset(other.guess) - set(one.guess)
        if one.score - other.score != len(gained - cold) - len(dropped & hot):
            continue
        needs = (gained & cold) | (dropped & hot)
        reason = _("{one} scores {more} and {other} scores {less}. They differ only in {letters}.")
        reason = reason.format(
            one=capitals(one.guess),
            more=one.score,
            other=capitals(other.guess),
            less=other.score,
            letters=listed(gained | dropped),
        )
        if needs:
            reason += " " + _("You know about {letters} already.").format(letters=listed(needs))
        rows = (min(m, n), max(m, n))
        yield Deduction(reason, rows, needs, gained - hot - cold, dropped - hot - cold)
