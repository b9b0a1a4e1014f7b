"""Learn deduction with Mastermind. The names in `__all__` are public; the rest is internal."""

from mmteach._base.errors import (
    AmbiguousError,
    ContradictionError,
    InputError,
    RulesError,
    TooLargeError,
    UnreadableError,
)
from mmteach._base.i18n import set_language
from mmteach._base.lazy import on_first_use
from mmteach.game.clues import Clues
from mmteach.game.makers import make_secret
from mmteach.game.rules import BULLS_AND_COWS, CLASSIC, DIGITS, LOCK, SUPER, Rules
from mmteach.game.scoring import Feedback, score
from mmteach.helpers import check, elimination_table, hot_cold, permutations
from mmteach.minimax import partition
from mmteach.proofs.card import moves
from mmteach.proofs.own.writing import prove
from mmteach.proofs.proof import explain
from mmteach.proofs.puzzles import Puzzle, puzzle
from mmteach.proofs.referee import suspects
from mmteach.strategies.advice import advise, suggest
from mmteach.strategies.evaluation import evaluate
from mmteach.strategies.own import by_measure
from mmteach.strategies.reviews import review

_ON_FIRST_USE = {
    "Assistant": "mmteach.boards.assistant.widget",
    "Board": "mmteach.boards.board",
    "GameReview": "mmteach.boards.review",
    "HandIn": "mmteach.ui.handin",
    "MyWork": "mmteach.ui.my_work",
    "ProofBoard": "mmteach.boards.proving.board",
    "PuzzleBoard": "mmteach.boards.puzzle",
    "SelfCheck": "mmteach.ui.selfcheck",
    "Trainer": "mmteach.boards.proving.trainer",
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
    "LOCK",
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
    "moves",
    "partition",
    "permutations",
    "prove",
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
