"""Jotto: find a secret word from the number of letters that it shares with your guesses."""

from mmteach._base.lazy import on_first_use
from mmteach.jotto.clues import Clues, score
from mmteach.jotto.letters import hot_cold
from mmteach.jotto.minimax import partition, suggest, tree
from mmteach.jotto.words import Words

_WIDGETS = {"Board": "mmteach.jotto.board", "ask_letters": "mmteach.jotto.question"}
__all__ = ["Clues", "Words", "hot_cold", "partition", "score", "suggest", "tree"]
__all__ += list(_WIDGETS)
__getattr__ = on_first_use(__name__, _WIDGETS)
