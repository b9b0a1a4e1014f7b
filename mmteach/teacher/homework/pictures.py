"""How a tally is drawn: the questions with their mistakes, and the grid of pupils."""

from collections import Counter

from mmteach._base.i18n import _, ngettext
from mmteach.game.clues import Clues
from mmteach.game.rules import DIGITS
from mmteach.proofs.moves import Move
from mmteach.show.forms import picture
from mmteach.show.game import rows_picture
from mmteach.show.html import Html, join, scrolling, tag, unseen
from mmteach.show.tabular import Tabular
from mmteach.teacher.homework.items import Item
from mmteach.teacher.homework.tables import how_it_went
from mmteach.teacher.homework.tally import (
    SOLVED,
    STATES,
    HardMove,
    Pupil,
    Result,
    Tally,
    state,
    when,
)
from mmteach.ui.controls import button, folded

SIGNS = dict(zip(STATES, ["✓", "(✓)", "½", "?", "✗", "•", "–"], strict=True))
COMMONEST = 3


def question(tally: Tally, result: Result) -> Html:
    """The question as the pupils saw it, beside how they did. Names and the answer stay folded
    away, so that it can be shown to the class."""
    item, states = result.item, result.states
    bar = (
        tag("span", class_=f"mm-was-{name}", style=f"flex: {states[name]}")
        for name in STATES
        if states[name]
    )
    lines = [tag("li", tag("b", f"{len(who)} ×"), " ", words) for words, who in result.mistakes]
    named = (tag("li", f"{words}: {', '.join(who)}") for words, who in result.mistakes)
    asked = join(
        tag("div", item.section, class_="mm-faint"),
        tag(
            "p", tag("b", f"{result.number}. {item.wording if item.given else tally.wording(item)}")
        ),
        item.given and tag("div", _rows(item.given), class_="mm-small"),
    )
    fared = join(
        tag("div", bar, class_="mm-shares", aria_hidden=True),
        _counts(states),
        bool(lines) and tag("ul", lines[:COMMONEST]),
        bool(lines)
        and folded(_("All mistakes, with names"), tag("ul", named), data_key=result.number),
        result.trouble > 0
        and bool(item.answer)
        and folded(_("A right answer"), tag("p", item.answer), data_key=f"{result.number}-answer"),
    )
    return tag("div", tag("div", asked), tag("div", fared), class_="mm-fared")


def _rows(given: object) -> Html:
    return rows_picture(given) if isinstance(given, Clues) else picture(given)


def grid(tally: Tally, chosen: int | None) -> Html:
    """A row for each pupil and a column for each item. A click on a name runs "pupil"."""
    judged = sum(item.judged for item in tally.items)

    def row(position: int, pupil: Pupil) -> list[object]:
        name = button(pupil.name, "pupil", position, aria_pressed=position == chosen)
        counts = tally.states(pupil)
        solved = _("{number} of {all}").format(number=sum(counts[it] for it in SOLVED), all=judged)
        return [name, solved, *(_cell(pupil, item) for item in tally.items)]

    numbers = (tag("span", it.number, title=it.item.wording) for it in tally.results)
    rows = (row(*numbered) for numbered in enumerate(tally.pupils))
    table = Tabular([_("Name"), _("Tasks solved"), *numbers], rows).html("mm-class")
    legend = (tag("span", _sign(name), " ", _(words)) for name, words in STATES.items())
    return join(
        tag("p", legend, class_="mm-counts"),
        scrolling(_("Who did what"), table),
        chosen is not None and _answers(tally, tally.pupils[chosen]),
    )


def _answers(tally: Tally, pupil: Pupil) -> Html:
    def line(item: Item) -> Html:
        how = tag("b", how_it_went(pupil.work, item))
        return tag("li", _sign(state(pupil.work, item)), " ", tally.wording(item), " ", how)

    answers = tag("ol", map(line, tally.items))
    made = tag(
        "p", tag("b", pupil.name), " · ", _("Handed in: {time}").format(time=when(pupil.work))
    )
    remove = button(_("Remove this hand-in"), "remove")
    return tag("div", made, answers, remove, class_="mm-one-pupil", data_reply=True)


def hard_moves(moves: list[HardMove]) -> Html:
    """A click on a move's button runs "sheet"."""

    def row(move: Move, troubled: list[str], mastered: list[str]) -> list[object]:
        title = move.title_for(DIGITS)
        label = _("Make a sheet for “{move}”").format(move=title)
        sheet = bool(troubled) and button(_("Make a sheet"), "sheet", move.id, aria_label=label)
        return [join(tag("div", title), sheet), len(troubled), len(mastered)]

    headings = [_("Move"), _("Needed a hint or missed it"), _("Mastered it")]
    table = Tabular(headings, (row(*it) for it in moves)).html()
    named = (
        tag("li", f"{it.move.title_for(DIGITS)}: {', '.join(it.troubled)}")
        for it in moves
        if it.troubled
    )
    title = _("The moves that the class finds hard")
    names = any(it.troubled for it in moves) and folded(_("With names"), tag("ul", named))
    return folded(title, scrolling(title, table), names, open=True, data_key="moves")


def pupils_words(n: int) -> str:
    return ngettext("{n} pupil", "{n} pupils", n).format(n=n)


def _counts(states: Counter[str]) -> Html:
    counts = (
        tag("span", _sign(name), f" {_(words)}: {states[name]}")
        for name, words in STATES.items()
        if states[name]
    )
    return tag("p", counts, class_="mm-counts")


def _cell(pupil: Pupil, item: Item) -> Html:
    name = state(pupil.work, item)
    return join(_sign(name), unseen(_(STATES[name])))


def _sign(name: str) -> Html:
    return tag("span", SIGNS[name], class_=f"mm-was mm-was-{name}", aria_hidden=True)
