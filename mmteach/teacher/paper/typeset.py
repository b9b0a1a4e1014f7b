"""From a job to PDF files. The templates are fixed, and all text reaches them as data."""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from mmteach._base.errors import InputError
from mmteach._base.i18n import _
from mmteach.teacher.paper.job import Job
from mmteach.teacher.paper.pages import Data, contents

HERE = Path(__file__).parent
PREVIEW_PPI = 110


class Printout(NamedTuple):
    sheets: bytes
    key: bytes | None
    preview: bytes
    """The first sheet as a PNG picture, if one was asked for."""
    warning: str


def require_typst() -> Any:
    try:
        return import_module("typst")
    except ImportError:
        raise InputError(_how_to_get_typst()) from None


def typeset(job: Job, *, preview: bool = False) -> Printout:
    require_typst()
    sheets, key = contents(job)
    first = sheets | {"variants": sheets["variants"][:1]}
    picture = _compile("sheets", first, format="png", ppi=PREVIEW_PPI) if preview else b""
    try:
        return Printout(*_pdfs(sheets, key, ["ua-1"]), picture, "")
    except require_typst().TypstError as error:
        if "could not be displayed" not in str(error):
            raise
    # PDF/UA, the standard for accessible files, refuses a character that no font has.
    warning = _(
        "This computer has no font for some characters, so they are printed as boxes. "
        "Check the names, and write those by hand."
    )
    return Printout(*_pdfs(sheets, key, []), picture, warning)


def key_path(sheets: Path) -> Path:
    return sheets.with_name(_("{name}-key").format(name=sheets.stem) + sheets.suffix)


def _how_to_get_typst() -> str:
    if sys.platform == "emscripten":
        return _("The browser edition cannot make worksheets. Install mmteach on a computer.")
    message = _("Worksheets need the package typst (the extra “paper”). Install it with: {command}")
    return message.format(command=f'"{sys.executable}" -m pip install typst')


def _pdfs(sheets: Data, key: Data | None, standards: list[str]) -> tuple[bytes, bytes | None]:
    return (
        _compile("sheets", sheets, pdf_standards=standards),
        _compile("key", key, pdf_standards=standards) if key else None,
    )


def _compile(template: str, data: Data, **options: object) -> bytes:
    inputs = {"data": json.dumps(data)}
    source = str(HERE / f"{template}.typ")
    return bytes(require_typst().compile(source, root=str(HERE), sys_inputs=inputs, **options))
