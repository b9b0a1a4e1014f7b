"""Could these secrets have come from fair dice? Roll the dice for many such lists, and compare."""

from collections.abc import Callable
from typing import NamedTuple

from mmteach.game.codes import Codes
from mmteach.game.makers import make_secrets, pattern_chances
from mmteach.game.patterns import tally

ROUNDS = 1000


class Comparison(NamedTuple):
    """What was `found`, what dice give on average, and in how many rounds they were as far off."""

    found: dict[str, int]
    expected: dict[str, float]
    as_far_off: int

    @property
    def suspicious(self) -> bool:
        return self.as_far_off < ROUNDS / 20


def compare_patterns(secrets: Codes) -> Comparison:
    chances = pattern_chances(secrets.rules)
    expected = {pattern: float(chance * len(secrets)) for pattern, chance in chances.items()}
    return _compare(secrets, tally, expected)


def compare_symbols(secrets: Codes) -> Comparison:
    symbols = secrets.rules.symbols
    expected = dict.fromkeys(symbols, secrets.array.size / len(symbols))
    return _compare(secrets, count_symbols, expected)


def count_symbols(codes: Codes) -> dict[str, int]:
    """How many pegs of each symbol these codes have."""
    pegs = enumerate(codes.rules.symbols)
    return {symbol: int((codes.array == peg).sum()) for peg, symbol in pegs}


def _compare(
    secrets: Codes, counted: Callable[[Codes], dict[str, int]], expected: dict[str, float]
) -> Comparison:
    def distance(codes: Codes) -> float:
        return round(sum(abs(n - expected[kind]) for kind, n in counted(codes).items()), 9)

    size, observed = len(secrets), distance(secrets)
    rolled = make_secrets(secrets.rules, ROUNDS * size, seed=0)
    rounds = (rolled[start : start + size] for start in range(0, len(rolled), size))
    return Comparison(counted(secrets), expected, sum(distance(one) >= observed for one in rounds))
