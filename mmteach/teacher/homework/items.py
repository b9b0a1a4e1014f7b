"""What a lesson asks, and what its mistakes mean.

A hand-in holds keys and no words. The words come from the teacher's own copy of the lesson, which
is run for that out of sight.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mmteach._base.i18n import get_language
from mmteach._base.typed import quoted
from mmteach.course.lessons import pupils_lessons
from mmteach.course.running import run_lesson
from mmteach.ui.widget import Widget


@dataclass(frozen=True)
class Item:
    """One thing to do in a lesson. Without its widget, the key is all that is known of it."""

    key: str
    section: str = ""
    widget: Widget | None = None

    @property
    def wording(self) -> str:
        return self.widget.wording() if self.widget else self.key

    @property
    def given(self) -> object:
        return self.widget and self.widget.rows_given()

    @property
    def judged(self) -> bool:
        return self.widget is None or self.widget.judged

    @cached_property
    def answer(self) -> str:
        with suppress(Exception):  # an author's function can fail in any way
            return self.widget.answer_in_words() if self.widget else ""
        return ""

    def mistake(self, mistake: str) -> str:
        """The wrong answer in words. One that this edition does not know stands as it came."""
        if self.widget:
            with suppress(ValueError, LookupError, ArithmeticError, TypeError):
                return self.widget.mistake_in_words(mistake)
        return quoted(mistake)


@dataclass(frozen=True)
class Lesson:
    title: str
    items: tuple[Item, ...] = ()
    whole: bool = True
    """False if a cell failed, so that items may be missing."""

    @staticmethod
    def read(notebook: Path) -> "Lesson":
        title, cells = run_lesson(notebook)
        items = {
            widget.key: Item(widget.key, cell.section, widget)
            for cell in cells
            for widget in cell.widgets
            if widget.key
        }
        return Lesson(title, tuple(items.values()), not any(cell.error for cell in cells))

    def named(self, name: str) -> "Lesson":
        """Only the items whose keys start with this name, and their keys without it."""
        prefix = f"{name}."
        items = (
            replace(item, key=item.key.removeprefix(prefix))
            for item in self.items
            if item.key.startswith(prefix)
        )
        return Lesson(self.title or name, tuple(items), self.whole)


def shipped(name: str) -> Path | None:
    """The notebook of lesson "02", say, in the current language."""
    notebooks = pupils_lessons(get_language())
    return next((path for path in notebooks if path.stem.partition("-")[0] == name), None)
