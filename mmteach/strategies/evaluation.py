"""How good a strategy is: play it against every secret."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from mmteach._base.errors import RulesError, TooLargeError, UnreadableError
from mmteach._base.i18n import _, number
from mmteach._base.progress import Progress
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, Row
from mmteach.game.dice import Seed
from mmteach.game.rules import CLASSIC, Rules, require_rules
from mmteach.game.scoring import feedback_for
from mmteach.game.spelling import Spelled
from mmteach.strategies.base import Options, Strategy, Turn, read_options
from mmteach.strategies.catalogue import AnyStrategy, find_strategy
from mmteach.strategies.fast.answers import answer_of
from mmteach.strategies.fast.pegs import PegGame
from mmteach.strategies.greedy import count_guesses
from mmteach.strategies.own import seeded
from mmteach.strategies.trees import Tree

MOST_CODES = 120_000


@dataclass(frozen=True, repr=False, eq=False)
class Evaluation(Shown, display="show.strategies"):
    """How many guesses a strategy `needed` for each secret, the winning one included.

    A random strategy has no `tree`. `proved` says of "optimal" whether its search was finished.
    """

    strategy: Strategy
    rules: Rules
    needed: dict[str, int]
    tree: Tree | None = None
    proved: bool | None = None
    random: bool = False

    @property
    def title(self) -> str:
        return self.strategy.title

    @property
    def total(self) -> int:
        return sum(self.needed.values())

    @property
    def worst(self) -> int:
        return max(self.needed.values())

    @property
    def mean(self) -> float:
        return self.total / len(self.needed)

    @property
    def histogram(self) -> tuple[int, ...]:
        """How many secrets needed one guess, two guesses, and so on."""
        secrets = Counter(self.needed.values())
        return tuple(secrets[guesses] for guesses in range(1, self.worst + 1))

    @property
    def margin(self) -> float | None:
        """For a random strategy: 19 times in 20, `mean` is at most this far from the true mean."""
        if not self.random:
            return None
        games, mean = len(self.needed), self.mean
        variance = sum((n - mean) ** 2 for n in self.needed.values()) / max(games - 1, 1)
        return 1.96 * sqrt(variance / games)


def evaluate(
    strategy: AnyStrategy,
    rules: Rules = CLASSIC,
    *,
    first: Spelled | None = None,
    candidates_only: bool = False,
    seed: Seed = None,
    within: int | None = None,
    seconds: float | None = None,
) -> Evaluation:
    """Play every secret to the end. A strategy is a name, or any function from clues to a code.

    `first` is the first guess. With `candidates_only`, every guess could be the secret. A `seed`
    makes chance repeat itself. Every game must end `within` so many guesses, which only "optimal"
    plans for. `seconds` limits its search, or each call of a function of your own.
    """
    player = find_strategy(strategy)
    require_rules(rules)
    options = read_options(rules, first, candidates_only, seed, within, seconds)
    _require_playable(rules)
    game = PegGame(rules)
    title = _("{strategy} is playing every secret").format(strategy=player.title)
    with seeded(player, seed, options):
        with Progress(title, rules.size) as progress:
            tree = player.tree(game, options, progress.advance)
        needed = tree.needed() if tree else _play_each(player, game, options, title)
    result = Evaluation(player, rules, needed, tree, tree.proved if tree else None, not tree)
    if within is not None and result.worst > within:
        message = _(
            "{name} needs {n} guesses for the secret {code}, more than within={within} allows. "
            'Only "optimal" can plan for such a limit.'
        )
        code = max(result.needed, key=result.needed.__getitem__)
        raise RulesError(
            message.format(name=player.title, n=result.worst, code=code, within=within)
        )
    return result


def require_evaluation(result: object) -> Evaluation:
    if not isinstance(result, Evaluation):
        raise UnreadableError(_('This needs a result of mm.evaluate, like mm.evaluate("minimax").'))
    return result


def _require_playable(rules: Rules) -> None:
    if count_guesses(rules) > MOST_CODES:
        message = _(
            "This game has {size} codes, and at most {limit} can all be played. "
            "Use fewer places or fewer symbols."
        )
        raise TooLargeError(
            message.format(size=number(count_guesses(rules)), limit=number(MOST_CODES))
        )


def _play_each(player: Strategy, game: PegGame, options: Options, title: str) -> dict[str, int]:
    """A game of its own for each secret, so that luck in one has no bearing on the others."""
    needed = {}
    with Progress(title, len(game.secrets)) as progress:
        for secret in game.codes(game.secrets):
            clues, position = Clues(game.rules), game.start()
            while not clues.won:
                turn = Turn(clues, game.codes(position.candidates), secret=secret)
                guess = player.pick(turn, options).guess
                row = Row(guess, feedback_for(secret, guess))
                clues = Clues(game.rules, (*clues, row))
                position = position.after(game.number(guess), answer_of(row.feedback))
            needed[secret] = len(clues)
            progress.advance()
    return needed
