"""`mmteach site` and `mmteach serve`. They load their tools only when they run."""

import argparse
import shutil
from pathlib import Path

from mmteach._base.i18n import _


def add_site_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    own = _("a folder of your own notebooks, which join the course")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help=own)
    parser.add_argument("--zip", action="store_true", help=_("also pack the site as DIR.zip"))
    guide = _("also write the teacher's guide and all packs to this folder, outside the site")
    parser.add_argument("--teacher", type=Path, metavar="DIR", help=guide)


def add_serve_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--port", type=int, default=8000, help=_("the port to listen on"))
    parser.add_argument("--lan", action="store_true", help=_("let the local network in"))


def make_site(options: argparse.Namespace) -> None:
    from mmteach.site.build import build_site, with_own_lessons
    from mmteach.site.guide import check_place, write_guide

    folder = options.folder.expanduser()
    notebooks = options.lessons and with_own_lessons(options.lessons.expanduser())
    if guide := options.teacher and options.teacher.expanduser():
        check_place(guide, folder)
    build_site(folder, notebooks)
    message = _("The site is in {folder}. Try it with: mmteach serve {folder}")
    print(message.format(folder=folder))
    if options.zip:
        archive = shutil.make_archive(str(folder.resolve()), "zip", folder)
        message = _("{file} holds the same site. Whoever unpacks it needs only a web server.")
        print(message.format(file=archive))
    if guide:
        write_guide(guide, folder, notebooks)
        message = _("The guide and the packs hold the answers, so keep them to yourself: {file}")
        print(message.format(file=guide / "index.html"))


def serve_site(options: argparse.Namespace) -> None:
    from mmteach.site.serve import serve

    serve(options.folder.expanduser(), options.port, lan=options.lan)
