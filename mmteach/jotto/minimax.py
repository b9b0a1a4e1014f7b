"""Minimax for words. It uses Mastermind's code, and supplies only the score of two words."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np

from mmteach._base.shown import Shown
from mmteach.game.codes import Bytes
from mmteach.jotto.clues import Clues, require_candidates
from mmteach.jotto.words import LENGTH, Words
from mmteach.strategies.fast.choice import best_guess
from mmteach.strategies.fast.games import Game, Numbers, Position
from mmteach.strategies.measures import LARGEST_PILE
from mmteach.strategies.trees import Tree, grow

WIN = LENGTH + 1  # an answer of its own, because an anagram scores 5 too


class WordGame(Game):
    """Any word may be played, but a strategy chooses among the everyday ones."""

    def __init__(self, words: Words) -> None:
        self.names = words.everyday + words.other
        self.guesses = np.arange(len(words.everyday))
        self.secrets = np.array([self.number(word) for word in words.secrets])
        self.win = WIN
        self._letters = words.masks(self.names)

    def answers(self, secrets: Numbers, guesses: Numbers) -> Bytes:
        shared: Bytes = np.bitwise_count(self._letters[secrets, None] & self._letters[guesses])
        shared[secrets[:, None] == guesses] = WIN
        return shared

    def answers_to(self, guess: int, secrets: Numbers) -> Bytes:
        return self.answers(secrets, np.array([guess]))[:, 0]


class Piles(Shown, Mapping[int, tuple[str, ...]], display="jotto.pictures"):
    """For each score, the candidates that would give it. A guess that wins is in no pile."""

    def __init__(self, guess: str, position: Position) -> None:
        game = position.game
        piles = position.piles(game.number(guess))
        self.guess = guess
        self.count = len(position.candidates)
        self.largest = max(map(len, piles.values()))
        self.can_win = piles.pop(WIN, None) is not None
        self._piles = {score: tuple(map(game.name, piles[score])) for score in sorted(piles)}

    def __getitem__(self, score: int) -> tuple[str, ...]:
        return self._piles[score]

    def __iter__(self) -> Iterator[int]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)


def partition(guess: str, clues: Clues) -> Piles:
    """Sort the candidates into piles, by the score that each would give to `guess`."""
    position = _position(clues)
    return Piles(clues.words.read(guess), position)


def suggest(clues: Clues) -> str:
    """The everyday word whose largest pile is smallest."""
    position = _position(clues)
    return position.game.name(_minimax(position))


def tree(clues: Clues) -> Tree:
    """What minimax plays from here on, for every candidate."""
    return grow(_position(clues), _minimax)


def _minimax(position: Position) -> int:
    return best_guess(position, LARGEST_PILE)


def _position(clues: Clues) -> Position:
    candidates = require_candidates(clues)
    game = _game(clues.words)
    return Position(game, np.array([game.number(word) for word in candidates]))


_game = lru_cache(maxsize=4)(WordGame)
