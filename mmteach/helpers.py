"""The four helpers. Read this file first.

    code       one symbol for each place, such as "1746"
    row        a guess and its feedback: "1234" got 1 exact and 1 misplaced
    candidate  a code that fits every row, and so could be the secret

Something is *proved* if it is true of every candidate. The examples use this game:

>>> clues = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)
>>> len(clues.candidates())
20
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import factorial, prod

from mmteach._base.errors import TooLargeError
from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, clues_for, require_candidates, require_clues
from mmteach.game.codes import MAX_CODES, Codes
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback, feedback_for
from mmteach.game.spelling import Spelled, read_code, read_symbols
from mmteach.game.words import feedback_words


def check(code: Spelled, clues: Clues) -> Check:
    """Could this code be the secret? Suppose that it is, and score every row again.

    >>> check("4167", clues).broken_rows
    (1, 3)
    """
    require_clues(clues)
    return Check(read_code(code, clues.rules), clues)


def hot_cold(clues: Clues) -> Tracker:
    """Which symbols are in the secret? A hot one is in every candidate, a cold one in none.

    >>> hot_cold(clues).hot, hot_cold(clues).cold
    ('4', '59')
    """
    candidates = list(require_candidates(clues))
    bounds = []
    for symbol in clues.rules.symbols:
        counts = {code.count(symbol) for code in candidates}
        bounds.append((min(counts), max(counts)))
    return Tracker(clues.rules, tuple(bounds))


def elimination_table(clues: Clues) -> Table:
    """Which symbols can stand in each place? Those that some candidate has there.

    >>> elimination_table(clues).possible
    ('14678', '2478', '3468', '67')
    """
    candidates = list(require_candidates(clues))
    possible = []
    for place in range(clues.rules.length):
        seen = {code[place] for code in candidates}
        possible.append("".join(symbol for symbol in clues.rules.symbols if symbol in seen))
    return Table(clues.rules, tuple(possible))


def permutations(symbols: Spelled, clues: Clues | None = None) -> Orders:
    """In which orders can these symbols stand? With clues, which of the orders fit?

    >>> permutations("1467", clues).fitting
    ('1467', '1746')
    """
    if clues is None:
        clues = clues_for(read_symbols(symbols))
    require_clues(clues)
    symbols = read_code(symbols, clues.rules)
    orders = Orders("".join(sorted(symbols, key=clues.rules.symbols.index)), clues)
    if len(orders) > MAX_CODES:
        message = _("{symbols} has {formula} orders, and at most {limit} can be listed. Use fewer.")
        raise TooLargeError(
            message.format(symbols=symbols, formula=orders.formula, limit=number(MAX_CODES))
        )
    return orders


def orders_of(symbols: str) -> list[str]:
    """Each different symbol goes first once, followed by every order of the rest.

    >>> orders_of("225")
    ['225', '252', '522']
    """
    if len(symbols) == 1:
        return [symbols]
    return [
        first + rest
        for first in dict.fromkeys(symbols)
        for rest in orders_of(symbols.replace(first, "", 1))
    ]


# What the helpers give back. Each shows itself as text or as a picture: see show/helpers.py.


@dataclass(frozen=True, repr=False)
class Check(Shown, display="show.helpers"):
    """A code, tried out as the secret. It is true if every row would get the feedback it did."""

    code: str
    clues: Clues

    @property
    def would(self) -> tuple[Feedback, ...]:
        """The feedback that each row would have got."""
        return tuple(feedback_for(self.code, row.guess) for row in self.clues)

    @property
    def broken_rows(self) -> tuple[int, ...]:
        """The rows, counted from 1, that got some other feedback."""
        pairs = enumerate(zip(self.clues, self.would, strict=True), start=1)
        return tuple(number for number, (row, would) in pairs if would != row.feedback)

    def __bool__(self) -> bool:
        return not self.broken_rows

    @property
    def conclusion(self) -> str:
        if self:
            return _("{code} fits every row, so it could be the secret.").format(code=self.code)
        return ngettext(
            "{code} breaks row {rows}, so it cannot be the secret.",
            "{code} breaks rows {rows}, so it cannot be the secret.",
            len(self.broken_rows),
        ).format(code=self.code, rows=all_of(self.broken_rows))

    @property
    def reason(self) -> str:
        """What goes wrong in the first broken row, if anything does."""
        return self.conclusion if self else self.about(self.broken_rows[0])

    def about(self, number: int) -> str:
        """The feedback that one row would have got, beside the one it did."""
        would, got = self.would[number - 1], self.clues[number - 1].feedback
        if would == got:
            message = _("If {code} were the secret, row {row} would get {would}, just as it did.")
        else:
            message = _("If {code} were the secret, row {row} would get {would}. But it got {got}.")
        return message.format(
            code=self.code,
            row=number,
            would=feedback_words(would, self.clues.rules),
            got=feedback_words(got, self.clues.rules),
        )


@dataclass(frozen=True, repr=False)
class Tracker(Shown, display="show.helpers"):
    """For each symbol of the rules, how often it occurs in the secret: at least and at most."""

    rules: Rules
    bounds: tuple[tuple[int, int], ...]

    @property
    def counts(self) -> dict[str, tuple[int, int]]:
        return dict(zip(self.rules.symbols, self.bounds, strict=True))

    def state(self, symbol: str) -> str:
        """One of "hot", "cold" and "open"."""
        least, most = self.counts[symbol]
        return "hot" if least > 0 else "cold" if most == 0 else "open"

    @property
    def hot(self) -> str:
        """The symbols that must be in the secret, each once."""
        return self._symbols("hot")

    @property
    def cold(self) -> str:
        """The symbols that cannot be in the secret."""
        return self._symbols("cold")

    @property
    def open(self) -> str:
        """The symbols that may or may not be in the secret."""
        return self._symbols("open")

    @property
    def certain(self) -> str:
        """The pegs that the secret must have: each hot symbol, as often as it surely occurs."""
        return "".join(symbol * least for symbol, (least, _most) in self.counts.items())

    def _symbols(self, state: str) -> str:
        return "".join(symbol for symbol in self.rules.symbols if self.state(symbol) == state)


@dataclass(frozen=True, repr=False)
class Table(Shown, display="show.helpers"):
    """For each place, the symbols that can stand there.

    The table looks at one cell at a time, so a code can pass it and still break a row.
    """

    rules: Rules
    possible: tuple[str, ...]

    def state(self, symbol: str, place: int) -> str:
        """One of "struck", "placed" and "open". Places count from 0."""
        if symbol not in self.possible[place]:
            return "struck"
        return "placed" if self.possible[place] == symbol else "open"


@dataclass(frozen=True, repr=False)
class Orders(Shown, display="show.helpers"):
    """The orders of `symbols`, sorted. Iterating gives all, also those that break a row."""

    symbols: str
    clues: Clues

    def __len__(self) -> int:
        """Swapping two equal symbols changes nothing, so divide those swaps out."""
        return factorial(len(self.symbols)) // prod(map(factorial, self._repeats))

    @property
    def formula(self) -> str:
        """How to count the orders: "4! = 24", "4!/3! = 4" or "4!/(2!·2!) = 6"."""
        divisor = "·".join(f"{count}!" for count in self._repeats)
        if len(self._repeats) > 1:
            divisor = f"({divisor})"
        return f"{len(self.symbols)}!{'/' if divisor else ''}{divisor} = {number(len(self))}"

    @cached_property
    def codes(self) -> Codes:
        return Codes.of(self.clues.rules, orders_of(self.symbols))

    @cached_property
    def fitting(self) -> tuple[str, ...]:
        """The orders that fit every row."""
        return tuple(self.clues.fitting(self.codes))

    def broken_rows(self, order: Spelled) -> tuple[int, ...]:
        return check(order, self.clues).broken_rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.codes)

    def __getitem__(self, index: int) -> str:
        return self.codes[index]

    @property
    def _repeats(self) -> list[int]:
        return [count for _symbol, count in Counter(self.symbols).most_common() if count > 1]
