"""The hot/cold tracker: which symbols are in the secret, and how often."""

from dataclasses import dataclass

from mmteach.game.clues import Clues, require_candidates
from mmteach.game.rules import Rules
from mmteach.shown import Shown


@dataclass(frozen=True, repr=False)
class Tracker(Shown, display="tracker"):
    """For each symbol of the rules, how often it occurs in the secret: at least and at most."""

    rules: Rules
    bounds: tuple[tuple[int, int], ...]

    @property
    def counts(self) -> dict[str, tuple[int, int]]:
        return dict(zip(self.rules.symbols, self.bounds, strict=True))

    def state(self, symbol: str) -> str:
        """One of "hot", "cold" and "open"."""
        least, most = self.counts[symbol]
        return "hot" if least > 0 else "cold" if most == 0 else "open"

    @property
    def hot(self) -> str:
        """The symbols that must be in the secret, each once."""
        return self._symbols("hot")

    @property
    def cold(self) -> str:
        """The symbols that cannot be in the secret."""
        return self._symbols("cold")

    @property
    def open(self) -> str:
        """The symbols that may or may not be in the secret."""
        return self._symbols("open")

    @property
    def certain(self) -> str:
        """The pegs that the secret must have: each hot symbol, as often as it surely occurs."""
        return "".join(symbol * least for symbol, (least, _most) in self.counts.items())

    def _symbols(self, state: str) -> str:
        return "".join(symbol for symbol in self.rules.symbols if self.state(symbol) == state)


def hot_cold(clues: Clues) -> Tracker:
    """All that the clues prove about which symbols the secret has."""
    candidates = require_candidates(clues)
    counts = map(candidates.counts, clues.rules.symbols)
    return Tracker(clues.rules, tuple((int(count.min()), int(count.max())) for count in counts))
