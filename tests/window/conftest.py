import pytest
from PySide6.QtCore import QSettings

from voicehang.window.frame import Frame


@pytest.fixture(scope="session")
def qapp_args(tmp_path_factory):
    # Qt's file picker saves its state, which must not go among the real user's settings.
    folder = str(tmp_path_factory.mktemp("qt"))
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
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
