"""The four helpers as text and as pictures."""

from collections.abc import Callable, Iterable

from mmteach._base.i18n import _, ngettext, number, pgettext
from mmteach.game.rules import Rules
from mmteach.game.spelling import times
from mmteach.game.words import feedback_words, name
from mmteach.helpers import Check, Orders, Table, Tracker
from mmteach.show.forms import picture, text
from mmteach.show.game import and_more, key_pegs, peg, pegs
from mmteach.show.html import Html, join, scrolling, tag, unseen
from mmteach.show.tabular import Cell, StyledRow, Tabular


def _check_table(check: Check) -> Tabular:
    rules = check.clues.rules

    def row(n: int) -> StyledRow:
        (guess, got), would = check.clues[n - 1], check.would[n - 1]
        sign, word = ("✓", _("fits")) if would == got else ("✗", _("broken"))
        both = (Cell(feedback_words(each, rules), key_pegs(each, rules)) for each in (got, would))
        result = Cell(sign, tag("span", sign, role="img", aria_label=word, title=word))
        return StyledRow(
            [n, Cell(guess, pegs(guess, rules)), *both, result], would != got and "mm-broken"
        )

    headings = [_("Row"), pgettext("heading", "Guess"), _("It got"), _("It would get"), ""]
    return Tabular(headings, map(row, range(1, len(check.clues) + 1)))


def _supposition(check: Check) -> str:
    return _("Suppose the secret is {code}.").format(code=check.code)


@text.register
def _check_text(check: Check) -> str:
    if not check.clues:
        return check.conclusion
    table = _check_table(check).text(flush_left=True)
    return "\n".join([_supposition(check), table, check.conclusion])


@picture.register
def _check_picture(check: Check) -> Html:
    conclusion = tag("p", tag("strong", check.conclusion))
    if not check.clues:
        return conclusion
    table = _check_table(check).html("mm-check mm-small")
    return join(tag("p", _supposition(check)), scrolling(_("Consistency check"), table), conclusion)


SHOWN_ORDERS = 120


def heading(orders: Orders) -> str:
    return _("Orders of {symbols}: {formula}").format(
        symbols=orders.symbols, formula=orders.formula
    )


def order_face(order: str, rules: Rules, note: str) -> Html:
    """The inside of one entry of the list."""
    code = tag("span", order if rules.look == "digits" else pegs(order, rules), class_="mm-code")
    return join(code, note and join(" ", tag("span", note, class_="mm-order-note")))


def row_note(row: int) -> str:
    return _("row {row}").format(row=row)


def _shown(orders: Orders) -> tuple[list[str], list[str]]:
    """The orders to show and the sentences below them. Of a long list, show those that fit."""
    sentences = []
    shown, left_out = list(orders.codes[:SHOWN_ORDERS]), len(orders) - SHOWN_ORDERS
    if orders.clues:
        fitting = len(orders.fitting)
        if left_out > 0:
            shown, left_out = list(orders.fitting[:SHOWN_ORDERS]), fitting - SHOWN_ORDERS
        message = ngettext("{n} order fits every row.", "{n} orders fit every row.", fitting)
        sentences.append(message.format(n=number(fitting)))
    if left_out > 0:
        sentences.insert(0, and_more(left_out))
    return shown, sentences


def _note(order: str, orders: Orders) -> str:
    if not orders.clues:
        return ""
    broken = orders.broken_rows(order)
    return f"✗ {row_note(broken[0])}" if broken else "✓ " + _("fits")


