"""Two counts can be meant in several ways. If only an unusual one fits, it is offered."""

from collections.abc import Callable

from mmteach._base.errors import AmbiguousError, InputError, UnreadableError
from mmteach._base.i18n import N_, _, one_of
from mmteach._base.typed import quoted
from mmteach.game.clues import Clues
from mmteach.game.codes import listable
from mmteach.game.scoring import Feedback

PAIRS = {
    "exact-misplaced": N_("exact, then misplaced"),
    "misplaced-exact": N_("misplaced, then exact"),
    "exact-total": N_("exact, then the total"),
    "total-exact": N_("the total, then exact"),
    "total-misplaced": N_("the total, then misplaced"),
}
"""The ways to read two counts. The first is the usual one."""

USUAL = "exact-misplaced"
BARE = (USUAL, "misplaced-exact", "exact-total", "total-exact")
"""The readings that are tried for two numbers without any words."""


class OtherReadingError(AmbiguousError):
    """The counts fail in the usual reading but fit in another. `choices` are keys of `PAIRS`."""

    def __init__(self, message: str, reason: str = "", choices: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.reason = reason
        self.choices = choices


def read_pair(first: int, second: int, pairs: str) -> Feedback:
    """The feedback that two counts stand for.

    >>> read_pair(3, 1, "total-exact")
    Feedback(exact=1, misplaced=2)
    """
    counts = dict(zip(pairs.split("-"), (first, second), strict=True))
    rest = counts.pop("total", first + second) - sum(counts.values())
    if rest < 0:
        raise UnreadableError(_("The total is less than the other count. Check both."))
    return Feedback(counts.get("exact", rest), counts.get("misplaced", rest))


def offer_other_readings(read: Callable[[str], Clues], readings: list[str], bare: bool) -> None:
    """Stop if `read(USUAL)` fails or fits no code, and one of the other `readings` fits."""
    try:
        if _fits(read(USUAL)):
            return
        problem = _("No code fits these rows if two bare numbers mean exact, then misplaced.")
        problem, as_written = problem if bare else _("No code fits these rows."), [USUAL]
    except InputError as error:
        problem, as_written = str(error), []
    others = [pairs for pairs in readings if fitting(read, pairs)]
    if not others:
        return
    offer = _("The rows do fit if the numbers mean {readings}.")
    if others == ["total-misplaced"]:
        offer = _("The rows do fit if “correct” is the total, which includes the misplaced ones.")
    names = one_of(quoted(_(PAIRS[pairs])) for pairs in others)
    reason = f"{problem} {offer.format(readings=names)}"
    fix = _("If so, add {options}.").format(options=one_of(f'pairs="{p}"' for p in others))
    if as_written:
        fix += " " + _("To keep them as written, add {option}.").format(option=f'pairs="{USUAL}"')
    raise OtherReadingError(f"{reason} {fix}", reason, (*others, *as_written))


def fitting(read: Callable[[str], Clues], pairs: str) -> Clues | None:
    """The clues in this reading, if every row is possible and a code fits them all."""
    try:
        clues = read(pairs)
    except InputError:
        return None
    return clues if _fits(clues) else None


def _fits(clues: Clues) -> bool:
    """Where there are too many codes to try, it is enough that each row is possible."""
    distinct = Clues(clues.rules, tuple(dict.fromkeys(clues.rows)))
    return not listable(clues.rules) or bool(distinct.candidates())
