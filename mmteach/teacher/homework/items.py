"""What a lesson asks, and what its mistakes mean.

A hand-in holds keys and no words. The words come from the teacher's own copy of the lesson, which
is run for that out of sight.
"""

import os
import re
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, singledispatch
from pathlib import Path
from typing import Any

from IPython.utils.capture import capture_output

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import _, get_language, speaking
from mmteach._base.typed import quoted
from mmteach.ask import choices, codes, marks, numbers, scoring
from mmteach.ask.exercise import Exercise
from mmteach.ask.question import Question
from mmteach.ask.task import Hidden, plain
from mmteach.boards.puzzle import PuzzleBoard
from mmteach.boards.review import GameReview
from mmteach.bridge.practice import Practice
from mmteach.course.lessons import pupils_lessons, read_notebook
from mmteach.game.clues import Clues
from mmteach.game.scoring import Feedback
from mmteach.game.words import feedback_words
from mmteach.helpers import check
from mmteach.jotto import question as letters
from mmteach.jotto.clues import Clues as WordClues
from mmteach.jotto.words import capitals
from mmteach.lab.sorter import Sorter
from mmteach.saving import stores
from mmteach.ui import hosts
from mmteach.ui.widget import Widget

Cells = list[tuple[str, str]]


@dataclass(frozen=True)
class Item:
    """One thing to do in a lesson. Without its widget, the key is all that is known of it."""

    key: str
    section: str = ""
    widget: Widget | None = None

    @property
    def wording(self) -> str:
        if self.widget is None:
            return self.key
        if isinstance(self.widget, Question):
            return " ".join(plain(self.widget.tasks[0].question).split())
        if isinstance(self.widget, PuzzleBoard) and not _own_puzzles(self.widget):
            level = _("Level {level}").format(level=self.widget.puzzle.level)
            return f"{level}: {self.widget.puzzle.task}"
        lines = self.widget.summary().splitlines()
        return " – ".join(lines[: 2 if isinstance(self.widget, Practice) else 1])

    @property
    def given(self) -> Clues | WordClues | None:
        """The rows that the pupil saw with it."""
        if _own_puzzles(self.widget):
            return None
        rows = getattr(self.widget, "given", getattr(self.widget, "clues", None))
        return rows if isinstance(rows, Clues | WordClues) and rows else None

    @property
    def judged(self) -> bool:
        """Can it be solved? A vote or an experiment can only be done."""
        if isinstance(self.widget, Question):
            return not isinstance(self.widget.task, Hidden | choices.Prediction | numbers.Estimate)
        if self.widget is None:
            return True
        own_outcome = type(self.widget).outcome is not Widget.outcome
        return own_outcome and not isinstance(self.widget, GameReview)

    @cached_property
    def answer(self) -> str:
        """A right answer in words, where one serves the whole class."""
        if isinstance(self.widget, PuzzleBoard) and not _own_puzzles(self.widget):
            return self.widget.puzzle.solution
        if isinstance(self.widget, Question) and self.judged and len(self.widget.tasks) == 1:
            with suppress(Exception):  # an author's function can fail in any way
                return "" if isinstance(self.widget.task, Exercise) else self.widget.task.spell()
        return ""

    def mistake(self, mistake: str) -> str:
        """The wrong answer in words. One that this edition does not know stands as it came."""
        for asker in getattr(self.widget, "tasks", [self.widget]):
            with suppress(ValueError, LookupError, ArithmeticError, TypeError):
                return _in_words(asker, mistake)
        return quoted(mistake)


@dataclass(frozen=True)
class Lesson:
    title: str
    items: tuple[Item, ...] = ()
    whole: bool = True
    """False if a cell failed, so that items may be missing."""

    def named(self, name: str) -> "Lesson":
        """Only the items whose keys start with this name, and their keys without it."""
        prefix = f"{name}."
        items = (
            Item(item.key.removeprefix(prefix), item.section, item.widget)
            for item in self.items
            if item.key.startswith(prefix)
        )
        return Lesson(self.title or name, tuple(items), self.whole)


def shipped(name: str) -> Path | None:
    """The notebook of lesson "02", say, in the current language."""
    notebooks = pupils_lessons(get_language())
    return next((path for path in notebooks if path.stem.partition("-")[0] == name), None)


