"""Whole games as people type, paste or save them. Nothing is misread or dropped in silence."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from mmteach._base.arguments import require_choice
from mmteach._base.errors import AmbiguousError, InputError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.typed import folded, plain, quoted, require_size
from mmteach.game.clues import Clues, Row
from mmteach.game.impossible import require_possible
from mmteach.game.looks import MEANING
from mmteach.game.rules import LOCK, Rules, require_rules
from mmteach.game.rules_line import read_rules
from mmteach.game.scoring import Feedback
from mmteach.game.spelling import read_symbols
from mmteach.notation.feedback import Written, is_sentence, meant, read_feedback, wording
from mmteach.notation.lines import Line, one_row_each
from mmteach.notation.locks import has_sentences, offer_a_lock
from mmteach.notation.pairs import PAIRS, USUAL, offer_other_readings, read_pair
from mmteach.notation.rows import GUESS_WORDS, can_read, clean_row, guess_and_rest, read_row
from mmteach.notation.sheets import Sheet, read_header

_TITLE_LINES = 30
_RULES = re.compile(r'\W{0,2}(?:rules|regeln)"?\s*[:=;,\t][\s;,]*(.*)', re.IGNORECASE)
_NUMBERED = re.compile(r"\s*#\d{1,2}\W.*\d")
_SPREADSHEET_ERROR = re.compile(r'"?#(N/A|NV|[A-Z/0]+[!?]|#+)"?[,;\t]')
_NO_CONTENT = re.compile(r"""[\s,;|"':=_*+-]*|```\w*|"?sep=.?"?""")


class Unread(NamedTuple):
    """A line with a guess whose feedback cannot be read. Lines worded alike share a `wording`."""

    line: Line
    guess: str
    wording: str


Ask = Callable[[Unread], Feedback | None]
"""Gives the feedback of such a line, if the user has said what it is."""


@dataclass(frozen=True)
class Reading:
    """The clues in a text, with sentences on how it was read and on the lines left out."""

    clues: Clues
    remarks: tuple[str, ...]
    skipped: tuple[str, ...]
    is_puzzle: bool = False
    """Was it written in the sentences of a lock puzzle?"""

    def warned(self) -> Clues:
        """The clues, for a caller with no place to show the lines that were left out."""
        for sentence in self.skipped:
            warnings.warn(sentence, stacklevel=3)
        return self.clues


class _Entry(NamedTuple):
    line: Line
    guess: str
    written: Written


def read_game(
    text: str, rules: Rules, *, pairs: str | None = None, ask: Ask = lambda _line: None
) -> Reading:
    require_rules(rules)
    if pairs is not None:
        require_choice("pairs", pairs, list(PAIRS))
    if not isinstance(text, str):
        message = _("Give the game as a text, not a {kind}. Clues.load reads a file.")
        raise UnreadableError(message.format(kind=type(text).__name__))
    require_size(len(text))
    lines = [(n, line.strip("\ufeff ")) for n, line in enumerate(text.splitlines(), 1)]
    stated = _stated_rules(lines)
    rules = stated or rules
    lines = [line for line in lines if _has_content(line[1])]
    try:
        entries, remarks, skipped = _entries(lines, rules, ask)
    except InputError:
        if not stated:
            offer_a_lock(lines[:_TITLE_LINES], rules)
        raise
    if not entries and not stated:
        message = _("There is no row here. Write one on each line: 1234: 1 exact, 2 misplaced.")
        raise UnreadableError(message)
    unsure = [entry.written for entry in entries if len(entry.written.readings) > 1]
    bare = any(written.bare for written in unsure)
    if unsure and pairs is None:
        others = [p for p in PAIRS if p != USUAL and any(p in w.readings[1:] for w in unsure)]
        offer_other_readings(partial(_clues, entries, rules), others, bare)
    message = _("Two bare numbers were read as {reading}.")
    for reading in dict.fromkeys(_chosen(written, pairs) for written in unsure):
        message = message if bare else _("The two counts were read as {reading}.")
        remarks.append(message.format(reading=_(PAIRS[reading])))
    is_puzzle = any("sentence" in entry.written.signs for entry in entries)
    return Reading(_clues(entries, rules, pairs), tuple(remarks), tuple(skipped), is_puzzle)


