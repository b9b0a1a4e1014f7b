"""Scoring drills: four secrets a sheet, each with a few guesses."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback, feedback_for, possible_feedback
from mmteach.teacher.paper.disguise import Disguise, Shuffler
from mmteach.teacher.paper.job import Job
from mmteach.teacher.paper.variants import too_few_variants

GUESSES = 8
MISTAKES = 2
POOL = 300

DrillKind = Literal["score", "correct", "invent"]


class Recipe(NamedTuple):
    task: DrillKind
    repeats: bool
    """Does the secret repeat a symbol, where the rules allow it?"""
    traps: int
    """How many guesses share a symbol with the secret, but have it more or less often."""


RECIPES = {
    1: [Recipe("score", False, traps) for traps in (0, 0, 3, 5)],
    2: [
        Recipe("score", False, 5),
        Recipe("score", True, 5),
        Recipe("score", True, 8),
        Recipe("correct", True, 5),
    ],
    3: [
        Recipe("score", True, 8),
        Recipe("correct", True, 8),
        Recipe("invent", False, 0),
        Recipe("invent", True, 4),
    ],
}


class Drill(NamedTuple):
    task: DrillKind
    secret: str
    rows: list[tuple[str, Feedback]]
    """Each guess with its feedback. If the task is "correct", two of them are wrong."""


def drill_variants(job: Job) -> list[list[Drill]]:
    """The same drills for everyone, in disguise and with the rows in another order."""
    shuffled = Shuffler(f"{job.seed} scoring {job.level}")
    originals = [_drill(recipe, job.rules, shuffled) for recipe in RECIPES[job.level]]
    sheets: list[list[Drill]] = []
    for _try in range(10 * len(job.names)):
        sheet = [_disguised(drill, job.rules, shuffled) for drill in originals]
        if sheet not in sheets:
            sheets.append(sheet)
        if len(sheets) == len(job.names):
            return sheets
    raise too_few_variants()


def hits(secret: str, guess: str) -> list[str]:
    """What each peg of the guess counts as: "exact", "misplaced" or "" for nothing."""
    unmatched = [hidden for hidden, played in zip(secret, guess, strict=True) if hidden != played]
    marks = []
    for hidden, played in zip(secret, guess, strict=True):
        if hidden != played and played in unmatched:
            unmatched.remove(played)
            marks.append("misplaced")
        else:
            marks.append("exact" if hidden == played else "")
    return marks


def example(rules: Rules) -> tuple[str, str]:
    """A secret and a guess that show each kind of peg, with a repeat that counts for nothing."""
    secret = "".join(Shuffler("example")(rules.symbols) * rules.most)[: rules.length]
    guess = secret[0] + secret[2] + secret[1] + secret[3:]
    spare = [symbol for symbol in rules.symbols if guess.count(symbol) < rules.most]
    return secret, guess[:-1] + spare[0] if spare else guess


def _drill(recipe: Recipe, rules: Rules, shuffled: Shuffler) -> Drill:
    pool = list(dict.fromkeys(islice(_codes(rules, shuffled), POOL)))
    different = rules.length - recipe.repeats
    secret = min(pool, key=lambda code: abs(len(set(code)) - different))
    pool.remove(secret)
    rows: list[tuple[str, Feedback]] = []
    for position in range(min(GUESSES, len(pool))):
        fewer = recipe.repeats and position % 2
        trap = 0 if position >= recipe.traps else -1 if fewer else 1
        answers = [feedback for _guess, feedback in rows]
        guess = min(pool, key=lambda it: _dullness(secret, it, trap, answers))
        pool.remove(guess)
        rows.append((guess, feedback_for(secret, guess)))
    if recipe.task == "correct":
        rows[:MISTAKES] = [(guess, _slip(guess, right, rules)) for guess, right in rows[:MISTAKES]]
    return Drill(recipe.task, secret, rows)


def _codes(rules: Rules, shuffled: Shuffler) -> Iterator[str]:
    """Random codes. Many come from a small bag, or large games would seldom have no repeat."""
    while True:
        for each in (1, rules.most):
            if each * len(rules.symbols) >= rules.length:
                yield "".join(shuffled(rules.symbols * each)[: rules.length])


def _dullness(secret: str, guess: str, trap: int, answers: list[Feedback]) -> tuple[bool, int]:
    """The lower, the better. First: is the guess without the trap that is wanted? Then: how often
    has its feedback come up already?

    With `trap` 1, the guess should have a symbol once more than the secret has it; with -1, once
    less; with 0, equally often.
    """
    surplus = {guess.count(it) - secret.count(it) for it in guess if it in secret}
    fitting = trap in surplus if trap else surplus <= {0}
    return not fitting, answers.count(feedback_for(secret, guess))


def _slip(guess: str, right: Feedback, rules: Rules) -> Feedback:
    """A wrong feedback that is near the right one. Mostly, it counts a peg too many."""
    return min(
        (wrong for wrong in possible_feedback(guess, rules) if wrong != right),
        key=lambda wrong: (abs(wrong.exact - right.exact), abs(wrong.total - right.total - 1)),
    )


def _disguised(drill: Drill, rules: Rules, shuffled: Shuffler) -> Drill:
    disguise = Disguise.random(rules, shuffled)
    rows = [(disguise.code(guess), feedback) for guess, feedback in shuffled(drill.rows)]
    return Drill(drill.task, disguise.code(drill.secret), rows)
