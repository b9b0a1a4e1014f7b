"""A million secrets from each codemaker, drawn and counted by pattern.

The baseline does the uniform maker's job with a plain Python loop.
"""

import random
from collections import Counter

from measure import report, seconds

import mmteach as mm

DRAWS = 1_000_000
HUGE = mm.Rules(12, "abcdefghijklmnopqrst", max_repeats=3)


def plain_loop() -> None:
    secrets = (random.choices("123456", k=4) for _ in range(DRAWS))
    Counter(tuple(sorted(map(secret.count, set(secret)))) for secret in secrets)


def main() -> None:
    draw, one = mm.lab.pattern_chart, mm.make_secret
    baseline = seconds(plain_loop)
    for maker in ("uniform", "patterns", "ault", "rounded"):
        taken = seconds(lambda maker=maker: draw(mm.CLASSIC, maker=maker, draws=DRAWS))
        report(f"a million CLASSIC secrets, {maker}", taken, target=1, baseline=baseline)
    taken = seconds(lambda: draw(mm.DIGITS, draws=DRAWS))
    report("a million DIGITS secrets, uniform", taken, target=1)
    report("one secret of 12 places and 20 symbols", seconds(lambda: one(HUGE)))


if __name__ == "__main__":
    main()
