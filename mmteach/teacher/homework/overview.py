"""The teacher's widget: take in a class's hand-ins, and see what was hard."""

import os
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from mmteach._base.arguments import require_choice
from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import N_, _, get_language, ngettext
from mmteach._base.typed import decode, folded, quoted
from mmteach.course.running import cells_of
from mmteach.saving.hand_ins import Work
from mmteach.saving.work import State
from mmteach.show.html import Html, join, tag
from mmteach.teacher.class_list import read_names, unmatched
from mmteach.teacher.homework import items, pictures, tables
from mmteach.teacher.homework.inbox import Inbox
from mmteach.teacher.homework.items import Lesson
from mmteach.teacher.homework.tally import Result, Tally, when
from mmteach.teacher.homework.unpacking import LARGEST_FILE
from mmteach.teacher.paper.widget import Worksheets
from mmteach.ui import controls
from mmteach.ui.controls import Uploads, action, button, buttons, notice, select
from mmteach.ui.widget import Widget

ORDERS: dict[str, tuple[str, Callable[[Result], int]]] = {
    "trouble": (N_("Most trouble first"), lambda result: -result.trouble),
    "missing": (N_("Most often left out first"), lambda result: -result.states["missing"]),
    "lesson": (N_("As in the lesson"), lambda result: result.number),
}
SEPARATORS = {",": N_("Comma (English)"), ";": N_("Semicolon (German)")}
AT_FIRST = 5
"""How many tasks are shown before the others are folded away."""


