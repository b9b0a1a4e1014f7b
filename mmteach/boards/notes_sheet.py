"""The four helpers, drawn with buttons for the learner to mark."""

from functools import lru_cache

from mmteach._base.errors import InputError
from mmteach._base.i18n import _
from mmteach.boards.notes_coach import Coach, Spot, badge, spot_of, status_word
from mmteach.game.clues import Clues
from mmteach.game.spelling import times
from mmteach.game.words import name, noun
from mmteach.helpers import Orders, check
from mmteach.proofs.facts import Fact
from mmteach.proofs.marks import Marks
from mmteach.proofs.verdicts import CONTRADICTED, PROVED, UNPROVED
from mmteach.show.forms import picture
from mmteach.show.game import key_pegs, peg, pegs
from mmteach.show.helpers import (
    SHOWN_ORDERS,
    SIGNS,
    cell_word,
    grid,
    heading,
    order_face,
    row_note,
    state_word,
    tile,
    tiles,
)
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import button

MOST_SIFTED = 40_320
"""A list of more orders than this is not even sifted through the table."""


def orders_to_list(clues: Clues, marks: Marks) -> tuple[Orders | None, tuple[str, ...]]:
    """The orders of the secret's symbols, if a row or the tracker has them all, and those to list.

    Of a long list, only the orders that the learner's table allows are listed.
    """
    rules = clues.rules
    all_hit = (guess for guess, feedback in clues if feedback.total == rules.length)
    symbols = next(all_hit, marks.tracker.certain)
    if len(symbols) != rules.length:
        return None, ()
    orders = Orders("".join(sorted(symbols, key=rules.symbols.index)), Clues(rules))
    if len(orders) <= SHOWN_ORDERS:
        return orders, tuple(orders)
    cells = frozenset(fact for fact in marks.facts if fact.place is not None)
    return orders, _sifted(orders, cells) if len(orders) <= MOST_SIFTED else ()


@lru_cache(maxsize=4)
def _sifted(orders: Orders, cells: frozenset[Fact]) -> tuple[str, ...]:
    codes = orders.codes
    for fact in cells:
        codes = codes.where(fact.mask(codes))
    return tuple(codes) if len(codes) <= SHOWN_ORDERS else ()


