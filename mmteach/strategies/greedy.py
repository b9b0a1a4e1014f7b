"""Strategies that look one move ahead: play the guess whose piles get the best score."""

from dataclasses import replace
from functools import partial

import numpy as np

from mmteach.game.codes import Codes
from mmteach.game.rules import SUPER, Rules
from mmteach.minimax import Partition
from mmteach.strategies.base import Options, Pick, Solved, Strategy, Turn
from mmteach.strategies.fast.answers import answers, winning_answer
from mmteach.strategies.fast.choice import best_guess, guesses_in, pile_sizes, ranked
from mmteach.strategies.fast.games import Position
from mmteach.strategies.fast.pegs import PegGame
from mmteach.strategies.fast.sampling import SAMPLE, random_codes, sorted_codes
from mmteach.strategies.measures import Measure
from mmteach.strategies.trees import Tree, grow

EXACT_GUESSES = 1_000_000  # up to here all guesses are judged,
EXACT_ANSWERS = 60_000_000  # if that takes no more answers than these


def greedy(name: str, measure: Measure, title: str, idea: str, *, own: bool = False) -> Strategy:
    choose, planner = partial(_choose, measure), partial(_tree, measure)
    return Strategy(name, choose, title, idea, own=own, measure=measure, planner=planner)


def _choose(measure: Measure, turn: Turn, options: Options) -> Pick:
    if turn.complete and len(turn.candidates) <= 2:
        return Pick(turn.candidates[0])
    if position := _exact_position(turn, options):
        guess = best_guess(position, measure, candidates_only=options.candidates_only)
        return Pick(position.game.name(guess))
    best = _ranked_sample(measure, turn, options)[0]
    tried_all = turn.complete and len(turn.candidates) <= SAMPLE // 2
    piles = Partition(best, turn.clues, turn.candidates)
    unbeatable = piles.can_win and piles.largest == 1 and measure.likes_even_piles
    return Pick(best, tried_all and (options.candidates_only or unbeatable))


def _ranked_sample(measure: Measure, turn: Turn, options: Options) -> Codes:
    """Some candidates and some other guesses, judged by a sample of the candidates."""
    rules, rng = turn.clues.rules, np.random.default_rng(0)
    secrets = turn.candidates.array[rng.permutation(len(turn.candidates))[:SAMPLE]]
    others = random_codes(_for_guesses(rules), SAMPLE // 2 * (not options.candidates_only), rng)
    guesses = sorted_codes(np.concatenate([secrets[: SAMPLE // 2], others]), rules)
    table = answers(secrets, guesses.array, len(rules.symbols))
    return guesses.where(ranked(pile_sizes(table, winning_answer(rules)), measure))


def _tree(
    measure: Measure, _strategy: Strategy, game: PegGame, options: Options, solved: Solved
) -> Tree:
    def choose(position: Position) -> int:
        if options.first and not position.played:
            return game.number(options.first)
        return best_guess(position, measure, candidates_only=options.candidates_only)

    return grow(game.start(), choose, solved=solved)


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
