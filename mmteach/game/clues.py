"""The rules of a game and its rows so far. Everything else is worked out from these."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any, NamedTuple

from mmteach._base.errors import ContradictionError, RulesError, TooLargeError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach._base.typed import read_file
from mmteach.game.codes import Codes, all_codes
from mmteach.game.impossible import require_possible
from mmteach.game.rules import CLASSIC, MAX_LENGTH, Rules, require_rules
from mmteach.game.rules_line import write_rules
from mmteach.game.scoring import Feedback, feedback_for
from mmteach.game.spelling import Spelled, read_code, read_guess


class Row(NamedTuple):
    guess: str
    feedback: Feedback


@dataclass(frozen=True, repr=False)
class Clues(Shown, display="show.game"):
    """The rules and the rows so far. Adding a row gives new clues and leaves the old alone.

    >>> mm.Clues().add("1122", 0, 0).add("3344", 0, 0).add("5556", 1, 2).candidates()[0]
    '5665'
    """

    rules: Rules = CLASSIC
    rows: tuple[Row, ...] = ()

    def __post_init__(self) -> None:
        require_rules(self.rules)
        if isinstance(self.rows, str) or not isinstance(self.rows, Iterable):
            raise _not_a_row()
        object.__setattr__(self, "rows", tuple(_checked(row, self.rules) for row in self.rows))

    @staticmethod
    def parse(text: str, rules: Rules = CLASSIC, *, pairs: str | None = None) -> "Clues":
        """A game as someone typed or pasted it. A `rules:` line in the text outranks `rules`.

        Two bare numbers are exact, then misplaced. If that cannot be right and another reading
        fits, an `AmbiguousError` offers it, and `pairs` chooses: "exact-misplaced",
        "misplaced-exact", "exact-total", "total-exact" or "total-misplaced". A line that is
        skipped gets a warning.
        """
        from mmteach.notation.games import read_game  # which is built on this module

        return read_game(text, rules, pairs=pairs).warned()

    @staticmethod
    def load(
        path: str | PathLike[str], rules: Rules = CLASSIC, *, pairs: str | None = None
    ) -> "Clues":
        """The game in a text or CSV file, read as `parse` reads it."""
        from mmteach.notation.games import read_game

        return read_game(read_file(path), rules, pairs=pairs).warned()

    def add(
        self, guess: Spelled, exact: int | tuple[int, int], misplaced: int | None = None
    ) -> "Clues":
        """These clues and one more row. Feedback that no code could give is refused.

        The feedback is two numbers, or one pair such as `score` gives.
        """
        feedback = exact if misplaced is None else (exact, misplaced)
        return Clues(self.rules, (*self.rows, _checked((guess, feedback), self.rules)))

    def play(self, guess: Spelled, secret: Spelled) -> "Clues":
        """These clues and the row that `guess` gets from `secret`."""
        guess = read_guess(guess, self.rules)
        row = Row(guess, feedback_for(read_code(secret, self.rules), guess))
        return Clues(self.rules, (*self.rows, row))

    def only(self, numbers: Iterable[int]) -> "Clues":
        """The clues with just these rows, which are numbered from 1."""
        return Clues(self.rules, tuple(self.rows[number - 1] for number in numbers))

    def candidates(self) -> Codes:
        """The codes that fit every row, sorted."""
        return self.fitting(all_codes(self.rules))

    def fitting(self, codes: Codes) -> Codes:
        """Those of `codes` that fit every row."""
        for guess, feedback in self.rows:
            codes = codes.giving(guess, feedback)
        return codes

    @property
    def won(self) -> bool:
        return any(row.feedback.exact == self.rules.length for row in self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __getitem__(self, index: int) -> Row:
        if isinstance(index, int) and not -len(self) <= index < len(self):
            message = _("There is no clues[{index}]: row 1 is clues[0], and len(clues) is {n}.")
            raise IndexError(message.format(index=index, n=len(self)))
        return self.rows[index]

    def __str__(self) -> str:
        """The clean form, the same in every language. `Clues.parse` reads it back."""
        rows = (f"{guess}: {exact} exact, {other} misplaced" for guess, (exact, other) in self)
        return "\n".join([f"rules: {write_rules(self.rules)}", *rows])

    def __repr__(self) -> str:
        rows = (f".add({guess!r}, {exact}, {misplaced})" for guess, (exact, misplaced) in self)
        return f"Clues({self.rules!r}){''.join(rows)}"


def _checked(row: Any, rules: Rules) -> Row:
    """A row from (guess, feedback) or (guess, exact, misplaced). A `Row` needs no new check."""
    if isinstance(row, Row) and read_guess(row.guess, rules) == row.guess:
        return row
    match row:
        case (guess, (exact, misplaced)) | (guess, exact, misplaced):
            guess = read_guess(guess, rules)
            return Row(guess, require_possible(guess, exact, misplaced, rules))
    raise _not_a_row()


def _not_a_row() -> UnreadableError:
    return UnreadableError(
        _(
            'A row is a guess and two numbers, as in clues.add("1234", 1, 2). '
            "To read rows from a text, use mm.Clues.parse."
        )
    )


def require_clues(clues: object) -> None:
    if not isinstance(clues, Clues):
        message = _("This needs clues, such as mm.Clues(mm.CLASSIC), but it got a {kind}.")
        if isinstance(clues, str):
            message += " " + _("Are the arguments in the right order?")
        raise RulesError(message.format(kind=type(clues).__name__))


def starting_clues(rules: Rules | None, clues: Clues | None) -> Clues:
    """The rows that a widget starts from. Either argument may bring the rules."""
    if isinstance(rules, Clues):
        raise RulesError(_("These are clues, not rules. Give them as clues=…."))
    if rules is not None:
        require_rules(rules)
    if clues is None:
        return Clues(rules or CLASSIC)
    require_clues(clues)
    if rules not in (None, clues.rules):
        raise RulesError(_("These clues have other rules. Give the clues alone, as clues=…."))
    return Clues(rules or clues.rules, clues.rows)


def clues_for(symbols: str) -> Clues:
    """A game without rows in which these symbols are a code."""
    if not symbols:
        raise RulesError(_('There is nothing to put in order. Give some symbols, like "2225".'))
    if len(symbols) > MAX_LENGTH:
        message = _("At most {limit} symbols can be put in order, and these are {n}. Use fewer.")
        raise TooLargeError(message.format(limit=MAX_LENGTH, n=len(symbols)))
    return Clues(Rules(len(symbols), "".join(sorted(set(symbols))), look="digits"))


def require_candidates(clues: Clues) -> Codes:
    """The candidates, for helpers that can say nothing without one."""
    require_clues(clues)
    candidates = clues.candidates()
    if not candidates:
        raise no_code_fits()
    return candidates


def no_code_fits() -> ContradictionError:
    return ContradictionError(
        _(
            "No code fits all of these rows, so some feedback must be wrong. "
            "mm.suspects(clues) shows which."
        )
    )
