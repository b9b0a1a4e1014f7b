"""Breeding a guess: a population of codes evolves until some of them fit every row."""

from functools import cache

import numpy as np

from mmteach.game.clues import Clues
from mmteach.game.codes import Bytes, Codes
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.strategies.base import Options, Pick, Turn
from mmteach.strategies.fast.answers import (
    answers,
    as_array,
    feedbacks,
    symbol_counts,
    winning_answer,
)
from mmteach.strategies.fast.choice import pile_sizes
from mmteach.strategies.fast.games import Numbers
from mmteach.strategies.fast.sampling import random_codes
from mmteach.strategies.measures import minus_piles

SHARE = 0.3  # of all codes, for the size of the population
SMALLEST, LARGEST = 10, 1500
GENERATIONS = 250
FINALISTS = 40
HOPELESS = 10_000


def genetic(turn: Turn, options: Options) -> Pick:
    """Uses the rows alone, never the list of candidates."""
    clues, rules, rng = turn.clues, turn.clues.rules, options.rng
    size = min(max(round(SHARE * rules.size), SMALLEST), LARGEST)
    population = random_codes(rules, size, rng)
    for _generation in range(GENERATIONS):
        faults = misfit(population, clues)
        if not faults.all():
            return Pick(_best_finalist(population[faults == 0][:FINALISTS], rules), exact=False)
        survivors = population[faults.argsort(kind="stable")[: size // 2]]
        immigrants = random_codes(rules, round(0.3 * size), rng)
        children = _children(survivors, size - len(survivors) - len(immigrants), rules, rng)
        population = np.concatenate([survivors, immigrants, children])
    return Pick(Codes(rules, survivors)[0], exact=False)


def misfit(codes: Bytes, clues: Clues) -> Numbers:
    """By how many key pegs each code misses the rows. Illegal and played codes are hopeless."""
    rules = clues.rules
    symbols = len(rules.symbols)
    faults = np.zeros(len(codes), np.int32)
    if clues:
        table = answers(as_array([row.guess for row in clues], rules), codes, symbols)
        for row, would_answer in zip(clues, table, strict=True):
            faults += _distances(row.feedback, rules.length).take(would_answer)
    if rules.most < rules.length:
        faults[symbol_counts(codes, symbols).max(axis=0) > rules.most] = HOPELESS
    return faults


@cache
def _distances(given: Feedback, length: int) -> Numbers:
    """How far each answer is from the given one."""
    far = [abs(f.exact - given.exact) + abs(f.total - given.total) for f in feedbacks(length)]
    return np.array([*far[:-1], far[-1] and HOPELESS], np.int32)


def _children(parents: Bytes, count: int, rules: Rules, rng: np.random.Generator) -> Bytes:
    """Cross two parents at a random place; then change one peg, or swap two."""
    mother, father = rng.integers(len(parents), size=(2, count))
    cut, a, b = rng.integers(rules.length, size=(3, count))
    swap, new_peg = np.divmod(rng.integers(2 * len(rules.symbols), size=count), len(rules.symbols))
    children: Bytes = np.where(
        np.arange(rules.length) < cut[:, None], parents[mother], parents[father]
    )
    each = np.arange(count)
    at_a, at_b = children[each, a], children[each, b]
    children[each, b] = np.where(swap, at_a, at_b)
    children[each, a] = np.where(swap, at_b, new_peg)
    return children


def _best_finalist(codes: Bytes, rules: Rules) -> str:
    """Of the codes that fit, the one that sorts the others into the most piles."""
    if len(codes) > 2:
        table = answers(codes, codes, len(rules.symbols))
        scores = minus_piles(pile_sizes(table, winning_answer(rules)))
        return Codes(rules, codes)[int(scores.argmin())]
    return Codes(rules, codes)[0]
