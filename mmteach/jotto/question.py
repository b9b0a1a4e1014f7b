"""A question for Jotto: which letters do the rows prove hot, or cold?"""

import re
from typing import Unpack

from mmteach._base.arguments import require_choice
from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _, ngettext
from mmteach._base.typed import folded, quoted
from mmteach.ask.question import Extras, Question
from mmteach.ask.task import Ruling, Task, typing_form
from mmteach.jotto.clues import Clues, require_candidates
from mmteach.jotto.letters import hot_cold, judge
from mmteach.jotto.steps import listed, steps_to
from mmteach.jotto.words import capitals, small
from mmteach.show.html import Html, join, tag

NONE = "-"
NO_LETTERS = (NONE, "–", "—", "none", "nothing", "keine", "keiner", "keins", "nichts")


def ask_letters(clues: Clues, state: str, **extras: Unpack[Extras]) -> Question:
    """All the letters that counting proves "hot", or all that it proves "cold"."""
    require_candidates(clues)
    require_choice("state", state, ["hot", "cold"])
    return Question(ProvedLetters(clues, state == "hot"), **extras)


class ProvedLetters(Task):
    kind = "ProvedLetters"

    def __init__(self, clues: Clues, hot: bool) -> None:
        self.clues, self.given, self.hot = clues, clues, hot
        self.question = _("Which letters do these rows prove **cold**?")
        if hot:
            self.question = _("Which letters do these rows prove **hot**?")
        self.setup = f"{hot} {[list(row) for row in clues]}"

    def solve(self) -> str:
        letters = hot_cold(self.clues)
        return letters.hot if self.hot else letters.cold

    def spell(self) -> str:
        return listed(self.expected) or NONE

    def form(self, draft: str, finished: bool) -> Html:
        if finished:
            answer = _("Your answer: {answer}").format(answer=capitals(draft))
            return join(bool(draft) and tag("p", answer))
        return typing_form(_("Letters, or - for none"), capitals(draft), size=20)

    def read(self, typed: str) -> str:
        """Letters stand in one run, or one by one. "Das R" is neither, and "ue" among them is Ü."""
        alphabet = self.clues.words.alphabet
        joining = _("{others} and {last}").format(others="", last="")
        parts = re.findall(r"[^\s,;.&+/]+", small(typed).replace(joining, " "))
        if len(parts) == 1 and parts[0] in NO_LETTERS:
            return NONE
        spelled_out = {folded(letter): letter for letter in alphabet}
        run = len(parts) == 1
        letters = set(parts[0]) if run else {spelled_out.get(part, part) for part in parts}
        if not (letters and letters <= set(alphabet)):
            message = _("Type letters of the alphabet, such as A B C, not {text}.")
            raise UnreadableError(message.format(text=quoted(typed)))
        return "".join(sorted(letters))

    def judge(self, answer: str) -> Ruling:
        if extra := sorted(set(answer) - set(self.expected) - {NONE}):
            verdict = judge(self.clues, extra[0], self.hot)
            reply = _("Look at {letter} again.").format(letter=capitals(extra[0]))
            return Ruling(False, " ".join([reply, *verdict.reasons]))
        if missing := sorted(set(self.expected) - set(answer)):
            reply = ngettext(
                "Nothing wrong so far, but {n} more letter can be proved.",
                "Nothing wrong so far, but {n} more letters can be proved.",
                len(missing),
            )
            return Ruling(False, reply.format(n=len(missing)), tone="warn")
        return Ruling(True, self._reasons())

    def solution(self) -> Ruling:
        return Ruling(None, f"{super().solution().reply} {self._reasons()}".strip())

    def mistake_in_words(self, mistake: str) -> str:
        return quoted(" ".join(capitals(mistake)))

    def _reasons(self) -> str:
        steps = (step for letter in self.expected for step in steps_to(letter, self.clues))
        return " ".join(dict.fromkeys(map(str, steps)))
