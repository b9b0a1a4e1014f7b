"""The learner's notes beside a board. The learner writes them; the coach speaks when asked."""

from collections.abc import Callable, Sequence
from typing import Protocol

from mmteach._base.arguments import require_choice
from mmteach._base.i18n import _, ngettext
from mmteach.boards.notes_coach import Coach
from mmteach.boards.notes_sheet import Sheet, orders_to_list
from mmteach.game.clues import Clues
from mmteach.helpers import check
from mmteach.proofs.facts import Fact, cell
from mmteach.proofs.marks import Mark, Marks, Strike
from mmteach.proofs.verdicts import proved_marks
from mmteach.saving.work import State
from mmteach.show.html import Html, join, tag
from mmteach.ui import marking
from mmteach.ui.controls import button, buttons

NOTES = ("tracker", "table", "permutations", "check")
MOST_UNDOS = 200


class Host(Protocol):
    """The board that the notes lie beside."""

    @property
    def clues(self) -> Clues: ...

    @property
    def draft(self) -> str:
        """The row being built, or "" until it is full."""


class Notes:
    """A panel. Its host keeps it as `self.notes`, because its actions are named "notes.…"."""

    assets = (*marking.ASSETS, "boards/notes")

    def __init__(
        self,
        host: Host,
        names: str | Sequence[str] = NOTES,
        *,
        guessing: bool = True,
        on_fill: Callable[[], None] = lambda: None,
    ) -> None:
        names = names if isinstance(names, list | tuple | set) else [str(names)]
        for name in names:
            require_choice("notes", name, NOTES)
        self.host, self.guessing, self._on_fill = host, guessing, on_fill
        self.names = tuple(name for name in NOTES if name in names)
        self.clear()

    def clear(self) -> None:
        """Start a fresh sheet."""
        self._marks = Marks(self.host.clues.rules)
        self._earlier: list[Marks] = []
        self._coach = Coach(self.host.clues)
        self.hints_used = 0
        self.asking = False
        self.naming = 1  # the row that a click on an order names

    @property
    def marks(self) -> Marks:
        self._follow_board()
        return self._marks

    @property
    def coach(self) -> Coach:
        self._follow_board()
        return self._coach

    @property
    def lit_rows(self) -> tuple[int, ...]:
        """The rows that the coach is talking about."""
        return self.coach.rows

    def _follow_board(self) -> None:
        """Marks outlive a new row. What the coach has said about them does not."""
        clues, before = self.host.clues, self._coach.clues
        if clues.rules != before.rules:
            self.clear()
        elif clues != before or clues.rules is not before.rules:
            if clues.rules is not before.rules or clues.rows[: len(before)] != before.rows:
                marks = Marks.from_stored(self._marks.stored(), clues.rules)
                self._marks = marks.without(s for s in marks.struck if s.row > len(clues))
                self._earlier, self.naming = [], 1
            self._coach = Coach(clues)

    # Marking. While "Why?" is switched on, the same clicks ask instead.

    def do_symbol(self, symbol: str) -> None:
        """One click for cold, a second for hot, a third to clear."""
        rules = self.marks.rules
        if self.asking:
            return self.coach.explain_symbol(symbol)
        following = {"open": (0, 0), "cold": (1, rules.most), "hot": (0, rules.most)}
        count = following[self.marks.tracker.state(symbol)]
        return self._write(self.marks.with_count(symbol, *count))

    def do_count(self, symbol: str, bound: str) -> None:
        """Raise the "least" count or lower the "most" count by one, then start over."""
        if self.asking:
            return self.do_symbol(symbol)
        least, most = self.marks.tracker.counts[symbol]
        if bound == "least":
            least = least + 1 if least < most else 0
        else:
            most = most - 1 if most > least else self.marks.rules.most
        return self._write(self.marks.with_count(symbol, least, most))

    def do_cell(self, symbol: str, place: int) -> None:
        """One click strikes, a second places, a third clears."""
        if self.asking:
            return self.coach.explain(cell(self.marks.rules, symbol, place))
        following = {"open": "struck", "struck": "placed", "placed": "open"}
        state = following[self.marks.cell_state(symbol, place)]
        return self._write(self.marks.with_cell(symbol, place, state))

    def do_line(self, symbol: str) -> None:
        """Strike the open cells of a symbol, or clear its cells if none is open."""
        if self.asking:
            return self.do_symbol(symbol)
        marks, places = self.marks, range(self.marks.rules.length)
        still_open = [place for place in places if marks.cell_state(symbol, place) == "open"]
        for place in still_open or places:
            marks = marks.with_cell(symbol, place, "struck" if still_open else "open")
        return self._write(marks)

    def do_name_row(self, row: int) -> None:
        require_choice("row", row, range(1, len(self.host.clues) + 1))
        self.coach.point_at(row)
        self.naming = row

    def do_order(self, order: str) -> None:
        """Strike an order in the name of the chosen row, or take that back."""
        tried = check(order, self.host.clues)
        if self.asking:
            return self.coach.explain_order(tried)
        require_choice("row", self.naming, range(1, len(self.host.clues) + 1))
        is_struck = any(strike.order == tried.code for strike in self.marks.struck)
        return self._write(self.marks.with_order(tried.code, None if is_struck else self.naming))

    def do_undo(self) -> None:
        coach = self.coach
        if self._earlier:
            self._marks = self._earlier.pop()
            coach.notice_marks(self._marks)

    def do_erase(self) -> None:
        self._write(Marks(self.marks.rules))

    def _write(self, marks: Marks) -> None:
        if marks != self.marks:
            self._earlier = [*self._earlier, self._marks][-MOST_UNDOS:]
            self._marks = marks
        self.coach.notice_marks(marks)

    # Help, on request only.

    def do_check(self) -> None:
        self.asking = False
        self.coach.check(self._visible())

    def do_reason(self, position: int) -> None:
        self.coach.open_verdict(position)

    def do_why(self) -> None:
        self.coach.fall_silent()
        self.asking = not self.asking

    def do_hint(self) -> None:
        self.asking = False
        places = self.names not in (("tracker",), ("tracker", "check"))
        self.hints_used += self.coach.give_hint(
            self._visible(), self._has_room, guessing=self.guessing, places=places
        )

    def do_follow(self) -> None:
        """Write down what the hint has found."""
        self._write(self.coach.followed(self.marks, self._has_room))

    def do_fill(self) -> None:
        """Replace the marks by all that the clues prove."""
        self.asking = False
        with self.coach.excusing():
            clues = self.host.clues
            marks = proved_marks(clues)
            marks = marks.without(fact for fact in marks.facts if not self._has_room(fact))
            for order in self._listed(marks):
                marks = marks.with_order(order, min(check(order, clues).broken_rows, default=None))
            self._write(marks)
            self._on_fill()
            self.coach.say(_("This is all that the rows prove. “Undo” brings back your own marks."))

    def _has_room(self, fact: Fact) -> bool:
        return ("tracker" if fact.place is None else "table") in self.names

    def _listed(self, marks: Marks) -> Sequence[str]:
        return orders_to_list(self.host.clues, marks)[1] if "permutations" in self.names else ()

    def _visible(self) -> list[Mark]:
        """Strikes are kept while their list is away, but nobody is asked about them."""
        listed = self._listed(self.marks)
        return [
            mark
            for mark in self.marks
            if (mark.order in listed if isinstance(mark, Strike) else self._has_room(mark))
        ]

    # Drawing and saving.

    def draw(self) -> Html:
        if not self.names:
            return join()
        sheet = Sheet(self.host.clues, self.marks, self.coach)
        names, coaching = self.names, tag("div", self._tools(), self._reply())
        lists = [
            "check" in names and sheet.check(self.host.draft),
            "permutations" in names and sheet.orders(self.naming, "tracker" in names),
        ]
        return tag(
            "div",
            "tracker" in names and sheet.tracker(),
            [tag("div", sheet.table(), coaching, class_="mm-notes-columns"), lists]
            if "table" in names
            else [lists, coaching],
            class_=["mm-notes", self.asking and "mm-asking"],
            role="group",
            aria_label=_("My notes"),
        )

    def _tools(self) -> Html:
        hint = button(self.coach.hint_label, "notes.hint")
        if self.names == ("check",):
            return buttons(hint)
        small = "mm-button mm-quiet"
        return tag(
            "div",
            buttons(
                button(_("Check my notes"), "notes.check", primary=True),
                hint,
                button(_("Why?"), "notes.why", aria_pressed=self.asking),
            ),
            buttons(
                button(_("Undo"), "notes.undo", disabled=not self._earlier, class_=small),
                button(_("Erase all"), "notes.erase", disabled=not self.marks, class_=small),
                button(_("Fill in for me"), "notes.fill", class_=small),
            ),
            class_="mm-notes-tools",
        )

    def _reply(self) -> Html:
        return tag("div", self.coach.draw(self.asking), class_="mm-notes-reply", role="status")

    def summary(self) -> str:
        n = len(self.marks)
        message = ngettext("Notes: {n} mark", "Notes: {n} marks", n)
        return message.format(n=n) if self.names else ""

    def picture(self) -> Html:
        return tag("p", self.summary()) if self.names else join()

    def snapshot(self) -> State:
        return {**self.marks.stored(), "hints": self.hints_used}

    def restore(self, saved: State) -> None:
        clues = self.host.clues
        marks, hints = Marks.from_stored(saved, clues.rules), int(saved["hints"])
        self.clear()
        self._marks = marks.without(strike for strike in marks.struck if strike.row > len(clues))
        self.hints_used = hints
