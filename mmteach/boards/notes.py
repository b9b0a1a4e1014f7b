"""The learner's notes beside a board. The learner writes them; the coach speaks when asked."""

from collections.abc import Callable, Sequence

from mmteach._base.arguments import require_choice
from mmteach._base.i18n import _
from mmteach.boards.notes_coach import Coach
from mmteach.boards.notes_sheet import Sheet, orders_to_list
from mmteach.game.clues import Clues
from mmteach.helpers import check
from mmteach.proofs.facts import cell
from mmteach.proofs.marks import Mark, Marks, Strike
from mmteach.proofs.verdicts import proved_marks
from mmteach.saving.work import State
from mmteach.show.html import Html, join, tag
from mmteach.ui import marking
from mmteach.ui.controls import buttons

NOTES = ("tracker", "table", "permutations", "check")
NoteNames = bool | str | Sequence[str]
"""Some of NOTES. True stands for all of them, False for none."""
MOST_UNDOS = 200


class Notes(Coach):
    """A fresh sheet for these rows. With `guessing`, a hint may be about the next guess."""

    assets = (*marking.ASSETS, "boards/notes")

    def __init__(
        self,
        clues: Clues,
        names: NoteNames = True,
        *,
        guessing: bool = True,
        on_fill: Callable[[], None] = lambda: None,
    ) -> None:
        if isinstance(names, bool):
            names = NOTES if names else ()
        names = names if isinstance(names, list | tuple | set) else [str(names)]
        for name in names:
            require_choice("notes", name, NOTES)
        self.names = tuple(name for name in NOTES if name in names)
        self.marks, self.guessing, self._on_fill = Marks(clues.rules), guessing, on_fill
        self._earlier: list[Marks] = []
        self.chosen_row = 1  # a click on an order says that it breaks this row
        self.follow(clues)

    def do_symbol(self, symbol: str) -> None:
        """One click for cold, a second for hot, a third to clear."""
        rules = self.marks.rules
        if self.asking:
            return self.explain_symbol(symbol)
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
            return self.explain(cell(self.marks.rules, symbol, place))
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
        require_choice("row", row, range(1, len(self.clues) + 1))
        self.chosen_row, self.lit_rows = row, (row,)

    def do_order(self, order: str) -> None:
        """Strike an order in the name of the chosen row, or take that back."""
        tried = check(order, self.clues)
        if self.asking:
            return self.say(tried.reason, rows=tried.broken_rows[:1], about=[Strike(tried.code, 0)])
        require_choice("row", self.chosen_row, range(1, len(self.clues) + 1))
        row = None if tried.code in dict(self.marks.struck) else self.chosen_row
        return self._write(self.marks.with_order(tried.code, row))

    def do_undo(self) -> None:
        if self._earlier:
            self.marks = self._earlier.pop()
            self.marks_changed()

    def do_erase(self) -> None:
        self._write(Marks(self.marks.rules))

    def _write(self, marks: Marks) -> None:
        if marks != self.marks:
            self._earlier = [*self._earlier, self.marks][-MOST_UNDOS:]
            self.marks = marks
        self.marks_changed()

    def do_follow(self) -> None:
        """Write down what the hint has found."""
        self._write(self.followed())

    def do_fill(self) -> None:
        """Replace the marks by all that the clues prove."""
        self.asking = False
        with self.explaining_failure():
            marks = proved_marks(self.clues)
            marks = marks.without(fact for fact in marks.facts if not self.has_room(fact))
            for order in self._listed(marks):
                broken = check(order, self.clues).broken_rows
                marks = marks.with_order(order, min(broken, default=None))
            self._write(marks)
            self._on_fill()
            self.say(_("This is all that the rows prove. “Undo” brings back your own marks."))

    def _listed(self, marks: Marks) -> Sequence[str]:
        return orders_to_list(self.clues, marks)[1] if "permutations" in self.names else ()

    def visible_marks(self) -> list[Mark]:
        """Strikes are kept while their list is away, but nobody is asked about them."""
        listed = self._listed(self.marks)
        return [
            mark
            for mark in self.marks
            if (mark.order in listed if isinstance(mark, Strike) else self.has_room(mark))
        ]

    def draw(self, draft: str = "") -> Html:
        """`draft` is the row being built, for the consistency check."""
        if not self.names:
            return join()
        sheet = Sheet(self)
        names, coaching = self.names, tag("div", self._tools(), self._reply())
        lists = [
            "check" in names and sheet.check(draft),
            "permutations" in names and sheet.orders(self.chosen_row, "tracker" in names),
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
        hint = self.draw_hint_button(self.more_help)
        if self.names == ("check",):
            return buttons(hint)
        small = "mm-button mm-quiet"
        return tag(
            "div",
            buttons(
                self.button(_("Check my notes"), "check", primary=True),
                hint,
                self.button(_("Why?"), "why", aria_pressed=self.asking),
            ),
            buttons(
                self.button(_("Undo"), "undo", disabled=not self._earlier, class_=small),
                self.button(_("Erase all"), "erase", disabled=not self.marks, class_=small),
                self.button(_("Fill in for me"), "fill", class_=small),
            ),
            class_="mm-notes-tools",
        )

    def _reply(self) -> Html:
        prompt = _(
            "Click anything in your notes to ask about it. Click “Why?” again to go on marking."
        )
        return self.draw_reply(self.asking and tag("p", prompt, class_="mm-notes-advice"))

    def snapshot(self) -> State:
        return {**self.marks.stored(), "hints": self.hints_used}

    def restore(self, saved: State) -> None:
        marks = Marks.from_stored(saved, self.clues.rules)
        self.marks = marks.without(s for s in marks.struck if s.row > len(self.clues))
        self.hints_used = int(saved["hints"])
