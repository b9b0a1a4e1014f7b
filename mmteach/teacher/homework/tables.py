"""The overview as CSV files for a spreadsheet."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator

from mmteach._base.i18n import _, all_of, ngettext
from mmteach.game.rules import DIGITS
from mmteach.saving.hand_ins import Work
from mmteach.teacher.homework.items import Item
from mmteach.teacher.homework.tally import STATES, Tally, counts, mistakes, moves_in, state, when

Row = list[str | int]


def by_pupil(tally: Tally, missing: Iterable[str]) -> Iterator[Row]:
    questions = (f"{result.number}. {tally.wording(result.item)}" for result in tally.results)
    yield [_("Name"), _("Handed in"), *map(_, STATES.values()), *questions]
    for pupil in tally.pupils:
        states = tally.states(pupil)
        cells = (how_it_went(pupil.work, item) for item in tally.items)
        yield [pupil.name, when(pupil.work), *(states[name] for name in STATES), *cells]
    for name in missing:
        yield [name, _("not handed in"), *[""] * (len(STATES) + len(tally.items))]


def by_question(tally: Tally) -> Iterator[Row]:
    yield [_("No."), _("Section"), _("Task"), *map(_, STATES.values()), _("Mistakes")]
    for number, item, states, wrong in tally.results:
        listed = " | ".join(f"{len(names)} × {words}" for words, names in wrong)
        shares = (states[name] for name in STATES)
        yield [number, item.section, tally.wording(item), *shares, listed]


def how_it_went(work: Work, item: Item) -> str:
    """For one pupil and one task: "not finished (“2” | “5”)", say."""
    wrong = " | ".join(map(item.mistake, mistakes(work, item)))
    said = _(STATES[state(work, item)]) + (wrong and f" ({wrong})")
    return "; ".join([said, *_counts_in_words(counts(work, item))])


def _counts_in_words(counted: Counter[str]) -> Iterator[str]:
    sentences = {
        "lines": ngettext("{n} line of proof", "{n} lines of proof", counted["lines"]),
        "refusals": ngettext("{n} line refused", "{n} lines refused", counted["refusals"]),
        "hints": ngettext("{n} hint", "{n} hints", counted["hints"]),
    }
    yield from (words.format(n=counted[name]) for name, words in sentences.items() if counted[name])
    for kind, words in (("missed", _("missed: {moves}")), ("mastered", _("mastered: {moves}"))):
        if titles := dict.fromkeys(move.title_for(DIGITS) for move in moves_in(counted, kind)):
            yield words.format(moves=all_of(titles))


def as_csv(rows: Iterable[Row], separator: str) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_no_formula, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _no_formula(cell: str | int) -> str | int:
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