@contextmanager
def _naming(line: Line) -> Iterator[None]:
    """Put the line's number and text before any complaint about it."""
    try:
        yield
    except InputError as error:
        message = _("Line {n}, {text}: {problem}")
        raise type(error)(message.format(n=line[0], text=quoted(line[1]), problem=error)) from None


def _stated_rules(lines: list[Line]) -> Rules | None:
    stated = None
    for line in lines:
        if line[1].startswith("#") or not (found := _RULES.fullmatch(line[1].strip())):
            continue
        with _naming(line):
            text = found[1].rstrip(";,\t ")
            in_a_cell = line[1].startswith('"') or text.startswith('"')
            rules = read_rules(text.strip('"') if in_a_cell else text)
            if stated and rules != stated:
                raise AmbiguousError(_("These rules differ from those above. Give one game only."))
            stated = rules
    return stated


def _has_content(text: str) -> bool:
    text = plain(text).strip()
    is_rules = _RULES.fullmatch(text) and not text.startswith("#")
    return not is_rules and not _NO_CONTENT.fullmatch(text)


def _is_comment(text: str, rules: Rules) -> bool:
    is_marked = plain(text).lstrip(' \t"').startswith("#") and not _SPREADSHEET_ERROR.match(text)
    return is_marked and not ("#" in rules.symbols and can_read(clean_row, text, rules))


def _entries(
    lines: list[Line], rules: Rules, ask: Ask
) -> tuple[list[_Entry], list[str], list[str]]:
    """The rows, the remarks and the sentences on skipped lines."""
    start, sheet = _find_header(lines, rules)
    above, below = (
        (lines[:start], lines[start + 1 :]) if sheet else (one_row_each(lines, rules), [])
    )
    skipped = [
        _("Line {n}, {text}, was skipped, because # starts a comment.").format(
            n=n, text=quoted(text)
        )
        for n, text in above + below
        if _NUMBERED.match(text) and _is_comment(text, rules)
    ]
    above, below = ([x for x in part if not _is_comment(x[1], rules)] for part in (above, below))
    is_puzzle = rules == LOCK or has_sentences(above[:_TITLE_LINES], rules)
    entries: list[_Entry] = []
    remarks: list[str] = []
    for number, text in above:
        if sheet and not can_read(read_row, text, rules):
            message = _("Line {n}, {text}, was skipped as a title.")
            skipped.append(message.format(n=number, text=quoted(text.rstrip(",;\t"))))
        elif is_puzzle and _is_talk(text, rules):
            message = _("Line {n}, {text}, was skipped, because it does not start with a guess.")
            skipped.append(message.format(n=number, text=quoted(text)))
        else:
            entries.append(_entry((number, text.strip()), _free_row, rules, ask))
    if sheet and below:
        below = [line for line in sheet.records(below) if not sheet.is_empty(line[1])]
        with _naming(lines[start]):
            sheet = sheet.with_guess_columns(below, rules)
        entries += [_entry(line, sheet.read, rules, ask) for line in below]
        with _naming(lines[start]):
            remarks += sheet.remarks(below)
    game = {entry.written for entry in entries}
    return [_in_game(entry, game, rules, ask) for entry in entries], remarks, skipped


def _entry(
    line: Line, read: Callable[[str, Rules], tuple[str, Written]], rules: Rules, ask: Ask
) -> _Entry:
    """The row on a line. If only its feedback is refused, the user may have said what it is."""
    with _naming(line):
        try:
            return _Entry(line, *read(line[1], rules))
        except InputError:
            guess, rest = guess_and_rest(line[1], rules)
            feedback = ask(Unread(line, guess, wording(rest))) if rest else None
            if feedback is None:
                raise
            return _Entry(line, guess, Written(*feedback))


def _in_game(entry: _Entry, game: set[Written], rules: Rules, ask: Ask) -> _Entry:
    return _entry(entry.line, lambda *_line: (entry.guess, meant(entry.written, game)), rules, ask)


