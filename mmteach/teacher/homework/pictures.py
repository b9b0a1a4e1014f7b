"""How a tally is drawn: the questions with their mistakes, and the grid of pupils."""

from collections import Counter

from mmteach._base.i18n import _, ngettext
from mmteach.game.clues import Clues
from mmteach.show.forms import picture
from mmteach.show.game import rows_picture
from mmteach.show.html import Html, join, scrolling, tag, unseen
from mmteach.teacher.homework.items import Item
from mmteach.teacher.homework.tables import story
from mmteach.teacher.homework.tally import STATES, Pupil, Result, Tally, state, when
from mmteach.ui.controls import button, folded

SIGNS = {"right": "✓", "mended": "(✓)", "shown": "?", "open": "✗", "done": "•", "missing": "–"}
COMMONEST = 3


def question(result: Result) -> Html:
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
        tag("p", tag("b", f"{result.number}. {item.wording}")),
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
    numbers = (tag("th", r.number, scope="col", title=r.item.wording) for r in tally.results)
    head = tag("tr", tag("th", _("Name")), tag("th", _("Tasks solved")), numbers)
    judged = sum(item.judged for item in tally.items)

    def row(position: int, pupil: Pupil) -> Html:
        name = button(pupil.name, "pupil", position, aria_pressed=position == chosen)
        counts = tally.states(pupil)
        solved = _("{number} of {all}").format(
            number=counts["right"] + counts["mended"], all=judged
        )
        cells = (_cell(pupil, item) for item in tally.items)
        line = tag("tr", tag("th", name, scope="row"), tag("td", solved), cells)
        answers = position == chosen and _answers(tally, pupil)
        return join(line, answers and tag("tr", tag("td", answers, colspan=len(tally.items) + 2)))

    rows = (row(*numbered) for numbered in enumerate(tally.pupils))
    table = tag("table", tag("thead", head), tag("tbody", rows), class_="mm-table mm-class")
    legend = (tag("span", _sign(name), " ", _(words)) for name, words in STATES.items())
    return join(tag("p", legend, class_="mm-counts"), scrolling(_("Who did what"), table))


def _answers(tally: Tally, pupil: Pupil) -> Html:
    lines = (
        tag(
            "li",
            _sign(state(pupil.work, item)),
            " ",
            item.wording,
            " ",
            tag("b", story(pupil.work, item)),
        )
        for item in tally.items
    )
    made = tag("p", _("Handed in: {time}").format(time=when(pupil.work)))
    remove = button(_("Remove this hand-in"), "remove")
    return tag("div", made, tag("ol", lines), remove, class_="mm-one-pupil")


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
    return tag("td", _sign(name), unseen(_(STATES[name])))


def _sign(name: str) -> Html:
    return tag("span", SIGNS[name], class_=f"mm-was mm-was-{name}", aria_hidden=True)
