"""Scoring drills: four secrets a sheet, each with a few guesses."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple

from mmteach._base.i18n import N_, _
from mmteach.ask.scoring import pairs
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback, feedback_for, possible_feedback
from mmteach.teacher.paper.disguise import Disguise, Shuffler
from mmteach.teacher.paper.exercise import (
    Data,
    PaperExercise,
    PupilsCopy,
    Setting,
    block,
    lines_block,
)

GUESSES = 8
MISTAKES = 2
POOL = 300

DrillKind = Literal["score", "correct", "invent"]
PROMPTS = {
    "score": N_("Write the feedback for each guess."),
    "correct": N_("Two rows have wrong feedback. Correct them."),
    "invent": N_("Invent a guess for each feedback."),
}


class Recipe(NamedTuple):
    kind: DrillKind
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


@dataclass
class Drill(PaperExercise):
    kind: DrillKind
    secret: str
    rows: list[tuple[str, Feedback]]
    """Each guess with its feedback. If the kind is "correct", two of them are wrong."""
    to_mark: bool = False
    """Must the pupil show which pegs count?"""

    def given(self, disguise: Disguise) -> tuple[tuple[str, Feedback], ...]:
        return tuple((disguise.code(guess), said) for guess, said in disguise.shuffled(self.rows))

    def task(self, disguise: Disguise) -> PupilsCopy:
        rows = [
            {
                "guess": None if self.kind == "invent" else guess,
                "feedback": None if self.kind == "score" else feedback,
            }
            for guess, feedback in self.given(disguise)
        ]
        table = block("rows", rows=rows, secret=disguise.code(self.secret), total=False)
        if not self.to_mark:
            return PupilsCopy(_(PROMPTS[self.kind]), [[table]])
        marks = _("Shade each exact peg and ring each misplaced one.")
        return PupilsCopy(
            f"{_(PROMPTS[self.kind])} {marks}", [[table], [lines_block(_("Your notes"))]]
        )

    def solution(self, disguise: Disguise) -> list[Data]:
        secret = disguise.code(self.secret)
        rows = [
            {
                "guess": guess,
                "hits": hits(secret, guess),
                "feedback": feedback_for(secret, guess),
                "corrected": shown != feedback_for(secret, guess),
            }
            for guess, shown in self.given(disguise)
        ]
        return [block("scored", secret=secret, rows=rows)]

    def points(self) -> list[tuple[int, str]]:
        return [
            (len(self.rows), _("1 for each right feedback.")),
            (2, _("The right pegs are shaded and ringed: 2 in all rows, 1 in at least half.")),
        ]


def drills(setting: Setting) -> list[PaperExercise]:
    shuffled = setting.shuffler("scoring")
    return [_drill(it, GUESSES, setting.rules, shuffled) for it in RECIPES[setting.level]]


def short_drill(setting: Setting) -> PaperExercise:
    recipe = Recipe("score", setting.level > 1, setting.level + 1)
    return replace(_drill(recipe, 4, setting.rules, setting.shuffler("scoring")), to_mark=True)


def hits(secret: str, guess: str) -> list[str]:
    """What each peg of the guess counts as: "exact", "misplaced" or "" for nothing."""
    partners = pairs(secret, guess)
    marks = {place: "exact" if place == other else "misplaced" for place, other in partners.items()}
    return [marks.get(place, "") for place in range(len(guess))]


def example(rules: Rules) -> tuple[str, str]:
    """A secret and a guess that show each kind of peg, with a repeat that counts for nothing."""
    secret = "".join(Shuffler("example")(rules.symbols) * rules.most)[: rules.length]
    guess = secret[0] + secret[2] + secret[1] + secret[3:]
    spare = [symbol for symbol in rules.symbols if guess.count(symbol) < rules.most]
    return secret, guess[:-1] + spare[0] if spare else guess


def _drill(recipe: Recipe, guesses: int, rules: Rules, shuffled: Shuffler) -> Drill:
    pool = list(dict.fromkeys(islice(shuffled.codes(rules), POOL)))
    different = rules.length - recipe.repeats
    secret = min(pool, key=lambda code: abs(len(set(code)) - different))
    pool.remove(secret)
    rows: list[tuple[str, Feedback]] = []
    for position in range(min(guesses, len(pool))):
        fewer = recipe.repeats and position % 2
        trap = 0 if position >= recipe.traps else -1 if fewer else 1
        answers = [feedback for _guess, feedback in rows]
        guess = min(pool, key=lambda it: _dullness(secret, it, trap, answers))
        pool.remove(guess)
        rows.append((guess, feedback_for(secret, guess)))
    if recipe.kind == "correct":
        rows[:MISTAKES] = [(guess, _slip(guess, right, rules)) for guess, right in rows[:MISTAKES]]
    return Drill(recipe.kind, secret, rows)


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
