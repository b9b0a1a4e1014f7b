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
from mmteach.game.rules import LOCK, Rules, require_rules
from mmteach.game.rules_line import read_rules
from mmteach.game.scoring import Feedback
from mmteach.game.spelling import read_symbols
from mmteach.notation.feedback import Written, meant, read_feedback, without_divider
from mmteach.notation.headers import TITLE_LINES, find_header
from mmteach.notation.lines import Line, endings, is_talk, one_row_each
from mmteach.notation.locks import has_sentences, offer_a_lock
from mmteach.notation.pairs import PAIRS, USUAL, offer_other_readings, read_pair
from mmteach.notation.rows import GUESS_WORDS, can_read, clean_row, guess_and_rest, read_row

_RULES = re.compile(r'\W{0,2}(?:rules|regeln)"?\s*[:=;,\t][\s;,]*(.*)', re.IGNORECASE)
_NUMBERED = re.compile(r"\s*#\d{1,2}\W.*\d")
_SPREADSHEET_ERROR = re.compile(r'"?#(N/A|NV|[A-Z/0]+[!?]|#+)"?[,;\t]')
_TERMINAL_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_NO_CONTENT = re.compile(r"""[\s,;|"':=_*+-]*|```\w*|"?sep=.?"?""")


class UnreadLine(NamedTuple):
    """A line with a guess whose feedback cannot be read."""

    line: Line
    guess: str
    feedback: str

    @property
    def wording(self) -> str:
        """The same for feedbacks that are worded alike, whatever their case and punctuation."""
        return " ".join(re.sub(r"(?<=[^\W\d])[,.!]+", " ", folded(self.feedback)).split())


Ask = Callable[[UnreadLine], Feedback | None]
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
    text = _TERMINAL_COLOURS.sub("", text)
    lines = [(n, line.strip("\ufeff ")) for n, line in enumerate(text.splitlines(), 1)]
    try:
        stated = _stated_rules(lines)
        lines = [line for line in lines if not _rules_in(line[1])]
    except UnreadableError:  # A lock puzzle may explain its "Rules:" in words, like other talk.
        if not has_sentences(one_row_each(lines[:TITLE_LINES], LOCK), LOCK):
            raise
        stated = None
    rules = stated or rules
    lines = [line for line in lines if not _NO_CONTENT.fullmatch(plain(line[1]).strip())]
    try:
        entries, remarks, skipped = _entries(lines, rules, ask)
    except InputError:
        if not stated:
            offer_a_lock(lines[:TITLE_LINES], rules)
        raise
    if not entries and not stated:
        message = _("There is no row here. Write one on each line: 1234: 1 exact, 2 misplaced.")
        raise UnreadableError(" ".join([*skipped[:3], message]))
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
        if not (found := _rules_in(line[1])):
            continue
        with _naming(line):
            text = found[1].rstrip(";,\t ")
            in_a_cell = line[1].startswith('"') or text.startswith('"')
            rules = read_rules(text.strip('"') if in_a_cell else text)
            if stated and rules != stated:
                raise AmbiguousError(_("These rules differ from those above. Give one game only."))
            stated = rules
    return stated


def _rules_in(text: str) -> re.Match[str] | None:
    return None if text.startswith("#") else _RULES.fullmatch(text.strip())


def _is_comment(text: str, rules: Rules) -> bool:
    is_marked = plain(text).lstrip(' \t"').startswith("#") and not _SPREADSHEET_ERROR.match(text)
    return is_marked and not ("#" in rules.symbols and can_read(clean_row, text, rules))


def _entries(
    lines: list[Line], rules: Rules, ask: Ask
) -> tuple[list[_Entry], list[str], list[str]]:
    """The rows, the remarks and the sentences on skipped lines."""
    free = one_row_each(lines, rules)
    in_sentences = has_sentences(free[:TITLE_LINES], rules)
    start, sheet = find_header(lines, rules, in_sentences)
    above, below = (lines[:start], lines[start + 1 :]) if sheet else (free, [])
    skipped = [
        _("Line {n}, {text}, was skipped, because # starts a comment.").format(
            n=n, text=quoted(text)
        )
        for n, text in above + below
        if _NUMBERED.match(text) and _is_comment(text, rules)
    ]
    above, below = ([x for x in part if not _is_comment(x[1], rules)] for part in (above, below))
    entries: list[_Entry] = []
    remarks: list[str] = []
    for number, text in above:
        if sheet and not can_read(read_row, text, rules):
            message = _("Line {n}, {text}, was skipped as a title.")
            skipped.append(message.format(n=number, text=quoted(text.rstrip(",;\t"))))
        elif (in_sentences or rules == LOCK) and is_talk(text, rules):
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
            feedback = ask(UnreadLine(line, guess, without_divider(rest))) if rest else None
            if feedback is None:
                raise
            return _Entry(line, guess, Written(*feedback))


def _in_game(entry: _Entry, game: set[Written], rules: Rules, ask: Ask) -> _Entry:
    return _entry(entry.line, lambda *_line: (entry.guess, meant(entry.written, game)), rules, ask)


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
            and not any(can_read(read_feedback, end, rules) for end in endings(text)[1:])
        ):
            message = _(
                "This is neither a row nor a header like this: guess, black, white. "
                "If it is a title or a note, start it with #."
            )
            raise UnreadableError(message) from None
        raise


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
