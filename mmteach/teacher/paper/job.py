"""What a teacher asks for, checked before any work is done."""

import secrets
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple

from mmteach._base.arguments import require_choice, require_count
from mmteach._base.errors import RulesError, TooLargeError, UnreadableError
from mmteach._base.i18n import N_, _, get_language
from mmteach._base.typed import quoted
from mmteach.game.rules import CLASSIC, DIGITS, Rules, require_rules
from mmteach.proofs.puzzles import LEVELS

MAX_VARIANTS = 200
MAX_SEED = 30
PLACES = range(3, 7)
SYMBOLS = range(3, 11)
PAPERS = {"a4": "A4", "letter": "Letter"}


class Kind(NamedTuple):
    title: str
    rules: Rules
    """Those of the lesson that it goes with."""
    puzzles: tuple[int, ...] = ()
    """How many fit on a page at each level. Supposing needs more room to write."""
    drill: str | None = None


KINDS = {
    "scoring": Kind(N_("Score the guess"), CLASSIC),
    "phase-a": Kind(N_("Phase A: hot or cold?"), DIGITS, (3, 3, 2), "phase-a"),
    "phase-b": Kind(N_("Phase B: find the order"), DIGITS, (3, 3, 2), "phase-b"),
    "puzzles": Kind(N_("Crack the code"), DIGITS, (2, 2, 1)),
    "pairs": Kind(N_("A game for two"), DIGITS),
}


def new_seed() -> str:
    return str(1000 + secrets.randbelow(9000))


@dataclass(frozen=True)
class Job:
    """One page for each of `names`. An empty name leaves a line for the pupil to fill in."""

    kind: str
    rules: Rules
    _options: KW_ONLY
    level: int = 1
    names: tuple[str, ...] = ("",)
    paper: str = "a4"
    language: str = field(default_factory=get_language)
    seed: str = field(default_factory=new_seed)

    def __post_init__(self) -> None:
        require_choice("kind", self.kind, list(KINDS))
        require_choice("level", self.level, LEVELS)
        require_choice("paper", self.paper, list(PAPERS))
        require_printable(self.rules)
        _require_class_size(len(self.names))
        if not (len(self.seed) <= MAX_SEED and self.seed.replace("-", "").isalnum()):
            message = _("A set is named by up to {n} letters, digits and hyphens, not {text}.")
            raise UnreadableError(message.format(n=MAX_SEED, text=quoted(self.seed)))

    @property
    def printed_rules(self) -> Rules:
        """A photocopier keeps no colours, so the pegs and the proofs use the symbols themselves."""
        return replace(self.rules, look="digits")

    @property
    def file_name(self) -> str:
        level = [] if self.kind == "pairs" else [str(self.level), self.seed]
        return "-".join(["mmteach", self.kind, *level]) + ".pdf"


def require_printable(rules: Rules) -> None:
    require_rules(rules)
    if rules.length not in PLACES or len(rules.symbols) not in SYMBOLS:
        message = _(
            "A worksheet has room for 3 to 6 places and 3 to 10 symbols. Choose such a game."
        )
        raise RulesError(message)


def nameless(variants: int) -> tuple[str, ...]:
    _require_class_size(variants)
    return ("",) * variants


def _require_class_size(variants: int) -> None:
    require_count(_("The number of variants"), variants)
    if variants > MAX_VARIANTS:
        message = _("A set has at most {limit} variants, not {n}. Make several sets.")
        raise TooLargeError(message.format(limit=MAX_VARIANTS, n=variants))
