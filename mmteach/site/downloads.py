"""The pinned downloads: fetched once with pip and npm, checked each time, kept in a cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from mmteach._base.errors import InputError
from mmteach._base.i18n import _

WHEELS = Path(__file__).parent / "wheels.txt"
PYODIDE = "314.0.8"
PYODIDE_HASH = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


class Pin(NamedTuple):
    pattern: str
    sha256: str

    def find(self, folder: Path) -> Path | None:
        """The right file, if it is there. One with other content is thrown away."""
        for file in folder.glob(self.pattern):
            if hashlib.sha256(file.read_bytes()).hexdigest() == self.sha256:
                return file
            file.unlink()
        return None


def cache() -> Path:
    folder = Path(os.environ.get("MMTEACH_CACHE") or user_cache_path("mmteach")).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def pyodide() -> dict[str, bytes]:
    """The files of the Python that runs in the browser."""
    pin = Pin(f"pyodide-{PYODIDE}.tgz", PYODIDE_HASH)
    fetch = [from_node("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE}"]
    with tarfile.open(_fetched([pin], fetch)[0]) as archive:
        files = ((Path(member.name).name, archive.extractfile(member)) for member in archive)
        return {name: file.read() for name, file in files if file}


def from_node(program: str) -> str:
    if path := shutil.which(program):
        return path
    message = _("Building the site needs {program}. Install Node.js, then run this again.")
    raise InputError(message.format(program=program))


def wheels() -> dict[str, Path]:
    """By the name of their package."""
    lines = re.findall(r"(\S+)==(\S+) --hash=sha256:(\S+)", WHEELS.read_text(encoding="utf-8"))
    pins = [Pin(f"{name}-{version}-*.whl", sha256) for name, version, sha256 in lines]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    files = _fetched(pins, [*pip, *PLATFORM, "--require-hashes", "-r", str(WHEELS)])
    return {file.name.partition("-")[0]: file for file in files}


def run(command: list[str], folder: Path | None = None) -> str:
    """Run a tool quietly, and give what it printed. If it fails, pass on its last words."""
    tool = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if tool.returncode:
        message = _("The site was not built, because this step failed:\n{command}\n{output}")
        output = (tool.stdout + tool.stderr)[-1500:]
        raise InputError(message.format(command=" ".join(command), output=output))
    return tool.stdout


def _fetched(pins: list[Pin], command: list[str]) -> list[Path]:
    folder = cache()
    if not all([pin.find(folder) for pin in pins]):  # noqa: C419 - look at every file
        print(_("Downloading into {folder} …").format(folder=folder), flush=True)
        run(command, folder)
    found = {pin.pattern: pin.find(folder) for pin in pins}
    for pattern, file in found.items():
        if file is None:
            message = _("The download {name} is not the pinned file. Try again on another network.")
            raise InputError(message.format(name=pattern))
    return list(filter(None, found.values()))
