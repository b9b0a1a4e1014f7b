"""The best strategy there is, found by branch and bound.

The cost of a position is the number of guesses needed from there on, added up over its candidates.
Trying every guess in every position would take for ever. So each guess first gets a *bound*, a
cost that it cannot beat, and is dropped unplayed if that is no better than a cost already reached.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

import numpy as np

from mmteach._base.errors import RulesError, TooLargeError
from mmteach._base.i18n import _, ngettext, number
from mmteach._base.progress import Progress
from mmteach.game.rules import Rules
from mmteach.strategies.base import Options, Pick, Solved, Strategy, Turn
from mmteach.strategies.fast.choice import FEW, all_different, best_guess, sizes_for
from mmteach.strategies.fast.games import Numbers, Position, count_marks
from mmteach.strategies.fast.pegs import PegGame
from mmteach.strategies.greedy import count_guesses
from mmteach.strategies.measures import BITS, EXPECTED_PILE, LARGEST_PILE, MOST_PILES, Measure
from mmteach.strategies.trees import Tree, grow

MOST_CANDIDATES = 2500  # beyond these, the search starts only if it is given a time limit
MOST_GUESSES = 40_000
FEW_CANDIDATES = 1300  # so many are searched in seconds, so one tree to beat is enough
SECONDS_FOR_A_MOVE = 1.5
SECONDS_FOR_A_TREE = 60
NEVER = 10**7  # the cost of what cannot be done
NO_LIMIT = 1000


def is_small(rules: Rules) -> bool:
    return rules.size <= MOST_CANDIDATES and count_guesses(rules) <= MOST_GUESSES


def optimal_guess(turn: Turn, options: Options) -> Pick:
    rules, count = turn.clues.rules, len(turn.candidates)
    if turn.complete and count <= 2 and options.within is None:
        return Pick(turn.candidates[0])
    _require_small(count, count_guesses(rules), options)
    position = PegGame(rules).position(turn.clues, turn.candidates)
    tree = optimum(position, options, options.seconds or SECONDS_FOR_A_MOVE)
    return Pick(tree.guess, exact=bool(tree.proved))


def optimal_tree(_strategy: Strategy, game: PegGame, options: Options, _solved: Solved) -> Tree:
    _require_small(len(game.secrets), len(game.guesses), options)
    return optimum(game.start(), options, options.seconds or SECONDS_FOR_A_TREE)


def _require_small(candidates: int, guesses: int, options: Options) -> None:
    if guesses > MOST_GUESSES:
        message = _(
            "The optimum can be searched for on boards of at most {limit} codes. "
            'Try "most-parts", which comes close.'
        )
        raise TooLargeError(message.format(limit=number(MOST_GUESSES)))
    if candidates > MOST_CANDIDATES and not options.seconds:
        message = _(
            "With {n} candidates, the search for the optimum would take far too long. "
            'Try "most-parts". Or take the best that can be found in a minute: '
            'mm.evaluate("optimal", rules, seconds=60), and likewise in mm.suggest or a race.'
        )
        raise TooLargeError(message.format(n=number(candidates)))


def optimum(position: Position, options: Options, seconds: float) -> Tree:
    """The cheapest tree, or the cheapest one so far if time runs out."""
    search = _Search(position, options, seconds)
    will_finish = len(position.candidates) <= FEW_CANDIDATES and seconds >= SECONDS_FOR_A_TREE
    known, measure = None, MOST_PILES
    for rival in (MOST_PILES, BITS, EXPECTED_PILE, LARGEST_PILE):  # for a total to beat
        tree = search.tree(rival)
        if tree and (not known or tree.total < known.total):
            known, measure = tree, rival
        if known and (will_finish or monotonic() > search.deadline):
            break
    try:
        with search.progress:
            search.solve(search.root, known.total + 1 if known else NEVER)
        proved = True
    except TimeoutError:
        proved = False
    if trees := [tree for tree in (search.tree(measure), known) if tree]:
        return replace(min(trees, key=lambda tree: tree.total), proved=proved)
    if not proved:
        message = _(
            "Time ran out before a way to win in so few guesses was found. "
            "Write a larger number of seconds beside within, such as seconds=600."
        )
        raise TooLargeError(message)
    message = ngettext(
        "No strategy is sure to win within {n} guess. Allow more.",
        "No strategy is sure to win within {n} guesses. Allow more.",
        options.within or 0,
    )
    raise RulesError(message.format(n=options.within))


@dataclass(slots=True, eq=False)
class _Node:
    """What is known about one set of candidates."""

    position: Position
    cost: int = 0  # exact once there is a best guess; until then, a bound
    best: int | None = None


class _Outlook(NamedTuple):
    """A bound for each guess in a position, from the sizes of its piles alone."""

    guesses: Numbers
    bounds: Numbers
    floor: Numbers  # the bound for a pile of each size


class _Search:
    def __init__(self, position: Position, options: Options, seconds: float) -> None:
        self.deadline = monotonic() + seconds
        self.game = position.game
        self.options = options
        self.first = None
        if options.first and not position.played:
            self.first = self.game.number(options.first)
        self.nodes: dict[tuple[bytes, int], _Node] = {}
        self.outlook = lru_cache(maxsize=200)(self._look_ahead)  # all of them would fill the memory
        self.root = _Node(position)
        self.nodes[self._key(position)] = self.root
        self.progress = Progress(_("Searching for the best strategy"), 1)

    def solve(self, node: _Node, budget: int) -> int:
        """The cost of the node if that is below `budget`, or else a bound that is not."""
        if node.best is not None or node.cost >= budget:
            return node.cost
        guesses, bounds, floor = self.outlook(node)
        hopeful = guesses[bounds < budget]
        if len(guesses) > 1:
            hopeful = self.game.different(hopeful, node.position.played)
        hopeful = guesses.searchsorted(hopeful)
        hopeful = hopeful[bounds[hopeful].argsort(kind="stable")]
        seen = set()
        for guess, bound in zip(guesses[hopeful].tolist(), bounds[hopeful].tolist(), strict=True):
            if bound >= budget:
                break
            self.progress.advance((node is self.root) / len(hopeful))
            piles = [item for item in node.position.piles(guess).items() if len(item[1]) > 2]
            split = frozenset(tuple(pile) for _answer, pile in piles)
            if split in seen:  # an earlier guess left the same work, and its bound was no higher
                continue
            seen.add(split)
            piles.sort(key=lambda item: -len(item[1]))
            positions = (node.position.after(guess, answer, pile) for answer, pile in piles)
            cost = self._sharpened(bound, positions, floor, budget)
            if cost < budget:
                node.best, budget = guess, cost
        node.cost = budget
        return budget

    def _sharpened(
        self, cost: int, positions: Iterable[Position], floor: Numbers, budget: int
    ) -> int:
        """Raise a guess's bound pile by pile, first by one look ahead and then by solving, until
        it is the true cost or over the budget."""
        below = []
        for position in positions:
            node = self._node(position)
            below.append((node, node.cost))
            cost += node.cost - floor.item(len(position.candidates))
            if cost >= budget:
                return cost
        for node, bound in below:
            cost += self.solve(node, budget - cost + bound) - bound
            if cost >= budget:
                break
        return cost

    def _node(self, position: Position) -> _Node:
        if monotonic() > self.deadline:
            raise TimeoutError
        key = self._key(position)
        if key not in self.nodes:
            node = self.nodes[key] = _Node(position)
            candidates, column = position.candidates, None
            if len(candidates) <= FEW and self._left(position) >= 2:
                column = all_different(self.game.answers(candidates, candidates))
            if column is None:
                node.cost = int(self.outlook(node).bounds.min())
            else:  # this candidate wins or tells which other one does
                node.best, node.cost = int(candidates[column]), 2 * len(candidates) - 1
        return self.nodes[key]

    def _key(self, position: Position) -> tuple[bytes, int]:
        return position.candidates.tobytes(), self._left(position)

    def _left(self, position: Position) -> int:
        """How many more guesses are allowed."""
        within = self.options.within
        return NO_LIMIT if within is None else min(within - len(position.played), NO_LIMIT)

    def _look_ahead(self, node: _Node) -> _Outlook:
        position = node.position
        count, left = len(position.candidates), self._left(position)
        guesses = position.candidates if self.options.candidates_only else self.game.guesses
        if count > 100:  # for fewer, it is quicker to weed out mirror images later
            guesses = self.game.different(guesses, position.played)
        sizes = sizes_for(position, guesses)[:-1]
        widest = int(count_marks(sizes > 0).max())
        floor = _floor(count, widest, left - 1)
        if self.first is not None and node is self.root:
            guesses = np.array([self.first])
            sizes = sizes_for(position, guesses)[:-1]
        this_guess = count if left >= 1 else NEVER
        return _Outlook(guesses, this_guess + np.add.reduce(floor.take(sizes), 0, np.int32), floor)

    def tree(self, measure: Measure) -> Tree | None:
        """The best guesses found, filled in by `measure`; None if that takes too many guesses."""

        def choose(position: Position) -> int:
            node = self.nodes.get(self._key(position))
            if node and node.best is not None:
                return node.best
            if self.first is not None and not position.played:
                return self.first
            return best_guess(position, measure, candidates_only=self.options.candidates_only)

        tree = grow(self.root.position, choose)
        return tree if tree.worst <= self._left(self.root.position) else None


@lru_cache(maxsize=4096)
def _floor(count: int, widest: int, left: int) -> Numbers:
    """The least that a pile of each size can cost, if no guess makes more than `widest` piles.

    At best one candidate is found by the next guess, `widest` by the one after, then widest²...
    A pile of all `count` candidates is ruled out: that guess would have taught nothing.
    """
    needs: list[int] = []
    guesses = 1
    while guesses <= left and len(needs) < count - 1:
        needs += [guesses] * min(max(widest, 1) ** (guesses - 1), count - 1 - len(needs))
        guesses += 1
    floor = np.full(count + 1, NEVER, np.int32)
    floor[: len(needs) + 1] = np.cumsum([0, *needs])
    return floor
