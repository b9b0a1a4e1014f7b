"""How hard a codemaker's secrets are for a strategy."""

from collections import defaultdict
from statistics import fmean

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _
from mmteach.game.makers import code_chances
from mmteach.game.patterns import patterns, spell_pattern
from mmteach.strategies.evaluation import Evaluation


def mean_against(result: Evaluation, maker: str) -> float:
    """The mean number of guesses, if each secret comes as often as this maker chooses it."""
    require_evaluation(result)
    chances = code_chances(result.needed, result.rules, maker)
    return float(sum(chance * n for chance, n in zip(chances, result.needed.values(), strict=True)))


def mean_by_pattern(result: Evaluation) -> dict[str, float]:
    """The mean number of guesses for the secrets of each pattern."""
    require_evaluation(result)
    needed = defaultdict(list)
    for secret, guesses in result.needed.items():
        needed[spell_pattern(map(secret.count, set(secret)))].append(guesses)
    return {pattern: fmean(needed[pattern]) for pattern in patterns(result.rules)}


def require_evaluation(result: object) -> Evaluation:
    if not isinstance(result, Evaluation):
        raise UnreadableError(_('This needs a result of mm.evaluate, like mm.evaluate("minimax").'))
    return result
