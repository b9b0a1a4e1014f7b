"""Marks are judged against the clues, never against the secret: a lucky guess proves nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from mmteach._base.i18n import _, all_of, ngettext
from mmteach.game.clues import Clues
from mmteach.helpers import check
from mmteach.proofs.facts import Fact, at_least, cell
from mmteach.proofs.marks import Mark, Marks, Strike
from mmteach.proofs.proof import Proof, bit_of, counterexample, provable, why

PROVED, UNPROVED, CONTRADICTED = "proved", "unproved", "contradicted"


@dataclass(frozen=True)
class MarkCheck:
    """What the clues say about a mark. The reasons are worked out when they are asked for."""

    clues: Clues
    mark: Mark
    status: str

    @property
    def settled(self) -> Fact | None:
        """The fact that follows from the clues: the mark or its opposite."""
        if isinstance(self.mark, Strike) or self.status == UNPROVED:
            return None
        return self.mark if self.status == PROVED else self.mark.opposite

    @cached_property
    def witness(self) -> str | None:
        """For a mark that is not proved yet: a code that fits every row and goes against it."""
        if isinstance(self.mark, Strike) or self.status != UNPROVED:
            return None
        return counterexample(self.clues, self.mark)

    @cached_property
    def proof(self) -> Proof | None:
        return why(self.clues, self.settled) if self.settled else None

    @property
    def rows(self) -> tuple[int, ...]:
        """The rows that prove or contradict the mark, counted from 1."""
        if isinstance(self.mark, Strike):
            return (self.mark.row,)
        return tuple(self.proof.rows) if self.proof else ()

    @property
    def claim(self) -> str:
        """The mark as a clause: "4 is hot", "1476 breaks row 2"."""
        if isinstance(self.mark, Strike):
            return _("{order} breaks row {row}").format(order=self.mark.order, row=self.mark.row)
        return str(self.mark)

    @property
    def reason(self) -> str:
        if isinstance(self.mark, Strike):
            return check(self.mark.order, self.clues).about(self.mark.row)
        if self.status == UNPROVED:
            message = _("{code} fits every row, but there {fact}.")
            return message.format(code=self.witness, fact=self.mark.opposite)
        return "\n".join(map(str, self.proof or ())) or _("The rules of the game settle this.")

    def __str__(self) -> str:
        if self.status == PROVED:
            message = _("“{claim}” is proved.")
        elif self.status == UNPROVED:
            message = _("“{claim}” is not proved yet.")
        elif isinstance(self.mark, Strike):
            message = _("You struck {order} for row {row}, but it fits that row.")
            return message.format(order=self.mark.order, row=self.mark.row)
        elif not self.rows:
            message = _("“{claim}” is contradicted by the rules.")
        else:
            return ngettext(
                "“{claim}” is contradicted by row {rows}.",
                "“{claim}” is contradicted by rows {rows}.",
                len(self.rows),
            ).format(rows=all_of(self.rows), claim=self.claim)
        return message.format(claim=self.claim)


def judge(clues: Clues, mark: Mark) -> MarkCheck:
    """No codes are listed for this, so it works on large boards too."""
    if isinstance(mark, Strike):  # scoring the one row again settles it
        is_broken = mark.row in check(mark.order, clues).broken_rows
        return MarkCheck(clues, mark, PROVED if is_broken else CONTRADICTED)
    known = provable(clues)
    for fact, status in ((mark, PROVED), (mark.opposite, CONTRADICTED)):
        bit = bit_of(fact, clues)
        if known & bit == bit:
            return MarkCheck(clues, mark, status)
    return MarkCheck(clues, mark, UNPROVED)


def judge_all(clues: Clues, marks: Iterable[Mark]) -> list[MarkCheck]:
    return [judge(clues, mark) for mark in marks]


def proved_marks(clues: Clues) -> Marks:
    """The tracker and the table, filled in with all that the clues prove."""
    rules, marks = clues.rules, Marks(clues.rules)
    for symbol in rules.symbols:
        counts = (at_least(rules, symbol, n) for n in range(1, rules.most + 1))
        cells = (cell(rules, symbol, place) for place in range(rules.length))
        for verdict in judge_all(clues, [*counts, *cells]):
            if verdict.settled:
                marks = marks.with_fact(verdict.settled)
    return marks
