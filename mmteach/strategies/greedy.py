"""Strategies that look one move ahead: play the guess whose piles get the best score."""

from dataclasses import replace

import numpy as np

from mmteach._base.i18n import _, number
from mmteach.game.codes import Codes
from mmteach.game.rules import SUPER, Rules
from mmteach.minimax import Partition
from mmteach.strategies.base import Move, Options, Plan, Solved, Strategy, Turn, worst_case
from mmteach.strategies.fast.answers import answers, winning_answer
from mmteach.strategies.fast.choice import best_guess, guesses_in, pile_sizes, ranked
from mmteach.strategies.fast.games import Position
from mmteach.strategies.fast.pegs import PegGame
from mmteach.strategies.fast.sampling import SAMPLE, random_codes, sorted_codes
from mmteach.strategies.measures import (
    MEASURES,
    Measure,
    bits_left,
    expected_pile,
    largest_pile,
    minus_piles,
)
from mmteach.strategies.trees import grow

EXACT_GUESSES = 1_000_000  # up to here all guesses are judged,
EXACT_ANSWERS = 60_000_000  # if that takes no more answers than these


class Greedy(Strategy):
    def __init__(self, name: str, title: str, idea: str, measure: Measure) -> None:
        super().__init__(name, title, idea)
        self.measure = measure

    def choose(self, turn: Turn, options: Options) -> Move:
        if turn.complete and len(turn.candidates) <= 2:
            return Move(turn.candidates[0])
        if position := _exact_position(turn, options):
            guess = best_guess(position, self.measure, candidates_only=options.candidates_only)
            return Move(position.game.name(guess))
        guesses = self._ranked_sample(turn, options)
        tried_all = turn.complete and len(turn.candidates) <= SAMPLE // 2
        piles = Partition(guesses[0], turn.clues, turn.candidates)
        unbeatable = piles.can_win and piles.largest == 1 and self.measure in MEASURES
        return Move(guesses[0], tried_all and (options.candidates_only or unbeatable))

    def _ranked_sample(self, turn: Turn, options: Options) -> Codes:
        """Some candidates and some other guesses, judged by a sample of the candidates."""
        rules, rng = turn.clues.rules, np.random.default_rng(0)
        secrets = turn.candidates.array[rng.permutation(len(turn.candidates))[:SAMPLE]]
        others = random_codes(_for_guesses(rules), SAMPLE // 2 * (not options.candidates_only), rng)
        guesses = sorted_codes(np.concatenate([secrets[: SAMPLE // 2], others]), rules)
        table = answers(secrets, guesses.array, len(rules.symbols))
        sizes = pile_sizes(table, winning_answer(rules))
        return guesses.where(ranked(sizes, self.measure))

    def plan(self, game: PegGame, options: Options, solved: Solved) -> Plan:
        def choose(position: Position) -> int:
            if options.first and not position.played:
                return game.number(options.first)
            return best_guess(position, self.measure, candidates_only=options.candidates_only)

        return Plan(grow(game.start(), choose, solved=solved))

    def merit(self, piles: Partition) -> str:
        if piles.largest == 1 or self.measure is largest_pile:
            return worst_case(piles)
        if self.measure is expected_pile:
            message = _("On average, {score} of the {all} candidates will be left.")
        elif self.measure is bits_left:
            message = _("On average, the answer is worth {score} yes-or-no questions (bits).")
        elif self.measure is minus_piles:
            message = _("This guess sorts the {all} candidates into {score} piles.")
        else:
            return super().merit(piles)
        return message.format(score=self._score(piles), all=number(piles.count))

    def shortfall(self, piles: Partition) -> str:
        """How the best candidate, which makes these piles, would do."""
        if self.measure is largest_pile:
            message = _("The best candidate, {code}, could leave {score}.")
        elif self.measure is expected_pile:
            message = _("The best candidate, {code}, would leave {score} on average.")
        elif self.measure is bits_left:
            message = _("The best candidate, {code}, would give {score} bits.")
        elif self.measure is minus_piles:
            message = _("The best candidate, {code}, would make {score} piles.")
        else:
            message = _("The best candidate, {code}, scores worse by your measure.")
        return message.format(code=piles.guess, score=self._score(piles))

    def _score(self, piles: Partition) -> str:
        if self.measure is expected_pile:
            return number(piles.expected, 2)
        if self.measure is bits_left:
            return number(piles.entropy, 3)
        return number(len(piles) if self.measure is minus_piles else piles.largest)


def count_guesses(rules: Rules) -> int:
    return _for_guesses(rules).size


def _for_guesses(rules: Rules) -> Rules:
    """Rules whose secrets are the guesses of these."""
    return replace(rules, max_repeats=None) if rules.free_guesses else rules


def _exact_position(turn: Turn, options: Options) -> Position | None:
    """The position, if there is time to judge every guess by every candidate."""
    guesses = count_guesses(turn.clues.rules)
    if not turn.complete or guesses > EXACT_GUESSES:
        return None
    position = PegGame(turn.clues.rules).position(turn.clues, turn.candidates)
    if guesses <= SUPER.size:
        return position
    work = len(position.candidates) * len(guesses_in(position, options.candidates_only))
    return position if work <= EXACT_ANSWERS else None
