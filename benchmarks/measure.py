"""What the benchmarks share: a clock, percentiles and one line for each result."""

import math
import time
from collections.abc import Callable, Iterable


def seconds(work: Callable[[], object]) -> float:
    """CPU seconds of this process, which other programs on the machine disturb least."""
    start = time.process_time()
    work()
    return time.process_time() - start


def percentile(times: Iterable[float], rank: float) -> float:
    ordered = sorted(times)
    return ordered[math.ceil(rank / 100 * len(ordered)) - 1]


def report(
    what: str, value: float, *, target: float | None = None, baseline: float | None = None
) -> None:
    """Print a time in seconds, with its target and its ratio to a baseline from the same run."""
    line = f"{what:<62} {value:9.4f} s"
    if target is not None:
        line += f"  target {target:g} s: {'met' if value <= target else 'MISSED'}"
    if baseline is not None:
        line += f"  baseline {baseline:.4f} s = {baseline / value:.3g} x ours"
    print(line, flush=True)
