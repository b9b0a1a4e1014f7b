import pytest
from hypothesis import HealthCheck, settings

import mmteach as mm

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    mm.set_language("en")


@pytest.fixture
def saved_work(tmp_path, monkeypatch):
    """A folder that widgets save into. Without this fixture, tests save nothing."""
    folder = tmp_path / "saved-work"
    monkeypatch.setenv("MMTEACH_SAVE", str(folder))
    return folder
