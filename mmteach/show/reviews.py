"""A game's review in words, as a table and as a chart."""

from math import log

from mmteach._base.i18n import _, all_of, ngettext, number, pgettext
from mmteach.game.words import feedback_words, noun
from mmteach.minimax import Partition
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, scrolling, tag, unseen
from mmteach.show.strategies import feedback_cell, guess_cell
from mmteach.show.tabular import Cell, Tabular
from mmteach.strategies.reviews import Review, ReviewedRow, easy_reading


def skill_word(skill: str) -> str:
    words = {
        "best": pgettext("skill", "best"),
        "good": pgettext("skill", "good"),
        "readable": pgettext("skill", "easy to read"),
        "method": pgettext("skill", "by the method"),
        "weak": pgettext("skill", "weak"),
        "wasted": pgettext("skill", "wasted"),
    }
    return words[skill]


def luck_word(luck: str) -> str:
    words = {
        "lucky": pgettext("luck", "lucky"),
        "average": pgettext("luck", "as expected"),
        "unlucky": pgettext("luck", "unlucky"),
    }
    return words.get(luck, "–")


def skill_label(skill: str) -> Html:
    return tag("span", skill_word(skill), class_=["mm-skill", f"mm-skill-{skill}"])


def overall(review: Review) -> list[str]:
    """When the code was determined, and what the numbers rest on."""
    if not review.moves:
        return [_("There are no rows to review yet.")]
    if not review.detailed:
        return [_determined(review)]
    sentences = [_determined(review), _("The review counts all secrets as equally likely.")]
    if not all(move.exact for move in review.moves):
        sentences.append(_("The board is large, so “best” means the best guess that was found."))
    return sentences


def _determined(review: Review) -> str:
    row = review.determined_after
    if row is None:
        message = _("The rows do not determine the code: {n} candidates are left.")
        return message.format(n=number(review.remaining[-1]))
    code = review.clues.candidates()[0]
    if row == 0:
        return _("The rules allow only {code}.").format(code=code)
    if review.moves[row - 1].won:
        message = _("The code was not determined yet when row {row} hit it.")
    else:
        message = _("After row {row} the code was determined: only {code} was left.")
    return message.format(row=row, code=code)


def plainly(move: ReviewedRow) -> list[str]:
    """What a row achieved, and which earlier rows it ignored. It gives no grade."""
    if move.won:
        return [_("This was the secret.")]
    out = move.before - move.after
    ruled_out = ngettext(
        "The answer ruled out {n} candidate.", "The answer ruled out {n} candidates.", out
    ).format(n=number(out))
    news = ruled_out if out else _("The answer ruled out no candidate.")
    return [news, *_plainly_ignored(move, move.played)]


def _plainly_ignored(move: ReviewedRow, tried: Partition) -> list[str]:
    if not move.clues:
        return []
    if tried.can_win:
        return [
            _("{guess} fitted every earlier row, so it could have won.").format(guess=tried.guess)
        ]
    if move.before == 1:
        advice = _("The earlier rows already left one code, and the consistency check can find it.")
    elif len(tried) == 1:
        advice = _("The earlier rows already showed what the answer would be.")
    else:
        advice = _("That is fine for a guess that asks a question.")
    return [*_ignored(move, tried), advice]


def about_skill(move: ReviewedRow, tried: Partition) -> list[str]:
    """What is to be said of a guess in this move's place. It never names a better one."""
    grade = move.grade(tried)
    if grade == "method":
        method = _("This is a step of the two-phase method, which is built to be easy to follow.")
        return [method, *_plainly_ignored(move, tried)]
    if move.before == 1:
        if tried.can_win:
            return [_("Only one candidate was left, and this is it.")]
        return [
            _("Only one candidate was left, and playing it would have won."),
            *_ignored(move, tried),
        ]
    sentences = [_about_piles(move, tried), *_ignored(move, tried)]
    if grade in ("best", "good") and not tried.can_win:
        sentences.append(_("That is no blunder: it is a good probe."))
    return sentences + _easy(move, tried)


def _about_piles(move: ReviewedRow, tried: Partition) -> str:
    grade, as_safe = move.grade(tried), tried.largest <= move.safest.largest
    if grade == "wasted":
        return _("All candidates give the same answer, so this guess tells you nothing.")
    if grade == "best" and not move.exact:
        return _("No better guess was found.")
    if grade == "best" and as_safe:
        return _("No guess makes a smaller worst pile.")
    if grade == "best":
        return _("No guess makes a smaller expected pile.")
    if grade == "good" and as_safe:
        return _("Another guess has as small a worst pile, and a chance to win too.")
    if grade == "good":
        return _("The piles are nearly as small as the best guess makes them.")
    return _("Another guess makes clearly smaller piles.")


def _ignored(move: ReviewedRow, tried: Partition) -> list[str]:
    rows = move.rows_ignored_by(tried.guess)
    message = ngettext(
        "{guess} ignores row {rows}, so it could not win.",
        "{guess} ignores rows {rows}, so it could not win.",
        len(rows),
    )
    if rows:
        return [message.format(guess=tried.guess, rows=all_of(rows))]
    return [] if tried.can_win else [_("No secret has so many repeats, so it could not win.")]


