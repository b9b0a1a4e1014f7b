"""What the helpers do, done by hand: the consistency check, counting orders, and minimax."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations

import numpy as np

from mmteach._base.i18n import _, all_of, pgettext
from mmteach.game.clues import Clues, Row
from mmteach.game.codes import all_codes
from mmteach.game.scoring import feedback_for
from mmteach.helpers import check
from mmteach.proofs.facts import Fact, cell
from mmteach.teacher.paper.disguise import Disguise
from mmteach.teacher.paper.exercise import (
    Data,
    PaperExercise,
    PupilsCopy,
    Setting,
    block,
    code_cell,
    first_success,
    lines_block,
    numbers,
    rows_block,
    table_block,
    text_block,
)

SUSPECTS = 5
FREE_PLACES = 4
LONGEST_LIST = 12
PILES = {1: (5, 3), 2: (6, 3), 3: (8, 4)}
"""By level, how many candidates are sorted by how many guesses."""


@dataclass
class Consistency(PaperExercise):
    """Which of these suspects fit the rows?"""

    clues: Clues
    suspects: list[str]

    def given(self, disguise: Disguise) -> Clues:
        return disguise.clues(self.clues)

    def answer(self, disguise: Disguise) -> str:
        fitting = (code for code in self.suspects if check(code, self.clues))
        return " ".join(sorted(map(disguise.code, fitting)))

    def task(self, disguise: Disguise) -> PupilsCopy:
        prompt = _(
            "Which of these codes could be the secret? Write the feedback that each row would "
            "get from the code, and ring it if it is not the row's own."
        )
        blanks = [""] * (len(self.clues) + 1)
        rows = ([code_cell(disguise.code(it)), *blanks] for it in disguise.shuffled(self.suspects))
        table = table_block(self._headings(), rows)
        return PupilsCopy(prompt, [[rows_block(self.given(disguise))], [table]])

    def solution(self, disguise: Disguise) -> list[Data]:
        def row(code: str) -> list[object]:
            scores = ((feedback_for(code, guess), real) for guess, real in self.clues)
            cells = (numbers(got) + " ✗" * (got != real) for got, real in scores)
            fits = _("yes") if check(code, self.clues) else _("no")
            return [code_cell(disguise.code(code)), *cells, fits]

        table = table_block(self._headings(), map(row, disguise.shuffled(self.suspects)))
        return [rows_block(self.given(disguise)), table]

    def _headings(self) -> list[str]:
        rows = (_("Row {row}").format(row=row) for row in range(1, len(self.clues) + 1))
        return [_("Code"), *rows, _("Fits?")]

    def points(self) -> list[tuple[int, str]]:
        fitting = sum(bool(check(code, self.clues)) for code in self.suspects)
        broken = _("1 for each code that is ruled out by the right feedback for a row it breaks.")
        return [
            (fitting, _("1 for each code that is shown to fit, with the feedback for every row.")),
            (len(self.suspects) - fitting, broken),
        ]


def consistency(setting: Setting, position: int) -> PaperExercise:
    """Each wrong suspect breaks just one row. On level 3 it even has that row's total."""
    rules, shuffled = setting.rules, setting.shuffler("consistency", position)
    codes, fitting = all_codes(rules), 1 + position % 2

    def attempt() -> PaperExercise | None:
        secret, *guesses = islice(shuffled.codes(rules), setting.level + 2)
        clues = Clues(rules, tuple(Row(it, feedback_for(secret, it)) for it in guesses))
        if len({secret, *guesses}) <= len(guesses) or not all(r.feedback.total for r in clues):
            return None
        scores = [(*codes.scores(guess), real) for guess, real in clues]
        totals = np.array([exact + misplaced == real.total for exact, misplaced, real in scores])
        fits = totals & np.array([exact == real.exact for exact, _misplaced, real in scores])
        near = (fits.sum(axis=0) == len(clues) - 1) & (totals.all(axis=0) | (setting.level < 3))
        suspects = shuffled.some(codes.where(fits.all(axis=0)), fitting)
        for row in islice(shuffled(range(len(clues))) * SUSPECTS, SUSPECTS - fitting):
            suspects += shuffled.some(codes.where(near & ~fits[row]), 1)
        return Consistency(clues, suspects) if len({*suspects} - {*guesses}) == SUSPECTS else None

    return first_success(attempt)


