import logging

import pytest
from hypothesis import settings

from voicehang.system.log_limits import FloodFilter

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real player's settings and results."""
    folder = tmp_path / "voicehang-home"
    monkeypatch.setenv("VOICEHANG_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def system_voices(monkeypatch):
    """Give every test the same voices, whether or not this computer has the natural ones."""
    monkeypatch.setenv("VOICEHANG_VOICES", "system")


@pytest.fixture
def log(caplog):
    """Capture the game's log, with the limits on floods as fresh as they are at launch."""
    for logger in list(logging.root.manager.loggerDict.values()):
        for flood_filter in getattr(logger, "filters", []):
            if isinstance(flood_filter, FloodFilter):
                flood_filter.counts.clear()
    caplog.set_level(logging.INFO, "voicehang")
    return caplog


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """The slow tests in these places speak or watch a screen against the clock."""
    names = ("devices", "window/test_on_a_desktop.py", "window/test_remote.py")
    places = [config.rootpath / "tests" / name for name in names]
    for item in items:
        if item.get_closest_marker("slow") and any(map(item.path.is_relative_to, places)):
            item.add_marker("realtime")


@pytest.fixture(scope="session")
def model():
    """The speech model's folder, fetched if need be."""
    from voicehang.hearing.recognisers.whisper import files

    try:
        return files.install(lambda _: None)
    except files.ModelError as error:
        pytest.skip(str(error))


@pytest.fixture
def check_rate(record_property):
    """A function that asserts how many clips came out right, and records it for the report.

    A model's last digits differ between processors, and turn any one clip that is near a
    threshold. So each bound lies several clips below what scripts/checks/precision.py measures.
    """

    def check(name, right_by_clip, at_least):
        missed = [clip for clip, right in right_by_clip.items() if not right]
        total = len(right_by_clip)
        right = total - len(missed)
        record_property(f"rate: {name}", f"{right} {total} {at_least}")
        print(f"{name}: missed {missed}")
        assert right >= at_least, f"{name}: {right} of {total} were right"

    return check
