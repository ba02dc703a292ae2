import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings

from tests.window.views import MENU, activate, opened, show
from voicehang.language.loading import load_language
from voicehang.protocol.view import View


@pytest.fixture(scope="session")
def qapp_args(tmp_path_factory):
    # Qt's file picker saves its state, which must not go among the real user's settings.
    folder = str(tmp_path_factory.mktemp("qt"))
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
    return ["voicehang", "-platform", "offscreen"]


@pytest.fixture(scope="module")
def posted():
    return []


@pytest.fixture
def language():
    return load_language()


@pytest.fixture(scope="module")
def windows(qapp):
    """A module's tests share a window for each language, since it is slow to build."""
    built = {}
    yield built
    for window in built.values():
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def frame(windows, posted, language):
    """An active window on the menu, whose events are added to `posted`."""
    if id(language) not in windows:
        windows[id(language)] = opened(posted.append, language)
    window = windows[id(language)]
    show(window, MENU, panel="win")  # a change of panel resets the focus and the entry box
    show(window, View(other_games=MENU.other_games))
    activate(window)
    posted.clear()
    yield window
    if window.list_dialog:
        window.list_dialog.close()
        window.list_dialog.deleteLater()
        window.list_dialog = None
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
