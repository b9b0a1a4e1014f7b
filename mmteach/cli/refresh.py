"""Run the lessons and store them with clean outputs: `python run.py refresh [NAME…]`."""

import json
import os
import sys
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from mmteach.course.lessons import LESSONS, Notebook, write_notebook
from mmteach.saving.stores import SETTING

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def refresh(path: Path) -> None:
    """Run one notebook as on its first day: no saved work is read, and none is left."""
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
    client.execute(cwd=str(path.parent), env={**os.environ, SETTING: "off"})
    write_notebook(path, cleaned(json.loads(nbformat.writes(notebook))))  # type: ignore[no-untyped-call]


def cleaned(notebook: Notebook) -> Notebook:
    """The notebook without what differs from run to run: widget state and views, and timings."""
    cells = [_cleaned_cell(cell) for cell in notebook["cells"]]
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return {**notebook, "cells": cells, "metadata": metadata}


def _cleaned_cell(cell: dict[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in cell["metadata"].items() if name in ("tags", "jupyter")}
    cell = {**cell, "metadata": kept}
    if "outputs" in cell:
        cell["outputs"] = [_cleaned_output(output) for output in cell["outputs"]]
    return cell


def _cleaned_output(output: dict[str, Any]) -> dict[str, Any]:
    if WIDGET_VIEW not in output.get("data", {}):
        return output
    data = {kind: content for kind, content in output["data"].items() if kind != WIDGET_VIEW}
    return {**output, "data": data, "metadata": {}}


def main(names: list[str]) -> None:
    """Each name is a notebook's file, or a part of a lesson's path such as "de/" or "04"."""
    files = [Path(name) for name in names if Path(name).is_file()]
    lessons = [
        path
        for path in sorted(LESSONS.glob("*/*.ipynb"))
        if not names or any(name in f"{path.parent.name}/{path.name}" for name in names)
    ]
    if not files and not lessons:
        sys.exit(f"No notebook matches {' '.join(names)}.")
    for path in files or lessons:
        print(f"{path.parent.name}/{path.name}", flush=True)
        refresh(path)


if __name__ == "__main__":
    main(sys.argv[1:])
