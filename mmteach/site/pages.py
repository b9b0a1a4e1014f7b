"""The site's own pages: the list of lessons, and what is added to JupyterLite's notebook page."""

import json
from pathlib import Path

from mmteach._base.i18n import LANGUAGES, _, get_language, speaking
from mmteach.course.lessons import read_notebook
from mmteach.game.rules import CLASSIC
from mmteach.show.forms import styled
from mmteach.show.game import pegs
from mmteach.show.html import Html, join, tag

HERE = Path(__file__).parent
NAMES = {"en": "English", "de": "Deutsch"}
COURSE = ("00", "01", "02", "03", "04")


def landing(lessons: list[Path]) -> str:
    """The first page, in the current language."""
    title = _("Learn to deduce with Mastermind")
    head = tag(
        "head",
        Html('<meta charset="utf-8"><link rel="icon" href="data:,">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", title),
        tag("style", _asset("landing.css")),
    )
    others = (
        tag("a", NAMES[language], href=f"{language}.html", lang=language)
        for language in LANGUAGES
        if language != get_language()
    )
    first = next(lesson for lesson in lessons if lesson.name.startswith("01"))
    main = tag(
        "main",
        styled(pegs(CLASSIC.symbols, CLASSIC)),
        tag("h1", title),
        tag("p", _("Crack secret codes by thinking. You need no account and install nothing.")),
        tag("p", tag("a", _("Start lesson 1"), href=_address(first), class_="start")),
        _list(_("The course"), [path for path in lessons if path.name.startswith(COURSE)]),
        _list(_("More to explore"), [path for path in lessons if not path.name.startswith(COURSE)]),
        _clearing(),
    )
    body = tag("body", tag("nav", others), main, tag("script", _asset("landing.js"), type="module"))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang=get_language())}"


def with_lesson_script(page: str) -> str:
    """JupyterLite's notebook page, made to run its lesson and to link back."""
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = {
                "starting": _("Your lesson is starting. You can begin to read."),
                "home": _("All lessons"),
                "page": f"../../{language}.html",
            }
    script = Html(f"const WORDS = {json.dumps(words)};\n{_asset('lesson.js')}")
    added = join(tag("style", _asset("lesson.css")), tag("script", script, type="module"))
    return page.replace("</body>", f"{added}</body>")


def _list(heading: str, lessons: list[Path]) -> Html:
    links = (tag("li", tag("a", _title(lesson), href=_address(lesson))) for lesson in lessons)
    return join(tag("h2", heading), tag("ul", links))


def _clearing() -> Html:
    button = tag(
        "button",
        _("Clear my work"),
        data_question=_("Clear all games, answers and records on this device? There is no undo."),
        data_waiting=_("Clearing … If this message stays, close the other tabs of this site."),
        data_done=_("Your work has been cleared."),
    )
    return join(
        tag("h2", _("Do you share this device?")),
        tag("p", _("Your work stays in this browser. Clear it before the next person starts.")),
        button,
        tag("p", role="status"),
    )


def _title(lesson: Path) -> str:
    first_cell = "".join(read_notebook(lesson)["cells"][0]["source"])
    return first_cell.splitlines()[0].lstrip("# ")


def _address(lesson: Path) -> str:
    return f"app/notebooks/index.html?path={lesson.parent.name}/{lesson.name}"


def _asset(name: str) -> Html:
    return Html((HERE / name).read_text(encoding="utf-8"))
