import pytest

from voicehang.window.frame import Frame


@pytest.fixture(scope="session")
def qapp_args():
    return ["voicehang", "-platform", "offscreen"]


@pytest.fixture
def posted():
    return []


@pytest.fixture
def frame(qtbot, posted):
    """An active window of 1024 by 600, whose events are added to `posted`."""
    window = Frame(posted.append)
    qtbot.addWidget(window)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow, timeout=30_000)
    return window
