"""Build the site: the landing pages, and JupyterLite with the lessons under `app/`."""

import json
import re
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mmteach._base.errors import InputError
from mmteach._base.i18n import LANGUAGES, _, get_language, speaking
from mmteach.course.lessons import (
    OVERRIDES,
    Notebook,
    pupils_lessons,
    read_notebook,
    without_outputs,
    write_notebook,
)
from mmteach.site import downloads, pages, runtime

MARKER = "mmteach-site.txt"
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
RUN_ALL = re.compile(r"[^.\n]*Run ▸ Run All Cells[^.\n]*\.( [^.\n]*[Ss]croll[^.\n]*\.)?")
"""The sentence that asks for Run All, and the one about scrolling back."""
NEEDS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")


def build_site(folder: Path) -> None:
    """Build into a new or empty folder, or over an earlier site, which a failure leaves whole."""
    _check(folder)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        packages = runtime.assemble(work / "runtime")
        _write_sources(work, packages)
        lite = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=app"]
        options = ["--apps=notebooks", "--no-sourcemaps", "--no-unused-shared-packages"]
        downloads.run([*lite, *options, "--contents=files"], work)
        shutil.move(work / "runtime", work / "app/static/python")
        page = work / "app/notebooks/index.html"
        page.write_text(pages.with_lesson_script(page.read_text("utf-8")), "utf-8")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MARKER).write_text("Built by `mmteach site`, which may replace it.\n")
        shutil.rmtree(folder / "app", ignore_errors=True)
        shutil.copytree(work / "app", folder / "app")
    for page_name, language in {"index": get_language(), **{x: x for x in LANGUAGES}}.items():
        with speaking(language):
            landing = pages.landing(pupils_lessons(language))
        (folder / f"{page_name}.html").write_text(landing, encoding="utf-8")


def _check(folder: Path) -> None:
    if not all(map(find_spec, NEEDS)):
        raise InputError(
            _('The site needs JupyterLite. In a copy of mmteach, run: pip install ".[site]"')
        )
    if folder.exists() and any(folder.iterdir()) and not (folder / MARKER).exists():
        message = _("{folder} already holds other files. Choose a new or empty folder.")
        raise InputError(message.format(folder=folder))


def _write_sources(work: Path, packages: list[str]) -> None:
    for language in LANGUAGES:
        (work / "files" / language).mkdir(parents=True)
        for lesson in pupils_lessons(language):
            with speaking(language):
                write_notebook(work / "files" / language / lesson.name, _for_the_site(lesson))
    kernel = {
        "pyodideUrl": "./static/python/kernel.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    settings = {
        "appName": "mmteach",
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    _write_json(
        work / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings},
    )
    overrides = {
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # see lesson.js
    }
    _write_json(work / "overrides.json", json.loads(OVERRIDES.read_text("utf-8")) | overrides)


def _for_the_site(lesson: Path) -> Notebook:
    notebook = without_outputs(read_notebook(lesson))
    notebook["metadata"]["kernelspec"] = KERNEL
    top, instead = notebook["cells"][0], _("Here each lesson starts by itself.")
    top["source"] = RUN_ALL.sub(f" {instead}", "".join(top["source"]))
    return notebook


def _write_json(path: Path, content: dict[str, Any]) -> None:
    path.write_text(json.dumps(content), encoding="utf-8")