class Sheet:
    """One drawing of the marks, with the coach's verdicts pinned to them."""

    def __init__(self, clues: Clues, marks: Marks, coach: Coach) -> None:
        self.clues, self.rules, self.marks = clues, clues.rules, marks
        self.marked, self.pointed = marks.tracker, coach.pointed
        self.statuses: dict[Spot, str] = {
            spot_of(verdict.mark): status
            for status in (PROVED, UNPROVED, CONTRADICTED)  # of two verdicts, show the worse
            for verdict in coach.verdicts
            if verdict.status == status
        }

    def tracker(self) -> Html:
        advice = _("Click once for cold, twice for hot, a third time to clear.")
        if self.rules.repeats:
            advice += " " + _("Below, click to count how often.")
        drawn = tiles(map(self._tile, self.rules.symbols))
        return self._part(_("Hot/cold tracker"), advice, drawn, kind="tracker")

    def _tile(self, symbol: str) -> Html:
        state, (least, most) = self.marked.state(symbol), self.marked.counts[symbol]
        called = name(symbol, self.rules)
        mark = self._mark(
            tile(peg(symbol, self.rules), state),
            f"{called}: {state_word(state)}",
            (symbol, None),
            ["mm-tile", f"mm-{state}"],
            ("notes.symbol", symbol),
            tabindex=0 if symbol == self.rules.symbols[0] else -1,
        )

        def count(bound: str, n: int, is_set: bool, short: str, long: str) -> Html:
            return button(
                short.format(n=n),
                "notes.count",
                symbol,
                bound,
                class_=["mm-bound", is_set and "mm-set"],
                aria_label=f"{called}: {long.format(times=times(n))}",
                tabindex=-1,
            )

        return join(
            mark,
            self.rules.repeats
            and [
                count("least", least, least > 0, _("min {n}"), _("at least {times}")),
                count("most", most, most < self.rules.most, _("max {n}"), _("at most {times}")),
            ],
        )

    def table(self) -> Html:
        advice = _("Click once to strike, twice to place.")
        drawn = tag("div", grid(self.rules, self._line, self._cell), class_="mm-scroll")
        return self._part(_("Elimination table"), advice, drawn, kind="table")

    def _line(self, symbol: str) -> Html:
        said = _("Strike or clear all cells of {symbol}").format(symbol=name(symbol, self.rules))
        return button(
            peg(symbol, self.rules),
            "notes.line",
            symbol,
            class_=["mm-line", f"mm-{self.marked.state(symbol)}"],
            aria_label=said,
            title=said,
            tabindex=-1,
        )

    def _cell(self, symbol: str, place: int) -> Html:
        state = self.marks.cell_state(symbol, place)
        said = _("{symbol} in place {place}: {state}").format(
            symbol=name(symbol, self.rules), place=place + 1, state=cell_word(state)
        )
        return self._mark(
            "" if state == "open" else SIGNS[state],
            said,
            (symbol, place),
            ["mm-cell", f"mm-{state}"],
            ("notes.cell", symbol, place),
            tabindex=0 if (symbol, place) == (self.rules.symbols[0], 0) else -1,
        )

    def orders(self, naming: int, has_tracker: bool) -> Html:
        title = _("Permutation list")
        orders, listed = orders_to_list(self.clues, self.marks)
        if orders is None:
            return self._part(title, self._why_no_list(has_tracker), kind="orders")
        if not listed:
            advice = _("The list appears when your table leaves 1 to {limit} of these orders.")
            if len(orders) > MOST_SIFTED:
                advice = _("These are too many to list.")
            waiting = tag("p", advice.format(limit=SHOWN_ORDERS), class_="mm-faint")
            return self._part(title, heading(orders), waiting, kind="orders")
        sifted = ""  # a whole list gets no formula: lessons ask the learner for that count
        if len(listed) < len(orders):
            sifted = join(heading(orders), " ", _("Only those that your table allows are listed."))
        struck = dict(self.marks.struck)
        entries = (self._order(order, struck.get(order), order == listed[0]) for order in listed)
        return self._part(
            title,
            sifted,
            bool(self.clues) and self._row_choice(naming),
            tag("div", entries, class_="mm-orders mm-small mm-arrows"),
            kind="orders",
        )

    def _why_no_list(self, has_tracker: bool) -> str:
        length = self.rules.length
        if not has_tracker:
            message = _("The orders appear here once every peg of a row is hit.")
        elif len(self.marked.certain) > length:
            message = _("Your tracker has more hot pegs than the {length} that the secret has.")
        else:
            message = _("The orders appear here once your hot {nouns} fill every place.")
        return message.format(length=length, nouns=noun(self.rules, 2))

    def _row_choice(self, naming: int) -> Html:
        rows = (
            button(row, "notes.name_row", row, aria_pressed=row == naming, aria_label=row_note(row))
            for row in range(1, len(self.clues) + 1)
        )
        question = _("Choose a row, then click the orders that break it:")
        guess, feedback = self.clues[naming - 1]
        chosen = [pegs(guess, self.rules), key_pegs(feedback, self.rules, words=True)]
        choice = tag("div", tag("span", rows), tag("span", chosen), class_="mm-row-choice mm-small")
        return join(tag("p", question, class_="mm-notes-advice"), choice)

    def _order(self, order: str, row: int | None, is_first: bool) -> Html:
        said = _("{order} breaks row {row}").format(order=order, row=row) if row else order
        return self._mark(
            order_face(order, self.rules, row_note(row) if row else ""),
            said,
            order,
            ["mm-order", "mm-struck" if row else ""],
            ("notes.order", order),
            tabindex=0 if is_first else -1,
            disabled=not self.clues,
        )

    def check(self, draft: str) -> Html:
        title = _("Consistency check")
        if not draft:
            advice = _("Fill a row on the board to see whether it could be the secret.")
            return self._part(title, advice, kind="check")
        try:
            drawn = picture(check(draft, self.clues))
        except InputError as error:
            drawn = tag("p", str(error))
        return self._part(title, "", drawn, kind="check")

    def _mark(
        self,
        face: str,
        said: str,
        spot: Spot,
        classes: list[str],
        does: tuple[str, str] | tuple[str, str, int],
        **attributes: object,
    ) -> Html:
        """A button that carries a mark, and the verdict on it if there is one."""
        status = self.statuses.get(spot)
        return button(
            join(face, status and badge(status)),
            *does,
            class_=[*classes, spot in self.pointed and "mm-pointed"],
            aria_label=f"{said}, {status_word(status)}" if status else said,
            **attributes,
        )

    def _part(self, title: str, advice: str, *content: object, kind: str) -> Html:
        return tag(
            "div",
            tag("p", title, class_="mm-title"),
            advice and tag("p", advice, class_="mm-notes-advice"),
            content,
            class_=[
                "mm-notes-part",
                f"mm-notes-{kind}",
                kind in ("tracker", "table") and "mm-arrows",
            ],
            role="group",
            aria_label=title,
        )
