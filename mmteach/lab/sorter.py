"""Sorting the codes of a tiny game into piles by hand."""

from mmteach._base.arguments import require_choice, require_count
from mmteach._base.errors import TooLargeError
from mmteach._base.i18n import _, ngettext, number
from mmteach.game.clues import Clues, require_candidates
from mmteach.game.scoring import Feedback, feedback_for, possible_feedback
from mmteach.game.spelling import Spelled, read_guess
from mmteach.saving.outcome import Outcome
from mmteach.saving.work import State
from mmteach.show.game import key_pegs, pegs
from mmteach.show.html import Html, join, tag, unseen
from mmteach.ui.controls import button, buttons
from mmteach.ui.widget import Widget

MOST_CODES = 100


class Sorter(Widget):
    """The candidates come one by one, and the learner puts each on the pile of its feedback."""

    assets = ("lab/lab",)

    def __init__(self, guess: Spelled, clues: Clues, *, key: str | None = None) -> None:
        candidates = require_candidates(clues)
        if len(candidates) > MOST_CODES:
            message = _(
                "{n} codes are too many to sort by hand; the limit is {limit}. "
                "Use a smaller game, or add rows."
            )
            raise TooLargeError(message.format(n=number(len(candidates)), limit=MOST_CODES))
        self.rules, self.codes = clues.rules, list(candidates)
        self.guess = read_guess(guess, clues.rules)
        self.done = 0
        self.status = "tried"
        self.mistakes: list[str] = []
        super().__init__(key=key, setup=f"{self.guess} {' '.join(self.codes)}")

    @property
    def piles(self) -> dict[Feedback, list[str]]:
        """The codes sorted so far."""
        return {
            feedback: [code for code in self.codes[: self.done] if self._gives(code) == feedback]
            for feedback in possible_feedback(self.guess, self.rules)
        }

    @property
    def finished(self) -> bool:
        return self.done == len(self.codes)

    def do_put(self, exact: int, misplaced: int) -> None:
        if self.finished:
            return
        code = self.codes[self.done]
        if self._gives(code) != (exact, misplaced):
            self.mistakes = list(dict.fromkeys([*self.mistakes, code]))
            self.tell(why_not(code, self.guess, Feedback(exact, misplaced)), "bad")
            return
        self.done += 1
        if self.finished:
            self.status = "solved"
        else:
            self.tell(_("Right. Next: {code}.").format(code=self.codes[self.done]), "good")
        self._announce_the_end()

    def do_finish(self) -> None:
        self.done = len(self.codes)
        self.status = "solved" if self.status == "solved" else "shown"
        self._announce_the_end()

    def do_again(self) -> None:
        self.done = 0

    def _announce_the_end(self) -> None:
        if self.finished:
            self.tell(
                _("All sorted. The real answer tells you which pile holds the secret."), "good"
            )

    def _gives(self, code: str) -> Feedback:
        return feedback_for(code, self.guess)

    def draw(self) -> Html:
        if self.finished:
            control = button(_("Sort again"), "again", data_autofocus=True)
        else:
            control = button(_("Sort the rest for me"), "finish")
        piles = tag("div", (self._pile(*item) for item in self.piles.items()), class_="mm-heaps")
        return join(self._pair(), piles, self.notices(), buttons(control))

    def _pair(self) -> Html:
        guess = join(tag("span", _("Your guess")), pegs(self.guess, self.rules))
        if self.finished:
            return tag("div", guess, class_="mm-lined-up")
        secret = join(tag("span", _("If the secret is")), pegs(self.codes[self.done], self.rules))
        task = _("Code {n} of {all}: which answer would you get? Click its pile.")
        return join(
            tag("div", guess, secret, class_="mm-lined-up"),
            tag("p", task.format(n=self.done + 1, all=len(self.codes)), class_="mm-title"),
        )

    def _pile(self, feedback: Feedback, codes: list[str]) -> Html:
        return button(
            join(
                key_pegs(feedback, self.rules, words=True),
                tag("span", (pegs(code, self.rules) for code in codes), class_="mm-small"),
                unseen(ngettext("{n} code", "{n} codes", len(codes)).format(n=len(codes))),
            ),
            "put",
            *feedback,
            class_="mm-heap",
            aria_disabled=self.finished,
        )

    def summary(self) -> str:
        message = _("Sort these codes into piles by their answer to {guess}: {codes}")
        return message.format(guess=self.guess, codes=" ".join(self.codes))

    def snapshot(self) -> State:
        return {"done": self.done, "status": self.status, "mistakes": self.mistakes}

    def restore(self, saved: State) -> None:
        require_count("done", saved["done"], least=0)
        require_choice("status", saved["status"], ("tried", "shown", "solved"))
        self.done, self.status = min(saved["done"], len(self.codes)), saved["status"]
        self.mistakes = [str(code) for code in saved["mistakes"]]

    def outcome(self) -> Outcome:
        return Outcome(self.status, tuple(self.mistakes))  # type: ignore[arg-type]


def why_not(secret: str, guess: str, chosen: Feedback) -> str:
    """What is wrong with a pile, without naming the right one."""
    if chosen.exact != feedback_for(secret, guess).exact:
        message = _(
            "Not that pile. Compare {secret} and {guess} place by place: in how many do they agree?"
        )
    else:
        message = _(
            "The exact pegs are right. Set them aside. How many other pegs of {guess} "
            "find a partner in {secret}? Each peg counts only once."
        )
    return message.format(secret=secret, guess=guess)
