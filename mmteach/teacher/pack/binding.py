"""The parts of a pack, typeset and joined: first the teacher's pages, then those to hand out."""

import io
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mmteach._base.i18n import _, get_language, speaking
from mmteach.course.running import language_of
from mmteach.teacher.pack.contents import contents, is_shipped
from mmteach.teacher.paper.job import sheet_for_lesson
from mmteach.teacher.paper.typeset import require_typst, typeset, typeset_document

TEMPLATE = Path(__file__).with_name("pack.typ")


class Pack(NamedTuple):
    pdf: bytes
    warning: str


def file_name(notebook: Path) -> str:
    with speaking(language_of(notebook)):
        return _("{lesson}-pack.pdf").format(lesson=notebook.stem)


def make_pack(notebook: Path, paper: str = "a4") -> Pack:
    """It is in the notebook's language."""
    require_typst()
    with speaking(language_of(notebook)):
        data = contents(notebook) | {"paper": paper, "language": get_language()}
        data |= {"labels": _labels(), "level": None, "set": None}
        job = sheet_for_lesson(notebook.name[:2]) if is_shipped(notebook) else None
        sheet = job and typeset(replace(job, paper=paper))
        summary, warning = b"", ""
        if data["summary"]:
            summary, warning = typeset_document(TEMPLATE, data | {"part": "summary"})
        parts = {
            _("The worksheet's key"): sheet and sheet.key,
            _("To copy: the worksheet"): sheet and sheet.sheets,
            _("To copy: the summary"): summary,
        }
        rest = {title: pdf for title, pdf in parts.items() if pdf}
        pages = [(title, _pages(pdf)) for title, pdf in rest.items()]
        own, own_warning = typeset_document(TEMPLATE, data | {"part": "teacher", "rest": pages})
        return Pack(_joined({data["title"]: own} | rest), own_warning or warning)


def _labels() -> dict[str, str]:
    return {
        "pack": _("For the teacher"),
        "page": _("page"),
        "answers": _("Tasks and answers"),
        "open": _("There is no one answer: the screen checks each pupil's own game."),
        "summary": _("Summary"),
        "notes": _("In my own words, with an example"),
    }


def _pages(pdf: bytes) -> int:
    from pypdf import PdfReader

    return len(PdfReader(io.BytesIO(pdf)).pages)


def _joined(parts: dict[str, bytes]) -> bytes:
    """Each part gets a bookmark. The first names the file."""
    from pypdf import PdfWriter

    writer, joined = PdfWriter(), io.BytesIO()
    for title, pdf in parts.items():
        writer.append(io.BytesIO(pdf), title, import_outline=False)
    writer.add_metadata({"/Title": next(iter(parts))})
    writer.write(joined)
    return joined.getvalue()