@dataclass
class CountOrders(PaperExercise):
    """How many codes are there with these symbols, and which are left after each of two rows?"""

    clues: Clues
    hot: str
    either: str
    """Two symbols, of which one is in the secret besides `hot`; or none."""
    placed: list[Fact]
    codes: list[str]
    listed: bool
    """Are all the codes printed, so that the pupil only strikes them?"""

    def given(self, disguise: Disguise) -> Clues:
        return disguise.clues(self.clues)

    def left(self, rows: int) -> list[str]:
        return [code for code in self.codes if check(code, self.clues.only(range(1, rows + 1)))]

    def answer(self, disguise: Disguise) -> str:
        return self._counts

    @cached_property
    def _counts(self) -> str:
        return f"{len(self.codes)} → {len(self.left(1))} → {len(self.left(2))}"

    def task(self, disguise: Disguise) -> PupilsCopy:
        if self.listed:
            asked = _("Strike each order that breaks a row, and write the row's number beside it.")
            work = block("codes", codes=sorted(map(disguise.code, self.codes)))
        else:
            asked = _("List the codes that fit row 1. Then strike those that break row 2.")
            work = lines_block(_("Your list"))
        headings = [_("At first"), *(_("After row {row}").format(row=row) for row in (1, 2))]
        left = [rows_block(self.given(disguise)), table_block(headings, [["", "", ""]])]
        prompt = " ".join([self._known(disguise), asked, _("Count the codes.")])
        return PupilsCopy(prompt, [left, [work]])

    def _known(self, disguise: Disguise) -> str:
        hot, either = all_of(disguise.unordered(self.hot)), disguise.unordered(self.either)
        if either:
            known = _("The secret is made of {symbols}, and either {one} or {other}.")
            known = known.format(symbols=hot, one=either[0], other=either[1])
        else:
            known = _("The secret is made of {symbols}.").format(symbols=hot)
        places = _("You know that {facts}.").format(facts=all_of(disguise.facts(self.placed)))
        return f"{known} {places}" if self.placed else known

    def solution(self, disguise: Disguise) -> list[Data]:
        def after(row: int) -> Data:
            codes = ", ".join(sorted(map(disguise.code, self.left(row))))
            return text_block(_("After row {row}: {codes}").format(row=row, codes=codes))

        return [
            text_block(self._known(disguise)),
            rows_block(self.given(disguise)),
            after(1),
            after(2),
        ]

    def points(self) -> list[tuple[int, str]]:
        return [
            (1, _("The number of codes at first.")),
            (2, _("The codes that fit row 1: 2 for all of them, 1 with one too few or too many.")),
            (2, _("The codes that are left after row 2, judged by the pupil's own list.")),
        ]


