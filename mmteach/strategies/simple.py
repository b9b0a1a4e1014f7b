"""Strategies that a person could follow with pencil and paper."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import numpy as np

from mmteach._base.errors import TooLargeError
from mmteach._base.i18n import _, number
from mmteach.game.codes import Codes, all_codes, all_guesses
from mmteach.game.rules import Rules
from mmteach.strategies.base import Options, Pick, Turn
from mmteach.strategies.fast.answers import answers, as_array, feedbacks, winning_answer
from mmteach.strategies.fast.choice import pile_sizes
from mmteach.strategies.fast.sampling import SAMPLE, first_fitting
from mmteach.strategies.greedy import count_guesses

STATIC_CODES = 50_000
CLASSIC_QUESTIONS = ("1221", "2354", "3311", "4524", "5656", "6643")


def first_consistent(turn: Turn, options: Options) -> Pick:
    first = turn.candidates[0] if turn.complete else first_fitting(turn.clues)
    return Pick(first or turn.candidates[0], exact=bool(first))


def random_consistent(turn: Turn, options: Options) -> Pick:
    return Pick(turn.candidates[int(options.rng.integers(len(turn.candidates)))], turn.complete)


def single_change(turn: Turn, options: Options) -> Pick:
    """The small change with the smallest largest pile; of equal ones, the nearest to a candidate.

    So if no change teaches anything, the guesses walk towards a candidate until one does.
    """
    clues, candidates = turn.clues, turn.candidates
    if not clues or (turn.complete and len(candidates) == 1):
        return first_consistent(turn, options)
    rules = clues.rules
    changes = Codes(rules, as_array(list(_changes(clues[-1].guess, rules)), rules))
    sample = candidates.array[:: 1 + len(candidates) // (25 * SAMPLE)]
    table = answers(sample, changes.array, len(rules.symbols))
    sizes = pile_sizes(table, winning_answer(rules))
    distance = (changes.array != sample[0]).sum(axis=1)
    best = np.lexsort((distance, sizes[-1] == 0, sizes.max(axis=0)))[0]
    return Pick(changes[int(best)], turn.complete and len(sample) == len(candidates))


def _changes(code: str, rules: Rules) -> Iterator[str]:
    """The legal guesses that differ from `code` in one peg or by one swap."""
    most = rules.length if rules.free_guesses else rules.most
    for place, old in enumerate(code):
        for new in rules.symbols:
            if new != old and code.count(new) < most:
                yield code[:place] + new + code[place + 1 :]
    for a, b in combinations(range(rules.length), 2):
        if code[a] != code[b]:
            yield code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]


def static(turn: Turn, options: Options) -> Pick:
    """All the fixed questions, whatever the answers, and then the one code that is left."""
    played = {row.guess for row in turn.clues}
    unasked = [guess for guess in questions(turn.clues.rules) if guess not in played]
    return Pick(unasked[0] if unasked else turn.candidates[0])


def static_suits(rules: Rules) -> bool:
    return count_guesses(rules) <= STATIC_CODES


@lru_cache(maxsize=16)
def questions(rules: Rules) -> tuple[str, ...]:
    """Guesses whose answers, taken together, tell all codes apart."""
    if (rules.length, len(rules.symbols), rules.most) == (4, 6, 4):
        symbols = str.maketrans("123456", rules.symbols)
        return tuple(guess.translate(symbols) for guess in CLASSIC_QUESTIONS)
    if not static_suits(rules):
        message = _(
            "Fixed guesses can be worked out for at most {limit} codes. "
            "Choose another strategy, or a smaller board."
        )
        raise TooLargeError(message.format(limit=number(STATIC_CODES)))
    return tuple(_greedy_questions(rules))


def _greedy_questions(rules: Rules) -> Iterator[str]:
    """Add the guess that makes the most groups of codes with equal answers, until all differ."""
    guesses, kinds = all_guesses(rules), len(feedbacks(rules.length))
    secrets = all_codes(rules).array
    groups = np.zeros(len(secrets), np.int32)
    rng = np.random.default_rng(0)
    while len(secrets) > 1:
        some = np.sort(rng.permutation(len(guesses))[: 2_000_000 // len(secrets)])
        tried = np.concatenate([guesses.array[some], secrets[:1]])  # a secret always splits
        split = groups * kinds + answers(tried, secrets, len(rules.symbols))
        best = np.count_nonzero(np.diff(np.sort(split)), axis=1).argmax()
        yield Codes(rules, tried)[int(best)]
        _names, group, sizes = np.unique(split[best], return_inverse=True, return_counts=True)
        alike = sizes[group] > 1
        secrets, groups = secrets[alike], group[alike].astype(np.int32)
