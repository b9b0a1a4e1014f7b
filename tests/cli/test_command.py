import os
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from mmteach.cli.command import main, system_language
from mmteach.course import lessons
from mmteach.course.lessons import read_notebook, write_notebook
from tests.browser.lab import free_port, serving

ROOT = Path(__file__).parent.parent.parent
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def with_first_cell(path, text):
    notebook = read_notebook(path)
    notebook["cells"][0]["source"] = [text]
    write_notebook(path, notebook)


def test_copies_have_no_outputs(tmp_path, capsys):
    assert main(["lessons", str(tmp_path), "--lang", "de"]) == 0
    copies = sorted(tmp_path.glob("de/*.ipynb"))
    assert [copy.name for copy in copies] == sorted(
        path.name for path in lessons.LESSONS.glob("de/*.ipynb")
    )
    assert not any(cell.get("outputs") for copy in copies for cell in read_notebook(copy)["cells"])
    assert "Lektionen" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("setting", "language"), [("de_AT.UTF-8", "de"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_commands_follow_the_system(monkeypatch, setting, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", setting)
    assert system_language() == language


@pytest.mark.parametrize(
    ("command", "target", "cause"),
    [
        ("lessons", "essay.txt", "cannot be used"),
        ("site", ".", "already holds other files"),
        ("serve", ".", "There is no site"),
    ],
)
def test_a_wrong_folder_is_named_and_left_alone(tmp_path, capsys, command, target, cause):
    (tmp_path / "essay.txt").write_text("mine")
    assert main(["--lang", "en", command, str(tmp_path / target)]) != 0
    assert cause in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_wheel_opens_its_own_lessons_outside_the_checkout(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        names = set(archive.namelist())
    assert {"mmteach/ui/widget.js", "mmteach/locale/de/game.mo"} <= names
    assert "mmteach/course/jupyter/mmteach/extension.js" in names
    with_first_cell(tmp_path / "installed/mmteach/notebooks/en/00-start.ipynb", "from the wheel")
    port = free_port()
    environment = {
        **os.environ,
        "PYTHONPATH": str(tmp_path / "installed"),
        "JUPYTER_TOKEN": "test",
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTER_DATA_DIR": str(tmp_path / "data"),
    }
    command = [sys.executable, "-m", "mmteach", "--lang=en", "--folder=mine", "--no-browser"]
    url = f"http://127.0.0.1:{port}"
    options = {"cwd": tmp_path, "env": environment, "stderr": subprocess.DEVNULL}
    with serving([*command, f"--port={port}"], f"{url}/api", **options):
        start = DIRECT.open(f"{url}/api/contents/en/00-start.ipynb?token=test").read()
        assert b"from the wheel" in start
        assert "/doc/tree/en/00-start.ipynb" in DIRECT.open(f"{url}/?token=test").url
