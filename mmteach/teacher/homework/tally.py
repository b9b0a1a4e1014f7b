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
from mmteach.game.rules import DIGITS
from mmteach.proofs.moves import MOVES, Move
from mmteach.saving.hand_ins import Work
from mmteach.teacher.homework.items import Item, Lesson

STATES = {
    "right": N_("solved at once"),
    "corrected": N_("solved after mistakes"),
    "helped": N_("solved with hints"),
    "shown": N_("answer shown"),
    "open": N_("not finished"),
    "done": N_("took part"),
    "missing": N_("left out"),
}
SOLVED = ("right", "corrected", "helped")


def state(work: Work, item: Item) -> str:
    """One of STATES."""
    if item.key not in work.outcomes:
        return "missing"
    status, mistakes = work.outcomes[item.key]
    if not item.judged:
        return "done"
    if status != "solved":
        return "open" if status == "tried" else "shown"
    counted = counts(work, item)
    if counted["hints"]:
        return "helped"
    slipped = counted["refusals"] or any(name.startswith("missed:") for name in +counted)
    return "corrected" if mistakes or slipped else "right"


def counts(work: Work, item: Item) -> Counter[str]:
    return Counter((work.counts or {}).get(item.key, {}))


def moves_in(counted: Counter[str], *kinds: str) -> list[Move]:
    """The moves in counts such as "hint:swap-one". Those of a later release are left out."""
    pairs = (name.partition(":")[::2] for name in +counted)
    return [MOVES[id] for kind, id in pairs if kind in kinds and id in MOVES]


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
        return sum(self.states[name] for name in ("corrected", "helped", "shown", "open"))


class HardMove(NamedTuple):
    """Who needed a hint for a move or missed it, and who has mastered it in the trainer."""

    move: Move
    troubled: list[str]
    mastered: list[str]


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
        absent = (Item.absent(self.works[0].lesson, key) for key in sorted(unknown))
        self.items = [*self.lesson.items, *absent]
        self.results = [self._result(*numbered) for numbered in enumerate(self.items, 1)]

    def states(self, pupil: Pupil) -> Counter[str]:
        return Counter(state(pupil.work, item) for item in self.items)

    def wording(self, item: Item) -> str:
        """The item's wording, with details if another item has the same."""
        twins = [other for other in self.items if other.wording == item.wording]
        if len(twins) == 1:
            return item.wording
        distinct = len({twin.details for twin in twins}) == len(twins)
        return f"{item.wording} ({item.details if distinct else item.key})"

    def hard_moves(self) -> list[HardMove]:
        """The one that troubled most pupils first. Moves that share a title count as one."""
        found: dict[str, HardMove] = {}
        for name, work in self.pupils:
            counted = sum((counts(work, item) for item in self.items), Counter[str]())
            for kinds, who in ((("hint", "missed"), "troubled"), (("mastered",), "mastered")):
                moves = {move.title_for(DIGITS): move for move in moves_in(counted, *kinds)}
                for title, move in moves.items():
                    getattr(found.setdefault(title, HardMove(move, [], [])), who).append(name)
        return sorted(found.values(), key=lambda it: -len(it.troubled))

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
