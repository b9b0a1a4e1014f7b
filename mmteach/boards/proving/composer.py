"""Putting one line of a proof together: tap a claim, then tap the rows that are its reason."""

from collections.abc import Iterable, Iterator, Sequence

from mmteach._base.i18n import _, ngettext
from mmteach.game.clues import Clues
from mmteach.game.spelling import read_code
from mmteach.game.words import feedback_words, name, noun
from mmteach.helpers import Orders
from mmteach.proofs.facts import Fact, at_least, cell
from mmteach.proofs.own import claims as kinds
from mmteach.proofs.own.claims import Claim, Group, in_words, number_word
from mmteach.proofs.own.reading import LARGEST_GROUP
from mmteach.proofs.own.writing import OwnProof
from mmteach.saving.work import State
from mmteach.show.game import key_pegs, peg
from mmteach.show.helpers import order_face, state_word
from mmteach.show.html import Html, join, tag
from mmteach.show.own_proofs import capital, rows_in_words
from mmteach.ui import marking
from mmteach.ui.marking import Box
from mmteach.ui.panel import Panel

ASSETS = (*marking.ASSETS, "boards/proving/composer")

LONGEST_LISTED, MOST_LISTED = 5, 24

Claims = tuple[Claim, ...]


class Composer(Panel):
    """Holds a draft, `claims` and `rows`, for the next line of `proof`. Its owner judges it.

    The table shows what the lines in force say. Without `places`, there is only the tracker.
    """

    def __init__(self, proof: OwnProof, *, places: bool = True) -> None:
        self.places = places
        self.listing = False
        self.follow(proof)

    def follow(self, proof: OwnProof) -> None:
        """Start a new line of this proof."""
        self.proof, self.rules = proof, proof.clues.rules
        self._certain = proof
        while self._certain.suppositions:
            self._certain = self._certain.abandon()
        self.do_clear()

    def fill(self, claims: Iterable[Claim], rows: Iterable[int]) -> None:
        self.claims: Claims = tuple(claims)
        self.rows = self.proof.cited(rows)

    def do_clear(self) -> None:
        self.fill((), ())

    def do_row(self, row: int) -> None:
        self.fill(self.claims, {*self.rows} ^ {row})

    def do_symbol(self, symbol: str) -> None:
        """Cold, hot, nothing. Of a symbol that is known to be hot, how often it occurs."""
        hot = at_least(self.rules, symbol, 1)
        self._take_groups_apart()
        if self.proof.knows(hot):
            turns: list[Claims] = [(fact,) for fact in self._counts(symbol)[:1]]
        else:
            turns = [(hot.opposite,), (hot,)]
        self._cycle(symbol, None, turns)

    def do_cell(self, symbol: str, place: int) -> None:
        """Not here, here, nothing."""
        here = cell(self.rules, symbol, place)
        self._take_groups_apart()
        self._cycle(symbol, place, [(here.opposite,), (here,)])

    def do_order(self, order: str) -> None:
        struck = kinds.not_code(self.rules, read_code(order, self.rules))
        others = tuple(claim for claim in self.claims if claim != struck)
        self.claims = others if struck in self.claims else (*others, struck)

    def do_list(self) -> None:
        """Show the list of orders in place of the table, or the table again."""
        self.listing = not self.listing

    def do_say(self, number: int) -> None:
        """Take one of the other things that can be said about what was tapped."""
        self.claims = dict(enumerate(it for _label, it in self._choices())).get(number, self.claims)

    def _cycle(self, symbol: str, place: int | None, turns: Sequence[Claims]) -> None:
        now, turns = self._drafted(symbol, place), [(), *turns]
        after = turns[(turns.index(now) + 1) % len(turns)] if now in turns else ()
        self.claims = (*(claim for claim in self.claims if claim not in now), *after)

    def _take_groups_apart(self) -> None:
        self.claims = tuple(part for claim in self.claims for part in _parts(claim))

    def _drafted(self, symbol: str, place: int | None) -> tuple[Fact, ...]:
        return tuple(it for it in self._tapped() if (it.symbol, it.place) == (symbol, place))

    def _tapped(self) -> list[Fact]:
        return [it for claim in self.claims for it in _parts(claim) if isinstance(it, Fact)]

    def _choices(self) -> Iterator[tuple[str, Claims]]:
        """What taps alone cannot say, each with the whole draft that it makes."""
        tapped, rules = self._tapped(), self.rules
        symbols = list(dict.fromkeys(fact.symbol for fact in tapped))
        places = sorted(fact.place for fact in tapped if fact.place is not None)
        match self.claims:
            case [Group(struck_code=code) as struck] if code:
                yield _("the code is {code}").format(code=code), struck.facts
        if len(symbols) == 1 and 1 < len(places) == len(tapped) < rules.length:
            yield _("in one of these places"), (kinds.somewhere(rules, symbols[0], places),)
        if not places and len(symbols) == 2:
            yield _("they are alike"), (kinds.alike(rules, *symbols),)
        if not places and len(symbols) <= LARGEST_GROUP:
            for n in range(1, min(len(symbols), rules.length + 1)):
                label = ngettext("{n} of them is hot", "{n} of them are hot", n)
                yield label.format(n=number_word(n)), (kinds.hot_among(rules, symbols, n, n),)
        if tapped and (last := tapped[-1]).place is None and last in self.claims:
            for count in self._counts(last.symbol):
                short = _("min {n}") if count.true else _("max {n}")
                label = join(
                    peg(count.symbol, rules), " ", short.format(n=count.n - (not count.true))
                )
                replaced = [
                    it for it in self._drafted(count.symbol, None) if not _bounds(it, count)
                ]
                yield label, (*(it for it in self.claims if it not in replaced), count)

    def _counts(self, symbol: str) -> list[Fact]:
        """With repeats: the next things that could be said about how often a symbol occurs."""
        more = (at_least(self.rules, symbol, n) for n in range(2, self.rules.most + 1))
        undecided = [it for it in more if not any(map(self.proof.knows, (it, it.opposite)))]
        return [fact for it in undecided[:2] for fact in (it, it.opposite)]

    def draw(self, *below: object, beside: object = None, lit: Sequence[int] = ()) -> Html:
        """The panel. The owner's buttons and reply go `below` the draft, or `beside` the table.

        Rows that are `lit` stand out.
        """
        rows = (self._row(row, row in lit) for row in range(1, len(self.proof.clues) + 1))
        return tag(
            "div",
            _part("1", _("I claim …"), self._picker(), kind="mm-claiming"),
            _part("2", _("because of …"), join(tag("div", rows), beside), kind="mm-citing"),
            tag("div", self._draft(), below, class_="mm-drafting"),
            class_=["mm-composer", not self.places and "mm-without-places"],
        )

    def _picker(self) -> Html:
        if not self.places:
            return marking.tracker(self.rules, self._symbol_box)
        if orders := self._orders():
            switch = self.button(_("Table") if self.listing else _("List the orders"), "list")
        if orders and self.listing:
            return join(tag("div", map(self._order, orders), class_="mm-orders"), switch)
        return join(
            marking.table(self.rules, self._cell_box, self._line_head), bool(orders) and switch
        )

    def _box(self, fact: Fact, states: tuple[str, str], *click: object) -> Box:
        """A mark of the draft, or else of the lines in force. `states` are for false and true."""
        if drafted := self._drafted(fact.symbol, fact.place):
            plain = drafted[0] in self.claims and (drafted[0].true or drafted[0].n == 1)
            return Box(states[drafted[0].true] if plain else "open", click, look="mm-drafted")
        for known in (fact, fact.opposite):
            if self.proof.knows(known):
                countable = fact.place is None and bool(self._counts(fact.symbol))
                look = "" if self._certain.knows(known) else "mm-supposed"
                return Box(states[known.true], click if countable else (), look=look)
        return Box("open", click)

    def _symbol_box(self, symbol: str) -> Box:
        hot = at_least(self.rules, symbol, 1)
        return self._box(hot, ("cold", "hot"), self.named("symbol"), symbol)

    def _cell_box(self, symbol: str, place: int) -> Box:
        here = cell(self.rules, symbol, place)
        return self._box(here, ("struck", "placed"), self.named("cell"), symbol, place)

    def _line_head(self, symbol: str) -> Html:
        box = self._symbol_box(symbol)
        label = f"{name(symbol, self.rules)}: {state_word(box.state)}"
        return marking.box_button(peg(symbol, self.rules), label, "mm-cell mm-head", box)

    def _row(self, row: int, lit: bool) -> Html:
        guess, feedback = self.proof.clues[row - 1]
        called = _("Row {n}").format(n=row)
        return self.button(
            [
                tag("span", row),
                tag("span", self._pegs(guess), class_="mm-pegs"),
                key_pegs(feedback, self.rules),
            ],
            "row",
            row,
            class_=["mm-button mm-cited-row", lit and "mm-pointed"],
            aria_label=f"{called}: {guess}, {feedback_words(feedback, self.rules)}",
            aria_pressed=row in self.rows,
            data_repeats=True,
        )

    def _pegs(self, guess: str) -> Iterator[Html]:
        """The pegs of a row, marked as on paper with what the lines in force say about them."""
        for place, symbol in enumerate(guess):
            hot = at_least(self.rules, symbol, 1)
            marks = {"hot": hot, "cold": hot.opposite, "placed": cell(self.rules, symbol, place)}
            known = [f"mm-known-{mark}" for mark, fact in marks.items() if self.proof.knows(fact)]
            yield tag("span", peg(symbol, self.rules), class_=known)

    def _orders(self) -> list[str]:
        """Once the symbols are known: the orders that the table allows, if they are few."""
        bits, symbols = self.proof.reader.bits, self.proof.symbols
        if not len(symbols) == self.rules.length <= LONGEST_LISTED:
            return []
        false = bits.opposite(self.proof.reader.known)
        orders = [it for it in Orders(symbols, Clues(self.rules)) if not bits.truth(it) & false]
        return orders if 1 < len(orders) <= MOST_LISTED else []

    def _order(self, order: str) -> Html:
        claim = kinds.not_code(self.rules, order)
        box = Box("open", (self.named("order"), order))
        if claim in self.claims:
            box = box._replace(state="struck", look="mm-drafted")
        elif claim in self.proof.facts:
            box = Box("struck")
        label = str(claim) if box.state == "struck" else order
        return marking.box_button(order_face(order, self.rules, ""), label, "mm-order", box)

    def _draft(self) -> Html:
        claims, rows = in_words(self.claims) or "…", rows_in_words(self.rows)
        if self.rows:
            said = tag(
                "strong", capital(_("{claims}, by {rows}.").format(claims=claims, rows=rows))
            )
        elif self.claims:
            which = _("… by which rows, if any?") if self.proof.lines else _("… by which rows?")
            said = join(tag("strong", capital(claims)), " ", which)
        else:
            said = tag("span", self._how_to_claim(), class_="mm-faint")
        clear = self.button("×", "clear", aria_label=_("Clear this line"), class_="mm-clear")
        choices = [
            self.button(label, "say", number, aria_pressed={*claims} == {*self.claims})
            for number, (label, claims) in enumerate(self._choices())
        ]
        return join(
            tag(
                "div",
                tag("div", said, role="status"),
                bool(self.claims or self.rows) and clear,
                class_="mm-draft",
            ),
            tag("div", bool(choices) and [tag("span", _("Or say:")), choices], class_="mm-choices"),
        )

    def _how_to_claim(self) -> str:
        if self.listing and self._orders():
            return _("Tap orders to strike, then the row that they break.")
        advice = _("Tap a {noun} once for cold, twice for hot.").format(noun=noun(self.rules))
        cells = _("Tap a cell once to strike, twice to place.")
        return f"{advice} {cells}" if self.places else advice

    def snapshot(self) -> State:
        return {"claims": list(map(kinds.stored, self.claims)), "rows": list(self.rows)}

    def restore(self, saved: State) -> None:
        self.fill((kinds.from_stored(it, self.rules) for it in saved["claims"]), saved["rows"])


def _parts(claim: Claim) -> Claims:
    """The taps that a group was made from."""
    return claim.facts if isinstance(claim, Group) and not claim.struck_code else (claim,)


def _bounds(one: Fact, other: Fact) -> bool:
    """Are these a lower and an upper bound that go together, like "min 1" and "max 2"?"""
    lower, upper = (one, other) if one.true else (other, one)
    return lower.true and not upper.true and lower.n < upper.n


def _part(number: str, title: str, content: Html, *, kind: str) -> Html:
    heading = tag("p", tag("span", number, aria_hidden=True), title, class_="mm-composer-step")
    return tag("div", heading, content, class_=kind, role="group", aria_label=title)
