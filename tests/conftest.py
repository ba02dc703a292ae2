import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real player's settings and results."""
    folder = tmp_path / "voicehang-home"
    monkeypatch.setenv("VOICEHANG_HOME", str(folder))
    return folder
