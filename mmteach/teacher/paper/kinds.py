"""The kinds of sheet: the exercises that each has, and what it tells the pupil."""

from collections.abc import Callable
from typing import NamedTuple

from mmteach._base.i18n import N_
from mmteach.game.rules import CLASSIC, DIGITS, Rules
from mmteach.teacher.paper import wording
from mmteach.teacher.paper.by_hand import consistency, orders, piles
from mmteach.teacher.paper.drills import drills, short_drill
from mmteach.teacher.paper.exercise import PaperExercise, Setting
from mmteach.teacher.paper.proving import faulty_line, gaps, write
from mmteach.teacher.paper.puzzles import MOST_ROWS, BlankGame, Crack, find_puzzles, puzzles

Maker = Callable[[Setting], list[PaperExercise]]


class Kind(NamedTuple):
    title: str
    rules: Rules
    """Those of the lesson that it goes with."""
    exercises: Maker
    instructions: Callable[[Setting], list[str]]
    label: str = N_("Task {number}")
    across: int = 1
    """How many tasks stand side by side."""


def _several(make: Callable[[Setting, int], PaperExercise], *by_level: int) -> Maker:
    """`by_level` says how many fit on a page."""
    return lambda setting: [make(setting, n) for n in range(by_level[setting.level - 1])]


def _puzzles(phase: str | None, *by_level: int) -> Maker:
    return lambda setting: puzzles(setting, phase, by_level[setting.level - 1])


def _orders(setting: Setting, position: int) -> PaperExercise:
    return orders(setting, position, listed=setting.level == 1 and position < 2)


def _proofs(setting: Setting) -> list[PaperExercise]:
    return [gaps(setting), faulty_line(setting), write(setting)]


def _phase(setting: Setting, phase: str) -> PaperExercise:
    """Three places leave little to compare within one phase, so such a game stays on level 1."""
    setting = setting if setting.rules.length > 3 else setting._replace(level=1)
    return Crack(find_puzzles(setting, phase, 1, MOST_ROWS[3])[0], phase)


TESTED: dict[int, Maker] = {
    1: lambda setting: [short_drill(setting), consistency(setting, 1)],
    2: lambda setting: [_phase(setting, "phase-a")],
    3: lambda setting: [_phase(setting, "phase-b"), orders(setting, 0)],
    4: lambda setting: [piles(setting, 0)],
    5: lambda setting: [faulty_line(setting), write(setting._replace(level=3))],
}
"""What a test asks about each lesson."""


def _test(setting: Setting) -> list[PaperExercise]:
    """The seed is changed, so that a test shares no task with the sheets of the same set."""
    setting = setting._replace(seed=f"test {setting.seed}")
    return [exercise for lesson in setting.lessons for exercise in TESTED[lesson](setting)]


_PUZZLE = N_("Puzzle {number}")
KINDS = {
    "scoring": Kind(N_("Score the guess"), CLASSIC, drills, wording.to_score, across=2),
    "consistency": Kind(
        N_("Could it be the secret?"), CLASSIC, _several(consistency, 3, 3, 3), wording.to_check
    ),
    "phase-a": Kind(
        N_("Phase A: hot or cold?"),
        DIGITS,
        _puzzles("phase-a", 3, 3, 2),
        wording.to_find_symbols,
        _PUZZLE,
    ),
    "phase-b": Kind(
        N_("Phase B: find the order"),
        DIGITS,
        _puzzles("phase-b", 3, 3, 2),
        wording.to_find_order,
        _PUZZLE,
    ),
    "orders": Kind(N_("Count the orders"), DIGITS, _several(_orders, 3, 3, 3), wording.to_count),
    "piles": Kind(N_("Piles and minimax"), CLASSIC, _several(piles, 3, 3, 2), wording.to_sort),
    "puzzles": Kind(
        N_("Crack the code"), DIGITS, _puzzles(None, 2, 2, 1), wording.to_crack, _PUZZLE
    ),
    "proofs": Kind(N_("Prove it"), DIGITS, _proofs, wording.to_prove),
    "pairs": Kind(N_("A game for two"), DIGITS, lambda it: [BlankGame(it.rules)], wording.to_play),
    "test": Kind(N_("Class test"), DIGITS, _test, wording.to_pass),
}
