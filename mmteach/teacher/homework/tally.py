"""A class's hand-ins, counted by pupil and by question."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from mmteach._base.i18n import N_
from mmteach._base.typed import folded
from mmteach.saving.hand_ins import Work
from mmteach.teacher.homework.items import Item, Lesson

STATES = {
    "right": N_("solved at once"),
    "corrected": N_("solved after mistakes"),
    "shown": N_("answer shown"),
    "open": N_("not finished"),
    "done": N_("took part"),
    "missing": N_("left out"),
}


def state(work: Work, item: Item) -> str:
    """One of STATES."""
    if item.key not in work.outcomes:
        return "missing"
    status, mistakes = work.outcomes[item.key]
    if not item.judged:
        return "done"
    return {"tried": "open", "shown": "shown"}.get(status, "corrected" if mistakes else "right")


def mistakes(work: Work, item: Item) -> tuple[str, ...]:
    return work.outcomes[item.key].mistakes if item.key in work.outcomes else ()


def when(work: Work) -> str:
    return f"{datetime.fromtimestamp(work.made):%Y-%m-%d %H:%M}"


class Pupil(NamedTuple):
    name: str
    work: Work


class Result(NamedTuple):
    """How the class did on one item, which has this number in the lesson."""

    number: int
    item: Item
    states: Counter[str]
    mistakes: list[tuple[str, list[str]]]
    """Each wrong answer in words, with the pupils who gave it; the commonest first."""

    @property
    def trouble(self) -> int:
        """How many pupils started it and did not solve it at once."""
        return sum(self.states[name] for name in ("corrected", "shown", "open"))


@dataclass
class Tally:
    """The hand-ins for one lesson. Of several under one name, only the latest counts, unless
    the name is among `namesakes`."""

    lesson: Lesson
    works: list[Work]
    namesakes: Collection[str]

    def __post_init__(self) -> None:
        self.by_name: dict[str, list[Work]] = defaultdict(list)
        for work in sorted(
            self.works, key=lambda work: (normalize("NFD", folded(work.name)), work.made)
        ):
            self.by_name[folded(work.name)].append(work)
        self.pupils = [pupil for name in self.by_name for pupil in self._pupils_called(name)]
        known = {item.key for item in self.lesson.items}
        unknown = {key for pupil in self.pupils for key in pupil.work.outcomes} - known
        self.items = [*self.lesson.items, *map(Item, sorted(unknown))]
        self.results = [self._result(*numbered) for numbered in enumerate(self.items, 1)]

    def states(self, pupil: Pupil) -> Counter[str]:
        return Counter(state(pupil.work, item) for item in self.items)

    def _pupils_called(self, name: str) -> Iterable[Pupil]:
        works = self.by_name[name]
        if name in self.namesakes and len(works) > 1:
            return (Pupil(f"{work.name} ({n})", work) for n, work in enumerate(works, 1))
        return [Pupil(works[-1].name, works[-1])]

    def _result(self, number: int, item: Item) -> Result:
        made_by, in_words = defaultdict(list), cache(item.mistake)
        for name, work in self.pupils:
            for words in set(map(in_words, mistakes(work, item))):
                made_by[words].append(name)
        commonest = sorted(made_by.items(), key=lambda entry: (-len(entry[1]), entry[0]))
        states = Counter(state(pupil.work, item) for pupil in self.pupils)
        return Result(number, item, states, commonest)
