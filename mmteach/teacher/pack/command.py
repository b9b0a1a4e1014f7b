"""The `mmteach pack` command."""

import argparse
import sys

from mmteach._base.i18n import _
from mmteach.teacher.pack.binding import file_name, make_pack
from mmteach.teacher.pack.contents import notebook_of
from mmteach.teacher.paper.command import add_file_options, out_file, require_free


def add_pack_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", help=_("a lesson's number, such as 02, or your own notebook"))
    add_file_options(parser)


def write_pack(options: argparse.Namespace) -> None:
    notebook = notebook_of(options.lesson)
    path = out_file(file_name(notebook), options)
    require_free([path], options)
    pdf, warning = make_pack(notebook, options.paper)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb" if options.force else "xb") as file:
        file.write(pdf)
    print(_("The pack: {path}").format(path=path))
    if warning:
        print(warning, file=sys.stderr)
