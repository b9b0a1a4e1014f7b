"""The notes beside the Jotto board: the learner's marks, and help when it is asked for."""

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach._base.typed import quoted
from mmteach.boards.notes_coach import Speaking
from mmteach.boards.notes_sheet import CLICKS, part
from mmteach.jotto.clues import Clues
from mmteach.jotto.letters import LISTED, Judgement, hot_cold, judge, rows_needed
from mmteach.jotto.minimax import partition, suggest
from mmteach.jotto.pictures import letter_face, score_words, word_list, word_picture
from mmteach.jotto.steps import next_step
from mmteach.jotto.words import LENGTH, capitals
from mmteach.proofs.verdicts import CONTRADICTED, PROVED, UNPROVED
from mmteach.show.forms import picture
from mmteach.show.game import and_more
from mmteach.show.helpers import state_word, tiles
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import buttons, folded
from mmteach.ui.marking import Box, status_word, tile_button

MOST_WORDS = 60
MOST_FAULTS = 3


class LetterNotes(Speaking):
    """The notes see the rows, and never the secret."""

    def __init__(self, clues: Clues) -> None:
        self.marks: dict[str, bool] = {}  # True for hot, False for cold
        self.follow(clues)

    def follow(self, clues: Clues) -> None:
        """The game has gone on. The marks stay, and what was said about them goes."""
        self.clues = clues
        self._clear_reply()

    def _clear_reply(self) -> None:
        self.verdicts: dict[str, Judgement] = {}
        self.say()
        self._half_hinted = False

    @property
    def has_marks(self) -> bool:
        return bool(self.marks)

    def quote(self, row: int) -> Html:
        played = self.clues[row - 1]
        return join(word_picture(played.guess), f"{played.score} {score_words(played)}")

    def state(self, letter: str) -> str:
        return {True: "hot", False: "cold", None: "open"}[self.marks.get(letter)]

    def do_mark(self, letter: str) -> None:
        """Open, cold, hot and round again. Cold comes first, as most letters are."""
        if letter not in set(self.clues.words.alphabet):
            message = _("Type letters of the alphabet, such as A B C, not {text}.")
            raise UnreadableError(message.format(text=quoted(str(letter))))
        if self.marks.get(letter):
            del self.marks[letter]
        else:
            self.marks[letter] = letter in self.marks
        self.verdicts.pop(letter, None)
        self._half_hinted = False

    def do_check(self) -> None:
        self._clear_reply()
        if not self.marks:
            self.say_nothing_to_check()
            return
        clues = self.clues
        self.verdicts = {each: judge(clues, each, hot) for each, hot in sorted(self.marks.items())}
        faults = self._with_status(CONTRADICTED) + self._with_status(UNPROVED)
        sound = self._with_status(PROVED) + self._with_status(LISTED)
        headline = ngettext("{n} mark is not proved.", "{n} marks are not proved.", len(faults))
        more = len(faults) - MOST_FAULTS
        self.say(
            tag("p", headline.format(n=len(faults)) if faults else _("Every mark is proved.")),
            self._explained(faults[:MOST_FAULTS]),
            more > 0 and tag("p", and_more(more)),
            bool(sound) and folded(_("The proved marks, with reasons"), self._explained(sound)),
            tone="warn" if faults else "good",
            rows=self.verdicts[faults[0]].rows if faults else (),
        )

    def do_hint(self) -> None:
        """First where to look, then the step itself."""
        half_hinted, clues = self._half_hinted, self.clues
        self._clear_reply()
        self.count_help()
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
            self.say(_next_move(clues, counted.hot))
            return
        self._half_hinted = bool(rows) and not half_hinted
        look = ngettext("Look at row {rows}.", "Look at rows {rows} together.", len(rows))
        self.say(look.format(rows=all_of(rows)) if self._half_hinted else reason, rows=rows)

    def do_fitting(self) -> None:
        self._clear_reply()
        self.count_help()
        words = self.clues.candidates()
        count = ngettext("{n} word still fits.", "{n} words still fit.", len(words))
        listing = word_list(words, MOST_WORDS)
        self.say(tag("p", count.format(n=number(len(words)))), folded(_("Show them"), listing))

    def do_suggest(self) -> None:
        self._clear_reply()
        self.count_help()
        piles = partition(suggest(self.clues), self.clues)
        why = _("Minimax: no everyday word has a smaller largest pile than this one.")
        if self.clues.words.own:
            why = _("Minimax: no word of your own list has a smaller largest pile than this one.")
        self.say(tag("p", why if piles.count > 1 else _("Only one word fits.")), picture(piles))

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
            box = Box(self.state(letter), (self.named("mark"), letter), status)
            return tile_button(letter_face(letter), capitals(letter), box)

        drawn = tiles(map(one, self.clues.words.alphabet))
        tools = buttons(
            self.button(_("Check my notes"), "check"),
            self.draw_hint_button(self._half_hinted, disabled=not playing),
            self.button(_("Words that fit"), "fitting", disabled=not playing),
            self.button(_("Suggest a word"), "suggest", disabled=not playing),
        )
        tracker = part("tracker", _("Hot/cold tracker"), _(CLICKS), drawn)
        return tag("div", tracker, tools, self.draw_reply(), class_="mm-jotto-notes")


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
