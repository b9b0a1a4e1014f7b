"""All targets of a suit combination, each time with nothing worked out before.

The baseline is the plain solver of the tests, which tries every card and multiplies out every
front. It can only manage small holdings, so the ratio is taken on those.
"""

import gc
import sys
from pathlib import Path
from random import Random

from measure import percentile, report, seconds

from mmteach import bridge
from mmteach.bridge.plans import shared_search

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.bridge import naive

HOLDINGS_EACH = 100
SMALL = [("AQT", "432"), ("AJ9", "432"), ("KJ6", "5"), ("KT32", "J54"), ("AJ432", "K98")]
HARD = [("KJ753", "9"), ("KJ975", "3"), ("KJ9753", "-")]


def all_targets(hands: tuple[str, str]) -> float:
    shared_search.cache_clear()
    return seconds(lambda: dict(bridge.chances(*hands, seconds=600)))


def main() -> None:
    dice = Random(1)
    times = []
    for missing in range(2, 10):
        some = [all_targets(naive.random_holding(dice, missing)) for _ in range(HOLDINGS_EACH)]
        report(f"{missing} cards missing, median", percentile(some, 50), target=0.1)
        times += some
    report(f"{len(times)} random holdings, median", percentile(times, 50), target=0.1)
    report(f"{len(times)} random holdings, 99th percentile", percentile(times, 99), target=1)
    report(f"{len(times)} random holdings, slowest", max(times))
    plain = seconds(lambda: [naive.best_chances(*map(naive.cards, hands)) for hands in SMALL])
    gc.collect()  # or clearing up after the baseline is charged to us
    report(f"{len(SMALL)} small holdings", sum(map(all_targets, SMALL)), baseline=plain)
    for hands in HARD:
        report(f"alternating cards: {' opposite '.join(hands)}", all_targets(hands))


if __name__ == "__main__":
    main()
