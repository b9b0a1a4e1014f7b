"""The playable Jotto board."""

from mmteach._base.errors import ContradictionError, InputError, RulesError
from mmteach._base.i18n import _, ngettext, number, pgettext
from mmteach.boards.results import records_line
from mmteach.game.dice import Dice, Seed
from mmteach.jotto.clues import Clues, require_candidates, require_clues, score
from mmteach.jotto.notes import LetterNotes
from mmteach.jotto.pictures import rows_table, score_words, word_picture
from mmteach.jotto.words import LENGTH, Words, as_words, capitals
from mmteach.saving.documents import digest
from mmteach.saving.outcome import Outcome
from mmteach.saving.records import add_record, records
from mmteach.saving.veil import unveil, veil
from mmteach.saving.work import State
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, join, tag, unseen
from mmteach.ui import marking
from mmteach.ui.controls import Tone, action, button, buttons, field, form, notice, submit
from mmteach.ui.widget import Widget


class Board(Widget):
    """A game of Jotto. `board.clues` is the game so far.

    `clues` are rows to start from, `secret` is the first game's word, and a `seed` gives a whole
    class the same words.
    """

    assets = (*marking.ASSETS, "jotto/board")

    clues: Clues
    notes: LetterNotes
    _secret: str

    def __init__(
        self,
        words: Words | str | None = None,
        *,
        clues: Clues | None = None,
        secret: str | None = None,
        seed: Seed = None,
        key: str | None = None,
    ) -> None:
        self._start = _starting_clues(words, clues)
        self._seed, self._round, self._solved = seed, 1, False
        self._chosen = None if secret is None else _checked_secret(secret, self._start)
        self._begin(self._chosen or self._dealt())
        self._kind = f"jotto {digest(*self._start.words.secrets)}"
        self._records = records(self._kind)
        rows = [list(row) for row in self._start]
        chosen = digest(str(self._chosen), str(seed))
        super().__init__(key=key, setup=f"{self._kind} {rows} {chosen}")

    @property
    def over(self) -> bool:
        return self.clues.won or self._given_up

    @property
    def _played(self) -> int:
        return len(self.clues) - len(self._start)

    def do_guess(self, word: str) -> None:
        if self.over:
            return
        try:
            guess = self.clues.words.read(word)
            if guess in (row.guess for row in self.clues):
                message = _("You have played {word} already.")
                raise RulesError(message.format(word=capitals(guess)))
        except InputError as error:
            raise type(error)(" ".join([str(error), _("This costs you no turn.")])) from error
        self.clues = self.clues.add(guess, score(self._secret, guess), won=guess == self._secret)
        self.notes.fall_silent()
        if self.clues.won:
            self._solved = True
            self._record()

    def do_give_up(self, sure: bool = False) -> None:
        if self.over:
            return
        if not sure:
            self._confirm(_("Give up and see the word?"), _("Yes, show the word"), "give_up")
            return
        self._given_up = True
        self.notes.fall_silent()
        self._record()

    def do_new(self, sure: bool = False) -> None:
        if not sure and not self.over and (self._played or self.notes.marks):
            question = _("Start a new game? This one and its notes will be gone.")
            self._confirm(question, _("Yes, start a new game"), "new")
        elif self._chosen and self._round == 1 and not self.over:
            self._begin(self._chosen)
        else:
            self._round += self.over or self._played > 0
            self._begin(self._dealt())

    def do_dismiss(self) -> None:
        """The answer "no" to a question: any action takes the question away."""

    def tell(self, message: object, tone: Tone = "info") -> None:
        """A word that the list lacks is nobody's fault, so it is not shown in red."""
        super().tell(message, "info" if tone == "bad" else tone)

    def _confirm(self, question: str, yes: str, name: str) -> None:
        no = button(_("No, keep going"), "dismiss")
        self.tell(join(tag("p", question), buttons(button(yes, name, True), no)), "warn")

    def _dealt(self) -> str:
        candidates = require_candidates(self._start)
        first = self._seed is None or self._round == 1
        dice = Dice(1, self._seed if first else f"{self._seed} {self._round}")
        return candidates[int(dice.fractions()[0] * len(candidates))]

    def _begin(self, secret: str) -> None:
        self.clues, self._given_up = self._start, False
        self._secret, self._veiled = secret, veil(secret)
        self.notes = LetterNotes(self)

    def _record(self) -> None:
        if self._played and not self._start:
            self._records = add_record(self._kind, self._played, won=self.clues.won)

    def draw(self) -> Html:
        rules = _(
            "The secret is one of {n} words with five different letters. "
            "A guess scores 1 for each letter in common, wherever it stands."
        )
        hidden = tag("span", [tag("span", "?", class_="mm-letter")] * LENGTH, class_="mm-word")
        secret = word_picture(self._secret) if self.over else tag("span", hidden, aria_hidden=True)
        words = [self._marked(row.guess) for row in self.clues]
        board = tag(
            "div",
            tag("p", secret, class_="mm-jotto-secret"),
            tag("p", rules.format(n=number(len(self.clues.words.secrets))), class_="mm-faint"),
            tag("div", bool(words) and rows_table(self.clues, words, self.notes.lit_rows)),
            self._result() if self.over else self._entry(),
            tag("div", unseen(self._latest()), role="status"),
            self.notices(),
            buttons(
                button(_("New game"), "new"), button(_("Give up"), "give_up", disabled=self.over)
            ),
            self._records.played > 0 and tag("p", records_line(self._records), class_="mm-faint"),
            self._records.problem and notice(self._records.problem, tone="warn"),
        )
        return tag("div", board, self.notes.draw(playing=not self.over), class_="mm-jotto")

    def _marked(self, word: str) -> Html:
        """A guess that wears the learner's marks. A click on a letter works as in the tracker."""

        def face(letter: str) -> Html:
            look = ["mm-letter", f"mm-{self.notes.state(letter)}"]
            return tag("span", capitals(letter), class_=look, **action("notes.mark", letter))

        return word_picture(word, [face(letter) for letter in word])

    def _entry(self) -> Html:
        label = _("Guess {n}: a word of five letters").format(n=len(self.clues) + 1)
        entry = field(label, "word", size=10, maxlength=20, data_autofocus=True)
        return form("guess", entry, submit(pgettext("button", "Guess")))

    def _result(self) -> Html:
        again = button(_("Play again"), "new", True, primary=True, data_autofocus=True)
        tone: Tone = "good" if self.clues.won else "info"
        return notice(tag("p", tag("strong", self._standing())), buttons(again), tone=tone)

    def _standing(self) -> str:
        """One sentence that never names the word."""
        if self.clues.won:
            found = ngettext("Cracked with {n} guess!", "Cracked in {n} guesses!", len(self.clues))
            return found.format(n=len(self.clues))
        return _("You gave up.") if self._given_up else _("Take as many guesses as you need.")

    def _latest(self) -> str:
        """What a screen reader says after a guess."""
        if self.over or not self._played:
            return self._standing() * self.over
        row = self.clues[-1]
        return f"{capitals(row.guess)}: {row.score} {score_words(row)}"

    def summary(self) -> str:
        return "\n".join(["Jotto", text(self.clues), self._standing()])

    def picture(self) -> Html:
        return join(picture(self.clues), tag("p", _("Run this cell to play.")))

    def outcome(self) -> Outcome:
        return Outcome("solved" if self._solved else "shown" if self.over else "tried")

    def snapshot(self) -> State:
        return {
            "guesses": [row.guess for row in self.clues.rows[len(self._start) :]],
            "secret": self._veiled,
            "given_up": self._given_up,
            "round": self._round,
            "solved": self._solved,
            "marks": dict(sorted(self.notes.marks.items())),
        }

    def restore(self, saved: State) -> None:
        secret = _checked_secret(unveil(saved["secret"]), self._start)
        self._begin(secret)
        self._veiled, self._given_up = saved["secret"], bool(saved["given_up"])
        self._round, self._solved = int(saved["round"]), bool(saved["solved"])
        for guess in saved["guesses"]:
            self.clues = self.clues.add(guess, score(secret, guess), won=guess == secret)
        marks = saved["marks"]
        self.notes.marks = {x: bool(marks[x]) for x in self.clues.words.alphabet if x in marks}
        self._records = records(self._kind)


def _starting_clues(words: Words | str | None, clues: Clues | None) -> Clues:
    if clues is None:
        return Clues(words)
    require_clues(clues)
    if words is not None and as_words(words) != clues.words:
        raise RulesError(_("These rows belong to another word list. Leave out words."))
    return clues


def _checked_secret(typed: str, clues: Clues) -> str:
    secret = clues.words.read(typed)
    if secret not in clues.words.secrets:
        message = _(
            "{word} cannot be the secret, which is an everyday word with five different letters. "
            "Choose another, or make a list of your own with mm.jotto.Words.parse."
        )
        raise RulesError(message.format(word=capitals(secret)))
    if secret not in clues.candidates():
        message = _(
            "{word} does not fit the given rows. Choose another secret, or check the scores."
        )
        raise ContradictionError(message.format(word=capitals(secret)))
    return secret
