"""How long 30 variants and their key take, for each kind of sheet and each level.

Run with: python benchmarks/worksheets.py [sets for each line] [game ...]

The baseline sets new puzzles for each pupil and prints nothing. It is 30 times one pupil's time.
"""

import sys
from functools import partial
from statistics import mean

from measure import report, seconds

from mmteach.game.rules_line import PRESETS, read_rules
from mmteach.proofs.puzzles import LEVELS
from mmteach.teacher.paper.job import KINDS, Job, nameless
from mmteach.teacher.paper.typeset import typeset
from mmteach.teacher.paper.variants import puzzle_variants

PUPILS = 30


def main(sets: int, games: list[str]) -> None:
    for game in games:
        print(f"{game}: {PUPILS} variants with their key, the slowest of {sets} sets")
        for name, kind in KINDS.items():
            for level in LEVELS[:1] if name == "pairs" else LEVELS:
                job = partial(Job, name, read_rules(game), level=level)
                classes = [job(names=nameless(PUPILS), seed=str(seed)) for seed in range(sets)]
                slowest = max(seconds(partial(typeset, it)) for it in classes)
                pupils = [job(seed=str(seed)) for seed in range(sets) if kind.puzzles]
                times = [seconds(partial(puzzle_variants, it)) for it in pupils]
                baseline = PUPILS * mean(times) if times else None
                report(f"  {name}, level {level}", slowest, target=30, baseline=baseline)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3, sys.argv[2:] or list(PRESETS))
