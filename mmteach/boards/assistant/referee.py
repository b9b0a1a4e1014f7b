"""The panel that finds wrong feedback and offers to correct it."""

from functools import cached_property

from mmteach._base.errors import TooLargeError
from mmteach._base.i18n import _, all_of, ngettext
from mmteach.game.clues import Clues
from mmteach.game.scoring import Feedback
from mmteach.game.spelling import read_code
from mmteach.game.words import feedback_words
from mmteach.proofs.proof import refute
from mmteach.proofs.referee import (
    OtherRule,
    Rows,
    Suspects,
    conflict,
    other_rules,
    suspects,
    wrong_rows,
)
from mmteach.proofs.steps import Proof
from mmteach.show.forms import picture
from mmteach.show.game import key_pegs, pegs
from mmteach.show.html import Html, join, tag
from mmteach.show.referee import clash, mends_picture, rule_words, verdict
from mmteach.ui.controls import button, buttons, field, folded, notice, submit
from mmteach.ui.panel import Panel


class Referee(Panel):
    """Judges one set of clues. Its widget has `do_mend` and `do_reread` for its buttons."""

    def __init__(self, clues: Clues, secret: str | None = None) -> None:
        self.clues = clues
        self.secret = secret

    def do_reveal(self, secret: str) -> None:
        self.secret = read_code(secret, self.clues.rules)

    @cached_property
    def rows(self) -> Rows:
        """The smallest group of rows that contradict each other, if it can be found."""
        try:
            return conflict(self.clues)
        except TooLargeError:
            return ()

    @cached_property
    def other_rules(self) -> list[OtherRule]:
        return other_rules(self.clues) if self.rows else []

    @cached_property
    def _suspects(self) -> Suspects:
        return suspects(self.clues)

    @cached_property
    def _argument(self) -> Proof | None:
        try:
            return refute(self.clues, rows=self.rows)
        except TooLargeError:
            return None

    def draw(self) -> Html:
        """The case against clues that no code fits."""
        alarm = tag("strong", _("No code fits, so some feedback is wrong."))
        if self.other_rules:
            alarm = tag("strong", _("No code fits. Does the whole game follow another rule?"))
        contradiction = bool(self.rows) and [" ", clash(self.rows, bool(self.other_rules))]
        if self.rows:
            findings = join(
                tag("p", verdict(self._suspects)),
                mends_picture(self.clues, self._suspects, _("Change it to:"), self._mend),
            )
        else:
            findings = tag("p", _("This game has too many codes to search for the wrong row."))
        return tag(
            "div",
            tag("p", _("Referee"), class_="mm-title"),
            notice(alarm, self._other_rules(), contradiction, tone="warn"),
            tag("div", self.secret is None and findings),
            tag("p", _("Do you know the secret? Then the referee can name the wrong rows.")),
            self.draw_check(),
            class_="mm-referee",
            data_key="referee",
        )

    def _other_rules(self) -> list[Html]:
        return [
            join(
                tag("p", rule_words(rule)),
                rule.clues is not None
                and buttons(button(_("Read the rows that way"), "reread", n)),
            )
            for n, rule in enumerate(self.other_rules)
        ]

    def draw_argument(self) -> Html | None:
        """Why the smallest group of rows cannot all be right."""
        if not self.rows or not self._argument:
            return None
        title = _("Why rows {rows} cannot all be right").format(rows=all_of(self.rows))
        return folded(title, picture(self._argument), open=True)

    def draw_check(self) -> Html:
        """A field for the secret, and the rows that it shows to be wrong."""
        asking = self.form("reveal", field(_("The secret"), "secret"), submit(_("Check")))
        return join(asking, tag("div", self._ruling(), role="status"))

    def _ruling(self) -> Html | None:
        if self.secret is None:
            return None
        wrong = wrong_rows(self.clues, self.secret)
        secret = tag("p", _("The secret:"), " ", pegs(self.secret, self.clues.rules))
        if not wrong:
            return join(secret, notice(_("Every row is scored correctly."), tone="good"))
        message = ngettext(
            "Row {rows} was scored wrongly.", "Rows {rows} were scored wrongly.", len(wrong)
        )
        mends = {row: (feedback,) for row, feedback in wrong.items()}
        return join(
            secret,
            tag("p", tag("strong", message.format(rows=all_of(wrong)))),
            mends_picture(self.clues, mends, _("Change it to:"), self._mend),
        )

    def _mend(self, row: int, feedback: Feedback) -> Html:
        rules = self.clues.rules
        label = _("Change row {row} to {feedback}")
        return button(
            key_pegs(feedback, rules, words=True),
            "mend",
            row,
            *feedback,
            aria_label=label.format(row=row, feedback=feedback_words(feedback, rules)),
        )
