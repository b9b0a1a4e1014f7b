"""A learner's own copies of the lessons."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

Notebook = dict[str, Any]

_PACKAGE = Path(__file__).parent.parent
LESSONS = next(filter(Path.is_dir, [_PACKAGE / "notebooks"]), _PACKAGE.parent / "notebooks")
"""Inside the package once it is installed; beside it in a checkout."""

OVERRIDES = Path(__file__).parent / "jupyter" / "overrides.json"
START, TEACHER = "00-start.ipynb", "teacher.ipynb"


class Copies(NamedTuple):
    written: list[Path]
    kept: list[Path]
    """Lessons of which there is a newer version, but which the learner has changed."""


def copy_lessons(folder: Path, language: str) -> Copies:
    """Copy the lessons without their outputs. Only a copy that nobody touched is replaced."""
    copies = Copies([], [])
    (folder / language).mkdir(parents=True, exist_ok=True)
    for source in sorted((LESSONS / language).glob("*.ipynb")):
        target = folder / language / source.name
        fresh = without_outputs(read_notebook(source))
        origin, present = _fingerprints(target)
        if origin == _fingerprint(fresh):
            continue
        if target.exists() and (origin is None or origin != present):
            copies.kept.append(target)
        else:
            fresh["metadata"]["mmteach"] = {"copied": _fingerprint(fresh)}
            write_notebook(target, fresh)
            copies.written.append(target)
    return copies


def pupils_lessons(language: str) -> list[Path]:
    return sorted(path for path in (LESSONS / language).glob("*.ipynb") if path.name != TEACHER)


def without_outputs(notebook: Notebook) -> Notebook:
    blank: dict[str, Any] = {"outputs": [], "execution_count": None}
    cells = [{**cell, **blank} if "outputs" in cell else cell for cell in notebook["cells"]]
    return {**notebook, "cells": cells}


def read_notebook(path: Path) -> Notebook:
    return dict(json.loads(path.read_text(encoding="utf-8")))


def write_notebook(path: Path, notebook: Notebook) -> None:
    """Write the file as Jupyter would, whole or not at all."""
    text = json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n"
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _fingerprint(notebook: Notebook) -> str:
    """Stands for the cells and their outputs, so running a lesson counts as changing it."""
    cells = [("".join(cell["source"]), cell.get("outputs")) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()[:16]


def _fingerprints(copy: Path) -> tuple[str | None, str | None]:
    """That of a copy when it was made, and now."""
    try:
        notebook = read_notebook(copy)
        return notebook["metadata"]["mmteach"]["copied"], _fingerprint(notebook)
    except (OSError, ValueError, LookupError, TypeError):
        return None, None
