"""The best strategy there is, found by branch and bound.

The cost of a position is the number of guesses needed from there on, added up over its candidates.
Trying every guess in every position would take for ever. So each guess first gets a *bound*, a
cost that it cannot beat, and is dropped unplayed if that is no better than a cost already reached.
"""

from dataclasses import dataclass
from functools import cache
from time import monotonic

import numpy as np

from mmteach.errors import RulesError, TooLargeError
from mmteach.i18n import _, ngettext, number
from mmteach.strategy.base import Move, Options, Plan, Solved, Strategy, Turn
from mmteach.strategy.choice import best_guess, guesses_in, sizes_for
from mmteach.strategy.games import Numbers, Position
from mmteach.strategy.greedy import count_guesses
from mmteach.strategy.measures import Measure, largest_pile, minus_piles
from mmteach.strategy.pegs import PegGame
from mmteach.strategy.progress import Progress
from mmteach.strategy.trees import Tree, grow

MOST_CANDIDATES = 2500  # beyond these, the search starts only if it is given a time limit
MOST_GUESSES = 40_000
SECONDS_FOR_A_MOVE = 1.5
SECONDS_FOR_A_TREE = 60
NEVER = 10**7  # the cost of what cannot be done
NO_LIMIT = 1000


class Optimal(Strategy):
    def choose(self, turn: Turn, options: Options) -> Move:
        rules, count = turn.clues.rules, len(turn.candidates)
        if turn.complete and count <= 2 and options.within is None:
            return Move(turn.candidates[0])
        _require_small(count, count_guesses(rules), options)
        position = PegGame(rules).position(turn.clues, turn.candidates)
        tree, proved = optimum(position, options, options.seconds or SECONDS_FOR_A_MOVE)
        return Move(tree.guess, exact=bool(proved))

    def plan(self, game: PegGame, options: Options, solved: Solved) -> Plan:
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
            'Try "most-parts", or add seconds=60 for the best that can be found in a minute.'
        )
        raise TooLargeError(message.format(n=number(candidates)))


def optimum(position: Position, options: Options, seconds: float) -> Plan:
    """The cheapest tree, or the cheapest one so far if time runs out."""
    search = _Search(position, options, seconds)
    known = search.tree(minus_piles) or search.tree(largest_pile)
    try:
        with search.progress:
            search.solve(search.root, known.total + 1 if known else NEVER)
        proved = True
    except TimeoutError:
        proved = False
    tree = search.tree(minus_piles) or search.tree(largest_pile)
    if tree:
        return Plan(known if known and known.total < tree.total else tree, proved)
    if known:
        return Plan(known, proved)
    if not proved:
        message = _("Time ran out before a way to win in so few guesses was found. Raise seconds.")
        raise TooLargeError(message)
    message = ngettext(
        "No strategy is sure to win within {n} guess. Allow more.",
        "No strategy is sure to win within {n} guesses. Allow more.",
        options.within or 0,
    )
    raise RulesError(message.format(n=options.within))


@dataclass(slots=True)
class _Node:
    """What is known about one set of candidates."""

    position: Position
    cost: int  # exact once there is a best guess; until then, a bound
    best: int | None = None
    guesses: Numbers | None = None
    bounds: Numbers | None = None  # one for each guess
    floor: Numbers | None = None  # the bound for a pile of each size, on which these rest


class _Search:
    def __init__(self, position: Position, options: Options, seconds: float) -> None:
        self.deadline = monotonic() + seconds
        self.game = position.game
        self.options = options
        self.nodes: dict[tuple[bytes, int], _Node] = {}
        self.first = None
        if options.first and not position.played:
            self.first = self.game.number(options.first)
        self.root = self.node(position)
        self.progress = Progress(_("Searching for the best strategy"), 1)

    def solve(self, node: _Node, budget: int) -> int:
        """The cost of the node if that is below `budget`, or else a bound that is not."""
        if node.best is not None or node.cost >= budget:
            return node.cost
        hopeful = np.flatnonzero(node.bounds < budget)
        hopeful = hopeful[node.bounds[hopeful].argsort(kind="stable")]
        seen = set()
        for guess, bound in zip(node.guesses[hopeful].tolist(), node.bounds[hopeful].tolist()):
            if bound >= budget:
                break
            if monotonic() > self.deadline:
                raise TimeoutError
            self.progress.advance(0)
            piles = node.position.piles(guess)
            piles.pop(self.game.win, None)
            hard = [(answer, pile) for answer, pile in piles.items() if len(pile) > 2]
            split = frozenset(pile.tobytes() for _answer, pile in hard)
            if split not in seen:  # else an earlier guess did the same, with no higher bound
                seen.add(split)
                hard.sort(key=lambda item: -len(item[1]))
                cost = self._cost_of(node, guess, hard, bound, budget)
                if cost < budget:
                    node.best = guess
                    node.cost = budget = cost
            if node is self.root:
                self.progress.advance(1 / len(hopeful))
        node.cost = budget
        return budget

    def _cost_of(
        self, node: _Node, guess: int, piles: list[tuple[int, Numbers]], cost: int, budget: int
    ) -> int:
        """Sharpen a guess's bound pile by pile: first by one look ahead, then by solving."""
        below = []
        for answer, pile in piles:
            below.append(self.node(node.position.after(guess, answer, pile)))
            cost += below[-1].cost - int(node.floor[len(pile)])
            if cost >= budget:
                return cost
        for child, bound in [(child, child.cost) for child in below]:
            cost += self.solve(child, budget - cost + bound) - bound
            if cost >= budget:
                break
        return cost

    def node(self, position: Position) -> _Node:
        key = self._key(position)
        if key not in self.nodes:
            self.nodes[key] = self._look_ahead(position)
        return self.nodes[key]

    def _key(self, position: Position) -> tuple[bytes, int]:
        return position.candidates.tobytes(), self._left(position)

    def _left(self, position: Position) -> int:
        """How many more guesses are allowed."""
        within = self.options.within
        return NO_LIMIT if within is None else min(within - len(position.played), NO_LIMIT)

    def _look_ahead(self, position: Position) -> _Node:
        count, left = len(position.candidates), self._left(position)
        if left < 1:
            return _Node(position, NEVER)
        guesses = guesses_in(position, self.options.candidates_only)
        sizes = sizes_for(position, guesses)[:-1]
        widest = int((sizes > 0).view(np.uint8).sum(axis=0, dtype=np.uint8).max())
        floor = _floor(count, widest, left - 1)
        if self.first is not None and not position.played:
            guesses = np.array([self.first])
            sizes = sizes_for(position, guesses)[:-1]
        bounds = count + floor.take(sizes).sum(axis=0, dtype=np.int32)
        return _Node(position, int(bounds.min()), None, guesses, bounds, floor)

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


@cache
def _floor(count: int, widest: int, left: int) -> Numbers:
    """The least that a pile of each size can cost, if no guess makes more than `widest` piles.

    At best one candidate is found by the next guess, `widest` by the one after, then widest²...
    A pile of all `count` candidates is ruled out: that guess would have taught nothing.
    """
    needs: list[int] = []
    for guesses in range(1, min(left, count) + 1):
        needs += [guesses] * min(widest ** (guesses - 1), count - 1 - len(needs))
    floor = np.full(count + 1, NEVER, np.int32)
    floor[: len(needs) + 1] = np.cumsum([0, *needs])
    return floor
