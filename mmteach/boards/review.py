"""A game's review, row by row. The learner may try a move again before seeing the best guess."""

from dataclasses import replace

from mmteach._base.arguments import require_choice
from mmteach._base.i18n import _, all_of, ngettext, number, pgettext
from mmteach.game.clues import Clues, require_clues
from mmteach.game.words import feedback_words
from mmteach.minimax import Partition
from mmteach.saving.work import State
from mmteach.show.forms import text
from mmteach.show.game import key_pegs, pegs, rows_picture
from mmteach.show.html import Html, join, scrolling, tag, unseen
from mmteach.show.reviews import (
    about_best,
    about_luck,
    about_skill,
    chart,
    luck_word,
    narrowing,
    overall,
    plainly,
    skill_label,
)
from mmteach.show.tabular import Tabular
from mmteach.strategies.reviews import ReviewedRow, review
from mmteach.ui.controls import buttons, folded, notice
from mmteach.ui.editor import RowEditor
from mmteach.ui.panel import Panel
from mmteach.ui.widget import Widget

SHOWN_TRIES = 3


class ReviewPanel(Panel):
    """Its widget lends it the `editor`, for trying moves again."""

    assets = ("boards/review",)

    def __init__(self, clues: Clues, editor: RowEditor, *, detailed: bool = False) -> None:
        self.result, self.editor = review(clues, detailed=detailed), editor
        self.tries: dict[int, list[Partition]] = {}
        self.revealed: set[int] = set()
        worth_a_look = (move for move in self.result.moves if move.skill in ("weak", "wasted"))
        self.row = next((move.number for move in worth_a_look), 1)

    @property
    def move(self) -> ReviewedRow:
        return self.result.moves[self.row - 1]

    def do_row(self, row: int) -> None:
        require_choice("row", row, range(1, len(self.result.moves) + 1))
        self.row = row
        self.editor.clear()

    def do_retry(self, guess: str | None = None) -> None:
        """Try the row in the editor, or `guess`, in place of the chosen move."""
        tried = self.move.retry(self.editor.code if guess is None else guess)
        earlier = [each for each in self.tries.get(self.row, []) if each.guess != tried.guess]
        self.tries[self.row] = [*earlier, tried][-SHOWN_TRIES:]
        self.do_detailed(True)
        self.editor.clear()

    def do_reveal(self) -> None:
        self.revealed.add(self.row)
        self.do_detailed(True)

    def do_detailed(self, detailed: bool) -> None:
        self.result = replace(self.result, detailed=bool(detailed))

    def draw(self) -> Html:
        moves, detailed = self.result.moves, self.result.detailed
        idea = _(
            "A guess sorts the candidates, the codes that still fit, into piles: one for each "
            "answer. Making the piles small is skill. Which pile holds the secret is luck."
        )
        if not detailed:
            idea = _("The candidates are the codes that still fit every row.")
        switch = _("Hide skill and luck") if detailed else _("Show skill and luck")
        game = tag(
            "div",
            tag("div", map(self._line, moves), class_="mm-moves mm-small"),
            chart(self.result, self.row),
        )
        return tag(
            "div",
            tag("p", _("Review"), class_="mm-title"),
            tag("p", " ".join(overall(self.result))),
            bool(moves) and tag("p", idea, " ", _("Choose a row."), class_="mm-faint"),
            bool(moves) and tag("div", game, self._detail(self.move), class_="mm-review-columns"),
            bool(moves) and buttons(self.button(switch, "detailed", not detailed)),
            class_="mm-review",
            role="group",
            aria_label=_("Review"),
        )

    def _line(self, move: ReviewedRow) -> Html:
        rules = move.clues.rules
        row = [
            tag("b", unseen(_("Row"), " "), move.number),
            pegs(move.guess, rules),
            key_pegs(move.feedback, rules),
        ]
        luck = move.luck != "none" and [", ", luck_word(move.luck)]
        verdict = [skill_label(move.skill), " ", tag("span", narrowing(move), luck)]
        if not self.result.detailed:
            ignored = ngettext("ignores row {rows}", "ignores rows {rows}", len(move.ignored_rows))
            note = bool(move.ignored_rows) and ignored.format(rows=all_of(move.ignored_rows))
            verdict = [tag("span", narrowing(move)), " ", tag("span", note)]
        content = [tag("span", row), " ", tag("span", verdict)]
        return self.button(content, "row", move.number, aria_pressed=move.number == self.row)

    def _detail(self, move: ReviewedRow) -> Html:
        title = ngettext(
            "Row {row}: {n} candidate before, {after} after",
            "Row {row}: {n} candidates before, {after} after",
            move.before,
        ).format(row=move.number, n=number(move.before), after=number(move.after))
        if not self.result.detailed:
            said = tag("p", " ".join(plainly(move)))
            return tag("div", tag("p", title, class_="mm-title"), said, data_reply=True)
        skill = " ".join(about_skill(move, move.played))
        return tag(
            "div",
            tag("p", title, class_="mm-title"),
            tag("p", tag("strong", _("Skill:")), " ", skill),
            tag("p", tag("strong", _("Luck:")), " ", about_luck(move)),
            self._comparison(move),
            tag("div", self._reply(move), role="status"),
            self._retrying(move),
            move.before > 1 and _counting(move.played, move.number),
        )

    def _comparison(self, move: ReviewedRow) -> Html:
        def line(label: str, piles: Partition) -> list[object]:
            guess = tag("span", pegs(piles.guess, move.clues.rules), class_="mm-small")
            named = tag("span", tag("span", label), guess, class_="mm-named-guess")
            return [named, number(piles.largest), number(piles.expected, 1)]

        lines = [line(_("Played"), move.played)]
        lines += [line(_("New try"), tried) for tried in self.tries.get(move.number, [])]
        if move.number in self.revealed:
            best = {piles.guess: piles for piles in (move.safest, move.sharpest)}
            lines += [line(_("Best"), piles) for piles in best.values()]
        else:
            figures = [number(move.safest.largest), number(move.sharpest.expected, 1)]
            lines.append([_("Best possible") if move.exact else _("Best found"), *figures])
        headings = [pgettext("heading", "Guess"), _("Worst pile"), _("Expected pile")]
        return scrolling(_("Piles"), Tabular(headings, lines).html())

    def _reply(self, move: ReviewedRow) -> Html:
        said = []
        for tried in self.tries.get(move.number, [])[-1:]:
            grade = move.grade(tried)
            words = [skill_label(grade), " ", " ".join(about_skill(move, tried))]
            said.append(notice(words, tone="good" if grade in ("best", "good") else "info"))
        return join(said, move.number in self.revealed and notice(about_best(move)))

    def _retrying(self, move: ReviewedRow) -> Html:
        if move.before == 1 and move.won:
            return join()
        if move.skill == "best":
            question = _("What would another guess have done? Try one.")
        else:
            question = _("Can you do better? Use only what you knew before this row.")
        hidden = move.number not in self.revealed
        return join(
            tag("p", question),
            self.editor.draw(_("Try it"), self.named("retry")),
            self.notices("retry"),
            hidden and buttons(self.button(_("Show the best guess"), "reveal")),
        )


