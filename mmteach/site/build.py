"""Build the site.

index.html, en.html, de.html   the list of lessons
en/NAME.html, de/NAME.html     a page for each lesson
python/                        the Python of those pages
app/                           the notebook view
"""

import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mmteach._base.errors import InputError
from mmteach._base.i18n import LANGUAGES, _, get_language, speaking
from mmteach.course.lessons import TEACHER, pupils_lessons, write_notebook
from mmteach.course.links import PUZZLE_PAGE
from mmteach.course.running import language_of
from mmteach.site import downloads
from mmteach.site.landing import landing, place_on_the_ways
from mmteach.site.lesson_page import LICENCES, MY_WORK, PageLesson, lesson_page
from mmteach.site.licences import licences_page
from mmteach.site.notebook_view import build_view
from mmteach.site.packs import write_packs
from mmteach.site.rehearsal import rehearse
from mmteach.site.serve import MARKER

NEEDS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")

Notebooks = dict[str, list[Path]]
"""By language, in the order of the list."""


def build_site(folder: Path, notebooks: Notebooks | None = None) -> None:
    """Build into a new or empty folder, or over an earlier site, which a failure leaves whole."""
    _check(folder)
    with tempfile.TemporaryDirectory() as work:
        site = Path(work, "site")
        site.mkdir()
        _fill(site, notebooks or {x: pupils_lessons(x) for x in LANGUAGES}, Path(work))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MARKER).write_text("Built by `mmteach site`, which may replace it.\n")
        for part in site.iterdir():
            shutil.rmtree(folder / part.name, ignore_errors=True)
        shutil.copytree(site, folder, dirs_exist_ok=True)


def with_own_lessons(folder: Path) -> Notebooks:
    """The course, and the notebooks in `folder` or its en/ and de/. A namesake replaces ours."""
    own = sorted(path for inner in ("", *LANGUAGES) for path in (folder / inner).glob("*.ipynb"))
    if not own:
        raise InputError(_("There are no notebooks in {folder}.").format(folder=folder))
    found = {x: {path.name: path for path in pupils_lessons(x)} for x in LANGUAGES}
    for path in own:
        if f"{path.stem}.html" in (PUZZLE_PAGE, MY_WORK):
            message = _("The site has a page of its own named {name}. Rename {notebook}.")
            raise InputError(message.format(name=path.stem, notebook=path))
        if path.name != TEACHER:
            found[language_of(path)][path.name] = path
    return {language: list(by_name.values()) for language, by_name in found.items()}


def _check(folder: Path) -> None:
    if not all(map(find_spec, NEEDS)):
        raise InputError(
            _('The site needs JupyterLite. In a copy of mmteach, run: pip install ".[site]"')
        )
    if folder.exists() and any(folder.iterdir()) and not (folder / MARKER).exists():
        message = _("{folder} already holds other files. Choose a new or empty folder.")
        raise InputError(message.format(folder=folder))


def _fill(site: Path, notebooks: Notebooks, work: Path) -> None:
    pyodide, wheels = downloads.pyodide(), downloads.wheels()
    sources = {x: [*listed, *_own_pages(work / x, x)] for x, listed in notebooks.items()}
    with ThreadPoolExecutor() as tools:  # each of these waits for another program
        packs = tools.submit(write_packs, site, pyodide, wheels["numpy"])
        rehearsals = tools.map(rehearse, sources, sources.values())
        build_view(site, notebooks, pyodide, wheels)
    for language, rehearsed in zip(sources, rehearsals, strict=True):
        lessons = list(map(PageLesson, sources[language], rehearsed))
        with speaking(language):
            _write_edition(site, lessons, notebooks, packs.result())
    first = get_language() if get_language() in notebooks else next(iter(notebooks))
    shutil.copy(site / f"{first}.html", site / "index.html")
    with speaking(first):
        (site / LICENCES).write_text(licences_page(site, wheels), "utf-8")


def _write_edition(
    site: Path, lessons: list[PageLesson], notebooks: Notebooks, python: dict[str, Any]
) -> None:
    language = get_language()
    others = [other for other in notebooks if other != language]
    course = [lesson for lesson in lessons if lesson.notebook in notebooks[language]]
    course.sort(key=place_on_the_ways)
    (site / f"{language}.html").write_text(landing(course, others), "utf-8")
    (site / language).mkdir()
    for lesson in lessons:
        name = lesson.notebook.name
        editions = [x for x in others if any(path.name == name for path in notebooks[x])]
        page = lesson_page(lesson, course, editions, python)
        (site / language / lesson.page).write_text(page, "utf-8")


def _own_pages(folder: Path, language: str) -> list[Path]:
    """Two pages that are no lessons, as notebooks. `Session` gives them `_fragment`."""
    with speaking(language):
        pages = {
            PUZZLE_PAGE: (_("A puzzle"), 'mm.PuzzleBoard(_fragment or mm.DIGITS, key="link")'),
            MY_WORK: (_("My work as a file"), "mm.MyWork()"),
        }
    folder.mkdir()
    for page, (title, widget) in pages.items():
        sources = {"markdown": f"# {title}", "code": f"import mmteach as mm\n{widget}"}
        cells = [{"cell_type": x, "source": text, "metadata": {}} for x, text in sources.items()]
        write_notebook((folder / page).with_suffix(".ipynb"), {"cells": cells})
    return sorted(folder.iterdir())
