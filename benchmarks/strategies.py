"""The speed of the strategies, and the published totals that are too slow for the tests.

Each measurement has a fresh process, so it includes setting up the board's tables.
"""

import sys
from collections.abc import Callable
from multiprocessing import get_context

from baseline import minimax_total
from measure import report, seconds

from mmteach import CLASSIC, DIGITS, SUPER, Clues, Rules, advise, evaluate, make_secret
from mmteach.strategies.catalogue import STRATEGIES
from mmteach.strategies.fast import pegs

FIVE_BY_SEVEN = Rules(5, "1234567")
LARGE = {
    "6x10": Rules(6, "0123456789"),
    "8x8": Rules(8, "12345678"),
    "10x10": Rules(10, "0123456789"),
    "10x10 without repeats": Rules(10, "0123456789", max_repeats=1),
}


def alone(work: Callable[..., float], *arguments: object) -> tuple[float, float | None]:
    """The seconds that `work` reports in a process of its own, and that process's megabytes."""
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(_with_memory, (work, *arguments))


def _with_memory(work: Callable[..., float], *arguments: object) -> tuple[float, float | None]:
    took = work(*arguments)
    if sys.platform == "win32":
        return took, None
    from resource import RUSAGE_SELF, getrusage

    return took, getrusage(RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def report_memory(megabytes: float | None, target: int) -> None:
    if megabytes:
        verdict = "met" if megabytes <= target else "MISSED"
        print(f"{'  peak memory':<62} {megabytes:8.0f} MB  target {target} MB: {verdict}")


def baseline_tree() -> float:
    totals = []
    took = seconds(lambda: totals.append(minimax_total(5, 7)))
    assert totals == [87936], totals
    return took


def tree(strategy: str, rules: Rules, options: dict, total: int, worst: int | None) -> float:
    results = []
    took = seconds(lambda: results.append(evaluate(strategy, rules, **options)))
    (result,) = results
    assert result.total == total, result
    assert worst in (None, result.worst), result
    assert result.proved is not False
    return took


def slowest_move(strategies: list[str], rules: Rules, games: int, openings: list) -> float:
    """The slowest move of whole games, each move with the board's tables set up anew."""
    slowest = 0.0
    for strategy in strategies:
        for game in range(games):
            secret, clues = make_secret(rules, seed=game), Clues(rules)
            for guess in openings[game % len(openings)]:
                clues = clues.play(guess, secret)
            while not clues.won:
                pegs._board.cache_clear()
                given = []
                took = seconds(lambda: given.append(advise(clues, strategy, seed=game)))  # noqa: B023
                assert given[0].exact or rules != SUPER
                slowest = max(slowest, took)
                clues = clues.play(given[0].guess, secret)
    return slowest


def main() -> None:
    rounds = [
        (alone(baseline_tree)[0], alone(tree, "minimax", FIVE_BY_SEVEN, {}, 87936, 7)[0])
        for _ in range(3)
    ]
    baseline, ours = map(min, zip(*rounds, strict=True))
    report(
        "minimax tree, 5x7 (best of three each)",
        ours,
        target=round(baseline / 12, 3),
        baseline=baseline,
    )
    report("minimax tree, CLASSIC", alone(tree, "minimax", CLASSIC, {}, 5801, 5)[0], target=0.2)

    took, memory = alone(tree, "minimax", SUPER, {"first": "11223"}, 183775, 7)
    report("minimax tree, SUPER from 11223", took, target=4)
    report_memory(memory, 200)
    took, _ = alone(tree, "most-parts", SUPER, {"first": "11223"}, 181834, 8)
    report("most-parts tree, SUPER from 11223", took)

    report("two-phase tree, DIGITS", alone(tree, "two-phase", DIGITS, {}, 19554, None)[0])
    report("optimal tree, CLASSIC", alone(tree, "optimal", CLASSIC, {}, 5625, 6)[0], target=3)
    took, _ = alone(tree, "optimal", Rules(4, "1234567"), {"seconds": 900}, 11228, None)
    report("optimal tree, 4x7", took)

    measures = ["minimax", "entropy", "expected-size", "most-parts"]
    openings = [[], ["11111"], ["12345"], ["11223", "11224"], ["12345", "12354"]]
    took, _ = alone(slowest_move, measures, SUPER, 20, openings)
    report("slowest exact move in 80 games, SUPER", took, target=0.15)

    for name, rules in LARGE.items():
        strategies = [strategy.name for strategy in STRATEGIES.values() if strategy.suits(rules)]
        took, memory = alone(slowest_move, strategies, rules, 1, [[]])
        report(f"slowest move of {len(strategies)} strategies, {name}", took, target=2)
        report_memory(memory, 500)


if __name__ == "__main__":
    main()
