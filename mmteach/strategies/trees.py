"""Decision trees: the guess to play now, and a smaller tree for each answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mmteach._base.errors import ContradictionError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.strategies.fast.games import Game, Numbers, Position


@dataclass(repr=False, eq=False)
class Tree(Shown, display="show.strategies"):
    """What a strategy does from one position on. `tree[1, 1]` is the branch for that feedback."""

    game: Game
    _number: int
    _pile: Numbers
    can_win: bool
    _below: list["Tree"]
    _endings: list[list[int]]  # piles that are tried in turn; they become trees only when looked at
    proved: bool | None = None  # of a tree that was searched for: is there no better one?

    @property
    def guess(self) -> str:
        return self.game.name(self._number)

    @property
    def candidates(self) -> tuple[str, ...]:
        return tuple(map(self.game.name, self._pile.tolist()))

    @property
    def size(self) -> int:
        """How many candidates there are before the guess."""
        return len(self._pile)

    @cached_property
    def branches(self) -> dict[Any, "Tree"]:
        """The tree that follows each answer but the win."""
        game = self.game
        trees = self._below + [
            Tree(game, first, np.array([first, *rest]), True, [], [rest] if rest else [])
            for first, *rest in self._endings
        ]
        answers = (game.answers_to(self._number, tree._pile[:1]).item() for tree in trees)
        return dict(sorted(zip(map(game.label, answers), trees, strict=True)))

    @property
    def total(self) -> int:
        """The guesses needed from here on, added up over all candidates."""
        return sum(self._depths().values())

    @property
    def worst(self) -> int:
        """The most guesses that any candidate needs from here on."""
        return max(self._depths().values())

    def needed(self) -> dict[str, int]:
        """How many guesses each candidate needs from here on."""
        depths = self._depths()
        names = list(self.game.names) if self.size > 100 else self.game.names
        return {names[secret]: depths[secret] for secret in self._pile.tolist()}

    def _depths(self) -> dict[int, int]:
        depths = {}
        level, depth = [self], 1
        while level:
            for tree in level:
                if tree.can_win:
                    depths[tree._number] = depth
                for ending in tree._endings:
                    depths[ending[-1]] = depth + len(ending)
                    depths[ending[0]] = depth + 1
            level, depth = [below for tree in level for below in tree._below], depth + 1
        return depths

    def __getitem__(self, answer: Any) -> "Tree":
        branches = self.branches
        if answer not in branches:
            message = _("After {guess} the game cannot go on with the answer {answer}.")
            raise ContradictionError(message.format(guess=self.guess, answer=answer))
        return branches[answer]


def grow(
    position: Position,
    choose: Callable[[Position], int],
    *,
    ask_always: bool = False,
    solved: Callable[[int], None] = lambda count: None,
) -> Tree:
    """The tree of the strategy `choose`: play its guess, then do the same for every pile.

    The last two candidates are simply tried in turn, unless `ask_always`.
    `solved` is told how many more secrets have their place in the tree.
    """
    game = position.game

    def tree_from(position: Position) -> Tree:
        guess = choose(position)
        piles = position.piles(guess)
        can_win = piles.pop(game.win, None) is not None
        below, endings = [], []
        for answer, pile in piles.items():
            if len(pile) > 2 or ask_always:
                below.append(tree_from(position.after(guess, answer, pile)))
            else:
                endings.append(pile)
        solved(can_win + sum(map(len, endings)))
        return Tree(game, guess, position.candidates, can_win, below, endings)

    return tree_from(position)
