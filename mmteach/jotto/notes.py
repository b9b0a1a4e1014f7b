"""The notes beside the Jotto board: the learner's marks, and help when it is asked for."""

from typing import Protocol

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach._base.typed import quoted
from mmteach.jotto.clues import Clues
from mmteach.jotto.letters import LISTED, Judgement, hot_cold, judge, rows_needed
from mmteach.jotto.minimax import partition, suggest
from mmteach.jotto.pictures import letter_face, word_list
from mmteach.jotto.steps import next_step
from mmteach.jotto.words import LENGTH, capitals
from mmteach.proofs.verdicts import CONTRADICTED, PROVED, UNPROVED
from mmteach.show.forms import picture
from mmteach.show.helpers import state_word, tiles
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import Tone, button, buttons, folded, notice
from mmteach.ui.marking import Box, status_word, tile_button

MOST_WORDS = 60
MOST_FAULTS = 3


class Host(Protocol):
    clues: Clues


class LetterNotes:
    """It reads the host's clues and never sees the secret."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.marks: dict[str, bool] = {}  # True for hot, False for cold
        self.fall_silent()

    def fall_silent(self) -> None:
        self.lit_rows: tuple[int, ...] = ()
        self.verdicts: dict[str, Judgement] = {}
        self._reply: Html | None = None
        self._nudged = False

    def state(self, letter: str) -> str:
        return {True: "hot", False: "cold", None: "open"}[self.marks.get(letter)]

    def do_mark(self, letter: str) -> None:
        """Open, cold, hot and round again. Cold comes first, as most letters are."""
        if letter not in set(self.host.clues.words.alphabet):
            message = _("Type letters of the alphabet, such as A B C, not {text}.")
            raise UnreadableError(message.format(text=quoted(str(letter))))
        if self.marks.get(letter):
            del self.marks[letter]
        else:
            self.marks[letter] = letter in self.marks
        self.verdicts.pop(letter, None)
        self._nudged = False

    def do_check(self) -> None:
        self.fall_silent()
        if not self.marks:
            self._say(_("There is nothing to check yet. Mark what the rows tell you."))
            return
        clues = self.host.clues
        self.verdicts = {each: judge(clues, each, hot) for each, hot in sorted(self.marks.items())}
        faults = self._with_status(CONTRADICTED) + self._with_status(UNPROVED)
        sound = self._with_status(PROVED) + self._with_status(LISTED)
        self.lit_rows = self.verdicts[faults[0]].rows if faults else ()
        headline = ngettext("{n} mark is not proved.", "{n} marks are not proved.", len(faults))
        more = len(faults) - MOST_FAULTS
        self._say(
            tag("p", headline.format(n=len(faults)) if faults else _("Every mark is proved.")),
            self._explained(faults[:MOST_FAULTS]),
            more > 0 and tag("p", _("… and {n} more").format(n=more)),
            bool(sound) and folded(_("The proved marks, with reasons"), self._explained(sound)),
            tone="warn" if faults else "good",
        )

    def do_hint(self) -> None:
        """First where to look, then the step itself."""
        nudged, clues = self._nudged, self.host.clues
        self.fall_silent()
        proved = hot_cold(clues, word_list=True)
        if any(proved.state(letter) != self.state(letter) for letter in self.marks):
            self.do_check()
            return
        counted = hot_cold(clues)
        unmarked = [letter for letter in counted.hot + counted.cold if letter not in self.marks]
        if step := next_step(clues, self.marks):
            rows, reason = step.rows, str(step)
        elif unmarked:
            rows = rows_needed(clues, unmarked[0])
            reason = " ".join(judge(clues, unmarked[0], unmarked[0] in counted.hot).reasons)
        else:
            self._say(_next_move(clues, counted.hot))
            return
        self.lit_rows, self._nudged = rows, bool(rows) and not nudged
        look = ngettext("Look at row {rows}.", "Look at rows {rows} together.", len(rows))
        self._say(look.format(rows=all_of(rows)) if self._nudged else reason)

    def do_fitting(self) -> None:
        self.fall_silent()
        words = self.host.clues.candidates()
        count = ngettext("{n} word still fits.", "{n} words still fit.", len(words))
        listing = word_list(words, MOST_WORDS)
        self._say(tag("p", count.format(n=number(len(words)))), folded(_("Show them"), listing))

    def do_suggest(self) -> None:
        self.fall_silent()
        piles = partition(suggest(self.host.clues), self.host.clues)
        why = _("Minimax: no everyday word has a smaller largest pile than this one.")
        if self.host.clues.words.own:
            why = _("Minimax: no word of your own list has a smaller largest pile than this one.")
        self._say(tag("p", why if piles.count > 1 else _("Only one word fits.")), picture(piles))

    def _say(self, *content: object, tone: Tone = "info") -> None:
        self._reply = notice(*content, tone=tone)

    def _with_status(self, status: str) -> list[str]:
        return [letter for letter, verdict in self.verdicts.items() if verdict.status == status]

    def _explained(self, letters: list[str]) -> Html:
        """Marks with the same reasons share a line."""
        groups: dict[Judgement, list[str]] = {}
        for letter in letters:
            groups.setdefault(self.verdicts[letter], []).append(letter)

        def line(verdict: Judgement, group: list[str]) -> Html:
            marks = ", ".join(f"{capitals(x)} {state_word(self.state(x))}" for x in group)
            claim = tag("strong", f"{marks}: {status_word(_plain(verdict.status))}.")
            return tag("p", claim, " ", " ".join(verdict.reasons))

        return join(line(*item) for item in groups.items())

    def draw(self, *, playing: bool) -> Html:
        def one(letter: str) -> Html:
            status = _plain(self.verdicts[letter].status) if letter in self.verdicts else ""
            box = Box(self.state(letter), ("notes.mark", letter), status)
            return tile_button(letter_face(letter), capitals(letter), box)

        return tag(
            "div",
            tag("p", _("Hot/cold tracker"), class_="mm-title"),
            tag(
                "p",
                _("Click once for cold, twice for hot, a third time to clear."),
                class_="mm-faint",
            ),
            tiles(map(one, self.host.clues.words.alphabet)),
            buttons(
                button(_("Check my notes"), "notes.check"),
                button(
                    _("More help") if self._nudged else _("Hint"),
                    "notes.hint",
                    disabled=not playing,
                ),
                button(_("Words that fit"), "notes.fitting", disabled=not playing),
                button(_("Suggest a word"), "notes.suggest", disabled=not playing),
            ),
            tag("div", self._reply, role="status"),
            class_="mm-jotto-notes",
        )


def _plain(status: str) -> str:
    """A mark that the word list bears out counts as proved."""
    return PROVED if status == LISTED else status


def _next_move(clues: Clues, hot: str) -> str:
    if len(hot) == LENGTH:
        return _("You know all five letters. Which word can you make of them?")
    if not clues:
        return _("Start with any word of five different letters.")
    return _(
        "Counting proves nothing more yet. Change one letter of an earlier guess, "
        "or play a word with few open letters."
    )
