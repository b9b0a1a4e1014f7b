import shutil

import pytest

import run


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """A checkout of its own, in which commands are noted instead of run."""
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(run.ROOT / name, tmp_path)
    environment = tmp_path / ".venv"
    paths = {"ROOT": tmp_path, "ENVIRONMENT": environment, "STAMP": environment / "stamp"}
    for name, path in {**paths, "PYTHON": environment / "bin" / "python"}.items():
        monkeypatch.setattr(run, name, path)
    noted = []

    def call(command, cwd):
        noted.append(" ".join(command))
        run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        run.PYTHON.touch()
        run.PYTHON.with_name("pip").touch()

    monkeypatch.setattr(run.subprocess, "call", call)
    return noted


@pytest.mark.parametrize(("uv", "installer"), [("uv", "uv pip install"), (None, "-m pip install")])
def test_it_installs_pinned_versions_once(calls, monkeypatch, uv, installer):
    monkeypatch.setattr(run.shutil, "which", lambda name: uv)
    run.set_up("paper")
    run.set_up("paper")
    assert len(calls) == 2
    assert installer in calls[1]
    assert calls[1].endswith("-c constraints.txt -e .[paper]")


def test_it_installs_again_for_new_needs_or_new_pins(calls):
    for extra in ("paper", "test", "site", "paper"):
        run.set_up(extra)
    assert [call.split()[-1] for call in calls[1:]] == [".[paper]", ".[paper,test]"]
    (run.ROOT / "constraints.txt").write_text("numpy==2.0.0")
    run.set_up("paper")
    assert len(calls) == 4


def test_a_failed_set_up_is_tried_again(calls, monkeypatch):
    monkeypatch.setattr(run.subprocess, "call", lambda command, cwd: 1)
    with pytest.raises(SystemExit, match="The set-up failed"):
        run.set_up("paper")
    assert not run.STAMP.exists()


@pytest.mark.parametrize("codes", [(0, 0), (1,), (0, 1)])
def test_a_failure_in_either_half_of_the_tests_is_passed_on(calls, monkeypatch, codes):
    left = list(codes)
    monkeypatch.setattr(run, "run_module", lambda module, folder: left.pop(0))
    assert run.main(["test"]) == max(codes)
    assert left == []
