"""The playable Jotto board."""

from dataclasses import replace

from mmteach._base.errors import ContradictionError, InputError, RulesError
from mmteach._base.i18n import _, number, pgettext
from mmteach.boards.notes import Notes
from mmteach.boards.play import AnyGame
from mmteach.boards.series import Series
from mmteach.game.dice import Dice, Seed
from mmteach.jotto.clues import Clues, require_candidates, require_clues, score
from mmteach.jotto.notes import LetterNotes
from mmteach.jotto.pictures import rows_table, score_words, word_picture
from mmteach.jotto.words import LENGTH, Words, as_words, capitals
from mmteach.saving.documents import digest
from mmteach.saving.veil import unveil
from mmteach.saving.work import State
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, join, tag, unseen
from mmteach.ui.controls import Tone, action, buttons, field, form, notice, submit
from mmteach.ui.marking import LargeType


class Board(Series[AnyGame[Clues]]):
    """A game of Jotto. `board.clues` is the game so far.

    `clues` are rows to start from, `secret` is the first game's word, and a `seed` gives a whole
    class the same words.
    """

    assets = (*Notes.assets, "jotto/board")

    notes: LetterNotes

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
        self._list = digest(*self._start.words.secrets)
        self._seed, self._chosen = seed, secret is not None
        self.large_type = LargeType()
        self._begin(self._deal(seed, secret))
        rows = [list(row) for row in self._start]
        chosen = digest(str(self._game.secret if self._chosen else None), str(seed))
        super().__init__(key=key, setup=f"{self._kind()} {rows} {chosen}")

    @property
    def clues(self) -> Clues:
        return self._game.clues

    @property
    def over(self) -> bool:
        return self._game.over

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
        self._advance(_after(self._game, guess))

    def tell(self, message: object, tone: Tone = "info") -> None:
        """A word that the list lacks is nobody's fault, so it is not shown in red."""
        super().tell(message, "info" if tone == "bad" else tone)

    def _ask_to_give_up(self) -> None:
        self.confirm(_("Give up and see the word?"), _("Yes, show the word"), "give_up")

    def _deal(self, seed: Seed, secret: str | None = None) -> AnyGame[Clues]:
        if secret is None:
            candidates = require_candidates(self._start)
            secret = candidates[int(Dice(1, seed).fractions()[0] * len(candidates))]
        return AnyGame(self._start, _checked_secret(secret, self._start), len(self._start))

    def _kind(self) -> str:
        return f"jotto {self._list}"

    def _begin(self, game: AnyGame[Clues]) -> None:
        super()._begin(game)
        self.notes = LetterNotes(game.clues)

    def draw(self) -> Html:
        rules = _(
            "The secret is one of {n} words with five different letters. "
            "A guess scores 1 for each letter in common, wherever it stands."
        )
        hidden = tag("span", word_picture("?" * LENGTH), aria_hidden=True)
        secret = word_picture(self._game.secret or "") if self.over else hidden
        tone: Tone = "good" if self.clues.won else "info"
        words = [self._marked(row.guess) for row in self.clues]
        board = tag(
            "div",
            tag("p", secret, class_="mm-jotto-secret"),
            tag("p", rules.format(n=number(len(self.clues.words.secrets))), class_="mm-faint"),
            tag("div", bool(words) and rows_table(self.clues, words, self.notes.lit_rows)),
            notice(self.draw_result(), tone=tone) if self.over else self._entry(),
            tag("div", unseen(self._latest()), role="status"),
            self.notices(),
            buttons(self.draw_series_buttons(), self.large_type.draw()),
            self.draw_records(),
        )
        return tag("div", board, self.notes.draw(playing=not self.over), class_="mm-jotto")

    def _marked(self, word: str) -> Html:
        """A guess that wears the learner's marks. A click on a letter works as in the tracker."""

        def face(letter: str) -> Html:
            look = ["mm-letter", f"mm-{self.notes.state(letter)}"]
            click = action("notes.mark", letter)
            return tag("span", capitals(letter), class_=look, data_repeats=True, **click)

        return word_picture(word, [face(letter) for letter in word])

    def _entry(self) -> Html:
        label = _("Guess {n}: a word of five letters").format(n=len(self.clues) + 1)
        entry = field(label, "word", size=10, maxlength=20, data_autofocus=True)
        return form("guess", entry, submit(pgettext("button", "Guess")))

    def _latest(self) -> str:
        """What a screen reader says after a guess."""
        if self.over or not self._game.played:
            return self.standing() * self.over
        row = self.clues[-1]
        return f"{capitals(row.guess)}: {row.score} {score_words(row)}"

    def summary(self) -> str:
        return "\n".join(["Jotto", text(self.clues), self.standing()])

    def picture(self) -> Html:
        return join(picture(self.clues), tag("p", _("Run this cell to play.")))

    def snapshot(self) -> State:
        return {
            "guesses": [row.guess for row in self.clues.rows[len(self._start) :]],
            **super().snapshot(),
            "marks": dict(sorted(self.notes.marks.items())),
        }

    def restore(self, saved: State) -> None:
        game = self._deal(None, unveil(saved["secret"]))
        for guess in saved["guesses"]:
            game = _after(game, guess)
        self._begin(game.give_up() if saved["given_up"] else game)
        super().restore(saved)
        marks = saved["marks"]
        self.notes.marks = {x: bool(marks[x]) for x in self.clues.words.alphabet if x in marks}


def _after(game: AnyGame[Clues], guess: str) -> AnyGame[Clues]:
    scored = game.clues.add(guess, score(str(game.secret), guess), won=guess == game.secret)
    return replace(game, clues=scored)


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
