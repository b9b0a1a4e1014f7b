"""Puzzles: finished rows that leave exactly one answer."""

from dataclasses import dataclass, field
from functools import cached_property, partial

from mmteach._base.arguments import require_choice, require_count
from mmteach._base.errors import RulesError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, require_clues
from mmteach.game.dice import Seed
from mmteach.game.rules import DIGITS, Rules, require_rules
from mmteach.game.words import noun
from mmteach.proofs.engine.bits import CLASH, numbering
from mmteach.proofs.engine.reasoner import Reasoner
from mmteach.proofs.moves import MOVES
from mmteach.proofs.proof import easiest_solution, provable, solution
from mmteach.proofs.puzzle_ids import read_id, unknown_id, write_id
from mmteach.proofs.setter import PHASES, Setter, practises
from mmteach.proofs.steps import Proof

LEVELS = (1, 2, 3)
DRILLS = (*PHASES, *MOVES)


@dataclass(frozen=True, repr=False)
class Puzzle(Shown, display="show.proofs"):
    """The `goal` is the "code", or in a phase A drill just its "symbols"."""

    clues: Clues
    goal: str = "code"
    drill: str | None = field(default=None, compare=False)
    """What the worked solution must practise. An id does not hold it."""

    def __post_init__(self) -> None:
        require_clues(self.clues)
        require_choice("goal", self.goal, ("code", "symbols"))

    @staticmethod
    def from_id(id: str) -> "Puzzle":
        """The puzzle with this id. Case, spaces and hyphens do not matter."""
        found = Puzzle(*read_id(id))
        if Reasoner(found.clues).provable() == CLASH:
            raise unknown_id(id)
        if len(found.solution) < found.clues.rules.length:
            raise unknown_id(id)
        return found

    @property
    def id(self) -> str:
        return write_id(self.clues, self.goal)

    @cached_property
    def solution(self) -> str:
        """The code; or its symbols, sorted, if they are the goal."""
        rules, known = self.clues.rules, provable(self.clues)
        bits = numbering(rules)
        if self.goal == "code":
            return bits.code(known)
        return "".join(s * (known & bits.counts_of(s)).bit_count() for s in rules.symbols)

    @cached_property
    def proof(self) -> Proof:
        """The worked solution."""
        drill = self.drill or (None if self.goal == "code" else "phase-a")
        return solution(self.clues, places=self.goal == "code", suits=partial(practises, drill))

    @property
    def length(self) -> int:
        """The lines of the worked solution. It says more about the effort than the level does."""
        return self.proof.size

    @cached_property
    def level(self) -> int:
        """The hardest argument that the easiest proof needs."""
        return easiest_solution(self.clues, places=self.goal == "code").level

    @property
    def task(self) -> str:
        if len(self.solution) < self.clues.rules.length:
            return _("Several codes fit these rows. Find out what you can.")
        if self.goal == "code":
            return _("Exactly one code fits these rows. Find it.")
        message = _("Find the {nouns} that the secret is made of. Their order does not matter.")
        return message.format(nouns=noun(self.clues.rules, 2))


def puzzle(
    rules: Rules = DIGITS, *, level: int | None = None, seed: Seed = None, drill: str | None = None
) -> Puzzle:
    """A puzzle of level 1, 2 or 3, with no row to spare. The same seed gives the same puzzle.

    A `drill` is "phase-a", "phase-b" or a move such as "swap-one", which the solution then uses.
    Without a `level`, it is the lowest that the drill allows.
    """
    require_rules(rules)
    if drill is not None:
        require_choice("drill", drill, DRILLS)
    lowest = MOVES[drill].level if drill in MOVES else 1
    level = lowest if level is None else require_count("level", level)
    require_choice("level", level, LEVELS)
    if level < lowest:
        message = _("The drill {drill} needs level {level} or higher.")
        raise RulesError(message.format(drill=repr(drill), level=lowest))
    clues = Setter(rules, level, drill, seed).typical()
    if clues is None:
        raise RulesError(
            _(
                "No such puzzle was found for these rules. "
                "Try another level or drill, or a game with more places or symbols."
            )
        )
    return Puzzle(clues, "symbols" if drill == "phase-a" else "code", drill)
