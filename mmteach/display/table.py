"""The elimination table: a row for each symbol and a column for each place."""

from collections.abc import Callable

from mmteach.deduce.table import Table
from mmteach.display.forms import picture, text
from mmteach.display.game import peg
from mmteach.display.html import Html, join, tag, unseen
from mmteach.game.rules import Rules
from mmteach.game.words import name
from mmteach.i18n import _, pgettext

SIGNS = {"struck": "✗", "placed": "●", "open": "·"}


def cell_word(state: str) -> str:
    words = {
        "struck": pgettext("cell", "struck"),
        "placed": pgettext("cell", "placed"),
        "open": pgettext("cell", "open"),
    }
    return words[state]


def grid(rules: Rules, head: Callable[[str], Html], cell: Callable[[str, int], Html]) -> Html:
    """The frame of the table, around the head of each symbol's row and each of its cells."""
    places = range(rules.length)
    numbers = (tag("th", unseen(_("Place"), " "), place + 1, scope="col") for place in places)
    rows = (
        tag(
            "tr",
            tag("th", head(symbol), scope="row"),
            (tag("td", cell(symbol, place)) for place in places),
        )
        for symbol in rules.symbols
    )
    return tag(
        "table",
        tag("thead", tag("tr", tag("td", _("Place")), numbers)),
        tag("tbody", rows),
        class_="mm-table mm-grid mm-small",
        aria_label=_("Elimination table"),
    )


def _legend() -> str:
    return "   ".join(f"{sign} {cell_word(state)}" for state, sign in SIGNS.items())


@text.register
def _text(table: Table) -> str:
    places = range(table.rules.length)
    rows = [(_("Place"), [str(place + 1) for place in places])]
    for symbol in table.rules.symbols:
        signs = [SIGNS[table.state(symbol, place)] for place in places]
        rows.append((name(symbol, table.rules), signs))
    width = max(len(head) for head, _cells in rows)
    lines = [head.rjust(width) + "".join(cell.rjust(3) for cell in cells) for head, cells in rows]
    return "\n".join([*lines, _legend()])


@picture.register
def _picture(table: Table) -> Html:
    def cell(symbol: str, place: int) -> Html:
        state = table.state(symbol, place)
        named = {"role": "img", "aria_label": cell_word(state)}
        return tag("span", SIGNS[state], class_=["mm-cell", f"mm-{state}"], **named)

    drawn = grid(table.rules, lambda symbol: peg(symbol, table.rules), cell)
    return join(drawn, tag("p", _legend(), class_="mm-faint mm-legend"))
