"""The consistency check: could this code be the secret?"""

from dataclasses import dataclass

from mmteach.game.clues import Clues, require_clues
from mmteach.game.scoring import Feedback, compare
from mmteach.game.spelling import Spelled, read_code
from mmteach.game.words import feedback_words
from mmteach.i18n import _, all_of, ngettext
from mmteach.shown import Shown


@dataclass(frozen=True, repr=False)
class Check(Shown, display="consistency"):
    """A code, tried out as the secret. It is true if every row would get the feedback it did."""

    code: str
    clues: Clues

    @property
    def would(self) -> tuple[Feedback, ...]:
        """The feedback that each row would have got."""
        return tuple(compare(self.code, row.guess) for row in self.clues)

    @property
    def broken_rows(self) -> tuple[int, ...]:
        """The rows, counted from 1, that got some other feedback."""
        pairs = enumerate(zip(self.clues, self.would, strict=True), start=1)
        return tuple(number for number, (row, would) in pairs if would != row.feedback)

    def __bool__(self) -> bool:
        return not self.broken_rows

    @property
    def conclusion(self) -> str:
        if self:
            return _("{code} fits every row, so it could be the secret.").format(code=self.code)
        return ngettext(
            "{code} breaks row {rows}, so it cannot be the secret.",
            "{code} breaks rows {rows}, so it cannot be the secret.",
            len(self.broken_rows),
        ).format(code=self.code, rows=all_of(self.broken_rows))

    @property
    def reason(self) -> str:
        """What goes wrong in the first broken row, if anything does."""
        return self.conclusion if self else self.about(self.broken_rows[0])

    def about(self, number: int) -> str:
        """The feedback that one row would have got, beside the one it did."""
        would, got = self.would[number - 1], self.clues[number - 1].feedback
        if would == got:
            message = _("If {code} were the secret, row {row} would get {would}, just as it did.")
        else:
            message = _("If {code} were the secret, row {row} would get {would}. But it got {got}.")
        return message.format(
            code=self.code,
            row=number,
            would=feedback_words(would, self.clues.rules),
            got=feedback_words(got, self.clues.rules),
        )


def check(code: Spelled, clues: Clues) -> Check:
    """Suppose that `code` is the secret, and score every row again."""
    require_clues(clues)
    return Check(read_code(code, clues.rules), clues)