def _easy(move: ReviewedRow, tried: Partition) -> list[str]:
    reading, rules = easy_reading(tried), move.clues.rules
    if reading is None:
        return []
    message = {
        "one-symbol": _("This row is easy to use (principle 2): it counts one {noun}."),
        "swap-one": _("This row is easy to use (principle 2): it swaps one {noun} of row {row}."),
        "swap-two-places": _(
            "This row is easy to use (principle 2): it swaps two places of row {row}."
        ),
        "all-new": _("This row is easy to use (principle 2): it tries only new {nouns}."),
    }[reading.kind]
    return [message.format(noun=noun(rules), nouns=noun(rules, 2), row=reading.row)]


def about_luck(move: ReviewedRow) -> str:
    if move.luck == "none":
        return _("Only one answer was possible, so luck played no part.")
    if move.won:
        return _("The guess won, with a chance of 1 in {n}.").format(n=number(move.before))
    return ngettext(
        "The answer “{feedback}” left {n} candidate; {expected} were to be expected.",
        "The answer “{feedback}” left {n} candidates; {expected} were to be expected.",
        move.after,
    ).format(
        feedback=feedback_words(move.feedback, move.clues.rules),
        n=number(move.after),
        expected=number(move.played.expected, 1),
    )


def about_best(move: ReviewedRow) -> str:
    if move.before == 1:
        return _("The one candidate was {code}.").format(code=move.safest.guess)
    if move.safest.guess == move.sharpest.guess:
        message = _("{safest} has both the smallest worst pile and the smallest expected pile.")
    else:
        message = _("{safest} has the smallest worst pile, {sharpest} the smallest expected pile.")
    return message.format(safest=move.safest.guess, sharpest=move.sharpest.guess)


def _remarks(move: ReviewedRow, detailed: bool) -> str:
    if not detailed:
        return " ".join(plainly(move))
    better = [] if move.skill == "best" else [about_best(move)]
    return " ".join([*about_skill(move, move.played), *better, about_luck(move)])


def narrowing(move: ReviewedRow) -> str:
    return f"{number(move.before)} → {number(move.after)}"


def _table(review: Review) -> Tabular:
    def row(move: ReviewedRow) -> list[object]:
        rules = review.clues.rules
        cells = [move.number, guess_cell(move.guess, rules), feedback_cell(move.feedback, rules)]
        if not review.detailed:
            return [*cells, narrowing(move), all_of(move.ignored_rows) or "–"]
        return [
            *cells,
            narrowing(move),
            f"{number(move.played.largest)} ({number(move.safest.largest)})",
            f"{number(move.played.expected, 1)} ({number(move.sharpest.expected, 1)})",
            Cell(skill_word(move.skill), skill_label(move.skill)),
            luck_word(move.luck),
        ]

    headings = [_("Row"), pgettext("heading", "Guess"), _("Feedback"), _("Candidates")]
    details = [_("Worst pile (best)"), _("Expected pile (best)"), _("Skill"), _("Luck")]
    headings += details if review.detailed else [_("Rows ignored")]
    return Tabular(headings, map(row, review.moves))


@text.register
def _move_text(move: ReviewedRow, detailed: bool = True) -> str:
    title = _("Row {row}:").format(row=move.number)
    return f"{title} {move.guess}, {narrowing(move)}. {_remarks(move, detailed)}"


@text.register
def _text(review: Review) -> str:
    figures = [_table(review).text()] if review.moves else []
    rows = (_move_text(move, review.detailed) for move in review.moves)
    return "\n".join([*figures, *rows, *overall(review)])


@picture.register
def _picture(review: Review) -> Html:
    said = tag("p", " ".join(overall(review)))
    if not review.moves:
        return said
    remarks = (tag("li", _remarks(move, review.detailed)) for move in review.moves)
    figures = scrolling(_("Review"), _table(review).html())
    return tag("div", said, chart(review), figures, tag("ol", remarks), class_="mm-review-sheet")


def chart(review: Review, chosen: int | None = None) -> Html:
    """The candidates after each row, on a scale where dividing by ten is always the same step."""

    def height(n: float) -> str:
        return f"{100 * log(2 * n) / log(2 * review.remaining[0]):.1f}%"

    def column(label: object, left: int, expected: float | None, is_chosen: bool) -> Html:
        expected = expected if review.detailed else None
        line = expected and tag("span", class_="mm-expected", style=f"bottom:{height(expected)}")
        count = tag("span", number(left), class_="mm-left", style=f"bottom:{height(left)}")
        fill = tag("span", class_="mm-fill", style=f"height:{height(left)}")
        plot = tag("span", fill, line, count, class_="mm-plot")
        return tag(
            "li", tag("span", label, unseen(":"), " "), plot, class_=[is_chosen and "mm-now"]
        )

    start = column(pgettext("heading", "Start"), review.remaining[0], None, False)
    rows = (
        column([unseen(_("Row"), " "), m.number], m.after, m.played.expected, m.number == chosen)
        for m in review.moves
    )
    caption = _("Candidates after each row (log scale). Dashed: what the guess could expect.")
    if not review.detailed:
        caption = _("Candidates after each row. The bars are not to scale.")
    drawn = scrolling(_("Candidates"), tag("ul", start, rows, class_="mm-funnel"))
    return tag("div", drawn, tag("p", caption, class_="mm-faint mm-funnel-caption"))
