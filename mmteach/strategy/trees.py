"""Decision trees: the guess to play now, and a smaller tree for each answer."""

from collections.abc import Callable, Iterator
from typing import Any

from mmteach.errors import ContradictionError
from mmteach.i18n import _
from mmteach.shown import Shown
from mmteach.strategy.games import Game, Numbers, Position

Choose = Callable[[Position], int]


class Tree(Shown, display="tree"):
    """What a strategy does from one position on. `tree[1, 1]` is the branch for that feedback."""

    def __init__(self, game: Game, number: int, pile: Numbers, below: dict[int, "Tree"]) -> None:
        self.game = game
        self._number = number
        self._pile = pile
        self._below = below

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
    def can_win(self) -> bool:
        return self._number in self._pile

    @property
    def branches(self) -> dict[Any, "Tree"]:
        """The tree that follows each answer but the win."""
        labels = {self.game.label(answer): tree for answer, tree in self._below.items()}
        return dict(sorted(labels.items()))

    @property
    def total(self) -> int:
        """The guesses needed from here on, added up over all candidates."""
        return self.size + sum(tree.total for tree in self._below.values())

    @property
    def worst(self) -> int:
        """The most guesses that any candidate needs from here on."""
        return 1 + max((tree.worst for tree in self._below.values()), default=0)

    def needed(self) -> dict[str, int]:
        """How many guesses each candidate needs from here on."""
        names = list(self.game.names) if self.size > 100 else self.game.names
        return {names[secret]: guesses for secret, guesses in sorted(self._wins())}

    def _wins(self) -> Iterator[tuple[int, int]]:
        level, depth = [self], 1
        while level:
            for tree in level:
                if not tree._below or tree.size > sum(len(t._pile) for t in tree._below.values()):
                    yield tree._number, depth
            level, depth = [below for tree in level for below in tree._below.values()], depth + 1

    def __getitem__(self, answer: Any) -> "Tree":
        branches = self.branches
        if answer not in branches:
            message = _("After {guess} the game cannot go on with the answer {answer}.")
            raise ContradictionError(message.format(guess=self.guess, answer=answer))
        return branches[answer]


def grow(
    position: Position,
    choose: Choose,
    *,
    ask_always: bool = False,
    solved: Callable[[int], None] = lambda count: None,
) -> Tree:
    """The tree of the strategy `choose`: play its guess, then do the same for every pile.

    The last candidate is played without asking, unless `ask_always`. `solved` hears of progress.
    """
    game = position.game

    def tree_from(position: Position) -> Tree:
        guess = choose(position)
        below, found = {}, 0
        for answer, pile in position.piles(guess).items():
            if answer == game.win:
                found += 1
            elif len(pile) == 1 and not ask_always:
                below[answer] = Tree(game, pile.item(), pile, {})
                found += 1
            else:
                below[answer] = tree_from(position.after(guess, answer, pile))
        solved(found)
        return Tree(game, guess, position.candidates, below)

    return tree_from(position)
