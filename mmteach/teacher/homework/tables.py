"""The overview as CSV files for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator

from mmteach._base.i18n import _
from mmteach.saving.hand_ins import Work
from mmteach.teacher.homework.items import Item
from mmteach.teacher.homework.tally import STATES, Tally, mistakes, state, when

Row = list[str | int]


def by_pupil(tally: Tally) -> Iterator[Row]:
    questions = (f"{result.number}. {result.item.wording}" for result in tally.results)
    yield [_("Name"), _("Handed in"), *map(_, STATES.values()), *questions]
    for pupil in tally.pupils:
        counts = tally.states(pupil)
        cells = (how_it_went(pupil.work, item) for item in tally.items)
        yield [pupil.name, when(pupil.work), *(counts[name] for name in STATES), *cells]


def by_question(tally: Tally) -> Iterator[Row]:
    yield [_("No."), _("Section"), _("Task"), *map(_, STATES.values()), _("Mistakes")]
    for number, item, states, wrong in tally.results:
        listed = " | ".join(f"{len(names)} × {words}" for words, names in wrong)
        yield [number, item.section, item.wording, *(states[name] for name in STATES), listed]


def how_it_went(work: Work, item: Item) -> str:
    """For one pupil and one task: "not finished (“2” | “5”)", say."""
    wrong = " | ".join(map(item.mistake, mistakes(work, item)))
    return _(STATES[state(work, item)]) + (wrong and f" ({wrong})")


def as_csv(rows: Iterable[Row], separator: str) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_no_formula, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _no_formula(cell: str | int) -> str | int:
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
