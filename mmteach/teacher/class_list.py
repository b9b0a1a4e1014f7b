"""The names of a class: typed one on each line, or as a spreadsheet or school system saves them."""

import csv
import re
from collections.abc import Sequence
from unicodedata import combining, normalize

from mmteach._base.errors import TooLargeError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.typed import folded, quoted
from mmteach.saving.hand_ins import tidy_name

MAX_NAME = 80
HEADER_WITHIN = 10
"""A title and a few notes may stand above the header, in this many lines."""

_FIRST = "firstname|givenname|forename|first|vorname|rufname"
_LAST = "lastname|familyname|surname|last|nachname|familienname|zuname"
_WHOLE = (
    "(full|pupil|student|vollstaendiger|schueler)?name|pupil|student|(schueler|teilnehmer)(in)?"
)


def read_names(text: str) -> tuple[str, ...]:
    """The names in a list. Under a header, only the columns for names are read.

    >>> read_names("No.;Last name;First name\\n1;Byron;Ada")
    ('Ada Byron',)
    """
    lines = [line for line in text.splitlines() if tidy_name(line)]
    written = _under_header(lines)
    names = map(tidy_name, map(_without_header, lines) if written is None else written)
    found = tuple(name for name in names if name)
    if not found:
        raise UnreadableError(_("The list has no names. Write one name on each line."))
    for name in found:
        if len(name) > MAX_NAME:
            message = _("{name} is longer than {n} characters. Write one name on each line.")
            raise TooLargeError(message.format(name=quoted(name), n=MAX_NAME))
    return found


def _under_header(lines: list[str]) -> list[str] | None:
    for number, line in enumerate(lines[:HEADER_WITHIN]):
        separator = max("\t;,|", key=line.count)
        header = _cells([line], separator)[0]
        if columns := _name_columns(header):
            if separator not in line:  # one column, in which "Byron, Ada" is one name
                return [_without_header(line) for line in lines[number + 1 :]]
            rows = (row for row in _cells(lines[number + 1 :], separator) if row != header)
            return [" ".join(row[c] for c in columns if c < len(row)) for row in rows]
    return None


def _name_columns(header: list[str]) -> list[int]:
    """Beside a column of first names, one headed "Name" holds the last names."""
    words = [re.sub("[^a-z]", "", folded(heading)) for heading in header]

    def column(pattern: str) -> list[int]:
        either = f"({pattern})(s|n|nen)?"
        return [c for c, word in enumerate(words) if re.fullmatch(either, word)][:1]

    first, last, whole = column(_FIRST), column(_LAST), column(_WHOLE)
    return first + (last or whole) if first else whole or last


def _without_header(line: str) -> str:
    """The line as it is, or of a spreadsheet's row the cells that can be names."""
    separator = max("\t;", key=line.count)
    if separator not in line:
        separator = ","
        if not re.search(r'^"|^\d+,|,\S.*,|,$', line.strip()):
            return line
    cells = _cells([line], separator)[0]
    return " ".join(cell for cell in cells if not re.search(r"@|^\W*\d|^\W*$", cell))


def _cells(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return list(
            csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
        )
    except csv.Error:
        raise UnreadableError(_("The list has no names. Write one name on each line.")) from None


def unmatched(listed: Sequence[str], handed_in: Sequence[str]) -> tuple[list[str], list[str]]:
    """The names that are only on the list, and those that are only on hand-ins.

    Order, case and accents do not matter. A shorter name counts if only one pupil can be meant.

    >>> unmatched(["Byron, Ada", "Ben Ito", "Ben Roy"], ["ada", "Ben R.", "Cem"])
    (['Ben Ito'], ['Cem'])
    """
    missing, strangers = list(listed), list(handed_in)
    for name in handed_in:
        if same := [other for other in missing if _words(other) == _words(name)]:
            missing.remove(same[0])
            strangers.remove(name)
    for name in list(strangers):
        near = [other for other in listed if _shortens(name, other) or _shortens(other, name)]
        if len(near) == 1 and near[0] in missing:
            missing.remove(near[0])
            strangers.remove(name)
    return missing, strangers


def _words(name: str) -> list[str]:
    letters = "".join(c for c in normalize("NFD", folded(name)) if not combining(c))
    return sorted(re.findall(r"\w+", letters)) or [name]


def _shortens(short: str, full: str) -> bool:
    """Is each word of `short` a word of `full`, or the initial of one?"""
    words = _words(full)
    return set(_words(short)) <= {*words, *(word[0] for word in words)}
