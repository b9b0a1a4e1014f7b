"""The teacher's form for packs."""

import os

from mmteach._base.i18n import _
from mmteach.course.running import title_of
from mmteach.show.html import Html, join, tag
from mmteach.teacher.pack.binding import file_name, make_pack
from mmteach.teacher.pack.contents import course, notebook_of
from mmteach.teacher.paper.job import PAPERS
from mmteach.ui.controls import form, notice, select, submit
from mmteach.ui.widget import Widget


class Packs(Widget):
    """Downloads a lesson's pack. `notebooks` are lessons of your own, which head the list."""

    def __init__(self, *notebooks: str | os.PathLike[str]) -> None:
        found = [*(notebook_of(str(path)) for path in notebooks), *course().values()]
        self._titles = {path: title_of(path) for path in found}
        self._lesson, self._paper = "0", "a4"
        self._status = Html()
        super().__init__()

    def do_make(self, lesson: str, paper: str) -> None:
        notebook = list(self._titles)[int(lesson)]
        self._lesson, self._paper = lesson, paper
        self._status = notice(_("Making the pack…"))
        try:
            self.redraw()
            pdf, warning = make_pack(notebook, paper)
        finally:
            self._status = Html()
        self.download(file_name(notebook), pdf, "application/pdf")
        done = _("The pack is in your downloads: {name}").format(name=file_name(notebook))
        self._status = notice(done, " ", warning, tone="warn" if warning else "good")

    def draw(self) -> Html:
        lessons = {str(n): title for n, title in enumerate(self._titles.values())}
        choices = form(
            "make",
            select(_("Lesson"), lessons, self._lesson, name="lesson"),
            select(_("Paper"), PAPERS, self._paper, name="paper"),
            submit(_("Download the pack")),
        )
        return join(choices, self.notices(), tag("div", self._status, role="status"))

    def summary(self) -> str:
        return _("Packs: run this cell to print a lesson's plan, answers, worksheet and summary.")

    def picture(self) -> Html:
        return tag("p", self.summary())