class Homework(Widget):
    """`notebooks` are lessons of your own. They are run out of sight, for their wording."""

    assets = ("teacher/homework/overview",)
    opens_widgets = True

    def __init__(self, *notebooks: str | os.PathLike[str], key: str | None = None) -> None:
        for notebook in notebooks:
            cells_of(notebook)  # an author should hear of a wrong name at once
        self._notebooks = [Path(notebook).absolute() for notebook in notebooks]
        self._lessons: dict[Path, Lesson] = {}
        self.order, self.separator = "trouble", ";" if get_language() == "de" else ","
        self.class_list: tuple[str, ...] = ()
        self._empty()
        super().__init__(key=key)

    def _empty(self) -> None:
        self.inbox = Inbox()
        self.namesakes: set[str] = set()
        self.lesson = ""
        self._pupil: int | None = None

    @property
    def tally(self) -> Tally:
        """The hand-ins for the chosen lesson."""
        works = [work for work in self.inbox.works if work.lesson == self.lesson]
        return Tally(self._lesson(self.lesson), works, self.namesakes)

    def _lesson(self, name: str) -> Lesson:
        for notebook in filter(None, [*self._notebooks, items.shipped(name)]):
            if notebook not in self._lessons:
                self._lessons[notebook] = Lesson.read(notebook)
            if (lesson := self._lessons[notebook].named(name)).items:
                return lesson
        return Lesson(name)

    def do_paste(self, text: str) -> None:
        before = len(self.inbox.works)
        if not (counts := self.inbox.add_text(text)):
            raise UnreadableError(_("There is no hand-in in this text. Each starts with MMTEACHV."))
        self._report(counts, before)

    def do_files(self, uploads: Uploads) -> None:
        before = len(self.inbox.works)
        self._report(sum((self.inbox.add_file(*file) for file in uploads), Counter()), before)

    def _report(self, counts: Counter[str], before: int) -> None:
        if lessons := Counter(work.lesson for work in self.inbox.works[before:]):
            self.do_lesson(lessons.most_common(1)[0][0])
        sentences = {
            "new": ngettext("{n} hand-in added.", "{n} hand-ins added.", counts["new"]),
            "known": ngettext("{n} was here already.", "{n} were here already.", counts["known"]),
            "unread": ngettext(
                "{n} could not be read.", "{n} could not be read.", counts["unread"]
            ),
        }
        said = (words.format(n=counts[kind]) for kind, words in sentences.items() if counts[kind])
        self.tell(" ".join(said), "info" if counts["unread"] else "good")

    def do_class_list(self, names: str) -> None:
        self.class_list = read_names(names) if names.strip() else ()

    def do_class_file(self, uploads: Uploads) -> None:
        for _name, content in uploads:
            self.class_list = read_names(decode(content))

    def do_sheet(self, move: str) -> None:
        self.widgets = [Worksheets(move=move, names=self.class_list)]
        self.tell(_("The form for that sheet is below this overview."))

    def do_lesson(self, name: str) -> None:
        self.lesson, self._pupil = name, None

    def do_order(self, order: str) -> None:
        require_choice("order", order, list(ORDERS))
        self.order = order

    def do_pupil(self, position: int) -> None:
        self._pupil = None if position == self._pupil else position

    def do_remove(self) -> None:
        if self._pupil is not None:
            name, work = self.tally.pupils[self._pupil]
            self.inbox.works.remove(work)
            left = [work.lesson for work in self.inbox.works]
            self.do_lesson(self.lesson if self.lesson in left else min(left, default=""))
            self.tell(_("The hand-in of {name} is removed.").format(name=name))

    def do_namesakes(self, name: str) -> None:
        self.namesakes ^= {folded(name)}
        self._pupil = None

    def do_dismiss_problems(self) -> None:
        self.inbox.problems.clear()

    def do_separator(self, separator: str) -> None:
        require_choice("separator", separator, list(SEPARATORS))
        self.separator = separator

    def do_export(self, table: str) -> None:
        words = {"pupils": _("pupils"), "questions": _("tasks")}[table]
        name = re.sub(r"\W+", "-", f"mmteach {self.lesson[:40]} {words}")
        tally = self.tally
        missing, _strangers = self._unmatched(tally)
        rows = tables.by_pupil(tally, missing) if table == "pupils" else tables.by_question(tally)
        content = tables.as_csv(rows, self.separator)
        self.download(f"{name}.csv", content, "text/csv")

    def do_clear(self, sure: bool = False) -> None:
        if sure:
            self._empty()
        else:
            self.confirm(
                _("Remove all hand-ins, for every lesson?"), _("Yes, remove them"), "clear"
            )

    def draw(self) -> Html:
        caveat = _(
            "This is feedback, not a secure exam: a pupil can copy a hand-in, start afresh or "
            "look the answers up. What you add here stays where this notebook runs."
        )
        paste = controls.field(_("Paste hand-ins, as many as you like"), "text", rows=3)
        pick = controls.file_picker(_("Or pick files"), "files", multiple=True, limit=LARGEST_FILE)
        return tag(
            "div",
            tag("p", self.summary(), class_="mm-title"),
            tag("p", caveat, class_="mm-faint"),
            controls.form("paste", paste, controls.submit(_("Add them"))),
            pick,
            self.notices(),
            self._problems(),
            self._class_list(),
            bool(self.inbox.works) and self._overview(self.tally),
            class_="mm-homework",
        )

    def _problems(self) -> Html:
        lines = [tag("p", str(problem)) for problem in self.inbox.problems]
        dismiss = button(_("Dismiss"), "dismiss_problems")
        return tag("div", bool(lines) and notice(lines, dismiss, tone="warn"))

    def _class_list(self) -> Html:
        typed = "\n".join(self.class_list)
        names = controls.field(_("One name on each line"), "names", typed, rows=5)
        size = f" ({pictures.pupils_words(len(self.class_list))})" if self.class_list else ""
        return controls.folded(
            _("Class list, to see who is missing") + size,
            controls.form("class_list", names, controls.submit(_("Use this list"))),
            controls.file_picker(_("Or pick a text or CSV file"), "class_file"),
            self.notices("class_list", "class_file"),
            data_key="class-list",
        )

    def _unmatched(self, tally: Tally) -> tuple[list[str], list[str]]:
        return unmatched(self.class_list, [pupil.work.name for pupil in tally.pupils])

    def _missing_pupils(self, tally: Tally) -> Html | None:
        if not self.class_list:
            return None
        missing, strangers = self._unmatched(tally)
        lists = ((_("Not handed in: {names}"), missing), (_("Not on the list: {names}"), strangers))
        lines = [tag("p", words.format(names=" · ".join(who))) for words, who in lists if who]
        if not missing:
            lines.insert(0, tag("p", _("Everyone on the class list has handed in.")))
        return notice(lines, tone="warn" if missing else "good")

    def _overview(self, tally: Tally) -> Html:
        names = sorted({work.lesson for work in self.inbox.works})
        tabs = (button(n, "lesson", n, aria_pressed=n == self.lesson) for n in names)
        hard = tally.hard_moves()
        title = f"{tally.lesson.title} ({pictures.pupils_words(len(tally.pupils))})"
        return join(
            tag("div", len(names) > 1 and buttons(tag("span", _("Lessons handed in:")), tabs)),
            tag("p", title, class_="mm-title mm-lesson"),
            tag("div", self._missing_pupils(tally), self._missing_wording(tally)),
            tag("div", self._same_names(tally), _without_hints(tally)),
            self._questions(tally),
            tag("div", bool(hard) and pictures.hard_moves(hard), self.notices("sheet")),
            self._pupils(tally),
            self._export(),
        )

    def _missing_wording(self, tally: Tally) -> Html | None:
        if not tally.lesson.items:
            message = _(
                "The lesson {name} is not known here, so its tasks appear under their keys. "
                'For their wording, name its notebook: mm.teacher.Homework("my-lesson.ipynb").'
            ).format(name=quoted(self.lesson))
        elif not tally.lesson.whole:
            message = _("A cell of this lesson fails here, so some tasks may lack their wording.")
        elif any(not (item.widget or item.recorded) for item in tally.items):
            message = _(
                "Some tasks are not in your copy of the lesson. They appear under their keys."
            )
        else:
            return None
        return notice(message)

    def _same_names(self, tally: Tally) -> list[Html]:
        notices = []
        for name, works in tally.by_name.items():
            if len(works) > 1:
                if name in self.namesakes:
                    message = _("{n} pupils are called {name} ({times}). Each of them counts.")
                    other = _("It is one pupil")
                else:
                    message = _("{name} handed in {n} times ({times}). Only the latest counts.")
                    other = _("They are different pupils")
                times = "; ".join(map(_dated, works))
                said = tag("p", message.format(name=works[-1].name, n=len(works), times=times))
                notices.append(notice(said, button(other, "namesakes", name)))
        return notices

    def _questions(self, tally: Tally) -> Html:
        ranked = sorted(tally.results, key=ORDERS[self.order][1])
        drawn = [pictures.question(tally, result) for result in ranked]
        orders = {name: _(words) for name, (words, _key) in ORDERS.items()}
        rest = len(drawn) - AT_FIRST
        more = ngettext("{n} more task", "{n} more tasks", rest).format(n=rest)
        return tag(
            "div",
            buttons(select(_("The tasks"), orders, self.order, **action("order"))),
            drawn[:AT_FIRST],
            rest > 0 and controls.folded(more, drawn[AT_FIRST:]),
        )

    def _pupils(self, tally: Tally) -> Html:
        return controls.folded(
            _("Who did what"),
            tag("p", _("Click a name to see that pupil's answers."), class_="mm-faint"),
            pictures.grid(tally, self._pupil),
            open=True,
        )

    def _export(self) -> Html:
        separators = {sign: _(words) for sign, words in SEPARATORS.items()}
        exports = buttons(
            select(_("For a spreadsheet"), separators, self.separator, **action("separator")),
            button(_("Pupils as CSV"), "export", "pupils"),
            button(_("Tasks as CSV"), "export", "questions"),
        )
        return join(
            exports, buttons(button(_("Remove all hand-ins"), "clear")), self.notices("clear")
        )

    def summary(self) -> str:
        return _("Homework: who did what, and what was hard")

    def picture(self) -> Html:
        return join(
            tag("p", self.summary()), tag("p", _("Run this cell to go on."), class_="mm-faint")
        )

    def snapshot(self) -> State:
        names = {"namesakes": sorted(self.namesakes), "class_list": list(self.class_list)}
        return {**self.inbox.snapshot(), **names, "lesson": self.lesson}

    def restore(self, saved: State) -> None:
        self.inbox.restore(saved)
        self.namesakes = set(saved["namesakes"])
        self.class_list = tuple(map(str, saved.get("class_list", [])))
        self.do_lesson(saved["lesson"])


def _without_hints(tally: Tally) -> Html | None:
    n = sum(pupil.work.counts is None for pupil in tally.pupils)
    message = ngettext(
        "{n} hand-in comes from an older mmteach, which does not record hints.",
        "{n} hand-ins come from an older mmteach, which does not record hints.",
        n,
    )
    return notice(message.format(n=n)) if n else None


def _dated(work: Work) -> str:
    n = len(work.outcomes)
    return ngettext("{time}, {n} task", "{time}, {n} tasks", n).format(time=when(work), n=n)
