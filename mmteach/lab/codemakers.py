"""What a codemaker chooses, and how hard those secrets are for a strategy."""

from collections import defaultdict
from statistics import fmean

from mmteach._base.i18n import _, ngettext, number
from mmteach.game.codes import Codes
from mmteach.game.dice import Seed
from mmteach.game.makers import code_chances, make_secrets, makers_for, pattern_chances
from mmteach.game.patterns import patterns, spell_pattern, tally
from mmteach.game.rules import CLASSIC, Rules
from mmteach.game.words import name
from mmteach.show.chart import Chart
from mmteach.strategies.evaluation import Evaluation, require_evaluation


def pattern_chart(
    rules: Rules = CLASSIC, *, maker: str = "uniform", draws: int = 1_000_000, seed: Seed = 0
) -> Chart:
    """The exact chance of each pattern, beside its share of many secrets that are really drawn."""
    chances = pattern_chances(rules, maker=maker)
    found = tally(make_secrets(rules, draws, maker=maker, seed=seed))
    series = {
        _("Calculated"): [float(chance) for chance in chances.values()],
        _draws(draws): [n / draws for n in found.values()],
    }
    return Chart(
        makers_for(rules)[maker],
        chances,
        series,
        heading=_("Pattern"),
        unit=_("Share of the secrets"),
        percent=True,
        decimals=2,
        sideways=True,
    )


def symbol_chart(
    rules: Rules = CLASSIC, *, maker: str = "uniform", draws: int = 1_000_000, seed: Seed = 0
) -> Chart:
    """Each symbol's share of the pegs in many secrets."""
    found = count_symbols(make_secrets(rules, draws, maker=maker, seed=seed))
    return Chart(
        f"{makers_for(rules)[maker]} ({_draws(draws)})",
        [labelled(symbol, rules) for symbol in found],
        [pegs / (draws * rules.length) for pegs in found.values()],
        unit=_("Share of the pegs"),
        percent=True,
        decimals=1,
        sideways=len(found) > 8,
    )


def count_symbols(codes: Codes) -> dict[str, int]:
    """How many pegs of each symbol these codes have."""
    pegs = enumerate(codes.rules.symbols)
    return {symbol: int((codes.array == peg).sum()) for peg, symbol in pegs}


def labelled(symbol: str, rules: Rules) -> str:
    """A colour is typed as a digit, so a chart gives both: "1 (red)"."""
    called = name(symbol, rules)
    return called if called == symbol else f"{symbol} ({called})"


def _draws(n: int) -> str:
    return ngettext("{n} draw", "{n} draws", n).format(n=number(n))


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
