"""Decision trees: the guess to play now, and a smaller tree for each answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mmteach.errors import ContradictionError
from mmteach.i18n import _
from mmteach.shown import Shown
from mmteach.strategy.games import Game, Numbers, Position


@dataclass(repr=False, eq=False)
class Tree(Shown, display="tree"):
    """What a strategy does from one position on. `tree[1, 1]` is the branch for that feedback."""

    game: Game
    _number: int
    _pile: Numbers
    _below: list["Tree"]
    can_win: bool = True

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

    @property
    def branches(self) -> dict[Any, "Tree"]:
        """The tree that follows each answer but the win."""
        answers = (self.game.answers_to(self._number, tree._pile[:1]) for tree in self._below)
        labels = (self.game.label(answer.item()) for answer in answers)
        return dict(sorted(zip(labels, self._below, strict=True)))

    @property
    def total(self) -> int:
        """The guesses needed from here on, added up over all candidates."""
        return self.size + sum(tree.total for tree in self._below)

    @property
    def worst(self) -> int:
        """The most guesses that any candidate needs from here on."""
        return 1 + max((tree.worst for tree in self._below), default=0)

    def needed(self) -> dict[str, int]:
        """How many guesses each candidate needs from here on."""
        depths: dict[int, int] = {}
        level, depth = [self], 1
        while level:
            depths.update({tree._number: depth for tree in level if tree.can_win})
            level, depth = [below for tree in level for below in tree._below], depth + 1
        names = list(self.game.names) if self.size > 100 else self.game.names
        return {names[secret]: depths[secret] for secret in self._pile.tolist()}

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
        below, found = [], int(can_win)
        for answer, pile in piles.items():
            if len(pile) > 2 or ask_always:
                below.append(tree_from(position.after(guess, answer, pile)))
            else:
                below.append(in_turn(pile))
                found += len(pile)
        solved(found)
        return Tree(game, guess, position.candidates, below, can_win)

    def in_turn(pile: Numbers) -> Tree:
        return Tree(game, pile.item(0), pile, [in_turn(pile[1:])] if len(pile) > 1 else [])

    return tree_from(position)
