"""Mastermind as a `Game`."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from mmteach.game.clues import Clues, Row
from mmteach.game.codes import Bytes, Codes, all_codes, all_guesses
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.strategies.fast.answers import (
    answer_of,
    answers,
    exact_part,
    feedbacks,
    total_part,
    winning_answer,
)
from mmteach.strategies.fast.games import Game, Numbers, Position, count_each, count_marks
from mmteach.strategies.fast.symmetry import Symmetry, as_numbers

TABLE_SIDE = 2500  # tables of up to so many rows and columns are worked out in advance


class _Board:
    """What all games on one board share, whatever their look.

    A code's *bag* is its pegs in no order. The total of a feedback depends only on the two bags,
    and there are far fewer bags than codes: on the SUPER board, 792 against 32,768.
    """

    def __init__(self, rules: Rules) -> None:
        self.symbols = len(rules.symbols)
        self.codes = all_guesses(rules).array
        self.places = np.ascontiguousarray(self.codes.T)
        self.values = as_numbers(self.places, self.symbols)
        self.guesses: Numbers = np.arange(len(self.codes))
        self.secrets: Numbers = self.guesses
        if rules.size < len(self.codes):
            self.secrets = self.find(all_codes(rules).array)
        self.symmetry = Symmetry(self.places, self.symbols)

        bag_values = as_numbers(_sorted_pegs(self.places), self.symbols)
        one_of_each = np.flatnonzero(bag_values == self.values)
        self.bags = self.codes[one_of_each]
        self.bag = self.values[one_of_each].searchsorted(bag_values)

        self.totals: Bytes | None = None  # of each bag to each bag
        self.table: Bytes | None = None  # of each code to each code
        if len(self.bags) <= TABLE_SIDE:
            self.totals = total_part(self.bags, self.bags, self.symbols)
        if len(self.codes) <= TABLE_SIDE:
            self.table = answers(self.codes, self.codes, self.symbols)

    def find(self, codes: Bytes) -> Numbers:
        return self.values.searchsorted(as_numbers(codes.T, self.symbols))


_board = lru_cache(maxsize=2)(_Board)


def _sorted_pegs(places: Bytes) -> Bytes:
    """Each code with its pegs in order: a bubble sort of all codes at once."""
    pegs = places.copy()
    for end in range(len(pegs), 1, -1):
        for left, right in pairwise(pegs[:end]):
            left[:], right[:] = np.minimum(left, right), np.maximum(left, right)
    return pegs


class PegGame(Game):
    """Mastermind under rules whose guesses can be listed."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.board = _board(rules)
        self.guesses, self.secrets = self.board.guesses, self.board.secrets
        self.names = all_guesses(rules)
        self.win = winning_answer(rules)
        self._rows: dict[tuple[int, int], Row] = {}

    def __reduce__(self) -> tuple[type["PegGame"], tuple[Rules]]:
        """Pickle the rules alone: the tables follow from them."""
        return PegGame, (self.rules,)

    def answers(self, secrets: Numbers, guesses: Numbers) -> Bytes:
        board = self.board
        if board.table is not None:
            table = board.table.take(secrets, axis=0)
            return table if guesses is self.guesses else table.take(guesses, axis=1)
        if len(secrets) > 20 * len(guesses):  # NumPy likes long rows
            return np.ascontiguousarray(self.answers(guesses, secrets).T)
        if board.totals is None:
            return answers(board.codes[secrets], board.codes[guesses], board.symbols)
        rows, columns = board.bag.take(secrets), board.bag.take(guesses)
        if len(secrets) > 100:  # they have few bags between them
            bags, rows = np.unique(rows, return_inverse=True)
            table = board.totals.take(bags, axis=0).take(columns, axis=1).take(rows, axis=0)
        else:
            table = board.totals.take(rows, axis=0).take(columns, axis=1)
        hidden, played = board.places.take(secrets, axis=1), board.places.take(guesses, axis=1)
        table += exact_part(hidden, played, board.symbols)
        return table

    def answers_to(self, guess: int, secrets: Numbers) -> Bytes:
        board = self.board
        if board.table is not None:
            return board.table[guess, :].take(secrets)
        if board.totals is None:
            return super().answers_to(guess, secrets)
        hits = board.places.take(secrets, axis=1) == board.places[:, guess, None]
        column: Bytes = board.totals[board.bag[guess]][board.bag[secrets]] + count_marks(hits)
        return column

    def different(self, guesses: Numbers, played: tuple[int, ...]) -> Numbers:
        first = self.board.symmetry.firsts(played)
        return guesses if first is None else guesses[first.take(guesses)]

    def best_case(self, candidates: Numbers) -> tuple[Numbers, Numbers]:
        """A bag is a family. It fixes how many candidates give each total, and at best those
        spread evenly over the feedbacks that have this total."""
        board = self.board
        if board.totals is None or len(candidates) > TABLE_SIDE:
            return super().best_case(candidates)
        parts, shares = _even_shares(self.rules.length, len(candidates))
        counts = count_each(parts, board.totals.take(board.bag.take(candidates), axis=0))
        sizes = [share.take(count, axis=1) for share, count in zip(shares, counts, strict=True)]
        return board.bag, np.concatenate(sizes)

    def label(self, answer: int) -> Feedback:
        return feedbacks(self.rules.length)[answer]

    def number(self, name: str) -> int:
        value = 0
        for symbol in name:
            value = value * self.board.symbols + self.rules.symbols.index(symbol)
        return int(self.board.values.searchsorted(value))

    def codes(self, numbers: Numbers) -> Codes:
        return Codes(self.rules, self.board.codes[numbers])

    def position(self, clues: Clues, candidates: Codes) -> Position:
        played = tuple(self.number(row.guess) for row in clues)
        answered = tuple(answer_of(row.feedback) for row in clues)
        return Position(self, self.board.find(candidates.array), played, answered)

    def clues(self, position: Position) -> Clues:
        return Clues(self.rules, tuple(map(self._row, position.played, position.answered)))

    def _row(self, guess: int, answer: int) -> Row:
        """A cached method would refer back to the game, and keep its large tables in memory."""
        if (guess, answer) not in self._rows:
            self._rows[guess, answer] = Row(self.name(guess), self.label(answer))
        return self._rows[guess, answer]


@lru_cache(maxsize=256)
def _even_shares(length: int, most: int) -> tuple[Bytes, list[Numbers]]:
    """For each total: its part of an answer, and the piles (down) that 0 to `most` candidates
    (across) make if they are dealt out over its feedbacks like cards."""
    parts = np.array([answer_of(Feedback(0, total)) for total in range(length + 1)], np.uint8)
    hands = [*range(1, length + 1), max(1, length - 1)]  # with all pegs found, two cannot occur
    shares = [(np.arange(most + 1) + np.arange(n)[:, None]) // n for n in hands]
    return parts, [share.astype(np.min_scalar_type(most)) for share in shares]
