"""JupyterLab as a learner gets it. What happens in the page is in course/jupyter/."""

import os
from pathlib import Path

from mmteach._base.i18n import _, get_language
from mmteach.course.lessons import OVERRIDES, START

OFFLINE = (
    f"--LabApp.app_settings_dir={OVERRIDES.parent}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def open_lessons(folder: Path, port: int | None, *, browser: bool) -> None:
    """Serve the folder until Ctrl+C. An address with /doc/ shows one notebook at a time."""
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")  # the kernel that has mmteach
    flags = [
        *OFFLINE,
        f"--LabApp.default_url=/doc/tree/{get_language()}/{START}",
        f"--LabApp.extra_labextensions_path={OVERRIDES.parent}",
        f"--LabApp.workspaces_dir={Path.cwd() / '.workspaces'}",  # not the user's own tabs
        f"--ServerApp.root_dir={Path.cwd()}",
    ]
    flags += [f"--port={port}"] if port else []
    flags += [] if browser else ["--no-browser"]
    flags += ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    words = {"run": _("Run the lesson"), "why": _("Any work that you have done comes back.")}
    settings = {"page_config_data": {"mmteach": words, "buildCheck": False}}
    flags += [f"--ServerApp.tornado_settings={settings!r}"]
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]
