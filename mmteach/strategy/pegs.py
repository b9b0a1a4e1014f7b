"""Mastermind as a `Game`: the answers of many secrets to many guesses, fast.

Feedback is one byte here. With m = exact + misplaced, it is the number m(m+1)/2 + exact, which
counts through (0,0), (0,1), (1,0), (0,2), (1,1), (2,0) and so on, up to the win.
"""

from functools import cache, cached_property, lru_cache

import numpy as np

from mmteach.game.clues import Clues, Row
from mmteach.game.codes import Bytes, Codes, all_codes, all_guesses
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.strategy.games import Game, Numbers, Position
from mmteach.strategy.symmetry import Symmetry, as_numbers

TABLE_BYTES = 128_000_000


def answer_of(feedback: Feedback) -> int:
    return feedback.total * (feedback.total + 1) // 2 + feedback.exact


@cache
def feedbacks(length: int) -> tuple[Feedback, ...]:
    """The feedback that each answer stands for."""
    totals = range(length + 1)
    return tuple(Feedback(exact, total - exact) for total in totals for exact in range(total + 1))


def as_array(codes: list[str], rules: Rules) -> Bytes:
    pegs = [[rules.symbols.index(symbol) for symbol in code] for code in codes]
    return np.array(pegs, np.uint8).reshape(len(codes), rules.length)


def symbol_counts(codes: Bytes, symbols: int) -> Bytes:
    """How often each symbol (down) occurs in each code (across)."""
    each = np.arange(symbols, dtype=np.uint8)[:, None, None]
    counts: Bytes = (np.ascontiguousarray(codes.T) == each).view(np.uint8).sum(1, dtype=np.uint8)
    return counts


def answers(secrets: Bytes, guesses: Bytes, symbols: int) -> Bytes:
    """The answer of each secret (down) to each guess (across)."""
    if len(secrets) > 4 * len(guesses):  # NumPy likes long rows, and scoring is the same both ways
        return np.ascontiguousarray(answers(guesses, secrets, symbols).T)
    return _total_part(secrets, guesses, symbols) + _exact_part(secrets, guesses)


def _exact_part(secrets: Bytes, guesses: Bytes) -> Bytes:
    exact = np.zeros((len(secrets), len(guesses)), np.uint8)
    for hidden, played in zip(secrets.T, np.ascontiguousarray(guesses.T), strict=True):
        exact += (hidden[:, None] == played).view(np.uint8)
    return exact


def _total_part(secrets: Bytes, guesses: Bytes, symbols: int) -> Bytes:
    total = np.zeros((len(secrets), len(guesses)), np.uint8)
    times = np.arange(secrets.shape[1] + 1, dtype=np.uint8)[:, None]
    counts = symbol_counts(secrets, symbols), symbol_counts(guesses, symbols)
    for hidden, played in zip(*counts, strict=True):
        total += np.minimum(times, played).take(hidden, axis=0)
    total *= total + 1
    return total // 2


class _Board:
    """What all games on one board share, whatever their look."""

    def __init__(self, rules: Rules) -> None:
        self.symbols = len(rules.symbols)
        self.codes = all_guesses(rules).array
        self.values = as_numbers(self.codes, self.symbols)
        self.guesses = self.secrets = np.arange(len(self.codes))
        if rules.size < len(self.codes):
            self.secrets = self.find(all_codes(rules).array)
        self.symmetry = Symmetry(self.codes, self.symbols)

    def find(self, codes: Bytes) -> Numbers:
        return self.values.searchsorted(as_numbers(codes, self.symbols))

    @cached_property
    def tables(self) -> list[tuple[Numbers, Bytes]]:
        """Tables that add up to the answers, each with the row that every code has in it.

        The total depends only on which pegs the secret has, and the exact pegs can be counted in
        each half of it. Many secrets share each of these three, so on the SUPER board three
        tables of 45 MB in all stand in for one of 1 GB. Large boards get none.
        """
        codes, symbols = self.codes, self.symbols
        if len(codes) <= 3100:
            return [(self.guesses, answers(codes, codes, symbols))]
        if len(codes) > 120_000:
            return []
        half = codes.shape[1] // 2
        parts = np.sort(codes, axis=1), codes[:, :half], codes[:, half:]
        kinds = [
            np.unique(as_numbers(part, symbols), return_index=True, return_inverse=True)
            for part in parts
        ]
        (_, bags, bag), (_, lefts, left), (_, rights, right) = kinds
        if (len(bags) + len(lefts) + len(rights)) * len(codes) > TABLE_BYTES:
            return []
        return [
            (bag, _total_part(codes[bags], codes[bags], symbols).take(bag, axis=1)),
            (left, _exact_part(parts[1][lefts], parts[1][lefts]).take(left, axis=1)),
            (right, _exact_part(parts[2][rights], parts[2][rights]).take(right, axis=1)),
        ]


_board = lru_cache(maxsize=2)(_Board)


class PegGame(Game):
    """Mastermind under rules whose guesses can be listed."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.board = _board(rules)
        self.guesses, self.secrets = self.board.guesses, self.board.secrets
        self.names = all_guesses(rules)
        self.feedbacks = feedbacks(rules.length)
        self.win = len(self.feedbacks) - 1

    def answers(self, secrets: Numbers, guesses: Numbers) -> Bytes:
        board = self.board
        if board.tables and len(secrets) * len(guesses) < 10_000:
            parts = [table[row[secrets][:, None], guesses] for row, table in board.tables]
        elif board.tables and 8 * len(guesses) > len(self.guesses):
            parts = [table.take(row[secrets], axis=0) for row, table in board.tables]
            return _added(parts) if guesses is self.guesses else _added(parts).take(guesses, axis=1)
        else:
            return answers(board.codes[secrets], board.codes[guesses], board.symbols)
        return _added(parts)

    def answers_to(self, guess: int, secrets: Numbers) -> Bytes:
        if not self.board.tables:
            return super().answers_to(guess, secrets)
        return _added([table[row[guess]][secrets] for row, table in self.board.tables])

    def different_guesses(self, played: tuple[int, ...]) -> Numbers:
        different = self.board.symmetry.different_guesses(played)
        return self.guesses if different is None else different

    def label(self, answer: int) -> Feedback:
        return self.feedbacks[answer]

    def number(self, name: str) -> int:
        return int(self.board.find(as_array([name], self.rules))[0])

    def codes(self, numbers: Numbers) -> Codes:
        return Codes(self.rules, self.board.codes[numbers])

    def position(self, clues: Clues, candidates: Codes) -> Position:
        played = tuple(self.number(row.guess) for row in clues)
        heard = tuple(answer_of(row.feedback) for row in clues)
        return Position(self, self.board.find(candidates.array), played, heard)

    def clues(self, position: Position) -> Clues:
        rows = zip(map(self.name, position.played), map(self.label, position.heard), strict=True)
        return Clues(self.rules, tuple(Row(*row) for row in rows))


def _added(parts: list[Bytes]) -> Bytes:
    total = parts[0]
    for part in parts[1:]:
        total += part
    return total
