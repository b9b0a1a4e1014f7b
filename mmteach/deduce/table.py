"""The elimination table: which symbols can still stand in which place."""

from dataclasses import dataclass

from mmteach.game.clues import Clues, require_candidates
from mmteach.game.rules import Rules
from mmteach.shown import Shown


@dataclass(frozen=True, repr=False)
class Table(Shown, display="table"):
    """For each place, the symbols that can stand there.

    The table looks at one cell at a time, so a code can pass it and still break a row.
    """

    rules: Rules
    possible: tuple[str, ...]

    def state(self, symbol: str, place: int) -> str:
        """One of "struck", "placed" and "open". Places count from 0."""
        if symbol not in self.possible[place]:
            return "struck"
        return "placed" if self.possible[place] == symbol else "open"


def elimination_table(clues: Clues) -> Table:
    """All that the clues prove about single cells."""
    candidates = require_candidates(clues)
    possible = (
        "".join(symbol for peg, symbol in enumerate(clues.rules.symbols) if peg in column)
        for column in candidates.array.T
    )
    return Table(clues.rules, tuple(possible))
