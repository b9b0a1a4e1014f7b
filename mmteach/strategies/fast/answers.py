"""The answers of many secrets to many guesses, fast.

An answer is feedback as one byte. With m = exact + misplaced, it is the number m(m+1)/2 + exact,
which counts through (0,0), (0,1), (1,0), (0,2), (1,1), (2,0) and so on, up to the win.
"""

from functools import cache

import numpy as np

from mmteach.game.codes import Bytes
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.strategies.fast.games import Numbers, count_each, count_marks


def answer_of(feedback: Feedback) -> int:
    return feedback.total * (feedback.total + 1) // 2 + feedback.exact


@cache
def feedbacks(length: int) -> tuple[Feedback, ...]:
    """The feedback that each answer stands for."""
    totals = range(length + 1)
    return tuple(Feedback(exact, total - exact) for total in totals for exact in range(total + 1))


def winning_answer(rules: Rules) -> int:
    return answer_of(Feedback(rules.length, 0))


def as_array(codes: list[str], rules: Rules) -> Bytes:
    pegs = [[rules.symbols.index(symbol) for symbol in code] for code in codes]
    return np.array(pegs, np.uint8).reshape(len(codes), rules.length)


def symbol_counts(codes: Bytes, symbols: int) -> Numbers:
    """How often each symbol (down) occurs in each code (across)."""
    return count_each(np.arange(symbols, dtype=np.uint8), np.ascontiguousarray(codes.T))


def answers(secrets: Bytes, guesses: Bytes, symbols: int) -> Bytes:
    """The answer of each secret (down) to each guess (across)."""
    if len(secrets) > len(guesses):  # NumPy likes long rows, and scoring is the same both ways
        return np.ascontiguousarray(answers(guesses, secrets, symbols).T)
    exact = exact_part(secrets.T, np.ascontiguousarray(guesses.T), symbols)
    return exact + total_part(secrets, guesses, symbols)


def exact_part(secrets: Bytes, guesses: Bytes, symbols: int) -> Bytes:
    """The exact pegs. Here a code is a column, and a place is a row."""
    if secrets.shape[1] <= 2 * symbols:
        return count_marks(secrets[:, :, None] == guesses[:, None])
    # With many secrets, compare each symbol once and look the results up.
    has = (guesses[:, None] == np.arange(symbols, dtype=np.uint8)[:, None]).view(np.uint8)
    exact: Bytes = has[0].take(secrets[0], axis=0)
    for place in range(1, len(secrets)):
        exact += has[place].take(secrets[place], axis=0)
    return exact


def total_part(secrets: Bytes, guesses: Bytes, symbols: int) -> Bytes:
    """m(m+1)/2, where the total m adds up, for each symbol, the smaller of its two counts."""
    total = np.zeros((len(secrets), len(guesses)), np.uint8)
    times = np.arange(secrets.shape[1] + 1, dtype=np.uint8)[:, None, None]
    smaller = np.minimum(times, symbol_counts(guesses, symbols))
    for symbol, hidden in enumerate(symbol_counts(secrets, symbols)):
        total += smaller[hidden, symbol]
    total *= total + 1
    total //= 2
    return total