def _is_talk(text: str, rules: Rules) -> bool:
    """Is this a title or a message around a puzzle, rather than a row with a mistake in it?"""
    if can_read(read_row, text, rules) or guess_and_rest(text, rules)[0]:
        return False
    ends_like_a_row = any(is_sentence(end, rules) for end in _endings(text))
    is_numbers = re.match(r"\W*\d\W*\d+(?!\d*\s?%)|\S*,\S*,", text) or _ends_in_counts(text, rules)
    return not ends_like_a_row and not is_numbers


def _free_row(text: str, rules: Rules) -> tuple[str, Written]:
    try:
        return read_row(text, rules)
    except InputError:
        if re.match(rf"(?i)\W*({GUESS_WORDS})\W*[,;\t][^\d]*$", text):
            message = _("A header needs columns for both counts, like this: guess, black, white.")
            raise UnreadableError(message) from None
        word = re.match(r"\W*([^\W\d]+)", text)
        if (
            word
            and not can_read(read_symbols, word[1][:40], rules)
            and not _ends_in_feedback(text, rules)
        ):
            message = _(
                "This is neither a row nor a header like this: guess, black, white. "
                "If it is a title or a note, start it with #."
            )
            raise UnreadableError(message) from None
        raise


def _endings(text: str) -> list[str]:
    """The last words of a line: the last one, the last two, and so on."""
    end = " " + text[-120:]
    return [end[gap.end() :] for gap in re.finditer(r"[\s,;:]+", end)]


def _ends_in_feedback(text: str, rules: Rules) -> bool:
    return any(can_read(read_feedback, end, rules) for end in _endings(text)[1:])


def _ends_in_counts(text: str, rules: Rules) -> bool:
    counts = (end for end in _endings(text) if re.search(r"\d", end) and end != "0")
    return any(can_read(read_feedback, end, rules) for end in counts)


def _could_be_header(text: str, rules: Rules) -> bool:
    """Rows name colours too, but a header names only those of the key pegs, and no counts."""
    colours = [word for word in re.findall(r"\w+", folded(text)) if word in MEANING]
    numbers = [int(number) for number in re.findall("[0-9]{1,3}", text)]
    numbers_places = len(numbers) > 2 and numbers == list(
        range(numbers[0], numbers[0] + len(numbers))
    )
    return len(colours) < 3 and (numbers_places or not _ends_in_counts(text, rules))


def _find_header(lines: list[Line], rules: Rules) -> tuple[int, Sheet | None]:
    """The header and its position, or -1 and None. Of two, the upper one is a title."""
    found: tuple[int, Sheet | None] = (-1, None)
    below_rows = False
    for index, (_number, text) in enumerate(lines[:_TITLE_LINES]):
        sheet = read_header(re.sub(r"^# +(?=[^\W\d].*[,;\t])", "", text))
        sheet = sheet if sheet and _could_be_header(text, rules) else None
        is_row = bool(can_read(read_row, text, rules))
        if sheet and is_row:
            # "1,2,3,4,black,white" is a header only if counts stand below the last two words.
            cells = [cell for line in lines[index + 1 :][:1] for cell in sheet.cells(line[1])]
            is_row = not all("".join(cells[c : c + 1]).isdigit() for c in sheet.feedback)
        if sheet and below_rows:
            # Here it is more likely a row with a mistake, unless a line fills its columns.
            widths = {len(sheet.cells(line[1])) for line in lines[index + 1 :][:_TITLE_LINES]}
            is_row |= len(sheet.headings) not in widths
        below_rows |= is_row
        if sheet and not is_row:
            found = index, sheet
        elif found[1] and re.search(r"\d", text):
            break
    return found


def _chosen(written: Written, pairs: str | None) -> str:
    """The reading that the caller chose, if it can apply to these counts. Else their likeliest."""
    applies = pairs != USUAL and (written.bare or pairs in written.readings)
    return pairs if pairs and applies else written.readings[0]


def _clues(entries: list[_Entry], rules: Rules, pairs: str | None) -> Clues:
    rows = []
    for line, guess, written in entries:
        with _naming(line):
            feedback = read_pair(written.first, written.second, _chosen(written, pairs))
            rows.append(Row(guess, require_possible(guess, *feedback, rules)))
    return Clues(rules, tuple(rows))
