"""What the assistant makes of the rows: the candidates, a guess to play, or the code's proof."""

from functools import cached_property

from mmteach._base.errors import ContradictionError, InputError
from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach.game.clues import Clues
from mmteach.game.spelling import read_guess
from mmteach.minimax import Partition
from mmteach.proofs.proof import Proof, solution
from mmteach.show.forms import picture
from mmteach.show.game import SHOWN_CODES, codes_picture, pegs
from mmteach.show.html import Html, join, tag
from mmteach.strategies.advice import Advice, advise
from mmteach.strategies.base import Strategy, fits
from mmteach.strategies.catalogue import STRATEGIES
from mmteach.strategies.fast.sampling import Fitting, fitting
from mmteach.ui.controls import action, button, buttons, checkbox, folded, notice, select
from mmteach.ui.panel import Panel

OFFERED = (
    *("minimax", "entropy", "expected-size", "most-parts"),
    *("first-consistent", "random-consistent", "genetic", "two-phase"),
)
OWN = "own"


class Adviser:
    """What one strategy makes of one set of clues. A failure is kept as `problem`, to be shown."""

    def __init__(self, clues: Clues, strategy: Strategy, candidates_only: bool, seed: str) -> None:
        self.clues, self.strategy, self.candidates_only = clues, strategy, candidates_only
        self.left: Fitting | None = None
        self.advice: Advice | None = None
        self.problem: InputError | None = None
        try:
            self.left = fitting(clues)
            self.advice = advise(clues, strategy, candidates_only=candidates_only, seed=seed)
        except InputError as error:
            self.problem = error

    @property
    def stuck(self) -> bool:
        """Does no code fit?"""
        return self.left is None and isinstance(self.problem, ContradictionError)

    @property
    def guess(self) -> str:
        return self.advice.guess if self.advice else ""

    @cached_property
    def secret(self) -> str | None:
        """The one code that fits, once there is only one."""
        known = self.left and self.left.complete and len(self.left.codes) == 1
        return self.left.codes[0] if self.left and known else None

    def standing(self) -> str:
        if self.left is None:
            return _("No code fits, so some feedback is wrong.") if self.stuck else ""
        n = len(self.left.codes)
        if not self.left.complete:
            return _("At least {n} candidates are left.").format(n=number(n))
        message = ngettext("{n} candidate is left.", "{n} candidates are left.", n)
        return message.format(n=number(n))

    def draw(self, strategies: dict[str, Strategy], *, title: str, draft: str | None) -> Html:
        """`draft` is the guess in the holes, or None if the user does not choose the guesses."""
        titles = {key: strategy.title for key, strategy in strategies.items()}
        if self.clues.rules.repeats and self.strategy.name != "two-phase":
            del titles["two-phase"]
        chosen = next(key for key, strategy in strategies.items() if strategy is self.strategy)
        only = _("Only guesses that can win")
        return tag(
            "div",
            tag("p", title, class_="mm-title"),
            self._suggestion(draft),
            buttons(
                select(_("Strategy"), titles, chosen, **action("strategy")),
                checkbox(only, self.candidates_only, **action("candidates_only")),
            ),
            class_="mm-card",
        )

    def draw_candidates(self) -> Html | None:
        if self.left is None:
            return None
        codes = self.left.codes
        if len(codes) <= SHOWN_CODES:
            return join(tag("p", self.standing(), class_="mm-title"), codes_picture(codes))
        return folded(self.standing(), codes_picture(codes))

    def _suggestion(self, draft: str | None) -> Html:
        if self.advice is None:
            return tag("div", notice(self.problem, tone="warn"))
        own = draft is not None and draft != self.guess
        return tag(
            "div",
            buttons(
                pegs(self.guess, self.clues.rules),
                own and button(_("Use this guess"), "editor.copy", self.guess),
            ),
            tag("p", self.advice.reason),
            own and draft and tag("p", self._about(draft), class_="mm-own-guess"),
        )

    def _about(self, guess: str) -> str:
        """What the user's own guess is worth."""
        try:
            read_guess(guess, self.clues.rules)
        except InputError as error:
            return str(error)
        hope = _("It could be the secret.") if fits(guess, self.clues) else _("It cannot win.")
        if self.left is None or not self.left.complete:
            return _("Your own guess: {hope}").format(hope=hope)
        largest = Partition(guess, self.clues, self.left.codes).largest
        message = ngettext(
            "Your own guess leaves at most {n} candidate. {hope}",
            "Your own guess leaves at most {n} candidates. {hope}",
            largest,
        )
        return message.format(n=number(largest), hope=hope)


class Solution(Panel):
    """The proof of the one code that fits: hint by hint, or all at once.

    Each step of the proof gives two hints: where to look and with which idea, then the step.
    """

    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.hints = 0
        self.is_shown = False

    @cached_property
    def proof(self) -> Proof:
        return solution(self.clues)

    def do_hint(self) -> None:
        if self.hints < 2 * len(self.proof):
            self.hints += 1
            self.widget.counts["hints"] += 1

    def show(self) -> None:
        self.is_shown = bool(self.proof)

    @property
    def rows(self) -> tuple[int, ...]:
        """The rows that the latest hint is about."""
        return self.proof[(self.hints - 1) // 2].rows if self.hints else ()

    def draw_hint(self) -> Html:
        used_up = self.hints and self.hints == 2 * len(self.proof)
        label = _("Next hint") if self.hints else _("Hint")
        choices = buttons(
            self.button(label, "hint", disabled=bool(used_up)),
            button(_("Show the code and why"), "prove"),
        )
        hint = self.hints > 0 and notice(self._latest_hint())
        return tag("div", choices, tag("div", hint, role="status"), class_="mm-lock-hint")

    def _latest_hint(self) -> Html:
        step = self.proof[(self.hints - 1) // 2]
        if self.hints % 2 == 0:
            return picture(step)
        where = ngettext("Look at row {rows}.", "Look at rows {rows}.", len(step.rows))
        where = where.format(rows=all_of(step.rows)) if step.rows else ""
        return tag("p", where, " ", tag("strong", step.title, ":"), " ", step.idea)

    def draw_steps(self) -> Html | None:
        """The whole proof once it is asked for; until then, the steps before the latest hint."""
        terms = _("Hot means in the code, and cold means not in it. A hit is exact or misplaced.")
        if self.is_shown:
            title = _("Why the code is {code}").format(code=self.clues.candidates()[0])
            steps = self.proof
        elif self.hints:
            title, steps = _("The steps so far"), self.proof[: (self.hints - 1) // 2]
        else:
            return None
        heading = tag("p", title, class_="mm-title", data_reply=self.is_shown or None)
        return join(
            bool(steps) and heading,
            tag("p", terms, class_="mm-faint"),
            bool(steps) and picture(steps),
        )


def on_offer(given: Strategy) -> dict[str, Strategy]:
    """The strategies that answer quickly, and the one that the caller asked for."""
    key = given.name if STRATEGIES.get(given.name) is given else OWN
    return {name: STRATEGIES[name] for name in OFFERED} | {key: given}