def orders(setting: Setting, position: int, *, listed: bool = False) -> PaperExercise:
    """From level 2 on, a symbol may repeat. On level 3, one of the symbols is in doubt."""
    rules, shuffled = setting.rules, setting.shuffler("orders", position)
    repeat = rules.repeats and setting.level > 1 and position % 2 == 1
    secrets = shuffled.codes(rules)

    def attempt() -> PaperExercise | None:
        secret = next(secrets)
        free, fixed = secret[:FREE_PLACES], secret[FREE_PLACES:]
        if len(rules.symbols) >= rules.length and len(set(free)) != len(free) - repeat:
            return None
        unused = [it for it in shuffled(rules.symbols) if it not in secret]
        either = free[0] + unused[0] if setting.level == 3 and unused else ""
        stocks = [first + free[1:] for first in either or free[0]]
        codes = sorted({"".join(it) + fixed for stock in stocks for it in permutations(stock)})
        guesses = ["".join(shuffled(free + either[1:])[: len(free)]) + fixed for _row in range(2)]
        clues = Clues(rules, tuple(Row(it, feedback_for(secret, it)) for it in guesses))
        placed = [cell(rules, symbol, place) for place, symbol in enumerate(fixed, FREE_PLACES)]
        found = CountOrders(clues, secret[bool(either) :], either, placed, codes, listed)
        first, second = found.left(1), found.left(2)
        undecided = all(any(symbol in code for code in first) for symbol in either)
        worth_listing = min(4, len(codes) // 3) <= len(first) <= LONGEST_LIST
        good = secret not in guesses and undecided and worth_listing and len(second) < len(first)
        return found if good else None

    return first_success(attempt)


@dataclass
class ComparePiles(PaperExercise):
    """Which of these guesses leaves the smallest largest pile? There is never a tie."""

    candidates: list[str]
    guesses: list[str]

    def largest(self, guess: str) -> int:
        return max(Counter(feedback_for(code, guess) for code in self.candidates).values())

    def given(self, disguise: Disguise) -> frozenset[str]:
        return frozenset(map(disguise.code, self.candidates))

    def answer(self, disguise: Disguise) -> str:
        return disguise.code(min(self.guesses, key=self.largest))

    def task(self, disguise: Disguise) -> PupilsCopy:
        prompt = _(
            "The codes along the top are the candidates. Write the feedback that each would give "
            "to each guess. Which guess does minimax play?"
        )
        reasons = lines_block(_("Why this guess?"))
        return PupilsCopy(
            prompt, [[self._table(disguise, filled=False), reasons]], _("Minimax plays")
        )

    def solution(self, disguise: Disguise) -> list[Data]:
        return [self._table(disguise, filled=True)]

    def _table(self, disguise: Disguise, *, filled: bool) -> Data:
        candidates = sorted(self.candidates, key=disguise.code)

        def row(guess: str) -> list[object]:
            cells = [numbers(feedback_for(code, guess)) for code in candidates]
            cells.append(str(self.largest(guess)))
            return [code_cell(disguise.code(guess)), *(cells if filled else [""] * len(cells))]

        codes = (code_cell(disguise.code(code)) for code in candidates)
        headings = [pgettext("sheet", "Guess"), *codes, _("Largest pile")]
        return table_block(headings, map(row, disguise.shuffled(self.guesses)))

    def points(self) -> list[tuple[int, str]]:
        return [
            (len(self.guesses), _("1 for each guess whose feedback is all right.")),
            (1, _("The largest piles, judged by the pupil's own table.")),
            (1, _("The guess with the smallest of them.")),
            (1, _("The reason: in the worst case, it leaves the fewest candidates.")),
        ]


def piles(setting: Setting, position: int) -> PaperExercise:
    """On level 1 all the guesses could win. On level 3 the best one cannot."""
    rules, shuffled = setting.rules, setting.shuffler("piles", position)
    size, offered = PILES[setting.level]

    def attempt() -> PaperExercise | None:
        secret, *others = islice(shuffled.codes(rules), 30)
        left = all_codes(rules)
        for guess in others[:4]:
            fewer = left.giving(guess, feedback_for(secret, guess))
            left = fewer if len(fewer) >= size else left
        candidates = shuffled.some(left, size)
        outsiders = [it for it in dict.fromkeys(others) if it not in candidates]
        outsiders.sort(key=ComparePiles(candidates, []).largest)
        found = ComparePiles(candidates, (outsiders[: setting.level - 1] + candidates)[:offered])
        best, second, *_rest = sorted(found.guesses, key=found.largest)
        fitting = len(candidates) == size and (setting.level < 3 or best not in candidates)
        return found if fitting and found.largest(best) < found.largest(second) else None

    return first_success(attempt)
