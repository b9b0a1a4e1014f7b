"""Charts of what a codemaker chooses."""

from mmteach._base.i18n import _, ngettext, number
from mmteach.game.dice import Seed
from mmteach.game.makers import make_secrets, makers_for, pattern_chances
from mmteach.game.patterns import tally
from mmteach.game.rules import CLASSIC, Rules
from mmteach.game.words import name
from mmteach.lab.fairness import count_symbols
from mmteach.show.chart import Chart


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
        [name(symbol, rules) for symbol in found],
        [pegs / (draws * rules.length) for pegs in found.values()],
        unit=_("Share of the pegs"),
        percent=True,
        decimals=1,
        sideways=len(found) > 8,
    )


def _draws(n: int) -> str:
    return ngettext("{n} draw", "{n} draws", n).format(n=number(n))