@text.register
def _orders_text(orders: Orders) -> str:
    shown, sentences = _shown(orders)
    entries = [f"{order} {_note(order, orders)}".strip() for order in shown]
    width = max(map(len, entries), default=0) + 3
    in_a_line = min(6, 80 // width)
    lines = [
        "".join(entry.ljust(width) for entry in entries[start : start + in_a_line]).rstrip()
        for start in range(0, len(entries), in_a_line)
    ]
    return "\n".join([heading(orders), *lines, *sentences])


@picture.register
def _orders_picture(orders: Orders) -> Html:
    def entry(order: str) -> Html:
        state = "mm-struck" if orders.broken_rows(order) else "mm-fits" if orders.clues else ""
        face = order_face(order, orders.clues.rules, _note(order, orders))
        return tag("li", face, class_=["mm-order", state])

    shown, sentences = _shown(orders)
    return join(
        tag("p", tag("strong", heading(orders))),
        tag("ul", map(entry, shown), class_="mm-orders mm-small"),
        (tag("p", sentence) for sentence in sentences),
    )


SIGNS = {"struck": "✗", "placed": "●", "open": "·"}


def cell_word(state: str) -> str:
    words = {
        "struck": pgettext("cell", "struck"),
        "placed": pgettext("cell", "placed"),
        "open": pgettext("cell", "open"),
    }
    return words[state]


def grid(
    rules: Rules,
    cell: Callable[[str, int], Html],
    head: Callable[[str], Html] | None = None,
    symbols: str | None = None,
) -> Html:
    """The frame of the table: a line for each symbol, which starts with its peg or its `head`."""
    places = range(rules.length)
    numbers = (tag("th", unseen(_("Place"), " "), place + 1, scope="col") for place in places)
    rows = (
        tag(
            "tr",
            tag("th", head(symbol) if head else peg(symbol, rules), scope="row"),
            (tag("td", cell(symbol, place)) for place in places),
        )
        for symbol in symbols or rules.symbols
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
def _table_text(table: Table) -> str:
    places = range(table.rules.length)
    rows = [(_("Place"), [str(place + 1) for place in places])]
    for symbol in table.rules.symbols:
        signs = [SIGNS[table.state(symbol, place)] for place in places]
        rows.append((name(symbol, table.rules), signs))
    width = max(len(head) for head, _cells in rows)
    lines = [head.rjust(width) + "".join(cell.rjust(3) for cell in cells) for head, cells in rows]
    return "\n".join([*lines, _legend()])


@picture.register
def _table_picture(table: Table) -> Html:
    def cell(symbol: str, place: int) -> Html:
        state = table.state(symbol, place)
        named = {"role": "img", "aria_label": cell_word(state)}
        return tag("span", SIGNS[state], class_=["mm-cell", f"mm-{state}"], **named)

    return join(grid(table.rules, cell), tag("p", _legend(), class_="mm-faint mm-legend"))


def state_word(state: str) -> str:
    words = {
        "hot": pgettext("tracker", "hot"),
        "cold": pgettext("tracker", "cold"),
        "open": pgettext("tracker", "open"),
    }
    return words[state]


def tile(face: object, state: str, note: str = "") -> Html:
    """The inside of a tile. Put it in an element with the classes mm-tile and mm-<state>."""
    word = tag("span", state_word(state), class_="mm-tile-word")
    return join(face, " ", word, note and join(" ", tag("span", note, class_="mm-tile-word")))


def tiles(each: Iterable[Html]) -> Html:
    return tag(
        "ul", (tag("li", one) for one in each), class_="mm-tiles", aria_label=_("Hot/cold tracker")
    )


def how_often(least: int, most: int) -> str:
    if least == most:
        return _("exactly {times}").format(times=times(most))
    if least == 0:
        return _("at most {times}").format(times=times(most))
    return _("{least} to {most} times").format(least=least, most=most)


def _is_counted(tracker: Tracker, symbol: str) -> bool:
    """Is there more to say about a symbol than hot, cold or open?"""
    least, most = tracker.counts[symbol]
    return tracker.rules.repeats and most > 0 and (least > 0 or most < tracker.rules.most)


@text.register
def _tracker_text(tracker: Tracker) -> str:
    def entry(symbol: str) -> str:
        called = name(symbol, tracker.rules)
        if _is_counted(tracker, symbol):
            return f"{called} ({how_often(*tracker.counts[symbol])})"
        return called

    groups = (tracker.hot, tracker.cold, tracker.open)
    return by_state(", ".join(map(entry, symbols)) for symbols in groups)


def by_state(groups: Iterable[str]) -> str:
    """Three lines: what is hot, what is cold and what is open."""
    pairs = zip(("hot", "cold", "open"), groups, strict=True)
    return "\n".join(f"{state_word(state) + ':':6} {group or '–'}" for state, group in pairs)


@picture.register
def _tracker_picture(tracker: Tracker) -> Html:
    def one(symbol: str) -> Html:
        state, (least, most) = tracker.state(symbol), tracker.counts[symbol]
        count = f"{most}×" if least == most else f"{least}–{most}×"
        inside = tile(peg(symbol, tracker.rules), state, count * _is_counted(tracker, symbol))
        return tag("span", inside, class_=["mm-tile", f"mm-{state}"])

    return tiles(map(one, tracker.rules.symbols))
