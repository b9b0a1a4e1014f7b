"""Setting a puzzle: add rows until it can be solved, then take away every row it can spare."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from mmteach._base.errors import TooLargeError
from mmteach._base.i18n import _, number
from mmteach.game.clues import Clues, Row
from mmteach.game.dice import Dice, Seed
from mmteach.game.rules import Rules
from mmteach.game.scoring import feedback_for
from mmteach.proofs.engine.bits import CLASH, Bits, each, numbering
from mmteach.proofs.engine.reasoner import Reasoner
from mmteach.proofs.engine.routes import RouteFinder, effort
from mmteach.proofs.moves import MOVES
from mmteach.proofs.narrator import Narrator
from mmteach.proofs.steps import Step

PHASES = ("phase-a", "phase-b")
WAYS = ("swap-one", "swap-two-places", "count-the-rest")
"""The moves that a guess can prepare, by varying an earlier one."""
ATTEMPTS = 300
MAX_CODES = 1_000_000_000
"""Beyond this, setting a puzzle takes longer than anyone would wait."""

Item = TypeVar("Item")


class Setter:
    def __init__(self, rules: Rules, level: int, drill: str | None, seed: Seed) -> None:
        if rules.size > MAX_CODES:
            message = _(
                "Puzzles need a game of at most {limit} codes. Use fewer places or symbols."
            )
            raise TooLargeError(message.format(limit=number(MAX_CODES)))
        self.rules, self.level, self.drill = rules, level, drill
        self.bits = numbering(rules)
        self._chances = _chances(seed, f"{level} {drill}")

    def typical(self) -> Clues | None:
        """Of three puzzles the middle one, so that puzzles of one level are about equally hard."""
        attempts = (self._attempt() for _attempt in range(ATTEMPTS))
        found = sorted(islice(filter(None, attempts), 3), key=lambda puzzle: puzzle[0])
        return found[(len(found) - 1) // 2][1] if found else None

    def _attempt(self) -> tuple[int, Clues] | None:
        """One try: how much work the puzzle is, and its rows. None if the try fails."""
        secret = self._filled("", self.rules.symbols)
        truth = self.bits.truth(secret)
        goal = truth & (self.bits.counts if self.drill == "phase-a" else self.bits.cells)
        rows = self._enough_rows(secret, goal)
        # The first two rows go last, because they may be the pair that a drill is about.
        for row in rows[2:] + rows[:2] if self.drill else list(rows):
            fewer = [other for other in rows if other != row]
            if self._solves(fewer, self.level, truth, goal):
                rows = fewer
        if not rows or (self.level > 1 and self._solves(rows, self.level - 1, truth, goal)):
            return None
        clues = Clues(self.rules, tuple(rows))
        planner = RouteFinder(clues)
        route = planner.short_route(
            0, goal, planner.provable() if self.drill == "phase-a" else truth
        )
        if not practises(self.drill, Narrator(clues).proof(route, 0, goal)):
            return None
        return effort(route) + 10 * len(rows), clues

    def _enough_rows(self, secret: str, goal: Bits) -> list[Row]:
        rows = self._pair_to_drill(secret)
        truth, known, paired = self.bits.truth(secret), 0, bool(rows)
        for _try in range(12 * self.rules.length):
            guess = self._guess(secret, [row.guess for row in rows])
            row = Row(guess, feedback_for(secret, guess))
            gives_away = (
                sorted(guess) == sorted(secret) if self.drill == "phase-a" else guess == secret
            )
            if gives_away or row in rows or (paired and not self._pair_matters([*rows, row])):
                continue
            if self.level == 1:
                # Arguments of level 1 make little of most rows, so keep only those that help.
                more = self._reasoner([*rows, row]).settle(known, 1)
                if more == known:
                    continue
                known = more
            rows.append(row)
            if self._solves(rows, self.level, truth, goal):
                return rows
        return []

    def _pair_to_drill(self, secret: str) -> list[Row]:
        """Two rows on which a move of level 2 works at once. Chance seldom brings them."""
        for _try in range(40 if self.drill in MOVES and MOVES[self.drill].level == 2 else 0):
            first = self._guess(secret, [])
            guesses = (first, self._guess(secret, [first], self.drill))
            rows = [Row(guess, feedback_for(secret, guess)) for guess in guesses]
            if secret not in guesses and self._pair_matters(rows):
                return rows
        return []

    def _pair_matters(self, rows: list[Row]) -> bool:
        """Does the drilled move on the first two rows give more than level 1 does on all?"""
        known = self._reasoner(rows).settle(0, 1)
        pair, facts = Clues(self.rules, tuple(rows[:2])), self.bits.facts(known, self.rules)
        return any(step.level == 2 for step in MOVES[str(self.drill)].apply(pair, facts=facts))

    def _solves(self, rows: list[Row], level: int, truth: Bits, goal: Bits) -> bool:
        """Do arguments up to this level reach the goal?"""
        reasoner = self._reasoner(rows)
        by_totals = level == 3 and self.drill == "phase-a"
        if by_totals:
            # Otherwise so many rows would go that nearly every supposition needs the places.
            reasoner.ignore_places()
            truth &= self.bits.counts | self.bits.opposite(self.bits.counts)
        known, before = reasoner.settle(0, level), CLASH
        if level == 3 and goal & ~known and not by_totals:
            rival = reasoner.example(known, self.bits.opposite(truth)) or 0
            if goal & ~rival:
                return False
        while level == 3 and goal & ~known and known != before:
            before = known
            for fact in each(truth & ~known):
                if fact & ~known and reasoner.suppose(known, self.bits.opposite(fact)) == CLASH:
                    known = reasoner.suppose(known, fact)
        return not goal & ~known

    def _reasoner(self, rows: list[Row]) -> Reasoner:
        return Reasoner(Clues(self.rules, tuple(rows)))

    def _guess(self, secret: str, earlier: list[str], way: str | None = None) -> str:
        """A guess such as a person might make: often a small change to an earlier one."""
        if self.drill == "phase-b":
            return self._shuffled(secret)
        ways = ["any", "any", "any"] if self.level == 3 else ["any"]
        way = way if way in WAYS else self._pick([*ways, *WAYS, self.drill])
        if not earlier:
            return self._filled("", self.rules.symbols)
        old = self._pick(earlier)
        pegs, places = list(old), self._some(range(len(old)), 2)
        if way == "swap-one":
            kept = old[: places[0]] + old[places[0] + 1 :]
            pegs[places[0]] = self._filled(kept, self.rules.symbols)[-1]
        elif way == "swap-two-places":
            pegs[places[0]], pegs[places[-1]] = pegs[places[-1]], pegs[places[0]]
        else:
            unplayed = "".join(symbol for symbol in self.rules.symbols if symbol not in old)
            enough = len(unplayed) * self.rules.most >= self.rules.length
            return self._filled(
                "", unplayed if way == "count-the-rest" and enough else self.rules.symbols
            )
        return "".join(pegs)

    def _filled(self, code: str, symbols: str) -> str:
        while len(code) < self.rules.length:
            code += self._pick([s for s in symbols if code.count(s) < self.rules.most])
        return code

    def _shuffled(self, code: str) -> str:
        return "".join(self._some(code, len(code)))

    def _some(self, items: Sequence[Item], n: int) -> list[Item]:
        return sorted(items, key=lambda _item: next(self._chances))[:n]

    def _pick(self, items: Sequence[Item]) -> Item:
        return items[int(next(self._chances) * len(items))]


def practises(drill: str | None, steps: Sequence[Step]) -> bool:
    """Do these steps use the drill's move; or, in phase A, do without the places?"""
    if drill in MOVES:
        return any((step.move, step.level) == (drill, MOVES[drill].level) for step in steps)
    return drill != "phase-a" or all(map(_needs_no_places, steps))


def _needs_no_places(step: Step) -> bool:
    facts = (*step.premises, *step.stated)
    return all(fact.place is None for fact in facts) and all(map(_needs_no_places, step.substeps))


def _chances(seed: Seed, purpose: str) -> Iterator[float]:
    """Numbers from 0 up to 1. Each purpose gets its own, so two levels share no secret."""
    dice = Dice(256, f"{Dice(1, seed).fractions()[0].hex()} {purpose}")
    while True:
        yield from dice.fractions().tolist()
