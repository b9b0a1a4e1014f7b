"""Games in columns under a header, as spreadsheets save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mmteach._base.errors import AmbiguousError, InputError, UnreadableError
from mmteach._base.i18n import _, all_of
from mmteach._base.typed import folded, plain, quoted
from mmteach.game.rules import Rules
from mmteach.game.spelling import is_one_peg, read_guess
from mmteach.notation.feedback import FEEDBACK_WORDS, Written, kind_of_column, read_feedback
from mmteach.notation.lines import Line
from mmteach.notation.rows import GUESS_WORDS, NUMBER_WORDS, read_row

_DELIMITERS = "\t;,| "
_LONGEST = 5000
_LETTERS = (("b", "w"), ("s", "w"), ("b", "c"), ("b", "k"), ("a", "b"), ("●", "○"))


@dataclass(frozen=True)
class Columns:
    """What a header says: which columns hold the guess, and which the feedback."""

    delimiter: str
    headings: tuple[str, ...]
    feedback: dict[int, str]
    """The kind of each feedback column: one of the counts, or "feedback" for both in one."""
    guess: tuple[int, ...] = ()

    @property
    def unused(self) -> list[str]:
        """The headings of the columns that play no part."""
        return [
            heading
            for column, heading in enumerate(self.headings)
            if column not in (*self.guess, *self.feedback) and heading and not _numbering(heading)
        ]

    def cells(self, line: str) -> list[str]:
        return _cells(line, self.delimiter)

    def records(self, lines: list[Line]) -> Iterator[Line]:
        """The lines, joined where a cell in quotation marks holds a line break."""
        opens = re.compile(rf'(^|{re.escape(self.delimiter)})"')
        waiting = iter(lines)
        for number, text in waiting:
            while text.count('"') % 2 and opens.search(text):
                following = next(waiting, None)
                if following is None or len(text) > _LONGEST:
                    message = _("Line {n} opens a quotation mark that is never closed. Close it.")
                    raise UnreadableError(message.format(n=number))
                text += " " + following[1]
            yield number, text

    def with_guess_columns(self, lines: list[Line], rules: Rules) -> "Columns":
        """This sheet with its guess columns, found by their headings or by what is in them."""
        if len(set(self.feedback.values())) < len(self.feedback):
            names = all_of(quoted(self.headings[column]) for column in self.feedback)
            message = _("The columns {names} count the same pegs twice. Keep one of each kind.")
            raise AmbiguousError(message.format(names=names))
        table = [self.cells(text) for _number, text in lines[:200]]
        free = [column for column in range(len(self.headings)) if column not in self.feedback]
        named = [column for column in free if _is(GUESS_WORDS, self.headings[column])]
        widths = {column: _usual_width(table, column, rules) for column in free}
        whole = [column for column in free if widths[column] == "code"]
        pegs = [c for c in free if widths[c] == "peg" and not _numbering(self.headings[c])]
        choices = (
            [(column,) for column in named if column in whole]
            or self._runs(pegs, table, rules)
            or [(column,) for column in named or whole or (free if len(free) == 1 else [])]
        )
        if len(choices) != 1:
            message = _(
                "It is not clear which columns hold the guess. "
                'Head one column "guess", or give each of the {n} pegs a column, side by side.'
            )
            raise AmbiguousError(message.format(n=rules.length))
        return replace(self, guess=choices[0])

    def _runs(self, pegs: list[int], table: list[list[str]], rules: Rules) -> list[tuple[int, ...]]:
        """Peg columns side by side. Headings like "peg 1", "peg 2" show which belong together."""
        stems = {column: re.sub(r"[\d\W_]", "", folded(self.headings[column])) for column in pegs}
        for stem, size in Counter(stems.values()).most_common(1):
            if size > 1 and (size >= rules.length or stem):
                run = (column for column in pegs if stems[column] == stem)
                return [tuple(sorted(run, key=lambda column: _number_in(self.headings[column])))]
        runs = [tuple(range(column, column + rules.length)) for column in pegs]
        runs = [run for run in runs if set(run) <= set(pegs)]
        return runs[1:] if len(runs) > 1 and _counts_up(table, runs[0][0]) else runs

    def remarks(self, lines: list[Line]) -> Iterator[str]:
        """What the reader should know of how these rows were read."""
        if self.unused:
            names = all_of(map(quoted, self.unused))
            yield _("These columns were not needed: {names}.").format(names=names)
        table = [self.cells(text) for _number, text in lines]
        for column in self.feedback:
            heading = quoted(self.headings[column])
            empty = sum(cells[column : column + 1] == [""] for cells in table)
            if empty and empty == len(table):
                message = _("The column {heading} is empty. Fill it in, with 0 for no pegs.")
                raise AmbiguousError(message.format(heading=heading))
            if empty:
                yield _("An empty cell under {heading} was read as 0.").format(heading=heading)

    def is_empty(self, line: str) -> bool:
        """Is there nothing but, perhaps, a row's number? A repeated header is nothing too."""
        cells = self.cells(line)
        filled = [column for column, cell in enumerate(cells) if cell]
        numbers = [c for c in filled if c < len(self.headings) and _numbering(self.headings[c])]
        only_number = len(cells) > 1 and filled == numbers and len("".join(cells)) < 3
        return only_number or tuple(cells) == self.headings

    def read(self, line: str, rules: Rules) -> tuple[str, Written]:
        cells = self.cells(line)
        try:
            return self._by_columns(cells, rules)
        except InputError as refusal:
            if (
                len(cells) > 1
                and (self.unused or len(cells) == len(self.headings))
                and (self.delimiter != " ")
            ):
                raise
            try:
                guess, written = read_row(line, rules)
            except InputError:
                if len(cells) == 1 or self.delimiter == " ":
                    raise
                raise refusal from None
        if written.bare and len(self.feedback) == 2:
            written = self._counted([str(written.first), str(written.second)], rules)
        return guess, written

    def _by_columns(self, cells: list[str], rules: Rules) -> tuple[str, Written]:
        last = len(self.headings) - 1
        if self.feedback.get(last) == "feedback":
            cells = [*cells[:last], self.delimiter.join(cells[last:])]
        spare = [cell for cell in cells[last + 1 :] if cell]
        if len(cells) <= max(*self.guess, *self.feedback) or any(map(str.isdigit, spare)):
            message = _("This line has {n} cells, but the header has {m}. Fill in one for each.")
            raise UnreadableError(message.format(n=len(cells), m=len(self.headings)))
        pegs = [cells[column] for column in self.guess]
        guess = read_guess(list(map(_whole, pegs)) if len(pegs) > 1 else pegs[0], rules)
        answers = [cells[column] for column in self.feedback]
        if len(answers) == 1 or not any(answers):
            return guess, read_feedback(answers[0], rules)
        return guess, self._counted(answers, rules)

    def _counted(self, cells: list[str], rules: Rules) -> Written:
        words = []
        for cell, (column, kind) in zip(cells, self.feedback.items(), strict=True):
            count = "0" if cell in ("", "-") else _whole(cell)
            number, _space, word = count.partition(" ")
            count = number if kind_of_column(word) == kind else count
            if not re.fullmatch("[0-9]{1,2}", count):
                message = _("Under {heading} there must be a whole number, not {text}.")
                heading = quoted(self.headings[column])
                raise UnreadableError(message.format(heading=heading, text=quoted(cell)))
            words.append(f"{count} {kind}")
        return read_feedback(", ".join(words), rules)


