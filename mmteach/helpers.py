"""The four helpers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import factorial, prod

import numpy as np

from mmteach._base.errors import RulesError, TooLargeError
from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, require_candidates, require_clues
from mmteach.game.codes import MAX_CODES, Codes
from mmteach.game.rules import MAX_LENGTH, Rules
from mmteach.game.scoring import Feedback, feedback_for
from mmteach.game.spelling import Spelled, read_code, read_symbols
from mmteach.game.words import feedback_words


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


def check(code: Spelled, clues: Clues) -> Check:
    """Suppose that `code` is the secret, and score every row again."""
    require_clues(clues)
    return Check(read_code(code, clues.rules), clues)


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
        """Grow the orders place by place, each from the pegs that it has not used yet."""
        rules = self.clues.rules
        pegs = np.array([rules.symbols.index(symbol) for symbol in self._counts], np.uint8)
        unused = np.array([list(self._counts.values())], np.uint8)
        orders = np.zeros((1, 0), np.uint8)
        for _place in self.symbols:
            beginnings, chosen = np.nonzero(unused)
            orders = np.column_stack([orders[beginnings], pegs[chosen]])
            unused = unused[beginnings]
            unused[np.arange(len(chosen)), chosen] -= 1
        return Codes(rules, orders)

    @cached_property
    def fitting(self) -> tuple[str, ...]:
        """The orders that fit every row."""
        codes = self.codes
        for guess, feedback in self.clues:
            codes = codes.giving(guess, feedback)
        return tuple(codes)

    def broken_rows(self, order: Spelled) -> tuple[int, ...]:
        return check(order, self.clues).broken_rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.codes)

    def __getitem__(self, index: int) -> str:
        return self.codes[index]

    @property
    def _counts(self) -> Counter[str]:
        return Counter(self.symbols)

    @property
    def _repeats(self) -> list[int]:
        return [count for _symbol, count in self._counts.most_common() if count > 1]


def permutations(symbols: Spelled, clues: Clues | None = None) -> Orders:
    """Every order of `symbols`. With clues, each order is checked against the rows."""
    if clues is None:
        symbols = read_symbols(symbols)
        clues = Clues(_rules_for(symbols))
    else:
        require_clues(clues)
        symbols = read_code(symbols, clues.rules)
    orders = Orders("".join(sorted(symbols, key=clues.rules.symbols.index)), clues)
    if len(orders) > MAX_CODES:
        message = _("{symbols} has {formula} orders, and at most {limit} can be listed. Use fewer.")
        raise TooLargeError(
            message.format(symbols=symbols, formula=orders.formula, limit=number(MAX_CODES))
        )
    return orders


def _rules_for(symbols: str) -> Rules:
    """A game that has just these symbols."""
    if not symbols:
        raise RulesError(_('There is nothing to put in order. Give some symbols, like "2225".'))
    if len(symbols) > MAX_LENGTH:
        message = _("At most {limit} symbols can be put in order, and these are {n}. Use fewer.")
        raise TooLargeError(message.format(limit=MAX_LENGTH, n=len(symbols)))
    return Rules(len(symbols), "".join(sorted(set(symbols))), look="digits")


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


def elimination_table(clues: Clues) -> Table:
    """All that the clues prove about single cells."""
    candidates = require_candidates(clues)
    possible = (
        "".join(symbol for peg, symbol in enumerate(clues.rules.symbols) if peg in column)
        for column in candidates.array.T
    )
    return Table(clues.rules, tuple(possible))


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


def hot_cold(clues: Clues) -> Tracker:
    """All that the clues prove about which symbols the secret has."""
    candidates = require_candidates(clues)
    counts = map(candidates.counts, clues.rules.symbols)
    return Tracker(clues.rules, tuple((int(count.min()), int(count.max())) for count in counts))