def _counting(piles: Partition, row: int) -> Html:
    """The sums behind the two figures, for a pupil to check."""
    rules, sizes = piles.clues.rules, piles.sizes
    lines = ([feedback_words(feedback, rules), number(size)] for feedback, size in sizes.items())
    squares = " + ".join(f"{number(size)}²" for size in sizes.values())
    explanation = _(
        "The worst pile is the largest. A large pile is also more likely to hold the secret, "
        "so the expected pile is ({squares}) / {n} ≈ {expected}."
    ).format(squares=squares, n=number(piles.count), expected=number(piles.expected, 1))
    return folded(
        _("Count the piles of {guess}").format(guess=piles.guess),
        Tabular([_("Feedback"), _("Candidates")], lines).html(),
        tag("p", explanation),
        data_key=row,
    )


class GameReview(Widget):
    """The review of a given game, finished or not, to work through in a lesson."""

    assets = (*RowEditor.assets, *ReviewPanel.assets)

    def __init__(self, clues: Clues, *, detailed: bool = True, key: str | None = None) -> None:
        require_clues(clues)
        self.clues, self.editor = clues, RowEditor(clues.rules)
        self.review = ReviewPanel(clues, self.editor, detailed=detailed)
        super().__init__(key=key, setup=str(clues))

    def draw(self) -> Html:
        return self.review.draw()

    def summary(self) -> str:
        n = len(self.clues)
        title = ngettext("A review of {n} row.", "A review of {n} rows.", n).format(n=n)
        return f"{title} {text(self.clues.rules)}"

    def picture(self) -> Html:
        return join(rows_picture(self.clues), tag("p", _("Run this cell to review the game.")))

    def snapshot(self) -> State:
        panel = self.review
        tries = {str(row): [each.guess for each in tried] for row, tried in panel.tries.items()}
        return {
            "row": panel.row,
            "tries": tries,
            "revealed": sorted(panel.revealed),
            "detailed": panel.result.detailed,
        }

    def restore(self, saved: State) -> None:
        panel = self.review
        panel.tries, panel.revealed = {}, set(saved["revealed"])
        detailed = saved.get("detailed", panel.result.detailed)
        for row, guesses in saved["tries"].items():
            panel.do_row(int(row))
            for guess in guesses:
                panel.do_retry(guess)
        panel.do_detailed(detailed)
        if self.clues:
            panel.do_row(saved["row"])
