"""Which line of a text is the header of its columns. A row must never be taken for one."""

import re

from mmteach._base.typed import folded
from mmteach.game.looks import MEANING
from mmteach.game.rules import Rules
from mmteach.notation.lines import Line, ends_in_counts
from mmteach.notation.rows import GUESS_WORDS, can_read, read_row
from mmteach.notation.sheets import Columns, read_header

TITLE_LINES = 30


def find_header(lines: list[Line], rules: Rules, in_sentences: bool) -> tuple[int, Columns | None]:
    """The header and its position, or -1 and None. Of two, the upper one is a title."""
    found: tuple[int, Columns | None] = (-1, None)
    after_rows = False
    for index, (_number, text) in enumerate(lines[:TITLE_LINES]):
        sheet = read_header(re.sub(r"^# +(?=[^\W\d].*[,;\t])", "", text))
        is_row = can_read(read_row, text, rules)
        if sheet and _could_be_header(text, rules):
            below = [sheet.cells(line) for _number, line in lines[index + 1 :][:TITLE_LINES]]
            names_guess = re.search(rf"\b({GUESS_WORDS})\b", folded(text))
            if is_row:
                # "1,2,3,4,black,white" is a header only if counts stand below the last two words.
                is_header = all(
                    below and "".join(below[0][c : c + 1]).isdigit() for c in sheet.feedback
                )
            elif in_sentences:
                is_header = bool(names_guess) and sheet.delimiter != " "
            elif after_rows:
                is_header = any(len(cells) == len(sheet.headings) for cells in below)
            else:
                has_room = any(len(cells) > max(2, *sheet.feedback) for cells in below)
                is_header = bool(names_guess) or has_room or not below
            if is_header:
                found = index, sheet
                continue
        if found[1] and re.search(r"\d", text):
            break
        after_rows |= is_row
    return found


def _could_be_header(text: str, rules: Rules) -> bool:
    """A header names no colours but those of the key pegs, and has no counts."""
    colours = [word for word in re.findall(r"\w+", folded(text)) if word in MEANING]
    numbers = sorted(map(int, re.findall("[0-9]{1,3}", text)))
    counts_up = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return len(colours) < 3 and (counts_up or not ends_in_counts(text, rules))
