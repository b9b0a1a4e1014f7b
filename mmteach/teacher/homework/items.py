"""What a lesson asks, and what its mistakes mean.

A hand-in holds keys and no words. The words come from the teacher's own copy of the lesson, which
is run for that out of sight.
"""

import json
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from mmteach._base.i18n import get_language
from mmteach._base.typed import quoted
from mmteach.course.lessons import pupils_lessons
from mmteach.course.running import run_lesson
from mmteach.ui.widget import Widget


@dataclass(frozen=True)
class Item:
    """One thing to do in a lesson. It has no widget if the teacher's copy does not ask it."""

    key: str
    section: str = ""
    widget: Widget | None = None
    recorded: dict[str, Any] = field(default_factory=dict)
    """For a task that only the first edition had: its "wording", "judged" and "options"."""

    @staticmethod
    def absent(lesson: str, key: str) -> "Item":
        return Item(key, recorded=_first_edition(get_language()).get(f"{lesson}.{key}", {}))

    @property
    def wording(self) -> str:
        return self.widget.wording() if self.widget else self.recorded.get("wording", self.key)

    @property
    def details(self) -> str:
        """What tells it from another task with the same wording: its codes or its rows."""
        lines = self.widget.summary().splitlines()[1:] if self.widget else []
        lines = [line for line in lines if line != str(self.given).partition("\n")[0]]  # the rules
        return textwrap.shorten(" / ".join(lines), 160, placeholder=" …")

    @property
    def given(self) -> object:
        return self.widget and self.widget.rows_given()

    @property
    def judged(self) -> bool:
        return self.widget.judged if self.widget else self.recorded.get("judged", True)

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
        return quoted(self.recorded.get("options", {}).get(mistake, mistake), 200)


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


@cache
def _first_edition(language: str) -> dict[str, dict[str, Any]]:
    """Pupils keep their copies of the lessons, so these keys go on arriving."""
    file = Path(__file__).with_name(f"first-edition-{language}.json")
    return dict(json.loads(file.read_text(encoding="utf-8")))
