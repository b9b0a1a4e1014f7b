"""Learn deduction with Mastermind. The names in `__all__` are public; the rest is internal."""

from mmteach.deduce.consistency import check
from mmteach.deduce.orders import permutations
from mmteach.deduce.proof import explain
from mmteach.deduce.puzzles import Puzzle, puzzle
from mmteach.deduce.referee import suspects
from mmteach.deduce.table import elimination_table
from mmteach.deduce.tracker import hot_cold
from mmteach.errors import (
    AmbiguousError,
    ContradictionError,
    InputError,
    RulesError,
    TooLargeError,
    UnreadableError,
)
from mmteach.game.clues import Clues
from mmteach.game.makers import make_secret
from mmteach.game.rules import BULLS_AND_COWS, CLASSIC, DIGITS, SUPER, Rules
from mmteach.game.scoring import Feedback, score
from mmteach.i18n import set_language
from mmteach.lazy import on_first_use
from mmteach.strategy.advice import advise, suggest
from mmteach.strategy.evaluation import evaluate
from mmteach.strategy.partitions import partition
from mmteach.strategy.reviews import review
from mmteach.strategy.strategies import by_measure

_ON_FIRST_USE = {
    "Assistant": "mmteach.widgets.assistant",
    "Board": "mmteach.widgets.board",
    "GameReview": "mmteach.widgets.review",
    "HandIn": "mmteach.widgets.handin",
    "PuzzleBoard": "mmteach.widgets.puzzle",
    "SelfCheck": "mmteach.widgets.selfcheck",
    "ask": "mmteach.ask",
    "bridge": "mmteach.bridge",
    "jotto": "mmteach.jotto",
    "lab": "mmteach.lab",
    "teacher": "mmteach.teacher",
}
__all__ = [
    "BULLS_AND_COWS",
    "CLASSIC",
    "DIGITS",
    "SUPER",
    "AmbiguousError",
    "Clues",
    "ContradictionError",
    "Feedback",
    "InputError",
    "Puzzle",
    "Rules",
    "RulesError",
    "TooLargeError",
    "UnreadableError",
    "advise",
    "by_measure",
    "check",
    "elimination_table",
    "evaluate",
    "explain",
    "hot_cold",
    "make_secret",
    "partition",
    "permutations",
    "puzzle",
    "review",
    "score",
    "set_language",
    "suggest",
    "suspects",
]
__all__ += list(_ON_FIRST_USE)
__getattr__ = on_first_use(__name__, _ON_FIRST_USE)


def __dir__() -> list[str]:
    return __all__
