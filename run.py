"""Set up mmteach in .venv beside this file, then use it.

python run.py                    open the lessons (--lang de for German)
python run.py test [OPTION...]   run all tests; options go to pytest
python run.py refresh [NAME...]  run the notebooks and store clean outputs
python run.py COMMAND ...        any command of mmteach: lessons, worksheet, site, serve
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "mmteach-installed.txt"
OLDEST_PYTHON = (3, 11)
EXTRAS = {"test": "test", "translate": "test", "site": "site"}
ALWAYS = "paper"  # the teacher's notebook makes worksheets
TOOLS = {"refresh": "mmteach.cli.refresh", "translate": "mmteach.cli.catalogue"}


def fingerprint() -> str:
    """Changes when the pinned versions do, or when the checkout moves."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()


def set_up(extra: str) -> None:
    """Install what is missing. A later start with the same needs installs nothing."""
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if fingerprint() not in installed:
        installed = [fingerprint()]
    if extra in installed or "test" in installed:
        return
    print("Setting up mmteach. This takes a few minutes, and only once.", flush=True)
    uv = shutil.which("uv")
    if not PYTHON.exists() or not (uv or any(ENVIRONMENT.glob("*/pip*"))):
        maker = [uv, "venv", "--python", sys.executable] if uv else [sys.executable, "-m", "venv"]
        need([*maker, "--clear", str(ENVIRONMENT)], "On Debian and Ubuntu, install python3-venv.")
    installer = (
        [uv, "pip", "install", "--python", str(PYTHON)]
        if uv
        else [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    )
    project = f".[{','.join(sorted({ALWAYS, extra}))}]"
    need([*installer, "--quiet", "-c", "constraints.txt", "-e", project], "Are you online?")
    STAMP.write_text("\n".join([*installed, ALWAYS, extra]))


def need(command: list[str], advice: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"The set-up failed; the cause is above. {advice} Then run this again.")


def run_module(module: list[str], folder: Path) -> int:
    """Run a module of the environment. Ctrl+C reaches it too, and is left for it to answer."""
    environment = {"MMTEACH_LESSONS": str(ROOT / "my-lessons"), **os.environ}
    with subprocess.Popen([str(PYTHON), "-m", *module], cwd=folder, env=environment) as child:
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.returncode


def run_tests(options: list[str]) -> int:
    if options:
        return run_module(["pytest", *options], ROOT)
    # A browser keeps two cores busy by itself, and slows down whatever runs beside it.
    quick = ["pytest", "-n", "2", "--dist", "loadfile", "--ignore", "tests/browser"]
    return run_module(quick, ROOT) or run_module(["pytest", "tests/browser"], ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"mmteach needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    set_up(next((EXTRAS[word] for word in arguments[:3] if word in EXTRAS), ALWAYS))
    if arguments[:1] == ["test"]:
        return run_tests(arguments[1:])
    if arguments and arguments[0] in TOOLS:
        return run_module([TOOLS[arguments[0]], *arguments[1:]], Path.cwd())
    return run_module(["mmteach", *arguments], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
