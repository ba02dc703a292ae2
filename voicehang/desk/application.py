"""Starts Qt, and runs the desk until it is closed."""

import contextlib
import signal

from voicehang.desk.window import DeskWindow
from voicehang.language.language import Language
from voicehang.storage.profile import Profile
from voicehang.window.application import create_application, qt_translator

_SHARE_OF_SCREEN = 0.9


def run(language: Language, player: str | None, behind_door: bool) -> int:
    """Open the desk with this player's text size, colours and voice, and return the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never notice Ctrl-C
    application = create_application()
    application.setStyle("Fusion")  # the one style that takes any colours on every system
    application.installTranslator(qt_translator(application, language.code))
    settings = Profile(player, lambda _: None, language).settings.load()
    window = DeskWindow(language, settings, behind_door)
    screen = application.primaryScreen().availableGeometry()
    window.resize(screen.size() * _SHARE_OF_SCREEN)
    window.show()
    window.activateWindow()
    with contextlib.closing(window.voice):
        return application.exec()