def read_header(line: str) -> Columns | None:
    """The sheet that this line heads, if it names the feedback and has room for a guess."""
    for delimiter in _DELIMITERS if len(line) <= _LONGEST else ():
        headings = _cells(line, delimiter)
        feedback = _feedback_columns(headings)
        has_guess = any(_is(f"{GUESS_WORDS}|{NUMBER_WORDS}", heading) for heading in headings)
        in_columns = delimiter != " " and len(headings) > max(2, len(feedback))
        is_prose = delimiter == " " and re.search(r"[,;:\d]", line)
        if feedback and (has_guess or in_columns) and not is_prose:
            return Columns(delimiter, tuple(headings), feedback)
    return None


def _feedback_columns(headings: list[str]) -> dict[int, str]:
    kinds = {column: kind for column, text in enumerate(headings) if (kind := kind_of_column(text))}
    names = {folded(text): column for column, text in enumerate(headings)}
    if {"treffer", "volltreffer"} <= set(names):  # alone, "Treffer" is exact
        kinds[names["treffer"]] = "correct"
    if {"exact", "misplaced"} <= set(kinds.values()):
        kinds = {column: kind for column, kind in kinds.items() if kind in ("exact", "misplaced")}
    if len(kinds) > 1:
        return kinds
    both = [column for column, text in enumerate(headings) if _is(FEEDBACK_WORDS, text)]
    if both:
        return dict.fromkeys(both, "feedback")
    letters = {text.lower(): column for column, text in enumerate(headings) if len(text) == 1}
    for exact, misplaced in _LETTERS:
        if {exact, misplaced} <= set(letters) and (misplaced == "w" or len(letters) <= 3):
            return dict(sorted({letters[exact]: "exact", letters[misplaced]: "misplaced"}.items()))
    return {}


def _cells(line: str, delimiter: str) -> list[str]:
    if len(line) > _LONGEST:
        return [line]
    if delimiter == " ":
        cells = line.split()
    else:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [re.sub(r"""^="(.*)"$|^'(?=\d)""", r"\1", plain(cell).strip()) for cell in cells]


def _whole(cell: str) -> str:
    """A number without the decimals that a spreadsheet adds: 2 for 2.0 or 2,00."""
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", cell)


def _is(words: str, heading: str) -> bool:
    return bool(re.fullmatch(rf"\W*((my|your|mein|dein)\W)?({words})\W*", folded(heading)))


def _number_in(heading: str) -> int:
    return int(re.sub("[^0-9]", "", heading)[:9] or 0)


def _numbering(heading: str) -> bool:
    return heading in ("#", "n") or _is(NUMBER_WORDS + "|id|index", heading)


def _usual_width(table: list[list[str]], column: int, rules: Rules) -> str:
    """Do most cells of a column hold one "peg", a whole "code", or something "other"?"""
    widths = Counter(
        _width(cells[column], rules) for cells in table if column < len(cells) and cells[column]
    )
    return max(("code", "peg", "other"), key=lambda width: widths[width]) if widths else "other"


def _width(cell: str, rules: Rules) -> str:
    try:
        read_guess(cell, rules)
    except InputError:
        return "peg" if is_one_peg(_whole(cell), rules) else "other"
    return "code"


def _counts_up(table: list[list[str]], column: int) -> bool:
    cells = [row[column] for row in table if column < len(row) and row[column]]
    return any(cells == [str(first + n) for n in range(len(cells))] for first in (0, 1))
