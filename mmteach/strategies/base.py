"""What every strategy is told, and what it hands back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from numbers import Real
from typing import NamedTuple

import numpy as np

from mmteach._base.arguments import require_choice, require_count
from mmteach._base.errors import RulesError
from mmteach._base.i18n import _, number
from mmteach.game.clues import Clues
from mmteach.game.codes import Codes
from mmteach.game.dice import Seed, require_seed
from mmteach.game.rules import Rules
from mmteach.game.scoring import feedback_for
from mmteach.game.spelling import Spelled, read_code, read_guess
from mmteach.minimax import Partition
from mmteach.strategies.fast.games import Position
from mmteach.strategies.fast.pegs import PegGame
from mmteach.strategies.trees import Tree, grow

Solved = Callable[[int], None]


@dataclass(frozen=True)
class Options:
    first: str | None = None
    candidates_only: bool = False
    within: int | None = None
    seconds: float | None = None
    rng: np.random.Generator = field(default_factory=np.random.default_rng)


def read_options(
    rules: Rules,
    first: Spelled | None,
    candidates_only: bool,
    seed: Seed,
    within: int | None,
    seconds: float | None,
) -> Options:
    require_choice("candidates_only", candidates_only, (True, False))
    if within is not None:
        within = require_count("within", within)
    if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
        message = _("seconds must be a number above 0, not {value}.")
        raise RulesError(message.format(value=repr(seconds)))
    if first is not None:
        first = (read_code if candidates_only else read_guess)(first, rules)
    require_seed(seed)
    entropy = None if seed is None else int.from_bytes(sha256(str(seed).encode()).digest())
    return Options(first, candidates_only, within, seconds, np.random.default_rng(entropy))


class Turn(NamedTuple):
    clues: Clues
    candidates: Codes
    complete: bool = True  # False if `candidates` is only a sample
    secret: str | None = None  # only for the message when a strategy goes wrong


class Move(NamedTuple):
    guess: str
    exact: bool = True  # False if a sample or an unfinished search stood in for the real thing
    instead_of: str = ""  # the strategy's own choice, if that was not allowed


class Plan(NamedTuple):
    tree: Tree
    proved: bool | None = None


class Strategy(ABC):
    """A way to choose guesses. `random` ones may choose differently in the same position."""

    def __init__(self, name: str, title: str, idea: str, *, random: bool = False) -> None:
        self.name = name
        self.random = random
        self._title = title
        self._idea = idea

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def idea(self) -> str:
        """What the strategy does, in one sentence."""
        return _(self._idea)

    def suits(self, rules: Rules) -> bool:
        """Will it play a whole game under these rules? A menu can leave it out if not."""
        return True

    @abstractmethod
    def choose(self, turn: Turn, options: Options) -> Move:
        """The strategy's own choice."""

    def move(self, turn: Turn, options: Options) -> Move:
        """Its choice, as far as the options allow: the nearest candidate, if it must be one."""
        if options.first and not turn.clues:
            return Move(options.first)
        move = self.choose(turn, options)
        if options.candidates_only and not fits(move.guess, turn.clues):
            nearest = turn.candidates.scores(move.guess)[0].argmax()
            return Move(turn.candidates[int(nearest)], move.exact and turn.complete, move.guess)
        return move

    def plan(self, game: PegGame, options: Options, solved: Solved) -> Plan | None:
        """The whole decision tree. A random strategy has none."""
        if self.random:
            return None

        def choose(position: Position) -> int:
            candidates = game.codes(position.candidates)
            turn = Turn(game.clues(position), candidates, secret=candidates[0])
            return game.number(self.move(turn, options).guess)

        return Plan(grow(game.start(), choose, ask_always=True, solved=solved))

    def merit(self, piles: Partition) -> str:
        """What speaks for a guess, in the terms that this strategy cares about."""
        return f"{self.idea} {worst_case(piles)}"

    def __repr__(self) -> str:
        return f"<strategy {self.name}>"


def worst_case(piles: Partition) -> str:
    if piles.largest == 1:
        return _("Every candidate would answer differently, so the answer will tell the secret.")
    message = _("Whatever the answer, at most {n} of the {all} candidates will be left.")
    return message.format(n=number(piles.largest), all=number(piles.count))


def fits(code: str, clues: Clues) -> bool:
    """Could this guess be the secret?"""
    legal = max(map(code.count, code)) <= clues.rules.most
    return legal and all(feedback_for(code, guess) == feedback for guess, feedback in clues)
