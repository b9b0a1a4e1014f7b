"""Jotto's values: word lists, rows, the alphabet tracker and piles."""

from collections.abc import Container, Sequence

from mmteach._base.i18n import _, ngettext, number
from mmteach.jotto.clues import Clues, Row
from mmteach.jotto.letters import Letters
from mmteach.jotto.minimax import Piles
from mmteach.jotto.words import LENGTH, Words, capitals
from mmteach.show.forms import picture, text
from mmteach.show.game import and_more, numbered_rows
from mmteach.show.helpers import by_state, tile, tiles
from mmteach.show.html import Html, join, tag, unseen
from mmteach.show.partition import pile_row
from mmteach.show.tabular import Tabular

FEW = 40  # up to so many candidates, the piles show what is in them
EXAMPLES = 12


def word_picture(word: str, faces: Sequence[Html] | None = None) -> Html:
    """A box for each letter. A screen reader hears the word as a whole."""
    faces = faces or [tag("span", capitals(letter), class_="mm-letter") for letter in word]
    return join(unseen(capitals(word)), tag("span", faces, class_="mm-word", aria_hidden=True))


def word_list(words: Sequence[str], most: int) -> Html:
    items = [*map(capitals, words[:most]), *[and_more(len(words) - most)] * (len(words) > most)]
    return tag("ul", (tag("li", item) for item in items), class_="mm-word-list")


def score_words(row: Row) -> str:
    if row.won:
        return _("the secret!")
    return _("in common, in another order") if row.score == LENGTH else _("in common")


def rows_table(clues: Clues, words: Sequence[Html], lit: Container[int] = ()) -> Html:
    """The rows, with each guess drawn as in `words`."""
    scores = (join(tag("strong", row.score), " ", score_words(row)) for row in clues)
    pairs = zip(words, scores, strict=True)
    return numbered_rows(
        ([word, tag("div", said, class_="mm-in-common")] for word, said in pairs), lit
    )


@text.register
def _clues_text(clues: Clues) -> str:
    rows = (f"{capitals(row.guess)}  {row.score} {score_words(row)}" for row in clues)
    return "\n".join(rows) or _("No guesses yet.")


@picture.register
def _clues_picture(clues: Clues) -> Html:
    if not clues:
        return tag("p", text(clues))
    return rows_table(clues, [word_picture(row.guess) for row in clues])


@text.register
def _words_text(words: Words) -> str:
    def some(entries: Sequence[str]) -> str:
        return ", ".join(entries[:EXAMPLES]) + ", …" * (len(entries) > EXAMPLES)

    size = _("Words that may be the secret: {secrets}. Words that may be guessed: {all}.")
    repeating = [word for word in words.everyday if len(set(word)) < LENGTH]
    lines = [size.format(secrets=number(len(words.secrets)), all=number(len(words)))]
    if words.own:
        lines.append(_("Secrets: {words}").format(words=some(words.secrets)))
    if words.own and repeating:
        message = _("Only for guessing, because a letter repeats ({n}): {words}")
        lines.append(message.format(n=number(len(repeating)), words=some(repeating)))
    if words.skipped:
        message = _("Left out, because Jotto words have five letters ({n}): {words}")
        lines.append(message.format(n=number(len(words.skipped)), words=some(words.skipped)))
    return "\n".join(lines)


@picture.register
def _words_picture(words: Words) -> Html:
    return join(tag("p", line) for line in text(words).splitlines())


def letter_face(letter: str) -> Html:
    return tag("span", capitals(letter), class_="mm-tile-letter")


@text.register
def _letters_text(letters: Letters) -> str:
    return by_state(" ".join(capitals(each)) for each in (letters.hot, letters.cold, letters.open))


@picture.register
def _letters_picture(letters: Letters) -> Html:
    def one(letter: str) -> Html:
        state = letters.state(letter)
        return tag("span", tile(letter_face(letter), state), class_=["mm-tile", f"mm-{state}"])

    alphabet = sorted(letters.hot + letters.cold + letters.open)
    return tiles(map(one, alphabet))


def _summary(piles: Piles) -> str:
    message = ngettext(
        "{n} word fits. After this guess, {largest} at worst.",
        "{n} words fit. After this guess, {largest} at worst.",
        piles.count,
    )
    summary = message.format(n=number(piles.count), largest=number(piles.largest))
    return " ".join([summary, *[_("The guess itself could be the secret.")] * piles.can_win])


def _piles(piles: Piles) -> Tabular:
    rows = (
        pile_row(score, len(pile), piles.largest, piles.count <= FEW and word_list(pile, FEW))
        for score, pile in piles.items()
    )
    return Tabular([_("Score"), _("Words")], rows)


@text.register
def _piles_text(piles: Piles) -> str:
    return f"{capitals(piles.guess)}: {_summary(piles)}\n{_piles(piles).text()}"


@picture.register
def _piles_picture(piles: Piles) -> Html:
    table = bool(piles) and _piles(piles).html("mm-numbers mm-piles")
    return join(tag("p", word_picture(piles.guess)), tag("p", _summary(piles)), table)
