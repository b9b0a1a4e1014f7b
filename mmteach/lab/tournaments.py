"""Strategies side by side: each plays every secret, and the lowest mean wins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from itertools import combinations, count
from math import hypot
from typing import Any

from mmteach._base.errors import InputError, RulesError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.game.dice import Seed
from mmteach.game.rules import CLASSIC, Rules, require_rules
from mmteach.strategies.base import Strategy, read_options
from mmteach.strategies.catalogue import AnyStrategy, find_strategy
from mmteach.strategies.evaluation import Evaluation, evaluate

Entrant = AnyStrategy | Evaluation
Entrants = Entrant | Iterable[Entrant] | Mapping[str, Entrant]


@dataclass(frozen=True, repr=False, eq=False)
class Tournament(Shown, display="lab.tournament_pictures"):
    """The `results` by name, best first, and for each entrant that dropped out, the reason."""

    rules: Rules
    results: dict[str, Evaluation]
    failures: dict[str, str]

    @classmethod
    def of(cls, rules: Rules, outcomes: Mapping[str, Evaluation | str]) -> "Tournament":
        finished = {name: each for name, each in outcomes.items() if isinstance(each, Evaluation)}
        ranked = sorted(finished.items(), key=lambda item: (item[1].total, item[1].worst))
        failures = {name: each for name, each in outcomes.items() if isinstance(each, str)}
        return cls(rules, dict(ranked), failures)

    def rank(self, name: str) -> int:
        """Equal means share a rank."""
        return 1 + sum(other.total < self.results[name].total for other in self.results.values())

    @property
    def too_close(self) -> list[tuple[str, str]]:
        """The pairs whose order could be luck."""
        return [
            (better, worse)
            for (better, one), (worse, other) in combinations(self.results.items(), 2)
            if other.mean - one.mean < hypot(one.margin or 0, other.margin or 0)
        ]

    def chart(self) -> Any:
        return import_module(self.display_module).means(self)


def tournament(
    entrants: Entrants, rules: Rules = CLASSIC, *, seed: Seed = 0, seconds: float | None = None
) -> Tournament:
    """Let each entrant play every secret. One that fails drops out, and the others go on.

    An entrant is a strategy's name, a function, or an evaluation that you made with options of
    your own. A dictionary gives them names. `seed` and `seconds` are those of `evaluate`.
    """
    require_rules(rules)
    read_options(rules, None, False, seed, None, seconds)  # a slip here is no entrant's failure
    field = line_up(entrants, rules)
    outcomes = {name: compete(each, rules, seed, seconds) for name, each in field.items()}
    return Tournament.of(rules, outcomes)


def line_up(entrants: Entrants, rules: Rules | None = None) -> dict[str, Strategy | Evaluation]:
    """The entrants, each under a name of its own."""
    pairs: Iterable[tuple[object, Any]]
    if isinstance(entrants, Mapping):
        pairs = entrants.items()
    elif isinstance(entrants, Iterable) and not isinstance(entrants, str):
        pairs = ((None, entrant) for entrant in entrants)
    else:
        pairs = [(None, entrants)]
    field: dict[str, Strategy | Evaluation] = {}
    for given, entrant in pairs:
        player = entrant if isinstance(entrant, Evaluation) else find_strategy(entrant)
        name = player.title if given is None else str(given)
        if rules and isinstance(player, Evaluation) and player.rules != rules:
            message = _("{name} was evaluated under other rules. All must play the same game.")
            raise RulesError(message.format(name=name))
        names = (f"{name} ({n})" if n > 1 else name for n in count(1))
        field[next(name for name in names if name not in field)] = player
    if not field:
        raise UnreadableError(_('Name at least one strategy, such as ["minimax", "entropy"].'))
    return field


def compete(
    player: Strategy | Evaluation, rules: Rules, seed: Seed, seconds: float | None
) -> Evaluation | str:
    """How the player did, or why it could not finish."""
    if isinstance(player, Evaluation):
        return player
    try:
        return evaluate(player, rules, seed=seed, seconds=seconds)
    except InputError as error:
        return str(error)
