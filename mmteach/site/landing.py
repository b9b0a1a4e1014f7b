"""The first page: the list of lessons, how far this pupil is, and what becomes of their work."""

from urllib.parse import quote

from mmteach._base.i18n import _, get_language
from mmteach.course.lessons import LESSONS
from mmteach.game.rules import CLASSIC
from mmteach.show.forms import styled
from mmteach.show.game import pegs
from mmteach.show.html import Html, join, tag
from mmteach.site.frame import document, other_language, script
from mmteach.site.lesson_page import LICENCES, MY_WORK, Lesson

COURSE = ("00", "01", "02", "03", "04")


def landing(lessons: list[Lesson], languages: list[str]) -> str:
    """In the current language, with links to these other ones."""
    title = _("Learn to deduce with Mastermind")
    shipped = [x for x in lessons if (LESSONS / get_language() / x.notebook.name).exists()]
    course = [lesson for lesson in shipped if lesson.page.startswith(COURSE)]
    first = [lesson for lesson in course if lesson.page.startswith("01")]
    main = tag(
        "main",
        styled(pegs(CLASSIC.symbols, CLASSIC)),
        tag("h1", title),
        tag("p", _("Crack secret codes by thinking. You need no account and install nothing.")),
        (tag("p", tag("a", _("Start lesson 1"), href=_address(x), class_="start")) for x in first),
        _list(_("From your teacher"), [lesson for lesson in lessons if lesson not in shipped]),
        _list(_("The course"), course),
        _list(_("More to explore"), [lesson for lesson in shipped if lesson not in course]),
        _your_work(),
    )
    tasks = {_address(lesson): lesson.rehearsal["tasks"] for lesson in lessons}
    return document(
        title,
        tag("header", tag("nav", (other_language(x, f"{x}.html") for x in languages))),
        main,
        tag("footer", tag("p", tag("a", _("Licences"), href=LICENCES))),
        script("storage.js", "landing.js", TASKS=tasks, HOW_FAR=_("{done} of {all} tasks")),
    )


def _list(heading: str, lessons: list[Lesson]) -> Html:
    links = [tag("li", tag("a", x.title, href=_address(x), class_="card")) for x in lessons]
    return join(tag("h2", heading), tag("ul", links, class_="lessons")) if links else Html()


def _your_work() -> Html:
    clear = tag(
        "button",
        _("Clear my work"),
        data_question=_("Clear all games, answers and records on this device? There is no undo."),
        data_waiting=_("Clearing … If this message stays, close the other tabs of this site."),
        data_done=_("Your work has been cleared."),
    )
    keeping = _(
        "Your work stays in this browser, which may forget it after a week without a visit. "
        "Save it as a file to keep it, or to go on with it on another device."
    )
    as_file = tag("a", _("My work as a file"), href=f"{get_language()}/{MY_WORK}", class_="button")
    return join(
        tag("h2", _("Your work")),
        tag("p", keeping),
        tag("p", as_file),
        tag("p", _("Do you share this device? Clear your work before the next person starts.")),
        clear,
        tag("p", role="status"),
    )


def _address(lesson: Lesson) -> str:
    return f"{get_language()}/{quote(lesson.page)}"
