"""The permutation list: the orders, with those that break a row struck through."""

from mmteach.deduce.orders import Orders
from mmteach.display.forms import picture, text
from mmteach.display.game import pegs
from mmteach.display.html import Html, join, tag
from mmteach.game.rules import Rules
from mmteach.i18n import _, ngettext, number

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
        sentences.insert(0, _("… and {n} more").format(n=number(left_out)))
    return shown, sentences


def _note(order: str, orders: Orders) -> str:
    if not orders.clues:
        return ""
    broken = orders.broken_rows(order)
    return f"✗ {row_note(broken[0])}" if broken else "✓ " + _("fits")


@text.register
def _text(orders: Orders) -> str:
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
def _picture(orders: Orders) -> Html:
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
