"""How fast proofs, hints and puzzles come, which levels they need, and how many words.

Run with: python benchmarks/coach.py [games for each set of rules]

The baseline finds the same facts without any reason: it scores every code in plain Python.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import median

from measure import percentile, report, seconds

import mmteach as mm
from mmteach.game.scoring import feedback_for
from mmteach.proofs import proof
from mmteach.proofs.hints import hint
from mmteach.proofs.puzzles import LEVELS

PRESETS = ("CLASSIC", "DIGITS", "BULLS_AND_COWS", "SUPER")


def positions(rules: mm.Rules, games: int) -> Iterator[mm.Clues]:
    """Every position of games in which half of the guesses could be the secret."""
    chance, codes = random.Random(1), mm.Clues(rules).candidates()
    for _game in range(games):
        secret, clues = chance.choice(codes), mm.Clues(rules)
        while len(candidates := clues.candidates()) > 1:
            clues = clues.play(chance.choice(chance.choice([codes, candidates])), secret)
            yield clues


def brute_force(clues: mm.Clues, codes: list[str]) -> object:
    fitting = [
        code for code in codes if all(feedback_for(code, g) == answer for g, answer in clues)
    ]
    counts = [{code.count(symbol) for code in fitting} for symbol in clues.rules.symbols]
    return counts, [set(column) for column in zip(*fitting, strict=True)]


def afresh(work, clues: mm.Clues) -> float:
    """The time for a position that nothing has been asked about yet, sentences included."""
    proof._provable.cache_clear()
    proof._whole_route.cache_clear()
    return seconds(lambda: str(work(clues)))


def main(games: int) -> None:
    for name in PRESETS:
        rules, small = getattr(mm, name), name != "SUPER"
        sample, codes = list(positions(rules, games)), list(mm.Clues(rules).candidates())
        baseline = percentile((seconds(partial(brute_force, it, codes)) for it in sample[:20]), 95)
        print(f"{name}: {len(sample)} positions, 95th percentile")
        hints = percentile((afresh(hint, clues) for clues in sample), 95)
        report("  a hint from empty notes", hints, target=0.1 if small else 1, baseline=baseline)
        proofs = percentile((afresh(mm.explain, clues) for clues in sample), 95)
        report("  a whole proof", proofs, target=0.3 if small else None, baseline=baseline)
        for level in LEVELS:
            setting = (partial(mm.puzzle, rules, level=level, seed=seed) for seed in range(games))
            slow = percentile(map(seconds, setting), 95)
            report(f"  a puzzle of level {level}", slow, target=1 if small else None)
        print_levels([mm.explain(clues) for clues in sample])
    print_words()


def print_words() -> None:
    """All that stands between spaces counts, also titles and the numbers of steps."""
    print("Worked solutions of 30 puzzles a level each on DIGITS and CLASSIC")
    for level, target in zip(LEVELS, (200, 240, 320), strict=True):
        puzzles = [
            mm.puzzle(rules, level=level, seed=seed)
            for rules in (mm.DIGITS, mm.CLASSIC)
            for seed in range(30)
        ]
        slow = percentile((seconds(partial(getattr, it, "proof")) for it in puzzles), 95)
        report(f"  finding one of level {level}, 95th percentile", slow)
        words = [len(str(puzzle.proof).split()) for puzzle in puzzles]
        verdict = "met" if median(words) <= target else "MISSED"
        each = f"{median(words[:30]):g} and {median(words[30:]):g}"
        print(f"  median words: {median(words):g} ({each})  target {target}: {verdict}")


def print_levels(proofs: list[proof.Proof]) -> None:
    steps = Counter(step.level for whole in proofs for step in whole)
    shares = ", ".join(f"{level}: {steps[level] / steps.total():.1%}" for level in (1, 2, 3, 4))
    hardest = sum(whole.level == 4 for whole in proofs) / len(proofs)
    print(f"  steps on level {shares}; {steps.total() / len(proofs):.1f} steps a proof")
    verdict = "met" if hardest <= 0.1 else "MISSED"
    print(f"  positions that need level 4: {hardest:.1%}  target 10%: {verdict}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 60)
