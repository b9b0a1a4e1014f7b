"""Whole games as people type, paste or save them. Nothing is misread or dropped in silence."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from mmteach._base.arguments import require_choice
from mmteach._base.errors import AmbiguousError, InputError, UnreadableError
from mmteach._base.i18n import N_, _, one_of
from mmteach._base.typed import plain, quoted, require_size
from mmteach.game.clues import Clues, Row
from mmteach.game.codes import listable
from mmteach.game.impossible import require_possible
from mmteach.game.rules import Rules, require_rules
from mmteach.game.rules_line import read_rules
from mmteach.game.spelling import read_symbols
from mmteach.notation.feedback import Written, meant, read_feedback
from mmteach.notation.rows import GUESS_WORDS, can_read, clean_row, read_row
from mmteach.notation.sheets import Line, Sheet, read_header

PAIRS = {
    "exact-misplaced": N_("exact, then misplaced"),
    "misplaced-exact": N_("misplaced, then exact"),
    "exact-total": N_("exact, then the total"),
}
"""The ways to read two bare numbers. The first is the usual one."""

USUAL = "exact-misplaced"

_TITLE_LINES = 30
_RULES = re.compile(r'\W{0,2}(?:rules|regeln)"?\s*[:=;,\t][\s;,]*(.*)', re.IGNORECASE)
_NUMBERED = re.compile(r"\s*#\d{1,2}\W.*\d")
_SPREADSHEET_ERROR = re.compile(r'"?#(N/A|NV|[A-Z/0]+[!?]|#+)"?[,;\t]')
_NO_CONTENT = re.compile(r"""[\s,;|"':=_*+-]*|```\w*|"?sep=.?"?""")


class OtherReadingError(AmbiguousError):
    """Bare pairs fail in the usual reading but fit in another. `choices` are keys of `PAIRS`."""

    def __init__(self, message: str, reason: str = "", choices: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.reason = reason
        self.choices = choices


@dataclass(frozen=True)
class Reading:
    """The clues in a text, with sentences on how it was read and on the lines left out."""

    clues: Clues
    remarks: tuple[str, ...]
    skipped: tuple[str, ...]

    def warned(self) -> Clues:
        """The clues, for a caller with no place to show the lines that were left out."""
        for sentence in self.skipped:
            warnings.warn(sentence, stacklevel=3)
        return self.clues


class _Entry(NamedTuple):
    line: Line
    guess: str
    written: Written


def read_game(text: str, rules: Rules, *, pairs: str | None = None) -> Reading:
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
    entries, remarks, skipped = _entries(lines, rules)
    if not entries and not stated:
        message = _("There is no row here. Write one on each line: 1234: 1 exact, 2 misplaced.")
        raise UnreadableError(message)
    if any(entry.written.bare for entry in entries):
        if pairs is None:
            _offer_other_readings(entries, rules)
        message = _("Two bare numbers were read as {reading}.")
        remarks.append(message.format(reading=_(PAIRS[pairs or USUAL])))
    return Reading(_clues(entries, rules, pairs or USUAL), tuple(remarks), tuple(skipped))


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


def _entries(lines: list[Line], rules: Rules) -> tuple[list[_Entry], list[str], list[str]]:
    """The rows, the remarks and the sentences on skipped lines."""
    start, sheet = _find_header(lines, rules)
    above, below = (lines[:start], lines[start + 1 :]) if sheet else (lines, [])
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
    for line in above:
        if sheet and not can_read(read_row, line[1], rules):
            message = _("Line {n}, {text}, was skipped as a title.")
            skipped.append(message.format(n=line[0], text=quoted(line[1].rstrip(",;\t"))))
        else:
            with _naming(line):
                entries.append(_Entry(line, *_free_row(line[1].strip(), rules)))
    if sheet and below:
        below = [line for line in sheet.records(below) if not sheet.is_empty(line[1])]
        with _naming(lines[start]):
            sheet = sheet.with_guess_columns(below, rules)
        for line in below:
            with _naming(line):
                entries.append(_Entry(line, *sheet.read(line[1], rules)))
        with _naming(lines[start]):
            remarks += sheet.remarks(below)
    return entries, remarks, skipped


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


def _ends_in_feedback(text: str, rules: Rules) -> bool:
    gaps = re.finditer(r"[\s,;:]+", text[-40:])
    return any(can_read(read_feedback, text[-40:][gap.end() :], rules) for gap in gaps)


def _find_header(lines: list[Line], rules: Rules) -> tuple[int, Sheet | None]:
    """The header and its position, or -1 and None. Of two, the upper one is a title."""
    found: tuple[int, Sheet | None] = (-1, None)
    for index, (_number, text) in enumerate(lines[:_TITLE_LINES]):
        sheet = read_header(re.sub(r"^# +(?=[^\W\d].*[,;\t])", "", text))
        is_row = can_read(read_row, text, rules)
        if sheet and is_row:
            # "1,2,3,4,black,white" is a header only if counts stand below the last two words.
            cells = [cell for line in lines[index + 1 :][:1] for cell in sheet.cells(line[1])]
            is_row = not all("".join(cells[c : c + 1]).isdigit() for c in sheet.feedback)
        if sheet and not is_row:
            found = index, sheet
        elif found[1] and re.search(r"\d", text):
            break
    return found


def _clues(entries: list[_Entry], rules: Rules, pairs: str) -> Clues:
    signs_in_game = list({entry.written.signs for entry in entries})
    rows = []
    for line, guess, written in entries:
        with _naming(line):
            exact, misplaced = meant(written, signs_in_game)
            if written.bare and pairs == "misplaced-exact":
                exact, misplaced = misplaced, exact
            if written.bare and pairs == "exact-total":
                if misplaced < exact:
                    raise UnreadableError(_("The total is less than the exact pegs. Check both."))
                misplaced -= exact
            rows.append(Row(guess, require_possible(guess, exact, misplaced, rules)))
    return Clues(rules, tuple(rows))


def _offer_other_readings(entries: list[_Entry], rules: Rules) -> None:
    """Stop if bare pairs fail in the usual reading and fit in another."""
    try:
        if _fits(_clues(entries, rules, USUAL)):
            return
        problem = _("No code fits these rows if two bare numbers mean exact, then misplaced.")
        as_written = [USUAL]
    except InputError as error:
        problem, as_written = str(error), []
    others = [pairs for pairs in PAIRS if pairs != USUAL and _fits_as(entries, rules, pairs)]
    if not others:
        return
    offer = _("The rows do fit if the numbers mean {readings}.")
    readings = one_of(quoted(_(PAIRS[pairs])) for pairs in others)
    reason = f"{problem} {offer.format(readings=readings)}"
    fix = _("If they do, add {options}.").format(options=one_of(f'pairs="{p}"' for p in others))
    if as_written:
        fix += " " + _("To keep them as written, add {option}.").format(option=f'pairs="{USUAL}"')
    raise OtherReadingError(f"{reason} {fix}", reason, (*others, *as_written))


def _fits_as(entries: list[_Entry], rules: Rules, pairs: str) -> bool:
    try:
        return _fits(_clues(entries, rules, pairs))
    except InputError:
        return False


def _fits(clues: Clues) -> bool:
    """Does a code fit? Where there are too many codes to try, each row is at least possible."""
    distinct = Clues(clues.rules, tuple(dict.fromkeys(clues.rows)))
    return not listable(clues.rules) or bool(distinct.candidates())
