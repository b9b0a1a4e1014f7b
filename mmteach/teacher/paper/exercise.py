"""What every task on paper provides, and the blocks that a page is built from.

An exercise is made once for a class. Each pupil gets it in another disguise.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from mmteach._base.errors import RulesError
from mmteach._base.i18n import _
from mmteach.game.clues import Clues
from mmteach.game.rules import Rules
from mmteach.teacher.paper.disguise import Disguise, Shuffler

Data = dict[str, Any]
Found = TypeVar("Found")

CHOICES = 40
"""How many disguises are compared to find an answer that no neighbour has."""
ATTEMPTS = 300


class Setting(NamedTuple):
    """What the exercises of a sheet are made from."""

    rules: Rules
    level: int
    seed: str
    move: str | None = None
    lessons: tuple[int, ...] = ()

    def shuffler(self, *purpose: object) -> Shuffler:
        return Shuffler(" ".join(map(str, [self.seed, self.level, *purpose])))


class PupilsCopy(NamedTuple):
    """An exercise as one pupil gets it. It never holds an answer."""

    prompt: str
    columns: list[list[Data]]
    """Blocks, side by side and under each other. The last column takes the width that is left."""
    boxes: str | None = None
    """The label of the boxes for a code, if the answer is one."""
    id: str | None = None


class PaperExercise:
    def given(self, disguise: Disguise) -> Hashable:
        """What the pupil is given. No two pupils get the same."""
        raise NotImplementedError

    def task(self, disguise: Disguise) -> PupilsCopy:
        raise NotImplementedError

    def answer(self, disguise: Disguise) -> str:
        """The answer in a few characters, if it is that short."""
        return ""

    def solution(self, disguise: Disguise) -> list[Data]:
        """The blocks for the key."""
        raise NotImplementedError

    def points(self) -> list[tuple[int, str]]:
        """In a test: how many points there are for what. It is the same in every disguise."""
        return []

    def disguises(self, rules: Rules, shuffled: Shuffler) -> Iterator[Disguise]:
        """Never the same task twice, and an answer again only when no new one turns up."""
        printed: set[Hashable] = set()
        answers: Counter[str] = Counter()
        while True:
            drawn = (Disguise.random(rules, shuffled) for _try in range(25 * CHOICES))
            fresh = islice((it for it in drawn if self.given(it) not in printed), CHOICES)
            best = min(fresh, key=lambda it: answers[self.answer(it)], default=None)
            if best is None:
                message = _(
                    "This game is too small for so many variants. "
                    "Ask for fewer, or choose a larger game."
                )
                raise RulesError(message)
            printed.add(self.given(best))
            answers[self.answer(best)] += 1
            yield best


def first_success(attempt: Callable[[], Found | None]) -> Found:
    for _try in range(ATTEMPTS):
        if found := attempt():
            return found
    raise RulesError(_("This game has no such task. Choose another level, or a larger game."))


def block(kind: str, **content: object) -> Data:
    """blocks.typ has a function for each kind."""
    return {"kind": kind, **content}


def rows_block(clues: Clues, *, total: bool = False) -> Data:
    rows = [{"guess": guess, "feedback": feedback} for guess, feedback in clues]
    return block("rows", rows=rows, total=total)


def table_block(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Data:
    """A cell is a text, or a `code_cell`. An empty text leaves room to write."""
    return block("table", headings=list(headings), rows=[list(row) for row in rows])


def code_cell(code: str) -> Data:
    return {"code": code}


def lines_block(title: str = "") -> Data:
    """Lines to write on, down to the end of the task."""
    return block("lines", title=title or _("Your reasons"))


def text_block(words: str) -> Data:
    return block("text", words=words)


def numbers(feedback: tuple[int, int]) -> str:
    return f"{feedback[0]}, {feedback[1]}"
