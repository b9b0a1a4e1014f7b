"""Rows that do not have one line each: several on one line, or one spread over several."""

import re
from collections.abc import Iterator

from mmteach._base.typed import plain
from mmteach.game.rules import Rules
from mmteach.notation.feedback import is_sentence, read_feedback
from mmteach.notation.rows import LABELS, can_read, guess_and_rest, read_row, without_sender

Line = tuple[int, str]
"""A line's number, from 1, and its text."""

_LONGEST = 3000
_DIGITS = re.compile(r"(?<!\d)\d(?:([-, |\][]{0,3})\d(?:\1\d)*)(?!\d)")  # 682, 6 8 2, [6][8][2]
_LABEL = re.compile(  # "Clue 2:", "#2", "2." or "B)", just before a guess
    rf"(?:\b(?i:{LABELS})\W*\w{{1,2}}|#\d|(?<!\S)(?:\d{{1,2}}|[A-H])[.):])\W*$"
)
_LAST_QUESTION = re.compile(r"(?<=[.!])\s+(?=[^.!]*\?\W*$)")


def one_row_each(lines: list[Line], rules: Rules) -> list[Line]:
    """The same text, cut and joined so that each row is one line. It keeps its first number."""
    return _joined([(n, part) for n, text in lines for part in _cut(text, rules)], rules)


def _cut(line: str, rules: Rules) -> Iterator[str]:
    """The sentences of a lock puzzle with their guesses, and any other text beside them."""
    text = without_sender(plain(line)) if len(line) <= _LONGEST else ""
    found = [run for run in _DIGITS.finditer(text) if len(_digits(run[0])) == rules.length > 2]
    if not found or can_read(read_row, line, rules) or text.startswith("# "):
        yield line
        return
    starts = [0, *(run.end() for run in found)]
    between = [
        _LABEL.sub("", text[at : run.start()]) for at, run in zip(starts, found, strict=False)
    ]
    last, *question = _LAST_QUESTION.split(text[starts[-1] :], maxsplit=1)
    if is_sentence(between[0], rules):
        sentences, rest = between, last
    else:
        rest, *sentences = [*between, last]
    if not any(is_sentence(sentence, rules) for sentence in sentences):
        yield line
        return
    if re.search(r"\d", rest) or len(re.findall(r"\w+", rest)) > 2:  # more than a sender's name
        yield rest
    for run, sentence in zip(found, sentences, strict=True):
        yield f"{_digits(run[0])}: {sentence.strip().lstrip(':,-] ')}"
    yield from question


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _joined(lines: list[Line], rules: Rules) -> list[Line]:
    """A guess takes the lines below it for as long as they add to its feedback."""
    joined: list[Line] = []
    is_open = False
    for number, text in lines:
        more = without_sender(plain(text).strip())
        if is_open and _goes_on(joined[-1][1], more, rules):
            gap = " " if guess_and_rest(joined[-1][1], rules)[1] else ": "
            joined[-1] = joined[-1][0], joined[-1][1].rstrip(": ") + gap + more
        else:
            joined.append((number, text))
            is_open = not can_read(read_row, text, rules)
    return joined


def _goes_on(start: str, more: str, rules: Rules) -> bool:
    guess, feedback = guess_and_rest(start, rules)
    if not guess or more.startswith("#") or can_read(read_row, more, rules):
        return False
    if not feedback:
        return can_read(read_feedback, more, rules) or not guess_and_rest(more, rules)[0]
    whole = can_read(read_feedback, f"{feedback} {more}", rules)
    adds = "0" in more or whole != can_read(read_feedback, feedback, rules)
    return bool(whole) and adds