def cells_of(notebook: str | os.PathLike[str]) -> Cells:
    try:
        cells = read_notebook(Path(notebook))["cells"]
        return [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    except (OSError, ValueError, LookupError, TypeError):
        message = _('{path} is not a notebook that can be opened. Give one like "my-lesson.ipynb".')
        raise UnreadableError(message.format(path=quoted(str(notebook), 200))) from None


def run(notebook: Path) -> Lesson:
    """Run a lesson as on its first day, and note each widget with a key under its heading."""
    headings: list[str] = []
    items, whole = {}, True
    names: dict[str, Any] = {"__name__": "__main__", "display": lambda *values, **options: None}
    cells = cells_of(notebook)
    with _out_of_sight(notebook.parent) as made:
        for kind, source in cells:
            if kind == "markdown":
                headings += map(plain, re.findall(r"(?m)^#+ +(.+)", source))
            elif kind == "code":
                seen = len(made)
                try:
                    exec(re.sub(r"(?m)^[%!].*", "", source), names)
                    _open_hidden(made[seen:], len(re.findall(r"""\bkey=["']""", source)))
                except Exception:  # an author's cell can fail in any way; the others still count
                    whole = False
                for widget in made[seen:]:
                    if key := widget.key:
                        items[key] = Item(key, "".join(headings[1:][-1:]), widget)
    return Lesson("".join(headings[:1]), tuple(items.values()), whole)


def _open_hidden(widgets: list[Widget], keys: int) -> None:
    """A cell with more keys than widgets keeps the others behind its question."""
    questions = [widget for widget in widgets if isinstance(widget, Question)]
    if questions and keys > len(widgets):
        questions[-1].act("show")


@contextmanager
def _out_of_sight(folder: Path) -> Iterator[list[Widget]]:
    """Show nothing, save nothing, keep the language. Gives the widgets that are made meanwhile."""
    host = hosts.Host()
    with (
        chdir(folder),
        speaking(get_language()),
        capture_output(),
        stores.using(stores.Nowhere()),
        hosts.using(host),
    ):
        yield host.widgets


def _own_puzzles(widget: object) -> bool:
    """Is this a board on which each pupil has other puzzles?"""
    return isinstance(widget, PuzzleBoard) and widget.free_rules is not None


@singledispatch
def _in_words(asker: object, mistake: str) -> str:
    return quoted(mistake)


@_in_words.register
def _number(asker: numbers.Number, mistake: str) -> str:
    value = float(mistake.rstrip("%")) / (100 if asker.percent else 1)
    return quoted(asker.written(value))


@_in_words.register
def _option(asker: choices.Picking, mistake: str) -> str:
    def name(value: object) -> str:
        if isinstance(asker, choices.Choice):
            return asker.mistake_name(value)
        return asker.about(value).mistake

    values = {name(value): value for value, _label in asker.options}
    return quoted(asker.label(values[mistake]), 200)


@_in_words.register
def _feedback(asker: scoring.Scoring, mistake: str) -> str:
    said = Feedback(*map(int, mistake.removeprefix(f"{asker.setup}=").split(",")))
    return f"{asker.still()}: {quoted(feedback_words(said, asker.rules))}"


@_in_words.register
def _mark(asker: marks.Marking, mistake: str) -> str:
    facts = {
        marks.mistake_name(side): side for fact in asker.facts for side in (fact, fact.opposite)
    }
    fact = facts[mistake.removeprefix("?")]
    if mistake.startswith("?"):
        return _("Overlooked: {fact}").format(fact=fact)
    candidates = asker.clues.candidates()
    if fact.mask(candidates).any():
        return _("Marked without proof: {fact}").format(fact=fact)
    return _("Marked against the rows: {fact}").format(fact=fact)


@_in_words.register
def _code(asker: codes.Code | PuzzleBoard, mistake: str) -> str:
    if mistake == codes.NONE:
        return quoted(_("There is none"))
    only_symbols = isinstance(asker, PuzzleBoard) and asker.puzzle.goal == "symbols"
    if only_symbols or _own_puzzles(asker):
        return quoted(mistake)
    if broken := check(mistake, asker.clues).broken_rows:
        return _("{code}, which breaks row {row}").format(code=quoted(mistake), row=broken[0])
    return _("{code}, which fits the rows but not the question").format(code=quoted(mistake))


@_in_words.register
def _letters(asker: letters.ProvedLetters, mistake: str) -> str:
    return quoted(" ".join(capitals(mistake)))


@_in_words.register
def _test(asker: Exercise, mistake: str) -> str:
    return _("The function failed test {n}").format(n=int(mistake.removeprefix("#")))


@_in_words.register
def _pile(asker: Sorter, mistake: str) -> str:
    code = asker.codes[asker.codes.index(mistake)]
    return _("{code} on the wrong pile").format(code=quoted(code))
